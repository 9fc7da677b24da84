// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/program.h"
#include "core/change/remedy.h"

#include <QStringList>

/// The subcommands. Each takes the program's arguments, with the subcommand's name removed.
namespace lagwarden::cli {

struct Command
{
    QString name;
    QString summary;
    std::function<ExitCode(const QStringList &)> run;
    bool usesTeamFolder = false; ///< It reads the audit log or the alarms, or adds to them.
};

/// The help, the manual page and the shells' completion all come from this list, in its order.
std::vector<Command> allCommands();

ExitCode runCompletion(const QStringList &arguments);
ExitCode runStatus(const QStringList &arguments);
ExitCode runBrokers(const QStringList &arguments);
ExitCode runWatch(const QStringList &arguments);
ExitCode runAlarms(const QStringList &arguments);
ExitCode runDismiss(const QStringList &arguments);
ExitCode runCalc(const QStringList &arguments);
ExitCode runDrills(const QStringList &arguments);
ExitCode runRemedy(const Remedy &remedy, const QStringList &arguments);
ExitCode runQuarantine(const QStringList &arguments);
ExitCode runReview(const QStringList &arguments);
ExitCode runUndo(const QStringList &arguments);
ExitCode runFinish(const QStringList &arguments);
ExitCode runAudit(const QStringList &arguments);
ExitCode runRecord(const QStringList &arguments);
ExitCode runRecords(const QStringList &arguments);
ExitCode runRepair(const QStringList &arguments);
ExitCode runReport(const QStringList &arguments);
ExitCode runConfig(const QStringList &arguments);
ExitCode runDoctor(const QStringList &arguments);

} // namespace lagwarden::cli
