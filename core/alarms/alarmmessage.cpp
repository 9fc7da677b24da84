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
    return Tr::tr("Backlog %1, oldest unread %2, in %3, out %4 a second.")
        .arg(sumText(totals.backlog), unreadText(totals), sumText(totals.in), sumText(totals.out));
}

QString clocksLine(const GroupLag &group)
{
    const auto inWords = [](const QString &text) {
        return text == unknownMark ? Tr::tr("unknown") : text;
    };
    return Tr::tr("Time to drain: %1. Time to data loss: %2.")
        .arg(inWords(drainText(group)), inWords(lossText(group)));
}

QString shortName(const QString &name)
{
    return shortened(name, 200);
}

AlarmMessage blankMessage(const QString &event, Millis at)
{
    AlarmMessage message{figureFields(GroupLag())};
    for (
        const QString &key :
        u"key level severity cause cluster group owner since who acknowledged_by runbook_url cluster_finding cluster_finding_id summary text"_s
            .split(u' '))
        message.fields[key] = QString();
    message.fields[u"value"] = QJsonValue::Null;
    message.fields[u"threshold"] = QJsonValue::Null;
    message.fields[u"version"] = 1;
    message.fields[u"event"] = event;
    message.fields[u"action"] = u"trigger"_s;
    message.fields[u"drill"] = false;
    message.fields[u"count"] = 1;
    message.fields[u"at"] = spellDateTime(at);
    return message;
}

/// Pagers know no level above critical, and route by these three words.
void setLevel(AlarmMessage &message, AlarmLevel level)
{
    message.fields[u"level"] = codeOf(level);
    message.fields[u"severity"] =
        level < AlarmLevel::Warning ? u"info"_s : codeOf(std::min(level, AlarmLevel::Critical));
}

/// A pager may show or read out nothing but the summary, so that has every line of `lines`.
void setText(AlarmMessage &message, QStringList lines, const QStringList &more = {})
{
    lines.removeAll(QString());
    message.fields[u"summary"] = lines.join(u' ');
    lines << more;
    lines.removeAll(QString());
    message.fields[u"text"] = lines.join(u'\n');
}

QString placeText(const QString &group, const QString &cluster)
{
    return group.isEmpty() ? shortName(cluster)
                           : Tr::tr("%1 on %2").arg(shortName(group), shortName(cluster));
}

QString markedIfDrill(const QString &text, bool isDrill)
{
    return isDrill ? Tr::tr("Drill: %1").arg(text) : text;
}

/// The finding, both clocks and the next step, for the one who is woken.
QStringList explanationOf(const AlarmMessage &message, const AlarmChange &news,
                          const GroupLag *group, const std::optional<Failure> &trouble)
{
    // The receiver may have been down for all of the alarm's life.
    if (news.kind == AlarmChange::Cleared)
        return {Tr::tr("Its cause was: %1.").arg(causeText(news.alarm))};
    const QString step = message.text(u"next_step");
    const QString next = step.isEmpty() ? step : Tr::tr("Next: %1").arg(step);
    if (!group)
        return {trouble ? trouble->text() : next};
    const QString verdict = message.text(u"verdict");
    return {verdict.isEmpty() ? verdict : Tr::tr("Finding: %1.").arg(verdict), clocksLine(*group),
            next};
}

/// An alarm that has no finding behind it still needs a next step.
QString nextStepWithoutFinding(const Alarm &alarm)
{
    if (!alarm.group.isEmpty())
        return Tr::tr("Open the group in Lagwarden, and see which partitions are behind.");
    if (alarm.cause() == AlarmCause::Disk)
        return diskNextStep();
    return alarm.causes.contains(AlarmCause::Contact)
               ? Tr::tr("Check the brokers and the network. Lag is unknown meanwhile.")
               : Tr::tr("Give the cluster's profile a filter, so that the groups that matter are "
                        "watched.");
}

} // namespace

QString alarmKey(const AlarmPlace &place, const QString &group)
{
    return fileStemFor((place.traits.pagesByDefault() ? QString() : u"drill "_s) + place.key()
                       + u'\n' + group);
}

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
    fields[u"key"] = alarmKey(place, alarm.group);
    setLevel(message, alarm.level());
    if (const std::optional<AlarmReading> reading = alarm.worstReading()) {
        fields[u"value"] = reading->value;
        fields[u"threshold"] = reading->threshold;
    }
    fields[u"cause"] = alarm.stands() ? codeOf(alarm.cause()) : QString();
    fields[u"cluster"] = place.name;
    fields[u"drill"] = !place.traits.pagesByDefault();
    fields[u"group"] = alarm.group;
    fields[u"since"] = alarm.stands() ? spellDateTime(alarm.since) : QString();
    fields[u"who"] = news.who;
    fields[u"acknowledged_by"] = alarm.acknowledgedBy.value_or(QString());
    if (runbook) {
        message.owners = {runbook->technicalOwner, runbook->businessOwner, runbook->kafkaOwner,
                          runbook->downstreamOwner};
        message.owners.removeAll(QString());
        fields[u"owner"] = message.owners.value(0);
        fields[u"runbook_url"] = runbook->links.value(0);
    }
    if (message.isTrigger() && alarm.stands() && message.text(u"next_step").isEmpty())
        fields[u"next_step"] = nextStepWithoutFinding(alarm);

    QString headline =
        Tr::tr("%1: %2").arg(placeText(alarm.group, place.text()), alarmChangeText(news));
    if (!news.who.isEmpty())
        headline += u" (%1)"_s.arg(shortName(news.who));
    const QString link = message.text(u"runbook_url");
    setText(message, QStringList{headline} + explanationOf(message, news, group, trouble),
            {group ? figuresLine(*group) : QString(),
             link.isEmpty() ? QString() : Tr::tr("Runbook: %1").arg(link)});

    // Whoever heard of it at its worst hears how it goes on.
    message.reach = alarm.told;
    message.page = u"%1-%2"_s.arg(message.key(), QString::number(alarm.pagedAt.count()));
    message.isEscalated = alarm.hasEscalated;
    return message;
}

