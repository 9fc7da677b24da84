// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/alarm.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"

#include <algorithm>

namespace lagwarden {
namespace {

const QStringList causeCodes =
    u"slowing growing unreadable partition tolerable backlog age sla unread lost expiry commits "
    "limits disk contact"_s.split(u' ');
const QStringList changeKindCodes =
    u"raised worsened eased cleared acknowledged shelved unshelved escalated"_s.split(u' ');
const QStringList endingCodes = u"recovered muted gone"_s.split(u' ');

AlarmLevel storedLevel(const QJsonValue &value)
{
    const Result<AlarmLevel> level = parseAlarmLevel(value.toString());
    return level ? *level : AlarmLevel::None;
}

Millis storedTime(const QJsonValue &value)
{
    return std::clamp<Millis>(Millis(value.toInteger()), 0ms, 500 * 365 * 24h);
}

QString untilText(Millis until, Millis now)
{
    return formatZoned(until, until - now < 20h ? u"HH:mm"_s : u"d MMM HH:mm"_s);
}

} // namespace

QString codeOf(AlarmCause cause)
{
    return causeCodes.at(int(cause));
}

QString wordFor(AlarmCause cause)
{
    return std::array{Tr::tr("consume rate keeps falling"),
                      Tr::tr("more arrives than is read"),
                      Tr::tr("its offsets cannot be read"),
                      Tr::tr("backlog of one partition"),
                      Tr::tr("more than can be drained in time"),
                      Tr::tr("backlog"),
                      Tr::tr("age of the oldest unread record"),
                      Tr::tr("delay is past the SLA"),
                      Tr::tr("records wait that no member reads"),
                      Tr::tr("offsets were lost or skipped"),
                      Tr::tr("records or commits are about to expire"),
                      Tr::tr("its commits are gone, with records unread"),
                      Tr::tr("some groups are not watched"),
                      Tr::tr("a broker's disk is filling"),
                      Tr::tr("no contact with the cluster")}
        .at(size_t(cause));
}

AlarmLevel Alarm::level() const
{
    return stands() ? causes.at(cause()) : AlarmLevel::None;
}

AlarmCause Alarm::cause() const
{
    return std::ranges::max_element(
               causes, {}, [](const auto &entry) { return std::pair(entry.second, entry.first); })
        ->first;
}

std::optional<AlarmReading> Alarm::worstReading() const
{
    return stands() && reading && reading->cause == cause() ? reading : std::nullopt;
}

AlarmLevels levelsOf(const std::vector<Alarm> &alarms)
{
    AlarmLevels levels;
    for (const Alarm &alarm : alarms) {
        if (alarm.stands())
            levels[alarm.group] = alarm.level();
    }
    return levels;
}

void sortAlarms(std::vector<Alarm> &alarms, const Assessment *cluster)
{
    std::map<QString, std::pair<Severity, qsizetype>> places;
    for (const Alarm &alarm : alarms) {
        const GroupLag *group = cluster ? cluster->find(alarm.group) : nullptr;
        places[alarm.group] =
            group ? std::pair(group->severity(), qsizetype(group - cluster->groups.data()))
                  : std::pair(Severity::Normal, std::numeric_limits<qsizetype>::max());
    }
    std::ranges::stable_sort(alarms, {}, [&places](const Alarm &alarm) {
        const auto [severity, place] = places.at(alarm.group);
        return std::tuple(!alarm.stands(), !alarm.group.isEmpty(),
                          std::min(severity, severityOf(alarm.level())), -int(alarm.level()),
                          place);
    });
}

QJsonObject alarmJson(const Alarm &alarm)
{
    QJsonObject causes;
    for (const auto &[cause, level] : alarm.causes)
        causes[codeOf(cause)] = codeOf(level);
    QJsonObject json{{u"causes"_s, causes},
                     {u"since"_s, qint64(alarm.since.count())},
                     {u"told"_s, codeOf(alarm.told)},
                     {u"told_at"_s, qint64(alarm.toldAt.count())},
                     {u"unheeded_since"_s, qint64(alarm.unheededSince.count())},
                     {u"escalations"_s, alarm.escalations},
                     {u"has_escalated"_s, alarm.hasEscalated},
                     {u"paged_at"_s, qint64(alarm.pagedAt.count())}};
    if (const std::optional<AlarmReading> reading = alarm.worstReading()) {
        json[u"value"] = reading->value;
        json[u"threshold"] = reading->threshold;
    }
    if (!alarm.toldText.isEmpty())
        json[u"told_text"] = alarm.toldText;
    if (!alarm.sharedCause.isEmpty())
        json[u"shared_cause"] = alarm.sharedCause;
    if (alarm.acknowledgedBy)
        json[u"acknowledged_by"] = *alarm.acknowledgedBy;
    if (alarm.shelvedUntil)
        json[u"shelved_until"] = qint64(alarm.shelvedUntil->count());
    return json;
}

Alarm alarmFromJson(const QString &group, const QJsonObject &json)
{
    Alarm alarm{.group = group,
                .since = storedTime(json[u"since"]),
                .told = storedLevel(json[u"told"]),
                .toldAt = storedTime(json[u"told_at"]),
                .unheededSince = storedTime(json[u"unheeded_since"]),
                .escalations = json[u"escalations"].toInt(),
                .hasEscalated = json[u"has_escalated"].toBool(),
                .pagedAt = storedTime(json[u"paged_at"]),
                .toldText = json[u"told_text"].toString(),
                .sharedCause = json[u"shared_cause"].toString()};
    for (int cause = 0; cause < causeCodes.size(); ++cause) {
        if (const AlarmLevel level = storedLevel(json[u"causes"][causeCodes[cause]]);
            level != AlarmLevel::None)
            alarm.causes[AlarmCause(cause)] = level;
    }
    if (json.contains(u"value") && alarm.stands())
        alarm.reading = {alarm.cause(), json[u"value"].toDouble(), json[u"threshold"].toDouble()};
    if (json.contains(u"acknowledged_by"))
        alarm.acknowledgedBy = json[u"acknowledged_by"].toString();
    if (json.contains(u"shelved_until"))
        alarm.shelvedUntil = storedTime(json[u"shelved_until"]);
    return alarm;
}

QString stateText(const Alarm &alarm, Millis now)
{
    if (alarm.shelvedUntil)
        return Tr::tr("Shelved until %1").arg(untilText(*alarm.shelvedUntil, now));
    if (alarm.acknowledgedBy)
        return Tr::tr("Acknowledged by %1").arg(printable(*alarm.acknowledgedBy));
    return alarm.escalations > 0 ? Tr::tr("Escalated") : Tr::tr("Unacknowledged");
}

QString subjectOf(const Alarm &alarm)
{
    return alarm.group.isEmpty() ? Tr::tr("The whole cluster") : printable(alarm.group);
}

QString causeText(const Alarm &alarm)
{
    const std::optional<AlarmReading> reading = alarm.worstReading();
    if (!reading)
        return alarm.stands() ? wordFor(alarm.cause()) : QString();
    const auto spell = [cause = reading->cause](double amount) {
        using enum AlarmCause;
        return cause == Backlog || cause == Partition || cause == Tolerable
                   ? formatCount(amount)
                   : formatDuration(fromSeconds(amount));
    };
    return Tr::tr("%1 (%2, threshold %3)")
        .arg(wordFor(reading->cause), spell(reading->value), spell(reading->threshold));
}

bool AlarmChange::isAnnounced() const
{
    switch (kind) {
    case Raised:
    case Worsened:
    case Escalated:
    case Unshelved:
        return alarm.wantsAttention();
    case Cleared:
    case Acknowledged:
        return alarm.told != AlarmLevel::None;
    case Eased:
    case Shelved:
        break;
    }
    return false;
}

QString codeOf(AlarmChange::Kind kind)
{
    return changeKindCodes.at(kind);
}

Event eventOf(const AlarmChange &news)
{
    QJsonObject values = alarmJson(news.alarm);
    values.remove(u"told_text");
    values[u"change"] = codeOf(news.kind);
    if (news.kind == AlarmChange::Cleared)
        values[u"ending"] = endingCodes.at(news.ending);
    return {news.at, events::alarm, news.alarm.group, values, news.who};
}

std::optional<AlarmChange> alarmChangeIn(const Event &event)
{
    const qsizetype kind = changeKindCodes.indexOf(event.values[u"change"].toString());
    if (kind < 0)
        return std::nullopt;
    const qsizetype ending = endingCodes.indexOf(event.values[u"ending"].toString());
    return AlarmChange{AlarmChange::Kind(kind), alarmFromJson(event.group, event.values), event.at,
                       event.who, AlarmChange::Ending(std::max<qsizetype>(ending, 0))};
}

QString alarmChangeText(const AlarmChange &news)
{
    const Alarm &alarm = news.alarm;
    const QString level = wordFor(alarm.level());
    const QString cause = causeText(alarm);
    switch (news.kind) {
    case AlarmChange::Raised:
        return Tr::tr("%1 alarm: %2.").arg(level, cause);
    case AlarmChange::Worsened:
        return Tr::tr("Alarm rose to %1: %2.").arg(level.toLower(), cause);
    case AlarmChange::Eased:
        return Tr::tr("Alarm eased to %1: %2.").arg(level.toLower(), cause);
    case AlarmChange::Cleared:
        return std::array{Tr::tr("Alarm cleared after %1."), Tr::tr("Alarm muted after %1."),
                          Tr::tr("Alarm ended after %1: the group is no longer listed.")}
            .at(news.ending)
            .arg(formatDuration(news.at - alarm.since));
    case AlarmChange::Acknowledged:
        return Tr::tr("Alarm acknowledged.");
    case AlarmChange::Shelved:
        return Tr::tr("Alarm shelved until %1.")
            .arg(untilText(alarm.shelvedUntil.value_or(news.at), news.at));
    case AlarmChange::Unshelved:
        return alarm.stands() ? Tr::tr("%1 alarm is off the shelf: %2.").arg(level, cause)
                              : Tr::tr("Alarms are off the shelf.");
    case AlarmChange::Escalated:
        break;
    }
    return Tr::tr("%1 alarm escalated, as nobody has acknowledged it: %2.").arg(level, cause);
}

} // namespace lagwarden
