// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/timeline.h"

#include "core/alarms/alarm.h"

#include "core/assessment/wording.h"
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/incident/changes.h"
#include "core/incident/evidence.h"

#include <QJsonArray>

#include <algorithm>

namespace lagwarden {
namespace {

constexpr Millis rebalancesMergeWithin = 1min;

QString findingTitle(const QJsonObject &finding, FindingCode code, const QJsonObject &group)
{
    const qint64 count = finding[u"count"].toInteger();
    if (const qint64 offsets = finding[u"offsets"].toInteger(); offsets > 0)
        return Tr::tr("%1: %2 offsets", nullptr, pluralOf(offsets))
            .arg(wordFor(code), formatExact(offsets));
    if (partitionTagFor(code).isEmpty() || count == 0)
        return wordFor(code);
    QStringList names;
    const QJsonArray partitions = finding[u"partitions"].toArray();
    for (const QJsonValue id : partitions) {
        const QString number = Tr::tr("P%1").arg(id[1].toInt());
        names << (group[u"topics"].toInt() > 1 ? id[0].toString() + u' ' + number : number);
    }
    return Tr::tr("%1: %2").arg(wordFor(code), count > names.size()
                                                   ? Tr::tr("%1 partitions").arg(formatExact(count))
                                                   : names.join(u", "_s));
}

QString figuresText(const QJsonObject &values)
{
    QStringList parts;
    if (values.contains(u"backlog"))
        parts << Tr::tr("Backlog %1").arg(formatCount(values[u"backlog"].toDouble()));
    if (values.contains(u"in"))
        parts << Tr::tr("%1/s in, %2/s out")
                     .arg(formatRate(values[u"in"].toDouble()),
                          formatRate(values[u"out"].toDouble()));
    return parts.isEmpty() ? QString() : u' ' + parts.join(u", "_s) + Tr::tr(".");
}

QString onsetText(const QJsonValue &finding, Millis foundAt)
{
    const Millis since(finding[u"since"].toInteger(foundAt.count()));
    return foundAt - since < 5s ? QString()
                                : u' ' + Tr::tr("It began at %1.").arg(momentText(since, foundAt));
}

/// Gives the label and the text of a `topic` event.
std::pair<QString, QString> topicChangeWords(const QJsonObject &values)
{
    const QString topic = values[u"topic"].toString();
    if (const QJsonValue counts = values[u"partitions"]; counts.isArray())
        return {Tr::tr("Partitions added"), Tr::tr("%1 has %2 partitions, up from %3.")
                                                .arg(topic, QString::number(counts[1].toInt()),
                                                     QString::number(counts[0].toInt()))};
    if (values.contains(u"schema"))
        return {Tr::tr("New schema"), Tr::tr("%1: schema %2 first appears on P%3, at offset %4.")
                                          .arg(topic, printable(values[u"schema"].toString()),
                                               QString::number(values[u"partition"].toInt()),
                                               formatExact(values[u"offset"].toInteger()))};
    if (values.contains(u"leaders_moved"))
        return {Tr::tr("Leaders moved"),
                Tr::tr("%1: the leaders of %2 moved to broker %3.")
                    .arg(topic, partitionCountText(values[u"leaders_moved"].toInt()),
                         listText(values[u"brokers"].toVariant().toStringList()))};
    QStringList parts;
    const QJsonObject settings = values[u"settings"].toObject();
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        const QJsonValue change = *setting;
        parts << Tr::tr("%1 from %2 to %3")
                     .arg(setting.key(), change[0].toString(Tr::tr("the default")),
                          change[1].toString(Tr::tr("the default")));
    }
    return {Tr::tr("Topic config"), Tr::tr("%1: %2.").arg(topic, printable(parts.join(u", "_s)))};
}

/// An incident may have copied the news of a gap before that gap was rebuilt.
void dropRebuiltGaps(Events &events)
{
    std::vector<TimeRange> rebuilt;
    for (const Event &event : events) {
        if (event.code == events::rebuilt)
            rebuilt.push_back({Millis(event.values[u"from"].toInteger()), event.at});
    }
    std::erase_if(events, [&rebuilt](const Event &event) {
        return event.code == events::gap && std::ranges::any_of(rebuilt, [&event](TimeRange range) {
                   return range.from - 15s <= Millis(event.values[u"from"].toInteger())
                          && event.at <= range.to + 15s;
               });
    });
}

class Teller
{
public:
    explicit Teller(const Events &events)
    {
        for (const Event &event : events) {
            if (event.code != events::checklist)
                continue;
            for (const ChecklistItem &item : checklistFromJson(event.values).items)
                m_titles[item.key()] = item.title;
        }
    }

