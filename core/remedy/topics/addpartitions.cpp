// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/readings.h"
#include "core/change/remedy.h"
#include "core/change/writepath.h"
#include "core/remedy/topics/keyplacement.h"
#include "core/remedy/topics/newpartitions.h"
#include "core/remedy/topics/topicplan.h"

#include <numeric>

namespace lagwarden {
namespace {

constexpr int maxTotalPartitions = 10'000;

struct AddPartitionsPlan final : TopicAlteration
{
    int from = 0;
    int to = 0;
    bool readersStartEarliest = false; ///< The operator vouches for this, of the running readers.

    qint64 recordsSampled = 0;
    qint64 keysSampled = 0;
    double keysMovingShare = 1;
    std::optional<QString> partitioner; ///< The one that has placed the sampled keys.
    qint64 backlog = 0;
    bool compacted = false;

    QString remedy() const override { return u"add-partitions"_s; }
    void mapFields(PlanFields &terms, PlanFields &seen) override
    {
        terms("topic_id", topicId);
        terms("from", from);
        terms("to", to);
        terms.ifSet("readers_start_earliest", readersStartEarliest);
        seen("records_sampled", recordsSampled);
        seen("keys_sampled", keysSampled);
        seen("keys_moving_share", keysMovingShare);
        seen("partitioner", partitioner);
        seen("backlog", backlog);
        seen("compacted", compacted);
    }
    void estimateKeyMoves(const KeyPlacement &sample);
    PlanSummary::Figure keysFigure() const;
    PlanSummary describe() const override;
    Guards guards(WritePath &path, const std::stop_token &stop) const override;
    AuditEvent write(const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const AuditEntry &entry, WritePath &path,
                                    const std::stop_token &stop) const override;
    WriteReply send(const WriteJob &job) const override;
    Outcome compare(const TopicState &now) const override;
};
QString groupsText(QStringList groups)
{
    for (QString &group : groups)
        group = shortened(group, 60);
    return listText(groups);
}

Guard startGuard(bool readersStartEarliest, const TopicState &now, WritePath &path,
                 const std::stop_token &stop)
{
    const Guard guard{u"first-records"_s, Tr::tr("No first record is missed")};
    const QStringList open = readersWithoutStart(now, path.inspector(), stop);
    if (open.isEmpty())
        return guard.with(Guard::Pass, Tr::tr("Its readers get a commit at the start"));
    if (readersStartEarliest)
        return guard.with(Guard::Pass,
                          Tr::tr("Said to start at the earliest: %1").arg(groupsText(open)));
    return guard.with(
        Guard::Wait, Tr::tr("No start can be committed for %1. Stop those consumers, or check that "
                            "they have auto.offset.reset=earliest and say so "
                            "(--readers-start-earliest).")
                         .arg(groupsText(open)));
}

AuditEvent eventAfterStarts(const QStringList &lacking)
{
    if (lacking.isEmpty())
        return {Outcome::Applied};
    return eventFor(
        Outcome::Partial,
        Tr::tr("The partitions were added, but %1 has no commit on them. Reset it to the "
               "earliest offset there, or it may miss their first records.")
            .arg(groupsText(lacking)));
}

qint64 largestBacklog(const TopicState &state)
{
    qint64 largest = 0;
    for (const QString &group : state.readers()) {
        qint64 backlog = 0;
        for (int number = 0; number < state.partitionCount(); ++number) {
            if (const std::optional<qint64> position = state.positionOf(group, number))
                backlog += state.topic().partitions[number].end->offset - *position;
        }
        largest = std::max(largest, backlog);
    }
    return largest;
}

Result<ChangePtr> planPartitions(const Arguments &arguments, const PlanContext &context)
{
    const Result<TopicState> state =
        TopicState::read(arguments.text(u"topic"_s), context.path.inspector(), context.stop);
    if (!state)
        return state.failure();
    AddPartitionsPlan plan;
    plan.setTopic(*state);
    plan.from = state->partitionCount();
    plan.to = int(*arguments.number(u"total"_s));
    if (plan.to <= plan.from)
        return Failure{
            Tr::tr("Topic %1 has %2 already.").arg(state->name, partitionCountText(plan.from)),
            Tr::tr("Give the new total. Partitions cannot be taken away.")};
    plan.readersStartEarliest = arguments.has(u"readers-start-earliest"_s);
    plan.estimateKeyMoves(KeyPlacement::sample(*state, context.path, context.stop));
    plan.backlog = largestBacklog(*state);
    plan.compacted = state->config.compacts;
    return changeOf(plan);
}

} // namespace

PlanSummary AddPartitionsPlan::describe() const
{

    PlanSummary summary{
        .title =
            Tr::tr("Grow %1 from %2 to %3").arg(subject, formatExact(from), partitionCountText(to)),
        .action = Tr::tr("Add %1, for good").arg(partitionCountText(qint64(to) - from)),
        .figures = {{Tr::tr("Partitions", "count"),
                     u"%1 → %2"_s.arg(formatExact(from), formatExact(to)),
                     Tr::tr("read by %Ln groups", nullptr, int(groups.size()))},
                    keysFigure(),
                    {Tr::tr("Backlog that stays"), formatCount(double(backlog)),
                     Tr::tr("new partitions take only new records")}},
        .cautions = {{Severity::Critical, Tr::tr("This cannot be undone."),
                      Tr::tr("Kafka never takes a partition away.")}},
        .afterwards = Tr::tr("Clients find the new partitions when they refresh their metadata, by "
                             "default within 5 min. Then add consumers.")};
    if (keysMovingShare > 0) {
        summary.questions = {Question::KeysMove};
        summary.cautions.push_back(
            {Severity::Warning,
             Tr::tr(
                 "A key that moves can be processed out of order until the old backlog is gone."),
             Tr::tr("Where order matters, or topics are joined by partition, drain first or switch "
                    "to a new topic.")});
    }
    if (compacted)
        summary.cautions.push_back(
            {Severity::Critical, Tr::tr("The topic is compacted."),
             Tr::tr("When a key moves, its old value stays on the old partition permanently, "
                    "because no tombstone can reach it.")});
    return summary;
}

Guards AddPartitionsPlan::guards(WritePath &path, const std::stop_token &stop) const
{
    const Result<TopicState> now = TopicState::read(subject, path.inspector(), stop);
    if (!now)
        return {sameTopicGuard(now)};
    const Guard guard{u"as-planned"_s, Tr::tr("Still as planned")};

    const QString count = Tr::tr("It has %1").arg(partitionCountText(now->partitionCount()));
    const bool isSound = compare(*now) == Outcome::NotApplied && to > now->partitionCount()
                         && to <= maxTotalPartitions;
    return {sameTopicGuard(now), allReadersGuard(now),
            startGuard(readersStartEarliest, *now, path, stop),
            isSound ? guard.with(Guard::Pass, count)
                    : guard.with(Guard::Fail, Tr::tr("%1. Preview again.").arg(count))};
}

AuditEvent AddPartitionsPlan::write(const WriteJob &job) const
{
    const Result<TopicState> before = TopicState::read(subject, job.path.inspector(), {});
    if (!before)
        return eventFor(Outcome::NotApplied, before.failure().what);
    // Where running readers were vouched for, only the others are owed a commit.
    QStringList stopped = before->readers();
    const QStringList open = readersWithoutStart(*before, job.path.inspector(), {});
    if (!open.isEmpty() && !readersStartEarliest)
        return eventFor(Outcome::NotApplied,
                        Tr::tr("%1 has started meanwhile.").arg(groupsText(open)));
    stopped.removeIf([&](const QString &group) {
        return open.contains(group) || before->snapshot.groups.at(group).state != GroupState::Empty;
    });
    const AuditEvent grown = TopicAlteration::write(job);
    return grown.outcome == Outcome::Applied
               ? eventAfterStarts(commitStarts(subject, from, stopped, job))
               : grown;
}

std::optional<AuditEvent> AddPartitionsPlan::judge(const AuditEntry &entry, WritePath &path,
                                                   const std::stop_token &stop) const
{
    std::optional<AuditEvent> event = TopicAlteration::judge(entry, path, stop);
    if (!event || event->outcome != Outcome::Applied)
        return event;
    const Result<TopicState> now = TopicState::read(subject, path.inspector(), stop);
    if (!now)
        return std::nullopt;
    return eventAfterStarts(stoppedReadersLackingStart(*now, from));
}

WriteReply AddPartitionsPlan::send(const WriteJob &job) const
{
    return job.writer.growTopic(job.permit, subject, to);
}

Outcome AddPartitionsPlan::compare(const TopicState &now) const
{
    return now.partitionCount() == to     ? Outcome::Applied
           : now.partitionCount() == from ? Outcome::NotApplied
                                          : Outcome::Unknown;
}

void AddPartitionsPlan::estimateKeyMoves(const KeyPlacement &sample)
{
    recordsSampled = sample.records;
    keysSampled = std::ssize(sample.keys);
    // Of all hashes, those stay that leave the same remainder by both counts.
    keysMovingShare =
        keysSampled == 0 && recordsSampled > 0 ? 0 : 1 - double(std::gcd(from, to)) / to;
    if (const std::vector<Partitioner> fitting = sample.fitting(from);
        keysSampled > 0 && !fitting.empty()) {
        partitioner = codeOf(fitting.front());
        keysMovingShare = 1 - sample.shareInPlace(fitting.front(), to);
    }
}

PlanSummary::Figure AddPartitionsPlan::keysFigure() const
{
    const QString share = u"%1%"_s.arg(std::round(100 * keysMovingShare));
    const QString keys = formatExact(keysSampled);
    const QString label = Tr::tr("Keys that move");
    if (partitioner)
        return {label, share,
                Tr::tr("of %1 sampled, placed by %2").arg(keys, printable(*partitioner))};
    if (keysSampled > 0)
        return {label, u"≈ "_s + share,
                Tr::tr("if placed by a hash; the %1 sampled follow no known one").arg(keys)};
    if (recordsSampled > 0)
        return {label, share,
                Tr::tr("none of %1 sampled has a key").arg(recordCountText(recordsSampled))};
    return {label, u"≈ "_s + share, Tr::tr("if placed by a hash; no record could be sampled")};
}

Remedy addPartitionsRemedy()
{
    return {
        .code = u"add-partitions"_s,
        .name = Tr::tr("Add partitions"),
        .description = u"grow a topic, for good."_s,
        .menuKey = Qt::Key_P,
        .parameters =
            {{u"topic"_s, Parameter::Topic, Tr::tr("Topic")},
             {u"total"_s, Parameter::Whole, Tr::tr("Partitions in all"), {}, 2, maxTotalPartitions},
             {u"readers-start-earliest"_s, Parameter::Flag,
              Tr::tr("Its running readers have auto.offset.reset=earliest")}},
        .request = plannedBy(planPartitions),
        .load = RemedyPlan::load<AddPartitionsPlan>,
        .suggest = [](const GroupLag &group) {
            const auto topic = std::ranges::max_element(
                group.topics, {}, [](const TopicLag &one) { return one.totals.backlog.sum; });
            return TypedArguments{
                {u"topic"_s, topic == group.topics.end() ? QString() : topic->name}};
        }};
}

} // namespace lagwarden
