// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterwriter.h"

namespace lagwarden {

/// Names what owns pods, such as a Deployment or a StatefulSet.
struct WorkloadName
{
    QString space; ///< Its namespace.
    QString kind;
    QString name;

    bool isScalable() const { return kind == u"Deployment" || kind == u"StatefulSet"; }
    QString text() const { return kind + u' ' + name; }
    bool operator==(const WorkloadName &) const = default;
    bool operator<(const WorkloadName &other) const
    {
        return std::tie(space, kind, name) < std::tie(other.space, other.kind, other.name);
    }
};

/// A pod, with the one of its containers that is in most trouble. Times are UTC.
struct Pod
{
    QString space;
    QString name;
    QString uid;
    WorkloadName owner; ///< Its kind is empty if nothing would replace the pod.
    /// Empty for a pod that has ended, or shares its node's address, as neither tells it apart.
    QStringList addresses;
    Millis createdAt{};
    bool isReady = false;

    QString container;
    QString image;
    QString state; ///< Running, Terminating, or why it is not, such as CrashLoopBackOff.
    int restarts = 0;
    QString exitReason; ///< Why its last run ended, such as OOMKilled.
    std::optional<int> exitCode;
    std::optional<Millis> exitedAt;
    Millis ranFor{}; ///< How long that run lasted.

    bool isCrashLooping() const { return state == u"CrashLoopBackOff"; }
};

/// The moment at which a workload began to move to a new pod template.
struct Rollout
{
    WorkloadName workload;
    qint64 revision = 0;
    QString image;
    std::optional<Millis> at; ///< A rollback takes up an old object again, and so has no time.
};

struct PodList
{
    std::vector<Pod> pods;
    std::vector<Rollout> rollouts;
    std::optional<Failure> lack; ///< Why some pods, owners or rollouts are missing.
};

struct WorkloadScale
{
    int replicas = 0;
    /// Fails if an autoscaler or an operator would undo a change of replicas, or may.
    Result<> isFree;
};

/// One Kubernetes context. Calls block for a bounded time, and may come from any thread.
class KubernetesApi
{
    Q_DISABLE_COPY_MOVE(KubernetesApi)

public:
    KubernetesApi() = default;
    virtual ~KubernetesApi() = default;

    virtual QString context() const = 0;
    virtual Result<PodList> pods(const std::stop_token &stop) = 0;
    /// The last lines of the run that ended last, or else of the present one.
    virtual Result<QString> log(const Pod &pod, const std::stop_token &stop) = 0;
    virtual Result<WorkloadScale> scaleOf(const WorkloadName &workload,
                                          const std::stop_token &stop) = 0;

    /// It honours disruption budgets, and leaves alone a later pod of the same name.
    virtual WriteReply evict(const WritePermit &permit, const Pod &pod) = 0;
    /// It is refused unless the workload still has `from` replicas.
    virtual WriteReply scale(const WritePermit &permit, const WorkloadName &workload, int from,
                             int to) = 0;
};

} // namespace lagwarden
