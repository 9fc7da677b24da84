// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/report/account.h"

#include <QImage>

namespace lagwarden {

/// A numbered line through the graphs.
struct GraphMark
{
    Millis at{};
    int number = 0;
};

constexpr int graphWidth = 680; ///< In CSS pixels. The image itself has more pixels.

/// Draws one group's heatmap, backlog, age, rates and members on one time axis, for a white page.
Result<QImage> drawGraphs(IncidentFile &file, const Account &account, const QString &group,
                          const std::vector<GraphMark> &marks);

} // namespace lagwarden
