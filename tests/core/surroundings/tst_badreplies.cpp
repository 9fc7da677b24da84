// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/monitor/inquiry.h"
#include "core/surroundings/connectclient.h"
#include "core/surroundings/kubectl.h"
#include "core/surroundings/surroundings.h"
#include "tests/support/hookserver.h"
#include "tests/support/suites.h"
#include "tests/support/surroundings/staging.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// Stand-ins for Connect and kubectl that answer slowly, hugely or wrongly.
class BadReplies : public QObject
{
    Q_OBJECT

private slots:
    void fromConnect_data()
    {
        QTest::addColumn<QByteArray>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("message");
        const QByteArray ok = "200 OK";
        QTest::newRow("silent") << QByteArray() << QByteArray() << "No answer within 1 s";
        QTest::newRow("huge") << ok << QByteArray(300'000, ' ') << "is over 100 kB";
        QTest::newRow("a web page") << ok << QByteArray("<html>") << "is not its REST API";
        QTest::newRow("deeply nested") << ok << QByteArray(50'000, '[') << "is not its REST API";
        QTest::newRow("other JSON")
            << ok << QByteArray(R"({"a": {"status": 5}})") << "is not its REST API";
        QTest::newRow("no login") << QByteArray("401 No") << QByteArray()
                                  << "connect_authorization_env";
        QTest::newRow("an error") << QByteArray("500 No")
                                  << QByteArray(R"({"message": "Request timed out"})")
                                  << "Request timed out";
    }

    void fromConnect()
    {
        QFETCH(const QByteArray, status);
        QFETCH(const QByteArray, body);
        QFETCH(const QString, message);
        HookServer server;
        server.isSilent = status.isEmpty();
        server.answers = {{status, body}};
        ConnectClient client({server.origin()}, {status.isEmpty() ? 1s : 30s, 100'000});
        const auto all = served([&] { return client.connectors({}); });
        QVERIFY(!all);
        VERIFY_HAS(all.failure().text(), message);
    }

    void anotherClustersConnectIsNotUsed()
    {
        HookServer server;
        server.answers = {{"200 OK", R"({"kafka_cluster_id": "staging"})"}};
        qputenv("CONNECT_LOGIN", "Basic bWFkZTp1cA==");
        ConnectClient client({server.origin(), "CONNECT_LOGIN"});
        VERIFY_HAS(served([&] { return checkServes(client, "production", {}); }).failure().what,
                   "another Kafka cluster, staging");
        QVERIFY(server.posts.front().head.contains("authorization: basic "));
    }

    void fromKubectl_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("message");
        QTest::newRow("silent") << "exec /bin/sleep 60" << "no answer within 1 s";
        QTest::newRow("endless") << "exec /usr/bin/yes" << "printed over 100 kB";
        QTest::newRow("not JSON") << "echo Please log in" << "not the JSON";
        QTest::newRow("refused")
            << "echo noise >&2; echo 'error: the token has expired' >&2; exit 1"
            << "kubectl says: error: the token has expired";
        QTest::newRow("missing") << "" << "must be on the PATH";
    }

    void fromKubectl()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, message);
        const auto restore = standInForKubectl(script);
        const Result<PodList> pods =
            Kubectl({"test"}, {script.contains("sleep") ? 1s : 30s, 100'000}).pods({});
        QVERIFY(!pods);
        VERIFY_HAS(pods.failure().text(), message);
    }

    void theLogIsThatOfTheRunWhichEnded()
    {
        const auto restore = standInForKubectl(R"(echo "$@")");
        const Pod pod{.space = "shop",
                      .name = "a",
                      .container = "app",
                      .state = "CrashLoopBackOff",
                      .exitReason = "Error",
                      .exitedAt = 1s};
        QCOMPARE(*Kubectl({"--odd name"}).log(pod, {}),
                 "--context=--odd name logs --namespace=shop pod/a --container=app --tail=30 "
                 "--limit-bytes=65536 --previous=true");
    }

    void aPollDoesNotWaitForAnAnswer()
    {
        std::promise<int> answer;
        std::future<int> later = answer.get_future();
        Inquiry<int> inquiry;
        const InquiryPace pace{Instant::now()};
        inquiry.ask(pace, 1h, [&later] { return later.get(); });
        QCOMPARE(inquiry.take(pace), std::nullopt);
        QVERIFY(!inquiry.isDue({pace.now + 1h}, 1s));
        answer.set_value(7);
        QCOMPARE(inquiry.take({pace.now, true}), 7);
    }

    void profilesKeepWhatTheyName()
    {
        const Result<Profile> profile =
            parseProfile("version = 1\nname = 'p'\nbootstrap_servers = 'a:1'\nconnect = ' "
                         "connectors:8083/connectors/x/status '\n"
                         "kubernetes_context = 'prod'\nkubernetes_namespaces = 'Shop; billing'\n",
                         "p");
        QCOMPARE(profile->connect.url, "http://connectors:8083");
        QCOMPARE(profile->kubernetes.namespaces, QStringList({"shop", "billing"}));
        QVERIFY(*parseProfile(spellProfile(*profile), "p") == *profile);
        QCOMPARE(*parseConnectUrl("http://connectors"), "http://connectors");
        QVERIFY(!parseNamespaces("--all"));
    }

private:
    /// The call blocks, and the server needs this thread's events.
    template<typename Call>
    static std::invoke_result_t<Call> served(const Call &call)
    {
        auto running = std::async(std::launch::async, call);
        while (running.wait_for(5ms) != std::future_status::ready)
            QCoreApplication::processEvents();
        return running.get();
    }

    static QScopeGuard<std::function<void()>> standInForKubectl(const QString &script)
    {
        const QString folder = freshHome();
        if (!script.isEmpty() && writeFile(folder + "/kubectl", "#!/bin/sh\n" + script.toUtf8()))
            QFile::setPermissions(folder + "/kubectl", QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", folder.toUtf8());
        return QScopeGuard<std::function<void()>>([path] { qputenv("PATH", path); });
    }
};

LAGWARDEN_SUITE(BadReplies);

#include "tst_badreplies.moc"
