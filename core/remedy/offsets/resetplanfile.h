// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/offsets/resetplan.h"

#include <QJsonObject>

/// Converts a ResetPlan to and from JSON, for reviewers' files, the audit log and scripts.
namespace lagwarden {

QString codeOf(Direction direction);

QJsonObject planJson(const ResetPlan &plan);
Result<ResetPlan> planFromJson(const QJsonObject &json, const QString &origin);

/// Reads only the target, which saves the cost of reading the plan's partitions.
std::optional<ResetTarget> targetFromJson(const QJsonObject &plan);

} // namespace lagwarden
