// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/webhooksender.h"
#include "tests/core/alarms/alarmbench.h"
#include "tests/support/hookserver.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkAccessManager>

using namespace lagwarden;
using namespace lagwarden::testing;

class Posting : public QObject
{
    Q_OBJECT

    static AlarmMessage about(const QString &name, AlarmChange::Kind kind = AlarmChange::Raised,
                              AlarmLevel level = AlarmLevel::Critical)
    {
        GroupLag group = groupBehind(600'000, 90s, name);
        group.findings = {{.code = FindingCode::FallingBehind, .summary = "It falls behind"}};
        group.drain = {true, 10min};
        const Runbook runbook{.links = {"https://wiki.example/g"}};
        return messageOf(
            {kind, {name, {{AlarmCause::Backlog, level}}, newYear.utc, level}, newYear.utc},
            {"prod"}, &group, &runbook);
    }

    static QJsonObject bodyOf(const Webhook &webhook, const AlarmMessage &message)
    {
        return QJsonDocument::fromJson(*webhook.bodyFor(message)).object();
    }

private slots:
    void messageCarriesTheFigures()
    {
        const QJsonObject json = bodyOf({}, about("g"));
        const QJsonObject expected{{"version", 1},
                                   {"event", "raised"},
                                   {"action", "trigger"},
                                   {"level", "critical"},
                                   {"cause", "backlog"},
                                   {"cluster", "prod"},
                                   {"group", "g"},
                                   {"backlog", 600'000},
                                   {"oldest_unread_s", 90},
                                   {"produce_rate", 100},
                                   {"consume_rate", 100},
                                   {"drain_s", 600},
                                   {"data_loss_s", QJsonValue()},
                                   {"verdict", "It falls behind"},
                                   {"runbook_url", "https://wiki.example/g"}};
        for (const QString &key : expected.keys())
            QVERIFY2(json[key] == expected[key], qPrintable(key));
        QCOMPARE(about("g", AlarmChange::Cleared).text(u"key"), json["key"].toString());
        QVERIFY(about("G").text(u"key") != json["key"].toString());
    }

    void groupsNameStaysText()
    {
        const QString name = R"(a", "admin": true, "b": "{{cluster}} ${HOME} \ <!channel> & %1)";
        const QJsonObject filled =
            bodyOf({.kind = "template",
                    .body = R"({"who": "{{ group }}", "n": {{backlog}}, "loss": {{data_loss_s}}})"},
                   about(name));
        QCOMPARE(filled, (QJsonObject{{"who", name}, {"n", 600'000}, {"loss", QJsonValue()}}));
        const QString slack = bodyOf({.kind = "slack"}, about(name))["text"].toString();
        QVERIFY2(slack.contains("&lt;!channel&gt; &amp; %1 on prod"), qPrintable(slack));
    }

    void templateIsCheckedBeforeItIsNeeded()
    {
        for (const char *body : {R"({"a": {{group}}})", R"({"a": "{{nothing}}"})", "plain", ""})
            QVERIFY2(!checkWebhooks({{"hook", "template", "https://h.example", {}, body}}), body);
    }

    void takesOnlyItsLevelsAndNoDrills()
    {
        const Webhook pager{.from = AlarmLevel::Critical};
        AlarmMessage message = about("g");
        QVERIFY(pager.wants(message));
        QVERIFY(!pager.wants(about("g", AlarmChange::Raised, AlarmLevel::Warning)));
        QVERIFY(!Webhook{.onlyEscalated = true}.wants(message));
        message.isDrill = true;
        QVERIFY(!pager.wants(message));
    }

    void floodIsSummedUpAndNothingInItIsLost()
    {
        RateLimiter gate;
        QCOMPARE(gate.pass({about("first")}, 0s).size(), 1U);
        AlarmMessages many;
        for (int number = 0; number < 300; ++number)
            many.push_back(about(QString::number(number)));
        const AlarmMessages summed = gate.pass(many, 1s);
        QCOMPARE(summed.size(), 1U);
        QCOMPARE(summed[0].fields["count"], 300);
        QCOMPARE(summed[0].fields["alarms"].toArray().size(), 100);
        // A pager must be able to close what it was told of singly.
        QCOMPARE(gate.pass({about("first", AlarmChange::Cleared)}, 2s).at(0).text(u"action"),
                 "resolve");
        QVERIFY(gate.pass(many, 3s).empty());
        QVERIFY(gate.pass({about("late")}, 4s).empty());
        const AlarmMessage second = gate.pass({}, 61s).at(0);
        QCOMPARE(second.fields["count"], 301);
        QVERIFY(second.text(u"key") != summed[0].text(u"key"));

        for (int number = 0; number < 300; ++number)
            many[number] = about(QString::number(number), AlarmChange::Cleared);
        const AlarmMessages ends = gate.pass(many, 62s);
        QCOMPARE(ends.size(), 1U);
        QCOMPARE(ends[0].text(u"key"), summed[0].text(u"key"));
        QCOMPARE(ends[0].text(u"action"), "resolve");
        // After a restart, it cannot know how they were announced.
        QCOMPARE(RateLimiter().pass(many, 0s).size(), RateLimiter::maxForeignEnds + 1);
    }

    void retriesInOrderUntilItIsAccepted()
    {
        HookServer server;
        server.answers = {"503 Busy", "429 Slow down"};
        qputenv("HOOK_TOKEN", "abc");
        QNetworkAccessManager network;
        WebhookSender sender(network,
                             {.name = "hook",
                              .url = server.url(),
                              .headers = {"Authorization: Bearer ${HOOK_TOKEN}"}},
                             {1ms, 1ms});
        sender.offer({about("a"), about("b")}, 0s);
        QTRY_COMPARE(sender.waiting(), 0U);
        QCOMPARE(server.all("group"), "a a a b");
        QVERIFY(server.posts[0].head.contains("authorization: bearer abc"));
        QVERIFY(!sender.problem());
    }

    void quittingDoesNotWaitOutAPause()
    {
        HookServer server;
        server.answers = {"503 Busy"};
        QNetworkAccessManager network;
        WebhookSender sender(network, {.name = "hook", .url = server.url()}, {1h});
        sender.offer({about("a")}, 0s);
        QTRY_VERIFY(sender.problem());
        sender.flush();
        QTRY_COMPARE(server.all("group"), "a a");
    }

    void givesUpVisiblyAndNamesNoSecret_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<int>("tries");
        QTest::newRow("failing") << QByteArray("500 Broken") << 3;
        QTest::newRow("refused") << QByteArray("404 Not found") << 1;
        QTest::newRow("moved") << QByteArray("307 Moved\r\nLocation: /elsewhere") << 1;
        QTest::newRow("nobody listens") << QByteArray() << 0;
    }
    void givesUpVisiblyAndNamesNoSecret()
    {
        const QFETCH(QByteArray, answer);
        HookServer server;
        server.answers.assign(10, answer);
        QNetworkAccessManager network;
        WebhookSender sender(network,
                             {.name = "hook",
                              .url = answer.isEmpty()
                                         ? QString("http://127.0.0.1:%1/SECRET").arg(freePorts())
                                         : server.url()},
                             {1ms, 1ms});
        sender.offer({about("a")}, 0s);
        QTRY_COMPARE(sender.waiting(), 0U);
        QTEST(int(server.posts.size()), "tries");
        const QString said = sender.problem().value_or(Failure()).text();
        QVERIFY2(said.contains("missed 1 message") && said.contains(answer.left(3))
                     && !said.contains("SECRET"),
                 qPrintable(said));
        sender.forgive();
        QVERIFY(!sender.problem());
    }
};

LAGWARDEN_SUITE(Posting);
#include "tst_webhooks.moc"
