// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmboard.h"
#include "core/alarms/alarmmessage.h"
#include "core/alarms/service/alarmhealth.h"
#include "core/alarms/service/watchers.h"
#include "core/base/workerthread.h"
#include "core/runbook/teamfiles.h"

#include <QTimer>

namespace lagwarden {

class AlarmWorker;
struct AlarmOutcome;

/// The alarms of all watched clusters, judged, stored and sent on a thread of their own.
class AlarmService : public QObject
{
    Q_OBJECT

public:
    explicit AlarmService(QObject *parent = nullptr);

    /// Applies to the clusters that are opened from now on. With no groups, all are watched.
    void watchUnattended(const QStringList &groups)
    {
        m_watcher = {.only = groups, .isUnattended = true};
    }
    void open(const AlarmPlace &place);
    void close(const AlarmPlace &place);

    void judge(const AlarmPlace &place, const AssessmentPtr &assessment, const TeamFilesPtr &team);
    void tick(const AlarmPlace &place, Instant now);
    void obey(const AlarmPlace &place, const std::vector<AlarmAction> &orders, Millis now);
    /// How many of the calls above still wait for the thread.
    int waiting() const { return m_waiting; }
    /// These count one cluster's calls of one kind, so that neither kind can crowd out the other.
    int pollsWaiting(const AlarmPlace &place) const;
    int ticksWaiting(const AlarmPlace &place) const;

    /// Lists the alarms, worst first. A shelved alarm is listed even while it is clear.
    const std::vector<Alarm> &alarms(const AlarmPlace &place) const;
    bool isMuted(const AlarmPlace &place, const QString &group) const;

    const AlarmHealth &health() const { return m_health; }
    /// Mistakes in the files, and webhooks that fail.
    const std::vector<Failure> &problems() const { return m_health.problems; }
    void giveUpRefused();
    /// Reads the rules and webhooks now, rather than within a second.
    void refresh();
    /// Before quitting: stops judging, and gives the messages that are under way this long. Returns
    /// how many are left in the outboxes.
    qsizetype finishSending(Millis patience);

signals:
    void changed();
    /// Reports the changes that this process made, with a message for each.
    void happened(const lagwarden::AlarmPlace &place,
                  const std::vector<lagwarden::AlarmChange> &news,
                  const lagwarden::AlarmMessages &messages);
    /// Reports the alarms that whoever is at this screen should now be told of.
    void called(const lagwarden::AlarmMessages &messages);
    /// Reports that a webhook's failing has become an alarm, or has ended.
    void deliveryChanged(const lagwarden::AlarmMessages &messages);

private:
    struct View
    {
        quint64 serial = 0; ///< Exposes a late answer about a former connection of this name.
        std::vector<Alarm> alarms;
        std::set<QString> muted;
        int polls = 0; ///< These two count calls that wait for the thread.
        int ticks = 0;
    };

    void ask(const AlarmPlace &place, const std::function<AlarmOutcome(AlarmWorker &)> &job,
             int View::*counter = nullptr);

    void takeHealth(const AlarmHealth &health);
    void readKeychain();

    AlarmWorker *m_worker;
    WorkerThread m_thread;
    QTimer m_timer;
    AlarmWatcher m_watcher;
    std::map<AlarmPlace, View> m_views;
    quint64 m_serials = 0;
    int m_waiting = 0;
    AlarmHealth m_health;
    std::map<QString, Millis> m_keychainReadAt; ///< By entry, on the steady clock.
};

} // namespace lagwarden
