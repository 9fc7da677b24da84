// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/suspectscan.h"

#include "core/base/text.h"
#include "core/records/shownrecord.h"

namespace lagwarden {
namespace {

/// A Java consumer fails within one batch of its commit, and that has at most this many records.
constexpr qint64 javaBatchLength = 500;
constexpr qint64 smallestLarge = 4096;

/// All that is compared of a key or value. Whether its schema could be had is no part of that.
struct Shape
{
    RecordPart part = RecordPart::Value;
    RecordFormat format = RecordFormat::Null; ///< It reads Avro for anything with a schema.
    SchemaId schema;
    Decoded::State state = Decoded::Fine;

    bool hasSchema() const { return format == RecordFormat::Avro; }
    auto operator<=>(const Shape &) const = default;
};

struct Sightings
{
    qint64 before = 0; ///< These lie before the commit.
    qint64 inFirstBatch = 0;
    qint64 waiting = 0;
    qint64 first = 0;
    std::optional<Millis> firstAt;
};

class SuspectRanking
{
public:
    SuspectRanking(const SuspectQuery &query, Decoder &decoder, UsualFormat usual)
        : m_query(query)
        , m_decoder(decoder)
        , m_usual(usual)
        , m_report{query.partition, query.commit}
    {}

    void take(const Record &record)
    {
        const bool isBefore = record.offset < m_query.commit;
        m_report.scanned += isBefore ? 0 : 1;
        const bool isInFirstBatch = !isBefore && m_report.scanned <= javaBatchLength;
        for (const RecordPart part : {RecordPart::Value, RecordPart::Key}) {
            if (mayBeBareKey(record, part))
                continue;
            Sightings &seen = m_shapes[shapeOf(record, part)];
            if (!isBefore && seen.waiting == 0)
                std::tie(seen.first, seen.firstAt) = std::pair(record.offset, record.timestamp);
            ++(isBefore ? seen.before : seen.waiting);
            seen.inFirstBatch += isInFirstBatch ? 1 : 0;
        }
        m_before += isBefore ? 1 : 0;
        if (!isBefore && record.size >= smallestLarge)
            m_large.emplace_back(record.offset, record.size);
        if (record.value.size && (isBefore || (isInFirstBatch && m_before == 0)))
            m_sizes.push_back(record.size);
    }

    SuspectReport finish()
    {
        for (const RecordPart part : {RecordPart::Value, RecordPart::Key})
            judge(part);
        judgeSizes();
        std::erase_if(m_report.suspects, [this](const Suspect &one) {
            return one.offset >= m_query.commit + SuspectReport::reach;
        });
        // Of equals, the consumer meets the earlier first.
        std::ranges::sort(m_report.suspects, {}, [this](const Suspect &one) {
            const int weight = one.isStrong() ? 10 : one.reason == Suspect::Large ? 4 : 6;
            return std::tuple((one.offset - m_query.commit < javaBatchLength ? 0 : 5) - weight,
                              one.offset, one.isInKey);
        });
        return m_report;
    }

private:
    Shape shapeOf(const Record &record, RecordPart part)
    {
        constexpr size_t maxShapes = 500;
        if (part == RecordPart::Value && m_usual == UsualFormat::Binary)
            decodeValue(m_query.partition.topic, record, m_usual, m_decoder, m_decoded);
        else
            m_decoder.decode(m_query.partition.topic, record, part, m_decoded);
        if (m_decoded.state == Decoded::Unchecked && part == RecordPart::Value)
            m_report.schemaProblem = m_decoded.error;
        Shape shape{part, m_decoded.hasSchema() ? RecordFormat::Avro : m_decoded.format,
                    m_decoded.schema, m_decoded.isBad() ? m_decoded.state : Decoded::Fine};
        if (m_shapes.size() >= maxShapes && !m_shapes.contains(shape))
            shape.schema = {};
        return shape;
    }

