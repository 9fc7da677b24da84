// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/calculator/capacitypage.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QGridLayout>

namespace lagwarden {

namespace {

QString utilisationText(double share)
{
    if (share > 0.9)
        return Tr::tr("Over 90% leaves no room to catch up.");
    return share > 0.7 ? Tr::tr("That is above the healthy 50% to 70%.")
                       : Tr::tr("Up to 70% is healthy.");
}

} // namespace

CapacityPage::CapacityPage(QWidget *parent)
    : QWidget(parent)
{
    constexpr int answerCount = 6;
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 0, 0);
    layout->setHorizontalSpacing(24);
    layout->setVerticalSpacing(18);
    for (int index = 0; index < answerCount; ++index) {
        const Answer &answer = m_answers.emplace_back(
            makeParagraph("secondary"), makeParagraph("figure"), makeParagraph("caption"));
        auto *cell =
            makeColumn({.spacing = 2}, {answer.title, answer.value, answer.working, Stretch{}});
        layout->addLayout(cell, index / 2, index % 2);
        layout->setColumnStretch(index % 2, 1);
    }
    layout->setRowStretch(answerCount / 2, 1);
}

void CapacityPage::answer(const QString &title, const QString &value, const QString &working)
{
    const Answer &answer = m_answers.at(size_t(m_lines.size()));
    answer.title->setText(title);
    answer.value->setText(value);
    answer.working->setText(working);
    m_lines << Tr::tr("%1: %2. %3").arg(title, value, working);
}

void CapacityPage::present(const CalcInputs &givens)
{
    const CalcResults sums = calculate(givens);
    const QString capacity = formatRate(*sums.capacity);
    m_lines.clear();
    answer(Tr::tr("Consumers for the peak"), formatCount(*sums.consumersForPeak),
           Tr::tr("%1/s at %2/s each, times %3 for safety.")
               .arg(formatRate(*givens.peakRate), formatRate(*givens.consumerRate),
                    QString::number(givens.safety)));
    answer(Tr::tr("Partitions to plan"), formatCount(*sums.partitionsToPlan),
           Tr::tr("This is 1.5 times the most consumers needed. There are %1 now.")
               .arg(formatExact(*givens.partitions)));
    answer(Tr::tr("Largest tolerable backlog"), formatCount(*sums.largestBacklog),
           Tr::tr("What %1/s of capacity clears in %2 while %3/s arrive, if the load is even.")
               .arg(capacity, formatDuration(*givens.target), formatRate(*givens.produceRate)));
    answer(Tr::tr("Utilisation"),
           sums.utilisation ? formatCount(*sums.utilisation * 100) + u'%' : unknownMark,
           sums.utilisation ? Tr::tr("Production over a capacity of %1/s.").arg(capacity) + u' '
                                  + utilisationText(*sums.utilisation)
                            : Tr::tr("No consumer is running."));
    answer(Tr::tr("Time per record"), Tr::tr("%1 ms").arg(*sums.timePerRecord * 1000, 0, 'g', 3),
           Tr::tr("For one consumer that has a backlog."));
    answer(Tr::tr("Idle consumers"), formatCount(*sums.idleConsumers),
           Tr::tr("Those beyond the number of partitions."));
}

} // namespace lagwarden
