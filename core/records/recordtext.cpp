// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/recordtext.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

#include <algorithm>

namespace lagwarden {

namespace {

/// Unlike isText(), it allows for a last character that was cut.
bool beginsAsText(const QByteArray &bytes)
{
    QStringDecoder decode(QStringDecoder::Utf8);
    const QString text = decode(bytes);
    return !decode.hasError() && std::ranges::none_of(text, [](QChar c) {
        return c.unicode() < 0x20 && !c.isSpace();
    });
}

QString asText(const QByteArray &bytes)
{
    QStringList lines = QString::fromUtf8(bytes).split(u'\n');
    for (QString &line : lines)
        line = printable(line);
    return lines.join(u'\n');
}

QString asHex(const QByteArray &bytes)
{
    constexpr qsizetype perLine = 16;
    QStringList lines;
    for (qsizetype at = 0; at < bytes.size(); at += perLine) {
        QByteArray line = bytes.mid(at, perLine);
        const QString digits = QString::fromLatin1(line.toHex(' ')).leftJustified(perLine * 3);
        std::ranges::replace_if(line, [](char c) { return c < ' ' || c > '~'; }, '.');
        lines << u"%1  "_s.arg(at, 5, 16, QChar(u'0')) + digits + u' ' + QString::fromLatin1(line);
    }
    return lines.join(u'\n');
}

bool isCut(const Record::Bytes &bytes)
{
    return bytes.size > bytes.kept.size();
}

QString asJson(const Record::Bytes &bytes)
{
    QJsonParseError error;
    if (!QJsonDocument::fromJson(bytes.kept, &error).isNull())
        return asText(indentedJson(bytes.kept));
    return isCut(bytes) ? asText(bytes.kept)
                        : Tr::tr("Not JSON: %1 at byte %2.")
                                  .arg(error.errorString(), QString::number(error.offset))
                              + u"\n\n"_s + asText(bytes.kept);
}

} // namespace

Rendering bestRendering(const Record::Bytes &bytes)
{
    if (!beginsAsText(bytes.kept))
        return Rendering::Hex;
    const QByteArray start = bytes.kept.trimmed();
    return start.startsWith('{') || start.startsWith('[') ? Rendering::Json : Rendering::Text;
}

QString render(const Record::Bytes &bytes, Rendering rendering)
{
    if (bytes.size.value_or(0) == 0)
        return preview(bytes);
    const QString text = rendering == Rendering::Hex    ? asHex(bytes.kept)
                         : rendering == Rendering::Json ? asJson(bytes)
                                                        : asText(bytes.kept);
    return isCut(bytes) ? text + u"\n\n"_s
                              + Tr::tr("Cut: the first %1 of %2 bytes.")
                                    .arg(formatExact(bytes.kept.size()), formatExact(*bytes.size))
                        : text;
}

QString preview(const Record::Bytes &bytes)
{
    constexpr qsizetype max = 200;
    if (bytes.size.value_or(0) == 0)
        return bytes.size ? Tr::tr("(empty)") : Tr::tr("(null)");
    const QByteArray start = bytes.kept.left(max);
    const QString text = beginsAsText(start) ? printable(QString::fromUtf8(start).simplified())
                                             : u"0x"_s + QString::fromLatin1(start.toHex());
    return bytes.size > start.size() ? text + u'…' : text;
}

QByteArray indentedJson(const QByteArray &json)
{
    constexpr int deepest = 20;
    QByteArray out;
    int depth = 0;
    bool inString = false;
    bool escaped = false;
    const auto breakLine = [&] {
        out += '\n' + QByteArray(qsizetype(2) * std::min(depth, deepest), ' ');
    };
    for (const char c : json) {
        if (inString) {
            out += c;
            inString = escaped || c != '"';
            escaped = !escaped && c == '\\';
        } else if (c == '{' || c == '[' || c == ',') {
            out += c;
            depth += c == ',' ? 0 : 1;
            breakLine();
        } else if (c == '}' || c == ']') {
            --depth;
            breakLine();
            out += c;
        } else if (quint8(c) > ' ') {
            out += c;
            out += c == ':' ? " " : "";
            inString = c == '"';
        }
    }
    static const QRegularExpression empty(uR"(([\[{])\n\s*([\]}]))"_s);
    return QString::fromUtf8(out).replace(empty, u"\\1\\2"_s).toUtf8();
}

Rendering bestRendering(const Record::Bytes &bytes, const Decoded &decoded)
{
    if (decoded.hasSchema() && !decoded.json.empty())
        return Rendering::Json;
    // Its error already says why it is not JSON.
    return decoded.isBad() && isText(bytes.kept) ? Rendering::Text : bestRendering(bytes);
}

QString render(const Record::Bytes &bytes, const Decoded &decoded, Rendering rendering)
{
    if (!decoded.hasSchema() || decoded.json.empty() || rendering == Rendering::Hex)
        return render(bytes, rendering);
    const QByteArray json = QByteArray::fromStdString(decoded.json);
    const QString text = asText(rendering == Rendering::Json ? indentedJson(json) : json);
    return json.size() > ShownRecord::shownBytes
               ? text + u"…\n\n"_s + Tr::tr("Cut. The records command prints it whole.")
           : decoded.isJson() ? text
                              : text + u'…';
}

QString preview(const Record::Bytes &bytes, const Decoded &decoded)
{
    if (decoded.hasSchema() && decoded.isJson())
        return preview(
            {QByteArray::fromStdString(decoded.json.substr(0, 200)), std::ssize(decoded.json)});
    const std::optional<qint64> number =
        decoded.hasSchema() ? std::nullopt : binaryNumberIn(bytes.kept);
    return number ? u"%1 (%2)"_s.arg(QString::number(*number), preview(bytes)) : preview(bytes);
}

QString formatText(const Decoded &decoded)
{
    const std::array words{Tr::tr("null"), Tr::tr("bytes"), Tr::tr("text"),  u"JSON"_s,
                           u"Avro"_s,      u"Protobuf"_s,   u"JSON Schema"_s};
    const QString &word = words.at(size_t(decoded.format));
    return decoded.schema.kind == SchemaId::None
               ? word
               : Tr::tr("%1, schema %2").arg(word, decoded.schema.text());
}

std::optional<qint64> binaryNumberIn(QByteArrayView bytes)
{
    if ((bytes.size() != 4 && bytes.size() != 8) || isText(bytes))
        return std::nullopt;
    return bytes.size() == 4 ? qFromBigEndian<qint32>(bytes.data())
                             : qFromBigEndian<qint64>(bytes.data());
}

QString headerText(const QByteArray &name, const Record::Bytes &value)
{
    if (const std::optional<qint64> number = binaryNumberIn(value.kept);
        number && (name.startsWith("kafka_") || name.startsWith("apicurio.")))
        return QString::number(*number);
    return beginsAsText(value.kept) ? render(value, Rendering::Text)
                                    : u'\n' + render(value, Rendering::Hex);
}

QString readFaultText(Fault fault)
{
    if (fault == Fault::Denied)
        return Tr::tr("No permission to read this topic. Ask for Read on it; lag and estimated "
                      "ages need none.");
    if (fault == Fault::Unsupported)
        return Tr::tr("The batch there is over %1, and is not fetched. Type a later offset.")
            .arg(formatBytes(ClusterInspector::maxBatchBytes));
    return fault == Fault::NotFound ? Tr::tr("That offset is no longer in the log.")
                                    : Tr::tr("The partition's leader did not answer. Try again.");
}

} // namespace lagwarden
