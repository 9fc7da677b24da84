// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/receivers/webhookfile.h"
#include "core/base/home.h"
#include "tests/kafka/resetstage.h"
#include "tests/support/assessing.h"
#include "tests/support/laptop.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/paging/standin.h"
#include "tests/support/resetbench.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QProcess>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

void useHome(const QString &home)
{
    qputenv("LAGWARDEN_HOME", home.toLocal8Bit());
}

} // namespace

/// The command line on two computers, each with its own home, on real Kafka.
class TeamChangesOnKafka : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void aColleaguesResetIsListedAndCanBeUndoneOnce()
    {
        ResetStage stage("team-undo");
        const QString folder = sharedFolder();
        const QString first = homeOf("first", folder);
        const QString plan = first + "/plan.json";
        QCOMPARE(stage.reset({"--all-topics", "--to-latest", "--save-plan", plan}).exitCode, 0);
        const QStringList fromPlan =
            QStringList{"--plan", plan, "--operator", "first"} + soloOn(stage.name);
        const QJsonValue id = stage.reset(fromPlan).json()["id"];
        QCOMPARE(stage.commits(), "100 100 100");

        homeOf("second", folder);
        const QJsonValue listed = ResetStage::audit().at(0);
        QCOMPARE(listed["id"], id);
        QCOMPARE(listed["who"], "first");
        QCOMPARE(listed["own"], false);
        QVERIFY(listed["backup"].toString().startsWith(folder));
        QVERIFY(contentOf(listed["backup"].toString()).contains("team-undo,2,40"));
        QCOMPARE(stage.followUp("undo", id).exitCode, 0);
        QCOMPARE(stage.commits(), ResetStage::untouched);
        QVERIFY(stage.reset(fromPlan).failedGuards().contains("first-use"));

        useHome(first);
        QCOMPARE(ResetStage::audit().at(1)["followed_by"], ResetStage::audit().at(0)["id"]);
        QCOMPARE(stage.followUp("undo", id).exitCode, 3);
    }

    void aPlanFromBeforeAColleaguesResetIsRefused()
    {
        ResetStage stage("team-overtaken");
        const QString folder = sharedFolder();
        const QString first = homeOf("first", folder);
        const QString plan = first + "/plan.json";
        QCOMPARE(stage.reset({"--all-topics", "--to-latest", "--save-plan", plan}).exitCode, 0);
        homeOf("second", folder);
        QCOMPARE(stage.reset(QStringList{"--all-topics", "--to-offset", "50"} + soloOn(stage.name))
                     .exitCode,
                 0);
        useHome(first);
        QCOMPARE(stage.reset(QStringList{"--plan", plan} + soloOn(stage.name)).failedGuards(),
                 QStringList{"not-overtaken"});
        QCOMPARE(stage.commits(), "50 50 50");
    }

    void aResetThatWaitsForItsConsumersBlocksAnother()
    {
        ResetStage stage("team-waiting");
        const QString folder = sharedFolder();
        std::optional<PacedConsumers> running(std::in_place, stage.bootstrap,
                                              ConsumerPlan{stage.name, {stage.name}});
        QVERIFY(Watcher(stage.bootstrap).untilStable(stage.name, 1));
        homeOf("first", folder);
        QProcess waiting;
        waiting.start(programPath("lagwarden-cli"),
                      QStringList{"reset", "-b", stage.bootstrap, "--group", stage.name,
                                  "--all-topics", "--to-offset", "70", "--wait", "2m", "--operator",
                                  "first"}
                          + soloOn(stage.name));
        const Laptop second("second", folder);
        TeamExchange exchange;
        QTRY_VERIFY_WITH_TIMEOUT(
            exchange.run().isOn && !claimsIn(exchange.store().states()).empty(), 60'000);
        const CliRun refused = stage.resetToLatest();
        QVERIFY(refused.failedGuards().contains("alone"));
        QVERIFY2(refused.out.contains("first is changing team-waiting from another computer."),
                 qPrintable(refused.out));

        running.reset();
        QVERIFY(waiting.waitForFinished(90'000));
        QCOMPARE(stage.commits(), "70 70 70");
        QCOMPARE(stage.resetToLatest().exitCode, 0);
    }

    void inTheInstantOfAWriteAnotherIsRefused()
    {
        ResetStage stage("team-instant");
        const QString folder = sharedFolder();
        const QString second = homeOf("second", folder);
        const QString first = homeOf("first", folder);
        CliRun meanwhile;
        const InterruptedReader reader(stage.bootstrap, {.beforeWrite = [&] {
                                           useHome(second);
                                           meanwhile = stage.resetToLatest();
                                           useHome(first);
                                       }});
        ResetBench bench(reader, stage.name);
        QCOMPARE(bench.apply(bench.plan({ResetTarget::Earliest})).outcome(), Outcome::Applied);
        QCOMPARE(meanwhile.failedGuards(), QStringList{"alone"});
        QCOMPARE(stage.commits(), "0 0 0");
    }

    void withTheFolderAwayAResetSaysSoAndIsSharedLater()
    {
        ResetStage stage("team-offline");
        const QString folder = sharedFolder();
        const Laptop first("first", folder);
        QVERIFY(QDir().rename(folder, folder + "-away"));
        // With no runbooks to say which groups are protected, it needs a reviewer.
        QCOMPARE(stage.resetToLatest().failedGuards(), QStringList{"reviewed"});
        ResetBench bench(*makeReader(targetAt(stage.bootstrap)), stage.name);
        const ChangeReport report = bench.apply(bench.plan({ResetTarget::Latest}));
        QCOMPARE(report.outcome(), Outcome::Applied);
        QVERIFY(std::ranges::find(report.guards, "alone", &Guard::code)
                    ->detail.startsWith("Not known"));

        QVERIFY(QDir().rename(folder + "-away", folder));
        QCOMPARE(ResetStage::audit().size(), 1);
        homeOf("second", folder);
        QCOMPARE(ResetStage::audit().at(0)["id"], report.entry.id);
    }
};

/// It waits out the silence of a watcher that was killed, and so is a long suite.
class TeamTakeover : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void whenTheSenderIsKilledTheOtherWatcherEndsItsPageAndSendsTheNext()
    {
        ResetStage stage("team-paged");
        const QString folder = sharedFolder();
        QVERIFY(
            writeFile(folder + "/alarms.toml",
                      "version = 1\n[[group]]\npattern = 'team-paged'\nbacklog_warning = 1000\n"
                      "age_notice = 'off'\nhold = '2s'\n[[group]]\npattern = '*'\nmuted = true"));
        const auto member = std::make_unique<PacedConsumers>(
            stage.bootstrap, ConsumerPlan{stage.name, {stage.name}});
        const auto pager = std::make_unique<StandIn>("pagerduty");
        std::array<QProcess, 2> watchers;
        for (QProcess &watcher : watchers) {
            homeOf("watcher", folder);
            QVERIFY(saveWebhooks({pager->webhook()}));
            watcher.start(programPath("lagwarden-cli"),
                          {"watch", "-b", stage.bootstrap, "--for", "10m"});
            QTest::qWait(3000);
        }
        stage.admin.appendToEach(stage.name, 1000);
        QTRY_COMPARE_WITH_TIMEOUT(pager->pagesText(), "team-paged:warning", 60'000);
        QTest::qWait(40'000); // This is longer than a watcher waits for another.
        QCOMPARE(pager->wakings, 1);

        watchers[0].kill();
        QTest::qWait(35'000);
        QCOMPARE(pager->wakings, 1);
        member->setRate(5000);
        QTRY_COMPARE_WITH_TIMEOUT(pager->pagesText(), "", 60'000);
        member->setRate(0);
        QTest::qWait(3000);
        stage.admin.appendToEach(stage.name, 1000);
        QTRY_COMPARE_WITH_TIMEOUT(pager->pagesText(), "team-paged:warning", 60'000);
        QCOMPARE(pager->wakings, 2);
    }
};

LAGWARDEN_SUITE(TeamChangesOnKafka);
LAGWARDEN_LONG_SUITE(TeamTakeover);

#include "tst_teamchanges.moc"
