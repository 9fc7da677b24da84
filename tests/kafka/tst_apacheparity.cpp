// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/suites.h"

#include <QJsonArray>

using namespace lagwarden;
using namespace lagwarden::testing;

/// `lagwarden-cli status` beside Apache's `kafka-consumer-groups --describe`.
class ApacheParity : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void everyPartitionAgrees_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("members");
        QTest::addColumn<QString>("state");
        QTest::newRow("classic") << int(ConsumerPlan::Classic) << 3 << "Stable";
        if (KafkaCluster::isVersion4())
            QTest::newRow("kip848") << int(ConsumerPlan::Kip848) << 3 << "Stable";
        QTest::newRow("memberless") << int(ConsumerPlan::Memberless) << 1 << "Empty";
        QTest::newRow("stopped") << int(ConsumerPlan::Classic) << 0 << "Empty";
    }

    void everyPartitionAgrees()
    {
        QFETCH(int, kind);
        QFETCH(int, members);
        QFETCH(QString, state);
        const KafkaCluster &cluster = KafkaCluster::shared();
        const QString group = QString("parity-") + QTest::currentDataTag();
        const QStringList topics{group + "-a", group + "-b"};
        KafkaAdmin admin(cluster.bootstrap());
        for (const QString &topic : topics) {
            admin.setPartitions(topic, 4);
            admin.appendToEach(topic, 400);
            admin.commit(group,
                         {{{topic, 0}, 10}, {{topic, 1}, 20}, {{topic, 2}, 30}, {{topic, 3}, 400}});
        }

        // Real consumers read a part and then hold still, so that both tools see one state.
        PacedConsumers consumers(cluster.bootstrap(),
                                 {group, topics, 0, ConsumerPlan::Kind(kind), 200ms}, members);
        Watcher watcher(cluster.bootstrap());
        if (state == "Stable")
            QVERIFY(watcher.untilStable(group, members));
        if (members > 0) {
            consumers.setRate(100);
            QVERIFY(watcher.until(group, [](auto &now) { return now.totals.backlog.sum < 2100; }));
            consumers.setRate(0);
            QVERIFY(watcher.until(group, [](auto &now) { return now.stillFor > 1500ms; }));
        } else {
            admin.deleteRecordsBefore({topics[0], 0}, 300);
            admin.commit(group, {{{topics[1], 3}, 450}});
        }

        const CliRun ours =
            runCli({"status", "-b", cluster.bootstrap(), "--group", group, "--json"});
        QCOMPARE(ours.exitCode, 0);
        QCOMPARE(ours.group(group)["state"], state);
        QStringList ourRows;
        const QJsonArray partitions = ours.group(group)["partitions"].toArray();
        for (const auto &entry : partitions) {
            const QJsonObject row = entry.toObject();
            QStringList fields;
            for (const char *key :
                 {"topic", "partition", "committed", "end", "lag", "owner", "host"})
                fields << (row[key].isNull() ? "-" : row[key].toVariant().toString());
            ourRows << fields.join(' ');
        }

        QStringList apacheRows;
        const QString printed = cluster.runTool("consumer.group.ConsumerGroupCommand",
                                                {"--describe", "--group", group});
        for (const QString &line : printed.split('\n')) {
            if (line.startsWith(group))
                apacheRows << line.split(' ', Qt::SkipEmptyParts).mid(1, 7).join(' ');
        }
        apacheRows.sort();
        QCOMPARE(apacheRows.size(), 8);
        QCOMPARE(ourRows, apacheRows);
    }
};

LAGWARDEN_SUITE(ApacheParity);
#include "tst_apacheparity.moc"
