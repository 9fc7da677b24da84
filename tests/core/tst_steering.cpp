// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/releasecheck.h"
#include "core/incident/statusupdate.h"
#include "core/incident/timeline.h"
#include "core/runbook/checklistfile.h"
#include "core/store/sampler.h"
#include "tests/support/rehearsal.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// An incident on group "g" of a simulated cluster, with no file.
struct Shift
{
    explicit Shift(int partitions = 12, double rate = 600, int members = 4)
    {
        rehearsal.stage(partitions, rate, {members, 200, 1s});
        incident.apply(declaration({"Orders late", 1, "on-call", {"g"}, newYear.utc}, {"prod"},
                                   newYear.utc, "on-call"));
        incident.apply({.code = events::checklist, .values = checklistJson(standardChecklist())});
        watch(3min);
    }

    void watch(Millis span)
    {
        rehearsal.watch(span, [this](const GroupLag &) {
            const Excerpt excerpt = sampler.take(rehearsal.latest()).excerpt;
            samples.push_back(excerpt.samples.at(0));
            for (const Event &event : excerpt.events)
                incident.apply(event);
            for (const Event &event : evidenceNews(checklistState(), now()))
                incident.apply(event);
        });
    }

    void setSpeed(double rateEach) { rehearsal.cluster().group("g").setRateEach(rateEach); }
    Millis now() const { return rehearsal.latest().at.utc; }
    ChecklistState checklistState() const { return steer(incident, &team, &rehearsal.latest()); }
    Step step(const QString &key) const { return *checklistState().find(key); }
    QString next() const { return checklistState().steps.at(*checklistState().next).item.key(); }
    void confirm(const QString &key) { incident.apply(confirmation(step(key), now(), "on-call")); }

    ReleaseCheck::Report check(Millis deploy, const std::vector<Millis> &all = {}) const
    {
        ReleaseCheck check(deploy, all);
        for (const Sample &sample : samples)
            check.add(sample);
        return check.report(now());
    }

    Rehearsal rehearsal;
    TeamFiles team;
    Sampler sampler;
    Incident incident;
    std::vector<Sample> samples;
};

} // namespace

class Steering : public QObject
{
    Q_OBJECT

private slots:
    void eachDrillLeadsToItsCure_data()
    {
        QTest::addColumn<QString>("next");
        QTest::addColumn<bool>("scalingHarms");
        for (const auto &[drill, next, harms] : {std::tuple("no-consumers", "restore", false),
                                                 {"stalled", "dependencies", true},
                                                 {"stuck-partition", "poison", true},
                                                 {"hot-partition", "hot-key", true},
                                                 {"broker-trouble", "brokers", true},
                                                 {"rebalance-storm", "restore", true},
                                                 {"open-transaction", "transaction", true},
                                                 {"consumer-slowdown", "deploys", true},
                                                 {"partition-limit", "batch", true},
                                                 {"falling-behind", "downstream", false},
                                                 {"offset-jump", "lost-range", false},
                                                 {"recovering", "watch", false},
                                                 {"healthy", "scope", false}}) {
            QTest::newRow(drill) << next << harms;
        }
    }

    void eachDrillLeadsToItsCure()
    {
        QFETCH(QString, next);
        QFETCH(bool, scalingHarms);
        const QString name = "order-events-consumer";
        Rehearsal rehearsal(*drill::loadScenario(QTest::currentDataTag()));
        rehearsal.sweepScope = {.named = {name}, .onlyNamed = true};
        rehearsal.watch(2s);
        Incident incident;
        incident.groups = {name};
        incident.checklist = standardChecklist();
        for (const Event &event : Sampler().take(rehearsal.latest()).excerpt.events)
            incident.apply(event);

        const TeamFiles team;
        const ChecklistState checklistState = steer(incident, &team, &rehearsal.latest());
        QCOMPARE(checklistState.steps.at(*checklistState.next).item.id, next);
        QCOMPARE(!checklistState.find("scale")->warning.isEmpty(), scalingHarms);
        QVERIFY(!checklistState.find("scale")->isFolded);
        QCOMPARE(checklistState.find("transaction")->isFolded, next != "transaction");
    }

