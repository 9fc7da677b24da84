// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/diskwatch.h"
#include "core/incident/evidence.h"
#include "tests/core/alarms/alarmbench.h"
#include "tests/support/rehearsal.h"
#include "tests/support/resetbench.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// The forecast of a disk, its finding and alarm, and the guard on a longer retention.
class Disks : public QObject
{
    Q_OBJECT

private slots:
    void aDiskThatRetentionKeepsLevelNeverAlarms()
    {
        // At 50 MB/s, the 100 GB that are free would last 33 min if nothing were deleted.
        DiskWatch watch;
        for (Millis time = 0s; time < 1h; time += 15s) {
            const Disk disk = diskAfter(watch, time, 100e9 - 50e6 * toSeconds((time + 40s) % 5min));
            QCOMPARE(disk.severity, Severity::Normal);
            QVERIFY(disk.isEarly == (time < 12min)
                    && (disk.isEarly || disk.fullIn.value_or(24h) > 10h));
        }
    }

    void growthIsMeasuredThroughRetentionsDeletions()
    {
        DiskWatch watch;
        Disk disk;
        for (Millis time = 0s; time <= 20min; time += 15s)
            disk = diskAfter(watch, time,
                             100e9 - 10e6 * toSeconds(time) - 50e6 * toSeconds(time % 5min));
        COMPARE_WITHIN(*disk.growth, 10e6, 0.01);
        COMPARE_WITHIN(toSeconds(*disk.fullIn), 8800, 0.01);
        QCOMPARE(disk.severity, Severity::Warning);
    }

    void aRushIsCriticalAtOnceAndALevelDiskDoesNotFlap()
    {
        DiskWatch rushed;
        for (Millis time = 0s; time <= 20min; time += 15s)
            diskAfter(rushed, time, 100e9);
        diskAfter(rushed, 20min + 15s, 85e9);
        QCOMPARE(diskAfter(rushed, 20min + 30s, 70e9).severity, Severity::Critical);

        DiskWatch level;
        QCOMPARE(diskAfter(level, 0s, 24.9e9).severity, Severity::Warning);
        QCOMPARE(diskAfter(level, 15s, 25.1e9).severity, Severity::Warning);
        QCOMPARE(diskAfter(level, 30s, 60e9).severity, Severity::Normal);
    }

    void aFillingDiskThatGoesOutOfSightIsInDoubtForHalfAnHour()
    {
        DiskWatch watch;
        diskAfter(watch, 0s, 1e9);
        QVERIFY(!watch.isSettled({{1}}, newYear + 1min));
        diskAfter(watch, 20min, 1e9);
        QVERIFY(watch.isSettled({{1}}, newYear + 20min));
        QVERIFY(!watch.isSettled({{2}}, newYear + 21min));
        QVERIFY(watch.isSettled({{2}}, newYear + 51min));
    }

    void aLogThatWasCutWithinASegmentIsNotSizedByIt()
    {
        QCOMPARE(bytesPerOffset(1'000'000, 0, 10'000, 20), 100);
        QCOMPARE(bytesPerOffset(1'000'000, 5000, 15'000, 400), 100);
        QCOMPARE(bytesPerOffset(1'000'000, 9990, 10'000, 100), std::nullopt);
        QCOMPARE(bytesPerOffset(std::nullopt, 0, 10, 100), std::nullopt);
    }

    void theDrillHasTheFindingTheAlarmAndTheChecklistsEvidence()
    {
        Rehearsal drill(*drill::loadScenario("disk-filling"), {.findsCauses = true});
        QCOMPARE(verdictOf(drill.watch(20s)), "healthy");
        const ClusterFinding *finding = drill.latest().diskFinding();
        QVERIFY(finding
                && finding->summary.startsWith("A disk of broker 2 will be full in about 4"));
        QVERIFY2(finding->evidence.contains("Its largest topics are order-events"),
                 qPrintable(finding->evidence));
        QCOMPARE(alarmNow(drill.latest()).cause(), AlarmCause::Disk);
        const Evidence evidence =
            judge(Check::Disks, {}, factsOf(drill.group(), drill.latest(), nullptr));
        QVERIFY2(evidence.look == Evidence::Bad && evidence.text.startsWith("Broker 2 has 1.4"),
                 qPrintable(evidence.text));
    }

    void theAlarmOutlastsNotKnowingAndHidesNoLossOfContact()
    {
        AlarmBench bench;
        const auto poll = [&bench](bool isFilling, bool knowsDisks) {
            Assessment cluster{
                .at = bench.now = bench.now + 2s, .pace = 2s, .knowsDisks = knowsDisks};
            if (isFilling)
                cluster.findings = {{.code = "disk-filling", .severity = Severity::Critical}};
            bench.board.judge(cluster, [](const QString &) { return nullptr; });
            return bench.told();
        };
        QCOMPARE(poll(true, true), "raised:critical");
        QCOMPARE(poll(false, false), "");
        bench.board.obey({AlarmAction::Shelve, {}, "someone", bench.now.utc + 24h}, bench.now.utc);
        bench.told();
        QCOMPARE(bench.run(5min, std::nullopt), "worsened:critical");
        QVERIFY(bench.news.front().isAnnounced());
        QCOMPARE(poll(false, true), "cleared:critical");
    }

    void retentionIsRefusedOnlyIfADiskFillsBeforeTheBacklogDrains_data()
    {
        QTest::addColumn<QString>("keep");
        QTest::addColumn<double>("rateEach");
        QTest::addColumn<QString>("failed");
        // 110 kB arrive a second, so the 400 MB that are free last an hour.
        QTest::newRow("it fits") << "40m" << 0.0 << "";
        QTest::newRow("it never drains") << "1d" << 0.0 << "disk";
        QTest::newRow("it drains too late") << "1d" << 525.0 << "disk";
        QTest::newRow("it drains in time") << "1d" << 1000.0 << "";
    }

    void retentionIsRefusedOnlyIfADiskFillsBeforeTheBacklogDrains()
    {
        QFETCH(const QString, keep);
        QFETCH(const double, rateEach);
        freshHome();
        Rehearsal drill;
        drill.stage(2, 1000, {2, 1, 1s});
        drill.cluster().setRetention("t", 20min);
        drill.skip(10min);
        drill.cluster().group("g").setRateEach(rateEach);
        drill.watch(90s);
        drill.cluster().setDiskFree(3, 400'000'000);
        ResetBench bench(drill.reader(), "g");
        const ChangePtr plan = *bench.remedy("retention", {{"topic", "t"}, {"keep", keep}},
                                             std::make_shared<const Assessment>(drill.latest()));
        QTEST(failedCodes(bench.apply(plan).guards), "failed");
        if (keep == "1d")
            COMPARE_WITHIN(plan->json().value("seen")["disk"]["full_in_s"].toDouble(), 3636, 0.02);
    }

private:
    static Disk diskAfter(DiskWatch &watch, Millis time, double usable)
    {
        watch.note({{1, Fault::None, {{"/data", false, qint64(500e9), qint64(usable)}}}}, false,
                   newYear + time);
        return watch.details({{1}}).at(1).disks.front();
    }
};

LAGWARDEN_SUITE(Disks);

#include "tst_disks.moc"
