// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/claim.h"
#include "core/remedy/session/teamreview.h"

namespace lagwarden {

class ChangeService;

/// What one ChangeSession tells the team for as long as it lasts: its claim, and its request for a
/// review.
class TeamPresence
{
    Q_DISABLE_COPY_MOVE(TeamPresence)

public:
    explicit TeamPresence(ChangeService &service)
        : m_service(service)
    {}
    ~TeamPresence();

    /// Claims the subject, unless a colleague has, until it is called with nothing.
    void setClaim(std::optional<Claim> wanted);

    Result<> askForReview(ReviewRequest request, const QByteArray &fingerprint);
    /// Withdraws a request that is approved, and forgets one that is not for this fingerprint.
    void followReview(const QByteArray &fingerprint);
    bool hasAskedForReview() const { return !m_requestId.isEmpty(); }
    std::vector<ReviewAnswer> answers() const;

private:
    bool hasLost(Claim own) const;
    void publish(const TeamState &state);
    void withdraw(const QString &id);

    ChangeService &m_service;
    std::optional<Claim> m_claim;
    std::optional<Millis> m_claimedAt; ///< By the steady clock. It stays when the claim lapses.
    QString m_requestId;
    QByteArray m_reviewed;
    bool m_isRequestOut = false;
};

} // namespace lagwarden
