// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/cluster/clusterreader.h"
#include "core/records/suspectscan.h"

#include <future>

namespace lagwarden {

/// Looks for the bad record behind commits that have stopped, and adds what it finds to the
/// findings. It reads on a thread of its own, within a budget of bytes.
class SuspectFinder
{
    Q_DISABLE_COPY_MOVE(SuspectFinder)

public:
    SuspectFinder(const ClusterReader &reader, SchemaSettings schemas);
    ~SuspectFinder();

    /// If `waits`, it gives the reading up to 15 s. Otherwise a later poll gets the result.
    void follow(Assessment &assessment, const QString &focus, bool waits);

    static constexpr qint64 bytesPerSecond = 256'000;
    static constexpr qint64 burstBytes = 64'000'000;
    static constexpr qint64 bytesPerFinding = 16'000'000;
    static constexpr size_t maxPartitions = 32; ///< This many are looked at for one finding.

private:
    using Place = std::pair<TopicPartition, qint64>;
    struct Known
    {
        SuspectReport report;
        Millis renewAt{};
    };
    struct Wanted
    {
        const GroupLag *group = nullptr;
        Finding *finding = nullptr;
        std::vector<SuspectQuery> queries;
    };
    struct Batch
    {
        std::vector<SuspectReport> reports;
        qint64 bytes = 0;
    };

    static std::vector<Wanted> wantedIn(Assessment &assessment, const QString &focus);
    bool start(const std::vector<Wanted> &wanted, Millis now);
    void collect(std::chrono::steady_clock::time_point until, Millis now);
    void describe(const Wanted &wanted) const;

    std::unique_ptr<ClusterInspector> m_inspector;
    Decoder m_decoder;
    std::map<Place, Known> m_known;
    qint64 m_budget = burstBytes;
    std::optional<Millis> m_refilledAt;
    std::stop_source m_stop;
    std::future<Batch> m_running; ///< It comes last, so that it ends before what it uses.
};

} // namespace lagwarden
