// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/consumercontrol.h"

#include "core/base/text.h"
#include "core/runbook/consumercommand.h"

namespace lagwarden {

ConsumerControl::Commands ConsumerControl::load(const QString &group, const Snapshot &now,
                                                WritePath &path, const std::stop_token &stop)
{
    const auto commandFor = [&](StopStartPlan::Action action) {
        const Result<StopStartPlan> plan = StopStartPlan::make(action, group, now, path, stop);
        return Command{plan, plan ? consentCode(plan->proposal().commandHash) : QString()};
    };
    return {commandFor(StopStartPlan::Stop), commandFor(StopStartPlan::Start)};
}

void ConsumerControl::setCommands(const Commands &commands)
{
    // An owner cannot be found again once it is stopped.
    const Command start = command(StopStartPlan::Start);
    m_commands = commands;
    if (mayHaveStopped() && start.plan && start.plan->owner)
        m_commands.at(StopStartPlan::Start) = start;
}

void ConsumerControl::allow(const QStringList &codes)
{
    m_allowed = codes;
    emit changed();
}

bool ConsumerControl::isAllowed(StopStartPlan::Action action) const
{
    const QString &code = command(action).codeToAllow;
    return code.isEmpty() || m_allowed.contains(code, Qt::CaseInsensitive);
}

Guard ConsumerControl::consentGuard() const
{
    const Guard guard{u"consent"_s, Tr::tr("Commands allowed")};
    if (isAllowed(StopStartPlan::Stop) && isAllowed(StopStartPlan::Start))
        return guard.with(Guard::Pass, {});
    return guard.with(Guard::Fail,
                      Tr::tr("Read both in a dry run, which gives the codes for --allow-command."));
}

bool ConsumerControl::canRun(StopStartPlan::Action action) const
{
    return m_approval && !isRunning() && command(action).plan && isAllowed(action)
           && isAllowed(StopStartPlan::Start);
}

void ConsumerControl::run(StopStartPlan::Action action)
{
    if (!m_approval || !command(action).plan) {
        m_problem = command(action).plan ? Failure{Tr::tr("The command was not run.")}
                                         : command(action).plan.failure();
        emit changed();
        return;
    }
    const bool stops = action == StopStartPlan::Stop;
    const auto plan = std::make_shared<StopStartPlan>(*command(action).plan);
    plan->plannedAt = Instant::now().utc; // A plan is used once, and a command may be run again.
    plan->partOf = m_approval->fingerprint;
    plan->follows = stops ? QString() : m_stopId;
    Approval approval = *m_approval;
    approval.answers[Question::Command] = isAllowed(action) ? u"yes"_s : QString();
    const State before = std::exchange(m_state, stops ? Stopping : Starting);
    m_problem.reset();
    const auto takeReport = [this, stops, before](const ChangeReport &report) {
        const Outcome outcome = report.outcome();
        const bool hasRun = outcome != Outcome::Refused && outcome != Outcome::NotApplied;
        if (stops && hasRun)
            m_stopId = report.entry.id;
        m_state = stops && hasRun ? Stopped : outcome == Outcome::Applied ? Started : before;
        if (outcome == Outcome::Refused)
            m_problem = Failure{Tr::tr("The command was not run."),
                                notPassing(report.guards).front().detail};
        else if (outcome != Outcome::Applied)
            m_problem = Failure{causeOf(report.entry), report.entry.events.back().aside};
        emit changed();
    };
    m_service.apply(plan, approval, std::make_shared<WriteProgress>(), this, takeReport);
    emit changed();
}

void ConsumerControl::reset()
{
    m_commands = {};
    m_approval.reset();
    m_state = Untouched;
    m_stopId.clear();
    m_problem.reset();
}

} // namespace lagwarden
