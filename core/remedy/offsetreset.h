// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/groupwatch.h"
#include "core/remedy/resetplanner.h"
#include "core/remedy/writepath.h"

namespace lagwarden {

/// Without the plan's JSON, which only the audit log needs.
Proposal proposalOf(const ResetPlan &plan);

/// A dry run of any change that moves offsets, with its landing records if they are wanted.
Result<Preview> previewOf(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                          bool findsLandings, const std::stop_token &stop = {});

/// What must be in place before a group's offsets move: a skip's copy, or a split's second lane.
class Provision
{
    Q_DISABLE_COPY_MOVE(Provision)

public:
    Provision() = default;
    virtual ~Provision() = default;

    virtual Guard check(const ResetPlan &plan, WritePath &path, const std::stop_token &stop) = 0;
    /// A failure is worded as the cause of a partition that was not written.
    virtual Result<> make(const ResetPlan &plan, const WriteJob &job) = 0;
    /// When it is certain that no offset has moved.
    virtual void withdraw(const ResetPlan &plan, const WriteJob &job) = 0;
};

/// Null for a plan that needs none.
std::unique_ptr<Provision> provisionFor(const ResetPlan &plan);

/// A reset, a skip, a split, an undo or the finishing of one, for the write path.
class OffsetReset final : public Change
{
public:
    /// `watch` has followed the group for as long as its commits must be still.
    OffsetReset(ResetPlan plan, GroupWatch watch, Millis quietTime);

    Guards check(WritePath &path, const std::stop_token &stop) override;
    Proposal proposal() const override;
    QByteArray backup() const override;
    QString backupSuffix() const override;
    AuditEvent write(const WriteJob &job) override;

    /// As the check found it.
    const ResetPlan &plan() const { return m_plan; }

private:
    Result<> provide(const WriteJob &job);
    AuditEvent moveOffsets(const WriteJob &job);

    ResetPlan m_plan;
    GroupWatch m_watch;
    Millis m_quietTime;
    std::unique_ptr<Provision> m_provision;
};

} // namespace lagwarden
