// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/quarantine/replay.h"

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/cures/keyplacement.h"
#include "core/remedy/cures/topicstate.h"
#include "core/remedy/quarantine/quarantineviews.h"
#include "core/remedy/quarantine/recordcopy.h"
#include "core/remedy/quarantine/replayer.h"
#include "core/remedy/resetwording.h"

#include <QCryptographicHash>

namespace lagwarden {
namespace {

constexpr qsizetype mostReplayed = 100'000;

Result<QuarantineList> wantedRecords(const QJsonObject &asked, const QuarantineList &all)
{
    Result<QuarantineList> chosen =
        asked.contains(u"records")
            ? chooseRecords(all, *parseRecordIds(asked[u"records"].toString()))
            : all;
    if (!chosen)
        return chosen;
    const auto isUnwanted = [&asked](const Quarantined &entry) {
        return !entry.isOwed() || entry.group != asked[u"group"].toString(entry.group);
    };
    if (const auto named = std::ranges::find_if(*chosen, isUnwanted);
        named != chosen->end() && asked.contains(u"records"))
        return Failure{
            Tr::tr("Record %1, of group %2, is %3.")
                .arg(QString::number(named->id), shortened(named->group, 80), stateText(*named))};
    std::erase_if(*chosen, isUnwanted);
    if (chosen->empty())
        return Failure{Tr::tr("No such record is owed on this cluster.")};
    if (std::ssize(*chosen) > mostReplayed)
        return Failure{Tr::tr("One replay takes at most %1.").arg(recordCountText(mostReplayed))};
    return chosen;
}

/// Numbers are this computer's own, so a plan is bound to the records themselves.
QString jointDigest(const QuarantineList &entries)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Quarantined &entry : entries)
        hash.addData(entry.digest);
    return QString::fromLatin1(hash.result().toHex());
}

/// A replay that takes up all that an interrupted one left is the finishing of it.
QString replayResumedBy(const std::set<qint64> &ids, const QuarantineList &all,
                        const std::vector<AuditEntry> &changes)
{
    for (const AuditEntry &entry : changes) {
        const Result<RemedyPlan> earlier = entry.kind == u"replay" && entry.isUnfinished()
                                               ? remedyFromJson(entry.plan, entry.id)
                                               : Failure();
        if (earlier
            && std::ranges::all_of(recordsOf(*earlier, all), [&ids](const Quarantined &one) {
                   return !one.isOwed() || ids.contains(one.id);
               }))
            return entry.id;
    }
    return {};
}

QJsonObject replaySeen(const QuarantineList &records, const TopicState &state)
{
    const auto isAged = [&state](const Quarantined &entry) {
        return entry.timestamp && state.config.retention
               && state.snapshot.at.utc - *entry.timestamp > *state.config.retention / 2;
    };
    return {{u"poison"_s, qint64(std::ranges::count(records, true, &Quarantined::isPoison))},
            {u"unsure"_s,
             qint64(std::ranges::count(records, Quarantined::Unsure, &Quarantined::state))},
            {u"near_retention"_s, qint64(std::ranges::count_if(records, isAged))},
            {u"compacted"_s, state.config.compacts}};
}

/// A key must land where the topic's own producers put it, or its records lose their order. Where
/// the topic has too few keys to tell, they are taken to be like those of the records' origin.
Result<Partitioner> partitionerOf(const TopicState &target, const QString &origin,
                                  const Planning &planning)
{
    if (const QString named = planning.asked[u"partitioner"].toString(); !named.isEmpty()) {
        const std::optional<Partitioner> chosen = partitionerNamed(named);
        return chosen ? Result(*chosen)
                      : Failure{Tr::tr("The partitioner is murmur2, crc32 or fnv1a.")};
    }
    const KeyPlacement there = KeyPlacement::sample(target, planning.path, planning.stop);
    const std::vector<Partitioner> fitting = there.fitting(target.partitionCount());
    if (target.partitionCount() > 1 && (fitting.empty() || !there.isReadable))
        return Failure{
            Tr::tr("It cannot be told how the producers of %1 place keys.").arg(target.name),
            Tr::tr(
                "Name their partitioner: murmur2 (Java), crc32 (librdkafka) or fnv1a (Sarama).")};
    if (fitting.size() > 1) {
        const Result<TopicState> source =
            TopicState::read(origin, planning.path.inspector(), planning.stop);
        const std::vector<Partitioner> usual =
            source ? KeyPlacement::sample(*source, planning.path, planning.stop)
                         .fitting(source->partitionCount())
                   : fitting;
        if (const auto both = std::ranges::find_first_of(fitting, usual); both != fitting.end())
            return *both;
    }
    return fitting.front();
}

