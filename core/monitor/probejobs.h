// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/timesearch.h"

/// The batches of requests that a Prober sends to a cluster. Each is filled in on one thread, run
/// on another, and read back on the first.
namespace lagwarden {

/// Each topic's serial when the job was planned, so that a recreated topic gets no old answers.
using Serials = std::map<QString, quint64>;

struct ReadJob
{
    struct Peek
    {
        Sought sought;
        std::optional<Millis> expectedAge;
        RecordsReply reply;
        bool outOfOrder = false; ///< A record before it is stamped well after it.
        std::optional<Millis> nearbyStamp;
    };
    struct Sample
    {
        RecordQuery query;
        RecordsReply reply;
    };

    Serials serials;
    qint64 byteBudget = 0;
    qint64 bytesSpent = 0;
    std::vector<Peek> peeks;
    std::vector<Sample> samples;

    bool isEmpty() const { return peeks.empty() && samples.empty(); }
    void run(ClusterInspector &inspector, const std::stop_token &stop);
};

/// Finds out when the commits of groups that have no consumers were made, and what keeps other
/// groups from committing.
struct CommitJob
{
    QStringList groups;
    qint64 byteBudget = 0;
    qint64 bytesSpent = 0;
    std::optional<CommitLog> reply;
    GroupLogQuery troubled;
    bool readsMembers = false; ///< Otherwise no record is read for the troubled groups.
    std::vector<GroupLog> logs;

    bool isEmpty() const { return groups.isEmpty() && troubled.groups.isEmpty(); }
    void run(ClusterInspector &inspector, const std::stop_token &stop);
};

struct SurveyJob
{
    struct Config
    {
        LogExtent log; ///< A partition of the topic, trimmed if any is.
        TopicConfig reply;
        std::optional<Millis> startStamp;
    };
    struct Rebuild
    {
        std::vector<LogExtent> logs;
        double scale = 1; ///< Scales these partitions' rates to the whole topic.
        Millis until{};
        std::optional<RebuiltRates> reply;
    };

    Serials serials;
    std::vector<Config> configs;
    std::vector<Sought> sought;
    std::vector<std::optional<Millis>> stamps;
    std::vector<Rebuild> rebuilds;
    std::vector<Pauses> pauses;
    /// These records were seen to arrive, so their timestamps can be checked.
    std::vector<Sought> arrivals;
    std::vector<Millis> arrivedAfter;
    std::vector<std::optional<Millis>> arrivalStamps;

    bool isEmpty() const
    {
        return configs.empty() && sought.empty() && rebuilds.empty() && arrivals.empty()
               && pauses.empty();
    }
    void run(ClusterInspector &inspector, const std::stop_token &stop);
};

} // namespace lagwarden
