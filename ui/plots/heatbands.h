// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/plots/heatscale.h"

#include <algorithm>
#include <bit>
#include <span>

namespace lagwarden {

/// The worst value among several rows of a heatmap, in one column.
struct BandCell
{
    static constexpr float nothing = -std::numeric_limits<float>::infinity();

    float peak = nothing;
    bool isLacking = false; ///< Some row's value is unknown or partial.
    bool isMeasuring = false;
};

/// Merges the rows into `band`, which must have a cell for each column.
void mergeRows(std::span<const std::vector<Cell>> rows, Metric metric, std::span<BandCell> band);

/// Looks up HeatScale::position() in a table, as a redraw asks for it over 100,000 times. Values
/// are told apart to 1 part in 128, which is finer than the colours.
class HeatPositions
{
public:
    explicit HeatPositions(const HeatScale &scale);

    float operator()(float value) const
    {
        return m_table[keyOf(std::clamp(value, m_low, m_high)) - keyOf(m_low)];
    }

private:
    static constexpr int droppedBits = 16;
    static quint32 keyOf(float value) { return std::bit_cast<quint32>(value) >> droppedBits; }

    float m_low;
    float m_high;
    std::vector<float> m_table;
};

} // namespace lagwarden
