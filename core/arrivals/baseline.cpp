// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arrivals/baseline.h"

#include <algorithm>

namespace lagwarden {

std::optional<Baseline> baselineBefore(const std::vector<RateSpan> &history, double rateNow)
{
    // The onset is the time since which most has arrived beyond a slightly lower rate. A dip
    // within the surge, or a burst before it, hardly moves that.
    size_t onset = history.size();
    double excess = 0;
    double maxExcess = 0;
    for (size_t i = history.size(); i-- > 0;) {
        excess += (history[i].rate - 0.85 * rateNow) * toSeconds(history[i].to - history[i].from);
        if (excess > maxExcess) {
            maxExcess = excess;
            onset = i;
        }
    }
    if (onset == 0 || onset == history.size())
        return std::nullopt;

    const Millis until = history[onset].from;
    double records = 0;
    Millis covered{};
    for (size_t i = 0; i < onset; ++i) {
        const Millis part = std::max(0ms, history[i].to - std::max(history[i].from, until - 30min));
        records += history[i].rate * toSeconds(part);
        covered += part;
    }
    if (covered < 8s)
        return std::nullopt;
    return Baseline{records / toSeconds(covered), until};
}

} // namespace lagwarden
