// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"
#include "core/change/auditlog.h"

/// Presents the audit log as text for people, JSON for scripts and CSV for spreadsheets.
namespace lagwarden {

QString wordFor(Outcome outcome);
/// Gives the outcome, and whether it was found out later, undone, finished or dismissed.
QString outcomeText(const AuditEntry &entry);
Severity severityOf(const AuditEntry &entry);
/// Gives the change's title, such as `Reset to the latest offset`.
QString whatText(const AuditEntry &entry);
/// What a later event says beyond its outcome, such as the effect of scaling. It may be empty.
QString detailText(const QJsonObject &detail);
QString clusterText(const AuditEntry &entry);
/// The reviewer's name, or `SOLO`.
QString reviewText(const AuditEntry &entry);
/// Labels and values: all that is known besides the partitions.
std::vector<std::pair<QString, QString>> factsOf(const AuditEntry &entry);
QString unfinishedText(const AuditEntry &entry);

QJsonObject auditJson(const AuditEntry &entry);
QJsonObject auditJson(const std::vector<AuditEntry> &entries);
/// A row for each partition of each change, or one row where a change has none.
QByteArray auditCsv(const std::vector<AuditEntry> &entries);

} // namespace lagwarden
