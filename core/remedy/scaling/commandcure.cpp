// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/apachecommand.h"
#include "core/remedy/resetwording.h"
#include "core/remedy/scaling/autoscaler.h"
#include "core/remedy/scaling/groupstate.h"
#include "core/remedy/scaling/scalecures.h"
#include "core/runbook/consumercommand.h"

#include <QJsonArray>

namespace lagwarden {
namespace {

/// The command with the plan's numbers in it. Empty in a drill.
QStringList commandOf(const RemedyPlan &plan)
{
    QStringList words = plan.terms[u"command"].toVariant().toStringList();
    if (plan.kind != RemedyPlan::Scale)
        return words;
    const int members = plan.terms[u"to"].toInt();
    return withCounts(words, members,
                      members / std::max(1, plan.terms[u"members_per_replica"].toInt()));
}

} // namespace

Result<> CommandCure::addCommand(RemedyPlan &plan, const WritePath &path) const
{
    const Result<ConsumerCommand> command =
        path.drill().isEmpty() ? ConsumerCommand::load(m_command, path.profile().name, plan.subject)
                               : ConsumerCommand();
    if (!command)
        return command.failure();
    plan.terms[u"command"] = QJsonArray::fromStringList(command->words);
    plan.terms[u"consent"] = command->consent;
    return {};
}

Guard CommandCure::commandGuard(const RemedyPlan &plan, const WritePath &path) const
{
    const Guard guard{u"command"_s, Tr::tr("Command is the runbook's")};
    RemedyPlan now = plan;
    if (const Result<> found = addCommand(now, path); !found)
        return guard.with(Guard::Fail, found.failure().text());
    if (now.terms != plan.terms)
        return guard.with(
            Guard::Fail,
            Tr::tr("The command, or a file that it names, has changed since the preview."));
    return guard.with(Guard::Pass, path.drill().isEmpty()
                                       ? shortened(shellLine(commandOf(plan)), 120)
                                       : Tr::tr("A drill runs none"));
}

AuditEvent CommandCure::run(const RemedyPlan &plan, const WriteJob &job) const
{
    const Result<ConsumerCommand> command =
        ConsumerCommand::load(m_command, job.path.profile().name, plan.subject);
    if (!command)
        return eventFor(Outcome::NotApplied, command.failure().text());
    const CommandRun run = runCommand(commandOf(plan), command->folder);
    // One that failed may have done part of its work.
    AuditEvent event = eventFor(
        std::array{Outcome::Applied, Outcome::NotApplied, Outcome::Unknown}.at(run.end), run.cause);
    event.aside = run.output;
    return event;
}

std::optional<AuditEvent> CommandCure::judge(const RemedyPlan &plan, const AuditEntry &entry,
                                             WritePath &path) const
{
    // Members take a while to come and go.
    if (Instant::now().utc - (entry.result() ? entry.result()->at : entry.at) < 1min)
        return std::nullopt;
    const Snapshot now = path.inspector().examine(plan.subject, {}, {});
    const Result<int> members = memberCount(plan.subject, now);
    if (now.clusterId != plan.clusterId
        || (!members && now.groups.at(plan.subject).fault != Fault::NotFound))
        return std::nullopt;
    const int count = members ? *members : 0;
    const bool isDone = plan.kind == RemedyPlan::Scale
                            ? count == plan.terms[u"to"].toInt()
                            : (count == 0) == (plan.kind == RemedyPlan::StopConsumers);
    return eventFor(isDone                                 ? Outcome::Applied
                    : count == plan.terms[u"from"].toInt() ? Outcome::NotApplied
                                                           : Outcome::Unknown,
                    Tr::tr("Members afterwards: %1.").arg(formatExact(count)));
}

void CommandCure::showCommand(const RemedyPlan &plan, Brief &brief)
{
    if (const QStringList words = commandOf(plan); !words.isEmpty())
        brief.commands.emplace_back(
            Tr::tr("The runbook's command, which runs on this computer with no shell"),
            shellLine(words));
    else
        brief.cautions.push_back({Severity::Normal, Tr::tr("A drill runs no command."),
                                  Tr::tr("Its simulated consumers obey instead.")});
}

SwitchCure::SwitchCure(RemedyPlan::Kind kind)
    : CommandCure(kind == RemedyPlan::StopConsumers ? &Runbook::stopCommand
                                                    : &Runbook::startCommand)
    , m_kind(kind)
{}

QString SwitchCure::name() const
{
    return m_kind == RemedyPlan::StopConsumers ? Tr::tr("Stop consumers")
                                               : Tr::tr("Start consumers");
}

std::vector<Wish> SwitchCure::wishes() const
{
    return {{u"group"_s, Wish::Group, Tr::tr("Group")}};
}

Result<RemedyPlan> SwitchCure::plan(const Planning &planning) const
{
    const QString group = planning.asked[u"group"].toString();
    RemedyPlan plan = planOnGroup(m_kind, group, {});
    if (const Result<> found = addCommand(plan, planning.path); !found)
        return found.failure();
    const Snapshot now = planning.path.inspector().examine(group, {}, planning.stop);
    const Result<int> members = memberCount(group, now);
    if (!members)
        return members.failure();
    plan.clusterId = now.clusterId;
    plan.terms[u"from"] = *members;
    return plan;
}

Brief SwitchCure::brief(const RemedyPlan &plan) const
{
    const bool stops = m_kind == RemedyPlan::StopConsumers;
    Brief brief{
        .title = (stops ? Tr::tr("Stop the consumers of %1") : Tr::tr("Start the consumers of %1"))
                     .arg(shortened(plan.subject, 80)),
        .act = stops ? Tr::tr("Stop the consumers") : Tr::tr("Start the consumers"),
        .figures = {{Tr::tr("Members now"), formatExact(plan.terms[u"from"].toInt())}},
        .afterwards = stops ? Tr::tr("Nothing reads for this group until they are started.")
                            : Tr::tr("The members should join shortly.")};
    showCommand(plan, brief);
    return brief;
}

Guards SwitchCure::check(const RemedyPlan &plan, WritePath &path, const std::stop_token &stop) const
{
    return {sameGroupGuard(plan, path.inspector().examine(plan.subject, {}, stop)),
            commandGuard(plan, path)};
}

AuditEvent SwitchCure::write(const RemedyPlan &plan, const WriteJob &job) const
{
    if (m_kind == RemedyPlan::StopConsumers) {
        if (const Result<int> off = switchOffAutoScaling(plan.clusterId, plan.subject, job.path);
            !off)
            return eventFor(Outcome::NotApplied, off.failure().text());
    }
    if (job.path.drill().isEmpty())
        return run(plan, job);
    job.writer.rehearseConsumers(plan.subject, m_kind == RemedyPlan::StartConsumers);
    return {Outcome::Applied};
}

} // namespace lagwarden
