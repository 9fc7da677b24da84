// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/changesession.h"
#include "core/remedy/offsetreset.h"
#include "core/remedy/resetplanner.h"
#include "core/remedy/resumewatch.h"

namespace lagwarden {

/// One reset, skip or split from preview to resumption, with the group read afresh every second.
class ResetSession : public ChangeSession
{
    Q_OBJECT

public:
    ResetSession(ClusterConnection &connection, QString group);

    const QString &group() const { return m_group; }
    const GroupWatch &watch() const { return m_watch; }
    /// The group when it last had members, for the speed of a replay.
    const GroupLag *lastRunning() const;
    /// Reads a topic to which the group has never committed.
    void addTopic(const QString &topic);

    /// Both drop any earlier plan and approval. A past position is looked up in the history.
    void preview(ResetRequest request);
    void adopt(const ResetPlan &saved);
    /// As it was previewed, and with the latest commits. Both are empty or neither.
    const std::optional<ResetPlan> &previewed() const { return m_previewed; }
    const std::optional<ResetPlan> &plan() const { return m_plan; }
    std::vector<Notice> cautions() const;
    /// True if any partition had changed direction. Its approval then no longer fits.
    bool acceptTurns();

    Millis quietTime() const;
    void setQuietTime(Millis time);

    Guards planGuards() const;
    Guards approvalGuards() const override;
    Guards stopGuards() const;
    Guards allGuards() const override;

    void apply() override;
    const std::optional<ResumeWatch> &resumption() const { return m_resumption; }

    void rehearseConsumers(bool running);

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

    QString m_group;
    GroupWatch m_watch;
    Habits m_habits;
    AssessmentPtr m_lastRunning;
    std::set<QString> m_topics;
    QTimer m_timer;
    bool m_isReading = false;

    std::optional<ResetPlan> m_previewed;
    std::optional<ResetPlan> m_plan;
    std::vector<Notice> m_remarks;
    Guard m_storage;

    std::optional<Millis> m_quietTime;
    std::optional<ResumeWatch> m_resumption;
};

} // namespace lagwarden
