// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QJsonObject>
#include <QString>

#include <vector>

namespace lagwarden {

/// The version of every line and status file in the team folder. docs/contributing/formats.md
/// describes them.
constexpr int teamFormatVersion = 1;

/// One thing that was done, as a line in the team folder. Records are only ever added, and the same
/// line is the same record wherever it is found, so copies and the order of arrival do not matter.
struct TeamRecord
{
    QString kind;
    QString subject; ///< The id of the incident or change, or the group, that it is about.
    Millis at{};     ///< By its writer's clock.
    QJsonObject body;
    QString id;     ///< A hash of the line. It is set in a record that has been read.
    QString backup; ///< A local file that goes into the folder along with the record.
};

using TeamRecords = std::vector<TeamRecord>;

struct TeamLine
{
    enum State { Sound, Damaged, Newer };

    State state = Damaged;
    TeamRecord record;
};

QByteArray spellTeamRecord(const TeamRecord &record);
TeamLine parseTeamLine(const QByteArray &line);
QString teamLineId(const QByteArray &line);

/// Reads a time that another computer wrote, and clamps it to the years that a date can show.
Millis teamTime(const QJsonValue &value);

/// Gives a place in the order of things that is after `latest`, whatever this computer's clock
/// says. Of two things done with no knowledge of each other, the clocks decide.
Millis orderAfter(Millis latest);

} // namespace lagwarden
