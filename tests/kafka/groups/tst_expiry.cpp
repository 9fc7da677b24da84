// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/groups/staging.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// Commits on a broker that keeps them for one minute.
class Expiry : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void isForecastAlarmedAndPutRight()
    {
        const KafkaCluster cluster(
            1, {"offsets.retention.minutes=1", "offsets.retention.check.interval.ms=500"});
        const QString bootstrap = cluster.bootstrap();
        KafkaAdmin admin(bootstrap);
        for (const char *topic : {"kept", "other"})
            admin.setPartitions(topic, 1, 1, {{"retention.ms", "10000"}});
        const CliRun extended =
            runCli(QStringList{"retention", "-b", bootstrap, "--topic", "kept", "--keep", "forever"}
                   + aloneOn("kept"));
        QCOMPARE(extended.exitCode, 0);
        admin.appendToEach("kept", 100);
        admin.commit("moved-on", {{{"kept", 0}, 40}});
        const Millis committedAt = Instant::now().utc;
        admin.commit("restarted", {{{"kept", 0}, 40}});
        admin.commit("stopped", {{{"kept", 0}, 30}});
        const PacedConsumers elsewhere(bootstrap, {"moved-on", {"other"}, 100});
        {
            // Its commits count from when it empties, not from when they were made.
            const PacedConsumers member(bootstrap, {"stopped", {"kept"}, 0});
            QVERIFY(Watcher(bootstrap).untilStable("stopped", 1));
            QVERIFY(
                statusOf("stopped", {}, bootstrap).group("stopped")["commits_expire_s"].isNull());
            QTest::qWait(10'000);
        }
        const Millis emptiedAt = Instant::now().utc;
        QTest::qWait(5000);
        admin.commit("stopped", {{{"kept", 0}, 30}}); // Nor does a later reset renew them.

        const CliRun before = runCli({"status", "-b", bootstrap, "--json", "--check"});
        const Millis seenAt =
            Millis(QDateTime::fromString(before.json()["time"].toString(), Qt::ISODateWithMs)
                       .toMSecsSinceEpoch());
        for (const auto &[name, from] :
             {std::pair("stopped", emptiedAt), {"moved-on", committedAt}}) {
            const QJsonObject group = before.group(name);
            QVERIFY2(
                std::abs(group["commits_expire_s"].toDouble() - toSeconds(from + 1min - seenAt))
                    < 3,
                qPrintable(before.out));
            QCOMPARE(group["commits_expire_estimated"], false);
            QCOMPARE(group["data_loss_s"], group["commits_expire_s"]);
            QVERIFY(findingCodes(group).startsWith("commits-expiring"));
        }
        QCOMPARE(before.exitCode, 5);

        // One group's commits go while it is watched, and another's after the watch has ended.
        const auto watch = [&](Millis span) {
            return runCli(
                       {"watch", "-b", bootstrap, "--json", "--for", QString("%1s").arg(span / 1s)})
                .out;
        };
        QString told = watch(committedAt + 65s - Instant::now().utc);
        QTRY_VERIFY_WITH_TIMEOUT(admin.committed("stopped").empty(), 30'000);
        told += watch(4s);
        QVERIFY2(!told.contains("resolve"), qPrintable(told));
        const QJsonArray alarms =
            runCli({"alarms", "-b", bootstrap, "--json"}).json()["alarms"].toArray();
        QCOMPARE(alarms.size(), 3);
        for (const QJsonValue alarm : alarms)
            QCOMPARE(alarm["causes"]["commits"], "emergency");
        const QJsonObject gone = runCli({"status", "-b", bootstrap, "--json"}).group("stopped");
        QCOMPARE(gone["backlog"], 70);
        QVERIFY(gone["partitions"][0]["committed"].isNull());
        QCOMPARE(gone["partitions"][0]["last_committed"], 30);

        // The records that it has not read are still owed to it.
        QCOMPARE(runCli(QStringList{"undo", extended.json()["id"].toString(), "-b", bootstrap}
                        + aloneOn("kept"))
                     .failedGuards(),
                 QStringList{"nothing-unread"});

        const QStringList reset =
            QStringList{"reset", "-b", bootstrap, "--group", "stopped"} + soloOn("stopped");
        QVERIFY(runCli(reset + QStringList{"--topic", "kept", "--to-earliest"})
                    .err.contains("never creates a group"));
        const CliRun restored = runCli(reset + QStringList{"--last-commits"});
        QVERIFY2(restored.exitCode == 0, qPrintable(restored.out + restored.err));
        QCOMPARE(admin.committed("stopped").at({"kept", 0}), 30);
        QCOMPARE(statusOf("stopped", {}, bootstrap).group("stopped")["partitions"][0]["status"],
                 "lagging");

        // A consumer that restarts at the end has skipped the backlog, which must not pass for
        // calm.
        admin.commit("restarted", {{{"kept", 0}, 100}});
        QVERIFY(statusOf("restarted", {}, bootstrap).out.contains("60 offsets were passed over"));
        QCOMPARE(runCli({"dismiss", "-b", bootstrap, "--group", "moved-on"}).exitCode, 0);
        QCOMPARE(statusOf("moved-on", {"--check"}, bootstrap).exitCode, 0);
    }
};

LAGWARDEN_SUITE(Expiry);

#include "tst_expiry.moc"
