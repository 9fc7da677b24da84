// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/quarantine/skipcopy.h"

#include "core/base/text.h"
#include "core/remedy/quarantine/recordcopy.h"
#include "core/remedy/quarantine/skipplan.h"

namespace lagwarden {
namespace {

/// For each offset of the partition at which a replay put a record: how often that one has gone
/// round.
Result<std::map<qint64, int>> roundsOn(const TopicPartition &partition, const WriteJob &job)
{
    const Result<QuarantineList> earlier = job.path.quarantined(job.entry.clusterId);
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
        std::vector<Parcel> parcels;
        for (qint64 bytes = 0; bytes < bytesAtOnce && sent + parcels.size() < records.size();) {
            const size_t next = sent + parcels.size();
            parcels.push_back({into, asDeadLetter(records[next], entries[next])});
            bytes += records[next].size + 1000;
        }
        for (const Receipt &receipt : job.writer.produce(job.permit, parcels)) {
            if (receipt.reply.answer != WriteReply::Stored)
                return Failure{receipt.reply.cause};
            entries[sent++].deadLetter = {into, receipt.offset};
        }
    }
    return {};
}

} // namespace

Guard SkipCopy::check(const ResetPlan &plan, WritePath &path, const std::stop_token &stop)
{
    const Guard guard{u"copy"_s, Tr::tr("Records can be kept")};
    const Result<Keeping> keeping = checkKeeping(plan, path, stop);
    if (!keeping)
        return guard.with(Guard::Fail, keeping.failure().text());
    m_deadLetters = keeping->deadLetters;
    return guard.with(Guard::Pass, Tr::tr("They are copied before the offset moves"));
}

Result<> SkipCopy::make(const ResetPlan &plan, const WriteJob &job)
{
    const Result<> kept = keep(plan, job);
    return kept ? kept : Failure{Tr::tr("the copy failed: %1").arg(kept.failure().text())};
}

Result<> SkipCopy::keep(const ResetPlan &plan, const WriteJob &job) const
{
    const Move &move = plan.moves.front();
    const auto records =
        readWhole(job.path.inspector(), move.id, std::max(move.start, *move.from.offset),
                  *move.to.offset, job.stop);
    if (!records)
        return records.failure();
    if (Result<> opened = job.path.quarantine().open(); !opened)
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
            m_deadLetters ? sendDeadLetters(*records, *m_deadLetters, entries, job) : Result<>();
        !sent)
        return sent;
    return job.path.quarantine().add(job.entry, entries, *records, plan.target.isUnencrypted);
}

/// Those that cannot be erased show as not skipped.
void SkipCopy::withdraw(const ResetPlan &, const WriteJob &job)
{
    if (const Result<QuarantineList> kept = job.path.quarantine().list({job.entry});
        kept && !kept->empty())
        std::ignore = job.path.quarantine().erase(*kept);
}

} // namespace lagwarden
