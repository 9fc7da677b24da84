// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/cures/throttle.h"

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/projection.h"
#include "core/remedy/apachecommand.h"
#include "core/remedy/cures/retentioncosts.h"
#include "core/remedy/resetwording.h"
#include "core/remedy/scaling/groupstate.h"

#include <QJsonArray>

namespace lagwarden {
namespace {

constexpr Millis usualThrottleTarget = 30min;

/// The largest value from 0 to `most` that passes a test which all smaller ones pass too.
double largestPassing(double most, const std::function<bool(double)> &passes)
{
    double least = 0;
    for (int halving = 0; halving < 30; ++halving) {
        const double middle = (least + most) / 2;
        (passes(middle) ? least : most) = middle;
    }
    return least;
}

/// A quota holds on each broker alone, so a quiet one may stay under it.
struct Inflow
{
    std::map<std::optional<int>, double> byLeader;
    std::map<TopicPartition, std::optional<int>> leaders;

    double under(double quota) const
    {
        double sum = 0;
        for (const auto &[leader, rate] : byLeader)
            sum += std::min(rate, quota);
        return sum;
    }

    Workload applied(Workload workload, double quota) const
    {
        for (Workload::Load &load : workload.loads) {
            if (const auto leader = leaders.find(load.id); leader != leaders.end() && load.in > 0)
                load.in *= std::min(1.0, quota / byLeader.at(leader->second));
        }
        return workload;
    }
};

/// As sent, which is compressed.
std::optional<double> sentSize(const PartitionLag &row, const Planning &planning)
{
    if (!row.start || !row.end)
        return std::nullopt;
    return storedSizeAt(row.id, std::max(*row.start, *row.end - 2000), planning.path,
                        planning.stop);
}

QString quotaCommand(const RemedyPlan &plan, bool lifts)
{
    const QJsonObject &terms = plan.terms;
    QStringList words = terms[u"tool"].toVariant().toStringList() << u"--alter"_s;
    if (lifts)
        words << u"--delete-config"_s << u"producer_byte_rate"_s;
    else
        words << u"--add-config"_s
              << u"producer_byte_rate="_s
                     + (terms[u"byte_rate"].isDouble()
                            ? QString::number(terms[u"byte_rate"].toInteger())
                            : u"BYTES"_s);
    if (terms.contains(u"user"))
        words << u"--entity-type"_s << u"users"_s
              << u"--entity-name="_s + terms[u"user"].toString();
    if (terms.contains(u"client_id") || !terms.contains(u"user"))
        words << u"--entity-type"_s << u"clients"_s
              << u"--entity-name="_s + terms[u"client_id"].toString(u"CLIENT_ID"_s);
    return shellLine(words);
}

} // namespace

QString ThrottleCure::name() const
{
    return Tr::tr("Throttle producers");
}

std::vector<Wish> ThrottleCure::wishes() const
{
    return {{u"group"_s, Wish::Group, Tr::tr("Group")},
            {u"topic"_s, Wish::Topic, Tr::tr("Topic"), Tr::tr("its busiest")},
            {u"drain-within"_s, Wish::Span, Tr::tr("Drain within"), u"30m"_s, 10, 7 * 86'400},
            {u"client-id"_s, Wish::Text, Tr::tr("The producers' client.id"),
             Tr::tr("left to complete")},
            {u"user"_s, Wish::Text, Tr::tr("The producers' user"), Tr::tr("any")}};
}

Result<RemedyPlan> ThrottleCure::plan(const Planning &planning) const
{
    const QString name = planning.asked[u"group"].toString();
    const Result<const GroupLag *> measured = measuredGroup(name, planning.fresh);
    if (!measured)
        return measured.failure();
    const GroupLag &group = **measured;
    const std::optional<Workload> workload = Workload::of(group);
    if (!workload || group.members.empty() || workload->consumerRate == 0
        || std::ranges::any_of(workload->loads, &Workload::Load::isStopped))
        return Failure{
            Tr::tr("No rate would drain this backlog: not all of it is being read by members."),
            Tr::tr("Put the consumers right first.")};
    const QString topic = planning.asked[u"topic"].toString(
        std::ranges::max(group.topics, {}, [](const TopicLag &one) {
            return one.totals.in.sum;
        }).name);
    Inflow inflow;
    const PartitionLag *busiest = nullptr;
    for (const PartitionLag &row : group.partitions) {
        if (row.id.topic != topic)
            continue;
        inflow.byLeader[row.leader] += row.in.perSecond.value_or(0);
        inflow.leaders[row.id] = row.leader;
        busiest = !busiest || row.in.perSecond > busiest->in.perSecond ? &row : busiest;
    }
    if (!busiest)
        return Failure{Tr::tr("Group %1 does not read topic %2.").arg(shortened(name, 80), topic)};

    const Millis target =
        fromSeconds(planning.asked[u"drain_within_s"].toDouble(toSeconds(usualThrottleTarget)));
    const auto projected = [&](double quota) {
        return project(inflow.applied(*workload, quota), {.consumers = workload->consumers});
    };
    const double today = inflow.under(std::numeric_limits<double>::infinity());
    if (projected(today).meets(target))
        return Failure{Tr::tr("No throttle is needed: the backlog drains within %1 as it is.")
                           .arg(formatDuration(target))};
    if (const Projection silent = projected(0); !silent.meets(target)) {
        return Failure{
            silent.drain ? Tr::tr("Even with nothing written to %1, it takes about %2 to drain.")
                               .arg(topic, formatDuration(fromSeconds(*silent.drain)))
                         : Tr::tr("Even with nothing written to %1, it does not drain.").arg(topic),
            Tr::tr("Allow longer, or add consumers.")};
    }
    const double quota =
        largestPassing(today, [&](double one) { return projected(one).meets(target); });
    const std::optional<double> size = sentSize(*busiest, planning);

    RemedyPlan plan = planOnGroup(RemedyPlan::Throttle, name, planning.fresh->clusterId);
    plan.terms = planning.asked;
    plan.terms[u"topic"] = topic;
    plan.terms[u"drain_within_s"] = toSeconds(target);
    plan.terms[u"rate"] = std::floor(inflow.under(quota));
    plan.terms[u"byte_rate"] = size ? std::max<qint64>(1, qint64(quota * *size)) : QJsonValue();
    plan.terms[u"tool"] =
        QJsonArray::fromStringList(apacheTool(u"kafka-configs.sh"_s, planning.path.profile()));
    plan.seen = {{u"produce_rate"_s, std::round(today)},
                 {u"rate_per_broker"_s, std::floor(quota)},
                 {u"brokers"_s, qint64(inflow.byLeader.size())}};
    return plan;
}

Result<RemedyPlan> ThrottleCure::followUp(const RemedyPlan &done, const Planning &) const
{
    RemedyPlan plan = done;
    plan.plannedAt = Instant::now().utc;
    return plan;
}

Brief ThrottleCure::brief(const RemedyPlan &plan) const
{
    const QJsonObject &terms = plan.terms;
    const QString topic = printable(terms[u"topic"].toString());
    const QString rate = formatRate(terms[u"rate"].toDouble());
    const Notice byHand{Severity::Normal,
                        Tr::tr("Lagwarden cannot set quotas: run the command yourself."),
                        Tr::tr("Applying only puts it on record, so that it is on the timeline and "
                               "is not forgotten.")};
    if (plan.isUndo) {
        return {.title = Tr::tr("Lift the throttle on the producers of %1").arg(topic),
                .act = Tr::tr("Record that I have lifted the quota"),
                .cautions = {byHand},
                .commands = {{Tr::tr("To lift the quota"), quotaCommand(plan, true)}},
                .afterwards = Tr::tr("It is on record as lifted.")};
    }
    const bool isSized = terms[u"byte_rate"].isDouble();
    return {
        .title = Tr::tr("Throttle the producers of %1 to %2/s").arg(topic, rate),
        .act = Tr::tr("Record that I have set the quota"),
        .figures = {{Tr::tr("Records a second"),
                     u"%1 → %2"_s.arg(formatRate(plan.seen[u"produce_rate"].toDouble()), rate),
                     Tr::tr("to drain within %1")
                         .arg(formatDuration(fromSeconds(terms[u"drain_within_s"].toDouble())))},
                    {Tr::tr("Quota on each broker"),
                     isSized ? formatBytes(terms[u"byte_rate"].toDouble()) + u"/s"_s
                             : Tr::tr("unknown"),
                     (isSized ? Tr::tr("%1 records a second, at their sampled size")
                              : Tr::tr("multiply %1 by a record's size"))
                         .arg(formatRate(plan.seen[u"rate_per_broker"].toDouble()))}},
        .cautions = {{Severity::Critical, Tr::tr("Throttled producers may block, or drop records."),
                      Tr::tr("Once its buffer is full a producer waits and then fails, and records "
                             "that wait too long expire. Tell their owners first.")},
                     {Severity::Warning,
                      Tr::tr("A quota is for a client id or user, on all of its topics."),
                      Tr::tr("Divide it where several write here. If one has a quota already, note "
                             "it: the reverse deletes it.")},
                     byHand},
        .commands = {{Tr::tr("To set the quota"), quotaCommand(plan, false)},
                     {Tr::tr("To lift it"), quotaCommand(plan, true)}},
        .afterwards = Tr::tr("It is on record, and is listed as in force until it is undone.")};
}

Guards ThrottleCure::check(const RemedyPlan &plan, WritePath &path,
                           const std::stop_token &stop) const
{
    return {sameGroupGuard(plan, path.inspector().examine(plan.subject, {}, stop))};
}

AuditEvent ThrottleCure::write(const RemedyPlan &plan, const WriteJob &job) const
{
    job.writer.rehearseQuota(plan.terms[u"topic"].toString(),
                             plan.isUndo ? std::nullopt
                                         : std::optional(plan.terms[u"rate"].toDouble()));
    return {Outcome::Applied};
}

QString ThrottleCure::effect(const RemedyPlan &plan, const Assessment &fresh) const
{
    const GroupLag *group = fresh.find(plan.subject);
    if (!group)
        return {};
    const auto topic =
        std::ranges::find(group->topics, plan.terms[u"topic"].toString(), &TopicLag::name);
    if (topic == group->topics.end())
        return {};
    return Tr::tr("%1 gets %2/s, averaged over the last minute. Time to drain: %3.")
        .arg(topic->name, sumText(topic->totals.in), drainText(*group));
}

} // namespace lagwarden
