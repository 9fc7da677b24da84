// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/suites.h"

#include <QDataStream>
#include <QTcpSocket>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// JoinGroup, version 2, by hand: librdkafka joins with no protocol type but "consumer".
QByteArray joinRequest(const QByteArray &group, const QByteArray &protocolType)
{
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    const auto text = [&out](const QByteArray &bytes) {
        out << qint16(bytes.size());
        out.writeRawData(bytes.constData(), int(bytes.size()));
    };
    out << qint16(11) << qint16(2) << qint32(1);
    text("worker");
    text(group);
    out << qint32(600'000) << qint32(600'000); // Session and rebalance timeouts.
    text("");
    text(protocolType);
    out << qint32(1);
    text("default");
    out << QByteArray("not a consumer's subscription");

    QByteArray framed;
    QDataStream frame(&framed, QIODevice::WriteOnly);
    frame << body;
    return framed;
}

} // namespace

class GroupTypes : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(m_bootstrap);
        admin.setPartitions("types", 7);
        admin.appendToEach("types", 10);
        admin.commit("connect-sink", {{{"types", 0}, 4}});
    }

    void kip848GroupIsStableWithItsMembers()
    {
        REQUIRE_KAFKA_4();
        const PacedConsumers members(m_bootstrap, {"modern", {"types"}, 1000, ConsumerPlan::Kip848},
                                     7);
        Watcher watcher(m_bootstrap);
        QVERIFY(watcher.untilStable("modern", 7));
        const GroupLag &group = watcher.group("modern");
        QCOMPARE(group.protocol, GroupProtocol::Consumer);
        QCOMPARE(group.members[6].member.clientId, "c-7");
        QCOMPARE(group.members[6].member.host, "/127.0.0.1");
        QCOMPARE(group.members[6].member.assignment.size(), 1);
    }

    void connectWorkersAreUnsupportedAndHideNoOtherGroup()
    {
        QTcpSocket worker;
        worker.connectToHost(QHostAddress::LocalHost, m_bootstrap.section(':', 1).toUShort());
        worker.write(joinRequest("connect-cluster", "connect"));
        QVERIFY(worker.waitForReadyRead());
        Watcher watcher(m_bootstrap);
        watcher.sweepScope.named = {"connect-cluster"};
        QVERIFY(watcher.until("connect-cluster",
                              [](auto &group) { return group.fault == Fault::Unsupported; }));
        QCOMPARE(watcher.group("connect-sink").totals.backlog.value(), 6);

        watcher.sweepScope.named.clear();
        QVERIFY(!watcher.poll().find("connect-cluster"));
    }

    void anUnknownKindIsListedAsUnreadableAndHoldsGuardsBack()
    {
        // A broker of its own, as the group would hold other tests' changes back too.
        const KafkaCluster cluster(1);
        const QString bootstrap = cluster.bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("t", 1);
        admin.commit("ordinary", {{{"t", 0}, 0}});
        QTcpSocket member;
        member.connectToHost(QHostAddress::LocalHost, bootstrap.section(':', 1).toUShort());
        Watcher watcher(bootstrap);
        QVERIFY(watcher.until([&](const Assessment &now) {
            if (!now.find("novel")) { // Its coordinator may still be loading.
                member.write(joinRequest("novel", "novel-protocol"));
                member.waitForReadyRead();
            }
            return now.find("novel");
        }));
        QCOMPARE(watcher.group("novel").condition, Condition::Unsupported);
        QVERIFY(!watcher.latest().totals.backlog.complete());
        const CliRun grown =
            runCli(QStringList{"add-partitions", "-b", bootstrap, "--topic", "t", "--total", "2"}
                   + aloneOn("t"));
        QCOMPARE(grown.failedGuards(), QStringList{"readers"});
    }

    void aMissingGroupIsSaidToBe()
    {
        const CliRun missing = status("no-such-group");
        QCOMPARE(missing.exitCode, 1);
        QVERIFY2(missing.err.contains("has no consumer group \"no-such-group\""),
                 qPrintable(missing.err));
    }

    void deniedGroupIsOneRowAndNotZero()
    {
        KafkaAdmin(m_bootstrap).commit("secret", {{{"types", 0}, 1}});
        KafkaCluster::shared().runAclTool({"--add", "--deny-principal", "User:ANONYMOUS",
                                           "--operation", "All", "--group", "secret"});
        Watcher watcher(m_bootstrap);
        QVERIFY(watcher.until("secret",
                              [](auto &group) { return group.condition == Condition::Denied; }));
        QVERIFY(!watcher.group("secret").totals.backlog.value());
        QVERIFY(!watcher.latest().totals.backlog.complete());
        QCOMPARE(watcher.group("connect-sink").totals.backlog.value(), 6);
        // The broker is shared, and a group that cannot be read holds back an undo of retention.
        KafkaCluster::shared().runAclTool({"--remove", "--force", "--group", "secret"});
    }

    void deletedGroupLeavesTheListUnlessRecordsWereUnread()
    {
        KafkaAdmin admin(m_bootstrap);
        admin.commit("short-lived", {{{"types", 0}, 10}});
        admin.commit("cut-short", {{{"types", 0}, 1}});
        Watcher watcher(m_bootstrap);
        QVERIFY(watcher.poll().find("short-lived"));
        admin.deleteGroup("short-lived");
        admin.deleteGroup("cut-short");
        QVERIFY(!watcher.poll().find("short-lived"));
        QCOMPARE(watcher.group("cut-short").totals.backlog.value(), 9);
        watcher.sweepScope.acknowledged["cut-short"] = watcher.latest().at.steady;
        QVERIFY(!watcher.poll().find("cut-short"));
    }

private:
    CliRun status(const QString &group)
    {
        return runCli({"status", "-b", m_bootstrap, "--group", group, "--json"});
    }

    QString m_bootstrap;
};

LAGWARDEN_SUITE(GroupTypes);
#include "tst_grouptypes.moc"
