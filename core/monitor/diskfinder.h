// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/diskwatch.h"
#include "core/arrivals/clusterarrivals.h"
#include "core/assessment/assessment.h"
#include "core/cluster/clusterreader.h"
#include "core/monitor/inquiry.h"

namespace lagwarden {

/// Reads the brokers' disks. Their free space takes one small request to each broker. Sizes are
/// asked for only where retention.bytes is set, unless a disk is filling or the brokers are on
/// show.
class DiskFinder
{
public:
    DiskFinder(const ClusterReader &reader, std::stop_token stop)
        : m_inspector(reader.makeInspector())
        , m_stop(std::move(stop))
    {}

    bool answersAtOnce() const { return m_inspector->answersAtOnce(); }
    /// Call it before the diagnosis, which uses the true sizes that it enters in `arrivals`.
    void follow(Assessment &assessment, ClusterArrivals &arrivals, bool showsBrokers,
                const InquiryPace &pace);

private:
    struct Answer
    {
        std::vector<BrokerLogDirs> brokers;
        bool hasAllSizes = false;
        std::optional<std::map<int, Leadership>> leaders;
    };

    void ask(const Assessment &assessment, const ClusterArrivals &arrivals, bool wantsAll,
             const InquiryPace &pace);
    void take(const Assessment &assessment, ClusterArrivals &arrivals, const InquiryPace &pace);

    std::unique_ptr<ClusterInspector> m_inspector;
    std::stop_token m_stop;
    DiskWatch m_watch;
    Millis m_allDueAt =
        Millis::min(); ///< The steady time before which all sizes are not read again.
    bool m_isFilling = false;
    bool m_isRefused = false;
    Inquiry<Answer> m_inquiry; ///< It comes last, so that it ends before what it uses.
};

} // namespace lagwarden
