// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"
#include "core/change/auditlog.h"
#include "core/remedy/scaling/scale.h"

namespace lagwarden {

/// Follows a group after it was scaled: do the members come, does it help, and does it last?
class ScaleWatch
{
public:
    enum State {
        Joining,
        Measuring,
        Rose,
        Measured, ///< There is no earlier rate to compare with.
        KeepsUp,  ///< There is no backlog left on which a gain could show.
        NoGain,
        FallsBehind, ///< The group cannot keep up after scaling in.
        Undone,
        NeverArrived,
    };

    ScaleWatch(const ScalePlan &scale, QString changeId, Millis measureFor);

    /// Gives an event for the audit log when this reading brings a verdict.
    std::optional<AuditEvent> note(const GroupLag &group, Millis steady);

    const QString &changeId() const { return m_changeId; }
    State state() const { return m_state; }
    bool hasFailed() const { return m_state == Undone || m_state == NeverArrived; }
    int from() const { return m_from; }
    int to() const { return m_to; }
    /// Records a second, once they have been measured.
    std::optional<double> throughput() const { return m_after; }
    /// Whether every member had a backlog all the while, so that this is all that they can read.
    bool wasAtFullSpeed() const { return m_after && m_wasAtFullSpeed; }
    Notice notice() const;

    static constexpr Millis longestJoin = 5min;

private:
    struct Point
    {
        double time = 0;
        double committed = 0;
        double end = 0;
    };

    State follow(const GroupLag &group, Millis steady);
    State measure(const GroupLag &group, Millis steady);
    QJsonObject detail() const;

    QString m_changeId;
    int m_from;
    int m_to;
    std::optional<double> m_before;
    Millis m_measureFor;
    State m_state = Joining;
    int m_members;
    bool m_hasMoved = false;
    std::optional<Millis> m_began;
    std::optional<Millis> m_awaySince;
    Millis m_arrivedAt{};
    std::vector<Point> m_points;
    std::optional<double> m_after;
    bool m_wasAtFullSpeed = true;
};

/// Puts the detail of a ScaleWatch's event into words. Returns nothing for any other event.
std::optional<Notice> scalingEffect(const QJsonObject &detail);

} // namespace lagwarden