    void tell(const Event &event)
    {
        if (event.code == events::findings)
            tellFindings(event);
        else if (event.code == events::members)
            tellMembers(event);
        else if (event.code == events::alarm)
            tellAlarm(event);
        else if (event.values.contains(u"item"))
            tellItem(event);
        else
            tellOther(event);
    }

    TimelineEntries timeline;

private:
    struct Membership
    {
        std::optional<int> count;
        std::optional<size_t> entry; ///< Of the last rebalance, which the next may join.
        std::optional<int> countBefore;
        int rebalances = 0;
        Millis lastAt{};
        QStringList newHosts;
    };

    TimelineEntry &add(const Event &event, TimelineEntry::Kind kind, const QString &label,
                       const QString &text, Severity severity = Severity::Normal)
    {
        return timeline.emplace_back(
            TimelineEntry{event.at, kind, label, text, severity, event.group, event.who});
    }

    void tellFindings(const Event &event)
    {
        const std::vector<FindingCode> now = findingsIn(event);
        const std::vector<FindingCode> before = std::exchange(m_findings[event.group], now);
        QStringList over;
        for (const FindingCode code : before) {
            if (std::ranges::count(now, code) == 0)
                over << wordFor(code);
        }
        const size_t told = timeline.size();
        const QJsonArray findings = event.values[u"findings"].toArray();
        for (const QJsonValue finding : findings) {
            const std::optional<FindingCode> code = findingCodeOf(finding[u"code"].toString());
            if (!code || std::ranges::count(before, *code) > 0)
                continue;
            add(event, TimelineEntry::Finding, wordFor(*code),
                findingTitle(finding.toObject(), *code, event.values) + Tr::tr(".")
                    + onsetText(finding, event.at) + figuresText(event.values),
                finding[u"critical"].toBool() ? Severity::Critical : Severity::Warning);
        }
        if (over.isEmpty())
            return;
        const QString ended = Tr::tr("No longer found: %1.").arg(over.join(u", "_s));
        if (now.empty())
            add(event, TimelineEntry::Finding, Tr::tr("Healthy"),
                Tr::tr("Healthy again.") + figuresText(event.values));
        else if (timeline.size() > told)
            timeline.back().text += u' ' + ended;
        else
            add(event, TimelineEntry::Finding, Tr::tr("Cleared"), ended);
    }

