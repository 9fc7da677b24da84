// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wall/wallpanels.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/painting.h"
#include "ui/wall/wallpainting.h"

#include <QRegularExpression>

namespace lagwarden::wall {
namespace {

constexpr int padding = WallLayout::padding;

QRect lineIn(const QRect &panel, int down, int height)
{
    return {panel.left() + padding, panel.top() + down, panel.width() - 2 * padding, height};
}

QColor inkOf(Severity severity, const QColor &calm)
{
    return severity == Severity::Normal ? calm : theme().colorOf(severity);
}

int widthOf(const QString &text, const QFont &font)
{
    return QFontMetrics(font).horizontalAdvance(text);
}

void paintHeader(QPainter &painter, const WallLayout &layout, const WallText &text)
{
    // Upright, the name and the status each have a line of their own.
    QRect upper = lineIn(layout.header, layout.isUpright ? 66 : 0, 64);
    flowBack(painter, upper, text.zone, font(smallText), theme().secondary, 12);
    upper.setRight(
        upper.right() - 40
        - drawNumber(painter, upper, text.clock, font(52, QFont::DemiBold), theme().text));
    QRect lower = lineIn(layout.header, 134, 56);
    QRect &status = layout.isUpright ? lower : upper;

    const QFont badgeFont = font(smallText, QFont::Bold);
    const int badge = text.badge.isEmpty() ? 0 : widthOf(text.badge, badgeFont) + 44;
    // The name gives way to what says whether to trust the screen.
    const int statusWidth = widthOf(text.liveness.text + text.alarms.text, font(38)) + 170;
    QRect name = layout.isUpright ? lineIn(layout.header, 0, 64)
                                  : upper.adjusted(0, 0, -badge - 28 - statusWidth, 0);
    const bool fits = widthOf(text.cluster, font(52, QFont::DemiBold)) <= name.width();
    flow(painter, name, text.cluster, font(fits ? 52 : 40, QFont::DemiBold), theme().text, 28,
         Qt::ElideMiddle);
    if (!layout.isUpright)
        upper.setLeft(name.left());
    if (badge > 0) {
        const QRect box(upper.left(), upper.top() + 6, badge, upper.height() - 10);
        fillPanel(painter, box, theme().text);
        drawLabel(painter, box, text.badge, badgeFont, theme().window, Qt::AlignHCenter);
        upper.setLeft(box.right() + 36);
    }

    if (!text.alarms.text.isEmpty()) {
        QRect alarms = status;
        alarms.setLeft(status.right() - widthOf(text.alarms.text, font(38)) - 50);
        status.setRight(alarms.left() - 20);
        flowMarker(painter, alarms, text.alarms.severity);
        flow(painter, alarms, text.alarms.text, font(38), theme().text);
    }
    if (text.liveness.severity != Severity::Normal) {
        flowMarker(painter, status, text.liveness.severity);
    } else if (!text.liveness.text.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawEllipse(QPointF(status.left() + 15, status.center().y() + 1), 10, 10);
        status.setLeft(status.left() + 46);
    }
    flow(painter, status, text.liveness.text, font(38),
         inkOf(text.liveness.severity, theme().secondary));
}

void paintClusters(QPainter &painter, const WallLayout &layout, const WallScene &scene,
                   const WallText &text)
{
    constexpr int max = 4;
    std::vector<size_t> order(text.clusters.size());
    std::iota(order.begin(), order.end(), 0);
    const bool overflows = order.size() > max;
    if (overflows)
        std::ranges::stable_sort(order, {},
                                 [&](size_t index) { return text.clusters[index].severity; });
    const int count = std::min(int(order.size()), max);
    const int rows = layout.isUpright ? 2 : 1;
    const int columns = (count + rows - 1) / rows;
    const int width = (layout.clusters.width() + WallLayout::gutter) / std::max(columns, 1);
    const int height = (layout.clusters.height() + 8) / rows;
    for (int place = 0; place < count; ++place) {
        const QRect chip(layout.clusters.left() + place % columns * width,
                         layout.clusters.top() + place / columns * height,
                         width - WallLayout::gutter, height - 8);
        WallLine line = text.clusters[order[place]];
        const bool standsForRest = overflows && place == max - 1;
        if (standsForRest)
            line = {Tr::tr("+%1 clusters").arg(order.size() - place),
                    line.severity == Severity::Normal ? QString() : line.detail, line.severity};
        fillPanel(painter, chip,
                  !standsForRest && order[place] == scene.cluster ? theme().selection
                                                                  : theme().panel);
        QRect inside = chip.adjusted(padding, 0, -20, 0);
        flowMarker(painter, inside, line.severity, 26);
        if (count <= 2 || line.severity != Severity::Normal)
            flowBack(painter, inside, line.detail, font(smallText),
                     inkOf(line.severity, theme().secondary));
        flow(painter, inside, line.text, font(smallText, QFont::Medium), theme().text, 0,
             Qt::ElideMiddle);
    }
}

void paintVerdict(QPainter &painter, const WallLayout &layout, const WallText &text)
{
    const Severity severity = text.verdict.severity;
    QColor tint = text.isStale ? theme().stale : theme().colorOf(severity);
    tint.setAlphaF(text.isStale                    ? 1
                   : severity == Severity::Normal  ? 0
                   : severity == Severity::Warning ? 0.06F
                                                   : 0.1F);
    fillPanel(painter, layout.verdict);
    fillPanel(painter, layout.verdict, tint);
    const auto ink = [&text](const QColor &color) { return text.isStale ? theme().window : color; };

    QRect upper = lineIn(layout.verdict, 10, 70);
    flowBack(painter, upper, text.rotation, font(38), ink(theme().secondary), 32);
    if (text.isStale) {
        flow(painter, upper, Tr::tr("STALE"), font(58, QFont::Black), theme().window, 28);
    } else if (text.isCalm) {
        painter.save();
        painter.translate(upper.left() + 24, upper.center().y() + 1);
        painter.scale(3, 3);
        drawTick(painter, {}, 17);
        painter.restore();
        upper.setLeft(upper.left() + 68);
    } else {
        flowMarker(painter, upper, severity, 44);
        upper.setLeft(upper.left() + 8);
    }
    const int indent = text.isStale || layout.isUpright ? 0 : 68;
    QFont title = font(58, QFont::DemiBold);
    if (widthOf(text.title, title) > upper.width())
        title = font(46, QFont::DemiBold);
    flow(painter, upper, text.title, title, ink(theme().text), 0, Qt::ElideMiddle);

    QRect lower = lineIn(layout.verdict, 78, 60).adjusted(indent, 0, 0, 0);
    const QColor color = ink(inkOf(severity, theme().text));
    int size = 48;
    const QString line = text.verdict.text + (layout.isUpright ? QString() : text.verdict.detail);
    while (size > 38 && widthOf(line, font(size, QFont::DemiBold)) > lower.width())
        size -= 2;
    const QFont strong = font(size, severity == Severity::Normal ? QFont::Normal : QFont::DemiBold);
    if (layout.isUpright && widthOf(text.verdict.text, strong) > lower.width()) {
        painter.setFont(strong);
        painter.setPen(color);
        painter.drawText(lineIn(layout.verdict, 92, 2 * QFontMetrics(strong).lineSpacing()),
                         Qt::TextWordWrap, text.verdict.text);
        return;
    }
    flow(painter, lower, text.verdict.text, strong, color, 16);
    if (layout.isUpright)
        lower = lineIn(layout.verdict, 140, 60);
    if (lower.width() > 400)
        flow(painter, lower, text.verdict.detail, font(layout.isUpright ? 40 : size),
             ink(theme().text));
}

/// Numbers are large; units and words beside them are small.
void paintFigure(QPainter &painter, const QRect &panel, const Figure &figure, bool isStale)
{
    static const QRegularExpression pieces(uR"(([\d.,<]+)|[^\d.,<]+)"_s);
    fillPanel(painter, panel);
    drawLabel(painter, lineIn(panel, 10, 48), figure.label, font(36), theme().secondary);

    const bool hasDigit = std::ranges::any_of(figure.value, [](QChar c) { return c.isDigit(); });
    const bool isLoud = figure.severity != Severity::Normal && !isStale;
    const QString value =
        hasDigit ? figure.value : figure.value.left(1).toUpper() + figure.value.mid(1);
    const QRect line = lineIn(panel, 0, panel.height());
    const auto layOut = [&](int size, bool paints) {
        int x = line.left();
        for (const QRegularExpressionMatch &piece : pieces.globalMatch(value)) {
            const bool isLarge = piece.hasCaptured(1) || (!hasDigit && isLoud);
            painter.setFont(isLarge ? font(size, QFont::DemiBold)
                                    : font(std::max(smallText, size * (hasDigit ? 54 : 66) / 100)));
            painter.setPen(isLoud    ? theme().colorOf(figure.severity)
                           : isStale ? theme().muted
                           : isLarge ? theme().text
                                     : theme().secondary);
            if (paints)
                painter.drawText(x, panel.bottom() - 26, piece.captured());
            x += painter.fontMetrics().horizontalAdvance(piece.captured());
        }
        return x - line.left();
    };
    int size = 104;
    while (size > 40 && layOut(size, false) > line.width())
        size -= 4;
    layOut(size, true);
}

void paintOthers(QPainter &painter, const QRect &panel, const WallScene &scene,
                 const WallText &text)
{
    constexpr int footer = 58;
    fillPanel(painter, panel);
    size_t listed = std::min(text.rows.size(),
                             size_t(std::max(0, (panel.height() - 16) / WallLayout::rowHeight)));
    if (listed < scene.others.size())
        listed = std::min(
            listed, size_t(std::max(0, (panel.height() - 8 - footer) / WallLayout::rowHeight)));
    for (size_t index = 0; index < listed; ++index) {
        const WallRow &row = text.rows[index];
        const bool isCalm = row.severity >= Severity::Unknown;
        QRect upper = lineIn(panel, 10 + int(index) * WallLayout::rowHeight, 48);
        flowMarker(painter, upper, row.severity);
        QRect lower = upper.translated(0, 42);
        flowBack(painter, upper, row.backlog, font(38, isCalm ? QFont::Normal : QFont::DemiBold),
                 isCalm ? theme().secondary : theme().text);
        flow(painter, upper, row.text, font(38, QFont::Medium), theme().text, 0, Qt::ElideMiddle);
        constexpr int sparkWidth = 120;
        if (widthOf(row.detail, font(smallText)) < lower.width() - sparkWidth - 12)
            drawSparkline(painter,
                          QRect(lower.right() - sparkWidth, lower.top() + 12, sparkWidth, 26),
                          row.sparkline, row.severity, 3.5);
        flow(painter, lower, row.detail, font(smallText), theme().colorOf(row.severity));
    }
    const WallLine rest =
        scene.others.empty() ? WallLine{Tr::tr("No other groups")} : remainderLine(scene, listed);
    if (rest.text.isEmpty())
        return;
    QRect line = lineIn(panel, panel.height() - footer, footer - 4);
    if (listed > 0)
        painter.fillRect(line.left(), line.top(), line.width(), 2, theme().divider);
    flowMarker(painter, line, rest.severity);
    flow(painter, line, rest.text, font(36), theme().secondary);
}

void paintIncident(QPainter &painter, const QRect &panel, const WallScene &scene)
{
    const ChecklistState &checklistState = scene.checklistState;
    fillPanel(painter, panel);
    QRect upper = lineIn(panel, 10, 50);
    flowBack(painter, upper,
             Tr::tr("%1 of %2").arg(checklistState.answered()).arg(checklistState.total()),
             font(36), theme().secondary);
    flow(painter, upper, severityText(scene.incident->severity), font(38, QFont::DemiBold),
         theme().text);
    drawNumber(painter, upper,
               formatStopwatch(scene.clusters.at(scene.cluster).now.utc - scene.incident->start),
               font(38, QFont::DemiBold), theme().text, Qt::AlignLeft);

    const QRect dashes = lineIn(panel, 66, 12);
    const double gap = checklistState.total() > 60 ? 0 : 5;
    const double pitch =
        (dashes.width() + gap) / double(std::max<qsizetype>(checklistState.total(), 1));
    painter.setPen(Qt::NoPen);
    for (size_t index = 0, place = 0; index < checklistState.steps.size(); ++index) {
        const Step &step = checklistState.steps[index];
        if (step.isFolded)
            continue;
        painter.setBrush(step.isFlagged                 ? theme().warning
                         : index == checklistState.next ? theme().accent
                         : step.isAnswered()            ? theme().secondary
                                                        : theme().divider);
        painter.drawRoundedRect(
            QRectF(dashes.left() + pitch * double(place++), dashes.top(), pitch - gap, 12), 4, 4);
    }
    // Beside another group, its next step would mislead.
    if (scene.shown && !scene.incident->groups.contains(scene.shown->group->name)) {
        drawLabel(painter, lineIn(panel, 86, 48), printable(scene.incident->title), font(smallText),
                  theme().secondary);
        return;
    }
    drawLabel(painter, lineIn(panel, 86, 48),
              checklistState.next ? checklistState.steps.at(*checklistState.next).item.title
                                  : Tr::tr("The checklist is done"),
              font(smallText), checklistState.next ? theme().accent : theme().secondary);
}

void paintEvents(QPainter &painter, const QRect &panel, const WallText &text)
{
    fillPanel(painter, panel);
    if (text.events.empty())
        drawLabel(painter, lineIn(panel, 8, WallLayout::lineHeight), Tr::tr("No recent events"),
                  font(smallText), theme().muted);
    const size_t count =
        std::min(text.events.size(), size_t(panel.height() / WallLayout::lineHeight));
    for (size_t index = 0; index < count; ++index) {
        const WallLine &event = text.events[index];
        QRect line = lineIn(panel, 8 + int(index) * WallLayout::lineHeight, WallLayout::lineHeight);
        line.setLeft(line.left() + 24
                     + drawNumber(painter, line, event.detail, font(smallText), theme().muted,
                                  Qt::AlignLeft));
        flowMarker(painter, line, event.severity, 24);
        flow(painter, line, event.text, font(smallText),
             index == 0 ? theme().text : theme().secondary);
    }
}

} // namespace

void paintPanels(QPainter &painter, const WallLayout &layout, const WallScene &scene,
                 const WallText &text)
{
    paintHeader(painter, layout, text);
    paintClusters(painter, layout, scene, text);
    paintVerdict(painter, layout, text);
    for (size_t index = 0; index < text.figures.size(); ++index)
        paintFigure(painter, layout.figures.at(index), text.figures[index], text.isStale);
    if (!text.figures.empty() || !scene.others.empty())
        paintOthers(painter, layout.others, scene, text);
    if (!layout.incident.isNull())
        paintIncident(painter, layout.incident, scene);
    if (!text.figures.empty())
        paintEvents(painter, layout.events, text);
    if (text.isAnyStale) {
        painter.setPen(QPen(theme().stale, 20, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(layout.all);
    }
}

} // namespace lagwarden::wall
