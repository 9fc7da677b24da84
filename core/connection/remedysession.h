// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/changesession.h"
#include "core/remedy/cures/cure.h"
#include "core/remedy/scaling/advice.h"
#include "core/runbook/teamfiles.h"

namespace lagwarden {

/// One remedy from preview to effect, with its guards checked afresh every few seconds.
class RemedySession : public ChangeSession
{
    Q_OBJECT

public:
    RemedySession(ClusterConnection &connection, RemedyPlan::Kind kind);
    ~RemedySession() override;

    RemedyPlan::Kind kind() const { return m_kind; }

    /// Each drops any earlier plan and approval.
    void preview(const QJsonObject &asked);
    void followUp(const AuditEntry &entry, bool undoes);
    void adopt(const RemedyPlan &saved);
    /// For wishes that cannot be read.
    void reject(const Failure &failure);

    const std::optional<RemedyPlan> &plan() const { return m_plan; }
    const Proposal &proposal() const { return m_proposal; }
    const Guards &planGuards() const { return m_guards; }
    Guards approvalGuards() const override;
    Guards allGuards() const override;
    /// The playbook's scaling decision on the latest poll.
    std::optional<ScalingAdvice> advice() const;

    /// Whether what goes by the group's rates would come out otherwise on the latest poll.
    bool isOutdated() const;

    void apply() override;
    /// A replay under way, or auto-scaling that is armed.
    bool canBeStopped() const;
    void stop();
    /// As the audit log has it now. Only once there is a report.
    const AuditEntry &entry() const;
    /// Of a replay.
    qint64 recordsSent() const;
    /// The outcome, and then what is seen of the effect. Only once there is a report.
    Notice effect() const;

private:
    struct Checked;
    using Planner = std::function<Result<RemedyPlan>(const Planning &)>;
    void draft(const Planner &planner);
    void checkAgain();
    void take(const Checked &checked);
    void takeReport(const ChangeReport &report);

    RemedyPlan::Kind m_kind;
    QJsonObject m_asked;
    AssessmentPtr m_plannedOn;
    std::optional<RemedyPlan> m_plan;
    Proposal m_proposal;
    Guards m_guards;
    TeamFilesPtr m_team = std::make_shared<const TeamFiles>();
    QTimer m_timer;
    bool m_isChecking = false;
    std::stop_source m_stop;
};

} // namespace lagwarden