    void tellMembers(const Event &event)
    {
        Membership &group = m_members[event.group];
        const int count = event.values[u"members"].toInt();
        const std::optional<int> before = std::exchange(group.count, count);
        if (before.value_or(count) == count && !event.values[u"rebalanced"].toBool())
            return;
        if (count == 0) {
            group.entry.reset();
            add(event, TimelineEntry::Members, Tr::tr("Members left"),
                !before        ? Tr::tr("Every member left.")
                : *before == 1 ? Tr::tr("The only member left.")
                               : Tr::tr("Every member left; there were %1.").arg(*before));
            return;
        }
        if (!group.entry || event.at - group.lastAt > rebalancesMergeWithin) {
            group = {count, timeline.size(), before};
            add(event, TimelineEntry::Members, Tr::tr("Rebalance"), {});
        }
        group.lastAt = event.at;
        TimelineEntry &entry = timeline.at(*group.entry);
        entry.text = (++group.rebalances == 1 ? Tr::tr("Rebalance.")
                                              : Tr::tr("%1 rebalances in %2.")
                                                    .arg(QString::number(group.rebalances),
                                                         formatDuration(event.at - entry.at)))
                     + u' '
                     + (!group.countBefore ? Tr::tr("Members: %1.").arg(count)
                        : count == group.countBefore
                            ? Tr::tr("Members: still %1.").arg(count)
                            : Tr::tr("Members: %1, from %2.").arg(count).arg(*group.countBefore));
        group.newHosts += event.values[u"new_hosts"].toVariant().toStringList();
        if (!group.newHosts.isEmpty()) {
            entry.label = Tr::tr("New hosts");
            entry.text += u' ' + Tr::tr("New hosts: %1.").arg(printable(listText(group.newHosts)));
        }
    }

    void tellAlarm(const Event &event)
    {
        const std::optional<AlarmChange> news = alarmChangeIn(event);
        if (!news)
            return;
        const bool isRise = news->kind == AlarmChange::Raised || news->kind == AlarmChange::Worsened
                            || news->kind == AlarmChange::Escalated;
        add(event, TimelineEntry::Alarm,
            news->kind == AlarmChange::Cleared ? Tr::tr("Alarm over") : Tr::tr("Alarm"),
            alarmChangeText(*news), isRise ? severityOf(news->alarm.level()) : Severity::Normal);
    }

    void tellItem(const Event &event)
    {
        const QString key = event.values[u"item"].toString();
        const QString title = m_titles.value(key, key);
        const QString said = event.values[u"text"].toString();
        const std::optional<Evidence> seen = evidenceIn(event.values, event.group);
        const auto tellAs = [&](const QString &label, const QString &more,
                                Severity severity = Severity::Normal) {
            add(event, TimelineEntry::Checklist, label,
                Tr::tr("%1: %2. %3").arg(label, title, more).trimmed(), severity);
        };
        const bool isBad = seen && seen->look == Evidence::Bad;
        const bool hasTurned = seen && std::exchange(m_isBad[key], isBad) != isBad;
        if (event.code == events::confirmed) {
            QStringList more;
            if (seen)
                more << (isBad ? Tr::tr("Seen, and looked wrong: %1.") : Tr::tr("Seen: %1."))
                            .arg(seen->text);
            if (event.values[u"warned"].toBool())
                more << Tr::tr("It carried a warning.");
            tellAs(Tr::tr("Confirmed"), more.join(u' '));
        } else if (event.code == events::notApplicable) {
            tellAs(Tr::tr("Not applicable"), said);
        } else if (event.code == events::itemReopened) {
            tellAs(Tr::tr("Reopened"), {});
        } else if (event.code == events::assigned) {
            const QString to = event.values[u"to"].toString();
            tellAs(to.isEmpty() ? Tr::tr("Unassigned") : Tr::tr("Assigned to %1").arg(to), {});
        } else if (event.code == events::note) {
            add(event, TimelineEntry::Note, Tr::tr("Note"), Tr::tr("%1: %2").arg(title, said));
        } else if (event.code == events::evidence && hasTurned && isBad) {
            tellAs(Tr::tr("Evidence turned bad"), seen->text + Tr::tr("."), Severity::Warning);
        }
    }

    void tellEdit(const Event &event)
    {
        const QJsonObject &values = event.values;
        QStringList parts;
        if (values.contains(u"severity"))
            parts << Tr::tr("severity %1").arg(severityText(values[u"severity"].toInt()));
        if (values.contains(u"commander"))
            parts << Tr::tr("commander %1").arg(values[u"commander"].toString());
        if (values.contains(u"title"))
            parts << Tr::tr("title \"%1\"").arg(values[u"title"].toString());
        if (values.contains(u"groups"))
            parts
                << Tr::tr("groups %1").arg(listText(values[u"groups"].toVariant().toStringList()));
        for (const auto &[key, text] :
             {std::pair(u"start"_s, Tr::tr("start %1")), std::pair(u"end"_s, Tr::tr("end %1"))}) {
            if (values.contains(key))
                parts << text.arg(formatDateTime(timeFrom(values[key]) / 1s * 1s));
        }
        add(event, TimelineEntry::Status, Tr::tr("Edited"),
            Tr::tr("Changed to %1.").arg(parts.join(u", "_s)));
    }

