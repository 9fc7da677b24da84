// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/search.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/records/recordtext.h"

namespace lagwarden {
namespace {

std::vector<Failure> gapsIn(const std::vector<ScanRange> &ranges)
{
    std::map<QString, QStringList> places;
    for (const ScanRange &range : ranges) {
        if (range.fault != Fault::None || range.isHeld)
            places[range.isHeld ? Tr::tr("What follows is held by an open transaction.")
                                : readFaultText(range.fault)]
                << u"%1:%2"_s.arg(range.partition.topic).arg(range.partition.partition);
    }
    std::vector<Failure> gaps;
    gaps.reserve(places.size());
    for (const auto &[why, names] : places)
        gaps.push_back({Tr::tr("Not read to the end: %1.").arg(listText(names)), why});
    return gaps;
}

class Search
{
public:
    Search(ClusterInspector &inspector, Decoder &decoder, const SearchRequest &request,
           SearchPlan plan, std::stop_token stop)
        : m_inspector(inspector)
        , m_decoder(decoder)
        , m_request(request)
        , m_plan(std::move(plan))
        , m_stop(std::move(stop))
        , m_matcher(request.filter, decoder)
    {}

    SearchProgress run(const SearchListener &listener)
    {
        Scan scan{.ranges = m_plan.ranges,
                  .maxBytes = m_request.maxBytes,
                  .isInOrder = m_request.isInOrder};
        const auto measure = [&] {
            m_progress.bytes = scan.bytes;
            m_progress.offsetsLeft = 0;
            for (const ScanRange &range : scan.ranges)
                m_progress.offsetsLeft += std::max<qint64>(0, range.end - range.next);
            m_progress.offsets = std::max(m_progress.offsets, m_progress.offsetsLeft);
        };
        measure();
        scan.tick = [&] {
            measure();
            listener.progressed(m_progress);
        };
        scan.take = [&](ScanRange &range, const Record &record) {
            if (!isInTime(range, record))
                return true;
            ++m_progress.scanned;
            if (!isWanted(range.partition.topic, record))
                return true;
            ++m_progress.found;
            listener.found(record, [&] { return show(range.partition, record); });
            return m_progress.found < m_request.limit;
        };
        m_inspector.scan(scan, m_stop);
        measure();
        noteBlindSpots();
        m_progress.gaps = m_plan.gaps;
        m_progress.hasFailed = std::ranges::any_of(
            scan.ranges, [](const ScanRange &range) { return range.fault != Fault::None; });
        std::ranges::copy(gapsIn(scan.ranges), std::back_inserter(m_progress.gaps));
        m_progress.state = m_stop.stop_requested() ? SearchProgress::Stopped
                           : std::ranges::none_of(scan.ranges, &ScanRange::isOpen)
                               ? SearchProgress::Ended
                           : m_progress.found >= m_request.limit ? SearchProgress::AtLimit
                                                                 : SearchProgress::OutOfBytes;
        return m_progress;
    }

private:
    bool isInTime(ScanRange &range, const Record &record) const
    {
        const auto &[group, topics, from, to] = m_request.range;
        if (to.time && record.timestamp > to.time)
            return false;
        if (to.time)
            range.end = std::clamp(record.offset + 1 + SearchPlan::lateRun, range.end,
                                   m_plan.logEnds.at(range.partition));
        return !record.timestamp || record.timestamp >= from.time;
    }

    /// Says where records that were all read still cannot have been tested in full.
    void noteBlindSpots()
    {
        const RecordFilter &filter = m_request.filter;
        if (m_unknown * 2 > m_progress.scanned) { // It is probably another cluster's registry.
            m_progress.schemaProblem =
                Tr::tr("The schema registry lacks the schemas of most records.");
            m_progress.lacksSchemas = true;
        }
        bool isNumber = false;
        filter.anywhere.toLongLong(&isNumber);
        if (filter.field.isEmpty() && (!isNumber || m_progress.found > 0))
            return;
        for (const auto &[topic, samples] : m_plan.samples) {
            if (m_stop.stop_requested() || usualOn(topic) != UsualFormat::Binary)
                continue;
            m_progress.schemaProblem =
                Tr::tr("The values on %1 are binary, and name no schema. Their fields and numbers "
                       "cannot be found without a schema file.")
                    .arg(topic);
            m_progress.lacksSchemas = m_progress.lacksSchemas || !filter.field.isEmpty();
        }
    }

