// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/statusupdate.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/incident/timeline.h"
#include "core/remedy/session/auditviews.h"

#include <ranges>

namespace lagwarden {
namespace {

/// These keep a status update to a glance, and a handover note to one message in a chat.
constexpr qsizetype maxInUpdate = 4;
constexpr qsizetype maxInHandover = 10;

QString groupLine(const GroupLag &group, bool isStale)
{
    QStringList figures{Tr::tr("Backlog %1").arg(sumText(group.totals.backlog)),
                        Tr::tr("oldest unread %1").arg(unreadText(group.totals))};
    if (group.totals.in.value() && group.totals.out.value())
        figures
            << Tr::tr("%1/s in, %2/s out").arg(sumText(group.totals.in), sumText(group.totals.out));
    if (!isStale && group.drain.drains)
        figures << (*group.drain.drains && group.drain.expected > 0ms
                        ? Tr::tr("drains in %1").arg(drainText(group))
                        : drainText(group));
    if (!isStale && group.loss.atThisRate)
        figures << Tr::tr("time to data loss: %1").arg(lossText(group));
    return Tr::tr("%1: %2. %3.")
        .arg(printable(group.name),
             group.findings.empty() ? wordFor(group) : group.findings.front().summary,
             figures.join(u", "_s));
}

QStringList groupLines(const Incident &incident, const Assessment &latest, bool isStale,
                       qsizetype maxGroups)
{
    QStringList lines;
    for (const GroupLag &group : latest.groups) {
        if (incident.groups.contains(group.name) && lines.size() < maxGroups)
            lines << groupLine(group, isStale);
    }
    if (lines.size() < incident.groups.size())
        lines << Tr::tr("Other groups: %1.").arg(incident.groups.size() - lines.size());
    return lines;
}

QString clockText(Millis time, Millis now)
{
    return formatZoned(time, now - time < 20h ? u"HH:mm"_s : u"d MMM HH:mm"_s);
}

QStringList stateLines(const IncidentStanding &standing, qsizetype maxGroups)
{
    const Incident &incident = standing.incident;
    const Millis now = standing.now;
    const QString duration = formatDuration(incident.end.value_or(now) - incident.start);
    QStringList lines{u"[%1] %2 (%3)"_s.arg(severityText(incident.severity), incident.title,
                                            placeText(incident.place))};
    lines << (incident.end
                  ? Tr::tr("Resolved at %1, after %2.").arg(clockText(*incident.end, now), duration)
                  : Tr::tr("%1: open for %2.").arg(clockText(now, now), duration));
    if (!incident.commander.isEmpty())
        lines.back() += u' ' + Tr::tr("Commander: %1.").arg(incident.commander);
    if (!standing.latest)
        return lines << Tr::tr("No data: the cluster has not answered.");
    if (standing.isStale)
        lines << Tr::tr("No fresh data. These figures are from %1:")
                     .arg(clockText(standing.latest->at.utc, now));
    return lines + groupLines(incident, *standing.latest, standing.isStale, maxGroups);
}

/// Lists the changes and the deploys, oldest first.
QStringList triedLines(const IncidentStanding &standing, const TimelineEntries &timeline,
                       bool withReasons)
{
    std::multimap<Millis, QString> tried;
    for (const AuditEntry &change : standing.changes) {
        // A title that moves offsets does not name its group.
        const QString what = change.movesOffsets() && standing.incident.groups.size() > 1
                                 ? Tr::tr("%1: %2").arg(printable(change.subject), whatText(change))
                                 : whatText(change);
        QString text = Tr::tr("%1 (%2): %3").arg(what, printable(change.who), outcomeText(change));
        if (withReasons)
            text = Tr::tr("%1. Change %2. Reason: %3")
                       .arg(text, change.id, shortened(change.reason, 200));
        tried.emplace(change.at, text);
    }
    for (const TimelineEntry &entry : timeline) {
        if (entry.kind == TimelineEntry::Deploy && entry.at >= standing.incident.start)
            tried.emplace(
                entry.at,
                shortened(entry.text, 200)
                    + (entry.who.isEmpty() ? QString() : u" (%1)"_s.arg(printable(entry.who))));
    }
    QStringList lines;
    for (const auto &[at, text] : tried)
        lines << clockText(at, standing.now) + u' ' + text;
    return lines;
}

/// Lists the step that the checklist suggests, and then the open ones that someone has taken on.
QStringList nextLines(const IncidentStanding &standing)
{
    const auto &[steps, next, why] = standing.checklistState;
    QStringList lines;
    for (size_t place = 0; place < steps.size() && standing.incident.isOpen(); ++place) {
        const Step &step = steps[place];
        const QString &assignee = step.state.assignee;
        if (place == next || (!step.isAnswered() && !assignee.isEmpty()))
            lines.insert(
                place == next ? 0 : lines.size(),
                step.item.title
                    + (assignee.isEmpty() ? QString() : u" (%1)"_s.arg(printable(assignee))));
    }
    return lines;
}

QStringList inForceLines(const IncidentStanding &standing)
{
    QStringList lines = standing.inForce;
    for (const Alarm &alarm : standing.alarms) {
        if (alarm.shelvedUntil)
            lines
                << Tr::tr("Alarms of %1: %2").arg(subjectOf(alarm), stateText(alarm, standing.now));
    }
    return lines;
}

/// Where there are too many, the latest are kept.
QStringList bulleted(const QString &heading, const QStringList &items, qsizetype max)
{
    QStringList lines{items.isEmpty() ? Tr::tr("%1: nothing.").arg(heading)
                                      : Tr::tr("%1:").arg(heading)};
    if (items.size() > max)
        lines << u"• "_s + Tr::tr("%Ln more are left out here.", nullptr, int(items.size() - max));
    for (const QString &item : items.last(std::min(max, items.size())))
        lines << u"• "_s + item;
    return lines;
}

QString checklistLine(const ChecklistState &state)
{
    return Tr::tr("Checklist: %1 of %2.").arg(state.answered()).arg(state.total());
}

} // namespace

QString statusUpdate(const IncidentStanding &standing)
{
    const TimelineEntries timeline = timelineOf(standing.incident.journal);
    QStringList lines =
        stateLines(standing, maxInUpdate)
        + bulleted(Tr::tr("Tried"), triedLines(standing, timeline, false), maxInUpdate)
        + bulleted(Tr::tr("In force"), inForceLines(standing), maxInUpdate);
    for (const TimelineEntry &entry : timeline | std::views::reverse) {
        if (!entry.who.isEmpty() && entry.kind != TimelineEntry::Status
            && entry.kind != TimelineEntry::Change && entry.kind != TimelineEntry::Deploy) {
            lines << Tr::tr("Latest, %1 (%2): %3")
                         .arg(clockText(entry.at, standing.now), entry.who,
                              entry.text.simplified().left(200));
            break;
        }
    }
    lines << checklistLine(standing.checklistState);
    if (standing.checklistState.next && standing.incident.isOpen())
        lines.back() += u' ' + Tr::tr("Next: %1.").arg(nextLines(standing).front());
    return lines.join(u'\n');
}

QString handoverNote(const IncidentStanding &standing, const QString &who)
{
    const TimelineEntries timeline = timelineOf(standing.incident.journal);
    QStringList state =
        QStringList{Tr::tr("Handover from %1.").arg(who)} + stateLines(standing, maxInHandover);
    for (const Alarm &alarm : standing.alarms) {
        if (alarm.stands())
            state << Tr::tr("%1 alarm on %2: %3. %4.")
                         .arg(wordFor(alarm.level()), subjectOf(alarm), causeText(alarm),
                              stateText(alarm, standing.now));
    }
    QStringList notes;
    for (const TimelineEntry &entry : timeline) {
        if (entry.kind == TimelineEntry::Note)
            notes << Tr::tr("%1 %2: %3")
                         .arg(clockText(entry.at, standing.now), printable(entry.who),
                              shortened(entry.text.simplified(), 300));
    }
    QStringList parts{
        state.join(u'\n'),
        bulleted(Tr::tr("Tried"), triedLines(standing, timeline, true), maxInHandover).join(u'\n'),
        bulleted(Tr::tr("In force"), inForceLines(standing),
                 standing.inForce.size() + maxInHandover)
            .join(u'\n')};
    if (!notes.isEmpty())
        parts << bulleted(Tr::tr("Notes"), notes, maxInHandover).join(u'\n');
    const QStringList next = nextLines(standing);
    parts << (bulleted(Tr::tr("Next"), next, next.size()) << checklistLine(standing.checklistState))
                 .join(u'\n');
    return parts.join(u"\n\n"_s);
}

} // namespace lagwarden
