// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/schemas/schema.h"

namespace lagwarden::testing {

/// JSON is written with single quotes in these tests.
inline QByteArray requoted(QByteArray text)
{
    return text.replace('\'', '"');
}

inline SchemaPtr schemaOf(RecordFormat format, const QByteArray &text)
{
    const Result<SchemaPtr> schema = parseSchema({format, {{"test", requoted(text)}}});
    if (!schema)
        qFatal("%s", qPrintable(schema.failure().text()));
    return *schema;
}

/// Gives the JSON, or the error.
inline QString decodedBy(const SchemaPtr &schema, const QByteArray &bytes,
                         JsonUse use = JsonUse::Reading)
{
    std::string json;
    const Result<> done = schema->decode({bytes}, use, json);
    return done ? QString::fromStdString(json).replace('"', '\'') : done.failure().text();
}

/// Gives the bytes in hex, or the error.
inline QString encodedBy(const SchemaPtr &schema, const QByteArray &json)
{
    const Result<QByteArray> bytes = schema->encode(requoted(json), {});
    return bytes ? QString::fromLatin1(bytes->toHex()) : bytes.failure().text();
}

} // namespace lagwarden::testing
