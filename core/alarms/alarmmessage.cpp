// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/alarmmessage.h"

#include "core/assessment/wording.h"
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"

#include <QJsonArray>
#include <QUuid>

namespace lagwarden {
namespace {

template<typename T>
QJsonValue knownOrNull(const std::optional<T> &value)
{
    if (!value)
        return QJsonValue::Null;
    if constexpr (std::is_same_v<T, Millis>)
        return toSeconds(*value);
    else
        return *value;
}

QJsonObject figureFields(const GroupLag &group)
{
    const Totals &totals = group.totals;
    const Finding *verdict = group.findings.empty() ? nullptr : &group.findings.front();
    return {
        {u"backlog"_s, knownOrNull(totals.backlog.value())},
        {u"complete"_s, totals.backlog.complete()},
        {u"oldest_unread_s"_s, knownOrNull(totals.age())},
        {u"produce_rate"_s, knownOrNull(totals.in.value())},
        {u"consume_rate"_s, knownOrNull(totals.out.value())},
        {u"drains"_s, knownOrNull(group.drain.drains)},
        {u"drain_s"_s, group.drain.drains == true ? toSeconds(group.drain.expected) : QJsonValue()},
        {u"data_loss_s"_s, knownOrNull(group.loss.atThisRate)},
        {u"finding"_s, verdict ? codeOf(verdict->code) : QString()},
        {u"verdict"_s, verdict ? verdict->summary : QString()},
        {u"next_step"_s, group.trouble() ? nextStepFor(verdict->code) : QString()}};
}

QString figuresLine(const GroupLag &group)
{
    const Totals &totals = group.totals;
    QString line =
        Tr::tr("Backlog %1, oldest unread %2, in %3, out %4 a second. Time to drain: %5.")
            .arg(sumText(totals.backlog), unreadText(totals), sumText(totals.in),
                 sumText(totals.out), drainText(group));
    if (group.loss.atThisRate)
        line += u' ' + Tr::tr("Time to data loss: %1.").arg(lossText(group));
    return line;
}

QString shortName(const QString &name)
{
    return shortened(name, 200);
}

AlarmMessage blankMessage(const QString &event, Millis at)
{
    AlarmMessage message{figureFields(GroupLag())};
    for (const QString &key :
         u"key level cause cluster group since who runbook_url summary text"_s.split(u' '))
        message.fields[key] = QString();
    message.fields[u"version"] = 1;
    message.fields[u"event"] = event;
    message.fields[u"action"] = u"trigger"_s;
    message.fields[u"drill"] = false;
    message.fields[u"count"] = 1;
    message.fields[u"at"] = spellDateTime(at);
    return message;
}

} // namespace

AlarmMessage messageOf(const AlarmChange &news, const AlarmPlace &place, const GroupLag *group,
                       const Runbook *runbook, const std::optional<Failure> &trouble)
{
    const Alarm &alarm = news.alarm;
    AlarmMessage message = blankMessage(codeOf(news.kind), news.at);
    QJsonObject &fields = message.fields;
    if (group) {
        const QJsonObject figures = figureFields(*group);
        for (auto figure = figures.begin(); figure != figures.end(); ++figure)
            fields[figure.key()] = *figure;
    }
    if (news.kind == AlarmChange::Cleared)
        fields[u"action"] = u"resolve"_s;
    else if (news.kind == AlarmChange::Acknowledged || news.kind == AlarmChange::Shelved)
        fields[u"action"] = u"acknowledge"_s;
    fields[u"key"] = fileStemFor((!place.traits.pagesByDefault() ? u"drill "_s : QString())
                                 + place.key() + u'\n' + alarm.group);
    fields[u"level"] = codeOf(alarm.level());
    fields[u"cause"] = alarm.stands() ? codeOf(alarm.cause()) : QString();
    fields[u"cluster"] = place.name;
    fields[u"drill"] = !place.traits.pagesByDefault();
    fields[u"group"] = alarm.group;
    fields[u"since"] = alarm.stands() ? spellDateTime(alarm.since) : QString();
    fields[u"who"] = news.who;
    fields[u"runbook_url"] = runbook ? runbook->links.value(0) : QString();

    const QString where =
        alarm.group.isEmpty()
            ? shortName(place.text())
            : Tr::tr("%1 on %2").arg(shortName(alarm.group), shortName(place.text()));
    QString summary = Tr::tr("%1: %2").arg(where, alarmChangeText(news));
    if (!news.who.isEmpty())
        summary += u" (%1)"_s.arg(shortName(news.who));
    QStringList lines{summary};
    if (!message.text(u"verdict").isEmpty())
        lines << (message.text(u"verdict") + Tr::tr(". ") + message.text(u"next_step")).trimmed();
    if (group)
        lines << figuresLine(*group);
    else if (trouble)
        lines << trouble->text();
    if (!message.text(u"runbook_url").isEmpty())
        lines << Tr::tr("Runbook: %1").arg(message.text(u"runbook_url"));
    fields[u"summary"] = summary;
    fields[u"text"] = lines.join(u'\n');

    // Whoever heard of it at its worst hears how it goes on.
    message.reach = alarm.told;
    message.isEscalated = alarm.hasEscalated;
    message.isDrill = !place.traits.pagesByDefault();
    return message;
}

AlarmMessage floodMessage(const AlarmMessages &messages)
{
    constexpr qsizetype maxLines = 10;
    constexpr qsizetype maxListed = 100;
    AlarmMessages worstFirst = messages;
    std::ranges::stable_sort(worstFirst, std::greater(), [](const AlarmMessage &message) {
        return std::pair(message.isTrigger(), message.reach);
    });
    const AlarmMessage &worst = worstFirst.front();
    const qsizetype count = std::ssize(messages);
    const qsizetype raised = std::ranges::count_if(messages, &AlarmMessage::isTrigger);
    const bool isDrill = std::ranges::all_of(messages, &AlarmMessage::isDrill);

    const QString summary =
        (isDrill ? Tr::tr("Drill: %1") : u"%1"_s)
            .arg(Tr::tr("%1 alarms changed: %2 raised or worse, %3 cleared or acknowledged.")
                     .arg(formatExact(count), formatExact(raised), formatExact(count - raised)));
    QStringList lines{summary};
    QStringList clusters;
    QJsonArray listed;
    for (const AlarmMessage &message : worstFirst) {
        if (!clusters.contains(message.text(u"cluster")))
            clusters << message.text(u"cluster");
        if (listed.size() < maxLines)
            lines << message.text(u"summary");
        if (listed.size() < maxListed)
            listed.append(message.fields);
    }
    if (count > maxLines)
        lines << Tr::tr("And %1 more.").arg(formatExact(count - maxLines));

    AlarmMessage flood = blankMessage(u"flood"_s, {});
    flood.fields[u"at"] = messages.back().fields[u"at"];
    flood.fields[u"action"] = raised > 0 ? u"trigger"_s : u"resolve"_s;
    flood.fields[u"key"] = u"flood-"_s + QUuid::createUuid().toString(QUuid::Id128);
    flood.fields[u"level"] = worst.fields[u"level"];
    flood.fields[u"cluster"] = clusters.join(u", "_s);
    flood.fields[u"drill"] = isDrill;
    flood.fields[u"count"] = count;
    flood.fields[u"alarms"] = listed;
    flood.fields[u"summary"] = summary;
    flood.fields[u"text"] = lines.join(u'\n');
    flood.reach = worst.reach;
    flood.isDrill = isDrill;
    return flood;
}

AlarmMessage floodEndMessage(const QString &key, const AlarmMessage &last)
{
    AlarmMessage end = blankMessage(u"flood_cleared"_s, {});
    for (const QStringView field : {u"at", u"action", u"level", u"cluster", u"drill"})
        end.fields[field] = last.fields[field];
    end.fields[u"key"] = key;
    end.fields[u"summary"] = (last.isDrill ? Tr::tr("Drill: %1") : u"%1"_s)
                                 .arg(Tr::tr("Every alarm of an earlier summary has cleared."));
    end.fields[u"text"] = end.text(u"summary");
    return end;
}

AlarmMessage testMessage(Millis now)
{
    AlarmMessage message = blankMessage(u"test"_s, now);
    message.fields[u"key"] = u"test"_s;
    message.fields[u"level"] = codeOf(AlarmLevel::Notice);
    message.fields[u"cluster"] = u"test"_s;
    message.fields[u"summary"] = Tr::tr("A test from Lagwarden. No alarm was raised.");
    message.fields[u"text"] = message.text(u"summary");
    return message;
}

} // namespace lagwarden
