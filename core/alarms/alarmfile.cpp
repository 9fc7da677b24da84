// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/alarmfile.h"

#include "core/base/home.h"
#include "core/base/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QSqlError>

namespace lagwarden {

AlarmFile::AlarmFile(std::unique_ptr<Database> database)
    : m_database(std::move(database))
{}

QString AlarmFile::path()
{
    return dataDirectory() + u"/alarms.sqlite"_s;
}

Result<std::unique_ptr<AlarmFile>> AlarmFile::open()
{
    QDir().mkpath(dataDirectory());
    Result<std::unique_ptr<Database>> database = Database::open(
        path(),
        {.applicationId = 0x4c57414c, // "LWAL"
         .migrations = {{u"CREATE TABLE alarms(cluster TEXT NOT NULL, subject TEXT NOT NULL,"
                         " state TEXT NOT NULL, PRIMARY KEY(cluster, subject))"_s}},
         .syncsFully = true});
    if (!database)
        return database.failure();
    return std::unique_ptr<AlarmFile>(new AlarmFile(std::move(*database)));
}

Result<> AlarmFile::update(const QString &cluster, Alarms &alarms, bool isAhead,
                           const std::function<void()> &change)
{
    Copy &copy = m_copies[cluster];
    Result<> outcome = m_database->transaction([&] {
        // It changes when another connection commits.
        const QVariant version = m_database->scalar(u"PRAGMA data_version"_s);
        if (version.isValid() && std::exchange(copy.dataVersion, version) != version) {
            if (const std::optional<Alarms> stored = load(cluster)) {
                copy.alarms = *stored;
                if (!isAhead)
                    alarms = *stored;
            }
        }
        change();
        store(cluster, copy.alarms, alarms);
    });
    if (outcome)
        copy.alarms = alarms;
    else
        forget(cluster);
    return outcome;
}

std::optional<Alarms> AlarmFile::load(const QString &cluster)
{
    Alarms alarms;
    QSqlQuery &row =
        m_database->run(u"SELECT subject, state FROM alarms WHERE cluster = ?"_s, {cluster});
    while (row.next()) {
        const QString group = row.value(0).toString();
        alarms[group] =
            alarmFromJson(group, QJsonDocument::fromJson(row.value(1).toByteArray()).object());
    }
    return row.isActive() && !row.lastError().isValid() ? std::optional(alarms) : std::nullopt;
}

void AlarmFile::store(const QString &cluster, const Alarms &before, const Alarms &after)
{
    // A null string would bind as NULL.
    const auto subject = [](const QString &group) { return group.isNull() ? u""_s : group; };
    for (const auto &[group, alarm] : before) {
        if (!after.contains(group))
            m_database->run(u"DELETE FROM alarms WHERE cluster = ? AND subject = ?"_s,
                            {cluster, subject(group)});
    }
    for (const auto &[group, alarm] : after) {
        if (const auto old = before.find(group); old != before.end() && old->second == alarm)
            continue;
        m_database->run(
            u"INSERT OR REPLACE INTO alarms VALUES(?, ?, ?)"_s,
            {cluster, subject(group),
             QString::fromUtf8(QJsonDocument(alarmJson(alarm)).toJson(QJsonDocument::Compact))});
    }
}

} // namespace lagwarden
