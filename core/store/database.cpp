// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/database.h"

#include "core/base/text.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlError>
#include <QStorageInfo>
#include <QUrl>
#include <QUuid>

namespace lagwarden {

bool isNetworkFileSystem(const QByteArray &type, const QByteArray &device)
{
    static const QByteArrayList types{"nfs",   "nfs4",   "cifs",   "smb3",    "smbfs",  "afpfs",
                                      "afs",   "9p",     "ceph",   "gpfs",    "lustre", "webdav",
                                      "davfs", "beegfs", "vboxsf", "virtiofs"};
    // Windows names a share's own file system, and gives its address as the device.
    const bool isShare = device.startsWith("\\\\") && !device.startsWith("\\\\?\\Volume");
    return isShare || types.contains(type.toLower()) || type.startsWith("fuse.");
}

Database::Database(QString path)
    : m_path(std::move(path))
    , m_connection(QUuid::createUuid().toString())
{}

Database::~Database()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString &path, const Format &format,
                                                 Access access)
{
    std::unique_ptr<Database> database(new Database(path));
    {
        QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, database->m_connection);
        connection.setDatabaseName(path.isEmpty() ? u":memory:"_s : path);
        if (access == Access::ReadOnly)
            connection.setConnectOptions(u"QSQLITE_OPEN_READONLY"_s);
        if (access == Access::Locked)
            connection.setConnectOptions(u"QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI"_s);
        // To read a file in WAL mode, SQLite makes two files beside it unless it is told that
        // nobody writes. That is so when there is no log beside it.
        if (access == Access::Locked && !QFile::exists(path + u"-wal"_s))
            connection.setDatabaseName(QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)
                                       + u"?immutable=1"_s);
        if (!connection.open())
            database->m_error = connection.lastError().text();
    }
    if (const Result<> migrated = database->migrate(format, access); !migrated)
        return migrated.failure();
    return database;
}

Result<> Database::migrate(const Format &format, Access access)
{
    const auto storedVersion = [this] { return scalar(u"PRAGMA user_version"_s).toInt(); };
    const int latest = format.firstVersion - 1 + int(format.migrations.size());
    int version = 0;
    int owner = 0;
    bool blank = false;
    bool hasViews = false; // None of our formats has one, and reading one may never end.
    // These are read together, as another process may be creating the file.
    const auto identify = [&] {
        version = storedVersion();
        owner = scalar(u"PRAGMA application_id"_s).toInt();
        blank = scalar(u"SELECT count(*) FROM sqlite_master"_s).toInt() == 0;
        hasViews = scalar(u"SELECT count(*) FROM sqlite_master WHERE type = 'view'"_s).toBool();
    };
    if (Result<> identified = transaction(identify, false); !identified)
        return identified;

    const QString name = QDir::toNativeSeparators(m_path);
    const bool isForeign = owner != format.applicationId || version < format.firstVersion
                           || (hasViews && version <= latest);
    if (isForeign && access == Access::ReadOnly)
        return Failure{Tr::tr("%1 is not a Lagwarden file of this kind.").arg(name)};
    if (isForeign && !blank)
        return Failure{Tr::tr("%1 is not a Lagwarden file.").arg(name), Tr::tr("Move it away.")};
    if (version > latest) {
        return Failure{Tr::tr("%1 was written by a newer Lagwarden.").arg(name),
                       Tr::tr("Upgrade to use it. It has not been changed.")};
    }
    // WAL needs memory that all its users share, which computers with one home folder do not.
    const QStorageInfo disk(QFileInfo(m_path).absolutePath());
    const bool usesWal =
        access == Access::Shared && !isNetworkFileSystem(disk.fileSystemType(), disk.device());
    if (access == Access::Shared)
        scalar(usesWal ? u"PRAGMA journal_mode = WAL"_s : u"PRAGMA journal_mode = DELETE"_s);
    if (access == Access::KeptJournal) {
        scalar(u"PRAGMA journal_mode = PERSIST"_s);
        m_error.reset(); // A file that another process has open in WAL mode stays so, and works.
    }
    // Without WAL the journal's removal is the commit, and only EXTRA syncs that.
    scalar(u"PRAGMA synchronous = %1"_s.arg(!format.syncsFully ? u"NORMAL"
                                            : usesWal          ? u"FULL"
                                                               : u"EXTRA"));
    if (format.syncsFully) // On macOS a plain fsync leaves the data in the drive's cache.
        scalar(u"PRAGMA fullfsync = ON"_s);
    if (version == latest)
        return takeFailure();
    return transaction([&] {
        // Read again under the write lock: another process may have just done this.
        for (int next = std::max(storedVersion() + 1, format.firstVersion); next <= latest;
             ++next) {
            for (const QString &statement : format.migrations.at(next - format.firstVersion))
                run(statement);
            run(u"PRAGMA user_version = %1"_s.arg(next));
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
    finish(query);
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
    finish(query);
    return value;
}

std::optional<Millis> Database::scalarTime(const QString &statement, const QVariantList &values)
{
    const QVariant value = scalar(statement, values);
    return value.isNull() ? std::nullopt : std::optional(Millis(value.toLongLong()));
}

/// A damaged page ends a query's rows early, which must not pass for all of them.
void Database::finish(QSqlQuery &query)
{
    if (query.isActive() && query.lastError().isValid() && !m_error)
        m_error = query.lastError().databaseText();
    query.finish();
}

Result<> Database::transaction(const std::function<void()> &work, bool writes)
{
    run(writes ? u"BEGIN IMMEDIATE"_s : u"BEGIN"_s);
    work();
    for (auto &[statement, query] : m_statements)
        finish(query);
    run(u"COMMIT"_s);
    Result<> outcome = takeFailure();
    if (!outcome) {
        run(u"ROLLBACK"_s);
        m_error.reset(); // SQLite may have rolled back by itself.
    }
    return outcome;
}

qint64 Database::fileBytes()
{
    return scalar(u"PRAGMA page_count"_s).toLongLong() * scalar(u"PRAGMA page_size"_s).toInt();
}

qint64 Database::usedBytes()
{
    return fileBytes()
           - scalar(u"PRAGMA freelist_count"_s).toLongLong()
                 * scalar(u"PRAGMA page_size"_s).toInt();
}

Result<> Database::compact()
{
    run(u"VACUUM"_s);
    scalar(u"PRAGMA wal_checkpoint(TRUNCATE)"_s);
    return takeFailure();
}

Result<> Database::copyTo(const QString &path)
{
    run(u"VACUUM INTO ?"_s, {path});
    if (const std::optional<QString> error = std::exchange(m_error, std::nullopt))
        return Failure{*error};
    return {};
}

Result<> Database::takeFailure()
{
    const std::optional<QString> error = std::exchange(m_error, std::nullopt);
    if (!error)
        return {};
    const bool isDamaged = error->contains(u"malformed") || error->contains(u"not a database")
                           || error->contains(u"no such ");
    return Failure{
        Tr::tr("Cannot use %1: %2.").arg(QDir::toNativeSeparators(m_path), *error),
        isDamaged
            ? Tr::tr("The file is damaged. Keep a copy, and move it away.")
            : Tr::tr("Check the free space, and the permissions of the file and its folder.")};
}

} // namespace lagwarden
