// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runbook/teamfiles.h"
#include "tests/kafka/resetstage.h"
#include "tests/support/assessing.h"
#include "tests/support/laptop.h"
#include "tests/support/suites.h"
#include "tests/ui/responder.h"
#include "ui/audit/auditdialog.h"
#include "ui/incident/deploydialog.h"
#include "ui/wall/wallwindow.h"

#include <QClipboard>
#include <QProcess>
#include <QTreeWidget>

using namespace lagwarden;
using namespace lagwarden::testing;

#define SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

const QString warGroup = "war-room";

/// The real window of one responder, in the home that was made last.
struct Seat
{
    explicit Seat(const QString &bootstrap)
        : connection(app.connections.open(targetAt(bootstrap)))
    {
        app.window.chooseGroup(warGroup);
        QObject::connect(
            connection, &ClusterConnection::polled, &app.window, [this](const AssessmentPtr &poll) {
                const GroupLag *group = poll->find(warGroup);
                hasSeenJump = hasSeenJump || (group && group->finding(FindingCode::OffsetJump));
            });
    }

    std::optional<qint64> backlog() const
    {
        const GroupLag *group =
            connection->lastAnswered() ? connection->lastAnswered()->find(warGroup) : nullptr;
        return group ? group->totals.backlog.value() : std::nullopt;
    }
    bool hasMark(const QString &label, const QString &who) const
    {
        return std::ranges::any_of(responder.session().marks(), [&](const TimelineEntry &mark) {
            return mark.label == label && mark.who == who;
        });
    }
    /// Opens the wizard for a reset to the latest offsets, as far as its preview.
    ChangeWizard *previewReset()
    {
        auto *wizard = responder.open<ChangeWizard>(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        const Driver driver(wizard);
        [&driver] {
            SOON(driver.visible<QTreeWidget>(
                [](auto *tree) { return tree->topLevelItemCount() > 0; }));
        }();
        driver.click("Select all");
        driver.click("Next: Target");
        driver.click("Latest");
        driver.click("Next: Preview");
        return wizard;
    }

    bool hasSeenJump = false;
    TestApp app;
    Responder responder{app};
    ClusterConnection *connection;
};

} // namespace

/// The second window and the wall of TeamOnKafka, which starts each as a process of its own. They
/// learn of each other only through the team folder.
class TeamColleague : public QObject
{
    Q_OBJECT

    const QString m_bootstrap = qEnvironmentVariable("LAGWARDEN_TEST_BOOTSTRAP");

private slots:
    void init() { homeOf("second", qEnvironmentVariable("LAGWARDEN_TEST_TEAM")); }

    void window()
    {
        Seat seat(m_bootstrap);
        const Responder &me = seat.responder;
        SOON(me.session().incident() && me.session().incident()->title == "Orders late"
             && seat.backlog() == 180);
        SOON(me.step("scope").isAnswered());
        QCOMPARE(me.step("scope").state.answer->who, "first");
        me.confirm("rates");
        me.goTo("age");
        Responder::key(Qt::Key_A);
        Responder::say("first");
        me.note("I can review");

        SOON(seat.app.banner("reviewBanner")
                 .contains("first asks for a review: Reset to the latest offset, for war-room"));
        Driver(&seat.app.window).click("Review…");
        auto *review = seat.app.find<ChangeWizard>();
        Driver(review).click("Next: Answer");
        Driver(review).type("Comment", "Go ahead");
        Driver(review).click("Approve");
        SOON(Driver(review).says("You have approved"));
        delete review;

        SOON(seat.app.banner("claimBanner").contains("first is changing war-room"));
        ChangeWizard *own = seat.previewReset();
        SOON(Driver(own).says("first is changing war-room"));
        Driver(own).click("Next: Review");
        Driver(own).review(warGroup);
        QVERIFY(!Driver(own).canClick("Next: Stop"));
        delete own;
        me.note("Mine is blocked");

        SOON(seat.backlog() == 0 && seat.hasMark("Reset", "first")
             && seat.hasMark("Deploy", "first"));
        SOON(me.timeline().contains("Please undo"));
        Driver(me.open<AuditDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_L)).click("Undo");
        const Driver undo(seat.app.find<ChangeWizard>());
        undo.click("Next: Review");
        undo.review(warGroup);
        undo.click("Next: Stop");
        undo.click("Next: Apply");
        undo.click("Replay 180");
        SOON(!me.session().incident()->isOpen());
        QCOMPARE(me.session().incident()->severity, 1);
        QVERIFY(!seat.hasSeenJump);
    }

    void wall()
    {
        ConnectionList connections;
        const ClusterConnection *connection = connections.open(targetAt(m_bootstrap));
        WallWindow wall(connections);
        wall.show();
        const auto shows = [&wall](const QString &text) {
            return std::ranges::any_of(wall.text().events, [&text](const WallLine &line) {
                return line.text.contains(text);
            });
        };
        const auto incidents = [&connections] { return connections.incidentService().incidents(); };
        SOON(connection->lastAnswered() && !incidents().empty()
             && incidents().front()->items.contains("rates"));
        SOON(wall.controller().scene().checklistState.answered() == 2);
        SOON(shows("first: Please undo"));
        SOON(!incidents().front()->isOpen());
    }
};

