// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/profilestore.h"
#include "core/prometheus/prometheusclient.h"
#include "core/schemas/registry.h"
#include "core/surroundings/connectclient.h"
#include "core/tunnel/tunnel.h"
#include "core/workspace/target.h"
#include "tests/support/assessing.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/prometheusserver.h"
#include "tests/support/schemas/standinregistry.h"
#include "tests/support/secure/bastionserver.h"
#include "tests/support/secure/loopbackservers.h"
#include "tests/support/secure/pki.h"
#include "tests/support/suites.h"

#include <QHostAddress>
#include <QRandomGenerator>
#include <QTcpSocket>
#include <csignal>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Three real brokers with TLS, under names that only a real sshd can look up.
class Tunnels : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        REQUIRE_BASTION();
        m_bastion = std::make_unique<BastionServer>();
        m_port = freePorts(13);
        const QString plain = "PLAINTEXT://127.0.0.1:@PORT+0@,";
        m_cluster = std::make_unique<KafkaCluster>(
            3,
            QStringList{
                "listeners=" + plain + "TLS://127.0.0.1:@PORT+5@,CONTROLLER://127.0.0.1:@PORT+10@",
                "advertised.listeners=" + plain + "TLS://kafka-@N@.behind.invalid:@PORT+5@",
                "listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,TLS:SSL",
                "ssl.keystore.type=PEM", "ssl.keystore.location=" + pkiFile("behind.pem")},
            m_port);
        KafkaAdmin admin(m_cluster->bootstrap());
        admin.setPartitions("orders", 3);
        admin.appendToEach("orders", 100);
        admin.commit("billing", {{{"orders", 0}, 40}, {{"orders", 1}, 40}, {{"orders", 2}, 40}});
        m_profile = {.name = "prod", .bootstrapServers = {broker(1)}};
        m_profile.access.settings = {{"security.protocol", "ssl"},
                                     {"ssl.ca.location", pkiFile("ca.crt")}};
        m_profile.access.ssh = "bastion";
    }

    void init()
    {
        freshHome();
        QVERIFY(ProfileStore().save(m_profile));
    }

    void cleanupTestCase()
    {
        m_cluster.reset();
        m_bastion.reset();
    }

    void oneLoginReachesEveryBrokerAndEndsWithTheCommand()
    {
        const int before = m_bastion->logins();
        const CliRun status = runCli({"status", "--profile", "prod", "--json"});
        QVERIFY2(status.exitCode == 0, qPrintable(status.err));
        QCOMPARE(status.group("billing")["backlog"], 180);
        QVERIFY(status.group("billing")["oldest_unread_s"].isDouble());
        QCOMPARE(m_bastion->logins(), before + 1);
        QTRY_COMPARE(m_bastion->clients(), QStringList());

        const CliRun doctor = runCli({"doctor", "--profile", "prod"});
        QCOMPARE(doctor.exitCode, 0);
        for (const int node : {1, 2, 3})
            QVERIFY2(doctor.out.contains(broker(node) + " answers"), qPrintable(doctor.out));
        QCOMPARE(m_bastion->logins(), before + 2);
    }

    void nothingOutlivesAProgramThatIsKilled()
    {
        const QString scratch = freshHome();
        QVERIFY(ProfileStore().save(m_profile));
        const auto sockets = [&scratch] {
            return QDir(scratch).entryList({"lagwarden-*"}, QDir::Dirs);
        };
        QProcess watch;
        watch.start("env", {"TMPDIR=" + scratch, programPath("lagwarden-cli"), "watch", "--profile",
                            "prod"});
        QTRY_VERIFY_WITH_TIMEOUT(sockets().size() == 1
                                     && QFile::exists(scratch + '/' + sockets().at(0) + "/proxy"),
                                 30'000);
        QVERIFY(!(QFile::permissions(scratch + '/' + sockets().at(0))
                  & (QFile::ExeGroup | QFile::ExeOther)));
        const QStringList clients = m_bastion->clients();
        QVERIFY(!clients.isEmpty());
        // A closed terminal signals these too, while the program still has things to put back.
        for (const QString &id : clients) {
            ::kill(id.toInt(), SIGHUP);
            ::kill(id.toInt(), SIGTERM);
        }
        QTest::qWait(500);
        QCOMPARE(m_bastion->clients(), clients);
        watch.kill();
        QTRY_COMPARE(m_bastion->clients(), QStringList());
        QTRY_COMPARE(sockets(), QStringList());
    }

    void aResetAndItsUndoGoThroughTheSameBastion()
    {
        KafkaAdmin admin(m_cluster->bootstrap());
        admin.commit("rewound", {{{"orders", 0}, 90}});
        const QStringList cluster{"-b", QString("localhost:%1").arg(m_port), "--ssh",
                                  "ssh bastion"};
        const CliRun reset = runCli(
            QStringList{"reset", "--group", "rewound", "--topic", "orders:0", "--to-offset", "7"}
            + cluster + soloOn("rewound"));
        QVERIFY2(reset.exitCode == 0, qPrintable(reset.err));
        QCOMPARE(admin.committed("rewound").at({"orders", 0}), 7);
        const QJsonValue change = runCli({"audit", "--json"}).json().value("changes")[0];
        QCOMPARE(change["cluster"], cluster[1] + " via bastion");
        QVERIFY(runCli(QStringList{"audit"} + cluster).out.contains("rewound"));
        QVERIFY(!runCli({"audit", "-b", cluster[1], "--ssh", "stranger"}).out.contains("rewound"));

        const int before = m_bastion->logins();
        const CliRun undo =
            runCli(QStringList{"undo", change["id"].toString()} + soloOn("rewound"));
        QVERIFY2(undo.exitCode == 0, qPrintable(undo.err));
        QCOMPARE(admin.committed("rewound").at({"orders", 0}), 90);
        QCOMPARE(m_bastion->logins(), before + 1);
    }

    void failuresNameTheirCause_data()
    {
        QTest::addColumn<QString>("bastion");
        QTest::addColumn<QString>("server");
        QTest::addColumn<QString>("words");
        const QString port = QString::number(m_port + 5);
        QTest::newRow("key") << "stranger" << broker(1) << "Permission denied (publickey)";
        QTest::newRow("host key") << "unknown" << broker(1) << "check the key that it shows";
        QTest::newRow("no sshd") << QString("bastion:%1").arg(m_port + 9) << broker(1)
                                 << "Connection refused.";
        QTest::newRow("name") << "bastion" << "gone.invalid:" + port
                              << "bastion cannot connect to gone.invalid";
        QTest::newRow("TLS name") << "bastion" << "localhost:" + port
                                  << "is for another host: *.behind.invalid";
        QTest::newRow("an option") << "-oProxyCommand=true" << broker(1) << "must be a host";
    }

    void failuresNameTheirCause()
    {
        QFETCH(QString, bastion);
        QFETCH(QString, server);
        QFETCH(QString, words);
        const QString file = clientFile("security.protocol=SSL\nssl.truststore.location=ca.crt");
        for (const char *command : {"status", "doctor"}) {
            const CliRun run =
                runCli({command, "-b", server, "--command-config", file, "--ssh=" + bastion});
            QVERIFY(run.exitCode != 0);
            QVERIFY2((run.out + run.err).contains(words), qPrintable(run.out + run.err));
        }
    }

    void aRefusedLoginIsNotRepeatedUntilTheUserAsks()
    {
        const int before = m_bastion->refusals();
        QVERIFY(!tunnel::logIn("stranger", [] { return false; }));
        QTRY_COMPARE(m_bastion->refusals(), before + 1);
        // A connection that merely dropped would be tried again after a second.
        for (int poll = 0; poll < 25; ++poll) {
            const Result<QString> route = tunnel::forward("stranger", broker(1));
            QVERIFY(!route && route.failure().what.contains("Permission denied"));
            QTest::qWait(100);
        }
        QCOMPARE(m_bastion->refusals(), before + 1);
        tunnel::retry("stranger");
        QTRY_COMPARE(m_bastion->refusals(), before + 2);
    }

    void anInterruptEndsALoginThatHangs_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command : {"status", "doctor", "watch"})
            QTest::newRow(command) << command;
    }

    void anInterruptEndsALoginThatHangs()
    {
        QFETCH(QString, command);
        const LoopbackServer silent([](QTcpSocket *) {});
        const QStringList others = m_bastion->clients();
        const auto hasClient = [&] {
            return std::ranges::any_of(m_bastion->clients(),
                                       [&](const QString &id) { return !others.contains(id); });
        };
        QProcess program;
        program.start(programPath("lagwarden-cli"),
                      {command, "-b", broker(1), "--ssh", silent.address()});
        QTRY_COMPARE_WITH_TIMEOUT(silent.connections(), 1, 30'000);
        QVERIFY(hasClient());
        ::kill(pid_t(program.processId()), SIGINT);
        QVERIFY(program.waitForFinished(10'000)); // Left alone, ssh would wait for 15 s.
        QTRY_VERIFY(!hasClient());
        QCOMPARE(silent.connections(), 1);
    }

    void aDroppedTunnelIsNamedAndComesBack()
    {
        Watcher watcher(makeReader({m_profile}));
        const auto hasBacklog = [](const GroupLag &group) {
            return group.totals.backlog.sum == 180;
        };
        QVERIFY(watcher.until("billing", hasBacklog));
        const QString route = *tunnel::forward("bastion", broker(2));
        QVERIFY(route.startsWith("127.0.0.1:"));

        m_bastion->kill();
        QVERIFY(watcher.until([](const Assessment &seen) {
            return seen.failure && seen.failure->what.contains("ssh", Qt::CaseInsensitive);
        }));
        m_bastion->start();
        QVERIFY(watcher.until([](const Assessment &seen) {
            return !seen.failure && std::ranges::count(seen.brokers, true, &Broker::answering) == 3;
        }));
        QVERIFY(watcher.until("billing", hasBacklog));
        QCOMPARE(*tunnel::forward("bastion", broker(2)), route);
    }

    void manyBytesPassUnchangedBothWays()
    {
        const LoopbackServer echo([](QTcpSocket *socket) {
            connect(socket, &QTcpSocket::readyRead, socket,
                    [socket] { socket->write(socket->readAll()); });
        });
        std::vector<quint32> words(4'000'000);
        QRandomGenerator(3).fillRange(words.data(), std::ssize(words));
        const QByteArray sent(reinterpret_cast<const char *>(words.data()), std::ssize(words) * 4);
        QTcpSocket socket;
        socket.connectToHost(
            QHostAddress::LocalHost,
            tunnel::forward("bastion", echo.address())->section(':', 1).toUShort());
        socket.write(sent);
        QTRY_COMPARE_WITH_TIMEOUT(socket.bytesAvailable(), sent.size(), 60'000);
        QVERIFY(socket.readAll() == sent);
    }

    void theRegistryKeepsItsNameForTlsAndForItsHostHeader()
    {
        StandInRegistry server(HookServer::Tls);
        const int id = server.add("orders-value", R"("string")");
        const auto fetchFrom = [&](const QString &host) {
            Access access = m_profile.access;
            access.settings[registryUrlKey] = server.url().replace(QUrl(server.url()).host(), host);
            access.settings["schema.registry.ssl.ca.location"] = pkiFile("issuer.crt");
            return Registry(access).fetch({SchemaId::Short, id}, {});
        };
        const auto found = fetchFrom("registry.behind.invalid");
        QVERIFY2(found && *found, qPrintable(found ? QString() : found.failure().text()));
        QVERIFY(server.requests().back().contains("host: registry.behind.invalid:"));
        // Its certificate is also for 127.0.0.1, where the tunnel begins, which must not count.
        QVERIFY(
            fetchFrom("connect.behind.invalid").failure().what.contains("host name did not match"));
        QVERIFY(fetchFrom("gone.invalid")
                    .failure()
                    .what.contains("bastion cannot connect to gone.invalid"));
    }

    void connectAndPrometheusGoThroughItToo()
    {
        REQUIRE_PROMETHEUS();
        const PrometheusServer prometheus("global: {}");
        const LoopbackServer worker([](QTcpSocket *socket) {
            connect(socket, &QTcpSocket::readyRead, socket, [socket] {
                socket->write("HTTP/1.0 200 OK\r\n\r\n"
                              R"({"kafka_cluster_id":"behind"})");
                socket->disconnectFromHost();
            });
        });
        Profile profile = m_profile;
        profile.prometheus.url = prometheus.url().replace("127.0.0.1", "prometheus.behind.invalid");
        profile.connect.url =
            "http://" + worker.address().replace("127.0.0.1", "connect.behind.invalid");
        const QueryResult series = PrometheusClient(profile.prometheusWithRoute())
                                       .query("vector(7)", {Instant::now().utc / 1s * 1s, 15s, 1});
        QVERIFY2(series, qPrintable(series ? QString() : series.failure().text()));
        QCOMPARE(series->at(0).values.at(0), 7);
        QCOMPARE(*ConnectClient(profile.connectWithRoute()).clusterId({}), "behind");
    }

private:
    QString broker(int node) const
    {
        return QString("kafka-%1.behind.invalid:%2").arg(node).arg(m_port + node + 4);
    }

    std::unique_ptr<BastionServer> m_bastion;
    std::unique_ptr<KafkaCluster> m_cluster;
    int m_port = 0;
    Profile m_profile;
};

LAGWARDEN_SUITE(Tunnels);
#include "tst_tunnels.moc"
