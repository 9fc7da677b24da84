// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/heatscale.h"

#include "core/base/settings.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace lagwarden {
namespace {

QString settingFor(Metric metric)
{
    return metric == Metric::Backlog ? u"heatmap/lag_scale"_s : u"heatmap/rate_scale"_s;
}

QString spell(const HeatScale &scale)
{
    return u"1e%1-1e%2"_s.arg(scale.lowPower).arg(scale.highPower);
}

} // namespace

std::vector<HeatScale> HeatScale::choices()
{
    return {{0, 2}, {0, 4}, {1, 3}, {1, 5}, {2, 4}, {2, 6}, {3, 6}, {4, 8}};
}

HeatScale HeatScale::saved(Metric metric)
{
    const QString spelling = settings::value(settingFor(metric)).toString();
    for (const HeatScale &scale : choices()) {
        if (spell(scale) == spelling)
            return scale;
    }
    return metric == Metric::Backlog ? HeatScale{2, 6} : HeatScale{0, 4};
}

void HeatScale::save(Metric metric) const
{
    settings::setValue(settingFor(metric), spell(*this));
}

double HeatScale::position(double value) const
{
    return std::clamp((std::log10(std::max(value, 1.0)) - lowPower) / (highPower - lowPower), 0.0,
                      1.0);
}

QColor HeatScale::colorAt(double position)
{
    // Cividis (Nuñez, Anderton and Renslow, 2018), which reads the same with colour blindness.
    constexpr std::array<QRgb, 10> stops{0x00224E, 0x123570, 0x3B496C, 0x575D6D, 0x707173,
                                         0x8A8678, 0xA59C74, 0xC3B369, 0xE1CC55, 0xFEE838};
    const double place = position * (stops.size() - 1);
    const size_t low = std::min(size_t(place), stops.size() - 2);
    const auto blend = [&](int (*channel)(QRgb)) {
        return int(std::lround(
            std::lerp(channel(stops[low]), channel(stops[low + 1]), place - double(low))));
    };
    return {blend(qRed), blend(qGreen), blend(qBlue)};
}

QString HeatScale::powerText(int power)
{
    constexpr std::array<QStringView, 3> suffixes{u"", u" k", u" M"};
    return u"1%1%2"_s.arg(QString(power % 3, u'0'), suffixes.at(size_t(power / 3)));
}

} // namespace lagwarden
