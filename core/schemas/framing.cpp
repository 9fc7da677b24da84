// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/schemas/framing.h"

#include "core/base/text.h"
#include "core/base/varint.h"

#include <QUuid>
#include <QtEndian>

namespace lagwarden {
namespace {

SchemaId uuidAt(SchemaId::Kind kind, const char *bytes)
{
    return {kind, qFromBigEndian<qint64>(bytes + 8), qFromBigEndian<qint64>(bytes)};
}

SchemaFrame prefixOf(QByteArrayView bytes)
{
    const char *data = bytes.data();
    if (bytes.size() >= 5 && data[0] == 0) {
        // No registry gives the id 0, so those four bytes are the first half of Apicurio 2's eight.
        if (const auto id = qFromBigEndian<qint32>(data + 1); id > 0)
            return {{SchemaId::Short, id}, bytes.sliced(5)};
        if (const qint64 id = bytes.size() >= 9 ? qFromBigEndian<qint64>(data + 1) : 0; id > 0)
            return {{SchemaId::Global, id}, bytes.sliced(9)};
    }
    if (bytes.size() >= 18 && data[0] == 3 && (data[1] == 0 || data[1] == 5))
        return {uuidAt(SchemaId::Glue, data + 2), bytes.sliced(18)};
    if (bytes.size() >= 10 && data[0] == '\xc3' && data[1] == 1)
        return {{SchemaId::Fingerprint, qFromLittleEndian<qint64>(data + 2)}, bytes.sliced(10)};
    return {.body = bytes};
}

void takeApicurioHeader(SchemaFrame &frame, QByteArrayView name, QByteArrayView value)
{
    if (name.endsWith(".globalId") && value.size() == 8)
        frame.id = {SchemaId::Global, qFromBigEndian<qint64>(value.data())};
    else if (name.endsWith(".contentId") && value.size() == 8)
        frame.id = {SchemaId::Content, qFromBigEndian<qint64>(value.data())};
    else if (name.endsWith(".encoding"))
        frame.isJson = value == "JSON";
    else if (name.startsWith("apicurio.protobuf.type"))
        frame.message = value;
}

/// Apicurio writes the message's name as a small message of its own.
QByteArrayView takeMessageName(QByteArrayView &body)
{
    QByteArrayView rest = body;
    quint64 outer = 0;
    quint64 inner = 0;
    if (!takeVarint(rest, outer) || outer < 3 || outer > quint64(rest.size())
        || rest.front() != '\n')
        return {};
    QByteArrayView name = rest.first(qsizetype(outer)).sliced(1);
    const auto isInName = [](char c) { return std::isalnum(quint8(c)) || c == '_' || c == '.'; };
    if (!takeVarint(name, inner) || inner != quint64(name.size())
        || !std::ranges::all_of(name, isInName))
        return {};
    body = rest.sliced(qsizetype(outer));
    return name;
}

bool takeIndexes(QByteArrayView &rest, std::vector<int> &indexes)
{
    const auto takeCount = [&rest](qint64 &count, qint64 max) {
        quint64 code = 0;
        return takeVarint(rest, code) && (count = fromZigzag(code)) >= 0 && count <= max;
    };
    qint64 count = 0;
    if (!takeCount(count, Schema::maxDepth))
        return false;
    for (qint64 index = 0; count > 0 && takeCount(index, INT32_MAX); --count)
        indexes.push_back(int(index));
    return count == 0;
}

} // namespace

QString SchemaId::text() const
{
    if (kind != Guid && kind != Glue)
        return kind == Fingerprint ? QString::number(quint64(number), 16) : QString::number(number);
    const std::array halves{qToBigEndian(high), qToBigEndian(number)};
    return QUuid::fromRfc4122(QByteArrayView(reinterpret_cast<const char *>(halves.data()), 16))
        .toString(QUuid::WithoutBraces);
}

bool isFrameHeader(const QByteArray &name, RecordPart part)
{
    return part == RecordPart::Key
               ? name.startsWith("apicurio.key.") || name == "apicurio.protobuf.type.key"
                     || name == "__key_schema_id"
               : name.startsWith("apicurio.value.") || name == "apicurio.protobuf.type"
                     || name == "__value_schema_id";
}

bool mayBeFramed(const Record &record, RecordPart part)
{
    const QByteArray &bytes = partOf(record, part).kept;
    return (!bytes.isEmpty() && (quint8(bytes[0]) <= 3 || bytes[0] == '\xc3'))
           || std::ranges::any_of(record.headers, [](const auto &header) {
                  return header.first.startsWith('a') || header.first.startsWith('_');
              });
}

SchemaFrame schemaFrameOf(const Record &record, RecordPart part)
{
    SchemaFrame frame{.body = partOf(record, part).kept, .isInHeaders = true};
    for (const auto &[name, bytes] : record.headers) {
        if (!isFrameHeader(name, part))
            continue;
        const QByteArrayView value = bytes.kept;
        if (name.startsWith("apicurio.")) {
            takeApicurioHeader(frame, name, value);
        } else if (value.size() >= 17 && value.front() == 1) {
            frame.id = uuidAt(SchemaId::Guid, value.data() + 1);
            frame.inHeader = value.sliced(17);
        } else if (const SchemaFrame prefix = prefixOf(value); prefix.id.kind == SchemaId::Short) {
            frame.id = prefix.id;
            frame.inHeader = prefix.body;
        }
    }
    if (frame.id.kind != SchemaId::None)
        return frame;
    SchemaFrame prefixed = prefixOf(frame.body);
    prefixed.isJson = frame.isJson;
    prefixed.message = frame.message;
    return prefixed;
}

Result<Payload> payloadOf(const SchemaFrame &frame, RecordFormat format)
{
    const bool isConfluents = frame.id.kind == SchemaId::Short || frame.id.kind == SchemaId::Guid;
    Payload payload{.bytes = frame.body, .message = frame.message, .isFramed = isConfluents};
    if (format != RecordFormat::Protobuf || frame.id.kind == SchemaId::None)
        return payload;
    // Apicurio 3 writes the name there even if it is in a header too.
    QByteArrayView rest = payload.bytes;
    if (const QByteArrayView name = takeMessageName(rest);
        !name.isEmpty() && (!frame.isInHeaders || name == frame.message)) {
        payload.message = name;
        payload.bytes = rest;
    }
    if (!isConfluents || !payload.message.isEmpty()
        || (frame.isInHeaders && frame.inHeader.isEmpty()))
        return payload;
    QByteArrayView inHeader = frame.inHeader;
    if (!takeIndexes(frame.isInHeaders ? inHeader : payload.bytes, payload.indexes))
        return Failure{Tr::tr("The indexes that name its message are malformed.")};
    return payload;
}

} // namespace lagwarden
