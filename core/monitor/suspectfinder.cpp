// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/suspectfinder.h"

#include "core/analysis/lag.h"
#include "core/assessment/wording.h"
#include "core/base/text.h"

namespace lagwarden {
namespace {

/// With these the consumers are there and do not get on, which a record is likely to explain.
bool pointsToRecord(FindingCode code)
{
    return code == FindingCode::StuckPartition || code == FindingCode::Stalled;
}

/// A consumer that dies or hangs on a record shows as one of these, but so does much else.
bool mayHideRecord(FindingCode code)
{
    using enum FindingCode;
    return code == NoConsumers || code == CommitsStopped || code == PollTimeoutLoop
           || code == RebalanceStorm;
}

std::vector<SuspectQuery> queriesFor(const GroupLag &group, const Finding &finding)
{
    std::vector<SuspectQuery> queries;
    for (const PartitionLag &row : group.partitions) {
        if (queries.size() < SuspectFinder::maxPartitions && row.committed && row.start
            && readable(row) > 0
            && (row.isStopped
                || (finding.code == FindingCode::PollTimeoutLoop && row.progress.unmovedFor > 0ms))
            && (finding.code == FindingCode::RebalanceStorm
                || std::ranges::binary_search(finding.partitions, row.id, std::less())))
            queries.push_back(
                {row.id, *row.start, nextUnread(row), nextUnread(row) + readable(row)});
    }
    for (SuspectQuery &query : queries)
        query.maxBytes = SuspectFinder::bytesPerFinding / std::ssize(queries);
    return queries;
}

} // namespace

SuspectFinder::SuspectFinder(const ClusterReader &reader, SchemaSettings schemas)
    : m_inspector(reader.makeInspector())
    , m_decoder(std::move(schemas))
{}

SuspectFinder::~SuspectFinder()
{
    m_stop.request_stop();
}

/// The group on screen comes first, and then the worst.
std::vector<SuspectFinder::Wanted> SuspectFinder::wantedIn(Assessment &assessment,
                                                           const QString &focus)
{
    constexpr size_t maxFindings = 50;
    std::vector<Wanted> wanted;
    for (GroupLag &group : assessment.groups) {
        const bool isLookedAt =
            group.name == focus || group.isNamed || assessment.groups.size() == 1;
        if (group.protocol == GroupProtocol::Share
            || (wanted.size() >= maxFindings && group.name != focus))
            continue;
        auto finding = std::ranges::find_if(group.findings, pointsToRecord, &Finding::code);
        if (finding == group.findings.end() && isLookedAt)
            finding = std::ranges::find_if(group.findings, mayHideRecord, &Finding::code);
        if (finding != group.findings.end())
            wanted.insert(group.name == focus ? wanted.begin() : wanted.end(),
                          {&group, &*finding, queriesFor(group, *finding)});
    }
    return wanted;
}

/// Starts on the first finding that has something to read. False if there is none.
bool SuspectFinder::start(const std::vector<Wanted> &wanted, Millis now)
{
    std::vector<SuspectQuery> queries;
    for (const bool renews : {false, true}) {
        for (auto one = wanted.begin(); one != wanted.end() && queries.empty(); ++one) {
            std::ranges::copy_if(
                one->queries, std::back_inserter(queries), [&](const SuspectQuery &query) {
                    const auto known = m_known.find({query.partition, query.commit});
                    return known == m_known.end() || (renews && now >= known->second.renewAt);
                });
        }
        // Renewing leaves enough for a partition that gets stuck next.
        if (!queries.empty() && m_budget <= (renews ? burstBytes / 2 : 0))
            return false;
    }
    if (queries.empty())
        return false;
    m_running = std::async(std::launch::async, [this, queries, stop = m_stop.get_token()] {
        Batch batch;
        m_decoder.begin(stop);
        for (const SuspectQuery &query : queries) {
            if (!stop.stop_requested() && batch.bytes < burstBytes / 2)
                batch.reports.push_back(
                    findSuspects(*m_inspector, m_decoder, query, batch.bytes, stop));
        }
        return batch;
    });
    return true;
}

void SuspectFinder::collect(std::chrono::steady_clock::time_point until, Millis now)
{
    if (!m_running.valid() || m_running.wait_until(until) != std::future_status::ready)
        return;
    const Batch batch = m_running.get();
    m_budget -= batch.bytes;
    for (const SuspectReport &report : batch.reports) {
        const bool mayMend = report.fault == Fault::Unreachable
                             || (!report.schemaProblem.isEmpty() && m_decoder.hasRegistry());
        m_known[{report.partition, report.commit}] = {report, now
                                                                  + (mayMend          ? 30s
                                                                     : report.isWhole ? 2min
                                                                                      : 10min)};
    }
}

void SuspectFinder::describe(const Wanted &wanted) const
{
    Finding &finding = *wanted.finding;
    const bool isLikely = pointsToRecord(finding.code);
    for (const SuspectQuery &query : wanted.queries) {
        if (const auto known = m_known.find({query.partition, query.commit});
            known != m_known.end()) {
            SuspectReport &report = finding.reports.emplace_back(known->second.report);
            std::erase_if(report.suspects,
                          [isLikely](const Suspect &one) { return !isLikely && !one.isStrong(); });
        }
    }
    std::ranges::stable_sort(finding.reports, {}, [](const SuspectReport &report) {
        return report.suspects.empty()              ? (report.fault == Fault::None ? 3 : 2)
               : report.suspects.front().isStrong() ? 0
                                                    : 1;
    });
    if (finding.reports.empty() || (!isLikely && finding.reports.front().suspects.empty()))
        return;
    SuspectReport told = finding.reports.front();
    QString text;
    if (told.suspects.empty() && told.fault == Fault::None) {
        for (const SuspectReport &other : std::span(finding.reports).subspan(1))
            told.scanned += other.scanned;
        if (finding.reports.size() < finding.partitions.size())
            text = Tr::tr("Partitions looked at: %1 of %2.")
                       .arg(finding.reports.size())
                       .arg(finding.partitions.size());
        text = (suspectText(told) + u' ' + text).trimmed();
    } else {
        text = finding.partitions.size() == 1
                   ? suspectText(told)
                   : Tr::tr("On %1: %2")
                         .arg(partitionName(*wanted.group, told.partition), suspectText(told));
    }
    finding.evidence += u' ' + text;
}

void SuspectFinder::follow(Assessment &assessment, const QString &focus, bool waits)
{
    const Millis now = assessment.at.steady;
    m_budget =
        std::min(burstBytes,
                 m_budget + qint64(bytesPerSecond * toSeconds(now - m_refilledAt.value_or(now))));
    m_refilledAt = now;
    const std::vector<Wanted> wanted = wantedIn(assessment, focus);
    const auto until = std::chrono::steady_clock::now() + (waits ? 15s : 0s);
    collect(until, now);
    while (!m_running.valid() && start(wanted, now))
        collect(until, now);

    std::set<Place> kept;
    for (const Wanted &one : wanted) {
        describe(one);
        for (const SuspectQuery &query : one.queries)
            kept.emplace(query.partition, query.commit);
    }
    // A finding may lapse for a few polls, as when the consumers are restarted.
    std::erase_if(m_known, [&](const auto &entry) {
        return now >= entry.second.renewAt && !kept.contains(entry.first);
    });
}

} // namespace lagwarden
