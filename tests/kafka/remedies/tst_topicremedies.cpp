// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/resetstage.h"
#include "tests/support/remedies/rawrecords.h"

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// The topic's own settings, as Apache's tool prints them.
QString ownRetention(const QString &topic)
{
    static const QRegularExpression setting(R"(retention\.(ms|bytes)=-?\d+)");
    QStringList found;
    for (const auto &match : setting.globalMatch(
             KafkaCluster::shared().runTool("TopicCommand", {"--describe", "--topic", topic})))
        found << match.captured();
    found.sort();
    return found.join(' ');
}

std::map<QByteArray, int> placesOfKeys(const QString &bootstrap, const QString &topic,
                                       int partitions, qint64 stamped)
{
    std::map<QByteArray, int> places;
    for (int number = 0; number < partitions; ++number) {
        for (const RawRecord &record : readRaw(bootstrap, {topic, number})) {
            if (record.timestamp == stamped)
                places[*record.key] = number;
        }
    }
    return places;
}

} // namespace

class TopicRemedies : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void asManyKeysMoveAsWerePreviewed_data()
    {
        QTest::addColumn<QString>("partitioner");
        QTest::newRow("murmur2") << "murmur2_random";
        QTest::newRow("crc32") << "consistent_random";
    }

    void asManyKeysMoveAsWerePreviewed()
    {
        QFETCH(const QString, partitioner);
        freshHome();
        const QString topic = "grown-" + partitioner;
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions(topic, 4);
        const qint64 now = Instant::now().utc.count();
        const auto writeKeys = [&](qint64 stamp) {
            std::vector<RawRecord> records;
            records.reserve(600);
            for (int number = 0; number < 600; ++number)
                records.push_back({"account-" + QByteArray::number(number), "v", {}, stamp});
            writeRaw(bootstrap, {topic, -1}, records, partitioner);
        };
        writeKeys(now);
        admin.commit(topic, {{{topic, 0}, 10}});

        const QStringList grow{"add-partitions", "-b", bootstrap, "--topic", topic, "--total"};
        const QJsonObject preview = runCli(grow + QStringList{"6", "--json"}).json();
        QCOMPARE(preview["seen"]["partitioner"].toString(), QTest::currentDataTag());
        QCOMPARE(preview["seen"]["backlog"].toInt(), 590);
        QVERIFY(preview["cautions"][0].toString().contains("cannot be undone"));
        QCOMPARE(runCli(grow + QStringList{"4"} + aloneOn(topic)).exitCode, 3);
        QCOMPARE(runCli(grow + QStringList{"6"} + aloneOn("grown")).exitCode, 3);
        QCOMPARE(admin.topics()[topic], 4);

        const CliRun grown = runCli(grow + QStringList{"6"} + aloneOn(topic));
        QVERIFY2(grown.exitCode == 0, qPrintable(grown.err));
        QTRY_COMPARE(admin.topics()[topic], 6);
        QCOMPARE(
            runCli(QStringList{"undo", grown.json()["id"].toString()} + aloneOn(topic)).exitCode,
            3);
        writeKeys(now + 1);
        const auto before = placesOfKeys(bootstrap, topic, 4, now);
        const auto after = placesOfKeys(bootstrap, topic, 6, now + 1);
        const auto moved = std::ranges::count_if(
            before, [&after](const auto &key) { return after.at(key.first) != key.second; });
        QCOMPARE(qRound(preview["seen"]["keys_moving_share"].toDouble() * 600), moved);
    }

    void anUndoOfRetentionWaitsUntilNothingUnreadWouldGo()
    {
        ResetStage stage("kept");
        stage.admin.setPartitions("kept-old", 1, 1, {{"retention.ms", "3600000"}});
        const QStringList extend{"retention", "-b",       stage.bootstrap,
                                 "--topic",   "kept-old", "--keep"};
        QCOMPARE(runCli(extend + QStringList{"2d"}).exitCode, 0);
        QCOMPARE(runCli(extend + QStringList{"30m"} + aloneOn("kept-old")).exitCode, 3);
        QCOMPARE(ownRetention("kept-old"), "retention.ms=3600000");
        const CliRun extended = runCli(extend + QStringList{"2d"} + aloneOn("kept-old"));
        QVERIFY2(extended.exitCode == 0, qPrintable(extended.err));
        QCOMPARE(ownRetention("kept-old"), "retention.ms=172800000");

        writeRaw(stage.bootstrap, {"kept-old", 0},
                 {10, {"k", "v", {}, (Instant::now().utc - 2h).count()}});
        writeRaw(stage.bootstrap, {"kept-old", 0}, std::vector<RawRecord>(10, {"k", "v"}));
        stage.admin.commit("kept-quick", {{{"kept-old", 0}, 20}});
        stage.admin.commit("kept-slow", {{{"kept-old", 0}, 9}});
        const CliRun refused = stage.followUp("undo", extended.json()["id"]);
        QVERIFY(refused.failedGuards().contains("name"));
        const QStringList undo =
            QStringList{"undo", extended.json()["id"].toString()} + aloneOn("kept-old");
        QVERIFY(runCli(undo).err.contains("kept-slow has yet to read 1 record"));
        QCOMPARE(runCli({"audit", "--in-force", "--json"}).json()["changes"].toArray().size(), 1);

        stage.admin.commit("kept-slow", {{{"kept-old", 0}, 10}});
        QCOMPARE(runCli(undo).exitCode, 0);
        QCOMPARE(ownRetention("kept-old"), "retention.ms=3600000");
        QCOMPARE(runCli({"audit", "--in-force", "--json"}).json()["changes"].toArray().size(), 0);
        QCOMPARE(runCli(undo).exitCode, 3);
    }

    void retentionBySizeAndAnInheritedLimitAreUndoneToo()
    {
        ResetStage stage("sized");
        stage.admin.setPartitions("sized-log", 1, 1, {{"retention.bytes", "50000"}});
        writeRaw(stage.bootstrap, {"sized-log", 0},
                 {100, {"k", QByteArray(1000, 'v'), {}, (Instant::now().utc - 100s).count()}});
        stage.admin.commit("sized", {{{"sized-log", 0}, 0}});
        const QStringList extend{"retention", "-b",     stage.bootstrap, "--topic",
                                 "sized-log", "--keep", "forever"};
        QVERIFY(runCli(extend).out.contains("The size limit, 50 kB, can delete records sooner"));
        const CliRun extended =
            runCli(extend + QStringList{"--keep-bytes", "1 MB"} + aloneOn("sized-log"));
        const QJsonValue seen = extended.json().value("seen");
        QCOMPARE(seen["extra_bytes"].toInt(), 950'000);
        COMPARE_WITHIN(seen["bytes_per_day"].toDouble(), 1010 * 86'400, 0.15);

        const QStringList undo =
            QStringList{"undo", extended.json()["id"].toString()} + aloneOn("sized-log");
        QCOMPARE(runCli(undo).failedGuards(), QStringList{"nothing-unread"});
        QCOMPARE(ownRetention("sized-log"), "retention.bytes=1000000 retention.ms=-1");
        stage.admin.commit("sized", {{{"sized-log", 0}, 90}});
        QCOMPARE(runCli(undo).exitCode, 0);
        QCOMPARE(ownRetention("sized-log"), "retention.bytes=50000");
    }
};

LAGWARDEN_SUITE(TopicRemedies);

#include "tst_topicremedies.moc"
