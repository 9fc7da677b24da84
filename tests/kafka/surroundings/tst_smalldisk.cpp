// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/resetstage.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/surroundings/staging.h"

using namespace lagwarden;
using namespace lagwarden::testing;

/// A real broker whose logs are on a disk of 64 MB.
class FillingDisk : public QObject
{
    Q_OBJECT

private slots:
    void aFillingDiskIsForecastAndGuardsRetention()
    {
        REQUIRE_KAFKA();
        const QString disk = qEnvironmentVariable("LAGWARDEN_SMALL_DISK");
        QVERIFY(!disk.isEmpty());
        const KafkaCluster kafka(1, {"log.dirs=" + disk + "/logs",
                                     "metadata.log.dir=" + freshHome() + "/metadata",
                                     "broker.rack=eu-1"});
        KafkaAdmin admin(kafka.bootstrap());
        admin.setPartitions("filled", 1, 1, {{"retention.ms", "60000"}});
        admin.commit("stopped", {{{"filled", 0}, 0}});
        const PacedProducer producer(kafka.bootstrap(), "filled", 1, 250, 1000);
        const auto run = [&kafka](const QStringList &arguments) {
            return runCli(arguments + QStringList{"-b", kafka.bootstrap()});
        };

        const CliRun status = run({"status", "--observe", "40s", "--check", "--json"});
        QCOMPARE(status.json().value("cluster_findings")[0]["code"], "disk-filling");
        QVERIFY(status.exitCode == 5
                && status.json().value("alarms")[0]["causes"]["disk"] == "critical");
        const QJsonValue broker =
            run({"brokers", "--observe", "20s", "--json"}).json().value("brokers")[0];
        const QJsonValue dir = broker["log_dirs"][0];
        QVERIFY(broker["rack"] == "eu-1" && dir["total_bytes"] == 64 << 20);
        COMPARE_WITHIN(dir["full_in_s"].toDouble(), dir["usable_bytes"].toDouble() / (250 * 1020),
                       0.1);

        const QStringList extend{"retention", "--topic", "filled", "--keep"};
        const CliRun refused = run(extend + QStringList{"1h"} + aloneOn("filled"));
        QCOMPARE(refused.failedGuards(), QStringList{"disk"});
        VERIFY_HAS(refused.err, "Group stopped is not catching up");
        const PacedConsumers consumers(kafka.bootstrap(), {"stopped", {"filled"}, 900});
        QVERIFY(Watcher(kafka.bootstrap()).untilStable("stopped", 1));
        const CliRun extended = run(extend + QStringList{"1h"} + aloneOn("filled"));
        VERIFY_EXIT(extended, 0);
        QVERIFY(extended.json().value("seen")["drain_s"].toDouble(-1) >= 0);
    }
};

LAGWARDEN_LONG_SUITE(FillingDisk);

#include "tst_smalldisk.moc"
