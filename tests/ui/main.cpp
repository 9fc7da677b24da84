// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/kafkacluster.h"
#include "tests/support/suites.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    const int outcome = lagwarden::testing::runSuites();
    lagwarden::testing::KafkaCluster::stopShared();
    return outcome;
}
