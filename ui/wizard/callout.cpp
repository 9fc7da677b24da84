// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/callout.h"

#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"

#include <QGridLayout>
#include <QPainter>

namespace lagwarden {

Callout::Callout(QWidget *button)
    : m_title(makeParagraph("figure"))
    , m_detail(makeParagraph())
{
    m_title->setObjectName("call");
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(58, 16, 16, 16);
    layout->setVerticalSpacing(2);
    layout->addWidget(m_title, 0, 0);
    layout->addWidget(m_detail, 1, 0);
    layout->addWidget(button, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
}

void Callout::present(const Notice &notice)
{
    m_severity = notice.severity;
    m_title->setText(notice.what);
    m_detail->setText(notice.next);
    update();
}

void Callout::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor color = theme().colorOf(m_severity);
    drawTintedPanel(painter, rect(), color);
    const QPointF centre(32, m_title->y() + 18);
    if (m_severity == Severity::Normal) {
        drawTick(painter, centre, 24);
        return;
    }
    drawMarker(painter, centre, m_severity, 20);
    painter.setPen(QPen(color, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
}

} // namespace lagwarden
