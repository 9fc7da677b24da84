// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/threebrokers.h"
#include "tests/support/suites.h"

#include <atomic>

#include <thread>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Brokers stopped, killed and frozen in turn under constant polling.
class Soak : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void noCrashAndNoWrongNumber()
    {
        ThreeBrokers stage(150);
        std::atomic<int> sweeps = 0;
        std::atomic<int> wrong = 0;
        std::jthread hammer([&](const std::stop_token &stop) {
            for (Watcher watcher(stage.cluster.bootstrap()); !stop.stop_requested(); ++sweeps) {
                wrong += ThreeBrokers::nothingWrong(watcher.poll()) ? 0 : 1;
                std::this_thread::sleep_for(50ms);
            }
        });

        Watcher watcher(stage.cluster.bootstrap());
        const auto inSync = [&](int replicas) {
            return watcher.until([&](const Assessment &now) {
                return stage.allRead(now)
                       && std::ranges::all_of(now.find("group-0")->partitions,
                                              [&](auto &row) { return row.inSync == replicas; });
            });
        };
        for (int round = 0; round < 9; ++round) {
            const int node = round % 3 + 1;
            QVERIFY(inSync(3));
            if (round < 3)
                stage.cluster.stop(node);
            else if (round < 6)
                stage.cluster.kill(node);
            else
                stage.cluster.freeze(node);
            QVERIFY(inSync(2));
            if (round < 6)
                stage.cluster.start(node);
            else
                stage.cluster.thaw(node);
            QVERIFY(inSync(3));
            stage.cluster
                .startTool("LeaderElectionCommand",
                           {"--election-type", "preferred", "--all-topic-partitions"})
                ->waitForFinished(60'000);
        }
        QVERIFY(inSync(3));
        qInfo("%d sweeps", sweeps.load());
        QVERIFY(sweeps > 100);
        QCOMPARE(wrong.load(), 0);
    }
};

LAGWARDEN_LONG_SUITE(Soak);
#include "tst_soak.moc"
