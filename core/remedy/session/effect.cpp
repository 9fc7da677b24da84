// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/effect.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/offsets/split.h"
#include "core/remedy/scaling/arming.h"

namespace lagwarden {
namespace {

Notice outcomeNotice(const ChangeReport &report)
{
    const QString cause = causeOf(report.entry);
    switch (report.outcome()) {
    case Outcome::Applied:
        return {Severity::Normal, Tr::tr("Applied"), report.change->summary().afterwards};
    case Outcome::Refused:
    case Outcome::NotApplied:
        return {Severity::Critical, Tr::tr("Nothing was changed"), cause};
    case Outcome::Partial:
        return {Severity::Warning, Tr::tr("Only partly applied"), cause};
    case Outcome::Overwritten:
        return {Severity::Critical, Tr::tr("Something has undone it"), cause};
    case Outcome::Unknown:
    case Outcome::Dismissed:
    case Outcome::Ended:
        break;
    }
    return {Severity::Critical, Tr::tr("The outcome is unknown"), cause};
}

Effect effectOfRemedy(const ChangeSession &session)
{
    if (!session.report())
        return {{Severity::Unknown,
                 Tr::tr("Sent: %1 of %2")
                     .arg(formatExact(session.recordsSent()),
                          recordCountText(session.change()->summary().recordsToSend)),
                 Tr::tr("If the replay or Lagwarden is stopped, the remaining records stay in the "
                        "quarantine.")}};
    const AuditEntry &entry = session.report()->entry;
    if (const ScaleWatch *watch = session.scaling().watchOf(entry))
        return {.notice = watch->notice(),
                .isSettled = watch->hasFailed(),
                .isInDoubt = watch->hasFailed() || watch->state() == ScaleWatch::Joining};
    if (const std::optional<Notice> arming = session.scaling().noticeOn(entry))
        return {
            .notice = *arming, .isSettled = !isArmed(entry), .isInDoubt = hasEndedInTrouble(entry)};
    Notice notice = outcomeNotice(*session.report());
    const AssessmentPtr fresh = session.service().fresh();
    const std::optional<Sequel> sequel =
        fresh ? session.change()->sequelIn(*fresh, entry) : std::nullopt;
    if (!sequel || sequel->text.isEmpty())
        return {notice};
    notice.next += u'\n' + sequel->text;
    if (sequel->hasFailed)
        notice.severity = std::min(notice.severity, Severity::Warning);
    return {.notice = notice, .isSettled = sequel->isOver, .isInDoubt = sequel->hasFailed};
}

/// Why the consumers must not be started yet, if so.
std::optional<Notice> troubleWithOffsets(const ChangeSession &session)
{
    if (const QString unfinished = session.leftUnfinished(); !unfinished.isEmpty())
        return Notice{
            Severity::Critical, Tr::tr("The earlier change is still unfinished"),
            unfinished + u' '
                + Tr::tr("Finish or undo it from the audit log, and then start the consumers.")};
    const Outcome outcome = session.report() ? session.report()->outcome() : Outcome::NotApplied;
    if (outcome == Outcome::Overwritten)
        return Notice{
            Severity::Critical, Tr::tr("The reset was overwritten"),
            Tr::tr("Something has committed over it: a consumer that never stopped, or one that "
                   "keeps its own offsets. Stop it, and reset again.")};
    if (outcome == Outcome::Partial)
        return Notice{Severity::Critical, Tr::tr("Only partly applied"),
                      Tr::tr("Finish it or undo it, and then start the consumers.")};
    if (outcome == Outcome::Unknown)
        return Notice{Severity::Critical, Tr::tr("The outcome is unknown"),
                      Tr::tr("The broker did not answer. Lagwarden finds out as soon as it does; "
                             "then start the consumers.")};
    return std::nullopt;
}

std::vector<Notice> remarksOnOffsets(const ChangeSession &session)
{
    const ResetPlan &plan = session.offsets()->plan();
    const ResumeWatch &resumption = *session.resumption();
    const AssessmentPtr fresh = session.service().fresh();
    std::vector<Notice> remarks;
    if (session.report()->outcome() == Outcome::NotApplied) {
        if (const QString cause = resumption.results().begin()->second.cause; !cause.isEmpty())
            remarks.push_back({Severity::Critical, Tr::tr("No offset was moved."), cause});
    } else if (plan.isSplit()) {
        remarks.push_back(
            noticeOn(plan, progressOf(plan, fresh ? fresh->find(plan.target.source) : nullptr)));
    } else if (plan.isSkip()) {
        remarks.push_back(
            {Severity::Normal, Tr::tr("The records are in quarantine."),
             Tr::tr("Once the cause is fixed, replay them from Change, Quarantine list.")});
    }
    if (const auto unproven = resumption.partitionsThatAre(ResumeWatch::Unproven);
        !unproven.empty())
        remarks.push_back(
            {Severity::Warning,
             Tr::tr("The first commit on %1 is already back at the old offset.")
                 .arg(namesOf(unproven)),
             Tr::tr("If you have not started the consumers, something has overwritten the "
                    "reset. Otherwise the replay was that quick, or the consumer keeps its "
                    "own offsets. Its log will tell.")});
    return remarks;
}

Effect effectOfOffsets(const ChangeSession &session)
{
    const GroupWatch &watch = session.watch();
    const std::optional<ResumeWatch> &resumption = session.resumption();
    const ConsumerControl &consumers = session.consumers();
    const bool hasMembers = watch.group() && !watch.group()->members->empty();
    const bool isRunning = hasMembers
                               ? session.report() || !watch.downtime()
                               : watch.commitsUnjoined() && resumption && resumption->hasResumed();
    const qsizetype all = resumption ? std::ssize(resumption->signs()) : 0;
    const qsizetype waiting =
        resumption ? std::ssize(resumption->partitionsThatAre(ResumeWatch::Waiting)) : 0;
    const QString downtime =
        watch.downtime()
            ? Tr::tr("They have been down for %1.").arg(formatDuration(*watch.downtime()))
            : Tr::tr("Nothing reads for this group until you do.");

    Effect effect{.remarks = resumption ? remarksOnOffsets(session) : std::vector<Notice>(),
                  .isSettled = waiting == 0};
    if (const std::optional<Notice> trouble = troubleWithOffsets(session)) {
        effect.notice = *trouble;
        effect.isSettled = true;
        if (consumers.mayHaveStopped())
            effect.remarks.push_back({Severity::Critical,
                                      Tr::tr("The consumers are still stopped."),
                                      Tr::tr("It is not safe to start them yet.")});
    } else if (consumers.isRunning()
               || (consumers.state() == ConsumerControl::Started && !isRunning)) {
        effect.notice = {Severity::Warning, Tr::tr("Starting the consumers"),
                         Tr::tr("The members should join shortly.")};
        effect.callsForStart = true;
    } else if (!isRunning || consumers.mayHaveStopped()) {
        effect.notice = {consumers.problem() ? Severity::Critical : Severity::Warning,
                         Tr::tr("Start the consumers"), downtime};
        effect.callsForStart = true;
    } else {
        effect.notice = {Severity::Normal, Tr::tr("The consumers are running"),
                         all == 0
                             ? Tr::tr("They go on from their own commits.")
                             : Tr::tr("New commits on %1 of %2, none of them before its target.")
                                   .arg(formatExact(all - waiting), partitionCountText(all))};
    }
    return effect;
}

} // namespace

Effect effectOf(const ChangeSession &session)
{
    Effect effect =
        session.remedy().stopsConsumers ? effectOfOffsets(session) : effectOfRemedy(session);
    if (session.report() && session.report()->unlogged)
        effect.remarks.push_back({Severity::Critical,
                                  Tr::tr("The outcome is not in the audit log."),
                                  session.report()->unlogged->text()});
    return effect;
}

} // namespace lagwarden
