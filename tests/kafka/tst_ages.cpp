// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/keysample.h"
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/recordwriter.h"
#include "tests/support/suites.h"

#include <QJsonArray>

using namespace lagwarden;
using namespace lagwarden::testing;

using Draft = RecordWriter::Draft;

/// Each test has a topic and a group of one name.
class Ages : public QObject
{
    Q_OBJECT

    QString m_bootstrap;
    std::unique_ptr<KafkaAdmin> m_admin;

    TopicPartition create(const QString &name, const std::map<QString, QString> &configs = {})
    {
        m_admin->setPartitions(name, 1, 1, configs);
        return {name, 0};
    }

    /// One record a second, up to now.
    TopicPartition createWithPast(const QString &name, int seconds,
                                  const std::map<QString, QString> &configs = {})
    {
        TopicPartition partition = create(name, configs);
        const Millis first = Instant::now().utc - seconds * 1s;
        RecordWriter(m_bootstrap).write(partition, seconds, [first](int index) {
            return Draft{first + index * 1s, {}, QByteArray(100, 'x')};
        });
        return partition;
    }

    QJsonObject statusAt(const TopicPartition &partition, qint64 offset)
    {
        m_admin->commit(partition.topic, {{partition, offset}});
        return runCli({"status", "-b", m_bootstrap, "--group", partition.topic, "--json"})
            .group(partition.topic);
    }

    static QJsonValue ofPartition(const QJsonObject &group, const char *key)
    {
        return group["partitions"][0][key];
    }

