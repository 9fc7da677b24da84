// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arrivals/loggrowth.h"

#include <algorithm>

namespace lagwarden {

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
    const auto next = std::ranges::upper_bound(m_marks, mark.time, {}, &Mark::time);
    const bool hasEarlier = next != m_marks.begin();
    if ((hasEarlier && next[-1].offset > mark.offset)
        || (next != m_marks.end() && next->offset < mark.offset))
        return;
    // A quiet spell needs only its two ends.
    if (next - m_marks.begin() >= 2 && next[-2].offset == mark.offset) {
        next[-1] = mark;
        return;
    }
    m_marks.insert(next, mark);
    if (m_marks.size() > m_maxMarks)
        thin();
}

void LogGrowth::thin()
{
    const auto gapLeft = [this](size_t i) {
        return double((m_marks[i + 1].time - m_marks[i - 1].time).count())
               / double((m_marks.back().time - m_marks[i].time + 10s).count());
    };
    size_t min = 1;
    double minGap = gapLeft(min);
    for (size_t i = 2; i + 1 < m_marks.size(); ++i) {
        if (const double gap = gapLeft(i); gap < minGap)
            std::tie(min, minGap) = std::pair(i, gap);
    }
    m_marks.erase(m_marks.begin() + qsizetype(min));
}

Bracket LogGrowth::around(qint64 offset) const
{
    const auto next = std::ranges::upper_bound(m_marks, offset, {}, &Mark::offset);
    return {next == m_marks.begin() ? std::nullopt : std::optional(next[-1]),
            next == m_marks.end() ? std::nullopt : std::optional(*next)};
}

} // namespace lagwarden
