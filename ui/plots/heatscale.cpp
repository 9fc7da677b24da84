// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/heatscale.h"

#include "core/base/format.h"
#include "core/base/settings.h"
#include "core/base/text.h"
#include "core/report/scales.h"

#include <algorithm>
#include <array>

namespace lagwarden {
namespace {

QString settingFor(Metric metric)
{
    if (metric == Metric::Age)
        return u"heatmap/age_scale"_s;
    return metric == Metric::Backlog ? u"heatmap/lag_scale"_s : u"heatmap/rate_scale"_s;
}

QString spell(const HeatScale &scale)
{
    return u"1e%1-1e%2"_s.arg(scale.lowPower).arg(scale.highPower);
}

} // namespace

std::vector<HeatScale> HeatScale::choices(Metric metric)
{
    if (metric == Metric::Age)
        return {{0, 2}, {0, 4}, {1, 3}, {1, 4}, {1, 5}, {2, 6}};
    return {{0, 2}, {0, 4}, {1, 3}, {1, 5}, {2, 4}, {2, 6}, {3, 6}, {4, 8}};
}

HeatScale HeatScale::saved(Metric metric)
{
    const QString spelling = settings::value(settingFor(metric)).toString();
    for (const HeatScale &scale : choices(metric)) {
        if (spell(scale) == spelling)
            return scale;
    }
    return metric == Metric::Backlog ? HeatScale{2, 6}
           : metric == Metric::Age   ? HeatScale{1, 4}
                                     : HeatScale{0, 4};
}

void HeatScale::save(Metric metric) const
{
    settings::setValue(settingFor(metric), spell(*this));
}

double HeatScale::position(double value) const
{
    const double power = std::log10(std::max(value, 1.0));
    return std::clamp((power - lowPower) / (highPower - lowPower), 0.0, 1.0);
}

QColor HeatScale::colorAt(double position)
{
    return cividis(position);
}

std::vector<std::pair<double, QString>> HeatScale::ticks(Metric metric) const
{
    std::vector<std::pair<double, QString>> ticks;
    for (int power = lowPower; power <= (metric == Metric::Age ? lowPower : highPower); ++power)
        ticks.emplace_back(std::pow(10.0, power),
                           (power == lowPower ? u"≤"_s : QString()) + powerText(power, metric));
    if (metric != Metric::Age)
        return ticks;
    for (const Millis span : std::initializer_list<Millis>{10s, 2min, 15min, 2h, 24h, 7 * 24h}) {
        const double seconds = toSeconds(span);
        if (position(seconds) - position(ticks.back().first) > 0.24
            && seconds <= std::pow(10.0, highPower))
            ticks.emplace_back(seconds, formatDuration(span));
    }
    return ticks;
}

QString HeatScale::powerText(int power, Metric metric)
{
    if (metric == Metric::Age)
        return formatDuration(fromSeconds(std::pow(10.0, power)));
    constexpr std::array<QStringView, 3> suffixes{u"", u" k", u" M"};
    return u"1%1%2"_s.arg(QString(power % 3, u'0'), suffixes.at(size_t(power / 3)));
}

} // namespace lagwarden
