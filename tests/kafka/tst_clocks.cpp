// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/monitor.h"
#include "tests/support/assessing.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/recordwriter.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// With the window's own monitor, at the default interval.
GroupLag watchFor(Millis span, const QString &bootstrap, const QString &name)
{
    const Millis end = Instant::now().steady + span;
    Monitor monitor(makeReader(targetAt(bootstrap)), Profile().interval,
                    {.named = {name}, .onlyNamed = true, .focus = name});
    GroupLag group;
    QEventLoop loop;
    QObject::connect(&monitor, &Monitor::assessed, &loop, [&](const AssessmentPtr &assessment) {
        group = assessment->groups.at(0);
        if (assessment->at.steady >= end)
            loop.quit();
    });
    loop.exec();
    return group;
}

/// In seconds, by offsets alone.
double timeUntil(const QString &bootstrap, const QString &name,
                 const std::function<bool(const PartitionLag &)> &test)
{
    const Millis began = Instant::now().steady;
    Poller poller(makeReader(targetAt(bootstrap)), 200ms, {.findsAges = false});
    while (Instant::now().steady - began < 5min) {
        const AssessmentPtr now = poller.poll({.named = {name}, .onlyNamed = true});
        if (std::ranges::all_of(now->groups.at(0).partitions, test))
            break;
        std::this_thread::sleep_for(200ms);
    }
    return toSeconds(Instant::now().steady - began);
}

} // namespace

class Clocks : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void drainIsWithinTenPercent_data()
    {
        QTest::addColumn<QList<int>>("backlogs");
        QTest::addColumn<int>("members");

        QTest::newRow("even") << QList{12'000, 12'000, 12'000, 12'000} << 2;

        QTest::newRow("skewed") << QList{11'000, 4000, 4000, 4000, 0, 0, 0, 0} << 8;
    }

    void drainIsWithinTenPercent()
    {
        QFETCH(QList<int>, backlogs);
        QFETCH(int, members);

        const QString name = QTest::currentDataTag();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        const int partitions = int(backlogs.size());
        const bool isSkewed = name == "skewed";
        KafkaAdmin admin(bootstrap);
        admin.setPartitions(name, partitions);
        const PacedProducer producer(bootstrap, name, partitions, 400);
        PacedConsumers consumers(
            bootstrap, {name, {name}, isSkewed ? 200.0 : 550.0, ConsumerPlan::Classic, 1s},
            members);
        QVERIFY(Watcher(bootstrap).untilStable(name, members));
        // A fetch takes at least one whole batch, so short turns need small ones.
        RecordWriter writer(bootstrap);
        for (int written = 0; written < std::ranges::max(backlogs); written += 250) {
            for (int partition = 0; partition < partitions; ++partition) {
                if (written < backlogs[partition])
                    writer.write({name, partition}, 250,
                                 [](int) { return RecordWriter::Draft{.value = "value"}; });
            }
        }
        std::this_thread::sleep_for(1500ms);

        const GroupLag group = watchFor(15s, bootstrap, name);
        const double real = timeUntil(bootstrap, name, [partitions](const PartitionLag &row) {
            return row.lag < 400 / partitions;
        });
        const double plain =
            double(group.totals.backlog.sum) / (group.totals.out.sum - group.totals.in.sum);
        qInfo("forecast %.1f s (%.1f to %.1f), real %.1f s, B / (C - P) %.1f s",
              toSeconds(group.drain.expected), toSeconds(group.drain.soonest),
              toSeconds(group.drain.latest), real, plain);
        QCOMPARE(group.findings.at(0).code, FindingCode::Recovering);
        COMPARE_WITHIN(toSeconds(group.drain.expected), real, 0.1);
        QCOMPARE(real > 2 * plain, isSkewed);
    }

    void aPartitionThatWaitsALongTurnIsNotStuckAndGivesNoTimeToDrain()
    {
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("long-turns", 2);
        admin.commit("long-turns", {{{"long-turns", 0}, 0}, {{"long-turns", 1}, 0}});
        admin.appendToEach("long-turns", 30'000);
        const PacedConsumers consumer(
            bootstrap, {"long-turns", {"long-turns"}, 250, ConsumerPlan::Classic, 1s, false});
        QVERIFY(Watcher(bootstrap).untilStable("long-turns", 1));
        const GroupLag group = watchFor(35s, bootstrap, "long-turns");
        QCOMPARE(group.findings.at(0).code, FindingCode::Recovering);
        QVERIFY(!group.drain.drains);
    }

    void lossIsNeverForecastLate_data()
    {
        QTest::addColumn<bool>("bySize");
        QTest::addColumn<double>("consumeRate");
        QTest::newRow("time-stopped") << false << 0.0;
        QTest::newRow("time-slow") << false << 60.0;
        QTest::newRow("size-stopped") << true << 0.0;
        QTest::newRow("size-slow") << true << 60.0;
    }

    void lossIsNeverForecastLate()
    {
        QFETCH(bool, bySize);
        QFETCH(double, consumeRate);
        const QString name = QTest::currentDataTag();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        // 200 records of 1 kB a second: 60 s of them are kept, in segments of 5 s.
        const double segment = 5.3 / (1 - consumeRate / 200);
        KafkaAdmin admin(bootstrap);
        admin.setPartitions(
            name, 1, 1,
            {{"segment.bytes", "1048576"},
             {bySize ? "retention.bytes" : "retention.ms", bySize ? "12000000" : "60000"}});
        admin.commit(name, {{{name, 0}, 0}});
        const PacedProducer producer(bootstrap, name, 1, 200, 1000);
        const PacedConsumers consumer(bootstrap, {name, {name}, consumeRate},
                                      consumeRate > 0 ? 1 : 0);
        std::this_thread::sleep_for(5s);

        const Loss loss = watchFor(15s, bootstrap, name).loss;
        const double real =
            timeUntil(bootstrap, name, [](const PartitionLag &row) { return row.lost > 0; });
        // A group that has never had a member is given time to reach a checkpoint.
        const double forecast =
            toSeconds((consumeRate > 0 ? loss.atThisRate : loss.ifStopped).value_or(1h));
        qInfo("forecast %.1f s, real %.1f s, a segment %.1f s", forecast, real, segment);
        QCOMPARE(loss.basis, bySize ? Loss::Basis::Size : Loss::Basis::Time);
        QVERIFY(forecast <= real);
        QVERIFY(forecast >= 0.8 * real - segment);
    }
};

LAGWARDEN_LONG_SUITE(Clocks);
#include "tst_clocks.moc"
