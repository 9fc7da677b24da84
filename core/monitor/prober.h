// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/clusterarrivals.h"
#include "core/assessment/assessment.h"
#include "core/cluster/clusterreader.h"
#include "core/monitor/probejobs.h"

#include <future>
#include <span>

namespace lagwarden {

struct ProbeOptions
{
    bool findsAges = true;
    bool readsRecords = true;
    /// With no later poll to spread the work over, it is all done at once, and waited for.
    bool isHurried = false;
    bool rebuildsPast = false;
    /// Reads a cluster's audited changes, which a rebuilt past must not take for jumps or rewinds.
    /// It is given the cluster's id, and called on a thread of its own.
    std::vector<Intent> (*readIntents)(const QString &) = nullptr;
};

/// Decides what to ask about the records at the groups' commits, within budgets, and enters the
/// answers in ClusterArrivals. Reads and look-ups each run on a thread of their own, so that a slow
/// disk or a silent broker delays no sweep.
class Prober
{
    Q_DISABLE_COPY_MOVE(Prober)

public:
    Prober(const ClusterReader &reader, ProbeOptions options);
    ~Prober();

    void probe(ClusterArrivals &arrivals, const std::vector<GroupLag> &groups, const QString &focus,
               Instant now);

    bool findsAges() const { return m_options.findsAges; }
    void setHurried(bool isHurried) { m_options.isHurried = isHurried; }

    static constexpr qint64 bytesPerSecond = 512'000;
    static constexpr qint64 burstBytes = 16'000'000;

private:
    /// A place in a log at which some group has records waiting.
    struct Position
    {
        Sought sought;
        qint64 readableEnd = 0;
        const PartitionArrivals *log = nullptr;
        bool inFocus = false;
        bool isPastStable = false; ///< A read_committed probe would get nothing there.
    };
    /// Steady times before which a question about a topic is not asked again.
    struct Rests
    {
        quint64 serial = 0;
        Millis read = Millis::min();
        Millis sample = Millis::min();
        Millis config = Millis::min();
        Millis rebuild = Millis::min();
        Millis clock = Millis::min();
        Millis pauses = Millis::min();
    };
    template<typename Job>
    struct Worker
    {
        std::unique_ptr<ClusterInspector> inspector;
        std::future<Job> running;
    };

    std::vector<Position> positionsOf(ClusterArrivals &arrivals,
                                      const std::vector<GroupLag> &groups, const QString &focus,
                                      Instant now);
    ReadJob planReads(const ClusterArrivals &arrivals, const std::vector<Position> &positions,
                      Instant now);
    SurveyJob planSurvey(const ClusterArrivals &arrivals, const std::vector<GroupLag> &groups,
                         const std::vector<Position> &positions, Instant now);
    void planTopic(SurveyJob &job, const TopicArrivals &arrivals,
                   std::span<const PartitionLag> rows, bool isLate, Instant now);
    void planPauses(SurveyJob &job, const TopicArrivals &arrivals,
                    std::span<const PartitionLag> rows, Instant now);
    void planCoordination(CommitJob &job, const ClusterArrivals &arrivals, Instant now);
    void planClockCheck(SurveyJob &job, const TopicArrivals &arrivals, const Position &position,
                        Instant now);
    CommitJob planCommits(ClusterArrivals &arrivals, const std::vector<GroupLag> &groups,
                          const QString &focus, Instant now);
    void enter(ClusterArrivals &arrivals, const CommitJob &job, Instant now);
    bool mayRead(const QString &topic, Instant now);
    void enter(ClusterArrivals &arrivals, const ReadJob &job, Instant now);
    void enter(ClusterArrivals &arrivals, const SurveyJob &job, Instant now);

    template<typename Job>
    void start(Worker<Job> &worker, Job job);
    template<typename Job>
    void collect(Worker<Job> &worker, ClusterArrivals &arrivals, Instant now,
                 std::chrono::steady_clock::time_point until);

    ProbeOptions m_options;
    std::stop_source m_stop;
    Worker<ReadJob> m_reads;
    Worker<SurveyJob> m_surveys;
    Worker<CommitJob> m_commits;
    std::map<QString, Millis> m_commitRests; ///< Like m_rests, but for each group.
    std::map<QString, Millis> m_coordinationRests;
    std::unordered_map<QString, Rests> m_rests;
    qint64 m_byteBudget = burstBytes;
    std::optional<Millis> m_refilledAt;
};

} // namespace lagwarden
