// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/workload.h"
#include "core/remedy/scaling/autoscaler.h"
#include "core/remedy/scaling/groupstate.h"
#include "core/remedy/scaling/scalecures.h"
#include "core/runbook/teamfiles.h"

#include <QLockFile>

namespace lagwarden {

QString AutoScaleCure::name() const
{
    return Tr::tr("Auto-scale");
}

std::vector<Wish> AutoScaleCure::wishes() const
{
    constexpr double hour = 3600;
    return {{u"group"_s, Wish::Group, Tr::tr("Group")},
            {u"for"_s, Wish::Span, Tr::tr("Armed for"), u"1h"_s, 1, 12 * hour},
            {u"drain-within"_s, Wish::Span, Tr::tr("Drain within"), u"5m"_s, 10, 12 * hour},
            {u"out-above"_s, Wish::Count, Tr::tr("Out above a backlog of"), u"100k"_s, 1},
            {u"in-below"_s, Wish::Count, Tr::tr("In below"), Tr::tr("a tenth of that, to 10k"), 1},
            {u"downstream-limit"_s, Wish::Count, Tr::tr("Downstream limit, /s"),
             Tr::tr("the runbook's"), 1},
            {u"least"_s, Wish::Whole, Tr::tr("Fewest consumers"), Tr::tr("normal, or as now"), 1,
             mostPartitions},
            {u"most"_s, Wish::Whole, Tr::tr("Most consumers"), Tr::tr("the runbook's, or 50"), 1,
             mostPartitions},
            {u"step-out"_s, Wish::Whole, Tr::tr("Most added in a step"), u"5"_s, 1, 100},
            {u"step-in"_s, Wish::Whole, Tr::tr("Most removed in a step"), u"1"_s, 1, 100},
            {u"check-every"_s, Wish::Span, Tr::tr("Check every"), u"30s"_s, 1, hour},
            {u"cool-down"_s, Wish::Span, Tr::tr("Cool-down after a step"), u"1m"_s, 5, hour}};
}

Result<RemedyPlan> AutoScaleCure::plan(const Planning &planning) const
{
    const QString name = planning.asked[u"group"].toString();
    const GroupLag *seen = planning.fresh ? planning.fresh->find(name) : nullptr;
    if (const Finding *finding = seen ? findingAgainstScaling(*seen) : nullptr)
        return Failure{Tr::tr("More consumers will not help. %1.").arg(finding->summary),
                       nextStepFor(finding->code)};
    const Result<const GroupLag *> measured = measuredGroup(name, planning.fresh);
    if (!measured)
        return measured.failure();
    const GroupLag &group = **measured;
    if (group.members.empty())
        return Failure{Tr::tr("The group has no members to count.")};

    const TeamFiles team = TeamFiles::load();
    const Runbook *runbook = team.runbookFor(planning.path.profile().name, name);
    ScalingPolicy policy = ScalingPolicy::of(planning.asked, runbook);
    const int members = int(group.members.size());
    const int partitions =
        int(std::ranges::count(group.partitions, false, &PartitionLag::topicLeft));
    policy.most = std::min({policy.most, partitions,
                            runbook ? runbook->mostConsumers.value_or(partitions) : partitions});
    if (!planning.asked.contains(u"least") && !(runbook && runbook->normalConsumers))
        policy.least = std::min(members, policy.most);
    if (policy.least > policy.most)
        return Failure{Tr::tr("The fewest consumers, %1, are more than the most that fit, %2.")
                           .arg(policy.least)
                           .arg(policy.most)};
    if (policy.inBelow >= policy.outAbove)
        return Failure{
            Tr::tr("The backlog at which to scale in must be below that at which to scale out.")};

    RemedyPlan plan = planOnGroup(RemedyPlan::AutoScale, name, planning.fresh->clusterId);
    plan.terms = policy.json();
    plan.terms[u"for_s"] = planning.asked[u"for_s"].toDouble(toSeconds(1h));
    plan.seen = {{u"members"_s, members}};
    if (const Result<> found = addCommand(plan, planning.path); !found)
        return found.failure();
    return plan;
}

Brief AutoScaleCure::brief(const RemedyPlan &plan) const
{
    const ScalingPolicy policy = ScalingPolicy::of(plan.terms);
    const QString span = formatDuration(fromSeconds(plan.terms[u"for_s"].toDouble()));
    Brief brief{
        .title = Tr::tr("Auto-scale %1 for %2").arg(shortened(plan.subject, 80), span),
        .act = Tr::tr("Arm auto-scaling for %1").arg(span),
        .figures =
            {{Tr::tr("Consumers"),
              Tr::tr("%1 to %2").arg(formatExact(policy.least), formatExact(policy.most)),
              Tr::tr("up to %1 more or %2 fewer in a step").arg(policy.stepOut).arg(policy.stepIn)},
             {Tr::tr("Drain within"), formatDuration(policy.drainWithin),
              Tr::tr("out above %1, in below %2")
                  .arg(formatTick(policy.outAbove), formatTick(policy.inBelow))},
             {Tr::tr("Cool-down"), formatDuration(policy.coolDown),
              Tr::tr("with a check every %1").arg(formatDuration(policy.checkEvery))}},
        .cautions =
            {{Severity::Warning, Tr::tr("It runs the command with no further question."),
              Tr::tr("It stops, and leaves the consumers as they are, when a step brings nothing, "
                     "something undoes one, the data goes stale, or Lagwarden is closed.")}},
        .questions = {Question::Downstream},
        .afterwards = Tr::tr("It is armed for %1, and runs only while Lagwarden does.").arg(span)};
    if (!policy.downstreamLimit)
        brief.cautions.push_back(
            {Severity::Warning, Tr::tr("No downstream limit is known."),
             Tr::tr("Only the most consumers and the partitions hold it back.")});
    showCommand(plan, brief);
    return brief;
}

Guards AutoScaleCure::check(const RemedyPlan &plan, WritePath &path,
                            const std::stop_token &stop) const
{
    const Guard alone{u"not-armed"_s, Tr::tr("Not armed already")};
    return {sameGroupGuard(plan, path.inspector().examine(plan.subject, {}, stop)),
            commandGuard(plan, path),
            AutoScaler::isRunning(plan.clusterId, plan.subject)
                ? alone.with(Guard::Fail, Tr::tr("Switch off the auto-scaling that runs first."))
                : alone.with(Guard::Pass, {})};
}

} // namespace lagwarden
