// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"

#include <QJsonArray>

using namespace lagwarden;
using namespace lagwarden::testing;

class ResetCommands : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home = freshHome(); }

    void mistakesHaveTheirExitCodes_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](int code, const char *arguments, const char *message) {
            QTest::newRow(arguments) << code << arguments << message;
        };
        row(2, "--to-latest", "Give the scope");
        row(2, "--all-topics", "Give one target");
        row(2, "--all-topics --to-latest --to-earliest", "Give one target");
        row(2, "--all-topics --to-offset 1 --to-offset 2", "more than once");
        row(2, "--all-topics --topic audit --to-latest", "not both");
        row(2, "--all-topics --to-latest --group other", "more than once");
        row(2, "--topic order-events: --to-latest", "orders:0,1,2");
        row(2, "--topic order-events:0:1 --to-latest", "orders:0,1,2");
        row(2, "--topic order-events:0-3 --to-latest", "orders:0,1,2");
        row(2, "--all-topics --to-offset 1.2M", "not an exact");
        row(2, "--all-topics --by-duration P1M", "not a duration");
        row(2, "--all-topics --by-duration -PT1H", "not a duration");
        row(2, "--all-topics --to-latest --execute --dry-run", "not both");
        row(2, "--all-topics --to-latest --execute --reason r --solo", "--confirm");
        row(2, "--all-topics --to-latest --execute --confirm g --solo", "--reason");
        row(2, "--all-topics --to-latest --execute --confirm g --reason r", "--solo");
        row(2, "--all-topics --to-latest --execute --confirm g --reason r --approval a:b",
            "needs --plan");
        row(3, "--all-topics --to-latest --execute --confirm g --reason r --solo", "\"g\" is not");
        row(3, "--topic order-events:24 --to-latest", "no partition 24");
        row(3, "--topic orders --to-latest", "no topic \"orders\"");
        row(3, "--topic audit --shift-by -1", "no commit to shift");
        row(3, "--all-topics --as-of 2026-01-01T00:00:00Z", "history does not have");
    }

    void mistakesHaveTheirExitCodes()
    {
        QFETCH(int, code);
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const CliRun run = reset(arguments.split(' '));
        QCOMPARE(run.exitCode, code);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
    }

    void aFileMayNotReachBeyondTheTopicsNamed()
    {
        QVERIFY(writeFile(m_home + "/f.csv", "order-events,0,5\naudit,0,5\n"));
        QCOMPARE(reset({"--from-file", m_home + "/f.csv", "--export"}).out,
                 "audit,0,5\norder-events,0,5\n");
        const CliRun run = reset({"--from-file", m_home + "/f.csv", "--topic", "audit"});
        QCOMPARE(run.exitCode, 2);
        QVERIFY(run.err.contains("order-events:0"));
    }

    void aDrillRehearsesReviewResetAuditAndUndo()
    {
        const QString plan = m_home + "/plan.json";
        QCOMPARE(reset({"--topic", "order-events:0,1", "--shift-by", "-100", "--save-plan", plan})
                     .exitCode,
                 0);
        const CliRun review =
            runCli({"review", plan, "--drill", "no-consumers", "--reviewer", "a: b", "--json"});
        QCOMPARE(review.json()["replayed"], 200);

        QStringList terms = soloOn(m_group);
        terms.replaceInStrings("--solo", "--approval=a: b:" + review.json()["code"].toString());
        const CliRun applied = reset(QStringList{"--plan", plan} + terms);
        QCOMPARE(applied.exitCode, 0);
        QVERIFY(applied.err.contains("START THE CONSUMERS"));

        const QJsonObject entry =
            runCli({"audit", "--json"}).json()["changes"].toArray().first().toObject();
        QCOMPARE(entry["id"], applied.json()["id"]);
        QCOMPARE(entry["events"], applied.json()["events"]);
        QCOMPARE(entry["drill"], "no-consumers");
        QCOMPARE(entry["reviewer"], "a: b");
        QCOMPARE(entry["outcome"], "applied");
        QVERIFY(runCli({"audit", "--drill", "healthy", "--json"})
                    .json()["changes"]
                    .toArray()
                    .isEmpty());
        const CliRun undo = runCli(QStringList{"undo", entry["id"].toString()} + soloOn(m_group));
        QCOMPARE(undo.exitCode, 0);
        QCOMPARE(undo.targets().at({"order-events", 0}),
                 applied.targets().at({"order-events", 0}) + 100);
        QVERIFY(runCli({"audit"}).out.contains("SOLO"));
        QCOMPARE(runCli({"undo", "00000000"}).exitCode, 1);
    }

private:
    CliRun reset(const QStringList &arguments) const
    {
        return runCli(QStringList{"reset", "--drill", "no-consumers", "--group", m_group}
                      + arguments);
    }

    QString m_group = "order-events-consumer";
    QString m_home;
};

LAGWARDEN_SUITE(ResetCommands);
#include "tst_resetcli.moc"
