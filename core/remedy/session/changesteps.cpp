// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"
#include "core/base/text.h"
#include "core/remedy/scaling/arming.h"
#include "core/remedy/session/auditviews.h"
#include "core/remedy/session/changesession.h"

namespace lagwarden {

// The second half of ChangeSession: the approval, the order of the steps, the write, and the end.

/// A session that is destroyed with the consumers stopped still has them started.
ChangeSession::~ChangeSession()
{
    disconnect(this, nullptr, nullptr, nullptr);
    m_consumers.disconnect(this);
    close();
    if (m_consumers.state() == ConsumerControl::Stopping && isSafeToStart())
        m_consumers.run(StopStartPlan::Start); // It is queued behind the stop.
}

void ChangeSession::setApproval(const Approval &approval)
{
    if (std::exchange(m_approval, approval).unlocked != approval.unlocked)
        m_service.setUnlocked(approval.unlocked);
    if (worstOf(approvalGuards()) == Guard::Pass)
        m_consumers.setApproval(approval);
    emit changed();
}

void ChangeSession::approveAsPlanned(Approval approval)
{
    // A reviewer who looked after some partitions had turned has vouched for them as they are now.
    if (const ChangePtr turned = offsets() ? offsets()->withTurnsAccepted() : nullptr;
        turned && codeFits(approval.code, turned->proposal().fingerprint, approval.reviewer))
        setChange(turned);
    approval.fingerprint = m_proposal.fingerprint;
    setApproval(approval);
}

Result<> ChangeSession::askTeamForReview()
{
    if (m_approval.operatorName.trimmed().isEmpty() || m_approval.reason.trimmed().isEmpty())
        return Failure{Tr::tr("First give your name and the reason, which the reviewer will see.")};
    Result<> asked = m_presence.askForReview({.clusterId = m_proposal.clusterId,
                                              .who = m_approval.operatorName.simplified(),
                                              .reason = m_approval.reason.trimmed(),
                                              .plan = m_change->json()},
                                             m_proposal.fingerprint);
    emit changed();
    return asked;
}

/// The claim begins once the change is approved, so it is on its way while the consumers stop.
void ChangeSession::keepTeamTold()
{
    const bool isOpen = m_change && m_purpose == Purpose::Apply && !m_report && !m_isClosed;
    const bool isUnderWay =
        isOpen && (m_step > Review || m_isArmed || isBusy() || m_consumers.mayHaveStopped());
    m_presence.setClaim(
        isUnderWay
            ? std::optional(Claim{.clusterId = m_proposal.clusterId,
                                  .subject = m_proposal.subject,
                                  .who = m_approval.operatorName.simplified(),
                                  .targets = offsets() ? offsets()->plan().targets() : Offsets()})
            : std::nullopt);
    m_presence.followReview(isOpen ? m_proposal.fingerprint : QByteArray());
}

Guards ChangeSession::planGuards() const
{
    Guards guards = !m_change   ? Guards()
                    : offsets() ? offsets()->readingGuards() + m_guards
                                : m_guards;
    if (m_purpose == Purpose::Review)
        std::erase_if(guards, std::mem_fn(&Guard::isLocal));
    return guards;
}

Guards ChangeSession::approvalGuards() const
{
    return m_change ? lagwarden::approvalGuards(m_proposal, m_approval, m_policy) : Guards();
}

Guards ChangeSession::stopGuards() const
{
    return m_remedy.stopsConsumers ? lagwarden::stopGuards(m_watch, quietTime()) : Guards();
}

Guards ChangeSession::guardsOfStep() const
{
    Guards guards = planGuards();
    if (m_purpose == Purpose::Review || (m_step == Plan && !m_remedy.stopsConsumers))
        return guards;
    if (m_step >= Apply)
        return {};
    // Of the plan's guards that pass, only three are worth showing, and only in the preview.
    std::erase_if(guards, [this](const Guard &guard) {
        return guard.state == Guard::Pass
               && (m_step != Plan
                   || (guard.code != u"in-log" && guard.code != u"backup"
                       && guard.code != u"alone"));
    });
    return guards + (m_step == Review ? approvalGuards() : stopGuards());
}

bool ChangeSession::canAdvance() const
{
    const Guard::State ofPlan = worstOf(planGuards());
    switch (m_step) {
    case Plan: // Offsets that have changed direction fail a guard, and are taken anew at Review.
        return m_purpose == Purpose::Review ? ofPlan == Guard::Pass
                                            : offsets() || ofPlan != Guard::Fail;
    case Review:
        return m_purpose == Purpose::Apply && ofPlan != Guard::Fail
               && worstOf(approvalGuards()) == Guard::Pass;
    case Stop:
        return true;
    case Apply:
    case Verify:
        break;
    }
    return false;
}

void ChangeSession::advance()
{
    if (!canAdvance())
        return;
    if (m_step == Review) {
        setOperatorName(m_approval.operatorName);
        m_setback.reset();
    }
    m_step = m_step == Review && !m_remedy.stopsConsumers ? Apply : Step(m_step + 1);
    m_hasAskedToStop = m_hasAskedToStop || m_step == Stop;
    sendBackIfUnapproved();
    emit changed();
}

void ChangeSession::goBack()
{
    if (m_step == Plan || m_step == Verify || isBusy())
        return;
    m_step = m_step == Apply && !m_remedy.stopsConsumers ? Review : Step(m_step - 1);
    setArmed(false);
}

/// An approval, and a reviewer's code, stand only for what people have seen.
void ChangeSession::sendBackIfUnapproved()
{
    if ((m_step == Plan && !isForReviewer()) || m_step == Verify)
        return;
    const std::vector<TopicPartition> turned =
        offsets() ? offsets()->plan().partitionsWhere(&Move::hasTurned)
                  : std::vector<TopicPartition>();
    if (!turned.empty()) {
        setChange(offsets()->withTurnsAccepted());
        if (!isForReviewer())
            m_previewed = m_change;
        m_setback = {
            Severity::Critical,
            Tr::tr("The commits have moved on %1, and the plan now does something else there.")
                .arg(namesOf(turned)),
            isForReviewer()
                ? QString()
                : Tr::tr(
                      "Nothing was written. Review it as it is now, or go back and read again.")};
    } else if (m_step > Review && worstOf(approvalGuards()) != Guard::Pass) {
        m_setback = {Severity::Critical,
                     Tr::tr("Something has changed, so there is a new question to answer."),
                     Tr::tr("Nothing was written.")};
    } else {
        return;
    }
    m_isArmed = false;
    m_step = isForReviewer() ? Plan : Review;
}

bool ChangeSession::canStopConsumers() const
{
    return m_purpose == Purpose::Apply && !m_isClosed && !m_report && !m_isApplying
           && m_consumers.canRun(StopStartPlan::Stop)
           && worstOf(planGuards() + approvalGuards()) == Guard::Pass;
}

void ChangeSession::stopConsumers()
{
    if (canStopConsumers())
        m_consumers.run(StopStartPlan::Stop);
}

void ChangeSession::startConsumers()
{
    if (canStartConsumers())
        m_consumers.run(StopStartPlan::Start);
}

QString ChangeSession::leftUnfinished() const
{
    if (m_report && m_report->outcome() != Outcome::NotApplied)
        return {};

    const auto isMixed = [this](const AuditEntry &entry) {
        return m_service.isHere(entry) && entry.subject == m_watch.name() && entry.movesOffsets()
               && entry.isUnfinished()
               && (entry.outcome() == Outcome::Partial || entry.outcome() == Outcome::Unknown);
    };
    const auto found = std::ranges::find_if(m_service.entries(), isMixed);
    return found == m_service.entries().end() ? QString() : unfinishedText(*found);
}

bool ChangeSession::isSafeToStart() const
{
    const Outcome outcome = m_report ? m_report->outcome() : Outcome::NotApplied;
    return !m_isApplying
           && (outcome == Outcome::Applied
               || (outcome == Outcome::NotApplied && leftUnfinished().isEmpty()));
}

void ChangeSession::setArmed(bool isArmed)
{
    const bool mayWrite = m_purpose == Purpose::Apply && !m_report && !m_isClosed;
    const Guard::State state = mayWrite ? worstOf(allGuards()) : Guard::Fail;
    m_isArmed = isArmed && state != Guard::Fail;
    if (m_isArmed && state == Guard::Pass && !isBusy())
        apply();
    emit changed();
}

void ChangeSession::applyNow()
{
    setArmed(true);
    setArmed(false);
}

void ChangeSession::apply()
{
    m_isApplying = true;
    keepTeamTold();
    m_refusal.clear();
    m_progress = std::make_shared<WriteProgress>();
    if (m_remedy.mayTakeHours)
        m_step = Verify;
    if (offsets()) // The quiet time may have been changed since the last reading.
        setChange(offsets()->asSeenBy(m_watch, quietTime(), m_habits.commitsUnjoined));
    m_service.apply(m_change, m_approval, m_progress, this,
                    [this](const ChangeReport &report) { takeReport(report); });
}

void ChangeSession::takeReport(const ChangeReport &report)
{
    m_isApplying = false;
    if (report.change)
        setChange(report.change);
    if (report.outcome() == Outcome::Refused) {
        m_refusal = notPassing(report.guards);
        m_isArmed = m_isArmed && worstOf(m_refusal) == Guard::Wait;
        m_step = m_isClosed ? m_step : std::min(m_step, Apply);
    } else {
        m_isArmed = false;
        m_report = report;
        m_step = Verify;
        if (offsets())
            m_resumption.emplace(offsets()->plan(), resultsOf(report.entry));
        m_scaling.adopt(report, m_approval);
        m_service.setUnlocked(false);
    }
    restartIfClosed();
    emit changed();
}

void ChangeSession::takeAudit()
{
    const AuditEntry *logged = m_report ? m_service.find(m_report->entry.id) : nullptr;
    if (logged && logged->result() && logged->events.size() >= m_report->entry.events.size()) {
        // An outcome that was unknown becomes known once the cluster answers again.
        if (m_resumption && m_report->entry.isUnsettled() && !logged->isUnsettled())
            m_resumption.emplace(offsets()->plan(), resultsOf(*logged));
        const QString output = m_report->entry.events.front().aside;
        m_report->entry = *logged;
        m_report->entry.events.front().aside = output;
    }
    restartIfClosed();
    emit changed();
}

bool ChangeSession::canBeStopped() const
{
    return m_report ? lagwarden::isArmed(m_report->entry) : m_isApplying && m_remedy.mayTakeHours;
}

void ChangeSession::stop()
{
    m_progress->stop.request_stop();
    if (m_report && canBeStopped())
        m_scaling.switchOff(m_report->entry.id);
}

void ChangeSession::close()
{
    m_isClosed = true;
    m_isArmed = false;
    m_progress->stop.request_stop();
    const bool mayBeDown = m_consumers.mayHaveStopped() || m_watch.downtime()
                           || (m_hasAskedToStop && (!m_watch.group() || m_watch.isEmpty()));
    if (mayBeDown && !isForReviewer())
        m_step = Verify;
    if (m_approval.unlocked)
        m_service.setUnlocked(false);
    restartIfClosed();
    emit changed();
}

/// It is tried once. If that fails, the audit log keeps the stop as unfinished.
void ChangeSession::restartIfClosed()
{
    if (m_isClosed && m_consumers.state() == ConsumerControl::Stopped && isSafeToStart()
        && !std::exchange(m_hasTriedRestart, true))
        m_consumers.run(StopStartPlan::Start);
}

} // namespace lagwarden
