// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/remedy.h"
#include "core/change/writepath.h"
#include "core/remedy/topics/topicplan.h"

namespace lagwarden {
namespace {

using MaybeOpen = Result<std::optional<Transaction>>;

MaybeOpen transactionOn(const TopicPartition &id, const Snapshot &now, WritePath &path,
                        const std::stop_token &stop)
{
    const PartitionLog *log = readableLog(now, id);
    if (!log || !log->leader)
        return Failure{Tr::tr("No leader answers for %1.").arg(nameOf(id))};
    return path.inspector().transactions({{{id, *log->leader}}, answeringIds(now.brokers)},
                                         stop)[id];
}

/// Only these two kinds can be ended safely.
Result<> checkAbortable(const Transaction &open)
{
    if (open.kind == Transaction::Ending)
        return Failure{
            Tr::tr("Its coordinator, broker %1, is ending it already, and may be committing it.")
                .arg(open.coordinator),
            Tr::tr("If it stays open, look at that broker.")};
    if (open.kind == Transaction::Unsure)
        return Failure{Tr::tr("A coordinator may still know this transaction, and then an abort "
                              "would silently lose its records."),
                       open.doubt};
    return {};
}

/// A fence aborts the transaction on all of its topics, so their readers are affected too.
QStringList readersOfAll(const Transaction &open, const Snapshot &now)
{
    QStringList readers;
    for (const auto &[name, group] : now.groups) {
        if (std::ranges::any_of(group.topics(), [&open](const QString &topic) {
                return open.topics.contains(topic);
            }))
            readers << name;
    }
    return readers;
}

struct AbortPlan final : TopicPlan
{
    int partition = 0;
    qint64 firstOffset = 0;
    qint64 producerId = 0;
    int producerEpoch = 0;
    QString transactionalId;
    bool isHanging = false;
    bool fences = false;

    std::optional<Millis> age;
    qint64 held = 0;
    int laterOnes = 0;
    QStringList topics;

    TopicPartition id() const { return {subject, partition}; }
    QString remedy() const override { return u"abort-transaction"_s; }

    void mapFields(PlanFields &terms, PlanFields &seen) override
    {
        terms("topic_id", topicId);
        terms("partition", partition);
        terms("first_offset", firstOffset);
        terms("producer_id", producerId);
        terms("producer_epoch", producerEpoch);
        terms.ifSet("transactional_id", transactionalId);
        terms("hanging", isHanging);
        terms("fences", fences);
        seen("age_s", age);
        seen("held", held);
        seen("later_transactions", laterOnes);
        seen("topics", topics);
    }
    bool isSound() const override { return partition >= 0; }

