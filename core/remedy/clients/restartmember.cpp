// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/runtime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/remedy.h"
#include "core/change/remedyplan.h"
#include "core/change/runtimereadings.h"
#include "core/change/writepath.h"

namespace lagwarden {
namespace {

/// `named` is a member's id, instance id or client id, or the name of one of the group's pods,
/// since one that crashes has no member.
Result<const Pod *> podNamed(const QString &named, const PodReading &reading)
{
    const QString shown = shortened(named, 120);
    std::set<const Pod *> pods;
    for (const Member &member : reading.members) {
        if (member.id != named && member.instanceId != named && member.clientId != named)
            continue;
        if (reading.match.ambiguous.contains(member.id))
            return Failure{
                Tr::tr("More than one pod fits member %1.").arg(shown),
                Tr::tr("Name fewer namespaces, or set group.instance.id to the pod's name.")};
        if (!reading.match.byMember.contains(member.id))
            return Failure{
                Tr::tr("No pod has the address or the instance id of member %1.").arg(shown),
                Tr::tr("Check the context and the namespaces.")};
        pods.insert(reading.match.byMember.at(member.id));
    }
    std::ranges::copy_if(reading.match.pods, std::inserter(pods, pods.end()),
                         [&named](const Pod *pod) { return pod->name == named; });
    if (pods.empty())
        return Failure{Tr::tr("The group has no member or pod \"%1\".").arg(shown)};
    if (pods.size() > 1)
        return Failure{Tr::tr("Members in several pods are called %1.").arg(shown),
                       Tr::tr("Give the member id, or the pod's name.")};
    const Pod &pod = **pods.begin();
    if (pod.owner.kind.isEmpty())
        return Failure{Tr::tr("Nothing owns pod %1, so nothing would replace it.").arg(pod.name)};
    if (pod.state == u"Terminating")
        return Failure{Tr::tr("Pod %1 is ending already.").arg(pod.name)};
    return &pod;
}

struct RestartMemberPlan final : RemedyPlan
{
    QString member;
    QString context;
    Pod pod;
    int membersInPod = 0;
    int otherReadyPods = 0;
    bool isByNameAlone = false;

    QString remedy() const override { return u"restart-member"_s; }

    void mapFields(PlanFields &terms, PlanFields &seen) override
    {
        terms("member", member);
        terms("context", context);
        terms("namespace", pod.space);
        terms("pod", pod.name);
        terms("uid", pod.uid);
        seen("owner_kind", pod.owner.kind);
        seen("owner", pod.owner.name);
        seen("image", pod.image);
        seen("state", pod.state);
        seen("members", membersInPod);
        seen("other_ready_pods", otherReadyPods);
        seen.ifSet("by_name_alone", isByNameAlone);
    }

