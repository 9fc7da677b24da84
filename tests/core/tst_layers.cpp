// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "tests/support/cli.h"
#include "tests/support/suites.h"

#include <QProcess>

using namespace lagwarden;
using namespace lagwarden::testing;

/// The check that every build runs, on a small tree with one planted include.
class Layers : public QObject
{
    Q_OBJECT

private slots:
    void onlyIncludesThatGoDownPass_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("complaint");
        const QString notLower = "is not in a lower layer";
        QTest::newRow("down") << "core/top/a.cpp" << "\"core/low/b.h\"" << "";
        QTest::newRow("ui to core") << "ui/shell/a.cpp" << "\"core/top/a.h\"" << "";
        QTest::newRow("within ui") << "ui/shell/a.cpp" << "\"ui/plots/a.h\"" << "";
        QTest::newRow("up") << "core/low/a.cpp" << "\"core/top/a.h\"" << notLower;
        QTest::newRow("up, in brackets") << "core/low/a.cpp" << "<core/top/a.h>" << notLower;
        QTest::newRow("sideways") << "core/left/a.h" << "\"core/right/a.h\"" << notLower;
        QTest::newRow("core to ui") << "core/top/a.cpp" << "\"ui/shell/a.h\"" << notLower;
        QTest::newRow("ui to app") << "ui/shell/a.cpp" << "\"app/a.h\"" << notLower;
        QTest::newRow("relative") << "core/low/a.cpp" << "\"../top/a.h\"" << "must be named from";
        QTest::newRow("unlisted") << "core/new/a.cpp" << "\"core/low/b.h\"" << "not in core/layers";
        QTest::newRow("mutual") << "core/low/c.cpp" << "\"core/low/b.h\"" << "include each other";
    }

    void onlyIncludesThatGoDownPass()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, header);
        QFETCH(const QString, complaint);
        const QString root = freshHome();
        QVERIFY(writeFile(root + "/core/layers.txt", "# A comment\ntop\nleft right\nlow\n"));
        QVERIFY(writeFile(root + "/core/low/b.h", "#include \"core/low/c.h\"\n"));
        QVERIFY(writeFile(root + '/' + file, "#include " + header.toUtf8() + '\n'));
        QProcess check;
        check.start("cmake", {"-DROOT=" + root, "-P", programPath("CheckLayers.cmake")});
        QVERIFY(check.waitForFinished());
        const QString said = check.readAllStandardError();
        QVERIFY2(said.contains(complaint), qPrintable(said));
        QCOMPARE(check.exitCode(), complaint.isEmpty() ? 0 : 1);
    }
};

LAGWARDEN_SUITE(Layers);

#include "tst_layers.moc"
