// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/schemas/decoder.h"

namespace lagwarden {

/// What a topic's values are like. Alone, a line of text in an Avro topic looks like any other.
enum class UsualFormat { Any, Binary, Json, WithSchema };

UsualFormat usualFormatOf(const QString &topic, const std::vector<Record> &sample,
                          Decoder &decoder);
/// Decodes a value, and holds it against the others of its topic.
void decodeValue(const QString &topic, const Record &record, UsualFormat usual, Decoder &decoder,
                 Decoded &into);

/// A record with its key and value decoded, to be shown to a person or printed.
struct ShownRecord
{
    TopicPartition partition;
    Record record;
    Decoded key;
    Decoded value;

    /// Decodes a whole record, and then keeps only so many bytes of each part.
    static ShownRecord of(const TopicPartition &partition, const Record &record, UsualFormat usual,
                          Decoder &decoder, qsizetype keptBytes = shownBytes);
    /// Why the value or else the key is not decoded. Empty if nothing is amiss.
    QString error() const;

    static constexpr qsizetype shownBytes = 32'768;
};

struct RecordPage
{
    Fault fault = Fault::Unreachable;
    std::vector<ShownRecord> records;
    std::optional<qint64> endsAt; ///< See RecordsReply.
};

RecordPage readPage(ClusterInspector &inspector, Decoder &decoder, const TopicPartition &partition,
                    qint64 offset, int length, const std::stop_token &stop);

} // namespace lagwarden
