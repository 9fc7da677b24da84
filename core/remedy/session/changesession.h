// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/offsets/offsetchange.h"
#include "core/remedy/offsets/resumewatch.h"
#include "core/remedy/session/consumercontrol.h"
#include "core/remedy/session/scalingservice.h"
#include "core/remedy/session/teampresence.h"
#include "core/runbook/teamfiles.h"

namespace lagwarden {

/// Takes one change of any kind from its plan to its outcome. It owns the order of the steps, the
/// quiet time, the stopping and restarting of consumers, and what happens on a cancel. The wizard
/// and the command line only show its state and pass on answers. Nothing here blocks, and it must
/// not outlive its services.
class ChangeSession : public QObject
{
    Q_OBJECT

public:
    /// A dry run leaves no file on this computer. A review also leaves out the guards that only the
    /// operator's computer can pass. Neither can write.
    enum class Purpose { Apply, DryRun, Review };
    /// Only a remedy that stops consumers has the Stop step.
    enum Step { Plan, Review, Stop, Apply, Verify };

    ChangeSession(ChangeService &service, ScalingService &scaling, const Remedy &remedy,
                  Purpose purpose = Purpose::Apply, QObject *parent = nullptr);
    ~ChangeSession() override;

    ChangeService &service() const { return m_service; }
    ScalingService &scaling() const { return m_scaling; }
    const Remedy &remedy() const { return m_remedy; }
    bool isForReviewer() const { return m_purpose == Purpose::Review; }

    // The group, for a remedy that stops consumers. It is read every second, for as long as the
    // session lasts, so all that is seen of its commits counts toward the quiet time.
    /// The group stays as it is while its consumers may be stopped.
    void watchGroup(const QString &group);
    /// Also reads a topic to which the group has never committed.
    void addTopic(const QString &topic);
    const GroupWatch &watch() const { return m_watch; }
    /// The group when it last had all its members, for the speed of a replay. It may be null.
    const GroupLag *lastRunning() const;
    Millis quietTime() const { return m_chosenQuietTime.value_or(m_watch.quietTime(m_habits)); }
    /// A time under CommitHabits::minQuiet is raised to that.
    void setQuietTime(Millis time) { overrideQuietTime(std::max(time, CommitHabits::minQuiet)); }
    /// Sets the quiet time with no lower limit, for `--quiet-for`.
    void overrideQuietTime(Millis time);

    // Planning. Each of these four drops any earlier plan and approval.
    /// The remedy's advice goes by the `arguments` that the request was made from.
    void preview(const Result<ChangeRequest> &request,
                 const std::optional<Arguments> &arguments = {});
    void previewTyped(const TypedArguments &typed);
    void adopt(const ChangePtr &saved);
    /// Plans the undo or the rest of a change. If `saved` is given, that plan is used instead.
    void followUp(const AuditEntry &entry, FollowUpKind kind, const ChangePtr &saved = {});
    void previewAgain();

    bool isPlanning() const { return m_isPlanning; }
    bool isFollowUp() const { return m_isFollowUp; }
    const std::optional<Failure> &planFailure() const { return m_planFailure; }
    /// The change with the latest commits, and as it was previewed. Both are null or neither.
    const ChangePtr &change() const { return m_change; }
    const ChangePtr &previewed() const { return m_previewed; }
    /// The same as change(), or null if that moves no offsets.
    const OffsetChange *offsets() const
    {
        return dynamic_cast<const OffsetChange *>(m_change.get());
    }
    const Proposal &proposal() const { return m_proposal; }
    std::optional<Advice> advice() const;
    /// Whether a plan that goes by the group's rates would come out otherwise on the latest poll.
    bool isOutdated() const;

    // Approval and guards. The guards are empty while there is no plan.
    const WritePolicy &policy() const { return m_policy; }
    const Approval &approval() const { return m_approval; }
    void setApproval(const Approval &approval);
    /// Takes an approval that was given before the plan was read, as on the command line.
    void approveAsPlanned(Approval approval);
    Guards planGuards() const;
    Guards approvalGuards() const;
    Guards stopGuards() const;
    Guards allGuards() const
    {
        return m_change ? planGuards() + stopGuards() + approvalGuards() : Guards();
    }

