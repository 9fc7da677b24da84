// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/alarmboard.h"
#include "core/assessment/wording.h"
#include "tests/support/rehearsal.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// What takes too long, or too many groups, for a real broker.
class Waiting : public QObject
{
    Q_OBJECT

private slots:
    void aTopicThatFallsQuietLeavesTheTotalsAfterHalfAnHour()
    {
        Rehearsal drill;
        drill.stage(2, 10, {1, 1000, 1s});
        drill.cluster().setPartitions("other", 1);
        drill.watch(1min);
        drill.cluster().setConsumers("g", {"other"}, {1, 1000, 1s});
        QCOMPARE(verdictOf(drill.watch(30s)), "unread-topic");
        drill.cluster().setProduceRate("t", 0);
        QCOMPARE(verdictOf(drill.watch(29min)), "unread-topic");
        QCOMPARE(drill.watch(2min).totals.backlog.value(), 0);
    }

    void commitsOnALeftTopicCountDownWhileTheOthersMove()
    {
        Rehearsal drill;
        drill.stage(2, 10, {1, 1000, 1s});
        drill.cluster().commitRetention = 1h;
        drill.cluster().setPartitions("other", 1);
        drill.cluster().setProduceRate("other", 10);
        drill.watch(1min);
        drill.cluster().setConsumers("g", {"other"}, {1, 1000, 1s});
        COMPARE_WITHIN(toSeconds(drill.watch(40min).commitExpiry->in), 20 * 60, 0.02);
        QCOMPARE(verdictOf(drill.group()), "commits-expiring");
    }

    void oneLostOffsetExcusesNoBacklogBehindIt()
    {
        Rehearsal drill;
        drill.stage(1, 0, {0, 0, 1s});
        drill.cluster().append({"t", 0}, 100);
        drill.cluster().commit("g", {"t", 0}, 99);
        drill.cluster().deleteRecordsBefore({"t", 0}, 100);
        drill.cluster().setProduceRate("t", 10);
        const Alarm alarm = alarmNow(drill.watch(20min), AlarmRules().defaults(), nullptr);
        QVERIFY(alarm.causes.at(AlarmCause::Age) >= AlarmLevel::Warning);
        QVERIFY(!alarm.causes.contains(AlarmCause::Lost));
    }

    void aDeletedGroupsBacklogPagesNobody()
    {
        GroupLag deleted{.name = "g", .partitions = {{.isCommitGone = true}}, .wasDeleted = true};
        deleted.totals.certainAge = 50min;
        QVERIFY(alarmNow(deleted, AlarmRules().defaults(), nullptr).level() == AlarmLevel::Warning);
    }

    void sparksDriverIsNotExpectedToCommit()
    {
        Rehearsal drill;
        drill.stage(1, 10, {1, 0});
        drill.cluster().setConsumers("spark-kafka-source-1-driver-0", {"t"}, {1, 0});
        QCOMPARE(verdictOf(drill.watch(1min)), "never-committed");
        QVERIFY(!drill.latest().find("spark-kafka-source-1-driver-0")->trouble());
    }

    void aRareCommitterIsGivenItsIntervalOnANewPartition()
    {
        Rehearsal drill;
        drill.stage(2, 100, {1, 1000, 1min});
        drill.watch(5min + 10s);
        drill.cluster().grow("t", 4);
        drill.watch(2min, [](const GroupLag &group) {
            QVERIFY(!group.finding(FindingCode::NeverCommitted));
        });
    }

    void aStuckPartitionStaysTheVerdictWhileItsConsumersAreStopped()
    {
        Rehearsal drill;
        drill.stage(4, 400, {2, 2000, 1s});
        drill.watch(30s);
        drill.cluster().group("g").setStuck({"t", 2}, true);
        const qint64 commit = *drill.watch(40s).partitions[2].committed;
        drill.cluster().setRunning("g", false);
        const GroupLag &stopped = drill.watch(1min);
        QCOMPARE(verdictOf(stopped), "stuck-partition");
        QCOMPARE(partitionsText(stopped, stopped.findings.front().partitions), "P2");
        QVERIFY(stopped.finding(FindingCode::NoConsumers));
        drill.sweepScope.intended["g"] = {{{"t", 2}, commit + 4}};
        drill.cluster().commit("g", {"t", 2}, commit + 4);
        QCOMPARE(verdictOf(drill.watch(20s)), "no-consumers");
    }

    void aTopicsInputCountsOnceHoweverManyGroupsReadIt()
    {
        Rehearsal drill;
        drill.stage(4, 208, {2, 2000, 1s});
        drill.cluster().setConsumers("second", {"t"}, {2, 2000, 1s});
        drill.watch(1min);
        COMPARE_WITHIN(*drill.latest().totals.in.value(), 208, 0.02);
        COMPARE_WITHIN(*drill.latest().totals.out.value(), 416, 0.02);
        QVERIFY(drill.latest().totals.isSteady());
    }

    void anUnreadableRetentionIsEstimatedEarly()
    {
        // With a retention of one hour and segments as long, the log's start is up to two hours
        // old.
        TopicArrivals topic{.partitions = std::vector<PartitionArrivals>(1), .startAge = 2h};
        QCOMPARE(*topic.estimatedRetention(), 1h);
        for (const qint64 start : {0, 10})
            topic.partitions[0].noteLog({.end = Reading{20}, .start = Reading{start}});
        topic.startAge = 1h + 5min + 30s;
        QCOMPARE(*topic.estimatedRetention(), 59min + 30s);
    }

    void beingPastTheLimitsIsAnAlarm()
    {
        AlarmBoard board;
        const auto none = [](const QString &) { return nullptr; };
        board.judge({.at = newYear, .groupsLeftOut = 3}, none);
        board.tick(newYear + 1s);
        QCOMPARE(codeOf(board.alarms.at({}).cause()), "limits");
        board.judge({.at = newYear + 2s}, none);
        QVERIFY(board.alarms.empty());
    }

    void anOldLossThatNobodyAcknowledgedDoesNotPageAgain()
    {
        GroupLag group{.findings = {{.code = FindingCode::DataLoss,
                                     .awaitsAcknowledgement = true,
                                     .offsets = 5,
                                     .age = 14min}}};
        QCOMPARE(alarmNow(group, AlarmRules().defaults(), nullptr).level(), AlarmLevel::Emergency);
        group.findings.front().age = 16min;
        QVERIFY(!alarmNow(group, AlarmRules().defaults(), nullptr).stands());
    }
};

LAGWARDEN_SUITE(Waiting);

#include "tst_waiting.moc"
