// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/schemas/schema.h"

namespace lagwarden {

struct SchemaFile
{
    SchemaPtr schema;
    QByteArray message; ///< The Protobuf message that was named, if any.
    QString name;
};

/// Reads `FILE` or `FILE#Message`: an .avsc, a .proto, a JSON Schema, or a descriptor set. What it
/// refers to is looked for beside it. A relative path starts among the settings.
Result<SchemaFile> loadSchemaFile(const QString &given);

} // namespace lagwarden
