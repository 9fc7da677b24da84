// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/figures.h"
#include "tests/support/suites.h"
#include "tests/ui/testapp.h"
#include "ui/dashboard/verdictbanner.h"
#include "ui/plots/plotpanel.h"
#include "ui/records/recordview.h"
#include "ui/shell/statusstrip.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

QString verdictAt(const TestApp &app)
{
    return app.find<VerdictBanner>()->text();
}

QString recordsStatus(const TestApp &app)
{
    return app.find<QLabel>("recordsStatus")->text();
}

void chooseDrill(const TestApp &app, const QString &name)
{
    const auto actions = app.window.findChildren<QAction *>();
    (*std::ranges::find(actions, name, &QAction::text))->trigger();
    QTRY_VERIFY_WITH_TIMEOUT(app.connections.current()->latest(), 60'000);
}

} // namespace

class Verdicts : public QObject
{
    Q_OBJECT

private slots:
    void aStuckPartitionLeadsToItsRecords()
    {
        TestApp app;
        chooseDrill(app, "stuck-partition");
        QVERIFY(verdictAt(app).startsWith("P7 is stuck while the rest advance\n"));
        QVERIFY(verdictAt(app).contains("Read by c-2.\nNext: Look at the records"));
        QVERIFY(app.summary().figures.at(0).caption.startsWith("growing by "));
        QCOMPARE(app.summary().figures.at(1).value, "9 min");
        QCOMPARE(app.summary().figures.at(3).value, "not draining");
        QVERIFY(app.summary().figures.at(4).value.startsWith("1 h 5"));
        QCOMPARE(app.find<PlotPanel>()->scene().tags.at({"order-events", 7}),
                 FindingCode::StuckPartition);
        app.press(Qt::CTRL | Qt::Key_E);
        const PlotScene &scene = app.find<PlotPanel>()->scene();
        QTRY_COMPARE(scene.grid->rows.size(), 24U);
        QCOMPARE(scene.metric, Metric::Age);
        COMPARE_WITHIN(scene.grid->cells[7].end()[-3].age, 540, 0.05);

        QTRY_VERIFY_WITH_TIMEOUT(
            app.find<VerdictBanner>()->text().contains("The suspect is at offset"), 30'000);
        TestApp::click(&app.window, "Inspect the records");
        QTRY_VERIFY(app.column("Value").value(2).startsWith("▲ Suspect"));
        const auto *record = app.find<RecordView>()->findChild<QPlainTextEdit *>();
        QVERIFY(record->toPlainText().contains("NaN"));
        QVERIFY(record->toPlainText().contains("content-type: application/json"));
        TestApp::click(&app.window, "Hex");
        QVERIFY(record->toPlainText().contains("7b 22 69 64"));

        auto *offset = app.find<QLineEdit>("offset");
        offset->selectAll();
        QTest::keyClicks(offset, "1,000\r");
        QTRY_COMPARE(app.column("Offset").value(0), "1,000");
        TestApp::click(&app.window, "Next page");
        QTRY_COMPARE(app.column("Offset").value(0), "1,200");
        offset->selectAll();
        QTest::keyClicks(offset, "9G\r");
        QVERIFY(recordsStatus(app).startsWith("The offset must be a whole number from 0 to "));
        QVERIFY(app.column("Offset").isEmpty());
    }

    void aHotPartitionLeadsToItsKey()
    {
        TestApp app;
        chooseDrill(app, "hot-partition");
        TestApp::click(&app.window, "Find the hot key");
        QTRY_VERIFY(recordsStatus(app).startsWith("Hot: account-1007 has "));
    }

    void aJumpGoesWhenAcknowledged()
    {
        TestApp app;
        chooseDrill(app, "offset-jump");
        QVERIFY(verdictAt(app).startsWith("Offset jump"));
        TestApp::click(&app.window, "Acknowledge");
        QTRY_VERIFY(verdictAt(app).startsWith("Keeping up"));
    }

    void aProfileThatForbidsReadingShowsNoRecord()
    {
        TestApp app;
        const ClusterConnection *connection =
            app.connections.open({{.name = "x", .readsRecords = false}, "stalled"});
        QTRY_VERIFY_WITH_TIMEOUT(connection->latest(), 60'000);
        QVERIFY(app.summary().figures.at(1).value.startsWith("≈ "));
        app.press(Qt::CTRL | Qt::Key_5);
        QVERIFY(recordsStatus(app).contains("forbids reading records"));
    }

    void aDrillPausesAndRunsQuickly()
    {
        TestApp app;
        chooseDrill(app, "no-consumers");
        const ClusterConnection *connection = app.connections.current();
        TestApp::click(&app.window, "Pause");
        QTest::qWait(300);
        const Millis pausedAt = connection->latest()->at.utc;
        QTest::qWait(2200);
        QCOMPARE(connection->now().utc, pausedAt);
        QCOMPARE(app.find<StatusStrip>()->liveness(), "Paused");
        QVERIFY(verdictAt(app).startsWith("No consumers"));
        app.press(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(verdictAt(app).startsWith("Recovering"), 60'000);
    }
};

LAGWARDEN_SUITE(Verdicts);
#include "tst_verdicts.moc"