class TeamOnKafka : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void twoWindowsAndAWallWorkOneIncident()
    {
        ResetStage stage(warGroup);
        stage.joinOnce();
        const QString folder = sharedFolder();
        qputenv("LAGWARDEN_TEST_TEAM", folder.toLocal8Bit());
        qputenv("LAGWARDEN_TEST_BOOTSTRAP", stage.bootstrap.toLocal8Bit());
        std::map<QString, QProcess> others;
        for (const char *part : {"window", "wall"}) {
            others[part].setProcessChannelMode(QProcess::ForwardedChannels);
            others[part].start(QCoreApplication::applicationFilePath(), {"TeamColleague", part});
        }
        homeOf("first", folder);
        Seat seat(stage.bootstrap);
        const Responder &me = seat.responder;
        SOON(seat.backlog() == 180);
        const Driver details(me.open<DetailsDialog>(Qt::CTRL | Qt::Key_N));
        details.type("Title", "Orders late");
        details.click("Declare");
        SOON(me.session().incident());
        me.confirm("scope");
        SOON(me.timeline().contains("I can review"));
        QCOMPARE(me.step("rates").state.answer->who, "second");
        QCOMPARE(me.step("age").state.assignee, "first");
        QVERIFY(seat.app.find<QLabel>("incidentFacts")->text().endsWith("·  shared"));
        const Driver deploy(me.open<DeployDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_D));
        deploy.type("What", "v2");
        deploy.click("Mark");

        ChangeWizard *wizard = seat.previewReset();
        const Driver driver(wizard);
        driver.click("Next: Review");
        driver.click("Ask the team");
        QVERIFY(driver.says("First give your name and the reason"));
        driver.type("Reason", "stale orders");
        driver.type("Who in the business", "the owner");
        driver.type("How will", "from the archive");
        driver.click("Unlock writes");
        driver.click("Ask the team");
        driver.type("Name to confirm", warGroup);
        SOON(driver.says("second has approved it. Go ahead"));
        QVERIFY(!driver.canClick("Next: Stop")); // The answer alone lets nothing through.
        driver.type("Name to confirm", warGroup);
        driver.click("Next: Stop");
        SOON(me.timeline().contains("Mine is blocked"));
        driver.click("Next: Apply");
        driver.click("Skip 180");
        SOON(wizard->step() == ChangeSession::Verify);
        QCOMPARE(stage.commits(), "100 100 100");
        SOON(!seat.connection->changeService().entries().empty());
        QCOMPARE(seat.connection->changeService().entries().front().reviewer, "second");
        delete wizard;

        me.note("Please undo");
        SOON(seat.backlog() == 180 && seat.hasMark("Undo", "second"));
        SOON(seat.connection->changeService().entries().back().isUndone);
        me.command(Qt::CTRL | Qt::SHIFT | Qt::Key_J);
        const QString handover = QGuiApplication::clipboard()->text();
        for (const char *part : {"Handover from first.", "Deploy: v2 (first)",
                                 "Reset to the latest offset (first): Applied; undone by",
                                 "Reason: stale orders", "(second): Applied", "In force: nothing.",
                                 "second: Mine is blocked", "Next:\n• ", " (first)\n"})
            QVERIFY2(handover.contains(part), qPrintable(handover));
        QVERIFY(!seat.hasSeenJump);

        IncidentDetails resolved = *me.session().incident();
        resolved.severity = 1;
        resolved.end = Instant::now().utc;
        me.session().revise(me.session().incident()->id, *me.session().incident(), resolved);
        for (auto &[part, process] : others) {
            const QProcess &other = process;
            SOON(other.state() == QProcess::NotRunning);
            QVERIFY2(other.exitStatus() == QProcess::NormalExit && other.exitCode() == 0,
                     qPrintable(part));
        }
    }
};

LAGWARDEN_LONG_SUITE(TeamColleague);
LAGWARDEN_SUITE(TeamOnKafka);

#include "tst_teamonkafka.moc"
