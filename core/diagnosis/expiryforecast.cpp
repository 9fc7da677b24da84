// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/expiryforecast.h"

#include "core/analysis/commitwatch.h"

namespace lagwarden {
namespace {

Rows expiringRows(const GroupLag &group)
{
    Rows rows;
    auto topic = group.topics.begin();
    for (const PartitionLag &row : group.partitions) {
        if (!isExpiring(group, row))
            continue;
        while (topic->name != row.id.topic)
            ++topic;
        if (!topic->isDismissed)
            rows.push_back(&row);
    }
    return rows;
}

bool hasUnread(const PartitionLag *row)
{
    return row->backlog > 0 && !row->mayBeRead;
}

/// Kafka counts from when a classic group that had members became empty, and otherwise from each
/// commit. A time from watching or from __consumer_offsets can only err on the early side.
std::optional<Millis> countedFrom(const PartitionLag &row, const Situation &situation,
                                  const CommitHistory &history, bool &isCertain)
{
    const GroupLag &group = situation.group;
    const bool goesByEmptying = group.state == GroupState::Empty && !group.neverJoined
                                && group.protocol == GroupProtocol::Classic;
    const auto found = history.committedAt.find(row.id);
    std::optional<Millis> logged = history.rebalancedAt;
    std::optional<Millis> watched = situation.past.hadMembersAt;
    if (!goesByEmptying) {
        logged = found == history.committedAt.end() ? std::nullopt : std::optional(found->second);
        watched = row.progress.moves == 0
                      ? std::nullopt
                      : std::optional(situation.past.now - row.progress.stillFor);
    }
    isCertain = watched || (logged && history.isLatest);
    return std::max(logged, watched);
}

} // namespace

std::optional<CommitExpiry> forecastCommitExpiry(const Situation &situation,
                                                 const ClusterArrivals &arrivals)
{
    // Brokers look for expired commits every 10 min by default.
    constexpr Millis longestDelay = 1h;
    // A broker whose setting is unknown may have the default of Kafka 1, a day.
    constexpr Millis minRetention = 23h;
    static const CommitHistory unread;
    const GroupLag &group = situation.group;
    Rows rows = arrivals.commitLog && arrivals.commitLog->retention ? expiringRows(group) : Rows();
    if (rows.empty())
        return std::nullopt;
    const CommitLog &log = *arrivals.commitLog;
    const auto found = log.groups.find(group.name);
    const CommitHistory &history = found == log.groups.end() ? unread : found->second;

    // Failing all else, the group stopped about when the last of its partitions fell behind.
    const Millis now = situation.past.now;
    std::optional<Millis> guess = situation.past.hadMembersAt && group.members.empty()
                                      ? situation.past.hadMembersAt
                                      : std::nullopt;
    const bool isBehind = std::ranges::any_of(rows, hasUnread);
    if (isBehind)
        std::erase_if(rows, std::not_fn(hasUnread));
    for (const PartitionLag *row : rows) {
        if (isBehind && row->age.value)
            guess = std::max(guess, std::optional(now - *row->age.value));
    }

    std::optional<CommitExpiry> first;
    for (const PartitionLag *row : rows) {
        bool isCertain = false;
        std::optional<Millis> from = countedFrom(*row, situation, history, isCertain);
        if (!isCertain)
            from = std::max(from, guess);
        // A commit that has outlived the forecast by far shows it to be wrong.
        if (!from || *from + *log.retention < now - longestDelay)
            continue;
        const Millis left = std::max(0ms, *from + *log.retention - now);
        const Millis minLeft =
            log.isRetentionAssumed ? std::max(0ms, *from + minRetention - now) : left;
        if (!first || left < first->in)
            first = {left, !isCertain || log.isRetentionAssumed,
                     isBehind ? std::optional(row->id) : std::nullopt,
                     isCertain ? std::optional(minLeft) : std::nullopt};
    }
    return first;
}

void addCommitExpiry(GroupLag &group, const ClusterArrivals &arrivals)
{
    Loss &loss = group.loss;
    loss.forAlarms = loss.atThisRate;
    const std::optional<CommitExpiry> &expiry = group.commitExpiry;
    const auto isGone = [](const PartitionLag &row) { return row.isCommitGone && row.backlog > 0; };
    if (const auto gone = std::ranges::find_if(group.partitions, isGone);
        gone != group.partitions.end()) {
        loss = {Loss::Basis::Commits, 0ms, 0ms, false, 1, gone->id, false, loss.forAlarms};
    } else if (expiry && expiry->unread) {
        if (!expiry->isEstimate)
            loss.forAlarms = std::min(loss.forAlarms.value_or(expiry->in), expiry->in);
        // With no members it may well have stopped, and a later expiry must not hide that clock.
        if (const std::optional<Millis> sooner =
                loss.atThisRate || !group.members.empty() ? loss.atThisRate : loss.ifStopped;
            sooner && *sooner <= expiry->in)
            return;
        loss.basis = Loss::Basis::Commits;
        loss.atThisRate = expiry->in;
        loss.ifStopped = std::min(loss.ifStopped.value_or(expiry->in), expiry->in);
        loss.isEstimate = expiry->isEstimate;
        loss.first = *expiry->unread;
    } else if ((!arrivals.commitLog || arrivals.commitLog->retention)
               && std::ranges::any_of(expiringRows(group), hasUnread)) {
        loss.isPartial = true;
        if (loss.basis == Loss::Basis::KeptForEver)
            loss.basis = Loss::Basis::Unknown;
    }
}

} // namespace lagwarden
