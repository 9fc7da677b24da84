// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"
#include "core/monitor/pastcommits.h"
#include "core/monitor/pastmembers.h"
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/recordwriter.h"
#include "tests/support/suites.h"

#include <QDeadlineTimer>

using namespace lagwarden;
using namespace lagwarden::testing;

class PastOnKafka : public QObject
{
    Q_OBJECT

    static Millis aMomentLater()
    {
        std::this_thread::sleep_for(1100ms);
        const Millis now = Instant::now().utc;
        std::this_thread::sleep_for(1100ms);
        return now;
    }

    static GroupLog logOf(const QString &bootstrap, const QString &group)
    {
        qint64 byteBudget = 10'000'000;
        return makeReader(targetAt(bootstrap))
            ->makeInspector()
            ->groupLogs({{group}}, byteBudget, {})
            .front();
    }

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void aResetGoesToWhereTheGroupStoodThoughNothingWatchedIt()
    {
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("stood", 3);
        admin.appendToEach("stood", 100);
        admin.commit("stood", {{{"stood", 0}, 10}, {{"stood", 1}, 20}});
        const Millis then = aMomentLater();
        admin.commit("stood", {{{"stood", 0}, 70}, {{"stood", 2}, 5}});
        const QStringList reset{"reset",   "-b",    bootstrap,      "--json",
                                "--group", "stood", "--all-topics", "--as-of"};
        QCOMPARE(runCli(reset + QStringList(spellDateTime(then))).targets(),
                 Offsets({{{"stood", 0}, 10}, {{"stood", 1}, 20}}));

        admin.deleteTopic("stood");
        admin.setPartitions("stood", 3);
        admin.appendToEach("stood", 100);
        admin.commit("stood", {{{"stood", 0}, 1}});
        QVERIFY(runCli(reset + QStringList(spellDateTime(then))).exitCode != 0);
    }

    void membersAreAsTheBrokerDescribesThem_data()
    {
        QTest::addColumn<int>("kind");
        QTest::newRow("classic") << int(ConsumerPlan::Classic);
        if (KafkaCluster::isVersion4())
            QTest::newRow("kip848") << int(ConsumerPlan::Kip848);
    }

    void membersAreAsTheBrokerDescribesThem()
    {
        const QFETCH(int, kind);
        const QString name = QString("logged-") + QTest::currentDataTag();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        QStringList topics; // Among so many ids, some have each of base64's two odd characters.
        for (int number = 0; number < 12; ++number)
            topics << name + QString::number(number);
        KafkaAdmin(bootstrap).createAll(topics, 2);
        const PacedConsumers consumers(bootstrap, {name, topics, 10, ConsumerPlan::Kind(kind)}, 2);
        Watcher watcher(bootstrap);
        QVERIFY(watcher.until(name, [](const GroupLag &group) {
            return group.state == GroupState::Stable && group.members.size() == 2
                   && group.members[0].member.assignment.size() == 12
                   && group.members[1].member.assignment.size() == 12;
        }));

        const Snapshot present = makeReader(targetAt(bootstrap))->sweep(SweepScope::on(name), {});
        const GroupLog log = logOf(bootstrap, name);
        Group rebuilt;
        PastMembers(Group(), log, present.topics).fill(rebuilt, Millis::max());
        QCOMPARE(rebuilt.members->size(), 2U);
        for (const Member &told : *present.groups.at(name).members) {
            const auto same = std::ranges::find(*rebuilt.members, told.id, &Member::id);
            QVERIFY(same != rebuilt.members->end());
            QCOMPARE(same->clientId + same->host, told.clientId + told.host);
            QVERIFY(std::ranges::is_permutation(same->assignment, told.assignment));
            QVERIFY(same->pollInterval == Millis(5min));
        }
    }

    void aSlowProducerClockIsNoStoppedProducer()
    {
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin(bootstrap).setPartitions("slow-clock", 1);
        RecordWriter writer(bootstrap);
        const Millis first = Instant::now().utc - 20min;
        writer.write({"slow-clock", 0}, 600,
                     [first](int index) { return RecordWriter::Draft{first + index * 1s}; });
        KafkaAdmin(bootstrap).commit("slow-clock", {{{"slow-clock", 0}, 600}});
        const std::jthread producer([&writer](const std::stop_token &stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(100ms))
                writer.write({"slow-clock", 0}, 1,
                             [](int) { return RecordWriter::Draft{Instant::now().utc - 10min}; });
        });
        const CliRun run = runCli({"status", "-b", bootstrap, "--json", "--group", "slow-clock"});
        QVERIFY2(run.err.contains("timestamps on slow-clock"), qPrintable(run.err));
        QVERIFY(!run.out.contains("producer-stopped"));
    }

    void whatRealCompactionTookIsUnknown()
    {
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("compacted-past", 1);
        admin.appendToEach("compacted-past", 10'000);
        const TopicPartition id{"compacted-past", 0};
        admin.commit("compacted-past", {{id, 1}});
        const Millis then = aMomentLater();
        const auto inspector = makeReader(targetAt(bootstrap))->makeInspector();
        const auto stoodAt = [&](Millis time) {
            const auto found = readLoggedPosition(*inspector, "compacted-past", time, {});
            return found ? found->position.offsets.at(id) : -1;
        };
        QCOMPARE(stoodAt(then), 1);

        const auto configure = [](const QString &change, const QString &settings) {
            KafkaCluster::shared().runConfigTool(
                {"--alter", "--topic", "__consumer_offsets", change, settings});
        };
        configure("--add-config", "segment.ms=500,min.cleanable.dirty.ratio=0");
        qint64 offset = 1;
        for (const QDeadlineTimer deadline(90s); stoodAt(then) == 1 && !deadline.hasExpired();)
            admin.commit("compacted-past", {{id, ++offset}});
        configure("--delete-config", "segment.ms,min.cleanable.dirty.ratio");
        QCOMPARE(stoodAt(then), -1);
        QCOMPARE(stoodAt(aMomentLater()), offset);
    }

    void aDeniedLogIsToldOnce()
    {
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        for (const auto &[whom, operation] :
             {std::pair("--allow-principal", "All"), {"--deny-principal", "Read"}})
            KafkaCluster::shared().runAclTool({"--add", whom, "User:ANONYMOUS", "--operation",
                                               operation, "--topic", "__consumer_offsets"});
        const CliRun run =
            runCli({"status", "-b", bootstrap, "--group", "stood", "--group", "compacted-past"});
        KafkaCluster::stopShared();
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.err.count("Read on topic __consumer_offsets"), 1);
    }
};

LAGWARDEN_SUITE(PastOnKafka);

#include "tst_pastonkafka.moc"
