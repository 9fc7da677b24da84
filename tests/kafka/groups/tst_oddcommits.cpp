// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/groups/staging.h"
#include "tests/support/remedies/rawrecords.h"

#include <thread>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Commits, stamps and names that real applications have, and tidy ones do not.
class OddCommits : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_admin.emplace(sharedAddress());
    }

    void tombstonesAreOnTheLossClockAndTheBacklogIsABound()
    {
        m_admin->setPartitions("states", 1, 1,
                               {{"cleanup.policy", "compact"}, {"delete.retention.ms", "600000"}});
        writeAged({"states", 0}, 500, 8min);
        m_admin->commit("states", {{{"states", 0}, 4}});
        {
            const PacedConsumers member(sharedAddress(), {"states", {"states"}, 0});
            QVERIFY(Watcher(sharedAddress()).untilStable("states", 1));
        }
        const CliRun run = statusOf("states", {"--check"});
        const QJsonObject group = run.group("states");
        QVERIFY(group["data_loss_s"].toDouble() > 90 && group["data_loss_s"].toDouble() < 120);
        QVERIFY(group["findings"][0]["evidence"].toString().contains("tombstones"));
        QCOMPARE(run.json()["alarms"][0]["causes"]["expiry"], "emergency");
        QCOMPARE(group["backlog_is_upper_bound"], true);
        QVERIFY(
            runCli({"status", "-b", sharedAddress(), "--group", "states"}).out.contains("≤ 496"));
    }

    void aSinkThatCommitsItsLastOffsetPagesNobody()
    {
        m_admin->setPartitions("sink", 2);
        for (const int partition : {0, 1})
            writeAged({"sink", partition}, 20, 2h);
        m_admin->commit("sink", {{{"sink", 0}, 19}, {{"sink", 1}, 19}});
        for (const bool isEmptied : {false, true}) {
            const CliRun run = statusOf("sink", {"--check"});
            QVERIFY2(run.exitCode == 0 && run.out.contains("last record's offset"),
                     qPrintable(run.out));
            QVERIFY(!findingCodes(run.group("sink")).contains("data-loss"));
            for (int partition = 0; partition < 2 && !isEmptied; ++partition)
                m_admin->deleteRecordsBefore({"sink", partition}, 20);
        }
        m_admin->commit("sink-behind", {{{"sink", 0}, 19}, {{"sink", 1}, 20}});
        QCOMPARE(statusOf("sink-behind", {"--check"}).json()["alarms"][0]["causes"]["lost"],
                 "emergency");
    }

    void aProducersSlowClockPagesNobody()
    {
        m_admin->setPartitions("skewed", 1);
        m_admin->commit("skewed", {{{"skewed", 0}, 0}});
        writeAged({"skewed", 0}, 100, 1h);
        const std::jthread producer([](const std::stop_token &stop) {
            while (!stop.stop_requested()) {
                writeAged({"skewed", 0}, 10, 1h);
                std::this_thread::sleep_for(100ms);
            }
        });
        const CliRun run = statusOf("skewed", {"--check"});
        QVERIFY2(run.exitCode == 0, qPrintable(run.out));
        const QJsonObject group = run.group("skewed");
        COMPARE_WITHIN(group["topics"][0]["timestamps_late_s"].toDouble(), 3600, 0.05);
        QCOMPARE(group["partitions"][0]["oldest_unread_doubt"], "wrong-timestamp");
    }

    void aMisdatedRecordIsDatedByItsNeighbours_data()
    {
        QTest::addColumn<int>("ageInMinutes");
        QTest::newRow("out-of-order") << 600;
        QTest::newRow("future") << -50;
    }

    void aMisdatedRecordIsDatedByItsNeighbours()
    {
        QFETCH(int, ageInMinutes);
        const QString name = QTest::currentDataTag();
        m_admin->setPartitions(name, 1);
        writeAged({name, 0}, 100, 41min);
        writeAged({name, 0}, 1, ageInMinutes * 1min);
        writeAged({name, 0}, 100, 40min);
        m_admin->commit(name, {{{name, 0}, 100}});
        const CliRun run = statusOf(name, {"--check"});
        COMPARE_WITHIN(run.group(name)["oldest_unread_s"].toDouble(), 2400, 0.06);
        QCOMPARE(run.exitCode, 5);
    }

    void aReaderPastAnOpenTransactionIsNotHeldByIt()
    {
        m_admin->setPartitions("dirty", 2);
        RecordWriter writer(sharedAddress(), "dirty");
        writer.beginTransaction();
        for (const int partition : {0, 1})
            writer.write({"dirty", partition}, 100,
                         [](int) { return RecordWriter::Draft{Instant::now().utc - 10min}; });
        m_admin->commit("dirty", {{{"dirty", 0}, 0}, {{"dirty", 1}, 50}});
        const QJsonObject group = statusOf("dirty").group("dirty");
        QCOMPARE(group["backlog"], 150);
        for (const int partition : {0, 1}) {
            const QJsonValue row = group["partitions"][partition];
            QCOMPARE(row["status"], "lagging");
            QCOMPARE(row["held"], 0);
            COMPARE_WITHIN(row["oldest_unread_s"].toDouble(), 600, 0.06);
        }
        writer.endTransaction(true);
    }

    void commitsThatAnAclHidesLeaveTheTotalPartial()
    {
        m_admin->createAll({"shown", "hidden"}, 1);
        m_admin->commit("hiding", {{{"shown", 0}, 0}, {{"hidden", 0}, 0}});
        Watcher watcher(sharedAddress());
        QVERIFY(watcher.poll().find("hiding")->totals.backlog.complete());
        KafkaCluster::shared().runAclTool({"--add", "--deny-principal", "User:ANONYMOUS",
                                           "--operation", "All", "--topic", "hidden"});
        QVERIFY(
            watcher.until("hiding", [](auto &group) { return !group.totals.backlog.complete(); }));
        for (int poll = 0; poll < 3; ++poll)
            QCOMPARE(watcher.poll().find("hiding")->partitions.at(0).status,
                     PartitionStatus::Denied);
        KafkaCluster::shared().runAclTool({"--remove", "--force", "--topic", "hidden"});
    }

    void allTopicsIncludesCommitsAtMinusOneAndTwo()
    {
        m_admin->setPartitions("negative", 3);
        m_admin->appendToEach("negative", 10);
        m_admin->commitAnything(
            "negative", {{{"negative", 0}, 5}, {{"negative", 1}, -1}, {{"negative", 2}, -2}});
        const CliRun run = change("negative", {"reset", "--all-topics", "--to-latest"});
        QCOMPARE(run.exitCode, 0);
        for (const int partition : {0, 1, 2})
            QCOMPARE(m_admin->committed("negative").at({"negative", partition}), 10);
    }

    void aRecordFromTheFutureDoesNotMisleadAResetByTime()
    {
        m_admin->setPartitions("ahead", 1);
        const Millis now = Instant::now().utc;
        RecordWriter(sharedAddress()).write({"ahead", 0}, 1000, [now](int number) {
            return RecordWriter::Draft{number == 10 ? now + 30min
                                                    : now - (1000 - number) * 1min + 30s};
        });
        m_admin->commit("ahead", {{{"ahead", 0}, 1000}});
        const CliRun run = runCli({"reset", "-b", sharedAddress(), "--group", "ahead",
                                   "--all-topics", "--by-duration", "35m", "--json"});
        QCOMPARE(run.targets().at({"ahead", 0}), 965);
        QVERIFY2(run.out.contains("stamped in the future"), qPrintable(run.out));
    }

    void aGroupWithTheEmptyIdCanBeOpenedAndReset()
    {
        m_admin->setPartitions("nameless", 1);
        m_admin->appendToEach("nameless", 10);
        m_admin->commit("", {{{"nameless", 0}, 4}});
        QCOMPARE(statusOf("").group("")["backlog"], 6);
        const CliRun run = change("", {"reset", "--all-topics", "--to-latest"});
        QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
        QCOMPARE(statusOf("").group("")["partitions"][0]["committed"], 10);
    }

    void aStoppedJobThatNobodyWatchedIsRefused()
    {
        m_admin->setPartitions("job", 1);
        m_admin->appendToEach("job", 1000);
        {
            const PacedConsumers job(sharedAddress(),
                                     {"job", {"job"}, 100, ConsumerPlan::Memberless, 300ms});
            QVERIFY(Watcher(sharedAddress()).until("job", [](auto &group) {
                return group.totals.backlog.value().value_or(1000) < 800;
            }));
        }
        const QStringList reset{"reset", "--all-topics", "--to-earliest"};
        QCOMPARE(change("job", reset).failedGuards(), QStringList{"answered"});
        QCOMPARE(change("job", reset + QStringList{"--allow-checkpointed"}).exitCode, 0);
    }

    void addedPartitionsAreReadFromTheirFirstRecord()
    {
        m_admin->setPartitions("widened", 1);
        m_admin->commit("widened", {{{"widened", 0}, 0}});
        const ConsumerPlan plan{.group = "widened", .topics = {"widened"}, .startsAtEnd = true};
        const auto grow = [](const char *total, const QStringList &more = {}) {
            return runCli(QStringList{"add-partitions", "-b", sharedAddress(), "--topic", "widened",
                                      "--total", total}
                          + more + aloneOn("widened"));
        };
        QCOMPARE(grow("2").exitCode, 0);
        m_admin->append({"widened", 1}, 5);
        QCOMPARE(firstRecordsRead(sharedAddress(), plan, 1).at(1).offset, 0);

        const PacedConsumers running(sharedAddress(), plan);
        QVERIFY(Watcher(sharedAddress()).untilStable("widened", 1));
        QCOMPARE(grow("3").failedGuards(), QStringList{"first-records"});
        QCOMPARE(m_admin->topics()["widened"], 2);
        QCOMPARE(grow("3", {"--readers-start-earliest"}).exitCode, 0);
    }

    void aReplayPlacesKeysAsTheTopicsProducersDo()
    {
        m_admin->setPartitions("origin", 1);
        m_admin->createAll({"by-crc", "by-hand"}, 7);
        std::vector<RawRecord> records;
        records.reserve(40);
        for (int key = 0; key < 40; ++key)
            records.push_back({"key-" + QByteArray::number(key), "value"});
        writeRaw(sharedAddress(), {"origin", 0}, records);
        writeRaw(sharedAddress(), {"by-crc", -1}, records, "consistent");
        writeRaw(sharedAddress(), {"by-hand", 3}, records);
        m_admin->commit("origin", {{{"origin", 0}, 0}});
        const CliRun skip = change("origin", {"skip", "--topic", "origin:0", "--offset", "39"});
        QCOMPARE(skip.exitCode, 0);
        QVERIFY2((skip.out + skip.err).contains("will not be encrypted"), qPrintable(skip.out));

        const auto replayTo = [](const QString &topic) {
            return runCli(
                QStringList{"replay", "-b", sharedAddress(), "--rate", "1000", "--topic", topic}
                + aloneOn(topic));
        };
        const CliRun refused = replayTo("by-hand");
        QVERIFY((refused.out + refused.err).contains("Name their partitioner"));
        QCOMPARE(replayTo("by-crc").exitCode, 0);
        for (int partition = 0; partition < 7; ++partition) {
            std::map<QByteArray, int> copies;
            for (const RawRecord &record : readRaw(sharedAddress(), {"by-crc", partition}))
                ++copies[*record.key];
            for (const auto &[key, count] : copies)
                QCOMPARE(count, 2);
        }
    }

    void aLossIsRememberedUntilItIsAcknowledged()
    {
        m_admin->setPartitions("forgotten", 1);
        m_admin->appendToEach("forgotten", 100);
        m_admin->commit("forgotten", {{{"forgotten", 0}, 10}});
        m_admin->deleteRecordsBefore({"forgotten", 0}, 60);
        QCOMPARE(runCli({"watch", "-b", sharedAddress(), "--group", "forgotten", "--for", "3s"})
                     .exitCode,
                 0);
        m_admin->commit("forgotten", {{{"forgotten", 0}, 100}});
        QVERIFY(statusOf("forgotten").out.contains("50 offsets were deleted unread"));
        QCOMPARE(runCli({"dismiss", "-b", sharedAddress(), "--group", "forgotten"}).exitCode, 0);
        QCOMPARE(findingCodes(statusOf("forgotten").group("forgotten")), "healthy");
    }

    void cleanupTestCase() { m_admin.reset(); }

private:
    static CliRun change(const QString &group, const QStringList &command)
    {
        return runCli(command + QStringList{"-b", sharedAddress(), "--group", group}
                      + soloOn(group));
    }

    std::optional<KafkaAdmin> m_admin;
};

LAGWARDEN_SUITE(OddCommits);

#include "tst_oddcommits.moc"
