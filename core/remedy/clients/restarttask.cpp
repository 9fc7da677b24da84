// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/runtime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/remedy.h"
#include "core/change/remedyplan.h"
#include "core/change/runtimereadings.h"
#include "core/change/writepath.h"

#include <QDeadlineTimer>

namespace lagwarden {
namespace {

struct RestartTaskPlan final : RemedyPlan
{
    struct Task
    {
        int number = 0;
        QString state;
    };

    QString address;
    std::vector<Task> tasks;
    QString thrown; ///< The class of the first one's exception. Its message is not stored.

    QString remedy() const override { return u"restart-task"_s; }
    Proposal::SubjectKind subjectKind() const override { return Proposal::OfConnector; }
    bool isSound() const override
    {
        return !tasks.empty() && affectsAll({u"connect-"_s + subject});
    }

    void mapFields(PlanFields &terms, PlanFields &seen) override
    {
        terms("connect", address);
        terms.list("tasks", tasks, [](PlanFields &fields, Task &task) {
            fields("task", task.number);
            fields("state", task.state);
        });
        seen.ifSet("exception", thrown);
    }

    /// The first of the plan's tasks that passes the test, or null.
    const ConnectTask *firstIn(const Connector &now,
                               const std::function<bool(const ConnectTask &)> &test) const
    {
        const auto found = std::ranges::find_if(now.tasks, [&](const ConnectTask &task) {
            return std::ranges::count(tasks, task.number, &Task::number) > 0 && test(task);
        });
        return found == now.tasks.end() ? nullptr : &*found;
    }
    bool allRunIn(const Connector &now) const
    {
        return std::ranges::all_of(tasks, [&now](const Task &task) {
            const auto found = std::ranges::find(now.tasks, task.number, &ConnectTask::number);
            return found != now.tasks.end() && (found->isRunning() || found->state == u"PAUSED");
        });
    }
    AuditEvent readBack(WritePath &path, const WriteReply &reply) const;
    PlanSummary describe() const override;
    Guards guards(WritePath &path, const std::stop_token &stop) const override;
    AuditEvent write(const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const AuditEntry &entry, WritePath &path,
                                    const std::stop_token &stop) const override;
    std::optional<Sequel> sequelIn(const Assessment &fresh, const AuditEntry &entry) const override;
};

Result<ChangePtr> planTaskRestart(const Arguments &arguments, const PlanContext &context)
{
    const QString name = arguments.text(u"connector"_s).trimmed();
    const Snapshot now = context.path.inspector().examine({}, {}, context.stop);
    const Result<Connector> connector =
        now.failure ? *now.failure : readConnector(name, now.clusterId, context.path, context.stop);
    if (!connector)
        return connector.failure();
    RestartTaskPlan plan;
    plan.clusterId = now.clusterId;
    plan.subject = name;
    plan.address = context.path.surroundings().connect->address();
    plan.groups = {u"connect-"_s + name};
    for (const GroupLag &group :
         context.fresh ? context.fresh->groups : std::span<const GroupLag>()) {
        if (group.connector && group.connector->name == name && !plan.groups.contains(group.name))
            plan.groups << group.name;
    }
    const std::optional<double> wanted = arguments.number(u"task"_s);
    for (const ConnectTask &task : connector->tasks) {
        if (wanted ? task.number != int(*wanted) : !task.hasFailed())
            continue;
        plan.tasks.push_back({task.number, task.state});
        plan.thrown = plan.thrown.isEmpty() ? rootClassOf(task.trace) : plan.thrown;
    }
    if (!plan.tasks.empty())
        return changeOf(plan);
    if (wanted)
        return Failure{Tr::tr("Connector %1 has no task %2.")
                           .arg(shortened(name, 80), QString::number(int(*wanted)))};
    return Failure{Tr::tr("No task of connector %1 has failed.").arg(shortened(name, 80)),
                   Tr::tr("To restart one that runs, give its number.")};
}

PlanSummary RestartTaskPlan::describe() const
{
    QStringList names;
    for (const Task &task : tasks)
        names << taskName(task.number);
    const QString connector = shortened(subject, 80);
    const bool isOneTask = tasks.size() == 1 && tasks.front().number != ConnectTask::ofConnector;
    return {.title = isOneTask ? Tr::tr("Restart task %1 of connector %2")
                                     .arg(QString::number(tasks.front().number), connector)
                               : Tr::tr("Restart what has failed in connector %1").arg(connector),
            .action = Tr::tr("Restart"),
            .figures = {{Tr::tr("To restart"), listText(names),
                         Tr::tr("at %1").arg(printable(address))},
                        {Tr::tr("State"), printable(tasks.front().state), printable(thrown)}},
            .cautions = {{Severity::Warning, Tr::tr("A task starts again from its last commit."),
                          Tr::tr("Records since then are written twice. If the cause is not fixed, "
                                 "it fails again.")}},
            .afterwards = Tr::tr("It was read back as running.")};
}

Guards RestartTaskPlan::guards(WritePath &path, const std::stop_token &stop) const
{
    const Guard identity{u"identity"_s, Tr::tr("Same cluster and connector")};
    const Result<Connector> now = readConnector(subject, clusterId, path, stop);
    if (!now)
        return {identity.with(Guard::Wait, now.failure().text())};
    if (path.surroundings().connect->address() != address)
        return {identity.with(
            Guard::Fail, Tr::tr("The plan is for Kafka Connect at %1.").arg(printable(address)))};
    const Guard same{u"as-planned"_s, Tr::tr("Still as planned")};
    const bool holds = std::ranges::all_of(tasks, [&now](const Task &task) {
        const auto found = std::ranges::find(now->tasks, task.number, &ConnectTask::number);
        return found != now->tasks.end() && found->state == task.state;
    });
    return {identity.with(Guard::Pass, shortened(subject, 120)),
            holds ? same.with(Guard::Pass, Tr::tr("The tasks are as they were"))
                  : same.with(Guard::Fail, Tr::tr("A task's state has changed. Preview again."))};
}

/// A task is running as soon as it has started, and often fails with its first batch. So it must
/// stay running for some seconds.
AuditEvent RestartTaskPlan::readBack(WritePath &path, const WriteReply &reply) const
{
    const Millis steadyFor = path.inspector().answersAtOnce() ? 0s : 5s;
    Result<Connector> now = Failure();
    QDeadlineTimer steady(steadyFor);
    const bool runs = comesTrue(3 * steadyFor, [&] {
        now = path.surroundings().connect->connector(subject, {});
        if (now && allRunIn(*now))
            return steady.hasExpired();
        steady.setRemainingTime(steadyFor);
        return false;
    });
    if (runs)
        return {Outcome::Applied};
    const ConnectTask *failed = now && reply.answer == WriteReply::Stored
                                    ? firstIn(*now, &ConnectTask::hasFailed)
                                    : nullptr;
    if (!failed)
        return eventFor(Outcome::Unknown,
                        reply.cause.isEmpty()
                            ? Tr::tr("Connect accepted it, but it was not read back.")
                            : reply.cause);
    AuditEvent event =
        eventFor(Outcome::Overwritten,
                 (Tr::tr("%1 was restarted, and has failed again.").arg(taskName(failed->number))
                  + u' ' + rootClassOf(failed->trace))
                     .trimmed());
    if (path.profile().readsRecords)
        event.aside = rootCauseOf(failed->trace);
    return event;
}

AuditEvent RestartTaskPlan::write(const WriteJob &job) const
{
    WriteReply reply;
    for (const Task &task : tasks) {
        reply = job.path.surroundings().connect->restart(job.permit, subject, task.number);
        if (reply.answer == WriteReply::Refused)
            return eventFor(&task == &tasks.front() ? Outcome::NotApplied : Outcome::Partial,
                            reply.cause);
        if (reply.answer == WriteReply::Silent)
            break;
    }
    // A task that was running looks the same whether or not a request without an answer reached it.
    if (reply.answer == WriteReply::Silent && tasks.front().state != u"FAILED")
        return eventFor(Outcome::Unknown, reply.cause);
    return readBack(job.path, reply);
}

std::optional<AuditEvent> RestartTaskPlan::judge(const AuditEntry &entry, WritePath &path,
                                                 const std::stop_token &stop) const
{
    const Result<Connector> now = readConnector(subject, clusterId, path, stop);
    if (!now && Instant::now().utc - entry.at < 2min)
        return std::nullopt;
    if (now && tasks.front().state == u"FAILED" && allRunIn(*now))
        return AuditEvent{Outcome::Applied};
    return eventFor(Outcome::Unknown, Tr::tr("A restart leaves no trace to go by."));
}

std::optional<Sequel> RestartTaskPlan::sequelIn(const Assessment &fresh,
                                                const AuditEntry &entry) const
{
    const GroupLag *group = fresh.find(groups.value(groups.size() - 1));
    // The polls' reading of the tasks may be some seconds old.
    if (!group || !group->connector || entry.outcome() != Outcome::Applied
        || Instant::now().utc - entry.result()->at < 10s)
        return std::nullopt;
    const ConnectTask *failed = firstIn(*group->connector, &ConnectTask::hasFailed);
    if (!failed)
        return std::nullopt;
    return Sequel{Tr::tr("%1 was restarted, and has failed again.").arg(taskName(failed->number)),
                  true, true};
}

} // namespace

Remedy restartTaskRemedy()
{
    return {.code = u"restart-task"_s,
            .name = Tr::tr("Restart a task"),
            .description = u"restart a connector's failed tasks, or one that is named."_s,
            .menuKey = Qt::Key_C,
            .parameters = {{.name = u"connector"_s,
                            .label = Tr::tr("Connector"),
                            .valueName = u"NAME"_s},
                           {u"task"_s, Parameter::Whole, Tr::tr("Task"),
                            Tr::tr("all that have failed"), 0, 1e6}},
            .request = plannedBy(planTaskRestart),
            .load = RemedyPlan::load<RestartTaskPlan>,
            .suggest = [](const GroupLag &group) {
                return TypedArguments{{u"connector"_s, group.connector
                                                           ? group.connector->name
                                                           : connectorNameOf(group.name, {})}};
            }};
}

} // namespace lagwarden
