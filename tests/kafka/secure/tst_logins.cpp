// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/kafkareader.h"
#include "core/profile/clientimport.h"
#include "core/profile/profilestore.h"
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/secure/loopbackservers.h"
#include "tests/support/secure/securekafka.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QJsonArray>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Real Kafka takes us by the files that its own tools take.
class Logins : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void readsLagAndRecords_data()
    {
        QTest::addColumn<QString>("file");
        const SecureKafka &kafka = SecureKafka::shared();
        const QString tls = kafka.properties(SecureKafka::Tls);
        const QString mutual = kafka.properties(SecureKafka::Mutual);
        const QString login = kafka.properties(SecureKafka::Login);
        const QString store =
            mutual + "ssl.keystore.password=store-pass-71\nssl.keystore.location=";
        const auto inlined = [](const QString &name) {
            return QString(contentOf(pkiFile(name))).trimmed().replace("\n", " \\\n  ") + '\n';
        };
        QTest::newRow("JKS truststore") << tls;
        QTest::newRow("PKCS12 truststore") << tls + "ssl.truststore.location=trust.p12";
        QTest::newRow("PKCS12 truststore with no password")
            << tls + "ssl.truststore.location=trust-open.p12";
        QTest::newRow("only an intermediate CA") << tls + "ssl.truststore.location=issuer.crt";
        QTest::newRow("PEM truststore")
            << tls + "ssl.truststore.type=PEM\nssl.truststore.location=ca.crt";
        QTest::newRow("JKS keystore") << store + "client.jks\nssl.key.password=key-pass-72";
        QTest::newRow("PKCS12 keystore") << store + "client.p12";
        QTest::newRow("PKCS12 of Java 8") << store + "client-java8.p12";
        QTest::newRow("PEM keystore")
            << mutual + "ssl.keystore.type=PEM\nssl.keystore.location=client.pem";
        QTest::newRow("inline PEM")
            << mutual + "ssl.key.password=key-pass-72\nssl.keystore.key="
                   + inlined("client-locked.key")
                   + "ssl.keystore.certificate.chain=" + inlined("client-chain.crt");
        QTest::newRow("kcat") << "metadata.broker.list=" + kafka.address(SecureKafka::Mutual)
                                     + "\nsecurity.protocol=ssl\nssl.ca.location=ca.crt\nssl."
                                       "certificate.location=client-chain.crt\nssl.key.location="
                                       "client-locked.key\nssl.key.password=key-pass-72";
        for (const char *mechanism : {"PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"})
            QTest::newRow(mechanism) << login + SecureKafka::password(mechanism);
        QTest::newRow("SCRAM without TLS")
            << kafka.properties(SecureKafka::ScramOnly) + SecureKafka::password("SCRAM-SHA-512");
        clientFile("password=user-pass-73", "secrets.properties");
        QTest::newRow("config provider")
            << login
                   + SecureKafka::password("PLAIN", "admin", "${file:secrets.properties:password}");
        QTest::newRow("OIDC") << login + SecureKafka::oidc(m_tokens.url());
    }

    void readsLagAndRecords()
    {
        QFETCH(QString, file);
        const CliRun run = runCli({"status", "--command-config", clientFile(file), "--json"});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QCOMPARE(run.group("secure")["backlog"], 180);
        QVERIFY(run.group("secure")["oldest_unread_s"].isDouble());
        QCOMPARE(secretsIn((run.out + run.err).toUtf8()), QStringList());
    }

    void strimzisAudienceAndExtensionsAreSent()
    {
        const TokenServer tokens(600, "kafka", "https://kafka.example/a&b");
        const QString file =
            SecureKafka::shared().properties(SecureKafka::Login)
            + "sasl.jaas.config=a.OAuthBearerLoginModule required oauth.client.id=dashboard "
              "oauth.client.secret=client-secret-74 oauth.token.endpoint.uri=\""
            + tokens.url() + "\" ";
        const auto status = [&file](const QString &options) {
            return runCli(
                {"status", "--command-config", clientFile(file + options + ';'), "--json"});
        };
        const QString audience = R"(oauth.audience="https://kafka.example/a&b" )";
        QVERIFY(status("").err.contains("HTTP 401 invalid_client"));
        QCOMPARE(status(audience + "oauth.sasl.extension.pool=p1").group("secure")["backlog"], 180);
        // The client refuses this name, which shows that extensions are handed to it.
        QVERIFY(status(audience + "oauth.sasl.extension.auth=p1").err.contains("auth"));
    }

    void oidcOutlivesItsTokens()
    {
        constexpr int lifetime = 8;
        const TokenServer tokens(lifetime);

        Watcher watcher(makeReader({profileFrom(SecureKafka::shared().properties(SecureKafka::Login)
                                                + SecureKafka::oidc(tokens.url()))}));
        const auto hasBacklog = [](const GroupLag &group) {
            return group.totals.backlog.sum == 180;
        };
        QVERIFY(watcher.until("secure", hasBacklog));
        const int before = tokens.issued;
        for (const QDeadlineTimer end(2000 * lifetime + 1000); !end.hasExpired();
             QThread::msleep(200))
            watcher.poll();
        QVERIFY(tokens.issued >= before + 2);
        QVERIFY(watcher.until("secure", hasBacklog));
    }

    void tunnelKeepsTheBrokersOwnNameForTls()
    {
        const SecureKafka &kafka = SecureKafka::shared();
        const LoopbackServer tunnel = forwardTo(kafka.address(SecureKafka::Internal));
        Profile profile{"tunnelled", {"kafka-0.invalid:9093"}};
        profile.access = {
            {{"security.protocol", "ssl"}, {"ssl.ca.location", pkiFile("ca.crt")}},
            {},
            {{"kafka-0.invalid:9093", tunnel.address()}, {"other.invalid:9093", tunnel.address()}}};
        const auto status = [&profile] {
            freshHome();
            return ProfileStore().save(profile)
                       ? runCli({"status", "--profile", "tunnelled", "--json"})
                       : CliRun();
        };
        QCOMPARE(status().group("secure")["backlog"], 180);
        QVERIFY(runCli({"doctor", "--profile", "tunnelled"})
                    .out.contains("answers by way of " + tunnel.address()));

        profile.bootstrapServers = {"other.invalid:9093"};
        QVERIFY(status().err.contains("is for another host: kafka-0.invalid"));
        profile.access.settings["ssl.endpoint.identification.algorithm"] = "none";
        const CliRun unchecked = status();
        QCOMPARE(unchecked.group("secure")["backlog"], 180);
        QVERIFY(unchecked.err.contains("host names are not checked"));
        profile.access.settings["ssl.ca.location"] = pkiFile("other-ca.crt");
        QVERIFY(status().err.contains("a CA that is not trusted"));
        profile.access.settings["enable.ssl.certificate.verification"] = "false";
        const CliRun unverified = status();
        QCOMPARE(unverified.group("secure")["backlog"], 180);
        QVERIFY(unverified.err.contains("certificates are not checked"));
    }

    void wrongPasswordIsTriedOnceEvenByAHandleThatNobodyPolls()
    {
        const SecureKafka &kafka = SecureKafka::shared();
        const LoopbackServer tunnel = forwardTo(kafka.address(SecureKafka::Login));
        Profile profile = profileFrom(kafka.properties(SecureKafka::Login)
                                      + SecureKafka::password("PLAIN", "admin", "outdated"));
        profile.access.addresses[profile.bootstrapServers.front()] = tunnel.address();
        const auto settings = kafka::ClientSettings::of(profile);
        const auto idle = kafka::AdminClient::open(settings);
        QTRY_VERIFY_WITH_TIMEOUT(settings.loginBackoff->holdsAny(Instant::now().steady), 30'000);
        const Snapshot seen = kafka::KafkaReader(settings).sweep({}, {});
        QVERIFY2(seen.failure->what.contains("refused user"), qPrintable(seen.failure->what));
        QCOMPARE(tunnel.connections(), 1);
    }

    void fileCannotMakeUsCommitOrRunAnything()
    {
        const SecureKafka &kafka = SecureKafka::shared();
        const QString file = clientFile(kafka.properties(SecureKafka::Tls)
                                        + "group.id=secure\nenable.auto.commit=true\nauto.commit."
                                          "interval.ms=10\nplugin.library.paths=absent-plugin\n");
        KafkaAdmin admin(kafka.address(SecureKafka::Plain));
        const Offsets before = admin.committed("secure");
        const CliRun run =
            runCli({"status", "--command-config", file, "--observe", "1s", "--json"});
        QCOMPARE(run.group("secure")["state"], "Empty");
        QVERIFY(admin.committed("secure") == before);
    }

    void nothingWrittenHoldsASecret()
    {
        const SecureKafka &kafka = SecureKafka::shared();
        const QString home = freshHome();
        KafkaAdmin(kafka.address(SecureKafka::Plain)).commit("discreet", {{{"secure", 0}, 1}});
        const QString text = kafka.properties(SecureKafka::Login) + SecureKafka::password("PLAIN")
                             + "ssl.keystore.location=client.jks\nssl.keystore.password=store-pass-"
                               "71\nssl.key.password=key-pass-72";
        const QStringList cluster{"--command-config", clientFile(text)};
        const QStringList reset =
            QStringList{"reset", "--group", "discreet", "--all-topics", "--to-latest"} + cluster;
        QVERIFY(ProfileStore().save(profileFrom(text)));
        for (const QStringList &command :
             {reset + QStringList{"--save-plan", home + "/plan.json"}, reset + soloOn("discreet"),
              QStringList{"audit", "--json"},
              QStringList{"record", "--out", home + "/night.lwi", "--for", "1s"} + cluster,
              QStringList{"report", home + "/night.lwi", "--out", home + "/night.html"},
              QStringList{"watch", "--for", "1s"} + cluster, QStringList{"doctor"} + cluster,
              QStringList{"config", cluster[1]}}) {
            const CliRun run = runCli(command);
            QVERIFY2(run.exitCode == 0, qPrintable(command[0] + ": " + run.err));
            QCOMPARE(secretsIn((run.out + run.err).toUtf8()), QStringList());
        }
        QCOMPARE(secretsUnder(home), QStringList());
        QCOMPARE(secretsIn(runCli({"config", cluster[1], "--show-secrets"}).out.toUtf8()).size(),
                 3);
    }

private:
    static Profile profileFrom(const QString &text)
    {
        const ImportedClient file = *importClientFile(clientFile(text));
        return {.name = "imported", .bootstrapServers = file.servers, .access = file.access};
    }

    TokenServer m_tokens{600};
};

LAGWARDEN_SUITE(Logins);
#include "tst_logins.moc"
