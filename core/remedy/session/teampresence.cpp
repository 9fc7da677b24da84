// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/teampresence.h"

#include "core/base/text.h"
#include "core/remedy/session/changeservice.h"

#include <QJsonDocument>
#include <QUuid>

namespace lagwarden {

TeamPresence::~TeamPresence()
{
    setClaim({});
    followReview({});
}

void TeamPresence::publish(const TeamState &state)
{
    m_service.tellTeam(
        [state](TeamStore &store) { store.setState(state, TeamState::KeptBy::Program); });
}

void TeamPresence::withdraw(const QString &id)
{
    m_service.tellTeam([id](TeamStore &store) { store.removeState(id); });
}

bool TeamPresence::hasLost(Claim own) const
{
    own.isOwn = true;
    Claims claims = m_service.team().claims;
    claims.push_back(own);
    return claimInTheWay(claims, own.clusterId, own.subject) != nullptr;
}

void TeamPresence::setClaim(std::optional<Claim> wanted)
{
    const Instant now = Instant::now();
    if (!wanted)
        m_claimedAt.reset();
    else if (!m_service.team().isOn
             || (m_claim ? hasLost(*m_claim)
                         : m_service.team().othersClaimOn(wanted->subject) != nullptr)
             || (m_claimedAt && now.steady - *m_claimedAt > Claim::lasts))
        wanted.reset();
    if (wanted) {
        m_claimedAt = m_claimedAt.value_or(now.steady);
        wanted->id = m_claim ? m_claim->id : QUuid::createUuid().toString(QUuid::Id128);
        wanted->since = m_claim ? m_claim->since : now.utc;
    }
    if (wanted && wanted != m_claim)
        publish(wanted->state());
    else if (!wanted && m_claim)
        withdraw(m_claim->id);
    m_claim = std::move(wanted);
}

Result<> TeamPresence::askForReview(ReviewRequest request, const QByteArray &fingerprint)
{
    if (QJsonDocument(request.plan).toJson(QJsonDocument::Compact).size()
        > ReviewRequest::maxPlanBytes)
        return Failure{Tr::tr("This plan is too large to go through the team folder."),
                       Tr::tr("Save it, and send the file.")};
    followReview({});
    m_requestId = request.id = QUuid::createUuid().toString(QUuid::Id128);
    m_reviewed = fingerprint;
    m_isRequestOut = true;
    publish(request.state());
    return {};
}

void TeamPresence::followReview(const QByteArray &fingerprint)
{
    const bool isOutdated = fingerprint != m_reviewed;
    if ((isOutdated || std::ranges::any_of(answers(), &ReviewAnswer::approves))
        && std::exchange(m_isRequestOut, false))
        withdraw(m_requestId);
    if (isOutdated)
        m_requestId.clear();
}

std::vector<ReviewAnswer> TeamPresence::answers() const
{
    std::vector<ReviewAnswer> answers;
    std::ranges::copy_if(m_service.team().answers, std::back_inserter(answers),
                         [this](const ReviewAnswer &answer) {
                             return hasAskedForReview() && answer.request == m_requestId;
                         });
    return answers;
}

} // namespace lagwarden
