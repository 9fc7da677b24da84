// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/markstrip.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/theme/painting.h"

#include <QPainter>

#include <algorithm>

namespace lagwarden {
namespace {

constexpr int minLineDistance = 6;

/// Where marks crowd, the lowest rank gets the label.
int rankOf(const TimelineEntry &entry)
{
    if (entry.kind == TimelineEntry::Change || entry.kind == TimelineEntry::Deploy
        || entry.kind == TimelineEntry::Topic)
        return 0;
    if (entry.kind == TimelineEntry::Alarm)
        return 5 + int(entry.severity); // The finding says more.
    return entry.kind == TimelineEntry::Checklist ? 9 : 1 + int(entry.severity);
}

QColor markColor(const TimelineEntry &entry)
{
    if (entry.severity != Severity::Normal)
        return theme().colorOf(entry.severity);
    return rankOf(entry) == 0 ? theme().accent : theme().secondary;
}

} // namespace

MarkStrip::MarkStrip(const PlotScene &scene, const QRect &heatmap)
    : m_scene(scene)
    , m_rect(heatmap.left(), heatmap.bottom() + 4, heatmap.width(), height - 4)
{}

std::span<const TimelineEntry> MarkStrip::inSight() const
{
    // What a person has just done is a little newer than the last sample.
    const Millis end = m_scene.window.end() + (m_scene.window.isLive() ? 1min : 0min);
    return {std::ranges::lower_bound(m_scene.marks, m_scene.window.begin(), {}, &TimelineEntry::at),
            std::ranges::upper_bound(m_scene.marks, end, {}, &TimelineEntry::at)};
}

void MarkStrip::paint(QPainter &painter, std::initializer_list<QRect> graphs) const
{
    std::vector<const TimelineEntry *> ranked;
    for (const TimelineEntry &entry : inSight())
        ranked.push_back(&entry);
    const auto isPointedAt = [this](const TimelineEntry *entry) {
        return entry->at == m_scene.pointedAt;
    };
    std::ranges::stable_sort(ranked, {}, [&](const TimelineEntry *entry) {
        return isPointedAt(entry) ? -1 : rankOf(*entry);
    });

    const QFont font = fontOf(12);
    const double y = m_rect.center().y() + 1;
    QRegion labels;
    QRegion lines;
    for (const TimelineEntry *entry : ranked) {
        const int x = m_scene.xOf(entry->at, m_rect);
        const QColor color = markColor(*entry);
        const QRect lineRoom(x - minLineDistance / 2, 0, minLineDistance, 1);
        if (lines.intersects(lineRoom))
            continue;
        lines += lineRoom;
        painter.fillRect(x, m_rect.top() - 2, 1, 4, color);
        if (entry->kind == TimelineEntry::Checklist && !isPointedAt(entry))
            continue;

        painter.setPen(QPen(color, 1, isPointedAt(entry) ? Qt::SolidLine : Qt::DotLine));
        for (const QRect &graph : graphs)
            painter.drawLine(x, graph.top(), x, graph.bottom());
        const int width = QFontMetrics(font).horizontalAdvance(entry->label) + 2;
        const QRect diamond(x - 5, 0, 11, 1);
        if (labels.intersects(diamond))
            continue;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(x + 0.5, y));
        painter.restore();
        for (const int left : {x + 8, x - 8 - width}) {
            const QRect room(left - 2, 0, width + 4, 1);
            if (labels.intersects(room) || room.right() > m_rect.right() + 80 || left < 0)
                continue;
            labels += room;
            drawLabel(painter, {left, m_rect.top(), width, m_rect.height()}, entry->label, font,
                      color);
            break;
        }
        labels += diamond;
    }
}

QString MarkStrip::textAt(const QPoint &point) const
{
    if (!m_rect.adjusted(-6, -3, 6, 0).contains(point))
        return {};
    QStringList lines;
    for (const TimelineEntry &entry : inSight()) {
        if (std::abs(m_scene.xOf(entry.at, m_rect) - point.x()) <= minLineDistance)
            lines << u"%1  %2"_s.arg(formatLocal(entry.at), entry.text.simplified().left(110));
    }
    return lines.join(u'\n');
}

} // namespace lagwarden
