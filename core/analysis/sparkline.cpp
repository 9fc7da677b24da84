// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/sparkline.h"

#include <limits>

namespace lagwarden {

void Sparkline::add(Millis at, std::optional<qint64> backlog)
{
    constexpr size_t maxValues = 32;
    constexpr Millis longestStep = 64s;

    const float value = backlog ? float(*backlog) : std::numeric_limits<float>::quiet_NaN();
    if (!m_values.empty() && at - m_stepBegan < m_step) {
        m_values.back() = std::fmax(m_values.back(), value);
        return;
    }
    if (m_values.size() == maxValues && m_step < longestStep) {
        for (size_t i = 0; i < maxValues / 2; ++i)
            m_values[i] = std::fmax(m_values[2 * i], m_values[2 * i + 1]);
        m_values.resize(maxValues / 2);
        m_step *= 2;
    } else if (m_values.size() == maxValues) {
        m_values.erase(m_values.begin());
    }
    m_values.push_back(value);
    m_stepBegan = at;
}

} // namespace lagwarden
