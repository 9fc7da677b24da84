// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/profile/profilestore.h"
#include "core/runbook/teamfiles.h"
#include "core/team/teamsettings.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/secure/bastionserver.h"
#include "tests/support/secure/loopbackservers.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTcpSocket>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Follows each page of the manual from top to bottom, as a reader would, on real Kafka.
class Manual : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY2(qEnvironmentVariableIsSet("LAGWARDEN_SOURCES"), "Run it through ./dev test.");
        m_sources.setPath(qEnvironmentVariable("LAGWARDEN_SOURCES"));
        for (QDirIterator page(m_sources.filePath("docs"), {"*.md"}, QDir::Files,
                               QDirIterator::Subdirectories);
             page.hasNext();)
            m_pages << m_sources.relativeFilePath(page.next());
        m_pages.sort();
        QVERIFY(m_pages.size() > 20);
    }

    void everyLinkLeadsSomewhere()
    {
        static const QRegularExpression link(R"(\]\((?!https:)([^)#]*)(?:#([^)]+))?\))");
        static const QRegularExpression heading("^#+ (.*)", QRegularExpression::MultilineOption);
        static const QRegularExpression dropped("[^a-z0-9 -]");
        QStringList broken;
        for (const QString &page : std::as_const(m_pages)) {
            const QFileInfo file(m_sources, page);
            for (const QRegularExpressionMatch &match : link.globalMatch(textOf(page))) {
                const QString target = match.captured(1).isEmpty()
                                           ? file.filePath()
                                           : file.dir().filePath(match.captured(1));
                QStringList anchors{QString()};
                for (const QRegularExpressionMatch &title :
                     heading.globalMatch(match.hasCaptured(2) ? textOf(target) : QString()))
                    anchors << title.captured(1).toLower().remove(dropped).replace(' ', '-');
                if (!QFile::exists(target) || !anchors.contains(match.captured(2)))
                    broken << page + match.captured();
            }
        }
        QCOMPARE(broken.join(' '), "");
    }

    void examplesWork_data()
    {
        QTest::addColumn<QString>("page");
        for (const QString &page : std::as_const(m_pages)) {
            if (textOf(page).contains("```sh\n") || textOf(page).contains("```toml\n"))
                QTest::newRow(qPrintable(page)) << page;
        }
    }

    void examplesWork()
    {
        REQUIRE_KAFKA();
        QFETCH(QString, page);
        std::optional<BastionServer> bastion;
        if (textOf(page).contains("--ssh bastion")) {
            REQUIRE_BASTION();
            bastion.emplace();
        }
        stage();
        static const QRegularExpression block("^```(sh|toml)\n(.*?)^```",
                                              QRegularExpression::MultilineOption
                                                  | QRegularExpression::DotMatchesEverythingOption);
        for (const QRegularExpressionMatch &match : block.globalMatch(textOf(page))) {
            if (match.captured(1) == "toml") {
                saveFile(filled(match.captured(2)));
            } else {
                for (const QString &line :
                     match.captured(2).remove("\\\n").split('\n', Qt::SkipEmptyParts))
                    runLine(filled(line));
            }
            if (QTest::currentTestFailed())
                return;
        }
    }

private:
    QString textOf(const QString &page) const { return contentOf(m_sources.filePath(page)); }

    /// Each page gets a group and a topic of its own, under the names that the manual uses.
    void stage()
    {
        m_home = freshHome();
        const QString suffix = QString("-%1").arg(++m_staged);
        const QString topic = "orders" + suffix;
        const QString servers = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(servers);
        admin.setPartitions(topic, 8);
        admin.append({topic, 7}, 1300);
        admin.commit("billing" + suffix, {{{topic, 7}, 1200}});
        QVERIFY(ProfileStore().save(
            {.name = "prod", .bootstrapServers = {servers}, .writes = {WritePolicy::Reviewed}}));
        QVERIFY(writeFile(m_home + "/client.properties", "bootstrap.servers=" + servers.toUtf8()));
        m_words = {{"kafka-1:9092", servers},
                   {" billing", " billing" + suffix},
                   {" orders", ' ' + topic},
                   {"9309", QString::number(freePorts())},
                   {R"(kind = "pagerduty")", "kind = \"pagerduty\"\nurl = \"${STAND_IN}\""}};
    }

    QString filled(QString text) const
    {
        for (const auto &[word, value] : m_words)
            text.replace(word, value);
        return text;
    }

    void saveFile(const QString &text)
    {
        QVERIFY2(text.startsWith("# "), "The first line of a TOML example must name its file.");
        const QString name = text.section('\n', 0, 0).mid(2);
        if (name == "profiles/prod.toml")
            QDir(m_home + "/profiles").removeRecursively();
        QVERIFY(writeFile(m_home + '/' + name, text.toUtf8()));
        if (name.startsWith("profiles/"))
            QVERIFY2(readProfile(m_home + '/' + name), qPrintable(name));
        else if (name == "team.toml")
            QVERIFY(*isSharingSwitchedOn(m_home));
        else if (name.startsWith("runbooks/"))
            QVERIFY2(TeamFiles::load().problems().empty(), qPrintable(name));
        else // It refuses to start with a mistake in the rules or the webhooks.
            runLine("lagwarden-cli watch --drill healthy --for 0");
    }

    /// What runs until it is stopped gets a few seconds, and must then end as it does on Ctrl+C.
    void runLine(QString line)
    {
        static const QRegularExpression endless("^lagwarden( |-cli (record|watch) )(?!.*--for)");
        static const QRegularExpression approval(R"(this code:\s+(\S+))");
        const bool isWindow = line.startsWith("lagwarden ");
        if (line.contains(endless))
            line.prepend(isWindow ? "timeout -k 10 1.5 " : "timeout --preserve-status -s INT 2 ");
        const QString standIn = "http://" + m_pager.address();
        QProcess shell;
        shell.setWorkingDirectory(m_home);
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("env", {"PATH=" + programPath({}) + ':' + qEnvironmentVariable("PATH"),
                            "PAGERDUTY_KEY=" + QString(32, 'a'), "STAND_IN=" + standIn,
                            "HEARTBEAT_URL=" + standIn, "SLACK_HOOK=" + standIn,
                            "TICKETS_URL=" + standIn, "bash", "-c", line});
        QVERIFY2(shell.waitForFinished(120'000), qPrintable(line));
        const QString output = shell.readAll();
        constexpr int timedOut = 124;
        QVERIFY2(shell.exitCode() == (isWindow ? timedOut : 0), qPrintable(line + '\n' + output));
        QVERIFY2(!output.contains("QCommandLineParser"), qPrintable(output));
        if (const QString code = approval.match(output).captured(1); !code.isEmpty())
            m_words["REVIEWER:CODE"] = code;
        if (line.contains("--execute"))
            m_words[" ID"] =
                ' ' + runCli({"audit", "--json"}).json().value("changes")[0]["id"].toString();
    }

    QDir m_sources;
    QStringList m_pages{"README.md"};
    QString m_home;
    int m_staged = 0;
    std::map<QString, QString> m_words;
    LoopbackServer m_pager{[](QTcpSocket *socket) {
        connect(socket, &QTcpSocket::readyRead, socket, [socket] {
            if (socket->readAll().endsWith('}'))
                socket->write("HTTP/1.1 202 Accepted\r\nContent-Length: 0\r\n\r\n");
        });
    }};
};

LAGWARDEN_SUITE(Manual);
#include "tst_manual.moc"
