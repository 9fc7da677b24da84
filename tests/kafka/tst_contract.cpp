// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/notices.h"
#include "tests/kafka/stage.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// Where other lag tools have gone wrong. Each test runs on a drill and on real Kafka.
class Contract : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("real");
        QTest::newRow("drill") << false;
        QTest::newRow("kafka") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, real);
        if (real) {
            REQUIRE_KAFKA();
            m_stage = std::make_unique<KafkaStage>();
        } else {
            m_stage = std::make_unique<DrillStage>();
        }
        m_name = QTest::currentTestFunction();
    }

    void cleanup() { m_stage.reset(); }

    void lagIsEndMinusCommit()
    {
        fill({120, 40}, {95, 40});
        const GroupLag &group = poll();
        QCOMPARE(group.partitions.size(), 2);
        QCOMPARE(group.partitions[0].lag, 25);
        QCOMPARE(group.partitions[0].status, PartitionStatus::Lagging);
        QCOMPARE(group.partitions[0].start, 0);
        QCOMPARE(group.partitions[0].stable, 120);
        QVERIFY(group.partitions[0].leader);
        QVERIFY(group.partitions[0].replicas > 0);
        QCOMPARE(group.partitions[0].inSync, group.partitions[0].replicas);
        QCOMPARE(group.partitions[1].status, PartitionStatus::CaughtUp);
        QCOMPARE(group.totals.backlog.value(), 25);
        QVERIFY(group.totals.backlog.complete());
        QVERIFY(!group.totals.in.value());
    }

    void commitBeyondTheEndIsOutOfRangeNotZero()
    {
        fill({20}, {500});
        const GroupLag &group = poll();
        QCOMPARE(group.partitions.at(0).status, PartitionStatus::OutOfRange);
        QCOMPARE(group.partitions[0].lag, -480);
        QVERIFY(!group.partitions[0].backlog);
        QVERIFY(!group.totals.backlog.value());
        QCOMPARE(group.condition, Condition::OutOfRange);
    }

    void noCommitIsNotOffsetZero()
    {
        fill({1000, 300}, {});
        m_stage->deleteRecordsBefore({m_name, 0}, 1000);
        m_stage->deleteRecordsBefore({m_name, 1}, 100);
        m_stage->setMembers(m_name, m_name, 1);
        QVERIFY(watcher().untilStable(m_name, 1));
        const GroupLag &group = poll();
        for (const PartitionLag &row : group.partitions) {
            QCOMPARE(row.status, PartitionStatus::NoCommit);
            QVERIFY(!row.lag && !row.backlog);
            QCOMPARE(row.member, 0);
        }
        QCOMPARE(group.partitions.at(0).atMost, 0);
        QCOMPARE(group.partitions.at(1).atMost, 200);
        QVERIFY(!group.totals.backlog.complete());
    }

    void uncommittedPartitionsAreShownAndMakeTheTotalPartial()
    {
        fill(std::vector<qint64>(10, 50), std::vector<qint64>(8, 50));
        const GroupLag &group = poll();
        QCOMPARE(group.partitions.size(), 10);
        QCOMPARE(group.partitions[9].status, PartitionStatus::NoCommit);
        QCOMPARE(group.totals.backlog.known, 8);
        QCOMPARE(group.totals.backlog.expected, 10);
        QCOMPARE(group.condition, Condition::Partial);
        QCOMPARE(noticesFor(group).at(0).what, "No commit on P8, P9.");
        QVERIFY(noticesFor(group).at(0).next.contains("Up to 100 records"));
    }

    void addedPartitionsWithRecordsAreFlagged()
    {
        fill({5, 5, 5}, {5, 5, 5});
        QCOMPARE(poll().partitions.size(), 3);
        m_stage->setPartitions(m_name, 6);
        m_stage->append({m_name, 4}, 7);
        const GroupLag &group = poll();
        QCOMPARE(group.partitions.size(), 6);
        QVERIFY(!group.partitions[2].added && group.partitions[4].added);
        QCOMPARE(group.partitions[4].atMost, 7);
        QVERIFY(!group.totals.backlog.complete());
        QCOMPARE(noticesFor(group).at(0).what, "Records but no commit on newly added P4.");
    }

    void commitBelowTheStartGivesReadableAndLost()
    {
        fill({1000}, {100});
        QCOMPARE(poll().totals.backlog.value(), 900);
        m_stage->deleteRecordsBefore({m_name, 0}, 900);
        const GroupLag &group = poll();
        QCOMPARE(group.partitions.at(0).status, PartitionStatus::Expired);
        QCOMPARE(group.partitions[0].lag, 900);
        QCOMPARE(group.partitions[0].backlog, 100);
        QCOMPARE(group.partitions[0].lost, 800);
        QCOMPARE(group.condition, Condition::DataLost);
    }

    void topicThatAStableGroupLeftIsSetApart()
    {
        const QString left = m_name + "-old";
        fill({10}, {4});
        m_stage->setPartitions(left, 1);
        m_stage->append({left, 0}, 500);
        m_stage->commit(m_name, {left, 0}, 100);
        m_stage->setMembers(m_name, m_name, 1);
        QVERIFY(watcher().untilStable(m_name, 1));
        const GroupLag &stable = poll();
        QCOMPARE(stable.totals.backlog.value(), 6);
        QVERIFY(stable.totals.backlog.complete());
        QVERIFY(!stable.topics.at(0).left && stable.topics.at(1).left);
        QCOMPARE(stable.topics[1].totals.backlog.value(), 400);

        m_stage->setMembers(m_name, m_name, 0);
        QVERIFY(
            watcher().until(m_name, [](auto &group) { return group.state == GroupState::Empty; }));
        QCOMPARE(poll().totals.backlog.value(), 406);
    }

    void caughtUpAndSilentIsIdle()
    {
        fill({30}, {30});
        QVERIFY(watcher().until(
            m_name, [](auto &group) { return group.condition != Condition::Measuring; }));
        const GroupLag &group = poll();
        QCOMPARE(group.condition, Condition::Idle);
        QCOMPARE(group.totals.in.value(), 0.0);
        QCOMPARE(group.totals.out.value(), 0.0);
        QVERIFY(noticesFor(group).empty());
    }

    void lagKeepsGrowingAfterTheConsumersDie()
    {
        fill({10, 10}, {10, 10});
        m_stage->setMembers(m_name, m_name, 2);
        QVERIFY(watcher().untilStable(m_name, 2));
        m_stage->setMembers(m_name, m_name, 0);
        QVERIFY(
            watcher().until(m_name, [](auto &group) { return group.state == GroupState::Empty; }));
        for (const qint64 expected : {70, 140}) {
            m_stage->append({m_name, 1}, 70);
            const GroupLag &group = poll();
            QCOMPARE(group.totals.backlog.value(), expected);
            QVERIFY(group.members.empty() && !group.partitions[1].member);
            QCOMPARE(group.condition, Condition::NoMembers);
        }
    }

    void recreatedTopicStartsAfresh_data()
    {
        QTest::addColumn<qint64>("newEnd");
        QTest::newRow("shorter") << 20LL;
        QTest::newRow("longer") << 5000LL;
    }

    void recreatedTopicStartsAfresh()
    {
        QFETCH(qint64, newEnd);
        m_name += QTest::currentDataTag();
        fill({100}, {100});
        QVERIFY(watcher().until(m_name,
                                [](auto &group) { return group.totals.out.value().has_value(); }));
        m_stage->deleteTopic(m_name);
        fill({newEnd}, {5});
        const PartitionLag &row = poll().partitions.at(0);
        QCOMPARE(row.end, newEnd);
        QCOMPARE(row.lag, newEnd - 5);
        QVERIFY(row.in.measuring && row.out.measuring);
    }

    void groupThatCommitsWithoutMembersIsActive()
    {
        fill({100}, {10});
        QVERIFY(!poll().activeWithoutMembers());
        m_stage->commit(m_name, {m_name, 0}, 60);
        const GroupLag &group = poll();
        QCOMPARE(group.state, GroupState::Empty);
        QVERIFY(group.activeWithoutMembers());
        QCOMPARE(group.totals.backlog.value(), 40);
        QVERIFY(group.condition != Condition::NoMembers);
    }

    void groupNamesAreOpaque()
    {
        fill({100}, {});
        const QStringList names{"a/b:c#d",  "`x` [y], z", "100% %1 %s", "<nil>",
                                " padded ", "消费者 &Go", "line\nbreak"};
        for (qint64 offset = 0; const QString &name : names)
            m_stage->commit(name, {m_name, 0}, ++offset);
        watcher().poll();
        for (qint64 lag = 100; const QString &name : names)
            QCOMPARE(watcher().group(name).totals.backlog.value(), --lag);
    }

    void typedGroupIsNotFoundUntilItCommits()
    {
        fill({10}, {});
        watcher().sweepScope.named = {m_name};
        QCOMPARE(poll().condition, Condition::NotFound);
        QVERIFY(!poll().totals.backlog.value());
        m_stage->commit(m_name, {m_name, 0}, 3);
        QCOMPARE(poll().totals.backlog.value(), 7);

        watcher().sweepScope.onlyNamed = true;
        QCOMPARE(watcher().poll().groups.size(), 1);
    }

private:
    Watcher &watcher() { return m_stage->watcher(); }

    const GroupLag &poll()
    {
        watcher().poll();
        return watcher().group(m_name);
    }

    /// A topic and a group, both named after the test.
    void fill(const std::vector<qint64> &ends, const std::vector<qint64> &commits)
    {
        m_stage->setPartitions(m_name, int(ends.size()));
        for (int partition = 0; const qint64 end : ends)
            m_stage->append({m_name, partition++}, end);
        for (int partition = 0; const qint64 offset : commits)
            m_stage->commit(m_name, {m_name, partition++}, offset);
    }

    std::unique_ptr<Stage> m_stage;
    QString m_name;
};

LAGWARDEN_SUITE(Contract);
#include "tst_contract.moc"
