// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/clusterview.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/dashboard/dashboard.h"
#include "ui/groups/grouplist.h"
#include "ui/shell/changebanners.h"
#include "ui/shell/welcomepage.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"

#include <QSplitter>

namespace lagwarden {

ClusterView::ClusterView(QWidget *parent)
    : QWidget(parent)
    , m_banner(new Banner)
    , m_changes(new ChangeBanners)
    , m_files(new Banner)
    , m_welcome(new WelcomePage)
    , m_splitter(new QSplitter)
    , m_groups(new GroupList)
    , m_dashboard(new Dashboard)
{
    m_banner->setObjectName("clusterBanner");
    m_splitter->setHandleWidth(8);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_groups);
    m_splitter->addWidget(m_welcome);
    m_splitter->addWidget(m_dashboard);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setStretchFactor(2, 1);
    m_splitter->setSizes({290, 960, 960});
    auto *layout = makeColumn({.owner = this, .margins = {8, 8, 8, 8}, .spacing = 8},
                              {m_banner, m_changes, m_files});
    m_files->setObjectName("fileBanner");
    m_files->hide();
    layout->addWidget(m_splitter, 1);

    connect(m_groups, &GroupList::chosen, this, &ClusterView::choose);
    connect(m_groups, &GroupList::typedIn, this, &ClusterView::chooseByName);
    connect(m_dashboard, &Dashboard::groupChosen, this,
            [this](const QString &group) { choose(group); });
    refresh();
}

void ClusterView::setConnection(ClusterConnection *connection)
{
    if (connection == m_connection)
        return;
    if (m_connection)
        m_connection->disconnect(this);
    m_connection = connection;
    m_chosen.reset();
    m_hasChoice = false;
    m_groups->clearFilter();
    if (connection)
        connect(connection, &ClusterConnection::updated, this, &ClusterView::refresh);
    refresh();
}

void ClusterView::setSidePanel(QWidget *panel)
{
    m_splitter->addWidget(panel);
    m_splitter->setSizes({270, 960, 960, 340});
}

void ClusterView::setFileNotices(std::vector<Notice> notices)
{
    m_files->setNotices(std::move(notices));
}

QByteArray ClusterView::saveLayout() const
{
    return m_splitter->saveState();
}

void ClusterView::restoreLayout(const QByteArray &layout)
{
    m_splitter->restoreState(layout);
}

void ClusterView::tick()
{
    if (m_connection && m_connection->isStale(m_connection->now()))
        refresh();
}

void ClusterView::choose(const Series &series)
{
    m_chosen = series;
    m_hasChoice = true;
    m_followsWorst = false;
    if (m_connection)
        m_connection->setFocus(series.value_or(QString()));
    refresh();
}

void ClusterView::chooseByName(const QString &group)
{
    if (!m_connection)
        return;
    m_connection->addGroup(group);
    choose(group);
    m_groups->clearFilter();
}

void ClusterView::forgetChosen()
{
    if (!m_connection || !m_chosen)
        return;
    m_connection->removeGroup(*m_chosen);
    choose(std::nullopt);
}

std::vector<Notice> ClusterView::notices(std::optional<Millis> staleFor) const
{
    std::vector<Notice> notices;
    if (!m_connection || !m_connection->latest())
        return notices;
    const Assessment &latest = *m_connection->latest();
    const QString age = staleFor
                            ? Tr::tr("What you see is from %1 ago.").arg(formatDuration(*staleFor))
                            : QString();
    if (latest.failure)
        notices.push_back(
            {Severity::Critical, latest.failure->what,
             (latest.failure->next + u' ' + Tr::tr("Lagwarden keeps trying.") + u' ' + age)
                 .trimmed()});
    else if (staleFor)
        notices.push_back({Severity::Unknown, age,
                           Tr::tr("The cluster is slow to answer, or this computer was asleep.")});
    else if (const std::optional<Notice> notice = noticeFor(latest))
        notices.push_back(*notice);
    if (!latest.failure && latest.pace > 2 * m_connection->target().profile.interval)
        notices.push_back(
            {Severity::Normal,
             Tr::tr("Polls are slow, so Lagwarden polls only every %1.")
                 .arg(formatDuration(latest.pace)),
             Tr::tr("The brokers are slow, or the cluster is very large for this computer.")});
    if (latest.notesProblem)
        notices.push_back(
            {Severity::Warning, latest.notesProblem->what,
             Tr::tr("Losses and dismissed topics will be forgotten at the next start.")});
    if (const std::optional<Failure> &problem = m_connection->history().problem())
        notices.push_back({Severity::Warning, problem->what, problem->next});
    return notices;
}

/// Which group is the worst is known only once the past has been rebuilt, a few seconds in.
bool ClusterView::chooseWorst(const Assessment &assessment)
{
    if (assessment.groups.empty() || (m_hasChoice && !m_followsWorst))
        return false;
    const GroupLag &worst = assessment.groups.front();
    const GroupLag *shown = m_hasChoice ? assessment.find(*m_chosen) : nullptr;
    const bool isWorse = !shown || (worst.trouble() && !shown->trouble());
    if (isWorse)
        choose(worst.name);
    m_followsWorst = assessment.awaitsPast && assessment.watchedFor < 10s;
    return isWorse;
}

void ClusterView::refresh()
{
    const Instant now = m_connection ? m_connection->now() : Instant::now();
    const AssessmentPtr assessment = m_connection ? m_connection->lastAnswered() : nullptr;
    std::optional<Millis> staleFor;
    if (assessment && m_connection->isStale(now))
        staleFor = elapsed(assessment->at, now);
    m_banner->setNotices(notices(staleFor));
    m_changes->present(m_connection);
    if (assessment && m_welcome->isAncestorOf(focusWidget()))
        setFocus(); // Else it would pass to the filter, which takes keys that are shortcuts.
    m_welcome->setVisible(!assessment);
    m_groups->setVisible(bool(assessment));
    m_dashboard->setVisible(bool(assessment));
    m_shown.reset();
    if (!assessment) {
        using enum WelcomePage::Reason;
        m_welcome->present(!m_connection            ? NoCluster
                           : m_connection->latest() ? NotConnected
                                                    : Connecting);
        emit presented();
        return;
    }
    if (chooseWorst(*assessment))
        return;
    // A chosen group that is gone, or not yet read, gives way to the overview until it appears.
    m_shown = m_chosen && assessment->find(*m_chosen) ? m_chosen : std::nullopt;
    m_groups->present(assessment, staleFor, m_shown);
    m_dashboard->present(m_connection, m_shown, staleFor);
    emit presented();
}

} // namespace lagwarden
