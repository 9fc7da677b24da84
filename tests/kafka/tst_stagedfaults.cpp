// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/recordwriter.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// A topic and a group named after a finding, healthy until they are broken: 300 records a second,
/// for three members that can each read 200 and commit every second.
struct Ward
{
    Ward(const QString &cluster, const QString &code, int partitions, double rateEach)
        : bootstrap(cluster)
        , name(code)
    {
        KafkaAdmin(bootstrap).setPartitions(name, partitions);
        producer.emplace(bootstrap, name, partitions, 300);
        consumers.emplace(bootstrap, ConsumerPlan{name, {name}, rateEach}, 3);
    }

    QString bootstrap;
    QString name;
    std::optional<PacedProducer> producer;
    std::optional<PacedConsumers> consumers;
    std::optional<PacedProducer> flood;
    std::optional<RecordWriter> transaction;
    std::jthread churn;
};

void stageFault(Ward &ward)
{
    const QString &name = ward.name;
    if (name == "no-consumers") {
        ward.consumers.reset();
    } else if (name == "stalled" || name == "data-loss") {
        ward.consumers->setRate(0);
    } else if (name == "stuck-partition") {
        ward.consumers->setStuck(4);
    } else if (name == "hot-partition") {
        ward.flood.emplace(ward.bootstrap, name, 1, 300);
    } else if (name == "slow-member") {
        ward.consumers->setFirstMemberSpeed(0.2);
    } else if (name == "producer-surge") {
        ward.producer->setRate(1000);
    } else if (name == "consumer-slowdown") {
        ward.consumers->setRate(55);
    } else if (name == "open-transaction") {
        ward.transaction.emplace(ward.bootstrap, name);
        ward.transaction->beginTransaction();
        ward.transaction->write({name, 1}, 1);
    } else if (name == "rebalance-storm") {
        ward.churn = std::jthread([&ward](const std::stop_token &stop) {
            for (int members = 1; !stop.stop_requested(); members = 1 - members) {
                const PacedConsumers visitor(ward.bootstrap, {ward.name, {ward.name}, 200},
                                             members);
                std::this_thread::sleep_for(4s);
            }
        });
    }
}

/// Polls at the default interval, and gives each group's verdicts with the time of their coming.
using Verdicts = std::vector<std::pair<QString, Millis>>;
std::map<QString, Verdicts> watchFor(Watcher &watcher, Millis span, Millis faultAt)
{
    std::map<QString, Verdicts> byGroup;
    while (Instant::now().steady - faultAt < span) {
        for (const GroupLag &group : watcher.poll().groups) {
            const QString verdict =
                group.findings.empty() ? "none" : codeOf(group.findings.front().code);
            if (Verdicts &verdicts = byGroup[group.name];
                verdicts.empty() || verdicts.back().first != verdict)
                verdicts.emplace_back(verdict, watcher.latest().at.steady - faultAt);
        }
        std::this_thread::sleep_for(Poller::restAfter(watcher.latest()));
    }
    return byGroup;
}

QString textOf(const Verdicts &verdicts)
{
    QStringList steps;
    for (const auto &[verdict, time] : verdicts)
        steps << QString("%1 at %2 s").arg(verdict).arg(time / 1s);
    return steps.join(", ");
}

} // namespace

class StagedFaults : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void eachFaultGetsItsFindingWithinAMinute()
    {
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        std::list<Ward> wards;
        for (const char *code :
             {"healthy", "no-consumers", "stalled", "stuck-partition", "hot-partition",
              "slow-member", "producer-surge", "consumer-slowdown", "rebalance-storm",
              "open-transaction", "data-loss"})
            wards.emplace_back(bootstrap, code, 6, 200);
        Watcher settling(bootstrap);
        for (const Ward &ward : wards)
            QVERIFY(settling.untilStable(ward.name, 3));
        Watcher watcher(bootstrap);
        for (const auto &[name, verdicts] : watchFor(watcher, 30s, Instant::now().steady))
            QVERIFY2(verdicts.back().first == "healthy",
                     qPrintable(name + ": " + textOf(verdicts)));

        const Millis faultAt = Instant::now().steady;
        wards.emplace_back(bootstrap, "partition-limit", 3, 60);
        std::ranges::for_each(wards, stageFault);
        const std::jthread deletion([&bootstrap] {
            std::this_thread::sleep_for(5s);
            KafkaAdmin(bootstrap).deleteRecordsBefore({"data-loss", 2}, RD_KAFKA_OFFSET_END);
        });
        const std::map<QString, Verdicts> byGroup = watchFor(watcher, 60s, faultAt);
        for (const Ward &ward : wards)
            qInfo("%s: %s", qPrintable(ward.name), qPrintable(textOf(byGroup.at(ward.name))));
        for (const Ward &ward : wards)
            QCOMPARE(byGroup.at(ward.name).back().first, ward.name);
        QCOMPARE(byGroup.at("healthy").size(), 1U);
    }

    void aDeadBrokerIsBrokerTrouble()
    {
        KafkaCluster::stopShared();
        KafkaCluster cluster(3);
        const Ward ward(cluster.bootstrap(), "broker-trouble", 6, 200);
        QVERIFY(Watcher(cluster.bootstrap()).untilStable(ward.name, 3));
        Watcher watcher(cluster.bootstrap());
        QCOMPARE(watchFor(watcher, 20s, Instant::now().steady).at(ward.name).back().first,
                 "healthy");

        cluster.kill(2);
        const Verdicts verdicts = watchFor(watcher, 60s, Instant::now().steady).at(ward.name);
        qInfo("%s", qPrintable(textOf(verdicts)));
        QCOMPARE(verdicts.back().first, ward.name);
        cluster.start(2);
    }

    void aFaultUnderTheOffsetsTopicIsCoordinatorTrouble_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::newRow("no replica is left") << "offsets.topic.replication.factor=1";
        QTest::newRow("too few are in sync") << "offsets.topic.replication.factor=3";
    }

    void aFaultUnderTheOffsetsTopicIsCoordinatorTrouble()
    {
        const QFETCH(QString, setting);
        KafkaCluster::stopShared();
        KafkaCluster cluster(3, {setting});
        const QString name = "coordinator-trouble";
        KafkaAdmin(cluster.bootstrap()).setPartitions(name, 6, 3);
        const PacedProducer producer(cluster.bootstrap(), name, 6, 300);
        const PacedConsumers consumers(cluster.bootstrap(), {name, {name}, 200}, 3);
        Watcher watcher(cluster.bootstrap());
        QVERIFY(watcher.untilStable(name, 3));
        if (setting.endsWith('3'))
            cluster.runConfigTool({"--alter", "--topic", "__consumer_offsets", "--add-config",
                                   "min.insync.replicas=3"});
        watchFor(watcher, 15s, Instant::now().steady);

        const int coordinator = *watcher.group(name).coordinator;
        cluster.kill(coordinator);
        const Verdicts verdicts = watchFor(watcher, 60s, Instant::now().steady).at(name);
        qInfo("%s", qPrintable(textOf(verdicts)));
        const CliRun late =
            runCli({"status", "-b", cluster.bootstrap(), "--json", "--group", name});
        cluster.start(coordinator);
        QCOMPARE(verdicts.back().first, name);
        QCOMPARE(late.group(name).value("findings")[0]["code"].toString(), name);
    }
};

LAGWARDEN_LONG_SUITE(StagedFaults);
#include "tst_stagedfaults.moc"
