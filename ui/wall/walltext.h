// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/figures.h"
#include "core/workspace/wallcontroller.h"

namespace lagwarden {

/// A few words, and the shape and colour that go with them.
struct WallLine
{
    QString text;
    QString detail;
    Severity severity = Severity::Normal;
};

struct WallRow : WallLine
{
    QString backlog;
    std::vector<float> sparkline;
};

/// All the text on the war-room screen, worded apart from its painting.
struct WallText
{
    QString cluster;
    QString badge;
    WallLine liveness;
    WallLine alarms;
    QString clock;
    QString zone;
    std::vector<WallLine> clusters; ///< It is empty when only one cluster is shown.
    bool isAnyStale = false;

    QString title;
    QString rotation; ///< Where it is among the groups, such as `2 of 5` or `Pinned`.
    WallLine verdict;
    bool isStale = false;
    bool isCalm = false;
    std::vector<Figure> figures;

    std::vector<WallRow> rows;
    std::vector<WallLine> events; ///< Each one's `detail` is its time.

    QStringList doubts; ///< Caveats on the figures. The first two are also in `events`.

    /// Sums up the screen for screen readers, without its rows and events.
    QString spoken() const;
};

WallText wallTextFor(const WallScene &scene);
/// Sums up the groups of `scene.others` after the first `listed`, such as `+3 more, all healthy`.
WallLine remainderLine(const WallScene &scene, size_t listed);

} // namespace lagwarden
