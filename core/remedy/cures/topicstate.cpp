// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/cures/topicstate.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/resetplanner.h"

namespace lagwarden {

Result<TopicState> TopicState::read(const QString &name, ClusterInspector &inspector,
                                    const std::stop_token &stop)
{
    if (name.startsWith(u"__"))
        return Failure{Tr::tr("Topic %1 is Kafka's own, and is left alone.").arg(name)};
    TopicState state{name, inspector.survey(name, stop)};
    if (const Result<> found = checkTopic(state.snapshot, name); !found)
        return Failure{found.failure().what};
    const auto broker = std::ranges::find(state.snapshot.brokers, true, &Broker::answering);
    if (broker != state.snapshot.brokers.end())
        state.config = inspector.configs({name}, broker->id, stop).front();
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

std::optional<qint64> TopicState::positionOf(const QString &group, int partition) const
{
    const TopicPartition id{name, partition};
    const PartitionLog *log = readableLog(snapshot, id);
    const Group &seen = snapshot.groups.at(group);
    const auto commit = seen.commits.find(id);
    const bool hasCommit = commit != seen.commits.end() && commit->second.offset;
    // A stopped group with no commit here may begin at the start, as may a member that has none
    // yet.
    const auto isAssigned = [&id](const Member &member) {
        return std::ranges::count(member.assignment, id) > 0;
    };
    if (!log
        || (!hasCommit && seen.members && !seen.members->empty()
            && std::ranges::none_of(*seen.members, isAssigned)))
        return std::nullopt;
    return std::max(log->start->offset,
                    std::min(hasCommit ? *commit->second.offset : 0, log->end->offset));
}

RemedyPlan TopicState::plan(RemedyPlan::Kind kind, QJsonObject terms) const
{
    terms[u"topic_id"] = topic().id;
    return {kind, snapshot.clusterId, name, Instant::now().utc, readers(), terms};
}

Guard sameTopicGuard(const RemedyPlan &plan, const Result<TopicState> &now)
{
    const Guard guard{u"identity"_s, Tr::tr("Same cluster and topic")};
    if (!now)
        return guard.with(Guard::Wait, now.failure().what);
    if (now->snapshot.clusterId != plan.clusterId)
        return guard.with(
            Guard::Fail,
            Tr::tr("The plan is for another cluster, %1.").arg(printable(plan.clusterId)));
    if (now->topic().id != plan.terms[u"topic_id"].toString())
        return guard.with(
            Guard::Fail,
            Tr::tr("Topic %1 has been recreated since the preview.").arg(plan.subject));
    for (const QString &group : now->readers()) {
        if (!plan.groups.contains(group))
            return guard.with(Guard::Fail,
                              Tr::tr("Group %1 has begun to read it since the preview.")
                                  .arg(shortened(group, 80)));
    }
    return guard.with(Guard::Pass, plan.subject);
}

Guard allReadersGuard(const Result<TopicState> &now)
{
    const Guard guard{u"readers"_s, Tr::tr("Its readers are known")};
    if (!now || !now->snapshot.listingComplete)
        return guard.with(Guard::Wait, Tr::tr("A broker has not said which groups it has."));
    for (const auto &[name, group] : now->snapshot.groups) {
        if (group.fault == Fault::Unreachable)
            return guard.with(Guard::Wait,
                              Tr::tr("Group %1 cannot be read.").arg(shortened(name, 80)));
    }
    return guard.with(Guard::Pass,
                      countOf(now->readers().size(), Tr::tr("1 group"), Tr::tr("%1 groups")));
}

} // namespace lagwarden
