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

/// All that is written on the wall.
struct WallText
{
    QString cluster;
    QString badge;
    WallLine liveness;
    WallLine alarms;
    QString clock;
    std::vector<WallLine> clusters; ///< Empty when there is only one.
    bool isAnyStale = false;

    QString title;
    QString aside;
    WallLine verdict;
    bool isStale = false;
    bool isCalm = false;
    std::vector<Figure> figures;

    std::vector<WallRow> rows;
    std::vector<WallLine> events; ///< The detail is the time.

    QStringList doubts; ///< About the figures. The first of them lead the events.

    /// For screen readers.
    QString spoken() const;
};

WallText wordWall(const WallScene &scene);
/// What stands for the groups after the first `listed` of the others.
WallLine wordRest(const WallScene &scene, size_t listed);

} // namespace lagwarden
