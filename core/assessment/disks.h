// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/findingtable.h"
#include "core/cluster/logdirs.h"

namespace lagwarden {

/// A broker's log directory, with how fast its disk fills.
struct Disk
{
    QString path;
    bool isOffline = false;
    std::optional<qint64> totalBytes;
    std::optional<qint64> usableBytes;
    std::optional<qint64> kafkaBytes;
    std::vector<std::pair<QString, qint64>> largestTopics;

    std::optional<double> growth; ///< Bytes a second.
    std::optional<Millis> fullIn;
    /// The growth is from too short a time to allow for what retention deletes every few minutes.
    bool isEarly = true;
    Severity severity = Severity::Normal;
    Millis troubledSince{}; ///< UTC.

    std::optional<double> freeShare() const
    {
        return totalBytes > 0 && usableBytes
                   ? std::optional(double(*usableBytes) / double(*totalBytes))
                   : std::nullopt;
    }
};

/// What is known of a broker beyond whether it answers.
struct BrokerDetail
{
    Fault fault = Fault::Unreachable; ///< Why its disks are not known.
    std::vector<Disk> disks;
    std::optional<Leadership> leads;
};

using BrokerDetails = std::map<int, BrokerDetail>;

/// Says why a broker's disks, or their sizes, are not known. Empty if they are.
QString diskLackText(const BrokerDetail &broker);
QString diskNextStep();
QString diskGrowthText(const Disk &disk);
QString fullInText(const Disk &disk);
/// Gives `orders 12 GB, clicks 3.1 GB`.
QString largestTopicsText(const Disk &disk, size_t max);

} // namespace lagwarden
