// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/resetstage.h"
#include "tests/support/recordwriter.h"
#include "tests/support/remedies/rawrecords.h"
#include "tests/support/surroundings/staging.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// Slow and hanging transactions on a real broker, beside Apache's own tool.
class OpenTransactions : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_cluster.emplace(
            1, QStringList{
                   "transaction.partition.verification.enable=false",
                   "authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                   "allow.everyone.if.no.acl.found=true"});
        m_address = m_cluster->bootstrap();
    }
    void cleanupTestCase() { m_cluster.reset(); }

    void aSlowOneIsNamedAndItsProducerFenced()
    {
        stage("slow");
        RecordWriter producer(m_address, "checkout-1");
        producer.beginTransaction();
        producer.write({"slow", 0}, 5);
        KafkaAdmin(m_address).append({"slow", 0}, 10);

        const QJsonObject open = transactionOf("slow");
        const QStringList apache =
            m_cluster
                ->runTool("TransactionsCommand", {"describe", "--transactional-id", "checkout-1"})
                .section('\n', 1)
                .simplified()
                .split(' ');
        QCOMPARE(open["transactional_id"], "checkout-1");
        QCOMPARE(open["hanging"], false);
        QCOMPARE(open["producer_id"].toInteger(), apache.at(2).toLongLong());
        QCOMPARE(
            QDateTime::fromString(open["since"].toString(), Qt::ISODateWithMs).toMSecsSinceEpoch(),
            apache.at(6).toLongLong());

        QCOMPARE(abortOn("slow", aloneOn("another")).exitCode, 3);
        const CliRun fenced = abortOn("slow", aloneOn("slow"));
        VERIFY_EXIT(fenced, 0);
        QVERIFY(!producer.tryToCommit()); // So it knows that its records are gone.
        QCOMPARE(readRaw(m_address, {"slow", 0}).size(), 20U);
    }

    void aHangingOneIsAbortedByAMarker()
    {
        stage("hung");
        writeStrayRecord(m_address, {"hung", 0}, 987'654);
        KafkaAdmin(m_address).append({"hung", 0}, 10);
        const CliRun status = runCli({"status", "-b", m_address, "--group", "hung", "--json"});
        VERIFY_HAS(findingIn(status, "hung", "open-transaction")["summary"].toString(), "hanging");
        const QJsonObject open = transactionOf("hung");
        QVERIFY(open["hanging"] == true && open["producer_id"] == 987'654
                && open["transactional_id"].isNull());
        const auto apachesStart = [this] {
            return m_cluster
                ->runTool("TransactionsCommand",
                          {"describe-producers", "--topic", "hung", "--partition", "0"})
                .section("987654", 1)
                .section('\n', 0, 0)
                .simplified()
                .section(' ', -1);
        };
        QCOMPARE(apachesStart(), "10");

        const CliRun aborted = abortOn("hung", aloneOn("hung"));
        VERIFY_EXIT(aborted, 0);
        QCOMPARE(apachesStart(), "None");
        QCOMPARE(readRaw(m_address, {"hung", 0}).size(), 20U);
        VERIFY_HAS(abortOn("hung", {}).err, "No transaction is open");
    }

    void aProducerThatCouldAddToAHangingOneIsFencedFirst()
    {
        stage("late");
        RecordWriter producer(m_address, "late-1");
        producer.beginTransaction();
        producer.write({"late", 1}, 1);
        writeStrayRecord(m_address, {"late", 0},
                         transactionOf("late", 1)["producer_id"].toInteger());
        const QJsonObject open = transactionOf("late");
        QVERIFY(open["hanging"] == true && open["transactional_id"] == "late-1");

        bool hasCommitted = true;
        const InterruptedReader reader(
            m_address, {.beforeWrite = [&] { hasCommitted = producer.tryToCommit(); }});
        ResetBench bench(reader, "late");
        QCOMPARE(bench.apply(*bench.remedy("abort-transaction", {{"topic", "late:0"}})).outcome(),
                 Outcome::Applied);
        QVERIFY(!hasCommitted);
    }

    void noMarkerIsWrittenForOneThatACoordinatorKnows_data()
    {
        QTest::addColumn<QString>("way");
        QTest::newRow("hidden by an ACL") << "hidden";
        QTest::newRow("a plan that was edited") << "edited";
    }

    void noMarkerIsWrittenForOneThatACoordinatorKnows()
    {
        QFETCH(const QString, way);
        stage(way);
        RecordWriter producer(m_address, way + "-1");
        producer.beginTransaction();
        producer.write({way, 0}, 5);
        if (way == "hidden") { // Every other id may still be described.
            setAcls(m_address, "owner", {"Write txn hidden-1"});
            QVERIFY(transactionOf(way).value("hanging").isNull());
            const CliRun refused = abortOn(way, aloneOn(way));
            VERIFY_EXIT(refused, 3);
            VERIFY_HAS(refused.err, "Describe on every transactional id");
            setAcls(m_address, "owner", {});
        } else {
            const auto reader = makeReader(targetAt(m_address));
            ResetBench bench(*reader, way);
            QJsonObject plan =
                (*bench.remedy("abort-transaction", {{"topic", way + ":0"}}))->json();
            QJsonObject terms = plan["terms"].toObject();
            terms["hanging"] = true;
            plan["terms"] = terms;
            QCOMPARE(failedCodes(bench.apply(*changeFromJson(plan, {})).guards), "transaction");
        }
        // A marker would have ended it on the partition.
        QCOMPARE(transactionOf(way).value("transactional_id"), way + "-1");
        QCOMPARE(transactionOf(way).value("hanging"), false);
    }

    void aPlanDoesNotAbortTheNextTransaction()
    {
        const QString plan = stage("next") + "/plan.json";
        RecordWriter producer(m_address, "next-1");
        producer.beginTransaction();
        producer.write({"next", 0}, 5);
        QCOMPARE(abortOn("next", {"--save-plan", plan}).exitCode, 0);
        producer.endTransaction(true);
        producer.beginTransaction();
        producer.write({"next", 0}, 5);
        QCOMPARE(runCli(QStringList{"abort-transaction", "-b", m_address, "--plan", plan}
                        + aloneOn("next"))
                     .failedGuards(),
                 QStringList{"transaction"});
        QVERIFY(producer.tryToCommit());
    }

private:
    /// A group that has read all ten records on each of two partitions.
    QString stage(const QString &name) const
    {
        KafkaAdmin admin(m_address);
        admin.setPartitions(name, 2);
        admin.appendToEach(name, 10);
        admin.commit(name, {{{name, 0}, 10}, {{name, 1}, 10}});
        return freshHome();
    }

    QJsonObject transactionOf(const QString &name, int partition = 0) const
    {
        return runCli({"status", "-b", m_address, "--group", name, "--json"})
            .group(name)
            .value("partitions")[partition]["transaction"]
            .toObject();
    }

    CliRun abortOn(const QString &name, const QStringList &more) const
    {
        return runCli(QStringList{"abort-transaction", "-b", m_address, "--topic", name + ":0"}
                      + more);
    }

    std::optional<KafkaCluster> m_cluster;
    QString m_address;
};

LAGWARDEN_SUITE(OpenTransactions);

#include "tst_transactions.moc"
