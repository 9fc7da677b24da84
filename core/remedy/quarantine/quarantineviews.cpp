// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/quarantine/quarantineviews.h"

#include "core/assessment/wording.h"
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {
namespace {

QJsonValue placeJson(const std::optional<RecordPlace> &place)
{
    if (!place)
        return {};
    return QJsonObject{{u"topic"_s, place->partition.topic},
                       {u"partition"_s, place->partition.partition},
                       {u"offset"_s, place->offset}};
}

} // namespace

QString placeText(const RecordPlace &place)
{
    return Tr::tr("%1 at %2").arg(nameOf(place.partition), formatExact(place.offset));
}

QString roleText(const Quarantined &entry)
{
    const QString role = entry.isPoison ? Tr::tr("bad record") : Tr::tr("possibly processed");
    return entry.isRepaired() ? Tr::tr("%1, repaired").arg(role) : role;
}

QString keptText(const Quarantined &entry)
{
    if (!entry.deadLetter)
        return Tr::tr("here");
    const QString &topic = entry.deadLetter->partition.topic;
    return entry.isLocal ? Tr::tr("here and %1").arg(topic) : topic;
}

QString stateText(const Quarantined &entry)
{
    switch (entry.state) {
    case Quarantined::Owed:
        return entry.note.isEmpty() ? Tr::tr("owed")
                                    : Tr::tr("owed; not sent: %1").arg(printable(entry.note));
    case Quarantined::Unsure:
        return Tr::tr("owed; may have been sent");
    case Quarantined::Replayed:
        return (entry.note == Quarantined::possiblyTwice ? Tr::tr("replayed to %1, possibly twice")
                                                         : Tr::tr("replayed to %1"))
            .arg(placeText(entry.sentTo.value_or(RecordPlace())));
    case Quarantined::WrittenOff:
        return Tr::tr("written off by %1: %2")
            .arg(printable(entry.settledBy), printable(entry.note));
    case Quarantined::NotSkipped:
        break;
    }
    return Tr::tr("not skipped after all");
}

QJsonObject quarantineJson(const Quarantined &entry)
{
    constexpr std::array states{"owed", "unsure", "replayed", "written-off", "not-skipped"};
    QJsonObject json{
        {u"id"_s, entry.id},
        {u"change"_s, entry.change},
        {u"group"_s, entry.group},
        {u"timestamp_ms"_s, entry.timestamp ? qint64(entry.timestamp->count()) : QJsonValue()},
        {u"poison"_s, entry.isPoison},
        {u"repaired"_s, entry.isRepaired()},
        {u"bytes"_s, entry.size},
        {u"local"_s, entry.isLocal},
        {u"dead_letter"_s, placeJson(entry.deadLetter)},
        {u"state"_s, QLatin1StringView(states.at(entry.state))},
        {u"tries"_s, entry.tries},
        {u"rounds"_s, entry.rounds},
        {u"note"_s, entry.note},
        {u"settled_by"_s, entry.settledBy},
        {u"sent_to"_s, placeJson(entry.sentTo)},
        {u"time"_s, spellDateTime(entry.at)},
        {u"who"_s, entry.who},
        {u"reason"_s, entry.reason},
        {u"stuck_since"_s, entry.stuckSince ? spellDateTime(*entry.stuckSince) : QJsonValue()}};
    json[u"topic"] = entry.origin.partition.topic;
    json[u"partition"] = entry.origin.partition.partition;
    json[u"offset"] = entry.origin.offset;
    return json;
}

Result<std::set<qint64>> parseRecordIds(const QString &text)
{
    constexpr qint64 max = 100'000;
    static const QRegularExpression run(uR"(^\s*(\d{1,15})\s*(?:\p{Pd}\s*(\d{1,15})\s*)?$)"_s);
    std::set<qint64> ids;
    qint64 named = 0;
    for (const QString &part : text.split(u',')) {
        const auto match = run.match(part);
        const qint64 first = match.captured(1).toLongLong();
        const qint64 last = match.captured(match.lastCapturedIndex()).toLongLong();
        if (!match.hasMatch() || last < first)
            return Failure{Tr::tr("\"%1\" is not a list of records.").arg(shortened(text, 60)),
                           Tr::tr("Write their numbers like 12,14-20.")};
        named += last - first + 1;
        if (named > max)
            return Failure{Tr::tr("Name at most %1 at once.").arg(recordCountText(max))};
        for (qint64 id = first; id <= last; ++id)
            ids.insert(id);
    }
    return ids;
}

QString spellRecordIds(const std::set<qint64> &ids)
{
    QStringList runs;
    for (auto id = ids.begin(); id != ids.end();) {
        const qint64 first = *id;
        qint64 last = first;
        for (++id; id != ids.end() && *id == last + 1; ++id)
            ++last;
        runs << (first == last ? QString::number(first) : u"%1-%2"_s.arg(first).arg(last));
    }
    return runs.join(u',');
}

Result<QuarantineList> chooseRecords(const QuarantineList &list, const std::set<qint64> &ids)
{
    QuarantineList chosen;
    for (const qint64 id : ids) {
        const auto found = std::ranges::lower_bound(list, id, {}, &Quarantined::id);
        if (found == list.end() || found->id != id)
            return Failure{Tr::tr("This computer's quarantine has no such record as %1.").arg(id)};
        chosen.push_back(*found);
    }
    return chosen;
}

Result<> writeOff(Quarantine &quarantine, QuarantineList entries, const QString &who,
                  const QString &reason)
{
    if (reason.trimmed().isEmpty())
        return Failure{Tr::tr("Say why these records need no replay.")};
    for (Quarantined &entry : entries) {
        if (!entry.isOwed())
            return Failure{Tr::tr("Record %1 is not owed.").arg(entry.id)};
        entry.state = Quarantined::WrittenOff;
        entry.note = reason.trimmed();
        entry.settledBy = who;
    }
    return quarantine.update(entries);
}

Result<> checkMayRepair(const Profile &profile)
{
    if (!profile.readsRecords)
        return Failure{Tr::tr("This cluster's profile forbids reading records.")};
    if (!profile.keepsLocalCopies)
        return Failure{Tr::tr("This cluster's profile forbids copies on this computer."),
                       Tr::tr("A repair would be one.")};
    return {};
}

Result<> forget(Quarantine &quarantine, const QuarantineList &entries)
{
    if (const auto owed = std::ranges::find_if(entries, &Quarantined::isOwed);
        owed != entries.end())
        return Failure{Tr::tr("Record %1 is still owed.").arg(owed->id),
                       Tr::tr("Replay it or write it off first.")};
    return quarantine.erase(entries);
}

} // namespace lagwarden
