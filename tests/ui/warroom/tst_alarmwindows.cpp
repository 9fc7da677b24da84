// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/receivers/webhookfile.h"
#include "core/alarms/rulesfile.h"
#include "core/base/home.h"
#include "tests/support/hookserver.h"
#include "tests/support/paging/standin.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"
#include "tests/ui/responder.h"
#include "tests/ui/warroom/stages.h"
#include "ui/alarms/alarmlist.h"
#include "ui/alarms/announcer.h"
#include "ui/alarms/rulesdialog.h"
#include "ui/alarms/webhookdialog.h"
#include "ui/wall/wallwindow.h"

#include <QComboBox>
#include <QPushButton>
#include <QSignalSpy>

using namespace lagwarden;
using namespace lagwarden::testing;

class AlarmWindows : public QObject
{
    Q_OBJECT

    static QString chip(const TestApp &app)
    {
        return app.find<QPushButton>("alarmsButton")->text().trimmed();
    }

    static AlarmList *listWithAnAlarm(TestApp &app)
    {
        if (!QTest::qWaitFor([&app] { return chip(app).startsWith("1 "); }, 30'000))
            qFatal("No alarm was raised.");
        return Responder(app).open<AlarmList>(Qt::CTRL | Qt::Key_9);
    }

private slots:
    void init() { freshHome(); }

    void oneClickDeclaresAnIncidentWithTheAlarmOnItsTimeline()
    {
        TestApp app(stageStopped);
        const Responder responder(app);
        Driver(listWithAnAlarm(app)).click("Declare incident");
        QTRY_VERIFY_WITH_TIMEOUT(responder.session().incident(), 30'000);
        QCOMPARE(responder.session().incident()->groups, QStringList{"billing"});
        QTRY_COMPARE(chip(app), "1 alarm");
        QTRY_VERIFY_WITH_TIMEOUT(responder.timeline().contains(" alarm: ")
                                     && responder.timeline().contains("Alarm acknowledged"),
                                 30'000);
    }

    void isShelvedAndMutedFromTheList()
    {
        TestApp app(stageStopped);
        const Driver list(listWithAnAlarm(app));
        qobject_cast<QPushButton *>(list.button("Shelve"))->menu()->actions().at(1)->trigger();
        QTRY_COMPARE(chip(app), "1 alarm");
        const Alarm shelved = app.connections.alarmsOn(*app.connections.current()).at(0);
        COMPARE_WITHIN(toSeconds(*shelved.shelvedUntil - Instant::now().utc), 7200, 0.01);
        list.click("Mute");
        Driver(app.find<RulesDialog>()).click("Save");
        QTRY_COMPARE(chip(app), "No alarms");
        QVERIFY(loadAlarmRules()->ruleFor("billing").isMuted);
    }

    void editedRuleTakesEffectAndIsAnnounced()
    {
        TestApp app(stageCalm);
        Announcer::setSounds(true);
        const QSignalSpy notified(app.find<Announcer>(), &Announcer::notified);
        const QSignalSpy rang(app.find<Announcer>(), &Announcer::rang);
        const Driver rules(Responder(app).open<RulesDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_M));
        rules.click("Add pattern");
        rules.type("Groups that match", "ma*");
        QVERIFY(rules.says("Applies to mail."));
        rules.type("Backlog, warning", "2M");
        QVERIFY(rules.says("must be above") && !rules.canClick("Save"));
        rules.type("Backlog, warning", "5k");
        rules.type("Hold time", "off");
        rules.click("Save");
        app.change([](drill::SimulatedCluster &cluster) {
            for (const QString name : {"mail", "search"}) {
                cluster.setRunning(name, false);
                cluster.append({name, 0}, 6000);
            }
        });
        QTRY_COMPARE(notified.size(), 1);
        QVERIFY(notified[0][0].toString().startsWith("mail on Drill: staged: Warning alarm"));
        QCOMPARE(rang.size(), 1);
    }

    void fileWithAMistakeIsShownAndNotWrittenOver()
    {
        const QByteArray text = "version = 1\nhodl = '1m'\n";
        QVERIFY(writeFile(alarmRulesPath(), text));
        TestApp app(stageCalm);
        QTRY_COMPARE(chip(app), "Check alarms");
        const Driver rules(Responder(app).open<RulesDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_M));
        rules.type("Hold time", "5s");
        QVERIFY(rules.says("line 2") && !rules.canClick("Save"));
        QCOMPARE(contentOf(alarmRulesPath()), text);
    }

    void listSaysWhatAPageWould()
    {
        TestApp app(stageStopped);
        const Driver list(listWithAnAlarm(app));
        QTRY_VERIFY(list.says("Time to drain: not draining. Time to data loss:")
                    && list.says("Next: "));
        QVERIFY(list.says("billing on Drill: staged") && list.says(", threshold "));
    }

    void pagerIsSetUpFromItsFormTestedAndSaved()
    {
        const auto pager = std::make_unique<StandIn>("pagerduty");
        TestApp app;
        const Driver hooks(Responder(app).open<WebhookDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_H));
        hooks.click("Add webhook");
        QVERIFY(!hooks.canClick("Save") && !hooks.canClick("Send a test")
                && !hooks.field("Header"));
        hooks.type("Name", "pagerduty");
        hooks.type("Address", pager->server.origin());
        hooks.type("Routing key", "mistyped");
        QCOMPARE(hooks.field("Routing key")->echoMode(), QLineEdit::Password);
        hooks.click("Send a test");
        QTRY_VERIFY(hooks.says("HTTP 400"));
        Webhook expected = pager->webhook();
        hooks.type("Routing key", expected.key);
        hooks.click("Send a test");
        QTRY_VERIFY(hooks.says("Delivered"));
        QVERIFY(pager->wakings == 1 && pager->pages.empty());

        hooks.type("Groups", "billing-*, orders");
        expected.groups = {"billing-*", "orders"};
        hooks.click("Save"); // Tests have no keychain, and the key must not go to the file unasked.
        QVERIFY(hooks.says("keychain cannot be used") && !QFile::exists(webhooksPath()));
        hooks.click("Keep the secrets");
        hooks.click("Save");
        QVERIFY(*loadWebhooks() == Webhooks{expected});
    }

    void anotherKindHasItsOwnFieldsAndGetsNoKey()
    {
        QVERIFY(saveWebhooks({{.name = "pager", .kind = "pagerduty", .key = "SECRET"}}));
        TestApp app;
        const Driver hooks(Responder(app).open<WebhookDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_H));
        QTest::keyClicks(hooks.visible<QComboBox>([](auto *) { return true; }), "Ding");
        QVERIFY(!hooks.field("Routing key") && hooks.field("Signing secret")->text().isEmpty());
        QCOMPARE(hooks.field("Address")->echoMode(), QLineEdit::Password);
    }

    void refusalIsAnAlarmInTheWindow()
    {
        HookServer server;
        server.answers.assign(20, {"410 Gone"});
        QVERIFY(saveWebhooks({{.name = "chat", .url = server.url(), .takesDrills = true}}));
        TestApp app(stageStopped);
        QStringList titles;
        connect(app.find<Announcer>(), &Announcer::notified, &app.window,
                [&titles](const QString &title) { titles << title; });
        const Driver list(listWithAnAlarm(app));
        QTRY_VERIFY(list.says("Webhook \"chat\" refuses"));
        QCOMPARE(titles.filter("Critical alarm: Webhook \"chat\" refuses").size(), 1);
        QCOMPARE(chip(app), "1 new, check alarms");
        QVERIFY(WallWindow(app.connections).text().events.at(0).text.contains("refuses"));
        list.click("Acknowledge");
        QTRY_COMPARE(chip(app), "Webhook failing");
        list.click("Give up");
        QTRY_COMPARE(chip(app), "1 alarm");
    }
};

LAGWARDEN_SUITE(AlarmWindows);
#include "tst_alarmwindows.moc"
