// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/auditviews.h"
#include "core/remedy/scaling/autoscaler.h"
#include "tests/support/rehearsal.h"
#include "tests/support/resetbench.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// Auto-scaling of group "g", through the real write path, on a drill with a clock of its own.
struct ArmedDrill
{
    ArmedDrill(int partitions, double rate, int members, double rateEach)
    {
        rehearsal.stage(partitions, rate, {members, rateEach, 1s});
        rehearsal.watch(2min);
    }

    Result<RemedyPlan> plan(QJsonObject asked = {})
    {
        asked["group"] = "g";
        return Cure::of(RemedyPlan::AutoScale)
            .plan({path, asked, std::make_shared<const Assessment>(rehearsal.latest())});
    }

    void arm(const QJsonObject &asked = {})
    {
        const RemedyPlan arming = *plan(asked);
        approval = ResetBench::approvalOf(arming);
        scaler.emplace(arming, applyRemedy(arming, approval, path).entry.id);
    }

    const GroupLag &run(Millis span, const std::function<void(const GroupLag &)> &eachPoll = {})
    {
        return rehearsal.watch(span, [&](const GroupLag &group) {
            const AutoScaler::Orders orders = scaler->decide(rehearsal.latest());
            if (orders.step) {
                const ChangeReport report = applyRemedy(*orders.step, approval, path);
                scaler->noteStep(*orders.step, report);
                if (report.outcome() == Outcome::Applied)
                    steps << orders.step->terms["to"].toInt();
            }
            if (eachPoll)
                eachPoll(group);
        });
    }

    QString home = freshHome();
    Rehearsal rehearsal{{.noise = 0.1}, {.findsAges = false}};
    WritePath path{rehearsal.reader(), {.name = "bench"}, "drill"};
    Approval approval;
    std::optional<AutoScaler> scaler;
    QList<int> steps;
};

} // namespace

class Scaling : public QObject
{
    Q_OBJECT
private slots:
    void adviceFollowsTheFindingOfEachDrill_data()
    {
        QTest::addColumn<int>("kind");
        for (const char *drill : {"producer-surge", "falling-behind"})
            QTest::newRow(drill) << int(ScalingAdvice::Out);
        for (const char *drill :
             {"stalled", "stuck-partition", "hot-partition", "partition-limit", "broker-trouble",
              "rebalance-storm", "consumer-slowdown", "no-consumers"})
            QTest::newRow(drill) << int(ScalingAdvice::WillNotHelp);
        QTest::newRow("healthy") << int(ScalingAdvice::Hold);
    }

    void adviceFollowsTheFindingOfEachDrill()
    {
        QFETCH(const int, kind);
        Rehearsal rehearsal(*drill::loadScenario(QTest::currentDataTag()), {.findsAges = false});
        rehearsal.attention = Attention::on("order-events-consumer");
        const ScalingAdvice advice = adviseScaling(rehearsal.watch(4s), {});
        QVERIFY2(advice.kind == kind, qPrintable(advice.text));
    }

    void adviceKeepsToEveryLimit()
    {
        Rehearsal rehearsal({}, {.findsAges = false});
        rehearsal.stage(12, 5000, {2, 500, 1s});
        const GroupLag &group = rehearsal.watch(2min);
        QCOMPARE(adviseScaling(group, {}).next, 7);
        QCOMPARE(adviseScaling(group, {.stepOut = 50}).next, 12);
        QCOMPARE(adviseScaling(group, {.most = 4}).next, 4);
        QCOMPARE(adviseScaling(group, {.perReplica = 2}).next, 6);
        QCOMPARE(adviseScaling(group, {.downstreamLimit = 2700}).next, 5);
        QVERIFY(adviseScaling(group, {.downstreamLimit = 1200}).text.contains("downstream limit"));
        QCOMPARE(adviseScaling(group, {.outAbove = 1e7}).kind, ScalingAdvice::Hold);
    }

