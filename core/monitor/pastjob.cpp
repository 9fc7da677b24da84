// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/pastjob.h"

#include "core/assessment/wording.h"
#include "core/base/text.h"
#include "core/monitor/pastsnapshots.h"
#include "core/store/sampler.h"

#include <condition_variable>
#include <thread>

namespace lagwarden {
namespace {

using TracedTopics = std::map<QString, TracedTopic>;

/// What one job has learnt of the topics.
struct TopicsPast
{
    TracedTopics traced;
    std::map<QString, Pauses> pauses;
};

TracedTopics extentsOf(const Snapshot &present)
{
    TracedTopics topics;
    for (const auto &[name, topic] : present.topics) {
        std::vector<LogExtent> &logs = topics[name].logs;
        for (int number = 0; const PartitionLog &log : topic.partitions) {
            if (log.leader && log.start && log.end)
                logs.push_back({{name, number},
                                *log.leader,
                                log.start->offset,
                                {log.end->offset, present.at.utc}});
            ++number;
        }
    }
    return topics;
}

/// Reads the topics' settings, and looks for the pauses that are usual on them.
void surveyTopics(ClusterInspector &inspector, TopicsPast &past, qint64 &lookUps,
                  const std::stop_token &stop)
{
    QStringList names;
    std::vector<Pauses> pauses;
    for (const auto &[name, topic] : past.traced) {
        if (topic.logs.empty())
            continue;
        names << name;
        pauses.push_back(
            {.log = std::ranges::max(topic.logs, {}, [](auto &log) { return log.end.offset; })});
    }
    if (names.isEmpty())
        return;
    for (size_t i = 0;
         const TopicConfig &config : inspector.configs(names, pauses.front().log.leader, stop)) {
        past.traced[names[qsizetype(i)]].config = config;
        pauses[i].looksBack = true;
        pauses[i++].config = config;
    }
    pauses.resize(std::min(pauses.size(), size_t(lookUps / 3 / Pauses::maxLookUps)));
    lookUps -= std::ssize(pauses) * Pauses::maxLookUps;
    findPauses(inspector, pauses, stop);
    for (const Pauses &found : pauses)
        past.pauses[found.log.partition.topic] = found;
}

bool seemsToHaveFallenSilent(const TracedTopic &topic, Millis now)
{
    bool hasGrown = false;
    for (size_t i = 0; i < topic.logs.size() && !topic.hasWrongStamps; ++i) {
        const qint64 end = topic.logs[i].end.offset;
        if (topic.curves[i].at(now - 10s, [](Millis) { return std::nullopt; }).value_or(end) < end)
            return false;
        hasGrown = hasGrown || end > topic.logs[i].start;
    }
    return hasGrown;
}

/// Under a slow clock a busy topic seems to have fallen silent. Its next records show that up.
void checkSilences(ClusterInspector &inspector, TracedTopics &topics, Instant polledAt,
                   bool reachesPresent, const std::stop_token &stop)
{
    constexpr Millis arrivalsShowWithin = 1s;
    std::set<QString> silent;
    for (const auto &[name, topic] : topics) {
        if (reachesPresent ? seemsToHaveFallenSilent(topic, polledAt.utc) : !topic.hasWrongStamps)
            silent.insert(name);
    }
    if (silent.empty())
        return;
    if (!inspector.answersAtOnce())
        std::this_thread::sleep_for(polledAt.steady + arrivalsShowWithin - Instant::now().steady);
    Snapshot later = inspector.examine({}, silent, stop);
    std::vector<TimeQuery> queries;
    for (const QString &name : silent) {
        const std::vector<PartitionLog> &logs = later.topics[name].partitions;
        for (const LogExtent &log : topics[name].logs) {
            const auto number = size_t(log.partition.partition);
            if (number < logs.size() && logs[number].end
                && logs[number].end->offset > log.end.offset) {
                queries.push_back({log.partition, log.leader, polledAt.utc - 10s});
                break;
            }
        }
    }
    if (queries.empty())
        return;
    for (size_t i = 0; const TimeReply &reply : inspector.lookUp(queries, stop)) {
        TracedTopic &topic = topics[queries[i++].partition.topic];
        topic.hasWrongStamps = reply.fault == Fault::None && !reply.first;
        if (topic.hasWrongStamps)
            topic.curves.assign(topic.logs.size(), {});
    }
}

/// Returns each moment with the time to the next: a second of late, and ever more further back.
/// Each change of members is a moment too, so that none who came and went is missed.
std::map<Millis, Millis> momentsOf(Millis from, Millis to, Millis now, size_t max,
                                   const GroupLog &log)
{
    const Millis widest = std::max<Millis>(6s, (to - from) / 600);
    std::map<Millis, Millis> moments;
    for (int stretch = 1; moments.empty() || moments.size() > max; ++stretch) {
        moments.clear();
        for (Millis time = to; time >= from; time -= moments.begin()->second)
            moments[time] = std::clamp<Millis>(stretch * (now - time) / 150,
                                               std::min(stretch, 2) * 1s, stretch * widest);
    }
    const std::vector<MemberChange> &changes = log.memberChanges;
    for (size_t i = changes.size() - std::min(changes.size(), max); i < changes.size(); ++i) {
        const Millis at = changes[i].at;
        const bool isSuperseded = i + 1 < changes.size() && changes[i + 1].at - at < 200ms;
        if (!isSuperseded && at > moments.begin()->first && at < to)
            moments.emplace(at, std::prev(moments.upper_bound(at))->second);
    }
    return moments;
}

/// A log that is whole shows when the group began.
Millis birthOf(const GroupLog &log)
{
    Millis first = log.memberChanges.empty() ? Millis::max() : log.memberChanges.front().at;
    for (const auto &[id, marks] : log.commits)
        first = std::min(first, marks.front().time);
    return log.fault == Fault::None && log.isWhole && first != Millis::max() ? first : 0ms;
}

/// The log's clock can be a little ahead of the broker's, so a change counts from a minute before
/// its entry. Until then it does not displace an earlier change, whose leap may be the one to
/// explain.
Offsets intendedAt(const std::vector<Intent> &intents, const QString &group, Millis time)
{
    Offsets targets;
    for (const Intent &intent : intents) {
        if (intent.group != group || time < intent.at - 1min || time > intent.at + Intent::lasts)
            continue;
        for (const auto &[id, offset] : intent.targets) {
            if (time >= intent.at || !targets.contains(id))
                targets[id] = offset;
        }
    }
    return targets;
}

std::optional<Failure> problemOf(const PastJob &job, const Snapshot &present, const GroupLog &log,
                                 const TracedTopics &traced)
{
    const QString what = Tr::tr("Earlier commits and rebalances are not known.");
    if (present.groups.begin()->second.protocol == GroupProtocol::Share)
        return Failure{what, Tr::tr("They are not rebuilt for share groups.")};
    if (!job.readsRecords)
        return Failure{what, Tr::tr("They are in __consumer_offsets, and the profile has "
                                    "read_records = false.")};
    if (log.fault == Fault::Denied)
        return Failure{what, Tr::tr("They need Read on topic __consumer_offsets.")};
    if (log.fault == Fault::NotFound || log.fault == Fault::Unsupported)
        return Failure{what, Tr::tr("This cluster does not show them in __consumer_offsets.")};
    if (log.fault != Fault::None)
        return Failure{what, Tr::tr("__consumer_offsets could not be read within the budget.")};
    if (log.isCutShort)
        return Failure{Tr::tr("Commits and rebalances before %1 are not known.")
                           .arg(momentText(log.wholeFrom, present.at.utc, u"HH:mm"_s)),
                       Tr::tr("__consumer_offsets could not be read within the budget.")};
    for (const auto &[name, topic] : present.topics) {
        if (traced.at(name).hasWrongStamps)
            return Failure{
                Tr::tr("The earlier backlog is not known."),
                Tr::tr("The timestamps on %1 disagree with this computer's clock.").arg(name)};
    }
    return std::nullopt;
}

RebuiltPast rebuild(const PastJob &job, const QString &group, GroupLog log,
                    const TopicsPast &topics, const std::vector<Intent> &intents, size_t maxMoments)
{
    const Snapshot present = partOf(job.present, {group});
    const Group &seen = present.groups.at(group);
    if (seen.protocol == GroupProtocol::Share) // Its offsets are in a topic of their own.
        log = {Fault::Unsupported};
    RebuiltPast past{.group = group,
                     .assessor = std::make_unique<Assessor>(),
                     .problem = problemOf(job, present, log, topics.traced)};
    const Millis to = std::min(job.to.value_or(Millis::max()), seen.commitsAt.utc - 500ms);
    // Today's retention may not have been the one in force then.
    const Assessor::Probe probe = [&](ClusterArrivals &arrivals, const std::vector<GroupLag> &) {
        for (const auto &[name, topic] : present.topics) {
            if (TopicArrivals *known = arrivals.topic(name); known && !known->config) {
                known->config = {.fault = Fault::None,
                                 .compacts = topics.traced.at(name).config.compacts};
                if (const auto found = topics.pauses.find(name); found != topics.pauses.end()) {
                    known->longestPause = found->second.longest;
                    known->flowedYesterday = found->second.flowedYesterday;
                }
            }
        }
    };
    PastSnapshots snapshots(present, log, topics.traced);
    Sampler sampler;
    const Millis from = std::min(std::max(job.from, birthOf(log)), to);
    for (const auto &[time, pace] : momentsOf(from, to, present.at.utc, maxMoments, log)) {
        // A past commit on a topic must not undo its dismissal.
        if (job.dismissedTopics.contains(group))
            past.assessor->notes()[group].dismissedTopics = job.dismissedTopics.at(group);
        past.assessor->setIntended({{group, intendedAt(intents, group, time)}});
        const Assessment assessment = past.assessor->assess(snapshots.at(time), pace, probe);
        past.hasBacklog = assessment.totals.backlog.known > 0;
        if (!job.keepsSamples)
            continue;
        Excerpt taken = sampler.take(assessment).excerpt;
        std::ranges::move(taken.samples, std::back_inserter(past.excerpt.samples));
        std::ranges::move(taken.events, std::back_inserter(past.excerpt.events));
    }
    log.commits.clear();
    past.log = std::move(log);
    return past;
}

} // namespace

Assessment assessUnaided(Assessor &assessor, const Snapshot &snapshot, Millis pace)
{
    return assessor.assess(snapshot, pace, [](ClusterArrivals &, const std::vector<GroupLag> &) {});
}

void PastJob::run(ClusterInspector &inspector, const std::stop_token &stop)
{
    constexpr size_t maxCells = 250'000; // This many partitions and moments take about a second.
    constexpr size_t costOfGroup = 10;
    const QDeadlineTimer deadline(patience + 1s);
    const QDeadlineTimer askingEnds(patience * 2 / 3);
    // A broker that does not answer must not hold the job up. What it has not told is a gap.
    std::stop_source asking;
    const std::stop_callback passOn(stop, [&asking] { asking.request_stop(); });
    const std::jthread timer([&asking, span = patience](const std::stop_token &ended) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, ended, span, [] { return false; });
        asking.request_stop();
    });
    qint64 none = 0;
    std::vector<GroupLog> logs = inspector.groupLogs(
        {groups, from, patience / 3}, readsRecords ? byteBudget : none, asking.get_token());

    TopicsPast topics{extentsOf(present)};
    surveyTopics(inspector, topics, lookUps, asking.get_token());
    const Millis firstBirth = birthOf(*std::ranges::min_element(logs, {}, birthOf));
    const Millis until = std::min(to.value_or(Millis::max()), present.at.utc);
    traceEnds(inspector, topics.traced, std::min(std::max(from, firstBirth), until - 1s), until,
              lookUps, askingEnds, asking.get_token());
    checkSilences(inspector, topics.traced, present.at, !to, asking.get_token());

    const std::vector<Intent> intents =
        readIntents ? readIntents(present.clusterId) : std::vector<Intent>();
    size_t rows = 0;
    for (const auto &[name, group] : present.groups)
        rows += group.commits.size() + costOfGroup;
    const size_t maxMoments = std::clamp<size_t>(maxCells / std::max<size_t>(rows, 1), 100, 900);
    for (size_t i = 0; const QString &group : std::as_const(groups)) {
        if (stop.stop_requested() || (i > 0 && deadline.hasExpired()))
            break;
        pasts.push_back(rebuild(*this, group, std::move(logs[i++]), topics, intents, maxMoments));
    }
}

} // namespace lagwarden
