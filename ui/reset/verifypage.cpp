// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/verifypage.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/lanes.h"
#include "core/remedy/resetwording.h"
#include "ui/reset/commandbox.h"
#include "ui/reset/movetable.h"
#include "ui/theme/banner.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/callout.h"

#include <QBoxLayout>
#include <QDir>

namespace lagwarden {

namespace {

std::optional<Notice> troubleAfter(const ResetSession &session)
{
    const auto overwritten = session.resumption()->partitionsThatAre(ResumeWatch::Overwritten);
    const Outcome outcome = session.report()->outcome();
    if (!overwritten.empty() || outcome == Outcome::Overwritten) {
        return Notice{
            Severity::Critical, Tr::tr("The reset was overwritten"),
            Tr::tr("Something has committed over it: a consumer that never stopped, or one that "
                   "keeps its own offsets. Stop it, and reset again.")};
    }
    if (outcome == Outcome::Partial) {
        return Notice{Severity::Critical, Tr::tr("Only partly applied"),
                      Tr::tr("Finish it or undo it, and then start the consumers.")};
    }
    if (outcome == Outcome::Unknown) {
        return Notice{Severity::Critical, Tr::tr("The outcome is unknown"),
                      Tr::tr("The broker did not answer. Lagwarden finds out as soon as it does; "
                             "then start the consumers.")};
    }
    return std::nullopt;
}

/// What is left to do after a skip or a split that has landed.
std::optional<Notice> sequelOf(const ResetSession &session)
{
    const ResetPlan &plan = *session.plan();
    if (session.report()->outcome() == Outcome::NotApplied) {
        const QString cause = session.resumption()->fates().begin()->second.cause;
        return cause.isEmpty() ? std::nullopt
                               : std::optional(Notice{Severity::Critical,
                                                      Tr::tr("No offset was moved."), cause});
    }
    if (plan.isSplit())
        return noticeOn(
            plan, progressOf(plan, session.connection().lastAnswered()->find(plan.target.source)));
    if (!plan.isSkip())
        return std::nullopt;
    return Notice{Severity::Normal, Tr::tr("The records are in quarantine."),
                  Tr::tr("Once the cause is fixed, replay them from Change, Quarantine list.")};
}

} // namespace

VerifyPage::VerifyPage(bool isDrill)
    : m_trouble(new Banner)
    , m_table(new MoveTable)
    , m_record(makeParagraph("caption"))
    , m_startDrill(makeButton(Tr::tr("Start the drill's consumers")))
    , m_command(new CommandBox(RemedyPlan::StartConsumers))
{
    m_call = new Callout(m_startDrill);
    m_startDrill->setVisible(isDrill);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_call);
    layout->addWidget(m_command);
    layout->addWidget(m_trouble);
    layout->addWidget(m_table, 1000);
    layout->addWidget(m_record);
    layout->addStretch(1);
    connect(m_startDrill, &QPushButton::clicked, this, &VerifyPage::drillStartRequested);
}

bool VerifyPage::presentCall(const ResetSession &session)
{
    const GroupWatch &watch = session.watch();
    const bool hasMembers = watch.group() && !watch.group()->members->empty();
    const bool isRunning = hasMembers ? session.report() || !watch.downtime()
                                      : watch.commitsUnjoined() && session.resumption()
                                            && session.resumption()->hasResumed();
    m_startDrill->setEnabled(!isRunning);
    const QString downtime =
        watch.downtime()
            ? Tr::tr("They have been down for %1.").arg(formatDuration(*watch.downtime()))
            : Tr::tr("Nothing reads for this group until you do.");
    if (const std::optional<Notice> trouble =
            session.report() ? troubleAfter(session) : std::nullopt) {
        m_call->present(*trouble);
    } else if (!isRunning) {
        m_call->present({Severity::Warning, Tr::tr("Start the consumers"), downtime});
        return true;
    } else if (!session.resumption() || session.resumption()->signs().empty()) {
        m_call->present({Severity::Normal, Tr::tr("The consumers are running"),
                         Tr::tr("They go on from their own commits.")});
    } else {
        const qsizetype all = std::ssize(session.resumption()->signs());
        const qsizetype waiting =
            std::ssize(session.resumption()->partitionsThatAre(ResumeWatch::Waiting));
        m_call->present({Severity::Normal, Tr::tr("The consumers are running"),
                         Tr::tr("New commits on %1 of %2, none of them before its target.")
                             .arg(formatExact(all - waiting), partitionCountText(all))});
    }
    return false;
}

void VerifyPage::present(ResetSession &session, const QString &leftUnfinished)
{
    const std::optional<ChangeReport> &report = session.report();
    if (!leftUnfinished.isEmpty() && (!report || report->outcome() == Outcome::NotApplied)) {
        m_call->present(
            {Severity::Critical, Tr::tr("The earlier change is still unfinished"),
             leftUnfinished + u' '
                 + Tr::tr("Finish or undo it from the audit log, and then start the consumers.")});
        m_command->present(session, false);
    } else {
        m_command->present(session, presentCall(session));
    }
    m_table->setVisible(report.has_value());
    m_record->setVisible(report.has_value());
    std::vector<Notice> notices;
    if (report) {
        MoveModel::Verdicts verdicts = verdictsOf(session.resumption()->fates());
        for (const auto &[id, sign] : session.resumption()->signs())
            verdicts[id] = {wordFor(sign), sign.state == ResumeWatch::Overwritten};
        m_table->setPlan(*session.plan(), verdicts);
        m_record->setText(
            Tr::tr("Change %1. Backup: %2")
                .arg(report->entry.id, QDir::toNativeSeparators(report->entry.backup)));

        if (const std::optional<Notice> sequel = sequelOf(session))
            notices.push_back(*sequel);
        if (report->unlogged)
            notices.push_back({Severity::Critical, Tr::tr("The outcome is not in the audit log."),
                               report->unlogged->text()});
        if (const auto unproven = session.resumption()->partitionsThatAre(ResumeWatch::Unproven);
            !unproven.empty()) {
            notices.push_back(
                {Severity::Warning,
                 Tr::tr("The first commit on %1 is already back at the old offset.")
                     .arg(namesOf(unproven)),
                 Tr::tr("If you have not started the consumers, something has overwritten the "
                        "reset. Otherwise the replay was that quick, or the consumer keeps its "
                        "own offsets. Its log will tell.")});
        }
    }
    m_trouble->setNotices(std::move(notices));
}

} // namespace lagwarden
