// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/change/auditlog.h"
#include "core/runbook/teamfiles.h"
#include "tests/kafka/resetstage.h"
#include "tests/support/assessing.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/remedies/deployment.h"
#include "tests/support/storage.h"

#include <QProcess>

#include <csignal>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// A change with --run-commands, held between the stop of two real consumers and its write.
struct HeldChange : ResetStage
{
    HeldChange(const QString &group, const QStringList &command,
               const std::function<void(ResetStage &)> &before = {})
        : ResetStage(group)
    {
        if (before)
            before(*this);
        deployment.scaleTo(2);
        QVERIFY(watcher.untilStable(name, 2));
        QStringList arguments =
            command + QStringList{"-b", bootstrap, "--group", name, "--run-commands"};
        const QJsonArray commands =
            runCli(arguments + QStringList{"--json"}).json()["run_commands"].toArray();
        for (const auto &one : commands)
            allowed << "--allow-command" << one.toObject()["allow_command"].toString();
        process.start(programPath("lagwarden-cli"),
                      arguments + allowed + aloneOn(name) + QStringList{"--quiet-for", "10m"});
        QTRY_VERIFY2_WITH_TIMEOUT(
            said.append(process.readAllStandardError()).contains("Waiting for"), said, 30'000);
        QVERIFY(watcher.until(name, [](const GroupLag &seen) { return seen.members.empty(); }));
    }

    CliRun endBy(int signal)
    {
        if (process.state() == QProcess::Running)
            ::kill(pid_t(process.processId()), signal);
        process.waitForFinished(60'000);
        return {process.exitCode(), process.readAllStandardOutput(),
                said + process.readAllStandardError()};
    }

    CliRun status() const { return runCli({"status", "-b", bootstrap, "--group", name}); }

    static QString auditedKinds()
    {
        QStringList kinds;
        const QJsonArray changes = audit();
        for (const auto &change : changes)
            kinds.prepend(change.toObject()["kind"].toString());
        return kinds.join(' ');
    }

    Deployment deployment{bootstrap, name, name, 0.01, 2};
    Watcher watcher{bootstrap};
    QStringList allowed;
    QProcess process;
    QByteArray said;
};

const QStringList resetToEnd{"reset", "--all-topics", "--to-latest"};

} // namespace

/// What may go wrong around a write, through the real command line on real Kafka.
class WriteFaults : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void aTeamFolderThatIsAwayRefusesWorkingAlone()
    {
        ResetStage stage("unmounted");
        const QString share = stage.home + "/share";
        QVERIFY(writeFile(share + "/runbooks/other.toml", "version = 1\ngroup = 'other'\n"));
        TeamFiles::setFolder(share);
        QVERIFY(QDir().rename(share, share + "-away"));
        QCOMPARE(stage.resetToLatest().failedGuards(), QStringList{"reviewed"});
        QVERIFY(QDir().mkdir(share)); // An unmounted share leaves its mount point.
        const CliRun refused = stage.resetToLatest();
        QVERIFY2(refused.exitCode == 3 && refused.out.contains("team folder"),
                 qPrintable(refused.out));
        QCOMPARE(stage.commits(), ResetStage::untouched);

        QVERIFY(QDir().rmdir(share) && QDir().rename(share + "-away", share));
        QCOMPARE(stage.resetToLatest().exitCode, 0);
    }

    void protectionHolds_data()
    {
        QTest::addColumn<QString>("groupLine");
        QTest::addColumn<bool>("isProtected");
        QTest::newRow("no quotes") << "group = billing" << true;
        QTest::newRow("curly quotes") << "group = “billing”" << true;
        QTest::newRow("misspelt key") << "gruop = 'billing'" << true;
        QTest::newRow("dangling link") << "" << true;
        QTest::newRow("pattern") << "group = \"bill*\"" << true;
        QTest::newRow("another pattern") << "group = \"ship*\"" << false;
    }

    void protectionHolds()
    {
        QFETCH(const QString, groupLine);
        QFETCH(const bool, isProtected);
        ResetStage stage(QString("billing-%1").arg(++m_stages));
        const QString path = stage.home + "/runbooks/payments.toml";
        const QString line = QString(groupLine).replace("billing", stage.name);
        QVERIFY(writeFile(path, ("version = 1\n" + line + "\nprotected = true\n").toUtf8()));
        if (line.isEmpty())
            QVERIFY(QFile::remove(path) && QFile::link(stage.home + "/gone.toml", path));
        const CliRun run = stage.resetToLatest();
        QCOMPARE(run.failedGuards(), isProtected ? QStringList{"reviewed"} : QStringList());
        QCOMPARE(stage.commits(), isProtected ? ResetStage::untouched : "100 100 100");
    }

