// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/cli.h"
#include "tests/support/secure/loopbackservers.h"
#include "tests/support/secure/securekafka.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QTcpSocket>

using namespace lagwarden::testing;

/// Each failure is staged on a real broker.
class Doctoring : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void soundConnectionPassesEachStep()
    {
        const QString file = clientFile(SecureKafka::shared().properties(SecureKafka::Login)
                                        + SecureKafka::password("SCRAM-SHA-512"));
        const CliRun run = runCli({"doctor", "--command-config", file, "--json"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(stepsOf(run, "passed", "step").join(' '),
                 "settings name tcp tls login broker rights");
        QCOMPARE(run.json()["steps"].toArray().size(), 7);
    }

    void deadBootstrapServerIsOnlyAWarning()
    {
        const SecureKafka &kafka = SecureKafka::shared();
        const CliRun run = runCli({"doctor", "-b", kafka.address(SecureKafka::Closed), "-b",
                                   kafka.address(SecureKafka::Plain), "--json"});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(stepsOf(run, "warned", "cause"), QStringList("refused"));
    }

    void namesCauseAndCure_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("failure");
        QTest::addColumn<QString>("words");
        using enum SecureKafka::Listener;
        const SecureKafka &kafka = SecureKafka::shared();
        const QString login = kafka.properties(Login);
        const auto row = [](const char *name, const QString &file, const QString &failure,
                            const QString &words) {
            QTest::newRow(name) << file << failure << words;
        };
        // An empty label fails in the resolver itself, so no query leaves this computer.
        row("name", "bootstrap.servers=no..such.invalid:9092", "name unknown-host", "is not known");
        row("port", kafka.properties(Closed), "tcp refused", "Nothing listens");
        row("web server", "bootstrap.servers=" + m_webServer.address(), "tcp not-kafka",
            "is not Kafka");
        row("TLS to plaintext", kafka.properties(Plain) + "security.protocol=SSL",
            "tls tls-not-expected", "is a plaintext listener");
        row("plaintext to TLS", kafka.properties(Tls) + "security.protocol=PLAINTEXT",
            "tls tls-expected", "is a TLS listener");
        row("CA", kafka.properties(Tls) + "ssl.truststore.location=other-ca.crt", "tls unknown-ca",
            "signed by \"Test ca\"");
        row("expired, from an intermediate CA",
            kafka.properties(Expired) + "ssl.truststore.location=issuer.crt",
            "tls certificate-expired", "expired on 20");
        row("host name, from an intermediate CA",
            kafka.properties(Internal) + "ssl.truststore.location=issuer.crt",
            "tls wrong-host-name", "kafka-0.invalid");
        row("expired", kafka.properties(Expired), "tls certificate-expired", "expired on 20");
        row("host name", kafka.properties(Internal), "tls wrong-host-name", "kafka-0.invalid");
        row("no client certificate", kafka.properties(Mutual), "tls client-certificate",
            "wants a client certificate");
        row("foreign client certificate",
            kafka.properties(Mutual) + "ssl.keystore.location=stranger.pem",
            "tls client-certificate", "wants a client certificate");
        row("key password",
            kafka.properties(Mutual)
                + "ssl.keystore.location=client-chain.crt\nssl.key.location=client-locked.key\nssl."
                  "key.password=wrong",
            "settings bad-settings", "ssl.key");
        row("PLAIN password", login + SecureKafka::password("PLAIN", "admin", "wrong"),
            "login wrong-password", "refused user \"admin\"");
        row("SCRAM password", login + SecureKafka::password("SCRAM-SHA-256", "admin", "wrong"),
            "login wrong-password", "this kind of SCRAM");
        row("mechanism", kafka.properties(ScramOnly) + SecureKafka::password("SCRAM-SHA-256"),
            "login wrong-mechanism", "only: SCRAM-SHA-512");
        row("no login", kafka.properties(ScramOnly) + "security.protocol=PLAINTEXT",
            "login login-expected", "without a login");
        row("no login over TLS", login + "security.protocol=SSL", "login login-expected",
            "wants a login");
        row("needless login",
            kafka.properties(Tls) + SecureKafka::password("PLAIN") + "security.protocol=SASL_SSL",
            "login login-not-expected", "takes no login");
        row("client secret", login + SecureKafka::oidc(m_tokens.url(), "wrong"), "login no-token",
            "invalid_client");
        row("silent token server", login + SecureKafka::oidc("http://" + m_silent.address()),
            "login no-token", m_silent.address());
        row("scope", login + SecureKafka::oidc(m_tokens.url()), "login token-refused",
            "insufficient_scope");
        row("advertised", kafka.properties(Astray), "broker advertised-address",
            kafka.address(Closed));
        row("ACL", login + SecureKafka::password("SCRAM-SHA-512", "viewer"), "rights missing-acl",
            "Describe on the group");
    }

    void namesCauseAndCure()
    {
        QFETCH(QString, file);
        QFETCH(QString, failure);
        QFETCH(QString, words);
        const CliRun run =
            runCli({"doctor", "--command-config", clientFile(file), "--group", "secure", "--json"});
        const QString said =
            (stepsOf(run, "failed", "what") + stepsOf(run, "failed", "next")).join(' ');
        QVERIFY2((stepsOf(run, "failed", "step") + stepsOf(run, "failed", "cause")).join(' ')
                         == failure
                     && said.contains(words),
                 qPrintable(run.out + run.err));
        QVERIFY(!stepsOf(run, "failed", "next").constFirst().isEmpty());
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(secretsIn(run.out.toUtf8()), QStringList());
    }

private:
    static QStringList stepsOf(const CliRun &run, const QString &outcome, const QString &field)
    {
        QStringList values;
        const QJsonArray steps = run.json()["steps"].toArray();
        for (const auto &step : steps) {
            if (step.toObject()["outcome"] == outcome)
                values << step.toObject()[field].toString();
        }
        return values;
    }

    TokenServer m_tokens{600, "mail"};
    LoopbackServer m_silent{[](QTcpSocket *) {}};
    LoopbackServer m_webServer{
        [](QTcpSocket *socket) { socket->write("HTTP/1.1 400 Bad Request\r\n\r\n"); }};
};

LAGWARDEN_SUITE(Doctoring);
#include "tst_doctor.moc"
