// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/schemas/jsontext.h"
#include "core/schemas/logicaltypes.h"
#include "core/schemas/protodecoding.h"
#include "core/schemas/protofiles.h"

#include <QJsonArray>

#include <QJsonObject>

#include <google/protobuf/descriptor.h>
#include <google/protobuf/util/json_util.h>
#include <google/protobuf/util/type_resolver.h>
#include <google/protobuf/util/type_resolver_util.h>

namespace lagwarden {
namespace {

namespace pb = google::protobuf;

/// Spells each of Confluent's decimals as the message that it is, which the library can write.
Result<QJsonValue> withDecimalMessages(const QJsonValue &value, const pb::Descriptor &type)
{
    if (type.full_name() == confluentDecimal && (value.isString() || value.isDouble())) {
        const Result<Decimal> decimal = parseDecimal(value, std::nullopt);
        if (!decimal)
            return decimal.failure();
        return QJsonValue(
            QJsonObject{{u"value"_s, QString::fromLatin1(decimal->unscaled.toBase64())},
                        {u"precision"_s, decimal->precision},
                        {u"scale"_s, decimal->scale}});
    }
    if (type.well_known_type() != pb::Descriptor::WELLKNOWNTYPE_UNSPECIFIED)
        return value;
    QJsonArray items = value.toArray();
    for (QJsonValueRef item : items) {
        Result<QJsonValue> spelt = withDecimalMessages(item, type);
        if (!spelt)
            return spelt;
        item = *spelt;
    }
    QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const pb::FieldDescriptor *field =
            type.map_value() ? type.map_value() : type.FindFieldByName(entry.key().toStdString());
        if (!field || !field->message_type())
            continue;
        Result<QJsonValue> spelt = withDecimalMessages(*entry, *field->message_type());
        if (!spelt)
            return spelt;
        *entry = *spelt;
    }
    return value.isArray() ? items : value.isObject() ? object : value;
}

class ProtobufSchema final : public Schema
{
public:
    Result<> build(const SchemaText &text)
    {
        const Result<const pb::FileDescriptor *> file = buildProtoFiles(text, m_pool);
        if (!file)
            return file.failure();
        // Confluent registers a file that only passes another on, and counts that one's messages.
        m_file = (*file)->message_type_count() == 0 && (*file)->public_dependency_count() == 1
                     ? (*file)->public_dependency(0)
                     : *file;
        return {};
    }

    RecordFormat format() const override { return RecordFormat::Protobuf; }

    bool hasMessage(const Payload &payload) const override { return messageOf(payload); }

    Result<> decode(const Payload &payload, JsonUse, std::string &json) const override
    {
        const pb::Descriptor *type = messageOf(payload);
        return type ? decodeProtobuf(*type, payload, *m_resolver, json) : noSuchMessage();
    }

    Result<QByteArray> encode(const QByteArray &json, const Payload &like) const override
    {
        const pb::Descriptor *type = messageOf(like);
        Result<QJsonValue> value = type ? jsontext::parse(json) : noSuchMessage();
        if (value)
            value = withDecimalMessages(*value, *type);
        if (!value)
            return value.failure();

        std::string bytes;
        const auto status = pb::util::JsonToBinaryString(
            m_resolver.get(), typeUrlOf(*type), jsontext::spell(*value).toStdString(), &bytes);
        if (!status.ok())
            return Failure{
                shortened(QString::fromStdString(status.message().as_string()).simplified(), 300)};
        return QByteArray::fromStdString(bytes);
    }

private:
    static Failure noSuchMessage() { return {Tr::tr("The schema has no such message.")}; }

    const pb::Descriptor *messageOf(const Payload &payload) const
    {
        if (!payload.message.isEmpty()) {
            const std::string name = payload.message.toByteArray().toStdString();
            const pb::Descriptor *own = m_file->FindMessageTypeByName(name);
            return own ? own : m_pool.FindMessageTypeByName(name);
        }
        const int first = payload.indexes.empty() ? 0 : payload.indexes.front();
        const pb::Descriptor *type =
            first < m_file->message_type_count() ? m_file->message_type(first) : nullptr;
        for (size_t level = 1; type && level < payload.indexes.size(); ++level)
            type = payload.indexes[level] < type->nested_type_count()
                       ? type->nested_type(payload.indexes[level])
                       : nullptr;
        return type && !type->map_key() ? type : nullptr;
    }

    pb::DescriptorPool m_pool;
    std::unique_ptr<pb::util::TypeResolver> m_resolver{
        pb::util::NewTypeResolverForDescriptorPool(typeUrlPrefix, &m_pool)};
    const pb::FileDescriptor *m_file = nullptr;
};

} // namespace

Result<SchemaPtr> parseProtobufSchema(const SchemaText &text)
{
    const auto schema = std::make_shared<ProtobufSchema>();
    const Result<> built = schema->build(text);
    return built ? Result<SchemaPtr>(schema) : built.failure();
}

} // namespace lagwarden