Guard owedGuard(const RemedyPlan &plan, WritePath &path, const std::stop_token &stop)
{
    const Guard guard{u"owed"_s, Tr::tr("Records still owed")};
    const Result<QuarantineList> all = path.quarantined(plan.clusterId);
    if (!all)
        return guard.with(Guard::Fail, all.failure().text());
    const QuarantineList records = recordsOf(plan, *all);
    if (records.empty() || jointDigest(records) != plan.terms[u"digest"].toString())
        return guard.with(Guard::Fail,
                          Tr::tr("This computer's quarantine does not hold the plan's records."));
    for (const Quarantined &entry : records) {
        if (!entry.isOwed())
            return guard.with(
                Guard::Fail,
                Tr::tr("Record %1 is %2.").arg(QString::number(entry.id), stateText(entry)));
        if (entry.rounds >= plan.terms[u"tries"].toInt())
            return guard.with(Guard::Fail,
                              Tr::tr("Record %1 has come back to quarantine after each of %2 "
                                     "replays. Fix the consumer, or write it off.")
                                  .arg(entry.id)
                                  .arg(entry.rounds));
        if (!entry.isLocal && !path.profile().readsRecords)
            return guard.with(Guard::Fail,
                              Tr::tr("This cluster's profile forbids reading the dead letters."));
    }
    if (const Result<Record> first =
            CopyReader(path.quarantine(), path.inspector()).read(records.front(), stop);
        !first)
        return guard.with(Guard::Fail, first.failure().text());
    return guard.with(Guard::Pass, recordCountText(std::ssize(records)));
}

} // namespace

QuarantineList recordsOf(const RemedyPlan &replay, const QuarantineList &list)
{
    const Result<std::set<qint64>> ids = parseRecordIds(replay.terms[u"records"].toString());
    QuarantineList records;
    std::ranges::copy_if(list, std::back_inserter(records), [&ids](const Quarantined &entry) {
        return ids && ids->contains(entry.id);
    });
    return records;
}

QString ReplayCure::name() const
{
    return Tr::tr("Replay records");
}

std::vector<Wish> ReplayCure::wishes() const
{
    return {{u"records"_s, Wish::RecordIds, Tr::tr("Records, by number: 12,14-20"),
             Tr::tr("all that are owed")},
            {u"group"_s, Wish::Group, Tr::tr("Skipped by group"), Tr::tr("any")},
            {u"topic"_s, Wish::Topic, Tr::tr("To topic"), Tr::tr("where they came from")},
            {u"partitioner"_s, Wish::Text, Tr::tr("Keys placed there by: murmur2, crc32 or fnv1a"),
             Tr::tr("as its producers do")},
            {u"rate"_s, Wish::Count, Tr::tr("Records a second"), u"10"_s, 0.1, 1000},
            {u"tries"_s, Wish::Whole, Tr::tr("Tries for each"), u"3"_s, 1, 10},
            {u"fresh-timestamps"_s, Wish::Flag, Tr::tr("Stamp them with the time of sending")},
            {u"keep-timestamps"_s, Wish::Flag,
             Tr::tr("Keep their timestamps, even near the retention")}};
}

