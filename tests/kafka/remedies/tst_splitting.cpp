// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/resetstage.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/remedies/deployment.h"
#include "tests/support/remedies/rawrecords.h"

using namespace lagwarden;
using namespace lagwarden::testing;

class Splitting : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void everyRecordIsConsumedByOneGroupOrTheOther()
    {
        ResetStage stage("laned");
        std::optional<PacedProducer> producer(std::in_place, stage.bootstrap, "laned", 3, 150);
        const QStringList split{"split", "-b", stage.bootstrap};
        const QString plan = stage.home + "/plan.json";
        const Offsets points =
            runCli(split + QStringList{"--group", "laned", "--save-plan", plan, "--json"})
                .targets();
        QVERIFY(stage.admin.committed("laned-backlog").empty());
        // Meanwhile one partition gains a little, and another passes its split point.
        stage.admin.append({"laned", 2}, 5);
        const Offsets before{
            {{"laned", 0}, 40}, {{"laned", 1}, 55}, {{"laned", 2}, points.at({"laned", 2}) + 5}};
        stage.admin.commit("laned", before);
        const CliRun applied = runCli(split + QStringList{"--plan", plan} + soloOn("laned"));
        QVERIFY2(applied.exitCode == 0, qPrintable(applied.err));
        const qint64 handedOver = points.at({"laned", 0}) - 40 + points.at({"laned", 1}) - 55;
        QVERIFY(applied.json()["handed_over"] == handedOver && applied.json()["skipped"] == 0);

        const QStringList track{"split", "--track", applied.json()["id"].toString(), "--json"};
        QCOMPARE(runCli(track).json()["left"].toInteger(), handedOver);
        BatchConsumer live(stage.bootstrap, "laned", "laned");
        std::optional<BatchConsumer> old(std::in_place, stage.bootstrap, "laned-backlog", "laned");
        QVERIFY(runCli(track + QStringList{"--wait", "1m"}).json()["done"].toBool());
        std::set<std::pair<int, qint64>> processed = old->processed();
        old.reset();
        producer.reset();

        for (const auto &[id, from] : before) {
            const qint64 end = std::ssize(readRaw(stage.bootstrap, id));
            QTRY_VERIFY_WITH_TIMEOUT(live.processed().contains({id.partition, end - 1}), 60'000);
            processed.merge(live.processed());
            for (qint64 offset = 0; offset < end; ++offset)
                QCOMPARE(processed.contains({id.partition, offset}), offset >= from);
            QVERIFY(!live.processed().contains({id.partition, points.at(id) - 1}));
        }
    }

    void refusalsWriteNothing()
    {
        ResetStage stage("unsplit");
        stage.admin.commit("unsplit-taken", {{{"unsplit", 0}, 7}});
        const QStringList split =
            QStringList{"split", "-b", stage.bootstrap, "--group", "unsplit"} + soloOn("unsplit");
        QVERIFY(
            runCli(split + QStringList{"--new-group", "unsplit-taken"}).err.contains("already"));
        QCOMPARE(runCli(split + QStringList{"--new-group", "unsplit"}).exitCode, 3);
        QCOMPARE(spell(stage.admin.committed("unsplit-taken")), "unsplit:0=7");
        QCOMPARE(stage.commits(), ResetStage::untouched);
        QVERIFY(ResetStage::audit().isEmpty());
    }

    void aGroupThatMovesBetweenTheTwoWritesIsLeftWhereItIs()
    {
        ResetStage stage("moving");
        const InterruptedReader reader(stage.bootstrap, {.afterWrite = [&] {
                                           stage.admin.commit("moving", {{{"moving", 0}, 20}});
                                       }});
        ResetBench bench(reader, "moving");
        const ResetPlan plan = bench.plan({.mode = ResetTarget::Split, .source = "moving-old"});
        const ChangeReport report = bench.apply(plan);
        QCOMPARE(report.outcome(), Outcome::NotApplied);
        QCOMPARE(stage.commits(), "20 40 40");
        QVERIFY(stage.admin.committed("moving-old").empty());
        QVERIFY(!bench.followUp(report.entry.id, ResetTarget::Finish));
    }

    void theRunbooksCommandsStopAndStartRealConsumersAroundAChange()
    {
        ResetStage stage("commanded");
        const Deployment deployment(stage.bootstrap, "commanded", "commanded", 0.01, 2);
        deployment.scaleTo(2);
        Watcher watcher(stage.bootstrap);
        QVERIFY(watcher.untilStable("commanded", 2));
        const QStringList reset{"--all-topics", "--to-offset", "70", "--run-commands"};
        const QJsonArray commands =
            stage.reset(reset + QStringList{"--json"}).json()["run_commands"].toArray();
        const QStringList stop{"--allow-command", commands[0]["allow_command"].toString()};
        const QStringList start{"--allow-command", commands[1]["allow_command"].toString()};
        QCOMPARE(stage.reset(reset + soloOn("commanded") + stop).failedGuards(),
                 QStringList{"consent"});
        QCOMPARE(deployment.history(), QList({2}));

        const CliRun applied = stage.reset(reset + soloOn("commanded") + stop + start);
        QVERIFY2(applied.exitCode == 0, qPrintable(applied.err));
        QCOMPARE(deployment.history(), QList({2, 0, 2}));
        QVERIFY(watcher.untilStable("commanded", 2));
        QCOMPARE(stage.commits(), "70 70 70");
        const QJsonArray audit = ResetStage::audit();
        QCOMPARE(audit[2]["kind"].toString() + ' ' + audit[1]["kind"].toString() + ' '
                     + audit[0]["kind"].toString(),
                 "stop-consumers reset start-consumers");
    }
};

LAGWARDEN_SUITE(Splitting);

#include "tst_splitting.moc"