QString AlarmMessage::sharedPage() const
{
    const QString id = text(u"cluster_finding_id");
    return id.isEmpty() ? id : QStringList{id, text(u"cluster"), text(u"owner")}.join(u'\n');
}

void addSharedCause(AlarmMessage &message, const ClusterFinding &shared)
{
    const QString headline = message.headline();
    const QString told = Tr::tr("%1. %2").arg(shared.summary, shared.evidence);
    for (const auto &[field, separator] : {std::pair(u"summary"_s, u' '), {u"text"_s, u'\n'}})
        message.fields[field] = message.text(field).insert(headline.size(), separator + told);
}

AlarmMessage endMessage(const AlarmMessage &trigger, Millis now)
{
    const bool isFlood = trigger.text(u"event") == u"flood";
    AlarmMessage end = blankMessage(isFlood ? u"flood_cleared"_s : u"cleared"_s, now);
    for (const QString &field :
         u"key level severity cause cluster group owner since drill"_s.split(u' '))
        end.fields[field] = trigger.fields[field];
    end.fields[u"action"] = u"resolve"_s;
    end.reach = trigger.reach;
    end.page = trigger.page;
    setText(end, {isFlood ? markedIfDrill(Tr::tr("Every alarm of an earlier summary has cleared."),
                                          trigger.isDrill())
                          : Tr::tr("This has ended: %1").arg(trigger.headline())});
    return end;
}

AlarmMessage withDelayNoted(AlarmMessage message, Millis now)
{
    const Result<Millis> at = parseDateTime(message.text(u"at"));
    if (!at || now - *at < 2min || message.isDrill())
        return message;
    const QString note = Tr::tr("This message is %1 late.").arg(formatDuration(now - *at));
    message.fields[u"summary"] = QString(message.text(u"summary") + u' ' + note);
    message.fields[u"text"] = QString(message.text(u"text") + u'\n' + note);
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

    const QString summary = markedIfDrill(
        Tr::tr("%1 alarms changed: %2 raised or worse, %3 cleared or acknowledged.")
            .arg(formatExact(count), formatExact(raised), formatExact(count - raised)),
        isDrill);
    QStringList lines{summary};
    QStringList clusters;
    QJsonArray listed;
    for (const AlarmMessage &message : worstFirst) {
        if (!clusters.contains(message.text(u"cluster")))
            clusters << message.text(u"cluster");
        if (listed.size() < maxLines)
            lines << message.headline();
        if (listed.size() < maxListed)
            listed.append(message.fields);
    }
    if (count > maxLines)
        lines << Tr::tr("And %1 more.").arg(formatExact(count - maxLines));

    AlarmMessage flood = blankMessage(u"flood"_s, {});
    flood.fields[u"at"] = messages.back().fields[u"at"];
    flood.fields[u"action"] = raised > 0 ? u"trigger"_s : u"resolve"_s;
    flood.fields[u"key"] = u"flood-"_s + QUuid::createUuid().toString(QUuid::Id128);
    for (const QStringView field : {u"level", u"severity"})
        flood.fields[field] = worst.fields[field];
    flood.fields[u"cluster"] = clusters.join(u", "_s);
    flood.fields[u"drill"] = isDrill;
    flood.fields[u"count"] = count;
    flood.fields[u"alarms"] = listed;
    flood.fields[u"summary"] = summary;
    flood.fields[u"text"] = lines.join(u'\n');
    flood.reach = worst.reach;
    return flood;
}

QString deliveryKey(const QString &webhook)
{
    return fileStemFor(u"webhook "_s + webhook);
}

AlarmMessage deliveryMessage(const QString &webhook, const Failure &problem,
                             const AlarmMessage *missed, Millis since)
{
    AlarmMessage message = blankMessage(u"raised"_s, since);
    message.fields[u"key"] = deliveryKey(webhook);
    message.fields[u"cause"] = u"delivery"_s;
    message.fields[u"since"] = spellDateTime(since);
    message.fields[u"cluster"] = missed ? missed->text(u"cluster") : u"Lagwarden"_s;
    message.fields[u"drill"] = missed && missed->isDrill();
    message.reach = AlarmLevel::Critical;
    message.page = u"%1-%2"_s.arg(message.key(), QString::number(since.count()));
    setLevel(message, message.reach);
    setText(message,
            {markedIfDrill(Tr::tr("%1 alarm: %2").arg(wordFor(message.reach), problem.what),
                           message.isDrill()),
             problem.next,
             missed ? Tr::tr("Not delivered: %1").arg(missed->headline()) : QString()});
    return message;
}

AlarmMessage testMessage(Millis now)
{
    AlarmMessage message = blankMessage(u"test"_s, now);
    message.fields[u"key"] = u"test"_s;
    message.fields[u"since"] = spellDateTime(now);
    message.page = u"test-%1"_s.arg(now.count());
    setLevel(message, AlarmLevel::Notice);
    message.fields[u"cluster"] = u"test"_s;
    setText(message, {Tr::tr("A test from Lagwarden. No alarm was raised.")});
    return message;
}

} // namespace lagwarden
