// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/base/language.h"
#include "core/base/settings.h"
#include "core/change/approval.h"
#include "core/profile/bootstrap.h"
#include "core/profile/profilestore.h"
#include "core/runbook/teamfiles.h"
#include "core/store/historylimits.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QStringEncoder>

using namespace lagwarden;
using namespace lagwarden::testing;

class Profiles : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder = freshHome() + "/profiles/"; }

    void addressesAsPeoplePasteThem()
    {
        for (const char *text :
             {"a:9092,b:9093", " a , b:9093 ", "a;b:9093;", "PLAINTEXT://a:9092\nb:9093",
              "bootstrap.servers=\"a:9092,b:9093\"", "a b:9093 a",
              "SASL_SSL://a:9092,SASL_SSL://b:9093"}) {
            QCOMPARE(*parseBootstrapServers(text), QStringList({"a:9092", "b:9093"}));
        }
        QCOMPARE(*parseBootstrapServers("[::1]:19092"), QStringList("[::1]:19092"));
        for (const char *text : {"", "a:0", "a:70000", "a:port", "::1", "https://a:9093",
                                 "http://a/b", "a: 9092", "9092"})
            QVERIFY2(!parseBootstrapServers(text), text);
        QVERIFY(!parseBootstrapServers("me:hunter2@a:9092").failure().text().contains("hunter2"));
    }

    void versionOneOpensHoweverItWasSaved()
    {
        const Profile expected{"prod-eu",
                               {"kafka-1.example:9092", "kafka-2.example:9093"},
                               "production",
                               5s,
                               {"flink-job"},
                               true,
                               {WritePolicy::Reviewed}};
        const QByteArray clean = read(":/fixtures/profile-v1.toml");
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean));
        for (const QByteArray &content : {clean, QByteArray("\xEF\xBB\xBF" + clean),
                                          QByteArray(clean).replace("\n", "\r\n\r\n"), utf16}) {
            QVERIFY(writeFile(m_folder + "p.toml", content));
            QVERIFY(*ProfileStore().find("PROD-eu") == expected);
        }
    }

    void releasedSettingsOpen()
    {
        QVERIFY(
            writeFile(settingsDirectory() + "/settings.ini", read(":/fixtures/settings-v1.ini")));
        QVERIFY(settings::check());
        QCOMPARE(operatorName(), "on call");
        QVERIFY(savedLanguage() == Language::English);
        QCOMPARE(HistoryLimits::saved()->days, 30);
        QCOMPARE(HistoryLimits::saved()->megabytesPerDay, 500);
        QCOMPARE(TeamFiles::folder(), settingsDirectory());
    }

    void anyTextSurvivesSaving()
    {
        const Profile odd{"../a \"b\" 'c' \\ 集群",
                          {"[::1]:1"},
                          "x\ny",
                          1500ms,
                          {"a,b", "'''", " "},
                          false,
                          {WritePolicy::Never, {"pay*", "[x]"}}};
        QVERIFY(ProfileStore().save(odd));
        QVERIFY(*ProfileStore().find(odd.name) == odd);
        QCOMPARE(QDir(m_folder).entryList(QDir::Files).size(), 1);
    }

    void mistakeIsNamedAndCostsNothingElse_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const QByteArray start = "version = 1\nname = 'bad'\nbootstrap_servers = 'a'\n";
        QTest::newRow("syntax") << start + "interval = \n" << "bad.toml, line 4";
        QTest::newRow("unknown key") << start + "Interval = '2s'\n"
                                     << "line 4: There is no setting \"Interval\"";
        QTest::newRow("wrong type") << start + "groups = [1]\n"
                                    << "line 4: This value must be a list";
        QTest::newRow("interval") << start + "interval = 0\n" << "from 200ms to 10m";
        QTest::newRow("no servers") << QByteArray("version = 1\nname = 'bad'\n") << "needs both";
        QTest::newRow("no version") << QByteArray("name = 'bad'\n") << "version = 1";
        QTest::newRow("newer") << QByteArray("version = 2\nname = 'bad'\n") << "newer Lagwarden";
        QTest::newRow("huge") << start + QByteArray(2'000'000, '#') << "too large";
        QTest::newRow("deep") << start + "groups = " + QByteArray(100'000, '[') << "line 4";
        QTest::newRow("deep key") << start + QByteArray("a.").repeated(30'000) + "a = 1\n"
                                  << "line 4";
    }

    void mistakeIsNamedAndCostsNothingElse()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        QVERIFY(writeFile(m_folder + "bad.toml", content));
        QVERIFY(ProfileStore().save({"bad", {"b:1"}}));
        const ProfileStore store;
        QCOMPARE(store.profiles().size(), 1);
        QVERIFY2(store.problems().at(0).text().contains(message),
                 qPrintable(store.problems()[0].text().left(300)));
        QCOMPARE(read(m_folder + "bad.toml"), content);
    }

    void namesStayUnique()
    {
        ProfileStore store;
        QVERIFY(store.save({"a", {"a:1"}}) && store.save({"b", {"b:1"}}));
        QVERIFY(!store.save({"A", {"other:1"}}));
        QVERIFY(!store.save({"a", {"b:1"}}, "b"));
        QVERIFY(store.save({"c", {"b:1"}}, "b"));
        QVERIFY(store.save({"b", {"new:1"}})); // Its old file name now belongs to c.
        QVERIFY(store.remove("a"));
        const std::vector<Profile> expected{{"b", {"new:1"}}, {"c", {"b:1"}}};
        QVERIFY(ProfileStore().profiles() == expected);

        QVERIFY(writeFile(m_folder + "copy.toml", spellProfile({"c", {"elsewhere:1"}})));
        QVERIFY(ProfileStore().find("c").failure().what.contains("both name"));
    }

private:
    static QByteArray read(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QString m_folder;
};

LAGWARDEN_SUITE(Profiles);
#include "tst_profiles.moc"
