// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/assessment/wording.h"
#include "core/profile/profile.h"
#include "core/remedy/offsets/resetplan.h"

/// Puts a reset plan into words, the same in the window and on the command line.
namespace lagwarden {

QString offsetText(const Commit &commit);

/// Gives a text such as `the latest offset` or `2026-03-01 10:00:00 UTC`.
QString targetText(const ResetTarget &target);
/// Gives a text such as `reset to the latest offset` or `skip of the record at offset 1,204`.
QString purposeText(const ResetTarget &target);
/// Gives purposeText() as a title, or `Undo of ID`.
QString titleText(const ResetTarget &target);
/// What a skip keeps and where, or what a split's two groups do. Empty for other plans.
QString prerequisiteText(const ResetPlan &plan);
/// The text of the button that applies the plan, such as `Skip 25,000 records`.
QString actText(const ResetPlan &plan);
QString wordFor(Direction direction);
/// A split hands over what a reset would skip.
QString wordFor(Direction direction, const ResetPlan &plan);
QString changeText(const Move &move);
/// The landing record's time, with its date unless that is the plan's; or why there is none.
QString landingText(const Move &move, Millis plannedAt);
/// Why the target is not simply what was asked for; empty if it is.
QString remarkOn(const Move &move);

/// How long the group would take to catch up after the reset, at the speed last seen.
std::optional<Millis> catchUpTime(const ResetPlan &plan, const GroupLag &running);
QString catchUpText(const ResetPlan &plan, const GroupLag *running);

} // namespace lagwarden
