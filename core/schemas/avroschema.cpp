// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/varint.h"
#include "core/schemas/avrotype.h"
#include "core/schemas/jsontext.h"

#include <QJsonArray>
#include <QJsonObject>

#include <deque>
#include <map>

namespace lagwarden {
namespace {

AvroType::Member avroMember(const QString &name, const AvroType *type = nullptr)
{
    AvroType::Member member{.name = name, .type = type};
    jsontext::putString(member.quoted, name.toUtf8());
    return member;
}

/// As Avro's specification says, a logical type that is unknown or does not fit is ignored.
void readLogicalType(AvroType &type, const QJsonObject &json)
{
    using enum AvroType::Kind;
    static const std::map<std::pair<QString, AvroType::Kind>, TimeType> times{
        {{u"date"_s, Int}, {TimeType::Date}},
        {{u"time-millis"_s, Int}, {TimeType::TimeOfDay, 3}},
        {{u"time-micros"_s, Long}, {TimeType::TimeOfDay, 6}},
        {{u"timestamp-millis"_s, Long}, {TimeType::Utc, 3}},
        {{u"timestamp-micros"_s, Long}, {TimeType::Utc, 6}},
        {{u"timestamp-nanos"_s, Long}, {TimeType::Utc, 9}},
        {{u"local-timestamp-millis"_s, Long}, {TimeType::Local, 3}},
        {{u"local-timestamp-micros"_s, Long}, {TimeType::Local, 6}},
        {{u"local-timestamp-nanos"_s, Long}, {TimeType::Local, 9}}};
    const QString name = json[u"logicalType"].toString();
    type.precision = json[u"precision"].toInt();
    type.scale = json[u"scale"].toInt();
    if (const auto time = times.find({name, type.kind}); time != times.end()) {
        type.logical = AvroType::Time;
        type.time = time->second;
    } else if (name == u"decimal" && (type.kind == Bytes || type.kind == Fixed)
               && type.precision > 0 && type.scale >= 0
               && type.scale <= std::min(type.precision, maxDecimalDigits)) {
        type.logical = AvroType::Decimal;
    } else if (name == u"big-decimal" && type.kind == Bytes) {
        type.logical = AvroType::BigDecimal;
    } else if (name == u"uuid" && type.kind == Fixed && type.size == 16) {
        type.logical = AvroType::Uuid;
    } else if (name == u"duration" && type.kind == Fixed && type.size == 12) {
        type.logical = AvroType::Duration;
    }
}

class AvroSchema final : public Schema
{
public:
    /// The last schema that is added is the one that payloads have.
    Result<> add(const QJsonValue &json)
    {
        m_root = typeOf(json, {});
        return m_root ? Result<>() : m_walk.failure();
    }

    RecordFormat format() const override { return RecordFormat::Avro; }

    Result<> decode(const Payload &payload, JsonUse use, std::string &json) const override
    {
        if (!isBare(payload))
            return decodeAvro(*m_root, payload, use, json);
        QByteArray sized;
        putVarint(sized, toZigzag(payload.bytes.size()));
        return decodeAvro(*m_root, {sized.append(payload.bytes)}, use, json);
    }

    Result<QByteArray> encode(const QByteArray &json, const Payload &like) const override
    {
        const Result<QJsonValue> value = jsontext::parse(json);
        Result<QByteArray> bytes = value ? encodeAvro(*m_root, *value) : value.failure();
        QByteArrayView body = bytes ? *bytes : QByteArrayView();
        quint64 size = 0;
        return isBare(like) && takeVarint(body, size) ? body.toByteArray() : bytes;
    }

private:
    bool isBare(const Payload &payload) const
    {
        return payload.isFramed && m_root->kind == AvroType::Bytes;
    }

    const AvroType *refuse(const QString &why)
    {
        m_walk.because(why);
        return nullptr;
    }

