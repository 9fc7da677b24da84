// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "tests/kafka/resetstage.h"
#include "tests/support/pacedconsumer.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// Each guard refuses, and the broker shows that nothing was written.
class ResetGuards : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void aLiveGroupIsPreviewedButNotReset_data()
    {
        QTest::addColumn<int>("kind");
        QTest::newRow("live-classic") << int(ConsumerPlan::Classic);
        if (KafkaCluster::isVersion4())
            QTest::newRow("live-kip848") << int(ConsumerPlan::Kip848);
    }

    void aLiveGroupIsPreviewedButNotReset()
    {
        QFETCH(int, kind);
        ResetStage stage(QTest::currentDataTag());
        {
            const PacedConsumers members(
                stage.bootstrap, {stage.name, {stage.name}, 0, ConsumerPlan::Kind(kind)}, 2);
            QVERIFY(Watcher(stage.bootstrap).untilStable(stage.name, 2));
            const CliRun dryRun = stage.reset({"--all-topics", "--to-latest", "--json"});
            QCOMPARE(dryRun.exitCode, 0);
            QCOMPARE(dryRun.json()["skipped"], 180);

            const CliRun run = stage.resetToLatest();
            QCOMPARE(run.exitCode, 3);
            QCOMPARE(run.failedGuards(), QStringList({"empty", "quiet"}));
            QVERIFY2(run.err.contains("c-2 on 127.0.0.1") && run.err.contains("whichever topics"),
                     qPrintable(run.err));
            QCOMPARE(stage.commits(), stage.untouched);
            QVERIFY(stage.audit().isEmpty());
        }
        QCOMPARE(stage
                     .reset(QStringList{"--all-topics", "--to-latest", "--wait", "30s"}
                            + soloOn(stage.name))
                     .exitCode,
                 0);
        QCOMPARE(stage.commits(), "100 100 100");
    }

    void aCommitterWithoutMembersIsNoticed()
    {
        ResetStage stage("memberless");
        const PacedConsumers job(stage.bootstrap,
                                 {stage.name, {stage.name}, 2, ConsumerPlan::Memberless});
        QTRY_VERIFY_WITH_TIMEOUT(stage.commits() != stage.untouched, 30'000);
        const CliRun run = stage.reset({"--all-topics", "--to-earliest", "--execute", "--confirm",
                                        stage.name, "--reason", "r", "--solo", "--json"});
        QCOMPARE(run.exitCode, 3);
        QCOMPARE(run.failedGuards(), QStringList("quiet"));
        for (const auto &[id, offset] : stage.admin.committed(stage.name))
            QVERIFY(offset >= 40);
        QVERIFY(stage.audit().isEmpty());
    }

    void aConsumerThatReturnsAfterThePreviewIsNoticed()
    {
        ResetStage stage("returning");
        ResetBench bench(*makeReader(targetAt(stage.bootstrap)), stage.name);
        const ResetPlan plan = bench.plan({ResetTarget::Latest});
        QCOMPARE(failedCodes(stopGuards(bench.watch, 0ms)), "");
        const PacedConsumers member(stage.bootstrap, {stage.name, {stage.name}});
        QVERIFY(Watcher(stage.bootstrap).untilStable(stage.name, 1));
        QCOMPARE(failedCodes(bench.apply(plan).guards), "empty quiet");
        QCOMPARE(stage.commits(), stage.untouched);
    }

    void aConsumerThatReturnsAfterTheLastCheckIsReportedTruly()
    {
        ResetStage stage("last-instant");
        std::optional<PacedConsumers> member;
        const auto join = [&] {
            member.emplace(stage.bootstrap, ConsumerPlan{stage.name, {stage.name}});
            Watcher(stage.bootstrap).untilStable(stage.name, 1);
        };
        ResetBench bench(InterruptedReader(stage.bootstrap, {.beforeWrite = join}), stage.name);
        QCOMPARE(bench.apply(bench.plan({ResetTarget::Latest})).outcome(), Outcome::NotApplied);
        QCOMPARE(stage.audit()[0].toObject()["partitions"].toArray()[0].toObject()["cause"],
                 "a consumer has joined the group");
        QCOMPARE(stage.commits(), stage.untouched);
    }

    void aRecreatedTopicVoidsThePlanAndTheUndo()
    {
        ResetStage stage("recreated");
        const CliRun earlier =
            stage.reset(QStringList{"--all-topics", "--shift-by", "-1"} + soloOn(stage.name));
        QCOMPARE(
            stage.reset({"--all-topics", "--to-offset", "60", "--save-plan", stage.home + "/plan"})
                .exitCode,
            0);
        stage.admin.deleteTopic(stage.name);
        stage.admin.setPartitions(stage.name, 3);
        stage.admin.appendToEach(stage.name, 100);
        stage.admin.commit(stage.name,
                           {{{stage.name, 0}, 40}, {{stage.name, 1}, 40}, {{stage.name, 2}, 40}});

        const CliRun run =
            stage.reset(QStringList{"--plan", stage.home + "/plan"} + soloOn(stage.name));
        QCOMPARE(run.exitCode, 3);
        QCOMPARE(run.failedGuards(), QStringList("identity"));
        QCOMPARE(runCli({"review", stage.home + "/plan", "-b", stage.bootstrap, "--reviewer", "r"})
                     .exitCode,
                 3);
        const CliRun undo = stage.followUp("undo", earlier.json()["id"]);
        QCOMPARE(undo.exitCode, 3);
        QVERIFY2(undo.err.contains("made again"), qPrintable(undo.err));
        QCOMPARE(stage.commits(), stage.untouched);
    }

    void aWrongNameWritesNothingAndCreatesNothing()
    {
        ResetStage stage("spelling");
        const CliRun confirmed =
            stage.reset(QStringList{"--all-topics", "--to-latest"} + soloOn("speling"));
        QCOMPARE(confirmed.exitCode, 3);
        QCOMPARE(confirmed.failedGuards(), QStringList("name"));
        QCOMPARE(runCli(QStringList{"reset", "-b", stage.bootstrap, "--group", "speling", "--topic",
                                    stage.name, "--to-latest"}
                        + soloOn("speling"))
                     .exitCode,
                 1);
        QCOMPARE(stage.reset(QStringList{"--topic", "speling", "--to-latest"} + soloOn(stage.name))
                     .exitCode,
                 3);

        QVERIFY(!Watcher(stage.bootstrap).poll().find("speling"));
        QVERIFY(!stage.admin.topics().contains("speling"));
        QCOMPARE(stage.commits(), stage.untouched);
    }

    void anApprovalGoesStaleWhenASkipBecomesARewind()
    {
        ResetStage stage("stale");
        const QString plan = stage.home + "/plan";
        const auto review = [&] {
            return runCli({"review", plan, "-b", stage.bootstrap, "--reviewer", "r", "--json"})
                .json()["code"]
                .toString();
        };
        const auto applyWith = [&](const QString &code) {
            return stage.reset(
                QStringList{"--plan", plan}
                + soloOn(stage.name).replaceInStrings("--solo", "--approval=r:" + code));
        };
        stage.reset({"--all-topics", "--to-offset", "61", "--save-plan", plan});
        const QString ofOtherTargets = review();
        stage.reset({"--all-topics", "--to-offset", "60", "--save-plan", plan});
        const QString code = review();
        QCOMPARE(applyWith(ofOtherTargets).failedGuards(), QStringList("reviewed"));

        stage.admin.commit(stage.name, {{{stage.name, 1}, 70}});
        const CliRun stale = applyWith(code);
        QCOMPARE(stale.exitCode, 3);
        QCOMPARE(stale.failedGuards(), QStringList("as-planned"));
        QCOMPARE(stage.commits(), "40 70 40");

        const QString fresh = review();
        stage.admin.commit(stage.name, {{{stage.name, 0}, 55}}); // Still a skip.
        const CliRun applied = applyWith(fresh);
        QCOMPARE(applied.exitCode, 0);
        QCOMPARE(applied.json()["skipped"], 25);
        QCOMPARE(applied.json()["replayed"], 10);
        QCOMPARE(stage.commits(), "60 60 60");
    }

    void noBackupNoWrite()
    {
        ResetStage stage("unbacked");
        ResetBench bench(*makeReader(targetAt(stage.bootstrap)), stage.name);
        const ResetPlan plan = bench.plan({ResetTarget::Latest});
        QVERIFY(writeFile(WritePath::backupDirectory(), "a file, which stops root too"));
        const CliRun run = stage.resetToLatest();
        QCOMPARE(run.exitCode, 3);
        QCOMPARE(run.failedGuards(), QStringList("backup"));
        QCOMPARE(failedCodes(bench.apply(plan).guards), "backup");
        QCOMPARE(stage.commits(), stage.untouched);
    }

    void aProfileCanDemandAReviewer()
    {
        ResetStage stage("protected");
        QVERIFY(writeFile(stage.home + "/profiles/p.toml",
                          "version = 1\nname = 'p'\nwrites = 'solo'\nprotected_groups = ['prot*']\n"
                          "bootstrap_servers = '"
                              + stage.bootstrap.toUtf8() + "'\n"));
        const CliRun run = runCli(QStringList{"reset", "--profile", "p", "--group", stage.name,
                                              "--all-topics", "--to-latest"}
                                  + soloOn(stage.name));
        QCOMPARE(run.exitCode, 3);
        QCOMPARE(run.failedGuards(), QStringList("reviewed"));
        QCOMPARE(stage.commits(), stage.untouched);
    }
};

LAGWARDEN_SUITE(ResetGuards);
#include "tst_resetguards.moc"
