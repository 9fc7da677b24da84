// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/clientproperties.h"
#include "core/base/home.h"
#include "core/doctor/schemacheck.h"
#include "core/profile/clientimport.h"
#include "core/profile/secrets.h"
#include "core/schemas/decoder.h"
#include "tests/core/records/schemabench.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/schemas/standinregistry.h"
#include "tests/support/secure/pki.h"
#include "tests/support/suites.h"

#include <QScopedValueRollback>

using namespace lagwarden;
using namespace lagwarden::testing;

class SchemaSources : public QObject
{
    Q_OBJECT

    static Access accessFrom(const QString &lines)
    {
        const Result<ImportedClient> file =
            importClientFile(clientFile("bootstrap.servers=127.0.0.1:1\n" + lines));
        if (!file || file->blocker())
            qFatal("The client file is refused.");
        return file->access;
    }

    static QString shown(Decoder &decoder, const QByteArray &value, const QString &topic = "t")
    {
        const Decoded decoded =
            decoder.decode(topic, {.value = Record::Bytes::of(value)}, RecordPart::Value);
        return decoded.isJson() ? QString::fromStdString(decoded.json)
                                : (decoded.isBad() ? "bad: " : "unchecked: ") + decoded.error;
    }

    static QString shownWith(const QString &lines)
    {
        Decoder decoder({accessFrom(lines)});
        return shown(decoder, framed(1, "\x54"));
    }

private slots:
    void everyLoginInAClientFileIsUsed_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QByteArray>("authorization");
        const QByteArray basic = "Basic " + QByteArray("me:p@ss").toBase64();
        QTest::newRow("prefixed")
            << "schema.registry.url=%1/\nschema.registry.basic.auth.user.info=me:p@ss" << basic;
        QTest::newRow("in the address")
            << "schema.registry.url=http://me:p%40ss@HOST\nbasic.auth.credentials.source=URL\n#%1"
            << basic;
        QTest::newRow("the brokers'") << "schema.registry.url=%1\nsasl.username=me\nsasl.password="
                                         "p@ss\nbasic.auth.credentials.source=SASL_INHERIT"
                                      << basic;
        QTest::newRow("a slash, and leftovers")
            << "schema.registry.url=http://me:/a+b@HOST,http://"
               "you:c@other.invalid\nbasic.auth.credentials.source=URL\nbasic.auth.user.info=old:"
               "one\nbearer.auth.token=old"
            << QByteArray("Basic " + QByteArray("me:/a+b").toBase64());
        QTest::newRow("token") << "schema.registry.url=%1\nbearer.auth.credentials.source=STATIC_"
                                  "TOKEN\nbearer.auth.token=abc"
                               << QByteArray("Bearer abc");
        QTest::newRow("OAuth") << "schema.registry.url=%1\nbearer.auth.issuer.endpoint.url=%1/"
                                  "token\nbearer.auth.client.id=a\nbearer.auth.client.secret=b"
                               << QByteArray("Bearer issued");
    }

    void everyLoginInAClientFileIsUsed()
    {
        QFETCH(QString, lines);
        QFETCH(QByteArray, authorization);
        StandInRegistry registry;
        registry.add("s", "\"int\"");
        registry.demand(authorization);
        lines.replace("%1", registry.url()).replace("HOST", registry.url().mid(7));
        QCOMPARE(shownWith(lines), "42");
        const Access access = accessFrom(lines);
        QVERIFY(!spellProfile({.access = access}).contains("ss@")
                && !spellProfile({.access = access}).contains("p@ss"));
        QVERIFY(std::ranges::none_of(*propertiesFor(access), isRegistryKey,
                                     &ClientProperties::value_type::first));
    }

    void mutualTlsWorksWithStoresAndWithPem()
    {
        pkiFile("ca.crt");
        StandInRegistry registry(HookServer::MutualTls);
        registry.add("s", "\"int\"");
        const auto with = [&](QString lines) {
            return shownWith("schema.registry.url=" + registry.url()
                             + lines.replace(" ", "\nschema.registry.ssl."));
        };
        QCOMPARE(with(" truststore.location=trust.jks truststore.password=store-pass-71 "
                      "keystore.location=client.jks keystore.password=store-pass-71 "
                      "key.password=key-pass-72"),
                 "42");
        QCOMPARE(with(" ca.location=ca.crt certificate.location=client-chain.crt "
                      "key.location=client-locked.key key.password=key-pass-72"),
                 "42");
        QVERIFY(with(" ca.location=ca.crt")
                    .startsWith("unchecked: The schema registry cannot be reached"));
        QVERIFY(with(" ca.location=other-ca.crt certificate.location=client.pem")
                    .startsWith("unchecked: The schema registry cannot be reached"));
        QVERIFY(with(" ca.location=ca.crt certificate.location=client-chain.crt "
                     "key.location=client-locked.key")
                    .contains("private key"));
    }

    void onlyTheRegistrysOwnWordMakesASchemaUnknown()
    {
        StandInRegistry registry;
        const QString dead = QString("http://127.0.0.1:%1").arg(freePorts());
        QCOMPARE(shownWith("schema.registry.url=" + dead + "," + registry.url()),
                 "bad: The schema registry has no schema 1.");
        QVERIFY(shownWith("schema.registry.url=" + dead)
                    .startsWith("unchecked: The schema registry cannot be reached"));
        QVERIFY(shownWith("schema.registry.url=" + registry.url() + "/wrong")
                    .startsWith("unchecked: What answers"));
        for (const char *status : {"200 OK", "302 Found", "403 Forbidden", "404 Not Found",
                                   "429 Too Many", "500 Error"}) {
            registry.failWith(status);
            QVERIFY2(shownWith("schema.registry.url=" + registry.url()).startsWith("unchecked: "),
                     status);
        }
        registry.failWith("200 OK");
        QVERIFY(shownWith("schema.registry.url=" + registry.url() + "/apis/registry/v2")
                    .startsWith("unchecked: What answers"));
        registry.failWith({});
        registry.add("s", "{", "AVRO");
        QVERIFY(shownWith("schema.registry.url=" + registry.url())
                    .startsWith("unchecked: Schema 1 cannot be read."));
    }

    void theRegistryIsAskedSeldomAndAgainAfterAnOutage()
    {
        StandInRegistry registry;
        registry.add("s", "\"int\"");
        Decoder decoder({accessFrom("schema.registry.url=" + registry.url())});
        registry.failWith("503 Unavailable");
        for (int id = 1; id < 100; ++id)
            shown(decoder, framed(id, "\x54"));
        QCOMPARE(registry.requests().size(), 1);
        registry.failWith({});
        decoder.begin({});
        for (int id = 1; id < 1000; ++id) {
            QCOMPARE(shown(decoder, framed(1, "\x54")), "42");
            shown(decoder, framed(id, "\x54"));
        }
        QCOMPARE(registry.requests().size(), 2 + SchemaSource::maxMisses);
    }

    void apicuriosReferencesAndContentIdsAreFollowed()
    {
        StandInRegistry registry;
        registry.add(
            "inner",
            requoted("{'type':'record','name':'Inner','fields':[{'name':'n','type':'int'}]}"));
        registry.add("outer", requoted("{'type':'array','items':'Inner'}"), "AVRO",
                     {QJsonObject{{"name", "Inner"}, {"artifactId", "inner"}, {"version", "1"}}});
        Decoder decoder(
            {accessFrom("schema.registry.url=" + registry.url() + "/apis/registry/v3")});
        QCOMPARE(shown(decoder, framed(1002, QByteArray::fromHex("025400"))), "[{\"n\":42}]");
        QVERIFY(registry.requests().join().contains(
            "/apis/registry/v3/groups/default/artifacts/inner/versions/1/content"));
    }

    void aMistakeAboutTheRegistryNeverKeepsLagFromBeingWatched()
    {
        const Result<ImportedClient> file = importClient(
            "bootstrap.servers=b:1\nschema.registry.url=mock://x\nbasic.auth.user.info=${SR_LOGIN}",
            "client.properties");
        QVERIFY(!file->blocker() && file->access.settings.empty());
        QCOMPARE(file->problems.size(), 2U);
        QVERIFY(importClient("bootstrap.servers=b:1\nbasic.auth.user.info=\"a:b\"", "c")
                    ->problems.at(0)
                    .what.contains("quotes"));

        Profile profile{
            .access = accessFrom(QString("schema.registry.url=127.0.0.1:%1").arg(freePorts())),
            .schemaFiles = {{"t", "absent.avsc"}}};
        QStringList causes;
        checkSchemas(profile,
                     [&causes](const CheckStep &step) {
                         causes << (step.outcome == CheckStep::Warned ? step.cause : "other");
                     },
                     {});
        QCOMPARE(causes, QStringList({"registry", "schema-file"}));
    }

    void aRegistrysPasswordDoesNotPassToAnotherAddress()
    {
        Profile former{
            .name = "p",
            .bootstrapServers = {"b:1"},
            .access = accessFrom("schema.registry.url=https://one\nbasic.auth.user.info=me:pass")};
        former.access.secrets["basic.auth.user.info"] = secretsource::ask;
        Profile edited = former;
        edited.access.settings.erase("basic.auth.user.info");
        QCOMPARE(withSecretsOf(former, edited).access.value("basic.auth.user.info"), "me:pass");
        edited.access.settings[registryUrlKey] = "https://two";
        QCOMPARE(withSecretsOf(former, edited).access.value("basic.auth.user.info"), "");
    }

    void theBrokersPasswordDoesNotDependOnTheRegistrys()
    {
        Profile profile{
            .name = "apart",
            .bootstrapServers = {"b:1"},
            .access = {{}, {{"sasl.password", "ask"}, {"basic.auth.user.info", "ask"}}}};
        QStringList asked;
        const QScopedValueRollback own(
            prompts().ask, decltype(prompts().ask)([&](const QString &, const QString &label) {
                asked << label;
                return label == "Password" ? std::optional(QString("typed")) : std::nullopt;
            }));
        QCOMPARE(withSecrets(profile).access.value("sasl.password"), "typed");
        profile.access.settings[registryUrlKey] = "https://moved";
        profile.readsRecords = false;
        QCOMPARE(withSecrets(profile).access.value("sasl.password"), "typed");
        QCOMPARE(asked, QStringList({"Password", "Schema registry's user:password"}));
    }

    void filesDecodeBareAndFramedRecords()
    {
        const QString home = freshHome();
        QVERIFY(
            writeFile(home + "/s/Order.AVSC",
                      "\xef\xbb\xbf"
                          + requoted("{'type':'record','name':'Order','fields':[{'name':'n','type':"
                                     "'long'},{'name':'to','type':'shop.PostalAddress'}]}\r\n")));
        QVERIFY(writeFile(home + "/s/postal_address.avsc",
                          requoted("{'type':'record','name':'shop.PostalAddress','fields':[{'name':"
                                   "'city','type':'string'}]}")));
        QVERIFY(writeFile(
            home + "/s/pay.proto",
            "syntax = 'proto3'; package shop; message A {} message Pay { int32 n = 1; }"));
        const Result<Profile> profile = parseProfile(
            "version = 1\nname = 'p'\nbootstrap_servers = 'b:1'\n[schemas]\nshop.orders = "
            "'s/Order.AVSC'\npay = 's/pay.proto#Pay'\nlost = 's/pay.proto#B'",
            "p");
        QVERIFY(*parseProfile(spellProfile(*profile), "p") == *profile);
        Decoder decoder({{}, profile->schemaFiles});
        const QByteArray order("\0\x08Oslo", 6); // It begins as a frame does.
        const QString expected = requoted("{'n':0,'to':{'city':'Oslo'}}");
        QCOMPARE(shown(decoder, order, "shop.orders"), expected);
        QCOMPARE(shown(decoder, framed(7, order), "shop.orders"), expected);
        QCOMPARE(shown(decoder, QByteArray("\3\0", 2) + QByteArray(16, 'u') + order, "shop.orders"),
                 expected);
        QVERIFY(shown(decoder, framed(7, order + "more"), "shop.orders")
                    .startsWith("unchecked: It does not fit the schema file Order.AVSC"));
        QCOMPARE(shown(decoder, "\x02\x08Os", "shop.orders"),
                 "bad: Field to.city: The bytes end too soon.");
        QCOMPARE(shown(decoder, "\x08\x05", "pay"), "{\"n\":5}");
        QVERIFY(shown(decoder, "\x08\x05", "lost")
                    .startsWith("unchecked: The schema file pay.proto cannot be used."));
    }
};

LAGWARDEN_SUITE(SchemaSources);
#include "tst_registry.moc"
