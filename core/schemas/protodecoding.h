// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/schemas/schema.h"

namespace google::protobuf {
class Descriptor;
namespace util {
class TypeResolver;
}
} // namespace google::protobuf

namespace lagwarden {

/// Walks the fields itself: the library's dynamic messages take memory in proportion to the schema
/// for every nested message, and do not say what is wrong with one that they refuse.
Result<> decodeProtobuf(const google::protobuf::Descriptor &type, const Payload &payload,
                        google::protobuf::util::TypeResolver &resolver, std::string &json);

/// The library finds a type by a URL with this prefix.
inline constexpr const char *typeUrlPrefix = "type.googleapis.com";
std::string typeUrlOf(const google::protobuf::Descriptor &type);

inline constexpr std::string_view confluentDecimal = "confluent.type.Decimal";

} // namespace lagwarden
