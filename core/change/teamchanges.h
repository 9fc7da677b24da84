// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/auditentry.h"
#include "core/team/teamstore.h"

namespace lagwarden {

/// The part of the audit log that the team shares. A change belongs to the computer that made it,
/// whose word on its outcome stands. Others can only add that it was ended or dismissed or, where
/// that computer has not said, what the cluster shows.
class TeamChanges
{
public:
    explicit TeamChanges(Millis since)
        : m_since(since)
    {}

    bool isOn();
    /// Reads the team's new records, and gives the team what it lacks of `own`.
    void exchange(const OwnChanges &own);
    /// Lists all changes, oldest first, but each after the one that it undoes or finishes.
    std::vector<AuditEntry> mergedWith(const OwnChanges &own) const;
    /// The revision grows with every record of a change.
    qint64 revision();

private:
    struct Shared
    {
        std::optional<AuditEntry> entry;
        QString entryRecord; ///< Of two records with one change's id, the lower id counts.
        std::map<qint64, AuditEvent> steps; ///< The events that its own computer logged.
        std::vector<AuditEvent> additions;
    };

    void readRecords();

    Millis m_since;
    TeamStore m_store;
    QString m_computer;
    qint64 m_cursor = 0;
    qint64 m_revision = 0;
    std::map<QString, Shared> m_shared; ///< By the change's id.
};

} // namespace lagwarden
