// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

class Database;

/// A group's committed offsets at one poll, and what was known then of how it commits.
struct Position
{
    Millis at{}; ///< UTC.
    Offsets offsets;
    std::map<QString, QString> topicIds;
    bool commitsUnjoined = false;
    std::optional<Millis> commitInterval;
};

/// The history file's table of commits, from which a group can be put back where it stood.
namespace positions {

constexpr Millis step = 10s;
/// How long before the time asked the nearest position may lie.
constexpr Millis reach = 15min;

void add(Database &database, qint64 series, const GroupLag &group, Millis at);
/// Keeps one position a minute before `toMinutes`, and one in ten minutes before `toTenMinutes`.
void thin(Database &database, Millis toMinutes, Millis toTenMinutes);
void dropBefore(Database &database, Millis time);
/// Finds the group's last position at or before `time`.
std::optional<Position> find(Database &database, const QString &group, Millis time);

} // namespace positions
} // namespace lagwarden
