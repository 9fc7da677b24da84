// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/workspace/target.h"

#include <QJsonObject>

/// Formats a cluster's assessment as JSON or as a table, for the command line.
namespace lagwarden::cli {

QJsonObject statusJson(const Target &target, const Assessment &assessment);
/// Gives a line for each group, and with `inDetail` each group's partitions and members.
/// The cluster and the time, and then the findings of the whole cluster.
QString statusHeading(const Target &target, const Assessment &assessment);
QString statusTable(const Target &target, const Assessment &assessment, bool inDetail);

} // namespace lagwarden::cli
