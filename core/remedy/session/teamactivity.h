// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/claim.h"
#include "core/remedy/session/teamreview.h"

namespace lagwarden {

/// What colleagues are doing on one cluster right now, as the team's store has it.
struct TeamActivity
{
    bool isOn = false;
    bool hasOutage = false; ///< It is as of the write path's last exchange.
    Claims claims;          ///< This computer's are among them.
    std::vector<ReviewRequest> requests;
    std::vector<ReviewAnswer> answers;

    /// Keeps its place in the store, and so lives on the write path's thread.
    class Reader
    {
    public:
        TeamActivity read(TeamExchange &exchange, const QString &clusterId);

    private:
        QString m_computer;
        qint64 m_cursor = 0;
        std::vector<ReviewAnswer> m_answers;
    };

    /// Null unless another computer claims this subject.
    const Claim *othersClaimOn(const QString &subject) const;
    bool operator==(const TeamActivity &) const = default;
};

} // namespace lagwarden
