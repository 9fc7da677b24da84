// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/heatbands.h"

namespace lagwarden {
namespace {

/// A redraw reads over a million cells. Each metric has a loop of its own, and the rows are read
/// side by side so that memory fetches them all at once.
template<Metric metric>
void mergeRowsOf(std::span<const std::vector<Cell>> rows, std::span<BandCell> band)
{
    for (size_t column = 0; column < band.size(); ++column) {
        BandCell merged;
        for (const std::vector<Cell> &row : rows) {
            const Cell &cell = row[column];
            const auto value = float(cell.value(metric));
            merged.peak = value > merged.peak ? value : merged.peak;
            if (cell.flags != 0 || std::isnan(value)) [[unlikely]] {
                const bool isMeasuring = cell.isMeasuring(metric);
                merged.isMeasuring = merged.isMeasuring || isMeasuring;
                merged.isLacking = merged.isLacking || cell.isPartial(metric)
                                   || (std::isnan(value) && !isMeasuring);
            }
        }
        band[column] = merged;
    }
}

} // namespace

void mergeRows(std::span<const std::vector<Cell>> rows, Metric metric, std::span<BandCell> band)
{
    constexpr std::array byMetric{mergeRowsOf<Metric::Backlog>, mergeRowsOf<Metric::Age>,
                                  mergeRowsOf<Metric::In>, mergeRowsOf<Metric::Out>};
    byMetric.at(size_t(metric))(rows, band);
}

HeatPositions::HeatPositions(const HeatScale &scale)
    : m_low(float(std::pow(10, scale.lowPower)))
    , m_high(float(std::pow(10, scale.highPower)))
{
    for (quint32 key = keyOf(m_low); key < keyOf(m_high); ++key)
        m_table.push_back(float(scale.position(std::bit_cast<float>(key << droppedBits))));
    m_table.push_back(1);
}

} // namespace lagwarden
