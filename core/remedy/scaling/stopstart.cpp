// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/stopstart.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/readings.h"
#include "core/change/remedy.h"
#include "core/change/writepath.h"
#include "core/remedy/scaling/arming.h"
#include "core/runbook/consumercommand.h"

#include <QDeadlineTimer>

namespace lagwarden {
namespace {

const QString stopCode = u"stop-consumers"_s;
const QString startCode = u"start-consumers"_s;

/// A wizard asks every few seconds, and finding an owner can take as long. A guard looks again.
struct FoundOwner
{
    QString group;
    QDeadlineTimer staleAt;
    std::optional<Result<Owner>> owner;
};

std::optional<Owner> ownerIn(const AuditEntry &entry)
{
    std::optional<Owner> owner;
    PlanFields(PlanFields::Read, entry.plan[u"terms"].toObject())
        .object("owner", owner, Owner::map);
    return owner;
}

/// A stopped group has no member to find its owner by, and the owner has forgotten its replicas.
std::optional<Owner> stoppedOwner(const QString &group, const QString &clusterId, WritePath &path)
{
    const Result<std::vector<AuditEntry>> changes = path.changesOn(clusterId);
    for (const AuditEntry &entry : changes ? std::span(*changes) : std::span<const AuditEntry>()) {
        // A wizard starts this owner unasked, so the team folder must have no say in it.
        if (entry.isOwn && entry.subject == group && leftConsumersStopped(entry))
            return ownerIn(entry);
    }
    return std::nullopt;
}

std::optional<Result<Owner>> ownerFor(StopStartPlan::Action action, const QString &group,
                                      const Snapshot &now, WritePath &path,
                                      const std::stop_token &stop)
{
    if (const std::optional<Owner> stopped = action == StopStartPlan::Start
                                                 ? stoppedOwner(group, now.clusterId, path)
                                                 : std::nullopt)
        return *stopped;
    FoundOwner &found = path.store<FoundOwner>();
    if (found.group != group || found.staleAt.hasExpired()) {
        found = {group, {}, Owner::find(group, now, path, stop)};
        found.staleAt.setRemainingTime(15s);
    }
    return found.owner;
}

template<StopStartPlan::Action Which>
struct LoadedStopStart : StopStartPlan
{
    LoadedStopStart()
        : StopStartPlan(Which)
    {}
};

} // namespace

Result<StopStartPlan> StopStartPlan::make(Action action, const QString &group, const Snapshot &now,
                                          WritePath &path, const std::stop_token &stop,
                                          const std::optional<Owner> &stopped)
{
    StopStartPlan plan(action);
    plan.setGroup(group, now.clusterId);
    const std::optional<Result<Owner>> owner =
        !plan.lacksCommands(path, {&Runbook::stopCommand, &Runbook::startCommand}) ? std::nullopt
        : stopped ? std::optional<Result<Owner>>(*stopped)
                  : ownerFor(action, group, now, path, stop);
    if (owner && !*owner)
        return owner->failure();
    if (owner)
        plan.setOwner(**owner);
    else if (const Result<> found = plan.takeCommand(path); !found)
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
    if (owner)
        owner->show(summary, stops ? 0 : owner->replicas);
    else
        showCommand(summary);
    return summary;
}

Guards StopStartPlan::guards(WritePath &path, const std::stop_token &stop) const
{
    const Snapshot now = path.inspector().examine(subject, {}, stop);
    return {sameGroupGuard(clusterId, subject, now),
            !owner           ? commandGuard(path)
            : action == Stop ? owner->sameGuard(subject, now, path, stop)
                             : owner->reachGuard(path)};
}

AuditEvent StopStartPlan::write(const WriteJob &job) const
{
    if (const Result<int> off =
            action == Stop ? switchOffAutoScaling(clusterId, subject, job.path) : 0;
        !off)
        return eventFor(Outcome::NotApplied, off.failure().text());
    if (owner)
        return action == Stop ? owner->set(owner->replicas, 0, job)
                              : owner->set(0, owner->replicas, job);
    if (job.path.traits().runsCommands())
        return run(job);
    job.writer.rehearseConsumers(subject, action == Start);
    return {Outcome::Applied};
}

std::optional<AuditEvent> StopStartPlan::judge(const AuditEntry &entry, WritePath &path,
                                               const std::stop_token &stop) const
{
    if (const std::optional<int> replicas = owner ? owner->replicasNow(path, stop) : std::nullopt;
        replicas && (*replicas == 0) == (action == Stop))
        return AuditEvent{Outcome::Applied};
    return judgeByMembers(entry, path, stop, membersBefore,
                          [this](int members) { return (members == 0) == (action == Stop); });
}

Result<RemedyPlanPtr> StopStartPlan::planFollowUp(const PlanContext &context) const
{
    const Result<StopStartPlan> start =
        make(Start, subject, context.path.inspector().examine(subject, {}, context.stop),
             context.path, context.stop, owner);
    if (!start)
        return start.failure();
    return RemedyPlanPtr(std::make_shared<StopStartPlan>(*start));
}

bool leftConsumersStopped(const AuditEntry &entry)
{
    return entry.kind == stopCode && entry.isUnfinished();
}

bool mayOwnerBeStopped(const AuditEntry &entry, const WritePath &path, const std::stop_token &stop)
{
    const std::optional<Owner> owner = ownerIn(entry);
    return owner && owner->replicasNow(path, stop).value_or(0) == 0;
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
