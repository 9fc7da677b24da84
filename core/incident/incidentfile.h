// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/incident.h"
#include "core/store/database.h"
#include "core/store/grid.h"
#include "core/store/sample.h"
#include "core/store/seriestables.h"

namespace lagwarden {

/// One incident or recording in SQLite: its journal, and every sample of its groups. It is fully
/// synced, and only ever added to. For use on one thread.
class IncidentFile
{
public:
    static constexpr QLatin1StringView suffix{"lwi"};

    struct Span
    {
        Millis first{};
        Millis last{};
    };

    static Result<std::unique_ptr<IncidentFile>> open(const QString &path, Database::Access access);

    /// Applies what has been added since the last call.
    Result<> readInto(Incident &incident);
    /// Reads the whole incident, with a recording's groups. A file with no declaration is refused.
    Result<Incident> load();

    Result<> add(const Events &events);
    /// Leaves out what it has already, so that several windows may offer the same.
    Result<> add(const Excerpt &excerpt);

    Result<std::optional<Span>> span();
    /// Visits the samples that reach into the range, in order of time.
    Result<> forEachSample(const QString &group, Millis from, Millis to,
                           const std::function<void(const Sample &)> &visit);
    /// Lays out a group's samples for plotting, and leaves out those after `until`.
    Result<Grid> grid(const QString &group, const TimeColumns &columns, Millis until);

    /// Writes a copy that stands alone, whole or not at all.
    Result<> exportTo(const QString &path);

private:
    IncidentFile(std::unique_ptr<Database> database, QString path);

    bool hasSampleAt(const QString &group, Millis time);
    void addSample(const Sample &sample);

    std::unique_ptr<Database> m_database;
    SeriesTables m_series;
    QString m_path;
    qint64 m_rowsRead = 0;
};

} // namespace lagwarden
