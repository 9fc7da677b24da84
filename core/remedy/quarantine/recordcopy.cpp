// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/quarantine/recordcopy.h"

#include "core/assessment/wording.h"
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/writepath.h"

namespace lagwarden {
namespace {

constexpr int recordsPerRead = 1000;
const QByteArray firstOriginHeader = "lagwarden.topic";

Failure unreadable(const TopicPartition &partition, Fault fault)
{
    if (fault == Fault::Unsupported)
        return {Tr::tr("%1 has a batch of over %2 there, which cannot be copied.")
                    .arg(nameOf(partition), formatBytes(ClusterInspector::maxBatchBytes))};
    return {(fault == Fault::Denied     ? Tr::tr("%1 may not be read: it needs Read on the topic.")
             : fault == Fault::NotFound ? Tr::tr("%1 no longer holds those offsets.")
                                        : Tr::tr("The leader of %1 does not answer."))
                .arg(nameOf(partition))};
}

} // namespace

Result<std::vector<Record>> readWhole(ClusterInspector &inspector, const TopicPartition &partition,
                                      qint64 from, qint64 to, const std::stop_token &stop)
{
    std::vector<Record> records;
    qint64 bytes = 0;
    while (from < to) {
        const int wanted = int(std::min<qint64>(recordsPerRead, to - from));
        RecordsReply reply = inspector.read({partition, from, wanted, RecordQuery::whole}, stop);
        if (reply.fault != Fault::None)
            return unreadable(partition, reply.fault);
        for (Record &record : reply.records) {
            from = record.offset + 1;
            if (record.offset >= to)
                break;
            if (record.hasBrokenHeaders)
                return Failure{
                    Tr::tr(
                        "The headers at offset %1 are malformed, so it cannot be copied exactly.")
                        .arg(formatExact(record.offset))};
            bytes += record.size;
            records.push_back(std::move(record));
        }
        if (bytes > maxQuarantinedBytes)
            return Failure{Tr::tr("One skip keeps at most %1, and these records are more.")
                               .arg(formatBytes(maxQuarantinedBytes))};
        from = std::max(from, reply.endsAt.value_or(from));
        if (from < to && (reply.endsAt || reply.records.empty()))
            return Failure{
                Tr::tr("%1 cannot be read from offset %2 on: a transaction may be open there.")
                    .arg(nameOf(partition), formatExact(from))};
    }
    return records;
}

Record asDeadLetter(Record record, const Quarantined &entry)
{
    const auto add = [&record](const QByteArray &name, const QString &text) {
        record.headers.emplace_back(name, Record::Bytes::of(text.toUtf8()));
    };
    add(firstOriginHeader, entry.origin.partition.topic);
    add("lagwarden.partition", QString::number(entry.origin.partition.partition));
    add("lagwarden.offset", QString::number(entry.origin.offset));
    if (const std::optional<Millis> time = std::exchange(record.timestamp, std::nullopt))
        add("lagwarden.timestamp", QString::number(time->count()));
    add("lagwarden.group", entry.group);
    add("lagwarden.role", entry.isPoison ? u"poison"_s : u"possibly-processed"_s);
    add("lagwarden.change", entry.change);
    add("lagwarden.by", entry.who);
    add("lagwarden.reason", entry.reason);
    if (entry.stuckSince)
        add("lagwarden.stuck-since", spellDateTime(*entry.stuckSince));
    return record;
}

Record asReplayed(Record record, const Quarantined &entry)
{
    const QByteArray name = "lagwarden.replay";
    std::erase_if(record.headers, [&name](const auto &header) { return header.first == name; });
    const QString origin =
        u"%1@%2"_s.arg(nameOf(entry.origin.partition), QString::number(entry.origin.offset));
    record.headers.emplace_back(
        name, Record::Bytes::of(origin.toUtf8() + (entry.isRepaired() ? " repaired" : "")));
    return record;
}

Result<Record> CopyReader::readLatest(const Quarantined &entry, const std::stop_token &stop)
{
    if (!entry.isRepaired())
        return read(entry, stop);
    Result<Record> record =
        m_path.store<Quarantine>().content(entry.id, Quarantine::Version::Repaired);
    if (!record)
        return record;
    if (digestOf(*record) != entry.repairDigest)
        return Failure{Tr::tr("Its repair has been changed meanwhile.")};
    record->offset = entry.origin.offset;
    record->timestamp = entry.timestamp;
    record->size = record->key.kept.size() + record->value.kept.size();
    for (const auto &[name, value] : record->headers)
        record->size += name.size() + value.kept.size();
    return record;
}

Result<Record> CopyReader::readDeadLetter(const RecordPlace &place, const std::stop_token &stop)
{
    const auto find = [&] { return std::ranges::find(m_run, place.offset, &Record::offset); };
    if (m_runOf != place.partition || find() == m_run.end()) {
        RecordsReply reply = m_path.inspector().read(
            {place.partition, place.offset, recordsPerRead, RecordQuery::whole}, stop);
        m_runOf = place.partition;
        m_run = std::move(reply.records);
        if (find() == m_run.end())
            return unreadable(place.partition,
                              reply.fault == Fault::None ? Fault::NotFound : reply.fault);
    }
    Record record = *find();
    // The last such header, as the record may have been a dead letter before.
    const auto ours =
        std::find_if(record.headers.rbegin(), record.headers.rend(),
                     [](const auto &header) { return header.first == firstOriginHeader; });
    if (ours != record.headers.rend())
        record.headers.erase(std::prev(ours.base()), record.headers.end());
    return record;
}

Result<Record> CopyReader::read(const Quarantined &entry, const std::stop_token &stop)
{
    const auto isIntact = [&entry](const Result<Record> &copy) {
        return copy && digestOf(*copy) == entry.digest;
    };
    Result<Record> record = entry.isLocal ? m_path.store<Quarantine>().content(entry.id)
                                          : Failure{Tr::tr("There is no copy.")};
    if (!isIntact(record) && entry.deadLetter && m_path.profile().readsRecords)
        record = readDeadLetter(*entry.deadLetter, stop);
    if (!record)
        return record;
    if (!isIntact(record))
        return Failure{Tr::tr("The copy is not the record that was skipped.")};
    record->offset = entry.origin.offset;
    record->timestamp = entry.timestamp;
    record->stampedByBroker = false;
    record->size = entry.size;
    return record;
}

} // namespace lagwarden
