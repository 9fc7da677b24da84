// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/suites.h"
#include "tests/ui/desk.h"
#include "ui/dashboard/figures.h"
#include "ui/dashboard/verdictbanner.h"
#include "ui/plots/timelinepanel.h"
#include "ui/shell/statusstrip.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

QString verdictAt(const Desk &desk)
{
    return desk.find<VerdictBanner>()->text();
}

QString recordsStatus(const Desk &desk)
{
    return desk.find<QLabel>("recordsStatus")->text();
}

void chooseDrill(const Desk &desk, const QString &name)
{
    const auto actions = desk.window.findChildren<QAction *>();
    (*std::ranges::find(actions, name, &QAction::text))->trigger();
    QTRY_VERIFY_WITH_TIMEOUT(desk.connections.current()->latest(), 60'000);
}

} // namespace

class Verdicts : public QObject
{
    Q_OBJECT

private slots:
    void aStuckPartitionLeadsToItsRecords()
    {
        Desk desk;
        chooseDrill(desk, "stuck-partition");
        QVERIFY(verdictAt(desk).startsWith("P7 is stuck while the rest advance\n"));
        QVERIFY(verdictAt(desk).contains("Read by c-2.\nNext: Look at the records"));
        QVERIFY(desk.summary().figures.at(0).caption.startsWith("growing by "));
        QCOMPARE(desk.summary().figures.at(1).value, "9 min");
        QCOMPARE(desk.summary().figures.at(3).value, "not draining");
        QVERIFY(desk.summary().figures.at(4).value.startsWith("1 h 5"));
        QCOMPARE(desk.find<TimelinePanel>()->scene().tags.at({"order-events", 7}),
                 FindingCode::StuckPartition);
        desk.press(Qt::CTRL | Qt::Key_E);
        const PlotScene &scene = desk.find<TimelinePanel>()->scene();
        QTRY_COMPARE(scene.grid->rows.size(), 24U);
        QCOMPARE(scene.metric, Metric::Age);
        COMPARE_WITHIN(scene.grid->cells[7].end()[-3].age, 540, 0.05);

        Desk::click(&desk.window, "Inspect the records");
        QTRY_VERIFY(recordsStatus(desk).contains("a bad record may lie"));
        QVERIFY(desk.column("Value").at(3).contains("NaN"));
        QVERIFY(
            desk.find<QPlainTextEdit>()->toPlainText().contains("content-type: application/json"));
        Desk::click(&desk.window, "Hex");
        QVERIFY(desk.find<QPlainTextEdit>()->toPlainText().contains("7b 22 69 64"));

        auto *offset = desk.find<QLineEdit>("offset");
        offset->selectAll();
        QTest::keyClicks(offset, "1,000\r");
        QTRY_COMPARE(desk.column("Offset").value(0), "1,000");
        Desk::click(&desk.window, "Next page");
        QTRY_COMPARE(desk.column("Offset").value(0), "1,200");
        offset->selectAll();
        QTest::keyClicks(offset, "9G\r");
        QVERIFY(recordsStatus(desk).startsWith("The offset must be a whole number from 0 to "));
        QVERIFY(desk.column("Offset").isEmpty());
    }

    void aHotPartitionLeadsToItsKey()
    {
        Desk desk;
        chooseDrill(desk, "hot-partition");
        Desk::click(&desk.window, "Find the hot key");
        QTRY_VERIFY(recordsStatus(desk).startsWith("Hot: account-1007 has "));
    }

    void aJumpGoesWhenAcknowledged()
    {
        Desk desk;
        chooseDrill(desk, "offset-jump");
        QVERIFY(verdictAt(desk).startsWith("Offset jump"));
        Desk::click(&desk.window, "Acknowledge");
        QTRY_VERIFY(verdictAt(desk).startsWith("Keeping up"));
    }

    void aProfileThatForbidsReadingShowsNoRecord()
    {
        Desk desk;
        const ClusterConnection *connection =
            desk.connections.open({{.name = "x", .readsRecords = false}, "stalled"});
        QTRY_VERIFY_WITH_TIMEOUT(connection->latest(), 60'000);
        QVERIFY(desk.summary().figures.at(1).value.startsWith("≈ "));
        desk.press(Qt::CTRL | Qt::Key_5);
        QVERIFY(recordsStatus(desk).contains("forbids reading records"));
    }

    void aDrillPausesAndRunsQuickly()
    {
        Desk desk;
        chooseDrill(desk, "no-consumers");
        const ClusterConnection *connection = desk.connections.current();
        Desk::click(&desk.window, "Pause");
        QTest::qWait(300);
        const Millis pausedAt = connection->latest()->at.utc;
        QTest::qWait(2200);
        QCOMPARE(connection->now().utc, pausedAt);
        QCOMPARE(desk.find<StatusStrip>()->liveness(), "Paused");
        QVERIFY(verdictAt(desk).startsWith("No consumers"));
        desk.press(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(verdictAt(desk).startsWith("Recovering"), 60'000);
    }
};

LAGWARDEN_SUITE(Verdicts);
#include "tst_verdicts.moc"
