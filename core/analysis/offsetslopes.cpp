// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/offsetslopes.h"

namespace lagwarden {

template<size_t Count>
bool OffsetSlopes<Count>::reaches(size_t point, Millis at, const Positions &offsets) const
{
    for (size_t which = 0; which < Count; ++which) {
        if (std::abs(double(offsets[which]) - double(m_last[which]) - offsetOf(point, which)) > 2e9)
            return false;
    }
    return at - atOf(point) < 24 * 24h;
}

template<size_t Count>
void OffsetSlopes<Count>::remove(size_t point, size_t count)
{
    std::shift_left(m_points.begin() + point, m_points.begin() + m_size, qsizetype(count));
    m_size -= count;
}

template<size_t Count>
void OffsetSlopes<Count>::add(Millis at, const Positions &offsets)
{
    if (m_size > 0 && at <= m_lastAt)
        return;
    size_t old = 0;
    while (old < m_size
           && ((m_size - old >= minPoints && atOf(old) < at - rateWindow)
               || !reaches(old, at, offsets)))
        ++old;
    remove(0, old);
    if (m_size == maxPoints) {
        // By the clock, so that neighbouring partitions keep the same moments and their rates add
        // up.
        size_t second = 1;
        while (second + 1 < m_size
               && atOf(second) / thinningStep != atOf(second - 1) / thinningStep)
            ++second;
        remove(second, 1);
    }
    Point &point = m_points[m_size++];
    point.at = quint32(at.count());
    std::ranges::transform(offsets, point.offsets.begin(),
                           [](qint64 offset) { return quint32(offset); });
    m_lastAt = at;
    m_last = offsets;
}

template<size_t Count>
std::optional<Millis> OffsetSlopes<Count>::firstUsable(Millis preferred, Millis limit) const
{
    constexpr Millis minSpan = 7500ms;
    for (size_t end = m_size; end > 0 && atOf(end - 1) >= limit; --end) {
        const Millis at = atOf(end - 1);
        const bool mayEnd = end == 1 || atOf(end - 2) < std::max(preferred, limit);
        if (mayEnd && m_lastAt - at >= minSpan)
            return at;
    }
    return std::nullopt;
}

template<size_t Count>
Rate OffsetSlopes<Count>::rate(size_t which, Millis minSpan, Millis from) const
{
    size_t first = 0;
    while (first < m_size && atOf(first) < from)
        ++first;
    if (m_size - first < 2 || m_lastAt - atOf(first) < minSpan)
        return {.measuring = true};
    if (offsetOf(first, which) == 0) // Offsets do not fall, so it has stood still throughout.
        return {0.0};

    // Least squares, since each commit is seen up to one poll late and the errors then cancel.
    qint64 times = 0;
    qint64 offsets = 0;
    double squares = 0;
    double products = 0;
    for (size_t point = first; point < m_size; ++point) {
        const qint64 time = timeOf(point);
        const qint64 offset = offsetOf(point, which);
        times += time;
        offsets += offset;
        squares += double(time * time);
        products += double(time * offset);
    }
    const auto count = double(m_size - first);
    return {std::max(0.0, 1000 * (count * products - double(times) * double(offsets))
                              / (count * squares - double(times) * double(times)))};
}

template class OffsetSlopes<1>;
template class OffsetSlopes<2>;

} // namespace lagwarden
