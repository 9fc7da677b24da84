// SPDX-License-Identifier: GPL-3.0-or-later
// The records command against `kcat | grep`, over ten million records on real Kafka.
#include "core/schemas/schema.h"
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/recordwriter.h"
#include "tests/support/schemas/standinregistry.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lagwarden::bench {
namespace {

constexpr int searchedPartitions = 10;
constexpr int perPartition = 1'000'000;

const QByteArray orderSchema =
    QByteArray("{'type':'record','name':'Order','fields':[{'name':'ref','type':'string'},{'name':'"
               "account','type':'long'},"
               "{'name':'amount','type':{'type':'bytes','logicalType':'decimal','precision':12,'"
               "scale':2}},"
               "{'name':'placed','type':{'type':'long','logicalType':'timestamp-millis'}},"
               "{'name':'state','type':{'type':'enum','name':'State','symbols':['NEW','PAID']}},{'"
               "name':'note','type':['null','string']},"
               "{'name':'lines','type':{'type':'array','items':{'type':'record','name':'Line','"
               "fields':[{'name':'sku','type':'string'},{'name':'count','type':'int'}]}}}]}")
        .replace('\'', '"');
const QByteArray orderJson =
    QByteArray("{'ref':'order-00000000','account':48129224,'amount':'1234.50','placed':'2026-03-"
               "01T10:00:00.000Z','state':'PAID',"
               "'note':'leave at the "
               "door','lines':[{'sku':'A7-blue','count':2},{'sku':'B8-red','count':1}]}")
        .replace('\'', '"');

void fillTopic(const QString &bootstrap, const QString &topic, const QByteArray &pattern)
{
    testing::KafkaAdmin(bootstrap).setPartitions(topic, searchedPartitions);
    testing::RecordWriter writer(bootstrap);
    constexpr int atOnce = 50'000;
    for (int first = 0; first < searchedPartitions * perPartition; first += atOnce) {
        writer.write({topic, first / perPartition}, atOnce, [&](int i) {
            return testing::RecordWriter::Draft{
                {},
                "account-" + QByteArray::number(i),
                QByteArray(pattern).replace(
                    "order-00000000",
                    "order-" + QByteArray::number(first + i).rightJustified(8, '0'))};
        });
    }
}

/// Returns the seconds that it takes, and notes its peak memory.
double timeSearch(const QStringList &options, int expected, double &peak)
{
    QProcess program;
    const double taken = millisecondsOf([&] {
        program.start(testing::programPath("lagwarden-cli"),
                      QStringList{"records", "--json", "--find", "order-07719876"} + options);
        while (!program.waitForFinished(50) && program.state() != QProcess::NotRunning)
            peak = std::max(peak, peakMegabytes(program.processId()));
    });
    const QJsonDocument json = QJsonDocument::fromJson(program.readAllStandardOutput());
    if (json["records"].toArray().size() != 1 || json["scanned"] != expected
        || json["complete"] != true)
        qFatal("The search did not find the one record.");
    return taken / 1000;
}

double timeKcat(const QString &bootstrap, const QString &topic)
{
    // By default kcat idles for a second whenever its queue is full, and for half of one at the
    // end.
    const QString command = QString("kcat -C -b %1 -t %2 -e -q -X queued.min.messages=10000000 -X "
                                    "queued.max.messages.kbytes=2000000 "
                                    "-X fetch.wait.max.ms=10 | LC_ALL=C grep -aFc order-07719876")
                                .arg(bootstrap, topic);
    QProcess shell;
    const double taken = millisecondsOf([&] {
        shell.start("bash", {"-c", command});
        shell.waitForFinished(-1);
    });
    if (shell.readAll().trimmed() != "1")
        qFatal("kcat did not find the one record.");
    return taken / 1000;
}

} // namespace

void measureSearch()
{
    const testing::KafkaCluster cluster(1);
    const QString bootstrap = cluster.bootstrap();
    testing::StandInRegistry registry;
    const SchemaPtr schema = *parseSchema({RecordFormat::Avro, {{"order", orderSchema}}});
    fillTopic(bootstrap, "json", orderJson);
    fillTopic(bootstrap, "avro",
              testing::framed(registry.add("order", orderSchema), *schema->encode(orderJson, {})));

    for (const auto &[topic, share] : {std::pair(QString("json"), 1.0), {"avro", 0.5}}) {
        const QStringList options{"-b", bootstrap, "--schema-registry", registry.url(), "--topic"};
        Samples ours;
        Samples theirs;
        double peak = 0;
        double peakOfTenth = 0;
        for (int round = 0; round < 3; ++round) {
            theirs.push_back(timeKcat(bootstrap, topic));
            ours.push_back(
                timeSearch(options + QStringList{topic}, searchedPartitions * perPartition, peak));
            timeSearch(options + QStringList{topic + ":7"}, perPartition, peakOfTenth);
        }
        const double kcat = report("kcat | grep, 10 M records of " + topic, "s", theirs);
        const double speed =
            report("Our speed over kcat's", "times", {kcat / report("records --find", "s", ours)});
        verdict(QString("at least %1 times").arg(share), speed >= share);
        report("Peak memory over 1 M records", "MB", {peakOfTenth});
        verdict("under 1.5 times that",
                report("Peak memory over 10 M records", "MB", {peak}) < 1.5 * peakOfTenth);
    }
}

} // namespace lagwarden::bench
