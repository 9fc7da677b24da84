// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/schemas/schema.h"

/// Reads what serializers write before a payload, or into headers, to name its schema.
namespace lagwarden {

enum class RecordPart { Key, Value };

inline const Record::Bytes &partOf(const Record &record, RecordPart part)
{
    return part == RecordPart::Key ? record.key : record.value;
}

struct SchemaId
{
    enum Kind {
        None,
        Short,  ///< Confluent's four bytes, which Apicurio 3 writes too.
        Guid,   ///< Confluent's newer kind.
        Global, ///< Apicurio's two kinds.
        Content,
        Glue,        ///< No registry is asked about these last two.
        Fingerprint, ///< Avro's own single-object encoding.
    };

    Kind kind = None;
    qint64 number = 0; ///< A UUID's second half is here, and its first in `high`.
    qint64 high = 0;

    QString text() const;
    auto operator<=>(const SchemaId &) const = default;
};

struct SchemaFrame
{
    SchemaId id;
    QByteArrayView
        body; ///< This follows the id, and may begin with a Protobuf message's name or indexes.
    QByteArrayView inHeader; ///< Those indexes, where the id is in a header.
    QByteArrayView message;  ///< The name, where that is in a header.
    bool isInHeaders = false;
    bool isJson = false; ///< Apicurio can write Avro as JSON.
};

/// Rules most records out by their first bytes, for less than schemaFrameOf() costs.
bool mayBeFramed(const Record &record, RecordPart part);
/// The id's kind is None where there is no frame. Bare bytes may look like one by chance.
SchemaFrame schemaFrameOf(const Record &record, RecordPart part);

/// Fails if a Protobuf message's indexes are malformed.
Result<Payload> payloadOf(const SchemaFrame &frame, RecordFormat format);

/// Whether a header is part of the frame of a key, or of a value.
bool isFrameHeader(const QByteArray &name, RecordPart part);

} // namespace lagwarden
