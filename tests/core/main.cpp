// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/suites.h"

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    return lagwarden::testing::runSuites();
}
