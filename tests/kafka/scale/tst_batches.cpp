// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/brokerqueues.h"
#include "core/kafka/groupbatches.h"
#include "core/kafka/rawrequests.h"
#include "tests/support/assessing.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/secure/brokerproxy.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;
using kafka::ReadKey;

/// What sweeps put on the wire. Group `batches-N` has read N of the 300 records on each of the ten
/// partitions of one topic, which is more groups and more commits than one request carries.
class Batches : public QObject
{
    Q_OBJECT

    static constexpr int groupCount = 260;
    QString m_bootstrap;

    static std::unique_ptr<ClusterReader> readerThrough(const BrokerProxy &network)
    {
        Target target = network.target();
        target.profile.filter.include = {"batches-*"};
        return makeReader(target);
    }

    static void checkCommits(const Snapshot &snapshot)
    {
        for (int number = 0; number < groupCount; ++number) {
            const Group &group = snapshot.groups.at(QString("batches-%1").arg(number));
            QCOMPARE(group.fault, Fault::None);
            QCOMPARE(group.commits.size(), 10U);
            QCOMPARE(group.commits.at({"batches", 9}).offset, number);
            QCOMPARE(group.commits.at({"batches", 9}).metadata, "note");
        }
    }

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(m_bootstrap);
        admin.setPartitions("batches", 10, 1, {{"retention.ms", "7200000"}});
        admin.setPartitions("of-no-concern", 1);
        admin.appendToEach("batches", 300);
        admin.deleteRecordsBefore({"batches", 3}, 5);
        for (int number = 0; number < groupCount; ++number) {
            Offsets offsets;
            for (int partition = 0; partition < 10; ++partition)
                offsets[{"batches", partition}] = number;
            admin.commit(QString("batches-%1").arg(number), offsets, "note");
        }
    }

    void cleanupTestCase()
    {
        if (m_bootstrap.isEmpty())
            return;
        KafkaAdmin admin(m_bootstrap);
        for (int number = 0; number < groupCount; ++number)
            admin.deleteGroup(QString("batches-%1").arg(number));
    }

    void aSteadySweepTakesAHandfulOfRequests()
    {
        BrokerProxy network(m_bootstrap);
        const auto reader = readerThrough(network);
        checkCommits(reader->sweep({}, {}));
        reader->sweep({}, {}); // The first took a second look at commits before the log's start.
        Snapshot steady;
        const auto traffic = network.record([&] { steady = reader->sweep({}, {}); });
        checkCommits(steady);
        QCOMPARE(traffic.versionsOf(int(ReadKey::OffsetFetch)).size(), 2U);
        // Also the brokers, the groups, the topic, and its start, end and last stable offsets.
        QCOMPARE(traffic.requests.size(), 8);
    }

    void aGroupWhoseCallsKeepFailingEndsUpInOneOfItsOwn()
    {
        const Group read{.commitsAt = Instant::now()};
        const auto largestCall = [](const Group &group, int setbacks) {
            kafka::GroupBatches batches;
            for (int number = 0; number < 1000; ++number)
                batches.add(QString::number(number), group, 1, GroupProtocol::Classic, setbacks,
                            250);
            return batches.calls().front().groups.size();
        };
        QCOMPARE(largestCall(read, 0), 250);
        QCOMPARE(largestCall(read, 1), 62);
        QCOMPARE(largestCall(read, 4), 1);
        QCOMPARE(largestCall({}, 0), 100);
        QCOMPARE(largestCall({.commits = {{{"t", 0}, {.metadata = QByteArray(4000, 'x')}}},
                              .commitsAt = read.commitsAt},
                             0),
                 13);
    }

    void fewLargeCallsAreInFlightAtOnce()
    {
        const auto sentAtOnce = [this](size_t size) {
            kafka::BrokerQueues queues(std::move(*kafka::AdminClient::open({{m_bootstrap}})));
            queues.setBrokers({{.id = 1}});
            int sent = 0;
            for (int call = 0; call < 1000; ++call)
                queues.call<kafka::CommitsReply>(
                    1, [&sent](auto &, const auto &) { ++sent; }, {}, size);
            return sent;
        };
        QCOMPARE(sentAtOnce(10), 256);
        QCOMPARE(sentAtOnce(2500), 9);
        QCOMPARE(sentAtOnce(100'000), 1);
    }

    void noOtherTopicIsAskedAbout()
    {
        BrokerProxy network(m_bootstrap);
        const auto traffic = network.record([&] {
            Watcher watcher(readerThrough(network));
            watcher.sweepScope = SweepScope::on("batches-7");
            QVERIFY(watcher.until("batches-7",
                                  [](auto &group) { return group.totals.age().has_value(); }));
        });
        QVERIFY(traffic.replies.contains("batches"));
        QVERIFY(!traffic.replies.contains("of-no-concern"));
    }

    void olderBrokersAreAskedInTheirVersions_data()
    {
        QTest::addColumn<QList<int>>("versions");
        QTest::newRow("1.1") << QList{2, 5, 3, 1, 1, 1};
        QTest::newRow("2.3") << QList{5, 8, 5, 3, 2, 2};
        QTest::newRow("2.8") << QList{6, 11, 7, 5, 4, 4};
    }

    void olderBrokersAreAskedInTheirVersions()
    {
        QFETCH(QList<int>, versions);
        std::map<int, int> newest;
        for (const ReadKey key :
             {ReadKey::ListOffsets, ReadKey::Metadata, ReadKey::OffsetFetch,
              ReadKey::DescribeGroups, ReadKey::ListGroups, ReadKey::DescribeConfigs})
            newest[int(key)] = versions.takeFirst();
        const PacedConsumers consumers(m_bootstrap, {"batches-live", {"batches"}});
        QVERIFY(Watcher(m_bootstrap).untilStable("batches-live", 1));

        BrokerProxy network(m_bootstrap, newest);
        const auto reader = readerThrough(network);
        const auto traffic = network.record([&] {
            const Snapshot seen = reader->sweep({}, {});
            checkCommits(seen);
            QCOMPARE(seen.groups.at("batches-0").state, GroupState::Empty);
            QCOMPARE(seen.groups.at("batches-live").state, GroupState::Stable);
            QCOMPARE(seen.groups.at("batches-live").members->at(0).assignment.size(), 10);
            const PartitionLog &log = seen.topics.at("batches").partitions.at(3);
            QCOMPARE(log.start->offset, 5);
            QCOMPARE(log.end->offset, 300);
            QCOMPARE(log.stable->offset, 300);
            const auto inspector = reader->makeInspector();
            QCOMPARE(inspector->configs({"batches"}, *log.leader, {}).at(0).retention, 2h);
            QCOMPARE(
                inspector->lookUp({{{"batches", 3}, *log.leader, 1ms}}, {}).at(0).first->offset, 5);
        });
        for (const auto &[key, version] : newest)
            QCOMPARE(std::ranges::max(traffic.versionsOf(key)), version);
    }
};

LAGWARDEN_SUITE(Batches);

#include "tst_batches.moc"
