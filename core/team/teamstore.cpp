// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/team/teamstore.h"

#include "core/base/home.h"
#include "core/base/text.h"
#include "core/runbook/teamfiles.h"
#include "core/store/database.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

namespace lagwarden {

using namespace Qt::StringLiterals;

namespace {

/// The `file` of one of this computer's records is null until it has been written to the folder,
/// and empty if the folder has lost it since.
Database::Format teamStoreFormat()
{
    return {.applicationId = 0x4c57544d, // "LWTM"
            .migrations = {{
                u"CREATE TABLE sharing(computer TEXT NOT NULL, since_ms INTEGER)"_s,
                u"CREATE TABLE records(id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL,"
                " at_ms INTEGER NOT NULL, own INTEGER NOT NULL, file TEXT, backup TEXT,"
                " line BLOB NOT NULL)"_s,
                u"CREATE INDEX records_by_kind ON records(kind)"_s,
                u"CREATE INDEX own_records ON records(file) WHERE own"_s,
                u"CREATE TABLE files(name TEXT PRIMARY KEY, stamp TEXT, flaw TEXT)"_s,
                u"CREATE TABLE states(id TEXT PRIMARY KEY, kind TEXT NOT NULL, body BLOB NOT NULL,"
                " program TEXT, seen_ms INTEGER NOT NULL)"_s,
                u"CREATE TABLE computers(name TEXT PRIMARY KEY, status BLOB NOT NULL,"
                " seen_ms INTEGER NOT NULL)"_s,
            }}};
}

const QString &programId()
{
    static const QString id = QUuid::createUuid().toString(QUuid::Id128);
    return id;
}

qint64 utcNow()
{
    return Instant::now().utc.count();
}

/// The host's name is there for people. Two computers may share it, so the hash has a random part.
QString newComputerName()
{
    const QString host = fileStemFor(QSysInfo::machineHostName().section(u'.', 0, 0)).chopped(9);
    return u"computer-%1-%2"_s.arg(host, QUuid::createUuid().toString(QUuid::Id128).left(8));
}

} // namespace

TeamStore::TeamStore() = default;
TeamStore::~TeamStore() = default;

bool TeamStore::refresh()
{
    m_folder = TeamFiles::folder();
    const QString path = u"%1/team/%2.sqlite"_s.arg(dataDirectory(), fileStemFor(m_folder));
    const bool exists = QFile::exists(path);
    if (std::exchange(m_path, path) != path || !exists)
        m_database.reset();
    m_computer.clear();
    m_since.reset();
    m_problem.reset();
    if (const Result<> opened = exists ? open(path) : Result<>(); !opened)
        m_problem = opened.failure();
    return !m_computer.isEmpty();
}

Result<> TeamStore::open(const QString &path)
{
    if (!m_database) {
        Result<std::unique_ptr<Database>> database = Database::open(path, teamStoreFormat());
        if (!database)
            return database.failure();
        m_database = std::move(*database);
    }
    const auto readSharing = [this] {
        m_computer = m_database->scalar(u"SELECT computer FROM sharing"_s).toString();
        m_since = m_database->scalarTime(u"SELECT since_ms FROM sharing"_s, {});
    };
    return m_database->transaction(readSharing, false);
}

Result<> TeamStore::setOn(bool isOn)
{
    QDir().mkpath(QFileInfo(m_path).path());
    Result<> outcome = open(m_path);
    const auto write = [&] {
        m_database->run(
            u"INSERT INTO sharing SELECT ?, NULL WHERE NOT EXISTS (SELECT 1 FROM sharing)"_s,
            {newComputerName()});
        if (isOn)
            m_database->run(u"UPDATE sharing SET since_ms = ifnull(since_ms, ?)"_s, {utcNow()});
        else
            m_database->run(u"UPDATE sharing SET since_ms = NULL"_s);
    };
    if (outcome)
        outcome = m_database->transaction(write);
    return outcome ? open(m_path) : outcome;
}

Result<> TeamStore::add(const TeamRecords &records)
{
    if (!isOn() || records.empty())
        return {};
    return m_database->transaction([&] {
        for (const TeamRecord &record : records) {
            const QByteArray line = spellTeamRecord(record);
            m_database->run(
                u"INSERT OR IGNORE INTO records VALUES(?, ?, ?, 1, NULL, ?, ?)"_s,
                {teamLineId(line), record.kind, qint64(record.at.count()), record.backup, line});
        }
    });
}

TeamRecords TeamStore::read(const QStringList &kinds, qint64 &cursor, Millis from)
{
    TeamRecords records;
    qint64 last = cursor;
    const auto readNew = [&] {
        last = m_database->scalar(u"SELECT max(rowid) FROM records"_s).toLongLong();
        for (const QString &kind : last == cursor ? QStringList() : kinds) {
            for (QSqlQuery &row = m_database->run(
                     u"SELECT id, line FROM records WHERE kind = ? AND rowid > ? AND at_ms >= ?"_s,
                     {kind, cursor, qint64(from.count())});
                 row.next();) {
                records.push_back(parseTeamLine(row.value(1).toByteArray()).record);
                records.back().id = row.value(0).toString();
            }
        }
    };
    // The next call tries again, and TeamExchange tells of a store that does not work.
    if (!m_database || !m_database->transaction(readNew, false))
        return {};
    cursor = last;
    return records;
}

qint64 TeamStore::revision()
{
    qint64 revision = 0;
    read({}, revision);
    return revision;
}

/// A state that cannot be stored lapses, which every reader must allow for in any case.
void TeamStore::setState(const TeamState &state, TeamState::KeptBy keptBy)
{
    if (!isOn())
        return;
    std::ignore = m_database->transaction([&] {
        m_database->run(u"INSERT OR REPLACE INTO states VALUES(?, ?, ?, ?, ?)"_s,
                        {state.id, state.kind,
                         QJsonDocument(state.body).toJson(QJsonDocument::Compact),
                         keptBy == TeamState::KeptBy::Program ? programId() : QString(), utcNow()});
    });
}

void TeamStore::removeState(const QString &id)
{
    if (m_database)
        std::ignore = m_database->transaction(
            [&] { m_database->run(u"DELETE FROM states WHERE id = ?"_s, {id}); });
}

void TeamStore::keepProgramStates()
{
    std::ignore = m_database->transaction([this] {
        m_database->run(u"UPDATE states SET seen_ms = ? WHERE program = ?"_s,
                        {utcNow(), programId()});
        m_database->run(u"DELETE FROM states WHERE seen_ms < ?"_s,
                        {utcNow() - qint64(Millis(1h).count())});
    });
}

void TeamStore::removeProgramStates()
{
    std::ignore = m_database->transaction(
        [this] { m_database->run(u"DELETE FROM states WHERE program = ?"_s, {programId()}); });
}

std::vector<TeamState> TeamStore::ownStates()
{
    std::vector<TeamState> states;
    const auto readOwn = [&] {
        for (QSqlQuery &row = m_database->run(
                 u"SELECT kind, id, body FROM states WHERE abs(seen_ms - ?) < ? ORDER BY id"_s,
                 {utcNow(), qint64(TeamState::quietAfter.count())});
             row.next();)
            states.push_back({row.value(0).toString(), row.value(1).toString(),
                              QJsonDocument::fromJson(row.value(2).toByteArray()).object(), true});
    };
    return isOn() && m_database->transaction(readOwn, false) ? states : std::vector<TeamState>();
}

std::vector<TeamState> TeamStore::states()
{
    std::vector<TeamState> states = ownStates();
    const auto readOthers = [&] {
        for (
            QSqlQuery &row = m_database->run(
                u"SELECT status, seen_ms FROM computers WHERE abs(seen_ms - ?) < ? ORDER BY name"_s,
                {utcNow(), qint64(TeamState::quietAfter.count())});
            row.next();) {
            const QJsonArray listed =
                QJsonDocument::fromJson(row.value(0).toByteArray())[u"states"].toArray();
            for (const QJsonValue state : listed)
                states.push_back({state[u"kind"].toString(), state[u"id"].toString(),
                                  state[u"body"].toObject(), false,
                                  Millis(row.value(1).toLongLong())});
        }
    };
    if (isOn())
        std::ignore = m_database->transaction(readOthers, false);
    return states;
}

} // namespace lagwarden
