// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/remedies.h"
#include "core/remedy/scaling/autoscaler.h"

#include <QLockFile>

namespace lagwarden {

/// What goes on in one cluster after a wizard has closed: watching a group that was scaled, and
/// auto-scaling.
class ScalingDesk : public QObject
{
    Q_OBJECT

public:
    explicit ScalingDesk(Remedies &remedies);
    ~ScalingDesk() override;

    void watch(const RemedyPlan &scale, const QString &changeId);
    void arm(const RemedyPlan &arming, const QString &changeId, const Approval &approval);
    /// Every arming on this computer, whatever its cluster or program.
    void switchOff();
    void follow(const AssessmentPtr &assessment);

    /// Of a change to scale that is being watched, or of an arming.
    std::optional<Notice> noticeOn(const AuditEntry &entry) const;
    /// An arming that has ended by itself, until someone has seen why.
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
        std::stop_source stop;
    };

    void obey(const QString &group, const AutoScaler::Orders &orders);
    void dropEnded();

    Remedies &m_remedies;
    std::map<QString, ScaleWatch> m_watches; ///< By group.
    std::map<QString, Arming> m_armings;
    std::vector<Notice> m_stops;
};

} // namespace lagwarden
