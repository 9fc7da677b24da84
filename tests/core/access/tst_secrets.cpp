// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/keychain.h"
#include "core/alarms/receivers/receivers.h"
#include "core/alarms/receivers/webhookfile.h"
#include "core/alarms/rulesfile.h"
#include "core/base/home.h"
#include "core/kafka/loginbackoff.h"
#include "core/profile/bootstrap.h"
#include "core/profile/profilestore.h"
#include "core/profile/secrets.h"
#include "core/remedy/quarantine/recordcopy.h"
#include "tests/support/cli.h"
#include "tests/support/paging/standin.h"
#include "tests/support/secure/pki.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QProcess>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

Profile guardedProfile(const QString &source)
{
    return {.name = "prod",
            .bootstrapServers = {"127.0.0.1:1"},
            .access = {{{"security.protocol", "sasl_ssl"},
                        {"sasl.mechanism", "PLAIN"},
                        {"sasl.username", "on-call"}},
                       {{"sasl.password", source}}}};
}

} // namespace

/// With no keychain in reach.
class SecretKeeping : public QObject
{
    Q_OBJECT

private slots:
    void init() { freshHome(); }
    void cleanup() { prompts() = {}; }

    void theKeychainCanBeKeptOutOfReach()
    {
        const bool wasSet = qEnvironmentVariableIsSet("LAGWARDEN_NO_KEYCHAIN");
        qputenv("LAGWARDEN_NO_KEYCHAIN", "1");
        const Result<> written = keychain::write("entry", "secret");
        if (!wasSet)
            qunsetenv("LAGWARDEN_NO_KEYCHAIN");
        QVERIFY(!written && written.failure().text().contains("LAGWARDEN_NO_KEYCHAIN"));
    }

    void versionOneOpensAndIsWrittenBack()
    {
        const QByteArray text = contentOf(":/fixtures/profile-secure-v1.toml");
        const Profile profile = *parseProfile(text, "p");
        QCOMPARE(profile.access.mechanism(), "SCRAM-SHA-512");
        QCOMPARE(profile.access.secrets.size(), 3);
        QCOMPARE(profile.access.mapped("Kafka-0.invalid:9093"), "127.0.0.1:1");
        QVERIFY(profile.filter.test()("billing") && !profile.filter.test()("Console-Consumer-7"));
        QVERIFY(*parseProfile(spellProfile(profile), "p") == profile);
        QVERIFY(*parseProfile(QByteArray(text)
                                  .replace("\"sasl.username\"", "sasl.username")
                                  .replace("sasl_ssl", "SASL_SSL"),
                              "p")
                == profile);
    }

    void profileNeverHoldsASecretOrACommand()
    {
        for (const char *lines : {"[client]\n\"sasl.password\" = \"user-pass-73\"",
                                  "[secrets]\n\"sasl.password\" = \"user-pass-73\"",
                                  "[secrets]\n\"sasl.password\" = user-pass-73",
                                  "[client]\n\"sasl.kerberos.kinit.cmd\" = \"true\""}) {
            const Result<Profile> profile = parseProfile(
                QByteArray("version = 1\nname = \"a\"\nbootstrap_servers = \"a\"\n") + lines, "p");
            QVERIFY2(!profile && profile.failure().what.contains("line 5"), lines);
            QCOMPARE(secretsIn(profile.failure().text().toUtf8()), QStringList());
        }
    }

    void addressMapAsPeopleTypeIt()
    {
        const std::map<QString, QString> expected{{"a:9093", "127.0.0.1:1"},
                                                  {"b:9093", "localhost:2"}};
        for (const char *text : {"a:9093=1\nb:9093=localhost:2",
                                 " A:9093 -> 127.0.0.1:1 \r\n\r\nb:9093\tlocalhost:2\n",
                                 "a:9093 => 1, b:9093 → localhost:2"})
            QVERIFY2(*parseAddressMap(text) == expected, text);
        for (const char *text : {"a:9093", "a:9093=b:1=c:2", "a:9093=1\na:9093=2", "a:9093=70000"})
            QVERIFY2(!parseAddressMap(text), text);
    }

