// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/session/changesession.h"

namespace lagwarden {

/// What is seen of a change after it was applied or cancelled.
struct Effect
{
    Notice notice;               ///< The one thing to know or do now.
    std::vector<Notice> remarks; ///< What else the operator should know.
    bool callsForStart = false;  ///< The consumers are down, and it is safe to start them.
    bool isSettled = true;       ///< Watching for longer would show nothing more.
    bool isInDoubt = false;      ///< The change was written, but has not had its effect.
};

/// The session must be at its Verify step.
Effect effectOf(const ChangeSession &session);

} // namespace lagwarden
