// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/records/recordviews.h"

#include "app/cli/output.h"
#include "core/assessment/wording.h"
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/records/recordtext.h"
#include "core/schemas/jsontext.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lagwarden::cli {
namespace {

/// Writes an object's fields without its braces, so that more can follow.
void putFields(std::string &out, const QJsonObject &fields)
{
    jsontext::separate(out);
    out += QJsonDocument(fields).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

QJsonValue stampJson(const std::optional<Millis> &utc)
{
    constexpr Millis year9999 = 253'402'300'799s;
    return utc && *utc <= year9999 ? spellDateTime(*utc) : QJsonValue();
}

/// Returns how the part is spelt.
QJsonValue putPart(std::string &out, const char *name, const Record::Bytes &bytes,
                   const Decoded &decoded)
{
    jsontext::putName(out, name);
    if (!bytes.size) {
        out += "null";
        return {};
    }
    const bool isReadable = isText(bytes.kept);
    if (decoded.isJson())
        out += decoded.json;
    else if (isReadable)
        jsontext::putString(out, bytes.kept);
    else
        jsontext::putBase64(out, bytes.kept);
    return decoded.isJson() ? u"json"_s : isReadable ? u"text"_s : u"base64"_s;
}

QJsonValue schemaJson(const Decoded &decoded)
{
    return decoded.schema.kind == SchemaId::None ? QJsonValue() : decoded.schema.text();
}

} // namespace

std::string recordJson(const ShownRecord &shown, const std::optional<QueuePlace> &place)
{
    const Record &record = shown.record;
    QJsonArray headers;
    for (const auto &[name, value] : record.headers) {
        const bool isReadable = isText(value.kept);
        headers.append(QJsonObject{
            {u"key"_s, QString::fromUtf8(name)},
            {u"value"_s, !value.size
                             ? QJsonValue()
                             : QString::fromUtf8(isReadable ? value.kept : value.kept.toBase64())},
            {u"encoding"_s, !value.size  ? QJsonValue()
                            : isReadable ? u"text"_s
                                         : u"base64"_s}});
    }
    std::string out = "{";
    putFields(out, {{u"topic"_s, shown.partition.topic},
                    {u"partition"_s, shown.partition.partition},
                    {u"offset"_s, record.offset},
                    {u"timestamp"_s, stampJson(record.timestamp)}});
    const QJsonValue keyEncoding = putPart(out, "key", record.key, shown.key);
    const QJsonValue valueEncoding = putPart(out, "value", record.value, shown.value);
    putFields(out, {{u"headers"_s, headers},
                    {u"format"_s, codeOf(shown.value.format)},
                    {u"encoding"_s, valueEncoding},
                    {u"schema"_s, schemaJson(shown.value)},
                    {u"key_format"_s, codeOf(shown.key.format)},
                    {u"key_encoding"_s, keyEncoding},
                    {u"key_schema"_s, schemaJson(shown.key)},
                    {u"error"_s, orNull(shown.error())}});
    if (place)
        putFields(out, {{u"unread"_s, orNull(place->isUnread)},
                        {u"ahead"_s, place->isUnread == true ? place->ahead : QJsonValue()},
                        {u"reached_in_s"_s,
                         place->reachedIn ? toSeconds(*place->reachedIn) : QJsonValue()}});
    return out + '}';
}

QString recordLines(const ShownRecord &shown, const std::optional<QueuePlace> &place)
{
    const Record &record = shown.record;
    const bool isDecoded = shown.value.isJson();
    QStringList lines{u"%1 @%2  %3  %4"_s.arg(
        nameOf(shown.partition), QString::number(record.offset),
        stampJson(record.timestamp).toString(Tr::tr("no timestamp")), formatText(shown.value))};
    lines << Tr::tr("Key     %1").arg(preview(record.key, shown.key));
    for (const auto &[name, value] : record.headers)
        lines << Tr::tr("Header  %1: %2")
                     .arg(printable(QString::fromUtf8(name)),
                          shortened(headerText(name, value).simplified(), 300));
    lines << Tr::tr("Value   %1")
                 .arg(isDecoded ? printable(QString::fromStdString(shown.value.json))
                      : isText(record.value.kept) && !record.value.kept.isEmpty()
                          ? printable(QString::fromUtf8(record.value.kept))
                          : preview(record.value, shown.value));
    if (!shown.error().isEmpty())
        lines << Tr::tr("Error   %1").arg(printable(shown.error()));
    if (place)
        lines << place->text();
    return lines.join(u"\n  "_s) + u'\n';
}

std::string causesJson(const std::vector<DeadLetterCause> &causes)
{
    std::string out = "[";
    for (const DeadLetterCause &cause : causes) {
        jsontext::separate(out);
        out += '{';
        putFields(out, {{u"count"_s, cause.count},
                        {u"exception"_s, orNull(cause.exception)},
                        {u"message"_s, orNull(cause.message)},
                        {u"origin"_s, orNull(cause.origin)},
                        {u"reader"_s, orNull(cause.reader)},
                        {u"first"_s, stampJson(cause.first)},
                        {u"last"_s, stampJson(cause.last)}});
        jsontext::putName(out, "example");
        out += recordJson(cause.example, {}) + '}';
    }
    return out + ']';
}

QString causesTable(const std::vector<DeadLetterCause> &causes)
{
    std::vector<QStringList> rows{
        {Tr::tr("COUNT"), Tr::tr("EXAMPLE"), Tr::tr("FROM"), Tr::tr("READER"), Tr::tr("WHY")}};
    for (const DeadLetterCause &cause : causes)
        rows.push_back(
            {formatExact(cause.count),
             u"%1 @%2"_s.arg(nameOf(cause.example.partition)).arg(cause.example.record.offset),
             cause.origin, cause.reader, cause.text()});
    return causes.empty() ? QString() : layOut(rows, u"rllll");
}

std::string progressJson(const SearchProgress &progress)
{
    constexpr std::array ends{"", "", "limit", "max-bytes", "interrupted"};
    QJsonArray gaps;
    for (const Failure &gap : progress.gaps)
        gaps.append(gap.text());
    return ','
           + QJsonDocument(QJsonObject{{u"scanned"_s, progress.scanned},
                                       {u"complete"_s, progress.isComplete()},
                                       {u"bytes"_s, progress.bytes},
                                       {u"stopped_by"_s,
                                        orNull(QString::fromLatin1(ends.at(progress.state)))},
                                       {u"undecoded"_s, progress.undecoded},
                                       {u"schema_error"_s, orNull(progress.schemaProblem)},
                                       {u"gaps"_s, gaps}})
                 .toJson(QJsonDocument::Compact)
                 .sliced(1)
                 .toStdString();
}

} // namespace lagwarden::cli
