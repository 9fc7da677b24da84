// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/quarantine/skip.h"

#include "core/base/text.h"
#include "core/change/writepath.h"
#include "core/remedy/offsets/offsetchange.h"
#include "core/remedy/offsets/offsetfile.h"
#include "core/remedy/quarantine/recordcopy.h"
#include "core/remedy/quarantine/skipplan.h"

namespace lagwarden {
namespace {

/// For each offset of the partition at which a replay put a record: how often that one has gone
/// round.
Result<std::map<qint64, int>> roundsOn(const TopicPartition &partition, const WriteJob &job)
{
    const Result<QuarantineList> earlier = quarantinedOn(job.path, job.entry.clusterId);
    if (!earlier)
        return earlier.failure();
    std::map<qint64, int> rounds;
    for (const Quarantined &entry : *earlier) {
        if (entry.sentTo && entry.sentTo->partition == partition)
            rounds[entry.sentTo->offset] = entry.rounds + 1;
    }
    return rounds;
}

Result<> sendDeadLetters(const std::vector<Record> &records, const TopicPartition &into,
                         QuarantineList &entries, const WriteJob &job)
{
    constexpr qint64 bytesAtOnce = 1'000'000; // So that a slow line meets the time-out.
    for (size_t sent = 0; sent < records.size();) {
        std::vector<Message> messages;
        for (qint64 bytes = 0; bytes < bytesAtOnce && sent + messages.size() < records.size();) {
            const size_t next = sent + messages.size();
            messages.push_back({into, asDeadLetter(records[next], entries[next])});
            bytes += records[next].size + 1000;
        }
        for (const DeliveryResult &delivery : job.writer.produce(job.permit, messages)) {
            if (delivery.reply.answer != WriteReply::Stored)
                return Failure{delivery.reply.cause};
            entries[sent++].deadLetter = {into, delivery.offset};
        }
    }
    return {};
}

Result<> keepCopies(const ResetPlan &plan, const WriteJob &job)
{
    const Result<Keeping> keeping = checkKeeping(plan, job.path, job.stop);
    if (!keeping)
        return keeping.failure();
    const std::optional<TopicPartition> &deadLetters = keeping->deadLetters;
    const Move &move = plan.moves.front();
    const auto records =
        readWhole(job.path.inspector(), move.id, std::max(move.start, *move.from.offset),
                  *move.to.offset, job.stop);
    if (!records)
        return records.failure();
    if (Result<> opened = job.path.store<Quarantine>().open(); !opened)
        return opened;
    Result<std::map<qint64, int>> rounds = roundsOn(move.id, job);
    if (!rounds)
        return rounds.failure();

    QuarantineList entries;
    for (const Record &record : *records) {
        entries.push_back({.change = job.entry.id,
                           .group = plan.group,
                           .origin = {move.id, record.offset},
                           .timestamp = record.timestamp,
                           .isPoison = record.offset == plan.target.number,
                           .size = record.size,
                           .digest = digestOf(record),
                           .isLocal = plan.target.keepsLocally,
                           .rounds = (*rounds)[record.offset],
                           .who = job.entry.who,
                           .reason = job.entry.reason,
                           .stuckSince = plan.target.time > 0ms ? std::optional(plan.target.time)
                                                                : std::nullopt});
    }
    if (Result<> sent =
            deadLetters ? sendDeadLetters(*records, *deadLetters, entries, job) : Result<>();
        !sent)
        return sent;
    return job.path.store<Quarantine>().add(job.entry, entries, *records,
                                            plan.target.isUnencrypted);
}

struct SkipCopy final : Prerequisite
{
    Result<Preview> plan(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                         const std::stop_token &stop) const override
    {
        return planSkip(std::move(request), snapshot, path, stop);
    }

    Guard check(const ResetPlan &plan, WritePath &path, const std::stop_token &stop) const override
    {
        const Guard guard{
            .code = u"copy"_s, .title = Tr::tr("Records can be kept"), .isLocal = true};
        const Result<Keeping> keeping = checkKeeping(plan, path, stop);
        return keeping ? guard.with(Guard::Pass, Tr::tr("They are copied before the offset moves"))
                       : guard.with(Guard::Fail, keeping.failure().text());
    }

    Guards guardsOn(const ResetPlan &plan) const override { return {suspectGuard(plan)}; }

    Result<> make(const ResetPlan &plan, const WriteJob &job) const override
    {
        const Result<> kept = keepCopies(plan, job);
        return kept ? kept : Failure{Tr::tr("the copy failed: %1").arg(kept.failure().text())};
    }

    /// Copies that cannot be erased show as not skipped.
    void withdraw(const ResetPlan &, const WriteJob &job) const override
    {
        auto &quarantine = job.path.store<Quarantine>();
        if (const Result<QuarantineList> kept = quarantine.list({job.entry});
            kept && !kept->empty())
            std::ignore = quarantine.erase(*kept);
    }
};

Result<ChangeRequest> requestSkip(const Arguments &arguments, const Profile &profile)
{
    ResetRequest request{.group = arguments.text(u"group"_s), .target = {ResetTarget::Skip}};
    if (const Result<> added = arguments.has(u"topic"_s)
                                   ? addToScope(request.scope, arguments.text(u"topic"_s))
                                   : Result<>();
        !added)
        return added.failure();
    if (request.scope.topics.size() != 1 || request.scope.topics.begin()->second.size() != 1)
        return Failure{Tr::tr("Name one partition, as --topic TOPIC:PARTITION.")};
    const Result<qint64> offset =
        arguments.has(u"offset"_s) ? parseOffset(arguments.text(u"offset"_s)) : -1;
    if (!offset)
        return offset.failure();
    if (arguments.has(u"offset"_s) && *offset < 0)
        return Failure{Tr::tr("--offset cannot be negative.")};
    request.target.number = *offset;
    request.target.source = arguments.text(u"dead-letter"_s);
    request.target.keepsLocally = !arguments.has(u"no-local"_s)
                                  && (profile.keepsLocalCopies || request.target.source.isEmpty());
    return requestFor(request, &skipCopy());
}

} // namespace

const Prerequisite &skipCopy()
{
    static const SkipCopy prerequisite;
    return prerequisite;
}

Remedy skipRemedy()
{
    return {.code = u"skip"_s,
            .name = Tr::tr("Quarantine and skip"),
            .description =
                u"quarantine the records from the commit through a bad one, and move past them."_s,
            .menuKey = Qt::Key_K,
            .parameters =
                {{u"group"_s, Parameter::Group, Tr::tr("Group")},
                 Parameter::option(u"topic"_s, u"The stuck partition"_s, u"TOPIC:PARTITION"_s),
                 Parameter::option(
                     u"offset"_s,
                     u"The bad record, from the consumer's log. By default the one at the commit"_s,
                     u"N"_s),
                 Parameter::option(u"dead-letter"_s,
                                   u"Also keep the records in this topic, which must exist"_s,
                                   u"TOPIC"_s, Parameter::Topic),
                 Parameter::option(u"no-local"_s, u"Keep no record's content on this computer"_s)},
            .stopsConsumers = true,
            .followUpRemedy = u"reset"_s,
            .request = requestSkip,
            .load = [](const QJsonObject &json, const QString &origin) {
                return OffsetChange::load(json, origin, &skipCopy());
            }};
}

} // namespace lagwarden
