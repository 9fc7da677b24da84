// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/figures.h"
#include "core/base/home.h"
#include "core/profile/secrets.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/secure/loopbackservers.h"
#include "tests/support/secure/securekafka.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"
#include "tests/ui/driver.h"
#include "tests/ui/testapp.h"
#include "ui/connect/connectdialog.h"
#include "ui/connect/reportlist.h"
#include "ui/connect/secretdialog.h"
#include "ui/connect/sshquestion.h"
#include "ui/theme/banner.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTimer>

using namespace lagwarden;
using namespace lagwarden::testing;

/// The real window on a real secured broker, with no keychain in reach.
class LoggingIn : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }
    void cleanupTestCase() { SecureKafka::stopShared(); }

    void init()
    {
        m_home = freshHome();
        m_app = std::make_unique<TestApp>();
        prompts().ask = askSecretInDialog;
    }

    void cleanup()
    {
        m_app.reset();
        prompts() = {};
    }

    void sshsQuestionsAreAskedInADialog()
    {
        SshQuestion passphrase("bastion", "Enter passphrase for key '<b>id</b>':", {});
        passphrase.show();
        QVERIFY(Driver(&passphrase).says("<b>id</b>"));
        Driver(&passphrase).type("Answer", "key-pass-72\r");
        QCOMPARE(passphrase.result(), QDialog::Accepted);
        QCOMPARE(passphrase.answer(), "key-pass-72");

        SshQuestion hostKey(
            "bastion", "Are you sure you want to continue connecting (yes/no/[fingerprint])?", {});
        hostKey.show();
        QTest::keyClick(&hostKey, Qt::Key_Return);
        QVERIFY(hostKey.result() != QDialog::Accepted);
    }

    void droppedFileIsShownTestedFixedAndSavedWithoutItsSecrets()
    {
        const SecureKafka &kafka = SecureKafka::shared();
        drop(&m_app->window,
             clientFile(kafka.properties(SecureKafka::Login)
                        + SecureKafka::password("SCRAM-SHA-256", "admin", "outdated")
                        + "group.id=billing"));
        QTRY_VERIFY(dialog());
        QVERIFY(message().startsWith("Settings taken: 7. Ignored: 1."));
        QVERIFY(report("imported").contains("group.id Lagwarden never joins")
                && report("imported").contains("sasl.password ***"));

        TestApp::click(dialog(), "Test connection");
        QTRY_VERIFY_WITH_TIMEOUT(
            report("steps").contains("Login The broker refused user \"admin\""), 60'000);
        type("sasl.password", "user-pass-73");
        TestApp::click(dialog(), "Test connection");
        QTRY_VERIFY_WITH_TIMEOUT(report("steps").contains("Rights The commits of 1 group"), 60'000);

        type("name", "prod\r");
        QTRY_VERIFY_WITH_TIMEOUT(message().contains("keychain"), 90'000);
        const QByteArray exported = m_app->saved([this] { TestApp::click(dialog(), "Export…"); });
        QVERIFY(exported.contains("SCRAM-SHA-256"));
        QCOMPARE(secretsIn(exported), QStringList());
        TestApp::click(dialog(), "Connect");
        QTRY_COMPARE_WITH_TIMEOUT(m_app->summary().title, "secure", 60'000);
        QCOMPARE(ProfileStore().find("prod")->access.secrets.at("sasl.password"), "ask");
        QVERIFY(!m_app->find<QLabel>("caveat")->isVisible());
        m_app.reset();
        QVERIFY(WorkerThread::waitForRetired(30s));
        QCOMPARE(secretsUnder(m_home), QStringList());
    }

    void savedClusterAsksForItsSecretAgainAfterACancel()
    {
        const Profile profile{
            .name = "prod",
            .bootstrapServers = {SecureKafka::shared().address(SecureKafka::ScramOnly)},
            .access = {{{"security.protocol", "sasl_plaintext"},
                        {"sasl.mechanism", "SCRAM-SHA-512"},
                        {"sasl.username", "admin"}},
                       {{"sasl.password", "ask"}}}};
        const auto openTyping = [&](const QString &keys) {
            QTimer::singleShot(0, [&] {
                QTest::keyClicks(
                    QApplication::activeModalWidget()->findChild<QLineEdit *>("secret"), keys);
            });
            m_app->connections.open({profile});
        };
        openTyping("\x1b");
        QTRY_VERIFY_WITH_TIMEOUT(
            m_app->banner("clusterBanner").contains("sasl.password is not known"), 30'000);
        openTyping("user-pass-73\r");
        QTRY_COMPARE_WITH_TIMEOUT(m_app->summary().title, "secure", 60'000);
    }

    void tunnelFilterAndUncheckedNamesAreTypedIn()
    {
        const SecureKafka &kafka = SecureKafka::shared();
        KafkaAdmin(kafka.address(SecureKafka::Plain)).commit("console-1", {{{"secure", 0}, 1}});
        const LoopbackServer tunnel = forwardTo(kafka.address(SecureKafka::Internal));
        m_app->press(QKeySequence::Open);
        QTest::keyClick(m_app->find<QComboBox>("encryption"), Qt::Key_Down);
        QTest::keyClick(m_app->find<QComboBox>("checks"), Qt::Key_Down);
        type("ssl.truststore.location", pkiFile("ca.crt"));
        QTest::keyClicks(m_app->find<QPlainTextEdit>("addresses"),
                         "kafka-0.invalid:9093 = " + tunnel.address());
        type("exclude", "console-*");
        type("servers", tunnel.address() + '\r');
        QTRY_COMPARE_WITH_TIMEOUT(m_app->listedGroups(), QStringList("secure"), 60'000);
        QCOMPARE(m_app->find<QLabel>("caveat")->text(), "TLS not verified\nGroups filtered");
    }

    void fileThatCannotBeUsedDoesNotConnectOnLess()
    {
        m_app->press(QKeySequence::Open);
        dialog()->importFile(clientFile("bootstrap.servers=127.0.0.1:1\nsecurity.protocol=SSL\nssl."
                                        "truststore.certificates=cut short"));
        type("name", "prod\r");
        QVERIFY(message().contains("not in PEM format"));
        type("ssl.truststore.location", pkiFile("ca.crt") + '\r');
        QTRY_VERIFY_WITH_TIMEOUT(message().contains("Nothing listens"), 30'000);

        dialog()->importFile(clientFile("security.protocol=SSL"));
        QCOMPARE(m_app->find<QLineEdit>("servers")->text(), "");
    }

    void chosenCaTakesThePlaceOfAnInlineOne()
    {
        m_app->press(QKeySequence::Open);
        dialog()->importFile(clientFile(
            "bootstrap.servers=127.0.0.1:1\nsecurity.protocol=SSL\nssl.truststore.certificates="
            + contentOf(pkiFile("other-ca.crt")).replace('\n', ' ')));
        const auto exported = [this] {
            return m_app->saved([this] { TestApp::click(dialog(), "Export…"); });
        };
        QVERIFY(exported().contains("BEGIN CERTIFICATE"));
        type("ssl.truststore.location", pkiFile("ca.crt"));
        QVERIFY(!exported().contains("BEGIN CERTIFICATE"));
    }

    void importNeverOverwritesTheSelectedClusterAndKeepsWhatHasNoField()
    {
        QVERIFY(ProfileStore().save({"prod", {"127.0.0.1:1"}}));
        Profile shared{
            .name = "prod-eu",
            .bootstrapServers = {"kafka-0.invalid:9093"},
            .access = {{{"security.protocol", "sasl_ssl"},
                        {"sasl.mechanism", "SCRAM-SHA-512"},
                        {"sasl.username", "on-call"},
                        {"client.rack", "eu-1a"}},
                       {{"sasl.password", "${TEST_KAFKA_PASSWORD}"}, {"ssl.key.password", "ask"}}}};
        shared.access.addresses = {{"kafka-0.invalid:9093", "127.0.0.1:1"}};
        shared.filter.exclude = {"console-consumer-*"};
        shared.writes.protectedGroups = {"a,b"};
        QVERIFY(writeFile(m_home + "/shared.toml", spellProfile(shared)));
        m_app->press(QKeySequence::Open);
        auto *saved = dialog()->findChild<QListWidget *>();
        saved->setCurrentRow(0);
        drop(m_app->find<QLineEdit>("servers"), m_home + "/shared.toml");
        QTRY_COMPARE(saved->currentRow(), 1);
        QVERIFY(message().contains("from the environment: TEST_KAFKA_PASSWORD"));

        QCOMPARE(m_app->saved([this] { TestApp::click(dialog(), "Export…"); }),
                 spellProfile(shared));
    }

private:
    ConnectDialog *dialog() const { return m_app->find<ConnectDialog>(); }
    QString message() const { return dialog()->findChild<Banner *>()->text(); }
    QString report(const QString &name) const { return m_app->find<ReportList>(name)->text(); }

    void type(const QString &field, const QString &text)
    {
        auto *edit = m_app->find<QLineEdit>(field);
        edit->selectAll();
        QTest::keyClicks(edit, text);
    }

    static void drop(QWidget *widget, const QString &path)
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        // Qt 6.4 has only the constructor that later ones deprecate.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QDragEnterEvent enter(QPoint(5, 5), Qt::MoveAction | Qt::CopyAction, &files, Qt::LeftButton,
                              Qt::ShiftModifier);
        QT_WARNING_POP
        QDropEvent release(QPointF(5, 5), enter.possibleActions(), &files, Qt::LeftButton,
                           Qt::ShiftModifier);
        QApplication::sendEvent(widget, &enter);
        QApplication::sendEvent(widget, &release);
        QCOMPARE(release.dropAction(), Qt::CopyAction);
    }

    QString m_home;
    std::unique_ptr<TestApp> m_app;
};

LAGWARDEN_SUITE(LoggingIn);
#include "tst_loggingin.moc"