    const AvroType *typeOf(const QJsonValue &json, const QString &space)
    {
        static const QStringList kinds =
            u"null boolean int long float double bytes string record enum array map union fixed"_s
                .split(u' ');
        if (json.isArray())
            return unionOf(json.toArray(), space);
        if (json[u"type"].isArray() || json[u"type"].isObject())
            return typeOf(json[u"type"], space);
        const QString word = (json.isObject() ? json[u"type"] : json).toString();
        const qsizetype kind = kinds.indexOf(word == u"error" ? u"record"_s : word);
        if (kind < 0 || kind == AvroType::Union || (kind > AvroType::String && !json.isObject()))
            return namedType(word, space);
        AvroType &type = m_types.emplace_back(AvroType{.kind = AvroType::Kind(kind), .name = word});
        if (type.kind == AvroType::Array || type.kind == AvroType::Map) {
            type.items = typeOf(json[type.kind == AvroType::Map ? u"values"_s : u"items"_s], space);
            return type.items ? &type : nullptr;
        }
        if (type.kind > AvroType::String && !define(type, json.toObject(), space))
            return nullptr;
        readLogicalType(type, json.toObject());
        return &type;
    }

    const AvroType *namedType(const QString &name, const QString &space)
    {
        for (const QString &full : {QString(space + u'.' + name), name}) {
            if (const auto known = m_named.find(full); known != m_named.end())
                return known->second;
        }
        return refuse(name.isEmpty()
                          ? Tr::tr("A type is missing.")
                          : Tr::tr("The type \"%1\" is not defined.").arg(shortened(name, 100)));
    }

    const AvroType *unionOf(const QJsonArray &branches, const QString &space)
    {
        AvroType &type =
            m_types.emplace_back(AvroType{.kind = AvroType::Union, .name = u"union"_s});
        for (const QJsonValue json : branches) {
            const AvroType *branch = typeOf(json, space);
            if (!branch)
                return nullptr;
            type.members.push_back(avroMember(branch->name, branch));
            type.choices += branch->kind == AvroType::Null ? 0 : 1;
        }
        return &type;
    }

    bool define(AvroType &type, const QJsonObject &json, const QString &outer)
    {
        constexpr qsizetype longestName = 1000;
        const QString name = json[u"name"].toString();
        const QString space =
            name.contains(u'.') ? name.section(u'.', 0, -2) : json[u"namespace"].toString(outer);
        type.name = (space.isEmpty() ? space : space + u'.') + name.section(u'.', -1);
        type.size = json[u"size"].toInt(-1);
        const QJsonValue members = json[type.kind == AvroType::Enum ? u"symbols"_s : u"fields"_s];
        if (name.isEmpty() || type.name.size() > longestName
            || (type.kind == AvroType::Fixed ? type.size < 0 : !members.isArray()))
            return m_walk.because(Tr::tr("A named type lacks its name, fields, symbols or size."));
        m_named[type.name] = &type;
        for (const QJsonValue member : members.toArray()) {
            if (type.kind == AvroType::Enum) {
                type.members.push_back(avroMember(member.toString()));
                continue;
            }
            type.members.push_back(
                avroMember(member[u"name"].toString(), typeOf(member[u"type"], space)));
            type.members.back().byDefault = member[u"default"];
            if (!type.members.back().type)
                return m_walk.within(type.members.back().name);
        }
        return true;
    }

    std::deque<AvroType> m_types;
    std::map<QString, const AvroType *> m_named;
    const AvroType *m_root = nullptr;
    WalkFailure m_walk;
};

} // namespace

Result<SchemaPtr> parseAvroSchema(const SchemaText &text)
{
    const auto schema = std::make_shared<AvroSchema>();
    for (const SchemaText::Part &part : text.parts) {
        const Result<QJsonValue> json = jsontext::parse(part.text);
        if (const Result<> added = json ? schema->add(*json) : json.failure(); !added)
            return added.failure();
    }
    return SchemaPtr(schema);
}

} // namespace lagwarden
