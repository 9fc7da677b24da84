// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"
#include "core/base/home.h"
#include "core/report/judgement.h"
#include "core/store/historylimits.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"
#include "tests/ui/incidenthand.h"
#include "ui/dashboard/headline.h"
#include "ui/incident/deploydialog.h"
#include "ui/incident/releasecard.h"
#include "ui/plots/timelinepanel.h"
#include "ui/plots/timelineplot.h"
#include "ui/postmortem/postmortemwindow.h"
#include "ui/replay/replaywindow.h"
#include "ui/reset/resetwizard.h"
#include "ui/runbook/runbookdialog.h"
#include "ui/shell/settingsdialog.h"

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
        Desk desk([](auto &cluster) {
            stage(cluster, 600);
            cluster.commit("g", {"t", 7}, 0);
            cluster.group("g").setStuck({"t", 7}, true);
        });
        const Responder hand(desk);
        hand.declare("<b>Late</b>");
        QTRY_COMPARE(hand.room().course().steps.at(*hand.room().course().next).item.id, "poison");
        QVERIFY(desk.find<QPushButton>("incidentButton")->text().startsWith("Incident "));
        QCOMPARE(desk.window.width(), 1280);
        QVERIFY(!hand.checklist()->listed().contains("throttle"));

        hand.command(Qt::CTRL | Qt::Key_7);
        hand.key(Qt::Key_G);
        QVERIFY(Hand(hand.checklist()).says("P7: at offset"));
        hand.key(Qt::Key_O);
        QTRY_VERIFY(desk.find<ResetWizard>());
        QVERIFY(desk.find<ResetWizard>()->windowTitle().contains("skip"));
        desk.find<ResetWizard>()->close();
        hand.command(Qt::CTRL | Qt::Key_7);
        hand.goTo("poison");
        hand.key(Qt::Key_A);
        hand.say("consumer team");
        hand.key(Qt::Key_T);
        hand.say("Can record 12 go?"); // Its letters are also the list's shortcuts.
        hand.key(Qt::Key_C);
        QTRY_COMPARE(hand.current().item.id, "dead-letters");
        QCOMPARE(hand.step("poison").state.assignee, "consumer team");
        QCOMPARE(hand.step("poison").state.notes.size(), 1);
        QCOMPARE(hand.step("poison").state.answer->who, "on-call");
        QCOMPARE(hand.room().course().answered(), 1);

        hand.key(Qt::Key_N);
        hand.key(Qt::Key_Return);
        QVERIFY(hand.checklist()->card()->isTyping()); // A reason is needed.
        hand.say("Has none");
        QTRY_VERIFY(
            hand.timeline().startsWith("Not applicable: Turn on a dead-letter queue. Has none"));
        hand.goTo("dead-letters");
        hand.key(Qt::Key_R);
        QTRY_VERIFY(!hand.step("dead-letters").isAnswered());

        hand.goTo("scale");
        QVERIFY(Hand(hand.checklist()).says("Harmful now. Stuck partition."));
        hand.key(Qt::Key_F);
        QVERIFY(hand.checklist()->listed().contains("throttle"));

        hand.command(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QVERIFY(
            QGuiApplication::clipboard()->text().startsWith("[SEV2] <b>Late</b> (Drill: staged)"));
    }

    void flagIsRaisedWhenConsumersGoAfterBeingConfirmed()
    {
        Desk desk([](auto &cluster) { stage(cluster, 600); });
        const Responder hand(desk);
        hand.declare("Watchful");
        hand.confirm("consumers");
        desk.change([](auto &cluster) { cluster.setRunning("g", false); });
        desk.connections.current()->setSpeed(60);
        QTRY_VERIFY_WITH_TIMEOUT(
            hand.timeline().contains("Evidence turned bad: Consumers are alive"), 60'000);
        QVERIFY(hand.step("consumers").isFlagged);
        QCOMPARE(desk.find<QPushButton>("nextStep")->text(),
                 "Next: Consumers are alive and settled");

        desk.connections.current()->setSpeed(0);
        const auto *plot = desk.find<TimelinePlot>();
        const PlotScene &scene = desk.find<TimelinePanel>()->scene();
        QTRY_COMPARE(std::ranges::count(scene.marks, "No consumers", &TimelineEntry::label), 1);
        const auto mark = std::ranges::find(scene.marks, "No consumers", &TimelineEntry::label);
        const QRect strip = plot->markStrip().rect();
        QVERIFY(plot->markStrip()
                    .textAt({scene.xOf(mark->at, strip), strip.center().y()})
                    .contains("No consumers. Backlog"));
    }

    void severalAreOpenAndDetailsAreChecked()
    {
        Desk desk([](auto &cluster) {
            stage(cluster, 1000);
            cluster.setConsumers("h", {"t"}, {2, 2000, 1s});
        });
        const Responder hand(desk);
        hand.declare("First");
        desk.window.chooseGroup("h");

        auto *dialog = hand.open<DetailsDialog>(Qt::CTRL | Qt::Key_N);
        const Hand form(dialog);
        for (const auto &[start, problem] : {std::pair("2099-01-01 00:00", "in the future"),
                                             {"2001-01-01 00:00", "at most 90 days"}}) {
            form.type("Start", start);
            form.click("Declare");
            QVERIFY(dialog->isVisible() && form.says(problem));
        }
        form.click("Cancel");
        hand.declare("Second", spellDateTime(hand.room().now() - 5min));
        QVERIFY(desk.find<QPushButton>("incidentButton")->text().endsWith("+1"));
        QCOMPARE(hand.room().incident()->groups, QStringList{"h"});
        desk.window.chooseGroup("g");
        QCOMPARE(hand.room().incident()->title, "First");

        dialog = hand.open<DetailsDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        Hand(dialog).type("Commander", "ops lead");
        dialog->findChild<QListWidget *>()->item(1)->setCheckState(Qt::Checked);
        Hand(dialog).click("Save");
        QTRY_VERIFY(hand.timeline().contains("Changed to commander ops lead, groups g, h."));
        QTRY_VERIFY(hand.room().incident()->findings.contains("h"));

        // Only choosing an entry points the plots at it; the focus alone does not.
        const PlotScene &scene = desk.find<TimelinePanel>()->scene();
        hand.command(Qt::CTRL | Qt::Key_8);
        QVERIFY(!scene.pointedAt);
        hand.key(Qt::Key_Down);
        QVERIFY(scene.pointedAt);
    }

    void deployIsCheckedWithNoIncident()
    {
        Desk desk([](auto &cluster) { stage(cluster, 1000); });
        const Responder hand(desk);
        desk.change([](auto &cluster) { cluster.group("g").setRateEach(100); });
        const Hand form(hand.open<DeployDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_D));
        form.type("What", "v2");
        form.click("Mark");
        const auto *card = desk.find<ReleaseCard>();
        QTRY_VERIFY(card->isVisible() && card->text().contains("Measuring"));
        desk.connections.current()->setSpeed(60);
        QTRY_VERIFY_WITH_TIMEOUT(card->text().contains("Regression: time per record up"), 60'000);
        const QStringList lines = card->text().split('\n');
        QCOMPARE(lines.mid(1, 3), QStringList({"800/s", "400/s", "5.0 ms"}));
    }

    void runbookIsEditedAndJoinsTheChecklist()
    {
        Desk desk([](auto &cluster) { stage(cluster, 1000); });
        const Responder hand(desk);
        hand.declare("With a runbook");
        auto *dialog = hand.open<RunbookDialog>(Qt::CTRL | Qt::Key_B);
        const Hand form(dialog);
        form.type("Downstream limit", "lots");
        QVERIFY(form.says("line 3: \"lots\" is not a number") && !form.canClick("Save"));
        form.type("Downstream limit", "850");
        dialog->findChild<QPlainTextEdit *>()->appendPlainText(
            "[[item]]\ntitle = \"Call finance\"");
        form.click("Save");
        QTRY_VERIFY(hand.checklist()->listed().contains("g/call-finance"));
        QCOMPARE(hand.step("downstream").live->text, "800/s out, limit 850/s");
        QCOMPARE(hand.step("downstream").live->look, Evidence::Bad);

        const QString path = m_home + "/runbooks/" + fileStemFor("g") + ".toml";
        QVERIFY(writeFile(path, contentOf(path).replace("= 850", "= ")));
        QTRY_VERIFY(desk.banner("fileBanner").contains(".toml, line 3"));
        QVERIFY(hand.checklist()->listed().contains("g/call-finance"));
    }

    void exportedIncidentIsReplayedWithNoCluster()
    {
        QByteArray exported;
        {
            Desk desk([](auto &cluster) { stage(cluster, 1000); });
            const Responder hand(desk);
            hand.declare("Shared");
            hand.confirm("rates");
            exported = desk.saved([&] { hand.command(Qt::CTRL | Qt::SHIFT | Qt::Key_X); });
        }
        const QString path = freshHome() + "/from a colleague.lwi";
        QVERIFY(writeFile(path, exported));
        IncidentDesk elsewhere;
        ReplayWindow replay(elsewhere, path);
        replay.show();
        const auto backlog = [&replay] {
            const Summary &summary = replay.findChild<Headline *>()->summary();
            return summary.figures.empty() ? 0
                                           : QString(summary.figures[0].exact).remove(',').toInt();
        };
        const auto isAnswered = [&replay] {
            return Hand(&replay).visible<QWidget>([](auto *widget) {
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
        const PlotScene &scene = replay.findChild<TimelinePanel *>()->scene();
        QTRY_VERIFY(scene.grid->lastSample
                    && *scene.grid->lastSample - *scene.grid->firstSample == 5min);
        QCOMPARE(scene.grid->rows.size(), 12);
        QCOMPARE(contentOf(path), exported);
    }

    void halfTypedNoteStaysWhenTheNextStepChanges()
    {
        Desk desk([](auto &cluster) { stage(cluster, 600); });
        const Responder hand(desk);
        hand.declare("Quiet");
        hand.command(Qt::CTRL | Qt::Key_7);
        hand.key(Qt::Key_T);
        QTest::keyClicks(QApplication::focusWidget(), "Half a");
        hand.command(Qt::CTRL | Qt::Key_F);
        desk.change([](auto &cluster) { cluster.setRunning("g", false); });
        desk.connections.current()->setSpeed(60);
        QTRY_COMPARE_WITH_TIMEOUT(desk.find<QPushButton>("nextStep")->text(),
                                  "Next: Restore the consumers", 60'000);
        QCOMPARE(hand.current().item.id, "scope");
        QCOMPARE(Hand(hand.checklist()).field("Text")->text(), "Half a");
    }

    void eachClusterCanHaveItsOwnRunbook()
    {
        IncidentDesk desk;
        for (const char *cluster : {"prod", "staging"}) {
            RunbookDialog dialog(desk, cluster, "g", nullptr);
            dialog.show();
            Hand(&dialog).type("Only on cluster", cluster);
            Hand(&dialog).click("Save");
            QTRY_VERIFY(desk.team()->runbookFor(cluster, "g"));
        }
        QCOMPARE(desk.team()->runbookFor("prod", "g")->cluster, "prod");
    }

    void postmortemShowsWhatAnotherWindowWrites()
    {
        IncidentDesk desk;
        IncidentDesk other;
        const QString id = desk.declare({"t", 1, "", {"g"}, 1h}, {"c"}, 1h);
        QTRY_VERIFY(desk.find(id) && other.find(id));
        const std::unique_ptr<PostmortemWindow> window(
            PostmortemWindow::open(desk, desk.find(id)->path, nullptr));
        window->show();
        auto *impact = Hand(window.get()).visible<QPlainTextEdit>([](auto *field) {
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
        Desk desk([](auto &cluster) { stage(cluster, 1000); });
        const ClusterConnection &connection = *desk.connections.current();
        const Millis now = connection.now().utc;
        IncidentDesk &incidents = desk.connections.desk();
        const QString id =
            incidents.declare({"t", 1, "", {"g"}, now - 5min, now - 1min},
                              {"staged", connection.latest()->clusterId, "staged"}, now);
        QTRY_VERIFY(incidents.find(id) && !incidents.find(id)->findings.empty());
        QCOMPARE(draftPostmortem(incidents.find(id)->path, false)->told.at(0).watched, 4min);
    }

    void limitsAreSetInTheWindow()
    {
        Desk desk;
        const Hand form(Responder(desk).open<SettingsDialog>(Qt::CTRL | Qt::Key_Comma));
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
