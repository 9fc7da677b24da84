// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/remedies/rawrecords.h"
#include "tests/support/schemas/serializerrun.h"
#include "tests/support/schemas/standinregistry.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QDirIterator>

using namespace lagwarden;
using namespace lagwarden::testing;

class RealRecords : public QObject
{
    Q_OBJECT

    QTemporaryDir m_work;
    QString m_bootstrap;

    CliRun run(const QString &command, const QStringList &more) const
    {
        return runCli(QStringList{command, "-b", m_bootstrap} + more
                      + (more.contains("--json") ? QStringList() : QStringList{"--json"}));
    }

    /// Qt's own JSON would round the numbers, so the text is compared.
    static QStringList valuesIn(const CliRun &listed)
    {
        QStringList values;
        for (const auto &match : QRegularExpression("\"value\":(\\{.*?\\}),\"encoding\":\"json\"")
                                     .globalMatch(listed.out))
            values << match.captured(1).replace('"', '\'');
        return values;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        REQUIRE_SERIALIZERS();
        m_bootstrap = KafkaCluster::shared().bootstrap();
    }

    void whatConfluentsSerializersWriteIsDecodedExactly()
    {
        StandInRegistry registry;
        KafkaAdmin(m_bootstrap).setPartitions("confluent", 1);
        QCOMPARE(SerializerRun(m_work, {"confluent", m_bootstrap, registry.url()}).failure(), "");
        registry.demand("Basic " + QByteArray("reader:p@ss").toBase64());
        const QString file = m_work.filePath("client.properties");
        QVERIFY(writeFile(
            file,
            "schema.registry.url=" + registry.url().toUtf8()
                + "\nbasic.auth.credentials.source=USER_INFO\nbasic.auth.user.info=reader:p@ss\n"));
        const QStringList topic{"--topic", "confluent", "--command-config", file};

        const QString avro = "{'id':9007199254740993,'amount':'-12345678901234567890.123456789','"
                             "placed':'2026-03-01T10:00:00.123456Z',"
                             "'day':'1969-12-31','ref':'00000000-0000-0000-0000-000000000001','"
                             "note':'Zoë \\'Z\\'','to':{'city':'Oslo'},'tags':{'weight':0.1}}";
        const QString order = "{'id':18446744073709551615,'state':'PAID','total':{'currency':'EUR',"
                              "'cents':-250},'lines':[{'sku':'A7','sizes':[-1,2]}],"
                              "'counts':{'a':4611686018427387905},'placed':'2026-03-01T10:00:00."
                              "000005Z','points':0,'token':'/w=='}";
        const CliRun all = run("records", topic);
        QCOMPARE(valuesIn(all), QStringList({avro, avro, order, "{'sku':'B8','sizes':[]}",
                                             "{'id':12345678901234567890123,'who':'José'}"}));
        const QJsonArray records = all.json()["records"].toArray();
        QCOMPARE(records[0][u"key"][u"id"], 7719876);
        QCOMPARE(records[0][u"format"], "avro");
        QCOMPARE(records[2][u"format"], "protobuf");
        QCOMPARE(records[4][u"format"], "json-schema");
        QCOMPARE(all.json()["complete"], true);

        for (const auto &[option, text, count] : {std::tuple("--find", "9007199254740993", 2),
                                                  {"--find", "9007199254740992", 0},
                                                  {"--find", "Zoë \"Z", 2},
                                                  {"--key", "7719876", 1},
                                                  {"--field", "lines.sku=A7", 1},
                                                  {"--field", "lines.sku=A", 0},
                                                  {"--field", "id=18446744073709551615", 1},
                                                  {"--header", "__value_schema_id", 1}})
            QVERIFY2(
                run("records", topic + QStringList{option, text}).json()["records"].toArray().size()
                    == count,
                text);

        // Without the registry, the .proto file or its descriptors do as well.
        for (const QString &schema :
             {programPath("schemas/order.proto"), m_work.filePath("shop.desc")})
            QCOMPARE(valuesIn(run("records", {"--topic", "confluent", "--from", "2", "--to", "2",
                                              "--schema", schema})),
                     QStringList{order});

        QVERIFY(
            run("doctor", {"--command-config", file}).out.contains("The schema registry answers"));
        const CliRun refused = run("records", {"--topic", "confluent", "--undecodable",
                                               "--schema-registry", registry.url()});
        QCOMPARE(refused.json()["records"].toArray().size(), 0);
        QCOMPARE(refused.json()["complete"], false);
        QVERIFY(refused.json()["schema_error"].toString().contains("refuses access (HTTP 401)"));

        StandInRegistry other;
        QCOMPARE(run("records", topic + QStringList{"--schema-registry", other.url()}).exitCode, 0);
        QVERIFY(!other.requests().isEmpty() && !other.requests().join().contains("authorization"));
    }

