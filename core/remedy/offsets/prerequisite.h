// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/change.h"
#include "core/remedy/offsets/resetplanner.h"

namespace lagwarden {

/// What must be in place before a group's offsets move: a skip's copy of the records, or a split's
/// catch-up group. It keeps no state, and its calls block.
class Prerequisite
{
public:
    virtual ~Prerequisite() = default;

    virtual Result<Preview> plan(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                                 const std::stop_token &stop) const = 0;
    /// Asks the cluster whether make() could succeed.
    virtual Guard check(const ResetPlan &plan, WritePath &path,
                        const std::stop_token &stop) const = 0;
    /// The guards that depend only on where the commits are.
    virtual Guards guardsOn(const ResetPlan &) const { return {}; }
    /// A failure is worded as the cause of a partition that was not written.
    virtual Result<> make(const ResetPlan &plan, const WriteJob &job) const = 0;
    /// Takes back what make() did, when it is certain that no offset has moved.
    virtual void withdraw(const ResetPlan &plan, const WriteJob &job) const = 0;
};

} // namespace lagwarden
