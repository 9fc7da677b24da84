// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/lag.h"
#include "core/base/count.h"
#include "core/base/home.h"
#include "core/cluster/partitioners.h"
#include "core/remedy/offsets/cautions.h"
#include "core/remedy/offsets/resetplanfile.h"
#include "core/remedy/offsets/resetwording.h"
#include "core/remedy/offsets/split.h"
#include "core/remedy/quarantine/quarantineviews.h"
#include "core/remedy/quarantine/recordcopy.h"
#include "core/remedy/session/auditviews.h"
#include "core/remedy/topics/topicstate.h"
#include "tests/core/drillbench.h"
#include "tests/support/storage.h"

#include <QRandomGenerator>

#include <librdkafka/rdkafka.h>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

QByteArray randomBytes(QRandomGenerator &random)
{
    QByteArray bytes(random.bounded(12), 0);
    std::ranges::generate(bytes, [&random] { return char(random.bounded(256)); });
    return bytes;
}

qsizetype owedIn(const QuarantineList &records)
{
    return std::ranges::count_if(records, &Quarantined::isOwed);
}

} // namespace

class Quarantining : public QObject
{
    Q_OBJECT
private slots:
    void anyRecordSurvivesPacking()
    {
        QRandomGenerator random(8);
        const auto part = [&random] {
            return random.bounded(4) == 0 ? Record::Bytes()
                                          : Record::Bytes::of(randomBytes(random));
        };
        const auto areSame = [](const Record::Bytes &one, const Record::Bytes &other) {
            return one.kept == other.kept && one.size == other.size;
        };
        for (int trial = 0; trial < 500; ++trial) {
            Record record{.key = part(), .value = part()};
            while (random.bounded(3) > 0)
                record.headers.emplace_back(randomBytes(random), part());
            const Record back = unpackRecord(packRecord(record));
            QVERIFY(areSame(back.key, record.key) && areSame(back.value, record.value));
            QVERIFY(std::ranges::equal(
                back.headers, record.headers, [&](const auto &one, const auto &other) {
                    return one.first == other.first && areSame(one.second, other.second);
                }));
        }
    }

    void keysArePlacedAsLibrdkafkaPlacesThem()
    {
        QRandomGenerator random(8);
        const std::array theirs{rd_kafka_msg_partitioner_murmur2,
                                rd_kafka_msg_partitioner_consistent,
                                rd_kafka_msg_partitioner_fnv1a};
        for (int trial = 0; trial < 1000; ++trial) {
            const QByteArray key = randomBytes(random);
            const int partitions = random.bounded(1, 1000);
            for (const Partitioner ours : allPartitioners)
                QCOMPARE(partitionFor(ours, key, partitions),
                         theirs.at(size_t(ours))(nullptr, key.constData(), key.size(), partitions,
                                                 nullptr, nullptr));
        }
    }

