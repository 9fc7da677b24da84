// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/remedy/offsets/followup.h"
#include "tests/kafka/resetstage.h"
#include "tests/support/pacedproducer.h"
#include "tests/support/recordwriter.h"
#include "tests/support/remedies/rawrecords.h"
#include "tests/support/storage.h"

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// Every shape that a record can have. The last is the bad one.
std::vector<RawRecord> awkwardRecords()
{
    QByteArray binary;
    for (int byte = 0; byte < 256; ++byte)
        binary += char(byte);
    std::vector<RawRecord> records{
        {binary, binary.repeated(400), {{"\xff\xfe", binary}}},
        {std::nullopt, std::nullopt},
        {"", ""},
        {"tombstone", std::nullopt, {{"null", std::nullopt}, {"empty", ""}, {"", "nameless"}}},
        {"twice", "v", {{"trace", "1"}, {"other", "2"}, {"trace", "1"}, {"trace", "3"}}},
        {"been-here", "v", {{"lagwarden.topic", "earlier"}, {"after", "it"}}},
        {"many", "v", {150, {"h", "x"}}},
        {"k", "BAD secret-content"}};
    for (qint64 time = (Instant::now().utc - 1min).count(); RawRecord & record : records)
        record.timestamp = time += 7;
    return records;
}

std::vector<RawRecord> asReplayedFrom(const QByteArray &partition, int offset,
                                      std::vector<RawRecord> records)
{
    for (RawRecord &record : records)
        record.headers.emplace_back("lagwarden.replay",
                                    partition + '@' + QByteArray::number(offset++));
    return records;
}

QString statesOf(const QuarantineList &records)
{
    QString states;
    for (const Quarantined &record : records)
        states += "ouRWn"[record.state];
    return states;
}

} // namespace

