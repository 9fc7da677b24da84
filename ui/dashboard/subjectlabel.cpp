// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/dashboard/subjectlabel.h"

#include "core/base/text.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QTabBar>
#include <QTabWidget>

namespace lagwarden {

void SubjectLabel::setSubject(const QString &title, const QStringList &details)
{
    if (title == m_title && details == m_details)
        return;
    m_title = title;
    m_details = details;
    setAccessibleName(title);
    setToolTip(plainToolTip(title + u'\n' + details.join(u'\n')));
    update();
}

QSize SubjectLabel::sizeHint() const
{
    const auto *tabs = static_cast<const QTabWidget *>(parentWidget());
    const QSize bar = tabs->tabBar()->sizeHint();
    return {std::max(0, tabs->width() - bar.width() - 20), bar.height()};
}

void SubjectLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QFont strong = fontOf(14, QFont::DemiBold);
    const QRect line = rect().adjusted(0, 0, -16, 0);
    const int title = std::min(line.width(), QFontMetrics(strong).horizontalAdvance(m_title) + 14);
    const QString dot = u"  ·  "_s;
    QStringList fitting = m_details;
    while (!fitting.isEmpty()
           && QFontMetrics(fontOf(12)).horizontalAdvance(fitting.join(dot)) >= line.width() - title)
        fitting.removeLast();
    const int detail = drawLabel(painter, line.adjusted(title, 1, 0, 0), fitting.join(dot),
                                 fontOf(12), theme().muted, Qt::AlignRight);
    drawLabel(painter, line.adjusted(0, 0, -detail - 10, 0), m_title, strong, theme().text,
              Qt::AlignRight, Qt::ElideMiddle);
}

} // namespace lagwarden
