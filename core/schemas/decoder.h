// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/schemas/schemasource.h"

namespace lagwarden {

/// What a key or value turns out to be.
struct Decoded
{
    enum State {
        Fine,
        Unchecked, ///< Its schema could not be had, which says nothing against the record.
        UnknownSchema,
        Broken,
    };

    RecordFormat format = RecordFormat::Null;
    State state = Fine;
    SchemaId schema;
    std::string json; ///< It is whole only if isJson(), and otherwise what came before the error.
    QString error;    ///< It may quote the record, so it is only for showing beside it.

    bool isJson() const { return state == Fine && format >= RecordFormat::Json; }
    bool hasSchema() const { return schema.kind != SchemaId::None || format > RecordFormat::Json; }
    bool isBad() const { return state >= UnknownSchema; }
};

/// Gives the code that scripts see, such as `avro`.
QString codeOf(RecordFormat format);
/// Whether the bytes are UTF-8 without control characters.
bool isText(QByteArrayView bytes);
/// Whether a key that looks framed could as well be a long or a UUID.
bool mayBeBareKey(const Record &record, RecordPart part);

/// Decodes keys and values with a cluster's schemas. It may wait for the registry, and is for use
/// on one thread.
class Decoder
{
public:
    explicit Decoder(SchemaSettings settings = {})
        : m_schemas(std::move(settings))
    {}

    /// Call it before each piece of work. What could not be had before is then asked for again.
    void begin(const std::stop_token &stop);

    bool hasRegistry() const { return m_schemas.hasRegistry(); }

    /// `into` is filled anew, and keeps its memory for the next record.
    void decode(const QString &topic, const Record &record, RecordPart part, Decoded &into,
                JsonUse use = JsonUse::Reading);
    Decoded decode(const QString &topic, const Record &record, RecordPart part,
                   JsonUse use = JsonUse::Reading);
    /// Tells quickly whether decoding could give other text than the bytes hold.
    bool mayHaveSchema(const QString &topic, const Record &record, RecordPart part);

    /// Writes JSON with the schema and the frame of another record, which must have one.
    Result<QByteArray> encode(const QString &topic, const Record &like, RecordPart part,
                              const QByteArray &json);

private:
    /// A schema, and the part of a record's bytes that it was tried on.
    struct Attempt
    {
        const Schema *schema = nullptr;
        Payload payload;
    };

    Attempt decodeWithSchema(const QString &topic, const Record &record, RecordPart part,
                             Decoded &into, JsonUse use);
    static Attempt tryOn(const Schema &schema, const SchemaFrame &frame, Decoded &into,
                         JsonUse use);

    SchemaSource m_schemas;
    std::stop_token m_stop;
};

} // namespace lagwarden
