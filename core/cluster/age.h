// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <optional>

namespace lagwarden {

/// How long the oldest unread record has waited.
struct Age
{
    /// Why the value is an estimate, or missing.
    enum class Doubt { None, NotRead, NoTimestamp, WrongTimestamp, Held, MayBeRead };

    std::optional<Millis> value;
    Doubt doubt = Doubt::NotRead;

    /// What waits behind an open transaction cannot be read, so its age has only a lower bound.
    bool isKnown() const { return value && doubt != Doubt::Held; }
    bool isEstimate() const { return value && doubt != Doubt::None; }
};

} // namespace lagwarden
