// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/assessment.h"
#include "core/base/workerthread.h"
#include "core/cluster/clusterreader.h"

namespace lagwarden {

class MonitorWorker;

/// Polls one cluster on a background thread. Sweeps never overlap, and nothing here blocks.
class Monitor : public QObject
{
    Q_OBJECT

public:
    Monitor(std::unique_ptr<ClusterReader> reader, Millis interval, const Attention &attention,
            QObject *parent = nullptr);
    ~Monitor() override;

    void setAttention(const Attention &attention);
    void pollNow();

signals:
    void assessed(const lagwarden::AssessmentPtr &assessment);
    /// From before watching began. All of these come before the first assessed().
    void recalled(const lagwarden::AssessmentPtr &assessment);

private:
    std::stop_source m_stop;
    MonitorWorker *m_worker;
    WorkerThread m_thread;
};

} // namespace lagwarden
