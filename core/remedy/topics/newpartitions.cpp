// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/topics/newpartitions.h"
#include "core/change/writepath.h"

#include <thread>

namespace lagwarden {
namespace {

std::map<TopicPartition, Commit> missingStarts(const Snapshot &snapshot, const QString &group,
                                               const QString &topic, int first)
{
    std::map<TopicPartition, Commit> starts;
    for (int number = first; number < std::ssize(snapshot.topics.at(topic).partitions); ++number) {
        if (const std::optional<Commit> commit = readableCommit(snapshot, group, {topic, number});
            !commit || !commit->offset)
            starts[{topic, number}] = {0};
    }
    return starts;
}

} // namespace

QStringList readersWithoutStart(const TopicState &state, ClusterInspector &inspector,
                                const std::stop_token &stop)
{
    QStringList groups = state.readers();
    groups.removeIf([&](const QString &name) {
        const Group &group = state.snapshot.groups.at(name);
        if (name.startsWith(u"console-consumer-"))
            return true;
        if (group.state != GroupState::Empty || !group.coordinator)
            return false;
        const MissingRights missing =
            inspector.missingRights(name, *group.coordinator, {state.name}, stop);
        return !missing.readGroup && missing.readTopics.isEmpty();
    });
    return groups;
}

QStringList stoppedReadersLackingStart(const TopicState &state, int first)
{
    QStringList groups = state.readers();
    groups.removeIf([&](const QString &name) {
        return state.snapshot.groups.at(name).state != GroupState::Empty
               || missingStarts(state.snapshot, name, state.name, first).empty();
    });
    return groups;
}

QStringList commitStarts(const QString &topic, int first, const QStringList &groups,
                         const WriteJob &job)
{
    // A coordinator refuses a partition that it has not heard of yet, so this is tried again.
    constexpr int tries = 4;
    QStringList failed;
    for (const QString &name : groups) {
        for (int tried = 0;; ++tried) {
            const Snapshot now = job.path.inspector().examine(name, {topic}, {});
            const bool isRead = !now.failure && now.groups.at(name).fault == Fault::None
                                && std::ssize(now.topics.at(topic).partitions) > first;
            if (isRead && missingStarts(now, name, topic, first).empty())
                break;
            if (tried == tries) {
                failed << name;
                break;
            }
            std::this_thread::sleep_for(tried * 300ms);
            if (isRead)
                job.writer.writeCommits(job.permit, name, now.groups.at(name),
                                        missingStarts(now, name, topic, first));
        }
    }
    return failed;
}

} // namespace lagwarden