    void eachOfApicuriosFramesIsDecoded()
    {
        StandInRegistry registry;
        const QString api = registry.url() + "/apis/registry/v2";
        KafkaAdmin(m_bootstrap).setPartitions("apicurio", 1);
        QCOMPARE(SerializerRun(m_work, {"Serializers", "frames", m_bootstrap, api, "apicurio"})
                     .failure(),
                 "");
        const QStringList pair{"{'id':7,'customer':'private-name-7','note':null}",
                               "{'currency':'','cents':-5}"};
        for (const QString &url : {api, registry.url()})
            QCOMPARE(valuesIn(run("records", {"--topic", "apicurio", "--schema-registry", url})),
                     pair + pair + pair);
    }

    void theRecordThatAJavaConsumerFailsOnIsFoundSkippedRepairedAndReplayed()
    {
        const QString home = freshHome();
        StandInRegistry registry;
        const QString api = registry.url() + "/apis/registry/v2";
        KafkaAdmin admin(m_bootstrap);
        admin.setPartitions("billing", 2);
        admin.commit("billing-audit", {{{"billing", 1}, 3000}});
        QCOMPARE(
            SerializerRun(m_work, {"Serializers", "poison", m_bootstrap, api, "billing"}).failure(),
            "");
        const QStringList consume{"Serializers", "consume", m_bootstrap, api, "billing"};
        std::optional<SerializerRun> consumer(std::in_place, m_work, consume);
        QTRY_VERIFY_WITH_TIMEOUT(consumer->output().contains("failed at 1337"), 90'000);
        QCOMPARE(admin.committed("billing").at({"billing", 1}), 1000);

        const QStringList group{"--group", "billing", "--schema-registry", api};
        CliRun status;
        const auto isStuck = [&] {
            status = run("status", group + QStringList{"--observe", "5s"});
            return status.group("billing")["findings"][0]["code"] == "stuck-partition";
        };
        QVERIFY2(QTest::qWaitFor(isStuck, 180'000), qPrintable(status.out));
        const QJsonValue finding = status.group("billing")["findings"][0];
        QVERIFY2(finding["evidence"].toString().endsWith(
                     "The suspect is at offset 1,337: its value cannot be decoded. No other record "
                     "like it is waiting."),
                 qPrintable(finding["evidence"].toString()));
        QCOMPARE(finding["record_checks"][0]["suspects"][0]["offset"], 1337);
        QVERIFY(!status.out.contains("private-name"));

        const QJsonValue sought =
            run("records", group + QStringList{"--field", "id=7719876"}).json()["records"][0];
        QCOMPARE(sought["offset"], 1876);
        QCOMPARE(sought["ahead"], 876);
        QVERIFY(sought["reached_in_s"].isNull());

        registry.failWith("503 Service Unavailable");
        QVERIFY(isStuck());
        QVERIFY(status.out.contains("No suspect") && status.out.contains("answers with HTTP 503"));
        registry.failWith({});

        consumer.reset();
        const CliRun skipped = run("skip", QStringList{"--group", "billing", "--topic", "billing:1",
                                                       "--offset", "1337", "--wait", "60s"}
                                               + soloOn("billing"));
        QVERIFY2(skipped.exitCode == 0, qPrintable(skipped.err));
        consumer.emplace(m_work, consume);

        const QString file = m_work.filePath("repaired.json");
        const QStringList repair{"338", "--schema-registry", api, "--value", file};
        QVERIFY(writeFile(file, "{\"id\": \"soon\", \"customer\": \"private-name\"}"));
        QVERIFY(run("repair", repair).err.contains("Field id: It must be of type long."));
        const QString plan = m_work.filePath("plan.json");
        QCOMPARE(run("replay", {"--records", "338", "--save-plan", plan}).exitCode, 0);
        QVERIFY(writeFile(file, "{\"id\": 9007199254740993, \"customer\": \"private-name\"}\r\n"));
        QCOMPARE(run("repair", repair).exitCode, 0);
        QCOMPARE(run("repair", repair).exitCode, 0);
        QCOMPARE(run("replay", QStringList{"--plan", plan} + aloneOn("billing")).failedGuards(),
                 QStringList{"owed"});

        QStringList approval = aloneOn("billing");
        approval.removeAll("--json");
        const CliRun replayed =
            runCli(QStringList{"replay", "-b", m_bootstrap, "--records", "338", "--watch", "90s"}
                   + approval);
        QVERIFY2(replayed.exitCode == 0, qPrintable(replayed.err));
        QVERIFY2(replayed.out.contains("Other groups will see them twice: billing-audit.")
                     && replayed.out.contains(
                         "Now on billing:1 at offset 3,000. Group billing: It has got past."),
                 qPrintable(replayed.out));
        QVERIFY2(consumer->output().contains("replayed {\"id\": 9007199254740993, \"customer\": "
                                             "\"private-name\", \"note\": null}"),
                 qPrintable(consumer->output()));
        const std::vector<RawRecord> log = readRaw(m_bootstrap, {"billing", 1});
        QVERIFY(log.back().headers.back()
                == std::pair(QByteArray("lagwarden.replay"),
                             RawRecord::Bytes("billing:1@1337 repaired")));
        QVERIFY(contentOf(home + "/quarantine.sqlite").contains(*log.at(1337).value));
        for (QDirIterator files(home, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY2(!contentOf(files.next()).contains("private-name")
                         || files.fileName() == "quarantine.sqlite",
                     qPrintable(files.filePath()));
    }

    void springsAndConnectsDeadLettersAreGroupedByTheirErrors()
    {
        KafkaAdmin admin(m_bootstrap);
        for (const char *topic : {"amounts", "amounts-dlt", "amounts-dlq"})
            admin.setPartitions(topic, 1);
        std::vector<RawRecord> records;
        for (const char *value : {"1", "-1", "x1", "-22", "x2", "-333", "4"})
            records.push_back({std::nullopt, value});
        writeRaw(m_bootstrap, {"amounts", 0}, records);
        SerializerRun applications(m_work, {"DeadLetters", m_bootstrap, "amounts"});
        const auto causesOn = [this](const QString &topic) {
            QStringList lines;
            for (const QJsonValue cause :
                 run("records", {"--topic", topic, "--dead-letters"}).json()["causes"].toArray())
                lines << QString("%1 %2 %3 %4: %5")
                             .arg(cause["count"].toInt())
                             .arg(cause["origin"].toString(), cause["reader"].toString(),
                                  cause["exception"].toString(),
                                  cause["message"].toString().left(30));
            QTest::qWait(500);
            return lines;
        };
        QTRY_COMPARE_WITH_TIMEOUT(
            causesOn("amounts-dlt"),
            QStringList(
                {"3 amounts spring java.lang.IllegalStateException: Order # has a negative amount",
                 "2 amounts spring java.lang.NumberFormatException: For input string: \"x#\""}),
            10'000);
        QTRY_COMPARE_WITH_TIMEOUT(
            causesOn("amounts-dlq"),
            QStringList{
                "2 amounts sink, VALUE_CONVERTER org.apache.kafka.connect.errors.DataException: "
                "Converting byte[] to Kafka Con"},
            10'000);
    }
};

LAGWARDEN_SUITE(RealRecords);
#include "tst_realrecords.moc"
