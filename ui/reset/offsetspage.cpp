// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/offsetspage.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/remedy/offsets/apachecommand.h"
#include "core/remedy/offsets/resetwording.h"
#include "ui/reset/movetable.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/timefield.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/commandline.h"

namespace lagwarden {
namespace {

QString backlogChangeText(const ResetPlan &plan)
{
    const auto unread = [](const Move &move, const Commit &commit) {
        return commit.offset ? std::max<qint64>(0, move.end - std::max(move.start, *commit.offset))
                             : 0;
    };
    qint64 before = 0;
    qint64 after = 0;
    for (const Move &move : plan.moves) {
        before += unread(move, move.from);
        after += unread(move, move.isWritten() ? move.to : move.from);
    }
    return Tr::tr("Backlog here: %1 now, %2 after")
        .arg(formatCount(double(before)), formatCount(double(after)));
}

} // namespace

OffsetsPage::OffsetsPage(ChangeSession &session)
    : StepPage(session, ChangeSession::Plan,
               session.isForReviewer() ? Tr::tr("Check the plan") : Tr::tr("Preview"))
    , m_cautions(new Banner)
    , m_content(new QWidget)
    , m_table(new MoveTable)
    , m_backlog(makeLabel({}, "caption"))
    , m_range(makeParagraph("caption"))
    , m_prerequisite(makeParagraph())
    , m_command(new CommandLine)
{
    m_cautions->setObjectName("cautions");
    m_range->setAlignment(Qt::AlignRight);
    auto *caption = makeRow({}, {{m_backlog, 0, Qt::AlignTop}, {m_range, 1}});

    makeColumn({.owner = m_content}, {{m_table, 1}, caption, Gap{4}, m_prerequisite, m_command});
    makeColumn({.owner = this}, {m_cautions, {m_content, 1000}, Stretch{1}});

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &OffsetsPage::showCaption);
}

const OffsetChange *OffsetsPage::shown() const
{
    return m_session.isForReviewer()
               ? m_session.offsets()
               : static_cast<const OffsetChange *>(m_session.previewed().get());
}

StepPage::Heading OffsetsPage::heading() const
{
    if (!shown())
        return {name(), m_session.isPlanning() ? Tr::tr("Reading the cluster…")
                                               : Tr::tr("No plan could be made.")};
    const ResetPlan &plan = shown()->plan();
    const std::set<QString> topics = plan.topics();
    QString subtitle =
        (topics.size() == 1 ? Tr::tr("Topic %1, read at %2.") : Tr::tr("Topics %1, read at %2."))
            .arg(listText({topics.begin(), topics.end()}), formatZoned(plan.plannedAt));
    if (m_session.isForReviewer())
        return {Tr::tr("Check the %1").arg(purposeText(plan.target)),
                subtitle + u' '
                    + (m_session.setback() ? Tr::tr("Some partitions have changed direction since; "
                                                    "this is what it would do now.")
                                           : Tr::tr("The current offsets are live."))};
    if (!m_session.watch().isEmpty())
        subtitle += u' '
                    + Tr::tr("The consumers are still running, so their commits will move on. "
                             "These targets stay fixed.");
    if (const QString times = inBothZones(plan.target.time);
        plan.target.mode == ResetTarget::Time && times != targetText(plan.target))
        subtitle += u' ' + Tr::tr("The target is %1.").arg(times);
    return {Tr::tr("Preview the %1").arg(purposeText(plan.target)), subtitle};
}

QString OffsetsPage::note() const
{
    return shown() ? Tr::tr("read at %1").arg(formatZoned(shown()->plan().plannedAt)) : QString();
}

void OffsetsPage::present()
{
    const ResetPlan *plan = shown() ? &shown()->plan() : nullptr;
    m_content->setVisible(plan);
    const std::optional<Failure> &failure = m_session.planFailure();
    m_cautions->setNotices(
        failure ? std::vector<Notice>{{Severity::Critical, failure->what, failure->next}}
        : plan  ? m_session.change()->summary().cautions
                : std::vector<Notice>());
    if (!plan)
        return;
    m_table->setPlan(*plan);
    m_backlog->setText(backlogChangeText(*plan));
    showCaption();

    showText(m_prerequisite, prerequisiteText(*plan));
    const QString command = apacheCommand(*plan, m_session.service().profile());
    m_command->setVisible(!command.isEmpty());
    m_command->present(needsFile(*plan)
                           ? Tr::tr("Equivalent command, with the exported CSV as targets.csv")
                           : Tr::tr("Equivalent command"),
                       command, 300);
}

void OffsetsPage::showCaption()
{
    const QString legend = Tr::tr("❙ current   ▾ target");
    m_range->setText(m_table->rangeText().isEmpty() ? legend
                                                    : m_table->rangeText() + u"     "_s + legend);
}

} // namespace lagwarden
