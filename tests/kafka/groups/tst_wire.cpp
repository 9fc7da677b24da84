// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/commitlog.h"
#include "core/kafka/commitmessages.h"
#include "core/kafka/groupmessages.h"
#include "core/kafka/grouprecord.h"
#include "core/kafka/topicmessages.h"
#include "tests/support/cli.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::kafka;
using namespace lagwarden::testing;

/// Our encoders and decoders, against bytes that Apache's classes wrote.
class Wire : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_KAFKA();
        REQUIRE_KAFKA_4();
        QCOMPARE(QProcess::execute("bash", {programPath("broker.sh"), "tool",
                                            programPath("WireSamples.java"), m_folder.path()}),
                 0);
    }

    void requestsAreApachesToTheByte()
    {
        const std::map<QString, RawRequest> requests{
            {"list", listGroupsRequest()},
            {"consumer", describeRequest(GroupProtocol::Consumer, {"g"}, false)},
            {"share", describeRequest(GroupProtocol::Share, {"g"}, false)},
            {"streams", describeRequest(GroupProtocol::Streams, {"g"}, false)},
            {"classic", describeRequest(GroupProtocol::Classic, {"g"}, false)},
            {"commits", commitsRequest({"g"})},
            {"batch", commitsRequest({"g", "\"\""})},
            {"topics", topicsRequest(QStringList{"t"}, false)},
            {"ends",
             offsetsRequest({{{"t", 0}}, {{"t", 2}, OffsetQuery::earliest}, {{"u", 1}, 99s}},
                            Isolation::ReadCommitted)},
            {"configs", topicConfigsRequest({"t"})},
            {"retention", offsetsRetentionRequest(7)},
            {"offsets", shareOffsetsRequest({"g"})},
            {"alter", alterShareOffsetsRequest("g", {{{"t", 1}, {5'000'000'000}}})}};
        for (const auto &[name, request] : requests) {
            for (int version = request.oldestVersion; version <= request.newestVersion; ++version)
                QCOMPARE(request.body(version), sample(name + "-request", version).body);
        }
    }

    void listingNamesEveryKindAndDropsNone()
    {
        using enum GroupProtocol;
        for (int version = 0; version <= 5; ++version) {
            const ListingReply reply = decodeListing(sample("list", version));
            QCOMPARE(reply.status, Status::Ok);
            QCOMPARE(reply.groups.size(), 6U);
            QCOMPARE(reply.groups[0].name, "\"\"");
            QVERIFY(reply.groups[0].neverJoined && !reply.groups[1].neverJoined);
            QCOMPARE(reply.groups[1].name, "订单");
            QCOMPARE(stateName(reply.groups[1].state), version >= 4 ? "Assigning" : "Unknown");
            QCOMPARE(reply.groups[5].name.size(), 300);
        }
        QVERIFY(std::ranges::equal(decodeListing(sample("list", 5)).groups,
                                   std::array{Classic, Consumer, Streams, Share, Workers, Other},
                                   {}, &ListingReply::Entry::protocol));
    }

    void descriptionsGiveStatesMembersAndAssignments()
    {
        const Assignment plain{{"t", 0}, {"t", 2}};
        const Assignment tasks{{"t", 0}, {"t", 2}, {"u-repartition", 0}, {"u-repartition", 2}};
        for (const auto &[kind, name, version, state] :
             {std::tuple(GroupProtocol::Consumer, "consumer", 0, "Reconciling"),
              std::tuple(GroupProtocol::Consumer, "consumer", 1, "Reconciling"),
              std::tuple(GroupProtocol::Share, "share", 1, "Stable"),
              std::tuple(GroupProtocol::Streams, "streams", 0, "Assigning")}) {
            const GroupDescription reply =
                decodeDescriptions(kind, {"g"}, sample(name, version)).groups.at(0);
            QCOMPARE(reply.status, Status::Ok);
            QCOMPARE(stateName(reply.state), state);
            const Member &last = reply.members.at(1);
            QCOMPARE(last.id + last.instanceId + last.clientId + last.host,
                     kind == GroupProtocol::Share ? "mc/h" : "mic/h");
            QVERIFY(last.assignment == (kind == GroupProtocol::Streams ? tasks : plain));
        }
    }

    void eachClassicGroupOfABatchHasItsOwnStatus()
    {
        using enum Status;
        for (int version = 0; version <= 5; ++version) {
            const DescriptionsReply reply = decodeDescriptions(
                GroupProtocol::Classic, {"g", "left-out", "odd", "secret", "workers"},
                sample("classic", version));
            QVERIFY(std::ranges::equal(reply.groups,
                                       std::array{Ok, Failed, Failed, Denied, Unsupported}, {},
                                       &GroupDescription::status));
            const GroupDescription &group = reply.groups[0];
            QCOMPARE(group.state, GroupState::Stable);
            QVERIFY(group.members.at(0).assignment.empty());
            const Member &member = group.members.at(1);
            QCOMPARE(member.id + member.instanceId + member.clientId + member.host,
                     version < 4 ? "mc/h" : "mic/h");
            QVERIFY(member.assignment == Assignment({{"t", 0}, {"t", 2}}));
            QVERIFY(!group.rights.lacks(Rights::Read));
            QCOMPARE(group.rights.lacks(Rights::Delete), version >= 3);
        }
    }

    void commitsTellNoneFromUnknown()
    {
        for (int version = 2; version <= 8; ++version) {
            const GroupCommits group =
                decodeCommits({"g"}, sample("commits", version)).groups.at(0);
            QCOMPARE(group.status, Status::Ok);
            QVERIFY(
                group.commits
                == Commits({{{"t", 0}, {5'000'000'000, Fault::None, version >= 5 ? 4 : -1, "m"}},
                            {{"t", 1}, {}},
                            {{"t", 2}, {.fault = Fault::Denied}}}));
        }
        QVERIFY(std::ranges::equal(
            decodeCommits({"g", "\"\"", "left-out"}, sample("commits", 8)).groups,
            std::array{Status::Ok, Status::Moved, Status::Failed}, {}, &GroupCommits::status));
        QCOMPARE(decodeCommits({"g", "h"}, {}).groups.at(1).status, Status::NoAnswer);
    }

    void topicsGiveIdsLeadersAndReplicas()
    {
        for (int version = 4; version <= 12; ++version) {
            const TopicsReply reply = decodeTopics(sample("topics", version));
            QCOMPARE(reply.faultOf("gone"), Fault::NotFound);
            QCOMPARE(reply.faultOf("left-out"), Fault::Unreachable);
            const Topic &topic = reply.topics.at(1).topic;
            QCOMPARE(topic.id, version >= 10 ? "AAAAAAAAAAEAAAAAAAAAAg" : "");
            QCOMPARE(topic.partitions.at(0).leader, 7);
            QCOMPARE(topic.partitions.at(0).replicas, 3);
            QCOMPARE(topic.partitions.at(0).inSync, 2);
            QVERIFY(!topic.partitions.at(1).leader);
        }
    }

    void offsetsComeWithTheirTimesAndErrors()
    {
        for (int version = 2; version <= 7; ++version) {
            const OffsetsReply reply = decodeOffsets(sample("ends", version));
            QCOMPARE(reply.offsets.at(0).found.offset, 5'000'000'000);
            QCOMPARE(reply.offsets.at(0).found.time, 99s);
            QCOMPARE(reply.offsets.at(1).partition, TopicPartition("t", 2));
            QCOMPARE(reply.offsets.at(1).status, Status::Moved);
        }
    }

    void configsGiveRetentionAndWhatIsSetOnTheTopic()
    {
        for (int version = 1; version <= 4; ++version) {
            const ConfigsReply reply = decodeConfigs(sample("configs", version));
            QCOMPARE(reply.topics.at("secret").fault, Fault::Denied);
            const TopicConfig &config = reply.topics.at("t");
            QCOMPARE(config.retention, 1min);
            QCOMPARE(config.tombstoneRetention, 5s);
            QVERIFY(!config.retentionBytes);
            QCOMPARE(config.overrides.keys(), {"retention.ms"});
            QCOMPARE(reply.offsetsRetention, 2h);
        }
    }

    void shareOffsetsTellNoneFromUnknown()
    {
        for (const int version : {0, 1}) {
            const GroupCommits reply =
                decodeShareOffsets({"g"}, sample("offsets", version)).groups.at(0);
            QCOMPARE(reply.status, Status::Ok);
            QCOMPARE(reply.commits.at({"t", 0}).offset, 5'000'000'000);
            QCOMPARE(reply.commits.at({"t", 0}).shareLag.value_or(-1), version == 1 ? 7 : -1);
            QVERIFY(reply.commits.at({"t", 1}) == Commit());
            QCOMPARE(reply.commits.at({"t", 2}).fault, Fault::NoLeader);
        }
        const WritesReply writes = decodeShareWrites(sample("alter", 0));
        QCOMPARE(writes.partitions.at({"t", 0}).answer, WriteReply::Stored);
        QCOMPARE(writes.partitions.at({"t", 1}).answer, WriteReply::Refused);
    }

    void noReplyThatIsCutShortPassesForWhole()
    {
        const auto eachCut = [](RawReply reply, const auto &decode) {
            while (!reply.body.isEmpty()) {
                reply.body.chop(1);
                QCOMPARE(decode(reply).status, Status::Failed);
            }
        };
        eachCut(sample("list", 0), decodeListing);
        eachCut(sample("list", 5), decodeListing);
        const QStringList asked{"g"};
        eachCut(sample("offsets", 1), std::bind_front(decodeShareOffsets, asked));
        eachCut(sample("commits", 2), std::bind_front(decodeCommits, asked));
        eachCut(sample("commits", 8), std::bind_front(decodeCommits, asked));
        eachCut(sample("classic", 5),
                std::bind_front(decodeDescriptions, GroupProtocol::Classic, asked));
        eachCut(sample("streams", 0),
                std::bind_front(decodeDescriptions, GroupProtocol::Streams, asked));
        eachCut(sample("consumer", 1),
                std::bind_front(decodeDescriptions, GroupProtocol::Consumer, asked));
        eachCut(sample("topics", 8), decodeTopics);
        eachCut(sample("topics", 12), decodeTopics);
        eachCut(sample("ends", 7), decodeOffsets);
        eachCut(sample("configs", 4), decodeConfigs);
        QCOMPARE(decodeShareWrites({RawReply::Answered, 0, sample("alter", 0).body.chopped(1)})
                     .forAll.answer,
                 WriteReply::Silent);
    }

    void aCountThatTheBytesCannotHoldIsRefusedAtOnce()
    {
        const ListingReply reply =
            decodeListing({RawReply::Answered, 0, QByteArray::fromHex("00007fffffff")});
        QCOMPARE(reply.status, Status::Failed);
        QVERIFY(reply.groups.empty());
    }

    void anErrorCodeFromANewerBrokerIsAFailure()
    {
        QCOMPARE(kafka::decodeListing(
                     {kafka::RawReply::Answered, 0, QByteArray::fromHex("010000000000")})
                     .status,
                 kafka::Status::Failed);
    }

    void commitRecordsOfEveryVersionAreRead()
    {
        for (const Record &record :
             {logged("legacy", 0), logged("commit", 0), logged("commit", 1), logged("commit", 2),
              logged("commit", 3), logged("commit", 4)}) {
            QCOMPARE(groupInKey(record.key.kept), "g");
            const auto commit = std::get<LoggedCommit>(decodeGroupRecord(record));
            QCOMPARE(commit.partition, TopicPartition("t", 3));
            QCOMPARE(commit.mark.offset, 5'000'000'000);
            QCOMPARE(commit.mark.time, 99s);
        }
    }

    void memberRecordsOfEveryVersionAreRead()
    {
        const auto changeIn = [this](const QString &name, int version = 0) {
            return std::get<MemberChange>(decodeGroupRecord(logged(name, version)));
        };
        for (int version = 0; version <= 4; ++version) {
            const MemberChange change = changeIn("generation", version);
            QCOMPARE(change.generation, 7);
            QVERIFY(change.members.at(0).assignment.empty());
            const Member &member = change.members.at(1);
            QCOMPARE(member.id + member.instanceId + member.clientId + member.host,
                     version < 3 ? "mc/h" : "mic/h");
            QCOMPARE(member.assignment, Assignment{TopicPartition("t", 3)});
            QVERIFY(member.pollInterval
                    == (version == 0 ? std::nullopt : std::optional<Millis>(5min)));
        }
        for (const char *name : {"consumer-member", "streams-member"}) {
            const Member member = changeIn(name).members.at(0);
            QCOMPARE(member.id + member.instanceId + member.clientId + member.host, "mic/h");
            QVERIFY(member.pollInterval == Millis(5min));
        }
        QCOMPARE(changeIn("consumer-assignment").members.at(0).assignment,
                 Assignment{TopicPartition("AAAAAAAAAAEAAAAAAAAAAg", 3)});
        QCOMPARE(changeIn("streams-assignment").members.at(0).assignment,
                 Assignment{TopicPartition("0", 3)});
    }

    void recordsOfUnknownKindsAndVersionsAreSkipped()
    {
        QCOMPARE(decodeGroupRecord(logged("epoch", 0)).index(), 0U);
        Record newer = logged("commit", 4);
        newer.value.kept[1] = 5;
        QVERIFY(std::holds_alternative<UnreadableRecord>(decodeGroupRecord(newer)));
        newer.key.kept[1] = 99;
        QVERIFY(!groupInKey(newer.key.kept));
        QCOMPARE(decodeGroupRecord(newer).index(), 0U);
    }

    void groupsLieWhereJavasHashPutsThem()
    {
        QCOMPARE(offsetsPartitionOf("hello", 50), 99'162'322 % 50);
        QCOMPARE(offsetsPartitionOf("polygenelubricants", 50), 0); // Its hash is the least integer.
    }

private:
    Record logged(const QString &name, int version) const
    {
        const QByteArray bytes = sample("record-" + name, version).body;
        return {.timestamp = 100s,
                .key = Record::Bytes::of(bytes.mid(1, bytes[0])),
                .value = Record::Bytes::of(bytes.mid(1 + bytes[0]))};
    }

    RawReply sample(const QString &name, int version) const
    {
        const QString path = m_folder.filePath(QString("%1-%2").arg(name).arg(version));
        if (!QFile::exists(path))
            qFatal("There is no sample %s.", qPrintable(path));
        return {RawReply::Answered, version, contentOf(path)};
    }

    QTemporaryDir m_folder;
};

LAGWARDEN_SUITE(Wire);

#include "tst_wire.moc"
