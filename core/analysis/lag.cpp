// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/lag.h"

#include "core/base/prefetch.h"

#include <algorithm>

namespace lagwarden {
namespace {

std::optional<qint64> offsetOf(const std::optional<Reading> &reading)
{
    return reading ? std::optional(reading->offset) : std::nullopt;
}

void takeLog(PartitionLag &row, const PartitionLog &log)
{
    row.leader = log.leader;
    row.replicas = log.replicas;
    row.inSync = log.inSync;
    row.end = offsetOf(log.end);
    if (!row.end)
        return;
    // A start beyond the end is from before the log was cut back.
    if (log.start && log.start->offset <= *row.end)
        row.start = log.start->offset;
    if (log.stable)
        row.stable = std::min(log.stable->offset, *row.end);
}

void compare(PartitionLag &row, std::optional<qint64> shareLag)
{
    if (row.fault != Fault::None) {
        row.status =
            row.fault == Fault::Denied ? PartitionStatus::Denied : PartitionStatus::Unreachable;
        return;
    }
    const qint64 end = *row.end;
    if (!row.committed) {
        row.status = PartitionStatus::NoCommit;
        if (row.start)
            row.atMost = end - *row.start;
        return;
    }
    // The start offset that a broker stores for a share group trails by the batch that was
    // acknowledged last. Its lag allows for that.
    const qint64 committed = shareLag ? std::max(*row.committed, end - *shareLag) : *row.committed;
    row.lag = end - committed;
    if (committed > end) {
        row.status = PartitionStatus::OutOfRange;
        return;
    }
    if (!row.start && committed < end) { // Any part of the lag may have been deleted.
        row.fault = Fault::Unreachable;
        return;
    }
    const qint64 next = std::max(committed, row.start.value_or(committed));
    row.backlog = end - next;
    row.lost = next - committed;
    // A commit past the last stable offset is a read_uncommitted consumer's: nothing holds it.
    if (row.stable >= next)
        row.held = end - *row.stable;

    if (*row.lost > 0)
        row.status = PartitionStatus::Expired;
    else if (row.backlog == 0)
        row.status = PartitionStatus::CaughtUp;
    else if (committed == row.stable)
        row.status = PartitionStatus::OpenTransaction;
    else
        row.status = PartitionStatus::Lagging;
}

/// What a group has to do with one partition of a topic.
struct Stake
{
    int partition = 0;
    const Commit *commit = nullptr;
    std::optional<int> owner;
    int owners = 0; ///< A share group's members share partitions.
    std::optional<qint64> goneCommit;
};

/// Holds stakes by topic, in order of partition, even on a partition not known to exist.
class Stakes
{
public:
    struct InTopic
    {
        const Topic *topic = nullptr;

        std::vector<Stake> stakes;
    };

    explicit Stakes(const std::map<QString, Topic> &topics)
        : m_topics(&topics)
    {}

    InTopic &in(const QString &name)
    {
        static const Topic unread;
        if (name.constData() == std::exchange(m_lastName, name.constData())
            || (m_last && name == m_last->first))
            return m_last->second;
        const auto [entry, isNew] = byTopic.try_emplace(name);
        m_last = &*entry;
        InTopic &result = entry->second;
        if (isNew) {
            const auto found = m_topics->find(name);
            result.topic = found == m_topics->end() ? &unread : &found->second;
            prefetch(result.topic->partitions);
            result.stakes.resize(result.topic->partitions.size());
            for (int partition = 0; Stake & stake : result.stakes)
                stake.partition = partition++;
        }
        return result;
    }

    Stake &operator[](const TopicPartition &id)
    {
        std::vector<Stake> &stakes = in(id.topic).stakes;
        if (const auto index = size_t(id.partition);
            index < stakes.size() && stakes[index].partition == id.partition)
            return stakes[index];
        const auto at = std::ranges::lower_bound(stakes, id.partition, {}, &Stake::partition);
        return at != stakes.end() && at->partition == id.partition
                   ? *at
                   : *stakes.insert(at, {id.partition});
    }