    bool isOf(const MaybeOpen &open) const
    {
        return open && *open && (*open)->firstOffset == firstOffset
               && (*open)->producerId == producerId;
    }
    MaybeOpen reread(WritePath &path, const std::stop_token &stop) const
    {
        return transactionOn(id(), path.inspector().examine({}, {subject}, stop), path, stop);
    }
    Guard transactionGuard(const MaybeOpen &open) const;
    WriteReply send(const WriteJob &job) const;
    PlanSummary describe() const override;
    Guards guards(WritePath &path, const std::stop_token &stop) const override;
    AuditEvent write(const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const AuditEntry &entry, WritePath &path,
                                    const std::stop_token &stop) const override;
};

Result<ChangePtr> planAbort(const Arguments &arguments, const PlanContext &context)
{
    const TopicPartition id = arguments.partition(u"topic"_s);
    const Result<TopicState> state =
        TopicState::read(id.topic, context.path.inspector(), context.stop);
    if (!state)
        return state.failure();
    if (id.partition >= state->partitionCount())
        return Failure{
            Tr::tr("Topic %1 has no partition %2.").arg(id.topic, QString::number(id.partition))};
    const MaybeOpen found = transactionOn(id, state->snapshot, context.path, context.stop);
    if (!found)
        return found.failure();
    if (!*found)
        return Failure{Tr::tr("No transaction is open on %1.").arg(nameOf(id))};
    const Transaction &open = **found;
    if (const Result<> abortable = checkAbortable(open); !abortable)
        return abortable.failure();

    AbortPlan plan;
    plan.setTopic(*state);
    plan.partition = id.partition;
    plan.firstOffset = open.firstOffset;
    plan.producerId = open.producerId;
    plan.producerEpoch = open.producerEpoch;
    plan.transactionalId = open.transactionalId;
    plan.isHanging = open.kind == Transaction::Hanging;
    plan.fences = !plan.isHanging || open.mayGoOn;
    if (open.since)
        plan.age = std::max(0ms, state->snapshot.at.utc - *open.since);
    plan.held =
        std::max<qint64>(0, readableLog(state->snapshot, id)->end->offset - open.firstOffset);
    plan.laterOnes = open.laterOnes;
    plan.topics = open.topics;
    if (plan.fences)
        plan.groups << readersOfAll(open, state->snapshot);
    plan.groups.removeDuplicates();
    return changeOf(plan);
}

PlanSummary AbortPlan::describe() const
{
    const QString owner = shortened(transactionalId, 80);
    PlanSummary summary{
        .title = isHanging
                     ? Tr::tr("Abort the hanging transaction on %1").arg(nameOf(id()))
                     : Tr::tr("Fence %1, to abort its transaction on %2").arg(owner, nameOf(id())),
        .action = isHanging ? Tr::tr("Abort the transaction") : Tr::tr("Fence the producer"),
        .figures = {{Tr::tr("Transactional id"), owner.isEmpty() ? Tr::tr("unknown") : owner,
                     Tr::tr("producer %1").arg(producerId)},
                    {isHanging ? Tr::tr("Since its last record") : Tr::tr("Open for"),
                     age ? formatDuration(*age) : unknownMark,
                     isHanging ? Tr::tr("it will never end by itself")
                               : Tr::tr("its coordinator knows it")},
                    {Tr::tr("Offsets held back"), formatExact(held),
                     Tr::tr("from offset %1").arg(formatExact(firstOffset))}},
        .cautions =
            {{Severity::Critical,
              Tr::tr("The transaction's records are discarded, and that cannot be undone."),
              isHanging
                  ? Tr::tr("Other producers' records behind it are kept, and can then be read.")
                  : Tr::tr("A producer that is told so can send them again. A Flink job that has "
                           "checkpointed them cannot, and loses them.")}},
        .afterwards = laterOnes > 0 ? Tr::tr("It is over. Later transactions were open on the "
                                             "partition, and may hold it next.")
                                    : Tr::tr("It is over, and the consumers can read on.")};
    if (fences)
        summary.cautions.push_back(
            {Severity::Warning,
             Tr::tr("The producer %1 is fenced, and must be restarted.").arg(owner),
             topics.isEmpty()
                 ? Tr::tr("Otherwise it could add to the transaction while that is aborted.")
                 : Tr::tr("What it has open is aborted on all its topics: %1.")
                       .arg(printable(listText(topics)))});
    return summary;
}

Guard AbortPlan::transactionGuard(const MaybeOpen &open) const
{
    const Guard guard{u"transaction"_s, isHanging ? Tr::tr("No coordinator knows it")
                                                  : Tr::tr("The same transaction")};
    if (!open)
        return guard.with(Guard::Wait, open.failure().text());
    if (!isOf(open))
        return guard.with(Guard::Fail, Tr::tr("It has ended since the preview."));
    const Transaction &now = **open;
    if (const Result<> abortable = checkAbortable(now); !abortable)
        return guard.with(Guard::Fail, abortable.failure().text());
    if ((now.kind == Transaction::Hanging) != isHanging || now.producerEpoch != producerEpoch
        || now.transactionalId != transactionalId || (now.mayGoOn && !fences))
        return guard.with(Guard::Fail, Tr::tr("It is not as the preview found it. Preview again."));
    return guard.with(Guard::Pass, Tr::tr("Open from offset %1").arg(formatExact(firstOffset)));
}

Guards AbortPlan::guards(WritePath &path, const std::stop_token &stop) const
{
    const Result<TopicState> now = TopicState::read(subject, path.inspector(), stop);
    if (!now)
        return {sameTopicGuard(now)};
    const MaybeOpen open = transactionOn(id(), now->snapshot, path, stop);
    Guard guard = transactionGuard(open);
    if (guard.state == Guard::Pass && fences && !affectsAll(readersOfAll(**open, now->snapshot)))
        guard =
            guard.with(Guard::Fail, Tr::tr("It is not as the preview found it. Preview again."));
    return {sameTopicGuard(now), allReadersGuard(now), guard};
}

/// A marker is written only once the producer cannot write under the transaction's epoch. If it
/// then writes under a later one, the leader refuses the marker.
WriteReply AbortPlan::send(const WriteJob &job) const
{
    MaybeOpen open = reread(job.path, {});
    if (const Guard guard = transactionGuard(open); guard.state != Guard::Pass)
        return {WriteReply::Refused, guard.detail};
    const auto explained = [](WriteReply reply) {
        if (reply.answer == WriteReply::Refused)
            reply.cause = Tr::tr("The broker refused: %1").arg(reply.cause);
        return reply;
    };
    if (!isHanging)
        return explained(job.writer.fenceProducer(job.permit, **open));
    if (!(*open)->mayGoOn)
        return explained(job.writer.abortTransaction(job.permit, **open));
    if (const WriteReply fenced = job.writer.fenceProducer(job.permit, **open);
        fenced.answer != WriteReply::Stored)
        return explained(fenced);
    open = reread(job.path, {});
    const bool isSafe = transactionGuard(open).state == Guard::Pass && !(*open)->mayGoOn;
    const WriteReply marked =
        isSafe ? explained(job.writer.abortTransaction(job.permit, **open)) : WriteReply();
    return marked.answer == WriteReply::Stored
               ? marked
               : WriteReply{
                     WriteReply::Silent,
                     (Tr::tr("The producer was fenced, but the transaction may still be open.")
                      + u' ' + marked.cause)
                         .trimmed()};
}

AuditEvent AbortPlan::write(const WriteJob &job) const
{
    const WriteReply reply = send(job);
    if (reply.answer == WriteReply::Refused)
        return eventFor(Outcome::NotApplied, reply.cause);
    const auto isOver = [&] {
        const MaybeOpen open = reread(job.path, {});
        return open && !isOf(open);
    };
    if (comesTrue(10s, isOver))
        return {Outcome::Applied};
    return eventFor(Outcome::Unknown,
                    reply.cause.isEmpty()
                        ? Tr::tr("The broker accepted it, but it was not read back.")
                        : reply.cause);
}

std::optional<AuditEvent> AbortPlan::judge(const AuditEntry &, WritePath &path,
                                           const std::stop_token &stop) const
{
    const Snapshot now = path.inspector().examine({}, {subject}, stop);
    if (now.failure || now.clusterId != clusterId)
        return std::nullopt;
    if (now.topics.at(subject).fault == Fault::NotFound)
        return eventFor(Outcome::Unknown, Tr::tr("The topic is gone."));
    const MaybeOpen open = transactionOn(id(), now, path, stop);
    if (!open || (isOf(open) && (*open)->kind == Transaction::Ending))
        return std::nullopt;
    if (!isOf(open))
        return eventFor(
            Outcome::Applied,
            Tr::tr("It is over, though its producer or its timeout may have ended it."));
    const bool wasFenced = fences && !(*open)->mayGoOn && (*open)->kind == Transaction::Hanging;
    return wasFenced
               ? eventFor(Outcome::Partial,
                          Tr::tr("The producer was fenced, but the transaction is still open."))
               : AuditEvent{Outcome::NotApplied};
}

TypedArguments suggestAbort(const GroupLag &group)
{
    const auto hanging = std::ranges::find(group.transactions, Transaction::Hanging,
                                           [](const auto &entry) { return entry.second.kind; });
    if (hanging != group.transactions.end())
        return {{u"topic"_s, nameOf(hanging->first)}};
    const Finding *finding = group.finding(FindingCode::OpenTransaction);
    return finding ? TypedArguments{{u"topic"_s, nameOf(finding->partitions.front())}}
                   : TypedArguments();
}

} // namespace

Remedy abortTransactionRemedy()
{
    return {
        .code = u"abort-transaction"_s,
        .name = Tr::tr("Abort a transaction"),
        .description = u"end the transaction that holds a partition back."_s,
        .menuKey = Qt::Key_X,
        .parameters = {{u"topic"_s, Parameter::Partition, Tr::tr("Partition, such as orders:7")}},
        .request = plannedBy(planAbort),
        .load = RemedyPlan::load<AbortPlan>,
        .suggest = suggestAbort};
}

} // namespace lagwarden
