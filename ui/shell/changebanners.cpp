// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/changebanners.h"

#include "core/base/text.h"
#include "core/remedy/offsets/split.h"
#include "core/remedy/scaling/arming.h"
#include "core/remedy/session/auditviews.h"
#include "core/remedy/session/remedies.h"
#include "core/workspace/incidentfeed.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include <QPushButton>

namespace lagwarden {

ChangeBanners::ChangeBanners()
    : m_unfinished(new Banner)
    , m_armed(new Banner)
    , m_stopped(new Banner)
    , m_catchUps(new Banner)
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
}

void ChangeBanners::present(ClusterConnection *connection)
{
    m_connection = connection;
    std::vector<Notice> unfinished;
    std::vector<Notice> armed;
    std::vector<Notice> catchUps;
    const std::vector<Notice> stopped =
        connection ? connection->scaling().stops() : std::vector<Notice>();
    if (connection) {
        const ChangeService &service = connection->changeService();
        for (const AuditEntry &entry : service.entries()) {
            // Stopped consumers are named on any cluster, but not while a wizard is about to write.
            if (entry.isUnfinished()
                && (entry.awaitsSecondHalf() ? !service.isUnlocked() : service.isHere(entry)))
                unfinished.push_back({Severity::Critical, unfinishedText(entry),
                                      entry.movesOffsets()
                                          ? Tr::tr("Its consumers may still be stopped.")
                                          : QString()});
        }
        for (const AuditEntry &entry : service.entries()) {
            if (isArmed(entry))
                armed.push_back(*connection->scaling().noticeOn(entry));
        }
        const Assessment *fresh = freshAssessment(*connection);
        for (const auto &[id, split] : service.splits())
            catchUps.push_back(noticeOn(
                split, progressOf(split, fresh ? fresh->find(split.target.source) : nullptr)));
    }
    std::ranges::stable_sort(catchUps, {}, &Notice::severity);
    setVisible(!unfinished.empty() || !armed.empty() || !stopped.empty() || !catchUps.empty());
    m_unfinished->setNotices(unfinished);
    m_armed->setNotices(armed);
    m_stopped->setNotices(stopped);
    m_catchUps->setNotices(catchUps);
}

} // namespace lagwarden