class Skipping : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void aConsumerStuckInMidBatchIsDiagnosedSkippedPastAndRecovers()
    {
        const QString home = freshHome();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("poisoned", 3);
        admin.setPartitions("poisoned-again", 1);
        const std::vector<RawRecord> fine(50, {"k", "fine"});
        const std::vector<RawRecord> awkward = awkwardRecords();
        for (const std::vector<RawRecord> &records : {fine, awkward, fine})
            writeRaw(bootstrap, {"poisoned", 1}, records);
        std::optional<BatchConsumer> consumer(std::in_place, bootstrap, "fussy", "poisoned");
        const PacedProducer producer(bootstrap, "poisoned", 3, 60);

        Watcher watcher(bootstrap);
        QVERIFY(watcher.until("fussy", [](const GroupLag &group) {
            return group.finding(FindingCode::StuckPartition);
        }));
        QVERIFY(watcher.group("fussy").findings.front().partitions
                == std::vector<TopicPartition>({{"poisoned", 1}}));
        QCOMPARE(admin.committed("fussy").at({"poisoned", 1}), 50);

        const QStringList skip{"skip",    "-b",         bootstrap,  "--group", "fussy",
                               "--topic", "poisoned:1", "--offset", "57"};
        QCOMPARE(runCli(skip + QStringList{"--json"}).json()["skipped"].toInt(), 8);
        QCOMPARE(runCli(skip + soloOn("fussy")).failedGuards(), QStringList({"empty", "quiet"}));
        QVERIFY(!QFile::exists(Quarantine::path()));
        consumer.reset();
        const CliRun skipped = runCli(skip + soloOn("fussy") + QStringList{"--wait", "30s"});
        QVERIFY2(skipped.exitCode == 0, qPrintable(skipped.err));

        consumer.emplace(bootstrap, "fussy", "poisoned");
        QTRY_VERIFY_WITH_TIMEOUT(consumer->processed().contains({1, 107}), 60'000);
        QVERIFY(consumer->processed().contains({1, 58})
                && !consumer->processed().contains({1, 57}));
        QVERIFY(watcher.until("fussy", [](const GroupLag &group) {
            return group.members.size() == 1 && group.partitions.at(1).backlog < 50;
        }));

        const QJsonArray owed = runCli({"quarantine", "--json"}).json()["records"].toArray();
        QCOMPARE(owed.size(), 8);
        QVERIFY(owed[7]["poison"].toBool() && !owed[6]["poison"].toBool()
                && owed[7]["offset"] == 57);
        QCOMPARE(QFile::permissions(Quarantine::path()) & 0x77, QFile::Permissions());
        const CliRun replayed = runCli(
            QStringList{"replay", "-b", bootstrap, "--topic", "poisoned-again", "--rate", "100"}
            + aloneOn("poisoned-again"));
        QVERIFY2(replayed.exitCode == 0, qPrintable(replayed.err));
        QVERIFY(readRaw(bootstrap, {"poisoned-again", 0})
                == asReplayedFrom("poisoned:1", 50, awkward));
        QCOMPARE(runCli({"quarantine", "--json"}).json()["owed"].toInt(-1), 0);

        QVERIFY(!runCli({"audit", "--json"}).out.contains("secret-content"));
        QVERIFY(contentOf(Quarantine::path()).contains("secret-content"));
        QCOMPARE(runCli({"quarantine", "--forget", "1-8"}).exitCode, 0);
        QVERIFY(!contentOf(Quarantine::path()).contains("secret-content"));
    }

    void aDeadLetterTopicAloneKeepsTheRecordsAndNamesTheirOrigin()
    {
        ResetStage stage("lettered");
        stage.admin.setPartitions("lettered-dead", 1);
        const std::vector<RawRecord> awkward = awkwardRecords();
        writeRaw(stage.bootstrap, {"lettered", 2}, awkward);
        stage.admin.commit("lettered", {{{"lettered", 2}, 100}});
        QVERIFY(writeFile(stage.home + "/profiles/p.toml",
                          "version = 1\nname = 'p'\nwrites = 'solo'\nlocal_quarantine = "
                          "false\nbootstrap_servers = '"
                              + stage.bootstrap.toUtf8() + "'\n"));
        const QStringList skip =
            QStringList{"skip",    "--profile",  "p",        "--group", "lettered",
                        "--topic", "lettered:2", "--offset", "107"}
            + soloOn("lettered");
        QVERIFY(runCli(skip).err.contains("forbids copies on this computer"));
        const CliRun skipped = runCli(skip + QStringList{"--dead-letter", "lettered-dead"});
        QVERIFY2(skipped.exitCode == 0, qPrintable(skipped.err));
        QCOMPARE(stage.commits(), "40 40 108");
        QVERIFY(!contentOf(Quarantine::path()).contains("secret-content"));

        const RawRecord last = readRaw(stage.bootstrap, {"lettered-dead", 0}).at(7);
        const std::map<QByteArray, RawRecord::Bytes> headers(last.headers.begin(),
                                                             last.headers.end());
        QVERIFY(last.value == awkward.back().value && last.timestamp > awkward.back().timestamp);
        QCOMPARE(*headers.at("lagwarden.topic") + ':' + *headers.at("lagwarden.partition") + '@'
                     + *headers.at("lagwarden.offset"),
                 "lettered:2@107");
        QCOMPARE(*headers.at("lagwarden.role") + ' ' + *headers.at("lagwarden.reason"),
                 "poison a test");
        QCOMPARE(*headers.at("lagwarden.change"), skipped.json()["id"].toString());

        QCOMPARE(
            runCli(QStringList{"replay", "--profile", "p", "--rate", "100"} + aloneOn("lettered"))
                .exitCode,
            0);
        const std::vector<RawRecord> log = readRaw(stage.bootstrap, {"lettered", 2});
        QVERIFY(std::vector(log.begin() + 108, log.end())
                == asReplayedFrom("lettered:2", 100, awkward));
    }

    void aFailedCopyMovesNoOffset()
    {
        ResetStage stage("uncopied");
        stage.admin.setPartitions("uncopied-small", 1, 1, {{"max.message.bytes", "100"}});
        const QStringList skip =
            QStringList{"skip",    "-b",         stage.bootstrap, "--group", "uncopied",
                        "--topic", "uncopied:0", "--offset",      "45"}
            + soloOn("uncopied");
        const CliRun tooLarge = runCli(skip + QStringList{"--dead-letter", "uncopied-small"});
        QCOMPARE(tooLarge.exitCode, 3);
        QCOMPARE(tooLarge.json()["outcome"].toString(), "not-applied");
        QVERIFY2(tooLarge.out.contains("max.message.bytes"), qPrintable(tooLarge.out));
        QCOMPARE(runCli({"quarantine", "--all", "--json"}).json()["records"].toArray().size(), 0);
        QCOMPARE(stage.followUp("finish", tooLarge.json()["id"]).exitCode, 3);

        QVERIFY(runSql(Quarantine::path(), {"CREATE TRIGGER full BEFORE INSERT ON contents BEGIN "
                                            "SELECT RAISE(ABORT, 'disk is full'); END"}));
        const CliRun noRoom = runCli(skip);
        QCOMPARE(noRoom.exitCode, 3);
        QVERIFY2(noRoom.out.contains("the copy failed"), qPrintable(noRoom.out));
        QCOMPARE(stage.commits(), ResetStage::untouched);
    }

    void aCommitDuringTheCopyMovesNoOffset()
    {
        ResetStage stage("raced");
        stage.admin.setPartitions("raced-dead", 1);
        const InterruptedReader reader(stage.bootstrap, {.afterProduce = [&] {
                                           stage.admin.commit("raced", {{{"raced", 0}, 30}});
                                       }});
        ResetBench bench(reader, "raced");
        QCOMPARE(bench.apply(bench.skip({"raced", 0}, 45, "raced-dead")->plan).outcome(),
                 Outcome::NotApplied);
        QCOMPARE(stage.commits(), "30 40 40");
        QVERIFY(bench.quarantined().empty());
    }

    void refusalsWriteNothing()
    {
        ResetStage stage("refused-skip");
        stage.admin.setPartitions("refused-compact", 1, 1, {{"cleanup.policy", "compact"}});
        RecordWriter writer(stage.bootstrap, "refused-skip");
        writer.beginTransaction();
        writer.write({"refused-skip", 0}, 2);
        writer.endTransaction(true);
        writer.beginTransaction();
        writer.write({"refused-skip", 0}, 2);
        const std::unique_ptr<ClusterReader> reader = makeReader(targetAt(stage.bootstrap));
        ResetBench bench(*reader, "refused-skip");
        const auto refusal = [&bench](qint64 offset, const QString &deadLetters = {}) {
            const Result<Preview> preview = bench.skip({"refused-skip", 0}, offset, deadLetters);
            return preview ? "allowed" : preview.failure().what;
        };
        QVERIFY(refusal(39).contains("not among the unread"));
        QVERIFY(refusal(105).contains("not among the unread"));
        QVERIFY2(refusal(102).contains("no record at offset 102"), qPrintable(refusal(102)));
        QVERIFY2(refusal(103).contains("transaction may be open"), qPrintable(refusal(103)));
        QVERIFY(refusal(45, "refused-absent").contains("no topic"));
        QVERIFY(refusal(45, "refused-compact").contains("compacted"));
        QVERIFY(refusal(45, "refused-skip").contains("cannot be the dead-letter topic"));
        QCOMPARE(bench.skip({"refused-skip", 0}, -1)->plan.target.number, 40);

        const ResetPlan plan = bench.skip({"refused-skip", 0}, 45)->plan;
        stage.admin.commit("refused-skip", {{{"refused-skip", 0}, 46}});
        bench.read();
        QCOMPARE(failedCodes(bench.apply(plan).guards), "suspect");
        QCOMPARE(stage.commits(), "46 40 40");
        QVERIFY(!stage.admin.topics().contains("refused-absent") && ResetStage::audit().isEmpty());
        writer.endTransaction(false);
    }

    void aReplayResumesAfterACrashWithOneRecordInDoubt()
    {
        ResetStage stage("resumed");
        const std::unique_ptr<ClusterReader> reader = makeReader(targetAt(stage.bootstrap));
        ResetBench bench(*reader, "resumed", targetAt(stage.bootstrap).profile);
        QCOMPARE(bench.apply(bench.skip({"resumed", 0}, 45)->plan).outcome(), Outcome::Applied);
        QVERIFY(runCli({"replay", "-b", stage.bootstrap})
                    .out.contains("Every group on resumed will see"));
        QCOMPARE(runCli(QStringList{"replay", "-b", stage.bootstrap} + aloneOn("another")).exitCode,
                 3);
        QCOMPARE(readRaw(stage.bootstrap, {"resumed", 0}).size(), 100);

        QVERIFY(dieInReplay(stage.bootstrap, 3));
        QCOMPARE(statesOf(bench.quarantined()), "RRuooo");
        const QJsonValue crashed = ResetStage::audit().first();
        QVERIFY(crashed["outcome"] == "partial" && crashed["unfinished"].toBool());
        const CliRun finished =
            runCli(QStringList{"finish", crashed["id"].toString()} + aloneOn("resumed"));
        QVERIFY2(finished.exitCode == 0 && finished.out.contains("1 record may arrive twice"),
                 qPrintable(finished.err));
        QCOMPARE(statesOf(bench.quarantined()), "RRRRRR");
        QCOMPARE(readRaw(stage.bootstrap, {"resumed", 0}).size(), 107);
        QVERIFY(!ResetStage::audit().at(1)["unfinished"].toBool());
    }

    void recordsThatRetentionWouldTakeAtOnceAreNotReplayedUnasked()
    {
        ResetStage stage("aged");
        stage.admin.setPartitions("aged-short", 1, 1, {{"retention.ms", "1"}});
        const std::unique_ptr<ClusterReader> reader = makeReader(targetAt(stage.bootstrap));
        ResetBench bench(*reader, "aged");
        bench.apply(bench.skip({"aged", 0}, 41)->plan);
        QVERIFY(bench.remedy("replay", {{"topic", "aged-short"}})
                    .failure()
                    .next.contains("--fresh-timestamps"));
        for (const char *choice : {"fresh-timestamps", "keep-timestamps"})
            QVERIFY(bench.remedy("replay", {{"topic", "aged-short"}, {choice, "yes"}}));
    }

    void aReplayKeepsToItsRateAndItsTries()
    {
        ResetStage stage("rated");
        stage.admin.setPartitions("rated-small", 1, 1, {{"max.message.bytes", "20"}});
        const std::unique_ptr<ClusterReader> reader = makeReader(targetAt(stage.bootstrap));
        ResetBench bench(*reader, "rated");
        bench.apply(bench.skip({"rated", 0}, 50)->plan);
        QCOMPARE(bench.apply(*bench.remedy("replay", {{"topic", "rated-small"}, {"tries", "2"}}))
                     .outcome(),
                 Outcome::NotApplied);
        QCOMPARE(statesOf(bench.quarantined()), QString(11, 'o'));
        QVERIFY(bench.quarantined()[0].tries == 2 && bench.quarantined()[1].tries == 0);

        QCOMPARE(bench.apply(*bench.remedy("replay", {{"rate", "10"}, {"fresh-timestamps", "yes"}}))
                     .outcome(),
                 Outcome::Applied);
        const std::vector<RawRecord> log = readRaw(stage.bootstrap, {"rated", 0});
        QCOMPARE(log.size(), 111);
        QCOMPARE_GE(log.at(110).timestamp - log.at(100).timestamp, 950);
    }
};

LAGWARDEN_SUITE(Skipping);

#include "tst_skipping.moc"
