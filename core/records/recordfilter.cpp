// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/recordfilter.h"

#include "core/base/text.h"
#include "core/records/recordtext.h"
#include "core/schemas/jsontext.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace lagwarden {
namespace {

bool containsText(std::string_view text, const std::string &wanted)
{
    return text.find(wanted) != std::string_view::npos;
}

QString afterEquals(const QString &pair)
{
    static const QRegularExpression quoted(uR"(\A(["'])(.*)\1\z)"_s);
    return pair.section(u'=', 1).trimmed().replace(quoted, u"\\2"_s);
}

/// A path passes through arrays, and a field's name may have dots of its own.
bool hasValueAt(const QJsonValue &json, const QStringList &path, const QString &wanted)
{
    if (json.isArray())
        return std::ranges::any_of(
            json.toArray(), [&](const QJsonValue &item) { return hasValueAt(item, path, wanted); });
    for (qsizetype steps = 1; steps <= path.size() && json.isObject(); ++steps) {
        if (hasValueAt(json[path.first(steps).join(u'.')], path.sliced(steps), wanted))
            return true;
    }
    if (!path.isEmpty() || json.isObject() || json.isUndefined())
        return false;
    if (json.isString())
        return jsontext::longNumberIn(json).value_or(json.toString()) == wanted;
    const Result<QJsonValue> scalar = jsontext::parse(wanted.toUtf8());
    return scalar && json == *scalar;
}

} // namespace

Result<> RecordFilter::check() const
{
    if (!field.isEmpty()
        && (!field.contains(u'=') || field.section(u'=', 0, 0).trimmed().isEmpty()))
        return Failure{Tr::tr("Write a field and its value like order.id=7719876.")};
    return {};
}

RecordMatcher::Needle::Needle(const QString &text)
    : plain(text.toStdString())
    , hasPunctuation(text.contains(u'"'))
{
    std::string quoted;
    jsontext::putString(quoted, plain);
    // It may also have been copied from the indented view.
    for (const std::string &form : {plain, quoted.substr(1, quoted.size() - 2),
                                    QString(text).replace(u"\": "_s, u"\":"_s).toStdString()}) {
        if (std::ranges::count(inJson, form) == 0)
            inJson.push_back(form);
    }
    bool isNumber = false;
    if (const qint64 value = text.toLongLong(&isNumber); isNumber)
        number = value;
}

bool RecordMatcher::Needle::isIn(QByteArrayView bytes) const
{
    return containsText({bytes.data(), size_t(bytes.size())}, plain)
           || (number && binaryNumberIn(bytes) == number);
}

bool RecordMatcher::Needle::isInJson(std::string_view json) const
{
    return std::ranges::any_of(
        inJson, [json](const std::string &form) { return containsText(json, form); });
}

RecordMatcher::RecordMatcher(const RecordFilter &filter, Decoder &decoder)
    : m_filter(filter)
    , m_decoder(decoder)
    , m_anywhere(filter.anywhere)
    , m_key(filter.key)
    , m_headerName(filter.header.section(u'=', 0, 0).trimmed().toUtf8())
    , m_headerValue(afterEquals(filter.header))
    , m_path(filter.field.section(u'=', 0, 0).trimmed().split(u'.'))
    , m_fieldText(afterEquals(filter.field))
    , m_fieldValue(m_fieldText)
{}

const Decoded &RecordMatcher::decoded(const QString &topic, const Record &record, RecordPart part)
{
    m_decoder.decode(topic, record, part, m_decoded);
    m_isInDoubt = m_isInDoubt || m_decoded.state != Decoded::Fine;
    return m_decoded;
}

/// Plain JSON is parsed only where it can spell the text in another way.
bool RecordMatcher::holds(const Needle &needle, const QString &topic, const Record &record,
                          RecordPart part)
{
    const QByteArray &bytes = partOf(record, part).kept;
    if (m_decoder.mayHaveSchema(topic, record, part))
        return needle.isInJson(decoded(topic, record, part).json)
               || ((!m_decoded.isJson() || bytes.size() == 8) && needle.isIn(bytes));
    return needle.isIn(bytes)
           || ((needle.hasPunctuation || bytes.contains('\\'))
               && needle.isInJson(decoded(topic, record, part).json));
}

bool RecordMatcher::hasField(const QString &topic, const Record &record, RecordPart part)
{
    // A number with a fraction has many spellings, so only other values are first looked for as
    // text.
    bool isNumber = false;
    m_fieldText.toDouble(&isNumber);
    const Decoded &whole = decoded(topic, record, part);
    const bool hasFraction = isNumber && !m_fieldValue.number;
    if (!whole.isJson() || (!hasFraction && !m_fieldValue.isInJson(whole.json)))
        return false;
    const Result<QJsonValue> json = jsontext::parse(whole.json);
    return json && hasValueAt(*json, m_path, m_fieldText);
}

bool RecordMatcher::hasHeader(const Record &record) const
{
    return std::ranges::any_of(record.headers, [this](const auto &header) {
        return (m_headerName.isEmpty() || header.first == m_headerName)
               && m_headerValue.isIn(header.second.kept);
    });
}

bool RecordMatcher::matches(const QString &topic, const Record &record)
{
    using enum RecordPart;
    const auto isInHeader = [this](const auto &header) {
        return m_anywhere.isIn(header.first) || m_anywhere.isIn(header.second.kept);
    };
    m_isInDoubt = false;
    return (m_filter.header.isEmpty() || hasHeader(record))
           && (m_filter.key.isEmpty() || holds(m_key, topic, record, Key))
           && (m_filter.anywhere.isEmpty() || holds(m_anywhere, topic, record, Value)
               || holds(m_anywhere, topic, record, Key)
               || std::ranges::any_of(record.headers, isInHeader))
           && (m_filter.field.isEmpty() || hasField(topic, record, Value)
               || hasField(topic, record, Key));
}

} // namespace lagwarden
