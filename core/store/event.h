// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace lagwarden {

class Database;

/// Something that happened, as a code and values. docs/files.md lists them.
struct Event
{
    Millis at{}; ///< UTC.
    QString code;
    QString group; ///< Empty when it concerns no one group.
    QJsonObject values;
    QString who; ///< Empty for what Lagwarden saw by itself.

    bool operator==(const Event &) const = default;
};

using Events = std::vector<Event>;

/// The `events` table, which history and incident files have alike.
namespace events {

inline constexpr QLatin1StringView findings("findings");
inline constexpr QLatin1StringView members("members");
inline constexpr QLatin1StringView gap("gap");
inline constexpr QLatin1StringView deploy("deploy");

void add(Database &database, const Event &event);
/// For a copy of an event from elsewhere, which may be offered again.
void addOnce(Database &database, const Event &event);
/// Those of a group after `from` and up to `to`, in order of time; the latest if there are more
/// than `most`.
Events between(Database &database, const QString &group, Millis from, Millis to, int max = -1);
/// The findings and members that a group had at a time.
Events stateAt(Database &database, const QString &group, Millis time);
/// In the order of writing, from the row after `row`, which is moved on.
Events after(Database &database, qint64 &row);

} // namespace events
} // namespace lagwarden
