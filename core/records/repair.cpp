// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/repair.h"

#include "core/base/text.h"
#include "core/records/recordtext.h"
#include "core/schemas/jsontext.h"

#include <QtEndian>

namespace lagwarden {
namespace {

/// Those before it go first: the group has got through them, and a new schema may follow.
std::optional<std::vector<Record>> neighboursOf(const TopicPartition &origin, qint64 offset,
                                                ClusterInspector &inspector,
                                                const std::stop_token &stop)
{
    constexpr int count = 50;
    const Snapshot now = inspector.examine({}, {origin.topic}, stop);
    const auto topic = now.topics.find(origin.topic);
    if (topic == now.topics.end() || origin.partition >= std::ssize(topic->second.partitions))
        return {};
    const PartitionLog &log = topic->second.partitions[size_t(origin.partition)];
    if (!log.start || !log.end)
        return {};
    const qint64 from = std::max(log.start->offset, std::min(offset, log.end->offset) - count);
    RecordsReply reply = inspector.read({origin, from, count + 1, RecordQuery::whole}, stop);
    std::erase_if(reply.records, [offset](const Record &one) { return one.offset == offset; });
    return reply.fault == Fault::None ? std::optional(reply.records) : std::nullopt;
}

QByteArray editableText(const Record::Bytes &bytes, const Decoded &decoded)
{
    if (decoded.hasSchema() && !decoded.json.empty())
        return indentedJson(QByteArray::fromStdString(decoded.json));
    if (const std::optional<qint64> number = binaryNumberIn(bytes.kept);
        number && !decoded.hasSchema())
        return QByteArray::number(*number);
    return isText(bytes.kept) ? bytes.kept : QByteArray();
}

/// Without a schema, the only binary that can be typed is a number of the same width.
Result<QByteArray> binaryLike(const QByteArray &model, const QByteArray &text)
{
    bool isNumber = false;
    const qint64 number = qToBigEndian(model.size() == 4 ? text.trimmed().toInt(&isNumber)
                                                         : text.trimmed().toLongLong(&isNumber));
    if (!isNumber || !binaryNumberIn(model))
        return Failure{
            Tr::tr("The value must be binary, and there is no schema to encode it with."),
            Tr::tr("Name a schema file for the topic.")};
    return QByteArray(reinterpret_cast<const char *>(&number), 8).right(model.size());
}

} // namespace

RecordRepair RecordRepair::prepare(const TopicPartition &origin, const Record &record,
                                   ClusterInspector &inspector, Decoder &decoder,
                                   const std::stop_token &stop)
{
    RecordRepair repair;
    repair.m_topic = origin.topic;
    repair.m_record = record;
    const std::optional<std::vector<Record>> read =
        neighboursOf(origin, record.offset, inspector, stop);
    const std::vector<Record> neighbours = read.value_or(std::vector<Record>());
    repair.m_knowsTopic = read.has_value();
    for (const RecordPart part : {RecordPart::Key, RecordPart::Value}) {
        Side &side = repair.m_sides.at(size_t(part));
        side.own = decoder.decode(origin.topic, record, part, JsonUse::Editing);
        side.draft = editableText(partOf(record, part), side.own);
        std::map<std::pair<RecordFormat, SchemaId>, int> counts;
        for (int most = 0; const Record &neighbour : neighbours) {
            Decoded decoded = decoder.decode(origin.topic, neighbour, part, JsonUse::Editing);
            if (decoded.isBad() || decoded.format == RecordFormat::Null
                || ++counts[{decoded.format, decoded.schema}] < most)
                continue;
            most = counts[{decoded.format, decoded.schema}];
            side.neighbour = neighbour;
            side.usual = std::move(decoded);
        }
        if (side.neighbour)
            side.example = editableText(partOf(*side.neighbour, part), side.usual);
        // Its own frame then names its own message, of the several that a schema may have.
        if (side.own.hasSchema() && side.own.schema == side.usual.schema
            && side.own.format == side.usual.format)
            side.neighbour.reset();
    }
    return repair;
}

std::vector<std::pair<RecordRepair::Model, QString>> RecordRepair::models() const
{
    const Side &value = side(RecordPart::Value);
    std::vector<std::pair<Model, QString>> models;
    if (value.neighbour)
        models.emplace_back(Neighbours,
                            Tr::tr("As its neighbours: %1").arg(formatText(value.usual)));
    if (!value.neighbour || value.own.format > RecordFormat::Json)
        models.emplace_back(Own, Tr::tr("As it was: %1").arg(formatText(value.own)));
    return models;
}

Result<> RecordRepair::rewrite(Record &record, RecordPart part, const QByteArray &text, Model model,
                               Decoder &decoder) const
{
    const Side &known = side(part);
    const bool isOwn = model == Own || !known.neighbour;
    const Record &like = isOwn ? m_record : *known.neighbour;
    const Decoded &form = isOwn ? known.own : known.usual;
    Result<QByteArray> bytes = text;
    std::string unused;
    if (form.hasSchema() || decoder.mayHaveSchema(m_topic, like, part))
        bytes = decoder.encode(m_topic, like, part, text);
    else if (!m_knowsTopic)
        bytes = Failure{
            Tr::tr("The topic cannot be read, so it is not known what its records must be like."),
            Tr::tr("Try again.")};
    else if (form.format == RecordFormat::Bytes)
        bytes = binaryLike(partOf(like, part).kept, text);
    else if (const Result<> valid = jsontext::putCompact(unused, text);
             !valid && (form.format == RecordFormat::Json || form.isBad()))
        bytes = valid.failure();
    if (!bytes)
        return bytes.failure();
    (part == RecordPart::Key ? record.key : record.value) = Record::Bytes::of(*bytes);
    const auto isOfFrame = [part](const auto &header) { return isFrameHeader(header.first, part); };
    if (!isOwn) {
        std::erase_if(record.headers, isOfFrame);
        std::ranges::copy_if(like.headers, std::back_inserter(record.headers), isOfFrame);
    }
    return {};
}

Result<Record> RecordRepair::apply(const std::optional<QByteArray> &key,
                                   const std::optional<QByteArray> &value, Model model,
                                   Decoder &decoder) const
{
    Record record = m_record;
    if (const Result<> done =
            key ? rewrite(record, RecordPart::Key, *key, Neighbours, decoder) : Result<>();
        !done)
        return Failure{Tr::tr("Key: %1").arg(done.failure().what), done.failure().next};
    if (const Result<> done =
            value ? rewrite(record, RecordPart::Value, *value, model, decoder) : Result<>();
        !done)
        return done.failure();
    return record;
}

} // namespace lagwarden
