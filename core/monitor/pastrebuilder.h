// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/monitor/pastjob.h"
#include "core/monitor/prober.h"

namespace lagwarden {

/// Decides whose past to rebuild, within budgets, and hands each one over to the live Assessor. The
/// work runs on a thread of its own, so that it delays no sweep.
class PastRebuilder
{
    Q_DISABLE_COPY_MOVE(PastRebuilder)

public:
    PastRebuilder(const ClusterReader &reader, ProbeOptions options);
    ~PastRebuilder();

    /// Asks for a stretch of a group's past for the history. False if that is known to be done.
    bool request(const QString &group, TimeRange range);
    /// Call it before each poll is assessed. If it `repeats` the last poll, it waits for the work.
    void deliver(Assessor &assessor, bool repeats);
    /// Call it after each new poll is assessed.
    void follow(const Snapshot &snapshot, const Assessment &assessment,
                const SweepScope &sweepScope);
    void describe(Assessment &assessment) const;
    bool isBusy() const { return m_running.valid(); }
    /// Returns what has been rebuilt for the history since the last call, by group.
    std::vector<std::pair<QString, Excerpt>> takeExcerpts()
    {
        return std::exchange(m_excerpts, {});
    }

    /// It is called on another thread when there is something to deliver.
    std::function<void()> onReady;

    static constexpr Millis usualReach = 1h;
    static constexpr qint64 burstBytes = 96'000'000;
    static constexpr qint64 bytesPerSecond = 200'000;
    static constexpr qint64 burstLookUps = 60'000;
    static constexpr qint64 lookUpsPerSecond = 100;

private:
    void noteTime(Instant now, Millis pace);
    bool isYoung() const;
    bool isResting(const QString &group) const;
    void tryAgain(const QString &group, const PastJob &job);
    QStringList chooseGroups(const Assessment &assessment, const SweepScope &sweepScope) const;
    void startRequested(const Snapshot &snapshot, const Assessment &assessment);
    void start(PastJob job, const Snapshot &snapshot, const Assessment &assessment);

    ProbeOptions m_options;
    std::stop_source m_stop;
    std::unique_ptr<ClusterInspector> m_inspector;
    std::atomic<bool> m_isReady = false;
    std::future<PastJob> m_running;
    QStringList m_awaited; ///< The groups whose memory the running job is to replace.
    /// The polls since that job began, with their paces. Its Assessors must see them too.
    std::vector<std::pair<Snapshot, Millis>> m_polls;

    QString m_clusterId;
    std::optional<Instant> m_polledAt;
    Millis m_watchedSince{}; ///< UTC. It moves up after a gap.
    /// A log that could not be read is tried again, ever more rarely.
    struct Rest
    {
        Millis until = Millis::min();
        Millis length{};
    };
    std::map<QString, Rest> m_rests;
    Millis m_problemsUntil{}; ///< UTC.
    bool m_hasStarted = false;
    std::map<QString, TimeRange> m_done;
    std::map<QString, TimeRange> m_requests;
    std::map<QString, Failure> m_problems;
    std::vector<std::pair<QString, Excerpt>> m_excerpts;
    qint64 m_bytes = burstBytes;
    qint64 m_lookUps = burstLookUps;
};

} // namespace lagwarden
