// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/schemas/schema.h"

#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {

Result<> SchemaText::add(const QString &name, const QByteArray &text)
{
    qsizetype bytes = text.size();
    for (const Part &part : parts)
        bytes += part.text.size();
    if (bytes > maxBytes)
        return Failure{Tr::tr("The schema is larger than %1.").arg(formatBytes(maxBytes))};
    parts.push_back({name, text});
    return {};
}

Result<SchemaPtr> parseSchema(const SchemaText &text)
{
    return text.format == RecordFormat::Avro       ? parseAvroSchema(text)
           : text.format == RecordFormat::Protobuf ? parseProtobufSchema(text)
                                                   : parseJsonSchema(text);
}

bool WalkFailure::because(const QString &why)
{
    m_why = why;
    m_path.clear();
    return false;
}

bool WalkFailure::within(const QString &field)
{
    m_path.prepend(field);
    return false;
}

bool WalkFailure::tooDeep()
{
    return because(Tr::tr("It is nested more than %1 deep.").arg(Schema::maxDepth));
}

bool WalkFailure::tooLarge()
{
    return because(Tr::tr("When decoded it is too large to be shown."));
}

bool WalkFailure::cutShort()
{
    return because(Tr::tr("The bytes end too soon."));
}

Failure WalkFailure::failure() const
{
    return {m_path.isEmpty()
                ? m_why
                : Tr::tr("Field %1: %2").arg(shortened(m_path.join(u'.'), 100), m_why)};
}

} // namespace lagwarden
