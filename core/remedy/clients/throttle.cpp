// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/readings.h"
#include "core/change/remedy.h"
#include "core/change/remedyplan.h"
#include "core/change/shellcommand.h"
#include "core/change/writepath.h"
#include "core/remedy/clients/throttlerate.h"

#include <algorithm>

namespace lagwarden {
namespace {

using Part = QuotaEntity::Part;

constexpr Millis usualThrottleTarget = 30min;
constexpr size_t maxQuotasSet = 20;

/// One entity's producer_byte_rate. Without a value it has none.
struct QuotaChange
{
    QuotaEntity entity;
    std::optional<double> from;
    std::optional<double> to;

    bool operator==(const QuotaChange &) const = default;
};

std::optional<double> ownRate(const ByteRates &rates, const QuotaEntity &entity)
{
    return rates.contains(entity) ? std::optional(rates.at(entity)) : std::nullopt;
}

Result<ByteRates> producerQuotas(const Snapshot &now, WritePath &path, const std::stop_token &stop)
{
    const std::vector<int> brokers = answeringIds(now.brokers);
    const Result<Quotas> quotas = brokers.empty() ? Failure{Tr::tr("No broker answers.")}
                                                  : path.inspector().quotas(brokers.front(), stop);
    if (!quotas)
        return quotas.failure();
    return quotas->producers;
}

struct ThrottlePlan final : RemedyPlan
{
    QString topic;
    QString clientId;
    QString user;
    Millis drainWithin{}; ///< Zero where the operator chose the quota.
    ThrottleRate limit;
    QStringList tool;
    std::vector<QuotaChange> quotas;

    QString remedy() const override { return u"throttle"_s; }
    bool isUndoable() const override { return true; }
    bool isSound() const override { return quotas.size() <= maxQuotasSet; }
    void mapFields(PlanFields &terms, PlanFields &seen) override;

