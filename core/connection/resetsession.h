// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/clusterconnection.h"
#include "core/remedy/offsetreset.h"
#include "core/remedy/resetplanner.h"
#include "core/remedy/resumewatch.h"

namespace lagwarden {

/// One reset from preview to resumption, with the group read afresh every second. The wizard shows
/// it and asks; nothing here blocks. It must not outlive its connection.
class ResetSession : public QObject
{
    Q_OBJECT

public:
    ResetSession(ClusterConnection &connection, QString group);
    ~ResetSession() override;

    ClusterConnection &connection() const { return m_connection; }
    const QString &group() const { return m_group; }
    const GroupWatch &watch() const { return m_watch; }
    /// The group when it last had members, for the speed of a replay.
    const GroupLag *lastRunning() const;
    /// Reads a topic to which the group has never committed.
    void addTopic(const QString &topic);

    /// Both drop any earlier plan and approval. A past position is looked up in the history.
    void preview(ResetRequest request);
    void adopt(const ResetPlan &saved);
    bool isPlanning() const { return m_isPlanning; }
    const std::optional<Failure> &planFailure() const { return m_planFailure; }
    /// As it was previewed, and with the latest commits. Both are empty or neither.
    const std::optional<ResetPlan> &previewed() const { return m_previewed; }
    const std::optional<ResetPlan> &plan() const { return m_plan; }
    std::vector<Notice> cautions() const;
    /// True if any partition had changed direction. Its approval then no longer fits.
    bool acceptTurns();

    void setApproval(const Approval &approval);
    const Approval &approval() const { return m_approval; }
    /// The profile's, with what the group's runbook adds.
    const WritePolicy &policy() const { return m_policy; }
    Millis quietTime() const;
    void setQuietTime(Millis time);

    Guards planGuards() const;
    Guards approvalGuards() const;
    Guards stopGuards() const;
    Guards allGuards() const;

    void apply();
    /// Applies as soon as every guard passes. One that fails disarms it.
    void setArmed(bool isArmed);
    bool isArmed() const { return m_isArmed; }
    bool isApplying() const { return m_isApplying; }
    /// Why the last try was refused.
    const Guards &refusal() const { return m_refusal; }
    /// Set once anything was sent.
    const std::optional<ChangeReport> &report() const { return m_report; }
    const std::optional<ResumeWatch> &resumption() const { return m_resumption; }

    void rehearseConsumers(bool running);

signals:
    void changed();

private:
    struct Draft;
    void startOver();
    void makePlan(const ResetRequest &request);
    void takeDraft(const Draft &draft);
    void learnFromDashboard();
    void read();
    void take(const Snapshot &snapshot);
    void takeReport(const ChangeReport &report, const ResetPlan &plan);
    void takeAudit();

    ClusterConnection &m_connection;
    QString m_group;
    GroupWatch m_watch;
    Habits m_habits;
    WritePolicy m_policy;
    AssessmentPtr m_lastRunning;
    std::set<QString> m_topics;
    QTimer m_timer;
    bool m_isReading = false;

    quint64 m_draftNumber = 0;
    bool m_isPlanning = false;
    std::optional<Failure> m_planFailure;
    std::optional<ResetPlan> m_previewed;
    std::optional<ResetPlan> m_plan;
    std::vector<Notice> m_remarks;
    Guard m_storage;

    Approval m_approval;
    std::optional<Millis> m_quietTime;
    bool m_isArmed = false;
    bool m_isApplying = false;
    Guards m_refusal;
    std::optional<ChangeReport> m_report;
    std::optional<ResumeWatch> m_resumption;
};

} // namespace lagwarden
