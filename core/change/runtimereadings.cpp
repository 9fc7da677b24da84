// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/runtimereadings.h"

#include "core/base/text.h"
#include "core/change/writepath.h"

namespace lagwarden {

Result<ConnectApi *> connectOf(const WritePath &path)
{
    if (!path.surroundings().connect)
        return Failure{Tr::tr("The address of Kafka Connect is not known."),
                       Tr::tr("Give it in the cluster's profile, or with --connect.")};
    return path.surroundings().connect.get();
}

Result<KubernetesApi *> kubernetesOf(const WritePath &path)
{
    if (!path.surroundings().kubernetes)
        return Failure{Tr::tr("No Kubernetes context is named."),
                       Tr::tr("Give one in the cluster's profile, or with --kube-context.")};
    return path.surroundings().kubernetes.get();
}

Result<Connector> readConnector(const QString &name, const QString &clusterId,
                                const WritePath &path, const std::stop_token &stop)
{
    const Result<ConnectApi *> connect = connectOf(path);
    const Result<> serves = connect ? checkServes(**connect, clusterId, stop) : connect.failure();
    return serves ? (*connect)->connector(name, stop) : serves.failure();
}

QString byNameAloneText()
{
    return Tr::tr("The pods fit the members by name, but not by address. Make sure of the context "
                  "and the namespace.");
}

Result<PodReading> PodReading::read(const QString &group, WritePath &path,
                                    const std::stop_token &stop)
{
    const Result<KubernetesApi *> kubernetes = kubernetesOf(path);
    if (!kubernetes)
        return kubernetes.failure();
    const Snapshot own = path.inspector().examine(group, {}, stop);
    if (const Result<int> count = memberCount(group, own); !count)
        return count.failure();
    MembersSeen seen{*own.groups.at(group).members};
    const std::set<QString> topics = own.groups.at(group).topics();
    const Snapshot all = topics.empty() ? own : path.inspector().survey(*topics.begin(), stop);
    if (all.failure || !all.listingComplete) // A protected group may run in the same pods.
        return Failure{Tr::tr("A broker has not said which groups it has.")};
    Result<PodList> list = (*kubernetes)->pods(stop);
    if (!list)
        return list.failure();

    PodReading reading{std::make_shared<const PodList>(std::move(*list)), seen.members};
    if (seen.members.empty() && path.profile().readsRecords)
        seen = lastMembersOf(group, path.inspector(), stop);
    const PodIndex index(reading.list->pods);
    reading.match = index.match(seen);
    for (const auto &[name, other] : all.groups) {
        if (name != group && other.members)
            reading.others[name] = index.match({*other.members});
    }
    return reading;
}

QStringList PodReading::groupsIn(const std::function<bool(const Pod &)> &test) const
{
    QStringList groups;
    for (const auto &[name, its] : others) {
        if (std::ranges::any_of(its.byMember,
                                [&test](const auto &entry) { return test(*entry.second); }))
            groups << name;
    }
    return groups;
}

} // namespace lagwarden
