// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/rebuilthistory.h"

#include "core/base/text.h"
#include "core/store/framecodec.h"

#include <algorithm>

namespace lagwarden {
namespace {

bool isWithin(const std::vector<TimeRange> &ranges, Millis time)
{
    const auto range = std::ranges::lower_bound(ranges, time, {}, &TimeRange::to);
    return range != ranges.end() && range->from < time;
}

void extendBy(std::vector<TimeRange> &ranges, const Sample &sample)
{
    if (ranges.empty() || ranges.back().to < sample.begin)
        ranges.push_back({sample.begin, sample.end});
    ranges.back().to = sample.end;
}

} // namespace

void RebuiltHistory::add(const QString &group, const Excerpt &past,
                         const std::vector<TimeRange> &watched)
{
    constexpr qsizetype overhead = 150;
    Past &known = m_groups[group];
    std::vector<TimeRange> added;
    std::vector<TimeRange> settled;
    std::shared_ptr<const std::vector<RowKey>> rows;
    for (const Sample &sample : past.samples) {
        const Millis middle = sample.begin + (sample.end - sample.begin) / 2;
        const Cell &total = sample.frame.total;
        if (isWithin(watched, middle) || isWithin(known.ranges, middle)
            || (std::isnan(total.backlog) && std::isnan(total.in)))
            continue;
        if (!rows || *rows != sample.frame.rows)
            rows = std::make_shared<const std::vector<RowKey>>(sample.frame.rows);
        // A sample with no backlog gives way to that of a later try.
        for (auto old = known.samples.upper_bound(sample.begin);
             old != known.samples.end() && old->first <= sample.end; old = known.samples.erase(old))
            known.bytes -= old->second.cells.size() + overhead;
        const Packed &packed = known.samples[sample.end] = {
            sample.begin, rows, encodeCells(sample.frame), encodeGroupSample(sample.groupSample)};
        known.bytes += packed.cells.size() + overhead;
        extendBy(added, sample);
        if (!std::isnan(total.backlog))
            extendBy(settled, sample);
    }
    std::erase_if(known.events, [&](const Event &event) { return isWithin(added, event.at); });
    for (Event event : past.events) {
        event.values[u"rebuilt"] = true;
        if (isWithin(added, event.at) && !event.group.isEmpty())
            known.events.push_back(event);
    }
    for (const TimeRange &range : settled) {
        const bool goesOn = isWithin(known.ranges, range.to + 1min);
        if (!goesOn && range.to - range.from >= 10s)
            known.events.push_back(
                {range.to, events::rebuilt, group, {{u"from"_s, qint64(range.from.count())}}});
    }
    known.ranges.insert(known.ranges.end(), settled.begin(), settled.end());
    std::ranges::sort(known.ranges, {}, &TimeRange::to);
    std::ranges::stable_sort(known.events, {}, &Event::at);
    m_order.removeAll(group);
    m_order << group;
    dropOldest();
}

void RebuiltHistory::dropOldest()
{
    qsizetype bytes = 0;
    for (const auto &[group, past] : m_groups)
        bytes += past.bytes;
    while (bytes > maxBytes && m_order.size() > 1)
        bytes -= m_groups.extract(m_order.takeFirst()).mapped().bytes;
}

void RebuiltHistory::fill(Grid &grid) const
{
    const auto past = grid.series ? m_groups.find(*grid.series) : m_groups.end();
    if (past == m_groups.end() || past->second.samples.empty())
        return;
    const std::map<Millis, Packed> &samples = past->second.samples;
    const Millis first = samples.begin()->second.begin;
    const TimeColumns columns = grid.columns;
    grid.firstSample = std::min(first, grid.firstSample.value_or(first));
    GridBuilder builder(std::move(grid));
    Frame frame;
    const std::vector<RowKey> *rows = nullptr;
    for (auto next = samples.upper_bound(columns.begin);
         next != samples.end() && next->second.begin < columns.end(); ++next) {
        const auto &[end, packed] = *next;
        if (std::exchange(rows, packed.rows.get()) != packed.rows.get())
            builder.setRows(frame.rows = *rows);
        decodeCells(packed.cells, frame);
        frame.total.flags |= Cell::Rebuilt;
        builder.add(frame, packed.begin, end);
    }
    grid = builder.take();
}

/// Whether the event tells of a gap in the history, nearly all of which has been rebuilt.
bool RebuiltHistory::fillsGap(const Event &event, const QString &group) const
{
    const auto past = m_groups.find(group);
    if (event.code != events::gap || past == m_groups.end())
        return false;
    const Millis from(event.values[u"from"].toInteger());
    Millis filled{};
    for (const TimeRange &range : past->second.ranges)
        filled += std::max(0ms, std::min(range.to, event.at) - std::max(range.from, from));
    return event.at - from - filled <= std::max<Millis>(15s, (event.at - from) / 50);
}

void RebuiltHistory::fill(Excerpt &excerpt, const ExcerptQuery &query) const
{
    const Millis to = excerpt.isWhole ? query.to : excerpt.upTo;
    for (const QString &group : query.groups) {
        const auto past = m_groups.find(group);
        if (past == m_groups.end())
            continue;
        const auto &[samples, happened, ranges, bytes] = past->second;
        for (auto next = samples.upper_bound(query.from);
             next != samples.end() && next->first <= to; ++next) {
            const auto &[end, packed] = *next;
            excerpt.samples.push_back({group, packed.begin, end, Frame{.rows = *packed.rows},
                                       decodeGroupSample(packed.groupSample)});
            decodeCells(packed.cells, excerpt.samples.back().frame);
            excerpt.upTo = std::max(excerpt.upTo, end);
        }
        std::map<QString, const Event *> state;
        for (const Event &event : happened) {
            if (event.at > query.from && event.at <= to)
                excerpt.events.push_back(event);
            else if (event.at <= query.from && query.withState && isWithin(ranges, query.from)
                     && (event.code == events::findings || event.code == events::members))
                state[event.code] = &event;
        }
        for (const auto &[code, event] : state)
            excerpt.events.push_back(*event);
    }
    std::ranges::stable_sort(excerpt.samples, {}, &Sample::end);
    std::erase_if(excerpt.events, [&](const Event &event) {
        return !query.groups.isEmpty()
               && std::ranges::all_of(query.groups,
                                      [&](const QString &group) { return fillsGap(event, group); });
    });
}

void RebuiltHistory::fill(Events &events, const QString &group) const
{
    const auto past = m_groups.find(group);
    if (past == m_groups.end())
        return;
    std::erase_if(events, [&](const Event &event) { return fillsGap(event, group); });
    events.insert(events.end(), past->second.events.begin(), past->second.events.end());
    std::ranges::stable_sort(events, {}, &Event::at);
}

} // namespace lagwarden