    void aSignalStartsTheConsumersAgain_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<int>("signal");
        QTest::newRow("reset-interrupted") << resetToEnd << SIGINT;
        QTest::newRow("skip-terminated")
            << QStringList{"skip", "--topic", "skip-terminated:0", "--offset", "60"} << SIGTERM;
        QTest::newRow("split-hung-up") << QStringList{"split"} << SIGHUP;
    }

    void aSignalStartsTheConsumersAgain()
    {
        QFETCH(const QStringList, command);
        QFETCH(const int, signal);
        HeldChange change(QTest::currentDataTag(), command);
        const CliRun ended = change.endBy(signal);
        QCOMPARE(change.deployment.history(), QList({2, 0, 2}));
        QCOMPARE(ended.exitCode, 3);
        QCOMPARE(ended.failedGuards(), QStringList{"interrupted"});
        QVERIFY(change.watcher.untilStable(change.name, 2));
        QCOMPARE(HeldChange::auditedKinds(), "stop-consumers start-consumers");
        QVERIFY(!change.status().err.contains("stopped"));
    }

    void aStartThatCannotRunIsSaidLoudly()
    {
        HeldChange change("unstartable", resetToEnd);
        QVERIFY(QFile::remove(change.home + "/runbooks/unstartable.toml"));
        const CliRun ended = change.endBy(SIGINT);
        QCOMPARE(change.deployment.history(), QList({2, 0}));
        QCOMPARE(ended.exitCode, 4);
        QVERIFY2(ended.err.contains("MAY STILL BE STOPPED"), qPrintable(ended.err));
    }

    void consumersAreNotStartedOnOffsetsThatAreLeftPartlyWritten()
    {
        HeldChange change("mixed", resetToEnd, [](ResetStage &stage) {
            const CliRun earlier =
                stage.reset(QStringList{"--all-topics", "--to-offset", "30"} + aloneOn("mixed"));
            QCOMPARE(earlier.exitCode, 0);
            QVERIFY(AuditLog().append(AuditLog().entries()->front().id, {Outcome::Partial}));
        });
        const CliRun ended = change.endBy(SIGINT);
        QCOMPARE(change.deployment.history(), QList({2, 0}));
        QCOMPARE(ended.exitCode, 4);
        QVERIFY2(ended.err.contains("MAY STILL BE STOPPED"), qPrintable(ended.err));
    }

    void afterAKillTheNextStartSaysThatTheyAreStopped()
    {
        HeldChange change("killed", resetToEnd);
        change.endBy(SIGKILL);
        const QString id = ResetStage::audit()[0].toObject()["id"].toString();
        const QString told = change.status().err;
        QVERIFY2(told.contains("may still be stopped") && told.contains("finish " + id),
                 qPrintable(told));

        const CliRun finished =
            runCli(QStringList{"finish", id} + change.allowed + aloneOn("killed"));
        QVERIFY2(finished.exitCode == 0, qPrintable(finished.out + finished.err));
        QVERIFY(change.watcher.untilStable("killed", 2));
        QVERIFY(!change.status().err.contains("stopped"));
    }

    void aShortObservationDoesNotShortenTheQuietTime()
    {
        ResetStage stage("unjoined");
        const PacedConsumers job(stage.bootstrap,
                                 {"unjoined", {"unjoined"}, 1, ConsumerPlan::Memberless, 15s});
        QTRY_VERIFY_WITH_TIMEOUT(stage.commits() != ResetStage::untouched, 40'000);
        const CliRun run = stage.reset(
            QStringList{"--all-topics", "--to-earliest", "--observe", "6s", "--allow-checkpointed"}
            + aloneOn("unjoined"));
        QCOMPARE(run.exitCode, 3);
        QCOMPARE(run.failedGuards(), QStringList{"quiet"});
        QVERIFY(ResetStage::audit().isEmpty());
    }

private:
    int m_stages = 0;
};

LAGWARDEN_SUITE(WriteFaults);

#include "tst_writefaults.moc"
