// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/remedy.h"
#include "core/remedy/offsets/groupwatch.h"
#include "core/remedy/offsets/prerequisite.h"

namespace lagwarden {

/// A change that moves a group's offsets: a reset, a skip, a split, or the undo or rest of one. Its
/// targets are fixed, while the commits that they are compared with follow the latest reading.
class OffsetChange final : public Change
{
public:
    /// A skip and a split have a prerequisite. It is null for the others.
    OffsetChange(Preview preview, const Prerequisite *prerequisite);

    static Result<ChangePtr> load(const QJsonObject &json, const QString &origin,
                                  const Prerequisite *prerequisite);

    const ResetPlan &plan() const { return m_plan; }
    /// The same change with the commits of the watch's latest reading. It may be written once they
    /// have been still for `quietTime`. A job that commits without joining raises a question.
    std::shared_ptr<OffsetChange> asSeenBy(const GroupWatch &watch, Millis quietTime,
                                           bool commitsUnjoined = false) const;
    /// The same change with the directions that its partitions have now. It needs a new approval.
    std::shared_ptr<OffsetChange> withTurnsAccepted() const;
    /// Checks that the plan still holds at the latest reading, without waiting for the group to
    /// stop.
    Guards readingGuards() const;

    Proposal proposal() const override;
    PlanSummary summary() const override;
    QJsonObject json() const override;
    Backup backup() const override;
    /// Checks only the prerequisite. The rest is in readingGuards() and stopGuards().
    Guards check(WritePath &path, const std::stop_token &stop) const override;
    Checked checkBeforeWrite(WritePath &path, const std::stop_token &stop) const override;
    AuditEvent write(const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const AuditEntry &entry, WritePath &path,
                                    const std::stop_token &stop) const override;
    Result<ChangePtr> followUp(const AuditEntry &entry, FollowUpKind kind,
                               const PlanContext &context) const override;

private:
    Result<> makePrerequisite(const WriteJob &job) const;
    AuditEvent moveOffsets(const WriteJob &job) const;

    ResetPlan m_plan;
    std::vector<Notice> m_remarks;
    const Prerequisite *m_prerequisite;
    GroupWatch m_watch;
    Millis m_quietTime = CommitHabits::minQuiet;
};

/// The dry run of a change to offsets, on a snapshot that has the request's topics.
Result<Preview> previewOf(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                          const Prerequisite *prerequisite, const std::stop_token &stop = {});
ChangeRequest requestFor(const ResetRequest &request, const Prerequisite *prerequisite = nullptr);

} // namespace lagwarden
