// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/cli.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/secure/securekafka.h"
#include "tests/support/suites.h"

#include <QJsonArray>

using namespace lagwarden;
using namespace lagwarden::testing;

/// A user who has the least ACLs that the manual gives, on two of a cluster's topics.
class NarrowRights : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        KafkaAdmin admin(plain());
        for (const char *topic : {"team-a", "team-b", "foreign"}) {
            admin.setPartitions(topic, 1);
            admin.appendToEach(topic, 100);
            admin.commit("team", {{{topic, 0}, 40}});
        }
        admin.commit("team-hidden", {{{"foreign", 0}, 40}});
        admin.commit("foreign", {{{"team-a", 0}, 40}});
        SecureKafka::shared().allow(
            "narrow", {"Describe"},
            {"--resource-pattern-type", "prefixed", "--group", "team", "--topic", "team-"});
        QTRY_COMPARE_WITH_TIMEOUT(asNarrow({"status", "--json"}).group("team")["backlog"], 120,
                                  30'000);
    }

    void seesItsOwnGroupsAndIsToldWhatTheRestNeeds()
    {
        QCOMPARE(asNarrow({"status", "--json"}).json()["groups"].toArray().size(), 2);
        const QString advice = asNarrow({"doctor"}).out;
        for (const char *words :
             {"You may not read topic team-a, team-b.", "needs DescribeConfigs",
              "You may not reset group team.", "No commit of team-hidden can be seen."})
            QVERIFY2(advice.contains(words), qPrintable(advice));
        const QString hidden = asNarrow({"status", "--group", "team-hidden"}).out;
        QVERIFY2(hidden.contains("you lack Describe on its topics"), qPrintable(hidden));
    }

    void whatKafkaHidesMakesTotalsPartialAndGuardsRefuse()
    {
        QCOMPARE(asNarrow({"status", "--json"}).group("team")["complete"], false);
        const CliRun grown = asNarrow(QStringList{"add-partitions", "--topic", "team-a", "--total",
                                                  "2", "--readers-start-earliest"}
                                      + aloneOn("team-a"));
        QCOMPARE(grown.failedGuards(), QStringList{"readers"}); // Group foreign reads it too.
    }

    void describeAloneGivesRatesAndForecasts()
    {
        KafkaAdmin admin(plain());
        admin.setPartitions("team-c", 1);
        admin.appendToEach("team-c", 30'000);
        admin.commit("team-reading", {{{"team-c", 0}, 0}});
        const PacedProducer producer(plain(), "team-c", 1, 200);
        std::optional<PacedConsumers> consumer;
        consumer.emplace(plain(), ConsumerPlan{"team-reading", {"team-c"}, 500});
        const CliRun run =
            asNarrow({"status", "--group", "team-reading", "--observe", "12s", "--json"});
        const QJsonObject group = run.group("team-reading");
        COMPARE_WITHIN(group["consume_rate"].toDouble(), 500, 0.3);
        QVERIFY2(group["produce_rate"].toDouble() > 0, qPrintable(run.out));
        QVERIFY2(group["drain_s"].toDouble() > 0, qPrintable(run.out));

        QVERIFY2(group["oldest_unread_s"].toDouble() > 5, qPrintable(run.out));
        consumer.reset();
        const QString table =
            asNarrow({"status", "--group", "team-reading", "--observe", "20s"}).out;
        QVERIFY2(table.contains("need Read on topic team-c")
                     && table.contains("needs DescribeConfigs"),
                 qPrintable(table));
    }

    void resetThatItMayMakeOnlyInPartIsReportedTruly()
    {
        SecureKafka::shared().allow("narrow", {"Read"}, {"--group", "team", "--topic", "team-a"});
        KafkaAdmin admin(plain());
        const auto commits = [&admin] {
            QStringList offsets;
            for (const auto &[id, offset] : admin.committed("team"))
                offsets << id.topic + ' ' + QString::number(offset);
            return offsets.join(", ");
        };
        const QStringList reset{"reset",       "--group", "team",
                                "--to-offset", "70",      "--allow-checkpointed"};
        QTRY_VERIFY(asNarrow({"doctor"}).out.contains("You may not reset group team-reading."));
        const CliRun all = asNarrow(reset + QStringList{"--all-topics"} + soloOn("team"));
        QCOMPARE(all.exitCode, 4);
        QCOMPARE(all.json()["outcome"], "partial");
        const QJsonArray rows = all.json()["partitions"].toArray();
        QCOMPARE(rows.size(), 2); // Kafka hides the commit on the third topic.
        QCOMPARE(rows[0].toObject()["result"], "written");
        QCOMPARE(rows[1].toObject()["cause"], "it needs Read on the topic");
        QCOMPARE(commits(), "foreign 40, team-a 70, team-b 40");
        QVERIFY2(all.err.contains("give the same --command-config"), qPrintable(all.err));
        QCOMPARE(asNarrow(QStringList{"undo", all.json()["id"].toString(), "--allow-checkpointed"}
                          + soloOn("team"))
                     .exitCode,
                 0);
        QCOMPARE(commits(), "foreign 40, team-a 40, team-b 40");
    }

private:
    static QString plain() { return SecureKafka::shared().address(SecureKafka::Plain); }
    static CliRun asNarrow(const QStringList &arguments)
    {
        return runCli(
            arguments
            + QStringList{"--command-config",
                          clientFile(SecureKafka::shared().properties(SecureKafka::Login)
                                     + SecureKafka::password("SCRAM-SHA-512", "narrow"))});
    }
};

LAGWARDEN_SUITE(NarrowRights);
#include "tst_narrowrights.moc"
