// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/groups/staging.h"
#include "tests/support/javaclient.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// Streams and share groups, with Apache's own clients and tools.
class NewKinds : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        REQUIRE_KAFKA_4();
    }

    void isWatchedGuardedResetAndUndone_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("tool");
        QTest::newRow("streams") << "Streams" << "streams.StreamsGroupCommand";
        QTest::newRow("share") << "Share" << "consumer.group.ShareGroupCommand";
    }

    void isWatchedGuardedResetAndUndone()
    {
        QFETCH(QString, kind);
        QFETCH(QString, tool);
        const QString name = "kind-" + kind.toLower();
        const QString bootstrap = sharedAddress();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions(name, 2, 1, {{"retention.ms", "20000"}});
        const CliRun extended =
            runCli(QStringList{"retention", "-b", bootstrap, "--topic", name, "--keep", "1d"}
                   + aloneOn(name));
        QCOMPARE(extended.exitCode, 0);

        Watcher watcher(bootstrap);
        const QStringList reset = QStringList{"reset", "-b",           bootstrap,    "--group",
                                              name,    "--all-topics", "--shift-by", "100"}
                                  + soloOn(name);
        {
            const JavaClient member(kind.toLower(), bootstrap, name, {name}, 5000);
            std::optional<PacedProducer> producer(std::in_place, bootstrap, name, 2, 200);
            // Neither the wait for an assignment nor that for the first commit is trouble.
            bool hadTrouble = false;
            QVERIFY(watcher.until(name, [&](const GroupLag &group) {
                hadTrouble = hadTrouble || (!group.members.empty() && group.trouble());
                return group.state == GroupState::Stable && group.totals.backlog.complete()
                       && std::ranges::count_if(group.partitions, [](auto &row) {
                              return row.member && row.committed;
                          }) == 2;
            }));
            QVERIFY(!hadTrouble);
            // Streams commits next in 30 s, and Apache's tool shows only what members are assigned.
            producer.reset();
            admin.appendToEach(name, 100);
            QTRY_COMPARE_WITH_TIMEOUT(rowsOf(statusOf(name).group(name)), apachesRows(tool, name),
                                      20'000);
            QVERIFY(runCli(reset).failedGuards().contains("empty"));
        }
        QVERIFY(watcher.until(name, [](auto &group) { return group.state == GroupState::Empty; }));
        if (kind == "Share") { // What it has acknowledged is not lost when it is deleted.
            const QJsonValue row = statusOf(name).group(name)["partitions"][0];
            admin.deleteRecordsBefore({name, 0}, row["end"].toInt() - row["lag"].toInt());
            QCOMPARE(statusOf(name).group(name)["lost"], 0);
        }
        admin.appendToEach(name, 2500);
        QVERIFY(watcher.until(name, having(FindingCode::NoConsumers)));

        const CliRun all = runCli({"status", "-b", bootstrap, "--json"});
        const QJsonObject group = all.group(name);
        QCOMPARE(group["type"], kind);
        QVERIFY(group["backlog"].toInt() >= 5000 && group["oldest_unread_s"].isDouble());
        const auto stored = [&] {
            QStringList rows;
            if (kind == "Share")
                return apachesRows(tool, name);
            for (const auto &[id, offset] : admin.committed(name))
                rows << QString("%1 %2 %3")
                            .arg(id.partition)
                            .arg(offset)
                            .arg(group["partitions"][id.partition]["end"].toInt() - offset);
            return rows;
        };
        QCOMPARE(rowsOf(group), stored());

        // Its unread records are older than the old retention allows.
        QVERIFY(watcher.until(name, [](auto &now) { return now.totals.age() > Millis(19s); }));
        const CliRun shortened = runCli(
            QStringList{"undo", extended.json()["id"].toString(), "-b", bootstrap} + aloneOn(name));
        QCOMPARE(shortened.failedGuards(), QStringList{"nothing-unread"});

        const CliRun moved = runCli(reset);
        QVERIFY2(moved.exitCode == 0, qPrintable(moved.out + moved.err));
        QCOMPARE(statusOf(name).group(name)["partitions"][0]["committed"].toInt(),
                 group["partitions"][0]["committed"].toInt() + 100);
        QCOMPARE(rowsOf(statusOf(name).group(name)), stored());
        const CliRun undone = runCli(
            QStringList{"undo", moved.json()["id"].toString(), "-b", bootstrap} + soloOn(name));
        QVERIFY2(undone.exitCode == 0, qPrintable(undone.out + undone.err));
        QCOMPARE(statusOf(name).group(name)["partitions"][0]["committed"],
                 group["partitions"][0]["committed"]);
    }

    void undoTakesBackAShareGroupsFirstStartOffset()
    {
        const QString name = "kind-share";
        KafkaAdmin admin(sharedAddress());
        admin.setPartitions("kind-more", 1);
        admin.appendToEach("kind-more", 10);
        const QStringList cluster = QStringList{"-b", sharedAddress()} + soloOn(name);
        const CliRun first =
            runCli(QStringList{"reset", "--group", name, "--topic", "kind-more", "--to-offset", "4"}
                   + cluster);
        QCOMPARE(first.exitCode, 0);
        QCOMPARE(rowsOf(statusOf(name).group(name)).front(), "0 4 6");
        QCOMPARE(runCli(QStringList{"undo", first.json()["id"].toString()} + cluster).exitCode, 0);
        QCOMPARE(statusOf(name).group(name)["partitions"][0]["status"], "no-commit");
    }

private:
    /// Partition, commit and lag.
    static QStringList rowsOf(const QJsonObject &group)
    {
        QStringList rows;
        const QJsonArray partitions = group["partitions"].toArray();
        for (const QJsonValue row : partitions)
            rows << QString("%1 %2 %3")
                        .arg(row["partition"].toInt())
                        .arg(row["committed"].toInt(-1))
                        .arg(row["lag"].toInt(-1));
        return rows;
    }

    static QStringList apachesRows(const QString &tool, const QString &group)
    {
        QStringList titles;
        QStringList rows;
        const QString table = KafkaCluster::shared().runTool(
            tool, {"--describe", "--offsets", "--verbose", "--group", group});
        for (const QString &line : table.split('\n')) {
            const QStringList cells = line.split(' ', Qt::SkipEmptyParts);
            if (cells.value(0) == "GROUP")
                titles = cells;
            const auto cell = [&](const char *title) {
                return cells.value(titles.indexOf(QRegularExpression(title)));
            };
            if (cells.value(0) == group)
                rows << cell("PARTITION") + ' ' + cell("(START|CURRENT)-OFFSET") + ' '
                            + cell(".*LAG");
        }
        rows.sort();
        return rows;
    }
};

LAGWARDEN_SUITE(NewKinds);

#include "tst_newkinds.moc"