    void tellOther(const Event &event)
    {
        const QJsonObject &values = event.values;
        const QString said = values[u"text"].toString();
        if (event.code == events::gap) {
            const Millis from = timeFrom(values[u"from"]);
            add(event, TimelineEntry::Gap, Tr::tr("No data"),
                Tr::tr("No data for %1.").arg(formatDuration(event.at - from)), Severity::Unknown)
                .at = from;
        } else if (event.code == events::rebuilt) {
            add(event, TimelineEntry::Gap, Tr::tr("Watching began"),
                Tr::tr("Watching began. The time since %1 is rebuilt from the cluster's logs.")
                    .arg(momentText(Millis(values[u"from"].toInteger()), event.at)));
        } else if (event.code == events::topic) {
            const auto [label, text] = topicChangeWords(values);
            // Each start of the program finds a new schema again.
            if (timeline.empty() || timeline.back().at != event.at || timeline.back().text != text)
                add(event, TimelineEntry::Topic, label, text);
        } else if (event.code == events::note) {
            add(event, TimelineEntry::Note, Tr::tr("Note"), said);
        } else if (event.code == events::deploy) {
            add(event, TimelineEntry::Deploy, Tr::tr("Deploy"),
                said.isEmpty() ? Tr::tr("Deploy") : Tr::tr("Deploy: %1").arg(said));
        } else if (event.code == events::change) {
            add(event, TimelineEntry::Change, changeLabel(event), changeText(event));
        } else if (event.code == events::declared) {
            m_isRecording = values[u"severity"].toInt() == 0;
            add(event, TimelineEntry::Status, m_isRecording ? Tr::tr("Start") : Tr::tr("Declared"),
                m_isRecording ? Tr::tr("Recording began.")
                              : Tr::tr("Declared as %1: %2")
                                    .arg(severityText(values[u"severity"].toInt()),
                                         values[u"title"].toString()));
        } else if (event.code == events::resolved) {
            add(event, TimelineEntry::Status, m_isRecording ? Tr::tr("End") : Tr::tr("Resolved"),
                m_isRecording ? Tr::tr("Recording ended.") : Tr::tr("Resolved."));
        } else if (event.code == events::reopened) {
            add(event, TimelineEntry::Status, Tr::tr("Reopened"), Tr::tr("Incident reopened."));
        } else if (event.code == events::edited) {
            tellEdit(event);
        }
    }

    QHash<QString, QString> m_titles;
    QHash<QString, std::vector<FindingCode>> m_findings;
    QHash<QString, Membership> m_members;
    QHash<QString, bool> m_isBad;
    bool m_isRecording = false;
};

} // namespace

TimelineEntries timelineOf(Events events)
{
    std::ranges::stable_sort(events, {}, &Event::at);
    dropRebuiltGaps(events);
    Teller teller(events);
    for (const Event &event : events)
        teller.tell(event);
    std::ranges::stable_sort(teller.timeline, {}, &TimelineEntry::at);
    return std::move(teller.timeline);
}

QStringList findingTitles(const Event &event)
{
    QStringList titles;
    const QJsonArray findings = event.values[u"findings"].toArray();
    for (const QJsonValue finding : findings) {
        if (const std::optional<FindingCode> code = findingCodeOf(finding[u"code"].toString()))
            titles << findingTitle(finding.toObject(), *code, event.values);
    }
    return titles;
}

} // namespace lagwarden
