// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/searchrange.h"

#include "core/base/datetime.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace lagwarden {
namespace {

const PartitionLog &logIn(const Snapshot &snapshot, const TopicPartition &id)
{
    return snapshot.topics.at(id.topic).partitions.at(size_t(id.partition));
}

std::vector<RecordQuery> samplesOf(const QString &name, const Topic &topic)
{
    constexpr int runLength = 50;
    const auto longest =
        std::ranges::max_element(topic.partitions, {}, [](const PartitionLog &log) {
            return log.start && log.end ? log.end->offset - log.start->offset : -1;
        });
    if (longest == topic.partitions.end() || !longest->start || !longest->end)
        return {};
    const qint64 length = longest->end->offset - longest->start->offset;
    const int runs = length > qint64(3) * runLength ? 3 : 1;
    std::vector<RecordQuery> samples;
    samples.reserve(size_t(runs));
    for (int run = 0; run < runs; ++run)
        samples.push_back({{name, int(longest - topic.partitions.begin())},
                           longest->start->offset + (length - runLength) * run / 2,
                           runLength * 3 / runs,
                           RecordQuery::whole});
    return samples;
}

Result<> addTopicTo(SearchPlan &plan, const QString &name, const std::set<int> &numbers,
                    const SearchRange &range, const Snapshot &snapshot)
{
    const auto topic = snapshot.topics.find(name);
    const Fault fault = topic == snapshot.topics.end() ? Fault::Unreachable : topic->second.fault;
    if (fault != Fault::None)
        return Failure{(fault == Fault::NotFound ? Tr::tr("There is no topic \"%1\".")
                        : fault == Fault::Denied ? Tr::tr("Topic %1 may not be described.")
                                                 : Tr::tr("No broker answers for topic %1."))
                           .arg(printable(name))};
    const int count = int(topic->second.partitions.size());
    if (!numbers.empty() && *numbers.rbegin() >= count)
        return Failure{Tr::tr("Topic %1 has no partition %2.").arg(name).arg(*numbers.rbegin())};
    plan.samples[name] = samplesOf(name, topic->second);
    for (TopicPartition id{name}; id.partition < count; ++id.partition) {
        const PartitionLog &log = logIn(snapshot, id);
        if (!numbers.empty() && !numbers.contains(id.partition))
            continue;
        if (!log.start || !log.end || !log.leader) {
            plan.ranges.push_back({.partition = id, .fault = Fault::Unreachable});
            continue;
        }
        plan.logEnds[id] = log.end->offset;
        std::optional<qint64> from = range.from.offset;
        if (!from && !range.from.time && !range.group.isEmpty()) {
            const Commits &commits = snapshot.groups.at(range.group).commits;
            from = commits.contains(id) ? commits.at(id).offset : std::nullopt;
        }
        plan.ranges.push_back(
            {id, std::max(log.start->offset, from.value_or(0)),
             std::min(log.end->offset, range.to.offset ? *range.to.offset + 1 : log.end->offset)});
    }
    return {};
}

/// Moves one end of each range so far past the first record that is stamped at or after the time.
void moveToTime(std::vector<ScanRange> &ranges, qint64 ScanRange::*end, Millis time, qint64 past,
                const Snapshot &snapshot, ClusterInspector &inspector, const std::stop_token &stop)
{
    std::vector<TimeQuery> queries;
    std::vector<ScanRange *> askers;
    for (ScanRange &range : ranges) {
        if (!range.isOpen())
            continue;
        queries.push_back({range.partition, *logIn(snapshot, range.partition).leader, time});
        askers.push_back(&range);
    }
    for (size_t i = 0; const TimeReply &reply : inspector.lookUp(queries, stop)) {
        ScanRange &range = *askers[i++];
        range.fault = reply.fault;
        range.*end =
            std::clamp(reply.first ? reply.first->offset + past : range.end, range.next, range.end);
    }
}

} // namespace

Result<SearchBound> SearchBound::parse(const QString &text, Millis now)
{
    static const QRegularExpression offset(uR"(\A([0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5})\z)"_s);
    QString typed = text.trimmed();
    if (typed.isEmpty())
        return SearchBound();
    if (offset.match(typed).hasMatch())
        return SearchBound{typed.remove(u',').toLongLong()};
    if (const Result<Millis> ago = parseDuration(typed))
        return SearchBound{.time = now - *ago};
    const Result<Millis> time = parseDateTime(typed, shownZone());
    if (time)
        return SearchBound{.time = *time};
    if (typed.contains(u':') || typed.contains(u'/'))
        return time.failure();
    return Failure{Tr::tr("\"%1\" is neither an offset nor a time.").arg(shortened(typed, 60)),
                   Tr::tr("Write it like 48129224, 2026-03-01T10:00Z, or 15m for that long ago.")};
}

Result<SearchPlan> planSearch(ClusterInspector &inspector, const SearchRange &range,
                              const std::stop_token &stop)
{
    if ((range.to.offset && range.from.offset > range.to.offset)
        || (range.to.time && range.from.time > range.to.time))
        return Failure{Tr::tr("The range ends before it begins.")};
    std::map<QString, std::set<int>> topics = range.topics;
    std::set<QString> named;
    for (const auto &[name, numbers] : topics)
        named.insert(name);
    const Snapshot snapshot = inspector.examine(range.group, named, stop);
    if (snapshot.failure)
        return *snapshot.failure;
    SearchPlan plan;
    if (!range.group.isEmpty()) {
        const auto group = snapshot.groups.find(range.group);
        if (group == snapshot.groups.end() || group->second.fault != Fault::None)
            return Failure{
                Tr::tr("The commits of group %1 cannot be read.").arg(printable(range.group))};
        for (const QString &name : named.empty() ? group->second.topics() : std::set<QString>())
            topics[name];
        if (named.empty() && group->second.mayHideCommits)
            plan.gaps.push_back(
                {Tr::tr("The group may read other topics, which may not be described.")});
    }
    for (const auto &[name, numbers] : topics) {
        const Result<> added = addTopicTo(plan, name, numbers, range, snapshot);
        if (!added && !named.empty())
            return added.failure();
        if (!added)
            plan.gaps.push_back(added.failure());
    }
    if (range.from.time)
        moveToTime(plan.ranges, &ScanRange::next, *range.from.time, 0, snapshot, inspector, stop);
    if (range.to.time)
        moveToTime(plan.ranges, &ScanRange::end, *range.to.time + 1ms, SearchPlan::lateRun,
                   snapshot, inspector, stop);
    return plan;
}

} // namespace lagwarden
