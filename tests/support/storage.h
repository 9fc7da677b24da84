// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QStringList>

#include <sys/resource.h>

namespace lagwarden::testing {

/// Empty when there is no such file.
QByteArray contentOf(const QString &path);

/// Whether every statement ran on this SQLite file.
bool runSql(const QString &path, const QStringList &statements);
/// Makes an SQLite file from a fixture such as `history-v3.sql`.
bool restoreFixture(const QString &name, const QString &path);

/// While it lives, this process can write to no file beyond its first bytes.
class FullDisk
{
    Q_DISABLE_COPY_MOVE(FullDisk)

public:
    FullDisk();
    ~FullDisk();

private:
    rlimit m_before{};
};

} // namespace lagwarden::testing