    void withoutAKeychainNothingIsStoredAndItAsksOnce()
    {
        int asked = 0;
        prompts().ask = [&asked](const QString &, const QString &) {
            return ++asked == 1 ? std::nullopt : std::optional<QString>("user-pass-73");
        };
        const Profile profile = guardedProfile("keychain");
        QCOMPARE(withSecrets(profile).access.value("sasl.password"), "");
        const Profile known = withSecrets(profile);
        QCOMPARE(withSecrets(profile).access.value("sasl.password"), "user-pass-73");
        QCOMPARE(asked, 2);
        QVERIFY(!keepSecrets(known));
        QVERIFY(ProfileStore().save(known));
        QCOMPARE(secretsUnder(qEnvironmentVariable("LAGWARDEN_HOME")), QStringList());
    }

    void passwordFollowsARenameButNoOtherDestination()
    {
        Profile former = guardedProfile("ask");
        former.access.settings["sasl.password"] = "user-pass-73";
        const auto follows = [&former](const std::function<void(Profile &)> &edit) {
            Profile edited = guardedProfile("ask");
            edit(edited);
            return withSecretsOf(former, edited).access.settings.contains("sasl.password");
        };
        QVERIFY(follows([](Profile &profile) { profile.name = "production"; }));
        QVERIFY(follows([](Profile &profile) { profile.bootstrapServers << "127.0.0.1:2"; }));
        QVERIFY(!follows([](Profile &profile) { profile.bootstrapServers = {"127.0.0.1:2"}; }));
        QVERIFY(
            !follows([](Profile &profile) { profile.access.settings["sasl.username"] = "other"; }));
        QVERIFY(!follows([](Profile &profile) {
            profile.access.settings["security.protocol"] = "sasl_plaintext";
        }));
    }

    void refusedPasswordIsTriedEverMoreRarely()
    {
        kafka::LoginBackoff rests;
        int tries = 0;
        for (Millis now = 1h; now < 2h; now += 1s) {
            tries += rests.holds("a:1", now) ? 0 : 1;
            rests.noteRefusal("a:1", now);
        }
        QCOMPARE(tries, 8);
        QVERIFY(!rests.holds("b:1", 2h));
        rests.noteRefusal("a:1", 5h);
        QVERIFY(!rests.holdsAny(5h + 30s));
    }

    void scriptsAreToldWhichSecretIsMissing()
    {
        QVERIFY(ProfileStore().save(guardedProfile("${TEST_KAFKA_PASSWORD}")));
        QVERIFY(
            runCli({"status", "--profile", "prod"}).err.contains("TEST_KAFKA_PASSWORD is not set"));
        QCOMPARE(runCli({"watch", "--profile", "prod", "--for", "1s"}).exitCode, 2);
        qputenv("TEST_KAFKA_PASSWORD", "user-pass-73");
        QVERIFY(runCli({"status", "--profile", "prod"}).err.contains("Nothing listens"));
        qunsetenv("TEST_KAFKA_PASSWORD");
        QVERIFY(ProfileStore().save(guardedProfile("ask"), "prod"));
        QVERIFY(runCli({"status", "--profile", "prod"}).err.contains("sasl.password is not known"));
    }
};

