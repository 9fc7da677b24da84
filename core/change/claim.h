// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/approval.h"
#include "core/change/auditentry.h"
#include "core/change/guard.h"
#include "core/cluster/snapshot.h"
#include "core/team/teamexchange.h"

namespace lagwarden {

/// A computer's word to the team that it is changing a group, topic or connector.
struct Claim
{
    /// An approved change that has not been written holds its claim for no longer than this, so
    /// that a wizard which was left open does not block the team for good.
    static constexpr Millis lasts = 10min;
    /// A larger change is explained only when its record comes.
    static constexpr size_t maxTargets = 5000;

    QString id;
    QString clusterId;
    QString subject;
    QString who;
    Millis since{};
    bool isWriting = false; ///< It is past its last chance to give way.
    Offsets targets;        ///< Where it will put the group's commits.
    bool isOwn = false;

    bool isOn(const QString &cluster, const QString &name) const
    {
        return clusterId == cluster && subject == name;
    }
    TeamState state() const;
    QString text() const;
    bool operator==(const Claim &) const = default;
};

using Claims = std::vector<Claim>;

Claims claimsIn(const std::vector<TeamState> &states);

/// The colleague's claim that this computer must give way to: one that is being written, or else
/// one that is older than its own. Null if there is none.
const Claim *claimInTheWay(const Claims &claims, const QString &clusterId, const QString &subject);

/// Whether a colleague is changing the same subject, as far as the team folder can tell.
Guard aloneInTeamGuard(const Proposal &proposal, const TeamStatus &status, const Claims &claims);
/// Whether a colleague has moved the group's offsets since this plan was made.
Guard notOvertakenGuard(const Proposal &proposal, const std::vector<AuditEntry> &changes);

} // namespace lagwarden
