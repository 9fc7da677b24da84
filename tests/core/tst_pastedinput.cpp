// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/count.h"
#include "core/base/format.h"
#include "core/base/home.h"
#include "core/change/auditlog.h"
#include "core/change/planfile.h"
#include "core/profile/profile.h"
#include "core/remedy/offsets/offsetfile.h"
#include "core/tunnel/tunnel.h"
#include "tests/support/cli.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

using namespace lagwarden;
using namespace lagwarden::testing;

/// What arrives through a spreadsheet, a chat or someone else's home folder.
class PastedInput : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home = freshHome(); }

    void aSpreadsheetsExponentIsACountButNotAnOffset()
    {
        for (const char *text : {"4.81E+07", "4,81E+07", "4,810E+07"})
            QCOMPARE(*parseCount(text), 48'100'000);
        QCOMPARE(*parseCount("2.5E-01"), 0.25);
        QVERIFY(!parseCount("1E+300") && !parseCount("1,500e3"));
        QVERIFY(parseOffset("4.81E+07").failure().what.contains("rounded"));
    }

    void curlyQuotesAreNamedEvenInAFileWithSecrets()
    {
        const auto whyNot = [](const QByteArray &line) {
            return parseProfile("version = 1\n" + line + "\n# no password here", "p.toml")
                .failure()
                .what;
        };
        QVERIFY(whyNot("name = “prod”").startsWith("p.toml, line 2: It has curly quotes"));
        QVERIFY(whyNot("name = \"prod”").contains("curly quotes"));
        QVERIFY(whyNot("name\u00a0＝ \"prod\"").contains("full-width"));
        QVERIFY(!whyNot("name = \"“prod”\" oops").contains("curly"));
    }

    void anOffsetWithCommasIsNamed()
    {
        for (const char *file :
             {"orders,0,41,391", "orders,1,7\norders,0,41,391", "billing,orders,0,41,391",
              "topic,partition,offset\norders,0,41,391"})
            QVERIFY2(parseOffsetFile(file, "billing", "f")
                         .failure()
                         .what.contains("the offset 41,391 split"),
                     file);
        QCOMPARE(parseOffsetFile("orders,0,\"41,391\"", "billing", "f")->offsets.begin()->second,
                 41'391);
        QCOMPARE(parseOffsetFile("billing,orders,41,391", "billing", "f")->offsets.begin()->second,
                 391);
    }

    void emptyRowsAreSkippedAndTooManyOthersRefused()
    {
        const QByteArray row = "orders,0,7\n";
        QCOMPARE(parseOffsetFile(row + QByteArray(",,\r\n").repeated(1'048'575), "g", "f")
                     ->offsets.size(),
                 1);
        QCOMPARE(parseOffsetFile(row.repeated(500'001), "g", "f").failure().what,
                 "f has over 500,000 rows.");
    }

    void aPlanOfTooManyValuesIsNotParsed()
    {
        QVERIFY(
            writeFile(m_home + "/plan.json", '[' + QByteArray("0,").repeated(3'000'001) + "0]"));
        QVERIFY(readPlanFile(m_home + "/plan.json")
                    .failure()
                    .what.contains("more values than any saved plan"));
    }

    void noCommandPassesATerminalItsOwnCodes()
    {
        const QString codes = "\x1b]0;title\a\u009b2J\rover";
        QCOMPARE(withoutControls("a\tb\r\nZoë" + codes),
                 "a\tb\r\nZoë\\u001b]0;title\\u0007\\u009b2J\\u000dover");
        QVERIFY(AuditLog().begin({.id = "a1", .kind = "reset", .subject = "g", .reason = codes}));
        QVERIFY(AuditLog().append("a1", {Outcome::Applied}));
        const QString recording = m_home + "/night.lwi";
        QCOMPARE(runCli({"record", "--drill", "stalled", "--title", codes, "--for", "1s", "--out",
                         recording})
                     .exitCode,
                 0);
        for (const QStringList &command : {QStringList{"audit", "--csv"},
                                           {"audit", "--json"},
                                           {"report", recording},
                                           {"calc", "--backlog", codes},
                                           {"status", "--" + codes},
                                           {codes}}) {
            const CliRun run = runCli(command);
            const QString all = run.out + run.err;
            QVERIFY2(!all.contains(QChar(0x1b)) && !all.contains(QChar(0x9b)),
                     qPrintable(command[0]));
        }
        QCOMPARE(runCli({"audit", "--json"}).json().value("changes")[0]["reason"], codes);
    }

    void aReadOnlyAuditLogIsListedAndLeftAsItIs()
    {
        QVERIFY(AuditLog().begin({.id = "a1", .kind = "reset", .subject = "billing"}));
        QVERIFY(AuditLog().append("a1", {Outcome::Partial}));
        QVERIFY(QFile::setPermissions(AuditLog::path(), QFile::ReadOwner));
        const QStringList files = QDir(m_home).entryList();
        for (const QFile::Permissions folder :
             {QFile::permissions(m_home), QFile::ReadOwner | QFile::ExeOwner}) {
            QVERIFY(QFile::setPermissions(m_home, folder));
            QVERIFY(runWithoutPrivileges({"audit"}).contains("billing"));
            QVERIFY(runWithoutPrivileges({"audit", "a1", "--dismiss"}).contains("is read-only"));
            QCOMPARE(QDir(m_home).entryList(), files);
        }
        QVERIFY(
            QFile::setPermissions(m_home, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
    }

    void aBastionIsReadAsPeopleTypeIt()
    {
        QCOMPARE(*tunnel::parseBastion(" ssh me@corp.example@jump-1.example "),
                 "me@corp.example@jump-1.example");
        for (const char *text : {"me@jump:2222", "ssh://me@jump:2222"})
            QCOMPARE(*tunnel::parseBastion(text), "ssh://me@jump:2222");
        for (const char *text : {"-J other", "jump -p 22", "me@-x", "jump;true", "$(true)@jump"})
            QVERIFY2(!tunnel::parseBastion(text), text);
        Profile profile{"prod", {"kafka:9092"}};
        profile.access.ssh = "jump";
        QCOMPARE(parseProfile(spellProfile(profile), "f")->access.ssh, "jump");
    }

private:
    /// Root could otherwise write to any file.
    static QByteArray runWithoutPrivileges(const QStringList &arguments)
    {
        QProcess process;
#ifdef Q_OS_LINUX
        process.setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
#endif
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(programPath("lagwarden-cli"), arguments);
        process.waitForFinished();
        return process.readAll();
    }

    QString m_home;
};

LAGWARDEN_SUITE(PastedInput);
#include "tst_pastedinput.moc"
