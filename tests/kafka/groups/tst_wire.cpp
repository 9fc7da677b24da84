// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/commitlog.h"
#include "core/kafka/groupmessages.h"
#include "core/kafka/grouprecord.h"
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
            {"consumer", describeRequest(GroupProtocol::Consumer, "g")},
            {"share", describeRequest(GroupProtocol::Share, "g")},
            {"streams", describeRequest(GroupProtocol::Streams, "g")},
            {"offsets", shareOffsetsRequest("g")},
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
        const std::vector<TopicPartition> plain{{"t", 0}, {"t", 2}};
        const std::vector<TopicPartition> tasks{
            {"t", 0}, {"t", 2}, {"u-repartition", 0}, {"u-repartition", 2}};
        for (const auto &[kind, name, version, state] :
             {std::tuple(GroupProtocol::Consumer, "consumer", 0, "Reconciling"),
              std::tuple(GroupProtocol::Consumer, "consumer", 1, "Reconciling"),
              std::tuple(GroupProtocol::Share, "share", 1, "Stable"),
              std::tuple(GroupProtocol::Streams, "streams", 0, "Assigning")}) {
            const DescriptionReply reply = decodeDescription(kind, sample(name, version));
            QCOMPARE(reply.status, Status::Ok);
            QCOMPARE(stateName(reply.state), state);
            const Member &last = reply.members.at(1);
            QCOMPARE(last.id + last.instanceId + last.clientId + last.host,
                     kind == GroupProtocol::Share ? "mc/h" : "mic/h");
            QVERIFY(last.assignment == (kind == GroupProtocol::Streams ? tasks : plain));
        }
    }

    void shareOffsetsTellNoneFromUnknown()
    {
        for (const int version : {0, 1}) {
            CommitsReply reply = decodeShareOffsets(sample("offsets", version));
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
        eachCut(sample("offsets", 1), decodeShareOffsets);
        eachCut(sample("streams", 0), std::bind_front(decodeDescription, GroupProtocol::Streams));
        eachCut(sample("consumer", 1), std::bind_front(decodeDescription, GroupProtocol::Consumer));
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
            QCOMPARE(member.assignment, std::vector{TopicPartition("t", 3)});
            QVERIFY(member.pollInterval
                    == (version == 0 ? std::nullopt : std::optional<Millis>(5min)));
        }
        for (const char *name : {"consumer-member", "streams-member"}) {
            const Member member = changeIn(name).members.at(0);
            QCOMPARE(member.id + member.instanceId + member.clientId + member.host, "mic/h");
            QVERIFY(member.pollInterval == Millis(5min));
        }
        QCOMPARE(changeIn("consumer-assignment").members.at(0).assignment,
                 std::vector{TopicPartition("AAAAAAAAAAEAAAAAAAAAAg", 3)});
        QCOMPARE(changeIn("streams-assignment").members.at(0).assignment,
                 std::vector{TopicPartition("0", 3)});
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
