// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/cures/keyplacement.h"
#include "core/remedy/cures/newpartitions.h"
#include "core/remedy/cures/topiccures.h"
#include "core/remedy/resetwording.h"

#include <numeric>

namespace lagwarden {
namespace {

constexpr int mostTotalPartitions = 10'000;
QJsonObject keyMoves(const KeyPlacement &sample, int from, int to)
{
    const auto keys = double(sample.keys.size());
    // Of all hashes, those that leave the same remainder by both counts.
    QJsonObject moves{{u"records_sampled"_s, sample.records},
                      {u"keys_sampled"_s, keys},
                      {u"keys_moving_share"_s, 1 - double(std::gcd(from, to)) / to},
                      {u"partitioner"_s, QJsonValue()}};
    if (keys == 0) {
        if (sample.records > 0)
            moves[u"keys_moving_share"] = 0;
        return moves;
    }
    if (const std::vector<Partitioner> fitting = sample.fitting(from); !fitting.empty()) {
        moves[u"partitioner"] = codeOf(fitting.front());
        moves[u"keys_moving_share"] = 1 - sample.shareInPlace(fitting.front(), to);
    }
    return moves;
}

QString groupsText(QStringList groups)
{
    for (QString &group : groups)
        group = shortened(group, 60);
    return listText(groups);
}

Guard startGuard(const RemedyPlan &plan, const TopicState &now, WritePath &path,
                 const std::stop_token &stop)
{
    const Guard guard{u"first-records"_s, Tr::tr("No first record is missed")};
    const QStringList open = readersWithoutStart(now, path.inspector(), stop);
    if (open.isEmpty())
        return guard.with(Guard::Pass, Tr::tr("Its readers get a commit at the start"));
    if (plan.terms[u"readers_start_earliest"].toBool())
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

Brief::Figure keysFigure(const QJsonObject &seen)
{
    const QString share = u"%1%"_s.arg(std::round(100 * seen[u"keys_moving_share"].toDouble()));
    const QString keys = formatExact(seen[u"keys_sampled"].toInteger());
    const QString label = Tr::tr("Keys that move");
    if (seen[u"partitioner"].isString())
        return {label, share,
                Tr::tr("of %1 sampled, placed by %2")
                    .arg(keys, printable(seen[u"partitioner"].toString()))};
    if (seen[u"keys_sampled"].toInteger() > 0)
        return {label, u"≈ "_s + share,
                Tr::tr("if placed by a hash; the %1 sampled follow no known one").arg(keys)};
    if (seen[u"records_sampled"].toInteger() > 0)
        return {label, share,
                Tr::tr("none of %1 sampled has a key")
                    .arg(recordCountText(seen[u"records_sampled"].toInteger()))};
    return {label, u"≈ "_s + share, Tr::tr("if placed by a hash; no record could be sampled")};
}

} // namespace

QString AddPartitionsCure::name() const
{
    return Tr::tr("Add partitions");
}

std::vector<Wish> AddPartitionsCure::wishes() const
{
    return {{u"topic"_s, Wish::Topic, Tr::tr("Topic")},
            {u"total"_s, Wish::Whole, Tr::tr("Partitions in all"), {}, 2, mostTotalPartitions},
            {u"readers-start-earliest"_s, Wish::Flag,
             Tr::tr("Its running readers have auto.offset.reset=earliest")}};
}

Result<RemedyPlan> AddPartitionsCure::plan(const Planning &planning) const
{
    ClusterInspector &inspector = planning.path.inspector();
    const Result<TopicState> state =
        TopicState::read(planning.asked[u"topic"].toString(), inspector, planning.stop);
    if (!state)
        return state.failure();
    const int from = state->partitionCount();
    const int to = planning.asked[u"total"].toInt();
    if (to <= from)
        return Failure{
            Tr::tr("Topic %1 has %2 already.").arg(state->name, partitionCountText(from)),
            Tr::tr("Give the new total. Partitions cannot be taken away.")};
    RemedyPlan plan = state->plan(RemedyPlan::AddPartitions, {{u"from"_s, from}, {u"to"_s, to}});
    plan.terms[u"readers_start_earliest"] = planning.asked[u"readers_start_earliest"].toBool();
    plan.seen = keyMoves(KeyPlacement::sample(*state, planning.path, planning.stop), from, to);
    plan.seen[u"backlog"] = largestBacklog(*state);
    plan.seen[u"compacted"] = state->config.compacts;
    return plan;
}

Brief AddPartitionsCure::brief(const RemedyPlan &plan) const
{
    const int from = plan.terms[u"from"].toInt();
    const int to = plan.terms[u"to"].toInt();
    Brief brief{
        .title = Tr::tr("Grow %1 from %2 to %3")
                     .arg(plan.subject, formatExact(from), partitionCountText(to)),
        .act = Tr::tr("Add %1, for good").arg(partitionCountText(qint64(to) - from)),
        .figures = {{Tr::tr("Partitions", "count"),
                     u"%1 → %2"_s.arg(formatExact(from), formatExact(to)),
                     countOf(plan.groups.size(), Tr::tr("read by 1 group"),
                             Tr::tr("read by %1 groups"))},
                    keysFigure(plan.seen),
                    {Tr::tr("Backlog that stays"), formatCount(plan.seen[u"backlog"].toDouble()),
                     Tr::tr("new partitions take only new records")}},
        .cautions = {{Severity::Critical, Tr::tr("This cannot be undone."),
                      Tr::tr("Kafka never takes a partition away.")}},
        .afterwards = Tr::tr("Clients find the new partitions when they refresh their metadata, by "
                             "default within 5 min. Then add consumers.")};
    if (plan.seen[u"keys_moving_share"].toDouble(1) > 0) {
        brief.questions = {Question::KeysMove};
        brief.cautions.push_back(
            {Severity::Warning,
             Tr::tr(
                 "A key that moves can be processed out of order until the old backlog is gone."),
             Tr::tr("Where order matters, or topics are joined by partition, drain first or switch "
                    "to a new topic.")});
    }
    if (plan.seen[u"compacted"].toBool())
        brief.cautions.push_back({Severity::Critical, Tr::tr("The topic is compacted."),
                                  Tr::tr("A moved key's old value stays on its old partition for "
                                         "ever, and no tombstone reaches it.")});
    return brief;
}

Guards AddPartitionsCure::check(const RemedyPlan &plan, WritePath &path,
                                const std::stop_token &stop) const
{
    const Result<TopicState> now = TopicState::read(plan.subject, path.inspector(), stop);
    if (!now)
        return {sameTopicGuard(plan, now)};
    const Guard guard{u"as-planned"_s, Tr::tr("Still as planned")};
    const int to = plan.terms[u"to"].toInt();
    const QString count = Tr::tr("It has %1").arg(partitionCountText(now->partitionCount()));
    const bool isSound = compare(plan, *now) == Outcome::NotApplied && to > now->partitionCount()
                         && to <= mostTotalPartitions;
    return {sameTopicGuard(plan, now), allReadersGuard(now), startGuard(plan, *now, path, stop),
            isSound ? guard.with(Guard::Pass, count)
                    : guard.with(Guard::Fail, Tr::tr("%1. Preview again.").arg(count))};
}

AuditEvent AddPartitionsCure::write(const RemedyPlan &plan, const WriteJob &job) const
{
    const Result<TopicState> before = TopicState::read(plan.subject, job.path.inspector(), {});
    if (!before)
        return eventFor(Outcome::NotApplied, before.failure().what);
    // Where running readers were vouched for, only the others are owed a commit.
    QStringList groups = before->readers();
    const QStringList open = readersWithoutStart(*before, job.path.inspector(), {});
    if (!open.isEmpty() && !plan.terms[u"readers_start_earliest"].toBool())
        return eventFor(Outcome::NotApplied,
                        Tr::tr("%1 has started meanwhile.").arg(groupsText(open)));
    groups.removeIf([&](const QString &group) {
        return open.contains(group) || before->snapshot.groups.at(group).state != GroupState::Empty;
    });
    const AuditEvent grown = TopicCure::write(plan, job);
    return grown.outcome == Outcome::Applied
               ? eventAfterStarts(
                     commitStarts(plan.subject, plan.terms[u"from"].toInt(), groups, job))
               : grown;
}

std::optional<AuditEvent> AddPartitionsCure::judge(const RemedyPlan &plan, const AuditEntry &entry,
                                                   WritePath &path) const
{
    std::optional<AuditEvent> event = TopicCure::judge(plan, entry, path);
    if (!event || event->outcome != Outcome::Applied)
        return event;
    const Result<TopicState> now = TopicState::read(plan.subject, path.inspector(), {});
    if (!now)
        return std::nullopt;
    return eventAfterStarts(stoppedReadersLackingStart(*now, plan.terms[u"from"].toInt()));
}

WriteReply AddPartitionsCure::send(const RemedyPlan &plan, const WriteJob &job) const
{
    return job.writer.growTopic(job.permit, plan.subject, plan.terms[u"to"].toInt());
}

Outcome AddPartitionsCure::compare(const RemedyPlan &plan, const TopicState &now) const
{
    return now.partitionCount() == plan.terms[u"to"].toInt()     ? Outcome::Applied
           : now.partitionCount() == plan.terms[u"from"].toInt() ? Outcome::NotApplied
                                                                 : Outcome::Unknown;
}

} // namespace lagwarden
