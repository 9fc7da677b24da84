// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/surroundings/kubeobjects.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace lagwarden {
namespace {

bool isObjectName(const QString &name)
{
    static const QRegularExpression legal(uR"(\A[a-z0-9][a-z0-9.-]{0,252}\z)"_s);
    return name.contains(legal);
}

std::optional<Millis> timeIn(const QJsonValue &value)
{
    const QDateTime time = QDateTime::fromString(value.toString(), Qt::ISODate);
    // The kubelet gives the epoch as the end of a container that never started.
    return time.isValid() && time.toMSecsSinceEpoch() > 0
               ? std::optional(Millis(time.toMSecsSinceEpoch()))
               : std::nullopt;
}

WorkloadName controllerOf(const QJsonValue &object)
{
    const QJsonValue metadata = object[u"metadata"];
    for (const QJsonValue owner : metadata[u"ownerReferences"].toArray()) {
        if (owner[u"controller"].toBool() && isObjectName(owner[u"name"].toString()))
            return {metadata[u"namespace"].toString(), shortened(owner[u"kind"].toString(), 63),
                    owner[u"name"].toString()};
    }
    return {};
}

QString imageIn(const QJsonValue &podSpec)
{
    return shortened(podSpec[u"containers"][0][u"image"].toString(), 300);
}

Pod withContainer(Pod pod, const QJsonValue &status)
{
    const QJsonValue state = status[u"state"];
    const QJsonValue ended = state[u"terminated"].isObject() ? state[u"terminated"]
                                                             : status[u"lastState"][u"terminated"];
    pod.container = shortened(status[u"name"].toString(), 63);
    pod.image = shortened(status[u"image"].toString(pod.image), 300);
    pod.restarts = status[u"restartCount"].toInt();
    pod.exitReason = shortened(ended[u"reason"].toString(), 63);
    pod.exitCode = ended.isObject() ? std::optional(ended[u"exitCode"].toInt()) : std::nullopt;
    pod.exitedAt = timeIn(ended[u"finishedAt"]);
    if (const std::optional<Millis> began = timeIn(ended[u"startedAt"]); began && pod.exitedAt)
        pod.ranFor = *pod.exitedAt - *began;
    if (state[u"waiting"].isObject())
        pod.state = shortened(state[u"waiting"][u"reason"].toString(u"Waiting"_s), 63);
    else if (state[u"terminated"].isObject())
        pod.state = pod.exitReason;
    return pod;
}

Pod podIn(const QJsonValue &object)
{
    const QJsonValue metadata = object[u"metadata"];
    const QJsonValue status = object[u"status"];
    const QString phase = status[u"phase"].toString();
    Pod whole{.space = metadata[u"namespace"].toString(),
              .name = metadata[u"name"].toString(),
              .uid = metadata[u"uid"].toString(),
              .owner = controllerOf(object),
              .createdAt = timeIn(metadata[u"creationTimestamp"]).value_or(0ms),
              .container = shortened(object[u"spec"][u"containers"][0][u"name"].toString(), 63),
              .image = imageIn(object[u"spec"]),
              .state = shortened(status[u"reason"].toString(phase), 63)};
    if (phase != u"Succeeded" && phase != u"Failed" && !object[u"spec"][u"hostNetwork"].toBool()) {
        whole.addresses << status[u"podIP"].toString();
        for (const QJsonValue address : status[u"podIPs"].toArray())
            whole.addresses << address[u"ip"].toString();
        whole.addresses.removeAll(QString());
        whole.addresses.removeDuplicates();
    }
    for (const QJsonValue condition : status[u"conditions"].toArray())
        whole.isReady |= condition[u"type"] == u"Ready"_s && condition[u"status"] == u"True"_s;

    std::vector<Pod> containers;
    for (const QJsonValue container : status[u"containerStatuses"].toArray())
        containers.push_back(withContainer(whole, container));
    for (const QJsonValue container : status[u"initContainerStatuses"].toArray()) {
        if (Pod starter = withContainer(whole, container); starter.isCrashLooping())
            containers.push_back(std::move(starter));
    }
    // Statuses are in order of name, and the pod's first container is usually the application.
    Pod pod =
        containers.empty() ? whole : std::ranges::max(containers, {}, [&whole](const Pod &one) {
            return std::tuple(one.isCrashLooping(), one.exitedAt, one.container == whole.container);
        });
    if (metadata[u"deletionTimestamp"].isString())
        pod.state = u"Terminating"_s;
    return pod;
}

} // namespace

