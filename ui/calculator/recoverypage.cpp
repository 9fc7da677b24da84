// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/calculator/recoverypage.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/planner.h"
#include "ui/calculator/projectionplot.h"
#include "ui/calculator/scalingtable.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <cmath>

namespace lagwarden {

namespace {

ProjectionPlot::Curve curveOf(auto project)
{
    return {project(0), project(ProjectionPlot::rateShift), project(-ProjectionPlot::rateShift)};
}

QString outcomeText(const ProjectionPlot::Curve &curve)
{
    const auto timeOf = [](const Projection &projection) {
        return projection.drain ? formatDuration(fromSeconds(std::ceil(*projection.drain - 1e-6)))
                                : Tr::tr("never");
    };
    if (curve.expected.drain)
        return Tr::tr("clear in %1 (%2 to %3)")
            .arg(timeOf(curve.expected), timeOf(curve.optimistic), timeOf(curve.pessimistic));
    return Tr::tr("never clears, %1").arg(growthText(curve.expected.lastGrowth));
}

} // namespace

RecoveryPage::RecoveryPage(QWidget *parent)
    : QWidget(parent)
    , m_advice(makeParagraph("advice"))
    , m_caveats(makeParagraph("secondary"))
    , m_try(makeButton(Tr::tr("Try it"), "link"))
    , m_todayKey(makeParagraph("secondary"))
    , m_planKey(makeParagraph("accent"))
    , m_plot(new ProjectionPlot)
    , m_table(new ScalingTable)
{
    m_plot->setToolTip(
        Tr::tr("Projected backlog, in records. The bands have both rates 10% better or worse."));
    QFrame *box = makePanel("highlight");
    auto *words = new QGridLayout(box);
    words->setContentsMargins(14, 8, 14, 8);
    words->setVerticalSpacing(2);
    words->addWidget(m_advice, 0, 0);
    words->addWidget(m_try, 0, 1, Qt::AlignTop);
    words->addWidget(m_caveats, 1, 0, 1, 2);
    words->setColumnStretch(0, 1);

    auto *keys = makeRow({}, {{m_todayKey, 9}, {m_planKey, 11}});
    makeColumn({.owner = this}, {box, keys, {m_plot, 1}, m_table});

    connect(m_try, &QPushButton::clicked, this,
            [this] { emit planChosen(RecoveryPlan(*m_cheapest)); });
    connect(m_table, &ScalingTable::chosen, this, [this](int consumers) {
        RecoveryPlan plan = m_shown;
        plan.consumers = consumers;
        emit planChosen(plan);
    });
}

void RecoveryPage::present(const Question &question)
{
    const Workload &workload = question.workload;
    const std::optional<double> limit = question.plan.downstreamLimit;
    m_cheapest = cheapestPlan(workload, question.target, limit);
    const bool showsCheapest = !question.isTried && m_cheapest;
    const RecoveryPlan &plan = m_shown = showsCheapest ? *m_cheapest : question.plan;
    const ProjectionPlot::Scene scene{
        curveOf([&](double rateShift) { return projectToday(workload, rateShift); }),
        curveOf([&](double rateShift) { return project(workload, plan, rateShift); }),
        question.target, question.loss};

    QStringList caveats = question.caveats;
    if (question.loss
        && *question.loss < scene.plan.expected.drain.value_or(toSeconds(question.target)))
        caveats.prepend(
            Tr::tr("At today's rates, data is lost before then. Extend retention first."));
    m_advice->setText(adviceText(workload, m_cheapest, question.target, limit));
    m_caveats->setText(caveats.join(u' '));
    m_caveats->setVisible(!caveats.isEmpty());
    m_try->setVisible(m_cheapest && *m_cheapest != question.plan);
    m_todayKey->setText(u"╍ "_s + Tr::tr("As now: %1").arg(outcomeText(scene.today)));
    m_planKey->setText(u"━ "_s
                       + (showsCheapest ? Tr::tr("This plan: %1") : Tr::tr("Your plan: %1"))
                             .arg(outcomeText(scene.plan)));
    m_plot->setScene(scene);
    m_table->present(workload, plan, question.target);
}

QString RecoveryPage::text() const
{
    QStringList lines{m_advice->text(), m_caveats->text(), m_todayKey->text().mid(2),
                      m_planKey->text().mid(2)};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace lagwarden
