// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/recordtext.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QJsonDocument>
#include <QStringDecoder>

#include <algorithm>

namespace lagwarden {

namespace {

bool isText(const QByteArray &bytes)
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

/// Only white space changes. QJsonDocument would sort the keys, drop repeated ones and round long
/// numbers, and any of those may be what is wrong with a record.
QByteArray indented(const QByteArray &json)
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
    return out;
}

bool isCut(const Record::Bytes &bytes)
{
    return bytes.size > bytes.kept.size();
}

QString asJson(const Record::Bytes &bytes)
{
    QJsonParseError error;
    if (!QJsonDocument::fromJson(bytes.kept, &error).isNull())
        return asText(indented(bytes.kept));
    return isCut(bytes) ? asText(bytes.kept)
                        : Tr::tr("Not JSON: %1 at byte %2.")
                                  .arg(error.errorString(), QString::number(error.offset))
                              + u"\n\n"_s + asText(bytes.kept);
}

} // namespace

Rendering bestRendering(const Record::Bytes &bytes)
{
    if (!isText(bytes.kept))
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
    const QString text = isText(start) ? printable(QString::fromUtf8(start).simplified())
                                       : u"0x"_s + QString::fromLatin1(start.toHex());
    return bytes.size > start.size() ? text + u'…' : text;
}

} // namespace lagwarden