std::vector<Pod> podsIn(const QJsonArray &items)
{
    std::vector<Pod> pods;
    for (const QJsonValue item : items) {
        if (Pod pod = podIn(item); isObjectName(pod.name) && isObjectName(pod.space))
            pods.push_back(std::move(pod));
    }
    return pods;
}

void addReplicaSets(const QJsonArray &items, std::vector<Pod> &pods, std::vector<Rollout> &rollouts)
{
    std::map<WorkloadName, std::vector<Pod *>> byOwner;
    for (Pod &pod : pods)
        byOwner[pod.owner].push_back(&pod);
    for (const QJsonValue item : items) {
        const QJsonValue metadata = item[u"metadata"];
        const QJsonValue notes = metadata[u"annotations"];
        const WorkloadName owner = controllerOf(item);
        if (owner.kind.isEmpty())
            continue;
        for (Pod *pod : byOwner[{metadata[u"namespace"].toString(), u"ReplicaSet"_s,
                                 metadata[u"name"].toString()}])
            pod->owner = owner;
        const bool isRollback = notes[u"deployment.kubernetes.io/revision-history"].isString();
        rollouts.push_back({owner,
                            notes[u"deployment.kubernetes.io/revision"].toString().toLongLong(),
                            imageIn(item[u"spec"][u"template"][u"spec"]),
                            isRollback ? std::nullopt : timeIn(metadata[u"creationTimestamp"])});
    }
}

void addRevisions(const QJsonArray &items, std::vector<Rollout> &rollouts)
{
    std::map<std::pair<WorkloadName, qint64>, Rollout> inOrder;
    for (const QJsonValue item : items) {
        const Rollout one{controllerOf(item), item[u"revision"].toInteger(),
                          imageIn(item[u"data"][u"spec"][u"template"][u"spec"]),
                          timeIn(item[u"metadata"][u"creationTimestamp"])};
        inOrder[{one.workload, one.revision}] = one;
    }
    // One that was made before a revision with a lower number has been rolled back to.
    std::map<WorkloadName, std::optional<Millis>> latest;
    for (auto &[key, one] : inOrder) {
        if (one.at < latest[one.workload])
            one.at.reset();
        else
            latest[one.workload] = one.at;
        rollouts.push_back(one);
    }
}

Result<> checkNotAutoscaled(const WorkloadName &workload, const QJsonValue &object,
                            const QJsonArray &hpas, const QJsonArray &scaledObjects)
{
    const auto aimsAtIt = [&workload](const QJsonValue &scaler) {
        const QJsonValue target = scaler[u"spec"][u"scaleTargetRef"];
        return target[u"name"] == workload.name
               && target[u"kind"].toString(u"Deployment"_s) == workload.kind;
    };
    const auto nameIn = [](const QJsonValue &scaler) {
        return shortened(scaler[u"metadata"][u"name"].toString(), 80);
    };
    for (const QJsonValue scaler : scaledObjects) {
        // With paused-replicas KEDA holds the workload at that number, whether or not it is paused.
        const QJsonValue notes = scaler[u"metadata"][u"annotations"];
        if (aimsAtIt(scaler)
            && (notes[u"autoscaling.keda.sh/paused"] != u"true"_s
                || notes[u"autoscaling.keda.sh/paused-replicas"].isString()))
            return Failure{
                Tr::tr("KEDA's ScaledObject %1 would undo it.").arg(nameIn(scaler)),
                Tr::tr("Pause that first, with the annotation autoscaling.keda.sh/paused=true.")};
    }
    for (const QJsonValue scaler : hpas) {
        if (aimsAtIt(scaler))
            return Failure{
                Tr::tr("The HorizontalPodAutoscaler %1 decides its replicas.").arg(nameIn(scaler)),
                Tr::tr("Change or remove that first.")};
    }
    if (object[u"spec"][u"persistentVolumeClaimRetentionPolicy"][u"whenScaled"] == u"Delete"_s)
        return Failure{Tr::tr(
            "Scaling it down deletes its pods' volumes, as its whenScaled policy is Delete.")};
    if (const WorkloadName owner = controllerOf(object); !owner.kind.isEmpty())
        return Failure{Tr::tr("%1 owns it, and would undo it.").arg(owner.text()),
                       Tr::tr("Give the group's runbook commands that change the owner.")};
    return {};
}

QString resourceOf(const WorkloadName &workload)
{
    return workload.kind.toLower() + u".apps/"_s + workload.name;
}

} // namespace lagwarden
