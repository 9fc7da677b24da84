// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/quarantine/quarantine.h"

/// The quarantine list for people and scripts. No record's content is in it.
namespace lagwarden {

/// `orders:7 at 1,204`.
QString placeText(const RecordPlace &place);
QString roleText(const Quarantined &entry);
QString keptText(const Quarantined &entry);
QString stateText(const Quarantined &entry);
QJsonObject quarantineJson(const Quarantined &entry);

/// Reads `12,14-20`, and spells it.
Result<std::set<qint64>> parseRecordIds(const QString &text);
QString spellRecordIds(const std::set<qint64> &ids);
/// Fails if the list lacks one.
Result<QuarantineList> chooseRecords(const QuarantineList &list, const std::set<qint64> &ids);

/// Takes owed records off the list of what is owed, and keeps their copies.
Result<> writeOff(Quarantine &quarantine, QuarantineList entries, const QString &who,
                  const QString &reason);
/// Refuses while any of them is owed.
Result<> forget(Quarantine &quarantine, const QuarantineList &entries);

} // namespace lagwarden
