// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <algorithm>
#include <vector>

namespace lagwarden {

/// One condition that must pass before a change is written.
struct Guard
{
    enum State {
        Pass,
        Wait, ///< It may pass later, with no change to the plan.
        Fail,
    };

    QString code; ///< Scripts can rely on this code.
    QString title;
    State state = Fail;
    QString detail;
    bool isLocal = false; ///< It depends on the operator's computer, so a reviewer's cannot tell.

    Guard with(State newState, QString newDetail) const
    {
        return {code, title, newState, std::move(newDetail), isLocal};
    }
};

using Guards = std::vector<Guard>;

inline Guard::State worstOf(const Guards &guards)
{
    return guards.empty() ? Guard::Fail : std::ranges::max(guards, {}, &Guard::state).state;
}

inline Guards notPassing(Guards guards)
{
    std::erase_if(guards, [](const Guard &guard) { return guard.state == Guard::Pass; });
    return guards;
}

inline Guards operator+(Guards first, const Guards &second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace lagwarden