    RecordFormat commonestFormat(RecordPart part) const
    {
        const auto commonest = std::ranges::max_element(m_shapes, {}, [part](const auto &entry) {
            return entry.first.part == part && entry.first.format != RecordFormat::Null
                       ? entry.second.before
                       : -1;
        });
        return commonest->first.format;
    }

    /// With nothing left before the commit, the commonest sound shape after it stands in.
    std::vector<Shape> usualShapes(RecordPart part) const
    {
        std::vector<Shape> usual;
        std::optional<std::pair<std::pair<bool, qint64>, Shape>> best;
        for (const auto &[shape, seen] : m_shapes) {
            if (shape.part != part)
                continue;
            // What stands before the commit only once or twice may have been skipped, and not read.
            const bool isOdd =
                shape.state != Decoded::Fine
                || (shape.format != RecordFormat::Null && shape.format != commonestFormat(part));
            if (seen.before >= (isOdd ? 10 : 2) || seen.before * 10 > m_before)
                usual.push_back(shape);
            // A run from the commit on goes first, so that a change of schema is not seen
            // backwards.
            const bool isSound = shape.state == Decoded::Fine && shape.format != RecordFormat::Null;
            const bool leads = seen.first <= m_query.commit && seen.inFirstBatch >= 20;
            best = std::max(best, {{{(isSound && seen.inFirstBatch > 1)
                                         || (leads && shape.state != Decoded::Broken),
                                     leads ? javaBatchLength : seen.inFirstBatch},
                                    shape}});
        }
        return usual.empty() && best ? std::vector{best->second} : usual;
    }

    static std::optional<Suspect::Reason> reasonFor(const Shape &shape,
                                                    const std::vector<Shape> &usual)
    {
        const auto any = [&usual](const auto &test) { return std::ranges::any_of(usual, test); };
        const bool isFormatUsual =
            any([&](const Shape &one) { return one.format == shape.format; });
        if (std::ranges::count(usual, shape) > 0)
            return std::nullopt;
        if (shape.format == RecordFormat::Null)
            return shape.part == RecordPart::Value ? std::optional(Suspect::Tombstone)
                                                   : std::nullopt;
        // Bare binary is now and then like text or a frame by chance, and keys are often mixed.
        const bool isStrict = any(&Shape::hasSchema)
                              || (shape.part == RecordPart::Value && !any([](const Shape &one) {
                                      return one.format == RecordFormat::Bytes;
                                  }));
        if (!isStrict && (shape.part == RecordPart::Key || shape.format != RecordFormat::Json))
            return std::nullopt;
        if (shape.state == Decoded::Broken && (isFormatUsual || !any(&Shape::hasSchema)))
            return Suspect::Undecodable;
        if (!isFormatUsual)
            return Suspect::OtherFormat;
        // A registry that knows none of the usual schemas is the wrong one, and proves nothing.
        if (shape.state == Decoded::UnknownSchema
            && !any([](const Shape &one) { return one.state == Decoded::UnknownSchema; }))
            return Suspect::UnknownSchema;
        return any([&](const Shape &one) { return one.schema == shape.schema; })
                   ? std::nullopt
                   : std::optional(Suspect::OtherSchema);
    }

    void judge(RecordPart part)
    {
        constexpr size_t maxNewSchemas = 5;
        const std::vector<Shape> usual = usualShapes(part);
        std::vector<std::pair<Shape, Sightings>> inOrder(m_shapes.begin(), m_shapes.end());
        std::ranges::sort(inOrder, {}, [](const auto &entry) { return entry.second.first; });
        std::map<Suspect::Reason, Suspect> found;
        for (const auto &[shape, seen] : inOrder) {
            if (shape.part == part && shape.state == Decoded::UnknownSchema
                && std::ranges::count(usual, shape) > 0)
                m_report.schemaProblem =
                    Tr::tr("The schema registry has no schema %1.").arg(shape.schema.text());
            const auto reason =
                shape.part == part && seen.waiting > 0 ? reasonFor(shape, usual) : std::nullopt;
            if (!reason)
                continue;
            const QString id =
                shape.schema.kind == SchemaId::None ? QString() : shape.schema.text();
            found
                .try_emplace(*reason, Suspect{*reason, part == RecordPart::Key, seen.first, -1, id})
                .first->second.alike += seen.waiting;
            if (!id.isEmpty() && seen.before == 0
                && std::ranges::count(usual, shape.schema, &Shape::schema) == 0
                && std::ranges::count(m_report.newSchemas, id, &NewSchema::id) == 0
                && m_report.newSchemas.size() < maxNewSchemas)
                m_report.newSchemas.push_back({id, seen.first, seen.firstAt});
        }
        for (const auto &[reason, suspect] : found)
            m_report.suspects.push_back(suspect);
    }