    std::map<QString, InTopic> byTopic;

private:
    const std::map<QString, Topic> *m_topics;
    std::pair<const QString, InTopic> *m_last = nullptr;
    const QChar *m_lastName = nullptr; ///< Neighbouring partitions mostly share one string.
};

void measurePartition(PartitionLag &row, const Commit *commit, const Topic &topic)
{
    const TopicPartition &id = row.id;
    const auto noteFault = [&row](Fault fault) {
        if (row.fault == Fault::None)
            row.fault = fault;
    };
    if (commit) {
        noteFault(commit->fault);
        if (row.fault == Fault::None)
            row.committed = commit->offset;
    }
    noteFault(topic.fault);
    if (size_t(id.partition) < topic.partitions.size()) {
        const PartitionLog &log = topic.partitions[id.partition];
        takeLog(row, log);
        noteFault(log.fault);
    } else {
        noteFault(Fault::NotFound);
    }
    if (!row.end)
        noteFault(Fault::Unreachable);
    compare(row, commit ? commit->shareLag : std::nullopt);
}

const QString &shortName(const Member &member)
{
    return member.instanceId.isEmpty() ? member.clientId : member.instanceId;
}

std::vector<MemberLag> membersByName(const std::vector<Member> &members)
{
    QVarLengthArray<const Member *> order;
    for (const Member &member : members)
        order << &member;
    std::ranges::sort(order, {},
                      [](const Member *one) { return std::tie(shortName(*one), one->id); });
    std::vector<MemberLag> sorted(members.size());
    for (size_t index = 0; const Member *member : order)
        sorted[index++].member = *member;
    return sorted;
}

} // namespace

void presume(PartitionLag &row, qint64 offset)
{
    row.presumed = offset;
    row.lost = std::max<qint64>(0, *row.start - offset);
    row.backlog = std::max<qint64>(0, *row.end - nextUnread(row));
}

bool isConsoleConsumer(const GroupLag &group)
{
    const auto isConsole = [](const MemberLag &entry) {
        return entry.member.clientId == u"console-consumer"
               || entry.member.clientId == u"console-share-consumer";
    };
    return group.name.startsWith(u"console-consumer-")
           || (!group.members.empty() && std::ranges::all_of(group.members, isConsole));
}

bool isStreamsApplication(const GroupLag &group)
{
    return group.protocol == GroupProtocol::Streams
           || std::ranges::any_of(group.members, [](const MemberLag &entry) {
                  return entry.member.clientId.contains(u"-StreamThread-");
              });
}

bool isConnector(const GroupLag &group)
{
    return group.name.startsWith(u"connect-");
}

Millis longestUsualWait(const GroupLag &group)
{
    return isConnector(group) ? 90s : 45s;
}

GroupLag measureLag(const QString &name, const Group &group, const std::map<QString, Topic> &topics,
                    const Offsets &gone, std::vector<PartitionLag> room)
{
    GroupLag result{.name = name,
                    .state = group.state,
                    .protocol = group.protocol,
                    .fault = group.fault,
                    .coordinator = group.coordinator,
                    .membersKnown = group.members.has_value(),
                    .neverJoined = group.neverJoined,
                    .partitions = std::move(room)};
    prefetch(group.commits.entries());
    result.isNamed = group.isNamed;
    result.mayHideCommits = group.mayHideCommits;
    result.generation = group.generation;
    result.members = membersByName(group.members ? *group.members : group.committers);

    Stakes stakes(topics);
    for (const auto &[partition, commit] : group.commits)
        stakes[partition].commit = &commit;
    for (const auto &[partition, offset] : gone)
        stakes[partition].goneCommit = offset;
    bool hasAssignment = false;
    for (int index = 0; const MemberLag &entry : result.members) {
        for (const TopicPartition &partition : entry.member.assignment) {
            // A subtopology has as many tasks as the largest of its topics has partitions.
            if (const auto &logs = stakes.in(partition.topic).topic->partitions;
                group.protocol == GroupProtocol::Streams && !logs.empty()
                && partition.partition >= std::ssize(logs))
                continue;
            Stake &stake = stakes[partition];
            stake.owner = ++stake.owners == 1 ? std::optional(index) : std::nullopt;
            hasAssignment = true;
        }
        ++index;
    }

    size_t rowCount = 0;
    for (const auto &[topic, inTopic] : stakes.byTopic)
        rowCount += inTopic.stakes.size();
    result.partitions.reserve(rowCount);
    // An empty or rebalancing group owns nothing for the moment, but has left nothing.
    const bool settled = (group.state == GroupState::Stable || group.state == GroupState::NotReady)
                         && !result.members.empty();
    for (const auto &[topic, inTopic] : stakes.byTopic) {
        const bool isLeft =
            settled && hasAssignment && std::ranges::none_of(inTopic.stakes, &Stake::owners);
        for (const Stake &stake : inTopic.stakes) {
            PartitionLag &row = result.partitions.emplace_back();
            row.id = {topic, stake.partition};
            row.fault = group.fault;
            measurePartition(row, stake.commit, *inTopic.topic);
            row.member = stake.owner;
            row.ownership = stake.owners > 0 ? Ownership::Assigned
                            : isLeft         ? Ownership::Unsubscribed
                            : settled        ? Ownership::Unassigned
                                             : Ownership::Unsettled;
            row.topicLeft = isLeft;
            row.isCommitGone = stake.goneCommit.has_value();
            if (stake.goneCommit && row.atMost)
                presume(row, *stake.goneCommit);
        }
    }
    return result;
}

void addUp(GroupLag &group)
{
    for (const auto rows : byTopic(group.partitions)) {
        TopicLag &topic = group.topics.emplace_back(TopicLag{rows.front().id.topic, true});
        for (const PartitionLag &row : rows) {
            topic.left = topic.left && row.topicLeft;
            topic.totals.add(row);
            topic.inLately += arrivalRate(row);
            if (row.member)
                group.members.at(*row.member).totals.add(row);
            if (!row.topicLeft)
                group.totals.add(row);
        }
    }
    group.totals.backlog.hasHiddenParts = group.mayHideCommits;
}

} // namespace lagwarden
