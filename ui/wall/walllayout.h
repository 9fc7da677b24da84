// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QRect>

namespace lagwarden {

/// Where the wall's parts go, in the units of a 1080p screen, upright or on its side.
struct WallLayout
{
    static constexpr int gutter = 16;
    static constexpr int padding = 32;
    static constexpr int rowHeight = 94;
    static constexpr int lineHeight = 46;

    WallLayout(const QSize &pixels, bool hasClusters, bool hasIncident);

    double scale = 1;
    bool isUpright = false;
    QRect all;
    QRect header;
    QRect clusters;
    QRect verdict;
    std::array<QRect, 4> figures;
    QRect plots;
    QRect others;
    QRect incident;
    QRect events;
};

} // namespace lagwarden
