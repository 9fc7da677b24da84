// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/kerberos.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/secure/securekafka.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// Against Debian's KDC and a real broker, both on loopback.
class Kerberos : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        const int port = freePorts(11);
        m_kdc.start("bash", {programPath("kdc.sh"), m_realm.path(), QString::number(port + 2)});
        QTRY_VERIFY2_WITH_TIMEOUT(
            contentOf(m_realm.filePath("kdc.log")).contains("commencing operation"),
            m_kdc.readAllStandardError(), 30'000);
        qputenv("KRB5_CONFIG", m_realm.filePath("krb5.conf").toUtf8());
        qputenv("KRB5CCNAME", ownTickets().toUtf8());
        qputenv("JAVA_TOOL_OPTIONS", "-Djava.security.krb5.conf=" + qgetenv("KRB5_CONFIG"));
        const QString plain = QString("PLAINTEXT://127.0.0.1:%1").arg(port);
        m_address = QString("localhost:%1").arg(port + 1);
        const QString protocols = "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL";
        m_cluster = std::make_unique<KafkaCluster>(
            1,
            QStringList{QString("listeners=%1,SASL_SSL://127.0.0.1:%2,CONTROLLER://127.0.0.1:%3")
                            .arg(plain)
                            .arg(port + 1)
                            .arg(port + 10),
                        "advertised.listeners=" + plain + ",SASL_SSL://" + m_address,
                        "listener.security.protocol.map=" + protocols, "ssl.keystore.type=PEM",
                        "ssl.keystore.location=" + pkiFile("broker.pem"),
                        "sasl.kerberos.service.name=kafka",
                        "listener.name.sasl_ssl.gssapi." + loginBy("broker", "kafka/localhost")},
            port);
        KafkaAdmin admin(m_cluster->bootstrap());
        admin.setPartitions("guarded", 1);
        admin.appendToEach("guarded", 100);
        admin.commit("guarded", {{{"guarded", 0}, 40}});
    }

    void cleanupTestCase()
    {
        m_kdc.kill();
        m_kdc.waitForFinished();
    }

    void keytabLeavesTheUsersOwnTicketsAlone()
    {
        const CliRun run = runWith("status", loginBy("viewer", "viewer"));
        QVERIFY2(run.group("guarded")["backlog"] == 60, qPrintable(run.err));
        QVERIFY(!QFile::exists(ownTickets()));
    }

    void missingTicketAndWrongPrincipalAreNamed()
    {
        for (const QString &login : {QString(), loginBy("viewer", "nobody")}) {
            const CliRun run = runWith("doctor", login);
            QVERIFY2(run.out.contains(R"("cause":"kerberos")"), qPrintable(run.out + run.err));
        }
    }

    void usersOwnTicket()
    {
        QCOMPARE(
            QProcess::execute("kinit", {"-k", "-t", m_realm.filePath("viewer.keytab"), "viewer"}),
            0);
        const CliRun run = runWith("status", "sasl.jaas.config=com.sun.security.auth.module."
                                             "Krb5LoginModule required useTicketCache=true;");
        QVERIFY2(run.group("guarded")["backlog"] == 60, qPrintable(run.err));
    }

    void oneIdentityAtATime()
    {
        const Access keytab{
            {{"sasl.kerberos.keytab", "a.keytab"}, {"sasl.kerberos.principal", "a"}}};
        {
            const auto held = holdKerberosIdentity(keytab);
            QVERIFY(held && holdKerberosIdentity(keytab));
            QVERIFY(!holdKerberosIdentity({}));
        }
        QVERIFY(holdKerberosIdentity({}));
        QCOMPARE(qEnvironmentVariable("KRB5CCNAME"), ownTickets());
    }

private:
    QString ownTickets() const { return m_realm.filePath("own-tickets"); }
    QString loginBy(const QString &keytab, const QString &principal) const
    {
        return QString(
                   R"(sasl.jaas.config=com.sun.security.auth.module.Krb5LoginModule required useKeyTab=true storeKey=true keyTab="%1" principal="%2@TEST.INVALID";)")
            .arg(m_realm.filePath(keytab + ".keytab"), principal);
    }
    CliRun runWith(const QString &command, const QString &login) const
    {
        return runCli({command, "--json", "-b", m_address, "--command-config",
                       clientFile("security.protocol=SASL_SSL\nssl.truststore.location=trust."
                                  "jks\nsasl.kerberos.service.name=kafka\n"
                                  + login)});
    }

    QTemporaryDir m_realm;
    QProcess m_kdc;
    QString m_address;
    std::unique_ptr<KafkaCluster> m_cluster;
};

LAGWARDEN_LONG_SUITE(Kerberos);
#include "tst_kerberos.moc"
