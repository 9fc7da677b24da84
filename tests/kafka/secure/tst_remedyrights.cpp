// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/kafkaadmin.h"
#include "tests/support/recordwriter.h"
#include "tests/support/secure/securekafka.h"
#include "tests/support/suites.h"
#include "tests/support/surroundings/staging.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// Each remedy, by a user who has the ACLs that the manual lists for it and no others.
class RemedyRights : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }
    void init()
    {
        freshHome();
        m_name = QTest::currentTestFunction();
        KafkaAdmin admin(plain());
        admin.setPartitions(m_name, 1);
        admin.appendToEach(m_name, 100);
        admin.commit(m_name, {{{m_name, 0}, 40}});
    }

    void skipAndReplay()
    {
        KafkaAdmin(plain()).setPartitions(m_name + "-dead", 1);
        verifyWith("Read group @,Read topic @,Write topic @-dead,DescribeConfigs topic @-dead",
                   "skip --group @ --topic @:0 --dead-letter @-dead --no-local "
                   "--allow-checkpointed --quiet-for 200ms");
        verifyWith("Describe group *,Write topic @,Read topic @-dead,Describe cluster",
                   "replay --keep-timestamps");
    }

    void split()
    {
        verifyWith("Read group @,Read group @-backlog,Read topic @",
                   "split --group @ --allow-checkpointed --quiet-for 200ms");
    }

    void retention()
    {
        verifyWith("Describe group @,Describe topic @,AlterConfigs topic @",
                   "retention --topic @ --keep 30d");
        verifyWith("Describe group *,Describe topic @,AlterConfigs topic @,Describe cluster",
                   "undo " + m_last.json()["id"].toString());
    }

    void partitions()
    {
        verifyWith("Describe group *,Read group @,Alter topic @,Read topic @,Describe cluster",
                   "add-partitions --topic @ --total 2");
    }

    void throttle()
    {
        const QString command = "throttle --group @ --client-id @ --byte-rate 50kB";
        VERIFY_HAS(runWith("Describe group @,Describe topic @", command, true).err,
                   "DescribeConfigs on the cluster");
        const CliRun refused =
            runWith("Describe group @,Describe topic @,DescribeConfigs cluster", command, true);
        VERIFY_EXIT(refused, 3);
        VERIFY_HAS(refused.out, "it needs AlterConfigs on the cluster");
        verifyWith("Describe group @,Describe topic @,AlterConfigs cluster", command);
        verifyWith("Describe group @,Describe topic @,AlterConfigs cluster",
                   "undo " + m_last.json()["id"].toString());
    }

    void disks()
    {
        const CliRun blind = runWith("Describe topic @", "brokers --json");
        QVERIFY(blind.exitCode == 0 && blind.json().value("brokers")[0]["log_dirs"].isNull());
        VERIFY_HAS(blind.err, "Disks need Describe on the cluster");
        QVERIFY(runWith("Describe cluster", "brokers --json")
                    .json()
                    .value("brokers")[0]["log_dirs"][0]["usable_bytes"]
                    .toDouble()
                > 0);
    }

    void fence()
    {
        RecordWriter producer(plain(), m_name);
        producer.beginTransaction();
        producer.write({m_name, 0}, 1);
        const auto transactionWith = [this](const QString &acls) {
            return runWith(acls, "status --group @ --json")
                .group(m_name)
                .value("partitions")[0]["transaction"];
        };
        QVERIFY(transactionWith("Describe group @,Describe topic @").isNull());
        QVERIFY(transactionWith("Describe group @,Read topic @")["hanging"].isNull());
        QCOMPARE(
            transactionWith("Describe group @,Read topic @,Describe txn @")["transactional_id"],
            m_name);
        // With every right to write a marker, but none to see the transaction.
        QCOMPARE(runWith("Describe group *,Read topic *,Alter cluster",
                         "abort-transaction --topic @:0", true)
                     .exitCode,
                 3);
        verifyWith("Describe group *,Read topic @,Write txn @,Describe cluster",
                   "abort-transaction --topic @:0");
        QVERIFY(!producer.tryToCommit());
    }

    void marker()
    {
        writeStrayRecord(plain(), {m_name, 0}, 555'555);
        verifyWith(QString("Describe group *,Read topic @,Describe topic "
                           "__transaction_state,Describe txn *,Alter cluster"),
                   "abort-transaction --topic @:0");
    }

private:
    static QString plain() { return SecureKafka::shared().address(SecureKafka::Plain); }

    /// In both texts, @ stands for this test's group and topic.
    CliRun runWith(QString acls, QString command, bool executes = false) const
    {
        setAcls(plain(), "viewer", acls.replace('@', m_name).split(','));
        const QString login = clientFile(SecureKafka::shared().properties(SecureKafka::Login)
                                         + SecureKafka::password("SCRAM-SHA-512", "viewer"));
        return runCli(command.replace('@', m_name).split(' ')
                      + (executes ? aloneOn(m_name) : QStringList())
                      + QStringList{"--command-config", login});
    }

    void verifyWith(const QString &acls, const QString &command)
    {
        m_last = runWith(acls, command, true);
        VERIFY_EXIT(m_last, 0);
    }

    QString m_name;
    CliRun m_last;
};

LAGWARDEN_SUITE(RemedyRights);

#include "tst_remedyrights.moc"
