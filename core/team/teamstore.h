// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"
#include "core/team/teamrecord.h"

#include <QStringList>

#include <memory>
#include <optional>

namespace lagwarden {

class Database;

/// Something that holds only while its computer keeps saying so, such as a change under way.
struct TeamState
{
    /// A computer says so this often, and has gone quiet once it has not for `quietAfter`.
    static constexpr Millis repeatsEvery = 5s;
    static constexpr Millis quietAfter = 20s;

    /// Who keeps one of this computer's states from lapsing.
    enum class KeptBy { Caller, Program };

    QString kind;
    QString id;
    QJsonObject body;
    bool isOwn = false;
    Millis seenAt{}; ///< When its computer was last heard from, by this computer's clock.

    bool operator==(const TeamState &other) const
    {
        return kind == other.kind && id == other.id && body == other.body && isOwn == other.isOwn;
    }
};

/// This computer's copy of all that the team shares, in SQLite on the local disk. Everything reads
/// and writes this copy, and only TeamExchange touches the folder, so nothing else has to know
/// whether the folder is there. Each team folder has a store of its own. Use it on one thread.
class TeamStore
{
public:
    /// What was done this long before sharing was switched on is shared too.
    static constexpr Millis reachesBack = 7 * 24h;

    TeamStore();
    ~TeamStore();

    /// Finds the store of the team folder that is chosen now. The rest of this class goes by what
    /// it found. False, with no file made, if that folder has never shared.
    bool refresh();
    const std::optional<Failure> &problem() const { return m_problem; }
    /// Whether the team shares. It stays true while the folder is away.
    bool isOn() const { return m_since.has_value(); }
    /// Nothing from before this UTC time is given to the team.
    Millis horizon() const { return m_since ? *m_since - reachesBack : Millis::max(); }
    const QString &folder() const { return m_folder; }
    /// The name of this computer's folder. A store that is made anew has another, so a reader that
    /// sees it change must start over.
    const QString &computer() const { return m_computer; }

    /// Leaves out the records that it has already, and does nothing while sharing is off.
    Result<> add(const TeamRecords &records);
    /// Gives the records that have come since `cursor`, which starts at 0, and moves it on.
    TeamRecords read(const QStringList &kinds, qint64 &cursor, Millis from = {});
    /// The revision grows with every record.
    qint64 revision();

    void setState(const TeamState &state, TeamState::KeptBy keptBy);
    void removeState(const QString &id);
    /// Lists this computer's states, and those of the others that have not gone quiet.
    std::vector<TeamState> states();

private:
    friend class TeamExchange;

    Result<> open(const QString &path);
    Result<> setOn(bool isOn);
    std::vector<TeamState> ownStates();
    void keepProgramStates();
    void removeProgramStates();

    std::unique_ptr<Database> m_database;
    QString m_folder;
    QString m_path;
    QString m_computer;
    std::optional<Millis> m_since;
    std::optional<Failure> m_problem;
};

} // namespace lagwarden
