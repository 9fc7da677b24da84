// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QtGlobal>

#include <optional>
#include <vector>

namespace lagwarden::drill {

/// A simulated partition: how many records it had when. Times are from the simulation's start.
class SimulatedLog
{
public:
    void write(double records, Millis from, Millis to);
    void deleteBefore(qint64 offset);
    /// Deletes old records in whole segments, as Kafka does.
    void expire(Millis olderThan, Millis segment);

    /// Forgets some of the older write times, so that at most `maxLevels` are kept.
    void coarsen(size_t maxLevels);

    qint64 start() const { return m_start; }
    double end() const { return m_end; }
    /// Returns the last stable offset, where a read_committed consumer has to stop.
    double stable() const { return openSince ? double(*openSince) : m_end; }
    Millis stampOf(qint64 offset) const;
    /// Returns the offset of the first record stamped at or after `time`, or else the end.
    qint64 firstFrom(Millis time) const;

    double rate = 0;
    std::optional<qint64> openSince; ///< The first offset of an open transaction.
    bool hangs = false;              ///< No coordinator knows that transaction.
    bool isOffline = false;
    double fetchShare = 1; ///< Below 1, its leader serves only this share of what arrives.

private:
    struct Level
    {
        Millis time{};
        double end = 0;
    };

    std::vector<Level> m_levels;
    qint64 m_start = 0;
    double m_end = 0;
};

} // namespace lagwarden::drill
