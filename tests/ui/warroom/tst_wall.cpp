// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/suites.h"
#include "tests/ui/responder.h"
#include "tests/ui/warroom/stages.h"
#include "ui/wall/walllayout.h"
#include "ui/wall/wallwindow.h"

using namespace lagwarden;
using namespace lagwarden::testing;

class Wall : public QObject
{
    Q_OBJECT

    static WallWindow *openWall()
    {
        for (QWidget *window : QApplication::topLevelWidgets()) {
            if (auto *wall = qobject_cast<WallWindow *>(window); wall && wall->isVisible())
                return wall;
        }
        return nullptr;
    }

private slots:
    void init() { freshHome(); }

    void opensBesideTheWindowAndSaysThatAllIsHealthy()
    {
        TestApp app(stageCalm);
        app.press(Qt::Key_F11);
        QVERIFY(openWall() && openWall()->isFullScreen());
        QTRY_COMPARE_WITH_TIMEOUT(openWall()->text().title, "All healthy", 30'000);
        QCOMPARE(openWall()->text().verdict.text, "3 groups keeping up.");
        QCOMPARE(openWall()->text().badge, "DRILL");
        // It has nothing to click, and none of the window's commands.
        QVERIFY(openWall()->findChildren<QWidget *>().isEmpty() && openWall()->actions().isEmpty());
        QVERIFY(QTest::qWaitForWindowActive(openWall()));
        QTest::keySequence(openWall(), Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QVERIFY(!app.find<ChangeWizard>());
        QTest::keyClick(openWall(), Qt::Key_Escape);
        QVERIFY(!openWall() && app.window.isVisible());
    }

    void consumersThatNeverCommitAreNotCalledHealthy()
    {
        TestApp app([](drill::SimulatedCluster &cluster) {
            stageCalm(cluster);
            cluster.setConsumers("new", {"mail"}, {1, 0});
        });
        const WallWindow wall(app.connections);
        QVERIFY(wall.text().title != "All healthy"
                && wall.text().verdict.severity != Severity::Normal);
    }

    void rotatesThroughTroubleUnlessPinned()
    {
        TestApp app([](drill::SimulatedCluster &cluster) {
            stageStopped(cluster);
            cluster.group("mail").setRateEach(120);
        });
        Instant now = Instant::now();
        WallWindow wall(app.connections, [&now] { return now; });
        const auto after = [&](Millis span) {
            now = now + span;
            wall.controller().update();
            return wall.text().title;
        };
        QCOMPARE(after(0s), "billing");
        QCOMPARE(wall.text().figures.size(), 4U);
        QCOMPARE(wall.text().rows.at(0).text, "mail");
        QCOMPARE(after(19s), "billing");
        QTRY_COMPARE(wall.controller().scene().grid->series, "billing");
        QCOMPARE(after(1s), "mail");
        QVERIFY(wall.controller().scene().grid->series != "billing");
        QTest::keyClick(&wall, Qt::Key_P);
        QCOMPARE(after(1h), "mail");
        QCOMPARE(wall.text().rotation, "Pinned");
        QTest::keyClick(&wall, Qt::Key_Right);
        QCOMPARE(after(0s), "billing");
    }

    void showsTheIncident()
    {
        TestApp app(stageStopped);
        const Responder driver(app);
        app.window.chooseGroup("billing");
        driver.declare("Billing is down");
        driver.confirm("scope");
        driver.note("Paged the team");
        WallWindow wall(app.connections);
        const WallScene &scene = wall.controller().scene();
        QCOMPARE(scene.incident->title, "Billing is down");
        QCOMPARE(scene.checklistState.answered(), 1);
        QTRY_VERIFY(std::ranges::any_of(wall.text().events, [](const WallLine &line) {
            return line.text.contains("Paged the team");
        }));
    }

    void goesStaleAndComesBackByItself()
    {
        TestApp app(stageCalm);
        const WallWindow wall(app.connections);
        QTRY_VERIFY_WITH_TIMEOUT(wall.text().isCalm, 30'000);
        app.change([](drill::SimulatedCluster &cluster) { cluster.setReachable(false); });
        QTRY_COMPARE(wall.text().title, "No contact with staged");
        QVERIFY(wall.text().isStale && !wall.text().isCalm);
        QVERIFY(wall.text().verdict.text.startsWith("No fresh data for"));
        app.change([](drill::SimulatedCluster &cluster) { cluster.setReachable(true); });
        QTRY_VERIFY_WITH_TIMEOUT(
            !wall.text().isAnyStale && wall.text().liveness.text.startsWith("Live"), 30'000);
    }

    void clusterThatHangsHoldsUpNoOther()
    {
        TestApp app(stageCalm);
        const ClusterConnection *other = app.connections.open(firstDrill());
        const WallWindow wall(app.connections);
        QTRY_VERIFY_WITH_TIMEOUT(other->latest(), 60'000);
        app.setHung(true);
        QTRY_VERIFY_WITH_TIMEOUT(wall.text().clusters.at(0).detail.startsWith("Stale"), 30'000);
        const Millis since = Instant::now().steady;
        QTRY_VERIFY_WITH_TIMEOUT(other->latest()->at.steady > since, 30'000);
        QVERIFY(wall.text().isAnyStale);
        QTRY_VERIFY(wall.text().clusters.at(1).detail.contains("in trouble"));
    }

    void partsNeverOverlapOnAnyScreen()
    {
        for (const QSize size : {QSize(1920, 1080),
                                 {3840, 2160},
                                 {1080, 1920},
                                 {1280, 720},
                                 {1024, 768},
                                 {3440, 1440},
                                 {1000, 1001}}) {
            const WallLayout layout(size, true, true);
            std::vector parts{layout.header, layout.clusters, layout.verdict, layout.plots,
                              layout.others, layout.incident, layout.events};
            parts.insert(parts.end(), layout.figures.begin(), layout.figures.end());
            for (const QRect &part : parts) {
                QVERIFY(layout.all.contains(part) && part.height() >= 50);
                QCOMPARE(std::ranges::count_if(
                             parts, [&part](const QRect &other) { return other.intersects(part); }),
                         1);
            }
        }
    }
};

LAGWARDEN_SUITE(Wall);
#include "tst_wall.moc"
