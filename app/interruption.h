// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <thread>

namespace lagwarden {

/// Turns Ctrl-C, a kill or a closed terminal into a request to stop.
class Interruption
{
public:
    Interruption();

    static bool hasCome();
    std::stop_token token() const { return m_stop.get_token(); }
    /// Sleeps for `span`, or until the interruption comes.
    static void rest(Millis span);

private:
    std::stop_source m_stop;
    std::jthread m_relay; ///< A signal handler may not request a stop itself.
};

} // namespace lagwarden
