// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/records/shownrecord.h"

namespace lagwarden {

enum class Rendering { Text, Json, Hex };

/// Picks hex unless it is UTF-8 without control characters, and JSON if it begins with { or [.
Rendering bestRendering(const Record::Bytes &bytes);

/// Turns a key or value into text. It says where that was cut, and why it is not JSON if asked for.
QString render(const Record::Bytes &bytes, Rendering rendering);

QString preview(const Record::Bytes &bytes);

/// These three show the decoded form where there is one, and otherwise the bytes.
Rendering bestRendering(const Record::Bytes &bytes, const Decoded &decoded);
QString render(const Record::Bytes &bytes, const Decoded &decoded, Rendering rendering);
QString preview(const Record::Bytes &bytes, const Decoded &decoded);

/// Gives `Avro, schema 7`, `JSON` and the like.
QString formatText(const Decoded &decoded);
/// Reads the four or eight bytes of Kafka's integer and long serializers, unless they are text.
std::optional<qint64> binaryNumberIn(QByteArrayView bytes);
/// Shows a header's value, also where Spring Kafka or Apicurio writes a number in binary.
QString headerText(const QByteArray &name, const Record::Bytes &value);
/// Only white space changes. Qt would sort the keys, drop repeated ones and round long numbers, and
/// any of those may be what is wrong with a record.
QByteArray indentedJson(const QByteArray &json);
/// Why a partition's records cannot be read.
QString readFaultText(Fault fault);

} // namespace lagwarden
