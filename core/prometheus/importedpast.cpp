// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/prometheus/importedpast.h"

#include "core/analysis/lag.h"

#include "core/base/text.h"
#include "core/prometheus/exporters.h"

#include <set>

namespace lagwarden {
namespace {

using RowValues = std::map<RowKey, std::vector<double>>; ///< A row with no partition is a sum.

Result<RowValues> queryRows(PrometheusClient &client, const Exporter &exporter,
                            const QString &promql, const QueryRange &range)
{
    QueryResult result = client.query(promql, range);
    if (!result)
        return result.failure();
    RowValues rows;
    for (QuerySeries &series : *result) {
        auto &labels = series.labels;
        RowKey key{labels[labels.contains(exporter.topicLabel) ? exporter.topicLabel
                                                               : exporter.groupLabel]};
        if (labels.contains(exporter.partitionLabel))
            key.partition = labels[exporter.partitionLabel].toInt();
        rows[key] = std::move(series.values);
    }
    return rows;
}

QStringList topicsRead(const GroupLag &group)
{
    QStringList topics;
    for (const TopicLag &topic : group.topics) {
        if (!topic.left)
            topics << topic.name;
    }
    return topics;
}

/// Names alone would let staging's numbers pass for production's.
Result<> checkSameCluster(PrometheusClient &client, const Exporter &exporter, const GroupLag &group,
                          Millis time, bool isNow)
{
    const QueryRange range{time, 10min, 2};
    const QStringList topics = topicsRead(group);
    Result<RowValues> max = queryRows(client, exporter, exporter.endQuery(u"max"_s, topics), range);
    Result<RowValues> min =
        max ? queryRows(client, exporter, exporter.endQuery(u"min"_s, topics), range) : max;
    if (!min)
        return min.failure();
    for (const PartitionLag &row : group.partitions) {
        const RowKey key{row.id.topic, row.id.partition};
        if (!max->contains(key) || !min->contains(key) || !row.end || !row.start)
            continue;
        const std::vector<double> &high = max->at(key);
        const double low = min->at(key).back();
        // The log's start moves on, and Streams may trim past what was scraped a moment ago.
        const bool isBeforeStart =
            isNow && !isRepartitionTopic(row.id.topic) && low < double(*row.start);
        if (high.back() > double(*row.end) || isBeforeStart || low < high.front())
            return Failure{Tr::tr("Prometheus has offsets of %1 that do not fit this cluster.")
                               .arg(row.id.topic),
                           Tr::tr("If it watches several, name this one in the profile's "
                                  "prometheus_labels.")};
    }
    return {};
}

double valueAt(const RowValues &rows, const RowKey &row, int index)
{
    const auto found = rows.find(row);
    return found == rows.end() ? qQNaN() : found->second.at(size_t(index));
}

/// A row that has a value at any time is expected at all times.
std::pair<double, bool> totalAt(const RowValues &rows, int index, const QString &topic = {})
{
    double sum = qQNaN();
    bool isPartial = false;
    for (auto row = topic.isEmpty() ? rows.begin() : rows.lower_bound({topic});
         row != rows.end() && (topic.isEmpty() || row->first.name == topic); ++row) {
        const double value = row->second.at(size_t(index));
        isPartial = isPartial || std::isnan(value);
        if (!std::isnan(value))
            sum = (std::isnan(sum) ? 0 : sum) + value;
    }
    return {sum, isPartial && !std::isnan(sum)};
}

ImportedPast::Part partOf(const QueryRange &range, const RowValues &lag, const RowValues &in,
                          const RowValues &out, bool isGroup)
{
    ImportedPast::Part part{range};
    for (const auto &[row, values] : lag) {
        if (row.partition || !isGroup)
            part.rows.push_back(row);
    }
    for (int index = 0; index < range.count; ++index) {
        Frame &frame = part.frames.emplace_back();
        for (const RowKey &row : part.rows)
            frame.cells.push_back({valueAt(lag, row, index), float(valueAt(in, row, index)),
                                   float(valueAt(out, row, index))});
        const auto [backlog, lacksLag] = totalAt(lag, index);
        const auto [inRate, lacksIn] = totalAt(in, index);
        const auto [outRate, lacksOut] = totalAt(out, index);
        frame.total = {backlog, float(inRate), float(outRate),
                       quint8((lacksLag ? Cell::BacklogPartial : 0)
                              | (lacksIn || lacksOut ? Cell::RatesPartial : 0))};
    }
    return part;
}

RateSpans rateSpansOf(const RowValues &in, const QString &topic, const QueryRange &range)
{
    std::vector<RateSpan> spans;
    for (int index = 0; index < range.count; ++index) {
        if (const auto [rate, isPartial] = totalAt(in, index, topic);
            !std::isnan(rate) && !isPartial)
            spans.push_back({range.timeOf(index) - range.step, range.timeOf(index), rate});
    }
    return std::make_shared<const std::vector<RateSpan>>(std::move(spans));
}

/// Many rows get fewer, longer steps.
QueryRange rangeFor(Millis launch, Millis span, size_t rows)
{
    constexpr size_t maxCells = 100'000;
    const auto count = int(std::clamp<size_t>(maxCells / std::max<size_t>(rows, 1), 10, 480));
    return {launch, (span / count + 999ms) / 1s * 1s, count};
}

/// False when this exporter has nothing of the series.
Result<bool> importPart(PrometheusClient &client, const Exporter &exporter, const GroupLag *group,
                        const Assessment &live, const QueryRange &range, ImportedPast &past)
{
    const Series series = group ? Series(group->name) : Series();
    Result<RowValues> lag =
        queryRows(client, exporter, exporter.lagQuery(series, range.step), range);
    if (!lag)
        return lag.failure();
    const QStringList topics = group ? topicsRead(*group) : QStringList();
    std::set<QString> wanted(topics.begin(), topics.end());
    for (size_t index = 0; !group && index < live.groups.size(); ++index)
        wanted.insert(live.groups[index].name);
    const auto keepWanted = [&wanted](RowValues &rows) {
        std::erase_if(rows,
                      [&wanted](const auto &row) { return !wanted.contains(row.first.name); });
    };
    keepWanted(*lag);
    if (lag->empty())
        return false;

    Result<RowValues> in =
        group ? queryRows(client, exporter, exporter.inQuery(topics), range) : RowValues();
    Result<RowValues> out =
        group && in ? queryRows(client, exporter, exporter.outQuery(group->name, range.step), range)
                    : in;
    if (!out)
        return out.failure();
    keepWanted(*out);
    past.parts.push_back(partOf(range, *lag, *in, *out, group != nullptr));
    for (const QString &topic : topics)
        past.rates.try_emplace(topic, rateSpansOf(*in, topic, range));
    return true;
}

} // namespace

Result<ImportedPastPtr> importPast(PrometheusClient &client, const Series &series, Millis launch,
                                   const Assessment &live)
{
    const GroupLag *group = series ? live.find(*series) : nullptr;
    const auto sample = std::ranges::find_if(
        live.groups, [](const GroupLag &other) { return !topicsRead(other).isEmpty(); });
    const size_t rows = group ? group->partitions.size() : live.groups.size();
    ImportedPast past;
    if (sample == live.groups.end() || (series && (!group || topicsRead(*group).isEmpty())))
        return std::make_shared<const ImportedPast>();

    for (const Exporter &exporter : knownExporters(client.source())) {
        for (const Millis span : {2h, 24h}) {
            const Result<bool> found =
                importPart(client, exporter, group, live, rangeFor(launch, span, rows), past);
            if (!found)
                return found.failure();
        }
        if (past.parts.empty())
            continue;
        for (const bool isNow : {false, true}) {
            if (const Result<> same =
                    checkSameCluster(client, exporter, group ? *group : *sample,
                                     isNow ? live.at.utc - live.sweepDuration : launch, isNow);
                !same)
                return same.failure();
        }
        break;
    }
    return std::make_shared<const ImportedPast>(std::move(past));
}

Grid ImportedPast::fill(const Grid &grid) const
{
    if (parts.empty() || grid.columns.begin >= parts.front().range.end)
        return grid;
    GridBuilder builder(grid.columns);
    Millis until = parts.front().range.end;
    std::optional<Millis> first = grid.firstSample;

    for (const Part &part : parts) {
        builder.setRows(part.rows);
        for (int index = 0; index < part.range.count; ++index) {
            const Millis end = part.range.timeOf(index);
            const Millis begin = end - part.range.step;
            if (begin >= until || std::isnan(part.frames[index].total.backlog))
                continue;
            first = std::min(begin, first.value_or(begin));
            builder.add(part.frames[index], begin, std::min(end, until));
        }
        until = part.range.timeOf(0) - part.range.step;
    }
    builder.setRows(grid.rows);
    Grid filled = builder.take();
    if (filled.columns.step != grid.columns.step)
        return grid; // Too many rows to lay over each other.

    std::vector<std::vector<Cell> *> own;
    own.reserve(grid.rows.size());
    for (const RowKey &row : grid.rows)
        own.push_back(&filled.cells[size_t(
            std::lower_bound(filled.rows.begin(), filled.rows.end(), row) - filled.rows.begin())]);
    for (size_t column = 0; column < grid.totals.size(); ++column) {
        // What was watched stands, even where it is unknown.
        const Cell &total = grid.totals[column];
        const bool isOwn =
            !std::isnan(total.backlog) || (!std::isnan(total.in) && !total.isRebuilt());
        if (!isOwn && !std::isnan(filled.totals[column].backlog)) {
            filled.totals[column].flags |= Cell::Imported;
            continue;
        }
        filled.totals[column] = grid.totals[column];
        for (std::vector<Cell> &cells : filled.cells)
            cells[column] = {};
        for (size_t row = 0; row < own.size(); ++row)
            (*own[row])[column] = grid.cells[row][column];
    }
    filled.series = grid.series;
    filled.firstSample = first;
    filled.lastSample = grid.lastSample;
    return filled;
}

} // namespace lagwarden
