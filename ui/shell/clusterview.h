// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/clusterconnection.h"

#include <QPointer>
#include <QWidget>

class QSplitter;

namespace lagwarden {

class Banner;
class ChangeBanners;
class Dashboard;
class GroupList;
class WelcomePage;
struct Notice;

/// The current cluster: its banner, its groups, and the dashboard of the one that is chosen.
class ClusterView : public QWidget
{
    Q_OBJECT

public:
    explicit ClusterView(QWidget *parent = nullptr);

    void setConnection(ClusterConnection *connection);
    /// Call this regularly, so that data is marked stale even when no poll arrives.
    void tick();

    const Series &chosen() const { return m_chosen; }
    void choose(const Series &series);
    /// Chooses a group, and watches it whether or not the cluster lists it.
    void chooseByName(const QString &group);
    void forgetChosen();
    /// The group on the dashboard, which is the chosen one unless that is missing.
    const Series &shown() const { return m_shown; }

    /// The panel stays visible through an outage, when there is nothing else to show.
    void setSidePanel(QWidget *panel);
    /// Shows problems with the incident, team and alarm files.
    void setFileNotices(std::vector<Notice> notices);
    QByteArray saveLayout() const;
    void restoreLayout(const QByteArray &layout);

    WelcomePage *welcome() const { return m_welcome; }
    GroupList *groupList() const { return m_groups; }
    Dashboard *dashboard() const { return m_dashboard; }
    ChangeBanners *changeBanners() const { return m_changes; }

signals:
    void presented();

private:
    void refresh();
    bool chooseWorst(const Assessment &assessment);
    std::vector<Notice> notices(std::optional<Millis> staleFor) const;

    QPointer<ClusterConnection> m_connection;
    Series m_chosen;
    Series m_shown;
    bool m_hasChoice = false;
    bool m_followsWorst = false; ///< The choice is ours, and the first verdicts may yet change.
    Banner *m_banner;
    ChangeBanners *m_changes;
    Banner *m_files;
    WelcomePage *m_welcome;
    QSplitter *m_splitter;
    GroupList *m_groups;
    Dashboard *m_dashboard;
};

} // namespace lagwarden
