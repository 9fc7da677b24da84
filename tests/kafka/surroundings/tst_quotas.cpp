// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/profilestore.h"
#include "tests/kafka/resetstage.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/recordwriter.h"
#include "tests/support/surroundings/staging.h"

#include <QJsonDocument>
#include <QStorageInfo>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// The bytes of each partition, by its name such as `orders-0`.
std::map<QString, qint64> apachesSizes()
{
    const QString printed = KafkaCluster::shared().runTool("LogDirsCommand", {"--describe"});
    const QJsonDocument json = QJsonDocument::fromJson(printed.mid(printed.indexOf('{')).toUtf8());
    std::map<QString, qint64> sizes;
    for (const QJsonValue partition : json["brokers"][0]["logDirs"][0]["partitions"].toArray())
        sizes[partition["partition"].toString()] = partition["size"].toInteger();
    return sizes;
}

} // namespace

/// True sizes and client quotas on a real broker, beside Apache's own tools.
class DisksAndQuotas : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void brokersAgreesWithApachesTools()
    {
        const ResetStage stage("weighed");
        RecordWriter(stage.bootstrap).write({"weighed", 1}, 3000, [](int) {
            return RecordWriter::Draft{.value = QByteArray(1000, 'v')};
        });
        const QJsonValue broker =
            runCli({"brokers", "-b", stage.bootstrap, "--json"}).json().value("brokers")[0];
        const QJsonValue dir = broker["log_dirs"][0];
        const std::map<QString, qint64> apache = apachesSizes();
        QCOMPARE(dir["largest_topics"][0]["topic"], "weighed");
        QCOMPARE(dir["largest_topics"][0]["bytes"].toInteger(),
                 apache.at("weighed-0") + apache.at("weighed-1") + apache.at("weighed-2"));
        qint64 all = 0;
        for (const auto &[partition, bytes] : apache)
            all += bytes;
        QCOMPARE(dir["kafka_bytes"].toInteger(), all);
        QCOMPARE(dir["total_bytes"].toInteger(), QStorageInfo(dir["path"].toString()).bytesTotal());
        QVERIFY(dir["usable_bytes"].toInteger() > 0 && dir["full_in_s"].isNull()
                && broker["rack"].isNull());
        QCOMPARE(broker["leaders"].toInteger(), std::ssize(apache));
        QCOMPARE(broker["under_replicated"], 0);
        QCOMPARE(broker["address"], stage.bootstrap);
    }

    /// Reading records is not needed for it.
    void theTimeToLossBySizeGoesByTheLogsTrueSize()
    {
        ResetStage stage("capped");
        stage.admin.setPartitions("capped-log", 1, 1, {{"retention.bytes", "20000000"}});
        RecordWriter(stage.bootstrap).write({"capped-log", 0}, 5000, [](int) {
            return RecordWriter::Draft{.value = QByteArray(1000, 'v')};
        });
        stage.admin.commit("capped-reader", {{{"capped-log", 0}, 0}});
        const PacedProducer producer(stage.bootstrap, "capped-log", 1, 20, 1000);
        QVERIFY(ProfileStore().save(
            {.name = "blind", .bootstrapServers = {stage.bootstrap}, .readsRecords = false}));
        const CliRun run = runCli({"status", "--profile", "blind", "--group", "capped-reader",
                                   "--observe", "8s", "--json"});
        const QJsonObject group = run.group("capped-reader");
        const double bytes = double(apachesSizes().at("capped-log-0"));
        QVERIFY2(group["data_loss_estimated"] == false, qPrintable(run.out));
        COMPARE_WITHIN(group["data_loss_if_stopped_s"].toDouble(),
                       (20e6 - bytes) / 1015 / group["produce_rate"].toDouble(), 0.05);
    }

    void theQuotaThatAppliesIsSetAndUndone()
    {
        ResetStage stage("flooded");
        KafkaCluster &kafka = KafkaCluster::shared();
        // A quota for the client id alone would be overridden by this one.
        kafka.runConfigTool({"--alter", "--add-config", "producer_byte_rate=900000000",
                             "--entity-type", "users", "--entity-name", "ANONYMOUS"});
        const auto apachesQuotas = [&kafka] {
            return kafka.runConfigTool(
                {"--describe", "--entity-type", "users", "--entity-type", "clients"});
        };
        const PacedProducer producer(
            stage.bootstrap, "flooded", 3, 400, 1000,
            {{"client.id", "flood"}, {"batch.size", "16384"}, {"max.in.flight", "1"}});
        const QStringList throttle{"throttle", "-b",          stage.bootstrap, "--group",
                                   "flooded",  "--byte-rate", "50kB"};
        QCOMPARE(runCli(throttle + aloneOn("flooded")).failedGuards(), QStringList{"quota"});

        const CliRun set =
            runCli(throttle + QStringList{"--client-id", "flood"} + aloneOn("flooded"));
        VERIFY_EXIT(set, 0);
        VERIFY_HAS(apachesQuotas(), "'ANONYMOUS', client-id 'flood' are producer_byte_rate=50000");
        COMPARE_WITHIN(set.json().value("terms")["rate"].toDouble(), 49, 0.1);
        QCOMPARE(runCli({"audit", "--in-force", "--json"}).json()["changes"].toArray().size(), 1);
        const auto producedRate = [&stage](const QString &span) {
            return runCli({"status", "-b", stage.bootstrap, "--group", "flooded", "--no-age",
                           "--observe", span, "--json"})
                .group("flooded")
                .value("produce_rate")
                .toDouble(-1);
        };
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(producedRate("12s") - 50) < 40, 60'000);

        const CliRun tighter =
            runCli(QStringList{"throttle", "-b", stage.bootstrap, "--group", "flooded",
                               "--byte-rate", "40kB", "--client-id", "flood"}
                   + aloneOn("flooded"));
        VERIFY_EXIT(tighter, 0);
        const auto undo = [](const CliRun &change) {
            return runCli(QStringList{"undo", change.json()["id"].toString()} + aloneOn("flooded"));
        };
        VERIFY_HAS(undo(set).err, "has been changed since");
        QCOMPARE(undo(tighter).exitCode, 0);
        QCOMPARE(undo(set).exitCode, 0);
        QVERIFY(!apachesQuotas().contains("flood"));
        QCOMPARE(runCli({"audit", "--in-force", "--json"}).json()["changes"].toArray().size(), 0);
        kafka.runConfigTool({"--alter", "--delete-config", "producer_byte_rate", "--entity-type",
                             "users", "--entity-name", "ANONYMOUS"});
    }

    void aQuotaCountsRecordsAsTheyAreCompressed()
    {
        const ResetStage stage("squeezed");
        std::optional<PacedProducer> producer;
        producer.emplace(
            stage.bootstrap, "squeezed", 1, 2000, 1000,
            std::map<QString, QString>{{"compression.type", "gzip"}, {"linger.ms", "100"}});
        const QJsonObject plan = runCli({"throttle", "-b", stage.bootstrap, "--group", "squeezed",
                                         "--client-id", "c", "--byte-rate", "10kB", "--json"})
                                     .json();
        producer.reset();
        const double records =
            runCli({"status", "-b", stage.bootstrap, "--group", "squeezed", "--json"})
                .group("squeezed")
                .value("partitions")[0]["end"]
                .toDouble();
        const double each = double(apachesSizes().at("squeezed-0")) / records;
        QVERIFY(each < 50);
        COMPARE_WITHIN(plan["seen"]["rate_per_broker"].toDouble(), 10'000 / each, 0.25);
    }

    void aQuotaThatHoldsAGroupBackIsNamed()
    {
        ResetStage stage("held");
        RecordWriter(stage.bootstrap).write({"held", 0}, 30'000, [](int) {
            return RecordWriter::Draft{.value = QByteArray(1000, 'v')};
        });
        stage.admin.commit("held-slow", {{{"held", 0}, 0}});
        KafkaCluster::shared().runConfigTool({"--alter", "--add-config",
                                              "consumer_byte_rate=100000", "--entity-type",
                                              "clients", "--entity-name", "c-1"});
        const auto throttling = [&stage](const QString &group) {
            return findingIn(runCli({"status", "-b", stage.bootstrap, "--group", group, "--observe",
                                     "15s", "--json"}),
                             group, "throttled");
        };
        {
            const PacedConsumers slow(stage.bootstrap, {"held-slow", {"held"}, 10});
            QVERIFY(throttling("held-slow").isEmpty());
        }
        const PacedConsumers quick(stage.bootstrap, {"held", {"held"}, 100'000});
        QJsonObject finding;
        for (int tries = 0; tries < 6 && finding.isEmpty(); ++tries)
            finding = throttling("held");
        QCOMPARE(finding["summary"], "Throttled by the quota of client id c-1");
        VERIFY_HAS(finding["evidence"].toString(), "is 100 kB/s on each broker");
    }
};

LAGWARDEN_SUITE(DisksAndQuotas);

#include "tst_quotas.moc"
