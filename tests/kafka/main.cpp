// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/kafkacluster.h"
#include "tests/support/secure/securekafka.h"
#include "tests/support/suites.h"

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const int outcome = lagwarden::testing::runSuites();
    lagwarden::testing::KafkaCluster::stopShared();
    lagwarden::testing::SecureKafka::stopShared();
    return outcome;
}
