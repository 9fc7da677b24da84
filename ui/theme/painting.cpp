// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/theme/painting.h"

#include <QCache>
#include <QPainterPath>
#include <QStaticText>

#include <cmath>

namespace lagwarden {
namespace {

struct Shaped
{
    QStaticText text;
    QFont font;
    double width;
};

/// Shaping is most of the cost of drawing a table, and the same words come again and again.
Shaped shaped(const QString &text, const QFont &font)
{
    // Never freed: it would outlive Qt's fonts.
    static auto *const cache = new QCache<std::pair<QString, int>, Shaped>(4000);
    const std::pair key(text, font.pixelSize() * 1000 + font.weight());
    if (const Shaped *known = cache->object(key); known && known->font == font)
        return *known;
    Shaped fresh{QStaticText(text), font, QFontMetricsF(font).horizontalAdvance(text)};
    fresh.text.setTextFormat(Qt::PlainText);
    fresh.text.prepare({}, font);
    cache->insert(key, new Shaped(fresh));
    return fresh;
}

/// Where text is to begin so that its baseline lies on a pixel, in the middle of `rect`.
double topOfLine(const QRect &rect, const QFontMetricsF &metrics)
{
    return std::round(rect.top() + (rect.height() - metrics.height()) / 2 + metrics.ascent())
           - metrics.ascent();
}

double advanceOf(QChar character, const QFontMetricsF &metrics)
{
    return metrics.horizontalAdvance(character.isDigit() ? QChar(u'0') : character);
}

bool hasDigit(const QString &text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.isDigit(); });
}

} // namespace

void drawMarker(QPainter &painter, const QPointF &centre, Severity severity, double size)
{
    const QColor color = theme().colorOf(severity);
    const double half = size / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    const bool filled = severity <= Severity::Warning;
    painter.setPen(filled ? QPen(Qt::NoPen) : QPen(color, 1.4));
    painter.setBrush(filled ? QBrush(color) : QBrush());
    switch (severity) {
    case Severity::Critical:
        painter.drawRoundedRect(QRectF(-half, -half, size, size), 1.5, 1.5);
        break;
    case Severity::Warning:
        painter.drawPolygon(QPolygonF({{0, -half}, {half * 1.1, half}, {-half * 1.1, half}}));
        break;
    case Severity::Unknown:
        painter.drawEllipse(QPointF(), half, half);
        painter.drawPolyline(QPolygonF({{0, -half * 0.55}, {0, 0}, {half * 0.45, half * 0.3}}));
        break;
    case Severity::Normal:
        painter.drawEllipse(QPointF(), half * 0.55, half * 0.55);
        break;
    }
    painter.restore();
}

void drawTick(QPainter &painter, const QPointF &centre, double size)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().border);
    painter.drawEllipse(QPointF(), size / 2, size / 2);
    painter.setPen(QPen(theme().text, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({{-size * 0.2, 0}, {-size * 0.06, size * 0.15}, {size * 0.2, -size * 0.15}}));
    painter.restore();
}

void drawSparkline(QPainter &painter, const QRect &rect, const std::vector<float> &values,
                   Severity severity, double thickness)
{
    float top = 1;
    for (const float value : values)
        top = std::fmax(top, value);
    if (severity == Severity::Normal)
        top *= 2;
    QPainterPath path;
    bool joined = false;
    for (size_t i = 0; values.size() > 1 && i < values.size(); ++i) {
        const QPointF point(rect.left() + rect.width() * double(i) / double(values.size() - 1),
                            rect.bottom() - rect.height() * double(values[i] / top));
        const bool known = !std::isnan(values[i]);
        if (known && joined)
            path.lineTo(point);
        else if (known)
            path.moveTo(point);
        joined = known;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(theme().colorOf(severity), thickness));
}

void drawTintedPanel(QPainter &painter, const QRect &rect, QColor tint)
{
    tint.setAlphaF(tint.lightnessF() > 0.5F && tint.greenF() > 0.8F
                       ? 0.06F
                       : 0.1F); // Yellow is the brightest.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const QColor &color : {theme().panel, tint}) {
        painter.setBrush(color);
        painter.drawRoundedRect(rect, 6, 6);
    }
}

void drawCellBackground(QPainter &painter, const QRect &rect, bool isSelected)
{
    painter.setClipRect(rect);
    if (isSelected)
        painter.fillRect(rect, theme().selection);
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme().grid);
}

void drawHatch(QPainter &painter, const QRect &rect)
{
    painter.fillRect(rect, QBrush(theme().border, Qt::BDiagPattern));
}

int drawLabel(QPainter &painter, const QRect &rect, const QString &text, const QFont &font,
              const QColor &color, Qt::Alignment alignment, Qt::TextElideMode elide)
{
    const QFontMetricsF metrics(font);
    Shaped line = shaped(QString(text).replace(QChar::LineFeed, QChar::Space), font);
    if (line.width > rect.width() && elide != Qt::ElideNone)
        line = shaped(metrics.elidedText(line.text.text(), elide, rect.width()), font);
    const double spare = rect.width() - line.width;
    const double indent = alignment.testFlag(Qt::AlignRight)     ? spare
                          : alignment.testFlag(Qt::AlignHCenter) ? spare / 2
                                                                 : 0;
    painter.setFont(font);
    painter.setPen(color);
    painter.drawStaticText(QPointF(rect.left() + indent, topOfLine(rect, metrics)), line.text);
    return qRound(line.width);
}

int numberWidth(const QString &text, const QFont &font)
{
    const QFontMetricsF metrics(font);
    if (!hasDigit(text))
        return int(std::ceil(shaped(text, font).width)) + 1;
    double width = 0;
    for (const QChar character : text)
        width += advanceOf(character, metrics);
    return int(std::ceil(width));
}

int drawNumber(QPainter &painter, const QRect &rect, const QString &text, const QFont &font,
               const QColor &color, Qt::Alignment alignment)
{
    if (!hasDigit(text))
        return drawLabel(painter, rect, text, font, color, alignment, Qt::ElideNone);
    const QFontMetricsF metrics(font);
    const int width = numberWidth(text, font);
    double x = alignment == Qt::AlignRight ? rect.right() + 1 - width : rect.left();
    const double top = topOfLine(rect, metrics);
    painter.setFont(font);
    painter.setPen(color);
    for (const QChar character : text) {
        const double advance = advanceOf(character, metrics);
        const Shaped glyph = shaped(character, font);
        painter.drawStaticText(QPointF(x + (advance - glyph.width) / 2, top), glyph.text);
        x += advance;
    }
    return width;
}

} // namespace lagwarden
