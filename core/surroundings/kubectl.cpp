// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/surroundings/kubectl.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/surroundings/kubeobjects.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace lagwarden {
namespace {

QString namespaceFlag(const QString &space)
{
    return space == u"*" ? u"--all-namespaces"_s : u"--namespace="_s + space;
}

/// kubectl logs each failed try first, and ends with its own account of the error.
WriteReply replyOfError(const QByteArray &errors)
{
    const QString last = QString::fromUtf8(errors).trimmed().section(u'\n', -1);
    // With any other error, the request may have reached the API server and been carried out.
    const bool isRefusal = last.contains(u"(Forbidden)") || last.contains(u"(NotFound)")
                           || last.contains(u"(Conflict)") || last.contains(u"(TooManyRequests)")
                           || last.contains(u"(Unauthorized)")
                           || last.contains(u"Expected replicas to be");
    return {isRefusal ? WriteReply::Refused : WriteReply::Silent,
            Tr::tr("kubectl says: %1").arg(shortened(last, 400))};
}

Failure notKubernetes()
{
    return {Tr::tr("What kubectl printed is not the JSON that was asked for.")};
}

} // namespace

Kubectl::Run Kubectl::run(const QStringList &arguments, const std::stop_token &stop,
                          const QByteArray &input) const
{
    QProcess process;
    process.start(u"kubectl"_s, QStringList{u"--context="_s + m_source.context} + arguments);
    if (!process.waitForStarted())
        return {
            {WriteReply::Refused, Tr::tr("kubectl could not be started. It must be on the PATH.")}};
    process.write(input);
    process
        .closeWriteChannel(); // A login that wants to ask something then fails, and does not hang.

    Run done;
    QByteArray errors;
    const QDeadlineTimer deadline(m_limits.time);
    for (bool hasEnded = false; !hasEnded;) {
        hasEnded = process.waitForFinished(20) || process.state() == QProcess::NotRunning;
        done.output += process.readAllStandardOutput();
        errors = (errors + process.readAllStandardError()).right(4000);
        const bool isHuge = done.output.size() > m_limits.bytes;
        if (isHuge || (!hasEnded && (deadline.hasExpired() || stop.stop_requested()))) {
            process.kill();
            process.waitForFinished();
            return {{WriteReply::Silent,
                     isHuge ? Tr::tr("kubectl printed over %1. Name fewer namespaces.")
                                  .arg(formatBytes(double(m_limits.bytes)))
                            : Tr::tr("kubectl gave no answer within %1.")
                                  .arg(formatDuration(m_limits.time))}};
        }
    }
    done.reply = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0
                     ? WriteReply{WriteReply::Stored}
                     : replyOfError(errors);
    return done;
}

Result<QJsonArray> Kubectl::list(const QString &resource, const QString &space,
                                 const std::stop_token &stop) const
{
    QStringList arguments{u"get"_s, resource, u"--output=json"_s};
    if (!space.isEmpty())
        arguments << namespaceFlag(space);
    const Run done = run(arguments, stop);
    if (done.reply.answer != WriteReply::Stored)
        return Failure{done.reply.cause};
    const QJsonValue items = QJsonDocument::fromJson(done.output).object().value(u"items");
    if (!items.isArray())
        return notKubernetes();
    return items.toArray();
}

Result<> Kubectl::addPods(PodList &found, const QString &space, const std::stop_token &stop) const
{
    const Result<QJsonArray> items = list(u"pods"_s, space, stop);
    if (!items)
        return items.failure();
    std::vector<Pod> pods = podsIn(*items);
    const auto listIfOwner = [&](QStringView kind, const QString &resource) {
        const auto isOwned = [kind](const Pod &pod) { return pod.owner.kind == kind; };
        const Result<QJsonArray> owners =
            std::ranges::any_of(pods, isOwned) ? list(resource, space, stop) : QJsonArray();
        if (!owners)
            found.lack =
                Failure{Tr::tr("Rollouts and owners cannot be read."), owners.failure().what};
        return owners ? *owners : QJsonArray();
    };
    addRevisions(listIfOwner(u"StatefulSet", u"controllerrevisions.apps"_s), found.rollouts);
    addReplicaSets(listIfOwner(u"ReplicaSet", u"replicasets.apps"_s), pods, found.rollouts);
    std::ranges::move(pods, std::back_inserter(found.pods));
    return {};
}

