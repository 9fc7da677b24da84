// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/monitor/monitor.h"
#include "core/prometheus/prometheuslink.h"
#include "core/records/recordbrowser.h"
#include "core/remedy/session/changeservice.h"
#include "core/remedy/session/scalingservice.h"
#include "core/store/history.h"
#include "core/workspace/target.h"

#include <QDeadlineTimer>

namespace lagwarden {

/// One watched cluster: its monitor, its history and its latest assessment.
class ClusterConnection : public QObject
{
    Q_OBJECT

public:
    ClusterConnection(Target target, std::unique_ptr<ClusterReader> reader,
                      QObject *parent = nullptr);

    ~ClusterConnection() override { emit closing(); }

    const Target &target() const { return m_target; }
    History &history() { return m_history; }
    PrometheusLink &prometheus() { return m_prometheus; }
    const PrometheusLink &prometheus() const { return m_prometheus; }
    /// The history, with what it lacks from before launch filled from Prometheus. Calls `done`
    /// later on this thread, unless `context` is gone by then.
    void readGrid(const Series &series, const TimeColumns &columns, QObject *context,
                  const std::function<void(const GridPtr &)> &done);
    /// Has the gaps in a group's history since this UTC time rebuilt, unless that has been tried.
    void wantPast(const QString &group, Millis from);
    /// When the connection was opened, by the real clock and not a drill's.
    Millis openedAt() const { return m_leads.begin()->first; }

    /// The last sweep, failed or not. Null until the first.
    const AssessmentPtr &latest() const { return m_latest; }
    /// The last sweep that a broker answered, which stays on screen through an outage.
    const AssessmentPtr &lastAnswered() const { return m_lastAnswered; }
    /// True when the last sweep failed or three polls have been missed.
    bool isStale(Instant now) const;
    /// The time at the cluster: the real one, unless it is a drill that was paused or sped up.
    Instant now() const;
    /// Converts a real time to the cluster's. Returns nothing for a drill that had not begun then.
    std::optional<Millis> clusterTimeAt(Millis real) const;
    double speed() const { return m_speed; }
    void setSpeed(double speed);

    /// The Records tab, the skip wizard and the quarantine can be open at once, and none may wait
    /// for another's search or cancel it.
    RecordBrowser &records() { return m_records; }
    RecordBrowser &wizardRecords() { return m_wizardRecords; }
    RecordBrowser &quarantineRecords() { return m_quarantineRecords; }
    ChangeService &changeService() { return m_changeService; }
    const ChangeService &changeService() const { return m_changeService; }
    ScalingService &scaling() { return m_scaling; }
    /// Clears the group's losses and jumps, as far as the assessment at `seenAt` showed them.
    void acknowledge(const QString &group, Instant seenAt);

    /// Says that nobody in the group is to read these topics, or takes that back.
    void dismiss(const QString &group, const QStringList &topics, bool isDismissed);
    /// Sets the cluster's active alarms. They show in the next assessment.
    void setAlarms(const AlarmLevels &alarms);
    void setFocus(const QString &group);
    /// Says whether the table of brokers is on screen, which needs more to be read.
    void setShowsBrokers(bool showsBrokers);
    /// Watches a group whether or not the cluster lists it.
    void addGroup(const QString &group);
    void removeGroup(const QString &group);
    bool isAdded(const QString &group) const { return m_sweepScope.named.contains(group); }
    void pollNow() { m_monitor.pollNow(); }

signals:
    void updated();
    /// Gives each assessment in order of time, also those from between a drill's polls.
    void polled(const lagwarden::AssessmentPtr &assessment);
    /// The history now has more of the group's past.
    void pastRebuilt(const QString &group);
    /// Unlike destroyed(), this comes while all its parts can still be used.
    void closing();

private:
    void take(const AssessmentPtr &assessment);
    bool holdsBackForAudit(const Assessment &assessment);
    void passOnIntent();
    ChangeService::Sources changeSources();
    void watchCatchUpGroups();

    Target m_target;
    SweepScope m_sweepScope;
    AlarmLevels m_alarms;
    History m_history;
    PrometheusLink m_prometheus;
    RecordBrowser m_records;
    RecordBrowser m_wizardRecords;
    RecordBrowser m_quarantineRecords;
    ChangeService m_changeService;
    ScalingService m_scaling{m_changeService};
    Monitor m_monitor;
    double m_speed = 1;
    std::optional<Instant> m_receivedAt; ///< Kept once a drill has left real time.
    /// How far a drill's clock is ahead of the real one, from each real time on.
    std::map<Millis, Millis> m_leads{{Instant::now().utc, 0ms}};
    struct PastReach
    {
        Millis reach{}; ///< How far back the group's gaps were looked for.
        Millis wantedAt{};
    };
    std::map<QString, PastReach> m_pastReach;
    /// It is set while polls are held back for the audit log.
    std::shared_ptr<QDeadlineTimer> m_holdEnds;
    AssessmentPtr m_latest;
    AssessmentPtr m_lastAnswered;
};

} // namespace lagwarden
