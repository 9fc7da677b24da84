// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arrivals/loggrowth.h"

#include <algorithm>

namespace lagwarden {
namespace {

/// Searches from the end, where nearly all that is sought lies.
auto firstAfter(auto &marks, auto value, auto field)
{
    return std::find_if(marks.rbegin(), marks.rend(),
                        [&](const Mark &mark) { return mark.*field <= value; })
        .base();
}

} // namespace

void Bracket::narrow(qint64 offset, Mark mark)
{
    const auto order = [](const Mark &any) { return std::pair(any.offset, any.time); };
    if (mark.offset <= offset && (!before || order(mark) > order(*before)))
        before = mark;
    else if (mark.offset > offset && (!after || order(mark) < order(*after)))
        after = mark;
}

Millis Bracket::interpolate(qint64 offset) const
{
    const double share = double(offset - before->offset) / double(after->offset - before->offset);
    return before->time + Millis(qint64(share * double((after->time - before->time).count())));
}

void LogGrowth::add(Mark mark)
{
    const auto next = firstAfter(m_marks, mark.time, &Mark::time);
    const bool hasEarlier = next != m_marks.begin();
    if ((hasEarlier && next[-1].offset > mark.offset)
        || (next != m_marks.end() && next->offset < mark.offset))
        return;
    // A quiet spell needs only its two ends.
    if (next - m_marks.begin() >= 2 && next[-2].offset == mark.offset) {
        next[-1] = mark;
        return;
    }
    const auto place = next - m_marks.begin();
    if (m_marks.size() == m_marks.capacity()) // Doubling would waste much, on every partition.
        m_marks.reserve(std::min(m_maxMarks + 1, 2 * m_marks.size() + 2));
    m_marks.insert(m_marks.begin() + place, mark);
    if (m_marks.size() > m_maxMarks)
        thin();
}

void LogGrowth::thin()
{
    // The mark goes whose loss leaves the shortest gap for its age.
    size_t min = 0;
    double minGap = 1;
    double itsAge = 0;
    for (size_t i = 1; i + 1 < m_marks.size(); ++i) {
        const auto gap = double((m_marks[i + 1].time - m_marks[i - 1].time).count());
        const auto age = double((m_marks.back().time - m_marks[i].time + 10s).count());
        if (gap * itsAge < minGap * age)
            std::tie(min, minGap, itsAge) = std::tuple(i, gap, age);
    }
    m_marks.erase(m_marks.begin() + qsizetype(min));
}

Bracket LogGrowth::around(qint64 offset) const
{
    const auto next = firstAfter(m_marks, offset, &Mark::offset);
    return {next == m_marks.begin() ? std::nullopt : std::optional(next[-1]),
            next == m_marks.end() ? std::nullopt : std::optional(*next)};
}

} // namespace lagwarden
