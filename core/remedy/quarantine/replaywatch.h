// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/change.h"
#include "core/remedy/quarantine/quarantine.h"

#include <QJsonArray>

namespace lagwarden {

/// Lists, for the audit log, where a replay has put its records: the first and last new offset for
/// each partition and each group that had skipped them.
QJsonArray replayedPlaces(const QuarantineList &records, const QString &replayId);

/// Gives the new offsets, and says whether those groups have got past them.
std::optional<Sequel> followReplay(const QString &topic, const AuditEntry &entry,
                                   const Assessment &fresh);

} // namespace lagwarden
