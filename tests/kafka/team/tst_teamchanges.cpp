// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/receivers/webhookfile.h"
#include "core/base/home.h"
#include "core/remedy/scaling/autoscale.h"
#include "core/runbook/teamfiles.h"
#include "core/workspace/connectionlist.h"
#include "tests/kafka/resetstage.h"
#include "tests/support/assessing.h"
#include "tests/support/laptop.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/paging/standin.h"
#include "tests/support/resetbench.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QJsonDocument>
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

    void consumersAreStartedAgainThoughALaterClaimWaits()
    {
        ResetStage stage("team-restart");
        const QString folder = sharedFolder();
        const QString home = homeOf("first", folder);
        // The stop command stands in for the folder, and delivers a claim that was made meanwhile.
        const Millis now = Instant::now().utc;
        const QString clusterId =
            stage.reset({"--all-topics", "--to-latest", "--json"}).json()["cluster_id"].toString();
        const TeamState claim =
            Claim{.id = "1", .clusterId = clusterId, .subject = stage.name, .since = now + 1h}
                .state();
        const QJsonObject state{{"kind", claim.kind}, {"id", claim.id}, {"body", claim.body}};
        const QJsonObject status{{"version", 1},
                                 {"computer", "computer-a"},
                                 {"at", qint64(now.count())},
                                 {"states", QJsonArray{state}}};
        QVERIFY(writeFile(home + "/late/status.json",
                          QJsonDocument(status).toJson(QJsonDocument::Compact)));
        QVERIFY(writeFile(
            folder + "/runbooks/g.toml",
            QString("version = 1\ngroup = '%1'\nstop_command = ['mv', '%2/late', '../computer-a']\n"
                    "start_command = ['touch', '%2/started']")
                .arg(stage.name, home)
                .toUtf8()));
        QStringList arguments{"--all-topics", "--to-latest", "--run-commands"};
        const QJsonArray commands =
            stage.reset(arguments + QStringList{"--json"}).json()["run_commands"].toArray();
        for (const auto &one : commands)
            arguments << "--allow-command" << one.toObject()["allow_command"].toString();
        QCOMPARE(stage.reset(arguments + soloOn(stage.name)).exitCode, 0);
        QVERIFY(QFile::exists(folder + "/computer-a/status.json")
                && QFile::exists(home + "/started"));
        QCOMPARE(stage.resetToLatest().failedGuards(), QStringList{"alone"});
    }

    void aGroupThatAColleagueAutoScalesIsNotArmedAgain()
    {
        ResetStage stage("team-armed");
        Laptop first("first", sharedFolder());
        QVERIFY(writeFile(first.folder + "/runbooks/g.toml",
                          "version = 1\ngroup = 'team-armed'\nscale_command = "
                          "['true', '{replicas}']"));
        const auto failedHere = [&stage] {
            ResetBench bench(*makeReader(targetAt(stage.bootstrap)), stage.name);
            AutoScalePlan plan;
            plan.setGroup(stage.name, bench.read().clusterId);
            plan.plannedAt = Instant::now().utc;
            const Result<> found = plan.takeCommand(bench.path);
            return found ? failedCodes(plan.check(bench.path, {})) : found.failure().text();
        };
        QCOMPARE(failedHere(), "");
        AuditEntry arming = resetEntry("0000000a", Instant::now().utc, "first");
        arming.clusterId = makeReader(targetAt(stage.bootstrap))->sweep({}, {}).clusterId;
        arming.kind = "auto-scale";
        arming.subject = stage.name;
        arming.plan = {{"remedy", "auto-scale"}};
        QVERIFY(first.audit().begin(arming) && first.audit().append(arming.id, {Outcome::Applied}));
        first.sync();
        const Laptop second("second", first.folder);
        QCOMPARE(failedHere(), "not-armed");
        QCOMPARE(runCli({"audit", "-b", stage.bootstrap, "--json", arming.id})
                     .json()["changes"][0]["events"]
                     .toArray()
                     .size(),
                 1); // It was not taken for dead.
    }

    void aJumpIsExplainedWhenItsNewsComesLate()
    {
        ResetStage stage("team-late");
        stage.joinOnce();
        Laptop first("first", sharedFolder());
        const QString folder = sharedFolder();
        homeOf("second", folder);
        ConnectionList connections;
        const ClusterConnection *connection = connections.open(targetAt(stage.bootstrap));
        const auto group = [&] {
            return connection->lastAnswered() ? connection->lastAnswered()->find(stage.name)
                                              : nullptr;
        };
        QTRY_VERIFY_WITH_TIMEOUT(group() && !connection->lastAnswered()->awaitsPast, 60'000);

        QProcess reset;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LAGWARDEN_HOME", first.home);
        reset.setProcessEnvironment(environment);
        reset.start(programPath("lagwarden-cli"),
                    QStringList{"reset", "-b", stage.bootstrap, "--group", stage.name,
                                "--all-topics", "--to-latest"}
                        + soloOn(stage.name));
        QTRY_VERIFY_WITH_TIMEOUT(reset.state() == QProcess::NotRunning
                                     && group()->finding(FindingCode::OffsetJump),
                                 60'000);
        QVERIFY(QDir().rename(first.ownFolder(), folder + "/computer-first"));
        QTRY_VERIFY_WITH_TIMEOUT(!group()->finding(FindingCode::OffsetJump), 60'000);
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
                    ->detail.startsWith("Colleagues' changes cannot be seen"));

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
        watchers[1].terminate();
        QVERIFY(watchers[1].waitForFinished());
    }
};

LAGWARDEN_SUITE(TeamChangesOnKafka);
LAGWARDEN_LONG_SUITE(TeamTakeover);

#include "tst_teamchanges.moc"
