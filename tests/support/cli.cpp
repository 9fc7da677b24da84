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

Offsets CliRun::targets() const
{
    Offsets offsets;
    const QJsonArray rows = json()["partitions"].toArray();
    for (const auto &entry : rows) {
        const QJsonObject row = entry.toObject();
        offsets[{row["topic"].toString(), row["partition"].toInt()}] = row["to"].toInteger(-1);
    }
    return offsets;
}

QStringList CliRun::failedGuards() const
{
    QStringList codes;
    const QJsonArray guards = json()["guards"].toArray();
    for (const auto &guard : guards) {
        if (!guard.toObject()["passed"].toBool())
            codes << guard.toObject()["code"].toString();
    }
    return codes;
}

QStringList aloneOn(const QString &subject)
{
    return {"--execute", "--confirm", subject, "--reason", "a test", "--solo", "--json"};
}

QStringList soloOn(const QString &group)
{
    return aloneOn(group) + QStringList{"--quiet-for", "0", "--watch", "0"};
}

QString programPath(const QString &name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

bool dieInReset(const QString &bootstrap, const QString &group, int partitions)
{
    constexpr int crashed = -1;
    return QProcess::execute(programPath("lagwarden-dying-reset"),
                             {bootstrap, group, QString::number(partitions)})
           == crashed;
}

bool dieInReplay(const QString &bootstrap, int records)
{
    return dieInReset(bootstrap, {}, records);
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
