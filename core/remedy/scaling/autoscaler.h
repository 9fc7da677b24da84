// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/ending.h"
#include "core/change/writepath.h"
#include "core/remedy/scaling/advice.h"
#include "core/remedy/scaling/autoscale.h"
#include "core/remedy/scaling/scalewatch.h"

namespace lagwarden {

/// Decides the steps of one arming. It reads no clock and runs nothing: each step is a plan for
/// the write path, which the arming's approval covers.
class AutoScaler
{
public:
    struct Orders
    {
        std::vector<std::pair<QString, AuditEvent>> log; ///< Events to log, by change id.
        std::shared_ptr<const ScalePlan> step;           ///< Null when none is due.
    };

    AutoScaler(AutoScalePlan arming, QString changeId);

    /// Call it after each poll, whether or not the poll failed.
    Orders decide(const Assessment &assessment);
    /// It decides nothing more until it has been told what became of a step.
    Orders noteStep(const ScalePlan &step, const ChangeReport &report);

    const QString &changeId() const { return m_changeId; }
    const std::optional<Ending> &ending() const { return m_ending; }
    const QString &status() const { return m_status; }

private:
    void end(Ending ending, Orders &orders);
    Orders decideOn(const GroupLag &group, Millis steady);
    bool isCoolingDown(const GroupLag &group, Millis steady, Orders &orders);
    bool isSeenToRead(const GroupLag &group, Millis steady);
    ScalePlan stepTo(int members, const GroupLag &group, Millis steady) const;

    AutoScalePlan m_arming;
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

    std::optional<Ending> m_ending;
    QString m_status;
};

} // namespace lagwarden
