// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/notices.h"
#include "tests/kafka/threebrokers.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"

#include <thread>

using namespace lagwarden;
using namespace lagwarden::testing;

class Faults : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        // Few enough groups to fit librdkafka's coordinator cache, which never forgets one.
        // The long session keeps a frozen broker in the cluster while it is tested.
        m_stage = std::make_unique<ThreeBrokers>(9, QStringList{"broker.session.timeout.ms=40000"});
        m_watcher = std::make_unique<Watcher>(m_stage->cluster.bootstrap());
    }

    void init()
    {
        QVERIFY(until([](const Assessment &now) { return now.totals.backlog.complete(); }));
    }

    void cleanupTestCase()
    {
        m_watcher.reset();
        m_stage.reset();
    }

    void frozenBrokerCostsOnlyItsOwnNumbers()
    {
        const int frozen = brokerWithoutFragileGroup();
        m_stage->cluster.freeze(frozen);
        const auto thaw = qScopeGuard([&] { m_stage->cluster.thaw(frozen); });
        QVERIFY(until([frozen](const Assessment &now) {
            return std::ranges::all_of(
                       now.brokers, [frozen](auto &b) { return b.answering == (b.id != frozen); })
                   && now.find("fragile")->totals.backlog.known == 4;
        }));

        const Assessment &now = m_watcher->poll();
        QVERIFY(!now.failure && !now.listingComplete);
        QVERIFY(noticeFor(now)->what.contains(m_stage->cluster.address(frozen)));
        QCOMPARE(now.groups.size(), 10);
        for (const GroupLag &group : now.groups) {
            for (const PartitionLag &row : group.partitions)
                QCOMPARE(row.backlog.has_value(),
                         group.coordinator != frozen && row.leader != frozen);
            QCOMPARE(group.lastKnown.has_value(), group.coordinator == frozen);
        }

        // From cold, too, and with the frozen broker among the bootstrap servers.
        const CliRun cold = runCli({"status", "-b", m_stage->cluster.bootstrap(), "--json"});
        QVERIFY2(cold.exitCode == 0, qPrintable(cold.err));
        QCOMPARE(cold.json()["all_groups_listed"], false);
        QCOMPARE(cold.group("fragile")["backlog"], 40);
    }

    void leaderlessPartitionsAreUnknownAndCoordinatorsAreFollowed()
    {
        const int stopped = brokerWithoutFragileGroup();
        std::jthread hammer(
            [bootstrap = m_stage->cluster.bootstrap()](const std::stop_token &stop) {
                // Calls that are in flight while coordinators move are what crash librdkafka.
                for (Watcher watcher(bootstrap); !stop.stop_requested();
                     std::this_thread::sleep_for(5ms))
                    watcher.poll();
            });
        m_stage->cluster.stop(stopped);
        QVERIFY(until([this](const Assessment &now) { return m_stage->allRead(now); }));
        QVERIFY(until([](const Assessment &now) {
            return std::ranges::count(now.find("fragile")->partitions, Fault::NoLeader,
                                      &PartitionLag::fault)
                   == 2;
        }));
        const GroupLag &fragile = m_watcher->group("fragile");
        QCOMPARE(fragile.totals.backlog.value(), 40);
        QCOMPARE(fragile.totals.backlog.known, 4);
        QVERIFY(!fragile.totals.backlog.complete());
        QCOMPARE(m_watcher->group("group-0").partitions.at(0).replicas, 3);
        QCOMPARE(m_watcher->group("group-0").partitions.at(0).inSync, 2);

        m_stage->cluster.start(stopped);
        QVERIFY(until([](const Assessment &now) {
            return now.totals.backlog.complete()
                   && std::ranges::all_of(now.find("group-0")->partitions,
                                          [](auto &row) { return row.inSync == 3; });
        }));
        // Coordinators now move back while their old brokers stay up.
        m_stage->cluster.runTool("LeaderElectionCommand",
                                 {"--election-type", "preferred", "--all-topic-partitions"});
        QVERIFY(until([stopped](const Assessment &now) {
            return now.totals.backlog.complete()
                   && std::ranges::count(now.groups, stopped, &GroupLag::coordinator) > 0;
        }));
    }

    void lookUpsReachABrokerThatHasJoinedSince()
    {
        const int late = brokerWithoutFragileGroup();
        const int other = late % 3 + 1;
        const std::vector<PartitionLag> rows = m_watcher->group("fragile").partitions;
        m_stage->cluster.stop(late);
        QVERIFY(until([](const Assessment &now) { return now.brokers.size() == 2; }));
        const auto inspector =
            makeReader(targetAt(m_stage->cluster.address(other)))->makeInspector();
        const auto lookUpAt = [&](int leader) {
            const TopicPartition id = std::ranges::find(rows, leader, &PartitionLag::leader)->id;
            return inspector->lookUp({{id, leader, 1ms}}, {}).at(0).fault;
        };
        QCOMPARE(lookUpAt(other), Fault::None);
        m_stage->cluster.start(late);
        QVERIFY(until([](const Assessment &now) { return now.totals.backlog.complete(); }));
        QCOMPARE(lookUpAt(late), Fault::None);
    }

private:
    int brokerWithoutFragileGroup() const
    {
        return *m_watcher->group("fragile").coordinator % 3 + 1;
    }

    bool until(const std::function<bool(const Assessment &)> &test)
    {
        bool right = true;
        return m_watcher->until([&](const Assessment &now) {
            right = ThreeBrokers::nothingWrong(now);
            return !right || test(now);
        }) && right;
    }

    std::unique_ptr<ThreeBrokers> m_stage;
    std::unique_ptr<Watcher> m_watcher;
};

LAGWARDEN_SUITE(Faults);
#include "tst_faults.moc"
