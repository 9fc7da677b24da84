// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/suites.h"

#include "core/base/language.h"
#include "core/base/workerthread.h"

#include <QTemporaryDir>

namespace lagwarden::testing {
namespace {

std::vector<Suite> &suites()
{
    static std::vector<Suite> all;
    return all;
}

} // namespace

bool addSuite(Suite suite)
{
    suites().push_back(std::move(suite));
    return true;
}

QString freshHome()
{
    static const QTemporaryDir homes;
    static int count = 0;
    const QString home = homes.filePath(QString::number(++count));
    QDir().mkpath(home);
    qputenv("LAGWARDEN_HOME", home.toLocal8Bit());
    return home;
}

int runSuites()
{
    // Qt's stack dump hangs when a thread other than the test's own aborts.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    // No test may reach the keychain of whoever runs it.
    qputenv("DBUS_SESSION_BUS_ADDRESS",
            qEnvironmentVariable("LAGWARDEN_TEST_BUS", "disabled:").toUtf8());
#ifdef Q_OS_MACOS
    qputenv("LAGWARDEN_NO_KEYCHAIN", "1");
#endif
    speak(Language::English);
    QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "--list") {
        for (const Suite &suite : suites())
            QTextStream(stdout) << suite.name << (suite.isLong ? " long\n" : "\n");
        return 0;
    }
    const bool isNamed = arguments.size() > 1 && !arguments.at(1).startsWith('-');
    const QString wanted = isNamed ? arguments.takeAt(1) : QString();
    int ran = 0;
    QStringList failed;
    for (const Suite &suite : suites()) {
        if (isNamed ? wanted != suite.name : suite.isLong)
            continue;
        freshHome();
        if (QTest::qExec(suite.make().get(), arguments) != 0)
            failed << suite.name;
        ++ran;
    }
    if (ran == 0)
        qCritical("There is no suite named %s.", qPrintable(wanted));
    if (!failed.isEmpty())
        qCritical("FAILED SUITES: %s", qPrintable(failed.join(", ")));
    return WorkerThread::waitForRetired(30s) && ran > 0 && failed.isEmpty() ? 0 : 1;
}

} // namespace lagwarden::testing
