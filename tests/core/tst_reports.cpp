// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/incident/recorder.h"
#include "core/report/judgement.h"
#include "core/report/postmortem.h"
#include "tests/support/cli.h"
#include "tests/support/rehearsal.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QProcess>
#include <QSqlDatabase>
#include <QStandardPaths>

#include <csignal>

using namespace lagwarden;
using namespace lagwarden::testing;

class Reports : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home = freshHome();
        m_path = m_home + "/night.lwi";
    }

    void figuresMatchTheStagedTruthAcrossAGap()
    {
        // 600/s arrive and 800/s can be read: a stop of 5 min leaves 180,000, gone in 15 min.
        Rehearsal rehearsal;
        rehearsal.stage(12, 600, {4, 200, 1s});
        rehearsal.watch(2min);
        const Millis start = rehearsal.latest().at.utc;
        const auto recorder =
            std::move(*Recorder::create(m_path, {.title = "t", .start = start}, {"c"}));
        const auto record = [&](Millis span) {
            std::vector<AssessmentPtr> polls;
            rehearsal.watch(span, [&](const GroupLag &) {
                polls.push_back(std::make_shared<Assessment>(rehearsal.latest()));
            });
            QVERIFY(recorder->add(polls));
        };
        rehearsal.cluster().setRunning("g", false);
        record(2min);
        rehearsal.skip(1min);
        record(2min);
        rehearsal.cluster().setRunning("g", true);
        record(20min);
        QVERIFY(recorder->finish(start + 25min));

        const GroupAccount group = draftPostmortem(m_path, false)->told.at(0);
        COMPARE_WITHIN(group.backlog->value, 180'000, 0.02);
        COMPARE_WITHIN(group.delay->value, 300, 0.02);
        COMPARE_WITHIN(*group.affected, 25 * 60 * 600, 0.002);
        QVERIFY(!group.isAffectedPartial);
        COMPARE_WITHIN(toSeconds(group.watched), 24 * 60, 0.002);
        COMPARE_WITHIN(*group.meanIn, 600, 0.01);
        COMPARE_WITHIN(group.out->value, 800, 0.05);
        QVERIFY(group.fewestMembers == 0 && group.maxMembers == 4 && group.finalBacklog < 1000);
        QCOMPARE(group.spells.front().code, FindingCode::NoConsumers);
        COMPARE_WITHIN(toSeconds(group.spells.front().length), 240, 0.1); // Not through the gap.
        QVERIFY(markdown().contains("It was not watched for 60 s"));
    }

    void lossIsCountedOnceAndOutlivesItsAcknowledgement()
    {
        const auto recorder = std::move(*Recorder::create(m_path, {.start = newYear.utc}, {"c"}));
        Assessor assessor;
        for (Millis at = 2s; const Staged &offsets : std::vector<Staged>{{0, 10, 900},
                                                                         {110, 10, 900},
                                                                         {310, 10, 900},
                                                                         {310, 310, 900},
                                                                         {310, 310, 900},
                                                                         {360, 310, 900}}) {
            if (at == 10s)
                assessor.acknowledge("g", newYear.steady + at);
            QVERIFY(recorder->add({std::make_shared<Assessment>(
                assessor.assess(snapshotOf(newYear + at, {offsets}), 2s))}));
            at += 2s;
        }
        QVERIFY2(markdown().contains("| Expired unread | At least 350 offsets |"),
                 qPrintable(markdown()));
        const Incident incident = draftPostmortem(m_path, false)->account.incident;
        QVERIFY(std::ranges::any_of(incident.journal, [](const Event &event) {
            return findingTitles(event).contains("Data lost: 300 offsets");
        }));
    }

    void pollAtTheVeryStartCountsEvenIfAGapFollows()
    {
        const auto recorder = std::move(*Recorder::create(m_path, {.start = newYear.utc}, {"c"}));
        for (const auto &[at, offsets] : {std::pair(0s, Staged{0, 0, 900}), {60s, {0, 950, 1000}}})
            QVERIFY(recorder->add({std::make_shared<Assessment>(
                Assessor().assess(snapshotOf(newYear + at, {offsets}), 2s))}));
        QVERIFY(markdown().contains("| Records affected | 1,000 |"));
        QVERIFY(markdown().contains("| Peak backlog | 900, at 00:00:00 |"));
    }

    void earlierLossAndUnreadableTimeAreToldApart()
    {
        const auto recorder =
            std::move(*Recorder::create(m_path, {.start = newYear.utc + 5s}, {"c"}));
        Assessor assessor;
        for (Millis at = 2s; at <= 40s; at += 2s) {
            Snapshot snapshot = snapshotOf(newYear + at, {{at < 10s ? 110 : 140, 10, 900}});
            if (at > 20s)
                snapshot.groups["g"].fault = Fault::Denied;
            QVERIFY(recorder->add({std::make_shared<Assessment>(assessor.assess(snapshot, 2s))}));
        }
        QVERIFY(markdown().contains("At least 30 offsets; 100 before the start"));
        QVERIFY(markdown().contains("It was not watched for 20 s"));
    }

    void recorderCatchesUpAfterAFullDiskAndItsFileIsMendedAfterAKill()
    {
        const auto recorder = std::move(*Recorder::create(m_path, {.start = newYear.utc}, {"c"}));
        const auto add = [&recorder](Millis at) {
            return bool(recorder->add({std::make_shared<Assessment>(
                Assessor().assess(snapshotOf(newYear + at, {{0, 0, 9}}), 2s))}));
        };
        QVERIFY(add(2s));
        QVERIFY(!(FullDisk(), add(4s)));
        QVERIFY(add(6s));

        // What a kill leaves: a commit that has spilled into the file, and its journal.
        const QString killed = m_home + "/killed.lwi";
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "doomed");
            database.setDatabaseName(m_path);
            database.open();
            for (const char *statement : {"PRAGMA cache_size = 1", "BEGIN", "DELETE FROM samples",
                                          "INSERT INTO layouts VALUES(9, zeroblob(500000))"})
                QVERIFY(QSqlQuery(database).exec(statement));
            QVERIFY(QFile::copy(m_path, killed)
                    && QFile::copy(m_path + "-journal", killed + "-journal"));
        }
        QSqlDatabase::removeDatabase("doomed");
        QCOMPARE(runCli({"report", killed, "--json"}).group("g")["watched_s"].toDouble(), 6);
    }

    void versionOneOpens()
    {
        QVERIFY(restoreFixture("incident-v1.sql", m_path));
        const QString text = markdown();
        for (const char *expected :
             {"# Postmortem: Invoices late", "| Severity | SEV1 |", "| Commander | on-call |",
              "| Duration | 8 s |", "| Peak backlog | 900, at 00:00:06 |",
              "| Records affected | None seen to be late |", "| Skipped by resets | 250 |",
              "| Replayed by resets | None |", "| Business owner | finance |",
              "No consumers. Backlog 500",
              "Confirmed: Look at the backlog. Seen, and looked wrong: 500 on 1 of 1 partitions",
              "Not applicable: Add consumers. No room", "Assigned to dba", "Deploy: v2",
              "Rebalance. Members: 2, from 0.", "Paged the owner", "A bad flag",
              "| Add an alarm | platform | 2026-02-01 | Open |"}) {
            QVERIFY2(text.contains(expected), expected);
        }
    }

    void theSummaryAddsUpResetsAndSaysWhenOneWasPartial()
    {
        QVERIFY(restoreFixture("incident-v1.sql", m_path));
        const auto file = std::move(*IncidentFile::open(m_path, Database::Access::OneFile));
        const auto rewind = [&](const char *id, Outcome outcome, int replayed) {
            return file->add(Events{{newYear.utc + 7s,
                                     events::change,
                                     "billing",
                                     {{"id", id},
                                      {"kind", "reset"},
                                      {"outcome", codeOf(outcome)},
                                      {"replayed", replayed}}}});
        };
        QVERIFY(rewind("a", Outcome::Applied, 40) && rewind("b", Outcome::Applied, 2));
        QVERIFY(markdown().contains("| Replayed by resets | 42 |"));
        QVERIFY(rewind("c", Outcome::Partial, 8));
        QVERIFY(markdown().contains("| Replayed by resets | Up to 50 |"));
        QVERIFY(markdown().contains("| Skipped by resets | Up to 250 |"));
    }

    void peoplesTextStaysText()
    {
        const QString hostile =
            "<script>alert(1)</script> ![x](http://e.example) a|b *c* _d_ `e` &lt; \\";
        const auto file = std::move(*IncidentFile::open(m_path, Database::Access::OneFile));
        QVERIFY(
            file->add(Events{declaration({hostile, 1, hostile, {hostile}, newYear.utc}, {hostile},
                                         newYear.utc, hostile),
                             {newYear.utc, events::note, {}, {{"text", hostile}}, hostile},
                             fieldEvent(rootCauseField, "# h\n- b\n1. n\n===\nsnake_case", "a")}));
        const QString text = markdown();
        QVERIFY(
            text.contains(R"(| Commander | \<script\>alert(1)\</script\> !\[x\](http://e.example) )"
                          R"(a\|b \*c\* \_d\_ \`e\` \&lt; \\ |)"));
        QVERIFY(text.contains("\\# h\\\n\\- b\\\n1\\. n\\\n\\===\\\nsnake_case"));

        const CliRun html = runCli({"report", m_path, "--format", "HTML"});
        QCOMPARE(html.exitCode, 0);
        QVERIFY(!html.out.contains("<script") && html.out.contains("&lt;script&gt;"));
        QCOMPARE(html.out.count(" src=\""), 1);
        QCOMPARE(html.out.count(" src=\"data:image/png;base64,"), 1);
    }

    void aDrillIsRecordedAndReportedInEachFormat()
    {
        const QStringList record{"record",  "--drill", "no-consumers", "--for", "10m",
                                 "--speed", "5000",    "--out",        m_path,  "--json"};
        const CliRun recorded = runCli(record);
        QCOMPARE(recorded.exitCode, 0);
        QCOMPARE(recorded.json()["duration_s"].toDouble(), 600);
        const QByteArray before = contentOf(m_path);
        QCOMPARE(runCli(record).exitCode, 1);

        // It has had no members for 6 min at 1,800/s, and gets them back 4 min later.
        const QJsonObject worst =
            runCli({"report", m_path, "--json"}).json()["groups"][0].toObject();
        QCOMPARE(worst["group"].toString(), "order-events-consumer");
        COMPARE_WITHIN(worst["peak_backlog"].toDouble(), 1'080'000, 0.03);
        COMPARE_WITHIN(worst["watched_s"].toDouble(), 600, 0.001);
        QCOMPARE(worst["findings"][0]["code"].toString(), "no-consumers");

        for (const char *name : {"a b.md", "r.html", "r.PDF"})
            QCOMPARE(runCli({"report", m_path, "--out", m_home + '/' + name}).exitCode, 0);
        QVERIFY(contentOf(m_home + "/a b.md").contains("(a%20b-graph-1.png)"));
        QVERIFY(contentOf(m_home + "/a b.md").contains("This was a drill"));
        QVERIFY(contentOf(m_home + "/a b-graph-1.png").startsWith("\x89PNG"));
        QVERIFY(contentOf(m_home + "/r.html").startsWith("<!DOCTYPE html>"));

        QVERIFY(contentOf(m_home + "/r.PDF").contains("/Subtype /Image"));
        QCOMPARE(runCli({"report", m_path, "--out", m_path}).exitCode, 2);
        QCOMPARE(contentOf(m_path), before);
    }

    void pdfHasEveryLineWhereverItsPagesBreak()
    {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()
            && qEnvironmentVariableIsEmpty("CI"))
            QSKIP("pdftotext is not installed.");
        QVERIFY(restoreFixture("incident-v1.sql", m_path));
        const QStringList headings = markdown().split('\n').filter(QRegularExpression("^## "));
        for (int lines = 0; lines <= 30; lines += 6) {
            QVERIFY((*IncidentFile::open(m_path, Database::Access::OneFile))
                        ->add(Events{
                            fieldEvent(directCauseField, QString("x\n").repeated(lines), "a")}));
            QCOMPARE(runCli({"report", m_path, "--out", m_home + "/r.pdf"}).exitCode, 0);
            QCOMPARE(QProcess::execute("pdftotext", {"-layout", m_home + "/r.pdf"}), 0);
            const QString text = contentOf(m_home + "/r.txt");
            for (const QString &heading : headings + QStringList{"## A bad flag"})
                QVERIFY2(text.simplified().contains(heading.mid(3)), qPrintable(heading));
        }
    }

    void onlyLatePartitionsCountAsAffected()
    {
        Rehearsal rehearsal;
        rehearsal.stage(12, 600, {4, 200, 1s});
        rehearsal.watch(2min);
        const auto recorder =
            std::move(*Recorder::create(m_path, {.start = rehearsal.latest().at.utc}, {"c"}));
        rehearsal.cluster().group("g").setStuck({"t", 7}, true);
        std::vector<AssessmentPtr> polls;
        rehearsal.watch(10min, [&](const GroupLag &) {
            polls.push_back(std::make_shared<Assessment>(rehearsal.latest()));
        });
        QVERIFY(recorder->add(polls));
        COMPARE_WITHIN(*draftPostmortem(m_path, false)->told.at(0).affected, 600 * 50, 0.01);
        QVERIFY(markdown().contains(
            QRegularExpression(R"(About (29|30)\.\d k, on 1 of 12 partitions)")));
    }

    void recordingSurvivesASignal_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl-C") << SIGINT;
        QTest::newRow("hang-up") << SIGHUP;
        QTest::newRow("kill") << SIGKILL;
    }

    void recordingSurvivesASignal()
    {
        QFETCH(int, signal);
        QProcess recorder;
        recorder.setChildProcessModifier([] { std::signal(SIGHUP, SIG_DFL); });
        recorder.start(programPath("lagwarden-cli"),
                       {"record", "--drill", "stalled", "--group", "order-events-consumer",
                        "--speed", "60", "--out", m_path});
        const auto report = [this] { return runCli({"report", m_path, "--json"}).json(); };
        QTRY_VERIFY_WITH_TIMEOUT(report()["duration_s"].toDouble() > 20, 60'000);
        kill(pid_t(recorder.processId()), signal);
        QVERIFY(recorder.waitForFinished());
        QCOMPARE(recorder.exitStatus() == QProcess::NormalExit && recorder.exitCode() == 0,
                 signal != SIGKILL);
        QCOMPARE(report()["resolved"].toBool(), signal != SIGKILL);
        QVERIFY(report()["groups"][0]["watched_s"].toDouble() > 20);
    }

    void badUseIsRefusedAndMakesNoFile()
    {
        QVERIFY(writeFile(m_home + "/text", "not a recording, only some words"));
        QVERIFY(writeFile(m_home + "/empty", ""));
        for (const auto &[arguments, code] : std::vector<std::pair<QStringList, int>>{
                 {{"record", "--drill", "healthy"}, 2},
                 {{"record", "--out", m_path}, 2},
                 {{"record", "--out", m_path, "-b", "127.0.0.1:1", "--speed", "2"}, 2},
                 {{"record", "--out", m_path, "--drill", "healthy", "--for", "soon"}, 2},
                 {{"record", "--out", m_path, "--drill", "healthy", "--group", "nobody"}, 1},
                 {{"report"}, 2},
                 {{"report", m_path, "--format", "doc"}, 2},
                 {{"report", m_path, "--format", "pdf"}, 2},
                 {{"report", m_path}, 2},
                 {{"report", m_home + "/text"}, 2},
                 {{"report", m_home + "/empty"}, 2}}) {
            const CliRun run = runCli(arguments);
            QVERIFY2(run.exitCode == code && run.out.isEmpty() && !run.err.isEmpty(),
                     qPrintable(arguments.join(' ')));
        }
        QVERIFY(!QFile::exists(m_path));
        QVERIFY(contentOf(m_home + "/empty").isEmpty());
    }

private:
    QString markdown() const { return markdownOf(documentOf(*draftPostmortem(m_path, false))); }

    QString m_home;
    QString m_path;
};

LAGWARDEN_SUITE(Reports);
#include "tst_reports.moc"
