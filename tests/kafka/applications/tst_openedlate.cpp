// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/applications/applicationstage.h"
#include "tests/support/cli.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/suites.h"

#include <QJsonArray>

using namespace lagwarden;
using namespace lagwarden::testing;

/// A few of the situations of RealApplications, on a shorter clock.
class OpenedLate : public QObject
{
    Q_OBJECT

private slots:
    void aPlainStatusNamesWhatHappenedBeforeItRan()
    {
        REQUIRE_KAFKA();
        REQUIRE_KAFKA_4();
        const QStringList slowed{"exactly-once-slow", "librdkafka-slow", "spring-slow"};
        const QStringList others{"java-rewound", "java-producer-dead", "java-crash-loop",
                                 "java-rolling-deploy", "kip848-rolling-deploy"};
        std::vector<StagedSituation> situations = allSituations();
        std::erase_if(situations,
                      [&](const auto &one) { return !(slowed + others).contains(one.name); });
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        ApplicationStage stage(bootstrap, situations);
        // At half speed, Streams needs 70 s to fall further behind than its usual commits explain.
        stage.play(45s, 500ms, 90s);
        const CliRun plain = runCli({"status", "-b", bootstrap, "--json"});

        QCOMPARE(std::ssize(stage.outcomes), slowed.size() + others.size());
        for (const Judged &outcome : stage.outcomes) {
            const StagedSituation &situation = outcome.situation;
            const QByteArray course = (situation.name + ": " + outcome.course.join(", ")).toUtf8();
            qInfo("%s", course.constData());
            QCOMPARE(outcome.watched.code, situation.expected);
            QCOMPARE(outcome.late.code, situation.expected);
            if (situation.isHealthy()) {
                QVERIFY(!outcome.wasAlarmed);
                QVERIFY(!course.contains("rebalance-storm"));
            } else {
                QVERIFY(std::chrono::abs(outcome.watched.since) <= 20s);
                QVERIFY(std::chrono::abs(outcome.late.since) <= 20s);
            }
        }
        for (const auto &[group, code] : {std::pair("java-producer-dead", "producer-stopped"),
                                          {"java-crash-loop", "stuck-partition"}})
            QCOMPARE(plain.group(group).value("findings")[0]["code"].toString(), code);
        const QJsonValue shared = plain.json().value("cluster_findings")[0];
        QVERIFY2(shared["code"].toString() == "shared-slowdown", qPrintable(plain.out + plain.err));
        QCOMPARE(shared["groups"].toVariant().toStringList(), slowed);
        QVERIFY2(shared["summary"].toString().endsWith("of their usual speed; input is unchanged"),
                 qPrintable(shared["summary"].toString()));
    }
};

LAGWARDEN_SUITE(OpenedLate);

#include "tst_openedlate.moc"
