// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arrivals/loggrowth.h"

#include "core/base/varint.h"

#include <QVarLengthArray>

#include <algorithm>

namespace lagwarden {
namespace {

/// Thinning unpacks all the marks, so it waits until there are this many too many.
constexpr int thinnedTogether = 4;

Mark takeEarlier(QByteArrayView &steps, Mark later)
{
    quint64 offsets = 0;
    quint64 time = 0;
    takeVarint(steps, offsets);
    takeVarint(steps, time);
    return {later.offset - qint64(offsets), later.time - Millis(time)};
}

void putStep(auto &bytes, Mark earlier, Mark later)
{
    putVarint(bytes, quint64(later.offset - earlier.offset));
    putVarint(bytes, quint64((later.time - earlier.time).count()));
}

/// Drops the mark whose loss leaves the shortest gap for its age.
void dropOne(std::vector<Mark> &marks)
{
    size_t min = 0;
    double minGap = 1;
    double itsAge = 0;
    for (size_t i = 1; i + 1 < marks.size(); ++i) {
        const auto gap = double((marks[i + 1].time - marks[i - 1].time).count());
        const auto age = double((marks.back().time - marks[i].time + 10s).count());
        if (gap * itsAge < minGap * age)
            std::tie(min, minGap, itsAge) = std::tuple(i, gap, age);
    }
    marks.erase(marks.begin() + qsizetype(min));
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
    if (m_count == 0 || mark.time >= m_last.time) {
        append(mark);
    } else {
        std::vector<Mark> all = marks();
        const auto next = std::ranges::upper_bound(all, mark.time, {}, &Mark::time);
        if ((next != all.begin() && next[-1].offset > mark.offset) || next->offset < mark.offset)
            return;
        if (next - all.begin() >= 2 && next[-2].offset == mark.offset)
            next[-1] = mark;
        else
            all.insert(next, mark);
        pack(all);
    }
    if (m_count < m_maxMarks + thinnedTogether)
        return;
    std::vector<Mark> all = marks();
    while (std::ssize(all) > m_maxMarks)
        dropOne(all);
    pack(all);
}

void LogGrowth::append(Mark mark)
{
    if (m_count > 0 && mark.offset < m_last.offset)
        return;
    Mark before = std::exchange(m_last, mark);
    if (++m_count == 1)
        return;
    // A quiet spell needs only its two ends.
    if (QByteArrayView rest(m_steps); m_count > 2) {
        if (const Mark earlier = takeEarlier(rest, before); earlier.offset == mark.offset) {
            m_steps.erase(m_steps.begin(), m_steps.end() - rest.size());
            before = earlier;
            --m_count;
        }
    }
    QVarLengthArray<char, 20> step;
    putStep(step, before, mark);
    if (const size_t size = m_steps.size() + size_t(step.size()); size > m_steps.capacity())
        m_steps.reserve(size + 32); // Doubling would waste much, on every partition.
    m_steps.insert(m_steps.begin(), step.begin(), step.end());
}

void LogGrowth::pack(const std::vector<Mark> &marks)
{
    m_last = marks.back();
    m_count = int(marks.size());
    m_steps.clear();
    for (size_t i = marks.size() - 1; i > 0; --i)
        putStep(m_steps, marks[i - 1], marks[i]);
}

std::vector<Mark> LogGrowth::marks() const
{
    std::vector<Mark> all(size_t(m_count), m_last);
    QByteArrayView steps(m_steps);
    for (size_t i = all.size(); i-- > 1;)
        all[i - 1] = takeEarlier(steps, all[i]);
    return all;
}

Bracket LogGrowth::around(qint64 offset) const
{
    Bracket bracket{.before = last()};
    for (QByteArrayView steps(m_steps); bracket.before && bracket.before->offset > offset;) {
        bracket.after = std::exchange(bracket.before, std::nullopt);
        if (!steps.isEmpty())
            bracket.before = takeEarlier(steps, *bracket.after);
    }
    return bracket;
}

} // namespace lagwarden
