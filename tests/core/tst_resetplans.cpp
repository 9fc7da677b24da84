// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/apachecommand.h"
#include "core/remedy/offsets/cautions.h"
#include "core/remedy/offsets/followup.h"
#include "core/remedy/offsets/resetplanfile.h"
#include "core/remedy/offsets/resetwording.h"
#include "core/remedy/offsets/resumewatch.h"
#include "core/store/historyfile.h"
#include "tests/core/drillbench.h"
#include "tests/support/rehearsal.h"

#include <QRandomGenerator>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

QString cautionsOn(const Preview &preview, const DrillBench &drill)
{
    QString text;
    for (const Notice &caution :
         OffsetChange(preview, nullptr).asSeenBy(drill.bench.watch, 0s)->summary().cautions)
        text += caution.what + ' ' + caution.next + '\n';
    return text;
}

} // namespace

class ResetPlans : public QObject
{
    Q_OBJECT

private slots:
    void skipsAndReplaysAreKeptApart()
    {
        DrillBench drill;
        const ResetPlan plan = drill.bench.plan({ResetTarget::Offset, 50});
        QCOMPARE(plan.skips().records, 30);
        QCOMPARE(plan.replays().records, 40);
        QCOMPARE(actText(plan), "Skip 30 and replay 40 records");
        QCOMPARE(drill.commits(), drill.untouched);
    }

    void offsetsOutsideTheLogAreNeitherSkippedNorReplayed()
    {
        DrillBench drill;
        drill.cluster().commit("g", {"t", 0}, 3);
        drill.cluster().commit("g", {"t", 2}, 150);
        const ResetPlan plan = drill.bench.plan({ResetTarget::Offset, 50});
        QCOMPARE(plan.skips().records, 40);
        QCOMPARE(plan.replays().records, 50);
        QCOMPARE(remarkOn(plan.moves[0]), "7 already deleted");
    }

    void aHugeShiftIsClampedAndDoesNotWrapRound()
    {
        DrillBench drill;
        QCOMPARE(spell(drill.bench.plan({ResetTarget::Shift, INT64_MAX}).targets()),
                 "t:0=100 t:1=100 t:2=100");
        QCOMPARE(spell(drill.bench.plan({ResetTarget::Shift, INT64_MIN}).targets()),
                 "t:0=10 t:1=10 t:2=10");
    }

    void rewindOnlyWritesNothingElse()
    {
        DrillBench drill;
        const ResetPlan plan =
            drill.bench.plan({.mode = ResetTarget::Offset, .number = 50, .rewindOnly = true});
        QCOMPARE(plan.skips().records, 0);
        QCOMPARE(drill.bench.apply(plan).outcome(), Outcome::Applied);
        QCOMPARE(drill.commits(), "t:0=20 t:1=50 t:2=50");
        QVERIFY(
            !drill.bench.preview({.target = {.mode = ResetTarget::Latest, .rewindOnly = true}}));
    }

    void aPartitionLeftAloneThatPassesItsTargetNeedsAnotherReview()
    {
        DrillBench drill;
        const ResetPlan plan =
            drill.bench.plan({.mode = ResetTarget::Offset, .number = 50, .rewindOnly = true});
        drill.cluster().commit("g", {"t", 0}, 60);
        drill.bench.read();
        QCOMPARE(failedCodes(drill.bench.apply(plan).guards), "as-planned");
    }

    void anotherGroupsOffsetsAreCopiedWithinTheScope()
    {
        DrillBench drill;
        drill.cluster().setPartitions("u", 1);
        drill.cluster().commit("other", {"t", 1}, 70);
        drill.cluster().commit("other", {"u", 0}, 0);
        const Preview preview =
            *drill.bench.preview({.target = {.mode = ResetTarget::OtherGroup, .source = "other"}});
        QCOMPARE(spell(preview.plan.targets()), "t:1=70");
        QVERIFY(cautionsOn(preview, drill).contains("No target was given for t:0"));
        QVERIFY(
            !drill.bench.preview({.target = {.mode = ResetTarget::OtherGroup, .source = "othre"}}));
    }

    void streamsInternalTopicsAreLeftOutWithAWarning()
    {
        DrillBench drill;
        drill.cluster().setPartitions("g-totals-repartition", 1);
        drill.cluster().commit("g", {"g-totals-repartition", 0}, 0);
        const Preview preview = *drill.bench.preview({.target = {ResetTarget::Earliest}});
        QCOMPARE(spell(preview.plan.targets()), "t:0=10 t:1=10 t:2=10");
        QVERIFY(cautionsOn(preview, drill).contains("kafka-streams-application-reset"));
        QVERIFY(cautionsOn(preview, drill).contains("g-totals-repartition"));
    }

    void theApacheCommandQuotesAnOddName()
    {
        DrillBench drill("a b'$(c)");
        const Preview preview = *drill.bench.preview(
            {.scope = {.topics = {{"t", {0, 2}}}}, .target = {ResetTarget::Shift, -5}});
        QCOMPARE(apacheCommand(preview.plan, {.bootstrapServers = {"k:1"}}),
                 "kafka-consumer-groups.sh --bootstrap-server k:1 --group 'a b'\\''$(c)' "
                 "--reset-offsets --topic t:0,2 --shift-by -5 --dry-run");
        const Profile secure{.bootstrapServers = {"k:1"},
                             .access = {{{"security.protocol", "ssl"}}}};
        QVERIFY(apacheCommand(preview.plan, secure)
                    .contains("k:1 --command-config client.properties --group"));
    }