    void nothingFoldsOrLooksRightUntilItIsKnown()
    {
        Shift shift;
        shift.incident.findings.clear();
        const ChecklistState checklistState = steer(shift.incident, &shift.team, nullptr);
        QCOMPARE(checklistState.total(), std::ssize(checklistState.steps));
        for (const Step &step : checklistState.steps)
            QVERIFY(!step.live || step.live->look == Evidence::Unknown);
    }

    void scalingIsWarnedOfWheneverEveryPartitionHasAConsumer()
    {
        QVERIFY(Shift(4, 100, 4).step("scale").warning.contains("would sit idle"));
        QVERIFY(Shift(5, 100, 4).step("scale").warning.isEmpty());
    }

    void runbookWarnsOfSkippingWhereOrderMatters()
    {
        Shift shift;
        shift.rehearsal.cluster().group("g").setStuck({"t", 7}, true);
        shift.watch(2min);
        QCOMPARE(shift.next(), "poison");
        QVERIFY(shift.step("poison").live->text.startsWith("P7: at offset"));
        shift.incident.apply({shift.now(), events::runbook, "g", {{"order_matters", true}}});
        QVERIFY(shift.step("poison").warning.startsWith("Order matters"));
        QVERIFY(shift.next() != "poison");

        // Once it is over, only the clearing up is left of that branch.
        shift.rehearsal.cluster().group("g").setStuck({"t", 7}, false);
        shift.watch(10min);
        QCOMPARE(shift.next(), "normal");
        QVERIFY(shift.step("poison").isFolded);
        QVERIFY(!shift.step("replay-dead").isFolded);
    }

    void confirmedItemKeepsItsValueAndIsFlaggedWhenThatTurnsBad()
    {
        Shift shift;
        shift.confirm("consumers");
        shift.rehearsal.cluster().setRunning("g", false);
        shift.watch(1min);
        const Step step = shift.step("consumers");
        QCOMPARE(step.confirmed->text, "4 members, Stable");
        QCOMPARE(step.state.answer->who, "on-call");
        QCOMPARE(step.live->text, "No consumers: 0 members");
        QVERIFY(step.isFlagged);
        QCOMPARE(shift.next(), "consumers");
        QVERIFY(steer(shift.incident, &shift.team, nullptr).find("consumers")->isFlagged);

        // What was confirmed knowing that it was bad is flagged only after it has been right.
        shift.confirm("consumers");
        QVERIFY(!shift.step("consumers").isFlagged);
        for (const bool isRunning : {true, false}) {
            shift.rehearsal.cluster().setRunning("g", isRunning);
            shift.watch(2min);
            QCOMPARE(shift.step("consumers").isFlagged, !isRunning);
        }
    }

    void timelineTellsChangesOnceThroughARestart()
    {
        Shift shift;
        shift.rehearsal.cluster().setRunning("g", false);
        shift.watch(1min);
        const Millis stopped = shift.now();
        shift.rehearsal.skip(40s);
        shift.sampler = {};
        shift.sampler.resumeAfter(stopped);
        shift.watch(30s);
        shift.rehearsal.cluster().setRunning("g", true);
        shift.watch(15min);

        QStringList labels;
        const TimelineEntries timeline = timelineOf(shift.incident.journal);
        for (const TimelineEntry &entry : timeline)
            labels << entry.label;
        QCOMPARE(labels.join('|'),
                 "Declared|Members left|No consumers|No data|Rebalance|Recovering|Healthy");
        QCOMPARE(timeline[3].at, stopped);
        QCOMPARE(timeline[3].text, "No data for 42 s.");
        QCOMPARE(timeline[4].text, "Rebalance. Members: 4, from 0.");
    }