    /// Empty while the pods cannot be read.
    std::optional<bool> isLeaving(WritePath &path, const std::stop_token &stop) const;
    PlanSummary describe() const override;
    Guards guards(WritePath &path, const std::stop_token &stop) const override;
    AuditEvent write(const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const AuditEntry &entry, WritePath &path,
                                    const std::stop_token &stop) const override;
};

Result<ChangePtr> planMemberRestart(const Arguments &arguments, const PlanContext &context)
{
    const QString group = arguments.text(u"group"_s);
    const Result<PodReading> reading = PodReading::read(group, context.path, context.stop);
    if (!reading)
        return reading.failure();
    RestartMemberPlan plan;
    plan.member = arguments.text(u"member"_s).trimmed();
    const Result<const Pod *> pod = podNamed(plan.member, *reading);
    if (!pod)
        return pod.failure();
    plan.setGroup(group, context.path.inspector().examine({}, {}, context.stop).clusterId);
    plan.groups << reading->groupsIn([&pod](const Pod &other) { return &other == *pod; });
    plan.context = context.path.surroundings().kubernetes->context();
    plan.pod = **pod;
    plan.isByNameAlone = reading->match.isByNameAlone;
    plan.membersInPod = int(std::ranges::count(reading->match.byMember, *pod,
                                               [](const auto &entry) { return entry.second; }));
    plan.otherReadyPods = int(std::ranges::count_if(
        reading->match.pods, [&pod](const Pod *other) { return other != *pod && other->isReady; }));
    return changeOf(plan);
}

PlanSummary RestartMemberPlan::describe() const
{
    PlanSummary summary{
        .title = Tr::tr("Evict pod %1").arg(printable(pod.name)),
        .action = Tr::tr("Evict the pod"),
        .figures = {{Tr::tr("Context"), printable(context),
                     Tr::tr("namespace %1").arg(printable(pod.space))},
                    {Tr::tr("Pod's state"), printable(pod.state), printable(pod.image)},
                    {Tr::tr("Members in it"), formatExact(membersInPod),
                     Tr::tr("%1 replaces it").arg(printable(pod.owner.text()))}},
        .cautions = {{Severity::Warning,
                      Tr::tr("The group may rebalance as it leaves, and as its replacement joins."),
                      Tr::tr("What it has read and not committed is processed again. A disruption "
                             "budget may refuse the eviction.")}},
        .afterwards = Tr::tr("The pod is ending, and its replacement should join shortly.")};
    if (isByNameAlone)
        summary.cautions.push_back({Severity::Critical, byNameAloneText()});
    if (otherReadyPods == 0)
        summary.cautions.push_back({Severity::Critical,
                                    Tr::tr("No other pod of the group is ready."),
                                    Tr::tr("Nothing may be read until the replacement runs.")});
    if (groups.size() > 1)
        summary.cautions.push_back(
            {Severity::Warning,
             Tr::tr("It also runs members of %1.").arg(printable(listText(groups.mid(1))))});
    return summary;
}

Guards RestartMemberPlan::guards(WritePath &path, const std::stop_token &stop) const
{
    const Guard identity =
        sameGroupGuard(clusterId, subject, path.inspector().examine(subject, {}, stop));
    const Guard guard{.code = u"pod"_s, .title = Tr::tr("The same pod"), .isLocal = true};
    const Result<KubernetesApi *> kubernetes = kubernetesOf(path);
    if (!kubernetes || (*kubernetes)->context() != context)
        return {identity,
                guard.with(
                    Guard::Fail,
                    Tr::tr("The plan is for the Kubernetes context %1.").arg(printable(context)))};
    const Result<PodReading> reading = PodReading::read(subject, path, stop);
    if (!reading)
        return {identity, guard.with(Guard::Wait, reading.failure().text())};
    const Result<const Pod *> now = podNamed(member, *reading);
    if (!now
        || std::tie((*now)->uid, (*now)->space, (*now)->name)
               != std::tie(pod.uid, pod.space, pod.name))
        return {identity,
                guard.with(Guard::Fail, now ? Tr::tr("It has been replaced since the preview.")
                                            : now.failure().text())};
    if (!affectsAll(reading->groupsIn([&now](const Pod &other) { return &other == *now; })))
        return {identity, guard.with(Guard::Fail,
                                     Tr::tr("It is not as the preview found it. Preview again."))};
    return {identity, guard.with(Guard::Pass, pod.space + u'/' + pod.name)};
}

std::optional<bool> RestartMemberPlan::isLeaving(WritePath &path, const std::stop_token &stop) const
{
    const Result<KubernetesApi *> kubernetes = kubernetesOf(path);
    const Result<PodList> list =
        kubernetes && (*kubernetes)->context() == context ? (*kubernetes)->pods(stop) : Failure();
    if (!list)
        return std::nullopt;
    const auto found = std::ranges::find(list->pods, pod.uid, &Pod::uid);
    return found == list->pods.end() || found->state == u"Terminating";
}

AuditEvent RestartMemberPlan::write(const WriteJob &job) const
{
    const WriteReply reply = job.path.surroundings().kubernetes->evict(job.permit, pod);
    if (reply.answer == WriteReply::Refused)
        return eventFor(Outcome::NotApplied, reply.cause);
    if (comesTrue(3s, [&] { return isLeaving(job.path, {}) == true; }))
        return {Outcome::Applied};
    return eventFor(Outcome::Unknown,
                    reply.cause.isEmpty()
                        ? Tr::tr("Kubernetes accepted it, but it was not read back.")
                        : reply.cause);
}

std::optional<AuditEvent> RestartMemberPlan::judge(const AuditEntry &entry, WritePath &path,
                                                   const std::stop_token &stop) const
{
    if (const std::optional<bool> hasLeft = isLeaving(path, stop))
        return AuditEvent{*hasLeft ? Outcome::Applied : Outcome::NotApplied};
    return Instant::now().utc - entry.at < 2min
               ? std::nullopt
               : std::optional(eventFor(Outcome::Unknown, Tr::tr("The pods cannot be read.")));
}

/// The pod that restarts, or else that of a member which a finding names.
TypedArguments suggestMemberRestart(const GroupLag &group)
{
    TypedArguments typed{{u"group"_s, group.name}};
    if (group.finding(FindingCode::MemberRestarting))
        typed[u"member"_s] = group.pods->pods.front().pod.name;
    else if (group.trouble() && !group.trouble()->members.isEmpty())
        typed[u"member"_s] = group.trouble()->members.front();
    return typed;
}

} // namespace

Remedy restartMemberRemedy()
{
    return {.code = u"restart-member"_s,
            .name = Tr::tr("Restart a member"),
            .description = u"evict the Kubernetes pod that a member runs in."_s,
            .menuKey = Qt::Key_M,
            .parameters = {{u"group"_s, Parameter::Group, Tr::tr("Group")},
                           {.name = u"member"_s,
                            .label = Tr::tr("Member id, or its pod's name"),
                            .valueName = u"ID"_s}},
            .request = plannedBy(planMemberRestart),
            .load = RemedyPlan::load<RestartMemberPlan>,
            .suggest = suggestMemberRestart};
}

} // namespace lagwarden
