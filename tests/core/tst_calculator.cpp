// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/count.h"
#include "core/calc/planner.h"
#include "core/drill/simulatedgroup.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

Workload workloadOf(double backlog, double in, int partitions, int consumers, double rate)
{
    Workload workload = Workload::even(backlog, in, partitions);
    workload.consumers = consumers;
    workload.consumerRate = rate;
    return workload;
}

} // namespace

class Calculator : public QObject
{
    Q_OBJECT

private slots:
    void workedExamples_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *arguments, const char *expected) {
            QTest::newRow(arguments) << arguments << expected;
        };
        row("--backlog 3.6M --produce-rate 2,000 --consume-rate 5k",
            R"({"drains":true,"drain_s":1200,"processed_s":720})");
        row("--backlog 3,600,000 --produce-rate 1000 --consume-rate 2000", R"({"drain_s":3600})");
        row("--backlog 1 --produce-rate 10k --consume-rate 1000",
            R"({"drains":false,"drain_s":null,"growth_per_minute":540000})");
        row("--backlog 1 --produce-rate 500 --consume-rate 500",
            R"({"drains":false,"drain_s":null})");
        row("--backlog 0 --produce-rate 500 --consume-rate 500", R"({"drains":true,"drain_s":0})");
        row("--backlog 5M --target 300 --consumer-rate 1000",
            R"({"consumers_needed":17,"consumers_useful":null,"drains":null})");
        row("--backlog 5M --target 5m --consumer-rate 1000 --partitions 20 --consumers 17",
            R"({"consumers_needed":17,"consumers_useful":20,"drain_s":500})");
        row("--backlog 5M --target PT5M --consumer-rate 1000 --partitions 20 --consumers 20 "
            "--produce-rate 10000",
            R"({"consumers_needed":27,"consumers_useful":20,"drain_s":500})");
        row("--consumers 12 --partitions 8", R"({"idle_consumers":4})");
        row("--peak-rate 20,000 --consumer-rate 2000", R"({"consumers_for_peak":15})");
        row("--peak-rate 1000 --consumer-rate 110 --safety 1.1", R"({"consumers_for_peak":10})");
        row("--target 30m --consume-rate 8000 --produce-rate 3000",
            R"({"max_backlog":9000000,"utilisation":0.375})");
        row("--consumers 100", R"({"partitions_to_plan":150})");
        row("--consumer-rate 500", R"({"time_per_record_s":0.002})");
        row("--backlog 2.4M --consumer-rate 1000 --partitions 24 --consumers 12",
            R"({"drain_s":200})");
        row("--backlog 2.4M --consumer-rate 1000 --partitions 24 --consumers 23",
            R"({"drain_s":200})");
        row("--backlog 2.4M --consumer-rate 1000 --partitions 24 --consumers 99",
            R"({"drain_s":100})");
        row("--backlog 2.4M --consumer-rate 1000 --partitions 24 --consumers 24 --downstream-limit "
            "6000",
            R"({"drain_s":400})");
        row("--backlog 2.4M --consumer-rate 1000 --partitions 24 --consumers 0",
            R"({"drains":false})");
        row("--backlog 1M --consumer-rate 1000 --partitions 4 --consumers 4 --consume-rate 500",
            R"({"drain_s":2000})");
        row("--backlog 5.4M --target 1h30m --consumer-rate 100 --partitions 100000",
            R"({"consumers_needed":10,"consumers_useful":10})");
    }

    void workedExamples()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, expected);
        const CliRun run = runCli(("calc --json " + arguments).split(' '));
        QCOMPARE(run.exitCode, 0);
        const QJsonObject wanted = QJsonDocument::fromJson(expected.toUtf8()).object();
        QVERIFY(!wanted.isEmpty());
        for (const QString &key : wanted.keys())
            QCOMPARE(run.json().value(key), wanted.value(key));
    }

    void nonsenseIsBadUsageAndNamesItsOption()
    {
        for (const QString option :
             {"--backlog=lots", "--backlog=-5", "--backlog=nan", "--backlog=1e99",
              "--consumers=2.5", "--partitions=0", "--partitions=1M", "--target=0", "--target=soon",
              "--consumer-rate=0", "--safety=0"}) {
            const CliRun run = runCli({"calc", "--consume-rate=5", option});
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.out.isEmpty() && run.err.contains(option.section('=', 0, 0)),
                     qPrintable(run.err));
        }
        QCOMPARE(runCli({"calc"}).exitCode, 2);
    }

    void countsAreReadAsPeopleTypeThem()
    {
        for (const QString text :
             {"3.6M", "3.6 m", "3,600,000", " 3 600 000 ", "3\u202f600\u202f000", "3_600_000",
              "3'600'000", "3600k", "3.6e6", "3,600k/s", "3.600M"})
            QCOMPARE(*parseCount(text), 3'600'000);
        QCOMPARE(*parseCount("0.125"), 0.125);
        QCOMPARE(*parseCount("1.1k"), 1100);
        for (const QString text : {"3,6M", "3.600", "3.600.000", "1,5", "0,500"})
            QVERIFY2(parseCount(text).failure().what.contains("two numbers"), qPrintable(text));
        for (const QString text : {"", "M", ".", "1..2", "12 34", "inf", "0x10", "5 min"})
            QVERIFY2(!parseCount(text), qPrintable(text));
    }

    void newPartitionsTakeOnlyNewRecords()
    {
        const Workload workload = workloadOf(400'000, 400, 4, 4, 100);
        QVERIFY(!project(workload, {.consumers = 8}).drain);
        QCOMPARE(project(workload, {.consumers = 8, .addedPartitions = 4}).drain,
                 100'000 / (100.0 - 50));
    }

    void aRebalancePausesEveryone()
    {
        Workload workload = workloadOf(1000, 100, 2, 1, 150);
        workload.rebalance = 10s;
        QCOMPARE(project(workload, {.consumers = 1}).drain, 20);
        QCOMPARE(project(workload, {.consumers = 2}).drain, 10 + 2000 / 200.0);
    }

    void aHotPartitionSetsWhereConsumersStopHelping()
    {
        Workload workload = workloadOf(2'400'000, 4200, 24, 6, 500);
        workload.loads[15].in = 420;
        workload.loads[15].backlog = 400'000;
        QCOMPARE(maxUsefulConsumers(workload, {}), 17);
        QCOMPARE(bottleneckText(workload, project(workload, {.consumers = 16})),
                 "P15 shares a consumer with 1 other");
        QCOMPARE(adviceText(workload, cheapestPlan(workload, 45min, {}), 45min, {}),
                 "Run 17 consumers and throttle producers by 20% to clear the backlog in about 40 "
                 "min; more consumers will not help.");
    }

    void theCheapestPlanChangesLeast()
    {
        const Workload workload = workloadOf(3'600'000, 2000, 24, 6, 500);
        QCOMPARE(cheapestPlan(workload, 1h, {}), RecoveryPlan{.consumers = 6});
        QCOMPARE(cheapestPlan(workload, 30min, {}), RecoveryPlan{.consumers = 8});
        QVERIFY(!cheapestPlan(workload, 10min, 3000));
        QVERIFY(adviceText(workload, {}, 10min, 3000)
                    .startsWith("No plan meets 10 min, because of the downstream limit"));
    }

    void todaysLossFollowsTheAge()
    {
        // An age of 1,000 s that grows by half a second each second.
        QCOMPARE(lossToday(workloadOf(1'000'000, 1000, 1, 1, 500), 2000s), 2000);
        QVERIFY(!lossToday(workloadOf(1'000'000, 1000, 1, 1, 1500), 2000s));
    }

    void randomPlansObeyTheBounds()
    {
        drill::Noise dice(7, 0);
        for (int round = 0; round < 300; ++round) {
            Workload workload = workloadOf(0, 0, 1 + int(dice.unit() * 150),
                                           1 + int(dice.unit() * 30), 100 + dice.unit() * 3000);
            for (Workload::Load &load : workload.loads) {
                load.backlog = dice.unit() * 1e5;
                load.in = dice.unit() * 100;
            }
            const double limit = 2000 + dice.unit() * 30'000;
            const Projection free = project(workload, {workload.consumers});
            const Projection limited =
                project(workload, {.consumers = workload.consumers, .downstreamLimit = limit});
            if (limited.drain) {
                QVERIFY(*limited.drain >= *free.drain * 0.999999);
                QVERIFY(*limited.drain >= workload.backlog() / (limit - workload.in()) * 0.999999);
                QVERIFY(limited.backlogAt(*limited.drain * 1.03) < 1);
            }
            if (const std::optional<RecoveryPlan> plan = cheapestPlan(workload, 10min, limit))
                QVERIFY(project(workload, *plan).meets(10min));
        }
    }
};

LAGWARDEN_SUITE(Calculator);
#include "tst_calculator.moc"
