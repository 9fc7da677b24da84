// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/plansummaryview.h"

#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/commandline.h"

#include <QGridLayout>

namespace lagwarden {
namespace {

QWidget *figuresWell(const std::vector<PlanSummary::Figure> &figures)
{
    QFrame *well = makePanel("well");
    auto *grid = new QGridLayout(well);
    grid->setContentsMargins(16, 12, 16, 12);
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(2);
    for (int column = 0; const PlanSummary::Figure &figure : figures) {
        QLabel *value = makeParagraph(figure.value.size() > 14 ? "title" : "figure");
        QLabel *caption = makeParagraph("caption");
        value->setText(figure.value);
        value->setAccessibleDescription(figure.label);
        caption->setText(figure.caption);
        grid->addWidget(makeLabel(figure.label, "secondary"), 0, column);
        grid->addWidget(value, 1, column);
        grid->addWidget(caption, 2, column, Qt::AlignTop);
        grid->setColumnStretch(column++, 1);
    }
    return well;
}

} // namespace

PlanSummaryView::PlanSummaryView(int parts)
    : m_parts(parts)
    , m_layout(new QVBoxLayout)
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(8);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    if ((parts & Cautions) == 0) {
        layout->addLayout(m_layout);
        return;
    }
    auto *content = makeColumn({.margins = {0, 0, 4, 0}}, {m_layout, Stretch{1}});
    layout->addWidget(makeScrolling(content));
}

void PlanSummaryView::present(const ChangePtr &change)
{
    if (std::exchange(m_shown, change) == change)
        return;
    while (m_layout->count() > 0)
        delete m_layout->itemAt(0)->widget();
    const PlanSummary summary = change ? change->summary() : PlanSummary();
    if ((m_parts & Figures) != 0 && !summary.figures.empty())
        m_layout->addWidget(figuresWell(summary.figures));
    const auto addCautions = [&](bool critical) {
        for (const Notice &caution : summary.cautions) {
            if ((m_parts & Cautions) == 0 || (caution.severity == Severity::Critical) != critical)
                continue;
            auto *banner = new Banner;
            m_layout->addWidget(banner);
            banner->setNotices({caution});
        }
    };
    addCautions(true);
    for (const auto &[heading, command] :
         (m_parts & Commands) != 0 ? summary.commands : PlanSummary().commands) {
        auto *line = new CommandLine;
        line->present(heading, command);
        m_layout->addWidget(line);
    }
    addCautions(false);
}

} // namespace lagwarden
