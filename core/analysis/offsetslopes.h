// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

#include <algorithm>
#include <array>
#include <optional>

namespace lagwarden {

/// Rates cover about this long, or the last three commits where those lie further apart.
constexpr Millis rateWindow = 60s;

/// The slopes of `Count` offsets, through moments at which their true positions were known. Each
/// partition has these, so a point keeps only the low 32 bits of its time and offsets. That is
/// enough for its distance from the latest point, and one that lies further back is dropped.
template<size_t Count>
class OffsetSlopes
{
public:
    using Positions = std::array<qint64, Count>;

    void add(Millis at, const Positions &offsets);
    void clear() { m_size = 0; }
    /// The slope of one of the offsets, over the points since `from`. It is still being measured
    /// unless they span `minSpan`.
    Rate rate(size_t which, Millis minSpan, Millis from = Millis::min()) const;
    /// The first point to use for a rate that should reach back no further than `preferred`, and
    /// must not before `limit`.
    std::optional<Millis> firstUsable(Millis preferred, Millis limit) const;
    Millis lastAt() const { return m_lastAt; }

private:
    static constexpr size_t minPoints = 3;
    static constexpr size_t maxPoints = 20;
    static constexpr Millis thinningStep = rateWindow / 15;
    static_assert(maxPoints > rateWindow / thinningStep + 1,
                  "A full list must have two in one step.");

    struct Point
    {
        quint32 at = 0;
        std::array<quint32, Count> offsets{};
    };

    /// These two count from the latest point.
    qint32 timeOf(size_t point) const
    {
        return qint32(m_points[point].at - quint32(m_lastAt.count()));
    }
    qint32 offsetOf(size_t point, size_t which) const
    {
        return qint32(m_points[point].offsets[which] - quint32(m_last[which]));
    }
    Millis atOf(size_t point) const { return m_lastAt + Millis(timeOf(point)); }
    bool reaches(size_t point, Millis at, const Positions &offsets) const;
    void remove(size_t point, size_t count);

    Millis m_lastAt{};
    Positions m_last{};
    size_t m_size = 0;
    std::array<Point, maxPoints> m_points{};
};

extern template class OffsetSlopes<1>;
extern template class OffsetSlopes<2>;

} // namespace lagwarden
