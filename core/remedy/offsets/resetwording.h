// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/assessment/wording.h"
#include "core/profile/profile.h"
#include "core/remedy/offsets/resetplan.h"

/// How a plan is put, the same in the window and on the command line.
namespace lagwarden {

QString offsetText(const Commit &commit);

/// `the latest offset`, `2026-03-01 10:00:00 UTC`.
QString targetText(const ResetTarget &target);
/// `reset to the latest offset`, `skip of the record at offset 1,204`.
QString purposeText(const ResetTarget &target);
/// The same as a title, or `Undo of ID`.
QString titleText(const ResetTarget &target);
/// What a skip keeps and where, or what a split's two groups do. Empty for other plans.
QString prerequisiteText(const ResetPlan &plan);
/// `Skip 25,000 records`: what the dangerous button says.
QString actText(const ResetPlan &plan);
QString wordFor(Direction direction);
/// A split hands over what a reset would skip.
QString wordFor(Direction direction, const ResetPlan &plan);
/// `+1,200`, `−300`, or nothing.
QString changeText(const Move &move);
/// The landing record's time, with its date unless that is the plan's; or why there is none.
QString landingText(const Move &move, Millis plannedAt);
/// Why the target is not simply what was asked for; empty if it is.
QString remarkOn(const Move &move);

/// How long the group would take to catch up after the reset, at the speed last seen.
std::optional<Millis> catchUpTime(const ResetPlan &plan, const GroupLag &running);
QString catchUpText(const ResetPlan &plan, const GroupLag *running);

} // namespace lagwarden
