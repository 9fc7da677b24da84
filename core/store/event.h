// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace lagwarden {

class Database;

/// Something that happened, as a code and values. docs/contributing/formats.md lists them.
struct Event
{
    Millis at{}; ///< UTC.
    QString code;
    QString group; ///< Empty when it concerns no one group.
    QJsonObject values;
    QString who; ///< Empty for what Lagwarden saw by itself.

    /// Its place among what people did in an incident, the same on every computer. It is zero for
    /// other events, and for those from before incidents were shared.
    Millis order{};

    /// An event is the same one with or without its place in the order.
    bool operator==(const Event &other) const
    {
        return at == other.at && code == other.code && group == other.group && who == other.who
               && values == other.values;
    }
};

using Events = std::vector<Event>;

/// Reads and writes the `events` table, which is the same in history and incident files.
namespace events {

inline constexpr QLatin1StringView findings("findings");
inline constexpr QLatin1StringView members("members");
inline constexpr QLatin1StringView gap("gap");
inline constexpr QLatin1StringView rebuilt("rebuilt");
inline constexpr QLatin1StringView topic("topic");
inline constexpr QLatin1StringView deploy("deploy");

void add(Database &database, const Event &event);
/// Skips an event that is already there, as a copy from another file may be offered twice.
void addOnce(Database &database, const Event &event);
/// Returns a group's events after `from` and up to `to`, in order of time. If there are more than
/// `max`, it keeps the latest.
Events between(Database &database, const QString &group, Millis from, Millis to, int max = -1);
/// The findings and members that a group had at a time.
Events stateAt(Database &database, const QString &group, Millis time);
/// Returns the events written after `row`, in that order, and moves `row` to the last of them.
Events after(Database &database, qint64 &row);

} // namespace events
} // namespace lagwarden
