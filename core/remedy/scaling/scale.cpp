// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/scale.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/projection.h"
#include "core/change/readings.h"
#include "core/change/remedy.h"
#include "core/change/writepath.h"
#include "core/remedy/scaling/advice.h"
#include "core/remedy/scaling/arming.h"
#include "core/runbook/consumercommand.h"
#include "core/runbook/teamfiles.h"

namespace lagwarden {
namespace {

int partitionsRead(const QString &group, const Snapshot &now)
{
    // Only the topics that members read, where there are any: it may have left others.
    const Group &seen = now.groups.at(group);
    std::set<QString> topics;
    for (const Member &member : *seen.members) {
        for (const TopicPartition &id : member.assignment)
            topics.insert(id.topic);
    }
    int count = 0;
    for (const QString &topic : topics.empty() ? seen.topics() : topics)
        count += int(now.topics.at(topic).partitions.size());
    return count;
}

Guard limitsGuard(const ScalePlan &plan, const Snapshot &now, const Runbook *runbook)
{
    const Guard guard{.code = u"limits"_s, .title = Tr::tr("Within the limits"), .isLocal = true};
    const int to = plan.to;
    const int perReplica = plan.owner ? plan.membersPerReplica
                           : runbook  ? runbook->membersPerReplica.value_or(1)
                                      : 1;
    const int partitions = partitionsRead(plan.subject, now);
    if (to < 1 || to % perReplica != 0 || perReplica != plan.membersPerReplica)
        return guard.with(
            Guard::Fail,
            Tr::tr("Each replica brings %1 members, so the number must be a multiple of that.")
                .arg(perReplica));
    if (to <= plan.from || plan.isUndo)
        return guard.with(Guard::Pass, {});
    if (to > std::max(partitions, perReplica))
        return guard.with(Guard::Fail,
                          Tr::tr("The group reads %1, and more consumers than that would sit idle.")
                              .arg(partitionCountText(partitions)));
    if (runbook && runbook->maxConsumers && to > runbook->maxConsumers)
        return guard.with(Guard::Fail, Tr::tr("The runbook allows at most %1 consumers.")
                                           .arg(formatExact(*runbook->maxConsumers)));
    return guard.with(Guard::Pass, Tr::tr("%1 on %2", "consumers on partitions")
                                       .arg(formatExact(to), partitionCountText(partitions)));
}

/// The number is absolute, so after another's change it could scale the other way.
Guard sameWayGuard(const ScalePlan &plan, int members)
{
    const Guard guard{u"as-planned"_s, Tr::tr("Still as planned")};
    const QString now = Tr::tr("Members now: %1.").arg(formatExact(members));
    if (!plan.armedBy.isEmpty() && members != plan.from)
        return guard.with(Guard::Wait, now);
    return (plan.to <=> members) == (plan.to <=> plan.from)
               ? guard.with(Guard::Pass, now)
               : guard.with(Guard::Fail, Tr::tr("%1 Preview again.").arg(now));
}

Guard armedGuard(const ScalePlan &step, WritePath &path)
{
    const Guard guard{u"armed"_s, Tr::tr("Auto-scaling still armed")};
    const Result<AuditEntry> arming = path.audit().find(step.armedBy);
    if (!arming || !isArmed(*arming))
        return guard.with(Guard::Fail,
                          arming ? Tr::tr("It has been switched off.") : arming.failure().what);
    return guard.with(Guard::Pass, arming->id);
}

QString drainFigure(std::optional<double> seconds)
{
    return seconds ? formatDuration(fromSeconds(*seconds)) : Tr::tr("never");
}

/// The plan then counts the members that the replicas should bring, whether or not all have joined.
Result<> takeOwner(ScalePlan &plan, const Result<Owner> &owner, bool isAdvised,
                   const Runbook *runbook)
{
    if (!owner)
        return owner.failure();
    if (owner->isConnector())
        return Failure{Tr::tr("A connector has as many members as its tasks.max says."),
                       Tr::tr("Change that setting in Kafka Connect.")};
    const int each = runbook && runbook->membersPerReplica ? *runbook->membersPerReplica
                                                           : owner->membersPerPod.value_or(0);
    if (each == 0)
        return Failure{Tr::tr("Lagwarden cannot tell just now how many members each pod has."),
                       Tr::tr("Set members_per_replica in the group's runbook.")};
    if (isAdvised && plan.from != owner->replicas * each)
        return Failure{Tr::tr("%1 should have %2 members, and the group has %3.")
                           .arg(owner->name.text(), formatExact(qint64(owner->replicas) * each),
                                formatExact(plan.from)),
                       Tr::tr("To scale anyway, give the number of consumers.")};
    plan.setOwner(*owner);
    plan.membersPerReplica = each;
    plan.from = owner->replicas * each;
    if (isAdvised)
        plan.to = (plan.to + each - 1) / each * each;
    return {};
}

/// With no number of members, it goes by the advice.
Result<ScalePlan> scalePlanFor(const QString &name, std::optional<int> to,
                               const Arguments &arguments, const PlanContext &context)
{
    const TeamFiles team = TeamFiles::load();
    const Runbook *runbook = team.runbookFor(context.path.profile().name, name);
    const ScalingPolicy policy = ScalingPolicy::of(arguments, runbook);
    const Snapshot now = context.path.inspector().examine(name, {}, context.stop);
    const Result<int> from = memberCount(name, now);
    if (!from)
        return from.failure();
    const GroupLag *group = context.fresh ? context.fresh->find(name) : nullptr;
    if ((runbook && runbook->keepsOwnOffsets()) || (group && group->commitsUnjoined))
        return Failure{Tr::tr("This job commits without joining, so it has no members to count."),
                       Tr::tr("Set its parallelism where it is deployed.")};
    const bool isAdvised = !to;
    if (!to) {
        if (!group)
            return measuredGroup(name, context.fresh).failure();
        const ScalingAdvice advice = adviseScaling(*group, policy);
        if (advice.next == 0)
            return Failure{advice.text, Tr::tr("To scale anyway, give the number of consumers.")};
        to = advice.next;
    }

    ScalePlan plan;
    plan.setGroup(name, now.clusterId);
    plan.from = *from;
    plan.to = *to;
    plan.membersPerReplica = policy.perReplica;
    plan.downstreamLimit = policy.downstreamLimit;
    const std::optional<Result<Owner>> owner =
        plan.lacksCommands(context.path, {&Runbook::scaleCommand})
            ? Owner::find(name, now, context.path, context.stop)
            : std::nullopt;
    if (const Result<> taken = owner ? takeOwner(plan, *owner, isAdvised, runbook) : Result<>();
        !taken)
        return taken.failure();
    if (plan.to == plan.from)
        return Failure{Tr::tr("The group has that many members already.")};
    if (group)
        plan.estimate(*group);
    if (const Result<> found = owner ? Result<>() : plan.takeCommand(context.path); !found)
        return found.failure();
    return plan;
}

Result<ChangePtr> planScaling(const Arguments &arguments, const PlanContext &context)
{
    const Result<ScalePlan> plan =
        scalePlanFor(arguments.text(u"group"_s), arguments.number(u"to"_s), arguments, context);
    return plan ? changeOf(*plan) : plan.failure();
}

} // namespace

void ScalePlan::estimate(const GroupLag &group)
{
    consumeRate = group.totals.out.value();
    if (const Finding *against = findingAgainstScaling(group);
        against && against->code != FindingCode::NoConsumers)
        finding = codeOf(against->code);
    const std::optional<Workload> workload = Workload::of(group);
    if (!workload || workload->consumerRate == 0 || group.capacity.isLowerBound
        || !finding.isEmpty())
        return;
    drainBefore = project(*workload, {.consumers = workload->consumers}).drain;
    drain = project(*workload, {.consumers = to}).drain;
    capacity = workload->consumerRate * to;
}

void ScalePlan::mapFields(PlanFields &terms, PlanFields &seen)
{
    CommandPlan::mapFields(terms, seen);
    terms("from", from);
    terms("to", to);
    terms("members_per_replica", membersPerReplica);
    terms.ifSet("armed_by", armedBy);
    seen.ifSet("consume_rate", consumeRate);
    seen.ifSet("finding", finding);
    seen.ifSet("downstream_limit", downstreamLimit);
    seen.ifSet("capacity", capacity);
    if (capacity) {
        seen("drain_before_s", drainBefore);
        seen("drain_s", drain);
    }
}

bool ScalePlan::isSound() const
{
    return membersPerReplica > 0
           && (!owner
               || (from == qint64(owner->replicas) * membersPerReplica
                   && affectsAll(owner->otherGroups)));
}

QStringList ScalePlan::words() const
{
    return withCounts(command, to, to / membersPerReplica);
}

Result<RemedyPlanPtr> ScalePlan::planFollowUp(const PlanContext &context) const
{
    if (from == 0)
        return Failure{Tr::tr("There were no consumers before it."),
                       Tr::tr("To stop them, use the stop command.")};
    const Result<ScalePlan> plan = scalePlanFor(subject, from, {}, context);
    if (!plan)
        return plan.failure();
    return RemedyPlanPtr(std::make_shared<ScalePlan>(*plan));
}

std::optional<AuditEvent> ScalePlan::judge(const AuditEntry &entry, WritePath &path,
                                           const std::stop_token &stop) const
{
    if (const std::optional<int> replicas = owner ? owner->replicasNow(path, stop) : std::nullopt;
        replicas == to / membersPerReplica)
        return AuditEvent{Outcome::Applied};
    return judgeByMembers(entry, path, stop, from, [this](int members) { return members == to; });
}

PlanSummary ScalePlan::describe() const
{

    const QString consumers = Tr::tr("%Ln consumers", nullptr, int(to));
    PlanSummary summary{
        .title = (!armedBy.isEmpty() ? Tr::tr("Auto-scale %1 from %2 to %3")
                                     : Tr::tr("Scale %1 from %2 to %3"))
                     .arg(shortened(subject, 80), formatExact(from), consumers),
        .action = Tr::tr("Scale to %1").arg(consumers),
        .figures = {{Tr::tr("Consumers"), u"%1 → %2"_s.arg(formatExact(from), formatExact(to)),
                     membersPerReplica > 1 ? Tr::tr("%1 to a replica").arg(membersPerReplica)
                                           : Tr::tr("the group pauses while it rebalances")}},
        .afterwards = Tr::tr("The members should follow shortly.")};
    if (capacity) {
        summary.figures.push_back({Tr::tr("Time to drain"),
                                   u"%1 → %2"_s.arg(drainFigure(drainBefore), drainFigure(drain)),
                                   drain ? Tr::tr("if each is as fast as today's")
                                         : Tr::tr("too few, at today's speed")});
        summary.figures.push_back(
            {Tr::tr("Load downstream"), formatRate(*capacity) + u"/s"_s,
             Tr::tr("at most; it is %1/s now").arg(formatRate(consumeRate.value_or(0)))});
    }
    if (owner)
        owner->show(summary, to / membersPerReplica);
    else
        showCommand(summary);
    if (to < from)
        return summary;
    if (!isUndo)
        summary.questions = {Question::Downstream};
    if (const std::optional<FindingCode> code = findingCodeOf(finding))
        summary.cautions.push_back({Severity::Critical,
                                    Tr::tr("%1: more consumers will not help.").arg(wordFor(*code)),
                                    nextStepFor(*code)});
    if (downstreamLimit && capacity > downstreamLimit)
        summary.cautions.push_back(
            {Severity::Critical,
             Tr::tr("They can read more than the runbook's downstream limit, %1/s.")
                 .arg(formatRate(*downstreamLimit)),
             Tr::tr("Add fewer.")});
    if (from > 0 && to - from > ScalingPolicy().stepOut)
        summary.cautions.push_back(
            {Severity::Warning, Tr::tr("This is a large step."),
             Tr::tr("Add at most five at a time, and see whether downstream holds.")});
    return summary;
}

Guards ScalePlan::guards(WritePath &path, const std::stop_token &stop) const
{
    const Snapshot now = path.inspector().examine(subject, {}, stop);
    Guards guards{sameGroupGuard(clusterId, subject, now),
                  owner ? owner->sameGuard(subject, now, path, stop) : commandGuard(path)};
    if (const Result<int> members = memberCount(subject, now)) {
        const TeamFiles team = TeamFiles::load();
        guards.push_back(sameWayGuard(*this, owner ? from : *members));
        guards.push_back(limitsGuard(*this, now, team.runbookFor(path.profile().name, subject)));
    } else {
        guards.push_back(
            {u"as-planned"_s, Tr::tr("Still as planned"), Guard::Wait, members.failure().what});
    }
    if (!armedBy.isEmpty())
        guards.push_back(armedGuard(*this, path));
    return guards;
}

AuditEvent ScalePlan::write(const WriteJob &job) const
{
    if (owner)
        return owner->set(owner->replicas, to / membersPerReplica, job);
    if (job.path.traits().runsCommands())
        return run(job);
    job.writer.rehearseScale(subject, to);
    return {Outcome::Applied};
}

Remedy scaleRemedy()
{
    return {
        .code = u"scale"_s,
        .name = Tr::tr("Scale consumers"),
        .description =
            u"advise on a group's consumers, and scale them with its runbook's command or in Kubernetes."_s,
        .menuKey = Qt::Key_S,
        .parameters = {{u"group"_s, Parameter::Group, Tr::tr("Group")},
                       {u"to"_s, Parameter::Whole, Tr::tr("Consumers"), Tr::tr("as advised"), 1,
                        maxPartitions},
                       {u"drain-within"_s, Parameter::Span, Tr::tr("Drain within"), u"5m"_s, 10,
                        7 * 86'400}},
        .request = plannedBy(planScaling),
        .load = RemedyPlan::load<ScalePlan>,
        .needsRates = [](const Arguments &arguments) { return !arguments.has(u"to"_s); },
        .advise =
            [](const Arguments &arguments, const GroupLag &group, const Runbook *runbook) {
                Advice advice = scalingAdvice(arguments, group, runbook);
                advice.decidesPlan = !arguments.has(u"to"_s);
                return advice;
            }};
}

} // namespace lagwarden
