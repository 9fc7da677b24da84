// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/changerunner.h"

#include "app/cli/changes/changeviews.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/change/planfile.h"
#include "core/remedy/session/effect.h"
#include "core/runbook/consumercommand.h"

#include <QDeadlineTimer>

namespace lagwarden::cli {
namespace {

constexpr Millis usualObservation = 30s;

} // namespace

ExitCode withRunner(const QCommandLineParser &parser, const ChangeOptions &options,
                    const Remedy &remedy, const std::function<ExitCode(ChangeRunner &)> &job,
                    bool isReview)
{
    using enum ChangeSession::Purpose;
    return leave([&] {
        ChangeRunner runner(parser, options, remedy,
                            isReview           ? Review
                            : options.executes ? Apply
                                               : DryRun);
        return job(runner);
    }());
}

ChangeRunner::ChangeRunner(const QCommandLineParser &parser, const ChangeOptions &options,
                           const Remedy &remedy, ChangeSession::Purpose purpose)
    : ChangeRunner(parser, options, remedy, purpose, makeReader(options.target))
{}

ChangeRunner::ChangeRunner(const QCommandLineParser &parser, const ChangeOptions &options,
                           const Remedy &remedy, ChangeSession::Purpose purpose,
                           std::unique_ptr<ClusterReader> reader)
    : m_options(options)
    , m_service(*reader, options.target.profile, options.target.traits(),
                {[this] { return m_latest && !m_latest->failure ? m_latest : nullptr; }})
    , m_poller(pollerFor(parser, options.target, std::move(reader),
                         options.observeBefore.value_or(usualObservation), false))
    , m_session(m_service, m_scaling, remedy, purpose)
{
    if (options.watchAfter)
        m_scaling.setMeasuringTime(std::min<Millis>(30s, *options.watchAfter / 3));
}

void ChangeRunner::poll()
{
    SweepScope scope = SweepScope::on(m_group);
    if (m_group.isEmpty() && m_session.report()) { // A change to a topic shows in its groups.
        for (const QString &group : m_session.proposal().groups)
            scope.named.insert(group);
    }
    while (m_poller.pollPast(scope)) {
    }
    m_latest = m_poller.poll(scope);
    m_service.notePoll(*m_latest);
    m_scaling.follow(m_latest);
}

void ChangeRunner::await(const std::function<bool()> &isOver, bool polls)
{
    QTimer wake; // A signal and a deadline are no events.
    wake.start(50ms);
    for (QDeadlineTimer rest(polls ? Poller::restAfter(*m_latest) : 0ms); !isOver();) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (polls && rest.hasExpired()) {
            poll();
            rest.setRemainingTime(Poller::restAfter(*m_latest));
        }
    }
}

Result<> ChangeRunner::connect(const QString &group)
{
    m_group = group;
    poll();
    if (m_latest->failure)
        return *m_latest->failure;
    // A group whose commits are to be restored may be gone, which awaitPlan() allows for.
    if (const auto missing = group.isEmpty() || m_session.remedy().stopsConsumers
                                 ? std::nullopt
                                 : missingGroup(*m_latest, {group}))
        return *missing;
    m_session.watchGroup(group);
    await([this] { return m_service.isIdle(); });
    remark(TeamFiles::load().problems());
    remarkUnfinished(m_service.entries(), m_latest->clusterId);
    return {};
}

void ChangeRunner::observe(bool needsRates)
{
    // A drill comes with a past, so its rates are known at once.
    const bool measures = needsRates && !m_options.target.traits().hasOwnClock();
    const Millis span = m_options.observeBefore.value_or(measures ? usualObservation : 0ms);
    if (m_group.isEmpty() || span == 0ms)
        return;
    remark(Tr::tr("Measuring for %1…").arg(formatDuration(span)));
    await([end = QDeadlineTimer(span)] { return end.hasExpired(); }, true);
    poll();
}

void ChangeRunner::awaitPlanning()
{
    await([this] { return !m_session.isPlanning(); });
}

