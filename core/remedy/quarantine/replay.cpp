// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/readings.h"
#include "core/change/remedy.h"
#include "core/change/writepath.h"
#include "core/remedy/quarantine/quarantineviews.h"
#include "core/remedy/quarantine/recordcopy.h"
#include "core/remedy/quarantine/replayer.h"
#include "core/remedy/quarantine/replaywatch.h"
#include "core/remedy/topics/topicplan.h"

namespace lagwarden {
namespace {

constexpr qsizetype maxReplayed = 100'000;

/// What the operator asks of a replay. An empty text leaves the choice to the planner.
struct ReplayRequest : ReplaySettings
{
    QString group;
    QString topic;
    bool keepsTimestamps = false;
};

/// Sends quarantined records to a topic.
struct ReplayPlan final : TopicPlan, ReplaySettings
{
    qint64 count = 0;

    qint64 poison = 0; ///< This and the next five count records.
    qint64 repaired = 0;
    qint64 poisonRepaired = 0;
    qint64 rekeyed = 0;
    qint64 unsure = 0;
    qint64 nearRetention = 0;
    bool compacted = false;
    QStringList
        seenTwiceBy; ///< These groups read the records where they first stood, and skipped none.
    int readerCount = 0; ///< The first so many of `groups` read the topic; the rest made the skips.