    void judgeSizes()
    {
        std::ranges::sort(m_sizes);
        const qint64 usual = m_sizes.empty() ? 0 : m_sizes[(m_sizes.size() - 1) / 2];
        // The very largest may be one that was skipped.
        const qint64 passed = m_before > 0 && m_sizes.size() > 1 ? m_sizes[m_sizes.size() - 2] : 0;
        std::erase_if(m_large, [&](const auto &one) {
            return one.second < std::max(10 * usual, 2 * passed);
        });
        if (!m_large.empty())
            m_report.suspects.push_back({Suspect::Large,
                                         false,
                                         m_large.front().first,
                                         std::ssize(m_large) - 1,
                                         {},
                                         m_large.front().second,
                                         usual});
    }

    const SuspectQuery &m_query;
    Decoder &m_decoder;
    UsualFormat m_usual;
    SuspectReport m_report;
    Decoded m_decoded;
    std::map<Shape, Sightings> m_shapes;
    std::vector<qint64> m_sizes;
    qint64 m_before = 0;
    std::vector<std::pair<qint64, qint64>> m_large; ///< Each is an offset and a size.
};

} // namespace

SuspectReport findSuspects(ClusterInspector &inspector, Decoder &decoder, const SuspectQuery &query,
                           qint64 &bytesSpent, const std::stop_token &stop)
{
    constexpr qint64 maxCounted = 200'000;
    // Where few precede the commit, this also brings some that follow it.
    const qint64 from = std::max(query.start, query.commit - javaBatchLength);
    std::vector<Record> sample;
    qint64 sampleBytes = 0;
    Scan before{.ranges = {{query.partition, from, std::min(query.end, from + javaBatchLength)}},
                .maxBytes = query.maxBytes / 4};
    before.take = [&](const ScanRange &, const Record &record) {
        sample.push_back(cutTo(record, RecordQuery::whole));
        return (sampleBytes += record.size) < ClusterInspector::maxRunBytes;
    };
    inspector.scan(before, stop);
    bytesSpent += before.bytes;
    if (const Fault fault = before.ranges.front().fault;
        fault != Fault::None && fault != Fault::NotFound)
        return {query.partition, query.commit, fault};
    SuspectRanking ranking(query, decoder, usualFormatOf(query.partition.topic, sample, decoder));
    for (const Record &record : sample) {
        if (record.offset < query.commit)
            ranking.take(record);
    }
    // However many partitions share the budget, each gets enough for the consumer's failing batch.
    const qint64 batchBytes =
        sampleBytes / std::max<qint64>(1, std::ssize(sample)) * javaBatchLength * 5 / 4;
    Scan scan{.ranges = {{query.partition, query.commit, query.end}},
              .maxBytes = std::max(query.maxBytes,
                                   std::min(batchBytes, 2 * ClusterInspector::maxRunBytes))};
    scan.take = [&ranking, left = maxCounted](const ScanRange &, const Record &record) mutable {
        ranking.take(record);
        return --left > 0;
    };
    inspector.scan(scan, stop);
    bytesSpent += scan.bytes;
    SuspectReport report = ranking.finish();
    report.fault = scan.ranges.front().fault;
    report.isWhole = scan.ranges.front().next >= query.end;
    return report;
}

} // namespace lagwarden
