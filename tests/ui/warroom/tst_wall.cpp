// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/suites.h"
#include "tests/ui/incidenthand.h"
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
        Desk desk(stageCalm);
        desk.press(Qt::Key_F11);
        QVERIFY(openWall() && openWall()->isFullScreen());
        QTRY_COMPARE_WITH_TIMEOUT(openWall()->text().title, "All healthy", 30'000);
        QCOMPARE(openWall()->text().verdict.text, "3 groups keeping up.");
        QCOMPARE(openWall()->text().badge, "DRILL");
        // It has nothing to click, and none of the window's commands.
        QVERIFY(openWall()->findChildren<QWidget *>().isEmpty() && openWall()->actions().isEmpty());
        QVERIFY(QTest::qWaitForWindowActive(openWall()));
        QTest::keySequence(openWall(), Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QVERIFY(!desk.find<ResetWizard>());
        QTest::keyClick(openWall(), Qt::Key_Escape);
        QVERIFY(!openWall() && desk.window.isVisible());
    }

    void consumersThatNeverCommitAreNotCalledHealthy()
    {
        Desk desk([](drill::SimulatedCluster &cluster) {
            stageCalm(cluster);
            cluster.setConsumers("new", {"mail"}, {1, 0});
        });
        const WallWindow wall(desk.connections);
        QVERIFY(wall.text().title != "All healthy"
                && wall.text().verdict.severity != Severity::Normal);
    }

    void rotatesThroughTroubleUnlessPinned()
    {
        Desk desk([](drill::SimulatedCluster &cluster) {
            stageStopped(cluster);
            cluster.group("mail").setRateEach(120);
        });
        Instant now = Instant::now();
        WallWindow wall(desk.connections, [&now] { return now; });
        const auto after = [&](Millis span) {
            now = now + span;
            wall.director().update();
            return wall.text().title;
        };
        QCOMPARE(after(0s), "billing");
        QCOMPARE(wall.text().figures.size(), 4U);
        QCOMPARE(wall.text().rows.at(0).text, "mail");
        QCOMPARE(after(19s), "billing");
        QTRY_COMPARE(wall.director().scene().grid->series, "billing");
        QCOMPARE(after(1s), "mail");
        QVERIFY(wall.director().scene().grid->series != "billing");
        QTest::keyClick(&wall, Qt::Key_P);
        QCOMPARE(after(1h), "mail");
        QCOMPARE(wall.text().aside, "Pinned");
        QTest::keyClick(&wall, Qt::Key_Right);
        QCOMPARE(after(0s), "billing");
    }

    void showsTheIncident()
    {
        Desk desk(stageStopped);
        const Responder hand(desk);
        desk.window.chooseGroup("billing");
        hand.declare("Billing is down");
        hand.confirm("scope");
        hand.note("Paged the team");
        WallWindow wall(desk.connections);
        const WallScene &scene = wall.director().scene();
        QCOMPARE(scene.incident->title, "Billing is down");
        QCOMPARE(scene.course.answered(), 1);
        QTRY_VERIFY(std::ranges::any_of(wall.text().events, [](const WallLine &line) {
            return line.text.contains("Paged the team");
        }));
    }

    void goesStaleAndComesBackByItself()
    {
        Desk desk(stageCalm);
        const WallWindow wall(desk.connections);
        QTRY_VERIFY_WITH_TIMEOUT(wall.text().isCalm, 30'000);
        desk.change([](drill::SimulatedCluster &cluster) { cluster.setReachable(false); });
        QTRY_COMPARE(wall.text().title, "No contact with staged");
        QVERIFY(wall.text().isStale && !wall.text().isCalm);
        QVERIFY(wall.text().verdict.text.startsWith("No fresh data for"));
        desk.change([](drill::SimulatedCluster &cluster) { cluster.setReachable(true); });
        QTRY_VERIFY_WITH_TIMEOUT(
            !wall.text().isAnyStale && wall.text().liveness.text.startsWith("Live"), 30'000);
    }

    void clusterThatHangsHoldsUpNoOther()
    {
        Desk desk(stageCalm);
        const ClusterConnection *other = desk.connections.open(firstDrill());
        const WallWindow wall(desk.connections);
        QTRY_VERIFY_WITH_TIMEOUT(other->latest(), 60'000);
        desk.setHung(true);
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
