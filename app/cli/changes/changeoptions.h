// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/approval.h"
#include "core/workspace/target.h"

class QCommandLineParser;

namespace lagwarden::cli {

/// The options that every command which changes a cluster shares.
struct ChangeOptions
{
    Target target;
    bool executes = false;
    Approval approval; ///< Its fingerprint is left empty, since that comes from the plan.
    std::optional<Millis> observeBefore;
    std::optional<Millis> quietTime;
    std::optional<Millis> waitForStop;
    std::optional<Millis> watchAfter;
    bool runsCommands = false;
    QStringList allowedCommands; ///< The codes of the runbook's commands that may run.
    bool exportsCsv = false;
    bool wantsJson = false;
    QString savePlanAs;
    bool hasCommandConfig = false;
};

/// Adds the shared options. With `stopsConsumers`, it adds those for stopping them too.
void addChangeOptions(QCommandLineParser &parser, bool stopsConsumers);
/// Only the `repeatable` options may be given twice. `otherwise` is used if no cluster is named.
Result<ChangeOptions> chosenChangeOptions(const QCommandLineParser &parser,
                                          const QStringList &repeatable = {},
                                          const std::optional<Target> &otherwise = {});
/// Unlike isSet(), it may be asked about an option that the command does not have.
bool isGiven(const QCommandLineParser &parser, const QString &option);

} // namespace lagwarden::cli
