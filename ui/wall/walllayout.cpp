// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wall/walllayout.h"

namespace lagwarden {
namespace {

QRect takeTop(QRect &rest, int height)
{
    const QRect part(rest.left(), rest.top(), rest.width(), height);
    rest.setTop(part.bottom() + 1 + WallLayout::gutter);
    return part;
}

QRect takeBottom(QRect &rest, int height)
{
    const QRect part(rest.left(), rest.bottom() + 1 - height, rest.width(), height);
    rest.setBottom(part.top() - 1 - WallLayout::gutter);
    return part;
}

QRect takeLeft(QRect &rest, double share)
{
    const QRect part(rest.left(), rest.top(), int((rest.width() - WallLayout::gutter) * share),
                     rest.height());
    rest.setLeft(part.right() + 1 + WallLayout::gutter);
    return part;
}

} // namespace

WallLayout::WallLayout(const QSize &pixels, bool hasClusters, bool hasIncident)
    : isUpright(pixels.height() > pixels.width())
{
    const QSizeF min = isUpright ? QSizeF(1080, 1920) : QSizeF(1920, 1080);
    scale = std::max(0.01, std::min(pixels.width() / min.width(), pixels.height() / min.height()));
    all = QRect(QPoint(), pixels / scale);

    QRect rest = all.adjusted(24, 16, -24, -24);
    header = takeTop(rest, isUpright ? 188 : 64);
    if (hasClusters)
        clusters = takeTop(rest, isUpright ? 104 : 52);
    verdict = takeTop(rest, isUpright ? 214 : 148);
    constexpr int figureHeight = 168;
    QRect upper = takeTop(rest, figureHeight);
    if (isUpright) {
        QRect lower = takeTop(rest, figureHeight);
        figures[0] = takeLeft(upper, 0.5);
        figures[1] = upper;
        figures[2] = takeLeft(lower, 0.5);
        figures[3] = lower;
    } else {
        figures[0] = takeLeft(upper, 0.22);
        figures[1] = takeLeft(upper, 0.28);
        figures[2] = takeLeft(upper, 0.55);
        figures[3] = upper;
    }

    events = takeBottom(rest, (isUpright && !hasClusters   ? 3
                               : hasClusters && !isUpright ? 1
                                                           : 2)
                                      * lineHeight
                                  + 16);
    constexpr int incidentHeight = 144;
    if (isUpright) {
        if (hasIncident)
            incident = takeBottom(rest, incidentHeight);
        others = takeBottom(rest, (hasIncident ? 2 : 3) * rowHeight + 74);
        plots = rest;
        return;
    }
    plots = takeLeft(rest, 0.66);
    if (hasIncident)
        incident = takeBottom(rest, incidentHeight);
    others = rest;
}

} // namespace lagwarden
