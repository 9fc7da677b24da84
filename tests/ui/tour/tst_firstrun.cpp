// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/base/language.h"
#include "core/base/logfile.h"
#include "core/workspace/connectionlog.h"
#include "tests/support/cli.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/suites.h"
#include "tests/ui/responder.h"
#include "ui/connect/connectdialog.h"
#include "ui/groups/grouplist.h"
#include "ui/help/shortcutsdialog.h"
#include "ui/shell/settingsdialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSplitter>
#include <QTimer>
#include <QTreeWidget>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

QString loggedText()
{
    const Result<QByteArray> log = readFile(LogFile::path(), 2'000'000);
    return log ? QString::fromUtf8(*log) : QString();
}

} // namespace

class FirstRun : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home = freshHome(); }

    void theProgramOpensNothingUntilAClusterIsSaved()
    {
        const auto logOfARun = [](const QString &awaited) {
            QProcess program;
            program.start(programPath("lagwarden"), {});
            std::ignore = QTest::qWaitFor([&] { return loggedText().contains(awaited); }, 60'000);
            QTest::qWait(500);
            program.kill();
            program.waitForFinished();
            return loggedText();
        };
        const QString first = logOfARun("librdkafka");
        QVERIFY2(first.contains("librdkafka") && !first.contains("opened"), qPrintable(first));
        QVERIFY(ProfileStore().save({"saved", {QString("127.0.0.1:%1").arg(freePorts())}}));
        QVERIFY(logOfARun("saved: opened").contains("saved: opened 127.0.0.1:"));
    }

    void aDrillIsReachedByKeyboardAlone()
    {
        const TestApp app;
        QCOMPARE(QApplication::focusWidget()->property("text"), "Connect to a cluster…");
        Responder::key(Qt::Key_Tab);
        Responder::key(Qt::Key_Tab);
        Responder::key(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(app.find<GroupList>()->isVisible(), 60'000);
        QVERIFY(app.connections.current()->target().traits().hasOwnClock());
        QVERIFY(!qobject_cast<QLineEdit *>(QApplication::focusWidget()));
    }

    void aClientFileFillsTheConnectDialog()
    {
        QVERIFY(writeFile(m_home + "/client.properties", "bootstrap.servers=127.0.0.1:1\n"));
        const TestApp app;
        QTimer answer;
        answer.callOnTimeout([&] {
            if (auto *dialog = app.find<QFileDialog>()) {
                answer.stop();
                dialog->findChild<QLineEdit *>("fileNameEdit")
                    ->setText(m_home + "/client.properties");
                static_cast<QDialog *>(dialog)->accept();
            }
        });
        answer.start(50ms);
        TestApp::click(&app.window, "Import a client file…");
        QTRY_VERIFY(app.find<ConnectDialog>());
        QTRY_COMPARE(app.find<QLineEdit>("servers")->text(), "127.0.0.1:1");
    }

    void theLayoutComesBack()
    {
        const auto stage = [](auto &cluster) { cluster.setPartitions("t", 1); };
        int width = 0;
        {
            TestApp app(stage);
            app.press(Qt::CTRL | Qt::Key_J);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            const int usual = app.find<GroupList>()->width();
            auto *handle = qobject_cast<QSplitter *>(app.find<GroupList>()->parent())->handle(2);
            QTest::mousePress(handle, Qt::LeftButton, {}, {2, 50});
            QTest::mouseMove(handle, {32, 50});
            QTest::mouseRelease(handle, Qt::LeftButton, {}, {2, 50});
            width = app.find<GroupList>()->width();
            QCOMPARE(width, usual + 30);
            QVERIFY(app.window.close());
        }
        const TestApp app(stage);
        QVERIFY(app.find<IncidentDock>()->isVisible());
        QTRY_COMPARE(app.find<GroupList>()->width(), width);
    }

    void shortcutsAreListedOnceEachAndCanBeSearched()
    {
        TestApp app;
        app.press(Qt::Key_F1);
        const auto listed = [tree = app.find<ShortcutsDialog>()->findChild<QTreeWidget *>()] {
            QStringList keys;
            for (QTreeWidgetItemIterator row(tree, QTreeWidgetItemIterator::NotHidden); *row;
                 ++row) {
                if ((*row)->parent())
                    keys << (*row)->text(1);
            }
            return keys;
        };
        QStringList all = listed();
        const auto shown = [](const char *keys) {
            return QKeySequence(keys).toString(QKeySequence::NativeText);
        };
        QVERIFY(all.size() > 70 && all.contains(shown("Ctrl+Shift+R")));
        all.removeAll(shown("Alt+Left"));
        all.removeAll(shown("Alt+Right"));
        for (const QAction *menu : app.window.menuBar()->actions()) {
            if (const QKeySequence keys = QKeySequence::mnemonic(menu->text()); !keys.isEmpty())
                all << keys.toString();
        }
        QCOMPARE(all.removeDuplicates(), 0);
        Driver(app.find<ShortcutsDialog>()).type("Find", "poll now");
        QCOMPARE(listed(), QStringList{"F5"});
    }

    void theLogTellsOfAnOutageOnceAndHoldsNoSecret()
    {
        const LogFile log;
        TestApp app;
        logConnections(app.connections);
        Profile profile{"down", {QString("127.0.0.1:%1").arg(freePorts())}, {}, 200ms};
        profile.access.settings = {{"security.protocol", "sasl_ssl"},
                                   {"sasl.mechanism", "PLAIN"},
                                   {"sasl.username", "on-call"},
                                   {"sasl.password", "pass-word-74"}};
        const ClusterConnection *connection = app.connections.open({profile});
        QTRY_VERIFY_WITH_TIMEOUT(connection->latest(), 60'000);
        const AssessmentPtr first = connection->latest();
        QTRY_VERIFY_WITH_TIMEOUT(connection->latest() != first, 60'000);
        app.press(Qt::Key_F12);
        const QString shown =
            Driver(&app.window).visible<QPlainTextEdit>([](auto *) { return true; })->toPlainText();
        QCOMPARE(shown.count("Nothing listens there"), 1);
        QVERIFY(!shown.contains("pass-word-74"));
    }

    void theLogLeavesOutWhatAnotherProgramSaid()
    {
        QCOMPARE(loggedCause({"No token could be had: you sent\nBasic cGFzcw==", "Check it."}),
                 "No token could be had… Check it.");
        QCOMPARE(loggedCause({"无法获取令牌：Basic cGFzcw=="}), "无法获取令牌…");
        QCOMPARE(loggedCause({"No token has come from https://login.example:8443/t?key=pass"}),
                 "No token has come from https://login.example:8443/t…");
    }

    void theLogKeepsToLinesAndToItsSize()
    {
        const LogFile log;
        qInfo("a name\nwith a line of its own");
        QCOMPARE(loggedText().count('\n'), 1);
        for (int line = 0; line < 1500; ++line)
            qInfo().noquote() << QString(5000, 'x');
        qInfo("the last");
        QVERIFY(loggedText().endsWith(" info the last\n"));
        for (const QFileInfo &file : QDir(m_home).entryInfoList(QDir::Files))
            QVERIFY(file.size() < 1'003'000);
        QCOMPARE(QDir(m_home).entryList(QDir::Files),
                 QStringList({"lagwarden.log", "lagwarden.log.old"}));
    }

    void aLanguageCanBeChosenAndGivenBack()
    {
        TestApp app;
        for (const std::optional<Language> language : {std::optional(Language::Chinese), {}}) {
            auto *settings = Responder(app).open<SettingsDialog>(Qt::CTRL | Qt::Key_Comma);
            QTest::keyClick(settings->findChild<QComboBox *>(),
                            language ? Qt::Key_End : Qt::Key_Home);
            TestApp::click(settings, "Save");
            QVERIFY(savedLanguage() == language);
        }
    }

private:
    QString m_home;
};

LAGWARDEN_SUITE(FirstRun);
#include "tst_firstrun.moc"
