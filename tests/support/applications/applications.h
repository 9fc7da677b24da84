// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/applications/librdkafkagroup.h"

#include <QProcess>
#include <QTemporaryDir>

namespace lagwarden::testing {

/// Real consumer applications and their producers, for as long as this object lives.
class Applications
{
    Q_DISABLE_COPY_MOVE(Applications)

public:
    explicit Applications(QString bootstrap);
    ~Applications();

    /// Passes on one of the commands of Applications.java, and does not wait for it.
    void command(const QString &group, const QString &text);
    /// Waits for the group's commands, and gives the UTC time at which the last of its partitions
    /// got from old records to a fresh one.
    Millis caughtUpAt(const QString &group);

private:
    QString m_bootstrap;
    QTemporaryDir m_directory;
    QProcess m_java;
    std::map<QString, LibrdkafkaGroup> m_librdkafka;
};

} // namespace lagwarden::testing
