// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/statusviews.h"
#include "core/assessment/runtime.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <QJsonArray>

#include <array>
#include <cmath>

namespace lagwarden::cli {
namespace {

QJsonValue rateJson(const std::optional<double> &rate)
{
    return rate ? QJsonValue(std::round(*rate * 1000) / 1000) : QJsonValue();
}

QJsonValue secondsJson(const std::optional<Millis> &span)
{
    return span ? QJsonValue(toSeconds(*span)) : QJsonValue();
}

QJsonValue timeJson(const std::optional<Millis> &utc)
{
    return utc ? formatUtc(*utc, u"yyyy-MM-dd'T'HH:mm:ss.zzz'Z'"_s) : QJsonValue();
}

QJsonObject transactionJson(const Transaction &open)
{
    return {{u"transactional_id"_s, orNull(open.transactionalId)},
            {u"producer_id"_s, open.producerId},
            {u"since"_s, timeJson(open.since)},
            {u"hanging"_s, open.kind == Transaction::Unsure
                               ? QJsonValue()
                               : QJsonValue(open.kind == Transaction::Hanging)}};
}

QJsonObject taskJson(const ConnectTask &task)
{
    return {{u"task"_s, task.number},
            {u"state"_s, task.state},
            {u"worker"_s, task.worker},
            {u"root_cause"_s, orNull(rootCauseOf(task.trace))}};
}

/// A pod's log is left out, as JSON is made to be stored and sent.
QJsonObject podJson(const GroupPod &one)
{
    const Pod &pod = one.pod;
    return {{u"namespace"_s, pod.space},
            {u"name"_s, pod.name},
            {u"owner_kind"_s, orNull(pod.owner.kind)},
            {u"owner"_s, orNull(pod.owner.name)},
            {u"members"_s, QJsonArray::fromStringList(one.members)},
            {u"state"_s, pod.state},
            {u"image"_s, pod.image},
            {u"restarts"_s, pod.restarts},
            {u"exit_reason"_s, orNull(pod.exitReason)},
            {u"exit_code"_s, orNull(pod.exitCode)},
            {u"exited_at"_s, timeJson(pod.exitedAt)}};
}

QJsonValue doubtJson(const Age &age)
{
    constexpr std::array codes{
        "", "not-read", "no-timestamp", "wrong-timestamp", "open-transaction", "may-be-read"};
    return orNull(QString::fromLatin1(codes.at(size_t(age.doubt))));
}

QJsonObject totalsJson(const Totals &totals)
{
    return {{u"oldest_unread_s"_s, secondsJson(totals.age())},
            {u"oldest_unread_estimated"_s, totals.age() && totals.oldest.isEstimate()},
            {u"oldest_unread_complete"_s, totals.age() && totals.undated == 0},
            {u"backlog"_s, orNull(totals.backlog.value())},
            {u"backlog_is_upper_bound"_s, totals.backlog.isUpperBound},
            {u"complete"_s, totals.backlog.complete()},
            {u"lost"_s, totals.backlog.value() ? QJsonValue(totals.lost) : QJsonValue()},
            {u"produce_rate"_s, rateJson(totals.in.value())},
            {u"consume_rate"_s, rateJson(totals.out.value())},
            {u"rates_complete"_s, totals.in.complete() && totals.out.complete()}};
}

QJsonObject partitionJson(const GroupLag &group, const PartitionLag &row)
{
    const Member nobody;
    const Member &owner = row.member ? group.members.at(*row.member).member : nobody;
    const bool described = row.replicas > 0;
    return {{u"topic"_s, row.id.topic},
            {u"partition"_s, row.id.partition},
            {u"status"_s, codeOf(row.status)},
            {u"error"_s, orNull(codeOf(row.fault))},
            {u"start"_s, orNull(row.start)},
            {u"committed"_s, orNull(row.committed)},
            {u"last_committed"_s, row.isCommitGone ? orNull(row.presumed) : QJsonValue()},
            {u"last_stable"_s, orNull(row.stable)},
            {u"end"_s, orNull(row.end)},
            {u"lag"_s, orNull(row.lag)},
            {u"backlog"_s, orNull(row.backlog)},
            {u"lost"_s, orNull(row.lost)},
            {u"held"_s, row.backlog ? QJsonValue(row.held) : QJsonValue()},
            {u"oldest_unread_s"_s, secondsJson(row.age.value)},
            {u"oldest_unread_estimated"_s, row.age.isEstimate()},
            {u"oldest_unread_doubt"_s, doubtJson(row.age)},
            {u"unread_at_most"_s, orNull(row.atMost)},
            {u"produce_rate"_s, rateJson(row.in.perSecond)},
            {u"consume_rate"_s, rateJson(row.out.perSecond)},
            {u"owner"_s, orNull(owner.id)},
            {u"host"_s, orNull(owner.host)},
            {u"leader"_s, orNull(row.leader)},
            {u"replicas"_s, described ? QJsonValue(row.replicas) : QJsonValue()},
            {u"in_sync"_s, described ? QJsonValue(row.inSync) : QJsonValue()},
            {u"transaction"_s, group.transactions.contains(row.id)
                                   ? transactionJson(group.transactions.at(row.id))
                                   : QJsonValue()},
            {u"added"_s, row.added},
            {u"topic_left"_s, row.topicLeft}};
}

QJsonObject memberJson(const MemberLag &entry)
{
    QJsonObject object = totalsJson(entry.totals);
    object[u"id"] = entry.member.id;
    object[u"client_id"] = entry.member.clientId;
    object[u"instance_id"] = orNull(entry.member.instanceId);
    object[u"host"] = entry.member.host;
    object[u"partitions"] = qint64(entry.member.assignment.size());
    return object;
}

QJsonObject topicJson(const TopicLag &topic)
{
    QJsonObject object = totalsJson(topic.totals);
    object[u"topic"] = topic.name;
    object[u"left"] = topic.left;
    object[u"dismissed"] = topic.isDismissed;
    object[u"timestamps_late_s"] = secondsJson(topic.stampsLateBy);
    object[u"compacted"] = topic.compacts;
    object[u"retention_s"] = secondsJson(topic.retention);
    return object;
}

QJsonObject brokerJson(const Broker &broker)
{
    return {
        {u"id"_s, broker.id}, {u"address"_s, broker.address}, {u"answering"_s, broker.answering}};
}

QJsonArray arrayOf(const auto &items, const auto &toJson)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(toJson(item));
    return array;
}

QJsonObject clusterFindingJson(const ClusterFinding &finding)
{
    return {{u"code"_s, finding.code},
            {u"summary"_s, finding.summary},
            {u"evidence"_s, finding.evidence},
            {u"since"_s, timeJson(finding.since)},
            {u"groups"_s, arrayOf(finding.groups, groupIdOf)}};
}

QJsonObject suspectsJson(const SuspectReport &report)
{
    const auto suspectJson = [](const Suspect &suspect) {
        return QJsonObject{{u"offset"_s, suspect.offset},
                           {u"reason"_s, codeOf(suspect.reason)},
                           {u"part"_s, suspect.isInKey ? u"key"_s : u"value"_s},
                           {u"schema"_s, orNull(suspect.schema)},
                           {u"more_like_it"_s, suspect.alike}};
    };
    return {{u"topic"_s, report.partition.topic},
            {u"partition"_s, report.partition.partition},
            {u"scanned"_s, report.scanned},
            {u"complete"_s, report.isWhole},
            {u"error"_s, orNull(codeOf(report.fault))},
            {u"schema_error"_s, orNull(report.schemaProblem)},
            {u"suspects"_s, arrayOf(report.suspects, suspectJson)}};
}

QJsonObject findingJson(const Finding &finding)
{
    const auto idJson = [](const TopicPartition &id) {
        return QJsonObject{{u"topic"_s, id.topic}, {u"partition"_s, id.partition}};
    };
    return {{u"code"_s, codeOf(finding.code)},
            {u"summary"_s, finding.summary},
            {u"evidence"_s, finding.evidence},
            {u"since"_s, timeJson(finding.since)},
            {u"since_estimated"_s, finding.isSinceEstimate},
            {u"next_step"_s, orNull(nextStepFor(finding.code))},
            {u"partitions"_s, arrayOf(finding.partitions, idJson)},
            {u"members"_s, QJsonArray::fromStringList(finding.members)},
            {u"record_checks"_s, arrayOf(finding.reports, suspectsJson)}};
}

void addForecasts(QJsonObject &object, const GroupLag &group)
{
    const Drain &drain = group.drain;
    const auto ifDraining = [&drain](Millis span) {
        return drain.drains == true ? secondsJson(span) : QJsonValue();
    };
    const std::optional<double> bytes = group.backlogBytes();
    object[u"drains"] = orNull(drain.drains);
    object[u"drain_s"] = ifDraining(drain.expected);
    object[u"drain_low_s"] = ifDraining(drain.soonest);
    object[u"drain_high_s"] = ifDraining(drain.latest);
    object[u"data_loss_s"] = secondsJson(group.loss.atThisRate);
    object[u"data_loss_if_stopped_s"] = secondsJson(group.loss.ifStopped);
    object[u"data_loss_estimated"] = group.loss.isEstimate;
    const std::optional<CommitExpiry> &expiry = group.commitExpiry;
    object[u"commits_expire_s"] = expiry ? secondsJson(expiry->in) : QJsonValue();
    object[u"commits_expire_estimated"] = expiry && expiry->isEstimate;
    object[u"backlog_bytes"] = bytes ? QJsonValue(std::round(*bytes)) : QJsonValue();
    object[u"consumer_rate"] = rateJson(group.capacity.perMember);
    object[u"consumer_rate_is_lower_bound"] = group.capacity.isLowerBound;
    object[u"commit_interval_s"] = secondsJson(group.commitInterval);
    object[u"findings"] = arrayOf(group.findings, findingJson);
}

QJsonObject groupJson(const GroupLag &group)
{
    QJsonObject object = totalsJson(group.totals);
    addForecasts(object, group);
    object[u"group"] = groupIdOf(group.name);
    object[u"state"] = stateName(group.state);
    object[u"type"] = protocolName(group.protocol);
    object[u"condition"] = codeOf(group.condition);
    object[u"error"] = orNull(codeOf(group.fault));
    object[u"coordinator"] = orNull(group.coordinator);
    object[u"members"] =
        group.membersKnown ? QJsonValue(qint64(group.members.size())) : QJsonValue();
    object[u"active_without_members"] = group.activeWithoutMembers();
    object[u"consumers"] = arrayOf(group.members, memberJson);
    object[u"connector"] =
        group.connector
            ? QJsonObject{{u"name"_s, group.connector->name},
                          {u"state"_s, group.connector->state()},
                          {u"tasks"_s,
                           arrayOf(std::span(group.connector->tasks).subspan(1), taskJson)}}
            : QJsonValue();
    object[u"pods"] = group.pods ? arrayOf(group.pods->pods, podJson) : QJsonValue();
    object[u"topics"] = arrayOf(group.topics, topicJson);
    object[u"partitions"] = arrayOf(
        group.partitions, [&group](const PartitionLag &row) { return partitionJson(group, row); });
    return object;
}

} // namespace

QJsonObject statusJson(const Target &target, const Assessment &assessment)
{
    return {{u"time"_s, timeJson(assessment.at.utc)},
            {u"sweep_ms"_s, qint64(assessment.sweepDuration.count())},
            {u"cluster_id"_s, assessment.clusterId},
            {u"drill"_s, orNull(target.drill)},
            {u"all_groups_listed"_s, assessment.listingComplete},
            {u"groups_left_out"_s, assessment.groupsLeftOut},
            {u"brokers"_s, arrayOf(assessment.brokers, brokerJson)},
            {u"cluster_findings"_s, arrayOf(assessment.findings, clusterFindingJson)},
            {u"groups"_s, arrayOf(assessment.groups, groupJson)}};
}

} // namespace lagwarden::cli
