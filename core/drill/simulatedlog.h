// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QtGlobal>

#include <deque>
#include <optional>

namespace lagwarden::drill {

/// One partition. It stores no records, only how many there were when. Times are from the start
/// of the simulation.
class SimulatedLog
{
public:
    void write(double records, Millis from, Millis to);
    void deleteBefore(qint64 offset);
    /// In whole segments, as Kafka does.
    void expire(Millis olderThan, Millis segment);

    /// Forgets some of when the older records were written, to keep within this many moments.
    void coarsen(size_t maxLevels);

    qint64 start() const { return m_start; }
    double end() const { return m_end; }
    /// Where a read_committed consumer has to stop.
    double stable() const { return openSince ? double(*openSince) : m_end; }
    Millis stampOf(qint64 offset) const;
    /// The first record stamped at or after the time, or the end.
    qint64 firstFrom(Millis time) const;

    double rate = 0;
    std::optional<qint64> openSince; ///< The first offset of an open transaction.
    bool isOffline = false;
    double fetchShare = 1; ///< Below 1, its leader serves only this share of what arrives.

private:
    struct Level
    {
        Millis time{};
        double end = 0;
    };

    std::deque<Level> m_levels;
    qint64 m_start = 0;
    double m_end = 0;
};

} // namespace lagwarden::drill
