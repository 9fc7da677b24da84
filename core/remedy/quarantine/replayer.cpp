// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/quarantine/replayer.h"

#include "core/base/text.h"
#include "core/change/readings.h"
#include "core/change/writepath.h"
#include "core/remedy/quarantine/quarantineviews.h"
#include "core/remedy/quarantine/recordcopy.h"
#include "core/remedy/topics/keyplacement.h"

#include <QCryptographicHash>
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
int partitionOf(const Quarantined &entry, const Record &record, const QString &topic,
                int partitions, const ReplaySettings &settings)
{
    if (entry.origin.partition.topic == topic || !record.key.size)
        return entry.origin.partition.partition % partitions;
    return partitionFor(partitionerNamed(settings.partitioner).value_or(Partitioner::Murmur2),
                        record.key.kept, partitions);
}

/// One try. Those that have arrived leave both lists.
Result<> tryToSend(QuarantineList &batch, std::vector<Message> &messages, const WriteJob &job)
{
    const QuarantineList before = batch;
    for (Quarantined &entry : batch) {
        entry.state = Quarantined::Unsure;
        entry.settledBy = job.entry.id;
        ++entry.tries;
    }
    if (Result<> marked = job.path.store<Quarantine>().update(batch); !marked)
        return marked;
    const std::vector<DeliveryResult> deliveries = job.writer.produce(job.permit, messages);
    std::vector<Message> unsent;
    for (size_t i = 0; i < batch.size(); ++i) {
        const auto &[reply, offset] = deliveries[i];
        batch[i].note = reply.cause;
        if (reply.answer == WriteReply::Stored) {
            batch[i].state = Quarantined::Replayed;
            ++job.recordsSent;
            if (before[i].state == Quarantined::Unsure)
                batch[i].note = Quarantined::possiblyTwice;
            batch[i].sentTo = {messages[i].to, offset};
            continue;
        }
        if (reply.answer == WriteReply::Refused)
            batch[i].state = before[i].state;
        unsent.push_back(std::move(messages[i]));
    }
    Result<> marked = job.path.store<Quarantine>().update(batch);
    std::erase_if(batch, [](const Quarantined &entry) { return !entry.isOwed(); });
    messages = std::move(unsent);
    return marked;
}

Result<> sendBatch(QuarantineList batch, std::vector<Message> messages, int tries,
                   const WriteJob &job)
{
    for (int tried = 1;; ++tried) {
        if (Result<> marked = tryToSend(batch, messages, job); !marked || batch.empty())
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
    const Result<QuarantineList> all =
        revision ? quarantinedOn(path, clusterId) : revision.failure();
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

QuarantineList ReplaySettings::recordsIn(const QuarantineList &list) const
{
    const Result<std::set<qint64>> ids = parseRecordIds(records);
    QuarantineList found;
    std::ranges::copy_if(list, std::back_inserter(found), [&ids](const Quarantined &entry) {
        return ids && ids->contains(entry.id);
    });
    return found;
}

Result<Partitioner> partitionerOf(const TopicState &target, const QString &origin,
                                  const QString &named, const PlanContext &context)
{
    if (!named.isEmpty()) {
        const std::optional<Partitioner> chosen = partitionerNamed(named);
        return chosen ? Result(*chosen)
                      : Failure{Tr::tr("The partitioner is murmur2, crc32 or fnv1a.")};
    }
    const KeyPlacement there = KeyPlacement::sample(target, context.path, context.stop);
    const std::vector<Partitioner> fitting = there.fitting(target.partitionCount());
    if (target.partitionCount() > 1 && (fitting.empty() || !there.isReadable))
        return Failure{
            Tr::tr("Lagwarden cannot tell how the producers of %1 choose a key's partition.")
                .arg(target.name),
            Tr::tr(
                "Name their partitioner: murmur2 (Java), crc32 (librdkafka) or fnv1a (Sarama).")};
    if (fitting.size() > 1) {
        const Result<TopicState> source =
            TopicState::read(origin, context.path.inspector(), context.stop);
        const std::vector<Partitioner> usual =
            source ? KeyPlacement::sample(*source, context.path, context.stop)
                         .fitting(source->partitionCount())
                   : fitting;
        if (const auto both = std::ranges::find_first_of(fitting, usual); both != fitting.end())
            return *both;
    }
    return fitting.front();
}

QString jointDigest(const QuarantineList &entries)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Quarantined &entry : entries)
        hash.addData(entry.digest + entry.repairDigest);
    return QString::fromLatin1(hash.result().toHex());
}

Result<> sendReplay(const ReplaySettings &settings, const WriteJob &job)
{
    const QString &clusterId = job.entry.clusterId;
    const QString &topic = job.entry.subject;
    // Two replays to different topics could otherwise take the same records.
    const std::unique_ptr<QLockFile> held = WritePath::lock(clusterId, u"the quarantine"_s);
    if (!held)
        return Failure{Tr::tr("Another replay is under way on this computer.")};
    const Result<QuarantineList> all = quarantinedOn(job.path, clusterId);
    if (!all)
        return all.failure();
    const Snapshot target = job.path.inspector().examine({}, {topic}, job.stop);
    if (Result<> found = checkTopic(target, topic); !found)
        return found;
    const int partitions = int(target.topics.at(topic).partitions.size());
    QuarantineList records = settings.recordsIn(*all);
    if (jointDigest(records) != settings.digest)
        return Failure{Tr::tr("Its repair has been changed meanwhile.")};
    std::erase_if(records, [](const Quarantined &entry) { return !entry.isOwed(); });

    constexpr qint64 bytesAtOnce = 1'000'000;
    const double rate = std::clamp(settings.rate, 0.1, 1000.0);
    CopyReader copies(job.path);
    Millis due{};
    qint64 auditRevision = -1;
    for (auto next = records.begin(); next != records.end();) {
        restUntil(due, job.stop);
        if (job.stop.stop_requested())
            return Failure{Tr::tr("It was stopped.")};
        if (Result<> owed =
                checkStillOwed({next, records.end()}, clusterId, auditRevision, job.path);
            !owed)
            return owed;
        const Millis began = Instant::now().steady;
        QuarantineList batch;
        std::vector<Message> messages;
        for (qint64 bytes = 0; next != records.end() && bytes < bytesAtOnce
                               && (batch.empty() || double(batch.size() + 1) <= rate / 10);
             ++next) {
            Result<Record> record = copies.readLatest(*next, job.stop);
            if (!record)
                return Failure{Tr::tr("Record %1: %2")
                                   .arg(QString::number(next->id), record.failure().text())};
            if (settings.freshTimestamps)
                record->timestamp.reset();
            bytes += record->size;
            messages.push_back({{topic, partitionOf(*next, *record, topic, partitions, settings)},
                                asReplayed(*record, *next)});
            batch.push_back(*next);
        }
        const Millis share = fromSeconds(double(batch.size()) / rate);
        if (Result<> sent =
                sendBatch(std::move(batch), std::move(messages), std::min(10, settings.tries), job);
            !sent)
            return sent;
        // The first batch also waits for a connection, which must not make the second early.
        due = (due == 0ms ? Instant::now().steady : began) + share;
    }
    return {};
}

} // namespace lagwarden
