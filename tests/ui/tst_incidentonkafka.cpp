// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/recordwriter.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"
#include "tests/ui/responder.h"
#include "ui/plots/plotpanel.h"
#include "ui/postmortem/postmortemwindow.h"

#include <QJsonArray>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTextBrowser>

#include <csignal>

using namespace lagwarden;
using namespace lagwarden::testing;

/// The window that is killed. IncidentOnKafka runs it as a process of its own.
class DoomedWindow : public QObject
{
    Q_OBJECT

private slots:
    void declaresAnswersAndDies()
    {
        qputenv("LAGWARDEN_HOME", qgetenv("SHARED_HOME"));
        setOperatorName("first shift");
        TestApp app;
        app.connections.open(targetAt(qEnvironmentVariable("SHARED_BROKER")));
        app.window.chooseGroup("ledger");
        const Responder driver(app);
        QTRY_VERIFY_WITH_TIMEOUT(driver.session().troubleSince(), 90'000);
        driver.declare("Ledger is down", spellDateTime(Instant::now().utc));
        driver.confirm("scope");
        driver.note("Paged the ledger team");
        std::raise(SIGKILL);
    }
};

class IncidentOnKafka : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void outlivesAKillAndItsPostmortemTellsTheTruth()
    {
        const QString home = freshHome();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("ledger", 4);
        const ConsumerPlan plan{"ledger", {"ledger"}, 300};
        {
            const PacedConsumers before(bootstrap, plan);
            QVERIFY(Watcher(bootstrap).untilStable("ledger", 1));
        }
        const Millis oldest = Instant::now().utc - 10min;
        for (int partition = 0; partition < 4; ++partition) {
            RecordWriter(bootstrap).write({"ledger", partition}, 2500, [oldest](int index) {
                return RecordWriter::Draft{oldest + index * 1ms, "key", "PRIVATE-CONTENT"};
            });
            admin.commit("ledger", {{{"ledger", partition}, 0}});
        }

        QProcess doomed;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SHARED_HOME", home);
        environment.insert("SHARED_BROKER", bootstrap);
        environment.insert("TMPDIR", home); // It cannot tidy up.
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {"DoomedWindow"});
        QVERIFY(doomed.waitForFinished(150'000));
        QVERIFY2(doomed.exitStatus() == QProcess::CrashExit && doomed.exitCode() == SIGKILL,
                 doomed.readAll());
        const Millis killed = Instant::now().utc;

        // While nobody watches, 3,000 more arrive and someone skips 1,000.
        QTest::qWait(4s / 1ms);
        admin.appendToEach("ledger", 750);
        QTest::qWait(11s / 1ms);
        setOperatorName("second shift");
        TestApp app;
        app.connections.open(targetAt(bootstrap));
        app.window.chooseGroup("ledger");
        const Responder driver(app);
        QTRY_VERIFY_WITH_TIMEOUT(driver.timeline().count("Watching began") > 0
                                     && !driver.timeline().contains("No data for"),
                                 30'000);
        QCOMPARE(driver.session().incident()->title, "Ledger is down");
        QVERIFY(driver.timeline().contains("Paged the ledger team"));
        QCOMPARE(driver.step("scope").state.answer->who, "first shift");
        QCOMPARE(driver.step("scope").confirmed->text, "10.0 k on 4 of 4 partitions, most on P0");

        const PlotScene &scene = app.find<PlotPanel>()->scene();
        const auto plotted = [&scene](Millis time) {
            const std::optional<int> column = scene.grid->columns.columnAt(time);
            return column ? scene.grid->totals.at(*column).backlog : -1;
        };
        QTRY_COMPARE(plotted(driver.session().incident()->start), 10'000);
        QTRY_COMPARE(plotted(killed + 12s), 13'000);

        const CliRun reset = runCli(QStringList{"reset", "-b", bootstrap, "--group", "ledger",
                                                "--all-topics", "--shift-by", "250"}
                                    + soloOn("ledger"));
        QCOMPARE(reset.exitCode, 0);
        QTRY_VERIFY_WITH_TIMEOUT(driver.timeline().contains("1,000 skipped"), 30'000);
        const Millis restarted = Instant::now().utc;
        const PacedConsumers after(bootstrap, plan, 2);
        driver.confirm("restore");
        QTRY_VERIFY_WITH_TIMEOUT(driver.step("normal").live->look == Evidence::Right
                                     && driver.step("normal").live->text.startsWith("Backlog 0"),
                                 120'000);
        driver.confirm("normal");
        QCOMPARE(driver.step("nothing-lost").live->text, "1,000 skipped by a reset");

        Driver(driver.open<DetailsDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_V)).click("Resolve");
        const auto *window = app.find<PostmortemWindow>();
        const auto *page = window->findChild<QTextBrowser *>();
        QTRY_VERIFY_WITH_TIMEOUT(page->toPlainText().contains("Resolved."), 30'000);
        auto *cause = Driver(app.find<PostmortemWindow>()).visible<QPlainTextEdit>([](auto *field) {
            return field->accessibleName() == "Root cause";
        });
        QTest::keyClicks(cause, "No restart policy");
        QTRY_VERIFY(page->toPlainText().contains("No restart policy"));

        const QString html = app.saved([&] {
            Driver(app.find<PostmortemWindow>()).click("Export HTML");
            QTRY_VERIFY_WITH_TIMEOUT(Driver(app.find<PostmortemWindow>()).says("Wrote"), 30'000);
        });
        const Incident &incident = *driver.session().incident();
        const auto row = [](const QString &label, const QString &value) {
            return label + "</td><td align=\"left\">" + value;
        };
        for (const QString &expected :
             {row("Peak backlog", "13,000, at"), row("Records affected", "13,000<"),
              row("Skipped by resets", "1,000<"), row("Expired unread", "None seen"),
              row("Jumped over", "None seen"), row("Members", "0 to 2"),
              row("Start", formatDateTime(incident.start / 1s * 1s)), QString("; 0 at the end"),
              QString("Restore the consumers"), QString("is rebuilt from the cluster"),
              QString("No restart policy")}) {
            QVERIFY2(html.contains(expected),
                     qPrintable(html.mid(html.indexOf(expected.left(10)), 100)));
        }

        // The oldest record waited until about when the consumers came back.
        const QJsonObject figures = runCli({"report", incident.path, "--json"}).group("ledger");
        const double waited = toSeconds(restarted - oldest);
        QVERIFY(figures["longest_delay_s"].toDouble() > waited - 3);
        QVERIFY(figures["longest_delay_s"].toDouble() < waited + 45);
        COMPARE_WITHIN(figures["peak_consume_rate"].toDouble(), 600, 0.2);
        QCOMPARE(figures["findings"][0]["code"].toString(), "no-consumers");
        QVERIFY(
            !(contentOf(incident.path) + contentOf(incident.path + "-wal")).contains("PRIVATE"));
    }
};

LAGWARDEN_LONG_SUITE(DoomedWindow);
LAGWARDEN_SUITE(IncidentOnKafka);
#include "tst_incidentonkafka.moc"
