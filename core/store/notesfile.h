// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/groupnotes.h"
#include "core/store/database.h"

namespace lagwarden {

/// Stores the notes on all clusters' groups for every window and command on this computer.
class NotesFile
{
public:
    static QString path();

    /// Takes over into `notes` whatever the file has gained or lost since the last call. It makes
    /// no file where there is none.
    Result<> read(const QString &clusterId, ClusterNotes &notes, Instant now);
    /// Stores what has changed in `notes` since then. Where another process has changed the same
    /// group meanwhile, its change stands.
    Result<> write(const ClusterNotes &notes);

private:
    struct Row
    {
        GroupNotes notes;
        QString text;
    };

    Result<> open();

    std::unique_ptr<Database> m_database;
    QString m_clusterId;
    QVariant m_dataVersion;
    std::map<QString, Row> m_rows; ///< As the file last had them.
};

} // namespace lagwarden
