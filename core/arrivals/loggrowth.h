// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/prefetch.h"
#include "core/cluster/clusterinspector.h"

#include <vector>

namespace lagwarden {

/// The marks on either side of a record: it arrived between their times.
struct Bracket
{
    std::optional<Mark> before;
    std::optional<Mark> after;

    void narrow(qint64 offset, Mark mark);
    Millis interpolate(qint64 offset) const;
};

/// How a log grew, in a bounded number of marks: close together lately, sparse long ago. Each
/// partition has one, so the marks are packed as the steps from each to the one before.
class LogGrowth
{
public:
    explicit LogGrowth(int maxMarks)
        : m_maxMarks(maxMarks)
    {}

    /// Ignores a mark that contradicts the others.
    void add(Mark mark);
    Bracket around(qint64 offset) const;
    std::optional<Mark> last() const { return m_count > 0 ? std::optional(m_last) : std::nullopt; }
    /// Unpacks them all, in order of time.
    std::vector<Mark> marks() const;
    void prefetch() const { lagwarden::prefetch(m_steps); }

private:
    void append(Mark mark);
    void pack(const std::vector<Mark> &marks);

    Mark m_last;
    std::vector<char> m_steps; ///< Pairs of varints, an offset and a time, the latest step first.
    int m_count = 0;
    int m_maxMarks;
};

} // namespace lagwarden
