// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/session/teamreview.h"
#include "core/workspace/clusterconnection.h"

#include <QPointer>
#include <QWidget>
#include <set>

namespace lagwarden {

class Banner;
class ChangeService;

/// Banners for the changes still going on: unfinished ones, auto-scaling, catch-up groups, and
/// those that a colleague is making or wants reviewed.
class ChangeBanners : public QWidget
{
    Q_OBJECT

public:
    ChangeBanners();

    /// `connection` is null when no cluster is open.
    void present(ClusterConnection *connection);

signals:
    void auditRequested();
    void inForceRequested();
    void reviewWanted(const lagwarden::ReviewRequest &request);

private:
    std::vector<Notice> reviewNotices(const ChangeService &service);

    QPointer<ClusterConnection> m_connection;
    Banner *m_unfinished;
    Banner *m_armed;
    Banner *m_stopped;
    Banner *m_catchUps;
    Banner *m_reviews;
    Banner *m_claims;
    std::vector<ReviewRequest> m_requests; ///< These are in the order of their notices.
    std::set<QString> m_passedOver;
};

} // namespace lagwarden
