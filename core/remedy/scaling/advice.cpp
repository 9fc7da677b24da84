// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/advice.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/planner.h"

namespace lagwarden {
namespace {

int wholeReplicas(int members, const ScalingPolicy &policy)
{
    return members / policy.perReplica * policy.perReplica;
}

/// The most members that may run, and what sets that.
std::pair<int, QString> ceilingOf(const Workload &workload, const ScalingPolicy &policy)
{
    std::pair<int, QString> ceiling{int(workload.loads.size()), Tr::tr("the partitions")};
    if (policy.max < ceiling.first)
        ceiling = {policy.max, Tr::tr("the limit on consumers")};
    if (policy.downstreamLimit && *policy.downstreamLimit < ceiling.first * workload.consumerRate)
        ceiling = {int(*policy.downstreamLimit / workload.consumerRate),
                   Tr::tr("the downstream limit")};
    return {wholeReplicas(ceiling.first, policy), ceiling.second};
}

ScalingAdvice adviseOut(const Workload &workload, const ScalingPolicy &policy, Millis target)
{
    const int members = workload.consumers;
    const RecoveryPlan today{.consumers = members, .downstreamLimit = policy.downstreamLimit};
    if (const Projection projection = project(workload, today); projection.meets(target))
        return {ScalingAdvice::Hold,
                Tr::tr("Hold at %1: they drain the backlog in about %2.")
                    .arg(formatExact(members), formatDuration(fromSeconds(*projection.drain)))};
    const auto [ceiling, cause] = ceilingOf(workload, policy);
    if (members >= ceiling)
        return {ScalingAdvice::WillNotHelp,
                Tr::tr("No room for more than %1, because of %2.")
                    .arg(formatExact(std::max(members, ceiling)), cause)};

    // Steps and their rebalances take time too.
    const int useful = fewestConsumers(workload, today, target * 7 / 10, members + 1)
                           .value_or(maxUsefulConsumers(workload, today));
    if (useful <= members)
        return {ScalingAdvice::WillNotHelp,
                Tr::tr("More consumers will not help: %1.")
                    .arg(bottleneckText(workload, project(workload, today)))};
    const int needed = std::min(ceiling, wholeReplicas(useful + policy.perReplica - 1, policy));
    const int next = std::min(
        needed, wholeReplicas(members + std::max(policy.stepOut, policy.perReplica), policy));
    const std::optional<double> drain =
        project(workload, {.consumers = needed, .downstreamLimit = policy.downstreamLimit}).drain;
    const QString step =
        Tr::tr("Scale out from %1 to %2.").arg(formatExact(members), formatExact(next));
    return {ScalingAdvice::Out,
            step + u' '
                + (drain ? Tr::tr("With %1, the backlog drains in about %2.")
                               .arg(formatExact(needed), formatDuration(fromSeconds(*drain)))
                         : Tr::tr("There is room for %1 at most, and even they will not drain the "
                                  "whole backlog.")
                               .arg(formatExact(needed))),
            next};
}

ScalingAdvice adviseIn(Workload workload, const ScalingPolicy &policy)
{
    const int members = workload.consumers;
    const int next = std::max(
        wholeReplicas(policy.min + policy.perReplica - 1, policy),
        wholeReplicas(members - std::max(policy.stepIn, policy.perReplica) + policy.perReplica - 1,
                      policy));
    if (next >= members)
        return {ScalingAdvice::Hold,
                Tr::tr("Hold at %1: the backlog is small.").arg(formatExact(members))};
    workload.consumerRate *= 0.8; // Busier than that, they have nothing to spare.
    workload.scaleBacklog(1);
    if (workload.in() > 0
        && (workload.consumerRate == 0 || !project(workload, {.consumers = next}).drain))
        return {ScalingAdvice::Hold,
                Tr::tr("Hold at %1: the backlog is small, but fewer are not known to keep up.")
                    .arg(formatExact(members))};
    return {ScalingAdvice::In,
            Tr::tr("Scale in from %1 to %2: the backlog is gone, and they keep up.")
                .arg(formatExact(members), formatExact(next)),
            next};
}

} // namespace

ScalingPolicy ScalingPolicy::of(const Arguments &arguments, const Runbook *runbook)
{
    ScalingPolicy policy;
    if (runbook) {
        policy.min = runbook->normalConsumers.value_or(policy.min);
        policy.max = runbook->maxConsumers.value_or(policy.max);
        policy.perReplica = runbook->membersPerReplica.value_or(1);
        policy.downstreamLimit = runbook->downstreamLimit;
        policy.consumerRate = runbook->consumerRate;
    }
    policy.outAbove = arguments.number(u"out-above"_s).value_or(policy.outAbove);
    policy.inBelow =
        arguments.number(u"in-below"_s).value_or(std::min(policy.inBelow, policy.outAbove / 10));
    for (const auto &[name, count] : {std::pair(u"least"_s, &policy.min),
                                      {u"most"_s, &policy.max},
                                      {u"step-out"_s, &policy.stepOut},
                                      {u"step-in"_s, &policy.stepIn}})
        *count = int(arguments.number(name).value_or(*count));
    policy.drainWithin = arguments.span(u"drain-within"_s).value_or(policy.drainWithin);
    policy.checkEvery = arguments.span(u"check-every"_s).value_or(policy.checkEvery);
    policy.coolDown = arguments.span(u"cool-down"_s).value_or(policy.coolDown);
    if (arguments.has(u"downstream-limit"_s))
        policy.downstreamLimit = arguments.number(u"downstream-limit"_s);
    return policy;
}

Advice scalingAdvice(const Arguments &arguments, const GroupLag &group, const Runbook *runbook)
{
    constexpr std::array codes{"out", "in", "hold", "will-not-help", "unknown"};
    const ScalingAdvice advice = adviseScaling(group, ScalingPolicy::of(arguments, runbook));
    return {QLatin1StringView(codes.at(advice.kind)), advice.text, advice.next,
            advice.kind == ScalingAdvice::WillNotHelp ? Severity::Warning : Severity::Normal};
}

const Finding *findingAgainstScaling(const GroupLag &group)
{
    const auto found = std::ranges::find_if(group.findings, [](const Finding &finding) {
        return kindOf(finding.code).is(FindingKind::NotForScaling);
    });
    return found == group.findings.end() ? nullptr : &*found;
}

ScalingAdvice adviseScaling(const GroupLag &group, const ScalingPolicy &policy,
                            const ScalingMemory &memory)
{
    std::optional<Workload> workload = Workload::of(group);
    const auto isUnreadable = [](const PartitionLag &row) {
        return row.fault != Fault::None && !row.topicLeft;
    };
    if (const Finding *finding = findingAgainstScaling(group))
        return {ScalingAdvice::WillNotHelp,
                Tr::tr("%1. %2").arg(finding->summary, nextStepFor(finding->code))};
    if (group.protocol == GroupProtocol::Share)
        return {ScalingAdvice::Unknown,
                Tr::tr("No advice: a share group's members do not divide its partitions.")};
    if (group.fault != Fault::None || !group.membersKnown || !workload
        || std::ranges::any_of(group.partitions, isUnreadable))
        return {ScalingAdvice::Unknown, Tr::tr("No advice: the group cannot be read in full.")};
    if (group.members.empty())
        return {ScalingAdvice::WillNotHelp, Tr::tr("The group has no members to count.")};
    if (group.finding(FindingCode::Measuring) || !group.totals.in.value()
        || group.state != GroupState::Stable)
        return {ScalingAdvice::Unknown,
                Tr::tr("No advice yet: the group is being measured, or is rebalancing.")};

    if (group.capacity.isLowerBound)
        workload->consumerRate = std::max(workload->consumerRate, policy.consumerRate.value_or(0));
    workload->consumerRate = memory.consumerRate.value_or(workload->consumerRate);
    const double backlog = workload->backlog();
    if (backlog < policy.inBelow)
        return adviseIn(*workload, policy);
    if (backlog <= policy.outAbove && !memory.timeLeft)
        return {ScalingAdvice::Hold,
                Tr::tr("Hold at %1: the backlog is under %2.")
                    .arg(formatExact(workload->consumers), formatTick(policy.outAbove))};
    if (workload->consumerRate == 0)
        return {ScalingAdvice::Unknown, Tr::tr("No advice yet: no consumer has been timed.")};
    return adviseOut(*workload, policy, memory.timeLeft.value_or(policy.drainWithin));
}

} // namespace lagwarden
