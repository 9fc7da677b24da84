// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/schemas/jsontext.h"
#include "core/schemas/schema.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

#include <map>

namespace lagwarden {
namespace {

using SchemaDocuments = std::map<QString, QJsonValue>;

bool hasJsonType(const QJsonValue &value, const QJsonValue &type)
{
    if (type.isArray())
        return std::ranges::any_of(type.toArray(),
                                   [&](const QJsonValue &one) { return hasJsonType(value, one); });
    const QString name = type.toString();
    if (name.isEmpty() || jsontext::longNumberIn(value))
        return name.isEmpty() || name == u"integer" || name == u"number";
    if (name == u"integer" || name == u"number")
        return value.isDouble()
               && (name == u"number" || value.toDouble() == std::floor(value.toDouble()));
    return name == u"string"    ? value.isString()
           : name == u"object"  ? value.isObject()
           : name == u"array"   ? value.isArray()
           : name == u"boolean" ? value.isBool()
                                : name != u"null" || value.isNull();
}

/// Checks a value against the keywords that docs/reference/records.md lists, and takes any other as
/// met. So it leaves out `not` and the "only one" of `oneOf`, where that leniency would turn into a
/// refusal.
class JsonChecker
{
public:
    JsonChecker(const SchemaDocuments &documents, size_t steps)
        : m_documents(documents)
        , m_stepsLeft(qint64(steps))
    {}

    Result<> checkAll(const QJsonValue &value, const QJsonValue &root)
    {
        return check(value, {root, root}) || m_stepsLeft < 0 ? Result<>() : m_walk.failure();
    }

private:
    /// A schema, and the document in which its references begin.
    struct Rule
    {
        QJsonValue schema;
        QJsonValue document;
        int depth = 0;

        Rule inner(const QJsonValue &part) const { return {part, document, depth + 1}; }
    };

    bool breaks(const QString &keyword)
    {
        return m_walk.because(Tr::tr("It does not meet the schema's \"%1\".").arg(keyword));
    }

    Rule resolve(const QString &reference, const Rule &from) const
    {
        const QString name = reference.section(u'#', 0, 0);
        const QString pointer = QUrl::fromPercentEncoding(reference.section(u'#', 1).toUtf8());
        const auto other = m_documents.find(name);
        const QJsonValue document = name.isEmpty()               ? from.document
                                    : other == m_documents.end() ? QJsonValue()
                                                                 : other->second;
        QJsonValue schema = pointer.isEmpty() || pointer.startsWith(u'/') ? document : QJsonValue();
        for (QString step : pointer.split(u'/').mid(1))
            schema = schema.isArray()
                         ? schema[step.toInt()]
                         : schema[step.replace(u"~1"_s, u"/"_s).replace(u"~0"_s, u"~"_s)];
        return {schema, document, from.depth + 1};
    }

    bool check(const QJsonValue &value, const Rule &rule)
    {
        const QJsonValue &schema = rule.schema;
        if (schema == false)
            return m_walk.because(Tr::tr("The schema has no such field."));
        if (!schema.isObject() || rule.depth > jsontext::maxDepth || m_stepsLeft < 0)
            return true;
        m_stepsLeft -= 1 + value.toString().size() / 16 + value.toArray().size()
                       + schema[u"enum"].toArray().size() / 16;
        if (schema[u"$ref"].isString()) // Up to draft 7, whatever stands beside it is ignored.
            return check(value, resolve(schema[u"$ref"].toString(), rule));
        if (!hasJsonType(value, schema[u"type"]))
            return m_walk.because(
                Tr::tr("It must be of type %1.")
                    .arg(shortened(schema[u"type"].toVariant().toStringList().join(u", "_s), 200)));
        if (schema[u"enum"].isArray() && !schema[u"enum"].toArray().contains(value))
            return breaks(u"enum"_s);
        if (!schema[u"const"].isUndefined() && schema[u"const"] != value)
            return breaks(u"const"_s);
        return checkBounds(value, schema) && checkCombined(value, rule)
               && checkItems(value.toArray(), rule)
               && (!value.isObject() || checkFields(value.toObject(), rule));
    }

    /// A pattern that is not valid, or backtracks past its limit, ends the checking.
    bool fits(const QString &text, const QString &pattern)
    {
        static thread_local std::map<QString, QRegularExpression> compiled;
        if (pattern.isEmpty())
            return true;
        if (compiled.size() > 1000)
            compiled.clear();
        const QRegularExpression &expression =
            compiled.try_emplace(pattern, u"(*LIMIT_MATCH=100000)"_s + pattern).first->second;
        const QRegularExpressionMatch match =
            expression.isValid() ? expression.match(text) : QRegularExpressionMatch();
        m_stepsLeft = expression.isValid() && match.isValid() ? m_stepsLeft - 20 : -1;
        return match.hasMatch();
    }

