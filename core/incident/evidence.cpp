// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/evidence.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

#include <QJsonArray>

#include <algorithm>

namespace lagwarden {
namespace {

using enum FindingCode;

const QStringList lookCodes{u"bad"_s, u"unknown"_s, u"right"_s};

/// Looks follow the findings wherever they can, as those are held steady between polls.
struct Facts
{
    const QJsonObject &json;

    bool has(QStringView key) const { return json.contains(key); }
    double operator[](QStringView key) const { return std::clamp(json[key].toDouble(), 0.0, 1e18); }
    QString count(QStringView key) const { return formatCount((*this)[key]); }
    QString exact(QStringView key) const { return formatExact(qint64((*this)[key])); }
    QString rate(QStringView key) const { return formatRate((*this)[key]); }
    QString span(QStringView key) const { return formatDuration(fromSeconds((*this)[key])); }
    QString text(QStringView key) const { return printable(json[key].toString()); }
    bool found(std::initializer_list<FindingCode> codes) const
    {
        const QJsonArray findings = json[u"findings"].toArray();
        return std::ranges::any_of(
            codes, [&](FindingCode code) { return findings.contains(codeOf(code)); });
    }
    /// Nothing looks right until the group has been measured.
    Evidence::Look badIf(bool isBad) const
    {
        return isBad ? Evidence::Bad : found({Measuring}) ? Evidence::Unknown : Evidence::Right;
    }
    bool isStuck() const
    {
        return found({Stalled, StuckPartition, NoConsumers, CommitsStopped, Unassigned, UnreadTopic,
                      NeverCommitted, PollTimeoutLoop, CoordinatorTrouble});
    }
    bool fallsBehind() const
    {
        return isStuck()
               || found({HotPartition, SlowMember, ConsumerSlowdown, ProducerSurge, PartitionLimit,
                         FallingBehind, RebalanceStorm, BrokerTrouble, UnevenAssignment});
    }
    bool isBehind() const { return fallsBehind() || found({Recovering, OpenTransaction}); }
    QString backlog() const
    {
        return (json[u"complete"].toBool() ? QString() : u"≥ "_s) + count(u"backlog");
    }
};

Evidence unknown(const Facts &facts)
{
    return {Evidence::Unknown,
            facts.found({Measuring}) ? Tr::tr("Measuring") : Tr::tr("Not known")};
}

Evidence onBacklog(const Facts &facts)
{
    if (!facts.has(u"backlog"))
        return unknown(facts);
    if (facts[u"backlog"] == 0)
        return {facts.json[u"complete"].toBool() ? Evidence::Right : Evidence::Unknown,
                Tr::tr("Backlog %1").arg(facts.backlog())};
    return {facts.badIf(facts.isBehind()),
            Tr::tr("%1 on %2 of %3 partitions, most on %4")
                .arg(facts.backlog(), facts.exact(u"lagging"), facts.exact(u"partitions"),
                     facts.text(u"worst"))};
}

Evidence onRates(const Facts &facts)
{
    if (!facts.has(u"in") || !facts.has(u"out"))
        return unknown(facts);
    return {facts.badIf(facts.fallsBehind()),
            Tr::tr("%1/s in, %2/s out").arg(facts.rate(u"in"), facts.rate(u"out"))};
}

Evidence onAge(const Facts &facts)
{
    if (!facts.has(u"age_s"))
        return unknown(facts);
    const QString oldest = Tr::tr("Oldest unread %1").arg(facts.span(u"age_s"));
    if (!facts.has(u"sla_s"))
        return {facts.badIf(facts.isBehind()), oldest};
    return {facts[u"age_s"] > facts[u"sla_s"] ? Evidence::Bad : Evidence::Right,
            Tr::tr("%1, SLA %2").arg(oldest, facts.span(u"sla_s"))};
}

Evidence onConsumers(const Facts &facts)
{
    if (!facts.has(u"members"))
        return unknown(facts);
    QString text = Tr::tr("%Ln members", nullptr, int(facts[u"members"]));
    if (facts.has(u"normal_consumers"))
        text = Tr::tr("%1, normally %2").arg(text, facts.exact(u"normal_consumers"));
    for (const FindingCode code :
         {TaskFailed, MemberRestarting, PollTimeoutLoop, RebalanceStorm, NoConsumers, Unassigned,
          UnreadTopic, NeverCommitted, CommitsStopped, Stalled, Throttled, SlowMember,
          UnevenAssignment}) {
        if (facts.found({code}))
            return {Evidence::Bad, Tr::tr("%1: %2").arg(wordFor(code), text)};
    }
    return {facts.badIf(facts[u"members"] > 0 && facts[u"members"] < facts[u"normal_consumers"]),
            u"%1, %2"_s.arg(text, facts.text(u"state"))};
}

Evidence onBrokers(const Facts &facts)
{
    const bool isWell = facts[u"answering"] == facts[u"brokers"] && facts[u"out_of_sync"] == 0
                        && !facts.found({BrokerTrouble});
    return {isWell ? Evidence::Right : Evidence::Bad,
            (facts[u"out_of_sync"] == 0
                 ? Tr::tr("%1 of %2 answer, replicas in sync")
                       .arg(facts.exact(u"answering"), facts.exact(u"brokers"))
                 : Tr::tr("%1 of %2 answer, partitions offline or out of sync: %3")
                       .arg(facts.exact(u"answering"), facts.exact(u"brokers"),
                            facts.exact(u"out_of_sync")))};
}

Evidence onDisks(const Facts &facts)
{
    if (!facts.has(u"disk_free"))
        return {Evidence::Unknown, Tr::tr("The disks cannot be read")};
    const QString broker = facts.exact(u"disk_broker");
    const QString free = formatBytes(facts[u"disk_free"]);
    return {facts.json[u"disk_filling"].toBool()     ? Evidence::Bad
            : facts.json[u"disks_complete"].toBool() ? Evidence::Right
                                                     : Evidence::Unknown,
            facts.has(u"disk_full_s")
                ? Tr::tr("Broker %1 has %2 free, for about %3")
                      .arg(broker, free, facts.span(u"disk_full_s"))
                : Tr::tr("Broker %1 has the least free: %2").arg(broker, free)};
}

/// Adds the disk that is in most trouble, or else has least room.
void addDiskFacts(QJsonObject &facts, const Assessment &cluster)
{
    const Disk *worst = nullptr;
    bool isComplete = true;
    for (const auto &[id, broker] : cluster.brokerDetails) {
        isComplete = isComplete && broker.fault == Fault::None;
        for (const Disk &disk : broker.disks) {
            isComplete = isComplete && disk.usableBytes;
            if (!disk.usableBytes
                || (worst
                    && std::pair(worst->severity, worst->usableBytes)
                           <= std::pair(disk.severity, disk.usableBytes)))
                continue;
            worst = &disk;
            facts[u"disk_broker"] = id;
        }
    }
    if (!worst)
        return;
    facts[u"disk_free"] = *worst->usableBytes;
    facts[u"disk_filling"] = worst->severity != Severity::Normal;
    facts[u"disks_complete"] = isComplete;
    if (worst->fullIn && *worst->fullIn < (worst->isEarly ? 10min : 30 * 24h))
        facts[u"disk_full_s"] = toSeconds(*worst->fullIn);
}

Evidence onRetention(const Facts &facts)
{
    const bool isAtRisk = facts.found({RetentionRisk, CommitsExpiring, DataLoss});
    if (facts.has(u"loss_s"))
        return {isAtRisk ? Evidence::Bad : Evidence::Right,
                Tr::tr("Loss in %1 at this rate").arg(facts.span(u"loss_s"))};
    if (facts.has(u"loss_if_stopped_s"))
        return {isAtRisk                                ? Evidence::Bad
                : facts.json[u"no_loss_ahead"].toBool() ? Evidence::Right
                                                        : Evidence::Unknown,
                Tr::tr("Loss in %1 if reading stopped").arg(facts.span(u"loss_if_stopped_s"))};
    return facts.json[u"no_loss_ahead"].toBool()
               ? Evidence{isAtRisk ? Evidence::Bad : Evidence::Right, Tr::tr("No loss ahead")}
               : unknown(facts);
}

Evidence onProduction(const Facts &facts)
{
    if (!facts.has(u"in"))
        return unknown(facts);
    return {facts.badIf(facts.found(
                {ProducerSurge, FallingBehind, PartitionLimit, HotPartition, ConsumerSlowdown})),
            facts.has(u"usual_in")
                ? Tr::tr("%1/s in, usually %2/s").arg(facts.rate(u"in"), facts.rate(u"usual_in"))
                : Tr::tr("%1/s in").arg(facts.rate(u"in"))};
}

Evidence onStuck(const Facts &facts)
{
    if (!facts.has(u"stuck") && facts.found({NoConsumers, CommitsStopped, NeverCommitted}))
        return {Evidence::Unknown, Tr::tr("Not known while nothing is read")};
    if (!facts.has(u"stuck"))
        return {facts.badIf(false),
                facts.found({Measuring}) ? Tr::tr("Measuring") : Tr::tr("No partition is stuck")};
    return {Evidence::Bad,
            Tr::tr("%1: at offset %2 for %3")
                .arg(facts.text(u"stuck"), facts.exact(u"stuck_offset"), facts.span(u"stuck_s"))};
}

Evidence onDownstream(const Facts &facts)
{
    if (!facts.has(u"out"))
        return unknown(facts);
    if (!facts.has(u"downstream_limit"))
        return {Evidence::Unknown,
                Tr::tr("%1/s out; the runbook gives no limit").arg(facts.rate(u"out"))};
    return {
        facts[u"out"] > 0.9 * facts[u"downstream_limit"] ? Evidence::Bad : Evidence::Right,
        Tr::tr("%1/s out, limit %2/s").arg(facts.rate(u"out"), facts.rate(u"downstream_limit"))};
}

Evidence onPartitions(const Facts &facts)
{
    if (!facts.has(u"members"))
        return unknown(facts);
    QString text = Tr::tr("Members: %1, partitions: %2")
                       .arg(facts.exact(u"members"), facts.exact(u"partitions"));
    double max = facts.has(u"shares_partitions") ? qInf() : facts[u"partitions"];
    if (facts.has(u"most_consumers")) {
        max = std::min(max, facts[u"most_consumers"]);
        text = Tr::tr("%1, allowed: %2").arg(text, facts.exact(u"most_consumers"));
    }
    // Running the most consumers allowed is no fault while the group keeps up.
    return {facts.badIf(facts[u"members"] >= max && facts.fallsBehind()), text};
}

Evidence onDrain(const Facts &facts)
{
    if (!facts.has(u"drains"))
        return facts.json[u"complete"].toBool() ? Evidence{Evidence::Unknown, Tr::tr("Measuring")}
                                                : unknown(facts);
    if (!facts.json[u"drains"].toBool())
        return {Evidence::Bad, Tr::tr("Not draining")};
    return {Evidence::Right, facts[u"drain_s"] == 0
                                 ? Tr::tr("Caught up")
                                 : Tr::tr("Drains in about %1").arg(facts.span(u"drain_s"))};
}

Evidence onNormal(const Facts &facts)
{
    if (!facts.has(u"backlog"))
        return unknown(facts);
    QString text = Tr::tr("Backlog %1").arg(facts.backlog());
    if (facts.has(u"age_s"))
        text = Tr::tr("%1, oldest unread %2").arg(text, facts.span(u"age_s"));
    const Evidence::Look look =
        facts.badIf(facts.isBehind() || (facts.has(u"sla_s") && facts[u"age_s"] > facts[u"sla_s"]));
    return {facts.json[u"complete"].toBool() ? look : std::min(look, Evidence::Unknown), text};
}

Evidence onLoss(const Facts &facts)
{
    QStringList parts;
    for (const auto &[key, text] : {std::pair(u"lost"_s, Tr::tr("%1 expired unread")),
                                    std::pair(u"jumped"_s, Tr::tr("%1 jumped over")),
                                    std::pair(u"skipped"_s, Tr::tr("%1 skipped by a reset")),
                                    std::pair(u"replayed"_s, Tr::tr("%1 replayed by a reset"))}) {
        if (facts[key] > 0)
            parts << text.arg(facts.exact(key));
    }
    if (facts.found({OutOfRange}))
        parts << Tr::tr("a commit beyond the end");
    // What a skip has kept is made good once it has been replayed or written off.
    if (facts[u"quarantined"] > 0 && (!facts.has(u"owed") || facts[u"owed"] > 0))
        parts << Tr::tr("%1 skipped into quarantine").arg(facts.exact(u"quarantined"));
    if (parts.isEmpty() && facts[u"quarantined"] > 0)
        return {Evidence::Right, Tr::tr("What was skipped is no longer owed")};
    if (parts.isEmpty())
        return {Evidence::Right, Tr::tr("Nothing seen to expire or be skipped")};
    return {Evidence::Bad, parts.join(u", "_s)};
}

Evidence onQuarantine(const Facts &facts)
{
    if (!facts.has(u"owed"))
        return unknown(facts);
    if (facts[u"owed"] == 0)
        return {Evidence::Right, Tr::tr("This computer's quarantine owes nothing")};
    return {Evidence::Bad, Tr::tr("Owed from quarantine: %1").arg(facts.exact(u"owed"))};
}

Evidence onTemporary(const Facts &facts)
{
    if (!facts.has(u"in_force"))
        return unknown(facts);
    if (facts[u"in_force"] == 0)
        return {Evidence::Right, Tr::tr("No change made from this computer is in force")};
    return {Evidence::Bad, Tr::tr("Changes still in force: %1").arg(facts.exact(u"in_force"))};
}

void addPartitionFacts(QJsonObject &facts, const GroupLag &group)
{
    int lagging = 0;
    int outOfSync = 0;
    const PartitionLag *worst = nullptr;
    const PartitionLag *stuck = nullptr;
    const Finding *singled = group.finding(StuckPartition);
    const auto isStuck = [&](const PartitionLag &row) {
        return singled ? row.id == singled->partitions.front() : group.finding(Stalled) != nullptr;
    };
    for (const PartitionLag &row : group.partitions) {
        if (row.topicLeft)
            continue;
        lagging += row.backlog > 0 ? 1 : 0;
        outOfSync += row.fault == Fault::NoLeader || row.inSync < row.replicas ? 1 : 0;
        if (!worst || row.backlog > worst->backlog)
            worst = &row;
        if (isStuck(row) && !stuck && row.isStopped && row.committed)
            stuck = &row;
    }
    facts[u"lagging"] = lagging;
    facts[u"out_of_sync"] = outOfSync;
    if (worst)
        facts[u"worst"] = partitionName(group, worst->id);
    if (stuck) {
        facts[u"stuck"] = partitionName(group, stuck->id);
        facts[u"stuck_offset"] = *stuck->committed;
        facts[u"stuck_s"] = toSeconds(stuck->progress.unmovedFor);
    }
}

std::optional<double> usualProduction(const GroupLag &group)
{
    double rate = 0;
    bool hasBaseline = false;
    for (const TopicLag &topic : group.topics) {
        hasBaseline = hasBaseline || (!topic.left && topic.baseline);
        rate += topic.left ? 0 : topic.baseline ? topic.baseline->rate : topic.totals.in.sum;
    }
    return hasBaseline ? std::optional(rate) : std::nullopt;
}

} // namespace

QJsonObject factsOf(const GroupLag &group, const Assessment &cluster, const Runbook *runbook)
{
    if (group.fault != Fault::None)
        return {};
    const Totals &totals = group.totals;
    const Loss &loss = group.loss;
    QJsonArray findings;
    for (const Finding &finding : group.findings)
        findings.append(codeOf(finding.code));
    QJsonObject facts{
        {u"findings"_s, findings},
        {u"partitions"_s, totals.backlog.expected},
        {u"complete"_s, totals.backlog.complete()},
        {u"state"_s, stateName(group.state)},
        {u"brokers"_s, qint64(cluster.brokers.size())},
        {u"answering"_s, qint64(std::ranges::count(cluster.brokers, true, &Broker::answering))},
        {u"no_loss_ahead"_s,
         loss.basis == Loss::Basis::KeptForEver
             || (loss.basis != Loss::Basis::Unknown && !loss.isPartial && group.drain.drains)}};
    const auto put = [&facts](QStringView key, const auto &value) {
        if (!value)
            return;
        if constexpr (std::is_same_v<std::decay_t<decltype(*value)>, Millis>)
            facts[key] = toSeconds(*value);
        else
            facts[key] = *value;
    };
    put(u"backlog", totals.backlog.value());
    put(u"in", totals.in.value());
    put(u"out", totals.out.value());
    put(u"age_s", totals.age());
    put(u"drains", group.drain.drains);
    put(u"loss_s", loss.atThisRate);
    put(u"loss_if_stopped_s", loss.ifStopped);
    put(u"usual_in", runbook && runbook->normalRate ? runbook->normalRate : usualProduction(group));
    facts[u"drain_s"] = toSeconds(group.drain.expected);
    if (group.protocol == GroupProtocol::Share)
        facts[u"shares_partitions"] = true;
    if (group.membersKnown)
        facts[u"members"] = qint64(group.members.size());
    for (const auto &[key, code] : {std::pair(u"lost"_s, DataLoss), {u"jumped"_s, OffsetJump}}) {
        if (const Finding *finding = group.finding(code))
            facts[key] = finding->offsets;
    }
    addPartitionFacts(facts, group);
    addDiskFacts(facts, cluster);
    if (runbook) {
        put(u"sla_s", runbook->delaySla);
        put(u"downstream_limit", runbook->downstreamLimit);
        put(u"normal_consumers", runbook->normalConsumers);
        put(u"most_consumers", runbook->maxConsumers);
    }
    return facts;
}

Evidence judge(Check check, const QString &group, const QJsonObject &facts)
{
    // In the order of Check.
    constexpr std::array judges{unknown,      onBacklog,   onRates,      onAge,   onConsumers,
                                onBrokers,    onRetention, onProduction, onStuck, onDownstream,
                                onPartitions, onDrain,     onNormal,     onLoss,  onQuarantine,
                                onTemporary,  onDisks};
    const QJsonArray queries = facts[u"queries"].toArray();
    Evidence evidence{Evidence::Unknown, Tr::tr("No fresh data")};
    if (check == Check::None && !queries.isEmpty())
        evidence = {Evidence::Right};
    else if (facts.contains(u"findings"))
        evidence = judges.at(size_t(check))({facts});
    for (const QJsonValue query : queries) {
        evidence.text += (evidence.text.isEmpty() ? QString() : Tr::tr("; "))
                         + u"%1 %2"_s.arg(query[u"name"].toString(), query[u"value"].toString());
        // One with no limit only informs.
        if (query[u"bad"].isBool() || check == Check::None)
            evidence.look = std::min(evidence.look, !query[u"bad"].isBool()  ? Evidence::Unknown
                                                    : query[u"bad"].toBool() ? Evidence::Bad
                                                                             : Evidence::Right);
    }
    evidence.group = group;
    evidence.facts = facts;
    return evidence;
}

QJsonObject evidenceJson(Check check, const Evidence &evidence)
{
    return {{u"live"_s, checkCodes().at(int(check))},
            {u"look"_s, lookCodes.at(evidence.look)},
            {u"facts"_s, evidence.facts}};
}

std::optional<Evidence> evidenceIn(const QJsonObject &values, const QString &group)
{
    const qsizetype check = checkCodes().indexOf(values[u"live"].toString());
    const qsizetype look = lookCodes.indexOf(values[u"look"].toString());
    if (check < 0 || look < 0)
        return std::nullopt;
    Evidence evidence = judge(Check(check), group, values[u"facts"].toObject());
    evidence.look = Evidence::Look(look);
    return evidence;
}

} // namespace lagwarden
