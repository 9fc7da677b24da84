// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"
#include "core/remedy/offsets/followup.h"
#include "core/remedy/session/openchanges.h"
#include "core/store/history.h"
#include "core/store/historyfile.h"
#include "core/workspace/connectionlist.h"
#include "tests/kafka/resetstage.h"
#include "tests/kafka/threebrokers.h"

#include <QProcess>

using namespace lagwarden;
using namespace lagwarden::testing;

/// What is reported is what the broker has.
class ResetOutcomes : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void undoRestoresOffsetsMetadataAndNoCommit()
    {
        ResetStage stage("undone");
        stage.admin.setPartitions(stage.name, 4);
        stage.admin.append({stage.name, 3}, 10);
        stage.admin.commit(stage.name, {{{stage.name, 0}, 41}}, "stream time: 12 é");
        stage.admin.commit(stage.name, {{{stage.name, 2}, 150}});
        const auto before = stage.admin.commits(stage.name);

        const CliRun run =
            stage.reset(QStringList{"--topic", stage.name, "--to-latest"} + soloOn(stage.name));
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(stage.commits(), "100 100 100 10");
        QCOMPARE(stage.admin.commits(stage.name).at({stage.name, 0}).second, "");
        QCOMPARE(runCli({"undo", run.json()["id"].toString()}).exitCode, 0);
        QCOMPARE(stage.commits(), "100 100 100 10");

        const CliRun undo = stage.followUp("undo", run.json()["id"]);
        QVERIFY2(undo.exitCode == 0, qPrintable(undo.err));
        QVERIFY(stage.admin.commits(stage.name) == before);
        QCOMPARE(stage.audit()[1].toObject()["followed_by"], undo.json()["id"]);
    }

    void undoSaysWhenRetentionHasMadeItImpossible()
    {
        ResetStage stage("overtaken");
        const QJsonValue id = stage.resetToLatest().json()["id"];
        stage.admin.deleteRecordsBefore({stage.name, 1}, 55);
        const CliRun undo = stage.followUp("undo", id);
        QCOMPARE(undo.exitCode, 3);
        QVERIFY2(undo.out.contains("An exact undo is impossible on overtaken:1"),
                 qPrintable(undo.out));
        QCOMPARE(stage.commits(), "100 100 100");
        QCOMPARE(runCli(QStringList{"undo", id.toString(), "--allow-nearest"} + soloOn(stage.name))
                     .exitCode,
                 0);
        QCOMPARE(stage.commits(), "40 55 40");
    }

    void aGroupGoesToWhereItStoodOrToAnothersOffsets()
    {
        ResetStage stage("recalled");
        Assessment seen = Watcher(stage.bootstrap).poll();
        QVERIFY(QDir().mkpath(historyDirectory()));
        const QString history =
            HistoryFile::stemFor(historyDirectory(), seen.clusterId) + ".sqlite";
        QVERIFY((*HistoryFile::open(history))->record(seen));
        stage.admin.commit("recalled-twin", {{{stage.name, 0}, 70}, {{stage.name, 2}, 90}});

        QCOMPARE(stage
                     .reset(QStringList{"--all-topics", "--from-group", "recalled-twin"}
                            + soloOn(stage.name))
                     .exitCode,
                 0);
        QCOMPARE(stage.commits(), "70 40 90");
        QCOMPARE(stage
                     .reset(QStringList{"--all-topics", "--as-of", spellDateTime(seen.at.utc + 1ms)}
                            + soloOn(stage.name))
                     .exitCode,
                 0);
        QCOMPARE(stage.commits(), stage.untouched);

        // What the window has learnt of a job reaches the command line through the history.
        std::ranges::find(seen.groups, stage.name, &GroupLag::name)->commitsUnjoined = true;
        QVERIFY((*HistoryFile::open(history))->record(seen));
        QVERIFY(stage.resetToLatest().err.contains("--allow-checkpointed"));
        QCOMPARE(stage.commits(), stage.untouched);
    }

    void aPlanOfManyCallsIsWrittenWhole()
    {
        ResetStage stage("wide");
        stage.admin.setPartitions(stage.name, 520);
        Offsets offsets;
        for (int number = 0; number < 520; ++number)
            offsets[{stage.name, number}] = 7;
        // Together over a batch's 1 MB, so the staging too takes several calls.
        for (auto first = offsets.begin(); first != offsets.end(); std::advance(first, 130))
            stage.admin.commit(stage.name, {first, std::next(first, 130)}, QByteArray(4000, 'm'));
        const auto before = stage.admin.commits(stage.name);
        const CliRun run = stage.resetToLatest();
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(stage.commits(), "100 100 100" + QString(" 0").repeated(517));
        QCOMPARE(stage.followUp("undo", run.json()["id"]).exitCode, 0);
        QVERIFY(stage.admin.commits(stage.name) == before);
        stage.admin.deleteTopic(stage.name);
    }

    void partialSuccessIsReportedAndCanBeFinished()
    {
        ResetStage stage("partial");
        stage.admin.setPartitions("partial-secret", 1);
        stage.admin.append({"partial-secret", 0}, 9);
        stage.admin.commit(stage.name, {{{"partial-secret", 0}, 2}});
        const auto allow = [](const QString &operation) {
            KafkaCluster::shared().runAclTool({"--add", "--allow-principal", "User:ANONYMOUS",
                                               "--operation", operation, "--topic",
                                               "partial-secret"});
        };
        allow("Describe");
        QVERIFY(stage.reset({"--all-topics", "--to-latest"})
                    .out.contains("you lack Read on topic partial-secret."));

        const CliRun run = stage.resetToLatest();
        QCOMPARE(run.exitCode, 4);
        QCOMPARE(run.json()["outcome"], "partial");
        const QJsonArray rows = run.json()["partitions"].toArray();
        QCOMPARE(rows[0].toObject()["result"], "written");
        QCOMPARE(rows[3].toObject()["result"], "not-written");
        QCOMPARE(rows[3].toObject()["cause"], "it needs Read on the topic");
        QCOMPARE(stage.commits(), "100 100 100 2");
        QCOMPARE(runCli({"undo", run.json()["id"].toString(), "--json"}).targets().size(), 3);

        allow("Read");
        const CliRun finish = stage.followUp("finish", run.json()["id"]);
        QCOMPARE(finish.exitCode, 0);
        QCOMPARE(stage.commits(), "100 100 100 9");
        QCOMPARE(stage.audit()[1].toObject()["unfinished"], false);

        QCOMPARE(stage.followUp("undo", finish.json()["id"]).exitCode, 0);
        QCOMPARE(stage.commits(), "40 40 40 2");
        QCOMPARE(stage.followUp("undo", run.json()["id"]).exitCode, 3);
        QCOMPARE(stage.followUp("finish", run.json()["id"]).exitCode, 3);
    }

    void aMissingRightOnTheGroupIsToldBeforehand()
    {
        ResetStage stage("unentitled");
        KafkaCluster::shared().runAclTool({"--add", "--allow-principal", "User:ANONYMOUS",
                                           "--operation", "Describe", "--group", stage.name});
        QVERIFY(stage.reset({"--all-topics", "--to-latest"})
                    .out.contains("you lack Read on the group."));
        const CliRun run = stage.resetToLatest();
        QCOMPARE(run.exitCode, 3);
        QCOMPARE(run.json()["outcome"], "not-applied");
        QCOMPARE(stage.commits(), stage.untouched);
    }

    void afterAKillTheNextStartFindsOutWhatHappened_data()
    {
        QTest::addColumn<int>("written");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("cure");
        QTest::addColumn<QString>("commits");
        QTest::newRow("killed-before") << 0 << "not-applied" << "finish" << "100 100 100";
        QTest::newRow("killed-midway") << 2 << "partial" << "finish" << "100 100 100";
        QTest::newRow("killed-midway-undone") << 1 << "partial" << "undo" << "40 40 40";
        QTest::newRow("killed-after") << 3 << "applied" << "undo" << "40 40 40";
    }

    void afterAKillTheNextStartFindsOutWhatHappened()
    {
        QFETCH(int, written);
        QFETCH(QString, outcome);
        QFETCH(QString, cure);
        QFETCH(QString, commits);
        ResetStage stage(QTest::currentDataTag());
        QVERIFY(dieInReset(stage.bootstrap, stage.name, written));
        QCOMPARE(stage.commits().count("100"), written);
        QVERIFY(!AuditLog().entries()->front().result());

        const CliRun audit = runCli({"audit", "--json"});
        const QJsonObject entry = audit.json()["changes"].toArray()[0].toObject();
        QCOMPARE(entry["outcome"], outcome);
        QVERIFY(QFile::exists(entry["backup"].toString()));
        QVERIFY2(audit.err.contains(QString("Written: %1 of 3").arg(written))
                     && audit.err.contains(cure),
                 qPrintable(audit.err));
        QCOMPARE(stage.followUp(cure, entry["id"]).exitCode, 0);
        QCOMPARE(stage.commits(), commits);
        QCOMPARE(runCli({"audit"}).err, "");
    }

    void anotherProgramsResetIsNoJumpThoughSeveralPollsShowItFirst()
    {
        ResetStage stage("reset-beside-window");
        stage.joinOnce();
        ConnectionList connections;
        const ClusterConnection *connection = connections.open(targetAt(stage.bootstrap));
        const auto group = [&] {
            return connection->lastAnswered() ? connection->lastAnswered()->find(stage.name)
                                              : nullptr;
        };
        QTRY_VERIFY_WITH_TIMEOUT(group() && !connection->lastAnswered()->awaitsPast, 60'000);
        bool hasJumped = false;
        const QObject listener;
        connect(connection, &ClusterConnection::polled, &listener,
                [&] { hasJumped = hasJumped || group()->finding(FindingCode::OffsetJump); });

        // Polling goes on while this thread, which would read the audit log, does not.
        QCOMPARE(stage.resetToLatest().exitCode, 0);
        std::this_thread::sleep_for(5s);
        QTRY_COMPARE_WITH_TIMEOUT(group()->totals.backlog.sum, 0, 30'000);
        QVERIFY(!hasJumped);
    }

    void anOverwriteIsReported()
    {
        ResetStage stage("overwritten");
        QProcess reset;
        reset.start(programPath("lagwarden-cli"),
                    {"reset", "-b", stage.bootstrap, "--group", stage.name, "--all-topics",
                     "--to-latest", "--execute", "--confirm", stage.name, "--reason", "r", "--solo",
                     "--quiet-for", "0", "--watch", "60s"});
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(
            said.append(reset.readAllStandardError()).contains("START THE CONSUMERS"), 30'000);
        stage.admin.commit(stage.name, {{{stage.name, 1}, 42}});
        QVERIFY(reset.waitForFinished());
        QCOMPARE(reset.exitCode(), 4);
        QCOMPARE(stage.audit()[0].toObject()["outcome"], "overwritten");
    }
};

/// On three brokers, of which one stops answering.
class ResetFaults : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_stage = std::make_unique<ThreeBrokers>(1, QStringList{"broker.session.timeout.ms=90000"});
    }

    void cleanupTestCase() { m_stage.reset(); }

    void aTimeOutIsUnknownUntilTheBrokerReturns()
    {
        KafkaCluster &cluster = m_stage->cluster;
        int coordinator = 0;
        ResetBench bench(InterruptedReader(cluster.bootstrap(),
                                           {.beforeWrite = [&] { cluster.freeze(coordinator); }}),
                         "group-0");
        const ResetPlan plan = bench.plan({ResetTarget::Latest});
        coordinator = *bench.watch.group()->coordinator;
        const ChangeReport report = bench.apply(plan);
        const bool wasSettledEarly = !settleOpenChanges(bench.path, plan.clusterId, {})
                                     || !AuditLog().find(report.entry.id)->isUnsettled();
        cluster.thaw(coordinator);
        QCOMPARE(report.outcome(), Outcome::Unknown);
        QVERIFY(!wasSettledEarly);

        QVERIFY(Watcher(cluster.bootstrap()).until("group-0", [](auto &group) {
            return group.totals.backlog.complete();
        }));
        QTRY_VERIFY_WITH_TIMEOUT(settleOpenChanges(bench.path, report.entry.clusterId)
                                     && !AuditLog().find(report.entry.id)->isUnsettled(),
                                 60'000);
        const bool hasLanded =
            KafkaAdmin(cluster.bootstrap()).committed("group-0") == plan.targets();
        QCOMPARE(AuditLog().find(report.entry.id)->outcome(),
                 hasLanded ? Outcome::Applied : Outcome::NotApplied);
    }

    void aPartitionWithADeadLeaderIsNeverGuessed()
    {
        KafkaCluster &cluster = m_stage->cluster;
        ResetBench bench(*makeReader(targetAt(cluster.bootstrap())), "fragile");
        const ResetPlan plan = bench.plan({ResetTarget::Latest});
        const std::vector<PartitionLog> logs = bench.watch.latest().topics.at("single").partitions;
        const int dead = *bench.watch.group()->coordinator % 3 + 1;
        const auto alive = std::ranges::find_if(
            logs, [dead](const PartitionLog &log) { return log.leader != dead; });
        cluster.stop(dead);

        QCOMPARE(failedCodes(bench.apply(plan).guards), "in-log");
        const QStringList reset =
            QStringList{"reset", "-b", cluster.bootstrap(), "--group", "fragile", "--to-latest"}
            + soloOn("fragile");
        const CliRun run = runCli(reset + QStringList{"--all-topics"});
        QCOMPARE(run.exitCode, 3);
        QVERIFY2(run.err.contains("No leader answers for single:"), qPrintable(run.err));
        QCOMPARE(bench.read().groups.at("fragile").commits.size(), logs.size());
        for (const auto &[id, commit] : bench.read().groups.at("fragile").commits)
            QCOMPARE(commit.offset, 40);

        const CliRun rest =
            runCli(reset + QStringList{"--topic", QString("single:%1").arg(alive - logs.begin())});
        QVERIFY2(rest.exitCode == 0, qPrintable(rest.err));
    }

private:
    std::unique_ptr<ThreeBrokers> m_stage;
};

LAGWARDEN_SUITE(ResetOutcomes);
LAGWARDEN_SUITE(ResetFaults);
#include "tst_resetoutcomes.moc"
