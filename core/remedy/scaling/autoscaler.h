// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/cures/inforce.h"
#include "core/remedy/scaling/advice.h"
#include "core/remedy/scaling/scalewatch.h"
#include "core/remedy/writepath.h"

namespace lagwarden {

/// Decides the steps of one arming. It reads no clock and runs nothing: each step is a plan for
/// the write path, which the arming's approval covers.
class AutoScaler
{
public:
    struct Orders
    {
        std::vector<std::pair<QString, AuditEvent>> log; ///< By the id of a change.
        std::optional<RemedyPlan> step;
    };

    AutoScaler(RemedyPlan arming, QString changeId);

    /// After each poll, failed or not.
    Orders decide(const Assessment &assessment);
    /// It decides nothing more until it has been told what became of a step.
    Orders noteStep(const RemedyPlan &step, const ChangeReport &report);

    const QString &changeId() const { return m_changeId; }
    const std::optional<Ending> &ending() const { return m_ending; }
    /// What it is doing, or waiting for.
    const QString &status() const { return m_status; }

    /// Held for as long as it runs, which is how others know that it does.
    static std::unique_ptr<QLockFile> lock(const QString &clusterId, const QString &group);

    static bool isRunning(const QString &clusterId, const QString &group);

private:
    void end(Ending ending, Orders &orders);
    Orders decideOn(const GroupLag &group, Millis steady);
    bool isCoolingDown(const GroupLag &group, Millis steady, Orders &orders);
    bool isSeenToRead(const GroupLag &group, Millis steady);
    RemedyPlan stepTo(int members, const GroupLag &group, Millis steady) const;

    RemedyPlan m_arming;
    QString m_changeId;
    ScalingPolicy m_policy;
    std::optional<Instant> m_armedAt;
    Instant m_lastPoll;
    std::optional<size_t> m_members;
    std::optional<Millis> m_drainBy;
    std::optional<Millis> m_wantedSince; ///< Since when the advice has been to scale out.
    Millis m_nextCheck{};
    Millis m_measuredAt{};
    std::optional<double> m_consumerRate;
    std::optional<ScaleWatch> m_watch;
    bool m_isStepping = false;
    bool m_hasJustStepped = false;
    std::optional<Ending> m_ending;
    QString m_status;
};

/// In whichever program it runs: no step passes its guards after this. Gives how many were armed.
Result<int> switchOffAutoScaling(const QString &clusterId, const QString &group, WritePath &path);

/// Logs the end of an arming whose program has gone without a word. False while it still runs.
Result<bool> endIfAbandoned(const AuditEntry &entry, WritePath &path);

} // namespace lagwarden
