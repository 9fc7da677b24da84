// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/arming.h"
#include "core/remedy/scaling/autoscaler.h"
#include "core/remedy/session/auditviews.h"
#include "core/remedy/session/inforce.h"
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

    Result<ChangePtr> plan(TypedArguments asked = {})
    {
        asked["group"] = "g";
        return planRemedy("auto-scale", asked,
                          {path, std::make_shared<const Assessment>(rehearsal.latest())});
    }

    void arm(const TypedArguments &asked = {})
    {
        const ChangePtr arming = *plan(asked);
        approval = ResetBench::approvalOf(arming);
        scaler.emplace(static_cast<const AutoScalePlan &>(*arming),
                       path.apply(*arming, approval).entry.id);
    }

    const GroupLag &run(Millis span, const std::function<void(const GroupLag &)> &eachPoll = {})
    {
        return rehearsal.watch(span, [&](const GroupLag &group) {
            const AutoScaler::Orders orders = scaler->decide(rehearsal.latest());
            if (orders.step) {
                const ChangeReport report = path.apply(*orders.step, approval);
                scaler->noteStep(*orders.step, report);
                if (report.outcome() == Outcome::Applied)
                    steps << orders.step->to;
            }
            if (eachPoll)
                eachPoll(group);
        });
    }

    QString home = freshHome();
    Rehearsal rehearsal{{.noise = 0.1}, {.findsAges = false}};
    WritePath path{rehearsal.reader(), {.name = "bench"}, {"drill"}};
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
        rehearsal.sweepScope = SweepScope::on("order-events-consumer");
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
        QCOMPARE(adviseScaling(group, {.max = 4}).next, 4);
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
            drill.arm({{"drain-within", "10m"}, {"for", "2h"}, {"out-above", "50000"}});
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
            drill.arm({{"for", "5m"}});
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

    void aGroupThatStallsIsLeftAloneFromTheFirstMoment()
    {
        ArmedDrill drill(24, 1000, 4, 500);
        drill.arm({{"check-every", "1s"}});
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
        const AuditEntry first = *drill.path.audit().find(inForce.front().undoId);
        const ChangePtr undo =
            *(*changeFromJson(first.plan, {}))->followUp(first, FollowUpKind::Undo, {drill.path});
        QCOMPARE(drill.path.apply(*undo, ResetBench::approvalOf(undo)).outcome(), Outcome::Applied);
        QCOMPARE(drill.run(10s).members.size(), 4);
        QVERIFY(changesInForce(*drill.path.audit().entries()).empty());
    }

    void theThrottlesRateDrainsTheBacklogOnTime()
    {
        ArmedDrill drill(12, 3000, 4, 500);
        const ChangePtr plan = *planRemedy(
            "throttle", {{"group", "g"}, {"drain-within", "10m"}, {"client-id", "t-producer"}},
            {drill.path, std::make_shared<const Assessment>(drill.rehearsal.latest())});
        const QJsonObject terms = plan->json()["terms"].toObject();
        const double backlog = double(drill.rehearsal.group().totals.backlog.sum);
        COMPARE_WITHIN(terms["rate"].toDouble(), 2000 - backlog / 600, 0.05);
        COMPARE_WITHIN(terms["byte_rate"].toDouble(), terms["rate"].toDouble() * 110 / 3, 0.05);
        QVERIFY(plan->summary().commands[1].second.endsWith(
            R"(--alter --delete-config producer_byte_rate --entity-type clients --entity-name=t-producer)"));
        drill.path.apply(*plan, ResetBench::approvalOf(plan));
        QVERIFY(drill.rehearsal.watch(5min).totals.backlog.sum > 20'000);
        QVERIFY(drill.rehearsal.watch(5min).totals.backlog.sum < 5000);
    }
};

LAGWARDEN_SUITE(Scaling);

#include "tst_scaling.moc"
