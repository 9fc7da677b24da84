// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/receivers/webhookfile.h"
#include "core/alarms/service/alarmservice.h"
#include "core/alarms/service/alarmstore.h"
#include "core/base/home.h"
#include "tests/core/alarms/alarmbench.h"
#include "tests/support/hookserver.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QFileInfo>
#include <QSignalSpy>

using namespace lagwarden;
using namespace lagwarden::testing;

class AlarmFiles : public QObject
{
    Q_OBJECT

    const AlarmPlace m_place{"Prod-EU"};

    static void show(AlarmService &service, qint64 backlog, Millis at, Millis age = 0s)
    {
        showPoll(service, {groupBehind(backlog, age)}, at);
    }

private slots:
    void init() { freshHome(); }

    void rulesOfVersion1OpenWholeAndAreSavedTheSame()
    {
        QVERIFY(writeFile(alarmRulesPath(), contentOf(":/fixtures/alarms-v1.toml")));
        const Result<AlarmRules> rules = loadAlarmRules();
        QVERIFY(rules);
        using enum AlarmSetting;
        const AlarmRule &billing = rules->ruleFor("billing-eu");
        QCOMPARE(billing.value(Age, 0), std::nullopt);
        QCOMPARE(billing.value(Age, 1), 120);
        QCOMPARE(billing.value(Backlog, 1), 50'000);
        QCOMPARE(billing.value(Partition, 2), 20'000);
        QCOMPARE(billing.value(ClearBelow), 50);
        QCOMPARE(billing.value(Hold), 60);
        QCOMPARE(rules->defaults().value(ContactAfter), 120);
        QVERIFY(rules->ruleFor("tmp-1").isMuted && !rules->ruleFor("tmp-12").isMuted);
        QVERIFY(saveAlarmRules(*rules));
        QVERIFY(loadAlarmRules()->texts() == rules->texts());
    }

    void mistakeInTheRulesIsNamed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("said");
        QTest::newRow("unknown key") << "version = 1\nbacklog = 5" << "no setting \"backlog\"";
        QTest::newRow("with its line") << "version = 1\n\nhold = 'soon'" << "line 3";
        QTest::newRow("falling tiers") << "version = 1\nbacklog_warning = '2M'" << "must be above";
        QTest::newRow("no pattern") << "version = 1\n[[group]]\nmuted = true" << "needs a pattern";
        QTest::newRow("share") << "version = 1\nclear_below = '120%'" << "1% to 100%";
        QTest::newRow("newer") << "version = 2" << "newer";
        QTest::newRow("too many") << "version = 1\n"
                                         + QString("[[group]]\npattern = 'a'\n").repeated(201)
                                  << "at most 200";
    }
    void mistakeInTheRulesIsNamed()
    {
        const QFETCH(QString, text);
        const QFETCH(QString, said);
        const Result<AlarmRules> rules = parseAlarmRules(text, "alarms.toml");
        QVERIFY(!rules);
        QVERIFY2(rules.failure().text().contains(said), qPrintable(rules.failure().text()));
    }

    void webhooksOfVersion1OpenWholeAndAreSavedForTheirOwnerAlone()
    {
        QVERIFY(writeFile(webhooksPath(), contentOf(":/fixtures/webhooks-v1.toml")));
        const Webhooks expected{{"chat", "slack", "${CHAT_HOOK}"},
                                {"pager",
                                 "template",
                                 "https://pager.example/v2/enqueue",
                                 {"Authorization: Token ${PAGER_TOKEN}"},
                                 R"({"dedup_key": "{{key}}", "event_action": "{{action}}"})",
                                 AlarmLevel::Critical,
                                 true,
                                 true}};
        QVERIFY(*loadWebhooks() == expected);
        QVERIFY(saveWebhooks(expected));
        QVERIFY(*loadWebhooks() == expected);
        QVERIFY(!QFileInfo(webhooksPath())
                     .permissions()
                     .testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void nativeReceiversAreReadInAnySpellingAndSavedTheSame()
    {
        QVERIFY(writeFile(
            webhooksPath(),
            "version = 1\n[[webhook]]\nname = 'a'\nAPI-Key = ' k '\nkind = 'OpsGenie'\n"
            "groups = 'billing-*'\nowners = ['pay*']\nca_file = 'ca.pem'\n"
            "[[webhook]]\nname = 'b'\nkind = 'heartbeat'\nurl = '${BEAT}'\nevery = '5m'"));
        const Webhooks expected{
            {.name = "a",
             .kind = "opsgenie",
             .key = "k",
             .groups = {"billing-*"},
             .owners = {"pay*"},
             .caFile = "ca.pem"},
            {.name = "b", .kind = "heartbeat", .url = "${BEAT}", .every = 5min}};
        QVERIFY(*loadWebhooks() == expected);
        QVERIFY(saveWebhooks(expected));
        QVERIFY(*loadWebhooks() == expected);
    }

    void mistakeInTheWebhooksRepeatsNoSecret()
    {
        for (const char *line :
             {"url = SECRET", "url = 'ftp://h/SECRET'", "'SECRET' = 1", "url = \"https://h/SECRET",
              "url = 'https://h'\nheaders = ['SECRET']", "kind = 'SECRET'",
              "kind = 'pagerduty'\napi_key = 'SECRET'", "url = 'https://h'\nsecret = 'SECRET'"}) {
            QVERIFY(writeFile(webhooksPath(),
                              QByteArray("version = 1\n[[webhook]]\nname = 'a'\n") + line));
            const Result<Webhooks> webhooks = loadWebhooks();
            QVERIFY2(!webhooks && !webhooks.failure().text().contains("SECRET"), line);
        }
    }

    void statesOfVersion1OpenWhole()
    {
        QVERIFY(restoreFixture("alarms-v1.sql", AlarmFile::path()));
        Alarms alarms;
        AlarmStore store;
        store.change("prod-eu", alarms, [] {});
        QVERIFY(!store.problem());
        QVERIFY(alarms.at("billing")
                == (Alarm{"billing",
                          {{AlarmCause::Backlog, AlarmLevel::Critical},
                           {AlarmCause::Age, AlarmLevel::Warning}},
                          newYear.utc,
                          AlarmLevel::Critical,
                          newYear.utc + 15min,
                          newYear.utc + 15min,
                          1,
                          true,
                          "night shift"}));
        QCOMPARE(alarms.at("").shelvedUntil, Millis(4'102'444'800s));
    }

    void waitingPollsAndTicksAreCountedApart()
    {
        AlarmService service;
        service.open(m_place);
        service.open({"other"});
        for (int poll = 0; poll < 3; ++poll)
            service.judge(m_place, std::make_shared<Assessment>(Assessment{.at = newYear}),
                          std::make_shared<TeamFiles>());
        service.tick({"other"}, newYear);
        QCOMPARE(service.pollsWaiting(m_place), 3);
        QCOMPARE(service.ticksWaiting(m_place), 0);
        QCOMPARE(service.ticksWaiting({"other"}), 1);
        QTRY_COMPARE(service.pollsWaiting(m_place) + service.ticksWaiting({"other"}), 0);
    }

    void twoWatchersSendOnceAndARestartSendsNothingAgain()
    {
        const auto server = std::make_unique<HookServer>();
        QVERIFY(saveWebhooks({{.name = "hook", .url = server->url()}}));
        QVERIFY(writeFile(alarmRulesPath(), "version = 1\nhold = 'off'"));
        {
            std::array<AlarmService, 2> services;
            for (AlarmService &service : services) {
                service.open(m_place);
                show(service, 200'000, 0s);
                QCOMPARE(service.alarms(m_place).size(), 1U);
            }
            QTRY_COMPARE(server->all("event"), "raised");
            services[1].obey(m_place, {{AlarmAction::Acknowledge, "g", "night shift"}},
                             newYear.utc);
            QCOMPARE(services[0].finishSending(30s) + services[1].finishSending(30s), 0);
        }
        AlarmService later;
        later.open(m_place);
        show(later, 200'000, 1h);
        QCOMPARE(later.alarms(m_place).at(0).acknowledgedBy, "night shift");
        QCOMPARE(later.alarms(m_place).at(0).since, newYear.utc);
        show(later, 0, 1h + 2s);
        QCOMPARE(later.finishSending(30s), 0);
        QCOMPARE(server->all("event"), "raised acknowledged cleared");
    }

    void watchersThatDisagreeDoNotFlapAndOneTakesOver()
    {
        QVERIFY(restoreFixture("alarms-v1.sql", AlarmFile::path()));
        QVERIFY(writeFile(alarmRulesPath(), "version = 1\nhold = 'off'"));
        AlarmService window;
        AlarmService watch;
        watch.watchUnattended({});
        const QSignalSpy byWindow(&window, &AlarmService::happened);
        const QSignalSpy byWatch(&watch, &AlarmService::happened);
        window.open(m_place);
        watch.open(m_place);
        for (Millis at{}; at < 20s; at += 2s) {
            show(watch, 200'000, at);
            show(window, 0, at);
        }
        QCOMPARE(byWatch.size(), 1);
        QCOMPARE(byWindow.size(), 0);
        watch.finishSending(30s);
        show(window, 0, 20s);
        QCOMPARE(byWindow.size(), 1);
    }

    void judgeIsWhoeverCanSeeAndTell()
    {
        const AlarmWatcher window{.id = "window", .hasContact = true, .canSend = false};
        AlarmWatcher watch{.id = "watch", .only = {"g"}, .hasContact = true, .since = 1h};
        QVERIFY(isJudgeOf("g", watch, {window}) && !isJudgeOf("g", window, {watch}));
        QVERIFY(!isJudgeOf("other", watch, {window}) && isJudgeOf("other", window, {watch}));
        watch.hasContact = false;
        QVERIFY(isJudgeOf("g", window, {watch}) && isJudgeOf({}, watch, {window}));
    }

    void commandsAcknowledgementIsHandedToAWatcherOnce()
    {
        QVERIFY(writeFile(alarmRulesPath(), "version = 1\nhold = 'off'"));
        AlarmService window;
        window.open(m_place);
        show(window, 200'000, 0s);
        AlarmService command;
        command.open(m_place);
        command.obey(m_place, {{AlarmAction::Acknowledge, "g", "night shift"}}, newYear.utc);
        QTRY_COMPARE(command.waiting(), 0);
        QStringList heard;
        connect(&window, &AlarmService::happened, &window,
                [&heard](const AlarmPlace &, const auto &news) {
                    heard << codeOf(news.at(0).kind) + " by " + news.at(0).who;
                });
        show(window, 200'000, 2s);
        show(window, 200'000, 4s);
        QCOMPARE(heard, QStringList{"acknowledged by night shift"});
    }

    void mistakeInARunbookDoesNotClearItsSlaAlarm()
    {
        const QString path = settingsDirectory() + "/runbooks/g.toml";
        QVERIFY(writeFile(alarmRulesPath(), "version = 1\nhold = 'off'"));
        AlarmService service;
        service.open(m_place);
        for (const auto &[rest, alarms] :
             {std::pair("delay_sla = '20s'", 1U), {"delay_sal = '20s'", 1U}, {"", 0U}}) {
            QVERIFY(writeFile(path, QByteArray("version = 1\ngroup = 'g'\n") + rest));
            show(service, 10, 0s, 45s);
            QCOMPARE(service.alarms(m_place).size(), alarms);
        }
    }

    void damagedFilesAreLeftAloneAndAlarmsGoOn()
    {
        const QByteArray damaged(5000, 'x');
        QVERIFY(writeFile(AlarmFile::path(), damaged));
        QVERIFY(writeFile(alarmRulesPath(), "version = 1\nhold = "));
        AlarmService service;
        service.open(m_place);
        for (const Millis at : {0s, 20s, 40s})
            show(service, 200'000, at);
        QCOMPARE(service.alarms(m_place).size(), 1U);
        QCOMPARE(service.problems().size(), 2U);
        QVERIFY(!service.health().isStoring);
        QCOMPARE(contentOf(AlarmFile::path()), damaged);
    }
};

LAGWARDEN_SUITE(AlarmFiles);
#include "tst_alarmfiles.moc"
