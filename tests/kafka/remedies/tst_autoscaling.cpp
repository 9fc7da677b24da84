// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/resetstage.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/remedies/deployment.h"

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// `lagwarden-cli auto-scale`, with the consent that its dry run asks for.
std::unique_ptr<QProcess> armOn(const QString &bootstrap, const QString &group)
{
    const QStringList arm{
        "auto-scale", "-b",          bootstrap, "--group",        group, "--out-above",
        "5000",       "--in-below",  "1500",    "--drain-within", "90s", "--check-every",
        "2s",         "--cool-down", "10s",     "--step-out",     "3",   "--step-in",
        "2",          "--observe",   "12s"};
    const QString code = runCli(arm + QStringList{"--json"}).json()["allow_command"].toString();
    auto process = std::make_unique<QProcess>();
    process->setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process->start(programPath("lagwarden-cli"),
                   arm + aloneOn(group) + QStringList{"--allow-command", code});
    return process;
}

bool isArmedNow()
{
    return runCli({"audit", "--in-force"}).out.contains("Auto-scale");
}

} // namespace

class AutoScaling : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void itDrainsASurgeInTimeWithinThePartitionsAndScalesBackIn()
    {
        freshHome();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("surging", 6);
        PacedProducer producer(bootstrap, "surging", 6, 180);
        const Deployment deployment(bootstrap, "elastic", "surging", 200, 2);
        deployment.scaleTo(2);
        Watcher watcher(bootstrap);
        QVERIFY(watcher.untilStable("elastic", 2));
        const std::unique_ptr<QProcess> scaler = armOn(bootstrap, "elastic");
        QTRY_VERIFY_WITH_TIMEOUT(isArmedNow(), 60'000);

        // Two consumers never drain this, and it takes all six to do so in time.
        admin.appendToEach("surging", 5000);
        producer.setRate(540);
        const Millis surgedAt = Instant::now().steady;
        QVERIFY(watcher.poll().find("elastic")->totals.backlog.sum > 25'000);
        while (watcher.poll().find("elastic")->totals.backlog.sum > 1500
               && Instant::now().steady - surgedAt < 3min)
            QTest::qWait(500);
        const Millis took = Instant::now().steady - surgedAt;
        qInfo("Drained in %.0f s.", toSeconds(took));
        QVERIFY(took <= 90s);

        producer.setRate(180);
        QTRY_VERIFY_WITH_TIMEOUT(
            deployment.history().size() > 2 && deployment.history().last() == 2, 180'000);
        QVERIFY(watcher.untilStable("elastic", 2));
        qInfo() << "Consumers:" << deployment.history();
        QCOMPARE(std::ranges::max(deployment.history()), 6);
        QCOMPARE(runCli({"auto-scale", "--off"}).exitCode, 0);
        QVERIFY(scaler->waitForFinished(20'000) && scaler->exitCode() == 0);
        QCOMPARE(runCli({"audit", "--in-force", "--json"}).json()["changes"].toArray().size(), 0);
    }

    void itLeavesAStalledGroupAlone()
    {
        freshHome();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("stalling", 6);
        const PacedProducer producer(bootstrap, "stalling", 6, 180);
        const Deployment deployment(bootstrap, "stalls", "stalling", 200, 2);
        PacedConsumers consumers(bootstrap, {"stalls", {"stalling"}, 200}, 2);
        QVERIFY(Watcher(bootstrap).untilStable("stalls", 2));
        const std::unique_ptr<QProcess> scaler = armOn(bootstrap, "stalls");
        QTRY_VERIFY_WITH_TIMEOUT(isArmedNow(), 60'000);

        consumers.setRate(0);
        QTest::qWait(2000);
        admin.appendToEach("stalling", 5000);
        const CliRun second = runCli(
            QStringList{"auto-scale", "-b", bootstrap, "--group", "stalls", "--observe", "45s"}
            + aloneOn("stalls"));
        QVERIFY2(second.exitCode == 3 && second.err.contains("More consumers will not help"),
                 qPrintable(second.err));
        QVERIFY(isArmedNow());
        QCOMPARE(deployment.history(), QList<int>());

        scaler->kill();
        scaler->waitForFinished();
        QVERIFY(!isArmedNow());
    }

    void scalingByHandReportsTheGainAndThenThatSomethingUndidIt()
    {
        freshHome();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("by-hand", 4);
        admin.appendToEach("by-hand", 20'000);
        const Deployment deployment(bootstrap, "by-hand", "by-hand", 200, 2);
        deployment.scaleTo(2);
        QVERIFY(Watcher(bootstrap).untilStable("by-hand", 2));
        const QStringList scale{"scale", "-b", bootstrap, "--group", "by-hand", "--to"};
        const QStringList allow{
            "--allow-command",
            runCli(scale + QStringList{"4", "--json"}).json()["allow_command"].toString()};
        QCOMPARE(runCli(scale + QStringList{"5"} + aloneOn("by-hand") + allow).failedGuards(),
                 QStringList{"limits"});
        QCOMPARE(deployment.history(), QList({2}));

        QProcess scaling;
        scaling.start(programPath("lagwarden-cli"),
                      scale + QStringList{"4", "--observe", "12s", "--watch", "45s"}
                          + aloneOn("by-hand") + allow);
        QByteArray told;
        QTRY_VERIFY_WITH_TIMEOUT(
            told.append(scaling.readAllStandardError()).contains("Throughput rose"), 90'000);
        deployment.scaleTo(2);
        QVERIFY(scaling.waitForFinished(60'000));
        QCOMPARE(scaling.exitCode(), 4);
        const QJsonValue change = ResetStage::audit().first();
        QCOMPARE(change["outcome"].toString(), "overwritten");
        COMPARE_WITHIN(change["events"][1]["detail"]["rate_before"].toDouble(), 400, 0.15);
        COMPARE_WITHIN(change["events"][1]["detail"]["rate_after"].toDouble(), 800, 0.15);
    }
};

LAGWARDEN_LONG_SUITE(AutoScaling);

#include "tst_autoscaling.moc"