    static void deny(const QString &topic, const QStringList &operations)
    {
        KafkaCluster::shared().runAclTool({"--add", "--allow-principal", "User:ANONYMOUS",
                                           "--operation", "All", "--topic", topic});
        QStringList arguments{"--add", "--deny-principal", "User:ANONYMOUS", "--topic", topic};
        for (const QString &operation : operations)
            arguments << "--operation" << operation;
        KafkaCluster::shared().runAclTool(arguments);
    }

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_bootstrap = KafkaCluster::shared().bootstrap();
        m_admin = std::make_unique<KafkaAdmin>(m_bootstrap);
    }

    void cleanupTestCase() { m_admin.reset(); }

    void oneSweepGivesAnAgeOfHoursBytesAndTheTimeLeft()
    {
        const QJsonObject group =
            statusAt(createWithPast("hours", 10'000, {{"retention.ms", "18000000"}}), 2800);
        COMPARE_WITHIN(group["oldest_unread_s"].toDouble(), 7200, 0.003);
        QCOMPARE(group["oldest_unread_estimated"], false);
        QCOMPARE(group["backlog_bytes"], 720'000);
        COMPARE_WITHIN(group["data_loss_if_stopped_s"].toDouble(), 18'000 - 7200, 0.003);
        QCOMPARE(group["data_loss_estimated"], false);
    }

    void withDescribeAloneAgeAndRetentionAreEstimates()
    {
        const TopicPartition partition = createWithPast("guarded", 10'000);
        m_admin->deleteRecordsBefore(partition, 1000);
        m_admin->commit("guarded", {{partition, 6400}});
        deny("guarded", {"Read", "DescribeConfigs"});
        const QJsonObject group =
            runCli({"status", "-b", m_bootstrap, "--group", "guarded", "--json"}).group("guarded");
        QCOMPARE(group["backlog"], 3600);
        COMPARE_WITHIN(group["oldest_unread_s"].toDouble(), 3600, 0.05);
        QCOMPARE(group["oldest_unread_estimated"], true);
        // A segment may span half of the 9,000 s that the log holds.
        COMPARE_WITHIN(group["data_loss_if_stopped_s"].toDouble(), 4500 - 3600, 0.2);
        QCOMPARE(group["data_loss_estimated"], true);
        QVERIFY(group["backlog_bytes"].isNull());
        QCOMPARE(
            makeReader(targetAt(m_bootstrap))->makeInspector()->read({partition, 6400}, {}).fault,
            Fault::Denied);
    }

    void freshHandlesLookUpManyTimesAtOnce()
    {
        m_admin->setPartitions("looked-up", 1);
        m_admin->append({"looked-up", 0}, 5);
        std::vector<TimeQuery> queries(16, {{"looked-up", 0}, 1, 1ms});
        queries.push_back({{"never-made", 0}, 1, 1ms});
        for (int round = 0; round < 30; ++round) {
            const auto replies =
                makeReader(targetAt(m_bootstrap))->makeInspector()->lookUp(queries, {});
            QVERIFY(replies[15].first && replies[15].first->offset == 0);
            QCOMPARE(replies[16].fault, Fault::NotFound);
        }
    }

    void aProfileCanForbidReading()
    {
        m_admin->commit("private", {{createWithPast("private", 2000), 1000}});
        Poller poller(makeReader(targetAt(m_bootstrap)), 2s,
                      {.readsRecords = false, .isHurried = true});
        const AssessmentPtr assessment = poller.poll({.named = {"private"}, .onlyNamed = true});
        const GroupLag &group = assessment->groups.at(0);
        QVERIFY(group.totals.oldest.isEstimate() && !group.backlogBytes());
        COMPARE_WITHIN(toSeconds(*group.totals.age()), 1000, 0.05);
    }

    void markersAndAbortedRecordsAreNoBacklog()
    {
        const TopicPartition partition = create("markers");
        RecordWriter writer(m_bootstrap, "markers");
        for (const bool commits : {true, false}) {
            writer.beginTransaction();
            writer.write(partition, commits ? 1 : 30);
            writer.endTransaction(commits);
        }
        m_admin->commit("markers", {{partition, 1}});
        QVERIFY(Watcher(m_bootstrap).until("markers", [](auto &group) {
            return group.partitions.at(0).stable == 33;
        }));
        QJsonObject group = statusAt(partition, 1);
        QCOMPARE(ofPartition(group, "status"), "markers-only");
        QCOMPARE(ofPartition(group, "lag"), 32);
        QCOMPARE(group["backlog"], 0);
        QCOMPARE(group["oldest_unread_s"], 0);
        QCOMPARE(group["findings"][0]["code"], "healthy");

        Watcher watcher(m_bootstrap);
        QVERIFY(
            watcher.until("markers", [](auto &seen) { return seen.totals.backlog.value() == 0; }));
        m_admin->deleteRecordsBefore(partition, 33);
        QVERIFY(
            watcher.until("markers", [](auto &seen) { return seen.partitions.at(0).start == 33; }));
        QVERIFY(!watcher.group("markers").trouble());

        RecordWriter(m_bootstrap).write(partition, 1, [](int) {
            return Draft{Instant::now().utc - 20s};
        });
        group = statusAt(partition, 33);
        QCOMPARE(ofPartition(group, "status"), "lagging");
        QVERIFY(group["oldest_unread_s"].toDouble() >= 20);
    }

    void anOpenTransactionHoldsItsRecordsAndGivesNoAge()
    {
        const TopicPartition partition = createWithPast("held", 200);
        RecordWriter writer(m_bootstrap, "held");
        writer.beginTransaction();
        writer.write(partition, 1463);
        const QJsonObject group = statusAt(partition, 200);
        QCOMPARE(ofPartition(group, "status"), "open-transaction");
        QCOMPARE(ofPartition(group, "held"), 1463);
        QVERIFY(group["oldest_unread_s"].isNull());
        COMPARE_WITHIN(statusAt(partition, 100)["oldest_unread_s"].toDouble(), 100, 0.1);
        writer.endTransaction(false);
    }

    void deletedRecordsAreNotDated()
    {
        const TopicPartition partition = createWithPast("deleted", 1000);
        m_admin->deleteRecordsBefore(partition, 600);
        const QJsonObject group = statusAt(partition, 10);
        QCOMPARE(group["findings"][0]["code"], "data-loss");
        COMPARE_WITHIN(group["oldest_unread_s"].toDouble(), 400, 0.03);
    }

    void onACompactedTopicTheFirstSurvivorIsDated()
    {
        const TopicPartition partition = create("compacted", {{"cleanup.policy", "compact"},
                                                              {"segment.ms", "600000"},
                                                              {"min.cleanable.dirty.ratio", "0"}});
        const Millis now = Instant::now().utc;
        RecordWriter writer(m_bootstrap);
        writer.write(partition, 1000, [now](int index) {
            return Draft{now - 2h, QByteArray::number(index % 10), "old"};
        });
        writer.write(partition, 10, [now](int index) {
            return Draft{now - 1h, QByteArray::number(index), "new"};
        });
        writer.write(partition, 1, [](int) { return Draft{{}, "last", "rolls the segment"}; });
        QTRY_VERIFY_WITH_TIMEOUT(statusAt(partition, 5)["oldest_unread_s"].toDouble() < 4000,
                                 60'000);
        const QJsonObject group = statusAt(partition, 5);
        COMPARE_WITHIN(group["oldest_unread_s"].toDouble(), 3600, 0.02);
        QCOMPARE(group["topics"][0]["compacted"], true);
        // By default, tombstones are kept for a day.
        COMPARE_WITHIN(group["data_loss_if_stopped_s"].toDouble(), 23 * 3600, 0.01);
    }

    void wrongTimestampsAreNotTakenForTheAge()
    {
        const TopicPartition partition = create("misdated", {{"retention.ms", "86400000"}});
        const Millis now = Instant::now().utc;
        const std::vector<Millis> stamps{now - 60s,       -1ms,        now / 1000,
                                         now - 24h * 400, now + 30min, now};
        RecordWriter writer(m_bootstrap);
        for (const Millis stamp : stamps)
            writer.write(partition, 1, [stamp](int) { return Draft{stamp}; });
        for (int offset = 1; offset <= 4; ++offset) {
            const QJsonObject group = statusAt(partition, offset);
            QVERIFY2(group["oldest_unread_s"].toDouble(-1) >= 0
                         && group["oldest_unread_s"].toDouble() < 120,
                     qPrintable(QString::number(offset)));
            QCOMPARE(group["oldest_unread_estimated"], true);
            QVERIFY(group["data_loss_if_stopped_s"] != 0);
            QCOMPARE(ofPartition(group, "oldest_unread_doubt"),
                     offset == 1 ? "no-timestamp" : "wrong-timestamp");
        }
    }

    void aSurgeBeforeWatchingIsRebuilt()
    {
        const TopicPartition partition = create("surged");
        const Millis now = Instant::now().utc;
        RecordWriter writer(m_bootstrap);
        writer.write(partition, 7200,
                     [now](int index) { return Draft{now - 130min + index * 1s}; });
        writer.write(partition, 6000,
                     [now](int index) { return Draft{now - 10min + index * 100ms}; });
        m_admin->commit("surged", {{partition, 9000}});
        Watcher watcher(m_bootstrap);
        watcher.sweepScope = {.named = {"surged"}, .onlyNamed = true};
        QVERIFY(
            watcher.until("surged", [](auto &group) { return bool(group.topics.at(0).rebuilt); }));
        const std::optional<Baseline> baseline =
            baselineBefore(*watcher.group("surged").topics.at(0).rebuilt, 10);
        COMPARE_WITHIN(baseline->rate, 1, 0.5);
        COMPARE_WITHIN(toSeconds(now - baseline->until), 600, 0.25);
    }

    void recordsAreReadWholeOrCutAndKeysCounted()
    {
        const TopicPartition partition = create("browsed");
        RecordWriter writer(m_bootstrap);
        writer.write(partition, 1,
                     [](int) { return Draft{{}, {}, QByteArray(900'000, 'v'), "abc"}; });
        writer.write(partition, 20'000, [](int index) {
            return Draft{{}, index % 5 < 2 ? "whale" : QByteArray::number(index), ""};
        });
        const std::unique_ptr<ClusterInspector> inspector =
            makeReader(targetAt(m_bootstrap))->makeInspector();
        const RecordsReply reply = inspector->read({partition, 0, 3, 100}, {});
        QCOMPARE(reply.records.size(), 3U);
        QVERIFY(!reply.records[0].key.size);
        QCOMPARE(reply.records[0].value.size, 900'000);
        QCOMPARE(reply.records[0].value.kept.size(), 100);
        QCOMPARE(reply.records[0].headers.at(0).second.kept, "abc");
        QCOMPARE(reply.records[1].value.size, 0);
        QCOMPARE(inspector->read({partition, 99'999}, {}).fault, Fault::NotFound);

        Decoder decoder;
        const KeySample sample = sampleKeys(*inspector, decoder, partition, 1, 20'001, {});
        QCOMPARE(sample.records, 5000);
        QCOMPARE(sample.commonest.at(0).key.kept, "whale");
        QCOMPARE(sample.commonest[0].records, 2000);
        QVERIFY(sample.commonest[0].isHot && !sample.commonest.at(1).isHot);
    }

    void peekingStopsAtItsByteBudget()
    {
        const TopicPartition partition = create("heavy");
        RecordWriter(m_bootstrap).write(partition, 30, [](int) {
            return Draft{{}, {}, QByteArray(200'000, 'v')};
        });
        std::vector<RecordQuery> queries;
        queries.reserve(30);
        for (int offset = 0; offset < 30; ++offset)
            queries.push_back({partition, offset});
        qint64 budget = 1'000'000;
        const auto replies =
            makeReader(targetAt(m_bootstrap))->makeInspector()->peek(queries, budget, {});
        const auto answered = std::ranges::count(replies, Fault::None, &RecordsReply::fault);
        QVERIFY2(answered >= 2 && answered <= 5, qPrintable(QString::number(answered)));
        QVERIFY(budget <= 0 && budget > -500'000);
    }
};

LAGWARDEN_SUITE(Ages);
#include "tst_ages.moc"