    void anyPlanSurvivesItsFileAndAnyResetItsUndo()
    {
        QRandomGenerator random(11);
        for (int round = 0; round < 60; ++round) {
            DrillBench drill;
            for (int number = 0; number < 3; ++number) {
                const Commit commit{.offset = random.bounded(130),
                                    .leaderEpoch = round,
                                    .metadata = QByteArray::number(random.generate())};
                drill.cluster().group("g").overwrite(
                    {"t", number}, number > 0 && random.bounded(4) == 0 ? Commit() : commit);
            }
            const auto before = drill.bench.read().groups.at("g").commits;
            ResetRequest request{.target = {ResetTarget::Edited}};
            request.give({{{"t", 0}, random.bounded(130)},
                          {{"t", 1}, random.bounded(130)},
                          {{"t", 2}, random.bounded(130)}});
            const ResetPlan plan = drill.bench.preview(request)->plan;
            QCOMPARE(planJson(*planFromJson(planJson(plan), "plan")), planJson(plan));

            const ChangeReport report = drill.bench.apply(plan);
            QCOMPARE(report.outcome(), Outcome::Applied);
            QCOMPARE(drill.commits(), spell(plan.targets()));
            const ResetPlan undo = drill.bench.followUp(report.entry.id)->plan;
            QCOMPARE(drill.bench.apply(undo).outcome(), Outcome::Applied);
            QVERIFY(drill.bench.read().groups.at("g").commits == before);
        }
    }

    void anUndoSaysWhatItOverridesAndIsDoneOnce()
    {
        DrillBench drill;
        const QString id = drill.bench.apply(drill.bench.plan({ResetTarget::Offset, 50})).entry.id;
        drill.cluster().group("g").overwrite({"t", 0}, {51});
        const Preview undo = *drill.bench.followUp(id);
        QVERIFY(
            cautionsOn(undo, drill).contains("The commits on t:0 have moved since change " + id));
        QCOMPARE(drill.bench.apply(undo.plan).outcome(), Outcome::Applied);
        QVERIFY(drill.bench.followUp(id).failure().what.contains("undone already"));
    }

    void withoutTopicIdsAShrunkenLogCountsAsRecreated()
    {
        const auto refusal = [](qint64 end) {
            const ResetPlan plan{
                .clusterId = "test",
                .group = "g",
                .plannedAt = newYear.utc,
                .topicIds = {{"t", {}}},
                .moves = {{{"t", 0}, {20}, {10}, 0, 100, Direction::Rewind, Direction::Rewind}}};
            GroupWatch watch("g");
            watch.note(snapshotOf(newYear, {{0, 20, end}}));
            return failedCodes(OffsetChange({plan}, nullptr).asSeenBy(watch, 0s)->readingGuards());
        };
        QCOMPARE(refusal(101), "");
        QCOMPARE(refusal(99), "identity");
    }

    void laterReadingsFillInOnlyWhatIsUnknownAndCanBeTold()
    {
        DrillBench drill;
        const ResetPlan plan = drill.bench.plan({ResetTarget::Offset, 60}); // Skip, skip, replay.
        const auto results = [](const AuditEvent &event) {
            QStringList codes{codeOf(event.outcome) + ':'};
            for (const auto &[id, result] : resultsOf({.events = {event}}))
                codes << codeOf(result.state);
            return codes.join(' ');
        };
        drill.cluster().commit("g", {"t", 0}, 60);
        QCOMPARE(results(*judgeInterrupted(plan, {}, drill.bench.read())),
                 "partial: written not-written not-written");
        drill.cluster().setConsumers("g", {"t"}, {.members = 1});
        QCOMPARE(results(*judgeInterrupted(plan, {}, drill.bench.read())),
                 "unknown: changed not-written changed");
        const PartitionResults known{{{"t", 0}, {PartitionResult::Accepted}},
                                     {{"t", 2}, {PartitionResult::NotWritten}}};
        QCOMPARE(results(*judgeInterrupted(plan, known, drill.bench.read())),
                 "partial: written not-written not-written");

        ResumeWatch watch(plan, {{{"t", 0}, {PartitionResult::Written, 60}},
                                 {{"t", 1}, {PartitionResult::NotWritten}}});
        drill.cluster().commit("g", {"t", 0}, 21);
        QCOMPARE(results(*watch.note(drill.bench.read())), "partial: changed not-written");
    }