std::optional<ExitCode> ChangeRunner::awaitPlan(bool mayRecreateGroup)
{
    awaitPlanning();
    const OffsetChange *offsets = m_session.offsets();
    if (const Result<> readable =
            !m_session.remedy().stopsConsumers
                ? Result<>()
                : checkGroupReadable(m_session.watch().latest(), m_group,
                                     mayRecreateGroup
                                         || (offsets && offsets->plan().target.mayRecreateGroup()));
        !readable)
        return fail(Failed, readable.failure());
    if (m_session.change())
        return std::nullopt;
    // Advice to leave things as they are is an answer, not a refusal.
    const Failure &failure = *m_session.planFailure();
    if (const std::optional<Advice> advice = m_session.advice();
        advice && advice->decidesPlan && !m_options.executes) {
        printAdviceAlone(*advice, m_options);
        return advice->number == 0 ? Done : fail(Done, failure);
    }
    return fail(Refused, {failure.text(), Tr::tr("Nothing was written.")});
}

ExitCode ChangeRunner::proceed(bool mayRecreateGroup)
{
    if (const std::optional<ExitCode> code = awaitPlan(mayRecreateGroup))
        return *code;
    if (m_options.quietTime)
        m_session.overrideQuietTime(*m_options.quietTime);
    for (const auto action : {StopStartPlan::Stop, StopStartPlan::Start}) {
        if (const auto &plan = m_session.consumers().command(action).plan;
            !plan && m_options.runsCommands)
            return fail(Refused, {plan.failure().text(), Tr::tr("Nothing was written.")});
    }
    if (const Result<> saved =
            m_options.savePlanAs.isEmpty()
                ? Result<>()
                : writeFile(m_options.savePlanAs, spellPlan(m_session.change()->json()));
        !saved)
        return fail(Failed, saved.failure());
    if (m_options.executes)
        return execute();
    printDryRun(m_session, m_options);
    return Done;
}

ExitCode ChangeRunner::execute()
{
    const Interruption interruption; // From here on, a signal must not end the program at once.
    Approval approval = m_options.approval;
    if (m_options.allowedCommands.contains(consentCode(m_session.proposal().commandHash),
                                           Qt::CaseInsensitive))
        approval.answers[Question::Command] = u"yes"_s;
    m_session.approveAsPlanned(approval);
    m_session.consumers().allow(m_options.allowedCommands);

    const Guards guards = stopAndApply();
    runCommand(StopStartPlan::Start, [this] { m_session.close(); });
    const bool isInDoubt =
        m_session.report() && m_session.report()->outcome() == Outcome::Applied && followEffect();
    await([this] { return m_service.isIdle(); });

    if (m_session.report())
        printOutcome(m_session, m_options);
    else
        printRefusal(m_session, guards, m_options);
    const Outcome outcome = m_session.report() ? m_session.report()->outcome() : Outcome::Refused;
    if (isInDoubt || m_session.consumers().mayHaveStopped())
        return Unsure;
    return outcome == Outcome::Applied                                     ? Done
           : outcome == Outcome::NotApplied || outcome == Outcome::Refused ? Refused
                                                                           : Unsure;
}

void ChangeRunner::runCommand(StopStartPlan::Action action, const std::function<void()> &begin)
{
    const ConsumerControl &consumers = m_session.consumers();
    begin();
    if (consumers.isRunning())
        remark(consumers.command(action).plan->summary().title + u'…');
    await([this] { return !m_session.isBusy(); });
    if (consumers.problem() && (action == StopStartPlan::Stop || consumers.mayHaveStopped()))
        remark((consumers.problem()->what + u'\n' + consumers.problem()->next).trimmed());
}