    UsualFormat usualOn(const QString &topic)
    {
        if (const auto known = m_usual.find(topic); known != m_usual.end())
            return known->second;
        std::vector<Record> sample;
        for (const RecordQuery &query : m_plan.samples[topic])
            std::ranges::move(m_inspector.read(query, m_stop).records, std::back_inserter(sample));
        return m_usual[topic] = usualFormatOf(topic, sample, m_decoder);
    }

    /// Returns true if either part lacks its schema.
    bool noteSchemaProblem(const Decoded &key, const Decoded &value)
    {
        const Decoded &part = value.state == Decoded::Unchecked ? value : key;
        if (part.state == Decoded::Unchecked)
            m_progress.schemaProblem = part.error;
        return part.state == Decoded::Unchecked;
    }

    bool isWanted(const QString &topic, const Record &record)
    {
        const bool matches = m_matcher.matches(topic, record);
        if (matches ? !m_request.filter.isUndecodable : !m_matcher.isInDoubt())
            return matches;
        m_decoder.decode(topic, record, RecordPart::Key, m_key);
        decodeValue(topic, record, usualOn(topic), m_decoder, m_value);
        const bool isBad = m_key.isBad() || m_value.isBad();
        if (matches && isBad)
            return true;
        const bool lacksSchema = noteSchemaProblem(m_key, m_value);
        m_progress.lacksSchemas = m_progress.lacksSchemas || lacksSchema;
        m_unknown += m_value.state == Decoded::UnknownSchema ? 1 : 0;
        m_progress.undecoded += isBad || lacksSchema ? 1 : 0;
        return false;
    }

    ShownRecord show(const TopicPartition &partition, const Record &record)
    {
        ShownRecord shown = ShownRecord::of(partition, record, usualOn(partition.topic), m_decoder,
                                            m_request.keptBytes);
        noteSchemaProblem(shown.key, shown.value);
        return shown;
    }

    ClusterInspector &m_inspector;
    Decoder &m_decoder;
    const SearchRequest &m_request;
    SearchPlan m_plan;
    std::stop_token m_stop;
    RecordMatcher m_matcher;
    std::map<QString, UsualFormat> m_usual;
    Decoded m_key;
    Decoded m_value;
    qint64 m_unknown = 0;
    SearchProgress m_progress;
};

} // namespace

QString SearchProgress::text() const
{
    const QString share = QString::number(
        offsets == 0 ? 100 : int(100 * double(offsets - offsetsLeft) / double(offsets)));
    QStringList parts{
        Tr::tr("Found: %1. Records read: %2 (%3).")
            .arg(formatExact(found), formatExact(scanned), formatBytes(double(bytes)))};
    if (state == Running)
        parts << Tr::tr("%1% of the range so far…").arg(share);
    else if (state != Ended)
        parts << (state == AtLimit
                      ? Tr::tr("It stopped at the limit of results, after %1% of the range.")
                  : state == OutOfBytes
                      ? Tr::tr("It stopped at its byte budget, after %1% of the range.")
                      : Tr::tr("It was stopped after %1% of the range."))
                     .arg(share);
    else if (gaps.empty())
        parts << Tr::tr("That is the whole range.");
    for (const Failure &gap : gaps)
        parts << gap.text();
    if (undecoded > 0)
        parts << Tr::tr("Not decoded, so a match in them may be missed: %1.")
                     .arg(formatExact(undecoded));
    return (parts << schemaProblem).join(u' ').trimmed();
}

Result<SearchProgress> searchRecords(ClusterInspector &inspector, Decoder &decoder,
                                     const SearchRequest &request, const SearchListener &listener,
                                     const std::stop_token &stop)
{
    if (const Result<> valid = request.filter.check(); !valid)
        return valid.failure();
    const Result<SearchPlan> plan = planSearch(inspector, request.range, stop);
    if (stop.stop_requested())
        return SearchProgress{.state = SearchProgress::Stopped, .offsets = 1, .offsetsLeft = 1};
    if (!plan)
        return plan.failure();
    return Search(inspector, decoder, request, *plan, stop).run(listener);
}

} // namespace lagwarden
