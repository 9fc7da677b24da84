// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/offsets/prerequisite.h"

namespace lagwarden {

/// What makes a reset a split: a new catch-up group is given the backlog first, and the group
/// itself then goes on from the end. The request's `target.source` names the new group.
const Prerequisite &catchUpGroup();

/// How far the catch-up group has come, in offsets.
struct CatchUpProgress
{
    enum State { Unreadable, NotStarted, Reading, Done };

    State state = Unreadable;
    qint64 handedOver = 0;
    qint64 left = 0;
    qint64 lost = 0;   ///< Deleted before the catch-up group got to them.
    qint64 beyond = 0; ///< Read past the split point, and so processed twice.
    bool isRunning = false;
    /// Retention has reached the old range, so a group that reset itself looks like one that read.
    bool isInDoubt = false;
    std::optional<Millis> timeLeft;
};

/// `catchUp` is null when the group is not known.
CatchUpProgress progressOf(const ResetPlan &split, const GroupLag *catchUp);
Notice noticeOn(const ResetPlan &split, const CatchUpProgress &progress);

} // namespace lagwarden
