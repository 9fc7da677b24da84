// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/notices.h"
#include "core/remedy/cures/cure.h"
#include "core/remedy/readback.h"

#include <QJsonArray>

/// A plan and what became of it, as text and JSON.
namespace lagwarden::cli {

/// With fates, these take the place of the landing records.
QString planTable(const ResetPlan &plan, const Fates &fates = {});
/// With the code that gives consent, for a command that has none yet.
QString briefLines(const RemedyPlan &plan);
/// The plan, with what its brief adds.
QJsonObject briefJson(const RemedyPlan &plan);
QString cautionLines(const std::vector<Notice> &cautions);
QString guardLines(const Guards &guards);

QJsonArray cautionsJson(const std::vector<Notice> &cautions);
QJsonArray guardsJson(const Guards &guards);

} // namespace lagwarden::cli
