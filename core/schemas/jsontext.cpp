// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/schemas/jsontext.h"

#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace lagwarden::jsontext {
namespace {

constexpr QChar numberMark(0xFFFF); // Unicode keeps it from being a character.

bool wouldBeRounded(std::string_view digits)
{
    qint64 whole = 0;
    if (digits.find_first_of(".eE") == std::string_view::npos)
        return std::from_chars(digits.data(), digits.data() + digits.size(), whole).ec
               != std::errc();
    const double near = QByteArrayView(digits).toDouble();
    return near == std::floor(near) && (digits.size() > 15 || std::abs(near) > 0x1p53);
}

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names these functions.
struct Rewriter : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Rewriter>
{
    bool Null() { return put("null"); }
    bool Bool(bool value) { return put(value ? "true" : "false"); }
    bool RawNumber(const char *text, rapidjson::SizeType size, bool)
    {
        const std::string_view digits(text, size);
        if (quotesLongNumbers && wouldBeRounded(digits)) {
            const QByteArray marked = QString(numberMark).toUtf8().append(text, size);
            return String(marked.constData(), rapidjson::SizeType(marked.size()), false);
        }
        return put(digits);
    }
    bool String(const char *text, rapidjson::SizeType size, bool)
    {
        separate(out);
        putString(out, {text, qsizetype(size)});
        return true;
    }
    bool Key(const char *text, rapidjson::SizeType size, bool)
    {
        putName(out, {text, qsizetype(size)});
        return true;
    }
    bool StartObject() { return put("{") && ++depth <= maxDepth; }
    bool StartArray() { return put("[") && ++depth <= maxDepth; }
    bool EndObject(rapidjson::SizeType) { return close('}'); }
    bool EndArray(rapidjson::SizeType) { return close(']'); }

    bool put(std::string_view text)
    {
        separate(out);
        out += text;
        return true;
    }
    bool close(char bracket)
    {
        out += bracket;
        --depth;
        return true;
    }

    std::string &out;
    bool quotesLongNumbers = false;
    int depth = 0;
};
// NOLINTEND(readability-identifier-naming)

Result<> rewrite(std::string &out, QByteArrayView json, bool quotesLongNumbers)
{
    using namespace rapidjson;
    if (json.startsWith("\xef\xbb\xbf"))
        json = json.sliced(3);
    MemoryStream stream(json.data(), size_t(json.size()));
    Rewriter rewriter{{}, out, quotesLongNumbers};
    const ParseResult result = Reader().Parse < kParseNumbersAsStringsFlag
                               | kParseValidateEncodingFlag > (stream, rewriter);
    if (rewriter.depth > maxDepth)
        return Failure{Tr::tr("The JSON is nested more than %1 deep.").arg(maxDepth)};
    // The reader takes a zero byte for the end.
    if (result.IsError() || stream.Tell() < size_t(json.size()))
        return Failure{
            Tr::tr("It is not JSON, at byte %1: %2")
                .arg(result.IsError() ? result.Offset() : stream.Tell())
                .arg(QLatin1StringView(GetParseError_En(
                    result.IsError() ? result.Code() : kParseErrorDocumentRootNotSingular)))};
    return {};
}

} // namespace

bool putString(std::string &out, QByteArrayView text)
{
    const auto needsEscape = [](char c) { return quint8(c) < ' ' || c == '"' || c == '\\'; };
    int bits = 0;
    bool isPlain = true;
    for (const char c : text) {
        bits |= quint8(c);
        isPlain &= !needsEscape(c);
    }
    if (bits >= 0x80 && !text.isValidUtf8()) {
        putString(out, QString::fromUtf8(text).toUtf8());
        return false;
    }
    out += '"';
    if (isPlain) {
        out.append(text.data(), size_t(text.size()));
    } else {
        for (const char c : text) {
            const size_t common = std::string_view("\"\\\n\r\t").find(c);
            if (!needsEscape(c))
                out += c;
            else if (common != std::string_view::npos)
                out += {'\\', R"("\nrt)"[common]};
            else
                out += {'\\', 'u', '0', '0', char('0' + c / 16), "0123456789abcdef"[c % 16]};
        }
    }
    out += '"';
    return true;
}

bool putName(std::string &out, QByteArrayView name)
{
    separate(out);
    const bool isValid = putString(out, name);
    out += ':';
    return isValid;
}

void putBase64(std::string &out, QByteArrayView bytes)
{
    putString(out, bytes.toByteArray().toBase64());
}

Result<> putCompact(std::string &out, QByteArrayView json)
{
    return rewrite(out, json, false);
}

std::optional<QString> longNumberIn(const QJsonValue &value)
{
    const QString text = value.toString();
    return text.startsWith(numberMark) ? std::optional(text.sliced(1)) : std::nullopt;
}

QByteArray spell(const QJsonValue &value)
{
    static const QRegularExpression marked(u"\"%1([-+.0-9eE]+)\""_s.arg(numberMark));
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list).sliced(1).chopped(1).replace(marked, u"\\1"_s).toUtf8();
}

Result<QJsonValue> parse(QByteArrayView json)
{
    std::string wrapped = "["; // Qt reads only objects and arrays.
    if (const Result<> valid = rewrite(wrapped, json, true); !valid)
        return valid.failure();
    QJsonParseError error;
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromStdString(wrapped + ']'), &error);
    if (document.isNull())
        return Failure{error.errorString() + u'.'};
    return document[0];
}

} // namespace lagwarden::jsontext
