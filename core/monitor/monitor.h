// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/base/workerthread.h"
#include "core/cluster/clusterreader.h"
#include "core/monitor/poller.h"

namespace lagwarden {

class MonitorWorker;

/// Polls one cluster on a background thread. Sweeps never overlap, and nothing here blocks.
class Monitor : public QObject
{
    Q_OBJECT

public:
    Monitor(std::unique_ptr<ClusterReader> reader, Millis interval, const SweepScope &sweepScope,
            ProbeOptions probing = {}, NotesUse notes = NotesUse::None, QObject *parent = nullptr);
    ~Monitor() override;

    void setSweepScope(const SweepScope &sweepScope);
    void setImported(const std::map<QString, RateSpans> &rates);
    void setAlarms(const AlarmLevels &alarms);
    void dismiss(const QString &group, const QString &topic, bool isDismissed);
    /// Has a stretch of a group's past rebuilt, as far as the cluster still has it.
    void requestPast(const QString &group, TimeRange range);
    void pollNow();
    /// Polls now, and calls `isNext` once every poll that began before this call has been given.
    void pollAfresh(const std::function<void()> &isNext);
    /// Sets the speed of a drill's clock. At 0, polling stops too.
    void setSpeed(double speed);

signals:
    void assessed(const lagwarden::AssessmentPtr &assessment);
    /// Gives a drill's assessments from its past or from between its polls, in order of time.
    void recalled(const lagwarden::AssessmentPtr &assessment);
    /// Gives samples and events for the history. They are no assessments, and so reach no alarm.
    void rebuilt(const QString &group, const lagwarden::ExcerptPtr &past);

private:
    std::stop_source m_stop;
    MonitorWorker *m_worker;
    WorkerThread m_thread;
};

} // namespace lagwarden
