// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"
#include "core/base/home.h"
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/recordwriter.h"
#include "tests/support/suites.h"

#include <QJsonArray>

using namespace lagwarden;
using namespace lagwarden::testing;

class Searching : public QObject
{
    Q_OBJECT

    QString m_bootstrap;
    const Millis m_start = Instant::now().utc / 1s * 1s - 1h;

    QJsonObject search(const QStringList &options) const
    {
        return runCli(QStringList{"records", "-b", m_bootstrap, "--json"} + options).json();
    }

    QString placesIn(const QStringList &options) const
    {
        QStringList places;
        for (const QJsonValue record : search(options)["records"].toArray())
            places
                << QString("%1@%2").arg(record["partition"].toInt()).arg(record["offset"].toInt());
        places.sort();
        return places.join(' ');
    }

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        m_bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(m_bootstrap);
        admin.setPartitions("sought", 40);
        RecordWriter writer(m_bootstrap);
        for (int partition = 0; partition < 40; ++partition) {
            writer.write({"sought", partition}, 1000, [this](int i) {
                return RecordWriter::Draft{m_start + i * 1s, "key-" + QByteArray::number(i),
                                           "{\"n\": " + QByteArray::number(i) + ", \"pad\": \""
                                               + QByteArray(400, 'p') + "\"}",
                                           "trace-" + QByteArray::number(i)};
            });
            admin.commit("seeker", {{{"sought", partition}, partition == 39 ? 100 : 900}});
        }
    }

    void aGroupIsSearchedFromItsCommitsAndATopicFromItsStart()
    {
        const QJsonObject backlog = search({"--group", "seeker", "--field", "n=500"});
        QCOMPARE(backlog["scanned"], 39 * 100 + 900);
        QCOMPARE(backlog["complete"], true);
        QCOMPARE(backlog["records"].toArray().size(), 1);
        QCOMPARE(backlog["records"][0]["ahead"], 400);
        QCOMPARE(backlog["records"][0]["timestamp"], spellDateTime(m_start + 500s));
        const QJsonObject all = search({"--topic", "sought", "--find", "trace-500"});
        QCOMPARE(all["scanned"], 40'000);
        QCOMPARE(all["records"].toArray().size(), 40);
    }

    void bothEndsOfARangeAreIncluded()
    {
        QCOMPARE(placesIn({"--topic", "sought:3", "--from", "10", "--to", "12"}), "3@10 3@11 3@12");
        QCOMPARE(placesIn({"--topic", "sought:3,4", "--from", spellDateTime(m_start + 10s), "--to",
                           spellDateTime(m_start + 11s)}),
                 "3@10 3@11 4@10 4@11");
        QCOMPARE(search({"--topic", "sought", "--from", "5m"})["scanned"], 0);
        QCOMPARE(
            runCli({"records", "-b", m_bootstrap, "--topic", "sought", "--from", "9", "--to", "2"})
                .exitCode,
            1);
        QVERIFY(runCli({"records", "-b", m_bootstrap, "--topic", "sought:40"})
                    .err.contains("has no partition 40"));
        QVERIFY(runCli({"records", "-b", m_bootstrap, "--topic", "absent"})
                    .err.contains("There is no topic"));
        QCOMPARE(runCli({"records", "-b", m_bootstrap, "--group", "absent"}).exitCode, 1);
    }

    void aSearchThatIsCutShortIsNotComplete()
    {
        const QJsonObject limited = search({"--topic", "sought", "--limit", "3"});
        QCOMPARE(limited["records"].toArray().size(), 3);
        QCOMPARE(limited["complete"], false);
        const QJsonObject frugal =
            search({"--topic", "sought", "--find", "absent", "--max-bytes", "1MB"});
        QCOMPARE(frugal["stopped_by"], "max-bytes");
        QVERIFY(frugal["scanned"].toInt() > 0 && frugal["bytes"].toInt() < 9'000'000
                && frugal["complete"] == false);
    }

    void abortedRecordsAreLeftOutAndAnOpenTransactionIsNamed()
    {
        KafkaAdmin(m_bootstrap).setPartitions("sought-in-doubt", 1);
        RecordWriter writer(m_bootstrap, "sought");
        for (const bool commits : {true, false}) {
            writer.beginTransaction();
            writer.write({"sought-in-doubt", 0}, 2);
            writer.endTransaction(commits);
        }
        const QStringList topic{"--topic", "sought-in-doubt"};
        QCOMPARE(placesIn(topic), "0@0 0@1");
        QCOMPARE(search(topic)["complete"], true);
        writer.beginTransaction();
        writer.write({"sought-in-doubt", 0}, 2);
        const QJsonObject held = search(topic);
        writer.endTransaction(false);
        QCOMPARE(held["complete"], false);
        QVERIFY(held["gaps"][0].toString().contains("open transaction"));
    }

    void anUnreadRecordIsGivenTheTimeUntilItIsReached()
    {
        KafkaAdmin admin(m_bootstrap);
        admin.setPartitions("queued", 1);
        admin.append({"queued", 0}, 100'000);
        admin.commit("queuer", {{{"queued", 0}, 0}});
        const PacedConsumers reader(m_bootstrap, ConsumerPlan{"queuer", {"queued"}, 200}, 1);
        QTRY_VERIFY_WITH_TIMEOUT(admin.committed("queuer").at({"queued", 0}) > 0, 60'000);
        const QJsonValue found = search({"--group", "queuer", "--from", "90000", "--limit", "1",
                                         "--observe", "20s"})["records"][0];
        COMPARE_WITHIN(found["reached_in_s"].toDouble(), found["ahead"].toDouble() / 200, 0.25);
        QVERIFY(found["ahead"].toInt() > 50'000);
    }

    void aProfileCanForbidItAll()
    {
        QVERIFY(writeFile(freshHome() + "/profiles/p.toml",
                          "version = 1\nname = 'p'\nread_records = false\nbootstrap_servers = '"
                              + m_bootstrap.toUtf8() + "'\n"));
        for (const QStringList &command :
             {QStringList{"records", "--topic", "sought"}, {"repair", "1"}}) {
            const CliRun refused = runCli(command + QStringList{"--profile", "p"});
            QVERIFY(refused.exitCode == 3 && refused.out.isEmpty()
                    && refused.err.contains("forbids reading records"));
        }
    }
};

LAGWARDEN_SUITE(Searching);
#include "tst_searching.moc"
