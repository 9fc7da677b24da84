// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/schemas/schema.h"

namespace google::protobuf {
class DescriptorPool;
class FileDescriptor;
} // namespace google::protobuf

namespace lagwarden {

/// Builds a schema's files in the pool, and returns its own. The files that serializers leave out
/// of a registry are supplied. A type from any other missing file is known by field numbers only.
Result<const google::protobuf::FileDescriptor *>
buildProtoFiles(const SchemaText &text, google::protobuf::DescriptorPool &pool);

/// Lists the files that a .proto file imports. The list is empty if it cannot be parsed.
QStringList protoImportsOf(const QByteArray &text);

/// Takes apart what `protoc --descriptor_set_out` writes.
Result<SchemaText> readDescriptorSet(const QByteArray &bytes);

} // namespace lagwarden
