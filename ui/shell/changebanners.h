// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/clusterconnection.h"

#include <QPointer>
#include <QWidget>

namespace lagwarden {

class Banner;

/// Banners for the changes still going on: unfinished ones, auto-scaling, and catch-up groups.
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

private:
    QPointer<ClusterConnection> m_connection;
    Banner *m_unfinished;
    Banner *m_armed;
    Banner *m_stopped;
    Banner *m_catchUps;
};

} // namespace lagwarden
