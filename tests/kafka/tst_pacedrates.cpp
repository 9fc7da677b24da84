// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/assessing.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

class PacedRates : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void ratesAreWithinFivePercentForEveryKindOfGroup()
    {
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("paced", 2);
        admin.appendToEach("paced", 5000);
        const PacedProducer producer(bootstrap, "paced", 2, 1000);
        const PacedConsumers slow(bootstrap, {"paced-slow", {"paced"}, 300}, 2);
        const PacedConsumers modern(
            bootstrap,
            {"paced-kip848",
             {"paced"},
             200,
             KafkaCluster::isVersion4() ? ConsumerPlan::Kip848 : ConsumerPlan::Classic,
             500ms},
            2);
        const PacedConsumers rare(bootstrap,
                                  {"paced-rare", {"paced"}, 700, ConsumerPlan::Memberless, 7s});
        const PacedConsumers quick(bootstrap,
                                   {"paced-quick", {"paced"}, 50'000, ConsumerPlan::Classic, 5s});
        Watcher settling(bootstrap);
        QVERIFY(settling.untilStable("paced-slow", 2));
        QVERIFY(settling.untilStable("paced-kip848", 2));
        // The first records are read a partition at a time, and must lie before the minute
        // measured.
        QVERIFY(settling.until("paced-rare", [](const GroupLag &group) {
            return std::ranges::count_if(group.partitions,
                                         [](auto &row) { return row.committed >= 5000; })
                   == 2;
        }));

        Watcher watcher(bootstrap);
        for (int poll = 0; poll < 31; ++poll) { // At the default interval.
            std::this_thread::sleep_for(Poller::restAfter(watcher.poll()));
        }
        for (const auto &[name, expected] : std::map<QString, double>{{"paced-slow", 600},
                                                                      {"paced-kip848", 400},
                                                                      {"paced-rare", 700},
                                                                      {"paced-quick", 1000}}) {
            const GroupLag &group = watcher.group(name);
            qInfo("%s: in %.1f of 1000, out %.1f of %.0f", qPrintable(name), group.totals.in.sum,
                  group.totals.out.sum, expected);
            COMPARE_WITHIN(group.totals.in.sum, 1000, 0.05);
            COMPARE_WITHIN(group.totals.out.sum, expected, 0.05);
            COMPARE_WITHIN(group.topics.at(0).totals.out.sum, expected, 0.05);
        }
        const GroupLag &group = watcher.group("paced-slow");
        QCOMPARE(group.condition, Condition::Growing);
        for (size_t i = 0; i < 2; ++i) {
            COMPARE_WITHIN(group.members.at(i).totals.out.sum, 300, 0.05);
            COMPARE_WITHIN(group.partitions.at(i).in.perSecond.value_or(0), 500, 0.05);
            COMPARE_WITHIN(group.partitions.at(i).out.perSecond.value_or(0), 300, 0.05);
        }
        QCOMPARE(watcher.group("paced-quick").condition, Condition::KeepingUp);
        QVERIFY(watcher.group("paced-rare").activeWithoutMembers());
    }

    void lagIsNeverNegativeOnABusyPartition()
    {
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin(bootstrap).setPartitions("busy", 1);
        const PacedConsumers consumer(bootstrap,
                                      {"busy", {"busy"}, 1e6, ConsumerPlan::Classic, 1ms});
        Watcher watcher(bootstrap);
        watcher.sweepScope = {.named = {"busy"}, .onlyNamed = true};
        // An empty log has a backlog of 0 before there is any commit.
        QVERIFY(watcher.untilStable("busy", 1));
        QVERIFY(
            watcher.until("busy", [](auto &group) { return group.totals.backlog.value() == 0; }));
        QVERIFY(!watcher.group("busy").partitions.at(0).committed);

        const PacedProducer producer(bootstrap, "busy", 1, 2000);
        QVERIFY(watcher.until(
            "busy", [](auto &group) { return group.partitions.at(0).committed.has_value(); }));
        for (std::set<qint64> commits; commits.size() < 100;) {
            const PartitionLag &row = watcher.poll().groups.at(0).partitions.at(0);
            // The flood of commits can keep a busy broker from answering. Unknown is not negative.
            if (row.fault != Fault::None) {
                qInfo("unread: fault %d", int(row.fault));
                continue;
            }
            QVERIFY(row.committed);
            QVERIFY2(row.lag >= 0, qPrintable(QString("lag %1").arg(*row.lag)));
            commits.insert(*row.committed);
        }
    }
};

LAGWARDEN_SUITE(PacedRates);
#include "tst_pacedrates.moc"
