// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <memory>
#include <string>
#include <vector>

namespace lagwarden {

enum class RecordFormat { Null, Bytes, Text, Json, Avro, Protobuf, JsonSchema };

/// JSON for editing names the branch of an Avro union wherever that could be mistaken.
enum class JsonUse { Reading, Editing };

/// A schema as it is written, with all those that it refers to.
struct SchemaText
{
    struct Part
    {
        QString name;
        QByteArray text;
    };

    RecordFormat format = RecordFormat::Avro;
    std::vector<Part> parts; ///< Each comes after those that it refers to, so its own is the last.
    bool isFile = false; ///< Producers were compiled from it, and did not take it from a registry.

    /// Fails past the limits.
    Result<> add(const QString &name, const QByteArray &text);

    static constexpr size_t maxParts = 200;
    static constexpr qsizetype maxBytes = 4'000'000; ///< This is the limit of all parts together.
};

/// The bytes of one key or value, and what their frame says of the message that they hold.
struct Payload
{
    QByteArrayView bytes;
    /// These two choose among a Protobuf file's messages. With neither, it is the first.
    std::vector<int> indexes;
    QByteArrayView message;
    bool isFramed = false; ///< Confluent then writes a schema of Avro's `bytes` without a length.
};

/// Turns payloads into JSON and back, in time and memory that their size bounds.
class Schema
{
    Q_DISABLE_COPY_MOVE(Schema)

public:
    Schema() = default;
    virtual ~Schema() = default;

    virtual RecordFormat format() const = 0;
    virtual bool hasMessage(const Payload &payload) const { return payload.message.isEmpty(); }
    /// On a failure, `json` holds what was read before it.
    virtual Result<> decode(const Payload &payload, JsonUse use, std::string &json) const = 0;
    /// Writes the same kind of message as `like` holds. Fails on anything that the schema forbids.
    virtual Result<QByteArray> encode(const QByteArray &json, const Payload &like) const = 0;

    static constexpr int maxDepth = 100;
    static constexpr qsizetype maxPayloadBytes = 16'000'000;
    /// A few bytes can stand for very much JSON, as an array of a billion nulls does.
    static size_t maxJsonBytes(const Payload &payload)
    {
        return std::min<size_t>(100'000'000, 250'000 + 500 * size_t(payload.bytes.size()));
    }
};

using SchemaPtr = std::shared_ptr<const Schema>;

Result<SchemaPtr> parseSchema(const SchemaText &text);
Result<SchemaPtr> parseAvroSchema(const SchemaText &text);
/// A part is the text of a .proto file, or its descriptor in base64.
Result<SchemaPtr> parseProtobufSchema(const SchemaText &text);
Result<SchemaPtr> parseJsonSchema(const SchemaText &text);

/// Remembers why a walk through a payload failed, and learns where as the walk returns.
class WalkFailure
{
public:
    /// These two return false, for the caller to pass on.
    bool because(const QString &why);
    bool within(const QString &field);
    bool tooDeep();
    bool tooLarge();
    bool cutShort();

    Failure failure() const;

private:
    QString m_why;
    QStringList m_path;
};

} // namespace lagwarden
