// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/incident/releasecard.h"

#include "core/base/text.h"
#include "ui/theme/widgets.h"

#include <QGridLayout>

namespace lagwarden {

ReleaseCard::ReleaseCard()
    : m_title(makeParagraph("heading"))
    , m_verdict(makeParagraph())
{
    setProperty("role", u"well"_s);
    setAccessibleName(Tr::tr("Release check"));
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setVerticalSpacing(3);
    layout->addWidget(m_title, 0, 0, 1, 3);
    layout->addWidget(makeLabel(Tr::tr("Before"), "caption"), 1, 1, Qt::AlignRight);
    layout->addWidget(makeLabel(Tr::tr("After"), "caption"), 1, 2, Qt::AlignRight);
    for (int row = 0;
         const QString &name : {Tr::tr("Throughput"), Tr::tr("Per record"), Tr::tr("Members")}) {
        layout->addWidget(makeLabel(name, "secondary"), row + 2, 0);
        for (int side = 0; side < 2; ++side)
            layout->addWidget(m_values.at(2 * row + side) = makeLabel(), row + 2, side + 1,
                              Qt::AlignRight);
        ++row;
    }
    layout->addWidget(m_verdict, 5, 0, 1, 3);
}

void ReleaseCard::present(const QString &title, const ReleaseCheck::Report &report)
{
    m_title->setText(title);
    for (int place = 0; const auto spell : {throughputText, timePerRecordText, membersText}) {
        m_values.at(place++)->setText(spell(report.before));
        m_values.at(place++)->setText(spell(report.after));
    }
    const bool isJudged = report.verdict <= ReleaseCheck::TooLittleBacklog;
    m_verdict->setText(
        verdictText(report)
        + (isJudged && !report.isFinal ? u' ' + Tr::tr("Still watching.") : QString()));
    setRole(m_verdict, report.verdict == ReleaseCheck::Regression ? "alert" : "secondary");
}

QString ReleaseCard::text() const
{
    QStringList parts{m_title->text()};
    for (const QLabel *value : m_values)
        parts << value->text();
    return (parts << m_verdict->text()).join(u'\n');
}

} // namespace lagwarden
