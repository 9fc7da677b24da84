// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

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

/// How a log grew, in a bounded number of marks: close together lately, sparse long ago.
class LogGrowth
{
public:
    explicit LogGrowth(size_t maxMarks)
        : m_maxMarks(maxMarks)
    {}

    /// Ignores a mark that contradicts the others.
    void add(Mark mark);
    Bracket around(qint64 offset) const;
    const std::vector<Mark> &marks() const { return m_marks; }

private:
    void thin();

    size_t m_maxMarks;
    std::vector<Mark> m_marks;
};

} // namespace lagwarden
