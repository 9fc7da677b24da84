// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtGlobal>

#include <chrono>
#include <functional>

namespace lagwarden {

using namespace std::chrono_literals;
using Millis = std::chrono::milliseconds;

/// One moment on both clocks: the steady one for rates, UTC for labels and history.
struct Instant
{
    Millis steady{};
    Millis utc{}; ///< Since the Unix epoch.

    static Instant now()
    {
        using namespace std::chrono;
        return {duration_cast<Millis>(steady_clock::now().time_since_epoch()),
                duration_cast<Millis>(system_clock::now().time_since_epoch())};
    }

    Instant operator+(Millis later) const { return {steady + later, utc + later}; }
    bool operator==(const Instant &) const = default;
};

/// The time between two UTC times.
struct TimeRange
{
    Millis from{};
    Millis to{};
};

using Clock = std::function<Instant()>;

inline double toSeconds(Millis span)
{
    return std::chrono::duration<double>(span).count();
}

/// Caps the result at a century, as a forecast can be far longer than Millis can hold.
inline Millis fromSeconds(double seconds)
{
    return Millis(static_cast<Millis::rep>(std::min(seconds, 3.2e9) * 1000));
}

/// The steady clock stands still while a laptop sleeps and UTC can be set back, so the longer
/// of the two is the one to trust when asking how old something is.
inline Millis elapsed(Instant from, Instant to)
{
    return std::max(to.steady - from.steady, to.utc - from.utc);
}

} // namespace lagwarden
