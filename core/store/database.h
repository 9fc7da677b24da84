// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"

#include <QSqlQuery>
#include <QStringList>

#include <map>
#include <memory>
#include <optional>
#include <span>

namespace lagwarden {

/// Whether other computers may have the same files open, by what QStorageInfo says of a volume.
bool isNetworkFileSystem(const QByteArray &type, const QByteArray &device);

/// One SQLite connection, for use on one thread. After a statement fails, the rest are skipped
/// until the transaction ends, so a run of them needs one check.
class Database
{
    Q_DISABLE_COPY_MOVE(Database)

public:
    struct Format
    {
        int applicationId = 0;
        int firstVersion = 1; ///< The first version that was released.
        /// The first entry creates a file, and each later one takes it to the next version. A
        /// released entry never changes.
        std::vector<QStringList> migrations;
        bool syncsFully = false; ///< If set, a commit also outlives a power cut.
    };

    enum class Access {
        Shared,      ///< In WAL mode on a local disk, so that readers and a writer do not wait.
        OneFile,     ///< Leaves no side file between commits, so it can be copied as it is.
        KeptJournal, ///< Its journal is never deleted, and so keeps its space on a full disk.
        ReadOnly,    ///< It must exist, and is never changed.
        Locked,      ///< The same for a Shared file that this user may not write, or write beside.
    };

    /// Opens or creates a file and brings it up to date; with no path, works in memory.
    /// A newer or foreign file is refused untouched.
    static Result<std::unique_ptr<Database>> open(const QString &path, const Format &format,
                                                  Access access = Access::Shared);
    ~Database();

    /// The query stays valid until the same statement is run again.
    QSqlQuery &run(const QString &statement, const QVariantList &values = {});
    /// Returns the first column of the first row, or null when there is no row.
    QVariant scalar(const QString &statement, const QVariantList &values = {});
    /// Like scalar(), for a column of milliseconds.
    std::optional<Millis> scalarTime(const QString &statement, const QVariantList &values);

    /// Commits what `work` ran or, if any of it failed, none of it.
    Result<> transaction(const std::function<void()> &work, bool writes = true);

    /// The size of the file without its free pages.
    qint64 usedBytes();
    qint64 fileBytes();
    /// Gives the free pages back to the file system. It needs disk space for a copy.
    Result<> compact();
    Result<> copyTo(const QString &path);

private:
    explicit Database(QString path);
    Result<> migrate(const Format &format, Access access);
    void finish(QSqlQuery &query);
    Result<> takeFailure();

    QString m_path;
    QString m_connection;
    std::map<QString, QSqlQuery> m_statements;
    std::optional<QString> m_error;
};

} // namespace lagwarden
