// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/statusupdate.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/incident/timeline.h"

#include <ranges>

namespace lagwarden {
namespace {

constexpr qsizetype maxGroupsTold = 4;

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

QStringList groupLines(const Incident &incident, const Assessment &latest, bool isStale)
{
    QStringList lines;
    for (const GroupLag &group : latest.groups) {
        if (incident.groups.contains(group.name) && lines.size() < maxGroupsTold)
            lines << groupLine(group, isStale);
    }
    if (lines.size() < incident.groups.size())
        lines << Tr::tr("Other groups: %1.").arg(incident.groups.size() - lines.size());
    return lines;
}

} // namespace

QString statusUpdate(const Incident &incident, const ChecklistState &checklistState,
                     const Assessment *latest, bool isStale, Millis now)
{
    const auto clock = [](Millis time) { return formatUtc(time, u"HH:mm"_s); };
    const QString duration = formatDuration(incident.end.value_or(now) - incident.start);
    QStringList lines{u"[%1] %2 (%3)"_s.arg(severityText(incident.severity), incident.title,
                                            placeText(incident.place))};
    lines << (incident.end
                  ? Tr::tr("Resolved at %1 UTC, after %2.").arg(clock(*incident.end), duration)
                  : Tr::tr("%1 UTC: open for %2.").arg(clock(now), duration));
    if (!incident.commander.isEmpty())
        lines.back() += u' ' + Tr::tr("Commander: %1.").arg(incident.commander);

    if (!latest || isStale)
        lines << (latest ? Tr::tr("No fresh data. These figures are from %1 UTC:")
                               .arg(clock(latest->at.utc))
                         : Tr::tr("No data: the cluster has not answered."));
    if (latest)
        lines << groupLines(incident, *latest, isStale);

    const TimelineEntries timeline = timelineOf(incident.journal);
    for (const TimelineEntry &entry : timeline | std::views::reverse) {
        if (!entry.who.isEmpty() && entry.kind != TimelineEntry::Status) {
            lines << Tr::tr("Latest, %1 (%2): %3")
                         .arg(clock(entry.at), entry.who, entry.text.simplified().left(200));
            break;
        }
    }
    lines << Tr::tr("Checklist: %1 of %2.")
                 .arg(checklistState.answered())
                 .arg(checklistState.total());
    if (checklistState.next && incident.isOpen())
        lines.back() +=
            u' '
            + Tr::tr("Next: %1.").arg(checklistState.steps.at(*checklistState.next).item.title);
    return lines.join(u'\n');
}

} // namespace lagwarden
