// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/format.h"
#include "core/base/home.h"
#include "core/remedy/offsets/resetplanfile.h"
#include "core/remedy/session/remedies.h"
#include "tests/support/resetbench.h"
#include "tests/support/suites.h"
#include "tests/ui/driver.h"
#include "ui/dashboard/dashboard.h"
#include "ui/plots/plotpanel.h"
#include "ui/reset/movemodel.h"
#include "ui/reset/scopepage.h"
#include "ui/wizard/changewizard.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QSignalSpy>
#include <QStackedWidget>
#include <QTreeWidget>

#include <latch>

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

void stageSlowReader(drill::SimulatedCluster &cluster)
{
    cluster.setPartitions("t", 1);
    cluster.append({"t", 0}, 5'000'000);
    cluster.setConsumers("g", {"t"}, {1, 10, 1s});
}

void chooseEverything(const Driver &driver)
{
    QTRY_VERIFY(
        driver.visible<QTreeWidget>([](auto *tree) { return tree->topLevelItemCount() > 0; }));
    driver.click("Select all");
    driver.click("Next: Target");
}

void previewOffset(const Driver &driver, const QString &offset)
{
    chooseEverything(driver);
    driver.type("Offset", offset);
    driver.click("Next: Preview");
    QTRY_VERIFY(driver.canClick("Next: Review"));
}

std::unique_ptr<ChangeSession> resetSessionOn(const TestApp &app)
{
    ClusterConnection &connection = *app.connections.current();
    return std::make_unique<ChangeSession>(connection.changeService(), connection.scaling(),
                                           *findRemedy("reset"));
}

