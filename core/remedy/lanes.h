// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/offsetreset.h"

/// Splitting a group into two lanes: itself for live records, and a new group for the old range.
namespace lagwarden {

/// The request's `target.source` names the new group. Every topic of the group is taken whole, as
/// the second lane runs the same consumer.
Result<Preview> planSplit(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                          const std::stop_token &stop);

class SecondLane final : public Provision
{
public:
    Guard check(const ResetPlan &plan, WritePath &path, const std::stop_token &stop) override;
    Result<> make(const ResetPlan &plan, const WriteJob &job) override;
    void withdraw(const ResetPlan &plan, const WriteJob &job) override;

private:
    int m_coordinator = 0;
    std::map<TopicPartition, Commit> m_written;
};

/// How far the second lane has come, in offsets.
struct LaneProgress
{
    enum State { Unreadable, NotStarted, Reading, Done };

    State state = Unreadable;
    qint64 handedOver = 0;
    qint64 left = 0;
    qint64 lost = 0;   ///< Deleted before the lane got to them.
    qint64 beyond = 0; ///< Read past the split point, and so processed twice.
    bool isRunning = false;
    /// Retention has reached the old range, so a lane that reset itself looks like one that read.
    bool isInDoubt = false;
    std::optional<Millis> timeLeft;
};

/// `lane` is null when the group is not known.
LaneProgress progressOf(const ResetPlan &split, const GroupLag *lane);
Notice noticeOn(const ResetPlan &split, const LaneProgress &progress);

} // namespace lagwarden
