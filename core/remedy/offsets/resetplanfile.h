// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/offsets/resetplan.h"

#include <QJsonObject>

/// A plan as JSON: saved for a reviewer, kept in the audit log, and printed for scripts.
namespace lagwarden {

QString codeOf(Direction direction);

QJsonObject planJson(const ResetPlan &plan);
/// `origin` names the source in messages.
Result<ResetPlan> planFromJson(const QJsonObject &json, const QString &origin);

/// Without the cost of reading the plan's partitions.
std::optional<ResetTarget> targetFromJson(const QJsonObject &plan);

} // namespace lagwarden