    void listsAndSizesAreReadAsPeopleTypeThem()
    {
        QCOMPARE(spellRecordIds(*parseRecordIds(" 7, 1 – 3,4 ,9")), "1-4,7,9");
        for (const char *bad : {"", "3-1", "1;2", "1-999999999", "-1"})
            QVERIFY2(!parseRecordIds(bad), bad);
        for (const char *size :
             {"1500000000", "1.5GB", "1.5 gb", "1,500 MB", "1.5G", "1,500,000,000 B"})
            QCOMPARE(*parseBytes(size), 1'500'000'000);
        QCOMPARE(*parseBytes("2 GiB"), 2LL << 30);
        QVERIFY(!parseBytes("1,5GB") && !parseBytes("GB") && !parseBytes("-2GB"));
    }

    void anUndoneSkipOwesNothingAndIsNotRedoneWithoutACopy()
    {
        DrillBench drill;
        const QString skip = drill.bench.apply(drill.bench.skip({"t", 0}, 24)->plan).entry.id;
        QCOMPARE(owedIn(drill.bench.quarantined()), 5);
        drill.now = drill.now + 1s;
        const QString undo = drill.bench.apply(drill.bench.followUp(skip)->plan).entry.id;
        QCOMPARE(drill.commits(), DrillBench::untouched);
        QCOMPARE(owedIn(drill.bench.quarantined()), 0);
        QCOMPARE(drill.bench.followUp(undo).failure().next, "Make the skip or the split again.");
    }

    void whatAnUndoCannotReachStaysOwed()
    {
        DrillBench drill;
        const QString skip = drill.bench.apply(drill.bench.skip({"t", 0}, 24)->plan).entry.id;
        drill.cluster().deleteRecordsBefore({"t", 0}, 23);
        drill.now = drill.now + 1s;
        const ResetPlan undo = drill.bench.followUp(skip)->plan;
        Approval approval = ResetBench::approvalOf(undo);
        approval.answers[Question::Inexact] = "yes";
        QCOMPARE(drill.bench.apply(undo, approval).outcome(), Outcome::Applied);
        QCOMPARE(owedIn(drill.bench.quarantined()), 3);
        QCOMPARE(drill.bench.quarantined().at(3).state, Quarantined::NotSkipped);
    }

    void recordsOutliveTheAuditLog()
    {
        DrillBench drill;
        drill.bench.apply(drill.bench.skip({"t", 0}, 24)->plan);
        for (const char *suffix : {"", "-wal", "-shm"})
            QFile::remove(AuditLog::path() + suffix);
        QCOMPARE(owedIn(drill.bench.quarantined()), 5);
        const ChangePtr replay = *drill.bench.remedy("replay", {{"rate", "1000"}});
        QCOMPARE(drill.bench.apply(replay).outcome(), Outcome::Applied);
        QCOMPARE(owedIn(drill.bench.quarantined()), 0);
    }

    void aReplayCannotTakeWhatWasWrittenOffMeanwhile()
    {
        DrillBench drill;
        drill.bench.apply(drill.bench.skip({"t", 0}, 21)->plan);
        QuarantineList claimed = drill.bench.quarantined();
        QVERIFY(
            writeOff(drill.bench.path.store<Quarantine>(), {claimed.back()}, "me", "a test order"));
        for (Quarantined &entry : claimed)
            entry.state = Quarantined::Unsure;
        QCOMPARE(drill.bench.path.store<Quarantine>().update(claimed).failure().what,
                 "Record 2 is no longer owed.");
        QCOMPARE(stateText(drill.bench.quarantined().front()), "owed");
        QCOMPARE(stateText(drill.bench.quarantined().back()), "written off by me: a test order");
    }

    void aRecordWhoseFirstTryHadNoAnswerMayHaveArrivedTwice()
    {
        DrillBench drill;
        drill.bench.apply(drill.bench.skip({"t", 0}, 20)->plan);
        QuarantineList unsure = drill.bench.quarantined();
        unsure.front().state = Quarantined::Unsure;
        QVERIFY(drill.bench.path.store<Quarantine>().update(unsure));
        const ChangeReport report = drill.bench.apply(*drill.bench.remedy("replay", {}));
        QCOMPARE(report.entry.result()->detail["possibly_twice"], 1);
        QCOMPARE(stateText(drill.bench.quarantined().front()),
                 "replayed to t:0 at 100, possibly twice");
    }

    void whatCannotBeUndoneWaitsUntilEveryGroupIsSeen()
    {
        TopicState state{.name = "t"};
        QCOMPARE(allReadersGuard(state).state, Guard::Pass);
        state.snapshot.groups["protected"].fault = Fault::Unreachable;
        QCOMPARE(allReadersGuard(state).state, Guard::Wait);
        state.snapshot = {.listingComplete = false};
        QCOMPARE(allReadersGuard(state).state, Guard::Wait);
    }

    void aSplitNeedsACommitWhereverThereAreRecords()
    {
        DrillBench drill;
        const ResetRequest split{.target = {.mode = ResetTarget::Split, .source = "old"}};
        drill.cluster().setPartitions("t", 4);
        QVERIFY(drill.bench.preview(split));
        drill.cluster().append({"t", 3}, 1);
        QVERIFY(drill.bench.preview(split).failure().what.contains("no commit on t:3"));
    }

    void aLaneThatRetentionMayHaveOvertakenIsInDoubt()
    {
        DrillBench drill;
        const ResetPlan split = drill.bench.plan({.mode = ResetTarget::Split, .source = "old"});
        QCOMPARE(drill.bench.apply(split).outcome(), Outcome::Applied);
        const auto progress = [&] {
            const Snapshot now = drill.reader.sweep({}, {});
            const GroupLag lane = measureLag("old", now.groups.at("old"), now.topics);
            return progressOf(split, &lane);
        };
        for (int partition = 0; partition < 3; ++partition)
            drill.cluster().commitAtEnd("old", {"t", partition});
        QVERIFY(progress().state == CatchUpProgress::Done && !progress().isInDoubt);
        drill.cluster().deleteRecordsBefore({"t", 0}, 21);
        QVERIFY(noticeOn(split, progress()).next.contains("never reset its offsets"));
    }

    void aSkipKeepsWhatLiesBetweenTheCommitOfThatMomentAndTheBadRecord()
    {
        DrillBench drill;
        const ResetPlan plan = drill.bench.skip({"t", 0}, 24)->plan;
        drill.cluster().commit("g", {"t", 0}, 15);
        drill.bench.read();
        QCOMPARE(drill.bench.apply(plan).outcome(), Outcome::Applied);
        QCOMPARE(drill.bench.quarantined().front().origin.offset, 15);
        QCOMPARE(owedIn(drill.bench.quarantined()), 10);
        drill.cluster().append({"t", 1}, 20'000);
        QVERIFY(drill.bench.skip({"t", 1}, 10'049) && !drill.bench.skip({"t", 1}, 10'050));
    }

    void aRecordThatKeepsComingBackIsNotReplayedForEver()
    {
        DrillBench drill;
        for (qint64 offset = 99; offset < 102; ++offset) {
            drill.cluster().commit("g", {"t", 0}, offset);
            drill.bench.watch = GroupWatch("g");
            QCOMPARE(drill.bench.apply(drill.bench.skip({"t", 0}, offset)->plan).outcome(),
                     Outcome::Applied);
            QCOMPARE(failedCodes(
                         drill.bench.apply(*drill.bench.remedy("replay", {{"tries", "2"}})).guards),
                     offset < 101 ? "" : "owed");
        }
        Quarantine &quarantine = drill.bench.path.store<Quarantine>();
        QVERIFY(!forget(quarantine, drill.bench.quarantined())
                && !writeOff(quarantine, {drill.bench.quarantined().back()}, "me", " "));
        QVERIFY(writeOff(quarantine, {drill.bench.quarantined().back()}, "me", "a test order"));
        QCOMPARE(stateText(drill.bench.quarantined().back()), "written off by me: a test order");
        QVERIFY(forget(quarantine, drill.bench.quarantined()) && drill.bench.quarantined().empty());
    }

    void aDamagedCopyIsNeverSent()
    {
        DrillBench drill;
        drill.bench.apply(drill.bench.skip({"t", 0}, 22)->plan);
        QVERIFY(runSql(Quarantine::path(),
                       {"UPDATE contents SET content = substr(content, 1, 20) WHERE id = 2"}));
        const ChangeReport report = drill.bench.apply(*drill.bench.remedy("replay", {}));
        QCOMPARE(report.outcome(), Outcome::Partial);
        QVERIFY(causeOf(report.entry).contains("not the record that was skipped"));
        QCOMPARE(owedIn(drill.bench.quarantined()), 2);
    }

    void aReviewersCodeIsBoundToWhereTheCopiesGoAndOrderIsWarnedOf()
    {
        DrillBench drill;
        drill.cluster().setPartitions("dead", 1);
        QVERIFY(writeFile(drill.home + "/runbooks/g.toml",
                          "version = 1\ngroup = 'g'\norder_matters = true"));
        const ResetPlan plan = *planFromJson(planJson(drill.bench.skip({"t", 0}, 24)->plan), {});
        QVERIFY(plan.fingerprint() != drill.bench.skip({"t", 0}, 24, "dead")->plan.fingerprint());
        QVERIFY(cautionsFor(plan, drill.bench.read()).front().what.contains("order matters"));
    }

    void aTopicThatAProtectedGroupReadsNeedsAReviewer()
    {
        DrillBench drill("g", {.protectedGroups = {"g"}});
        const ChangePtr plan =
            *drill.bench.remedy("add-partitions", {{"topic", "t"}, {"total", "6"}});
        Approval solo = ResetBench::approvalOf(plan);
        solo.check = Approval::Solo;
        QCOMPARE(failedCodes(drill.bench.path.apply(*plan, solo).guards), "reviewed");
        QCOMPARE(drill.cluster().partitionCount("t"), 3);
        QCOMPARE(drill.bench.apply(plan).outcome(), Outcome::Applied);
        QCOMPARE(drill.cluster().partitionCount("t"), 6);
    }

    void theFirstFormatsStillOpen()
    {
        freshHome();
        QVERIFY(restoreFixture("quarantine-v1.sql", Quarantine::path()));
        Quarantine quarantine;
        AuditLog audit;
        const QuarantineList list = *quarantine.list(*quarantine.withUnloggedSkips(audit));
        QCOMPARE(list.at(0).group + ": " + list.at(0).reason, "billing: a bad order");
        QCOMPARE(placeText(list.at(0).origin) + ", " + stateText(list.at(0)),
                 "orders:7 at 1,204, owed");
        QCOMPARE(stateText(list.at(1)), "replayed to orders:7 at 9,000");
        const Record record = *quarantine.content(1);
        QVERIFY(!record.key.size && record.value.kept == "v" && record.headers.at(0).first == "h"
                && digestOf(record) == list.at(0).digest);

        const ChangePtr plan = *loadChange(":/fixtures/remedy-v1.json");
        QCOMPARE(plan->summary().title, "Extend the retention of orders to 2d");
        QCOMPARE(reviewCode(plan->proposal().fingerprint, "reviewer"), "D16H-W3JH");
    }
};

LAGWARDEN_SUITE(Quarantining);

#include "tst_quarantine.moc"
