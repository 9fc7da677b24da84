// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/unreadwatch.h"

#include "core/analysis/lag.h"

#include <span>

namespace lagwarden {
namespace {

// Clients commit every 5 s unless told otherwise, and a poll may see that late.
constexpr Millis firstCommitPatience = 12s;
constexpr Millis quietTopicAfter = 30min;

/// Stamps alone count only if records kept coming for a while after the reading had stopped.
bool receivesRecords(const PartitionLag &row, const ClusterArrivals &arrivals, Millis now)
{
    const PartitionArrivals *log = arrivals.partition(row.id);
    const std::optional<Millis> arrival =
        log && row.end ? log->earliestLastArrival(*row.end) : std::nullopt;
    if (!arrival || now - *arrival > quietTopicAfter || row.backlog == 0)
        return false;
    if (log->wasSeenToArrive(*row.end - 1))
        return true;
    return row.backlog
           && log->ageAt(nextUnread(row), *row.end, now).value > now - *arrival + Millis(1min);
}

/// The group was reading the topic when the oldest record that it still has to read arrived.
std::optional<Millis> readingSince(std::span<const PartitionLag> rows,
                                   const ClusterArrivals &arrivals, Millis patience, Millis now)
{
    Millis oldest{};
    for (const PartitionLag &row : rows) {
        if (row.committed && readable(row) > 1) {
            const Age age = arrivals.partition(row.id)->ageAt(nextUnread(row), *row.end, now);
            oldest = std::max(oldest, age.value.value_or(0ms));
        }
    }
    return oldest >= std::max<Millis>(45s, patience) ? std::optional(now - oldest) : std::nullopt;
}

bool isAwaitingShareAssignment(const GroupLag &group)
{
    return group.protocol == GroupProtocol::Share && !group.members.empty()
           && std::ranges::count(group.partitions, Ownership::Unsettled, &PartitionLag::ownership)
                  > 0;
}

/// Spark's driver subscribes only to learn the partitions, and keeps its offsets in checkpoints.
bool isMeantNotToCommit(const GroupLag &group)
{
    return isConsoleConsumer(group) || group.name.startsWith(u"spark-kafka-");
}

/// Whether the row's last record came well after the last rebalance, and has waited since.
bool arrivedAfterJoining(const PartitionLag &row, const GroupLag &group,
                         const ClusterArrivals &arrivals, Millis waitedSince)
{
    constexpr Millis clockSkew = 30s;
    if (row.ownership != Ownership::Assigned || !arrivals.commitLog
        || !arrivals.commitLog->groups.contains(group.name))
        return false;
    const std::optional<Millis> joinedAt = arrivals.commitLog->groups.at(group.name).rebalancedAt;
    const PartitionArrivals &log = *arrivals.partition(row.id);
    const std::optional<Millis> latest = log.latestLastArrival(*row.end);
    return joinedAt && log.earliestLastArrival(*row.end) > *joinedAt + clockSkew && latest
           && *latest <= waitedSince;
}

bool lacksCommit(const PartitionLag &row)
{
    return row.status == PartitionStatus::NoCommit && row.start && !row.isCommitGone;
}

} // namespace

/// Streams commits every 30 s and Connect every 60 s. A group that has commits, but has not been
/// seen to make one, may be as slow.
Millis UnreadWatch::patienceFor(const GroupLag &group) const
{
    if (m_commitInterval)
        return std::max(firstCommitPatience, *m_commitInterval * 5 / 2);
    const bool hasCommits = std::ranges::any_of(
        group.partitions, [](const PartitionLag &row) { return row.committed.has_value(); });
    return hasCommits || isStreamsApplication(group) || isConnector(group) ? longestUsualWait(group)
                                                                           : firstCommitPatience;
}

/// Old records prove nothing, since a new group may begin at the end. Those that arrive while it
/// reads the topic are its to read wherever it began.
bool UnreadWatch::isUnread(const PartitionLag &row, Millis patience,
                           std::optional<Millis> readingSince, const ClusterArrivals &arrivals,
                           Instant now)
{
    if (row.ownership == Ownership::Unassigned)
        return true;
    if (row.ownership != Ownership::Assigned && !m_uncommitted.contains(row.id))
        return false;
    Uncommitted &known = m_uncommitted.try_emplace(row.id, Uncommitted{*row.end}).first->second;
    if (*row.end > known.firstEnd && !known.arrivalSeenAt)
        known.arrivalSeenAt = now.steady;
    known.isUnread =
        known.isUnread || (known.arrivalSeenAt && now.steady - *known.arrivalSeenAt >= patience)
        || (readingSince
            && arrivals.partition(row.id)->earliestLastArrival(*row.end) > readingSince);
    return known.isUnread;
}

/// A share group is Stable from its first member on, which gets partitions only at a later
/// heartbeat, 5 s on by default.
void UnreadWatch::awaitShareAssignment(GroupLag &group, Instant now)
{
    if (group.protocol != GroupProtocol::Share
        || std::ranges::count(group.partitions, Ownership::Unassigned, &PartitionLag::ownership)
               == 0) {
        if (!isAwaitingShareAssignment(group))
            m_unownedSince.reset();
        return;
    }
    m_unownedSince = m_unownedSince.value_or(now.steady);
    for (PartitionLag &row : group.partitions) {
        if (row.ownership == Ownership::Unassigned
            && now.steady - *m_unownedSince < firstCommitPatience)
            row.ownership = Ownership::Unsettled;
    }
}

void UnreadWatch::noteCommitHabits(GroupLag &group)
{
    int caughtUp = 0;
    int oneShort = 0;
    std::optional<qint64> pastStable;
    for (const PartitionLag &row : group.partitions) {
        caughtUp += row.lag == 0 && row.committed > 0 ? 1 : 0;
        oneShort += row.lag == 1 || row.lost == 1 ? 1 : 0;
        if (row.backlog && row.stable && row.committed > row.stable)
            pastStable = pastStable.value_or(0) + *row.committed;
    }
    m_commitsNextOffset = m_commitsNextOffset || group.protocol == GroupProtocol::Share
                          || caughtUp >= std::max(1, oneShort);
    // A reset can put a commit there once, but only a reader moves it on.
    if (const std::optional<qint64> before = std::exchange(m_commitPastStable, pastStable))
        m_readsUncommitted = m_readsUncommitted || pastStable > before;
    group.readsUncommitted = m_readsUncommitted || pastStable.has_value();

    const bool haveGone = group.state == GroupState::Empty && !group.neverJoined;
    for (PartitionLag &row : group.partitions) {
        row.mayBeRead = !m_commitsNextOffset && row.committed && row.lag == 1;
        row.isLostOneInDoubt = !m_commitsNextOffset && row.committed && row.lost == 1;
        if (row.held > 0 && (group.readsUncommitted || haveGone)) {
            row.held = 0;
            if (row.status == PartitionStatus::OpenTransaction)
                row.status = PartitionStatus::Lagging;
        }
    }
}

bool UnreadWatch::review(GroupLag &group, const ClusterArrivals &arrivals,
                         const std::set<QString> &dismissed, Instant now)
{
    m_restsOnArrivals = false;
    if (group.fault != Fault::None)
        return false;
    awaitShareAssignment(group, now);
    noteCommitHabits(group);
    bool hasGained = false;
    for (const std::span<PartitionLag> rows : byTopic(group.partitions)) {
        const bool isDismissed = dismissed.contains(rows.front().id.topic);
        if (rows.front().ownership == Ownership::Unsubscribed) {
            m_restsOnArrivals = true;
            const bool isDue = std::ranges::any_of(rows, [&](const PartitionLag &row) {
                return row.isCommitGone || receivesRecords(row, arrivals, now.utc);
            });
            for (PartitionLag &row : rows)
                row.topicLeft = isDismissed || !isDue;
            continue;
        }
        if (isDismissed) { // What a member reads and commits still counts.
            for (PartitionLag &row : rows)
                row.topicLeft = row.ownership != Ownership::Assigned || !row.committed;
            continue;
        }
        if (std::ranges::none_of(rows, lacksCommit) || isMeantNotToCommit(group))
            continue;
        m_restsOnArrivals = true;
        const Millis patience = patienceFor(group);
        const std::optional<Millis> since = readingSince(rows, arrivals, patience, now.utc);
        for (PartitionLag &row : rows) {
            if (lacksCommit(row) && !row.presumed
                && (isUnread(row, patience, since, arrivals, now)
                    || arrivedAfterJoining(row, group, arrivals, now.utc - patience))
                && row.atMost > 0) {
                presume(row, *row.start);
                row.isUpperBound = true;
                hasGained = true;
            }
        }
    }
    std::erase_if(m_uncommitted, [&group](const auto &entry) {
        const auto row =
            std::ranges::lower_bound(group.partitions, entry.first, std::less(), &PartitionLag::id);
        return row == group.partitions.end() || row->id != entry.first || row->committed
               || row->ownership == Ownership::Unsubscribed;
    });
    return hasGained;
}

bool awaitsFirstCommit(const GroupLag &group)
{
    return group.protocol == GroupProtocol::Classic && !isMeantNotToCommit(group)
           && std::ranges::none_of(group.partitions,
                                   [](auto &row) { return row.committed.has_value(); })
           && std::ranges::any_of(group.partitions, [](const PartitionLag &row) {
                  return row.ownership == Ownership::Assigned && !row.topicLeft && row.atMost > 0;
              });
}

bool mayHideUnread(const GroupLag &group, Millis watchedFor)
{
    constexpr Millis arrivalsShowWithin = 3s;
    const bool isEarly = watchedFor < arrivalsShowWithin;
    if (isAwaitingShareAssignment(group) && watchedFor < arrivalsShowWithin + firstCommitPatience)
        return true;
    const Millis patience = isStreamsApplication(group) || isConnector(group)
                                ? longestUsualWait(group)
                                : firstCommitPatience;
    return !isMeantNotToCommit(group)
           && std::ranges::any_of(group.partitions, [&](const PartitionLag &row) {
                  if (row.ownership == Ownership::Unsubscribed)
                      return isEarly && row.topicLeft && row.backlog > 0;
                  return row.ownership == Ownership::Assigned && !row.topicLeft && !row.backlog
                         && row.atMost > 0 && (isEarly || row.in.perSecond > 0)
                         && watchedFor < arrivalsShowWithin + patience;
              });
}

} // namespace lagwarden
