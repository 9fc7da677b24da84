// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/database.h"

#include "core/base/text.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

namespace lagwarden {

Database::Database(QString path)
    : m_path(std::move(path))
    , m_connection(QUuid::createUuid().toString())
{}

Database::~Database()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString &path, const Format &format)
{
    std::unique_ptr<Database> database(new Database(path));
    {
        QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, database->m_connection);
        connection.setDatabaseName(path.isEmpty() ? u":memory:"_s : path);
        if (!connection.open())
            database->m_error = connection.lastError().text();
    }
    if (const Result<> migrated = database->migrate(format); !migrated)
        return migrated.failure();
    return database;
}

Result<> Database::migrate(const Format &format)
{
    const auto storedVersion = [this] { return scalar(u"PRAGMA user_version"_s).toInt(); };
    const int latest = int(format.migrations.size());
    const int version = storedVersion();
    const int owner = scalar(u"PRAGMA application_id"_s).toInt();
    const bool blank = scalar(u"SELECT count(*) FROM sqlite_master"_s).toInt() == 0;
    if (m_error)
        return takeFailure();

    const QString name = QDir::toNativeSeparators(m_path);
    if (!blank && (owner != format.applicationId || version < 0))
        return Failure{Tr::tr("%1 is not a Lagwarden file.").arg(name), Tr::tr("Move it away.")};
    if (version > latest) {
        return Failure{Tr::tr("%1 was written by a newer Lagwarden.").arg(name),
                       Tr::tr("Upgrade to use it. It has not been changed.")};
    }
    scalar(u"PRAGMA journal_mode = WAL"_s);
    scalar(format.syncsFully ? u"PRAGMA synchronous = FULL"_s : u"PRAGMA synchronous = NORMAL"_s);
    if (version == latest)
        return takeFailure();
    return transaction([&] {
        // Read again under the write lock: another process may have just done this.
        for (int step = storedVersion(); step < latest; ++step) {
            for (const QString &statement : format.migrations.at(step))
                run(statement);
            run(u"PRAGMA user_version = %1"_s.arg(step + 1));
        }
        run(u"PRAGMA application_id = %1"_s.arg(format.applicationId));
    });
}

QSqlQuery &Database::run(const QString &statement, const QVariantList &values)
{
    auto found = m_statements.find(statement);
    if (found == m_statements.end())
        found =
            m_statements.try_emplace(statement, QSqlDatabase::database(m_connection, false)).first;
    QSqlQuery &query = found->second;
    query.finish();
    if (m_error)
        return query;
    query.setForwardOnly(true);
    const bool isPrepared = !query.lastQuery().isEmpty() && !query.lastError().isValid();
    bool succeeded = isPrepared || query.prepare(statement);
    for (int i = 0; succeeded && i < values.size(); ++i)
        query.bindValue(i, values[i]);
    succeeded = succeeded && query.exec();
    if (!succeeded)
        m_error = query.lastError().databaseText();
    return query;
}

QVariant Database::scalar(const QString &statement, const QVariantList &values)
{
    QSqlQuery &query = run(statement, values);
    QVariant value = query.next() ? query.value(0) : QVariant();
    query.finish();
    return value;
}

Result<> Database::transaction(const std::function<void()> &work, bool writes)
{
    run(writes ? u"BEGIN IMMEDIATE"_s : u"BEGIN"_s);
    work();
    for (auto &[statement, query] : m_statements)
        query.finish();
    run(u"COMMIT"_s);
    Result<> outcome = takeFailure();
    if (!outcome) {
        run(u"ROLLBACK"_s);
        m_error.reset(); // SQLite may have rolled back by itself.
    }
    return outcome;
}

Result<> Database::takeFailure()
{
    const std::optional<QString> error = std::exchange(m_error, std::nullopt);
    if (!error)
        return {};
    return Failure{Tr::tr("Cannot use %1: %2.").arg(QDir::toNativeSeparators(m_path), *error),
                   Tr::tr("Check the free space and permissions; if it is damaged, move it away.")};
}

} // namespace lagwarden
