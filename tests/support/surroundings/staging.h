// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"
#include "tests/support/cli.h"

namespace lagwarden::testing {

/// Writes one record of a transaction that no coordinator is told of, which is how one comes to
/// hang. The broker must have transaction.partition.verification.enable=false.
void writeStrayRecord(const QString &address, const TopicPartition &partition, qint64 producerId,
                      int epoch = 0);

/// Replaces all of a user's ACLs. Each is like `Read topic orders`, `Alter cluster` or
/// `Write txn *`, and allows that.
void setAcls(const QString &bootstrap, const QString &user, const QStringList &acls);

/// From the JSON of `status`; empty when the group does not have it.
QJsonObject findingIn(const CliRun &run, const QString &group, const QString &code);

} // namespace lagwarden::testing

#define VERIFY_EXIT(run, code)                                                                     \
    QVERIFY2((run).exitCode == (code),                                                             \
             qPrintable(QString::number((run).exitCode) + (run).out + (run).err))
#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
