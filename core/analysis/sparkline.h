// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <optional>
#include <vector>

namespace lagwarden {

/// A few dozen peaks that cover the time watched so far, up to about the last half hour.
class Sparkline
{
public:
    void add(Millis at, std::optional<qint64> backlog);
    const std::vector<float> &values() const { return m_values; }

private:
    std::vector<float> m_values;
    Millis m_step = 2s;
    Millis m_stepBegan{};
};

} // namespace lagwarden
