// SPDX-License-Identifier: GPL-3.0-or-later
// How soon `status` answers from cold, on real Kafka.
#include "tests/bench/crowd.h"
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"

namespace lagwarden::bench {
namespace {

double timeApacheTool(const QString &broker, int groups)
{
    QProcess tool;
    const double time = millisecondsOf([&] {
        // With the flags of kafka-run-class.sh.
        tool.start("java",
                   {"-Xmx256M", "-server", "-XX:+UseG1GC", "-XX:MaxGCPauseMillis=20",
                    "-XX:InitiatingHeapOccupancyPercent=35", "-XX:+ExplicitGCInvokesConcurrent",
                    "-XX:MaxInlineLevel=15", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn", "-cp",
                    qEnvironmentVariable("LAGWARDEN_KAFKA_JARS") + "/*",
                    "org.apache.kafka.tools.consumer.group.ConsumerGroupCommand",
                    "--bootstrap-server", broker, "--describe", "--all-groups"});
        tool.waitForFinished(600'000);
    });
    if (tool.readAllStandardOutput().count(" topic-") != qsizetype(groups) * Crowd::partitionsEach)
        qFatal("Apache's tool did not describe every partition: %s",
               tool.readAllStandardError().data());
    return time;
}

double timeStatus(const QString &broker, const QStringList &options, int groups)
{
    testing::CliRun run;
    const double time = millisecondsOf(
        [&] { run = testing::runCli(QStringList{"status", "-b", broker} + options); });
    if (run.exitCode != 0 || run.out.count("group-") < groups)
        qFatal("status did not show every group: %s", qPrintable(run.err));
    return time;
}

} // namespace

/// In turns. The first is not counted: the broker is still compiling its code for these requests.
void compareColdStarts(const QString &broker, int groups)
{
    Samples tool;
    Samples status;
    for (int turn = 0; turn < 6; ++turn) {
        if (turn == 1)
            tool = status = {};
        tool.push_back(timeApacheTool(broker, groups));
        for (int run = 0; run < 5; ++run)
            status.push_back(timeStatus(broker, {"--no-age"}, groups));
    }
    const double theirs = report("kafka-consumer-groups --describe --all-groups", "ms", tool);
    const double ours = report("lagwarden-cli status --no-age, from cold", "ms", status);
    verdict("at least 30 times as fast", report("Faster by", "times", {theirs / ours}) >= 30);
}

void measureOtherTopics()
{
    const std::array<testing::KafkaCluster, 2> clusters{testing::KafkaCluster(1),
                                                        testing::KafkaCluster(1)};
    const Crowd first(clusters[0].bootstrap(), 10);
    const Crowd second(clusters[1].bootstrap(), 10);
    QStringList others;
    for (int number = 0; number < 10'000; ++number)
        others << QString("other-%1").arg(number);
    say("Adding 10,000 topics to the second");
    testing::KafkaAdmin(clusters[1].bootstrap()).createAll(others, 1);

    // The group is a busy one. On a silent topic `status` waits a second for the next record.
    std::array<Samples, 2> times;
    for (size_t turn = 0; turn < 70; ++turn) {
        if (turn == 10)
            times = {};
        times.at(turn % 2).push_back(
            timeStatus(clusters.at(turn % 2).bootstrap(), {"--group", Crowd::groupName(0)}, 1));
    }
    const double without = report("status --group, on a cluster of 10 topics", "ms", times[0]);
    const double with = report("The same with 10,000 other topics", "ms", times[1]);
    verdict("at most 1.5", report("Longer by", "times", {with / without}) <= 1.5);
}

} // namespace lagwarden::bench
