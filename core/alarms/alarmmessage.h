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

/// What is said of an alarm outside the window. docs/alarms.md lists the fields.
struct AlarmMessage
{
    QJsonObject fields;
    AlarmLevel reach = AlarmLevel::None; ///< Webhooks set to this level or lower get it.
    bool isEscalated = false;
    bool isDrill = false;

    QString text(QStringView field) const { return fields[field].toString(); }
    bool isTrigger() const { return text(u"action") == u"trigger"; }
};

using AlarmMessages = std::vector<AlarmMessage>;

/// Builds the message for a change. With no `group` it has no figures, and `trouble` may say why.
AlarmMessage messageOf(const AlarmChange &news, const AlarmPlace &place, const GroupLag *group,
                       const Runbook *runbook, const std::optional<Failure> &trouble = {});
AlarmMessage floodMessage(const AlarmMessages &messages);
/// Resolves a flood's summary, whose last alarm has ended.
AlarmMessage floodEndMessage(const QString &key, const AlarmMessage &last);
AlarmMessage testMessage(Millis now);

} // namespace lagwarden
