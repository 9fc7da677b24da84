// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/projection.h"
#include "core/remedy/cures/inforce.h"
#include "core/remedy/resetwording.h"
#include "core/remedy/scaling/advice.h"
#include "core/remedy/scaling/groupstate.h"
#include "core/remedy/scaling/scalecures.h"
#include "core/runbook/teamfiles.h"

namespace lagwarden {
namespace {

QJsonObject scaleSeen(const GroupLag &group, int members)
{
    QJsonObject seen;
    if (const std::optional<double> out = group.totals.out.value())
        seen[u"consume_rate"] = *out;
    if (const Finding *finding = findingAgainstScaling(group);
        finding && finding->code != FindingCode::NoConsumers)
        seen[u"finding"] = codeOf(finding->code);
    const std::optional<Workload> workload = Workload::of(group);
    if (!workload || workload->consumerRate == 0 || group.capacity.isLowerBound
        || seen.contains(u"finding"))
        return seen;
    for (const auto &[key, count] :
         {std::pair(u"drain_before_s"_s, workload->consumers), {u"drain_s"_s, members}}) {
        const std::optional<double> drain = project(*workload, {.consumers = count}).drain;
        seen[key] = drain ? *drain : QJsonValue();
    }
    seen[u"capacity"] = workload->consumerRate * members;
    return seen;
}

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

Guard limitsGuard(const RemedyPlan &plan, const Snapshot &now, const Runbook *runbook)
{
    const Guard guard{u"limits"_s, Tr::tr("Within the limits")};
    const int to = plan.terms[u"to"].toInt();
    const int perReplica = runbook ? runbook->membersPerReplica.value_or(1) : 1;
    const int partitions = partitionsRead(plan.subject, now);
    if (to < 1 || to % perReplica != 0 || perReplica != plan.terms[u"members_per_replica"].toInt())
        return guard.with(
            Guard::Fail,
            Tr::tr("Each replica brings %1 members, so the number must be a multiple of that.")
                .arg(perReplica));
    if (to <= plan.terms[u"from"].toInt() || plan.isUndo)
        return guard.with(Guard::Pass, {});
    if (to > std::max(partitions, perReplica))
        return guard.with(Guard::Fail,
                          Tr::tr("The group reads %1, and more consumers than that would sit idle.")
                              .arg(partitionCountText(partitions)));
    if (runbook && runbook->mostConsumers && to > runbook->mostConsumers)
        return guard.with(Guard::Fail, Tr::tr("The runbook allows at most %1 consumers.")
                                           .arg(formatExact(*runbook->mostConsumers)));
    return guard.with(Guard::Pass, Tr::tr("%1 on %2", "consumers on partitions")
                                       .arg(formatExact(to), partitionCountText(partitions)));
}

/// The number is absolute, so after another's change it could scale the other way.
Guard sameWayGuard(const RemedyPlan &plan, int members)
{
    const Guard guard{u"as-planned"_s, Tr::tr("Still as planned")};
    const int from = plan.terms[u"from"].toInt();
    const int to = plan.terms[u"to"].toInt();
    const QString now = Tr::tr("Members now: %1.").arg(formatExact(members));
    if (plan.terms.contains(u"armed_by") && members != from)
        return guard.with(Guard::Wait, now);
    return (to <=> members) == (to <=> from)
               ? guard.with(Guard::Pass, now)
               : guard.with(Guard::Fail, Tr::tr("%1 Preview again.").arg(now));
}

Guard armedGuard(const RemedyPlan &step, WritePath &path)
{
    const Guard guard{u"armed"_s, Tr::tr("Auto-scaling still armed")};
    const Result<AuditEntry> arming = path.audit().find(step.terms[u"armed_by"].toString());
    if (!arming || !isArmed(*arming))
        return guard.with(Guard::Fail,
                          arming ? Tr::tr("It has been switched off.") : arming.failure().what);
    return guard.with(Guard::Pass, arming->id);
}

QString drainFigure(const QJsonValue &seconds)
{
    return seconds.isDouble() ? formatDuration(fromSeconds(seconds.toDouble())) : Tr::tr("never");
}

} // namespace

RemedyPlan planScaleStep(const RemedyPlan &arming, const QString &armingId, const GroupLag &group,
                         int members)
{
    RemedyPlan step = planOnGroup(RemedyPlan::Scale, arming.subject, arming.clusterId);
    for (const QString &key : {u"command"_s, u"consent"_s, u"members_per_replica"_s})
        step.terms[key] = arming.terms[key];
    step.terms[u"from"] = qint64(group.members.size());
    step.terms[u"to"] = members;
    step.terms[u"armed_by"] = armingId;
    step.seen = scaleSeen(group, members);
    step.partOf = arming.fingerprint();
    return step;
}

QString ScaleCure::name() const
{
    return Tr::tr("Scale consumers");
}

std::vector<Wish> ScaleCure::wishes() const
{
    return {{u"group"_s, Wish::Group, Tr::tr("Group")},
            {u"to"_s, Wish::Whole, Tr::tr("Consumers"), Tr::tr("as advised"), 1, mostPartitions},
            {u"drain-within"_s, Wish::Span, Tr::tr("Drain within"), u"5m"_s, 10, 7 * 86'400}};
}

Result<RemedyPlan> ScaleCure::plan(const Planning &planning) const
{
    const QString name = planning.asked[u"group"].toString();
    const TeamFiles team = TeamFiles::load();
    const Runbook *runbook = team.runbookFor(planning.path.profile().name, name);
    const ScalingPolicy policy = ScalingPolicy::of(planning.asked, runbook);
    const Snapshot now = planning.path.inspector().examine(name, {}, planning.stop);
    const Result<int> from = memberCount(name, now);
    if (!from)
        return from.failure();
    const GroupLag *group = planning.fresh ? planning.fresh->find(name) : nullptr;
    if ((runbook && runbook->keepsOwnOffsets()) || (group && group->commitsUnjoined))
        return Failure{Tr::tr("This job commits without joining, so it has no members to count."),
                       Tr::tr("Set its parallelism where it is deployed.")};
    int to = planning.asked[u"to"].toInt();
    if (to == 0) {
        if (!group)
            return measuredGroup(name, planning.fresh).failure();
        const ScalingAdvice advice = adviseScaling(*group, policy);
        if (advice.next == 0)
            return Failure{advice.text,
                           Tr::tr("To scale all the same, give the number of consumers.")};
        to = advice.next;
    }
    if (to == *from)
        return Failure{Tr::tr("The group has that many members already.")};

    RemedyPlan plan = planOnGroup(RemedyPlan::Scale, name, now.clusterId);
    plan.terms = {{u"from"_s, *from}, {u"to"_s, to}, {u"members_per_replica"_s, policy.perReplica}};
    plan.seen = group ? scaleSeen(*group, to) : QJsonObject();
    if (policy.downstreamLimit)
        plan.seen[u"downstream_limit"] = *policy.downstreamLimit;
    if (const Result<> found = addCommand(plan, planning.path); !found)
        return found.failure();
    return plan;
}

Result<RemedyPlan> ScaleCure::followUp(const RemedyPlan &done, const Planning &planning) const
{
    if (done.terms[u"from"].toInt() == 0)
        return Failure{Tr::tr("There were no consumers before it."),
                       Tr::tr("To stop them, use the stop command.")};
    return plan({planning.path,
                 {{u"group"_s, done.subject}, {u"to"_s, done.terms[u"from"]}},
                 planning.fresh,
                 planning.stop});
}

Brief ScaleCure::brief(const RemedyPlan &plan) const
{
    const int from = plan.terms[u"from"].toInt();
    const int to = plan.terms[u"to"].toInt();
    const int perReplica = std::max(1, plan.terms[u"members_per_replica"].toInt());
    const QString consumers = countOf(to, Tr::tr("1 consumer"), Tr::tr("%1 consumers"));
    Brief brief{
        .title = (plan.terms.contains(u"armed_by") ? Tr::tr("Auto-scale %1 from %2 to %3")
                                                   : Tr::tr("Scale %1 from %2 to %3"))
                     .arg(shortened(plan.subject, 80), formatExact(from), consumers),
        .act = Tr::tr("Scale to %1").arg(consumers),
        .figures = {{Tr::tr("Consumers"), u"%1 → %2"_s.arg(formatExact(from), formatExact(to)),
                     perReplica > 1 ? Tr::tr("%1 to a replica").arg(perReplica)
                                    : Tr::tr("the group pauses while it rebalances")}},
        .afterwards = Tr::tr("The members should follow shortly.")};
    if (plan.seen.contains(u"drain_s")) {
        brief.figures.push_back({Tr::tr("Time to drain"),
                                 u"%1 → %2"_s.arg(drainFigure(plan.seen[u"drain_before_s"]),
                                                  drainFigure(plan.seen[u"drain_s"])),
                                 plan.seen[u"drain_s"].isDouble()
                                     ? Tr::tr("if each is as fast as today's")
                                     : Tr::tr("too few, at today's speed")});
        brief.figures.push_back({Tr::tr("Load downstream"),
                                 formatRate(plan.seen[u"capacity"].toDouble()) + u"/s"_s,
                                 Tr::tr("at most; it is %1/s now")
                                     .arg(formatRate(plan.seen[u"consume_rate"].toDouble()))});
    }
    showCommand(plan, brief);
    if (to < from)
        return brief;
    if (!plan.isUndo)
        brief.questions = {Question::Downstream};
    if (const std::optional<FindingCode> finding = findingCodeOf(plan.seen[u"finding"].toString()))
        brief.cautions.push_back(
            {Severity::Critical, Tr::tr("%1: more consumers will not help.").arg(wordFor(*finding)),
             nextStepFor(*finding)});
    if (const QJsonValue limit = plan.seen[u"downstream_limit"];
        limit.isDouble() && plan.seen[u"capacity"].toDouble() > limit.toDouble())
        brief.cautions.push_back(
            {Severity::Critical,
             Tr::tr("They can read more than the runbook's downstream limit, %1/s.")
                 .arg(formatRate(limit.toDouble())),
             Tr::tr("Add fewer.")});
    if (from > 0 && to - from > ScalingPolicy().stepOut)
        brief.cautions.push_back(
            {Severity::Warning, Tr::tr("This is a large step."),
             Tr::tr("Add at most five at a time, and see whether downstream holds.")});
    return brief;
}

Guards ScaleCure::check(const RemedyPlan &plan, WritePath &path, const std::stop_token &stop) const
{
    const Snapshot now = path.inspector().examine(plan.subject, {}, stop);
    Guards guards{sameGroupGuard(plan, now), commandGuard(plan, path)};
    if (const Result<int> members = memberCount(plan.subject, now)) {
        const TeamFiles team = TeamFiles::load();
        guards.push_back(sameWayGuard(plan, *members));
        guards.push_back(
            limitsGuard(plan, now, team.runbookFor(path.profile().name, plan.subject)));
    } else {
        guards.push_back(
            {u"as-planned"_s, Tr::tr("Still as planned"), Guard::Wait, members.failure().what});
    }
    if (plan.terms.contains(u"armed_by"))
        guards.push_back(armedGuard(plan, path));
    return guards;
}

AuditEvent ScaleCure::write(const RemedyPlan &plan, const WriteJob &job) const
{
    if (job.path.drill().isEmpty())
        return run(plan, job);
    job.writer.rehearseScale(plan.subject, plan.terms[u"to"].toInt());
    return {Outcome::Applied};
}

} // namespace lagwarden
