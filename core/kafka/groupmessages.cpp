// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/groupmessages.h"

#include "core/base/text.h"
#include "core/kafka/wire.h"

namespace lagwarden::kafka {
namespace {

constexpr qsizetype uuidBytes = 16;
constexpr qint16 flexibleListing = 3;

Status statusOf(const RawReply &reply, const WireReader &reader, Status told)
{
    if (reply.outcome != RawReply::Answered)
        return reply.outcome == RawReply::NoAnswer ? Status::NoAnswer : Status::Unsupported;
    return reader.isBroken() ? Status::Failed : told;
}

/// Before Kafka 3.8 a listing gives no type, and every group is a classic one.
GroupProtocol protocolOf(const QString &type, const QString &protocolType)
{
    if (type.isEmpty() || type == u"classic") {
        if (protocolType.isEmpty() || protocolType == u"consumer")
            return GroupProtocol::Classic;
        const bool isWorkers = protocolType == u"connect" || protocolType == u"sr";
        return isWorkers ? GroupProtocol::Workers : GroupProtocol::Other;
    }
    return type == u"consumer"  ? GroupProtocol::Consumer
           : type == u"streams" ? GroupProtocol::Streams
           : type == u"share"   ? GroupProtocol::Share
                                : GroupProtocol::Other;
}

void skipStrings(WireReader &in)
{
    in.each([&] { in.string(); });
}

void skipStringPairs(WireReader &in)
{
    in.eachStruct([&] {
        in.string();
        in.string();
    });
}

bool isPresent(WireReader &in)
{
    return in.number<qint8>() >= 0;
}

std::vector<TopicPartition> readAssignment(WireReader &in)
{
    std::vector<TopicPartition> partitions;
    in.eachStruct([&] {
        in.skip(uuidBytes);
        const QString topic = in.string();
        in.each([&] { partitions.push_back({topic, in.number<qint32>()}); });
    });
    in.endStruct();
    return partitions;
}

Member readConsumerMember(WireReader &in, GroupProtocol protocol, int version)
{
    const bool isShare = protocol == GroupProtocol::Share;
    Member member{.id = in.string()};
    if (!isShare)
        member.instanceId = in.string();
    in.string();             // The rack.
    in.skip(sizeof(qint32)); // The member's epoch.
    member.clientId = in.string();
    member.host = in.string();
    skipStrings(in); // The subscription.
    if (!isShare)
        in.string(); // Its pattern.
    member.assignment = readAssignment(in);
    if (!isShare) {
        readAssignment(in);            // The target.
        in.skip(version >= 1 ? 1 : 0); // The member's type.
    }
    return member;
}

/// Maps each subtopology to the topics that it reads.
using Topology = std::map<QString, QStringList>;

QStringList readTopicInfos(WireReader &in)
{
    QStringList names;
    in.eachStruct([&] {
        names << in.string();
        in.skip(sizeof(qint32) + sizeof(qint16)); // Partitions and replicas.
        skipStringPairs(in);                      // Settings.
    });
    return names;
}

Topology readTopology(WireReader &in)
{
    Topology topology;
    if (!isPresent(in))
        return topology;
    in.skip(sizeof(qint32)); // Its epoch.
    in.eachStruct([&] {
        QStringList &sources = topology[in.string()];
        in.each([&] { sources << in.string(); });
        skipStrings(in);    // Repartition topics that it writes.
        readTopicInfos(in); // Changelogs.
        sources << readTopicInfos(in);
    });
    in.endStruct();
    return topology;
}

/// A task reads the partition of its number in each topic of its subtopology. That multiplies
/// what the reply holds, so the result is held to `room`.
std::vector<TopicPartition> readTasks(WireReader &in, const Topology &topology, qint64 &room)
{
    std::vector<TopicPartition> partitions;
    in.eachStruct([&] {
        const auto sources = topology.find(in.string());
        in.each([&] {
            const auto number = in.number<qint32>();
            if (sources == topology.end())
                return;
            room -= sources->second.size();
            if (room < 0)
                return;
            for (const QString &topic : sources->second)
                partitions.push_back({topic, number});
        });
    });
    return partitions;
}

Member readStreamsMember(WireReader &in, const Topology &topology, qint64 &room)
{
    Member member{.id = in.string()};
    in.skip(sizeof(qint32)); // Its epoch.
    member.instanceId = in.string();
    in.string(); // The rack.
    member.clientId = in.string();
    member.host = in.string();
    in.skip(sizeof(qint32)); // Its topology's epoch.
    in.string();             // The process id.
    if (isPresent(in)) {     // The endpoint for interactive queries.
        in.string();
        in.skip(sizeof(quint16));
        in.endStruct();
    }
    skipStringPairs(in);                   // Tags.
    for (int list = 0; list < 2; ++list) { // Changelog positions, and their ends.
        in.eachStruct([&] {
            in.string();
            in.skip(sizeof(qint32) + sizeof(qint64));
        });
    }
    // The assignment, then the target. Each has active, standby and warm-up tasks.
    for (int list = 0; list < 6; ++list) {
        if (list == 0)
            member.assignment = readTasks(in, topology, room);
        else
            readTasks(in, {}, room);
        if (list % 3 == 2)
            in.endStruct();
    }
    in.skip(1); // Whether it is a classic member.
    return member;
}

} // namespace

RawRequest listGroupsRequest()
{
    return {0, 5, flexibleListing, [](int version) {
                WireWriter out;
                if (version >= 4)
                    out.array(0); // Any state.
                if (version >= 5)
                    out.array(0); // Any type.
                return version >= flexibleListing ? out.endStruct().bytes() : QByteArray();
            }};
}

ListingReply decodeListing(const RawReply &reply)
{
    WireReader in(reply.body,
                  reply.version >= flexibleListing ? Encoding::Flexible : Encoding::Fixed);
    in.skip(reply.version >= 1 ? sizeof(qint32) : 0); // The throttle time.
    ListingReply listing{statusOfCode(in.number<qint16>())};
    in.eachStruct([&] {
        const QString id = in.string();
        const QString protocolType = in.string();
        const QString state = reply.version >= 4 ? in.string() : QString();
        const QString type = reply.version >= 5 ? in.string().toLower() : QString();
        const GroupProtocol protocol = protocolOf(type, protocolType);
        listing.groups.push_back({groupNameOf(id), stateNamed(state), protocol,
                                  protocol == GroupProtocol::Classic && protocolType.isEmpty()});
    });
    in.endStruct();
    listing.status = statusOf(reply, in, listing.status);
    return in.isBroken() ? ListingReply{listing.status} : listing;
}

ReadKey describeKeyFor(GroupProtocol protocol)
{
    return protocol == GroupProtocol::Share     ? ReadKey::ShareGroupDescribe
           : protocol == GroupProtocol::Streams ? ReadKey::StreamsGroupDescribe
                                                : ReadKey::ConsumerGroupDescribe;
}

RawRequest describeRequest(GroupProtocol protocol, const QString &group)
{
    return {qint16(protocol == GroupProtocol::Share ? 1 : 0),
            qint16(protocol == GroupProtocol::Streams ? 0 : 1), 0, [group](int) {
                WireWriter out;
                out.array(1).string(groupIdOf(group));
                return out.number<qint8>(0).endStruct().bytes(); // Without the rights.
            }};
}

DescriptionReply decodeDescription(GroupProtocol protocol, const RawReply &reply)
{
    const bool isStreams = protocol == GroupProtocol::Streams;
    qint64 room = 1'000'000; // Partitions in all: four times what is ever watched.
    DescriptionReply group{.status = Status::Failed, .protocol = protocol};
    WireReader in(reply.body, Encoding::Flexible);
    in.skip(sizeof(qint32)); // The throttle time.
    in.eachStruct([&] {
        group.status = statusOfCode(in.number<qint16>());
        in.string(); // The error's words.
        in.string(); // The group's id.
        group.state = stateNamed(in.string());
        in.skip(2 * sizeof(qint32)); // Two epochs.
        const Topology topology = isStreams ? readTopology(in) : Topology();
        if (!isStreams)
            in.string(); // The assignor.
        in.eachStruct([&] {
            group.members.push_back(isStreams ? readStreamsMember(in, topology, room)
                                              : readConsumerMember(in, protocol, reply.version));
            std::ranges::sort(group.members.back().assignment, std::less());
        });
        in.skip(sizeof(qint32)); // The rights.
    });
    in.endStruct();
    group.status = statusOf(reply, in, room < 0 ? Status::Failed : group.status);
    return group;
}

RawRequest shareOffsetsRequest(const QString &group)
{
    return {0, 1, 0, [group](int) {
                WireWriter out;
                out.array(1).string(groupIdOf(group)).array(-1).endStruct(); // All its topics.
                return out.endStruct().bytes();
            }};
}

CommitsReply decodeShareOffsets(const RawReply &reply)
{
    CommitsReply offsets{Status::Failed};
    WireReader in(reply.body, Encoding::Flexible);
    in.skip(sizeof(qint32)); // The throttle time.
    in.eachStruct([&] {
        in.string(); // The group's id.
        in.eachStruct([&] {
            const QString topic = in.string();
            in.skip(uuidBytes);
            in.eachStruct([&] {
                const auto partition = in.number<qint32>();
                const auto start = in.number<qint64>();
                in.skip(sizeof(qint32)); // The leader's epoch, which a reset cannot write.
                const qint64 lag = reply.version >= 1 ? in.number<qint64>() : -1;
                Commit commit{.fault = faultOf(statusOfCode(in.number<qint16>()))};
                in.string(); // The error's words.
                if (commit.fault == Fault::None && start >= 0) {
                    commit.offset = start;
                    commit.shareLag = lag >= 0 ? std::optional(lag) : std::nullopt;
                }
                if (partition >= 0)
                    offsets.commits[{topic, partition}] = commit;
            });
        });
        offsets.status = statusOfCode(in.number<qint16>());
        in.string(); // The error's words.
    });
    in.endStruct();
    offsets.status = statusOf(reply, in, offsets.status);
    return offsets;
}

RawRequest alterShareOffsetsRequest(const QString &group, const CommitList &commits)
{
    std::map<QString, std::map<int, qint64>> topics;
    for (const auto &[id, commit] : commits)
        topics[id.topic][id.partition] = commit.offset.value_or(-1);
    WireWriter out;
    out.string(groupIdOf(group)).array(std::ssize(topics));
    for (const auto &[topic, offsets] : topics) {
        out.string(topic).array(std::ssize(offsets));
        for (const auto &[partition, offset] : offsets)
            out.number<qint32>(partition).number<qint64>(offset).endStruct();
        out.endStruct();
    }
    return {0, 0, 0, [bytes = out.endStruct().bytes()](int) { return bytes; }};
}

WritesReply decodeShareWrites(const RawReply &reply)
{
    if (reply.outcome == RawReply::Unsupported)
        return {{WriteReply::Refused, Tr::tr("the broker cannot reset share groups")}};
    WireReader in(reply.body, Encoding::Flexible);
    in.skip(sizeof(qint32)); // The throttle time.
    const auto error = in.number<qint16>();
    in.string(); // The error's words.
    WritesReply writes;
    in.eachStruct([&] {
        const QString topic = in.string();
        in.skip(uuidBytes);
        in.eachStruct([&] {
            const auto partition = in.number<qint32>();
            writes.partitions[{topic, partition}] = writeReplyOfCode(in.number<qint16>());
            in.string(); // The error's words.
        });
    });
    in.endStruct();
    if (in.isBroken())
        return {};
    return error != 0 ? WritesReply{writeReplyOfCode(error)} : writes;
}

} // namespace lagwarden::kafka
