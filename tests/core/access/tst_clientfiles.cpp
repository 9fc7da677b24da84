// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/clientproperties.h"
#include "core/access/clientsyntax.h"
#include "core/base/home.h"
#include "core/profile/clientimport.h"
#include "tests/support/cli.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QStringEncoder>

using namespace lagwarden;
using namespace lagwarden::testing;

class ClientFiles : public QObject
{
    Q_OBJECT

private slots:
    void importHoweverTheyWereSaved_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("ignored");
        QTest::newRow("scram.properties")
            << R"(bootstrap.servers=a.example:9094,b.example:9094|sasl.mechanism=SCRAM-SHA-512|sasl.password=p;w "x" \ é|sasl.username=on-call_2|security.protocol=sasl_ssl|socket.timeout.ms=300000|ssl.endpoint.identification.algorithm=none)"
            << "enable.auto.commit group.id";
        QTest::newRow("oidc.properties")
            << "bootstrap.servers=k.example:9092|sasl.mechanism=OAUTHBEARER|sasl.oauthbearer."
               "client.id=dashboard|sasl.oauthbearer.client.secret=client-secret-74|sasl."
               "oauthbearer.extensions=pool=p-1,cluster=c-2|sasl.oauthbearer.method=oidc|sasl."
               "oauthbearer.token.endpoint.url=https://sso.example/token|security.protocol=sasl_ssl"
            << "value.deserializer";
        QTest::newRow("msk.properties")
            << "aws.iam=true|aws.profile=on-call|bootstrap.servers=b-1.shop.c2.kafka.eu-north-1."
               "example:9098|sasl.mechanism=OAUTHBEARER|security.protocol=sasl_ssl"
            << "";
        QTest::newRow("kcat.conf")
            << R"(bootstrap.servers=k.example:9092|sasl.mechanism=PLAIN|sasl.password=Endpoint=sb://k.example/;Key=a\b#c=|sasl.username=$ConnectionString|security.protocol=sasl_ssl)"
            << "plugin.library.paths topic.auto.offset.reset";
    }

    void importHoweverTheyWereSaved()
    {
        QFETCH(QString, settings);
        QFETCH(QString, ignored);
        const QString name = QTest::currentDataTag();
        const QByteArray clean = contentOf(":/fixtures/" + name);
        const auto changed = [&clean](const char *from, const char *to) {
            return QByteArray(clean).replace(from, to);
        };
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean));
        for (const QByteArray &content :
             {clean, wide, QByteArray("\xEF\xBB\xBF" + clean), clean.trimmed(),
              changed("\n", "\r\n"), changed("\n", "\r"), changed("\n", " \t\n  "),
              changed("protocol=", "protocol = "),
              changed("SASL_SSL", "sasl_ssl")
                  .replace("SCRAM-SHA", "scram-sha")
                  .replace("=PLAIN", "=plain")
                  .replace("AWS_MSK", "aws_msk")
                  .replace("required", "REQUIRED")}) {
            const Result<ImportedClient> file = fromFile(content, name);
            QVERIFY(file && !file->blocker());
            QStringList taken;
            for (const auto &[key, value] : file->taken(true))
                taken << key + '=' + value;
            QCOMPARE(taken.join('|'), settings);
            QStringList left;
            std::ranges::transform(file->ignored, std::back_inserter(left),
                                   &ImportedClient::Ignored::key);
            QCOMPARE(left.join(' '), ignored);
        }
    }

    void whatCannotBeUsedIsNamedWithoutItsSecret_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("words");
        const QString plain = "sasl.jaas.config=a.PlainLoginModule required username=u ";
        const QString kerberos = "sasl.jaas.config=a.Krb5LoginModule required ";
        QTest::newRow("open quote") << plain + "password=\"hunter2;" << "check the quotes";
        QTest::newRow("lost continuation")
            << plain + "\npassword=\"hunter2\";" << "lacks sasl.password";
        QTest::newRow("two modules")
            << plain + "password=hunter2; b.Module required;" << "only one login module";
        QTest::newRow("provider") << plain + "password=\"hunter2${file:/gone:key}\";"
                                  << "no such file";
        QTest::newRow("own provider")
            << plain + "password=\"${vault:hunter2:key}\";" << "cannot run the config provider";
        QTest::newRow("unset variable") << plain + "password=\"hunter2${env:LAGWARDEN_UNSET}\";"
                                        << "LAGWARDEN_UNSET is not set";
        QTest::newRow("variable that is not allowed")
            << plain
                   + "password=\"${env:PATH}\";\nconfig.providers.env.param.allowlist.pattern="
                     "KAFKA_.*"
            << "allowlist.pattern";
        QTest::newRow("path that is not allowed")
            << plain
                   + "password=\"${dir:/etc/ssl/"
                     "..:hosts}\";\nconfig.providers.dir.param.allowed.paths=/etc/ssl"
            << "allowed.paths";
        QTest::newRow("placeholder") << plain + "password=\"${hunter2}\";" << "a placeholder";
        QTest::newRow("own module") << "sasl.jaas.config=com.example.Vault required token=hunter2;"
                                    << "cannot run its login module";
        QTest::newRow("IBM's handler")
            << "sasl.login.callback.handler.class=com.ibm.IAMOAuthBearerLoginCallbackHandler"
            << "cannot run a Java class";
        QTest::newRow("role") << "sasl.jaas.config=software.amazon.msk.auth.iam.IAMLoginModule "
                                 "required awsRoleArn=\"a\";"
                              << "not allowed";
        QTest::newRow("option as AWS profile")
            << "sasl.jaas.config=software.amazon.msk.auth.iam.IAMLoginModule required "
               "awsProfileName=\"--debug\";"
            << "not allowed";
        QTest::newRow("quote in keytab")
            << kerberos + "principal=a keyTab=\"o'brien.keytab\";" << "not allowed";
        QTest::newRow("shell in principal")
            << kerberos + "principal=\"a $(true)\";" << "not allowed";
        QTest::newRow("mechanism") << "sasl.mechanism=SCRAM" << "It must be one of";
        QTest::newRow("token from a file")
            << "sasl.oauthbearer.token.endpoint.url=file:///token" << "https://";
        QTest::newRow("missing store")
            << "ssl.truststore.location=gone.jks" << "There is no such file";
    }

    void whatCannotBeUsedIsNamedWithoutItsSecret()
    {
        QFETCH(QString, lines);
        QFETCH(QString, words);
        const QString path = freshHome() + "/client.properties";
        QVERIFY(writeFile(path, "bootstrap.servers=127.0.0.1:1\nsecurity.protocol=SASL_SSL\n"
                                    + lines.toUtf8()));
        const CliRun status = runCli({"status", "--command-config", path});
        QCOMPARE(status.exitCode, 2);
        QVERIFY2(status.err.contains(words), qPrintable(status.err));
        const CliRun config = runCli({"config", path, "--json"});
        QCOMPARE(config.json()["problems"][0]["blocks"], true);
        QVERIFY(!(status.err + config.out).contains("hunter2"));
    }

    void onlyAllowedSettingsReachTheLibrary()
    {
        const Result<ImportedClient> file =
            importClient("security.protocol=sasl_ssl\ngroup.id=g\ngroup.instance.id="
                         "i\ntransactional.id=t\nssl.providers=p\nssl.engine.location=e\nplugin."
                         "library.paths=p\nsasl.kerberos.kinit.cmd=mine",
                         "kcat.conf");
        QCOMPARE(file->ignored.size(), 7);
        ClientProperties given = *propertiesFor(file->access);
        given.erase("ssl.ca.location"); // It is added unless the environment names authorities.
        QVERIFY(given.extract("sasl.kerberos.kinit.cmd").mapped().startsWith("kinit -k -t '%{"));
        QVERIFY(given
                == ClientProperties({{"security.protocol", "sasl_ssl"},
                                     {"sasl.kerberos.min.time.before.relogin", "0"}}));
    }

    void anApplicationsClientIdIsLeftToIt()
    {
        const Result<ImportedClient> file =
            importClient("bootstrap.servers=k:1\nclient.id=billing", "client.properties");
        QVERIFY(!file->access.has("client.id"));
        QCOMPARE(file->ignored.at(0).key, "client.id");
    }

    void quotesAroundAPasswordAreKeptAndPointedOut()
    {
        const Result<ImportedClient> file = importClient(
            "bootstrap.servers=k:1\nsecurity.protocol=sasl_ssl\nsasl.mechanisms=PLAIN\n"
            "sasl.username=u\nsasl.password=\"p\"",
            "kcat.conf");
        QCOMPARE(file->access.value("sasl.password"), "\"p\"");
        QVERIFY(!file->blocker());
        QCOMPARE(file->problems.at(0).what,
                 "sasl.password, line 5: The quotes count as part of the value.");
    }

    void keytabThatIsTurnedOffIsNotUsed()
    {
        const Result<ImportedClient> file = importClient(
            "sasl.jaas.config=a.Krb5LoginModule required keyTab=old useKeyTab=false principal=me;",
            "c");
        QVERIFY(file->access.has("sasl.kerberos.principal")
                && !file->access.has("sasl.kerberos.keytab"));
    }

    void otherFilesAreRefused()
    {
        QVERIFY(fromFile("", "empty").failure().what.contains("no setting for connecting"));
        QVERIFY(fromFile(QByteArray(1'000'001, '#'), "large").failure().what.contains("too large"));
        QVERIFY(fromFile(QByteArray("a=b\n").repeated(2001), "many")
                    .failure()
                    .what.contains("2,000 settings"));
        QVERIFY(fromFile("ssl.truststore.location=C:\\users\\a.jks", "path")
                    .failure()
                    .next.contains("each backslash twice"));
    }

    void anyPasswordSurvivesEachSyntax()
    {
        QRandomGenerator random(7);
        const QString alphabet = "aZ07u \t\\\"'=:;#!/*${}é語";
        for (int round = 0; round < 2000; ++round) {
            QString password = "p";
            for (int length = random.bounded(12); length > 0; --length)
                password += alphabet[random.bounded(alphabet.size())];
            password += 'q';
            const QChar quote = random.bounded(2) == 0 ? '"' : '\'';
            const QString jaas =
                "a.PlainLoginModule required /* c */ password = "
                + (quote
                   + QString(password).replace('\\', "\\\\").replace(quote, QString('\\') + quote)
                   + quote)
                + ';';
            QCOMPARE(parseJaas(jaas)->options.at(0).second, password);

            QString line = "key" + QStringList{"=", " : ", " "}[random.bounded(3)];
            for (const QChar c : jaas) {
                const int spelling = random.bounded(8);
                if (spelling == 0)
                    line += QString("\\\r\n   \\u%1").arg(uint(c.unicode()), 4, 16, QChar('0'));
                else
                    line += c == '\\' || (spelling == 1 && !c.isLetter() && !c.isSpace())
                                ? QString('\\') + c
                                : QString(c);
            }
            QCOMPARE(parseJavaProperties("# note \\\n" + line)->at(0).value, jaas);
            if (!password.contains("\\:") && !password.contains("\\="))
                QCOMPARE(parseKcatConfig(" key = " + password + " \r\n")->at(0).value, password);
        }
    }

    void latin1AndUtf8GiveTheSamePassword()
    {
        const QString text =
            "# Zoë's\nsecurity.protocol=SASL_PLAINTEXT\nsasl.jaas.config=a.PlainLoginModule "
            "required username=u password=\"pässwörd£\";";
        for (const QByteArray &content : {text.toLatin1(), text.toUtf8()})
            QCOMPARE(fromFile(content, "client.properties")->access.value("sasl.password"),
                     "pässwörd£");
    }

    void configProvidersFillInOnlyWhatIsUsed()
    {
        const QString folder = freshHome();
        QVERIFY(writeFile(folder + "/secrets.properties", "user=old\nuser = billing\n"));
        QVERIFY(writeFile(folder + "/mounted/password", "p$1:}w\n"));
        qputenv("LAGWARDEN_TEST_BROKER", "kafka-1:9092");
        QVERIFY(
            writeFile(folder + "/client.properties",
                      "config.providers=file,secret,env\n"
                      "config.providers.secret.class=org.apache.kafka.common.config.provider."
                      "DirectoryConfigProvider\n"
                      "bootstrap.servers=${env:LAGWARDEN_TEST_BROKER},kafka-2:9092\ngroup.id=${"
                      "vault:unused}\n"
                      "security.protocol=SASL_SSL\nsasl.jaas.config=a.PlainLoginModule required "
                      "username=\"${file:secrets.properties:user}\" password=\"${secret:"
                          + folder.toUtf8() + "/mounted:password}\";"));
        const CliRun shown = runCli({"config", folder + "/client.properties"});
        QVERIFY2((shown.out + shown.err).contains("takes values from $LAGWARDEN_TEST_BROKER"),
                 qPrintable(shown.out));
        const ImportedClient file = *importClientFile(folder + "/client.properties");
        QVERIFY(!file.blocker());
        QCOMPARE(file.servers.join(' '), "kafka-1:9092 kafka-2:9092");
        QCOMPARE(file.access.value("sasl.username"), "billing");
        QCOMPARE(file.access.value("sasl.password"), "p$1:}w");
    }

    void oauthSettingsOfApacheAndStrimziAreTaken()
    {
        const ImportedClient file =
            *importClient("sasl.oauthbearer.sub.claim.name=client_id\nsasl.jaas.config=a."
                          "OAuthBearerLoginModule required "
                          "oauth.audience=kafka oauth.sasl.extension.logicalCluster=c1 "
                          "oauth.sasl.extension.pool=p1;",
                          "f");
        QCOMPARE(file.access.value("sasl.oauthbearer.sub.claim.name"), "client_id");
        QCOMPARE(file.access.value("sasl.oauthbearer.audience"), "kafka");
        QCOMPARE(file.access.value("sasl.oauthbearer.extensions"), "logicalCluster=c1,pool=p1");
        QVERIFY(file.ignored.empty());
    }

private:
    static Result<ImportedClient> fromFile(const QByteArray &content, const QString &name)
    {
        const QString path = freshHome() + '/' + name;
        const Result<> written = writeFile(path, content);
        return written ? importClientFile(path) : written.failure();
    }
};

LAGWARDEN_SUITE(ClientFiles);
#include "tst_clientfiles.moc"
