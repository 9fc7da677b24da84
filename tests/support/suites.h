// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace lagwarden::testing {

struct Suite
{
    const char *name;
    bool isLong; ///< Run only when named.
    std::function<std::unique_ptr<QObject>()> make;
};

bool addSuite(Suite suite);

/// Runs every suite of the executable, or `PROGRAM Suite [QTest arguments]` one, each with an
/// empty LAGWARDEN_HOME. `PROGRAM --list` names them, for ctest.
int runSuites();

/// Points LAGWARDEN_HOME at a new empty folder, and returns it.
QString freshHome();

} // namespace lagwarden::testing

#define LAGWARDEN_ADD_SUITE(Class, isLong)                                                         \
    static const bool added##Class =                                                               \
        lagwarden::testing::addSuite({#Class, isLong, [] { return std::make_unique<Class>(); }})
#define LAGWARDEN_SUITE(Class) LAGWARDEN_ADD_SUITE(Class, false)
#define LAGWARDEN_LONG_SUITE(Class) LAGWARDEN_ADD_SUITE(Class, true)

#define COMPARE_WITHIN(actual, expected, share)                                                    \
    QVERIFY2(std::abs(double(actual) - double(expected)) <= std::abs(double(expected)) * (share),  \
             qPrintable(QString("%1, not %2").arg(double(actual)).arg(double(expected))))
