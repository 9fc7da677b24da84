// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarm.h"
#include "core/assessment/assessment.h"
#include "core/cluster/clustertraits.h"
#include "core/runbook/runbook.h"

namespace lagwarden {

/// The cluster that alarms are on.
struct AlarmPlace
{
    QString name;
    ClusterTraits traits;

    QString text() const { return traits.label(name); }
    /// The name as it is stored, the same in any letter case.
    QString key() const { return name.toCaseFolded(); }
    auto operator<=>(const AlarmPlace &other) const
    {
        return traits != other.traits ? traits.drill.compare(other.traits.drill) <=> 0
                                      : name.compare(other.name, Qt::CaseInsensitive) <=> 0;
    }
    bool operator==(const AlarmPlace &other) const { return (*this <=> other) == 0; }
};

/// What is said of an alarm outside the window. docs/reference/webhooks.md lists the fields.
struct AlarmMessage
{
    QJsonObject fields;
    AlarmLevel reach = AlarmLevel::None; ///< Webhooks set to this level or lower get it.
    QString page; ///< Unlike the key, it changes each time that someone must be woken anew.
    bool isEscalated = false;
    QStringList owners;       ///< All that the group's runbook names.
    bool leavesPeers = false; ///< It ends an alarm whose shared cause still has others.

    QString text(QStringView field) const { return fields[field].toString(); }
    QString key() const { return text(u"key"); }
    QString headline() const { return text(u"text").section(u'\n', 0, 0); }
    /// It is the same for the alarms that one page tells of, and empty where there are no others.
    QString sharedPage() const;
    bool isTrigger() const { return text(u"action") == u"trigger"; }
    bool isEnd() const { return text(u"action") == u"resolve"; }
    bool isDrill() const { return fields[u"drill"].toBool(); }
};

using AlarmMessages = std::vector<AlarmMessage>;

/// It stays the same for one group on one cluster.
QString alarmKey(const AlarmPlace &place, const QString &group);
/// Builds the message for a change. With no `group` it has no figures, and `trouble` may say why.
AlarmMessage messageOf(const AlarmChange &news, const AlarmPlace &place, const GroupLag *group,
                       const Runbook *runbook, const std::optional<Failure> &trouble = {});
/// Puts the cause that several groups share ahead of the group's own finding.
void addSharedCause(AlarmMessage &message, const ClusterFinding &shared);
/// Ends what `trigger` began, where the change that ended it is not at hand.
AlarmMessage endMessage(const AlarmMessage &trigger, Millis now);
/// A message that has waited says so, since its figures are no longer today's.
AlarmMessage withDelayNoted(AlarmMessage message, Millis now);
AlarmMessage floodMessage(const AlarmMessages &messages);
/// The alarm that a webhook does not work. `missed` is the worst message that waits, if any.
AlarmMessage deliveryMessage(const QString &webhook, const Failure &problem,
                             const AlarmMessage *missed, Millis since);
QString deliveryKey(const QString &webhook);
AlarmMessage testMessage(Millis now);

} // namespace lagwarden
