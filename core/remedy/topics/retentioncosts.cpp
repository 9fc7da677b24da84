// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/topics/retentioncosts.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/writepath.h"
#include "core/store/notesfile.h"

namespace lagwarden {
namespace {

/// For each partition, the first record stamped at or after the time; the end where there is none.
std::optional<std::vector<Mark>> marksAt(const TopicState &state, Millis time,
                                         ClusterInspector &inspector, const std::stop_token &stop)
{
    std::vector<TimeQuery> queries;
    for (int number = 0; number < state.partitionCount(); ++number) {
        const PartitionLog *log = readableLog(state.snapshot, {state.name, number});
        if (!log)
            return std::nullopt;
        queries.push_back({{state.name, number}, *log->leader, time});
    }
    std::vector<Mark> marks;
    for (const TimeReply &reply : inspector.lookUp(queries, stop)) {
        if (reply.fault != Fault::None)
            return std::nullopt;
        marks.push_back(
            reply.first.value_or(Mark{state.topic().partitions[marks.size()].end->offset, time}));
    }
    return marks;
}

/// A group's commit may rest just before a transaction's marker, with no record to read.
bool hasRecordBetween(const TopicPartition &id, qint64 from, qint64 to, WritePath &path,
                      const std::stop_token &stop)
{
    if (from >= to || !path.profile().readsRecords)
        return from < to;
    const RecordsReply reply = path.inspector().read({id, from}, stop);
    return reply.fault != Fault::None
           || (reply.records.empty() ? reply.endsAt.value_or(from) : reply.records.front().offset)
                  < to;
}

struct Laggard
{
    TopicPartition id;
    QString group;
    qint64 position = 0;
    qint64 unread = 0;
};

/// The group that is furthest behind on each partition, most unread first.
std::vector<Laggard> laggardsOn(const TopicState &state)
{
    const QStringList readers = state.readers();
    std::vector<Laggard> laggards;
    for (int number = 0; number < state.partitionCount(); ++number) {
        Laggard worst{{state.name, number}};
        for (const QString &group : readers) {
            const std::optional<qint64> position = state.positionOf(group, number);
            const qint64 unread =
                position ? state.topic().partitions[number].end->offset - *position : 0;
            if (unread > worst.unread)
                worst = {worst.id, group, *position, unread};
        }
        if (worst.unread > 0)
            laggards.push_back(worst);
    }
    std::ranges::stable_sort(laggards, std::greater(), &Laggard::unread);
    return laggards;
}

/// A group whose commits have expired is still owed its records, until someone lets them go.
Result<TopicState> withLastCommits(TopicState state)
{
    ClusterNotes notes;
    if (const Result<> read = NotesFile().read(state.snapshot.clusterId, notes, state.snapshot.at);
        !read)
        return read.failure();
    for (auto &[group, its] : notes) {
        LastCommits &last = its.commits;
        if (state.snapshot.at.utc <= last.trustedUntil)
            last.gone.merge(last.standing);
        if (last.wereDeleted || its.dismissedTopics.contains(state.name)
            || last.topicIds[state.name] != state.topic().id)
            continue;
        for (const auto &[id, offset] : last.gone) {
            if (id.topic == state.name && !state.snapshot.groups[group].commits.contains(id))
                state.snapshot.groups[group].commits[id] = {offset};
        }
    }
    return state;
}

/// Kafka always keeps the newest retention.bytes. Twice the estimate must fit, as records vary.
Result<> checkUnreadFits(const std::vector<Laggard> &laggards, qint64 limit, WritePath &path,
                         const std::stop_token &stop)
{
    constexpr size_t maxSampled = 8;
    double size = 0;
    for (size_t i = 0; i < std::min(maxSampled, laggards.size()); ++i) {
        const Laggard &one = laggards[i];
        if (!hasRecordBetween(one.id, one.position, one.position + one.unread, path, stop))
            continue;
        const std::optional<double> sampled = storedSizeAt(one.id, one.position, path, stop);
        if (!sampled)
            return Failure{
                Tr::tr("The size of what group %1 has yet to read on %2 cannot be sampled.")
                    .arg(shortened(one.group, 80), nameOf(one.id))};
        size = std::max(size, *sampled);
    }
    if (laggards.empty() || 2 * size * double(laggards.front().unread) <= double(limit))
        return {};
    const Laggard &worst = laggards.front();
    return Failure{
        Tr::tr("Group %1 has about %2 to read on %3, too near the limit of %4 or past it.")
            .arg(shortened(worst.group, 80), formatBytes(size * double(worst.unread)),
                 nameOf(worst.id), formatBytes(double(limit)))};
}

} // namespace

ExtraDisk estimateExtraDisk(const TopicState &state, RetentionLimits before, RetentionLimits after,
                            WritePath &path, const std::stop_token &stop)
{
    const Millis now = state.snapshot.at.utc;
    const std::optional<std::vector<Mark>> marks = marksAt(state, now - 1h, path.inspector(), stop);
    if (!marks)
        return {};
    const std::vector<PartitionLog> &logs = state.topic().partitions;
    const auto writtenOn = [&](size_t number) {
        return std::max<qint64>(0, logs[number].end->offset - (*marks)[number].offset);
    };
    size_t busiest = 0;
    for (size_t number = 0; number < logs.size(); ++number)
        busiest = writtenOn(number) > writtenOn(busiest) ? number : busiest;
    const std::vector<BrokerLogDirs> dirs = logDirsOf(state.snapshot, state.name, path, stop);
    const std::optional<double> size =
        writtenOn(busiest) == 0 ? 0
                                : storedSizeOf({state.name, int(busiest)}, (*marks)[busiest].offset,
                                               state.snapshot, dirs, path, stop);
    if (!size)
        return {};

    const double infinity = std::numeric_limits<double>::infinity();
    const auto byTime = [&](RetentionLimits limits, double rate) {
        return limits.time < 0 ? infinity : rate * double(limits.time) / 1000;
    };
    const auto bySize = [&](RetentionLimits limits) {
        return limits.bytes < 0 ? infinity : double(limits.bytes);
    };
    ExtraDisk extra{.dirs = dirs, .bytesPerDay = 0, .atMost = 0};
    for (size_t number = 0; number < logs.size(); ++number) {
        const double rate = *size * double(writtenOn(number))
                            / toSeconds(std::max<Millis>(1min, now - (*marks)[number].time));
        if (rate == 0)
            continue;
        extra.partitions[{state.name, int(number)}] = {
            rate, std::min(byTime(after, rate), bySize(after))};
        *extra.bytesPerDay += rate * toSeconds(24h) * logs[number].replicas;
        *extra.atMost += (std::min(byTime(after, rate), bySize(after))
                          - std::min(byTime(before, rate), bySize(before)))
                         * logs[number].replicas;
        extra.isSizeBound = extra.isSizeBound || bySize(after) < byTime(after, rate);
    }
    if (!std::isfinite(*extra.atMost))
        extra.atMost.reset();
    return extra;
}

Guard unreadGuard(const TopicState &state, RetentionLimits limits, WritePath &path,
                  const std::stop_token &stop)
{
    const Guard guard{u"nothing-unread"_s, Tr::tr("Deletes nothing unread")};
    if (const Result<> seen = state.checkReadersKnown(); !seen)
        return guard.with(state.hidesGroups ? Guard::Fail : Guard::Wait, seen.failure().what);
    // With some to spare, as the records go on ageing.
    const Millis kept(std::max<qint64>(0, limits.time));
    const auto marks =
        marksAt(state, state.snapshot.at.utc - kept + std::min<Millis>(kept / 10, 5min),
                path.inspector(), stop);
    if (!marks)
        return guard.with(Guard::Wait, Tr::tr("Not every partition's leader answers."));
    const Result<TopicState> owed = withLastCommits(state);
    if (!owed)
        return guard.with(Guard::Wait, owed.failure().what);
    const std::vector<Laggard> laggards = laggardsOn(*owed);
    for (const Laggard &one : laggards) {
        const qint64 firstKept = marks->at(one.id.partition).offset;
        if (limits.time >= 0 && hasRecordBetween(one.id, one.position, firstKept, path, stop))
            return guard.with(Guard::Fail,
                              Tr::tr("Group %1 has yet to read %2 on %3 that would be deleted. Let "
                                     "it catch up first.")
                                  .arg(shortened(one.group, 80),
                                       recordCountText(firstKept - one.position), nameOf(one.id)));
    }
    if (const Result<> fits =
            limits.bytes < 0 ? Result<>() : checkUnreadFits(laggards, limits.bytes, path, stop);
        !fits)
        return guard.with(Guard::Fail, fits.failure().what);
    return guard.with(Guard::Pass, Tr::tr("Every group is within the limit"));
}

} // namespace lagwarden