    void anUndoThatRetentionHasOvertakenSaysSo()
    {
        DrillBench drill;
        const ChangeReport report = drill.bench.apply(drill.bench.plan({ResetTarget::Latest}));
        drill.cluster().deleteRecordsBefore({"t", 0}, 35);
        const Preview undo = *drill.bench.followUp(report.entry.id);
        QVERIFY(cautionsOn(undo, drill).startsWith("An exact undo is impossible on t:0."));
        QCOMPARE(failedCodes(drill.bench.apply(undo.plan).guards), "answered");

        Approval approval = ResetBench::approvalOf(undo.plan);
        approval.answers[Question::Inexact] = "yes";
        QCOMPARE(drill.bench.apply(undo.plan, approval).outcome(), Outcome::Applied);
        QCOMPARE(drill.commits(), "t:0=35 t:1=50 t:2=90");
    }

    void theFirstNewCommitTellsResumedFromOverwritten_data()
    {
        QTest::addColumn<int>("partition"); // 0 skips from 20 to 50; 2 replays from 90 to 50.
        QTest::addColumn<int>("commit");
        QTest::addColumn<int>("members");
        QTest::addColumn<int>("state");
        QTest::newRow("skip goes on") << 0 << 55 << 1 << int(ResumeWatch::Resumed);
        QTest::newRow("skip is taken back") << 0 << 25 << 1 << int(ResumeWatch::Overwritten);
        QTest::newRow("replay goes on") << 2 << 55 << 0 << int(ResumeWatch::Resumed);
        QTest::newRow("replay is taken back") << 2 << 90 << 0 << int(ResumeWatch::Overwritten);
        QTest::newRow("memberless replay may be done")
            << 2 << 100 << 0 << int(ResumeWatch::Unproven);
        QTest::newRow("replay may be done") << 2 << 91 << 1 << int(ResumeWatch::Unproven);
    }

    void theFirstNewCommitTellsResumedFromOverwritten()
    {
        QFETCH(int, partition);
        QFETCH(int, commit);
        QFETCH(int, members);
        QFETCH(int, state);
        DrillBench drill;
        const ResetPlan plan = drill.bench.plan({ResetTarget::Offset, 50});
        ResumeWatch watch(plan, resultsOf(drill.bench.apply(plan).entry));
        QVERIFY(!watch.note(drill.bench.read()));
        drill.cluster().setConsumers("g", {"t"}, {.members = members});
        drill.cluster().commit("g", {"t", partition}, commit);
        QCOMPARE(watch.note(drill.bench.read()).has_value(), state == ResumeWatch::Overwritten);
        QCOMPARE(int(watch.signs().at({"t", partition}).state), state);
        QCOMPARE(watch.partitionsThatAre(ResumeWatch::Waiting).size(), 2);
    }

    void aReplayIsTimedByTheConsumersSpeed()
    {
        Rehearsal drill;
        drill.stage(4, 400, {2, 100, 1s});
        drill.skip(10min);
        drill.cluster().setProduceRate("t", 100);
        const GroupLag &group = drill.watch(90s);
        ResetPlan plan;
        for (const PartitionLag &row : group.partitions)
            plan.moves.push_back(
                {row.id, {row.committed}, {*row.end - 40'000}, 0, *row.end, Direction::Rewind});
        // 160,000 records, at 200 out and 100 in.
        COMPARE_WITHIN(toSeconds(*catchUpTime(plan, group)), 1600, 0.05);
    }

    void anAuditedLeapIsNoFindingButTheNextOneIs()
    {
        Rehearsal drill;
        drill.stage(1, 100, {1, 200, 1s});
        drill.watch(30s);
        drill.cluster().setRunning("g", false);
        const qint64 end = *drill.watch(60s).partitions[0].end;
        drill.cluster().commit("g", {"t", 0}, end);
        QCOMPARE(verdictOf(drill.watch(2s)), "offset-jump");
        drill.sweepScope.intended["g"] = {{{"t", 0}, end}};
        QCOMPARE(verdictOf(drill.watch(2s)), "no-consumers");
        drill.cluster().commitAllAtEnd("g");
        QCOMPARE(verdictOf(drill.watch(2s)), "offset-jump");
    }

    void theHistoryKnowsWhereAGroupStood()
    {
        const auto history = HistoryFile::open({});
        Assessor assessor;
        for (Millis time = 0s; time <= 14h; time += time < 13h ? 50s : 5s) {
            const Snapshot snapshot =
                snapshotOf(newYear + time, {{0, time / 1s, 1'000'000}, {0, {}, 5}});
            QVERIFY((*history)->record(assessor.assess(snapshot, 5s)));
        }
        const auto stoodAt = [&history](Millis time) {
            ResetRequest request{
                .target = {.mode = ResetTarget::PastPosition, .time = newYear.utc + time}};
            const Result<> given =
                request.givePosition(*(*history)->position("g", request.target.time));
            return given && request.given.size() == 1 ? *request.given.at({"t", 0}).offset : -1;
        };
        QCOMPARE(stoodAt(13h + 30min + 17s), (13h + 30min + 10s) / 1s);
        QCOMPARE(stoodAt(5h + 55s), 5h / 1s);
        QCOMPARE(stoodAt(19min), 10min / 1s);
        QCOMPARE(stoodAt(-1s), -1);
        QCOMPARE(stoodAt(15h), -1);
    }
};

LAGWARDEN_SUITE(ResetPlans);
#include "tst_resetplans.moc"
