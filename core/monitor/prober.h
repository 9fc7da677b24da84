// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/lag.h"
#include "core/arrivals/clusterarrivals.h"
#include "core/cluster/clusterreader.h"
#include "core/monitor/probejobs.h"
#include "core/schemas/schemasettings.h"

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
    /// With these, and if records may be read, the bad record behind a stuck commit is looked for.
    std::optional<SchemaSettings> schemas;
    /// Whether disks, transactions and quotas are read, and the two below where they are named.
    bool findsCauses = false;
    ConnectSource connect;
    KubernetesSource kubernetes;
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

    /// Returns how long it has waited for answers.
    Millis probe(ClusterArrivals &arrivals, const std::vector<GroupLag> &groups,
                 const QString &focus, Instant now);

    bool findsAges() const { return m_options.findsAges; }
    bool isHurried() const { return m_options.isHurried; }
    void setHurried(bool isHurried) { m_options.isHurried = isHurried; }

    static constexpr qint64 bytesPerSecond = 512'000;
    static constexpr qint64 burstBytes = 16'000'000;

private:
    /// A record younger than this is dated well enough by the polls between which it arrived.
    static constexpr Millis youngAge = 30s;
    static constexpr Millis topicRest = 5min;

    /// A place in a log at which some group has records waiting.
    struct Position
    {
        Sought sought;
        qint64 readableEnd = 0;
        TopicArrivals *topic = nullptr;
        const PartitionArrivals *log = nullptr;
        std::optional<Millis> lastProbed;
        bool inFocus = false;
        bool isPastStable = false; ///< A read_committed probe would get nothing there.
    };
    template<typename Job>
    struct Worker
    {
        std::unique_ptr<ClusterInspector> inspector;
        std::future<Job> running;
    };

    Rows rowsOfInterest(const ClusterArrivals &arrivals, const GroupLag &group, bool inFocus,
                        Instant now) const;
    std::vector<Position> positionsOf(ClusterArrivals &arrivals,
                                      const std::vector<GroupLag> &groups, const QString &focus,
                                      Instant now) const;
    ReadJob planReads(const std::vector<Position> &positions, Instant now);
    SurveyJob planSurvey(ClusterArrivals &arrivals, const std::vector<GroupLag> &groups,
                         const std::vector<Position> &positions, const QString &focus, Instant now);
    void planConfig(SurveyJob &job, TopicArrivals &arrivals, std::span<const PartitionLag> rows,
                    Millis rest, Instant now) const;
    void planRebuild(SurveyJob &job, TopicArrivals &arrivals, std::span<const PartitionLag> rows,
                     Instant now);
    void planPauses(SurveyJob &job, TopicArrivals &arrivals, std::span<const PartitionLag> rows,
                    bool hasStopped, Instant now);
    void planCoordination(CommitJob &job, const ClusterArrivals &arrivals, Instant now);
    static void planClockCheck(SurveyJob &job, TopicArrivals &arrivals, const Position &position,
                               Instant now);
    CommitJob planCommits(ClusterArrivals &arrivals, const std::vector<GroupLag> &groups,
                          const QString &focus, Instant now);
    void enter(ClusterArrivals &arrivals, const CommitJob &job, Instant now);
    bool mayRead(const TopicArrivals &topic, Instant now) const;
    void enter(ClusterArrivals &arrivals, const ReadJob &job, Instant now);
    static void enter(ClusterArrivals &arrivals, const SurveyJob &job, Instant now);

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
    std::map<QString, Millis> m_commitRests; ///< These two are like ProbeRests, for each group.
    std::map<QString, Millis> m_coordinationRests;
    Millis m_waited{}; ///< In the present call of probe().
    qint64 m_byteBudget = burstBytes;
    std::optional<Millis> m_refilledAt;
};

} // namespace lagwarden
