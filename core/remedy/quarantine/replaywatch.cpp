// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/quarantine/replaywatch.h"

#include "core/analysis/queueplace.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {
namespace {

Sequel progressPast(const GroupLag *group, const TopicPartition &id, qint64 last)
{
    if (!group || (group->fault != Fault::None && group->fault != Fault::NotFound))
        return {Tr::tr("Its commits are not known just now.")};
    const QueuePlace place = queuePlaceOf(*group, id, last);
    if (!place.isUnread)
        return {Tr::tr("It has no commit there to watch."), true};
    if (!*place.isUnread)
        return {Tr::tr("It has got past."), true};
    if (place.isBlocked && group->members.empty())
        return {Tr::tr("It has not got there, and has no consumers running.")};
    if (place.isBlocked)
        return {Tr::tr("It has stopped before getting past, with %1 to go.")
                    .arg(formatExact(place.ahead + 1)),
                false, true};
    return {place.reachedIn ? Tr::tr("It has %1 to go, or about %2.")
                                  .arg(formatExact(place.ahead + 1),
                                       formatDuration(std::max<Millis>(1s, *place.reachedIn)))
                            : Tr::tr("It has %1 to go.").arg(formatExact(place.ahead + 1))};
}

} // namespace

QJsonArray replayedPlaces(const QuarantineList &records, const QString &replayId)
{
    std::map<std::pair<QString, int>, std::pair<qint64, qint64>> spans;
    for (const Quarantined &entry : records) {
        if (entry.settledBy != replayId || !entry.sentTo)
            continue;
        const qint64 offset = entry.sentTo->offset;
        auto &[first, last] =
            spans.try_emplace({entry.group, entry.sentTo->partition.partition}, offset, offset)
                .first->second;
        first = std::min(first, offset);
        last = std::max(last, offset);
    }
    QJsonArray places;
    for (const auto &[key, span] : spans)
        places.append(QJsonObject{{u"group"_s, key.first},
                                  {u"partition"_s, key.second},
                                  {u"first"_s, span.first},
                                  {u"last"_s, span.second}});
    return places;
}

std::optional<Sequel> followReplay(const QString &topic, const AuditEntry &entry,
                                   const Assessment &fresh)
{
    constexpr qsizetype maxLines = 6;
    QJsonArray places;
    for (const AuditEvent &event : entry.events)
        places = event.detail[u"sent_to"].toArray(places);
    Sequel all{.isOver = true};
    QStringList lines;
    for (const QJsonValue place : std::as_const(places)) {
        const TopicPartition id{topic, place[u"partition"].toInt()};
        const QString group = place[u"group"].toString();
        const qint64 first = place[u"first"].toInteger();
        const qint64 last = place[u"last"].toInteger();
        const Sequel one = progressPast(fresh.find(group), id, last);
        all.isOver = all.isOver && one.isOver;
        all.hasFailed = all.hasFailed || one.hasFailed;
        const QString where =
            first == last ? Tr::tr("Now on %1 at offset %2.").arg(nameOf(id), formatExact(last))
                          : Tr::tr("Now on %1 at offsets %2 to %3.")
                                .arg(nameOf(id), formatExact(first), formatExact(last));
        lines.insert(one.hasFailed ? 0 : lines.size(),
                     Tr::tr("%1 Group %2: %3").arg(where, shortened(group, 80), one.text));
    }
    all.text =
        lines.mid(0, maxLines).join(u'\n') + (lines.size() > maxLines ? u"\n…"_s : QString());
    return lines.isEmpty() ? std::nullopt : std::optional(all);
}

} // namespace lagwarden
