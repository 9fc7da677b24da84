// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/dashboard/figures.h"

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

#include <algorithm>

namespace lagwarden {
namespace {

QString trendText(const Totals &totals)
{
    if (!totals.backlog.value())
        return Tr::tr("unknown");
    if (!totals.backlog.complete())
        return Tr::tr("%1 partitions known").arg(coverageText(totals.backlog));
    if (!totals.growth())
        return Tr::tr("measuring the trend");
    if (totals.isSteady())
        return Tr::tr("steady");
    const double growth = *totals.growth();
    return (growth > 0 ? Tr::tr("growing by %1/s") : Tr::tr("falling by %1/s"))
        .arg(formatRate(std::abs(growth)));
}

Figure backlogFigure(const Totals &totals)
{
    return {Tr::tr("Backlog"), sumText(totals.backlog), trendText(totals),
            totals.backlog.value() ? Tr::tr("%1 records").arg(formatExact(totals.backlog.sum))
                                   : QString()};
}

Figure ratesFigure(const Totals &totals, const QString &caption)
{
    Figure figure{Tr::tr("In / Out per second"),
                  sumText(totals.in) + u" / "_s + sumText(totals.out), caption};
    if (totals.in.isMeasuring()) {
        figure.value = sumText(totals.in);
        figure.caption = Tr::tr("needs another poll");
    } else if (totals.out.isMeasuring()) {
        figure.value = sumText(totals.in) + u" / …"_s;
        figure.caption = Tr::tr("measuring: out needs two commits");
    }
    return figure;
}

Figure worstPartitionFigure(const GroupLag &group)
{
    Figure figure{Tr::tr("Worst partition"), unknownMark};
    const auto backlogOf = [](const PartitionLag &row) {
        return row.topicLeft ? std::nullopt : row.backlog;
    };
    const auto worst = std::ranges::max_element(group.partitions, {}, backlogOf);
    if (worst == group.partitions.end() || !backlogOf(*worst))
        return figure;
    figure.value = formatCount(double(*worst->backlog));
    figure.exact = Tr::tr("%1 records").arg(formatExact(*worst->backlog));
    if (worst->backlog == 0) {
        figure.caption = Tr::tr("none is behind");
    } else if (worst->member) {
        figure.caption = Tr::tr("%1, read by %2")
                             .arg(partitionName(group, worst->id),
                                  memberName(group.members.at(*worst->member).member));
    } else {
        figure.caption = partitionName(group, worst->id);
    }
    return figure;
}

Figure commitFigure(const GroupLag &group)
{
    Figure figure{Tr::tr("Last commit"), unknownMark};
    if (!group.totals.backlog.value())
        return figure;
    if (!group.commitInterval) {
        figure.caption = Tr::tr("none seen in %1").arg(formatDuration(group.stillFor));
        return figure;
    }
    figure.value = Tr::tr("%1 ago").arg(formatDuration(group.stillFor));
    figure.caption =
        Tr::tr("seen about every %1").arg(formatDuration(*group.commitInterval + 500ms));
    return figure;
}

QString detailOf(const GroupLag &group)
{
    if (group.topics.empty())
        return {};
    QStringList parts{
        countOf(std::ssize(group.topics), Tr::tr("topic %1").arg(group.topics.front().name),
                Tr::tr("%1 topics")),
        countOf(std::ssize(group.partitions), Tr::tr("1 partition"), Tr::tr("%1 partitions"))};
    if (group.protocol == GroupProtocol::Consumer)
        parts << Tr::tr("KIP-848");
    return parts.join(u"  ·  "_s);
}

Summary aged(Summary summary, std::optional<Millis> staleFor)
{
    if (!staleFor)
        return summary;
    summary.isStale = true;
    summary.condition = Condition::Stale;
    for (Figure &figure : summary.figures)
        figure.caption = figure.value == unknownMark ? QString() : ageText(*staleFor);
    return summary;
}

} // namespace

Summary summarise(const Assessment &cluster, const GroupLag &group, std::optional<Millis> staleFor)
{
    const bool membersKnown = group.membersKnown && group.fault == Fault::None;
    Summary summary =
        aged({.title = printable(group.name),
              .detail = detailOf(group),
              .condition = group.condition,
              .figures = {backlogFigure(group.totals),
                          ratesFigure(group.totals, Tr::tr("over the last minute")),
                          worstPartitionFigure(group),
                          {Tr::tr("Members"),
                           membersKnown ? formatExact(std::ssize(group.members)) : unknownMark,
                           membersKnown ? stateText(group) : QString()},
                          commitFigure(group)}},
             staleFor);
    if (group.lastKnown) {
        summary.isStale = true;
        summary.figures.front().value = formatCount(double(group.lastKnown->backlog));
        summary.figures.front().caption =
            ageText(elapsed(group.lastKnown->at, cluster.at) + staleFor.value_or(0ms));
    }
    return summary;
}

Summary summarise(const Assessment &cluster, std::optional<Millis> staleFor)
{
    const auto countWith = [&cluster](Severity severity) {
        return std::ranges::count(cluster.groups, severity, [](const GroupLag &group) {
            return severityOf(group.condition);
        });
    };
    const qsizetype unknown = countWith(Severity::Unknown);
    const QString ofAll = Tr::tr("of %1").arg(formatExact(std::ssize(cluster.groups)));
    Figure backlog = backlogFigure(cluster.totals);
    if (cluster.totals.backlog.value() && !cluster.totals.backlog.complete())
        backlog.caption = Tr::tr("some of it is unknown");
    return aged(
        {.title = Tr::tr("Cluster overview"),
         .detail = Tr::tr("cluster id %1").arg(printable(cluster.clusterId)),
         .figures = {backlog,
                     ratesFigure(cluster.totals, Tr::tr("summed over groups")),
                     {Tr::tr("Groups behind"),
                      formatExact(countWith(Severity::Critical) + countWith(Severity::Warning)),
                      unknown == 0
                          ? ofAll
                          : Tr::tr("%1; %2 not fully known").arg(ofAll, formatExact(unknown))},
                     {Tr::tr("Brokers answering"),
                      formatExact(std::ranges::count(cluster.brokers, true, &Broker::answering)),
                      Tr::tr("of %1").arg(cluster.brokers.size())},
                     {Tr::tr("Last poll took"),
                      Tr::tr("%1 ms").arg(formatExact(cluster.sweepDuration.count())),
                      Tr::tr("polling every %1 s").arg(toSeconds(cluster.pace), 0, 'g', 3)}}},
        staleFor);
}

} // namespace lagwarden
