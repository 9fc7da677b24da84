// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/stopstart.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/readings.h"
#include "core/change/remedy.h"
#include "core/change/writepath.h"
#include "core/remedy/scaling/arming.h"
#include "core/runbook/consumercommand.h"

namespace lagwarden {
namespace {

const QString stopCode = u"stop-consumers"_s;
const QString startCode = u"start-consumers"_s;

template<StopStartPlan::Action Which>
struct LoadedStopStart : StopStartPlan
{
    LoadedStopStart()
        : StopStartPlan(Which)
    {}
};

} // namespace

Result<StopStartPlan> StopStartPlan::make(Action action, const QString &group, const Snapshot &now,
                                          const WritePath &path)
{
    StopStartPlan plan(action);
    plan.setGroup(group, now.clusterId);
    if (const Result<> found = plan.takeCommand(path); !found)
        return found.failure();
    const Result<int> members = memberCount(group, now);
    if (!members)
        return members.failure();
    plan.membersBefore = *members;
    return plan;
}

QString StopStartPlan::remedy() const
{
    return action == Stop ? stopCode : startCode;
}

QStringList Runbook::*StopStartPlan::runbookField() const
{
    return action == Stop ? &Runbook::stopCommand : &Runbook::startCommand;
}

void StopStartPlan::mapFields(PlanFields &terms, PlanFields &seen)
{
    CommandPlan::mapFields(terms, seen);
    terms("from", membersBefore);
}

QJsonObject StopStartPlan::json() const
{
    QJsonObject json = CommandPlan::json();
    if (action == Stop)
        json[u"first_half"] = true;
    return json;
}

PlanSummary StopStartPlan::describe() const
{
    const bool stops = action == Stop;
    PlanSummary summary{
        .title = (stops ? Tr::tr("Stop the consumers of %1") : Tr::tr("Start the consumers of %1"))
                     .arg(shortened(subject, 80)),
        .action = stops ? Tr::tr("Stop the consumers") : Tr::tr("Start the consumers"),
        .figures = {{Tr::tr("Members before"), formatExact(membersBefore)}},
        .afterwards = stops ? Tr::tr("Nothing reads for this group until they are started.")
                            : Tr::tr("The members should join shortly.")};
    showCommand(summary);
    return summary;
}

Guards StopStartPlan::guards(WritePath &path, const std::stop_token &stop) const
{
    return {sameGroupGuard(clusterId, subject, path.inspector().examine(subject, {}, stop)),
            commandGuard(path)};
}

AuditEvent StopStartPlan::write(const WriteJob &job) const
{
    if (const Result<int> off =
            action == Stop ? switchOffAutoScaling(clusterId, subject, job.path) : 0;
        !off)
        return eventFor(Outcome::NotApplied, off.failure().text());
    if (job.path.traits().runsCommands())
        return run(job);
    job.writer.rehearseConsumers(subject, action == Start);
    return {Outcome::Applied};
}

std::optional<AuditEvent> StopStartPlan::judge(const AuditEntry &entry, WritePath &path,
                                               const std::stop_token &stop) const
{
    return judgeByMembers(entry, path, stop, membersBefore,
                          [this](int members) { return (members == 0) == (action == Stop); });
}

Result<RemedyPlanPtr> StopStartPlan::planFollowUp(const PlanContext &context) const
{
    const Result<StopStartPlan> start = make(
        Start, subject, context.path.inspector().examine(subject, {}, context.stop), context.path);
    if (!start)
        return start.failure();
    return RemedyPlanPtr(std::make_shared<StopStartPlan>(*start));
}

bool leftConsumersStopped(const AuditEntry &entry)
{
    return entry.kind == stopCode && entry.isUnfinished();
}

bool wereRestartedByHand(const AuditEntry &entry, size_t members)
{
    // The command may take this long, and a killed member stays until its session times out.
    return members > 0
           && Instant::now().utc
                  > (entry.result() ? entry.result()->at : entry.at + longestCommand) + 2min;
}

Remedy stopConsumersRemedy()
{
    return {.code = stopCode,
            .name = Tr::tr("Stop consumers"),
            .followUpRemedy = startCode,
            .load = RemedyPlan::load<LoadedStopStart<StopStartPlan::Stop>>,
            .mayFinish = leftConsumersStopped};
}

Remedy startConsumersRemedy()
{
    return {.code = startCode,
            .name = Tr::tr("Start consumers"),
            .load = RemedyPlan::load<LoadedStopStart<StopStartPlan::Start>>};
}

} // namespace lagwarden
