// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/disks.h"

#include <QMap>

#include <deque>

namespace lagwarden {

/// Follows the brokers' disks from reading to reading. Retention deletes whole segments every five
/// minutes, so a disk that never fills still grows most of the time. Growth is therefore measured
/// from low point to low point.
class DiskWatch
{
public:
    /// With `hasAllSizes`, the reading has every replica.
    void note(const std::vector<BrokerLogDirs> &reading, bool hasAllSizes, Instant at);
    void noteLeaders(const std::map<int, Leadership> &led);
    /// Gives one for each of the brokers. What is known of a silent one's disks is left out.
    BrokerDetails details(const std::vector<Broker> &brokers) const;
    /// Whether a disk that is not found to be filling can be taken not to be. That is not so at
    /// first, nor for a while after one that was filling has gone out of sight.
    bool isSettled(const std::vector<Broker> &brokers, Instant now) const;

private:
    struct Sample
    {
        Instant at;
        qint64 usable = 0;
    };
    struct Followed
    {
        Disk disk;
        std::deque<Sample> samples;
        std::optional<Millis> troubledAt; ///< The steady time at which it last was.

        void add(const LogDir &dir, Instant at);
        void measure();
        void judge(Millis utc);
    };
    struct OfBroker
    {
        Fault fault = Fault::Unreachable;
        std::map<QString, Followed> dirs;
    };

    std::optional<Instant> m_since; ///< When watching began, or went on after a sleep.
    std::map<int, OfBroker> m_brokers;
    std::optional<std::map<int, Leadership>> m_led;
};

/// Whether a log's size on its leader goes with its offsets. Compaction and tiered storage part
/// them.
bool sizeFollowsOffsets(bool compacts, const QMap<QString, QString> &overrides);
/// The bytes on disk for each offset of a log, from its true size. `plainSize` is a record's size
/// before compression. It exposes a first segment that mostly lies before the log's start.
std::optional<double> bytesPerOffset(std::optional<qint64> logBytes, std::optional<qint64> start,
                                     std::optional<qint64> end, std::optional<double> plainSize);

} // namespace lagwarden
