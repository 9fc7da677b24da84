// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/calculator/calculatorpanel.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/runbook/runbook.h"
#include "ui/calculator/capacitypage.h"
#include "ui/calculator/inputfield.h"
#include "ui/calculator/measuredform.h"
#include "ui/calculator/recoverypage.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QScrollArea>
#include <QStackedWidget>

#include <algorithm>

namespace lagwarden {

namespace {

using Kind = InputField::Kind;

QScrollArea *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QStringList caveatsFor(const GroupLag &group, std::optional<Millis> staleFor)
{
    QStringList caveats;
    if (staleFor)
        caveats << Tr::tr("The measured values are %1 old.").arg(formatDuration(*staleFor));
    const auto needsRepair = [](const Finding &finding) {
        return kindOf(finding.code).is(FindingKind::NeedsRepair);
    };
    if (const auto fault = std::ranges::find_if(group.findings, needsRepair);
        fault != group.findings.end())
        caveats << Tr::tr("This holds only once the cause is fixed: %1.")
                       .arg(wordFor(fault->code).toLower());
    else if (group.finding(FindingCode::ConsumerSlowdown))
        caveats << Tr::tr("They have slowed down: make sure that there is room downstream.");
    if (std::ranges::any_of(group.topics, &TopicLag::compacts))
        caveats << Tr::tr("On a compacted topic the times are upper bounds.");
    return caveats;
}

} // namespace

CalculatorPanel::CalculatorPanel(QWidget *parent)
    : QWidget(parent)
    , m_measured(new MeasuredForm)
    , m_consumers(new InputField(Tr::tr("Consumers"), Kind::Whole))
    , m_throttle(new InputField(Tr::tr("Throttle producers"), Kind::Percent))
    , m_speedUp(new InputField(Tr::tr("Speed-up, each"), Kind::Factor))
    , m_addedPartitions(new InputField(Tr::tr("Add partitions"), Kind::Whole))
    , m_downstream(new InputField(Tr::tr("Downstream limit"), Kind::Rate, Tr::tr("none")))
    , m_target(new InputField(Tr::tr("Target time"), Kind::PositiveDuration))
    , m_peak(new InputField(Tr::tr("Peak production"), Kind::Rate))
    , m_safety(new InputField(Tr::tr("Safety factor"), Kind::Factor))
    , m_answers(new QStackedWidget)
    , m_waiting(makeParagraph("secondary"))
    , m_recovery(new RecoveryPage)
    , m_capacity(new CapacityPage)
{
    m_throttle->follow(0);
    m_throttle->setSliderRange(0, 1, 0.05);
    m_speedUp->follow(1);
    m_speedUp->setSliderRange(1, 4, 0.1);
    m_addedPartitions->follow(0);
    m_target->follow(1800);
    m_target->setSliderRange(300, 7200, 300);
    m_safety->follow(CalcInputs().safety);
    m_safety->setSliderRange(1, 3, 0.1);
    m_waiting->setAlignment(Qt::AlignCenter);
    for (QWidget *page : std::initializer_list<QWidget *>{m_waiting, m_recovery, m_capacity})
        m_answers->addWidget(page);

    QScrollArea *inputs = scrolling(makeInputs());
    inputs->setFixedWidth(324);
    makeRow({.owner = this, .margins = {16, 10, 16, 6}, .spacing = 12},
            {inputs, {scrolling(m_answers), 1}});

    connect(m_measured, &MeasuredForm::changed, this, &CalculatorPanel::calculate);
    connect(m_recovery, &RecoveryPage::planChosen, this, &CalculatorPanel::tryPlan);
}

QWidget *CalculatorPanel::makeInputs()
{
    auto *pages =
        new Segments({Tr::tr("Recovery"), Tr::tr("Capacity")}, Tr::tr("What to calculate"));
    pages->setCurrent(0);
    QPushButton *reset = makeButton(Tr::tr("Reset"), "link");
    auto *inputs = new QWidget;
    auto *layout = makeColumn({.owner = inputs, .margins = {0, 0, 8, 0}, .spacing = 4}, {});
    const auto addHeading = [layout](const QString &text, QWidget *beside) {
        auto *row = makeRow({}, {{makeLabel(text, "heading"), 1}, beside});
        layout->addLayout(row);
    };
    addHeading(Tr::tr("As now"), pages);
    layout->addWidget(m_measured);
    layout->addSpacing(8);
    addHeading(Tr::tr("What if"), reset);
    for (InputField *field : {m_consumers, m_throttle, m_speedUp, m_addedPartitions, m_peak,
                              m_safety, m_downstream, m_target}) {
        layout->addWidget(field);
        connect(field, &InputField::changed, this, &CalculatorPanel::calculate);
    }
    layout->addStretch();

    connect(pages, &Segments::chosen, this, [this, pages](int page) {
        pages->setCurrent(page);
        m_showsCapacity = page == 1;
        calculate();
    });
    connect(reset, &QPushButton::clicked, this, [this] {
        resetPlan();
        calculate();
    });
    return inputs;
}

std::vector<InputField *> CalculatorPanel::planFields() const
{
    return {m_consumers, m_throttle, m_speedUp, m_addedPartitions};
}

void CalculatorPanel::present(const QString &subject, const GroupLag &group,
                              std::optional<Millis> staleFor)
{
    if (std::exchange(m_subject, subject) != subject) {
        m_measured->restore();
        m_downstream->restore();
        m_peak->restore();
        resetPlan();
    }
    m_measured->follow(group);
    m_caveats = caveatsFor(group, staleFor);
    calculate();
}

void CalculatorPanel::follow(const Runbook *runbook)
{
    const std::optional<double> limit = runbook ? runbook->downstreamLimit : std::nullopt;
    m_downstream->follow(limit, limit ? Tr::tr("runbook") : QString());
    m_runbookPeak = runbook ? runbook->peakRate : std::nullopt;
}

void CalculatorPanel::presentExample()
{
    m_measured->followExample();
    calculate();
}

void CalculatorPanel::tryPlan(const RecoveryPlan &plan)
{
    m_throttle->edit(plan.throttle);
    m_speedUp->edit(plan.speedUp);
    m_addedPartitions->edit(plan.addedPartitions);
    m_consumers->edit(plan.consumers);
}

void CalculatorPanel::resetPlan()
{
    for (InputField *field : planFields())
        field->restore();
}

bool CalculatorPanel::isReady(const std::vector<InputField *> &fields)
{
    QStringList lacking;
    for (const InputField *field : fields) {
        if (!field->isUsable())
            lacking << field->label();
    }
    if (lacking.isEmpty())
        return true;
    m_waiting->setText(Tr::tr("The sums need a value for: %1.").arg(lacking.join(u", "_s)));
    m_answers->setCurrentWidget(m_waiting);
    return false;
}

void CalculatorPanel::calculate()
{
    for (InputField *field : {m_throttle, m_speedUp, m_addedPartitions})
        field->setVisible(!m_showsCapacity);
    for (InputField *field : {m_peak, m_safety})
        field->setVisible(m_showsCapacity);
    const std::optional<Workload> workload = m_measured->workload();
    const int partitions = workload ? int(workload->loads.size()) : 1;
    if (workload) {
        m_consumers->follow(workload->consumers);
        m_peak->follow(m_runbookPeak.value_or(workload->in()),
                       m_runbookPeak ? Tr::tr("runbook") : Tr::tr("as now"));
    }
    m_consumers->setSliderRange(1, partitions + m_addedPartitions->value().value_or(0) + 4, 1);
    m_addedPartitions->setSliderRange(0, 3 * partitions, 1);
    if (!isReady(m_measured->fields())
        || !isReady(m_showsCapacity
                        ? std::vector{m_consumers, m_peak, m_safety, m_downstream, m_target}
                        : std::vector{m_consumers, m_throttle, m_speedUp, m_addedPartitions,
                                      m_downstream, m_target}))
        return;

    const int consumers = int(*m_consumers->value());
    const Millis target = fromSeconds(*m_target->value());
    if (m_showsCapacity) {
        m_capacity->present({.produceRate = workload->in(),
                             .consumerRate = workload->consumerRate,
                             .consumers = consumers,
                             .partitions = partitions,
                             .target = target,
                             .peakRate = m_peak->value(),
                             .safety = *m_safety->value(),
                             .downstreamLimit = m_downstream->value()});
        m_answers->setCurrentWidget(m_capacity);
        return;
    }
    QStringList caveats = m_caveats;
    if (m_measured->usesLowerBound())
        caveats << Tr::tr("A consumer's full speed has not been seen, so it may go faster.");
    m_recovery->present({*workload,
                         {consumers, *m_throttle->value(), *m_speedUp->value(),
                          int(*m_addedPartitions->value()), m_downstream->value()},
                         std::ranges::any_of(planFields(), &InputField::isEdited),
                         target,
                         m_measured->loss(*workload),
                         caveats});
    m_answers->setCurrentWidget(m_recovery);
}

QString CalculatorPanel::text() const
{
    return m_answers->currentWidget() == m_waiting ? m_waiting->text()
           : m_showsCapacity                       ? m_capacity->text()
                                                   : m_recovery->text();
}

} // namespace lagwarden