/// Returns the guards that stood in the way, if nothing was written.
Guards ChangeRunner::stopAndApply()
{
    const ConsumerControl &consumers = m_session.consumers();
    Guards early = m_session.planGuards() + m_session.approvalGuards()
                   + (m_options.runsCommands ? Guards{consumers.consentGuard()} : Guards());
    if (worstOf(early) == Guard::Fail || worstOf(m_session.approvalGuards()) != Guard::Pass
        || (m_options.runsCommands && !m_session.canStopConsumers()))
        return early;
    if (m_options.runsCommands) {
        runCommand(StopStartPlan::Stop, [this] { m_session.stopConsumers(); });
        if (consumers.problem())
            return {{u"stopped"_s, Tr::tr("Consumers stopped"), Guard::Fail,
                     Tr::tr("Stopping them did not succeed.")}};
    }

    const GroupWatch &watch = m_session.watch();
    const QDeadlineTimer patience(
        m_options.waitForStop.value_or(m_options.runsCommands ? 2min : 0min));
    int commitsSeen = watch.movesWhileEmpty();
    // Past its patience it still waits out a quiet time that is running, until a commit moves.
    const auto hasGivenUp = [&] {
        commitsSeen = patience.hasExpired() ? commitsSeen : watch.movesWhileEmpty();
        return patience.hasExpired()
               && (!watch.isEmpty() || watch.movesWhileEmpty() > commitsSeen
                   || !m_session.refusal().empty()
                   || worstOf(m_session.planGuards()) != Guard::Pass);
    };
    m_session.setArmed(!Interruption::hasCome());
    if (m_session.isArmed() && !m_session.isApplying() && !hasGivenUp())
        remark(Tr::tr("Waiting for the group to be empty, and its commits still, for %1.")
                   .arg(formatDuration(m_session.quietTime())));
    await([&, progress = QDeadlineTimer(2s)]() mutable {
        if (Interruption::hasCome())
            m_session.stop();
        if (m_session.canBeStopped() && !m_session.report() && progress.hasExpired()) {
            remark(effectOf(m_session).notice.what + u'.');
            progress.setRemainingTime(2s);
        }
        return !m_session.isApplying()
               && (!m_session.isArmed() || Interruption::hasCome() || hasGivenUp());
    });
    m_session.setArmed(false);
    if (Interruption::hasCome())
        return {{u"interrupted"_s, Tr::tr("Not interrupted"), Guard::Fail,
                 Tr::tr("The command was told to stop.")}};
    return m_session.refusal().empty() || worstOf(m_session.allGuards()) == Guard::Fail
               ? m_session.allGuards()
               : m_session.refusal();
}

/// Watches for as long as --watch says, or auto-scaling lasts. True if the effect is in doubt.
bool ChangeRunner::followEffect()
{
    const bool isArmed = m_session.canBeStopped();
    const bool movesOffsets = m_session.remedy().stopsConsumers;
    if (m_group.isEmpty())
        poll();
    if (!isArmed && !movesOffsets && !m_options.watchAfter)
        return false;
    if (isArmed)
        remark(Tr::tr("Armed as change %1. Ctrl-C switches it off.")
                   .arg(m_session.report()->entry.id));
    else if (movesOffsets && m_options.watchAfter > 2s)
        remark(adviceAfter(m_session));
    const QDeadlineTimer end = isArmed ? QDeadlineTimer(QDeadlineTimer::Forever)
                                       : QDeadlineTimer(m_options.watchAfter.value_or(2s));
    await(
        [&, told = QString()]() mutable {
            const Effect effect = effectOf(m_session);
            // The figures in auto-scaling's advice change with every poll, and are no news.
            const QString gist =
                effect.notice.what + (isArmed ? effect.notice.next.left(20) : effect.notice.next);
            if (!movesOffsets && std::exchange(told, gist) != gist)
                remark(u"%1  %2. %3"_s.arg(formatUtc(Instant::now().utc), effect.notice.what,
                                           effect.notice.next));
            return effect.isSettled || end.hasExpired() || Interruption::hasCome();
        },
        !movesOffsets);
    m_session.stop();
    return effectOf(m_session).isInDoubt;
}

} // namespace lagwarden::cli
