// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/theme/banner.h"

#include "core/base/text.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"

#include <QGridLayout>

namespace lagwarden {

Banner::Banner(QWidget *parent)
    : QWidget(parent)
    , m_what(makeParagraph("heading"))
    , m_next(makeParagraph("secondary"))
    , m_more(makeButton({}))
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(40, 9, 16, 9);
    layout->setVerticalSpacing(3);
    layout->addWidget(m_what, 0, 0);
    layout->addWidget(m_next, 1, 0);
    layout->addWidget(m_more, 0, 1, 2, 1, Qt::AlignTop);
    layout->setColumnStretch(0, 1);
    m_more->setCheckable(true);
    connect(m_more, &QPushButton::toggled, this, &Banner::refresh);
    hide();
}

QPushButton *Banner::addButton(const QString &text)
{
    QPushButton *button = makeButton(text, "primary");
    auto *grid = static_cast<QGridLayout *>(layout());
    grid->addWidget(button, 0, grid->columnCount(), 2, 1, Qt::AlignTop);
    return button;
}

void Banner::setNotices(std::vector<Notice> notices)
{
    m_notices = std::move(notices);
    refresh();
}

void Banner::refresh()
{
    constexpr size_t maxShown = 8;
    constexpr qsizetype longest = 400;
    setVisible(!m_notices.empty());
    if (m_notices.empty())
        return;
    QString rest = m_notices.front().next.left(longest);
    const size_t shown = std::min(m_notices.size(), maxShown);
    for (size_t i = 1; m_more->isChecked() && i < shown; ++i)
        rest += u"\n• %1 %2"_s.arg(m_notices[i].what, m_notices[i].next).left(longest);
    m_what->setText(m_notices.front().what.left(longest));
    showText(m_next, rest);
    m_more->setText(m_more->isChecked() ? Tr::tr("Show less") : Tr::tr("+%1 more").arg(shown - 1));
    m_more->setVisible(shown > 1);
    update();
}

QString Banner::text() const
{
    return m_notices.empty() ? QString() : m_what->text() + u' ' + m_next->text();
}

void Banner::paintEvent(QPaintEvent *)
{
    if (m_notices.empty())
        return;
    const Severity severity = m_notices.front().severity;
    QPainter painter(this);
    drawTintedPanel(painter, rect(), theme().colorOf(severity));
    drawMarker(painter, QPointF(22, m_what->y() + fontMetrics().height() / 2.0 + 1), severity, 12);
}

} // namespace lagwarden
