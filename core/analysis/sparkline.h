// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <optional>
#include <vector>

namespace lagwarden {

/// A group's backlog as a few dozen peaks, over the time watched, up to about half an hour.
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
