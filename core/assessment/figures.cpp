// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/figures.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"

#include <QLocale>
#include <algorithm>

namespace lagwarden {
namespace {

QString growthCaption(double growth)
{
    return (growth > 0 ? Tr::tr("growing by %1/s") : Tr::tr("falling by %1/s"))
        .arg(formatRate(std::abs(growth)));
}

QString trendText(const Totals &totals)
{
    if (!totals.backlog.value())
        return Tr::tr("unknown");
    if (!totals.backlog.complete())
        return Tr::tr("%1 partitions known").arg(coverageText(totals.backlog));
    if (!totals.growth())
        return Tr::tr("measuring the trend");
    return totals.isSteady() ? Tr::tr("steady") : growthCaption(*totals.growth());
}

Figure backlogFigure(const Totals &totals)
{
    return {Tr::tr("Backlog"), sumText(totals.backlog), trendText(totals),
            totals.backlog.value() ? recordCountText(totals.backlog.sum) : QString()};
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

Figure groupBacklogFigure(const GroupLag &group)
{
    Figure figure = backlogFigure(group.totals);
    // Between rare commits the rates differ by chance, and the verdict knows better.
    if (group.finding(FindingCode::Healthy) && group.totals.backlog.complete())
        figure.caption = Tr::tr("steady");
    else if (const std::optional<double> growth = notableGrowth(group);
             growth && group.totals.backlog.complete())
        figure.caption = growthCaption(*growth);
    if (const std::optional<double> bytes = group.backlogBytes(); bytes > 0) {
        const QString size =
            QLocale(QLocale::English)
                .formattedDataSize(qint64(*bytes), *bytes < 1e9 ? 0 : 1, QLocale::DataSizeSIFormat);
        figure.label = Tr::tr("Backlog, ≈ %1").arg(size);
        figure.exact +=
            u'\n' + Tr::tr("About %1 before compression, by the records sampled").arg(size);
    }

    return figure;
}

Figure ageFigure(const GroupLag &group, Millis now)
{
    const Totals &totals = group.totals;
    Figure figure{Tr::tr("Oldest unread"), unreadText(totals)};
    if (!totals.backlog.value())
        return figure;
    const auto oldest = std::ranges::max_element(group.partitions, {}, [](const PartitionLag &row) {
        return row.topicLeft ? std::nullopt : row.age.value;
    });
    if (totals.backlog.sum == 0) {
        figure.caption = Tr::tr("nothing is waiting");
    } else if (totals.oldest.doubt != Age::Doubt::None) {
        figure.caption = doubtText(totals.oldest);
    } else if (!totals.age()) {
        const auto undated = std::ranges::find_if(group.partitions, [](const PartitionLag &row) {
            return !row.topicLeft && !row.age.value;
        });
        figure.caption = doubtText(undated->age);
    } else {
        figure.caption = Tr::tr("%1, written %2")
                             .arg(partitionName(group, oldest->id),
                                  formatLocal(now - *totals.age(),
                                              *totals.age() > 12h ? u"d MMM"_s : u"HH:mm:ss"_s));
        figure.exact =
            Tr::tr("Written %1").arg(formatZoned(now - *totals.age(), u"yyyy-MM-dd HH:mm:ss"_s));
    }
    return figure;
}

Figure drainFigure(const GroupLag &group)
{
    const Drain &drain = group.drain;
    Figure figure{Tr::tr("Time to drain"), drainText(group)};
    const QString slowest =
        drain.slowest ? memberName(group.members.at(*drain.slowest).member) : QString();
    if (drain.drains == true && drain.expected > 0ms) {
        figure.caption =
            Tr::tr("%1 to %2").arg(formatDuration(drain.soonest), formatDuration(drain.latest));
        if (!slowest.isEmpty())
            figure.exact = Tr::tr("Set by the slowest member, %1").arg(slowest);
    } else if (const auto paused = std::ranges::find_if(group.partitions, &PartitionLag::isPaused);
               !drain.drains && paused != group.partitions.end()) {
        figure.caption = Tr::tr("%1 does not move").arg(partitionName(group, paused->id));
    } else if (drain.drains == false) {
        figure.severity = Severity::Critical;
        const auto stopped = std::ranges::find_if(group.partitions, &PartitionLag::isStopped);
        if (stopped != group.partitions.end())
            figure.caption = group.totals.out.sum > 0
                                 ? Tr::tr("%1 does not move").arg(partitionName(group, stopped->id))
                                 : Tr::tr("nothing is being read");
        else if (group.totals.isSteady() || group.totals.growth() < 0)
            figure.caption = slowest.isEmpty() ? Tr::tr("not gaining everywhere")
                                               : Tr::tr("%1 is not gaining").arg(slowest);
        else
            figure.caption = Tr::tr("needs over %1/s out").arg(sumText(group.totals.in));
    }
    return figure;
}

Figure lossFigure(const GroupLag &group)
{
    const Loss &loss = group.loss;
    Figure figure{Tr::tr("Time to data loss"), lossText(group)};
    if (loss.basis == Loss::Basis::Commits)
        figure.caption = loss.atThisRate == 0ms && !group.commitExpiry
                             ? Tr::tr("at the next restart")
                             : Tr::tr("when its commits expire");
    else if (loss.ifStopped)
        figure.caption = Tr::tr("%1%2 if stopped")
                             .arg(loss.isPartial    ? u"≤ "_s
                                  : loss.isEstimate ? u"≈ "_s
                                                    : QString(),
                                  formatDuration(*loss.ifStopped));
    else if (group.totals.backlog.value())
        figure.caption = loss.basis == Loss::Basis::KeptForEver ? Tr::tr("nothing expires")
                         : loss.basis == Loss::Basis::Size      ? Tr::tr("nothing arrives")
                                                           : Tr::tr("retention or age unknown");
    if (loss.atThisRate)
        figure.exact =
            (loss.basis == Loss::Basis::Commits ? Tr::tr("When the broker forgets the commit on %1")
             : loss.basis == Loss::Basis::Tombstones
                 ? Tr::tr("The earliest that compaction removes an unread tombstone of %1")
             : loss.basis == Loss::Basis::Size
                 ? Tr::tr("The earliest that size retention reaches %1")
                 : Tr::tr("The earliest that time retention reaches %1"))
                .arg(partitionName(group, loss.first));
    if (loss.isEstimate && loss.basis != Loss::Basis::Commits)
        figure.exact =
            Tr::tr("The retention is estimated from what the log still holds, and may be shorter.");
    else if (loss.isPartial)
        figure.exact = Tr::tr("The retention or age of some partitions is unknown.");
    for (const FindingCode code : {FindingCode::RetentionRisk, FindingCode::CommitsExpiring}) {
        if (const Finding *risk = group.finding(code); risk && risk->severity == Severity::Critical)
            figure.severity = Severity::Critical;
    }
    return figure;
}

QStringList detailsOf(const GroupLag &group)
{
    if (group.topics.empty())
        return {};
    QStringList parts;
    if (group.membersKnown && group.fault == Fault::None) {
        if (!group.members.empty())
            parts << Tr::tr("%Ln members", nullptr, int(std::ssize(group.members)));
        parts << stateText(group);
    }
    parts << (std::ssize(group.topics) == 1 ? Tr::tr("topic %1").arg(group.topics.front().name)
                                            : Tr::tr("%1 topics").arg(std::ssize(group.topics)))
          << Tr::tr("%Ln partitions", nullptr, int(std::ssize(group.partitions)));
    if (group.protocol == GroupProtocol::Consumer)
        parts << Tr::tr("KIP-848");
    else if (group.protocol == GroupProtocol::Streams)
        parts << Tr::tr("streams group");
    else if (group.protocol == GroupProtocol::Share)
        parts << Tr::tr("share group");
    if (group.commitInterval)
        parts << Tr::tr("commits seen about every %1")
                     .arg(formatDuration(*group.commitInterval + 500ms));
    return parts;
}

Summary aged(Summary summary, std::optional<Millis> staleFor)
{
    if (!staleFor)
        return summary;
    summary.isStale = true;

    for (Figure &figure : summary.figures)
        figure.caption = figure.value == unknownMark ? QString() : ageText(*staleFor);
    return summary;
}

} // namespace

std::optional<double> notableGrowth(const GroupLag &group)
{
    // One stuck partition in many is a small share of the inflow, yet no chance.
    const bool isStuck = group.finding(FindingCode::StuckPartition) && group.totals.growth() > 0;
    return isStuck || !group.totals.isSteady() ? group.totals.growth() : std::nullopt;
}

Summary summarise(const Assessment &cluster, const GroupLag &group, std::optional<Millis> staleFor)
{
    const auto forecast = [&staleFor](const Figure &figure) {
        return staleFor ? Figure{figure.label, unknownMark} : figure;
    };
    Summary summary = aged({.title = printable(group.name),
                            .details = detailsOf(group),
                            .figures = {groupBacklogFigure(group), ageFigure(group, cluster.at.utc),
                                        ratesFigure(group.totals, Tr::tr("over the last minute")),
                                        forecast(drainFigure(group)), forecast(lossFigure(group))}},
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
    const qsizetype behind = cluster.countAsBadAs(Severity::Warning);
    const qsizetype unknown = cluster.countAsBadAs(Severity::Unknown) - behind;
    const QString ofAll = Tr::tr("of %1").arg(formatExact(std::ssize(cluster.groups)));
    Figure backlog = backlogFigure(cluster.totals);
    if (cluster.totals.backlog.value() && !cluster.totals.backlog.complete())
        backlog.caption = Tr::tr("some of it is unknown");
    return aged(
        {.title = Tr::tr("Cluster overview"),
         .details = {Tr::tr("cluster id %1").arg(printable(cluster.clusterId))},
         .figures = {backlog,
                     {Tr::tr("Groups behind"), formatExact(behind),
                      unknown == 0
                          ? ofAll
                          : Tr::tr("%1; %2 not fully known").arg(ofAll, formatExact(unknown))},
                     ratesFigure(cluster.totals, Tr::tr("out is summed over groups")),
                     {Tr::tr("Brokers answering"),
                      formatExact(std::ranges::count(cluster.brokers, true, &Broker::answering)),
                      Tr::tr("of %1").arg(cluster.brokers.size())},
                     {Tr::tr("Last poll took"),
                      Tr::tr("%1 ms").arg(formatExact(cluster.sweepDuration.count())),
                      Tr::tr("polling every %1 s").arg(toSeconds(cluster.pace), 0, 'g', 3)}}},
        staleFor);
}

} // namespace lagwarden
