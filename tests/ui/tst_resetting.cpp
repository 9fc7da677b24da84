// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/format.h"
#include "core/base/home.h"
#include "core/remedy/planfile.h"
#include "tests/support/suites.h"
#include "tests/ui/wizardhand.h"
#include "ui/plots/timelinepanel.h"
#include "ui/reset/movemodel.h"
#include "ui/reset/planreview.h"
#include "ui/reset/scopepage.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// Two members that hold three partitions of 100 records, committed at 20, 50 and 90.
void stageIdleMembers(drill::SimulatedCluster &cluster)
{
    cluster.setPartitions("t", 3);
    for (int number = 0; const qint64 commit : {20, 50, 90}) {
        cluster.append({"t", number}, 100);
        cluster.commit("g", {"t", number++}, commit);
    }
    cluster.setConsumers("g", {"t"}, {.members = 2});
}

void chooseEverything(const Hand &hand)
{
    QTRY_VERIFY(
        hand.visible<QTreeWidget>([](auto *tree) { return tree->topLevelItemCount() > 0; }));
    hand.click("Select all");
    hand.click("Next: Target");
}

void previewOffset(const Hand &hand, const QString &offset)
{
    chooseEverything(hand);
    hand.type("Offset", offset);
    hand.click("Next: Preview");
    QTRY_VERIFY(hand.canClick("Next: Review"));
}

QString committedOn(const Desk &desk)
{
    QStringList offsets;
    for (const PartitionLag &row : desk.connections.current()->latest()->find("g")->partitions)
        offsets << QString::number(row.committed.value_or(-1));
    return offsets.join(' ');
}

} // namespace

