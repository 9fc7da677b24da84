// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/shownrecord.h"

#include "core/base/text.h"
#include "core/schemas/jsontext.h"

#include <set>

namespace lagwarden {

UsualFormat usualFormatOf(const QString &topic, const std::vector<Record> &sample, Decoder &decoder)
{
    constexpr size_t maxUsualIds = 40;
    size_t values = 0;
    size_t json = 0;
    size_t binary = 0;
    size_t withSchema = 0;
    std::set<SchemaId> ids;
    for (const Record &record : sample) {
        values += record.value.size ? 1 : 0;
        if (decoder.mayHaveSchema(topic, record, RecordPart::Value)) {
            ids.insert(schemaFrameOf(record, RecordPart::Value).id);
            ++withSchema;
            continue;
        }
        const RecordFormat format = decoder.decode(topic, record, RecordPart::Value).format;
        json += format == RecordFormat::Json ? 1 : 0;
        binary += format == RecordFormat::Bytes ? 1 : 0;
    }
    // Bare numbers begin like frames, but with ever new ids.
    if (ids.size() > maxUsualIds)
        return UsualFormat::Binary;
    if (withSchema * 4 > values && withSchema > 1)
        return UsualFormat::WithSchema;
    return json * 2 > values     ? UsualFormat::Json
           : binary * 2 > values ? UsualFormat::Binary
                                 : UsualFormat::Any;
}

void decodeValue(const QString &topic, const Record &record, UsualFormat usual, Decoder &decoder,
                 Decoded &into)
{
    decoder.decode(topic, record, RecordPart::Value, into);
    if (!record.value.size
        || (into.isJson() && (into.hasSchema() || usual != UsualFormat::WithSchema)))
        return;
    if (usual == UsualFormat::Binary) {
        into = {isText(record.value.kept) ? RecordFormat::Text : RecordFormat::Bytes};
    } else if (usual == UsualFormat::WithSchema && !into.hasSchema()
               && into.state != Decoded::Unchecked) {
        into.state = Decoded::Broken;
        into.error = Tr::tr("It names no schema, unlike the topic's other records.");
    } else if (usual == UsualFormat::Json && !into.isBad()
               && !(into.hasSchema() && decoder.hasRegistry())) {
        into.json.clear();
        const Result<> valid = jsontext::putCompact(into.json, record.value.kept);
        into.format = valid ? RecordFormat::Json : into.format;
        into.state = valid ? Decoded::Fine : Decoded::Broken;
        into.error = valid ? QString() : valid.failure().what;
    }
}

ShownRecord ShownRecord::of(const TopicPartition &partition, const Record &record,
                            UsualFormat usual, Decoder &decoder, qsizetype keptBytes)
{
    ShownRecord shown{partition, cutTo(record, keptBytes),
                      decoder.decode(partition.topic, record, RecordPart::Key)};
    decodeValue(partition.topic, record, usual, decoder, shown.value);
    for (Decoded *part : {&shown.key, &shown.value}) {
        // One more is kept, by which it shows that the rest was cut.
        part->json.resize(std::min(part->json.size(), size_t(keptBytes) + 1));
        part->json.shrink_to_fit();
    }
    return shown;
}

QString ShownRecord::error() const
{
    const bool isOfKey =
        !key.error.isEmpty() && (value.error.isEmpty() || (key.isBad() && !value.isBad()));
    return isOfKey ? Tr::tr("Key: %1").arg(key.error) : value.error;
}

RecordPage readPage(ClusterInspector &inspector, Decoder &decoder, const TopicPartition &partition,
                    qint64 offset, int length, const std::stop_token &stop)
{
    const RecordsReply reply =
        inspector.read({partition, offset, length, RecordQuery::whole}, stop);
    RecordPage page{.fault = reply.fault, .endsAt = reply.endsAt};
    const UsualFormat usual = usualFormatOf(partition.topic, reply.records, decoder);
    for (const Record &record : reply.records)
        page.records.push_back(ShownRecord::of(partition, record, usual, decoder));
    return page;
}

} // namespace lagwarden
