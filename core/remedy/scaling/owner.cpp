// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/owner.h"

#include "core/assessment/runtime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/runtimereadings.h"
#include "core/change/shellcommand.h"
#include "core/change/writepath.h"
#include "core/surroundings/kubeobjects.h"

#include <QUrl>

namespace lagwarden {
namespace {

Result<Owner> connectorOwner(const QString &name, const Snapshot &now, const WritePath &path,
                             const std::stop_token &stop)
{
    const Result<Connector> connector = readConnector(name, now.clusterId, path, stop);
    if (!connector)
        return connector.failure();
    if (!connector->isSink)
        return Failure{
            Tr::tr("Connector %1 is a source, and reads for no group.").arg(shortened(name, 80))};
    if (connector->state() == u"STOPPED")
        return Failure{Tr::tr("Connector %1 is stopped already.").arg(shortened(name, 80)),
                       Tr::tr("Lagwarden resumes only one that it has stopped itself.")};
    return Owner{path.surroundings().connect->address(),
                 {{}, u"Connector"_s, name},
                 1,
                 connector->state() == u"PAUSED"};
}

Result<Owner> workloadOwner(const QString &group, WritePath &path, const std::stop_token &stop)
{
    const Result<PodReading> reading = PodReading::read(group, path, stop);
    if (!reading)
        return reading.failure();
    const PodMatch &match = reading->match;
    const QString next = Tr::tr("Give the group's runbook its own commands.");
    if (!match.ambiguous.empty())
        return Failure{Tr::tr("More than one pod fits a member of the group."), next};
    if (match.pods.empty() || match.byMember.size() < reading->members.size())
        return Failure{Tr::tr("Not every member of the group could be matched to a pod."), next};
    const WorkloadName name = match.pods.front()->owner;
    if (!name.isScalable()
        || std::ranges::any_of(match.pods, [&name](const Pod *pod) { return pod->owner != name; }))
        return Failure{Tr::tr("The group's pods are not those of one Deployment or StatefulSet."),
                       reading->list->lack ? reading->list->lack->text() : next};
    KubernetesApi &kubernetes = *path.surroundings().kubernetes;
    const Result<WorkloadScale> scale = kubernetes.scaleOf(name, stop);
    if (!scale || !scale->isFree)
        return Failure{Tr::tr("%1 is left alone.").arg(name.text()),
                       (scale ? scale->isFree.failure() : scale.failure()).text()};
    if (scale->replicas == 0)
        return Failure{Tr::tr("%1 is scaled to 0 already.").arg(name.text())};
    Owner owner{kubernetes.context(), name, scale->replicas};
    std::map<const Pod *, int> members;
    for (const auto &[member, pod] : match.byMember) {
        // A killed container's members stay in the group for a while, beside their successors.
        if (!restartsLately(*pod, Instant::now().utc))
            ++members[pod];
    }
    const auto [fewest, most] =
        std::ranges::minmax_element(members, {}, [](const auto &entry) { return entry.second; });
    if (!members.empty() && fewest->second == most->second)
        owner.membersPerPod = most->second;
    owner.isByNameAlone = match.isByNameAlone;
    owner.otherGroups = reading->groupsIn([&name](const Pod &pod) { return pod.owner == name; });
    return owner;
}

} // namespace

std::optional<Result<Owner>> Owner::find(const QString &group, const Snapshot &now, WritePath &path,
                                         const std::stop_token &stop)
{
    const auto seen = now.groups.find(group);
    const bool hasMembers =
        seen != now.groups.end() && seen->second.members && !seen->second.members->empty();
    const QString connector =
        connectorNameOf(group, hasMembers ? seen->second.members->front().clientId : QString());
    // A connector's members run in Connect's own pods, which carry every other connector too.
    if (!connector.isEmpty())
        return path.surroundings().connect
                   ? std::optional(connectorOwner(connector, now, path, stop))
                   : std::nullopt;
    return path.surroundings().kubernetes ? std::optional(workloadOwner(group, path, stop))
                                          : std::nullopt;
}

void Owner::map(PlanFields &fields, Owner &owner)
{
    fields("kind", owner.name.kind);
    fields("name", owner.name.name);
    fields(owner.isConnector() ? "connect" : "context", owner.place);
    fields.ifSet("namespace", owner.name.space);
    fields("replicas", owner.replicas);
    fields.ifSet("was_paused", owner.wasPaused);
    fields.ifSet("by_name_alone", owner.isByNameAlone);
    fields.ifSet("other_groups", owner.otherGroups);
}

void Owner::show(PlanSummary &summary, int to) const
{
    if (isConnector()) {
        summary.commands.emplace_back(Tr::tr("The request to Kafka Connect"),
                                      u"PUT %1/connectors/%2/%3"_s.arg(
                                          place,
                                          QString::fromLatin1(QUrl::toPercentEncoding(name.name)),
                                          to == 0     ? u"stop"_s
                                          : wasPaused ? u"pause"_s
                                                      : u"resume"_s));
        return;
    }
    QString heading = Tr::tr("Through kubectl, in context %1 and namespace %2")
                          .arg(printable(place), printable(name.space));
    if (!otherGroups.isEmpty())
        heading =
            Tr::tr("%1. The same pods read for %2").arg(heading, printable(listText(otherGroups)));
    if (isByNameAlone)
        heading = byNameAloneText() + u' ' + heading;
    summary.commands.emplace_back(
        heading,
        shellLine({u"kubectl"_s, u"--context="_s + place, u"scale"_s,
                   u"--namespace="_s + name.space, resourceOf(name), u"--replicas=%1"_s.arg(to)}));
    summary.cautions.push_back({Severity::Normal,
                                Tr::tr("Argo CD or Flux may put the replicas back."),
                                Tr::tr("Lagwarden does not look for those.")});
}

Guard Owner::reachGuard(const WritePath &path) const
{
    const Guard guard{
        .code = u"owner"_s, .title = Tr::tr("What runs the consumers"), .isLocal = true};
    const auto &[connect, kubernetes] = path.surroundings();
    if (isConnector() && (!connect || connect->address() != place))
        return guard.with(Guard::Fail,
                          Tr::tr("The plan is for Kafka Connect at %1.").arg(printable(place)));
    if (!isConnector() && (!kubernetes || kubernetes->context() != place || !name.isScalable()))
        return guard.with(
            Guard::Fail,
            Tr::tr("The plan is for the Kubernetes context %1.").arg(printable(place)));
    return guard.with(Guard::Pass, printable(name.text()));
}

Guard Owner::sameGuard(const QString &group, const Snapshot &now, WritePath &path,
                       const std::stop_token &stop) const
{
    Guard guard = reachGuard(path);
    if (guard.state != Guard::Pass)
        return guard;
    const Result<Owner> found = find(group, now, path, stop).value_or(Owner());
    if (!found)
        return guard.with(Guard::Fail, found.failure().text());
    const bool isSame = found->name == name && found->replicas == replicas
                        && found->wasPaused == wasPaused
                        && std::ranges::all_of(found->otherGroups, [this](const QString &other) {
                               return otherGroups.contains(other);
                           });
    return isSame ? guard
                  : guard.with(Guard::Fail,
                               Tr::tr("It is not as the preview found it. Preview again."));
}

std::optional<int> Owner::replicasNow(const WritePath &path, const std::stop_token &stop) const
{
    if (reachGuard(path).state != Guard::Pass)
        return std::nullopt;
    if (isConnector()) {
        const Result<Connector> connector = path.surroundings().connect->connector(name.name, stop);
        return connector ? std::optional(connector->state() == u"STOPPED" ? 0 : 1) : std::nullopt;
    }
    const Result<WorkloadScale> scale = path.surroundings().kubernetes->scaleOf(name, stop);
    return scale ? std::optional(scale->replicas) : std::nullopt;
}

AuditEvent Owner::set(int from, int to, const WriteJob &job) const
{
    using enum ConnectApi::TargetState;
    // Someone may have started them by hand meanwhile, with a number of their own.
    if (!isConnector() && from == 0 && replicasNow(job.path, {}) > 0)
        return eventFor(Outcome::Applied, Tr::tr("It had been started already."));
    const WriteReply reply =
        isConnector() ? job.path.surroundings().connect->setState(job.permit, name.name,
                                                                  to == 0     ? Stopped
                                                                  : wasPaused ? Paused
                                                                              : Running)
                      : job.path.surroundings().kubernetes->scale(job.permit, name, from, to);
    if (reply.answer == WriteReply::Refused)
        return eventFor(Outcome::NotApplied, reply.cause);
    if (comesTrue(isConnector() ? 20s : 2s, [&] { return replicasNow(job.path, {}) == to; }))
        return {Outcome::Applied};
    return eventFor(Outcome::Unknown, reply.cause.isEmpty()
                                          ? Tr::tr("It was accepted, but was not read back.")
                                          : reply.cause);
}

} // namespace lagwarden
