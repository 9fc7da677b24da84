// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QJsonValue>

#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <string>

/// Writes and reads JSON as text, which keeps the order of fields and every digit of a number.
namespace lagwarden::jsontext {

/// Writes the comma that the next item or field needs, if any.
inline void separate(std::string &out)
{
    if (!out.empty() && out.back() != '[' && out.back() != '{' && out.back() != ':')
        out += ',';
}

/// Returns false if the text is not UTF-8. What is wrong in it is then written as U+FFFD.
bool putString(std::string &out, QByteArrayView text);
/// Begins a field of an object.
bool putName(std::string &out, QByteArrayView name);
void putBase64(std::string &out, QByteArrayView bytes);

template<typename Number>
void putNumber(std::string &out, Number number)
{
    if constexpr (std::is_floating_point_v<Number>) {
        if (!std::isfinite(number)) {
            out += std::isnan(number) ? R"("NaN")"
                   : number > 0       ? R"("Infinity")"
                                      : R"("-Infinity")";
            return;
        }
    }
    std::array<char, 32> digits;
    out.append(digits.data(),
               std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

/// Checks the text strictly, and writes it without white space or needless escapes.
Result<> putCompact(std::string &out, QByteArrayView json);
/// Reads any one value. A number that Qt would round to a whole one becomes a marked string.
Result<QJsonValue> parse(QByteArrayView json);
/// Gives the text of such a number, or nothing for any other value.
std::optional<QString> longNumberIn(const QJsonValue &value);
/// Writes what parse() has read, with those numbers as they were.
QByteArray spell(const QJsonValue &value);

/// The decoders allow records less than this. A schema takes several levels for each of theirs.
constexpr int maxDepth = 400;

} // namespace lagwarden::jsontext
