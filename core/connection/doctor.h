// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profile.h"

#include <functional>
#include <stop_token>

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

QString wordForStep(const QString &step);

/// Goes from the settings to the rights, and stops where the rest could tell nothing. It blocks,
/// and changes nothing in the cluster. The profile must have its secrets.
void checkConnection(const Profile &profile, const CheckReport &report,
                     const std::stop_token &stop = {});

} // namespace lagwarden