    // A review through the team folder. A request lapses when the plan changes.
    bool canAskTeam() const
    {
        return m_change && m_purpose == Purpose::Apply && m_service.team().isOn;
    }
    Result<> askTeamForReview();
    bool hasAskedTeam() const { return m_presence.hasAskedForReview(); }
    std::vector<ReviewAnswer> teamAnswers() const { return m_presence.answers(); }

    // The steps, which the operator takes one by one, and the cluster may take back.
    Step step() const { return m_step; }
    Guards guardsOfStep() const;
    bool canAdvance() const;
    void advance();
    void goBack();
    /// Why the session has gone back for another review.
    const std::optional<Notice> &setback() const { return m_setback; }

    // Stopping and writing.
    ConsumerControl &consumers() { return m_consumers; }
    const ConsumerControl &consumers() const { return m_consumers; }
    /// Consumers are stopped only for a change that is approved, and not known to be refused.
    bool canStopConsumers() const;
    void stopConsumers();
    /// False while the offsets may be partly written, when consumers would read from a mixture.
    bool isSafeToStart() const;
    bool canStartConsumers() const
    {
        return isSafeToStart() && m_consumers.canRun(StopStartPlan::Start);
    }
    void startConsumers();
    /// Applies as soon as every guard passes. A guard that fails disarms it.
    void setArmed(bool isArmed);
    /// Tries the write once, and does not repeat it if a guard refuses.
    void applyNow();
    bool isArmed() const { return m_isArmed; }
    bool isApplying() const { return m_isApplying; }
    qint64 recordsSent() const { return m_progress->recordsSent; }
    const Guards &refusal() const { return m_refusal; }
    /// Set once anything was sent. Its entry follows the audit log.
    const std::optional<ChangeReport> &report() const { return m_report; }
    /// Shows where the consumers resume, once offsets were written.
    const std::optional<ResumeWatch> &resumption() const { return m_resumption; }
    /// Tells of an earlier change that has left the group's offsets partly written. Else empty.
    QString leftUnfinished() const;

    /// Whether something is going on that stop() would end: a long write, or auto-scaling.
    bool canBeStopped() const;
    void stop();
    /// Gives up what has not been written. Consumers that this session stopped are started again
    /// where that is safe. If they may be down, it goes to Verify, which says so.
    void close();
    /// Whether a write or a command is under way, whose end the operator should wait for.
    bool isBusy() const { return m_isApplying || m_consumers.isRunning(); }

signals:
    void changed();

private:
    struct Reading;

    void startOver();
    void makePlan(const ChangeRequest &request, const std::optional<Position> &position);
    void notePoll();
    void readAgain();
    void take(const Reading &reading);
    void setChange(ChangePtr change);
    void sendBackIfUnapproved();
    void apply();
    void takeReport(const ChangeReport &report);
    void takeAudit();
    void restartIfClosed();
    void keepTeamTold();

    ChangeService &m_service;
    ScalingService &m_scaling;
    const Remedy &m_remedy;
    Purpose m_purpose;
    QTimer m_timer;
    quint64 m_draftNumber = 0; ///< Exposes a late answer about an earlier plan.
    bool m_isReading = false;
    Millis m_checkedAt{};

    GroupWatch m_watch{QString()};
    std::set<QString> m_topics;
    CommitHabits m_habits;
    std::optional<Millis> m_chosenQuietTime;
    AssessmentPtr m_lastRunning;
    ConsumerControl m_consumers{m_service};
    bool m_hasAskedToStop = false;

    Result<ChangeRequest> m_request;
    std::optional<Arguments> m_arguments;
    AssessmentPtr m_plannedOn;
    int m_advisedNumber = 0;
    bool m_isFollowUp = false;

    bool m_isPlanning = false;
    std::optional<Failure> m_planFailure;
    ChangePtr m_change;
    ChangePtr m_previewed;
    Proposal m_proposal;
    Guards m_guards; ///< These guards had to ask the cluster or this computer.
    TeamFilesPtr m_team = std::make_shared<const TeamFiles>();
    WritePolicy m_policy;

    Step m_step = Plan;
    std::optional<Notice> m_setback;
    Approval m_approval;
    bool m_isArmed = false;
    bool m_isApplying = false;
    std::shared_ptr<WriteProgress> m_progress = std::make_shared<WriteProgress>();
    Guards m_refusal;
    std::optional<ChangeReport> m_report;
    std::optional<ResumeWatch> m_resumption;
    bool m_isClosed = false;
    bool m_hasTriedRestart = false;
    TeamPresence m_presence{m_service};
};

} // namespace lagwarden
