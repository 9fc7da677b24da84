// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/receivers/receivers.h"
#include "core/alarms/receivers/webhookfile.h"
#include "core/alarms/service/alarmstore.h"
#include "core/base/home.h"
#include "tests/core/alarms/alarmbench.h"
#include "tests/support/paging/alertmanagerserver.h"
#include "tests/support/paging/standin.h"
#include "tests/support/prometheusserver.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QFileInfo>
#include <QNetworkAccessManager>

using namespace lagwarden;
using namespace lagwarden::testing;

#define TRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 60'000)

/// From a poll to a receiver, through the file.
class Paging : public QObject
{
    Q_OBJECT

    struct Service : AlarmService
    {
        Service() { open({"Prod-EU"}); }

        void show(qint64 backlog, const QString &group = "g")
        {
            showPoll(*this, {groupBehind(backlog, 0s, group)}, at += 2s);
        }
        void order(AlarmAction::Kind kind)
        {
            obey({"Prod-EU"}, {{kind, "g", "night shift", newYear.utc + 1h}}, newYear.utc + at);
        }

        Millis at{};
    };

private slots:
    void init()
    {
        freshHome();
        QVERIFY(writeFile(alarmRulesPath(), "version = 1\nhold = 'off'"));
    }

    void pagerWakesSomeoneForEachWorsening_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("warning");
        QTest::addColumn<QString>("emergency");
        QTest::newRow("PagerDuty") << "pagerduty" << "g:warning" << "g:critical";
        QTest::newRow("Opsgenie") << "opsgenie" << "g:P3" << "g:P1";
    }
    void pagerWakesSomeoneForEachWorsening()
    {
        const QFETCH(QString, kind);
        const QFETCH(QString, warning);
        const QFETCH(QString, emergency);
        const auto pager = std::make_unique<StandIn>(kind);
        QVERIFY(saveWebhooks({pager->webhook()}));
        Service service;
        service.show(200'000);
        TRY_COMPARE(pager->pagesText(), warning);
        QVERIFY2(pager->texts[0].contains("backlog (200 k, threshold 100 k)"),
                 qPrintable(pager->texts[0]));
        service.order(AlarmAction::Acknowledge);
        TRY_COMPARE(pager->pagesText(), warning + ":acknowledged");
        service.show(2'000'000);
        TRY_COMPARE(pager->pagesText(), emergency);
        service.order(AlarmAction::Shelve);
        TRY_COMPARE(pager->pagesText(), emergency + ":acknowledged");
        service.order(AlarmAction::Unshelve);
        TRY_COMPARE(pager->pagesText(), emergency);
        service.show(0);
        TRY_COMPARE(pager->pagesText(), "");
        QCOMPARE(pager->wakings, 3);
        QCOMPARE(pager->refusals, QStringList());
    }

    void realAlertmanagerFollowsTheLevelAndIsToldAgainAfterItsRestart()
    {
        REQUIRE_PROMETHEUS();
        AlertmanagerServer server;
        QVERIFY(saveWebhooks({{.name = "am", .kind = "alertmanager", .url = server.url() + '/'}}));
        Service service;
        service.show(200'000);
        TRY_COMPARE(server.alertsText(), "g:warning");
        service.show(2'000'000);
        TRY_COMPARE(server.alertsText(), "g:emergency");
        QCOMPARE(server.alerts().at(0)["labels"]["severity"], "critical");
        service.order(AlarmAction::Acknowledge);
        TRY_COMPARE(server.alertsText(), "g:emergency:acknowledged");
        service.show(200'000);
        TRY_COMPARE(server.alertsText(), "g:warning:acknowledged");
        server.kill();
        server.start();
        TRY_COMPARE(server.alertsText(), "g:warning:acknowledged");
        service.show(0);
        TRY_COMPARE(server.alertsText(), "");
    }

    void realAlertmanagerTakesAnEndFromAClockThatIsAhead()
    {
        REQUIRE_PROMETHEUS();
        const AlertmanagerServer server;
        QNetworkAccessManager network;
        for (const AlarmChange::Kind kind : {AlarmChange::Raised, AlarmChange::Cleared}) {
            const Result<Post> post =
                findReceiver("alertmanager")
                    ->postFor({}, server.url(), messageAbout("g", kind), Instant::now().utc + 2min);
            QNetworkRequest request(post->url);
            request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
            httpPost(network, request, post->body, {10s, 1000}, &network, [](const HttpReply &) {});
            TRY_COMPARE(server.alertsText(), kind == AlarmChange::Raised ? "g:critical" : "");
        }
    }

    void aSharedCausePagesEachReceiverOnce()
    {
        const auto everyone = std::make_unique<HookServer>();
        const auto oneTeam = std::make_unique<HookServer>();
        Webhook teams{.name = "team", .kind = "json", .url = oneTeam->url()};
        teams.groups = {"c"};
        QVERIFY(saveWebhooks({{.name = "all", .kind = "json", .url = everyone->url()}, teams}));
        Service service;
        const auto show = [&service](std::vector<GroupLag> groups, const QStringList &shared) {
            Assessment poll{
                .at = newYear + (service.at += 2s), .pace = 2s, .groups = std::move(groups)};
            if (!shared.isEmpty())
                poll.findings = {
                    {.code = "shared-slowdown", .summary = "Three are slow", .groups = shared}};
            service.judge({"Prod-EU"}, std::make_shared<const Assessment>(poll),
                          std::make_shared<const TeamFiles>());
        };
        const auto behind = [](const QString &name) { return groupBehind(200'000, 0s, name); };
        show({behind("a"), behind("b"), behind("c")}, {"a", "b", "c"});
        TRY_COMPARE(oneTeam->all("group"), "c");
        TRY_COMPARE(everyone->all("group"), "a");
        QVERIFY(everyone->all("text").contains("\nThree are slow"));

        // They recover, which pages nobody. A group with a cause of its own does.
        show({behind("a"), behind("b"), behind("c"), behind("d")}, {});
        TRY_COMPARE(everyone->all("group"), "a d");
        // The page stays open while any of its groups is behind, though its own has recovered.
        const auto well = [](const QString &name) { return groupBehind(0, 0s, name); };
        const auto showUntil = [&](const std::vector<GroupLag> &groups, const auto &isDone) {
            for (const QDeadlineTimer deadline(60s); !isDone() && !deadline.hasExpired();
                 QTest::qWait(100))
                show(groups, {});
        };
        showUntil({well("a"), behind("b"), well("c"), behind("d")},
                  [&] { return oneTeam->posts.size() == 2; });
        QCOMPARE(oneTeam->all("action"), "trigger resolve");
        QCOMPARE(everyone->all("group"), "a d");
        showUntil({well("a"), well("b"), well("c"), behind("d")},
                  [&] { return everyone->posts.size() == 3; });
        QCOMPARE(everyone->all("action"), "trigger trigger resolve");

        // The standing page of another cause covers nothing.
        show({behind("a"), behind("b"), behind("c"), behind("d")}, {"a", "b", "d"});
        TRY_COMPARE(everyone->all("group"), "a d a a c");
    }

    void shelvedAlarmStartsNoAlert()
    {
        const auto server = std::make_unique<HookServer>();
        QVERIFY(saveWebhooks({{.name = "am", .kind = "alertmanager", .url = server->url()}}));
        Service service;
        service.show(200'000);
        service.order(AlarmAction::Shelve);
        service.show(2'000'000);
        service.show(600'000);
        QCOMPARE(service.finishSending(30s), 0);
        QVERIFY(!server->posts.empty() && !server->posts.back().body.contains("critical"));
    }

    void closingADrillResolvesItsPages()
    {
        const auto pager = std::make_unique<StandIn>("pagerduty");
        Webhook webhook = pager->webhook();
        webhook.takesDrills = true;
        QVERIFY(saveWebhooks({webhook}));
        const AlarmPlace drill{"practice", {"practice"}};
        AlarmService service;
        service.open(drill);
        service.judge(drill,
                      std::make_shared<const Assessment>(
                          Assessment{.at = newYear, .groups = {groupBehind(200'000)}}),
                      std::make_shared<const TeamFiles>());
        TRY_COMPARE(pager->pagesText(), "g:warning");
        service.close(drill);
        TRY_COMPARE(pager->pagesText(), "");
    }

    void watchCountsAWebhookThatItCannotUseAsFailing()
    {
        QVERIFY(saveWebhooks({{.name = "hook", .url = "${NO_SUCH_HOOK}"}}));
        AlarmService watch;
        watch.watchUnattended({});
        watch.open({"Prod-EU"});
        showPoll(watch, {groupBehind(200'000)});
        AlarmStore store;
        store.change([] {});
        QVERIFY(store.outboxes["hook"].state.failedTries > 0);
        QCOMPARE(store.outboxes["hook"].depth(), 1);
    }

    void anotherProcessDeliversWhatOneCouldNotAndTheFileHasNoSecret()
    {
        StandIn pager("pagerduty");
        Webhook webhook = pager.webhook();
        qputenv("PAGER_KEY", std::exchange(webhook.key, "${PAGER_KEY}").toUtf8());
        QVERIFY(saveWebhooks({webhook}));
        pager.setTrouble(StandIn::Down);
        {
            Service first;
            first.show(200'000);
            TRY_COMPARE(first.problems().size(), 1U);
            QCOMPARE(first.finishSending(300ms), 1);
            const QByteArray stored = contentOf(AlarmFile::path());
            QVERIFY(stored.contains("Warning alarm") && !stored.contains("SECRET"));
        }
        QVERIFY(WorkerThread::waitForRetired(30s));
        // The space for a full disk is still taken when no process has the file open.
        QVERIFY(QFileInfo(AlarmFile::path()).size() > 4'000'000
                && QFileInfo(AlarmFile::path() + "-journal").size() > 4'000'000);
        pager.setTrouble(StandIn::None);
        Service second;
        second.show(200'000);
        TRY_COMPARE(pager.pagesText(), "g:warning");
        QCOMPARE(second.finishSending(30s), 0);
        QCOMPARE(pager.server.posts.size(), 1U);
    }

    void refusalPagesThroughTheOthersUntilItIsMended()
    {
        const auto chat = std::make_unique<StandIn>("dingtalk");
        const auto pager = std::make_unique<StandIn>("pagerduty");
        Webhook wrong = chat->webhook();
        wrong.key = "mistyped";
        Webhook otherTeam = pager->webhook();
        otherTeam.groups = {"other"};
        QVERIFY(saveWebhooks({wrong, otherTeam}));
        Service service;
        service.show(200'000);
        TRY_COMPARE(pager->pagesText(), ":critical");
        QVERIFY2(pager->texts[0].contains(R"(Webhook "dingtalk" refuses)")
                     && pager->texts[0].contains("310000")
                     && pager->texts[0].contains("g on Prod-EU"),
                 qPrintable(pager->texts[0]));
        QTRY_COMPARE(service.health().deliveryAlarms.size(), 1U);
        QCOMPARE(chat->refusals, QStringList{"key"});

        QVERIFY(saveWebhooks({chat->webhook(), otherTeam}));
        TRY_COMPARE(chat->texts.size(), 1);
        TRY_COMPARE(pager->pagesText(), "");
        QTRY_VERIFY(service.problems().empty());
    }

    void webhookThatIsAddedCatchesUpAndOneThatIsRenamedGoesOn()
    {
        const auto pager = std::make_unique<StandIn>("pagerduty");
        Service service;
        service.show(200'000);
        Webhook webhook = pager->webhook();
        QVERIFY(saveWebhooks({webhook}));
        service.refresh();
        service.show(200'000);
        TRY_COMPARE(pager->pagesText(), "g:warning");
        QVERIFY(pager->texts[0].endsWith(" late."));
        service.order(AlarmAction::Acknowledge);
        TRY_COMPARE(pager->pagesText(), "g:warning:acknowledged");

        webhook.name = "renamed";
        QVERIFY(saveWebhooks({webhook}));
        service.refresh();
        service.show(0);
        TRY_COMPARE(pager->pagesText(), "");
        QCOMPARE(pager->wakings, 1);
    }

    void eachTeamGetsItsOwnAndTheEndEvenIfTheOwnerChanges()
    {
        const auto payments = std::make_unique<HookServer>();
        const auto mail = std::make_unique<HookServer>();
        QVERIFY(saveWebhooks({{.name = "payments", .url = payments->url(), .owners = {"payments"}},
                              {.name = "mail", .url = mail->url(), .groups = {"mail-*"}}}));
        const QString runbook = settingsDirectory() + "/runbooks/g.toml";
        QVERIFY(writeFile(runbook, "version = 1\ngroup = 'g'\ntechnical_owner = 'Payments'"));
        Service service;
        showPoll(service, {groupBehind(200'000), groupBehind(200'000, 0s, "mail-eu")});
        TRY_COMPARE(payments->all("group") + ' ' + mail->all("group"), "g mail-eu");
        QVERIFY(QFile::remove(runbook));
        service.show(0);
        QCOMPARE(service.finishSending(30s), 0);
        QCOMPARE(payments->all("event") + ", " + mail->all("event"), "raised cleared, raised");
    }

    void alarmFromVersion1IsNotRepeatedButItsEndIsSent()
    {
        QVERIFY(restoreFixture("alarms-v1.sql", AlarmFile::path()));
        QVERIFY(runSql(
            AlarmFile::path(),
            {R"(UPDATE alarms SET state = replace(state, '"acknowledged_by":"night shift",', ''))"}));
        const auto server = std::make_unique<HookServer>();
        QVERIFY(saveWebhooks({{.name = "hook", .url = server->url()}}));
        Service service;
        service.show(600'000, "billing");
        QCOMPARE(service.alarms({"Prod-EU"}).at(0).since, newYear.utc);
        QTest::qWait(1500);
        service.show(0, "billing");
        QCOMPARE(service.finishSending(30s), 0);
        QCOMPARE(server->all("event"), "cleared");
    }

    void pagesGoOutWhileNothingCanBeWrittenAndTheFileCatchesUp()
    {
        const auto pager = std::make_unique<StandIn>("pagerduty");
        QVERIFY(saveWebhooks({pager->webhook()}));
        {
            Service service;
            service.show(200'000);
            TRY_COMPARE(pager->pagesText(), "g:warning");
            std::optional<FullDisk> full(std::in_place);
            service.show(2'000'000);
            const bool isPaged = QTest::qWaitFor(
                [&] { return pager->pagesText() == "g:critical" && !service.health().isStoring; },
                30'000);
            full.reset();
            QVERIFY(isPaged);
            QTRY_VERIFY_WITH_TIMEOUT(service.health().isStoring, 60'000);
            QCOMPARE(service.finishSending(30s), 0);
        }
        Service later;
        later.show(2'000'000);
        later.show(0);
        TRY_COMPARE(pager->pagesText(), "");
        QCOMPARE(pager->wakings, 2);
    }

    void onlyAWatchWhosePollsSucceedCallsTheHeartbeat()
    {
        const auto server = std::make_unique<HookServer>();
        QVERIFY(saveWebhooks(
            {{.name = "alive", .kind = "heartbeat", .url = server->url(), .every = 1s}}));
        Service window;
        window.show(200'000);
        AlarmService watch;
        watch.watchUnattended({});
        watch.open({"Prod-EU"});
        QTest::qWait(1500);
        QCOMPARE(server->posts.size(), 0U);
        showPoll(watch, {groupBehind(200'000)});
        TRY_COMPARE(server->posts.size(), 2U);
        watch.tick({"Prod-EU"}, newYear + 1min);
        QTRY_COMPARE(watch.waiting(), 0);
        QTest::qWait(500);
        const size_t calls = server->posts.size();
        QTest::qWait(2500);
        QCOMPARE(server->posts.size(), calls);
    }
};

LAGWARDEN_SUITE(Paging);
#include "tst_paging.moc"
