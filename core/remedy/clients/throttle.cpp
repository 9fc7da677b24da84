// SPDX-License-Identifier: GPL-3.0-or-later

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/projection.h"
#include "core/change/readings.h"
#include "core/change/remedy.h"
#include "core/change/remedyplan.h"
#include "core/change/shellcommand.h"
#include "core/change/writepath.h"

namespace lagwarden {
namespace {

constexpr Millis usualThrottleTarget = 30min;

/// Lagwarden cannot set quotas. So this gives Apache's command, and applying it only puts on record
/// that the operator has run that.
struct ThrottlePlan final : RemedyPlan
{
    QString topic;
    QString clientId;
    QString user;
    Millis drainWithin{};
    double rate = 0; ///< The records a second that the whole topic may get.
    std::optional<qint64>
        byteRate; ///< The quota on each broker. Empty if no record could be sized.
    QStringList tool;

    double produceRate = 0;
    double ratePerBroker = 0;
    qint64 brokers = 0;

    QString remedy() const override { return u"throttle"_s; }
    bool isUndoable() const override { return true; }
    void mapFields(PlanFields &terms, PlanFields &seen) override
    {
        QString group = subject;
        terms("group", group);
        terms("topic", topic);
        terms.ifSet("client_id", clientId);
        terms.ifSet("user", user);
        terms("drain_within_s", drainWithin);
        terms("rate", rate);
        terms("byte_rate", byteRate);
        terms("tool", tool);
        seen("produce_rate", produceRate);
        seen("rate_per_broker", ratePerBroker);
        seen("brokers", brokers);
    }
    Result<RemedyPlanPtr> planFollowUp(const PlanContext &) const override
    {
        return RemedyPlanPtr(std::make_shared<ThrottlePlan>(*this));
    }
    std::optional<AuditEvent> judge(const AuditEntry &, WritePath &,
                                    const std::stop_token &) const override
    {
        return eventFor(Outcome::Unknown, Tr::tr("Lagwarden cannot see whether the quota is set."));
    }
    QString quotaCommand(bool lifts) const;
    PlanSummary describe() const override;
    Guards guards(WritePath &path, const std::stop_token &stop) const override;
    AuditEvent write(const WriteJob &job) const override;
    QString effectIn(const Assessment &fresh) const;
    std::optional<Sequel> sequelIn(const Assessment &fresh, const AuditEntry &) const override
    {
        return Sequel{effectIn(fresh), true};
    }
};

/// The largest value from 0 to `max` that passes a test which all smaller ones pass too.
double largestPassing(double max, const std::function<bool(double)> &passes)
{
    double min = 0;
    for (int halving = 0; halving < 30; ++halving) {
        const double middle = (min + max) / 2;
        (passes(middle) ? min : max) = middle;
    }
    return min;
}

/// A quota holds on each broker alone, so a quiet one may stay under it.
struct ProducedLoad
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

/// The size of a record as it is sent, which is after compression.
std::optional<double> sentSize(const PartitionLag &row, const PlanContext &context)
{
    if (!row.start || !row.end)
        return std::nullopt;
    return storedSizeAt(row.id, std::max(*row.start, *row.end - 2000), context.path, context.stop);
}

Result<ChangePtr> planThrottle(const Arguments &arguments, const PlanContext &context)
{
    const QString name = arguments.text(u"group"_s);
    const Result<const GroupLag *> measured = measuredGroup(name, context.fresh);
    if (!measured)
        return measured.failure();
    const GroupLag &group = **measured;
    const std::optional<Workload> workload = Workload::of(group);
    if (!workload || group.members.empty() || workload->consumerRate == 0
        || std::ranges::any_of(workload->loads, &Workload::Load::isStopped))
        return Failure{
            Tr::tr("No rate would drain this backlog: not all of it is being read by members."),
            Tr::tr("Put the consumers right first.")};
    const QString topic = arguments.text(
        u"topic"_s, std::ranges::max_element(group.topics, {}, [](const TopicLag &one) {
                        return one.totals.in.sum;
                    })->name);
    ProducedLoad inflow;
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

    const Millis target = arguments.span(u"drain-within"_s).value_or(usualThrottleTarget);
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
    const std::optional<double> size = sentSize(*busiest, context);

    ThrottlePlan plan;
    plan.setGroup(name, context.fresh->clusterId);
    plan.topic = topic;
    plan.clientId = arguments.text(u"client-id"_s);
    plan.user = arguments.text(u"user"_s);
    plan.drainWithin = target;
    plan.rate = std::floor(inflow.under(quota));
    if (size)
        plan.byteRate = std::max<qint64>(1, qint64(quota * *size));
    plan.tool = apacheTool(u"kafka-configs.sh"_s, context.path.profile());
    plan.produceRate = std::round(today);
    plan.ratePerBroker = std::floor(quota);
    plan.brokers = std::ssize(inflow.byLeader);
    return changeOf(plan);
}

} // namespace

QString ThrottlePlan::quotaCommand(bool lifts) const
{
    QStringList words = tool + QStringList{u"--alter"_s};
    if (lifts)
        words << u"--delete-config"_s << u"producer_byte_rate"_s;
    else
        words << u"--add-config"_s
              << u"producer_byte_rate="_s + (byteRate ? QString::number(*byteRate) : u"BYTES"_s);
    if (!user.isEmpty())
        words << u"--entity-type"_s << u"users"_s << u"--entity-name="_s + user;
    if (!clientId.isEmpty() || user.isEmpty())
        words << u"--entity-type"_s << u"clients"_s
              << u"--entity-name="_s + (clientId.isEmpty() ? u"CLIENT_ID"_s : clientId);
    return shellLine(words);
}

PlanSummary ThrottlePlan::describe() const
{

    const Notice byHand{Severity::Normal,
                        Tr::tr("Lagwarden cannot set quotas: run the command yourself."),
                        Tr::tr("Applying only puts it on record, so that it is on the timeline and "
                               "is not forgotten.")};
    if (isUndo) {
        return {.title = Tr::tr("Lift the throttle on the producers of %1").arg(printable(topic)),
                .action = Tr::tr("Record that I have lifted the quota"),
                .cautions = {byHand},
                .commands = {{Tr::tr("To lift the quota"), quotaCommand(true)}},
                .afterwards = Tr::tr("It is on record as lifted.")};
    }
    const bool isSized = byteRate.has_value();
    return {
        .title =
            Tr::tr("Throttle the producers of %1 to %2/s").arg(printable(topic), formatRate(rate)),
        .action = Tr::tr("Record that I have set the quota"),
        .figures = {{Tr::tr("Records a second"),
                     u"%1 → %2"_s.arg(formatRate(produceRate), formatRate(rate)),
                     Tr::tr("to drain within %1").arg(formatDuration(drainWithin))},
                    {Tr::tr("Quota on each broker"),
                     isSized ? formatBytes(double(*byteRate)) + u"/s"_s : Tr::tr("unknown"),
                     (isSized ? Tr::tr("%1 records a second, at their sampled size")
                              : Tr::tr("multiply %1 by a record's size"))
                         .arg(formatRate(ratePerBroker))}},
        .cautions = {{Severity::Critical, Tr::tr("Throttled producers may block, or drop records."),
                      Tr::tr("Once its buffer is full a producer waits and then fails, and records "
                             "that wait too long expire. Tell their owners first.")},
                     {Severity::Warning,
                      Tr::tr("A quota is for a client id or user, on all of its topics."),
                      Tr::tr("Divide it where several write here. If one has a quota already, note "
                             "it: the reverse deletes it.")},
                     byHand},
        .commands = {{Tr::tr("To set the quota"), quotaCommand(false)},
                     {Tr::tr("To lift it"), quotaCommand(true)}},
        .afterwards = Tr::tr("It is on record, and is listed as in force until it is undone.")};
}

Guards ThrottlePlan::guards(WritePath &path, const std::stop_token &stop) const
{
    return {sameGroupGuard(clusterId, subject, path.inspector().examine(subject, {}, stop))};
}

AuditEvent ThrottlePlan::write(const WriteJob &job) const
{
    job.writer.rehearseQuota(topic, isUndo ? std::nullopt : std::optional(rate));
    return {Outcome::Applied};
}

QString ThrottlePlan::effectIn(const Assessment &fresh) const
{
    const GroupLag *group = fresh.find(subject);
    if (!group)
        return {};
    const auto seen = std::ranges::find(group->topics, topic, &TopicLag::name);
    if (seen == group->topics.end())
        return {};
    return Tr::tr("%1 gets %2/s, averaged over the last minute. Time to drain: %3.")
        .arg(topic, sumText(seen->totals.in), drainText(*group));
}

Remedy throttleRemedy()
{
    return {
        .code = u"throttle"_s,
        .name = Tr::tr("Throttle producers"),
        .description = u"work out a quota for producers, and put on record that you have set it."_s,
        .menuKey = Qt::Key_T,
        .parameters = {{u"group"_s, Parameter::Group, Tr::tr("Group")},
                       {u"topic"_s, Parameter::Topic, Tr::tr("Topic"), Tr::tr("its busiest")},
                       {u"drain-within"_s, Parameter::Span, Tr::tr("Drain within"), u"30m"_s, 10,
                        7 * 86'400},
                       {u"client-id"_s, Parameter::Text, Tr::tr("The producers' client.id"),
                        Tr::tr("left to complete")},
                       {u"user"_s, Parameter::Text, Tr::tr("The producers' user"), Tr::tr("any")}},
        .isTemporary = true,
        .request = plannedBy(planThrottle),
        .load = RemedyPlan::load<ThrottlePlan>,
        .needsRates = [](const Arguments &) { return true; }};
}

} // namespace lagwarden
