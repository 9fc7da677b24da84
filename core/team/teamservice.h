// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/workerthread.h"
#include "core/team/teamexchange.h"

#include <QObject>
#include <QTimer>

namespace lagwarden {

/// Exchanges with the team folder every second, on a thread of its own, so that a slow folder keeps
/// nobody waiting. Every program that stays running has one.
class TeamService : public QObject
{
    Q_OBJECT

public:
    explicit TeamService(QObject *parent = nullptr);

    const TeamStatus &status() const { return m_status; }
    /// Exchanges now, rather than within a second.
    void exchange();
    void add(const TeamRecord &record);
    /// Hands this kind's records since `from` to `done`: first those at hand, and then each new
    /// one.
    void follow(const QString &kind, Millis from, QObject *context,
                const std::function<void(const TeamRecords &)> &done);

signals:
    void statusChanged();
    /// The store has new records or other states, from the folder or from this computer.
    void storeChanged();

private:
    struct Worker;

    void setStatus(const TeamStatus &status);

    Worker *m_worker; ///< It belongs to the thread below, and is used only there.
    WorkerThread m_thread;
    QTimer m_timer;
    std::optional<Instant> m_askedAt; ///< It is set while an exchange is under way.
    bool m_isWantedAgain = false;
    TeamStatus m_status;
};

} // namespace lagwarden
