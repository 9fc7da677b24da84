// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/heatlegend.h"

#include "core/base/text.h"
#include "ui/theme/painting.h"

#include <QMenu>

namespace lagwarden {

HeatLegend::HeatLegend(QWidget *parent)
    : QAbstractButton(parent)
{
    setAccessibleName(Tr::tr("Colour range"));
    setToolTip(Tr::tr("Change the colour range"));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, &HeatLegend::offerScales);
}

void HeatLegend::setScale(const HeatScale &scale, Metric metric)
{
    m_scale = scale;
    m_metric = metric;
    update();
}

void HeatLegend::offerScales()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const HeatScale &scale : HeatScale::choices(m_metric)) {
        QAction *action = menu->addAction(Tr::tr("%1 to %2")
                                              .arg(HeatScale::powerText(scale.lowPower, m_metric),
                                                   HeatScale::powerText(scale.highPower, m_metric)),
                                          this, [this, scale] { emit scaleChosen(scale); });
        action->setCheckable(true);
        action->setChecked(scale == m_scale);
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void HeatLegend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QFont font = fontOf(12);
    const bool roomy = width() >= 330;
    const QRect bar(roomy ? 78 : 14, 3, width() - (roomy ? 172 : 28), 9);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int stop = 0; stop <= 9; ++stop)
        gradient.setColorAt(stop / 9.0, HeatScale::colorAt(stop / 9.0));
    painter.fillRect(bar, gradient);
    for (const auto &[value, text] : m_scale.ticks(m_metric)) {
        const int x = bar.left() + int(bar.width() * m_scale.position(value));
        drawLabel(painter, QRect(x - 30, 14, 60, 16), text, font,
                  hasFocus() ? theme().accent : theme().secondary, Qt::AlignHCenter);
    }
    if (!roomy)
        return;
    drawLabel(painter, QRect(0, 0, bar.left() - 8, 15),
              m_metric == Metric::Backlog ? Tr::tr("records")
              : m_metric == Metric::Age   ? Tr::tr("waited")
                                          : Tr::tr("records/s"),
              font, theme().muted, Qt::AlignRight);
    const QRect swatch(bar.right() + 22, 2, 16, 11);
    drawHatch(painter, swatch);
    painter.setPen(theme().border);
    painter.drawRect(swatch);
    drawLabel(painter, QRect(bar.right() + 43, 0, 52, 15), Tr::tr("No data"), font, theme().muted);
}

} // namespace lagwarden