Result<RemedyPlan> ReplayCure::plan(const Planning &planning) const
{
    const QJsonObject &asked = planning.asked;
    const Snapshot cluster = planning.path.inspector().examine({}, {}, planning.stop);
    if (cluster.failure)
        return *cluster.failure;
    const Result<std::vector<AuditEntry>> changes = planning.path.changesOn(cluster.clusterId);
    const Result<QuarantineList> all =
        changes ? planning.path.quarantined(cluster.clusterId) : changes.failure();
    const Result<QuarantineList> records = all ? wantedRecords(asked, *all) : all;
    if (!records)
        return records.failure();
    std::set<qint64> ids;
    std::set<QString> origins;
    for (const Quarantined &entry : *records) {
        ids.insert(entry.id);
        origins.insert(entry.origin.partition.topic);
    }
    if (origins.size() > 1 && !asked.contains(u"topic"))
        return Failure{Tr::tr("These records come from several topics: %1.")
                           .arg(listText({origins.begin(), origins.end()})),
                       Tr::tr("Choose those of one, or name the topic.")};
    const Result<TopicState> state = TopicState::read(asked[u"topic"].toString(*origins.begin()),
                                                      planning.path.inspector(), planning.stop);
    if (!state)
        return state.failure();

    RemedyPlan plan = state->plan(RemedyPlan::Replay,
                                  {{u"records"_s, spellRecordIds(ids)},
                                   {u"count"_s, qint64(ids.size())},
                                   {u"digest"_s, jointDigest(*records)},
                                   {u"rate"_s, asked[u"rate"].toDouble(10)},
                                   {u"tries"_s, asked[u"tries"].toInt(3)},
                                   {u"fresh_timestamps"_s, asked[u"fresh_timestamps"].toBool()}});
    if (origins != std::set{state->name}) {
        const Result<Partitioner> partitioner = partitionerOf(*state, *origins.begin(), planning);
        if (!partitioner)
            return partitioner.failure();
        plan.terms[u"partitioner"] = codeOf(*partitioner);
    }
    plan.seen = replaySeen(*records, *state);
    if (plan.seen[u"near_retention"].toInteger() > 0 && !asked[u"fresh_timestamps"].toBool()
        && !asked[u"keep_timestamps"].toBool())
        return Failure{Tr::tr("Their old timestamps are past half of the topic's retention, so "
                              "they could be deleted before they are read."),
                       Tr::tr("Stamp them afresh (--fresh-timestamps), or say that they keep "
                              "theirs (--keep-timestamps).")};
    plan.seen[u"readers"] = plan.groups.size();
    for (const Quarantined &entry : *records) {
        if (!plan.groups.contains(entry.group))
            plan.groups << entry.group;
    }
    plan.follows = replayResumedBy(ids, *all, *changes);
    return plan;
}

Result<RemedyPlan> ReplayCure::followUp(const RemedyPlan &done, const Planning &planning) const
{
    const Result<QuarantineList> all = planning.path.quarantined(done.clusterId);
    if (!all)
        return all.failure();
    std::set<qint64> ids;
    for (const Quarantined &entry : recordsOf(done, *all)) {
        if (entry.isOwed())
            ids.insert(entry.id);
    }
    if (ids.empty())
        return Failure{Tr::tr("None of its records is still owed.")};
    Planning rest{planning.path, done.terms, {}, planning.stop};
    rest.asked[u"records"] = spellRecordIds(ids);
    rest.asked[u"topic"] = done.subject;
    rest.asked[u"keep_timestamps"] = !done.terms[u"fresh_timestamps"].toBool(); // As was approved.
    return plan(rest);
}

