// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/autoscale.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/workload.h"
#include "core/change/readings.h"
#include "core/change/remedy.h"
#include "core/change/writepath.h"
#include "core/remedy/scaling/arming.h"
#include "core/runbook/teamfiles.h"

#include <QLockFile>

namespace lagwarden {

namespace {

Result<ChangePtr> planAutoScaling(const Arguments &arguments, const PlanContext &context)
{
    const QString name = arguments.text(u"group"_s);
    const GroupLag *seen = context.fresh ? context.fresh->find(name) : nullptr;
    if (const Finding *finding = seen ? findingAgainstScaling(*seen) : nullptr)
        return Failure{Tr::tr("More consumers will not help. %1.").arg(finding->summary),
                       nextStepFor(finding->code)};
    const Result<const GroupLag *> measured = measuredGroup(name, context.fresh);
    if (!measured)
        return measured.failure();
    const GroupLag &group = **measured;
    if (group.members.empty())
        return Failure{Tr::tr("The group has no members to count.")};

    const TeamFiles team = TeamFiles::load();
    const Runbook *runbook = team.runbookFor(context.path.profile().name, name);
    ScalingPolicy policy = ScalingPolicy::of(arguments, runbook);
    const int members = int(group.members.size());
    const int partitions =
        int(std::ranges::count(group.partitions, false, &PartitionLag::topicLeft));
    policy.max = std::min({policy.max, partitions,
                           runbook ? runbook->maxConsumers.value_or(partitions) : partitions});
    if (!arguments.has(u"least"_s) && !(runbook && runbook->normalConsumers))
        policy.min = std::min(members, policy.max);
    if (policy.min > policy.max)
        return Failure{Tr::tr("The fewest consumers, %1, are more than the most that fit, %2.")
                           .arg(policy.min)
                           .arg(policy.max)};
    if (policy.inBelow >= policy.outAbove)
        return Failure{
            Tr::tr("The backlog at which to scale in must be below that at which to scale out.")};

    AutoScalePlan plan;
    plan.setGroup(name, context.fresh->clusterId);
    plan.policy = policy;
    plan.armedFor = arguments.span(u"for"_s).value_or(1h);
    plan.members = members;
    const Result<> found = plan.takeCommand(context.path);
    return found ? changeOf(plan) : found.failure();
}

} // namespace

void AutoScalePlan::mapFields(PlanFields &terms, PlanFields &seen)
{
    CommandPlan::mapFields(terms, seen);
    terms("for_s", armedFor);
    terms("out_above", policy.outAbove);
    terms("in_below", policy.inBelow);
    terms("least", policy.min);
    terms("most", policy.max);
    terms("step_out", policy.stepOut);
    terms("step_in", policy.stepIn);
    terms("members_per_replica", policy.perReplica);
    terms("drain_within_s", policy.drainWithin);
    terms("check_every_s", policy.checkEvery);
    terms("cool_down_s", policy.coolDown);
    terms("downstream_limit", policy.downstreamLimit);
    terms("consumer_rate", policy.consumerRate);
    seen("members", members);
}

PlanSummary AutoScalePlan::describe() const
{
    const QString span = formatDuration(armedFor);
    PlanSummary summary{
        .title = Tr::tr("Auto-scale %1 for %2").arg(shortened(subject, 80), span),
        .action = Tr::tr("Arm auto-scaling for %1").arg(span),
        .figures =
            {{Tr::tr("Consumers"),
              Tr::tr("%1 to %2").arg(formatExact(policy.min), formatExact(policy.max)),
              Tr::tr("up to %1 more or %2 fewer in a step").arg(policy.stepOut).arg(policy.stepIn)},
             {Tr::tr("Drain within"), formatDuration(policy.drainWithin),
              Tr::tr("out above %1, in below %2")
                  .arg(formatTick(policy.outAbove), formatTick(policy.inBelow))},
             {Tr::tr("Cool-down"), formatDuration(policy.coolDown),
              Tr::tr("with a check every %1").arg(formatDuration(policy.checkEvery))}},
        .cautions =
            {{Severity::Warning, Tr::tr("It runs the command with no further question."),
              Tr::tr(
                  "It stops if a step does not help, if something undoes a step, if the data goes "
                  "stale, or if Lagwarden is closed. The consumers then stay as they are.")}},
        .questions = {Question::Downstream},
        .afterwards = Tr::tr("It is armed for %1, and runs only while Lagwarden does.").arg(span)};
    if (!policy.downstreamLimit)
        summary.cautions.push_back(
            {Severity::Warning, Tr::tr("No downstream limit is known."),
             Tr::tr(
                 "Only the maximum number of consumers and the number of partitions limit it.")});
    showCommand(summary);
    return summary;
}

Guards AutoScalePlan::guards(WritePath &path, const std::stop_token &stop) const
{
    const Guard alone{u"not-armed"_s, Tr::tr("Not armed already")};
    const Result<std::vector<AuditEntry>> changes = path.changesOn(clusterId);
    const bool isArmedElsewhere =
        changes && std::ranges::any_of(*changes, [this](const AuditEntry &entry) {
            return !entry.isOwn && entry.subject == subject && isArmed(entry);
        });
    return {sameGroupGuard(clusterId, subject, path.inspector().examine(subject, {}, stop)),
            commandGuard(path),
            isArmedElsewhere || isAutoScaling(clusterId, subject)
                ? alone.with(Guard::Fail, Tr::tr("Switch off the auto-scaling that runs first."))
                : alone.with(Guard::Pass, {})};
}

Remedy autoScaleRemedy()
{
    return {
        .code = u"auto-scale"_s,
        .name = Tr::tr("Auto-scale"),
        .description = u"scale a group out and back in, for a limited time."_s,
        .menuKey = Qt::Key_A,
        .parameters =
            {{u"group"_s, Parameter::Group, Tr::tr("Group")},
             {u"for"_s, Parameter::Span, Tr::tr("Armed for"), u"1h"_s, 1, 43'200},
             {u"drain-within"_s, Parameter::Span, Tr::tr("Drain within"), u"5m"_s, 10, 43'200},
             {u"out-above"_s, Parameter::Count, Tr::tr("Out above a backlog of"), u"100k"_s, 1},
             {u"in-below"_s, Parameter::Count, Tr::tr("In below"),
              Tr::tr("a tenth of that, to 10k"), 1},
             {u"downstream-limit"_s, Parameter::Count, Tr::tr("Downstream limit, /s"),
              Tr::tr("the runbook's"), 1},
             {u"least"_s, Parameter::Whole, Tr::tr("Fewest consumers"), Tr::tr("normal, or as now"),
              1, maxPartitions},
             {u"most"_s, Parameter::Whole, Tr::tr("Most consumers"), Tr::tr("the runbook's, or 50"),
              1, maxPartitions},
             {u"step-out"_s, Parameter::Whole, Tr::tr("Most added in a step"), u"5"_s, 1, 100},
             {u"step-in"_s, Parameter::Whole, Tr::tr("Most removed in a step"), u"1"_s, 1, 100},
             {u"check-every"_s, Parameter::Span, Tr::tr("Check every"), u"30s"_s, 1, 3600},
             {u"cool-down"_s, Parameter::Span, Tr::tr("Cool-down after a step"), u"1m"_s, 5, 3600}},

        .request = plannedBy(planAutoScaling),
        .load = RemedyPlan::load<AutoScalePlan>,
        .needsRates = [](const Arguments &) { return true; },
        .advise = scalingAdvice};
}

} // namespace lagwarden
