// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/workerthread.h"
#include "core/change/writepath.h"
#include "core/remedy/offsets/resetplan.h"
#include "core/remedy/quarantine/quarantine.h"
#include "core/remedy/session/inforce.h"
#include "core/remedy/session/teamactivity.h"

#include <QTimer>

namespace lagwarden {

/// Runs one cluster's write path on a thread of its own, and follows the audit log as every process
/// and every colleague adds to it. The window and the command line each make one for a cluster.
class ChangeService : public QObject
{
    Q_OBJECT

public:
    using PositionHandler = std::function<void(const std::optional<Position> &)>;

    /// What the program that owns the service knows of the cluster.
    struct Sources
    {
        /// The latest poll. Null when there is none, or it is stale.
        std::function<AssessmentPtr()> fresh;
        /// Looks up where a group stood at a UTC time, or else last. By default it reads the
        /// history's file.
        std::function<void(const QString &group, std::optional<Millis> time, QObject *context,
                           const PositionHandler &done)>
            readPosition;
    };

    ChangeService(const ClusterReader &reader, const Profile &profile, const ClusterTraits &traits,
                  Sources sources);
    ~ChangeService() override;

    const Profile &profile() const { return m_profile; }
    const ClusterTraits &traits() const { return m_traits; }
    AssessmentPtr fresh() const { return m_sources.fresh(); }
    void readPosition(const QString &group, std::optional<Millis> time, QObject *context,
                      const PositionHandler &done);
    /// Call it after each poll. The first poll that names the cluster settles its open changes.
    void notePoll(const Assessment &assessment);

    /// Runs `job(WritePath &, const std::stop_token &)` on the thread, one at a time and in order.
    template<typename Job, typename Done>
    void ask(const Job &job, QObject *context, const Done &done)
    {
        m_thread.ask([path = m_path, job, stop = m_stop.get_token()] { return job(*path, stop); },
                     context, done);
    }
    /// Takes a change through the write path. It is seen through even if `context` or this service
    /// is destroyed meanwhile. One that may take hours runs on a second thread.
    void apply(const ChangePtr &change, const Approval &approval,
               const std::shared_ptr<WriteProgress> &progress, QObject *context,
               const std::function<void(const ChangeReport &)> &done);
    void log(const QString &id, const AuditEvent &event);
    void readAudit();
    /// Changes the team's store, and exchanges with its folder at once.
    void tellTeam(const std::function<void(TeamStore &)> &change);
    /// Looks into the team folder now, and then reads the audit log.
    void catchUpWithTeam()
    {
        tellTeam([](TeamStore &) {});
    }
    const TeamActivity &team() const { return m_team; }
    /// Whether nothing is being written to the cluster or the audit log, or read from that log.
    bool isIdle() const { return m_pendingJobs == 0 && m_pendingWrites == 0; }

    bool isHere(const AuditEntry &entry) const;
    /// The audit log of all clusters, newest first.
    const std::vector<AuditEntry> &entries() const { return m_entries; }
    const AuditEntry *find(const QString &id) const;
    /// These three are of this cluster alone.
    const QuarantineList &quarantined() const { return m_quarantined; }
    const std::vector<InForce> &inForce() const { return m_inForce; }
    /// The splits that are in force, by the id of their change.
    const std::map<QString, ResetPlan> &splits() const { return m_splits; }
    /// Why the audit log or the quarantine cannot be used.
    const std::optional<Failure> &problem() const { return m_problem; }

    /// Where changes have put each group's commits in the last minutes, or are putting them now. A
    /// jump to there is no finding. Changes that were refused, or wrote nothing, are left out.
    std::map<QString, Offsets> intended() const;

    /// Whether an operator has unlocked writes for a change that is yet to be applied.
    bool isUnlocked() const { return m_isUnlocked; }
    void setUnlocked(bool isUnlocked);

signals:
    void polled();
    void applied();
    void auditChanged();
    void intentChanged();
    void lockChanged();
    /// The program is about to end, so every session must close.
    void closeRequested();

private:
    struct ClaimedIntent
    {
        Intent intent; ///< Its time is when the claim was first seen.
        Millis seenAt{};
    };

    void takeEntries(std::vector<AuditEntry> entries);
    void takeTeam(const TeamActivity &team);
    void settle();

    WritePath *m_path; ///< Owned by the thread below, and used only there.
    WorkerThread m_thread;
    WritePath *m_sidePath;
    WorkerThread m_sideThread;
    Profile m_profile;
    ClusterTraits m_traits;
    Sources m_sources;
    Millis m_openedAt = Instant::now().utc;
    std::stop_source m_stop;
    QTimer m_timer;
    QString m_clusterId;
    qint64 m_revision = 0;
    int m_pendingJobs = 0;
    int m_pendingWrites = 0;
    std::vector<AuditEntry> m_entries;
    QuarantineList m_quarantined;
    std::vector<InForce> m_inForce;
    std::map<QString, ResetPlan> m_splits;
    std::optional<Failure> m_problem;
    std::optional<Failure> m_quarantineProblem;
    std::vector<Intent> m_loggedIntents; ///< Oldest first.
    std::map<ChangePtr, Intent> m_unloggedIntents;
    TeamActivity m_team;
    std::map<QString, ClaimedIntent> m_claimedIntents; ///< By the claim's id.
    /// When this service first saw each of its colleagues' recent changes.
    std::map<QString, Millis> m_arrivals;
    bool m_isUnlocked = false;
};

/// Reads from the audit log where changes have put the commits of a cluster's groups, oldest first.
std::vector<Intent> auditedIntents(const QString &clusterId);

} // namespace lagwarden
