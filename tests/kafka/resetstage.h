// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/resetbench.h"
#include "tests/support/suites.h"

#include <QJsonArray>

namespace lagwarden::testing {

/// On the shared broker: a group and a topic of one name, with three partitions of 100 records,
/// each committed at 40.
struct ResetStage
{
    explicit ResetStage(QString newName)
        : name(std::move(newName))
    {
        admin.setPartitions(name, 3);
        admin.appendToEach(name, 100);
        admin.commit(name, {{{name, 0}, 40}, {{name, 1}, 40}, {{name, 2}, 40}});
    }

    /// A group that nobody has joined is taken for a job, whose commits may leap with no finding.
    void joinOnce() const
    {
        const PacedConsumers member(bootstrap, {name, {name}});
        QVERIFY(Watcher(bootstrap).untilStable(name, 1));
    }

    /// The commits alone, by topic and partition.
    QString commits()
    {
        QStringList offsets;
        for (const auto &[id, offset] : admin.committed(name))
            offsets << QString::number(offset);
        return offsets.join(' ');
    }

    CliRun reset(const QStringList &arguments) const
    {
        return runCli(QStringList{"reset", "-b", bootstrap, "--group", name} + arguments);
    }
    CliRun resetToLatest() const
    {
        return reset(QStringList{"--all-topics", "--to-latest"} + soloOn(name));
    }
    CliRun followUp(const QString &command, const QJsonValue &id) const
    {
        return runCli(QStringList{command, id.toString()} + soloOn(name));
    }
    static QJsonArray audit() { return runCli({"audit", "--json"}).json()["changes"].toArray(); }

    static constexpr auto untouched = "40 40 40";
    QString home = freshHome();
    QString name;
    QString bootstrap = KafkaCluster::shared().bootstrap();
    KafkaAdmin admin{bootstrap};
};

} // namespace lagwarden::testing
