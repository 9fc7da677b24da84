// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/cluster/clusterwriter.h"
#include "core/cluster/snapshot.h"

#include <memory>
#include <stop_token>

namespace lagwarden {

class ConnectApi;
class KubernetesApi;

/// The most that is watched of one cluster. A partition counts once for each group that reads it.
struct WatchLimits
{
    qint64 groups = 50'000;
    qint64 partitions = 1'000'000;

    static WatchLimits none() { return {INT64_MAX, INT64_MAX}; }
};

/// What the operator is looking at, which a sweep spends its requests on first.
struct SweepScope
{
    std::set<QString> named; ///< These groups are read even when the cluster does not list them.
    bool onlyNamed = false;
    QString focus; ///< The group on screen.
    /// Groups that had unread records and no reader, with those topics. One that the cluster no
    /// longer has stays in the sweep as not found, unless it is not covered.
    std::map<QString, std::set<QString>> expected;
    /// By group: leaps and losses up to this steady time have been seen by the operator.
    std::map<QString, Millis> acknowledged;
    /// By group: where a recent, audited change put its commits. A leap to there is no finding.
    std::map<QString, Offsets> intended;
    std::set<QString> topics; ///< These are read even when no group uses them.
    WatchLimits limits;
    bool showsBrokers = false; ///< What fills each disk, and who leads what, are on screen.

    bool covers(const QString &group) const { return !onlyNamed || named.contains(group); }
    /// Makes a scope of just this group and these topics. An empty name means no group.
    static SweepScope on(const QString &group, const std::set<QString> &topics = {})
    {
        return {.named = group.isEmpty() ? std::set<QString>() : std::set{group},
                .onlyNamed = true,
                .focus = group,
                .topics = topics};
    }
};

/// Watches a cluster, and has no way to change it. Used and destroyed on one thread.
class ClusterReader
{
    Q_DISABLE_COPY_MOVE(ClusterReader)

public:
    ClusterReader() = default;
    virtual ~ClusterReader() = default;

    /// Never fails as a whole: what could not be read carries a Fault.
    virtual Snapshot sweep(const SweepScope &sweepScope, const std::stop_token &stop) = 0;

    /// Both have their own handles, for use on any thread. Making them does no network work.
    virtual std::unique_ptr<ClusterInspector> makeInspector() const = 0;
    virtual std::unique_ptr<ClusterWriter> makeWriter() const = 0;

    /// A drill has its own Connect and Kubernetes. A real cluster's come from its profile.
    virtual std::shared_ptr<ConnectApi> ownConnect() const { return nullptr; }
    virtual std::shared_ptr<KubernetesApi> ownKubernetes() const { return nullptr; }

    /// Returns the next missed sweep of a drill, which has a past and can outrun the polls.
    virtual std::optional<Snapshot> sweepPast(const SweepScope &) { return std::nullopt; }
    static constexpr Millis pastPace = 4s;
    /// How fast a drill's time runs; 0 pauses it.
    virtual void setSpeed(double) {}
};

} // namespace lagwarden
