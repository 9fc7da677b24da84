// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmrules.h"
#include "core/assessment/finding.h"
#include "core/assessment/ranking.h"
#include "core/store/event.h"

namespace lagwarden {

/// Why an alarm is raised. Of two causes at the same level, the later one here names the alarm.
enum class AlarmCause {
    Slowing,
    Growing,
    Unreadable,
    Partition,
    Tolerable,
    Backlog,
    Age,
    Sla,
    Unread,
    Lost,
    Expiry,
    Commits,
    Limits,
    Disk,
    Contact,
};

QString codeOf(AlarmCause cause);
QString wordFor(AlarmCause cause);

/// The value of one cause and the threshold of its level, in records or in seconds.
struct AlarmReading
{
    AlarmCause cause = AlarmCause::Backlog;
    double value = 0;
    double threshold = 0;

    bool operator==(const AlarmReading &) const = default;
};

/// All that is wrong with one group or, with no group, with the cluster. Times are UTC.
struct Alarm
{
    static constexpr int maxEscalations = 3;

    QString group;
    std::map<AlarmCause, AlarmLevel> causes; ///< Empty if it has cleared but is still shelved.
    Millis since{};
    AlarmLevel told = AlarmLevel::None; ///< The highest level that has been announced.
    Millis toldAt{};
    Millis unheededSince{}; ///< The next escalation is timed from here.
    int escalations = 0;
    bool hasEscalated = false; ///< This stays set when the level changes.
    std::optional<QString> acknowledgedBy;
    std::optional<Millis> shelvedUntil;
    /// When it was last raised, worsened or unshelved aloud, which a pager takes for a new page.
    /// It is zero in an alarm that was announced before there was an outbox.
    Millis pagedAt{};
    std::optional<AlarmReading> reading;
    QString toldText; ///< What its announcement at `toldAt` said after the first line.
    /// The id of the cluster finding whose page covers it. It stays while the group recovers, or
    /// the end of the cause would page for each of its groups.
    QString sharedCause;

    AlarmLevel level() const;
    /// Returns the worst cause. Call it only while the alarm stands().
    AlarmCause cause() const;
    /// Returns the reading if it is about the worst cause.
    std::optional<AlarmReading> worstReading() const;
    bool stands() const { return !causes.empty(); }
    bool wantsAttention() const { return stands() && !acknowledgedBy && !shelvedUntil; }

    bool operator==(const Alarm &) const = default;
};

using Alarms = std::map<QString, Alarm>; ///< The key is the group's name.

AlarmLevels levelsOf(const std::vector<Alarm> &alarms);
/// Puts the cluster's own alarm first, and the rest in the order of their groups.
void sortAlarms(std::vector<Alarm> &alarms, const Assessment *cluster);

QJsonObject alarmJson(const Alarm &alarm);
Alarm alarmFromJson(const QString &group, const QJsonObject &json);
/// `Acknowledged by NAME`, `Shelved until 04:00 UTC`, `Escalated` or `Unacknowledged`.
QString stateText(const Alarm &alarm, Millis now);
QString subjectOf(const Alarm &alarm);
/// Names the worst cause, as in `backlog (612 k, threshold 500 k)`. It is empty once cleared.
QString causeText(const Alarm &alarm);

struct AlarmChange
{
    enum Kind { Raised, Worsened, Eased, Cleared, Acknowledged, Shelved, Unshelved, Escalated };
    enum Ending { Recovered, Muted, Gone };

    Kind kind = Raised;
    Alarm alarm; ///< As it is now or, once cleared, as it last was.
    Millis at{};
    QString who;
    Ending ending = Recovered;

    /// Whether those who are not looking at the window should hear of it.
    bool isAnnounced() const;
};

QString codeOf(AlarmChange::Kind kind);

namespace events {
inline constexpr QLatin1StringView alarm("alarm");
}

Event eventOf(const AlarmChange &news);
/// Reads back eventOf(). Returns nothing for a kind of change that this release does not know.
std::optional<AlarmChange> alarmChangeIn(const Event &event);
/// Puts a change into words, such as `Critical alarm: backlog.`
QString alarmChangeText(const AlarmChange &news);

} // namespace lagwarden
