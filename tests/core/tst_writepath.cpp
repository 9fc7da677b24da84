// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/change/planfile.h"
#include "core/remedy/offsets/followup.h"
#include "core/remedy/offsets/resetplanfile.h"
#include "core/remedy/session/auditviews.h"
#include "core/remedy/session/openchanges.h"
#include "core/store/historyfile.h"
#include "tests/core/drillbench.h"
#include "tests/support/storage.h"

#include <QLockFile>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

using Tweak = std::function<void(Approval &)>;

} // namespace

class Writing : public QObject
{
    Q_OBJECT

private slots:
    void anIncompleteApprovalWritesNothing_data()
    {
        QTest::addColumn<QString>("guard");
        QTest::addColumn<Tweak>("tweak");
        const auto row = [](const char *name, const char *guard, const Tweak &tweak) {
            QTest::newRow(name) << guard << tweak;
        };
        row("locked", "unlocked", [](Approval &a) { a.unlocked = false; });
        row("no reason", "answered", [](Approval &a) { a.reason = " "; });
        row("skip not agreed", "answered",
            [](Approval &a) { a.answers.erase(Question::SkipAgreedBy); });
        row("skip not made good", "answered",
            [](Approval &a) { a.answers[Question::SkipMadeGood] = ""; });
        row("not idempotent", "answered",
            [](Approval &a) { a.answers.erase(Question::Idempotent); });
        row("unchecked", "reviewed", [](Approval &a) { a.check = Approval::Nobody; });
        row("wrong code", "reviewed", [](Approval &a) { a.code = "AAAA-AAAA"; });
        row("another's code", "reviewed", [](Approval &a) { a.reviewer = "someone else"; });
        row("own reviewer", "reviewed", [](Approval &a) { a.operatorName = " REVIEWER"; });
        row("of another plan", "reviewed", [](Approval &a) { a.fingerprint = "other"; });
        row("name in another case", "name", [](Approval &a) { a.typedName = "G"; });
    }

    void anIncompleteApprovalWritesNothing()
    {
        QFETCH(QString, guard);
        QFETCH(Tweak, tweak);
        DrillBench drill;
        const ResetPlan plan = drill.bench.plan({ResetTarget::Offset, 50});
        Approval approval = ResetBench::approvalOf(plan);
        tweak(approval);
        QCOMPARE(failedCodes(drill.bench.apply(plan, approval).guards), guard);
        QCOMPARE(drill.commits(), drill.untouched);
        QVERIFY(drill.bench.path.audit().entries()->empty());
    }

    void theProfileSaysWhoMayGoSolo()
    {
        const auto refusal = [](const QString &group, const WritePolicy &policy) {
            DrillBench drill(group, policy);
            const ResetPlan plan = drill.bench.plan({ResetTarget::Latest});
            Approval approval = ResetBench::approvalOf(plan);
            approval.check = Approval::Solo;
            return failedCodes(drill.bench.apply(plan, approval).guards);
        };
        QCOMPARE(refusal("pay/eu", {WritePolicy::Solo, {"ledger", "[p]ay*"}}), "");
        QCOMPARE(refusal("pay/eu", {WritePolicy::Solo, {"ledger", "Pay*"}}), "reviewed");
        QCOMPARE(refusal("g", {WritePolicy::Reviewed}), "reviewed");
        QCOMPARE(refusal("g", {WritePolicy::Never}), "unlocked reviewed");
    }

    void aCodeIsBoundToTargetsAndDirectionsButNotToCommits()
    {
        DrillBench drill;
        const auto codeFor = [&drill](qint64 offset) {
            return reviewCode(drill.bench.plan({ResetTarget::Offset, offset}).fingerprint(), "r");
        };
        const QString code = codeFor(60);
        QVERIFY(codeFits(code.toLower().replace('-', ' ').replace('0', 'o'),
                         drill.bench.plan({ResetTarget::Offset, 60}).fingerprint(), " R"));
        QVERIFY(codeFor(61) != code);
        drill.cluster().commit("g", {"t", 0}, 59);
        QCOMPARE(codeFor(60), code);
        drill.now = drill.now + 1ms;
        QVERIFY(codeFor(60) != code);
        drill.now = newYear;
        drill.cluster().commit("g", {"t", 0}, 61);
        QVERIFY(codeFor(60) != code);
    }

    void aPlanGoesStale()
    {
        DrillBench drill;
        const ResetPlan earliest = drill.bench.plan({ResetTarget::Earliest});
        const ResetPlan latest = drill.bench.plan({ResetTarget::Latest});
        drill.cluster().deleteRecordsBefore({"t", 1}, 11);
        QCOMPARE(failedCodes(drill.bench.apply(earliest).guards), "in-log");
        drill.now = drill.now + planLifetime + 1s;
        QCOMPARE(failedCodes(drill.bench.apply(latest).guards), "as-planned");
        QCOMPARE(drill.commits(), drill.untouched);
    }

