// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"
#include "core/change/auditlog.h"

/// The audit log for people, scripts and spreadsheets.
namespace lagwarden {

QString wordFor(Outcome outcome);
/// With whether it was found out later, undone, finished or dismissed.
QString outcomeText(const AuditEntry &entry);
Severity severityOf(const AuditEntry &entry);
/// `Reset to the latest offset`.
QString whatText(const AuditEntry &entry);
/// What a later event says beyond its outcome, such as the effect of scaling. It may be empty.
QString detailText(const QJsonObject &detail);
QString clusterText(const AuditEntry &entry);
/// The reviewer's name, or `SOLO`.
QString reviewText(const AuditEntry &entry);
/// Labels and values: all that is known besides the partitions.
std::vector<std::pair<QString, QString>> factsOf(const AuditEntry &entry);
/// What happened to a change that someone has yet to finish, undo or dismiss.
QString unfinishedText(const AuditEntry &entry);

QJsonObject auditJson(const AuditEntry &entry);
QJsonObject auditJson(const std::vector<AuditEntry> &entries);
/// A row for each partition of each change, or one row where a change has none.
QByteArray auditCsv(const std::vector<AuditEntry> &entries);

} // namespace lagwarden
