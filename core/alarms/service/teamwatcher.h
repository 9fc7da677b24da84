// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmmessage.h"
#include "core/alarms/service/watchers.h"
#include "core/team/teamstore.h"

namespace lagwarden {

/// What a webhook has been told of one alarm. It has no text, and nothing of the webhook's address.
struct TeamPage
{
    QString page; ///< The key that a pager knows it by.
    AlarmLevel reach = AlarmLevel::None;
    QString cause;
    QString sharedCause; ///< It is the same for the alarms that one page tells of, or else empty.
    bool isDelivered = false;
    bool isAcknowledged = false;
    Millis changedAt{}; ///< It tells this page from any that its computer sends later.

    static TeamPage of(const AlarmMessage &trigger);
};

/// A page's destination, group and `changedAt`, by which its sender learns that it was taken over.
using TakenPage = std::tuple<QString, QString, Millis>;

struct TeamWebhook
{
    bool isWorking = false;
    std::map<QString, TeamPage> pages; ///< By group.
};

using TeamWebhooks = std::map<QString, TeamWebhook>; ///< By the short hash of their destination.

/// A window or command that watches a cluster, as the team folder shows it.
struct TeamWatcher
{
    /// Alarms and pages past this number are not shown to the team, and so may be sent twice.
    static constexpr size_t maxListed = 1000;

    AlarmWatcher watcher;
    QString cluster;
    QString clusterId; ///< Empty until the cluster has answered.
    Alarms alarms;
    /// The groups whose alarms it has seen stand without a break since they were acknowledged.
    QStringList vouchesFor;
    TeamWebhooks webhooks;
    bool isOwn = false;

    /// Whether it can tell how this group's alarm stands. An empty name is the cluster's alarm.
    bool sees(const QString &group) const
    {
        return watcher.covers(group) && (group.isEmpty() || watcher.hasContact);
    }
    TeamState state() const;
};

/// Null unless the group has an alarm that stands.
const Alarm *standingIn(const Alarms &alarms, const QString &group);
std::vector<TeamWatcher> watchersIn(const std::vector<TeamState> &states);

} // namespace lagwarden
