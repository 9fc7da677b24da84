// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/prometheus/queryreading.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

#include <cmath>

namespace lagwarden {

std::optional<double> QueryReading::valueAt(Millis now) const
{
    if (points.empty() || now - points.back().first > 2min || std::isnan(points.back().second))
        return std::nullopt;
    return points.back().second;
}

QString queryNumberText(double value)
{
    return std::abs(value) < 999.5 ? QString::number(value, 'g', 3)
                                   : formatCount(std::clamp(value, -1e18, 1e18));
}

QString QueryReading::valueText(Millis now) const
{
    const std::optional<double> value = valueAt(now);
    return value ? (queryNumberText(*value) + u' ' + query.unit).trimmed() : unknownMark;
}

std::optional<bool> QueryReading::isBad(Millis now) const
{
    const std::optional<double> value = valueAt(now);
    if (!value || (!query.badAbove && !query.badBelow))
        return std::nullopt;
    return *value > query.badAbove.value_or(*value) || *value < query.badBelow.value_or(*value);
}

void refreshReading(PrometheusClient &client, QueryReading &reading, Millis now)
{
    constexpr Millis step = 15s;
    constexpr Millis kept = 24h;
    auto &points = reading.points;
    const Millis end = now - now % step;
    // The last few are read again, as a scrape may have been late.
    const Millis from = points.empty()
                            ? end - kept
                            : std::clamp<Millis>(points.back().first - 1min, end - kept, end);
    const QueryRange range{end, step, int((end - from) / step) + 1};
    const QueryResult result = client.query(u"max(\n%1\n)"_s.arg(reading.query.promql), range);
    // max() takes no scalar, and would move the place of a mistake.
    const QueryResult plain = result ? result : client.query(reading.query.promql, range);
    reading.failure = plain ? std::nullopt : std::optional(plain.failure());
    if (!plain)
        return;
    std::erase_if(
        points, [&](const auto &point) { return point.first >= from || point.first < end - kept; });
    for (int index = 0; index < range.count; ++index) {
        double highest = qQNaN();
        for (const QuerySeries &series : *plain)
            highest = std::fmax(highest, series.values[index]);
        points.emplace_back(range.timeOf(index), highest);
    }
}

} // namespace lagwarden
