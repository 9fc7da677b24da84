// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"
#include "tests/support/snapshots.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace lagwarden;
using namespace lagwarden::testing;

class Lag : public QObject
{
    Q_OBJECT

private slots:
    void uncommittedEmptyLogIsNotAMillionBehind()
    {
        const GroupLag group = assess({{1'000'000, std::nullopt, 1'000'000}, {0, 5, 7}});
        QVERIFY(!group.partitions[0].lag);
        QCOMPARE(group.partitions[0].atMost, 0);
        QCOMPARE(sumText(group.totals.backlog), "2");
    }

    void partialTotalSaysSo()
    {
        const GroupLag group = assess({{0, 0, 1'200'000}, {0, 0, 5, Fault::NoLeader}});
        QCOMPARE(sumText(group.totals.backlog), "≥ 1.20 M");
        QCOMPARE(coverageText(group.totals.backlog), "1 of 2");
        QCOMPARE(wordFor(group.partitions[1]), "No leader");
    }

    void unknownStartLeavesTheBacklogUnknown()
    {
        Snapshot snapshot = snapshotOf(newYear, {{0, 10, 50}});
        snapshot.topics["t"].partitions[0].start.reset();
        const PartitionLag row = Assessor().assess(snapshot, 2s).groups[0].partitions[0];
        QCOMPARE(row.lag, 40);
        QVERIFY(!row.backlog);
    }

    void rebalancingGroupHasLeftNoTopic()
    {
        Snapshot snapshot = snapshotOf(newYear, {{0, 10, 50}});
        snapshot.groups["g"].members = {{.id = "m", .assignment = {{"other", 0}}}};
        for (const auto &[state, left] :
             {std::pair(GroupState::Stable, true), std::pair(GroupState::PreparingRebalance, false),
              std::pair(GroupState::Reconciling, false), std::pair(GroupState::Unknown, false)}) {
            snapshot.groups["g"].state = state;
            QCOMPARE(Assessor().assess(snapshot, 2s).groups[0].topics.at(1).left, left);
        }
    }

    void worstComesFirst()
    {
        Snapshot snapshot = snapshotOf(newYear, {{100, 1000, 1000}}, "calm");
        for (const auto &[name, committed] :
             std::map<QString, qint64>{{"lost", 98}, {"far", 100}, {"near", 900}, {"denied", 0}}) {
            snapshot.groups[name] = snapshot.groups["calm"];
            snapshot.groups[name].commits[{"t", 0}].offset = committed;
        }
        snapshot.groups["denied"].fault = Fault::Denied;
        QStringList order;
        for (const GroupLag &group : Assessor().assess(snapshot, 2s).groups)
            order << group.name;
        QCOMPARE(order, QStringList({"lost", "far", "near", "denied", "calm"}));
    }

    void anyOffsetsAddUpAndNothingUnknownCountsAsKnown()
    {
        QRandomGenerator random(20'260'101);
        for (int round = 0; round < 2000; ++round) {
            std::vector<Staged> partitions(random.bounded(1, 6));
            qint64 sum = 0;
            int known = 0;
            for (Staged &p : partitions) {
                p = {.start = random.bounded(8),
                     .fault = Fault(random.bounded(3) == 0 ? random.bounded(5) : 0)};
                p.end = p.start + random.bounded(8);
                if (random.bounded(4) > 0)
                    p.committed = random.bounded(18);
                if (p.fault == Fault::None
                    && (p.committed ? p.committed <= p.end : p.start == p.end)) {
                    sum += p.end - std::max(p.start, p.committed.value_or(0));
                    ++known;
                }
            }
            const GroupLag group = assess(partitions);
            QCOMPARE(group.totals.backlog.value(), known > 0 ? std::optional(sum) : std::nullopt);
            QCOMPARE(group.totals.backlog.complete(), known == int(partitions.size()));
            for (const PartitionLag &row : group.partitions)
                QVERIFY(
                    !row.backlog
                    || (row.backlog >= 0 && row.lost >= 0 && *row.backlog + *row.lost == row.lag));
        }
    }

private:
    static GroupLag assess(const std::vector<Staged> &partitions)
    {
        return Assessor().assess(snapshotOf(newYear, partitions), 2s).groups.at(0);
    }
};

LAGWARDEN_SUITE(Lag);
#include "tst_lag.moc"
