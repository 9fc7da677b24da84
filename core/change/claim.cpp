// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/claim.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QJsonArray>

namespace lagwarden {

using namespace Qt::StringLiterals;

namespace {

const QString claimStateKind = u"claim"_s;

} // namespace

TeamState Claim::state() const
{
    QJsonArray rows;
    for (const auto &[partition, offset] : targets) {
        if (targets.size() <= maxTargets)
            rows.append(QJsonArray{partition.topic, partition.partition, offset});
    }
    return {claimStateKind,
            id,
            {{u"cluster_id"_s, clusterId},
             {u"subject"_s, subject},
             {u"who"_s, who},
             {u"since"_s, qint64(since.count())},
             {u"writing"_s, isWriting},
             {u"targets"_s, rows}}};
}

QString Claim::text() const
{
    return Tr::tr("%1 is changing %2 from another computer.")
        .arg(shortened(who, 60), shortened(subject, 80));
}

Claims claimsIn(const std::vector<TeamState> &states)
{
    Claims claims;
    for (const auto &[kind, id, body, isOwn, seenAt] : states) {
        if (kind != claimStateKind)
            continue;
        Claim claim{.id = id,
                    .clusterId = body[u"cluster_id"].toString(),
                    .subject = body[u"subject"].toString(),
                    .who = body[u"who"].toString(),
                    .since = teamTime(body[u"since"]),
                    .isWriting = body[u"writing"].toBool(),
                    .isOwn = isOwn};
        const QJsonArray rows = body[u"targets"].toArray();
        for (const QJsonValue row : rows)
            claim.targets[{row[0].toString(), row[1].toInt()}] = row[2].toInteger();
        claims.push_back(std::move(claim));
    }
    return claims;
}

const Claim *claimInTheWay(const Claims &claims, const QString &clusterId, const QString &subject)
{
    // A claim to write does not count for its age: a slow clock would let it push in.
    std::pair<Millis, QString> own{Millis::max(), {}};
    for (const Claim &claim : claims) {
        if (claim.isOwn && !claim.isWriting && claim.isOn(clusterId, subject))
            own = std::min(own, {claim.since, claim.id});
    }
    const auto found = std::ranges::find_if(claims, [&](const Claim &claim) {
        return !claim.isOwn && claim.isOn(clusterId, subject)
               && (claim.isWriting || std::pair(claim.since, claim.id) < own);
    });
    return found == claims.end() ? nullptr : &*found;
}

Guard aloneInTeamGuard(const Proposal &proposal, const TeamStatus &status, const Claims &claims)
{
    const Guard guard{
        .code = u"alone"_s, .title = Tr::tr("No other change under way"), .isLocal = true};
    if (const Claim *other = claimInTheWay(claims, proposal.clusterId, proposal.subject))
        return guard.with(Guard::Fail, other->text());
    return guard.with(
        Guard::Pass,
        status.isShared()
            ? Tr::tr("No colleague's change is in the team folder. A slow folder can hide one.")
            : Tr::tr("Colleagues' changes cannot be seen just now. Ask the team."));
}

Guard notOvertakenGuard(const Proposal &proposal, const std::vector<AuditEntry> &changes)
{
    const Guard guard{u"not-overtaken"_s, Tr::tr("No colleague's change since the preview")};
    for (const AuditEntry &entry : changes) {
        // A change from a clock that is ahead would otherwise refuse every new plan as well.
        const bool isSince = entry.at > proposal.plannedAt && entry.at <= Instant::now().utc;
        if (isSince && !entry.isOwn && entry.movesOffsets() && entry.subject == proposal.group()
            && entry.id != proposal.follows && entry.outcome() != Outcome::NotApplied)
            return guard.with(Guard::Fail,
                              Tr::tr("%1 has moved its offsets, as change %2. Preview again.")
                                  .arg(shortened(entry.who, 60), entry.id));
    }
    return guard.with(Guard::Pass, {});
}

} // namespace lagwarden
