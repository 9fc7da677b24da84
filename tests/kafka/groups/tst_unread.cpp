// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/groups/staging.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// Records that wait while their group looks alive.
class Unread : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        KafkaAdmin(sharedAddress()).setPartitions("batch", 1);
        m_longJoined.emplace(sharedAddress(), ConsumerPlan{"batch", {"batch"}, 0});
        m_joinedAt = Instant::now().utc;
    }

    void aDeadListenersTopicCountsUntilItIsDismissed()
    {
        KafkaAdmin admin(sharedAddress());
        admin.createAll({"heard", "unheard"}, 1);
        admin.appendToEach("unheard", 600'000);
        admin.commit("listeners", {{{"unheard", 0}, 0}});
        const PacedConsumers alive(sharedAddress(), {"listeners", {"heard"}, 100});
        QVERIFY(Watcher(sharedAddress()).untilStable("listeners", 1));
        QCOMPARE(statusOf("listeners", {"--check"}).exitCode, 0); // Nothing arrives there.

        const PacedProducer producer(sharedAddress(), "unheard", 1, 50);
        const CliRun run = statusOf("listeners", {"--check"});
        QCOMPARE(run.exitCode, 5);
        QCOMPARE(findingCodes(run.group("listeners")), "unread-topic");
        QVERIFY(run.group("listeners")["backlog"].toInt() > 600'000);
        QCOMPARE(run.json()["alarms"][0]["causes"]["unread"], "critical");

        const QStringList dismiss{"dismiss", "-b",        sharedAddress(),
                                  "--group", "listeners", "--topic"};
        QCOMPARE(runCli(dismiss + QStringList{"unhaerd"}).exitCode, 1);
        QCOMPARE(runCli(dismiss + QStringList{"unheard"}).exitCode, 0);
        const CliRun later = statusOf("listeners", {"--check", "--observe", "2s"});
        QVERIFY2(later.exitCode == 0, qPrintable(later.out));
        QCOMPARE(later.group("listeners")["backlog"], 0);
        QCOMPARE(runCli(dismiss + QStringList{"unheard", "--undo"}).exitCode, 0);
        QCOMPARE(statusOf("listeners", {"--check"}).exitCode, 5);
    }

    void aConsumerStuckBeforeItsFirstCommitAlarmsAndNewOnesDoNot()
    {
        KafkaAdmin(sharedAddress()).createAll({"first", "first-quiet"}, 1);
        writeAged({"first", 0}, 500, 40min);
        writeAged({"first-quiet", 0}, 500, 40min);
        const PacedProducer producer(sharedAddress(), "first", 1, 5);
        const auto atEnd = [](const QString &group, const QString &topic) {
            return ConsumerPlan{group, {topic}, 100, ConsumerPlan::Classic, 5s, false, true};
        };
        const PacedConsumers stuck(sharedAddress(), {"first-stuck", {"first"}, 0});
        const PacedConsumers fresh(sharedAddress(), atEnd("first-fresh", "first"));
        const PacedConsumers idle(sharedAddress(), atEnd("first-idle", "first-quiet"));
        const auto console =
            KafkaCluster::shared().startTool("consumer.ConsoleConsumer", {"--topic", "first"});
        QVERIFY(Watcher(sharedAddress()).until([](const Assessment &now) {
            return std::ranges::any_of(now.groups, [](const GroupLag &group) {
                return group.name.startsWith("console-consumer-")
                       && group.state == GroupState::Stable;
            });
        }));

        const CliRun run = runCli({"status", "-b", sharedAddress(), "--json", "--check"});
        QCOMPARE(run.exitCode, 5);
        const QJsonArray groups = run.json()["groups"].toArray();
        for (const QJsonValue group : groups)
            QCOMPARE(findingCodes(group.toObject()).contains("never-committed"),
                     group["group"] == "first-stuck");
        COMPARE_WITHIN(run.group("first-stuck")["oldest_unread_s"].toDouble(), 2430, 0.03);

        const CliRun watch = runCli(
            {"watch", "-b", sharedAddress(), "--group", "first-stuck", "--json", "--for", "20s"});
        QVERIFY2(watch.out.contains(R"("cause":"unread")"), qPrintable(watch.out));
    }

    void aPartitionThatItsMemberPassesOverIsStuck_data()
    {
        QTest::addColumn<int>("members");
        QTest::addColumn<bool>("fetchesLittle");
        QTest::newRow("told by the other member's turns") << 2 << true;
        QTest::newRow("told by the size of a default fetch") << 1 << false;
    }

    void aPartitionThatItsMemberPassesOverIsStuck()
    {
        QFETCH(int, members);
        QFETCH(bool, fetchesLittle);
        const QString name = QString("passed-%1").arg(members);
        KafkaAdmin admin(sharedAddress());
        admin.setPartitions(name, 2 * members);
        RecordWriter writer(sharedAddress());
        for (int partition = 0; partition < 2 * members; ++partition) {
            for (int batch = 0; batch < 200; ++batch)
                writer.write({name, partition}, fetchesLittle ? 50 : 100, [&](int) {
                    return RecordWriter::Draft{.value = QByteArray(fetchesLittle ? 10 : 1000, 'v')};
                });
            admin.commit(name, {{{name, partition}, 0}});
        }
        PacedConsumers consumers(sharedAddress(),
                                 {name, {name}, 200, ConsumerPlan::Classic, 1s, fetchesLittle},
                                 members);
        consumers.setStuck(1);
        Watcher watcher(sharedAddress());
        QVERIFY(watcher.untilStable(name, members));
        bool hadDrainTime = false;
        QVERIFY(watcher.until(name, [&](const GroupLag &group) {
            hadDrainTime = hadDrainTime || group.drain.drains == true;
            return group.finding(FindingCode::StuckPartition);
        }));
        const GroupLag &group = watcher.group(name);
        QVERIFY(!hadDrainTime);
        QCOMPARE(partitionsText(group, group.findings.front().partitions), "P1");
        QVERIFY(group.partitions[1].progress.unmovedFor < 35s);
        QCOMPARE(group.severity(), Severity::Critical);
    }

    void aPartitionThatIsNeverCommittedIsOnBothClocks()
    {
        KafkaAdmin admin(sharedAddress());
        admin.setPartitions("half", 2, 1, {{"retention.ms", "3600000"}});
        writeAged({"half", 0}, 1400, 5min);
        writeAged({"half", 1}, 100, 52min);
        PacedConsumers member(sharedAddress(), {"half", {"half"}, 2});
        member.setStuck(1);
        const PacedProducer producer(sharedAddress(), "half", 2, 3);
        Watcher watcher(sharedAddress());
        QVERIFY(watcher.until("half",
                              [](auto &group) { return group.condition == Condition::Growing; }));
        const GroupLag &group = watcher.group("half");
        QVERIFY(group.drain.drains != true);
        QVERIFY2(group.loss.atThisRate > Millis(7min) && group.loss.atThisRate <= Millis(8min),
                 qPrintable(lossText(group)));
        QCOMPARE(group.severity(), Severity::Critical);
        const CliRun run = statusOf("half", {"--check"});
        QCOMPARE(run.json()["alarms"][0]["causes"]["expiry"], "emergency");
    }

    void eightRecordsThatStandStillAreNotCaughtUp()
    {
        KafkaAdmin admin(sharedAddress());
        admin.setPartitions("few", 1, 1, {{"retention.ms", "600000"}});
        admin.commit("few", {{{"few", 0}, 0}});
        const PacedConsumers hung(sharedAddress(), {"few", {"few"}, 0});
        QVERIFY(Watcher(sharedAddress()).untilStable("few", 1));
        writeAged({"few", 0}, 8, 10min - 73s);
        const QJsonObject group = statusOf("few").group("few");
        QVERIFY(group["drains"].isNull() && group["drain_s"].isNull());
        QVERIFY(group["data_loss_s"].toDouble() > 55 && group["data_loss_s"].toDouble() <= 73);
        QVERIFY(findingCodes(group).startsWith("retention-risk"));
        QCOMPARE(statusOf("few", {"--check"}).json()["alarms"][0]["causes"]["expiry"], "emergency");
    }

    void addedPartitionsThatNoMemberTakesAreUnassigned()
    {
        KafkaAdmin admin(sharedAddress());
        admin.setPartitions("grown", 2);
        admin.commit("grown", {{{"grown", 0}, 0}, {{"grown", 1}, 0}});
        const PacedConsumers member(sharedAddress(), {"grown", {"grown"}, 1000});
        QVERIFY(Watcher(sharedAddress()).untilStable("grown", 1));
        admin.setPartitions("grown", 4);
        admin.append({"grown", 2}, 3000);
        admin.append({"grown", 3}, 3000);
        const CliRun run = statusOf("grown", {"--check"});
        QCOMPARE(run.exitCode, 5);
        QCOMPARE(findingCodes(run.group("grown")), "unassigned");
        QCOMPARE(run.group("grown")["backlog"], 6000);
        QCOMPARE(run.group("grown")["drains"], false);
    }

    void membersThatOwnNothingAreNotBlamedOnTheDatabase()
    {
        REQUIRE_KAFKA_4(); // A classic consumer does not join for a topic that is missing.
        KafkaAdmin(sharedAddress()).commit("mistyped", {{{"grown", 2}, 0}});
        const PacedConsumers member(sharedAddress(),
                                    {"mistyped", {"gorwn"}, 1000, ConsumerPlan::Kip848});
        Watcher watcher(sharedAddress());
        QVERIFY(watcher.until("mistyped", having(FindingCode::Unassigned)));
        QVERIFY(watcher.group("mistyped")
                    .finding(FindingCode::Unassigned)
                    ->evidence.contains("no partition at all"));
        QVERIFY(!watcher.group("mistyped").finding(FindingCode::Stalled));
    }

    void recordsThatCameAfterTheMembersCountThoughNoMoreArrive()
    {
        QTRY_VERIFY_WITH_TIMEOUT(Instant::now().utc - m_joinedAt > 2min, 150'000);
        writeAged({"batch", 0}, 500, 40s);
        const CliRun run = statusOf("batch", {"--check"});
        m_longJoined.reset();
        QCOMPARE(findingCodes(run.group("batch")), "never-committed");
        QCOMPARE(run.exitCode, 5);
    }

private:
    std::optional<PacedConsumers> m_longJoined;
    Millis m_joinedAt{};
};

LAGWARDEN_SUITE(Unread);

#include "tst_unread.moc"
