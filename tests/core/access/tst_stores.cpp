// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/clientproperties.h"
#include "core/access/httpstls.h"
#include "core/access/keystore.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/secure/pki.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Stores as keytool writes them, against the PEM files that went into them.
class KeyStores : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); } // Java comes with it.

    void eachKindGivesWhatWentIn()
    {
        for (const char *name : {"client.jks", "client.p12", "client-java8.p12"}) {
            const Result<KeyStore> store =
                parseKeyStore(bytesOf(name), "store-pass-71", "key-pass-72");
            QVERIFY2(store, name);
            QCOMPARE(store->chain, bytesOf("client-chain.crt"));
            QCOMPARE(store->key, bytesOf("client.key"));
        }
        for (const char *name : {"trust.jks", "trust.p12", "trust-open.p12", "trust-empty.p12"})
            QCOMPARE(parseKeyStore(bytesOf(name), "store-pass-71", {})->trusted, bytesOf("ca.crt"));
        QCOMPARE(parseKeyStore(bytesOf("trust.jks"), {}, {})->trusted, bytesOf("ca.crt"));
    }

    void aStoreThatCannotBeReadStopsTheConnection()
    {
        const auto failureWith = [](const QString &store, const QString &name,
                                    const QString &password) {
            const auto properties = propertiesFor({{{"security.protocol", "ssl"},
                                                    {store + ".location", pkiFile(name)},
                                                    {store + ".password", password}}});
            return properties ? QString() : properties.failure().what;
        };
        QVERIFY(failureWith("ssl.truststore", "trust.jks", "wrong").contains("password is wrong"));
        QVERIFY(failureWith("ssl.truststore", "trust.p12", "wrong").contains("password is wrong"));
        QVERIFY(failureWith("ssl.keystore", "client.jks", "store-pass-71")
                    .contains("password of its key"));
        QVERIFY(
            failureWith("ssl.keystore", "trust.p12", "store-pass-71").contains("no private key"));
        clientFile("not a store", "notes.txt");
        QVERIFY(
            failureWith("ssl.truststore", "notes.txt", "any").contains("not a PEM, PKCS12 or JKS"));
    }

    void anAuthorityFileWithNoCertificateIsNotTheSystemsAuthorities()
    {
        for (const QString &place : {pkiFile("client.key"), freshHome()})
            QVERIFY(authoritiesIn({{"https.ca.location", place}}, "https.ca")
                        .failure()
                        .what.contains("no certificate"));
        QCOMPARE(authoritiesIn({{"https.ca.location", pkiFile("ca.crt")}}, "https.ca")->size(), 1);
        QVERIFY(authoritiesIn({}, "https.ca")->isEmpty());
    }

    void noDamagedJksIsTaken()
    {
        const QByteArray whole = bytesOf("client.jks");
        QRandomGenerator random(11);
        for (int round = 0; round < 2000; ++round) {
            QByteArray damaged = whole;
            const qsizetype at = random.bounded(whole.size());
            if (round % 2 == 0)
                damaged.truncate(at);
            else
                damaged[at] = char(damaged[at] ^ random.bounded(1, 256));
            QVERIFY(!parseKeyStore(damaged, "store-pass-71", "key-pass-72"));
        }
    }

private:
    static QByteArray bytesOf(const QString &name) { return contentOf(pkiFile(name)); }
};

LAGWARDEN_SUITE(KeyStores);
#include "tst_stores.moc"
