// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/figures.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/secure/brokerproxy.h"
#include "tests/support/suites.h"
#include "tests/ui/testapp.h"
#include "ui/connect/connectdialog.h"
#include "ui/plots/plotpanel.h"
#include "ui/theme/banner.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

using namespace lagwarden;
using namespace lagwarden::testing;

class Connecting : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        freshHome();
        m_app = std::make_unique<TestApp>();
    }

    void cleanup() { m_app.reset(); }

    void wrongAddressGivesItsCauseInPlace()
    {
        TestApp::click(&m_app->window, "Connect to a cluster…");
        type("servers", "127.0.0.1:port\r");
        QVERIFY(message().contains("is not a broker address"));

        const QString closed = QString("127.0.0.1:%1").arg(freePorts());
        type("name", "down");
        type("servers", closed + '\r');
        QCOMPARE(message(), ""); // Back in the event loop while it tries.
        QTRY_VERIFY_WITH_TIMEOUT(message().contains("refused"), 30'000);
        QVERIFY(ProfileStore().profiles().empty());

        TestApp::click(dialog(), "Keep trying in the window");
        QTRY_VERIFY_WITH_TIMEOUT(m_app->banner("clusterBanner").contains(closed), 30'000);
        QCOMPARE(usualTarget().profile.name, "down");
    }

    void savedClusterFillsTheForm()
    {
        QVERIFY(usualTarget().traits().hasOwnClock());
        QVERIFY(ProfileStore().save({"a & b", {"127.0.0.1:1", "127.0.0.1:2"}, "staging", 5s}));
        m_app->press(QKeySequence::Open);
        auto *saved = dialog()->findChild<QListWidget *>();
        QTest::mouseClick(saved->viewport(), Qt::LeftButton, {},
                          saved->visualItemRect(saved->item(0)).center());
        QCOMPARE(m_app->find<QLineEdit>("servers")->text(), "127.0.0.1:1, 127.0.0.1:2");
        QCOMPARE(m_app->find<QLineEdit>("interval")->text(), "5s");
    }

    void realConsumersFallBehindAndCatchUpOnScreen()
    {
        REQUIRE_KAFKA();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("orders", 4);
        admin.appendToEach("orders", 3000);
        const PacedProducer producer(bootstrap, "orders", 4, 500);
        PacedConsumers consumers(bootstrap,
                                 {"billing", {"orders"}, 100, ConsumerPlan::Classic, 300ms}, 2);

        m_app->press(Qt::CTRL | Qt::Key_D);
        m_app->press(QKeySequence::Open);
        type("name", "local");
        type("environment", "test");
        type("interval", "500ms");
        type("servers", bootstrap + '\r');
        QTRY_COMPARE_WITH_TIMEOUT(m_app->summary().title, "billing", 60'000);
        QCOMPARE(m_app->find<QLabel>("badge")->text(), "TEST");
        QTRY_COMPARE_WITH_TIMEOUT(m_app->summary().figures.at(3).value, "not draining", 60'000);
        consumers.setRate(5000);
        QTRY_COMPARE_WITH_TIMEOUT(m_app->summary().figures.at(3).value, "caught up", 60'000);
        QCOMPARE(m_app->connections.all().size(), 2);

        // The incident is in the history, for a window that opens later.
        m_app.reset();
        QVERIFY(WorkerThread::waitForRetired(30s));
        m_app = std::make_unique<TestApp>();
        m_app->connections.open(usualTarget());
        const PlotScene &scene = m_app->find<PlotPanel>()->scene();
        QTRY_COMPARE_WITH_TIMEOUT(scene.grid->rows.size(), 4, 60'000);
        QVERIFY(std::ranges::any_of(scene.grid->totals,
                                    [](const Cell &cell) { return cell.backlog > 5000; }));
    }

    void slowBrokersAndOurOwnRequestRateAreShown()
    {
        REQUIRE_KAFKA();
        BrokerProxy network(KafkaCluster::shared().bootstrap());
        Target target = network.target();
        target.profile.interval = 500ms;
        m_app->window.resize(1920, 1080);
        m_app->connections.open(target);
        const auto polling = [this] { return m_app->find<QLabel>("polling")->text(); };
        QTRY_VERIFY_WITH_TIMEOUT(polling().contains(QRegularExpression("[1-9].* requests/s")),
                                 30'000);

        network.setRoundTrip(600ms);
        QTRY_VERIFY_WITH_TIMEOUT(m_app->banner("clusterBanner").contains("Polls are slow"), 60'000);
        QVERIFY2(polling().contains("slowed to every"), qPrintable(polling()));
        network.setRoundTrip(0ms);
        QTRY_VERIFY_WITH_TIMEOUT(polling().contains("  every 0.5 s"), 60'000);
        QTRY_COMPARE(m_app->banner("clusterBanner"), "");
        m_app.reset();
    }

private:
    ConnectDialog *dialog() const { return m_app->find<ConnectDialog>(); }
    QString message() const { return dialog()->findChild<Banner *>()->text(); }

    void type(const QString &field, const QString &text)
    {
        auto *edit = m_app->find<QLineEdit>(field);
        edit->selectAll();
        QTest::keyClicks(edit, text);
    }

    std::unique_ptr<TestApp> m_app;
};

LAGWARDEN_SUITE(Connecting);
#include "tst_connecting.moc"
