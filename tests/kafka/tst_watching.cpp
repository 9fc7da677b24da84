// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/suites.h"

#include <QProcess>

#include <array>
#include <thread>

using namespace lagwarden;
using namespace lagwarden::testing;

/// What watching must not change, and how it lives through the loss of a whole cluster.
class Watching : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_cluster =
            std::make_unique<KafkaCluster>(1, QStringList{"auto.create.topics.enable=true"});
    }

    void cleanupTestCase() { m_cluster.reset(); }

    void newClusterGetsNoTopicAtAll()
    {
        Watcher watcher(m_cluster->bootstrap());
        watcher.sweepScope.named = {"typed"};
        for (int poll = 0; poll < 10; ++poll) {
            QVERIFY(!watcher.poll().failure);
            std::this_thread::sleep_for(200ms);
        }
        QCOMPARE(watcher.group("typed").condition, Condition::NotFound);
        QVERIFY(KafkaAdmin(m_cluster->bootstrap()).topics().empty());
    }

    void aLowLimitOfOpenFilesIsRaised()
    {
        const QString script = R"(ulimit -Sn 8 && exec "$0" status -b "$1" >/dev/null)";
        QCOMPARE(QProcess::execute(
                     "bash", {"-c", script, programPath("lagwarden-cli"), m_cluster->bootstrap()}),
                 0);
    }

    void deletedTopicStaysDeletedAndNoGroupAppears()
    {
        KafkaAdmin admin(m_cluster->bootstrap());
        for (const char *topic : {"doomed", "kept"}) {
            admin.setPartitions(topic, 1);
            admin.append({topic, 0}, 10);
            admin.commit("reader", {{{topic, 0}, 4}});
        }
        Watcher watcher(m_cluster->bootstrap());
        watcher.sweepScope.named = {"typed"};
        QCOMPARE(watcher.poll().totals.backlog.value(), 12);
        admin.deleteTopic("doomed");
        for (int poll = 0; poll < 10; ++poll) {
            watcher.poll();
            std::this_thread::sleep_for(200ms);
        }
        QCOMPARE(watcher.group("reader").totals.backlog.value(), 6);
        QVERIFY(!admin.topics().contains("doomed"));
        QCOMPARE(m_cluster->runTool("consumer.group.ConsumerGroupCommand", {"--list"}).trimmed(),
                 "reader");
    }

    void openTransactionShowsInTheLastStableOffset()
    {
        KafkaAdmin admin(m_cluster->bootstrap());
        admin.setPartitions("ledger", 1);
        admin.append({"ledger", 0}, 200);
        admin.commit("ledger", {{{"ledger", 0}, 200}});
        const KafkaHandle producer =
            openKafka(RD_KAFKA_PRODUCER, m_cluster->bootstrap(), {{"transactional.id", "t"}});
        QVERIFY(!rd_kafka_init_transactions(producer.get(), 60'000));
        QVERIFY(!rd_kafka_begin_transaction(producer.get()));
        const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
            rd_kafka_topic_new(producer.get(), "ledger", nullptr));
        for (int record = 0; record < 50; ++record)
            rd_kafka_produce(topic.get(), 0, 0, nullptr, 0, nullptr, 0, nullptr);
        QVERIFY(!rd_kafka_flush(producer.get(), 60'000));

        Watcher watcher(m_cluster->bootstrap());
        watcher.poll();
        const PartitionLag &row = watcher.group("ledger").partitions.at(0);
        QCOMPARE(row.stable, 200);
        QCOMPARE(row.end, 250);
        QCOMPARE(row.status, PartitionStatus::OpenTransaction);
    }

    void slowBrokerIsWaitedFor()
    {
        Watcher watcher(m_cluster->bootstrap());
        QVERIFY(!watcher.poll().failure && !watcher.poll().failure);
        const std::jthread pause = freezeFor(4500ms);
        QVERIFY(!watcher.poll().failure);
        QCOMPARE(watcher.group("reader").totals.backlog.value(), 6);
    }

    void advertisedAddressOfAnotherClusterIsRefused()
    {
        const KafkaCluster forwarded(1,
                                     {"advertised.listeners=PLAINTEXT://" + m_cluster->address(1)});
        const std::jthread pause = freezeFor(1s); // So that the bootstrap server is heard first.
        Watcher watcher(forwarded.bootstrap());
        QVERIFY(watcher.poll().groups.empty());
        const QString what = watcher.latest().failure.value_or(Failure()).what;
        QVERIFY2(what.contains(m_cluster->address(1) + ", but another cluster"), qPrintable(what));
    }

    void outageIsUnknownAndEndsByItself()
    {
        Watcher watcher(m_cluster->bootstrap());
        QVERIFY(
            watcher.until("reader", [](auto &group) { return group.totals.backlog.value() == 6; }));
        m_cluster->stop(1);
        QVERIFY(watcher.until([](const Assessment &now) { return now.failure.has_value(); }));
        QVERIFY2(watcher.latest().failure->what.contains(m_cluster->address(1)),
                 qPrintable(watcher.latest().failure->what));
        const GroupLag &group = watcher.group("reader");
        QCOMPARE(group.condition, Condition::Stale);
        QVERIFY(!group.totals.backlog.value());
        QCOMPARE(group.lastKnown.value_or(LastKnown()).backlog, 6);

        m_cluster->start(1);
        QVERIFY(watcher.until("reader",
                              [](auto &now) { return now.totals.backlog.value().has_value(); }));
        QCOMPARE(watcher.group("reader").totals.backlog.value(), 6);
    }

    void libraryHasEveryFeatureThatClustersNeed()
    {
        const Owned<rd_kafka_conf_t, rd_kafka_conf_destroy> conf(rd_kafka_conf_new());
        std::array<char, 512> text{};
        size_t size = text.size();
        rd_kafka_conf_get(conf.get(), "builtin.features", text.data(), &size);
        for (const char *feature : {"gzip", "snappy", "lz4", "zstd", "ssl", "sasl_scram",
                                    "sasl_gssapi", "sasl_oauthbearer"})
            QVERIFY2(QString(text.data()).split(',').contains(feature), feature);
    }

private:
    std::jthread freezeFor(Millis span)
    {
        m_cluster->freeze(1);
        return std::jthread([this, span] {
            std::this_thread::sleep_for(span);
            m_cluster->thaw(1);
        });
    }

    std::unique_ptr<KafkaCluster> m_cluster;
};

LAGWARDEN_SUITE(Watching);
#include "tst_watching.moc"
