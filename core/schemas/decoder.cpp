// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/schemas/decoder.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/schemas/jsontext.h"

namespace lagwarden {
namespace {

void startDecoding(Decoded &decoded, RecordFormat format, const SchemaId &id = {})
{
    decoded.format = format;
    decoded.schema = id;
    decoded.state = Decoded::Fine;
    decoded.json.clear();
    decoded.error.clear();
}

void giveUp(Decoded &decoded, Decoded::State state, const QString &why)
{
    decoded.state = state;
    decoded.error = why;
}

/// Log lines often begin with a bracket, so only a brace promises JSON.
void decodeBare(const Record::Bytes &bytes, Decoded &into)
{
    startDecoding(into, isText(bytes.kept) ? RecordFormat::Text : RecordFormat::Bytes);
    const QByteArrayView start = QByteArrayView(bytes.kept).trimmed();
    if ((!start.startsWith('{') && !start.startsWith('[')) || bytes.size > bytes.kept.size())
        return;
    if (const Result<> valid = jsontext::putCompact(into.json, bytes.kept))
        into.format = RecordFormat::Json;
    else if (start.startsWith('{')
             && (into.format == RecordFormat::Text || start.startsWith("{\"")))
        giveUp(into, Decoded::Broken, valid.failure().what);
}

} // namespace

QString codeOf(RecordFormat format)
{
    constexpr std::array codes{"null", "bytes", "text", "json", "avro", "protobuf", "json-schema"};
    return QLatin1StringView(codes.at(size_t(format)));
}

bool isText(QByteArrayView bytes)
{
    return std::ranges::none_of(bytes,
                                [](char c) { return quint8(c) < ' ' && (c < '\t' || c > '\r'); })
           && bytes.isValidUtf8();
}

bool mayBeBareKey(const Record &record, RecordPart part)
{
    if (part != RecordPart::Key || (record.key.size != 8 && record.key.size != 16))
        return false;
    const SchemaFrame frame = schemaFrameOf(record, part);
    return frame.id.kind != SchemaId::None && !frame.isInHeaders
           && (record.key.size == 8 || frame.id.number > 1 << 24);
}

void Decoder::begin(const std::stop_token &stop)
{
    m_stop = stop;
    m_schemas.retry();
}

Decoder::Attempt Decoder::tryOn(const Schema &schema, const SchemaFrame &frame, Decoded &into,
                                JsonUse use)
{
    startDecoding(into, schema.format(), frame.id);
    Result<Payload> payload = payloadOf(frame, schema.format());
    const Result<> done = !payload       ? payload.failure()
                          : frame.isJson ? jsontext::putCompact(into.json, payload->bytes)
                                         : schema.decode(*payload, use, into.json);
    if (!done)
        giveUp(into, Decoded::Broken, done.failure().what);
    return payload && !frame.isJson ? Attempt{&schema, std::move(*payload)} : Attempt();
}

/// The registry's schema is the one that the writer used, so it goes before a file's.
Decoder::Attempt Decoder::decodeWithSchema(const QString &topic, const Record &record,
                                           RecordPart part, Decoded &into, JsonUse use)
{
    const Record::Bytes &bytes = partOf(record, part);
    SchemaFrame frame = schemaFrameOf(record, part);
    startDecoding(into, RecordFormat::Bytes, frame.id);
    if (bytes.size > std::min(bytes.kept.size(), Schema::maxPayloadBytes)) {
        giveUp(into, Decoded::Unchecked, Tr::tr("It is too large to be decoded."));
        return {};
    }
    Attempt attempt;
    if (frame.id.kind != SchemaId::None) {
        const SchemaSource::Lookup &found =
            m_schemas.find(frame.id, mayBeBareKey(record, part), m_stop);
        if (found.schema)
            attempt = tryOn(*found.schema, frame, into, use);
        else
            giveUp(into, found.isUnknown ? Decoded::UnknownSchema : Decoded::Unchecked,
                   found.problem);
        if (into.state == Decoded::Fine)
            return attempt;
    }
    const Result<SchemaFile> *file = m_schemas.fileFor(topic, part);
    if (!file || (!*file && into.isBad()))
        return attempt;
    if (!*file) {
        giveUp(into, Decoded::Unchecked, file->failure().text());
        return {};
    }
    // Bare Avro can begin like a frame. A framed record that the file does not fit may only be of
    // another version, so nothing is held against it.
    Decoded byFile;
    Attempt fileAttempt =
        tryOn(*(*file)->schema, {.body = bytes.kept, .message = (*file)->message}, byFile, use);
    if (frame.id.kind != SchemaId::None && !byFile.isJson() && into.state == Decoded::Unchecked) {
        if (frame.id.kind == SchemaId::Glue)
            frame.message = (*file)->message;
        fileAttempt = tryOn(*(*file)->schema, frame, byFile, use);
        into.error = Tr::tr("It does not fit the schema file %1, and may be of another version.")
                         .arg((*file)->name);
    }
    if (frame.id.kind != SchemaId::None && !byFile.isJson())
        return attempt;
    into = std::move(byFile);
    return fileAttempt;
}

bool Decoder::mayHaveSchema(const QString &topic, const Record &record, RecordPart part)
{
    return partOf(record, part).size
           && ((mayBeFramed(record, part) && schemaFrameOf(record, part).id.kind != SchemaId::None)
               || m_schemas.fileFor(topic, part));
}

void Decoder::decode(const QString &topic, const Record &record, RecordPart part, Decoded &into,
                     JsonUse use)
{
    const Record::Bytes &bytes = partOf(record, part);
    if (!bytes.size)
        return startDecoding(into, RecordFormat::Null);
    if (!mayHaveSchema(topic, record, part))
        return decodeBare(bytes, into);
    decodeWithSchema(topic, record, part, into, use);
    if (mayBeBareKey(record, part)
        && (into.isBad() || (into.state == Decoded::Unchecked && !hasRegistry())))
        startDecoding(into, RecordFormat::Bytes);
}

Decoded Decoder::decode(const QString &topic, const Record &record, RecordPart part, JsonUse use)
{
    Decoded decoded;
    decode(topic, record, part, decoded, use);
    return decoded;
}

Result<QByteArray> Decoder::encode(const QString &topic, const Record &like, RecordPart part,
                                   const QByteArray &json)
{
    Decoded decoded;
    const Attempt attempt = decodeWithSchema(topic, like, part, decoded, JsonUse::Editing);
    if (!attempt.schema)
        return Failure{Tr::tr("It cannot be checked against its schema."), decoded.error};
    Result<QByteArray> body = attempt.schema->encode(json, attempt.payload);
    if (!body)
        return body;
    std::string check;
    if (const Result<> read = attempt.schema->decode(
            {*body, attempt.payload.indexes, attempt.payload.message, attempt.payload.isFramed},
            JsonUse::Reading, check);
        !read)
        return read.failure();
    return QByteArray(partOf(like, part).kept.chopped(attempt.payload.bytes.size()) + *body);
}

} // namespace lagwarden