    bool checkBounds(const QJsonValue &value, const QJsonValue &schema)
    {
        const auto isWithin = [&](double amount, const QString &least, const QString &most) {
            return (amount >= schema[least].toDouble(amount) || breaks(least))
                   && (amount <= schema[most].toDouble(amount) || breaks(most));
        };
        if (value.isArray())
            return isWithin(double(value.toArray().size()), u"minItems"_s, u"maxItems"_s);
        if (value.isString() && !jsontext::longNumberIn(value)) {
            return isWithin(double(value.toString().toUcs4().size()), u"minLength"_s,
                            u"maxLength"_s)
                   && (fits(value.toString(), schema[u"pattern"].toString())
                       || breaks(u"pattern"_s));
        }
        const double number = value.toDouble();
        return !value.isDouble()
               || (isWithin(number, u"minimum"_s, u"maximum"_s)
                   && (number > schema[u"exclusiveMinimum"].toDouble(-qInf())
                       || breaks(u"exclusiveMinimum"_s))
                   && (number < schema[u"exclusiveMaximum"].toDouble(qInf())
                       || breaks(u"exclusiveMaximum"_s)));
    }

    bool checkCombined(const QJsonValue &value, const Rule &rule)
    {
        const auto isMet = [&](const QJsonValue &part) { return check(value, rule.inner(part)); };
        for (const QString &keyword : {u"anyOf"_s, u"oneOf"_s}) {
            if (rule.schema[keyword].isArray()
                && std::ranges::none_of(rule.schema[keyword].toArray(), isMet))
                return breaks(keyword);
        }
        return std::ranges::all_of(rule.schema[u"allOf"].toArray(), isMet);
    }

    bool checkItems(const QJsonArray &items, const Rule &rule)
    {
        const QJsonValue each = rule.schema[u"items"];
        const QJsonArray leading = (each.isArray() ? each : rule.schema[u"prefixItems"]).toArray();
        for (qsizetype index = 0; index < items.size(); ++index) {
            if (!check(items[index], rule.inner(index < leading.size() ? leading[index] : each)))
                return m_walk.within(QString::number(index));
        }
        return true;
    }

    bool checkFields(const QJsonObject &object, const Rule &rule)
    {
        for (const QJsonValue name : rule.schema[u"required"].toArray()) {
            if (!object.contains(name.toString()))
                return m_walk.because(Tr::tr("It is missing.")) || m_walk.within(name.toString());
        }
        const QJsonObject declared = rule.schema[u"properties"].toObject();
        const QJsonValue others = rule.schema[u"patternProperties"].isObject()
                                      ? QJsonValue()
                                      : rule.schema[u"additionalProperties"];
        for (auto field = object.begin(); field != object.end() && --m_stepsLeft >= 0; ++field) {
            if (!check(*field,
                       rule.inner(declared.contains(field.key()) ? declared[field.key()] : others)))
                return m_walk.within(field.key());
        }
        return true;
    }

    const SchemaDocuments &m_documents;
    qint64 m_stepsLeft; ///< References can make the work grow without end. The rest is then met.
    WalkFailure m_walk;
};

struct JsonSchema final : Schema
{
    RecordFormat format() const override { return RecordFormat::JsonSchema; }

    Result<> decode(const Payload &payload, JsonUse, std::string &json) const override
    {
        if (Result<> valid = jsontext::putCompact(json, payload.bytes); !valid)
            return valid;
        const Result<QJsonValue> value = jsontext::parse(json);
        return value ? JsonChecker(documents, 10'000 + 20 * json.size()).checkAll(*value, root)
                     : value.failure();
    }

    Result<QByteArray> encode(const QByteArray &json, const Payload &) const override
    {
        std::string compact;
        const Result<> valid = decode({json}, JsonUse::Editing, compact);
        return valid ? Result(QByteArray::fromStdString(compact)) : valid.failure();
    }

    SchemaDocuments documents;
    QJsonValue root;
};

} // namespace

Result<SchemaPtr> parseJsonSchema(const SchemaText &text)
{
    const auto schema = std::make_shared<JsonSchema>();
    for (const SchemaText::Part &part : text.parts) {
        const Result<QJsonValue> json = jsontext::parse(part.text);
        if (!json)
            return json.failure();
        schema->root = schema->documents[part.name] = *json;
    }
    return SchemaPtr(schema);
}

} // namespace lagwarden