    void aPlanIsUsedOnce()
    {
        DrillBench drill;
        const ResetPlan plan = drill.bench.plan({ResetTarget::Earliest});
        QCOMPARE(drill.bench.apply(plan).outcome(), Outcome::Applied);
        drill.cluster().commit("g", {"t", 0}, 99);
        QCOMPARE(failedCodes(drill.bench.apply(plan).guards), "first-use");
        ResetPlan turned = plan;
        turned.moves[0].approved = Direction::Skip;
        QCOMPARE(failedCodes(drill.bench.apply(turned).guards), "first-use");
    }

    void commitsMustStandStillAndAnUnknownStateStartsTheCountAgain()
    {
        DrillBench drill;
        const ResetPlan plan = drill.bench.plan({ResetTarget::Latest});
        const auto refusalAfter = [&](Millis span) {
            drill.now = drill.now + span;
            drill.bench.read();
            return failedCodes(drill.bench.apply(plan, ResetBench::approvalOf(plan), 10s).guards);
        };
        QCOMPARE(refusalAfter(9s), "quiet");
        drill.cluster().commit("g", {"t", 0}, 21);
        QCOMPARE(refusalAfter(9s), "quiet");
        drill.cluster().setReachable(false);
        QCOMPARE(refusalAfter(20s), "identity in-log empty quiet");
        drill.cluster().setReachable(true);
        QCOMPARE(refusalAfter(1s), "quiet");
        QCOMPARE(refusalAfter(10s), "");
    }

    void whatIsLearntOfAJobOnlyLengthensTheQuietTime()
    {
        CommitHabits habits;
        QCOMPARE(habits.quietTime(), 10s);
        habits.noteUnjoined(std::nullopt);
        QCOMPARE(habits.quietTime(), 1min);
        habits.noteUnjoined(2s);
        QCOMPARE(habits.quietTime(), 1min);
        habits.noteUnjoined(10min);
        QCOMPARE(habits.quietTime(), 15min);
    }

    void aCommitSeenOnAnEmptyGroupLengthensTheWait()
    {
        DrillBench drill;
        const ResetPlan plan = drill.bench.plan({ResetTarget::Latest});
        QCOMPARE(drill.bench.watch.quietTime({}), 10s);
        drill.cluster().commit("g", {"t", 0}, 21);
        QCOMPARE(failedCodes(drill.bench.apply(plan).guards), "quiet"); // Even with no wait at all.
        drill.bench.read();
        QCOMPARE(drill.bench.watch.quietTime({}), 1min);
        drill.now = drill.now + 50s;
        drill.cluster().commit("g", {"t", 0}, 22);
        drill.bench.read();
        QCOMPARE(drill.bench.watch.quietTime({}), 75s);
    }

    void aJobWithItsOwnCheckpointsIsRefusedByDefault()
    {
        DrillBench drill;
        const ResetPlan plan = drill.bench.plan({ResetTarget::Latest});
        for (const qint64 offset : {21, 22}) {
            drill.cluster().commit("g", {"t", 0}, offset);
            drill.bench.read();
        }
        QCOMPARE(failedCodes(drill.bench.apply(plan).guards), "answered");
        Approval approval = ResetBench::approvalOf(plan);
        approval.answers[Question::Checkpointed] = "yes";
        QCOMPARE(drill.bench.apply(plan, approval).outcome(), Outcome::Applied);

        DrillBench named("orders-flink-job");
        QCOMPARE(failedCodes(named.bench.apply(named.bench.plan({ResetTarget::Latest})).guards),
                 "answered");
    }

    void aLiveWriterIsNeitherJoinedNorTakenForCrashed()
    {
        DrillBench drill;
        const ResetPlan plan = drill.bench.plan({ResetTarget::Latest});
        const AuditEntry entry{
            .id = "0a", .clusterId = plan.clusterId, .subject = "g", .plan = planJson(plan)};
        QVERIFY(drill.bench.path.audit().begin(entry));
        auto held = WritePath::lock(plan.clusterId, "g");
        QCOMPARE(failedCodes(drill.bench.apply(plan).guards), "alone");
        QVERIFY(settleOpenChanges(drill.bench.path, plan.clusterId, {}));
        QVERIFY(AuditLog().find("0a")->isUnsettled());
        held.reset();
        QVERIFY(settleOpenChanges(drill.bench.path, plan.clusterId, {}));
        QCOMPARE(AuditLog().find("0A")->outcome(), Outcome::NotApplied);
    }

