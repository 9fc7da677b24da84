// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <functional>

namespace lagwarden {

/// One step of a connection test.
struct CheckStep : Failure
{
    enum Outcome { Passed, Warned, Failed };

    QString step; ///< settings, name, tcp, tls, login, broker, rights, and then what is optional.
    Outcome outcome = Passed;
    QString cause; ///< A stable code for scripts. It is empty if the step passed.
};
using CheckReport = std::function<void(const CheckStep &)>;

} // namespace lagwarden
