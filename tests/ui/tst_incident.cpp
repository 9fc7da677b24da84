// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"
#include "core/base/home.h"
#include "core/report/judgement.h"
#include "core/store/historylimits.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"
#include "tests/ui/responder.h"
#include "ui/dashboard/headline.h"
#include "ui/incident/deploydialog.h"
#include "ui/incident/releasecard.h"
#include "ui/playback/playbackwindow.h"
#include "ui/plots/plotpanel.h"
#include "ui/plots/plotstack.h"
#include "ui/postmortem/postmortemwindow.h"
#include "ui/runbook/runbookdialog.h"
#include "ui/shell/settingsdialog.h"
#include "ui/wizard/changewizard.h"

#include <QClipboard>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>

#include <future>

using namespace lagwarden;
using namespace lagwarden::testing;

class WorkingAnIncident : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home = freshHome();
        setOperatorName("on-call");
    }

    void checklistIsWorkedByKeyboard()
    {
        TestApp app([](auto &cluster) {
            stage(cluster, 600);
            cluster.commit("g", {"t", 7}, 0);
            cluster.group("g").setStuck({"t", 7}, true);
        });
        const Responder driver(app);
        driver.declare("<b>Late</b>");
        QTRY_COMPARE(driver.session()
                         .checklistState()
                         .steps.at(*driver.session().checklistState().next)
                         .item.id,
                     "poison");
        QVERIFY(app.find<QPushButton>("incidentButton")->text().startsWith("Incident "));
        QCOMPARE(app.window.width(), 1280);
        QVERIFY(!driver.checklist()->listed().contains("throttle"));

        driver.command(Qt::CTRL | Qt::Key_7);
        driver.key(Qt::Key_G);
        QVERIFY(Driver(driver.checklist()).says("P7: at offset"));
        driver.key(Qt::Key_O);
        QTRY_VERIFY(app.find<ChangeWizard>());
        QVERIFY(app.find<ChangeWizard>()->windowTitle().contains("skip"));
        app.find<ChangeWizard>()->close();
        driver.command(Qt::CTRL | Qt::Key_7);
        driver.goTo("poison");
        driver.key(Qt::Key_A);
        driver.say("consumer team");
        driver.key(Qt::Key_T);
        driver.say("Can record 12 go?"); // Its letters are also the list's shortcuts.
        driver.key(Qt::Key_C);
        QTRY_COMPARE(driver.current().item.id, "dead-letters");
        QCOMPARE(driver.step("poison").state.assignee, "consumer team");
        QCOMPARE(driver.step("poison").state.notes.size(), 1);
        QCOMPARE(driver.step("poison").state.answer->who, "on-call");
        QCOMPARE(driver.session().checklistState().answered(), 1);

        driver.key(Qt::Key_N);
        driver.key(Qt::Key_Return);
        QVERIFY(driver.checklist()->card()->isTyping()); // A reason is needed.
        driver.say("Has none");
        QTRY_VERIFY(
            driver.timeline().startsWith("Not applicable: Turn on a dead-letter queue. Has none"));
        driver.goTo("dead-letters");
        driver.key(Qt::Key_R);
        QTRY_VERIFY(!driver.step("dead-letters").isAnswered());

        driver.goTo("scale");
        QVERIFY(Driver(driver.checklist()).says("Harmful now. Stuck partition."));
        driver.key(Qt::Key_F);
        QVERIFY(driver.checklist()->listed().contains("throttle"));

        driver.command(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QVERIFY(
            QGuiApplication::clipboard()->text().startsWith("[SEV2] <b>Late</b> (Drill: staged)"));
    }

    void flagIsRaisedWhenConsumersGoAfterBeingConfirmed()
    {
        TestApp app([](auto &cluster) { stage(cluster, 600); });
        const Responder driver(app);
        driver.declare("Watchful");
        driver.confirm("consumers");
        app.change([](auto &cluster) { cluster.setRunning("g", false); });
        app.connections.current()->setSpeed(60);
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.timeline().contains("Evidence turned bad: Consumers are alive"), 60'000);
        QVERIFY(driver.step("consumers").isFlagged);
        QCOMPARE(app.find<QPushButton>("nextStep")->text(),
                 "Next: Consumers are alive and settled");

        app.connections.current()->setSpeed(0);
        const auto *plot = app.find<PlotStack>();
        const PlotScene &scene = app.find<PlotPanel>()->scene();
        QTRY_COMPARE(std::ranges::count(scene.marks, "No consumers", &TimelineEntry::label), 1);
        const auto mark = std::ranges::find(scene.marks, "No consumers", &TimelineEntry::label);
        const QRect strip = plot->markStrip().rect();
        QVERIFY(plot->markStrip()
                    .textAt({scene.xOf(mark->at, strip), strip.center().y()})
                    .contains(QRegularExpression("No consumers. It began at .* UTC. Backlog")));
    }

    void severalAreOpenAndDetailsAreChecked()
    {
        TestApp app([](auto &cluster) {
            stage(cluster, 1000);
            cluster.setConsumers("h", {"t"}, {2, 2000, 1s});
        });
        const Responder driver(app);
        driver.declare("First");
        app.window.chooseGroup("h");

        auto *dialog = driver.open<DetailsDialog>(Qt::CTRL | Qt::Key_N);
        const Driver form(dialog);
        for (const auto &[start, problem] : {std::pair("2099-01-01 00:00", "in the future"),
                                             {"2001-01-01 00:00", "at most 90 days"}}) {
            form.type("Start", start);
            form.click("Declare");
            QVERIFY(dialog->isVisible() && form.says(problem));
        }
        form.click("Cancel");
        driver.declare("Second", spellDateTime(driver.session().now() - 5min));
        QVERIFY(app.find<QPushButton>("incidentButton")->text().endsWith("+1"));
        QCOMPARE(driver.session().incident()->groups, QStringList{"h"});
        app.window.chooseGroup("g");
        QCOMPARE(driver.session().incident()->title, "First");

        dialog = driver.open<DetailsDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        Driver(dialog).type("Commander", "ops lead");
        dialog->findChild<QListWidget *>()->item(1)->setCheckState(Qt::Checked);
        Driver(dialog).click("Save");
        QTRY_VERIFY(driver.timeline().contains("Changed to commander ops lead, groups g, h."));
        QTRY_VERIFY(driver.session().incident()->findings.contains("h"));

        // Only choosing an entry points the plots at it; the focus alone does not.
        const PlotScene &scene = app.find<PlotPanel>()->scene();
        driver.command(Qt::CTRL | Qt::Key_8);
        QVERIFY(!scene.pointedAt);
        driver.key(Qt::Key_Down);
        QVERIFY(scene.pointedAt);
    }

    void deployIsCheckedWithNoIncident()
    {
        TestApp app([](auto &cluster) { stage(cluster, 1000); });
        const Responder driver(app);
        app.change([](auto &cluster) { cluster.group("g").setRateEach(100); });
        const Driver form(driver.open<DeployDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_D));
        form.type("What", "v2");
        form.click("Mark");
        const auto *card = app.find<ReleaseCard>();
        QTRY_VERIFY(card->isVisible() && card->text().contains("Measuring"));
        app.connections.current()->setSpeed(60);
        QTRY_VERIFY_WITH_TIMEOUT(card->text().contains("Regression: time per record up"), 60'000);
        const QStringList lines = card->text().split('\n');
        QCOMPARE(lines.mid(1, 3), QStringList({"800/s", "400/s", "5.0 ms"}));
    }

    void runbookIsEditedAndJoinsTheChecklist()
    {
        TestApp app([](auto &cluster) { stage(cluster, 1000); });
        const Responder driver(app);
        driver.declare("With a runbook");
        auto *dialog = driver.open<RunbookDialog>(Qt::CTRL | Qt::Key_B);
        const Driver form(dialog);
        form.type("Downstream limit", "lots");
        QVERIFY(form.says("line 3: \"lots\" is not a number") && !form.canClick("Save"));
        form.type("Downstream limit", "850");
        dialog->findChild<QPlainTextEdit *>()->appendPlainText(
            "[[item]]\ntitle = \"Call finance\"");
        form.click("Save");
        QTRY_VERIFY(driver.checklist()->listed().contains("g/call-finance"));
        QCOMPARE(driver.step("downstream").live->text, "800/s out, limit 850/s");
        QCOMPARE(driver.step("downstream").live->look, Evidence::Bad);

        const QString path = m_home + "/runbooks/" + fileStemFor("g") + ".toml";
        QVERIFY(writeFile(path, contentOf(path).replace("= 850", "= ")));
        QTRY_VERIFY(app.banner("fileBanner").contains(".toml, line 3"));
        QVERIFY(driver.checklist()->listed().contains("g/call-finance"));
    }

    void exportedIncidentIsReplayedWithNoCluster()
    {
        QByteArray exported;
        {
            TestApp app([](auto &cluster) { stage(cluster, 1000); });
            const Responder driver(app);
            driver.declare("Shared");
            driver.confirm("rates");
            exported = app.saved([&] { driver.command(Qt::CTRL | Qt::SHIFT | Qt::Key_X); });
        }
        const QString path = freshHome() + "/from a colleague.lwi";
        QVERIFY(writeFile(path, exported));
        IncidentService elsewhere;
        PlaybackWindow replay(elsewhere, path);
        replay.show();
        const auto backlog = [&replay] {
            const Summary &summary = replay.findChild<Headline *>()->summary();
            return summary.figures.empty() ? 0
                                           : QString(summary.figures[0].exact).remove(',').toInt();
        };
        const auto isAnswered = [&replay] {
            return Driver(&replay).visible<QWidget>([](auto *widget) {
                return widget->accessibleName().startsWith("1 of ");
            }) != nullptr;
        };

        // It has grown by 200/s for ten minutes.
        QTRY_VERIFY(backlog() > 115'000);
        QVERIFY(isAnswered());
        auto *slider = replay.findChild<QSlider *>();
        QTest::keyClick(slider, Qt::Key_Home);
        for (int minutes = 0; minutes < 5; ++minutes)
            QTest::keyClick(slider, Qt::Key_PageUp);
        QTRY_VERIFY(std::abs(backlog() - 60'000) < 4000);
        QVERIFY(!isAnswered());
        const PlotScene &scene = replay.findChild<PlotPanel *>()->scene();
        QTRY_VERIFY(scene.grid->lastSample
                    && *scene.grid->lastSample - *scene.grid->firstSample == 5min);
        QCOMPARE(scene.grid->rows.size(), 12);
        QCOMPARE(contentOf(path), exported);
    }

    void halfTypedNoteStaysWhenTheNextStepChanges()
    {
        TestApp app([](auto &cluster) { stage(cluster, 600); });
        const Responder driver(app);
        driver.declare("Quiet");
        driver.command(Qt::CTRL | Qt::Key_7);
        driver.key(Qt::Key_T);
        QTest::keyClicks(QApplication::focusWidget(), "Half a");
        driver.command(Qt::CTRL | Qt::Key_F);
        app.change([](auto &cluster) { cluster.setRunning("g", false); });
        app.connections.current()->setSpeed(60);
        QTRY_COMPARE_WITH_TIMEOUT(app.find<QPushButton>("nextStep")->text(),
                                  "Next: Restore the consumers", 60'000);
        QCOMPARE(driver.current().item.id, "scope");
        QCOMPARE(Driver(driver.checklist()).field("Text")->text(), "Half a");
    }

    void eachClusterCanHaveItsOwnRunbook()
    {
        IncidentService app;
        for (const char *cluster : {"prod", "staging"}) {
            RunbookDialog dialog(app, cluster, "g", nullptr);
            dialog.show();
            Driver(&dialog).type("Only on cluster", cluster);
            Driver(&dialog).click("Save");
            QTRY_VERIFY(app.team()->runbookFor(cluster, "g"));
        }
        QCOMPARE(app.team()->runbookFor("prod", "g")->cluster, "prod");
    }

    void postmortemShowsWhatAnotherWindowWrites()
    {
        IncidentService app;
        IncidentService other;
        const QString id = app.declare({"t", 1, "", {"g"}, 1h}, {"c"}, 1h);
        QTRY_VERIFY(app.find(id) && other.find(id));
        const std::unique_ptr<PostmortemWindow> window(
            PostmortemWindow::open(app, app.find(id)->path, nullptr));
        window->show();
        auto *impact = Driver(window.get()).visible<QPlainTextEdit>([](auto *field) {
            return field->accessibleName() == "Impact";
        });
        QTRY_VERIFY(impact->isEnabled());
        QTest::keyClicks(impact, "Mine");
        QTRY_COMPARE(other.find(id)->fields["impact"].toString(), "Mine");
        other.add(id, Events{fieldEvent(impactField, "Mine and theirs", "them")});
        QTRY_COMPARE(impact->toPlainText(), "Mine and theirs");
    }

    void pdfKeepsItsGraphsInShapeOffTheMainThread()
    {
        Document document;
        document.add(Document::Block::Title, "t");
        document.blocks.push_back(
            {.kind = Document::Block::Figure, .image = QImage(1700, 1300, QImage::Format_Mono)});
        document.blocks.back().image.fill(0);
        const QByteArray pdf = std::async(std::launch::async, pdfOf, document).get();
        QCOMPARE(pdf.count("/Type /Page\n"), 1);
    }

    void resolvedIncidentGetsTheSamplesThatItMissed()
    {
        TestApp app([](auto &cluster) { stage(cluster, 1000); });
        const ClusterConnection &connection = *app.connections.current();
        const Millis now = connection.now().utc;
        IncidentService &incidents = app.connections.incidentService();
        const QString id =
            incidents.declare({"t", 1, "", {"g"}, now - 5min, now - 1min},
                              {"staged", connection.latest()->clusterId, {"staged"}}, now);
        QTRY_VERIFY(incidents.find(id) && !incidents.find(id)->findings.empty());
        QCOMPARE(draftPostmortem(incidents.find(id)->path, false)->told.at(0).watched, 4min);
    }

    void limitsAreSetInTheWindow()
    {
        TestApp app;
        const Driver form(Responder(app).open<SettingsDialog>(Qt::CTRL | Qt::Key_Comma));
        form.type("Days", "0");
        form.click("Save");
        QVERIFY(form.says("from 1 to 365"));
        form.type("Days", "30");
        form.type("Most MB", "1,000");
        form.click("Save");
        QCOMPARE(HistoryLimits::saved()->days, 30);
        QCOMPARE(HistoryLimits::saved()->megabytesPerDay, 1000);
    }

private:
    /// Four members, which together can read 800/s.
    static void stage(drill::SimulatedCluster &cluster, double rate)
    {
        cluster.setPartitions("t", 12);
        cluster.setProduceRate("t", rate);
        cluster.setConsumers("g", {"t"}, {4, 200, 1s});
    }

    QString m_home;
};

LAGWARDEN_SUITE(WorkingAnIncident);
#include "tst_incident.moc"
