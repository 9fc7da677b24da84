// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/kafka/applications/applicationstage.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/suites.h"

#include <QRegularExpression>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

struct Score
{
    int right = 0;
    int dated = 0;       ///< These are right, and have their onset within the tolerance.
    int drains = 0;      ///< These are within the target of 10%, which some runs miss.
    int roughDrains = 0; ///< These are within 20%.

    /// Returns the cell of the table.
    QString add(const Judged &outcome, const Verdict &verdict)
    {
        const StagedSituation &situation = outcome.situation;
        if (verdict.code != situation.expected)
            return QString("**%1**").arg(verdict.code);
        ++right;
        if (situation.isHealthy())
            return "Right";
        const bool isDated = std::chrono::abs(verdict.since)
                             <= std::max<Millis>(15s, 2 * situation.commitInterval());
        dated += isDated ? 1 : 0;
        QString cell = QString(isDated ? "Right, %1 s" : "Right, **%1 s**")
                           .arg(QString::asprintf("%+.0f", toSeconds(verdict.since)));
        if (!outcome.drainedAt)
            return cell;
        if (!verdict.drainedAt)
            return cell + ", **no time to drain**";
        const double error = toSeconds(*verdict.drainedAt - *outcome.drainedAt)
                             / toSeconds(*outcome.drainedAt - verdict.at);
        drains += std::abs(error) <= 0.1 ? 1 : 0;
        roughDrains += std::abs(error) <= 0.2 ? 1 : 0;
        return cell + QString::asprintf(", drain %+.0f%%", 100 * error);
    }
};

} // namespace

/// LAGWARDEN_SITUATIONS is a pattern that picks some by name. With LAGWARDEN_BOOTSTRAP they are
/// staged on that cluster, where the window can watch them.
class RealApplications : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        REQUIRE_KAFKA_4();
    }

    void verdictsAreRightWatchedThroughoutAndOpenedLate()
    {
        std::vector<StagedSituation> situations = allSituations();
        const QRegularExpression chosen(qEnvironmentVariable("LAGWARDEN_SITUATIONS"));
        std::erase_if(situations, [&](const auto &one) { return !one.name.contains(chosen); });
        QString bootstrap = qEnvironmentVariable("LAGWARDEN_BOOTSTRAP");
        std::optional<KafkaCluster> cluster;
        if (bootstrap.isEmpty()) // These three are Kafka's defaults, which other tests shorten.
            bootstrap = cluster
                            .emplace(1, QStringList{"group.initial.rebalance.delay.ms=3000",
                                                    "group.consumer.heartbeat.interval.ms=5000",
                                                    "offsets.topic.num.partitions=50"})
                            .bootstrap();
        ApplicationStage stage(bootstrap, situations);
        stage.play(130s, 1s, 2min);
        stage.awaitDrains();

        Score watched;
        Score late;
        int faults = 0;
        int recoveries = 0;
        int alarms = 0;
        Millis slowest{};
        for (const Judged &outcome : stage.outcomes) {
            const StagedSituation &situation = outcome.situation;
            const bool isFalseAlarm = situation.isHealthy() && outcome.wasAlarmed;
            faults += situation.isHealthy() ? 0 : 1;
            recoveries += outcome.drainedAt ? 1 : 0;
            alarms += isFalseAlarm ? 1 : 0;
            slowest = std::max(slowest, outcome.lateTook);
            qInfo().noquote() << QString("| %1 | `%2` | %3 | %4%5 |")
                                     .arg(situation.name, situation.expected,
                                          watched.add(outcome, outcome.watched),
                                          late.add(outcome, outcome.late),
                                          isFalseAlarm ? ", **alarm**" : "");
        }
        for (const Judged &outcome : stage.outcomes)
            qInfo().noquote() << outcome.situation.name << "at" << outcome.onset.count() << "went"
                              << outcome.course.join(", ");
        const auto count = int(situations.size());
        for (const auto &[name, score] : {std::pair("Watched", watched), {"Opened late", late}})
            qInfo("%s: %d of %d right; %d of %d faults dated; %d of %d times to drain", name,
                  score.right, count, score.dated, faults, score.drains, recoveries);
        qInfo("The slowest status took %.1f s; %d false alarms", toSeconds(slowest), alarms);
        QCOMPARE(alarms, 0);
        for (const Score &score : {watched, late}) {
            QVERIFY(score.right * 100 >= count * 95);
            QVERIFY(score.dated * 100 >= faults * 90);
            QCOMPARE(score.roughDrains, recoveries);
        }
    }
};

LAGWARDEN_LONG_SUITE(RealApplications);

#include "tst_realapplications.moc"
