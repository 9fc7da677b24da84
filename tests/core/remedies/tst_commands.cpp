// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/remedy/scaling/scale.h"
#include "core/remedy/session/auditviews.h"
#include "core/runbook/consumercommand.h"
#include "tests/core/drillbench.h"
#include "tests/support/storage.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// A group of one member, whose runbook scales it with a script that notes its arguments.
struct ScriptedGroup : DrillBench
{
    explicit ScriptedGroup(const QByteArray &arguments = "'--replicas={replicas}'",
                           const QByteArray &more = {})
    {
        cluster().setConsumers("g", {"t"}, {.members = 1});
        writeScript("printf '%s\\n' \"$@\" >ran");
        QVERIFY(writeFile(home + "/runbooks/g.toml",
                          "version = 1\ngroup = 'g'\nscale_command = ['sh', 'scale.sh', "
                              + arguments + "]\n" + more));
    }

    void writeScript(const QByteArray &text) const
    {
        QVERIFY(writeFile(home + "/runbooks/scale.sh", text));
    }
    QByteArray ran() const { return contentOf(home + "/runbooks/ran"); }
    Result<ChangePtr> scaleTo(int members)
    {
        return bench.remedy("scale", {{"group", "g"}, {"to", QString::number(members)}});
    }

    ChangeReport consentTo(const ChangePtr &plan)
    {
        Approval approval = ResetBench::approvalOf(plan);
        approval.answers[Question::Command] = "yes";
        return bench.path.apply(*plan, approval);
    }
};

} // namespace

class RunbookCommands : public QObject
{
    Q_OBJECT
private slots:
    void argumentsReachTheProgramAsTheyAreWritten()
    {
        ScriptedGroup group("'{consumers}/{replicas}', 'a b; touch hit', '$(touch hit)', '*', ''",
                            "members_per_replica = 2");
        const ChangePtr plan = *group.scaleTo(2);
        QCOMPARE(plan->summary().commands.front().second,
                 "sh scale.sh 2/1 'a b; touch hit' '$(touch hit)' '*' ''");
        QCOMPARE(group.consentTo(plan).outcome(), Outcome::Applied);
        QCOMPARE(group.ran(), "2/1\na b; touch hit\n$(touch hit)\n*\n\n");
        QVERIFY(!QFile::exists(group.home + "/runbooks/hit"));
    }

    void consentIsNeededAtFirstAndWhenTheCommandOrItsScriptChanges()
    {
        ScriptedGroup group;
        QCOMPARE(failedCodes(group.bench.apply(*group.scaleTo(2)).guards), "answered");
        QCOMPARE(group.ran(), "");
        QCOMPARE(group.consentTo(*group.scaleTo(2)).outcome(), Outcome::Applied);
        QCOMPARE(group.bench.apply(*group.scaleTo(3)).outcome(), Outcome::Applied);
        QCOMPARE(group.ran(), "--replicas=3\n");

        const ChangePtr previewed = *group.scaleTo(2);
        group.writeScript("echo changed >ran");
        QCOMPARE(failedCodes(group.consentTo(previewed).guards), "command");
        QCOMPARE(failedCodes(group.bench.apply(*group.scaleTo(2)).guards), "answered");
        QCOMPARE(group.ran(), "--replicas=3\n");
    }

    void consentCoversAFileNamedWithinAnArgument()
    {
        for (const char *argument : {"'--filename=k3.yaml', '{replicas}'",
                                     "'cat ./k3.yaml; echo {replicas}'", "'k{replicas}.yaml'"}) {
            ScriptedGroup group(argument);
            QVERIFY(writeFile(group.home + "/runbooks/k3.yaml", "before"));
            QCOMPARE(group.consentTo(*group.scaleTo(2)).outcome(), Outcome::Applied);
            QVERIFY(writeFile(group.home + "/runbooks/k3.yaml", "after"));
            QCOMPARE(failedCodes(group.bench.apply(*group.scaleTo(3)).guards), "answered");
        }
    }

    void aCommandThatHangsIsKilledWithWhatItStarted()
    {
        const QString home = freshHome();
        const CommandRun run = runCommand({"sh", "-c", "sleep 60 & echo $!; wait"}, home, 1s);
        const QString status = "/proc/" + run.output + "/status";
        QVERIFY(run.output.toInt() > 0);
        if (!QFile::exists("/proc/self/status"))
            QSKIP("This system has no /proc to show the state of a process.");
        QTRY_VERIFY(!contentOf(status).contains("sleeping"));
    }

    void aSavedPlanCannotBringItsOwnCommand()
    {
        ScriptedGroup group;
        const auto plan =
            std::make_shared<ScalePlan>(static_cast<const ScalePlan &>(**group.scaleTo(2)));
        plan->command = QStringList{"touch", "ran"};
        QCOMPARE(failedCodes(group.consentTo(plan).guards), "command");
        QVERIFY(!QFile::exists(group.home + "/runbooks/ran"));
    }

    void refusalsRunNothing()
    {
        ScriptedGroup group("'{replicas}'", "most_consumers = 2");
        QCOMPARE(failedCodes(group.consentTo(*group.scaleTo(3)).guards), "limits");
        QCOMPARE(failedCodes(group.consentTo(*group.scaleTo(4)).guards), "limits");
        const ChangePtr out = *group.scaleTo(2);
        group.cluster().setMembers("g", 3);
        QCOMPARE(failedCodes(group.consentTo(out).guards), "as-planned");
        QCOMPARE(group.ran(), "");
        QVERIFY(group.bench.path.audit().entries()->empty());
        QVERIFY(ScriptedGroup("'--replicas=3'")
                    .scaleTo(2)
                    .failure()
                    .what.contains("no place for the number"));
    }

    void aFailingCommandLeavesTheOutcomeUnknownAndItsOutputOutOfTheLog()
    {
        ScriptedGroup group;
        group.writeScript("echo token=hunter2; exit 7");
        const ChangeReport report = group.consentTo(*group.scaleTo(2));
        QCOMPARE(report.outcome(), Outcome::Unknown);
        QCOMPARE(report.entry.events.back().aside, "token=hunter2");
        const QByteArray logged =
            QJsonDocument(auditJson(*group.bench.path.audit().entries())).toJson();
        QVERIFY(logged.contains("exited with 7") && !logged.contains("hunter2"));
        QCOMPARE(runCommand({"./absent"}, group.home).end, CommandRun::NotStarted);
        QVERIFY(runCommand({"sleep", "60"}, group.home, 50ms).cause.contains("killed"));
    }
};

LAGWARDEN_SUITE(RunbookCommands);

#include "tst_commands.moc"