Brief ReplayCure::brief(const RemedyPlan &plan) const
{
    const qint64 count = plan.terms[u"count"].toInteger();
    const double rate = plan.terms[u"rate"].toDouble(1);
    const qint64 poison = plan.seen[u"poison"].toInteger();
    QStringList readers = plan.groups.mid(0, plan.seen[u"readers"].toInt());
    std::ranges::transform(readers, readers.begin(),
                           [](const QString &name) { return shortened(name, 60); });
    Brief brief{.title = Tr::tr("Replay %1 to %2").arg(recordCountText(count), plan.subject),
                .act = Tr::tr("Send %1").arg(recordCountText(count)),
                .figures = {{Tr::tr("Records", "count"), formatExact(count),
                             Tr::tr("%1 bad, %2 possibly processed before")
                                 .arg(formatExact(poison), formatExact(count - poison))},
                            {Tr::tr("Takes about"),
                             formatDuration(fromSeconds(std::ceil(double(count) / rate))),
                             Tr::tr("at %1 a second").arg(formatRate(rate))},
                            {Tr::tr("Groups that will see them"), formatExact(readers.size()),
                             listText(readers)}},
                .cautions = {{Severity::Warning,
                              Tr::tr("Every group on %1 will see these records.").arg(plan.subject),
                              Tr::tr("That includes those that have processed them already. A "
                                     "record that is sent cannot be taken back.")}},
                .questions = {Question::Idempotent},
                .afterwards = Tr::tr("The brokers have stored every record.")};
    if (plan.terms.contains(u"partitioner"))
        brief.cautions.push_back(
            {Severity::Normal,
             Tr::tr("Keys are placed by %1.").arg(printable(plan.terms[u"partitioner"].toString())),
             Tr::tr("Name another partitioner if the topic's producers use one.")});
    if (poison > 0)
        brief.cautions.push_back(
            {Severity::Warning, Tr::tr("The bad record is sent as it was."),
             Tr::tr("Unless the consumer has been fixed, it will be stuck again.")});
    if (const qint64 unsure = plan.seen[u"unsure"].toInteger(); unsure > 0)
        brief.cautions.push_back({Severity::Warning,
                                  Tr::tr("%1 may arrive twice.").arg(recordCountText(unsure)),
                                  Tr::tr("An earlier replay was cut short while sending them.")});
    if (plan.seen[u"compacted"].toBool())
        brief.cautions.push_back({Severity::Critical, Tr::tr("The topic is compacted."),
                                  Tr::tr("A replayed record replaces its key's newer value.")});
    if (plan.seen[u"near_retention"].toInteger() > 0 && !plan.terms[u"fresh_timestamps"].toBool())
        brief.cautions.push_back(
            {Severity::Critical,
             Tr::tr("Their old timestamps are past half of the topic's retention."),
             Tr::tr(
                 "They could be deleted before they are read. Stamp them afresh to avoid that.")});
    return brief;
}

Guards ReplayCure::check(const RemedyPlan &plan, WritePath &path, const std::stop_token &stop) const
{
    const Result<TopicState> now = TopicState::read(plan.subject, path.inspector(), stop);
    return {sameTopicGuard(plan, now), allReadersGuard(now), owedGuard(plan, path, stop)};
}

AuditEvent ReplayCure::write(const RemedyPlan &plan, const WriteJob &job) const
{
    const Result<> sent = sendReplay(plan, job);
    AuditEvent event = judge(plan, job.entry, job.path).value_or(AuditEvent());
    if (!sent)
        event.detail[u"cause"] =
            (event.detail[u"cause"].toString() + u' ' + sent.failure().text()).trimmed();
    return event;
}

std::optional<AuditEvent> ReplayCure::judge(const RemedyPlan &plan, const AuditEntry &entry,
                                            WritePath &path) const
{
    const Result<QuarantineList> all = path.quarantined(plan.clusterId);
    if (!all)
        return std::nullopt;
    qint64 sent = 0;
    qint64 unsure = 0;
    qint64 twice = 0;
    for (const Quarantined &one : recordsOf(plan, *all)) {
        twice += one.settledBy == entry.id && one.note == Quarantined::possiblyTwice ? 1 : 0;
        sent += one.settledBy == entry.id && one.state == Quarantined::Replayed ? 1 : 0;
        unsure += one.settledBy == entry.id && one.state == Quarantined::Unsure ? 1 : 0;
    }
    const qint64 count = plan.terms[u"count"].toInteger();
    AuditEvent event{sent == count        ? Outcome::Applied
                     : sent + unsure == 0 ? Outcome::NotApplied
                                          : Outcome::Partial,
                     {{u"sent"_s, sent}, {u"unsure"_s, unsure}, {u"possibly_twice"_s, twice}}};
    if (twice > 0)
        event.detail[u"cause"] = Tr::tr("%1 may have arrived twice.").arg(recordCountText(twice));
    if (event.outcome == Outcome::Partial)
        event.detail[u"cause"] =
            Tr::tr("Sent: %1 of %2. In doubt: %3.")
                .arg(formatExact(sent), recordCountText(count), formatExact(unsure));
    return event;
}

} // namespace lagwarden
