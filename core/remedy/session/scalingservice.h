// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/scaling/autoscaler.h"
#include "core/remedy/session/changeservice.h"

#include <QLockFile>

namespace lagwarden {

/// Watches whether scaling helped, and runs the steps of auto-scaling, on one cluster. It goes on
/// whether or not the change's wizard is still open.
class ScalingService : public QObject
{
    Q_OBJECT

public:
    explicit ScalingService(ChangeService &changeService);
    ~ScalingService() override;

    /// Takes over a change that has been applied, if it scales or arms auto-scaling.
    void adopt(const ChangeReport &report, const Approval &approval);
    /// Ends one arming or, with no id, every arming on this computer, whatever its program.
    void switchOff(const QString &changeId = {});
    void follow(const AssessmentPtr &assessment);
    void setMeasuringTime(Millis span) { m_measureFor = span; }

    /// Null unless this change scaled a group that is still being watched.
    const ScaleWatch *watchOf(const AuditEntry &entry) const;
    /// How an arming is going. Empty for any other change.
    std::optional<Notice> noticeOn(const AuditEntry &entry) const;
    /// Why each arming that has ended by itself did so, until someone has seen that.
    const std::vector<Notice> &stops() const { return m_stops; }
    void dismissStops();

signals:
    void changed();

private:
    struct Arming
    {
        AutoScaler scaler;
        Approval approval;
        std::unique_ptr<QLockFile> lock;
        std::shared_ptr<WriteProgress> progress = std::make_shared<WriteProgress>();
    };

    void carryOut(const QString &group, const AutoScaler::Orders &orders);
    void dropEnded();

    ChangeService &m_changeService;
    Millis m_measureFor = 30s;
    std::map<QString, ScaleWatch> m_watches; ///< This and m_armings are keyed by group.
    std::map<QString, Arming> m_armings;
    std::vector<Notice> m_stops;
};

} // namespace lagwarden