class Resetting : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home = freshHome(); }

    void nothingIsPreselectedButWhatTheOperatorCameFrom()
    {
        Desk desk(stageIdleMembers);
        Hand hand(openWizard(desk));
        QTRY_VERIFY(
            hand.visible<QTreeWidget>([](auto *tree) { return tree->topLevelItemCount() > 0; }));
        QVERIFY(!hand.canClick("Next: Target"));
        chooseEverything(hand);
        QVERIFY(!hand.canClick("Next: Preview"));
        hand.click("Cancel");
        QTRY_VERIFY(!desk.find<ResetWizard>());

        desk.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        desk.find<TimelinePanel>()->select(RowKey{"t", 1});
        const auto *scope = openWizard(desk)->findChild<ScopePage *>();
        QTRY_VERIFY(scope->ticked() == std::vector<TopicPartition>({{"t", 1}}));
    }

    void aSavedPlanThatIsOvertakenIsDropped()
    {
        const Desk desk(stageIdleMembers);
        ResetSession session(*desk.connections.current(), "g");
        session.preview({.scope = {.allCommitted = true}, .target = {ResetTarget::Latest}});
        QTRY_VERIFY(session.plan());
        session.adopt(ResetPlan(*session.plan()));
        session.preview({.scope = {.topics = {{"missing", {}}}}, .target = {ResetTarget::Latest}});
        QTRY_VERIFY(session.planFailure());
        QVERIFY(!session.plan());
    }

    void eachKindOfTargetReachesThePreview()
    {
        Desk desk([](drill::SimulatedCluster &cluster) {
            stageIdleMembers(cluster);
            cluster.commit("other", {"t", 0}, 99);
        });
        desk.window.chooseGroup("g");
        desk.change([](auto &cluster) { cluster.commit("g", {"t", 0}, 25); });
        QVERIFY(writeFile(m_home + "/f.csv", "Topic;Partition;Offset\nt;0;33\n"));
        ResetWizard *wizard = openWizard(desk);
        const QAbstractItemModelTester tester(wizard->findChild<MoveModel *>());
        const Hand hand(wizard);
        chooseEverything(hand);
        const auto firstTarget = [&hand] {
            hand.click("Next: Preview");
            const bool isShown = QTest::qWaitFor([&hand] { return hand.canClick("Next: Review"); });
            const QString target =
                hand.cell(0, MoveModel::To) + ' ' + hand.cell(0, MoveModel::Remark);
            hand.click("Back");
            return isShown ? target.trimmed() : QString();
        };

        hand.click("Latest");
        QCOMPARE(firstTarget(), "100");
        hand.type("Shift", "-30");
        QCOMPARE(firstTarget(), "0 clamped from -5");
        hand.type("How long ago", "1m");
        QCOMPARE(firstTarget(), "100 nothing that late");
        hand.click("Where it stood");
        QCOMPARE(firstTarget(), "20");
        hand.type("CSV file", m_home + "/f.csv");
        QCOMPARE(firstTarget(), "33");
        QTest::keyClicks(hand.visible<QComboBox>(
                             [](auto *box) { return box->accessibleName() == "Other group"; }),
                         "o");
        QCOMPARE(firstTarget(), "99");
        hand.click("Edit each");
        QTableView *edits = hand.visible<QTableView>([](auto *) { return true; });
        QTest::mouseClick(edits->viewport(), Qt::LeftButton, {},
                          edits->visualRect(edits->model()->index(0, 2)).center());
        QTest::keyClicks(edits->findChild<QLineEdit *>(), "44");
        QCOMPARE(firstTarget(), "44");

        hand.type("Point in time", "2026-03-01 11:40");
        hand.visible<QComboBox>([](auto *box) { return box->accessibleName() == "Time zone"; })
            ->setCurrentText("Asia/Kolkata");
        QVERIFY(hand.says("2026-03-01 06:10:00 UTC"));
        hand.type("Offset", "1.2M");
        QVERIFY(hand.says("not an exact whole number") && !hand.canClick("Next: Preview"));
    }

    void anArmedRehearsalAppliesOnceTheConsumersHaveStopped()
    {
        Desk desk(stageIdleMembers);
        ResetWizard *wizard = openWizard(desk);
        const Hand hand(wizard);
        previewOffset(hand, "60");
        hand.click("Next: Review");
        hand.review("g");
        QTRY_VERIFY(hand.canClick("Next: Stop") && Hand(&desk.window).says("Writes unlocked"));
        hand.type("Reason", "another reason");
        QCOMPARE(hand.field("Name to confirm")->text(), "");
        hand.type("Name to confirm", "G");
        QVERIFY(!hand.canClick("Next: Stop"));
        hand.type("Name to confirm", "g");
        hand.click("Next: Stop");
        QCOMPARE(hand.visible<QTreeWidget>([](auto *) { return true; })->topLevelItem(1)->text(1),
                 "192.0.2.2");

        hand.click("Next: Apply");
        QVERIFY(hand.button("Skip 50 and replay 30 records") && !hand.canClick("Skip 50"));
        hand.click("Arm");
        desk.change([](auto &cluster) { cluster.setRunning("g", false); });
        QCOMPARE(committedOn(desk), "20 50 90");
        QTRY_COMPARE_WITH_TIMEOUT(wizard->step(), ResetWizard::Verify, 30'000);
        QCOMPARE(hand.label("call"), "Start the consumers");
        QTRY_COMPARE(committedOn(desk), "60 60 60");
        QVERIFY(!desk.connections.current()->latest()->find("g")->finding(FindingCode::OffsetJump));
        QVERIFY(!Hand(&desk.window).says("Writes unlocked"));

        hand.click("Start the drill's");
        QTRY_COMPARE(hand.label("call"), "The consumers are running");
        desk.change([](auto &cluster) { cluster.commit("g", {"t", 0}, 21); });
        QTRY_COMPARE(hand.label("call"), "The reset was overwritten");
        QTRY_COMPARE(AuditLog().entries()->front().outcome(), Outcome::Overwritten);
    }

    void aSkipThatBecomesARewindGoesBackToReviewAndACancelSaysToStart()
    {
        Desk desk(stageIdleMembers);
        ResetWizard *wizard = openWizard(desk);
        const Hand hand(wizard);
        previewOffset(hand, "95");
        hand.click("Next: Review");
        QVERIFY(!hand.button("The consumer is idempotent"));
        for (const char *next : {"Reason", "Your name", "Who in", "How will"}) {
            QCOMPARE(wizard->focusWidget(), hand.field(next));
            QTest::keyClick(wizard->focusWidget(), Qt::Key_Tab);
        }
        hand.review("g");
        hand.click("Next: Stop");
        hand.click("Stop the drill's");
        hand.click("Next: Apply");
        hand.click("Arm");
        desk.change([](auto &cluster) { cluster.commit("g", {"t", 2}, 97); });

        QTRY_COMPARE(wizard->step(), ResetWizard::Review);
        QVERIFY(hand.says("The commits have moved on t:2"));
        QVERIFY(hand.button("The consumer is idempotent"));
        QVERIFY(!hand.button("I am the reviewer")->isChecked() && !hand.canClick("Next: Stop"));
        QVERIFY(!desk.window.close());
        QCOMPARE(hand.label("call"), "Start the consumers");
        QCOMPARE(hand.label("title"), "Cancelled");
        QCOMPARE(committedOn(desk), "20 50 97");
    }

    void aJobSeenCommittingAfterReviewDisarmsAndAsks()
    {
        Desk desk(stageIdleMembers);
        ResetWizard *wizard = openWizard(desk);
        const Hand hand(wizard);
        previewOffset(hand, "5");
        hand.click("Next: Review");
        hand.review("g");
        hand.click("Next: Stop");
        hand.click("Next: Apply");
        hand.click("Arm");
        desk.change([](auto &cluster) {
            cluster.setConsumers("g", {"t"}, {1, 3, 1s, GroupProtocol::Classic, false});
        });
        QTRY_COMPARE_WITH_TIMEOUT(wizard->step(), ResetWizard::Review, 30'000);
        QVERIFY(hand.button("The job will start from") && !hand.canClick("Next: Stop"));
    }

    void aSessionThatEndsUnlockedLocksAgainAndIsCalledNoMore()
    {
        Desk desk(stageIdleMembers);
        ClusterConnection &connection = *desk.connections.current();
        auto session = std::make_unique<ResetSession>(connection, "g");
        session->setApproval({.unlocked = true});
        QTRY_VERIFY(Hand(&desk.window).says("Writes unlocked"));
        const QSignalSpy updates(&connection, &ClusterConnection::updated);
        session.reset();
        QCOMPARE(updates.count(), 0);
        QVERIFY(!connection.remedies().isUnlocked());
        QTRY_VERIFY(!Hand(&desk.window).says("Writes unlocked"));
    }

    void aReviewerElsewhereReadsBackACode()
    {
        Desk desk(stageIdleMembers);
        const Hand hand(openWizard(desk));
        previewOffset(hand, "10");
        QCOMPARE(desk.saved([&hand] { hand.click("Export CSV"); }), "t,0,10\nt,1,10\nt,2,10\n");
        hand.click("Next: Review");
        hand.review("g");
        hand.click("On their own machine");
        QVERIFY(writeFile(m_home + "/plan", desk.saved([&hand] { hand.click("Save the plan"); })));

        auto *review =
            new PlanReview(*desk.connections.current(), *loadPlan(m_home + "/plan"), &desk.window);
        review->show();
        const Hand reviewer(review);
        reviewer.click("I agree");
        reviewer.type("Your name", "Reviewer");
        hand.type("Their code", "AAAA-AAAA");
        hand.type("Name to confirm", "g");
        QVERIFY(hand.says("The code does not fit") && !hand.canClick("Next: Stop"));
        hand.type("Their code", reviewer.label("code"));
        hand.type("Name to confirm", "g");
        QVERIFY(hand.canClick("Next: Stop"));

        desk.connections.close(desk.connections.current());
        QVERIFY(!desk.find<WizardFrame>());
    }

private:
    QString m_home;
};

LAGWARDEN_SUITE(Resetting);
#include "tst_resetting.moc"
