// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QJsonArray>

using namespace lagwarden;
using namespace lagwarden::testing;

class RemedyCli : public QObject
{
    Q_OBJECT

    static QJsonArray audited() { return runCli({"audit", "--json"}).json()["changes"].toArray(); }

private slots:
    void eachRemedyWorksInADrillAndOnlyWhenApproved_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("subject");
        const QString group = "order-events-consumer";
        const QString offsets = " --run-commands --quiet-for 0 --watch 0 --group " + group;
        QTest::newRow("skip")
            << "--drill stuck-partition --topic order-events:7 --dead-letter dead-letters" + offsets
            << group;
        QTest::newRow("split") << "--drill falling-behind" + offsets << group;
        QTest::newRow("scale") << "--drill falling-behind --group " + group << group;
        QTest::newRow("auto-scale") << "--drill falling-behind --for 1s --group " + group << group;
        QTest::newRow("throttle") << "--drill falling-behind --group " + group << group;
        QTest::newRow("abort-transaction")
            << "--drill hanging-transaction --topic order-events:3" << "order-events";
        QTest::newRow("restart-task") << "--drill task-failed --connector warehouse" << "warehouse";
        QTest::newRow("restart-member")
            << "--drill member-restarting --member c-1 --group " + group << group;
        QTest::newRow("add-partitions")
            << "--drill partition-limit --topic order-events --total 48 --readers-start-earliest"
            << "order-events";
        QTest::newRow("retention")
            << "--drill retention-risk --topic order-events --keep 6h" << "order-events";
    }

    void eachRemedyWorksInADrillAndOnlyWhenApproved()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, subject);
        const QString home = freshHome();
        const QStringList command = QStringList{QTest::currentDataTag()} + line.split(' ');
        const CliRun dry = runCli(command + QStringList{"--json"});
        QVERIFY2(dry.exitCode == 0 && dry.json()["dry_run"].toBool(), qPrintable(dry.err));
        QCOMPARE(runCli(command + aloneOn("another")).exitCode, 3);
        QCOMPARE(
            runCli(command + QStringList{"--execute", "--confirm", subject, "--solo"}).exitCode, 2);
        QVERIFY(audited().isEmpty() && QDir(home + "/backups").isEmpty()
                && !QFile::exists(home + "/quarantine.sqlite"));

        const CliRun applied = runCli(command + aloneOn(subject));
        QVERIFY2(applied.exitCode == 0, qPrintable(applied.err));
        QVERIFY(applied.json()["kind"] == command.front()
                && applied.json()["outcome"] == "applied");
        QVERIFY(runCli({"audit", applied.json()["id"].toString()})
                    .out.contains(applied.json()["what"].toString()));
        QVERIFY(runCli({"audit", "--csv"}).out.contains(applied.json()["id"].toString()));
        if (command.front() != "skip")
            return;
        QCOMPARE(runCli({"quarantine", "--json"}).json()["owed"].toInt(-1), 0);
        QCOMPARE(
            runCli({"quarantine", "--drill", "stuck-partition", "--json"}).json()["owed"].toInt(),
            1);
        QCOMPARE(
            runCli(QStringList{"replay", "--drill", "stuck-partition"} + aloneOn("order-events"))
                .exitCode,
            0);
    }

    void aSavedPlanGoesThroughAReviewerAndIsUsedOnce()
    {
        const QString plan = freshHome() + "/plan.json";
        const QStringList retention{"retention", "--drill", "healthy"};
        QCOMPARE(runCli(retention
                        + QStringList{"--topic", "payments", "--keep", "30d", "--save-plan", plan})
                     .exitCode,
                 0);
        const QString code =
            runCli({"review", plan, "--drill", "healthy", "--reviewer", "second", "--json"})
                .json()["code"]
                .toString();
        const QStringList execute =
            retention + QStringList{"--plan",   plan,  "--execute", "--confirm", "payments",
                                    "--reason", "why", "--json",    "--approval"};
        QCOMPARE(runCli(execute + QStringList{"third:" + code}).failedGuards(),
                 QStringList{"reviewed"});
        QCOMPARE(runCli(execute + QStringList{"second:" + code, "--keep", "60d"}).exitCode, 2);
        QCOMPARE(runCli({"add-partitions", "--drill", "healthy", "--plan", plan}).exitCode, 2);
        QCOMPARE(runCli(execute + QStringList{"second:" + code}).exitCode, 0);
        QCOMPARE(runCli(execute + QStringList{"second:" + code}).failedGuards(),
                 QStringList{"first-use"});
    }

    void anEditedPlanIsRefused()
    {
        const QString plan = freshHome() + "/plan.json";
        runCli({"retention", "--drill", "healthy", "--topic", "payments", "--keep", "30d",
                "--save-plan", plan});
        const QByteArray saved = *readFile(plan, 100'000);
        for (const char *edit : {"\"2592000000\"", "null", "259200000"}) {
            QVERIFY(writeFile(plan, QByteArray(saved).replace("2592000000", edit)));
            const CliRun run = runCli({"retention", "--drill", "healthy", "--plan", plan});
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains("was edited after it was saved"), qPrintable(run.err));
        }
    }

    void aRunbookThatCannotBeReadIsMentioned()
    {
        QVERIFY(writeFile(freshHome() + "/runbooks/ledger.toml",
                          "version = 1\ngroup = \"payments-ledger\"\nmost_consumers = \"many\"\n"));
        for (const QString command : {"scale", "split"})
            QVERIFY(runCli({command, "--drill", "healthy", "--group", "payments-ledger"})
                        .err.contains("ledger.toml"));
    }

    void mistakesAreNamed_data()
    {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        QTest::newRow("skip --group payments-ledger --topic payments") << 2 << "one partition";
        QTest::newRow("skip --group payments-ledger --topic payments:1 --no-local")
            << 3 << "kept somewhere";
        QTest::newRow("scale --group nobody") << 1 << "nobody";
        QTest::newRow("scale --to 3") << 2 << "--group is needed";
        QTest::newRow("add-partitions --topic payments --total 1.5")
            << 2 << "--total: It must be a whole number";
        QTest::newRow("add-partitions --topic __consumer_offsets --total 99")
            << 3 << "internal to Kafka";
        QTest::newRow("retention --topic payments") << 2 << "--keep";
        QTest::newRow("retention --topic payments --keep-bytes 5GB") << 3 << "shorten";
        QTest::newRow("throttle --group payments-ledger") << 3 << "No throttle is needed";
        QTest::newRow("throttle --group payments-ledger --byte-rate 0") << 2 << "It must be from";
        QTest::newRow("throttle --group payments-ledger --byte-rate 5kB/s --drain-within 5m")
            << 2 << "not both";
        QTest::newRow("abort-transaction --topic payments") << 2 << "does not name one partition";
        QTest::newRow("abort-transaction --topic payments:99") << 3 << "has no partition 99";
        QTest::newRow("abort-transaction --topic payments:1") << 3 << "No transaction is open";
        QTest::newRow("restart-task --connector none") << 3 << "has no connector";
        QTest::newRow("restart-member --group payments-ledger --member c-1") << 3 << "No pod has";
        QTest::newRow("status --connect http://a:b@c") << 2 << "must not hold a user";
        QTest::newRow("status --kube-namespace shop") << 2 << "needs --kube-context";
        QTest::newRow("replay") << 3 << "No such record is owed";
        QTest::newRow("replay --rate 5000") << 2 << "--rate: It must be from";
    }

    void mistakesAreNamed()
    {
        QFETCH(const int, exitCode);
        QFETCH(const QString, message);
        freshHome();
        const CliRun run =
            runCli(QString(QTest::currentDataTag()).split(' ') + QStringList{"--drill", "healthy"});
        QVERIFY2(run.exitCode == exitCode && run.err.contains(message),
                 qPrintable(QString::number(run.exitCode) + run.err));
    }
};

LAGWARDEN_SUITE(RemedyCli);

#include "tst_remedycli.moc"
