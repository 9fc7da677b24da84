// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/verifypage.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/offsets/resetwording.h"
#include "core/remedy/session/effect.h"
#include "ui/reset/movetable.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/callout.h"
#include "ui/wizard/commandbox.h"
#include "ui/wizard/plansummaryview.h"

#include <QDir>
#include <QProgressBar>
#include <QPushButton>

namespace lagwarden {

VerifyPage::VerifyPage(ChangeSession &session)
    : StepPage(session, ChangeSession::Verify, Tr::tr("Verify"))
    , m_stop(
          makeButton(session.remedy().mayTakeHours ? Tr::tr("Stop sending") : Tr::tr("Switch off")))
    , m_call(new Callout(m_stop))
    , m_command(new CommandBox(session, StopStartPlan::Start))
    , m_progress(new QProgressBar)
    , m_remarks(new Banner)
    , m_table(new MoveTable)
    , m_summary(new PlanSummaryView(PlanSummaryView::Figures | PlanSummaryView::Commands))
    , m_output(makeParagraph("code"))
    , m_record(makeParagraph("caption"))
{
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(Tr::tr("Records sent"));
    makeColumn({.owner = this, .spacing = 10}, {m_call,
                                                m_command,
                                                m_progress,
                                                m_remarks,
                                                {m_table, 1000},
                                                m_summary,
                                                m_output,
                                                m_record,
                                                Stretch{1}});
    connect(m_stop, &QPushButton::clicked, &session, &ChangeSession::stop);
}

void VerifyPage::present()
{
    const std::optional<ChangeReport> &report = m_session.report();
    const std::optional<ResumeWatch> &resumption = m_session.resumption();
    const bool movesOffsets = m_session.remedy().stopsConsumers;
    const Effect effect = effectOf(m_session);
    m_call->present(effect.notice);
    m_remarks->setNotices(effect.remarks);
    m_stop->setVisible(m_session.canBeStopped());
    m_command->setVisible(effect.callsForStart);
    if (effect.callsForStart)
        m_command->present();

    const qint64 toSend = movesOffsets ? 0 : m_session.change()->summary().recordsToSend;
    m_progress->setVisible(toSend > 0);
    m_progress->setRange(0, int(toSend));
    m_progress->setValue(int(m_session.recordsSent()));
    m_summary->setVisible(!movesOffsets);
    m_summary->present(movesOffsets ? nullptr : m_session.change());
    m_table->setVisible(resumption.has_value());
    if (resumption) {
        MoveModel::Verdicts verdicts = verdictsOf(resumption->results());
        for (const auto &[id, sign] : resumption->signs())
            verdicts[id] = {wordFor(sign), sign.state == ResumeWatch::Overwritten};
        m_table->setPlan(m_session.offsets()->plan(), verdicts);
    }
    showText(m_output, report ? report->entry.events.front().aside : QString());
    showText(m_record,
             !report ? QString()
                     : Tr::tr("Change %1. Backup: %2")
                           .arg(report->entry.id, QDir::toNativeSeparators(report->entry.backup)));
}

StepPage::Heading VerifyPage::heading() const
{
    if (!m_session.remedy().stopsConsumers)
        return {m_session.change()->summary().title};
    if (!m_session.report())
        return {Tr::tr("Cancelled"), Tr::tr("Nothing was written this time.")};
    if (m_session.report()->outcome() == Outcome::NotApplied)
        return {Tr::tr("Nothing was written"),
                Tr::tr("The group's offsets are as they were. The table says why.")};
    const PartitionResults &results = m_session.resumption()->results();
    const qsizetype written = std::ranges::count_if(
        results, [](const auto &row) { return row.second.state == PartitionResult::Written; });
    return {Tr::tr("Written and read back: %1 of %2")
                .arg(formatExact(written), partitionCountText(std::ssize(results))),
            Tr::tr("Keep this open to see where the consumers resume.")};
}

} // namespace lagwarden
