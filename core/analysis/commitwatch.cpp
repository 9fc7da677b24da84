// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/commitwatch.h"

#include "core/analysis/lag.h"

namespace lagwarden {
namespace {

constexpr Millis deletionShownFor = 1h;

} // namespace

bool isExpiring(const GroupLag &group, const PartitionLag &row)
{
    if (!row.committed || group.protocol == GroupProtocol::Share)
        return false;
    return row.ownership == Ownership::Unsubscribed
           || (group.state == GroupState::Empty && !group.committing);
}

void noticeGoneCommits(GroupNotes &notes, const Group &seen, const std::map<QString, Topic> &topics,
                       const Offsets &intended, Instant at)
{
    LastCommits &last = notes.commits;
    if (at.utc > last.trustedUntil)
        last.standing.clear();
    if (last.wereDeleted && at.utc - last.goneAt.utc > deletionShownFor)
        last.gone.clear();
    if (seen.fault != Fault::None && seen.fault != Fault::NotFound)
        return;

    const auto isMoot = [&](const TopicPartition &id) {
        const auto topic = topics.find(id.topic);
        return notes.dismissedTopics.contains(id.topic)
               || (topic != topics.end()
                   && (topic->second.fault == Fault::NotFound
                       || topic->second.fault == Fault::Denied
                       || (topic->second.fault == Fault::None
                           && topic->second.id != last.topicIds[id.topic])));
    };
    const bool isEarly = last.expireAt && at.utc < *last.expireAt - 5s;
    std::erase_if(last.standing, [&](const auto &entry) {
        if (seen.commits.contains(entry.first))
            return false;
        // Whoever deletes some commits of a group means it to leave that topic, or start afresh.
        if (!isMoot(entry.first) && (!isEarly || seen.fault == Fault::NotFound)) {
            last.gone.insert(entry);
            last.goneAt = at;
            last.wereDeleted = isEarly;
        }
        return true;
    });
    std::erase_if(last.gone, [&](const auto &entry) {
        const auto &[id, offset] = entry;
        const auto commit = seen.commits.find(id);
        if (commit == seen.commits.end() || !commit->second.offset)
            return isMoot(id);
        // A consumer that restarts may have read on from the log's start, but that cannot be seen.
        if (commit->second.offset > offset && !intended.contains(id))
            extend(notes.jumped, id, {offset, *commit->second.offset}, at);
        return true;
    });
}

void keepLastCommits(LastCommits &last, const GroupLag &group, std::optional<Millis> retention,
                     Instant at)
{
    const auto isUnreadable = [](const PartitionLag &row) { return row.fault != Fault::None; };
    if (group.fault != Fault::None || !group.membersKnown
        || std::ranges::any_of(group.partitions, isUnreadable))
        return;
    std::set<QString> topics;
    for (const PartitionLag &row : group.partitions) {
        if (isExpiring(group, row) && row.backlog > 0 && !row.mayBeRead
            && !isConsoleConsumer(group))
            topics.insert(row.id.topic);
    }
    for (const TopicLag &topic : group.topics) {
        if (topic.isDismissed)
            topics.erase(topic.name);
        else if (topics.contains(topic.name))
            last.topicIds[topic.name] = topic.id;
    }
    last.standing.clear();
    for (const PartitionLag &row : group.partitions) {
        if (!topics.empty() && row.committed && topics.contains(row.id.topic))
            last.standing.emplace_hint(last.standing.end(), row.id, *row.committed);
    }
    if (last.standing.empty()) {
        if (last.gone.empty())
            last = {};
        return;
    }

    // Both change only in steps, so that the notes are not stored anew at each poll.
    const Millis trustedUntil = at.utc + std::max<Millis>(24h, retention.value_or(0ms));
    if (trustedUntil - last.trustedUntil > 1h)
        last.trustedUntil = trustedUntil;
    const std::optional<Millis> left =
        group.commitExpiry ? group.commitExpiry->minIn : std::nullopt;
    if (!left)
        last.expireAt.reset();
    else if (*left > 0ms && std::chrono::abs(at.utc + *left - last.expireAt.value_or(0ms)) > 3s)
        last.expireAt = at.utc + *left;
}

} // namespace lagwarden