    bool namesProducers() const { return !clientId.isEmpty() || !user.isEmpty(); }
    QuotaEntity asked() const
    {
        return {user.isEmpty() ? Part() : Part::named(user),
                !namesProducers()    ? Part::named(u"CLIENT_ID"_s)
                : clientId.isEmpty() ? Part()
                                     : Part::named(clientId)};
    }
    std::vector<QuotaChange> changesFrom(const ByteRates &now) const;
    Outcome compare(const ByteRates &now) const;
    QString commandFor(const QuotaEntity &entity, const QString &rate) const;
    void addCommands(PlanSummary &summary) const;
    PlanSummary describe() const override;
    Guards guards(WritePath &path, const std::stop_token &stop) const override;
    Result<RemedyPlanPtr> planFollowUp(const PlanContext &context) const override;
    AuditEvent write(const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const AuditEntry &entry, WritePath &path,
                                    const std::stop_token &stop) const override;
    std::optional<Sequel> sequelIn(const Assessment &fresh, const AuditEntry &entry) const override;
};

void ThrottlePlan::mapFields(PlanFields &terms, PlanFields &seen)
{
    QString group = subject;
    terms("group", group);
    terms("topic", topic);
    terms.ifSet("client_id", clientId);
    terms.ifSet("user", user);
    terms("drain_within_s", drainWithin);
    terms("rate", limit.rate);
    terms("byte_rate", limit.byteRate);
    terms("tool", tool);
    terms.list("quotas", quotas, [](PlanFields &fields, QuotaChange &change) {
        const QStringList kinds{u"named"_s, u"default"_s, u"none"_s};
        fields.choice("user_kind", change.entity.user.kind, kinds);
        fields.ifSet("user", change.entity.user.name);
        fields.choice("client_kind", change.entity.client.kind, kinds);
        fields.ifSet("client_id", change.entity.client.name);
        fields("from", change.from);
        fields("to", change.to);
    });
    seen("produce_rate", limit.produceRate);
    seen("rate_per_broker", limit.ratePerBroker);
    seen("brokers", limit.brokers);
}

std::vector<QuotaChange> ThrottlePlan::changesFrom(const ByteRates &now) const
{
    std::vector<QuotaChange> changes;
    for (const auto &[entity, rate] : quotasToLimit(now, user, clientId, double(*limit.byteRate)))
        changes.push_back({entity, ownRate(now, entity), rate});
    return changes;
}

/// Without the right to read quotas, or a name for the producers, the plan still gives the rate and
/// Apache's command. A guard then keeps it from being applied.
Result<ChangePtr> planThrottle(const Arguments &arguments, const PlanContext &context)
{
    const QString name = arguments.text(u"group"_s);
    const GroupLag *group = context.fresh ? context.fresh->find(name) : nullptr;
    if (!group || group->topics.empty())
        return Failure{Tr::tr("There is no fresh data on group %1.").arg(shortened(name, 80))};
    const auto busiest = std::ranges::max_element(group->topics, {}, [](const TopicLag &one) {
        return std::pair(one.totals.in.sum, one.totals.backlog.sum);
    });
    ThrottlePlan plan;
    plan.setGroup(name, context.fresh->clusterId);
    plan.topic = arguments.text(u"topic"_s, busiest->name);
    if (std::ranges::count(group->topics, plan.topic, &TopicLag::name) == 0)
        return Failure{
            Tr::tr("Group %1 does not read topic %2.").arg(shortened(name, 80), plan.topic)};
    plan.clientId = arguments.text(u"client-id"_s).trimmed();
    plan.user = arguments.text(u"user"_s).trimmed();
    if (plan.user.startsWith(u"User:")) // That is how ACLs spell it. A quota has the name alone.
        plan.user.remove(0, 5);
    if (plan.clientId.size() + plan.user.size() > 2000)
        return Failure{Tr::tr("That client id or user is too long.")};
    if (!plan.namesProducers())
        plan.clientId = context.path.inspector().producerOf(plan.topic);
    plan.tool = apacheTool(u"kafka-configs.sh"_s, context.path.profile());

    const Result<ByteRates> now = producerQuotas(
        context.path.inspector().examine({}, {}, context.stop), context.path, context.stop);
    const std::optional<double> given = arguments.number(u"byte-rate"_s);
    plan.drainWithin =
        given ? 0ms : arguments.span(u"drain-within"_s).value_or(usualThrottleTarget);
    const Result<ThrottleRate> limit =
        given ? rateUnder(qint64(*given), *group, plan.topic, context)
              : rateToDrain(name, plan.topic, plan.drainWithin, context);
    if (!limit)
        return limit.failure();
    plan.limit = *limit;
    if (!now || !plan.namesProducers() || !limit->byteRate)
        return changeOf(plan);
    plan.quotas = plan.changesFrom(*now);
    if (plan.quotas.empty())
        return Failure{Tr::tr("A quota holds %1 to %2/s or less already.")
                           .arg(plan.asked().text(), formatBytes(double(*limit->byteRate))),
                       Tr::tr("If more arrives than that allows, it comes from other producers.")};
    if (plan.quotas.size() > maxQuotasSet)
        return Failure{
            Tr::tr("More than %1 other quotas would go before this one.").arg(maxQuotasSet),
            Tr::tr("Give both the producers' client id and their user.")};
    return changeOf(plan);
}

Result<RemedyPlanPtr> ThrottlePlan::planFollowUp(const PlanContext &context) const
{
    const Snapshot cluster = context.path.inspector().examine({}, {}, context.stop);
    const Result<ByteRates> now = producerQuotas(cluster, context.path, context.stop);
    if (!now)
        return now.failure();
    const auto undo = std::make_shared<ThrottlePlan>(*this);
    undo->quotas.clear();
    // A throttle that the first release put on record was set by hand, and lists no quotas.
    const std::vector<QuotaChange> byHand{
        {asked(), std::nullopt, double(limit.byteRate.value_or(0))}};
    for (const auto &[entity, from, to] : quotas.empty() && namesProducers() ? byHand : quotas) {
        if (ownRate(*now, entity) == to)
            undo->quotas.push_back({entity, to, from});
        else if (ownRate(*now, entity) != from)
            return Failure{Tr::tr("The quota of %1 has been changed since.").arg(entity.text()),
                           Tr::tr("Undo the later change first, or keep this one for good.")};
    }
    return RemedyPlanPtr(undo);
}

/// With no rate, it removes the quota.
QString ThrottlePlan::commandFor(const QuotaEntity &entity, const QString &rate) const
{
    QStringList words = tool + QStringList{u"--alter"_s};
    if (rate.isEmpty())
        words << u"--delete-config"_s << u"producer_byte_rate"_s;
    else
        words << u"--add-config"_s << u"producer_byte_rate="_s + rate;
    for (const auto &[type, part] :
         {std::pair(u"users"_s, entity.user), {u"clients"_s, entity.client}}) {
        if (part.kind != Part::Absent)
            words << u"--entity-type"_s << type
                  << (part.kind == Part::Named ? u"--entity-name="_s + part.name
                                               : u"--entity-default"_s);
    }
    return shellLine(words);
}

void ThrottlePlan::addCommands(PlanSummary &summary) const
{
    const auto spelt = [](std::optional<double> rate) {
        return rate ? QString::number(*rate, 'f', 0) : QString();
    };
    for (const auto &[entity, from, to] :
         quotas.empty() ? std::vector{QuotaChange{asked()}} : quotas) {
        const QString rate = isUndo || to     ? spelt(to)
                             : limit.byteRate ? QString::number(*limit.byteRate)
                                              : u"BYTES"_s;
        summary.commands.emplace_back(Tr::tr("The same with Apache's tool"),
                                      commandFor(entity, rate));
        if (!isUndo)
            summary.commands.emplace_back(Tr::tr("To lift it"), commandFor(entity, spelt(from)));
    }
}

PlanSummary ThrottlePlan::describe() const
{
    const auto bytesText = [](std::optional<double> rate) {
        return rate ? formatBytes(*rate) + u"/s"_s : Tr::tr("none");
    };
    QStringList entities;
    for (const QuotaChange &change : quotas)
        entities << change.entity.text();
    const PlanSummary::Figure quota{
        Tr::tr("Quota on each broker"),
        quotas.size() == 1
            ? u"%1 → %2"_s.arg(bytesText(quotas.front().from), bytesText(quotas.front().to))
        : isUndo         ? Tr::tr("as it was")
        : limit.byteRate ? bytesText(double(*limit.byteRate))
                         : Tr::tr("unknown"),
        !quotas.empty() ? Tr::tr("for %1").arg(entities.join(u"; "_s))
        : isUndo        ? Tr::tr("none is known to be set")
                        : QString()};
    PlanSummary summary;
    addCommands(summary);
    if (isUndo) {
        summary.title = Tr::tr("Lift the throttle on the producers of %1").arg(printable(topic));
        summary.action = Tr::tr("Lift the throttle");
        summary.figures = {quota};
        summary.cautions = {{Severity::Warning, Tr::tr("Expect a surge."),
                             Tr::tr("The producers will send what they have held back.")}};
        summary.afterwards = Tr::tr("The quota was read back.");
        return summary;
    }
    const auto recordsText = [](std::optional<double> rate) {
        return rate ? formatRate(*rate) : unknownMark;
    };
    summary.title = Tr::tr("Throttle the producers of %1 to %2/s")
                        .arg(printable(topic),
                             drainWithin > 0ms ? recordsText(limit.rate)
                                               : formatBytes(double(limit.byteRate.value_or(0))));
    summary.action = Tr::tr("Set the quota");
    summary.figures = {{Tr::tr("Records a second"),
                        u"%1 → %2"_s.arg(recordsText(limit.produceRate), recordsText(limit.rate)),
                        drainWithin > 0ms
                            ? Tr::tr("to drain within %1").arg(formatDuration(drainWithin))
                            : Tr::tr("at their size after compression")},
                       quota};
    summary.cautions = {
        {Severity::Critical, Tr::tr("Throttled producers may block, or drop records."),
         Tr::tr("Once its buffer is full a producer waits and then fails, and records that wait "
                "too long expire. Tell their owners first.")},
        {Severity::Warning, Tr::tr("A quota is for a client id or user, on all of its topics."),
         Tr::tr("Kafka does not say who writes to a topic, so check the name. Producers with other "
                "names are not held.")}};
    if (!quotas.empty() && (quotas.size() > 1 || quotas.front().entity != asked()))
        summary.cautions.push_back(
            {Severity::Normal,
             Tr::tr("Other quotas would go before one for %1 alone.").arg(asked().text()),
             Tr::tr("So it is set where it applies.")});
    summary.afterwards =
        Tr::tr("The quota was read back. It is listed as in force until it is undone.");
    return summary;
}

Outcome ThrottlePlan::compare(const ByteRates &now) const
{
    const auto count = [&](std::optional<double> QuotaChange::*side) {
        return std::ranges::count_if(quotas, [&](const QuotaChange &change) {
            return ownRate(now, change.entity) == change.*side;
        });
    };
    return count(&QuotaChange::to) == std::ssize(quotas)     ? Outcome::Applied
           : count(&QuotaChange::from) == std::ssize(quotas) ? Outcome::NotApplied
           : count(&QuotaChange::to) > 0                     ? Outcome::Partial
                                                             : Outcome::Unknown;
}

Guards ThrottlePlan::guards(WritePath &path, const std::stop_token &stop) const
{
    const Snapshot now = path.inspector().examine(subject, {}, stop);
    // A throttle must be liftable after its group has gone.
    const Guard identity =
        isUndo && !now.failure && now.clusterId == clusterId
            ? Guard{u"identity"_s, Tr::tr("Same cluster"), Guard::Pass, printable(clusterId)}
            : sameGroupGuard(clusterId, subject, now);
    const Guard guard{u"quota"_s, Tr::tr("The quota will apply")};
    if (!isUndo && (!namesProducers() || !limit.byteRate))
        return {identity,
                guard.with(Guard::Fail,
                           namesProducers()
                               ? Tr::tr("No record could be sized, so give the byte rate.")
                               : Tr::tr("Give the producers' client id, their user, or both."))};
    const Result<ByteRates> rates = producerQuotas(now, path, stop);
    if (!rates)
        return {identity, guard.with(Guard::Wait, rates.failure().text())};
    const bool holds = isUndo ? quotas.empty() || compare(*rates) == Outcome::NotApplied
                              : !quotas.empty() && changesFrom(*rates) == quotas;
    return {identity,
            holds
                ? guard.with(Guard::Pass, Tr::tr("Nobody has changed the quotas"))
                : guard.with(Guard::Fail,
                             Tr::tr("The quotas are not as the plan found them. Preview again."))};
}

AuditEvent ThrottlePlan::write(const WriteJob &job) const
{
    if (quotas.empty())
        return {Outcome::Applied};
    const Snapshot now = job.path.inspector().examine({}, {}, {});
    const std::vector<int> brokers = answeringIds(now.brokers);
    if (brokers.empty())
        return eventFor(Outcome::NotApplied, Tr::tr("No broker answers."));
    QuotaSettings settings;
    for (const QuotaChange &change : quotas)
        settings[change.entity] = change.to;
    const WriteReply reply = job.writer.setProducerQuotas(job.permit, brokers.front(), settings);
    // Each entity is accepted or refused alone, so a refusal is read back too.
    const bool isRefused = reply.answer == WriteReply::Refused;
    Outcome outcome = Outcome::Unknown;
    if (comesTrue(isRefused ? 1s : 5s, [&] {
            const Result<ByteRates> rates = producerQuotas(now, job.path, {});
            outcome = rates ? compare(*rates) : Outcome::Unknown;
            return outcome == Outcome::Applied;
        }))
        return {Outcome::Applied};
    if (isRefused)
        return eventFor(outcome, Tr::tr("The broker refused: %1").arg(reply.cause));
    return eventFor(Outcome::Unknown,
                    reply.cause.isEmpty()
                        ? Tr::tr("The broker accepted it, but it was not read back.")
                        : reply.cause);
}

std::optional<AuditEvent> ThrottlePlan::judge(const AuditEntry &, WritePath &path,
                                              const std::stop_token &stop) const
{
    if (quotas.empty())
        return eventFor(Outcome::Unknown, Tr::tr("Its plan lists no quota to read back."));
    const Snapshot now = path.inspector().examine({}, {}, stop);
    const Result<ByteRates> rates = producerQuotas(now, path, stop);
    return rates && now.clusterId == clusterId ? std::optional(AuditEvent{compare(*rates)})
                                               : std::nullopt;
}

/// A rate is averaged over a minute, and a broker lets a new quota be exceeded for some seconds.
std::optional<Sequel> ThrottlePlan::sequelIn(const Assessment &fresh, const AuditEntry &entry) const
{
    const GroupLag *group = fresh.find(subject);
    if (!group || entry.outcome() != Outcome::Applied)
        return std::nullopt;
    const auto seen = std::ranges::find(group->topics, topic, &TopicLag::name);
    if (seen == group->topics.end())
        return std::nullopt;
    const std::optional<double> in = seen->totals.in.value();
    Sequel sequel{Tr::tr("%1 gets %2/s, averaged over the last minute. Time to drain: %3.")
                      .arg(topic, sumText(seen->totals.in), drainText(*group)),
                  isUndo || Instant::now().utc - entry.at >= 75s};
    sequel.hasFailed = sequel.isOver && !isUndo && limit.rate && in > 1.5 * *limit.rate
                       && in > 0.8 * limit.produceRate.value_or(0);
    if (sequel.hasFailed)
        sequel.text += u' '
                       + Tr::tr("That is far above the %1/s that the quota allows, so other "
                                "producers write to it.")
                             .arg(formatRate(*limit.rate));
    return sequel;
}

Result<ChangeRequest> requestThrottle(const Arguments &arguments, const Profile &profile)
{
    if (arguments.has(u"byte-rate"_s) && arguments.has(u"drain-within"_s))
        return Failure{Tr::tr("Give a byte rate or a time to drain within, not both.")};
    return plannedBy(planThrottle)(arguments, profile);
}

} // namespace

Remedy throttleRemedy()
{
    return {
        .code = u"throttle"_s,
        .name = Tr::tr("Throttle producers"),
        .description = u"set a quota on producers, until that is undone."_s,
        .menuKey = Qt::Key_T,
        .parameters = {{u"group"_s, Parameter::Group, Tr::tr("Group")},
                       {u"client-id"_s, Parameter::Text, Tr::tr("The producers' client.id"),
                        Tr::tr("any of that user's")},
                       {u"user"_s, Parameter::Text, Tr::tr("The producers' user"), Tr::tr("any")},
                       {u"topic"_s, Parameter::Topic, Tr::tr("Topic"), Tr::tr("its busiest")},
                       {u"drain-within"_s, Parameter::Span, Tr::tr("Drain within"), u"30m"_s, 10,
                        7 * 86'400},
                       {u"byte-rate"_s, Parameter::Size, Tr::tr("Bytes a second on each broker"),
                        Tr::tr("enough to drain in time"), 1, 1e12}},
        .isTemporary = true,
        .request = requestThrottle,
        .load = RemedyPlan::load<ThrottlePlan>,
        .needsRates = [](const Arguments &arguments) { return !arguments.has(u"byte-rate"_s); }};
}

} // namespace lagwarden
