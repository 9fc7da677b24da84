// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/report/scales.h"
#include "core/base/zone.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace lagwarden {

QColor cividis(double position)
{
    // Nuñez, Anderton and Renslow, 2018. It reads the same with colour blindness.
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

double roundTop(double peak)
{
    const double decade = std::pow(10, std::floor(std::log10(std::max(peak, 10.0))));
    for (const double step : {1.0, 1.2, 1.6, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0}) {
        if (step * decade >= peak)
            return step * decade;
    }
    return 10 * decade;
}

std::vector<Millis> roundTimes(Millis begin, Millis end, int max)
{
    constexpr std::array<Millis, 16> steps{5s,    10s,   15s, 30s, 1min, 2min, 5min, 10min,
                                           15min, 30min, 1h,  2h,  3h,   6h,   12h,  24h};
    const Millis min = (end - begin) / std::max(max, 1);
    const Millis step = min > steps.back() ? std::chrono::ceil<std::chrono::days>(min)
                                           : *std::ranges::lower_bound(steps, min);
    std::vector<Millis> times;
    // A round time is one that is round on the clock, whose offset may change within the range.
    for (const Millis offset : std::set{offsetAt(begin), offsetAt(end)}) {
        for (Millis time = begin - (begin + offset) % step + step; time <= end; time += step) {
            if (offsetAt(time) == offset)
                times.push_back(time);
        }
    }
    std::ranges::sort(times);
    return times;
}

} // namespace lagwarden