/// A namespace that cannot be read fails the whole, as it may have a second pod that fits a member.
Result<PodList> Kubectl::pods(const std::stop_token &stop)
{
    PodList found;
    for (const QString &space :
         m_source.namespaces.isEmpty() ? QStringList{QString()} : m_source.namespaces) {
        if (const Result<> added = addPods(found, space, stop); !added)
            return Failure{Tr::tr("The pods cannot be read."), added.failure().what};
    }
    return found;
}

Result<QString> Kubectl::log(const Pod &pod, const std::stop_token &stop)
{
    // A container that has ended and not yet been started again has no previous run to ask for.
    const bool wantsPrevious = pod.exitedAt && pod.state != pod.exitReason;
    const Run done =
        run({u"logs"_s, namespaceFlag(pod.space), u"pod/"_s + pod.name,
             u"--container="_s + pod.container, u"--tail=30"_s, u"--limit-bytes=65536"_s,
             wantsPrevious ? u"--previous=true"_s : u"--previous=false"_s},
            stop);
    if (done.reply.answer != WriteReply::Stored)
        return Failure{done.reply.cause};
    return QString::fromUtf8(done.output.right(65'536)).trimmed();
}

Result<WorkloadScale> Kubectl::scaleOf(const WorkloadName &workload, const std::stop_token &stop)
{
    const Run done = run(
        {u"get"_s, namespaceFlag(workload.space), resourceOf(workload), u"--output=json"_s}, stop);
    if (done.reply.answer != WriteReply::Stored)
        return Failure{done.reply.cause};
    const QJsonValue object = QJsonDocument::fromJson(done.output).object();
    if (!object[u"spec"][u"replicas"].isDouble())
        return notKubernetes();

    Result<QJsonArray> keda = list(u"scaledobjects.keda.sh"_s, workload.space, stop);
    if (!keda && keda.failure().what.contains(u"doesn't have a resource type"))
        keda = QJsonArray();
    const Result<QJsonArray> hpas =
        keda ? list(u"horizontalpodautoscalers.autoscaling"_s, workload.space, stop) : keda;
    return WorkloadScale{
        object[u"spec"][u"replicas"].toInt(),
        hpas ? checkNotAutoscaled(workload, object, *hpas, *keda)
             : Failure{Tr::tr("Lagwarden cannot tell whether an autoscaler would undo it."),
                       hpas.failure().what}};
}

WriteReply Kubectl::evict(const WritePermit &, const Pod &pod)
{
    const QJsonObject eviction{
        {u"apiVersion"_s, u"policy/v1"_s},
        {u"kind"_s, u"Eviction"_s},
        {u"metadata"_s, QJsonObject{{u"name"_s, pod.name}, {u"namespace"_s, pod.space}}},
        {u"deleteOptions"_s, QJsonObject{{u"preconditions"_s, QJsonObject{{u"uid"_s, pod.uid}}}}}};
    return run({u"create"_s,
                u"--raw=/api/v1/namespaces/%1/pods/%2/eviction"_s.arg(pod.space, pod.name),
                u"--filename=-"_s},
               {}, QJsonDocument(eviction).toJson())
        .reply;
}

WriteReply Kubectl::scale(const WritePermit &, const WorkloadName &workload, int from, int to)
{
    return run({u"scale"_s, namespaceFlag(workload.space), resourceOf(workload),
                u"--current-replicas=%1"_s.arg(from), u"--replicas=%1"_s.arg(to)},
               {})
        .reply;
}

} // namespace lagwarden
