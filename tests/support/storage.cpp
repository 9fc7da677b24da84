// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/storage.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <csignal>

namespace lagwarden::testing {

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool runSql(const QString &path, const QStringList &statements)
{
    bool ran = true;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "by-hand");
        database.setDatabaseName(path);
        database.open();
        for (const QString &statement : statements)
            ran = QSqlQuery(database).exec(statement) && ran;
    }
    QSqlDatabase::removeDatabase("by-hand");
    return ran;
}

bool restoreFixture(const QString &name, const QString &path)
{
    return runSql(path, QString(contentOf(":/fixtures/" + name)).split(";\n", Qt::SkipEmptyParts));
}

FullDisk::FullDisk()
{
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &m_before);
    const rlimit none{1, m_before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
}

FullDisk::~FullDisk()
{
    setrlimit(RLIMIT_FSIZE, &m_before);
}

} // namespace lagwarden::testing
