// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/commandplan.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/readings.h"
#include "core/change/shellcommand.h"
#include "core/change/writepath.h"
#include "core/runbook/consumercommand.h"
#include "core/runbook/teamfiles.h"

namespace lagwarden {
namespace {

Result<ConsumerCommand> runbookCommand(QStringList Runbook::*field, const QString &group,
                                       const WritePath &path)
{
    return path.traits().runsCommands() ? ConsumerCommand::load(field, path.profile().name, group)
                                        : ConsumerCommand();
}

} // namespace

Result<> CommandPlan::takeCommand(const WritePath &path)
{
    const Result<ConsumerCommand> found = runbookCommand(runbookField(), subject, path);
    if (!found)
        return found.failure();
    command = found->words;
    consent = found->consent;
    return {};
}

void CommandPlan::setOwner(const Owner &found)
{
    owner = found;
    groups << found.otherGroups;
}

bool CommandPlan::lacksCommands(const WritePath &path,
                                std::initializer_list<QStringList Runbook::*> fields) const
{
    if (!path.traits().runsCommands())
        return false;
    const TeamFiles team = TeamFiles::load();
    const TeamFiles::RunbookFile *file = team.fileFor(path.profile().name, subject);
    const auto isGiven = [file](QStringList Runbook::*field) {
        return !(*file->runbook.*field).isEmpty();
    };
    // A runbook that has a mistake, or whose folder is away, may well have them.
    return file ? file->runbook && std::ranges::none_of(fields, isGiven)
                : bool(TeamFiles::checkFolder());
}

Proposal CommandPlan::proposal() const
{
    Proposal proposal = RemedyPlan::proposal();
    if (!consent.isEmpty() && !hasConsent(consent)) {
        proposal.commandHash = consent;
        proposal.questions.insert(Question::Command);
    }
    return proposal;
}

void CommandPlan::mapFields(PlanFields &terms, PlanFields &)
{
    terms("command", command);
    terms("consent", consent);
    terms.object("owner", owner, Owner::map);
}

Guard CommandPlan::commandGuard(const WritePath &path) const
{
    const Guard guard{
        .code = u"command"_s, .title = Tr::tr("Command is the runbook's"), .isLocal = true};
    const Result<ConsumerCommand> now = runbookCommand(runbookField(), subject, path);
    if (!now)
        return guard.with(Guard::Fail, now.failure().text());
    if (now->words != command || now->consent != consent)
        return guard.with(
            Guard::Fail,
            Tr::tr("The command, or a file that it names, has changed since the preview."));
    return guard.with(Guard::Pass, command.isEmpty() ? Tr::tr("A drill runs none")
                                                     : shortened(shellLine(words()), 120));
}

AuditEvent CommandPlan::run(const WriteJob &job) const
{
    const Result<ConsumerCommand> found = runbookCommand(runbookField(), subject, job.path);
    if (!found)
        return eventFor(Outcome::NotApplied, found.failure().text());
    const CommandRun run = runCommand(words(), found->folder);
    // One that failed may have done part of its work.
    AuditEvent event = eventFor(run.end == CommandRun::Succeeded    ? Outcome::Applied
                                : run.end == CommandRun::NotStarted ? Outcome::NotApplied
                                                                    : Outcome::Unknown,
                                run.cause);
    event.aside = run.output;
    return event;
}

std::optional<AuditEvent> CommandPlan::judgeByMembers(const AuditEntry &entry, WritePath &path,
                                                      const std::stop_token &stop, int before,
                                                      const std::function<bool(int)> &isDone) const
{
    // Members take a while to come and go.
    if (Instant::now().utc - (entry.result() ? entry.result()->at : entry.at) < 1min)
        return std::nullopt;
    const Snapshot now = path.inspector().examine(subject, {}, stop);
    const Result<int> members = memberCount(subject, now);
    if (now.clusterId != clusterId || (!members && now.groups.at(subject).fault != Fault::NotFound))
        return std::nullopt;
    const int count = members ? *members : 0;
    return eventFor(isDone(count)     ? Outcome::Applied
                    : count == before ? Outcome::NotApplied
                                      : Outcome::Unknown,
                    Tr::tr("Members afterwards: %1.").arg(formatExact(count)));
}

void CommandPlan::showCommand(PlanSummary &summary) const
{
    if (command.isEmpty())
        summary.cautions.push_back({Severity::Normal, Tr::tr("A drill runs no command."),
                                    Tr::tr("Its simulated consumers obey instead.")});
    else
        summary.commands.emplace_back(
            Tr::tr("The runbook's command, which runs on this computer with no shell"),
            shellLine(words()));
}

} // namespace lagwarden
