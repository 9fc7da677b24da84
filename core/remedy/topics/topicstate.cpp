// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/topics/topicstate.h"

#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {

Result<TopicState> TopicState::read(const QString &name, ClusterInspector &inspector,
                                    const std::stop_token &stop)
{
    if (name.startsWith(u"__"))
        return Failure{
            Tr::tr("Topic %1 is internal to Kafka, so Lagwarden does not change it.").arg(name)};
    TopicState state{name, inspector.survey(name, stop)};
    if (const Result<> found = checkTopic(state.snapshot, name); !found)
        return Failure{found.failure().what};
    const auto broker = std::ranges::find(state.snapshot.brokers, true, &Broker::answering);
    if (broker != state.snapshot.brokers.end()) {
        state.config = inspector.configs({name}, broker->id, stop).front();
        state.hidesGroups = inspector.hidesGroups(broker->id, stop);
    }
    return state;
}

QStringList TopicState::readers() const
{
    QStringList names;
    for (const auto &[group, seen] : snapshot.groups) {
        if (seen.topics().contains(name))
            names << group;
    }
    return names;
}

Result<> TopicState::checkReadersKnown() const
{
    if (!snapshot.listingComplete)
        return Failure{Tr::tr("A broker has not said which groups it has.")};
    if (hidesGroups)
        return Failure{Tr::tr("Kafka hides some groups from you. It lists them all with Describe "
                              "on the cluster.")};
    for (const auto &[group, seen] : snapshot.groups) {
        const bool lacksPosition = std::ranges::any_of(seen.commits, [this](const auto &entry) {
            return entry.first.topic == name && entry.second.fault != Fault::None;
        });
        // Members that have not committed yet show only by their assignments.
        const auto isAssigned = [](const Member &member) { return !member.assignment.empty(); };
        const bool isJoining = seen.members && !seen.members->empty() && seen.commits.empty()
                               && seen.state != GroupState::Stable
                               && seen.state != GroupState::NotReady
                               && std::ranges::none_of(*seen.members, isAssigned);
        const bool hidesMembers = (!seen.members || isJoining) && !seen.topics().contains(name);
        if (seen.fault != Fault::None || lacksPosition || hidesMembers)
            return Failure{
                Tr::tr("Group %1 cannot be read, and may be behind.").arg(shortened(group, 80))};
    }
    return {};
}

std::optional<qint64> TopicState::positionOf(const QString &group, int partition) const
{
    const TopicPartition id{name, partition};
    const PartitionLog *log = readableLog(snapshot, id);
    const Group &seen = snapshot.groups.at(group);
    const auto commit = seen.commits.find(id);
    const bool hasCommit = commit != seen.commits.end() && commit->second.offset;
    // A group with no commit here may begin at the start, also if no member has the partition yet.
    if (!log)
        return std::nullopt;
    return std::max(log->start->offset,
                    std::min(hasCommit ? *commit->second.offset : 0, log->end->offset));
}

Guard allReadersGuard(const Result<TopicState> &now)
{
    const Guard guard{u"readers"_s, Tr::tr("Its readers are known")};
    if (const Result<> known = now ? now->checkReadersKnown() : now.failure(); !known)
        return guard.with(now && now->hidesGroups ? Guard::Fail : Guard::Wait,
                          known.failure().what);
    return guard.with(Guard::Pass, Tr::tr("%Ln groups", nullptr, int(now->readers().size())));
}

} // namespace lagwarden