    void statusIsShortAndAdmitsStaleData()
    {
        Shift shift;
        shift.rehearsal.cluster().setProduceRate("t", 1000);
        shift.watch(4min);
        shift.incident.apply(
            {shift.now(), events::note, {}, {{"text", "Paused\nthe backfill"}}, "ops"});
        const auto status = [&shift](bool isStale) {
            return statusUpdate({shift.incident, shift.checklistState(), &shift.rehearsal.latest(),
                                 isStale, shift.now()})
                .split('\n');
        };
        const QStringList lines = status(false);
        QCOMPARE(lines.size(), 7);
        QCOMPARE(lines[0], "[SEV1] Orders late (prod)");
        QCOMPARE(lines[1], "00:07 UTC: open for 7 min. Commander: on-call.");
        QVERIFY2(lines[2].contains("1,000/s in, 800/s out, not draining"), qPrintable(lines[2]));
        QCOMPARE(lines[3], "Tried: nothing.");
        QCOMPARE(lines[4], "In force: nothing.");
        QCOMPARE(lines[5], "Latest, 00:07 UTC (ops): Paused the backfill");
        QVERIFY(lines[6].endsWith("Next: Pause non-core producers."));
        QVERIFY(status(true)[2].startsWith("No fresh data"));
        QVERIFY(!status(true)[3].contains("draining"));
    }

    void releaseCheck_data()
    {
        QTest::addColumn<double>("production");
        QTest::addColumn<double>("speedAfter");
        QTest::addColumn<QString>("verdict");
        // Four members read 200/s each before the deploy.
        QTest::newRow("slower, under backlog")
            << 1000. << 125. << "Regression: time per record up 60%, throughput down 3";
        QTest::newRow("16% less") << 1000. << 168. << "Regression: throughput down 16%.";
        QTest::newRow("12% less") << 1000. << 176. << "No regression.";
        QTest::newRow("so fast that the backlog goes") << 1000. << 2000. << "No regression.";
        QTest::newRow("slower than it was at ease")
            << 600. << 100. << "Regression: time per record up at least 50%";
        QTest::newRow("stopped") << 600. << 0. << "Regression: throughput down 100%.";
        QTest::newRow("half as fast, and still keeping up") << 300. << 100. << "Too little backlog";
        QTest::newRow("just behind, from at ease") << 600. << 140. << "Too little backlog";
    }

    void releaseCheck()
    {
        QFETCH(double, production);
        QFETCH(double, speedAfter);
        QFETCH(QString, verdict);
        Shift shift(12, production);
        shift.watch(8min);
        const Millis deploy = shift.now();
        shift.setSpeed(speedAfter);
        shift.watch(1min);
        QCOMPARE(shift.check(deploy).verdict, ReleaseCheck::Measuring);
        shift.watch(11min);
        const ReleaseCheck::Report report = shift.check(deploy);
        QVERIFY2(verdictText(report).startsWith(verdict), qPrintable(verdictText(report)));
        QVERIFY(report.isFinal);
        COMPARE_WITHIN(*report.before.throughput, std::min(production, 800.), 0.01);
        if (production > 800)
            QCOMPARE(timePerRecordText(report.before), "5.0 ms");
    }

    void slowRolloutIsNoRegression()
    {
        Shift shift(12, 1000);
        shift.watch(8min);
        const Millis deploy = shift.now();
        for (const auto &[isRunning, span] : {std::pair(false, 5min), {true, 8min}}) {
            shift.rehearsal.cluster().setRunning("g", isRunning);
            shift.watch(span);
        }
        QCOMPARE(verdictText(shift.check(deploy)), "No regression.");

        for (Sample &sample : shift.samples)
            sample = {{}, sample.end - 5min, sample.end, sample.frame, sample.groupSample, true};
        QCOMPARE(shift.check(deploy).verdict, ReleaseCheck::NoData);
    }

    void rollbackIsNotMixedIntoTheReleaseBeforeIt()
    {
        Shift shift(12, 1000);
        shift.watch(5min);
        std::vector<Millis> deploys;
        for (const double speed : {100, 200}) {
            deploys.push_back(shift.now());
            shift.setSpeed(speed);
            shift.watch(4min);
        }
        COMPARE_WITHIN(*shift.check(deploys[0], deploys).after.throughput, 400, 0.01);
        COMPARE_WITHIN(*shift.check(deploys[1], deploys).before.throughput, 400, 0.01);
        QCOMPARE(shift.check(deploys[1], deploys).verdict, ReleaseCheck::NoRegression);
        QCOMPARE(shift.check(newYear.utc).verdict, ReleaseCheck::NoData);
    }
};

LAGWARDEN_SUITE(Steering);
#include "tst_steering.moc"
