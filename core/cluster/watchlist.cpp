// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cluster/watchlist.h"

#include <algorithm>

namespace lagwarden {
namespace {

/// Returns a lower bound, since nothing is known of a group that has only been listed.
qint64 partitionsReadBy(const Group &group, const std::map<QString, Topic> &topics)
{
    qint64 count = 0;
    for (const QString &name : group.topics()) {
        if (const auto topic = topics.find(name); topic != topics.end())
            count += std::ssize(topic->second.partitions);
    }
    return std::max<qint64>(count, std::ssize(group.commits));
}

} // namespace

void WatchList::beginSweep()
{
    std::erase_if(m_groups, [](const auto &entry) { return !entry.second.isListed; });
    for (auto &[name, known] : m_groups) {
        known.wasWatched = !known.isLeftOut;
        known.isListed = false;
    }
}

std::set<QString> WatchList::excess(const std::map<QString, Group> &groups,
                                    const std::map<QString, Topic> &topics,
                                    const SweepScope &sweepScope)
{
    struct Candidate
    {
        const QString *name;
        Known *known;
        bool isWanted;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(groups.size());
    for (const auto &[name, group] : groups) {
        Known &known = m_groups[name];
        if (group.fault == Fault::None)
            known.partitions = partitionsReadBy(group, topics);
        known.hasHadMembers = known.hasHadMembers || group.state != GroupState::Empty;
        known.isListed = true;
        candidates.push_back(
            {&name, &known, name == sweepScope.focus || sweepScope.named.contains(name)});
    }
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate &one) {
        return std::tuple(one.isWanted, one.known->hasHadMembers, one.known->wasWatched);
    });

    std::set<QString> excess;
    WatchLimits room = sweepScope.limits;
    for (const auto &[name, known, isWanted] : candidates) {
        known->isLeftOut = !isWanted && (room.groups <= 0 || known->partitions > room.partitions);
        if (known->isLeftOut)
            excess.insert(*name);
        else
            room = {room.groups - 1, room.partitions - known->partitions};
    }
    return excess;
}

int WatchList::leftOut() const
{
    return int(std::ranges::count_if(m_groups, [](const auto &entry) {
        return entry.second.isListed && entry.second.isLeftOut;
    }));
}

} // namespace lagwarden
