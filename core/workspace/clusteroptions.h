// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/target.h"

class QCommandLineParser;

/// Adds and reads the command-line options by which both programs choose a cluster.
namespace lagwarden {

void addClusterOptions(QCommandLineParser &parser);

bool namesCluster(const QCommandLineParser &parser);

/// `otherwise` stands in when the options name no cluster.
Result<Target> chosenTarget(const QCommandLineParser &parser,
                            const std::optional<Target> &otherwise = {});
/// Like chosenTarget(), for a program that watches several: each --profile and each --drill is one.
Result<std::vector<Target>> chosenTargets(const QCommandLineParser &parser,
                                          const std::optional<Target> &otherwise = {});
Result<QStringList> chosenGroups(const QCommandLineParser &parser);

} // namespace lagwarden
