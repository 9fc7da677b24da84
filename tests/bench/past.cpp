// SPDX-License-Identifier: GPL-3.0-or-later
// How soon the real programs know an hour that nobody watched. It first lets that hour pass.
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"

#include <QJsonArray>

#include <list>

using namespace lagwarden::testing;

namespace lagwarden::bench {

void measurePast()
{
    constexpr int partitions = 48;
    const KafkaCluster cluster(1, {"offsets.topic.num.partitions=50"});
    const QString bootstrap = cluster.bootstrap();
    KafkaAdmin(bootstrap).setPartitions("orders", partitions);
    const PacedProducer producer(bootstrap, "orders", partitions, 96);
    std::list<PacedConsumers> groups;
    for (int number = 0; number < 10; ++number)
        groups.emplace_back(bootstrap, ConsumerPlan{.group = QString("group-%1").arg(number),
                                                    .topics = {"orders"},
                                                    .rate = 400,
                                                    .commitInterval = 5s,
                                                    .fetchesLittle = false});
    std::this_thread::sleep_for(1h);

    CliRun last;
    const auto status = [&](const QStringList &more) {
        return sample(7, [&] {
            return millisecondsOf(
                [&] { last = runCli(QStringList{"status", "-b", bootstrap, "--json"} + more); });
        });
    };
    report("status, with every group healthy", "ms", status({}));
    for (PacedConsumers &group : groups)
        group.setRate(24);
    std::this_thread::sleep_for(2min);

    const Samples launches = sample(7, [&] {
        std::optional<Program> window;
        return millisecondsOf([&] {
            window.emplace("lagwarden", QStringList{"-b", bootstrap})
                .awaitPaint("rebuilt minutes (59|6\\d)");
        });
    });
    report("Launch to the last hour on screen", "ms", launches);
    verdict("under 3,000 ms in every run", worstOf(launches) < 3000);
    report("status --group", "ms", status({"--group", "group-0"}));
    const Samples all = status({});
    report("status, with ten groups behind", "ms", all);
    verdict("under 10,000 ms in every run", worstOf(all) < 10'000);
    const QJsonValue shared = last.json()["cluster_findings"][0];
    say(shared["summary"].toString());
    verdict("all ten are in one finding", shared["groups"].toArray().size() == 10);
}

} // namespace lagwarden::bench
