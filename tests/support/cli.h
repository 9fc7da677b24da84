// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

#include <QJsonObject>
#include <QStringList>

namespace lagwarden::testing {

struct CliRun
{
    int exitCode = -1;
    QString out;
    QString err;

    QJsonObject json() const;
    /// From the JSON of a plan or a change: the `to` of each partition.
    Offsets targets() const;
    /// The codes of the guards in that JSON that did not pass.
    QStringList failedGuards() const;
    /// From the JSON of `status`; empty when it is not there.
    QJsonObject group(const QString &name) const;
};

QString programPath(const QString &name);
CliRun runCli(const QStringList &arguments);
/// Whether a reset to the latest offsets died of SIGKILL, having written this many partitions.
bool dieInReset(const QString &bootstrap, const QString &group, int partitions);
/// Whether a replay of all that is owed died of SIGKILL, just after sending this many records.
bool dieInReplay(const QString &bootstrap, int records);
/// The options that carry out alone a change that moves no offsets.
QStringList aloneOn(const QString &subject);
/// The options that carry a change out alone, with next to no waiting.
QStringList soloOn(const QString &group);

} // namespace lagwarden::testing
