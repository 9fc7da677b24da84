// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmboard.h"
#include "core/alarms/service/teamwatcher.h"

namespace lagwarden {

/// Makes acknowledging and shelving one cluster's alarms hold for the team, and shows the team what
/// this watcher sees. Use it on one thread.
class TeamAlarms
{
public:
    /// Reads what is new. `clusterId` is empty until the cluster has answered.
    void read(TeamStore &store, const AlarmPlace &place, const QString &clusterId);
    /// The cluster's watchers on other computers.
    const std::vector<TeamWatcher> &others() const { return m_others; }
    /// Gives the others' alarms, for the groups that have none standing in `own`.
    Alarms othersAlarms(const Alarms &own, Millis now) const;

    /// Tells the team of orders that were given on this computer. Call it before they are obeyed.
    Result<> record(TeamStore &store, const std::vector<AlarmAction> &orders, const Alarms &own);
    /// Brings the board into line with the team's orders.
    void apply(AlarmBoard &board, Millis now) const;
    /// Who has acknowledged this same alarm on a computer where it has stood ever since.
    std::optional<QString> acknowledgerOf(const Alarm &alarm) const;

    /// Tells a sender that has gone quiet, should it come back, that its page is no longer its own.
    void takeOver(TeamStore &store, const TakenPage &page) const;
    const std::set<TakenPage> &takenPages() const { return m_taken; }

    void announce(TeamStore &store, TeamWatcher self);

private:
    struct Order
    {
        AlarmAction action;
        AlarmLevel level = AlarmLevel::None;
        /// The alarm that was meant, as each computer had it. No two clocks are ever compared.
        QStringList episodes;
        QString clusterId;
    };
    /// One group's orders, by the time in their record and then its id.
    using Orders = std::map<std::pair<Millis, QString>, Order>;

    void applyShelving(AlarmBoard &board, const QString &group, const Orders &orders,
                       Millis now) const;

    QString m_computer;
    QString m_name;
    QString m_clusterId;
    bool m_hasAnswered =
        false; ///< The id is the cluster's own word, and not a guess from its name.
    qint64 m_cursor = 0;
    std::set<TakenPage> m_taken;
    std::map<QString, Orders> m_orders; ///< By group.
    std::vector<TeamWatcher> m_others;

    std::optional<Instant> m_contactAt;
    std::set<QString> m_carriedOver; ///< Their alarms were acknowledged before a break in watching.
    TeamState m_announced;
    Millis m_announcedAt{};
};

} // namespace lagwarden
