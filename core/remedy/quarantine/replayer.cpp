// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/quarantine/replayer.h"

#include "core/base/text.h"
#include "core/records/partitioners.h"
#include "core/remedy/quarantine/recordcopy.h"
#include "core/remedy/quarantine/replay.h"
#include "core/remedy/resetplanner.h"

#include <QLockFile>

#include <span>
#include <thread>

namespace lagwarden {
namespace {

void restUntil(Millis steady, const std::stop_token &stop)
{
    while (!stop.stop_requested() && Instant::now().steady < steady)
        std::this_thread::sleep_for(std::min<Millis>(50ms, steady - Instant::now().steady));
}

/// Its own partition where it returns to its own topic, and elsewhere by the plan's partitioner.
int partitionOf(const Quarantined &entry, const Record &record, const RemedyPlan &plan,
                int partitions)
{
    if (entry.origin.partition.topic == plan.subject || !record.key.size)
        return entry.origin.partition.partition % partitions;
    // A plan from release 0.1.0 names none, and was approved for murmur2.
    return partitionFor(
        partitionerNamed(plan.terms[u"partitioner"].toString()).value_or(Partitioner::Murmur2),
        record.key.kept, partitions);
}

/// One try. Those that have arrived leave both lists.
Result<> tryToSend(QuarantineList &batch, std::vector<Parcel> &parcels, const WriteJob &job)
{
    const QuarantineList before = batch;
    for (Quarantined &entry : batch) {
        entry.state = Quarantined::Unsure;
        entry.settledBy = job.entry.id;
        ++entry.tries;
    }
    if (Result<> marked = job.path.quarantine().update(batch); !marked)
        return marked;
    const std::vector<Receipt> receipts = job.writer.produce(job.permit, parcels);
    std::vector<Parcel> unsent;
    for (size_t i = 0; i < batch.size(); ++i) {
        const auto &[reply, offset] = receipts[i];
        batch[i].note = reply.cause;
        if (reply.answer == WriteReply::Stored) {
            batch[i].state = Quarantined::Replayed;
            if (before[i].state == Quarantined::Unsure)
                batch[i].note = Quarantined::possiblyTwice;
            batch[i].sentTo = {parcels[i].to, offset};
            continue;
        }
        if (reply.answer == WriteReply::Refused)
            batch[i].state = before[i].state;
        unsent.push_back(std::move(parcels[i]));
    }
    Result<> marked = job.path.quarantine().update(batch);
    std::erase_if(batch, [](const Quarantined &entry) { return !entry.isOwed(); });
    parcels = std::move(unsent);
    return marked;
}

Result<> sendBatch(QuarantineList batch, std::vector<Parcel> parcels, int tries,
                   const WriteJob &job)
{
    for (int tried = 1;; ++tried) {
        if (Result<> marked = tryToSend(batch, parcels, job); !marked || batch.empty())
            return marked;
        if (tried < tries)
            restUntil(Instant::now().steady + tried * 1s, job.stop);
        if (tried >= tries || job.stop.stop_requested())
            return Failure{Tr::tr("Record %1 could not be sent: %2.")
                               .arg(QString::number(batch.front().id), batch.front().note)};
    }
}

/// A replay may take hours, in which a skip can be undone.
Result<> checkStillOwed(std::span<const Quarantined> rest, const QString &clusterId,
                        qint64 &knownRevision, WritePath &path)
{
    const Result<qint64> revision = path.audit().revision();
    if (revision && *revision == knownRevision)
        return {};
    const Result<QuarantineList> all = revision ? path.quarantined(clusterId) : revision.failure();
    if (!all)
        return all.failure();
    for (const Quarantined &entry : rest) {
        const auto now = std::ranges::lower_bound(*all, entry.id, {}, &Quarantined::id);
        if (now == all->end() || now->id != entry.id || !now->isOwed())
            return Failure{Tr::tr("Record %1 is no longer owed.").arg(entry.id)};
    }
    knownRevision = *revision;
    return {};
}

} // namespace

Result<> sendReplay(const RemedyPlan &plan, const WriteJob &job)
{
    // Two replays to different topics could otherwise take the same records.
    const std::unique_ptr<QLockFile> held = WritePath::lock(plan.clusterId, u"the quarantine"_s);
    if (!held)
        return Failure{Tr::tr("Another replay is under way on this computer.")};
    const Result<QuarantineList> all = job.path.quarantined(plan.clusterId);
    if (!all)
        return all.failure();
    const Snapshot target = job.path.inspector().examine({}, {plan.subject}, job.stop);
    if (Result<> found = checkTopic(target, plan.subject); !found)
        return found;
    const int partitions = int(target.topics.at(plan.subject).partitions.size());
    QuarantineList records = recordsOf(plan, *all);
    std::erase_if(records, [](const Quarantined &entry) { return !entry.isOwed(); });

    constexpr qint64 bytesAtOnce = 1'000'000;
    const double rate = std::clamp(plan.terms[u"rate"].toDouble(), 0.1, 1000.0);
    CopyReader copies(job.path.quarantine(), job.path.inspector());
    Millis due{};
    qint64 auditRevision = -1;
    for (auto next = records.begin(); next != records.end();) {
        restUntil(due, job.stop);
        if (job.stop.stop_requested())
            return Failure{Tr::tr("It was stopped.")};
        if (Result<> owed =
                checkStillOwed({next, records.end()}, plan.clusterId, auditRevision, job.path);
            !owed)
            return owed;
        const Millis began = Instant::now().steady;
        QuarantineList batch;
        std::vector<Parcel> parcels;
        for (qint64 bytes = 0; next != records.end() && bytes < bytesAtOnce
                               && (batch.empty() || double(batch.size() + 1) <= rate / 10);
             ++next) {
            Result<Record> record = copies.read(*next, job.stop);
            if (!record)
                return Failure{Tr::tr("Record %1: %2")
                                   .arg(QString::number(next->id), record.failure().text())};
            if (plan.terms[u"fresh_timestamps"].toBool())
                record->timestamp.reset();
            bytes += next->size;
            parcels.push_back({{plan.subject, partitionOf(*next, *record, plan, partitions)},
                               std::move(*record)});
            batch.push_back(*next);
        }
        const Millis share = fromSeconds(double(batch.size()) / rate);
        if (Result<> sent = sendBatch(std::move(batch), std::move(parcels),
                                      std::min(10, plan.terms[u"tries"].toInt()), job);
            !sent)
            return sent;
        // The first batch also waits for a connection, which must not make the second early.
        due = (due == 0ms ? Instant::now().steady : began) + share;
    }
    return {};
}

} // namespace lagwarden
