// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/workerthread.h"
#include "core/remedy/cures/inforce.h"
#include "core/remedy/resetplan.h"
#include "core/remedy/writepath.h"

#include <QTimer>

namespace lagwarden {

/// A cluster's write path on a thread of its own, and the audit log as all processes add to it.
class Remedies : public QObject
{
    Q_OBJECT

public:
    Remedies(const ClusterReader &reader, const Profile &profile, const QString &drill);
    ~Remedies() override;

    /// Runs `job(WritePath &, const std::stop_token &)` there, one at a time and in order.
    template<typename Job, typename Done>
    void ask(const Job &job, QObject *context, const Done &done)
    {
        m_thread.ask([path = m_path, job, stop = m_stop.get_token()] { return job(*path, stop); },
                     context, done);
    }

    /// The same on a second path, for a change that may take hours and must hold up no other.
    template<typename Job, typename Done>
    void askAside(const Job &job, QObject *context, const Done &done)
    {
        m_sideThread.ask([path = m_sidePath, job] { return job(*path); }, context, done);
    }

    /// This cluster's interrupted changes are settled as soon as it is known which it is.
    void setClusterId(const QString &clusterId);
    bool isHere(const AuditEntry &entry) const;
    /// Of all clusters, newest first.
    const std::vector<AuditEntry> &entries() const { return m_entries; }
    /// These three are of this cluster alone.
    const QuarantineList &quarantined() const { return m_quarantined; }
    const std::vector<InForce> &inForce() const { return m_inForce; }
    /// Those in force, by the id of their change.
    const std::map<QString, ResetPlan> &splits() const { return m_splits; }
    const std::optional<Failure> &problem() const { return m_problem; }
    void readAudit();
    void log(const QString &id, const AuditEvent &event);

    /// Where groups' commits have been put in the last minutes, or are about to be.
    std::map<QString, Offsets> intended() const;
    void intend(const QString &group, const Offsets &targets, Millis at);

    bool isUnlocked() const { return m_isUnlocked; }
    void setUnlocked(bool isUnlocked);

signals:
    void auditChanged();
    void intentChanged();
    void lockChanged();

private:
    struct Intent
    {
        Offsets targets;
        Millis at{};
    };
    void takeEntries(std::vector<AuditEntry> entries);
    void listInForce();
    void settleInterrupted();

    WritePath *m_path; ///< The worker's, and used only there.
    WorkerThread m_thread;
    WritePath *m_sidePath;
    WorkerThread m_sideThread;
    Millis m_openedAt = Instant::now().utc;
    std::stop_source m_stop;
    QTimer m_timer;
    QString m_drill;
    QString m_clusterId;
    qint64 m_revision = 0;
    int m_pendingJobs = 0;
    std::vector<AuditEntry> m_entries;
    QuarantineList m_quarantined;
    std::vector<InForce> m_inForce;
    std::map<QString, ResetPlan> m_splits;
    std::optional<Failure> m_problem;
    std::optional<Failure> m_quarantineProblem;
    std::map<QString, Intent> m_intents;
    bool m_isUnlocked = false;
};

} // namespace lagwarden