/// On a real GNOME Keyring, from keyring.sh. Another process reads what this one stores.
class Keychain : public QObject
{
    Q_OBJECT

private slots:
    void quarantineIsEncryptedAndWhatWasStoredIsMigrated()
    {
        const QByteArray secret = "card 4111-1111";
        const Record record{.value = Record::Bytes::of(secret)};
        QDir().mkpath(QFileInfo(Quarantine::path()).path());
        QVERIFY(restoreFixture("quarantine-v1.sql", Quarantine::path()));
        QVERIFY(
            runSql(Quarantine::path(), {QString("UPDATE contents SET content = x'%1' WHERE id = 1")
                                            .arg(packRecord(record).toHex())}));
        QVERIFY(contentOf(Quarantine::path()).contains(secret));
        {
            Quarantine quarantine;
            quarantine.encryptStored();
            QVERIFY(!contentOf(Quarantine::path()).contains(secret));
            QVERIFY(quarantine.add(
                {.id = "later"},
                {{.change = "later", .origin = {{"t", 0}}, .digest = "d", .isLocal = true}},
                {record}));
        }
        QVERIFY(!contentOf(Quarantine::path()).contains(secret));
        Quarantine reopened;
        const qint64 added = reopened.list({{.id = "later", .kind = "skip"}})->front().id;
        for (const qint64 id : {qint64(1), added})
            QCOMPARE(reopened.content(id)->value.kept, secret);
        QVERIFY(reopened.repair({.id = added, .change = "later"},
                                Record{.value = Record::Bytes::of(secret + "-2222")}, "someone"));
        QVERIFY(!contentOf(Quarantine::path()).contains(secret));
        QCOMPARE(reopened.content(added, Quarantine::Version::Repaired)->value.kept,
                 secret + "-2222");
        QVERIFY(runSql(Quarantine::path(),
                       {"UPDATE contents SET content = zeroblob(length(content))"}));
        QVERIFY(reopened.content(1).failure().what.contains("damaged"));
    }

    void webhooksKeyIsKeptThereUsedAndDropped()
    {
        const auto pager = std::make_unique<StandIn>("pagerduty");
        Webhook webhook = pager->webhook();
        webhook.takesDrills = true;
        QVERIFY(replaceWebhooks({}, {webhook}, true));
        QVERIFY(!contentOf(webhooksPath()).contains("SECRET"));
        QVERIFY(writeFile(alarmRulesPath(), "version = 1\nhold = 'off'"));
        QProcess watch;
        watch.start(programPath("lagwarden-cli"),
                    {"watch", "--drill", "producer-surge", "--for", "1m"});
        QTRY_VERIFY_WITH_TIMEOUT(pager->wakings > 0, 30'000);
        watch.terminate();
        QTRY_COMPARE_WITH_TIMEOUT(watch.state(), QProcess::NotRunning, 30'000);

        const Webhooks saved = *loadWebhooks();
        QVERIFY(replaceWebhooks(saved, saved, true) && usableWebhook(saved[0], keychain::read));
        QVERIFY(replaceWebhooks(saved, {}, true) && !usableWebhook(saved[0], keychain::read));
    }

    void secretIsKeptForItsOwnClusterUntilItIsDropped()
    {
        const auto isKnown = [](const Profile &profile) {
            return ProfileStore().save(profile, "prod")
                   && runCli({"status", "--profile", "prod"}).err.contains("Nothing listens");
        };
        Profile profile = guardedProfile("keychain");
        QVERIFY(!isKnown(profile));
        profile.access.settings["sasl.password"] = "user-pass-73";
        const Result<> kept = keepSecrets(profile);
        QCOMPARE(kept ? QString() : kept.failure().text(), "");
        QVERIFY(isKnown(profile));
        QCOMPARE(secretsUnder(qEnvironmentVariable("LAGWARDEN_HOME"))
                     + secretsUnder(qEnvironmentVariable("XDG_RUNTIME_DIR")),
                 QStringList());
        freshHome();
        QCOMPARE(withSecrets(guardedProfile("keychain")).access.value("sasl.password"),
                 "user-pass-73");

        Profile elsewhere = profile;
        elsewhere.bootstrapServers = {"127.0.0.1:2"};
        QVERIFY(!isKnown(elsewhere));
        dropSecrets(profile);
        QVERIFY(!isKnown(profile));
    }
};

LAGWARDEN_SUITE(SecretKeeping);
LAGWARDEN_LONG_SUITE(Keychain);
#include "tst_secrets.moc"
