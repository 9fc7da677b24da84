// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profile.h"
#include "core/remedy/quarantine/quarantine.h"

/// Shows and edits the quarantine list for people and scripts. It never shows a record's content.
namespace lagwarden {

QString placeText(const RecordPlace &place);
QString roleText(const Quarantined &entry);
QString keptText(const Quarantined &entry);
QString stateText(const Quarantined &entry);
QJsonObject quarantineJson(const Quarantined &entry);

/// These two read and write a list of ids such as `12,14-20`.
Result<std::set<qint64>> parseRecordIds(const QString &text);
QString spellRecordIds(const std::set<qint64> &ids);
/// Fails if any of the ids is not in the list.
Result<QuarantineList> chooseRecords(const QuarantineList &list, const std::set<qint64> &ids);

/// Takes owed records off the list of what is owed, and keeps their copies.
Result<> writeOff(Quarantine &quarantine, QuarantineList entries, const QString &who,
                  const QString &reason);
Result<> checkMayRepair(const Profile &profile);
/// Erases the records. It refuses while any of them is owed.
Result<> forget(Quarantine &quarantine, const QuarantineList &entries);

} // namespace lagwarden