    void theAuditLogIsOnlyAddedToAndExportsTextAsText()
    {
        DrillBench drill("../=g");
        const ResetPlan plan = drill.bench.plan({ResetTarget::Offset, 50});
        Approval approval = ResetBench::approvalOf(plan);
        approval.reason = "=1+1'); DROP TABLE changes; --";
        const ChangeReport report = drill.bench.apply(plan, approval);
        QCOMPARE(QFileInfo(report.entry.backup).absolutePath(), WritePath::backupDirectory());
        QCOMPARE(*readFile(report.entry.backup, 100), "t,0,20\nt,1,50\nt,2,90\n");

        for (const char *statement : {"DELETE FROM changes", "UPDATE changes SET who = ''",
                                      "DELETE FROM events", "UPDATE events SET outcome = ''"})
            QVERIFY(!runSql(AuditLog::path(), {statement}));
        const QStringList rows = QString(auditCsv(*AuditLog().entries())).split("\r\n");
        QCOMPARE(rows.size(), 5);
        QVERIFY2(rows[1].endsWith(",\"'=1+1'); DROP TABLE changes; --\",code,reviewer,applied,,the "
                                  "owner,from the archive,yes,t,0,20,50,30,0,written,50"),
                 qPrintable(rows[1]));
    }

    void anAuditLogThatCannotBeUsedStopsTheWrite()
    {
        DrillBench drill;
        QVERIFY(runSql(AuditLog::path(), {"PRAGMA application_id = 1280786773",
                                          "PRAGMA user_version = 99", "CREATE TABLE t(x)"}));
        const ChangeReport report = drill.bench.apply(drill.bench.plan({ResetTarget::Latest}));
        QCOMPARE(failedCodes(report.guards), "backup");
        QVERIFY(report.guards.back().detail.contains("newer Lagwarden"));
        QCOMPARE(drill.commits(), drill.untouched);
    }

    void releasedFilesStillOpen()
    {
        DrillBench drill;
        const ResetPlan saved = *planFromJson(*readPlanFile(":/fixtures/plan-v1.json"), {});
        QCOMPARE(spell(saved.targets()), "t:0=50 t:1=50");
        QCOMPARE(reviewCode(saved.fingerprint(), "reviewer"), "6ZPQ-176F");

        QVERIFY(restoreFixture("audit-v1.sql", AuditLog::path()));
        const AuditEntry entry = *AuditLog().find("1f2e3d4c");
        QCOMPARE(entry.outcome(), Outcome::Partial);
        QCOMPARE(entry.reviewer, "reviewer");
        const ResetRequest undo = *followUpRequest(entry, ResetTarget::Undo, {});
        QCOMPARE(undo.given.size(), 1);
        QVERIFY(undo.given.at({"t", 0}) == Commit({20, Fault::None, 3, "state"}));

        QVERIFY(restoreFixture("history-v3.sql", drill.home + "/history.sqlite"));
        const Position position = **(*HistoryFile::open(drill.home + "/history.sqlite"))
                                        ->position("billing", newYear.utc);
        QCOMPARE(spell(position.offsets), "t:0=20 t:2=1000");
        QCOMPARE(position.commitInterval, 30s);
    }

    void aDamagedPlanIsRefused_data()
    {
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("damage");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << QByteArray("\"version\": 1") << QByteArray("\"version\": 2")
                               << "newer Lagwarden";
        QTest::newRow("target as text")
            << QByteArray("\"to\": 50") << QByteArray("\"to\": \"50\"") << "entry 1";
        QTest::newRow("no target")
            << QByteArray("\"to\": 50") << QByteArray("\"ot\": 50") << "entry 1";
        QTest::newRow("twice") << QByteArray("\"partition\": 1") << QByteArray("\"partition\": 0")
                               << "entry 2";
        QTest::newRow("cut") << QByteArray("]") << QByteArray() << "not a saved plan";
    }

    void aDamagedPlanIsRefused()
    {
        QFETCH(QByteArray, old);
        QFETCH(QByteArray, damage);
        QFETCH(QString, message);
        const QString path = freshHome() + "/plan.json";
        QVERIFY(writeFile(path, readFile(":/fixtures/plan-v1.json", 10'000)->replace(old, damage)));
        const Result<ChangePtr> plan = loadChange(path);
        QVERIFY(!plan);
        QVERIFY2(plan.failure().what.contains(message), qPrintable(plan.failure().what));
    }
};

LAGWARDEN_SUITE(Writing);
#include "tst_writepath.moc"
