// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/changebanners.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/offsets/split.h"
#include "core/remedy/scaling/arming.h"
#include "core/remedy/session/auditviews.h"
#include "core/remedy/session/remedies.h"
#include "core/workspace/incidentfeed.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include <QApplication>
#include <QPushButton>

namespace lagwarden {

ChangeBanners::ChangeBanners()
    : m_unfinished(new Banner)
    , m_armed(new Banner)
    , m_stopped(new Banner)
    , m_catchUps(new Banner)
    , m_reviews(new Banner)
    , m_claims(new Banner)
{
    auto *layout = makeColumn({.owner = this, .spacing = 8}, {});
    const auto add = [this, layout](Banner *banner, const char *name, const QString &button,
                                    const auto &act) {
        banner->setObjectName(name);
        layout->addWidget(banner);
        connect(banner->addButton(button), &QPushButton::clicked, this, act);
    };
    add(m_armed, "armedBanner", Tr::tr("Switch off auto-scaling"),
        [this] { m_connection->scaling().switchOff(); });
    add(m_stopped, "stoppedBanner", Tr::tr("Got it"),
        [this] { m_connection->scaling().dismissStops(); });
    add(m_unfinished, "unfinishedBanner", Tr::tr("Finish or undo…"),
        &ChangeBanners::auditRequested);
    add(m_catchUps, "catchUpBanner", destinationText(Destination::InForce),
        &ChangeBanners::inForceRequested);
    add(m_reviews, "reviewBanner", Tr::tr("Review…"),
        [this] { emit reviewWanted(ReviewRequest(m_requests.front())); });
    QPushButton *pass = m_reviews->addButton(Tr::tr("Not me"));
    setRole(pass, "");
    connect(pass, &QPushButton::clicked, this, [this] {
        m_passedOver.insert(m_requests.front().id);
        present(m_connection);
    });
    m_claims->setObjectName("claimBanner");
    layout->addWidget(m_claims);
}

std::vector<Notice> ChangeBanners::reviewNotices(const ChangeService &service)
{
    const std::vector<ReviewRequest> before = std::exchange(m_requests, service.team().requests);
    std::erase_if(m_requests,
                  [this](const ReviewRequest &one) { return m_passedOver.contains(one.id); });
    std::vector<Notice> notices;
    for (const ReviewRequest &request : m_requests) {
        const QString what = whatText({.plan = request.plan});
        const QString group = request.plan[u"group"].toString();
        notices.push_back(
            {Severity::Warning,
             Tr::tr("%1 asks for a review: %2")
                 .arg(shortened(request.who, 60),
                      group.isEmpty() ? what
                                      : Tr::tr("%1, for %2").arg(what, shortened(group, 80))),
             Tr::tr("Reason: %1").arg(shortened(request.reason, 200))});
        if (std::ranges::count(before, request.id, &ReviewRequest::id) == 0)
            QApplication::alert(window());
    }
    return notices;
}

void ChangeBanners::present(ClusterConnection *connection)
{
    m_connection = connection;
    std::vector<Notice> unfinished;
    std::vector<Notice> armed;
    std::vector<Notice> catchUps;
    std::vector<Notice> reviews;
    std::vector<Notice> claims;
    const std::vector<Notice> stopped =
        connection ? connection->scaling().stops() : std::vector<Notice>();
    if (connection) {
        const ChangeService &service = connection->changeService();
        for (const AuditEntry &entry : service.entries()) {
            // Stopped consumers are named on any cluster, but not while a wizard is about to write.
            if (entry.isUnfinished() && !service.team().othersClaimOn(entry.subject)
                && (entry.isOwn || service.isHere(entry))
                && (entry.awaitsSecondHalf() ? !service.isUnlocked() : service.isHere(entry)))
                unfinished.push_back({Severity::Critical, unfinishedText(entry),
                                      entry.movesOffsets()
                                          ? Tr::tr("Its consumers may still be stopped.")
                                          : QString()});
        }
        for (const AuditEntry &entry : service.entries()) {
            if (isArmed(entry) && (entry.isOwn || service.isHere(entry)))
                armed.push_back(*connection->scaling().noticeOn(entry));
        }
        reviews = reviewNotices(service);
        for (const Claim &claim : service.team().claims) {
            if (&claim == service.team().othersClaimOn(claim.subject))
                claims.push_back({Severity::Normal, claim.text(),
                                  Tr::tr("Other changes to it are refused meanwhile.")});
        }
        const Assessment *fresh = freshAssessment(*connection);
        for (const auto &[id, split] : service.splits())
            catchUps.push_back(noticeOn(
                split, progressOf(split, fresh ? fresh->find(split.target.source) : nullptr)));
    }
    std::ranges::stable_sort(catchUps, {}, &Notice::severity);
    setVisible(!unfinished.empty() || !armed.empty() || !stopped.empty() || !catchUps.empty()
               || !reviews.empty() || !claims.empty());
    m_unfinished->setNotices(unfinished);
    m_armed->setNotices(armed);
    m_stopped->setNotices(stopped);
    m_catchUps->setNotices(catchUps);
    m_reviews->setNotices(reviews);
    m_claims->setNotices(claims);
}

} // namespace lagwarden
