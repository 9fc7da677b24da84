// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"
#include "core/change/change.h"
#include "core/remedy/offsets/readback.h"

#include <QJsonArray>

/// Formats a plan and its results as text and JSON, for the command line.
namespace lagwarden::cli {

/// Gives a table of partitions or a summary, without the cautions. Any `results` replace the
/// landing records. A command that lacks consent comes with the code that allows it.
QString planText(const Change &change, const PartitionResults &results = {});
/// Gives the plan's own JSON, with its title, commands and cautions added.
QJsonObject dryRunJson(const Change &change);
QString cautionLines(const std::vector<Notice> &cautions);
QString guardLines(const Guards &guards);

QJsonArray cautionsJson(const std::vector<Notice> &cautions);
QJsonArray guardsJson(const Guards &guards);

} // namespace lagwarden::cli
