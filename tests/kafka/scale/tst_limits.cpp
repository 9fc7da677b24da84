// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/notices.h"
#include "core/kafka/kafkareader.h"
#include "tests/support/assessing.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/recordwriter.h"
#include "tests/support/secure/brokerproxy.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// Six groups, each 3 behind on the four partitions of one topic.
class Limits : public QObject
{
    Q_OBJECT

    QString m_bootstrap;

    static Target filtered(Target target)
    {
        target.profile.filter.include = {"limits-*"};
        return target;
    }

    static QStringList namesIn(const Assessment &assessment)
    {
        QStringList names;
        for (const GroupLag &group : assessment.groups)
            names << group.name;
        names.sort();
        return names;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(m_bootstrap);
        admin.setPartitions("limits", 4);
        admin.appendToEach("limits", 10);
        for (const char letter : QByteArray("abcdef"))
            admin.commit(
                QString("limits-") + letter,
                {{{"limits", 0}, 7}, {{"limits", 1}, 7}, {{"limits", 2}, 7}, {{"limits", 3}, 7}});
    }

    void pastALimitTheViewNarrowsAndSaysSo_data()
    {
        QTest::addColumn<int>("groups");
        QTest::addColumn<int>("partitions");
        QTest::newRow("groups") << 2 << 100;
        QTest::newRow("partitions") << 100 << 11;
    }

    void pastALimitTheViewNarrowsAndSaysSo()
    {
        QFETCH(int, groups);
        QFETCH(int, partitions);
        Watcher watcher(makeReader(filtered(targetAt(m_bootstrap))));
        watcher.sweepScope.limits = {groups, partitions};
        for (int poll = 0; poll < 3; ++poll) {
            const Assessment &now = watcher.poll();
            QCOMPARE(namesIn(now), QStringList({"limits-a", "limits-b"}));
            QCOMPARE(now.groupsLeftOut, 4);
            QCOMPARE(now.totals.backlog.sum, 24);
            QVERIFY(!now.totals.backlog.complete() && !now.listingComplete);
            QVERIFY(noticeFor(now)->what.contains("4 of its 6 groups are left out"));
        }

        watcher.sweepScope.named = {"limits-f"};
        QCOMPARE(namesIn(watcher.poll()), QStringList({"limits-a", "limits-f"}));
        QCOMPARE(watcher.group("limits-f").totals.backlog.value(), 12);

        watcher.sweepScope.limits = {6, 24};
        QCOMPARE(watcher.poll().groupsLeftOut, 0);
        QVERIFY(watcher.latest().totals.backlog.complete());
    }

    void aGroupWhoseConsumersDieStaysInANarrowedView()
    {
        Watcher watcher(makeReader(filtered(targetAt(m_bootstrap))));
        watcher.sweepScope.limits.groups = 1;
        QCOMPARE(namesIn(watcher.poll()), {"limits-a"});
        {
            const PacedConsumers consumers(m_bootstrap, {"limits-e", {"limits"}});
            QVERIFY(watcher.untilStable("limits-e", 1));
        }
        QVERIFY(watcher.until("limits-e",
                              [](auto &group) { return group.state == GroupState::Empty; }));
        QCOMPARE(namesIn(watcher.poll()), {"limits-e"});
    }

    void anOversizedBatchIsRefusedAndTheNextIsRead()
    {
        KafkaAdmin(m_bootstrap)
            .setPartitions("oversized", 1, 1, {{"max.message.bytes", "9000000"}});
        const KafkaHandle producer =
            openKafka(RD_KAFKA_PRODUCER, m_bootstrap, {{"message.max.bytes", "9000000"}});
        const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
            rd_kafka_topic_new(producer.get(), "oversized", nullptr));
        for (QByteArray value : {QByteArray(3'000'000, 'x'), QByteArray("small")}) {
            rd_kafka_produce(topic.get(), 0, RD_KAFKA_MSG_F_COPY, value.data(), value.size(),
                             nullptr, 0, nullptr);
            QCOMPARE(rd_kafka_flush(producer.get(), 30'000), RD_KAFKA_RESP_ERR_NO_ERROR);
        }

        auto settings = kafka::ClientSettings::of(targetAt(m_bootstrap).profile);
        const auto read = [&settings](qint64 offset) {
            return kafka::KafkaReader(settings).makeInspector()->read({{"oversized", 0}, offset},
                                                                      {});
        };
        QCOMPARE(read(0).records.size(), 1);
        settings.maxBatchBytes = 2'000'000;
        QCOMPARE(read(0).fault, Fault::Unsupported);
        QCOMPARE(read(1).records.size(), 1);
    }

    void ourCountOfRequestsIsWhatWentOnTheWire()
    {
        const BrokerProxy network(m_bootstrap);
        Watcher watcher(makeReader(filtered(network.target())));
        int counted = 0;
        for (int poll = 0; poll < 5; ++poll)
            counted += watcher.poll().requests;
        QVERIFY(counted > 5 * 6);
        QVERIFY(watcher.until([&](const Assessment &now) {
            counted += now.requests;
            return counted == network.requests();
        }));
    }

    void slowBrokersArePolledLessOftenUntilTheyRecover()
    {
        BrokerProxy network(m_bootstrap);
        Watcher watcher(makeReader(filtered(network.target())));
        QVERIFY(watcher.until([](const Assessment &now) { return now.pace == 2s; }));
        network.setRoundTrip(400ms);
        watcher.poll();
        const Assessment &slow = watcher.poll();
        QVERIFY(slow.pace >= 3 * 3 * 400ms); // A sweep has three round trips at least.
        QCOMPARE(slow.totals.backlog.value(), 72);
        network.setRoundTrip(0ms);
        QVERIFY(watcher.until([](const Assessment &now) { return now.pace == 2s; }));
    }
};

LAGWARDEN_SUITE(Limits);
#include "tst_limits.moc"
