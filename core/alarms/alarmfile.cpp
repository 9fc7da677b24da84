// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/alarmfile.h"

#include "core/base/home.h"
#include "core/base/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QSqlError>

namespace lagwarden {

namespace {

const QString signOut = u"DELETE FROM watchers WHERE cluster = ? AND id = ?"_s;

QString stateColumn(const QJsonObject &json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonObject stateIn(const QVariant &column)
{
    return QJsonDocument::fromJson(column.toByteArray()).object();
}

} // namespace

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
                         " state TEXT NOT NULL, PRIMARY KEY(cluster, subject))"_s,
                         u"CREATE TABLE watchers(cluster TEXT NOT NULL, id TEXT NOT NULL,"
                         " state TEXT NOT NULL, PRIMARY KEY(cluster, id))"_s,
                         u"CREATE TABLE news(cluster TEXT NOT NULL, at_ms INTEGER NOT NULL,"
                         " subject TEXT, who TEXT, state TEXT NOT NULL)"_s}},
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

std::vector<AlarmWatcher> AlarmFile::meet(const QString &cluster, const AlarmWatcher &self)
{
    std::vector<AlarmWatcher> others;
    QStringList gone;
    bool isSignedIn = false;
    QSqlQuery &row =
        m_database->run(u"SELECT id, state FROM watchers WHERE cluster = ?"_s, {cluster});
    while (row.next()) {
        AlarmWatcher watcher = watcherFromJson(row.value(0).toString(), stateIn(row.value(1)));
        const Millis silence =
            std::chrono::abs(self.seenAt - std::exchange(watcher.seenAt, self.seenAt));
        if (watcher.id == self.id)
            isSignedIn = watcher == self && silence < AlarmWatcher::reportsEvery;
        else if (silence < AlarmWatcher::missedAfter)
            others.push_back(watcher);
        else
            gone << watcher.id;
    }
    for (const QString &id : std::as_const(gone))
        m_database->run(signOut, {cluster, id});
    if (!isSignedIn)
        m_database->run(u"INSERT OR REPLACE INTO watchers VALUES(?, ?, ?)"_s,
                        {cluster, self.id, stateColumn(watcherJson(self))});
    return others;
}

void AlarmFile::resign(const QString &cluster, const QString &id)
{
    // If it fails, the others take over a little later.
    std::ignore = m_database->transaction([&] { m_database->run(signOut, {cluster, id}); });
}

void AlarmFile::leaveChanges(const QString &cluster, const std::vector<AlarmChange> &news)
{
    for (const AlarmChange &change : news) {
        const Event event = eventOf(change);
        m_database->run(
            u"INSERT INTO news VALUES(?, ?, ?, ?, ?)"_s,
            {cluster, qint64(event.at.count()), event.group, event.who, stateColumn(event.values)});
    }
}

std::vector<AlarmChange> AlarmFile::takeLeftChanges(const QString &cluster)
{
    std::vector<AlarmChange> news;
    QSqlQuery &row = m_database->run(
        u"SELECT at_ms, subject, state, who FROM news WHERE cluster = ? ORDER BY rowid"_s,
        {cluster});
    while (row.next()) {
        if (const std::optional<AlarmChange> change = alarmChangeIn(
                {Millis(row.value(0).toLongLong()), events::alarm, row.value(1).toString(),
                 stateIn(row.value(2)), row.value(3).toString()}))
            news.push_back(*change);
    }
    if (!news.empty())
        m_database->run(u"DELETE FROM news WHERE cluster = ?"_s, {cluster});
    return news;
}

std::optional<Alarms> AlarmFile::load(const QString &cluster)
{
    Alarms alarms;
    QSqlQuery &row =
        m_database->run(u"SELECT subject, state FROM alarms WHERE cluster = ?"_s, {cluster});
    while (row.next()) {
        const QString group = row.value(0).toString();
        alarms[group] = alarmFromJson(group, stateIn(row.value(1)));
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
        m_database->run(u"INSERT OR REPLACE INTO alarms VALUES(?, ?, ?)"_s,
                        {cluster, subject(group), stateColumn(alarmJson(alarm))});
    }
}

} // namespace lagwarden
