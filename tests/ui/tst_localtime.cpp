// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/report/scales.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"
#include "tests/ui/driver.h"
#include "ui/theme/timefield.h"
#include "ui/theme/zonemenu.h"
#include "ui/wall/walltext.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>

using namespace lagwarden;
using namespace lagwarden::testing;

class LocalTime : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home = freshHome(); }
    void cleanup() { showTimesIn(QTimeZone::utc()); }

    void oneSwitchChangesEveryClockAndIsRemembered()
    {
        const TestApp app;
        auto *button = app.find<QPushButton>("zoneButton");
        QCOMPARE(button->text(), "UTC ▾");
        emit button->menu()->aboutToShow();
        button->menu()->actions().constLast()->trigger();
        auto *dialog = app.find<QDialog>();
        QTest::keyClicks(dialog->findChild<QLineEdit *>(), "kathmandu");
        Driver(dialog).click("Show times in it");

        QCOMPARE(button->text(), "UTC+5:45 ▾");
        QCOMPARE(wallTextFor({}).zone, "UTC+5:45");
        QCOMPARE(formatZoned(*parseDateTime("2026-03-01 20:00"), "d MMM HH:mm"),
                 "2 Mar 01:45 UTC+5:45");
        QCOMPARE(savedZone()->id(), "Asia/Kathmandu");
        emit button->menu()->aboutToShow();
        button->menu()->actions().at(1)->trigger();
        QCOMPARE(button->text(), "UTC ▾");
    }

    void ticksAreRoundOnTheClockAcrossAChange()
    {
        showTimesIn(QTimeZone("Europe/Berlin"));
        QStringList ticks;
        for (const Millis time :
             roundTimes(*parseDateTime("2026-10-24 12:00"), *parseDateTime("2026-10-25 12:00"), 4))
            ticks << formatZoned(time, "HH:mm");
        QCOMPARE(ticks.join(", "), "18:00 UTC+2, 00:00 UTC+2, 06:00 UTC+1, 12:00 UTC+1");
    }

    void aTimeThatHappenedTwiceIsAskedAbout()
    {
        showTimesIn(QTimeZone("Europe/Berlin"));
        TimeField field("When", *parseDateTime("2026-07-01 10:00"));
        field.show();
        QCOMPARE(inBothZones(*field.time()),
                 "2026-07-01 12:00:00 UTC+2, which is 2026-07-01 10:00:00 UTC");
        auto *which = field.findChild<QComboBox *>("whichTime");
        QVERIFY(which->isHidden());

        Driver(&field).type("When", "2026-10-25 02:30");
        QVERIFY(which->isVisible());
        QVERIFY(field.time().failure().what.contains("happened twice"));
        QTest::keyClick(which, Qt::Key_End);
        QCOMPARE(spellDateTime(*field.time()), "2026-10-25T01:30:00.000Z");

        field.setTime(*parseDateTime("2026-10-25 00:30"));
        QCOMPARE(spellDateTime(*field.time()), "2026-10-25T00:30:00.000Z");
    }

    void theCommandLineStaysInUtcUnlessAsked()
    {
        switchZone(QTimeZone("Asia/Tokyo"));
        qputenv("TZ", "America/New_York");
        const auto restore = qScopeGuard([] { qunsetenv("TZ"); });
        const QString file = m_home + "/night.lwi";
        QCOMPARE(runCli({"record", "--drill", "stalled", "--for", "1s", "--out", file}).exitCode,
                 0);
        QVERIFY(runCli({"report", file}).out.contains("Times are in UTC."));
        const QString local = runCli({"report", file, "--zone", "Asia/Kolkata"}).out;
        QVERIFY(local.contains("Times are in Kolkata time.") && local.contains("UTC+5:30"));

        const CliRun reset =
            runCli({"reset", "--drill", "stalled", "--group", "order-events-consumer",
                    "--all-topics", "--to-datetime", "Mar 1, 2026 @ 11:40:00.000"});
        QVERIFY2(reset.out.contains("2026-03-01 11:40:00 UTC"), qPrintable(reset.err));
        QVERIFY(reset.err.contains("which is 2026-03-01 06:40:00 UTC-5 on this computer"));
    }

private:
    QString m_home;
};

LAGWARDEN_SUITE(LocalTime);
#include "tst_localtime.moc"
