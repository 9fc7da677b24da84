// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/causes.h"

#include "core/assessment/runtime.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

#include <algorithm>

namespace lagwarden {
namespace {

/// Whether offsets show it to be stopped or losing ground.
bool isHeldUp(const GroupLag &group)
{
    return std::ranges::any_of(group.findings, [](const Finding &finding) {
        return kindOf(finding.code).is(FindingKind::NotRecovering)
               || finding.code == FindingCode::RebalanceStorm;
    });
}

/// A cause that has not held the group up is only a warning.
Finding causeIn(const GroupLag &group, FindingCode code)
{
    Finding finding{.code = code,
                    .severity = isHeldUp(group) ? severityOf(code) : Severity::Warning};
    finding.isBesideLag = !group.trouble();
    for (const Finding &other : group.findings) {
        if (finding.partitions.empty())
            finding.partitions = other.partitions;
    }
    return finding;
}

/// The count is of the pod's whole life, so only a short last run shows that they come in a row.
bool keepsRestarting(const Pod &pod)
{
    return pod.isCrashLooping() || (pod.restarts > 1 && pod.ranFor < 10min);
}

QString transactionText(const Transaction &open, Millis now)
{
    const QString id = shortened(open.transactionalId, 120);
    const QString producer = QString::number(open.producerId);
    const Millis age = std::max(0ms, now - open.since.value_or(now));
    const QString lastWrite =
        open.since ? u' ' + Tr::tr("Its last record is stamped %1 ago.").arg(formatDuration(age))
                   : QString();
    switch (open.kind) {
    case Transaction::Slow:
        return Tr::tr("Transactional id %1 began it %2 ago. It is slow, not hanging: Kafka aborts "
                      "it at its timeout, in %3.")
            .arg(id, formatDuration(age), formatDuration(std::max<Millis>(1s, open.timeout - age)));
    case Transaction::Ending:
        return Tr::tr("The coordinator of transactional id %1, broker %2, is ending it.")
            .arg(id, QString::number(open.coordinator));
    case Transaction::Hanging:
        return (id.isEmpty() ? Tr::tr("It is hanging: no coordinator knows its producer, %1, so it "
                                      "will never end by itself.")
                                   .arg(producer)
                             : Tr::tr("It is hanging: the coordinator of transactional id %1 does "
                                      "not know of it, so it will not end by itself.")
                                   .arg(id))
               + lastWrite;
    case Transaction::Unsure:
        break;
    }
    return Tr::tr("Its producer is %1. It may be slow or hanging.").arg(producer) + u' '
           + open.doubt + lastWrite;
}

} // namespace

std::optional<ClusterFinding> findFillingDisks(const BrokerDetails &brokers)
{
    std::vector<std::pair<int, const Disk *>> filling;
    for (const auto &[id, broker] : brokers) {
        for (const Disk &disk : broker.disks) {
            if (disk.severity != Severity::Normal)
                filling.emplace_back(id, &disk);
        }
    }
    if (filling.empty())
        return std::nullopt;
    const auto [id, worst] = std::ranges::min(filling, {}, [](const auto &one) {
        return std::tuple(one.second->severity, one.second->fullIn.value_or(Millis::max()),
                          one.second->usableBytes);
    });
    const bool isSoon = worst->fullIn && *worst->fullIn < (worst->isEarly ? 10min : 24h);
    ClusterFinding finding{ClusterFinding::diskFilling,
                           isSoon ? Tr::tr("A disk of broker %1 will be full in about %2")
                                        .arg(QString::number(id), formatDuration(*worst->fullIn))
                                  : Tr::tr("A disk of broker %1 is nearly full").arg(id),
                           Tr::tr("%1 has %2 free, of %3.")
                               .arg(shortened(worst->path, 200),
                                    formatBytes(double(worst->usableBytes.value_or(0))),
                                    formatBytes(double(worst->totalBytes.value_or(0)))),
                           worst->severity, worst->troubledSince};
    if (isSoon)
        finding.evidence += u' ' + Tr::tr("It grows by %1.").arg(diskGrowthText(*worst));
    if (!worst->largestTopics.empty())
        finding.evidence +=
            u' ' + Tr::tr("Its largest topics are %1.").arg(largestTopicsText(*worst, 3));
    if (filling.size() > 1)
        finding.evidence += u' ' + Tr::tr("Disks in trouble: %1.").arg(filling.size());
    return finding;
}

void explainTransactions(GroupLag &group, const Transactions &answers, Millis now)
{
    const auto hangsAt = [&group](const TopicPartition &id) {
        return group.transactions.contains(id)
               && group.transactions.at(id).kind == Transaction::Hanging;
    };
    if (!group.finding(FindingCode::OpenTransaction) && !group.readsUncommitted) {
        Finding early{.code = FindingCode::OpenTransaction, .severity = Severity::Warning};
        for (const PartitionLag &row : group.partitions) {
            if (row.status == PartitionStatus::OpenTransaction && !row.topicLeft && hangsAt(row.id))
                early.partitions.push_back(row.id);
        }
        early.evidence = Tr::tr("All is read up to the last stable offset.");
        if (!early.partitions.empty())
            addCause(group, early, now);
    }
    const auto finding =
        std::ranges::find(group.findings, FindingCode::OpenTransaction, &Finding::code);
    if (finding == group.findings.end())
        return;
    const auto hanging = std::ranges::find_if(finding->partitions, hangsAt);
    const TopicPartition id =
        hanging == finding->partitions.end() ? finding->partitions.front() : *hanging;
    if (const auto answer = answers.find(id); answer != answers.end() && !answer->second)
        finding->evidence += u' ' + answer->second.failure().text();
    if (!group.transactions.contains(id))
        return;
    const Transaction &open = group.transactions.at(id);
    const QString held = partitionsText(group, finding->partitions);
    if (open.kind == Transaction::Hanging) {
        finding->summary =
            Tr::tr("A hanging transaction holds back %1").arg(partitionName(group, id));
        finding->severity = Severity::Critical;
    } else if (!open.transactionalId.isEmpty()) {
        finding->summary = Tr::tr("An open transaction of %1 holds back %2")
                               .arg(shortened(open.transactionalId, 60), held);
    }
    finding->evidence += u' ' + transactionText(open, now);
    if (open.since && *open.since < finding->since
        && (open.kind == Transaction::Slow || finding->isSinceEstimate)) {
        finding->since = open.since;
        finding->isSinceEstimate = open.kind != Transaction::Slow;
    }
}

std::optional<Finding> findFailedTasks(const GroupLag &group)
{
    if (!group.connector)
        return std::nullopt;
    const std::vector<ConnectTask> &tasks = group.connector->tasks;
    const auto first = std::ranges::find_if(tasks, &ConnectTask::hasFailed);
    if (first == tasks.end())
        return std::nullopt;
    const QString name = shortened(group.connector->name, 80);
    const auto failed =
        std::count_if(tasks.begin() + 1, tasks.end(), std::mem_fn(&ConnectTask::hasFailed));
    Finding finding = causeIn(group, FindingCode::TaskFailed);
    finding.summary =
        first == tasks.begin() ? Tr::tr("Connector %1 has failed").arg(name)
        : failed == 1
            ? Tr::tr("Task %1 of connector %2 has failed").arg(QString::number(first->number), name)
            : Tr::tr("%1 of the %2 tasks of connector %3 have failed")
                  .arg(formatExact(failed), formatExact(std::ssize(tasks) - 1), name);
    // The summary goes into pages, so it has the exception's class and not its message.
    if (const QString thrown = rootClassOf(first->trace); !thrown.isEmpty())
        finding.summary = Tr::tr("%1: %2").arg(finding.summary, thrown);
    finding.evidence = first->trace.isEmpty() ? Tr::tr("%1 failed on %2, and left no trace.")
                                                    .arg(taskName(first->number), first->worker)
                                              : Tr::tr("%1 failed on %2. The root cause is %3")
                                                    .arg(taskName(first->number), first->worker,
                                                         rootCauseOf(first->trace));
    return finding;
}

std::optional<Finding> findRestartingMembers(const GroupLag &group, Millis now)
{
    if (!group.pods)
        return std::nullopt;
    std::vector<const GroupPod *> restarting;
    for (const GroupPod &one : group.pods->pods) {
        // A single restart explains a trouble, but is none by itself.
        if (restartsLately(one.pod, now) && (keepsRestarting(one.pod) || isHeldUp(group)))
            restarting.push_back(&one);
    }
    if (restarting.empty())
        return std::nullopt;
    const Pod &pod = restarting.front()->pod;
    Finding finding = causeIn(group, FindingCode::MemberRestarting);
    for (const GroupPod *one : restarting)
        finding.members << one->members;
    finding.summary = restarting.size() > 1
                          ? Tr::tr("%1 of its %2 pods are restarting")
                                .arg(restarting.size())
                                .arg(group.pods->pods.size())
                          : (keepsRestarting(pod) ? Tr::tr("Pod %1 keeps restarting")
                                                  : Tr::tr("Pod %1 has restarted"))
                                .arg(pod.name);
    if (!pod.exitReason.isEmpty())
        finding.summary = Tr::tr("%1: %2").arg(finding.summary, pod.exitReason);
    finding.evidence = Tr::tr("Container %1 of %2 runs %3. Its state is %4. Restarts: %5.")
                           .arg(pod.container, pod.space + u'/' + pod.name, pod.image, pod.state,
                                formatExact(pod.restarts));
    if (pod.exitedAt)
        finding.evidence +=
            u' '
            + Tr::tr("It last ended %1 ago, with %2.")
                  .arg(formatDuration(std::max(0ms, now - *pod.exitedAt)), exitText(pod));
    if (const Result<QString> &log = restarting.front()->log)
        finding.logLine = shortened(log->section(u'\n', -1).simplified(), 200);
    return finding;
}

void addCause(GroupLag &group, Finding cause, Millis firstFoundAt)
{
    std::vector<Finding> &findings = group.findings;
    std::erase_if(findings, [](const Finding &one) { return one.code == FindingCode::Healthy; });
    // An expiry that is near has been put first, and stays there.
    const auto place = std::ranges::find_if(findings, [&cause](const Finding &one) {
        const bool isExpiry =
            one.code == FindingCode::RetentionRisk || one.code == FindingCode::CommitsExpiring;
        const bool isWorse =
            one.severity < cause.severity && cause.severity != severityOf(cause.code);
        return rankOf(one.code) > rankOf(cause.code) && !isWorse
               && (!isExpiry || (one.severity != Severity::Critical && !one.awaitsAcknowledgement));
    });
    const bool goesByEffect = place != findings.end() && place->code != FindingCode::Measuring
                              && place->since && *place->since <= firstFoundAt;
    cause.since = goesByEffect ? *place->since : firstFoundAt;
    cause.isSinceEstimate = !goesByEffect || place->isSinceEstimate;
    findings.insert(place, std::move(cause));
}

} // namespace lagwarden
