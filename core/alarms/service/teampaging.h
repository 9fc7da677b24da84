// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/service/teamwatcher.h"

namespace lagwarden {

/// Decides which of several computers tells a webhook of one cluster's alarms. Each judges for
/// itself, and keeps quiet only on evidence that another has sent the page, or for a short time
/// while another is about to. It reads no clock itself.
class TeamPaging
{
public:
    /// A watcher that goes first has this long to show that it has sent a page.
    static constexpr Millis patience = 30s;

    /// A page that was opened by a watcher which has gone quiet.
    struct Orphan
    {
        QString destination;
        Alarm alarm; ///< As it last stood here.
        TeamPage page;
    };

    /// `others` are on other computers. Returns the pages that this watcher now has to follow up.
    std::vector<Orphan> meet(const AlarmWatcher &self, std::vector<TeamWatcher> others,
                             const Alarms &alarms);
    /// Whether a message that would open a page is left to another. `now` is by the steady clock.
    bool leavesToOthers(const QString &destination, const AlarmMessage &trigger, Millis now);

private:
    using Key = std::pair<QString, QString>; ///< A destination and a group.

    struct Wait
    {
        QString page; ///< An alarm that gets worse has another, and waits afresh.
        Millis since{};
        QString coveredBy; ///< The watcher whose page last told of it.
    };

    struct Left
    {
        QString watcher;
        Alarm alarm;
        TeamPage page;
        Millis stoodAt{};
    };

    bool goesFirst(const TeamWatcher &other, const Key &key) const;

    AlarmWatcher m_self;
    std::vector<TeamWatcher> m_others;
    std::map<Key, Wait> m_waits;
    std::map<Key, Left> m_left; ///< The others' delivered pages on alarms that have stood here.
};

} // namespace lagwarden
