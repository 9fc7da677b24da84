// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/profilestore.h"
#include "tests/kafka/resetstage.h"
#include "tests/support/remedies/rawrecords.h"
#include "tests/support/storage.h"
#include "tests/support/surroundings/servers.h"
#include "tests/support/surroundings/staging.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// A real Connect worker, with a task that really fails.
class Connectors : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_bootstrap = KafkaCluster::shared().bootstrap();
        m_worker.emplace(m_bootstrap);
    }
    void cleanupTestCase() { m_worker.reset(); }

    void aFailedTaskIsExplainedAndRestarted()
    {
        const QString home = stageFailure("cured");
        const CliRun status = run({"status", "--group", "connect-cured", "--json"});
        const QJsonObject finding = findingIn(status, "connect-cured", "task-failed");
        QCOMPARE(finding["summary"], "Task 0 of connector cured has failed: NumberFormatException");
        VERIFY_HAS(finding["evidence"].toString(),
                   "root cause is java.lang.NumberFormatException: BAD-total for "
                   "jdbc:db://warehouse?password=***");
        QCOMPARE(status.group("connect-cured").value("connector")["tasks"][0]["state"], "FAILED");

        const QStringList restart =
            QStringList{"restart-task", "--connector", "cured"} + aloneOn("cured");
        const CliRun early = run(restart);
        VERIFY_EXIT(early, 4);
        QCOMPARE(early.json()["outcome"], "overwritten");
        m_worker->mend("cured");
        const CliRun restarted = run(restart);
        VERIFY_EXIT(restarted, 0);
        QTRY_VERIFY_WITH_TIMEOUT(m_worker->written("cured").contains("after"), 30'000);
        VERIFY_HAS(run(restart).err, "No task of connector cured has failed");
        QVERIFY(!contentOf(home + "/audit.sqlite").contains("BAD-total"));

        QVERIFY(ProfileStore().save({.name = "strict",
                                     .bootstrapServers = {m_bootstrap},
                                     .writes = {.protectedGroups = {"connect-cured"}},
                                     .connect = {m_worker->url()}}));
        QCOMPARE(runCli(restart + QStringList{"--task", "0", "--profile", "strict"}).failedGuards(),
                 QStringList{"reviewed"});
    }

    void aSkipStopsAndResumesTheConnector()
    {
        stageFailure("skipped");
        const CliRun skipped = run(QStringList{"skip", "--group", "connect-skipped", "--topic",
                                               "skipped:0", "--run-commands"}
                                   + soloOn("connect-skipped"));
        VERIFY_EXIT(skipped, 0);
        QTRY_COMPARE_WITH_TIMEOUT(m_worker->written("skipped").join(' '), "before after", 60'000);
        const QJsonArray audit = ResetStage::audit();
        QVERIFY(audit[2]["kind"] == "stop-consumers" && audit[1]["kind"] == "skip"
                && audit[0]["kind"] == "start-consumers");

        const QStringList reset =
            QStringList{"reset",       "--group", "connect-skipped", "--all-topics",
                        "--to-offset", "2",       "--run-commands"}
            + soloOn("connect-skipped");
        QTRY_COMPARE_WITH_TIMEOUT(spell(KafkaAdmin(m_bootstrap).committed("connect-skipped")),
                                  "skipped:0=3", 30'000);
        m_worker->pause("skipped");
        QTRY_COMPARE_WITH_TIMEOUT(m_worker->states("skipped"), "PAUSED PAUSED", 30'000);
        const CliRun rewound = run(reset);
        VERIFY_EXIT(rewound, 0);
        QVERIFY(m_worker->states("skipped").startsWith("PAUSED"));
        QCOMPARE(spell(KafkaAdmin(m_bootstrap).committed("connect-skipped")), "skipped:0=2");
    }

private:
    /// The group is committed at a bad record, on which its only task has failed.
    QString stageFailure(const QString &name) const
    {
        KafkaAdmin admin(m_bootstrap);
        admin.setPartitions(name, 1);
        writeRaw(m_bootstrap, {name, 0}, {{"k", "before"}});
        m_worker->addSink(name, name, 1);
        const bool hasCommitted =
            QTest::qWaitFor([&] { return !admin.committed("connect-" + name).empty(); }, 120'000);
        writeRaw(m_bootstrap, {name, 0}, {{"k", "BAD-total"}, {"k", "after"}});
        if (!hasCommitted
            || !QTest::qWaitFor([&] { return m_worker->states(name) == "RUNNING FAILED"; }, 60'000))
            qFatal("The task has not failed: %s", qPrintable(m_worker->states(name)));
        return freshHome();
    }

    CliRun run(const QStringList &arguments) const
    {
        return runCli(arguments + QStringList{"-b", m_bootstrap, "--connect", m_worker->url()});
    }

    QString m_bootstrap;
    std::optional<ConnectWorker> m_worker;
};

LAGWARDEN_SUITE(Connectors);

#include "tst_connect.moc"
