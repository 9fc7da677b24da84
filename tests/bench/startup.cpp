// SPDX-License-Identifier: GPL-3.0-or-later
// Start-up time and memory of the real programs, on real Kafka with 100 groups and 1,000
// partitions.
#include "tests/bench/crowd.h"
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "tests/support/kafkacluster.h"

namespace lagwarden::bench {

void measureStartup()
{
    const testing::KafkaCluster cluster(1);
    const Crowd crowd(cluster.bootstrap(), 100);
    const QStringList arguments{"-b", cluster.bootstrap()};

    const Samples launches = sample(7, [&] {
        std::optional<Program> window;
        return millisecondsOf([&] { window.emplace("lagwarden", arguments).awaitNumbers(); });
    });
    report("Launch to first numbers on screen", "ms", launches);
    verdict("under 1,000 ms in every run", worstOf(launches) < 1000);

    Program window("lagwarden", arguments);
    window.waitForFinished(60'000);
    const double before = cpuSeconds(window.processId());
    window.waitForFinished(60'000);
    verdict("under 1%", report("The window, left alone", "% of a core",
                               {(cpuSeconds(window.processId()) - before) / 60 * 100})
                            < 1);
    verdict("under 120 MB", report("Window's peak memory over two minutes", "MB",
                                   {peakMegabytes(window.processId())})
                                < 120);
}

} // namespace lagwarden::bench
