// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/previewpage.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/apachecommand.h"
#include "core/remedy/resetwording.h"
#include "ui/reset/movetable.h"
#include "ui/theme/banner.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/commandline.h"

#include <QBoxLayout>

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

PreviewPage::PreviewPage()
    : m_cautions(new Banner)
    , m_content(new QWidget)
    , m_table(new MoveTable)
    , m_backlog(makeLabel({}, "caption"))
    , m_range(makeParagraph("caption"))
    , m_provision(makeParagraph())
    , m_command(new CommandLine)
{
    m_cautions->setObjectName("cautions");
    m_range->setAlignment(Qt::AlignRight);
    auto *caption = new QHBoxLayout;
    caption->addWidget(m_backlog, 0, Qt::AlignTop);
    caption->addWidget(m_range, 1);

    auto *content = new QVBoxLayout(m_content);
    content->setContentsMargins({});
    content->addWidget(m_table, 1);
    content->addLayout(caption);
    content->addSpacing(4);
    content->addWidget(m_provision);
    content->addWidget(m_command);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_cautions);
    layout->addWidget(m_content, 1000);
    layout->addStretch(1);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &PreviewPage::showCaption);
}

void PreviewPage::present(const ResetSession &session, const std::optional<ResetPlan> &plan)
{
    m_content->setVisible(plan.has_value());
    const std::optional<Failure> &failure = session.planFailure();
    m_cautions->setNotices(
        failure ? std::vector<Notice>{{Severity::Critical, failure->what, failure->next}}
                : session.cautions());
    if (!plan)
        return;
    m_table->setPlan(*plan);
    m_backlog->setText(backlogChangeText(*plan));
    showCaption();

    showText(m_provision, provisionText(*plan));
    const QString command = apacheCommand(*plan, session.connection().target().profile);
    m_command->setVisible(!command.isEmpty());
    m_command->present(needsFile(*plan)
                           ? Tr::tr("Equivalent command, with the exported CSV as targets.csv")
                           : Tr::tr("Equivalent command"),
                       command, 300);
}

void PreviewPage::showCaption()
{
    const QString legend = Tr::tr("❙ current   ▾ target");
    m_range->setText(m_table->rangeText().isEmpty() ? legend
                                                    : m_table->rangeText() + u"     "_s + legend);
}

} // namespace lagwarden
