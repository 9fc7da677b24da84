// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/frame.h"

#include <QColor>

namespace lagwarden {

/// A fixed logarithmic colour scale, from one power of ten to another.
struct HeatScale
{
    int lowPower = 2;
    int highPower = 6;

    /// The one that the user last chose for this metric.
    static HeatScale saved(Metric metric);
    void save(Metric metric) const;
    static std::vector<HeatScale> choices(Metric metric);

    /// From 0 to 1; values beyond the ends take the ends' colours.
    double position(double value) const;
    static QColor colorAt(double position);
    /// The value at the low or high end.
    static QString powerText(int power, Metric metric);
    /// Values to label, with their labels.
    std::vector<std::pair<double, QString>> ticks(Metric metric) const;

    bool operator==(const HeatScale &) const = default;
};

} // namespace lagwarden
