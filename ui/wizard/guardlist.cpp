// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/guardlist.h"

#include "core/assessment/wording.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"

#include <QGridLayout>
#include <QPainter>

namespace lagwarden {

class GuardRow : public QWidget
{
public:
    GuardRow()
        : m_detail(makeParagraph("caption"))
    {
        makeColumn({.owner = this, .margins = {24, 26, 0, 7}}, {{m_detail, 0, Qt::AlignTop}});
    }

    void setGuard(const Guard &guard)
    {
        m_guard = guard;
        m_detail->setText(guard.detail.left(300));
        setAccessibleName(guard.title + Tr::tr(": ") + stateWord());
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(0, 0, width(), 1, theme().divider);
        const QPointF centre(8, 16);
        const Severity severity =
            m_guard.state == Guard::Fail ? Severity::Critical : Severity::Warning;
        if (m_guard.state == Guard::Pass)
            drawTick(painter, centre, 16);
        else
            drawMarker(painter, centre, severity, 12);
        const QRect line(24, 6, width() - 24, 20);
        const int taken =
            drawLabel(painter, line, stateWord(), fontOf(12, QFont::DemiBold),
                      m_guard.state == Guard::Pass ? theme().muted : theme().colorOf(severity),
                      Qt::AlignRight);
        drawLabel(painter, line.adjusted(0, 0, -taken - 6, 0), m_guard.title, fontOf(13),
                  theme().text);
    }

private:
    QString stateWord() const
    {
        return std::array{Tr::tr("Pass"), Tr::tr("Wait"), Tr::tr("Fail")}.at(m_guard.state);
    }

    Guard m_guard;
    QLabel *m_detail;
};

GuardList::GuardList(const QString &title, int columns)
    : m_columns(columns)
    , m_count(makeLabel({}, "caption"))
    , m_grid(new QGridLayout)
{
    auto *heading = makeRow({}, {{makeLabel(title, "heading"), 1}, m_count});
    m_grid->setVerticalSpacing(0);
    m_grid->setHorizontalSpacing(24);
    for (int column = 0; column < columns; ++column)
        m_grid->setColumnStretch(column, 1);
    auto *rows = makeColumn({}, {m_grid, Stretch{}});

    makeColumn({.owner = this}, {heading, {makeScrolling(rows), 1}});
}

void GuardList::setGuards(const Guards &guards)
{
    while (m_rows.size() < guards.size()) {
        const int place = int(m_rows.size());
        m_grid->addWidget(m_rows.emplace_back(new GuardRow), place / m_columns, place % m_columns);
    }
    for (size_t i = 0; i < m_rows.size(); ++i) {
        m_rows[i]->setVisible(i < guards.size());
        if (i < guards.size())
            m_rows[i]->setGuard(guards[i]);
    }
    m_count->setText(guards.empty()
                         ? QString(unknownMark)
                         : Tr::tr("%1 of %2 pass")
                               .arg(std::ranges::count(guards, Guard::Pass, &Guard::state))
                               .arg(guards.size()));
}

} // namespace lagwarden
