// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/profilestore.h"
#include "tests/support/cli.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QTcpServer>

using namespace lagwarden;
using namespace lagwarden::testing;

class CommandLine : public QObject
{
    Q_OBJECT

private slots:
    void jsonHasTheDocumentedFields()
    {
        const CliRun run = runCli({"status", "--drill", "producer-surge", "--group",
                                   "order-events-consumer", "--json", "--no-age"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.json().keys().join(' '),
                 "all_groups_listed brokers cluster_findings cluster_id drill groups "
                 "groups_left_out sweep_ms time");
        QCOMPARE(run.json()["groups"].toArray().size(), 1);
        const QJsonObject group = run.group("order-events-consumer");
        QCOMPARE(
            group.keys().join(' '),
            "active_without_members backlog backlog_bytes backlog_is_upper_bound "
            "commit_interval_s commits_expire_estimated commits_expire_s complete "
            "condition connector consume_rate consumer_rate consumer_rate_is_lower_bound consumers "
            "coordinator data_loss_estimated data_loss_if_stopped_s data_loss_s drain_high_s "
            "drain_low_s drain_s drains error findings group lost members "
            "oldest_unread_complete oldest_unread_estimated oldest_unread_s partitions pods "
            "produce_rate rates_complete state topics type");
        QVERIFY(group["oldest_unread_s"].isNull());
        QCOMPARE(group["findings"][0].toObject().keys().join(' '),
                 "code evidence members next_step partitions record_checks since since_estimated "
                 "summary");
        QCOMPARE(group["state"], "Stable");
        QCOMPARE(group["members"], 6);
        COMPARE_WITHIN(group["consume_rate"].toDouble(), 3000, 0.05);

        const QJsonArray partitions = group["partitions"].toArray();
        QCOMPARE(partitions[0].toObject().keys().join(' '),
                 "added backlog committed consume_rate end error held host in_sync lag "
                 "last_committed last_stable "
                 "leader lost oldest_unread_doubt oldest_unread_estimated oldest_unread_s owner "
                 "partition produce_rate replicas start status topic topic_left transaction "
                 "unread_at_most");
        qint64 sum = 0;
        for (const auto &entry : partitions)
            sum += entry.toObject()["end"].toInteger() - entry.toObject()["committed"].toInteger();
        QCOMPARE(group["backlog"].toInteger(), sum);
    }

    void tableSaysThatItIsADrillAndPutsTheWorstFirst()
    {
        const QStringList lines = runCli({"status", "--drill", "producer-surge"}).out.split('\n');
        QVERIFY(lines.at(0).startsWith("Drill: producer-surge at ") && lines[0].endsWith(" UTC"));
        QVERIFY(lines.at(3).startsWith("order-events-consumer") && lines[3].endsWith("Surge"));
        QVERIFY(runCli({"drills"}).out.contains("producer-surge"));
    }

    void usualClusterIsTheDrillUntilOneIsSaved()
    {
        QCOMPARE(runCli({"status", "--or-usual", "--json"}).json()["drill"], "producer-surge");
        const QString address = QString("127.0.0.1:%1").arg(freePorts());
        QVERIFY(ProfileStore().save({.name = "down", .bootstrapServers = {address}}));
        const QString error = runCli({"status", "--or-usual"}).err;
        QVERIFY2(error.startsWith("Cannot connect to " + address + ": Connection refused."),
                 qPrintable(error));
        freshHome();
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        QTest::newRow("no command") << "" << 2 << "Give a command";
        QTest::newRow("unknown command") << "stats" << 2 << "no command \"stats\"";
        QTest::newRow("no cluster") << "status" << 2 << "Choose one cluster";
        QTest::newRow("two clusters")
            << "status -b 127.0.0.1:1 --drill producer-surge" << 2 << "Choose one cluster";
        QTest::newRow("unknown option") << "status --drill producer-surge --fast" << 2 << "fast";
        QTest::newRow("stray word") << "status --drill producer-surge billing" << 2 << "billing";
        QTest::newRow("duration") << "status --drill producer-surge --observe soon" << 2
                                  << "not a duration";
        QTest::newRow("unknown drill") << "status --drill x" << 2 << "producer-surge";
        QTest::newRow("unknown profile") << "status --profile x" << 2 << "No saved cluster";
        QTest::newRow("unknown group")
            << "status --drill producer-surge --group x --json" << 1 << "no consumer group";
        QTest::newRow("closed port")
            << QString("status -b 127.0.0.1:%1 --json").arg(freePorts()) << 1 << "refused";
    }

    void refusals()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const CliRun run = runCli(arguments.split(' ', Qt::SkipEmptyParts));
        QTEST(run.exitCode, "exitCode");
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(run.out, "");
    }

    void silentPortFailsWithItsAddress()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const QString address = QString("127.0.0.1:%1").arg(silent.serverPort());
        const CliRun run = runCli({"status", "-b", address});
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.err.contains("No answer from " + address), qPrintable(run.err));
    }
};

LAGWARDEN_SUITE(CommandLine);
#include "tst_cli.moc"
