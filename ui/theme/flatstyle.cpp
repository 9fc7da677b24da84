// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/theme/flatstyle.h"

#include "core/base/text.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace lagwarden {
namespace {

QPen strokeOf(const QColor &color)
{
    return {color, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawIndicator(QPainter &painter, const QStyleOption &option, bool isRound)
{
    const bool isPartial = option.state.testFlag(QStyle::State_NoChange);
    const bool isOn = option.state.testFlag(QStyle::State_On) || isPartial;
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const QColor fill = isEnabled ? theme().accent : theme().border;
    const double half = std::min(option.rect.width(), option.rect.height()) / 2.0 - 0.5;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(option.rect).center());
    painter.setPen(isOn ? fill : isEnabled ? theme().muted : theme().divider);
    painter.setBrush(isOn ? fill : theme().field);
    painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), isRound ? half : 3,
                            isRound ? half : 3);
    painter.setPen(strokeOf(theme().window));
    painter.setBrush(theme().window);
    if (isOn && isRound)
        painter.drawEllipse(QPointF(), 2.2, 2.2);
    else if (isPartial)
        painter.drawLine(QPointF(-3.5, 0), QPointF(3.5, 0));
    else if (isOn)
        painter.drawPolyline(QPolygonF({{-3.6, 0.2}, {-1.1, 2.8}, {3.6, -2.6}}));
    painter.restore();
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle(u"Fusion"_s)
{}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                              QPainter *painter, const QWidget *widget) const
{
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck
        || element == PE_IndicatorRadioButton)
        drawIndicator(*painter, *option, element == PE_IndicatorRadioButton);
    else
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    if (control != CC_ComboBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option->state.testFlag(State_HasFocus) ? theme().accent : theme().border);
    painter->setBrush(theme().field);
    painter->drawRoundedRect(box, 6, 6);
    painter->translate(box.right() - 13, box.center().y());
    painter->setPen(strokeOf(theme().muted));
    painter->drawPolyline(QPolygonF({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}}));
    painter->restore();
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                           const QWidget *widget) const
{
    const bool isIndicator = metric == PM_IndicatorWidth || metric == PM_IndicatorHeight
                             || metric == PM_ExclusiveIndicatorWidth
                             || metric == PM_ExclusiveIndicatorHeight;
    return isIndicator ? 16 : QProxyStyle::pixelMetric(metric, option, widget);
}

} // namespace lagwarden
