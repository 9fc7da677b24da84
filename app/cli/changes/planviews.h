// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"
#include "core/change/change.h"
#include "core/remedy/offsets/readback.h"

#include <QJsonArray>

/// A plan and what became of it, as text and JSON.
namespace lagwarden::cli {

/// A table of partitions or a summary, without the cautions. Where there are results, they take the
/// place of the landing records. A command that lacks consent comes with the code that gives it.
QString planText(const Change &change, const PartitionResults &results = {});
/// The plan's own JSON, with its title, commands and cautions.
QJsonObject dryRunJson(const Change &change);
QString cautionLines(const std::vector<Notice> &cautions);
QString guardLines(const Guards &guards);

QJsonArray cautionsJson(const std::vector<Notice> &cautions);
QJsonArray guardsJson(const Guards &guards);

} // namespace lagwarden::cli
