// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>
#include <QStringList>

namespace lagwarden::testing {

struct CliRun
{
    int exitCode = -1;
    QString out;
    QString err;

    QJsonObject json() const;
    /// From the JSON of `status`; empty when it is not there.
    QJsonObject group(const QString &name) const;
};

QString programPath(const QString &name);
CliRun runCli(const QStringList &arguments);

} // namespace lagwarden::testing