QString committedOn(const TestApp &app)
{
    QStringList offsets;
    for (const PartitionLag &row : app.connections.current()->latest()->find("g")->partitions)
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
        TestApp app(stageIdleMembers);
        Driver driver(openWizard(app));
        QTRY_VERIFY(
            driver.visible<QTreeWidget>([](auto *tree) { return tree->topLevelItemCount() > 0; }));
        QVERIFY(!driver.canClick("Next: Target"));
        chooseEverything(driver);
        QVERIFY(!driver.canClick("Next: Preview"));
        driver.click("Cancel");
        QTRY_VERIFY(!app.find<ChangeWizard>());

        app.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        app.find<PlotPanel>()->select(RowKey{"t", 1});
        const auto *scope = dynamic_cast<ScopePage *>(
            openWizard(app)->findChild<QStackedWidget *>()->currentWidget());
        QVERIFY(scope);
        QTRY_VERIFY(scope->ticked() == std::vector<TopicPartition>({{"t", 1}}));
    }

    void aSavedPlanThatIsOvertakenIsDropped()
    {
        const TestApp app(stageIdleMembers);
        const auto session = resetSessionOn(app);
        session->preview(requestFor({"g", {.allCommitted = true}, {ResetTarget::Latest}}));
        QTRY_VERIFY(session->change());
        session->adopt(ChangePtr(session->change()));
        session->preview(requestFor({"g", {.topics = {{"missing", {}}}}, {ResetTarget::Latest}}));
        QTRY_VERIFY(session->planFailure());
        QVERIFY(!session->change());
    }

    void aRefusedResetExcusesNoJump()
    {
        TestApp app(stageSlowReader);
        ClusterConnection &connection = *app.connections.current();
        const auto session = resetSessionOn(app);
        session->preview(requestFor({"g", {.allCommitted = true}, {ResetTarget::Latest}}));
        QTRY_VERIFY(session->change());
        std::optional<Outcome> outcome;
        ChangeService &service = connection.changeService();
        bool wasIntended = false; // Even for a moment, which would erase an earlier jump.
        connect(&service, &ChangeService::intentChanged, session.get(),
                [&] { wasIntended = wasIntended || !service.intended().empty(); });
        service.apply(session->change(), ResetBench::approvalOf(session->change()),
                      std::make_shared<WriteProgress>(), this,
                      [&outcome](const ChangeReport &report) { outcome = report.outcome(); });
        QTRY_VERIFY(outcome == Outcome::Refused);
        app.change([](auto &cluster) { cluster.commit("g", {"t", 0}, 5'000'000); });
        QTRY_VERIFY_WITH_TIMEOUT(connection.latest()->find("g")->finding(FindingCode::OffsetJump),
                                 20'000);
        QVERIFY(!wasIntended);
    }

    void aJumpShowsThoughTheAuditLogCannotBeRead()
    {
        TestApp app(stageSlowReader);
        ClusterConnection &connection = *app.connections.current();
        const auto busy = std::make_shared<std::latch>(1);
        const auto release = qScopeGuard([busy] { busy->count_down(); });
        connection.changeService().ask(
            [busy](WritePath &, const auto &) {
                busy->wait();
                return true;
            },
            this, [](bool) {});
        QTRY_VERIFY(connection.latest()
                    && connection.latest()->find("g")->partitions.at(0).committed);
        app.change([](auto &cluster) { cluster.commit("g", {"t", 0}, 5'000'000); });
        QTRY_VERIFY_WITH_TIMEOUT(connection.latest()->find("g")->finding(FindingCode::OffsetJump),
                                 30'000);
    }

    void aDestinationThatIsNoChangeOpensNoWizard()
    {
        TestApp app(stageIdleMembers);
        for (const Destination &destination :
             {Destination(), Destination(Destination::Brokers), Destination::ofRemedy("unknown")})
            emit app.find<Dashboard>()->changeWanted(destination);
        QVERIFY(!app.find<ChangeWizard>());
        emit app.find<Dashboard>()->changeWanted(Destination::ofRemedy("reset"));
        QVERIFY(app.find<ChangeWizard>());
    }

    void givingUpStartsTheConsumersThatItStopped_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how :
             {"cancel", "cancel after an outage", "close the window", "signal", "destroy"})
            QTest::newRow(how) << how;
    }

    void givingUpStartsTheConsumersThatItStopped()
    {
        QFETCH(const QString, how);
        TestApp app(stageIdleMembers);
        ClusterConnection &connection = *app.connections.current();
        const auto members = [&connection] {
            return connection.latest()->find("g")->members.size();
        };
        ChangeWizard *wizard = openWizard(app);
        const Driver driver(wizard);
        previewOffset(driver, "60");
        driver.click("Next: Review");
        driver.review("g");
        driver.click("Next: Stop");
        driver.click("Stop the drill's");
        QTRY_COMPARE(members(), 0);
        if (how.endsWith("outage")) {
            const auto *session = wizard->findChild<ChangeSession *>();
            app.change([](auto &cluster) { cluster.setReachable(false); });
            QTest::qWait(7000); // The commands are read again every 5 s.
            QVERIFY(!session->watch().group() && session->canStartConsumers());
            app.change([](auto &cluster) { cluster.setReachable(true); });
        }
        if (how.startsWith("cancel"))
            driver.click("Cancel");
        else if (how == "close the window")
            QVERIFY(!app.window.close());
        else if (how == "signal")
            emit connection.changeService().closeRequested();
        else
            delete wizard;
        QTRY_COMPARE(members(), 2);
        QCOMPARE(committedOn(app), "20 50 90");
        QTRY_COMPARE(AuditLog().entries()->front().kind, "start-consumers");
    }

    void eachKindOfTargetReachesThePreview()
    {
        TestApp app([](drill::SimulatedCluster &cluster) {
            stageIdleMembers(cluster);
            cluster.commit("other", {"t", 0}, 99);
        });
        app.window.chooseGroup("g");
        app.change([](auto &cluster) { cluster.commit("g", {"t", 0}, 25); });
        QVERIFY(writeFile(m_home + "/f.csv", "Topic;Partition;Offset\nt;0;33\n"));
        ChangeWizard *wizard = openWizard(app);
        const QAbstractItemModelTester tester(wizard->findChild<MoveModel *>());
        const Driver driver(wizard);
        chooseEverything(driver);
        const auto firstTarget = [&driver] {
            driver.click("Next: Preview");
            const bool isShown =
                QTest::qWaitFor([&driver] { return driver.canClick("Next: Review"); });
            const QString target =
                driver.cell(0, MoveModel::To) + ' ' + driver.cell(0, MoveModel::Remark);
            driver.click("Back");
            return isShown ? target.trimmed() : QString();
        };

        driver.click("Latest");
        QCOMPARE(firstTarget(), "100");
        driver.type("Shift", "-30");
        QCOMPARE(firstTarget(), "0 clamped from -5");
        driver.type("How long ago", "1m");
        QCOMPARE(firstTarget(), "100 nothing that late");
        driver.click("Where it stood");
        QCOMPARE(firstTarget(), "20");
        driver.type("CSV file", m_home + "/f.csv");
        QCOMPARE(firstTarget(), "33");
        QTest::keyClicks(driver.visible<QComboBox>(
                             [](auto *box) { return box->accessibleName() == "Other group"; }),
                         "o");
        QCOMPARE(firstTarget(), "99");
        driver.click("Edit each");
        QTableView *edits = driver.visible<QTableView>([](auto *) { return true; });
        QTest::mouseClick(edits->viewport(), Qt::LeftButton, {},
                          edits->visualRect(edits->model()->index(0, 2)).center());
        QTest::keyClicks(edits->findChild<QLineEdit *>(), "44");
        QCOMPARE(firstTarget(), "44");

        driver.type("Point in time", "2026-03-01 11:40");
        driver.visible<QComboBox>([](auto *box) { return box->accessibleName() == "Time zone"; })
            ->setCurrentText("Asia/Kolkata");
        QVERIFY(driver.says("2026-03-01 06:10:00 UTC"));
        driver.type("Offset", "1.2M");
        QVERIFY(driver.says("not an exact whole number") && !driver.canClick("Next: Preview"));
    }

    void anArmedRehearsalAppliesOnceTheConsumersHaveStopped()
    {
        TestApp app(stageIdleMembers);
        ChangeWizard *wizard = openWizard(app);
        const Driver driver(wizard);
        previewOffset(driver, "60");
        driver.click("Next: Review");
        driver.review("g");
        QTRY_VERIFY(driver.canClick("Next: Stop") && Driver(&app.window).says("Writes unlocked"));
        driver.type("Reason", "another reason");
        QCOMPARE(driver.field("Name to confirm")->text(), "");
        driver.type("Name to confirm", "G");
        QVERIFY(!driver.canClick("Next: Stop"));
        driver.type("Name to confirm", "g");
        driver.click("Next: Stop");
        QCOMPARE(driver.visible<QTreeWidget>([](auto *) { return true; })->topLevelItem(1)->text(1),
                 "192.0.2.2");

        driver.click("Next: Apply");
        QVERIFY(driver.button("Skip 50 and replay 30 records") && !driver.canClick("Skip 50"));
        driver.click("Arm");
        app.change([](auto &cluster) { cluster.setRunning("g", false); });
        QCOMPARE(committedOn(app), "20 50 90");
        QTRY_COMPARE_WITH_TIMEOUT(wizard->step(), ChangeSession::Verify, 30'000);
        QCOMPARE(driver.label("call"), "Start the consumers");
        QTRY_COMPARE(committedOn(app), "60 60 60");
        QVERIFY(!app.connections.current()->latest()->find("g")->finding(FindingCode::OffsetJump));
        QVERIFY(!Driver(&app.window).says("Writes unlocked"));

        driver.click("Start the drill's");
        QTRY_COMPARE(driver.label("call"), "The consumers are running");
        app.change([](auto &cluster) { cluster.commit("g", {"t", 0}, 21); });
        QTRY_COMPARE(driver.label("call"), "The reset was overwritten");
        QTRY_COMPARE(AuditLog().entries()->at(1).outcome(),
                     Outcome::Overwritten); // 0 is the start.
    }

    void aSkipThatBecomesARewindGoesBackToReviewAndACancelSaysToStart()
    {
        TestApp app(stageIdleMembers);
        ChangeWizard *wizard = openWizard(app);
        const Driver driver(wizard);
        previewOffset(driver, "95");
        driver.click("Next: Review");
        QVERIFY(!driver.button("The consumer is idempotent"));
        for (const char *next : {"Reason", "Your name", "Who in", "How will"}) {
            QCOMPARE(wizard->focusWidget(), driver.field(next));
            QTest::keyClick(wizard->focusWidget(), Qt::Key_Tab);
        }
        driver.review("g");
        driver.click("Next: Stop");
        app.change([](auto &cluster) { cluster.setRunning("g", false); });
        driver.click("Next: Apply");
        driver.click("Arm");
        app.change([](auto &cluster) { cluster.commit("g", {"t", 2}, 97); });

        QTRY_COMPARE(wizard->step(), ChangeSession::Review);
        QVERIFY(driver.says("The commits have moved on t:2"));
        QVERIFY(driver.button("The consumer is idempotent"));
        QVERIFY(!driver.button("I am the reviewer")->isChecked() && !driver.canClick("Next: Stop"));
        QVERIFY(!app.window.close());
        QCOMPARE(driver.label("call"), "Start the consumers");
        QCOMPARE(driver.label("title"), "Cancelled");
        QCOMPARE(committedOn(app), "20 50 97");
    }

    void aJobSeenCommittingAfterReviewDisarmsAndAsks()
    {
        TestApp app(stageIdleMembers);
        ChangeWizard *wizard = openWizard(app);
        const Driver driver(wizard);
        previewOffset(driver, "5");
        driver.click("Next: Review");
        driver.review("g");
        driver.click("Next: Stop");
        driver.click("Next: Apply");
        driver.click("Arm");
        app.change([](auto &cluster) {
            cluster.setConsumers("g", {"t"}, {1, 3, 1s, GroupProtocol::Classic, false});
        });
        QTRY_COMPARE_WITH_TIMEOUT(wizard->step(), ChangeSession::Review, 30'000);
        QVERIFY(driver.button("The job will start from") && !driver.canClick("Next: Stop"));
    }

    void aSessionThatEndsUnlockedLocksAgainAndIsCalledNoMore()
    {
        TestApp app(stageIdleMembers);
        ClusterConnection &connection = *app.connections.current();
        auto session = resetSessionOn(app);
        session->setApproval({.unlocked = true});
        QTRY_VERIFY(Driver(&app.window).says("Writes unlocked"));
        const QSignalSpy updates(&connection, &ClusterConnection::updated);
        session.reset();
        QCOMPARE(updates.count(), 0);
        QVERIFY(!connection.changeService().isUnlocked());
        QTRY_VERIFY(!Driver(&app.window).says("Writes unlocked"));
    }

    void aReviewerElsewhereReadsBackACode()
    {
        TestApp app(stageIdleMembers);
        const Driver driver(openWizard(app));
        previewOffset(driver, "10");
        QCOMPARE(app.saved([&driver] { driver.click("Export CSV"); }), "t,0,10\nt,1,10\nt,2,10\n");
        driver.click("Next: Review");
        driver.review("g");
        driver.click("On their own machine");
        QVERIFY(
            writeFile(m_home + "/plan", app.saved([&driver] { driver.click("Save the plan"); })));

        auto *review = new ChangeWizard(*app.connections.current(), *loadChange(m_home + "/plan"),
                                        {}, &app.window);
        review->show();
        const Driver reviewer(review);
        reviewer.click("I agree");
        reviewer.type("Your name", "Reviewer");
        driver.type("Their code", "AAAA-AAAA");
        driver.type("Name to confirm", "g");
        QVERIFY(driver.says("The code does not fit") && !driver.canClick("Next: Stop"));
        driver.type("Their code", reviewer.label("code"));
        driver.type("Name to confirm", "g");
        QVERIFY(driver.canClick("Next: Stop"));

        // A reviewer has stopped nothing, and has no page that could say so.
        app.change([](auto &cluster) { cluster.setRunning("g", false); });
        QTRY_VERIFY(review->findChild<ChangeSession *>()->watch().downtime());
        emit app.connections.current()->changeService().closeRequested();
        QVERIFY(review->step() != ChangeSession::Verify);

        app.connections.close(app.connections.current());
        QVERIFY(!app.find<WizardFrame>());
    }

private:
    QString m_home;
};

LAGWARDEN_SUITE(Resetting);
#include "tst_resetting.moc"