    void anySurgeDrainsInTimeWithinTheLimitsAndIsScaledBackIn()
    {
        QRandomGenerator random(8);
        for (int trial = 0; trial < 4; ++trial) {
            const int members = random.bounded(2, 5);
            const int partitions = members * random.bounded(4, 7);
            ArmedDrill drill(partitions, members * 300, members, 500);
            drill.arm({{"drain_within_s", 600}, {"for_s", 7200}, {"out_above", 50'000}});
            drill.rehearsal.cluster().setProduceRate("t", members * random.bounded(900, 1300));
            Millis behindFor{};
            bool isBehind = false;
            drill.run(16min, [&](const GroupLag &group) {
                isBehind = group.totals.backlog.sum > (isBehind ? 10'000 : 50'000);
                behindFor += isBehind ? 2s : 0s;
            });
            QVERIFY2(behindFor > 0s && behindFor <= 10min && !isBehind,
                     qPrintable(drill.scaler->status()));
            drill.rehearsal.cluster().setProduceRate("t", members * 300);
            QCOMPARE(std::ssize(drill.run(25min).members), members);
            QVERIFY(!drill.scaler->ending() && std::ranges::max(drill.steps) <= partitions);
            for (int before = members; const int step : std::as_const(drill.steps)) {
                QVERIFY(step - before <= 5 && step - before >= -1);
                before = step;
            }
        }
    }

    void itStopsWhenAStepBringsNothing()
    {
        ArmedDrill drill(24, 3000, 4, 500);
        drill.arm();
        // Downstream gives 2,000 a second, however many ask.
        drill.run(10min, [&drill](const GroupLag &group) {
            drill.rehearsal.cluster().group("g").setRateEach(2000.0 / double(group.members.size()));
        });
        QVERIFY(drill.scaler->ending() == Ending::NoGain);
        QCOMPARE(drill.steps.size(), 1);
    }

    void itStopsWhenSomethingUndoesAStep()
    {
        ArmedDrill drill(24, 3000, 4, 500);
        drill.arm();
        drill.run(40s);
        drill.rehearsal.cluster().setMembers("g", 4);
        drill.run(10min);
        QVERIFY(drill.scaler->ending() == Ending::Undone);
        QCOMPARE(drill.steps.size(), 1);
    }

    void itStopsOnStaleDataAndWhenItsTimeIsUp()
    {
        const auto endingAfter = [](const std::function<void(ArmedDrill &)> &trouble) {
            ArmedDrill drill(24, 1000, 4, 500);
            drill.arm({{"for_s", 300}});
            drill.run(10s);
            trouble(drill);
            drill.rehearsal.cluster().setProduceRate("t", 9000);
            drill.run(2min);
            return drill.steps.isEmpty() ? drill.scaler->ending() : std::nullopt;
        };
        QVERIFY(
            endingAfter([](ArmedDrill &drill) { drill.rehearsal.cluster().setReachable(false); })
            == Ending::Stale);
        QVERIFY(endingAfter([](ArmedDrill &drill) { drill.rehearsal.skip(1min); })
                == Ending::Stale);
        QVERIFY(endingAfter([](ArmedDrill &drill) { drill.run(5min); }) == Ending::Expired);
        QVERIFY(endingAfter([](ArmedDrill &drill) {
                    QCOMPARE(*switchOffAutoScaling("drill", "g", drill.path), 1);
                })
                == Ending::ByOperator);
        QVERIFY(!endingAfter([](ArmedDrill &) {}));
    }

    void aSlowCommandIsNotStaleData()
    {
        ArmedDrill drill(24, 3000, 4, 500);
        drill.arm();
        for (int poll = 0; poll < 30 && drill.steps.isEmpty(); ++poll)
            drill.run(2s);
        drill.rehearsal.skip(40s);
        drill.run(10s);
        QVERIFY(drill.steps.size() == 1 && !drill.scaler->ending());
    }

    void aGroupThatStallsIsLeftAloneFromTheFirstMoment()
    {
        ArmedDrill drill(24, 1000, 4, 500);
        drill.arm({{"check_every_s", 1}});
        drill.run(10s);
        drill.rehearsal.cluster().group("g").setRateEach(0);
        drill.rehearsal.cluster().setProduceRate("t", 50'000);
        drill.run(5min);
        QCOMPARE(drill.steps, QList<int>());
        QVERIFY(drill.plan().failure().what.contains("will not help"));
    }

    void aRunOfStepsIsInForceUntilItIsBackWhereItBegan()
    {
        ArmedDrill drill(24, 4000, 4, 500);
        drill.arm();
        drill.run(3min);
        QVERIFY(drill.steps.size() > 1 && switchOffAutoScaling("drill", "g", drill.path));
        const std::vector<InForce> inForce = changesInForce(*drill.path.audit().entries());
        QCOMPARE(inForce.size(), 1);
        QCOMPARE(inForce.front().text,
                 QString("g is scaled to %1 consumers, from 4").arg(drill.steps.last()));
        const RemedyPlan undo =
            *planFollowUp(*drill.path.audit().find(inForce.front().undoId), true, {drill.path});
        QCOMPARE(applyRemedy(undo, ResetBench::approvalOf(undo), drill.path).outcome(),
                 Outcome::Applied);
        QCOMPARE(drill.run(10s).members.size(), 4);
        QVERIFY(changesInForce(*drill.path.audit().entries()).empty());
    }

    void theThrottlesRateDrainsTheBacklogOnTime()
    {
        ArmedDrill drill(12, 3000, 4, 500);
        const RemedyPlan plan =
            *Cure::of(RemedyPlan::Throttle)
                 .plan({drill.path,
                        {{"group", "g"}, {"drain_within_s", 600}, {"client_id", "it's"}},
                        std::make_shared<const Assessment>(drill.rehearsal.latest())});
        const double backlog = double(drill.rehearsal.group().totals.backlog.sum);
        COMPARE_WITHIN(plan.terms["rate"].toDouble(), 2000 - backlog / 600, 0.05);
        COMPARE_WITHIN(plan.terms["byte_rate"].toDouble(), plan.terms["rate"].toDouble() * 110 / 3,
                       0.05);
        QVERIFY(briefOf(plan).commands[1].second.endsWith(
            R"(--alter --delete-config producer_byte_rate --entity-type clients '--entity-name=it'\''s')"));
        applyRemedy(plan, ResetBench::approvalOf(plan), drill.path);
        QVERIFY(drill.rehearsal.watch(5min).totals.backlog.sum > 20'000);
        QVERIFY(drill.rehearsal.watch(5min).totals.backlog.sum < 5000);
    }
};

LAGWARDEN_SUITE(Scaling);

#include "tst_scaling.moc"
