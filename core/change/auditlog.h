// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"
#include "core/change/auditentry.h"

#include <memory>

namespace lagwarden {

class Database;
class TeamChanges;

/// The SQLite record of every change made from this computer. It is shared between processes, fully
/// synced, and only ever added to. Where the team shares, it is read as one log with the changes of
/// the other computers. Use it on one thread.
class AuditLog
{
public:
    /// What colleagues did before `teamSince` is left out, for a reader that needs only the latest.
    explicit AuditLog(Millis teamSince = {});
    ~AuditLog();

    static QString path();

    Result<> open();
    Result<> begin(const AuditEntry &entry);
    Result<> append(const QString &id, const AuditEvent &event);

    /// Lists the entries, newest first. Reading makes no file where there is none.
    Result<std::vector<AuditEntry>> entries();
    Result<AuditEntry> find(const QString &id);
    /// The revision grows with every entry and event.
    Result<qint64> revision();

private:
    Result<> openToRead();
    Result<> readOwn();
    /// Gives the team what has just been logged. If that fails, the next reading tries again.
    void share();

    std::unique_ptr<Database> m_database;
    bool m_isLocked = false; ///< The database was opened for reading only.
    OwnChanges m_own;
    qint64 m_eventsRead = 0;
    std::unique_ptr<TeamChanges> m_team;
};

} // namespace lagwarden
