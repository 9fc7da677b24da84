// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/cli.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace lagwarden::testing {

QJsonObject CliRun::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

QJsonObject CliRun::group(const QString &name) const
{
    const QJsonArray groups = json()["groups"].toArray();
    for (const auto &entry : groups) {
        if (entry.toObject()["group"] == name)
            return entry.toObject();
    }
    return {};
}

QString programPath(const QString &name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

CliRun runCli(const QStringList &arguments)
{
    QProcess process;
    process.start(programPath("lagwarden-cli"), arguments);
    const bool ended =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace lagwarden::testing
