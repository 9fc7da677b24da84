// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/applications/situations.h"

namespace lagwarden::testing {
namespace {

// Unless a script says otherwise, three members that can each read 50 records a second get 60.
const QString java = "deploy java; ";
const QString isStatic = java + "set group.instance.id pod-{member}; ";
const QString cooperative = java
                            + "set partition.assignment.strategy "
                              "org.apache.kafka.clients.consumer.CooperativeStickyAssignor; ";
const QString kip848 = java + "set group.protocol consumer; ";
const QString spring = "deploy spring; ";
const QString streams = "deploy streams; ";
const QString exactlyOnce = streams + "set processing.guarantee exactly_once_v2; ";
const QString librdkafka = "deploy librdkafka; ";
const QString runs = "work * 20; rate * 60; start 1 2 3; ";
const QString sink = "deploy connect; work * 20; rate * 60; start 1; ";
const QString flink = "deploy flink; work * 20; rate * 60; start 1; ";

const QString slows = "0 work * 100";
const QString hangs = "0 work * 3600000";
const QString surges = "0 rate * 300";
const QString stops = "0 stop 1 2 3";
const QString returns = "-62 work * 36; -60 stop 1 2 3; 0 start 1 2 3";
const QString rolls = "0 stop 1; 4 start 1; 15 stop 2; 19 start 2; 30 stop 3; 34 start 3";
const QString overruns =
    "set max.poll.interval.ms 20000; work * 2; rate * 600; start 1 2 3; 0 work * 100";

QString every(int seconds, int from, const QString &command)
{
    QString script;
    for (int at = from; at < 130; at += seconds)
        script += QString("%1 %2; ").arg(at).arg(command);
    return script;
}

std::vector<StagedSituation> faults()
{
    const QString flaps = every(12, 0, "stop 1") + every(12, 6, "start 1");
    const QString assignor = "set partition.assignment.strategy org.apache.kafka.clients.consumer.";
    return {
        {"java-slow", "consumer-slowdown", java + runs + slows},
        {"java-batches-of-50-s", "consumer-slowdown",
         java + "work * 5; rate * 150; start 1 2 3; " + slows},
        {"java-stopped", "no-consumers", java + runs + stops},
        {"java-hung", "stalled", java + runs + hangs},
        {"java-back-after-a-minute", "recovering", java + runs + returns},
        {"java-evicted", "poll-timeout-loop", java + overruns},
        // With automatic commits, closing would commit past the record.
        {"java-crash-loop", "stuck-partition",
         java + "set enable.auto.commit false; " + runs + "0 poison 2"},
        {"java-surge", "producer-surge", java + runs + surges},
        {"java-hot-key", "hot-partition", java + runs + "0 rate 0 90"},
        {"java-slow-member", "slow-member", java + runs + "0 work 1 100"},
        {"java-rewound", "rewind", java + runs + "-4 stop 1 2 3; 0 reset earliest; 3 start 1 2 3"},
        {"java-reset-to-latest", "offset-jump",
         java + runs + "-30 stop 1 2 3; 0 reset latest; 4 start 1 2 3"},
        {"java-producer-dead", "producer-stopped", java + runs + "0 rate * 0"},
        {"java-flapping", "rebalance-storm", java + runs + flaps},
        {"java-scaled-in", "falling-behind",
         java + "work * 30; rate * 60; start 1 2 3; 0 stop 2 3"},
        {"java-range-assignor", "uneven-assignment",
         java + assignor + "RoundRobinAssignor; work * 50; rate * 60; start 1 2 3 4 5 6; -2 "
             + assignor + "RangeAssignor; -1 stop 1 2 3 4 5 6; 0 start 1 2 3 4 5 6",
         3, 2},
        {"static-slow", "consumer-slowdown", isStatic + runs + slows},
        {"static-stopped", "no-consumers", isStatic + runs + stops},
        {"cooperative-flapping", "rebalance-storm", cooperative + runs + flaps},
        {"cooperative-surge", "producer-surge", cooperative + runs + surges},
        {"kip848-slow-member", "slow-member", kip848 + runs + "0 work 1 100"},
        {"kip848-evicted", "poll-timeout-loop", kip848 + overruns},
        {"kip848-hung", "stalled", kip848 + runs + hangs},
        {"kip848-back-after-a-minute", "recovering", kip848 + runs + returns},
        {"spring-slow", "consumer-slowdown", spring + runs + slows},
        {"spring-retrying-for-ever", "stuck-partition",
         "deploy spring-blocking; " + runs + "0 poison 2"},
        {"spring-stopped", "no-consumers", spring + runs + stops},
        {"streams-slow", "consumer-slowdown", streams + runs + slows},
        {"streams-hung", "stalled", streams + runs + hangs},
        {"streams-killed-by-records", "no-consumers", streams + runs + "0 fail-every 1"},
        {"exactly-once-slow", "consumer-slowdown", exactlyOnce + runs + slows},
        {"exactly-once-open-transaction", "open-transaction",
         exactlyOnce + runs + "0 open-transaction 1"},
        {"connect-slow", "consumer-slowdown", sink + slows},
        {"connect-hung", "stalled", sink + hangs},
        {"connect-tasks-failed", "no-consumers", sink + "0 fail-every 1"},
        {"flink-slow", "consumer-slowdown", flink + slows},
        {"flink-hung", "commits-stopped", flink + hangs},
        {"librdkafka-slow", "consumer-slowdown", librdkafka + runs + slows},
        {"librdkafka-hung", "stalled", librdkafka + runs + hangs},
        {"librdkafka-back-after-a-minute", "recovering", librdkafka + runs + returns},
        {"librdkafka-kip848-surge", "producer-surge",
         librdkafka + "set group.protocol consumer; " + runs + surges},
    };
}

std::vector<StagedSituation> healthy()
{
    std::vector<StagedSituation> all;
    for (const auto &[name, script] : std::vector<std::pair<QString, QString>>{
             {"java-rolling-deploy", java + runs + rolls},
             {"java-scaled-out", java + runs + "0 start 4; 20 start 5; 40 start 6"},
             {"java-quiet-topic", java + "work * 20; rate 0 0.02; rate 3 0.05; start 1 2 3"},
             {"java-nightly-batch",
              java + "work * 5; start 1 2 3; -100 burst 6; 0 rate * 600; 40 rate * 0"},
             {"java-bursts", java + "work * 5; start 1 2 3; " + every(55, -100, "burst 1800")},
             {"static-rolling-deploy", isStatic + runs + rolls},
             {"cooperative-rolling-deploy", cooperative + runs + rolls},
             {"kip848-rolling-deploy", kip848 + runs + rolls},
             {"spring-skipping-bad-records", spring + runs + "0 fail-every 300"},
             {"spring-retry-topics", "deploy spring-retry-topics; " + runs + "-60 fail-every 200"},
             {"streams-steady", streams + runs},
             {"streams-scaled-out", streams + runs + "0 start 4"},
             {"exactly-once-steady", exactlyOnce + runs},
             {"connect-steady", sink},
             {"flink-steady", flink},
             {"librdkafka-rolling-deploy", librdkafka + runs + rolls},
         })
        all.push_back({name, "healthy", script});
    return all;
}

} // namespace

Millis StagedSituation::commitInterval() const
{
    return name.startsWith("connect")   ? 60s
           : name.startsWith("streams") ? 30s
           : name.startsWith("flink")   ? 15s
                                        : 5s;
}

std::vector<StagedSituation> allSituations()
{
    std::vector<StagedSituation> all = faults();
    std::ranges::move(healthy(), std::back_inserter(all));
    return all;
}

} // namespace lagwarden::testing