    QString remedy() const override { return u"replay"_s; }
    bool isSound() const override { return rate > 0; }
    void mapFields(PlanFields &terms, PlanFields &seen) override
    {
        terms("topic_id", topicId);
        terms("records", records);
        terms("count", count);
        terms("digest", digest);
        terms("rate", rate);
        terms("tries", tries);
        terms("fresh_timestamps", freshTimestamps);
        terms.ifSet("partitioner", partitioner);
        seen("poison", poison);
        seen.ifSet("repaired", repaired);
        seen.ifSet("poison_repaired", poisonRepaired);
        seen.ifSet("rekeyed", rekeyed);
        seen.ifSet("seen_twice_by", seenTwiceBy);
        seen("unsure", unsure);
        seen("near_retention", nearRetention);
        seen("compacted", compacted);
        seen("readers", readerCount);
    }
    PlanSummary describe() const override;
    Guards guards(WritePath &path, const std::stop_token &stop) const override;
    Result<RemedyPlanPtr> planFollowUp(const PlanContext &context) const override;
    AuditEvent write(const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const AuditEntry &entry, WritePath &path,
                                    const std::stop_token &stop) const override;
    std::optional<Sequel> sequelIn(const Assessment &fresh, const AuditEntry &entry) const override
    {
        return followReplay(subject, entry, fresh);
    }
};

Result<QuarantineList> wantedRecords(const ReplayRequest &request, const QuarantineList &all)
{
    const bool areNamed = !request.records.isEmpty();
    Result<QuarantineList> chosen =
        areNamed ? chooseRecords(all, *parseRecordIds(request.records)) : all;
    if (!chosen)
        return chosen;
    const auto isUnwanted = [&request](const Quarantined &entry) {
        return !entry.isOwed() || (!request.group.isEmpty() && entry.group != request.group);
    };
    if (const auto named = std::ranges::find_if(*chosen, isUnwanted);
        named != chosen->end() && areNamed)
        return Failure{
            Tr::tr("Record %1, of group %2, is %3.")
                .arg(QString::number(named->id), shortened(named->group, 80), stateText(*named))};
    std::erase_if(*chosen, isUnwanted);
    if (chosen->empty())
        return Failure{Tr::tr("No such record is owed on this cluster.")};
    if (std::ssize(*chosen) > maxReplayed)
        return Failure{Tr::tr("One replay takes at most %1.").arg(recordCountText(maxReplayed))};
    return chosen;
}

/// A replay that takes up all that an interrupted one left is the finishing of it.
QString replayResumedBy(const std::set<qint64> &ids, const QuarantineList &all,
                        const std::vector<AuditEntry> &changes)
{
    for (const AuditEntry &entry : changes) {
        const Result<ChangePtr> earlier =
            entry.isOwn && entry.kind == u"replay" && entry.isUnfinished()
                ? RemedyPlan::load<ReplayPlan>(entry.plan, entry.id)
                : Failure();
        if (earlier
            && std::ranges::all_of(
                static_cast<const ReplayPlan &>(**earlier).recordsIn(all),
                [&ids](const Quarantined &one) { return !one.isOwed() || ids.contains(one.id); }))
            return entry.id;
    }
    return {};
}

Guard owedGuard(const ReplayPlan &plan, WritePath &path, const std::stop_token &stop)
{
    const Guard guard{.code = u"owed"_s, .title = Tr::tr("Records still owed"), .isLocal = true};
    const Result<QuarantineList> all = quarantinedOn(path, plan.clusterId);
    if (!all)
        return guard.with(Guard::Fail, all.failure().text());
    const QuarantineList records = plan.recordsIn(*all);
    if (records.empty() || jointDigest(records) != plan.digest)
        return guard.with(Guard::Fail, Tr::tr("This computer's quarantine does not hold the plan's "
                                              "records, or their repairs have changed."));
    for (const Quarantined &entry : records) {
        if (!entry.isOwed())
            return guard.with(
                Guard::Fail,
                Tr::tr("Record %1 is %2.").arg(QString::number(entry.id), stateText(entry)));
        if (entry.rounds >= plan.tries)
            return guard.with(Guard::Fail,
                              Tr::tr("Record %1 has come back to quarantine after each of %2 "
                                     "replays. Fix the consumer, or write it off.")
                                  .arg(entry.id)
                                  .arg(entry.rounds));
        if (!entry.isLocal && !path.profile().readsRecords)
            return guard.with(Guard::Fail,
                              Tr::tr("This cluster's profile forbids reading the dead letters."));
    }
    if (const Result<Record> first = CopyReader(path).readLatest(records.front(), stop); !first)
        return guard.with(Guard::Fail, first.failure().text());
    return guard.with(Guard::Pass, recordCountText(std::ssize(records)));
}

Result<ReplayPlan> replayPlanFor(const ReplayRequest &request, const PlanContext &context)
{
    const Snapshot cluster = context.path.inspector().examine({}, {}, context.stop);
    if (cluster.failure)
        return *cluster.failure;
    const Result<std::vector<AuditEntry>> changes = context.path.changesOn(cluster.clusterId);
    const Result<QuarantineList> all =
        changes ? quarantinedOn(context.path, cluster.clusterId) : changes.failure();
    const Result<QuarantineList> records = all ? wantedRecords(request, *all) : all;
    if (!records)
        return records.failure();
    std::set<qint64> ids;
    std::set<QString> origins;
    for (const Quarantined &entry : *records) {
        ids.insert(entry.id);
        origins.insert(entry.origin.partition.topic);
    }
    if (origins.size() > 1 && request.topic.isEmpty())
        return Failure{Tr::tr("These records come from several topics: %1.")
                           .arg(listText({origins.begin(), origins.end()})),
                       Tr::tr("Choose those of one, or name the topic.")};
    const Result<TopicState> state =
        TopicState::read(request.topic.isEmpty() ? *origins.begin() : request.topic,
                         context.path.inspector(), context.stop);
    if (!state)
        return state.failure();

    ReplayPlan plan;
    plan.setTopic(*state);
    plan.records = spellRecordIds(ids);
    plan.count = std::ssize(ids);
    plan.digest = jointDigest(*records);
    plan.rate = request.rate;
    plan.tries = request.tries;
    plan.freshTimestamps = request.freshTimestamps;
    if (origins != std::set{state->name}) {
        const Result<Partitioner> partitioner =
            partitionerOf(*state, *origins.begin(), request.partitioner, context);
        if (!partitioner)
            return partitioner.failure();
        plan.partitioner = codeOf(*partitioner);
    }
    plan.poison = std::ranges::count(*records, true, &Quarantined::isPoison);
    plan.repaired = std::ranges::count_if(*records, &Quarantined::isRepaired);
    plan.poisonRepaired = std::ranges::count_if(
        *records, [](const Quarantined &entry) { return entry.isPoison && entry.isRepaired(); });
    CopyReader copies(context.path);
    plan.rekeyed = std::ranges::count_if(*records, [&](const Quarantined &entry) {
        if (!entry.isRepaired() || entry.origin.partition.topic != state->name
            || state->partitionCount() == 1)
            return false;
        const Result<Record> before = copies.read(entry, context.stop);
        const Result<Record> after = copies.readLatest(entry, context.stop);
        return before && after && before->key != after->key;
    });
    plan.unsure = std::ranges::count(*records, Quarantined::Unsure, &Quarantined::state);
    plan.nearRetention = std::ranges::count_if(*records, [&state](const Quarantined &entry) {
        return entry.timestamp && state->config.retention
               && state->snapshot.at.utc - *entry.timestamp > *state->config.retention / 2;
    });
    plan.compacted = state->config.compacts;
    if (plan.nearRetention > 0 && !request.freshTimestamps && !request.keepsTimestamps)
        return Failure{Tr::tr("Their old timestamps are past half of the topic's retention, so "
                              "they could be deleted before they are read."),
                       Tr::tr("Stamp them afresh (--fresh-timestamps), or say that they keep "
                              "theirs (--keep-timestamps).")};
    for (const QString &group : std::as_const(plan.groups)) {
        if (std::ranges::any_of(*records, [&](const Quarantined &entry) {
                return entry.group != group && entry.origin.partition.topic == state->name;
            }))
            plan.seenTwiceBy << group;
    }
    plan.readerCount = int(plan.groups.size());
    for (const Quarantined &entry : *records) {
        if (!plan.groups.contains(entry.group))
            plan.groups << entry.group;
    }
    plan.follows = replayResumedBy(ids, *all, *changes);
    return plan;
}

Result<ChangeRequest> requestReplay(const Arguments &arguments, const Profile &)
{
    ReplayRequest request;
    request.records = arguments.text(u"records"_s);
    request.rate = arguments.number(u"rate"_s).value_or(request.rate);
    request.tries = int(arguments.number(u"tries"_s).value_or(request.tries));
    request.freshTimestamps = arguments.has(u"fresh-timestamps"_s);
    request.partitioner = arguments.text(u"partitioner"_s);
    request.group = arguments.text(u"group"_s);
    request.topic = arguments.text(u"topic"_s);
    request.keepsTimestamps = arguments.has(u"keep-timestamps"_s);
    if (const auto ids = parseRecordIds(request.records); !ids && arguments.has(u"records"_s))
        return ids.failure();
    return ChangeRequest{.plan = [request](const PlanContext &context) {
        const Result<ReplayPlan> plan = replayPlanFor(request, context);
        return plan ? changeOf(*plan) : plan.failure();
    }};
}

} // namespace

Result<RemedyPlanPtr> ReplayPlan::planFollowUp(const PlanContext &context) const
{
    const Result<QuarantineList> all = quarantinedOn(context.path, clusterId);
    if (!all)
        return all.failure();
    std::set<qint64> ids;
    for (const Quarantined &entry : recordsIn(*all)) {
        if (entry.isOwed())
            ids.insert(entry.id);
    }
    if (ids.empty())
        return Failure{Tr::tr("None of its records is still owed.")};
    // The timestamps stay as was approved, even if they have come near the retention since.
    ReplayRequest rest{*this, {}, subject, !freshTimestamps};
    rest.records = spellRecordIds(ids);
    const Result<ReplayPlan> plan = replayPlanFor(rest, context);
    if (!plan)
        return plan.failure();
    return RemedyPlanPtr(std::make_shared<ReplayPlan>(*plan));
}

PlanSummary ReplayPlan::describe() const
{
    QStringList readers = groups.mid(0, readerCount);
    std::ranges::transform(readers, readers.begin(),
                           [](const QString &name) { return shortened(name, 60); });
    PlanSummary summary{
        .title = Tr::tr("Replay %1 to %2").arg(recordCountText(count), subject),
        .action = Tr::tr("Send %1").arg(recordCountText(count)),
        .figures = {{Tr::tr("Records", "count"), formatExact(count),
                     Tr::tr("%1 bad, %2 possibly processed before")
                         .arg(formatExact(poison), formatExact(count - poison))},
                    {Tr::tr("Takes about"),
                     formatDuration(fromSeconds(std::ceil(double(count) / rate))),
                     Tr::tr("at %1 a second").arg(formatRate(rate))},
                    {Tr::tr("Groups that will see them"), formatExact(readers.size()),
                     listText(readers)}},
        .cautions = {{Severity::Warning,
                      Tr::tr("Every group on %1 will see these records.").arg(subject),
                      Tr::tr("That includes those that have processed them already. A "
                             "record that is sent cannot be taken back.")}},
        .questions = {Question::Idempotent},
        .afterwards = Tr::tr("The brokers have stored every record."),
        .recordsToSend = count};
    if (!partitioner.isEmpty())
        summary.cautions.push_back(
            {Severity::Normal, Tr::tr("Keys are placed by %1.").arg(printable(partitioner)),
             Tr::tr("Name another partitioner if the topic's producers use one.")});
    if (!seenTwiceBy.isEmpty())
        summary.cautions.push_back(
            {Severity::Warning,
             Tr::tr("Other groups will see them twice: %1.")
                 .arg(shortened(seenTwiceBy.join(u", "_s), 600)),
             Tr::tr("They can tell a replayed record by its header lagwarden.replay.")});
    if (repaired > 0)
        summary.cautions.push_back({Severity::Normal,
                                    Tr::tr("Sent as repaired: %1.").arg(recordCountText(repaired)),
                                    Tr::tr("The originals stay in the quarantine.")});
    if (rekeyed > 0)
        summary.cautions.push_back({Severity::Critical,
                                    Tr::tr("A repaired key goes to the partition of the old key."),
                                    Tr::tr("Other records with the new key may be on another, and "
                                           "are not ordered with it.")});
    if (poison > poisonRepaired)
        summary.cautions.push_back({Severity::Warning, Tr::tr("The bad record is sent as it was."),
                                    Tr::tr("Unless the consumer has been fixed, it will be stuck "
                                           "again. It can be repaired in the quarantine list.")});
    if (unsure > 0)
        summary.cautions.push_back({Severity::Warning,
                                    Tr::tr("%1 may arrive twice.").arg(recordCountText(unsure)),
                                    Tr::tr("An earlier replay was cut short while sending them.")});
    if (compacted)
        summary.cautions.push_back({Severity::Critical, Tr::tr("The topic is compacted."),
                                    Tr::tr("A replayed record replaces its key's newer value.")});
    if (nearRetention > 0 && !freshTimestamps)
        summary.cautions.push_back(
            {Severity::Critical,
             Tr::tr("Their old timestamps are past half of the topic's retention."),
             Tr::tr(
                 "They could be deleted before they are read. Stamp them afresh to avoid that.")});
    return summary;
}

Guards ReplayPlan::guards(WritePath &path, const std::stop_token &stop) const
{
    const Result<TopicState> now = TopicState::read(subject, path.inspector(), stop);
    return {sameTopicGuard(now), allReadersGuard(now), owedGuard(*this, path, stop)};
}

AuditEvent ReplayPlan::write(const WriteJob &job) const
{
    const Result<> sent = sendReplay(*this, job);
    AuditEvent event = judge(job.entry, job.path, {}).value_or(AuditEvent());
    if (!sent)
        event.detail[u"cause"] =
            (event.detail[u"cause"].toString() + u' ' + sent.failure().text()).trimmed();
    return event;
}

std::optional<AuditEvent> ReplayPlan::judge(const AuditEntry &entry, WritePath &path,
                                            const std::stop_token &) const
{
    const Result<QuarantineList> all = quarantinedOn(path, clusterId);
    if (!all)
        return std::nullopt;
    qint64 sent = 0;
    qint64 inDoubt = 0;
    qint64 twice = 0;
    const QuarantineList own = recordsIn(*all);
    for (const Quarantined &one : own) {
        twice += one.settledBy == entry.id && one.note == Quarantined::possiblyTwice ? 1 : 0;
        sent += one.settledBy == entry.id && one.state == Quarantined::Replayed ? 1 : 0;
        inDoubt += one.settledBy == entry.id && one.state == Quarantined::Unsure ? 1 : 0;
    }

    AuditEvent event{sent == count         ? Outcome::Applied
                     : sent + inDoubt == 0 ? Outcome::NotApplied
                                           : Outcome::Partial,
                     {{u"sent"_s, sent}, {u"unsure"_s, inDoubt}, {u"possibly_twice"_s, twice}}};
    event.detail[u"sent_to"] = replayedPlaces(own, entry.id);
    if (twice > 0)
        event.detail[u"cause"] = Tr::tr("%1 may have arrived twice.").arg(recordCountText(twice));
    if (event.outcome == Outcome::Partial)
        event.detail[u"cause"] =
            Tr::tr("Sent: %1 of %2. In doubt: %3.")
                .arg(formatExact(sent), recordCountText(count), formatExact(inDoubt));
    return event;
}

Remedy replayRemedy()
{
    return {
        .code = u"replay"_s,
        .name = Tr::tr("Replay records"),
        .description = u"send quarantined records to a topic, as they were or as repaired."_s,
        .parameters = {{u"records"_s, Parameter::Text, Tr::tr("Records, by number: 12,14-20"),
                        Tr::tr("all that are owed")},
                       {u"group"_s, Parameter::Group, Tr::tr("Skipped by group"), Tr::tr("any")},
                       {u"topic"_s, Parameter::Topic, Tr::tr("To topic"),
                        Tr::tr("where they came from")},
                       {u"partitioner"_s, Parameter::Text,
                        Tr::tr("Keys placed there by: murmur2, crc32 or fnv1a"),
                        Tr::tr("as its producers do")},
                       {u"rate"_s, Parameter::Count, Tr::tr("Records a second"), u"10"_s, 0.1,
                        1000},
                       {u"tries"_s, Parameter::Whole, Tr::tr("Tries for each"), u"3"_s, 1, 10},
                       {u"fresh-timestamps"_s, Parameter::Flag,
                        Tr::tr("Stamp them with the time of sending")},
                       {u"keep-timestamps"_s, Parameter::Flag,
                        Tr::tr("Keep their timestamps, even near the retention")}},
        .mayTakeHours = true,
        .request = requestReplay,
        .load = RemedyPlan::load<ReplayPlan>,
        .mayFinish = [](const AuditEntry &entry) { return entry.outcome() != Outcome::Applied; }};
}

} // namespace lagwarden
