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

    static HeatScale saved(Metric metric);
    void save(Metric metric) const;
    static std::vector<HeatScale> choices(Metric metric);

    /// Maps a value to the range 0 to 1. Values beyond the ends take the ends' colours.
    double position(double value) const;
    static QColor colorAt(double position);
    static QString powerText(int power, Metric metric);
    std::vector<std::pair<double, QString>> ticks(Metric metric) const;

    bool operator==(const HeatScale &) const = default;
};

} // namespace lagwarden
