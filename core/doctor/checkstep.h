// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <functional>

namespace lagwarden {

/// One step of a connection test.
struct CheckStep : Failure
{
    enum Outcome { Passed, Warned, Failed };

    QString step; ///< settings, name, tcp, tls, login, broker or rights.
    Outcome outcome = Passed;
    QString cause; ///< Stable, for scripts. Empty when it passed.
};
using CheckReport = std::function<void(const CheckStep &)>;

} // namespace lagwarden
