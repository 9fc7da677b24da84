// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/remedy.h"
#include "core/runbook/checklist.h"

namespace lagwarden {

/// Every kind of change that Lagwarden can make, in the order of the Change menu.
const std::vector<Remedy> &allRemedies();
/// Null for a code that this release does not know.
const Remedy *findRemedy(const QString &code);
/// The remedy whose plan this JSON is. Null if that is not known.
const Remedy *remedyOf(const QJsonObject &plan);
QString destinationText(const Destination &destination);

Result<ChangePtr> changeFromJson(const QJsonObject &plan, const QString &origin);
Result<ChangePtr> loadChange(const QString &path);

bool mayBeFinished(const AuditEntry &entry);
Result<> checkFollowUp(const AuditEntry &entry, FollowUpKind kind);
const Remedy *followUpRemedyOf(const AuditEntry &entry);

} // namespace lagwarden
