// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/groupmessages.h"

#include "core/base/text.h"
#include "core/cluster/clusterreader.h"

namespace lagwarden::kafka {
namespace {

constexpr qint16 flexibleListing = 3;
constexpr qint16 flexibleClassicDescription = 5;

/// Before Kafka 3.8 a listing gives no type, and every group is a classic one.
GroupProtocol protocolOf(QLatin1StringView type, QLatin1StringView protocolType)
{
    const auto is = [type](QLatin1StringView name) {
        return type.compare(name, Qt::CaseInsensitive) == 0;
    };
    if (type.isEmpty() || is("classic"_L1)) {
        if (protocolType.isEmpty() || protocolType == "consumer"_L1)
            return GroupProtocol::Classic;
        const bool isWorkers = protocolType == "connect"_L1 || protocolType == "sr"_L1;
        return isWorkers ? GroupProtocol::Workers : GroupProtocol::Other;
    }
    return is("consumer"_L1)  ? GroupProtocol::Consumer
           : is("streams"_L1) ? GroupProtocol::Streams
           : is("share"_L1)   ? GroupProtocol::Share
                              : GroupProtocol::Other;
}

void skipStringList(WireReader &in)
{
    in.each([&] { in.skipStrings(1); });
}

void skipStringPairs(WireReader &in)
{
    in.eachStruct([&] { in.skipStrings(2); });
}

bool isPresent(WireReader &in)
{
    return in.number<qint8>() >= 0;
}

Assignment readAssignment(WireReader &in)
{
    Assignment partitions;
    in.eachStruct([&] {
        in.uuid();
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
    skipStringList(in); // The subscription.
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
        skipStringList(in); // Repartition topics that it writes.
        readTopicInfos(in); // Changelogs.
        sources << readTopicInfos(in);
    });
    in.endStruct();
    return topology;
}

/// A task reads the partition of its number in each topic of its subtopology. That multiplies
/// what the reply holds, so the result is held to `room`.
Assignment readTasks(WireReader &in, const Topology &topology, qint64 &room)
{
    Assignment partitions;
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

/// Reads what follows the error code and the name of a KIP-848, streams or share group.
void readNewerGroup(WireReader &in, GroupProtocol protocol, int version, qint64 &room,
                    GroupDescription &group)
{
    const bool isStreams = protocol == GroupProtocol::Streams;
    group.state = stateNamed(in.string());
    in.skip(2 * sizeof(qint32)); // Two epochs.
    const Topology topology = isStreams ? readTopology(in) : Topology();
    if (!isStreams)
        in.skipStrings(1); // The assignor.
    in.eachStruct([&] {
        group.members.push_back(isStreams ? readStreamsMember(in, topology, room)
                                          : readConsumerMember(in, protocol, version));
    });
    group.rights = {in.number<qint32>()};
    if (room < 0)
        group.status = Status::Failed;
}

void readClassicGroup(WireReader &in, int version, GroupDescription &group)
{
    group.state = stateNamed(in.string());
    const bool readsTopics =
        protocolOf({}, QLatin1StringView(in.rawString())) == GroupProtocol::Classic;
    in.skipStrings(1); // The assignor.
    bool isLegible = true;
    in.eachStruct([&] {
        Member &member = group.members.emplace_back(Member{.id = in.string()});
        if (version >= 4)
            member.instanceId = in.string();
        member.clientId = in.string();
        member.host = in.string();
        in.bytes(); // The subscription.
        const std::optional<Assignment> assignment = decodeAssignment(in.bytes());
        member.assignment = assignment.value_or(Assignment());
        isLegible = isLegible && assignment;
    });
    if (version >= 3)
        group.rights = {in.number<qint32>()};
    if (group.status == Status::Ok && !(readsTopics && isLegible))
        group.status = readsTopics ? Status::Failed : Status::Unsupported;
}

} // namespace

RawRequest listGroupsRequest()
{
    return {0, 5, flexibleListing, [](WireWriter &out, int version) {
                if (version >= 4)
                    out.array(0); // Any state.
                if (version >= 5)
                    out.array(0); // Any type.
            }};
}

ListingReply decodeListing(const RawReply &reply)
{
    WireReader in(reply.body, encodingOf(reply.version, flexibleListing));
    in.skip(reply.version >= 1 ? sizeof(qint32) : 0); // The throttle time.
    ListingReply listing{statusOfCode(in.number<qint16>())};
    in.eachStruct([&] {
        const QString id = in.string();
        const QLatin1StringView protocolType(in.rawString());
        const QLatin1StringView state(reply.version >= 4 ? in.rawString() : QByteArrayView());
        const QLatin1StringView type(reply.version >= 5 ? in.rawString() : QByteArrayView());
        const GroupProtocol protocol = protocolOf(type, protocolType);
        listing.groups.push_back({groupNameOf(id), stateNamed(state), protocol,
                                  protocol == GroupProtocol::Classic && protocolType.isEmpty()});
    });
    in.endStruct();
    const Status status = statusOf(reply, in);
    return status == Status::Ok ? listing : ListingReply{status};
}

ReadKey describeKeyFor(GroupProtocol protocol)
{
    return protocol == GroupProtocol::Share      ? ReadKey::ShareGroupDescribe
           : protocol == GroupProtocol::Streams  ? ReadKey::StreamsGroupDescribe
           : protocol == GroupProtocol::Consumer ? ReadKey::ConsumerGroupDescribe
                                                 : ReadKey::DescribeGroups;
}

RawRequest describeRequest(GroupProtocol protocol, const QStringList &groups, bool withRights)
{
    const bool isClassic = describeKeyFor(protocol) == ReadKey::DescribeGroups;
    const auto writeFields = [=](WireWriter &out, int version) {
        out.array(groups.size());
        for (const QString &group : groups)
            out.string(groupIdOf(group));
        if (!isClassic || version >= 3)
            out.flag(withRights);
    };
    // From version 6 on, a group of another type is an error, and comes without our rights on it.
    if (isClassic)
        return {0, 5, flexibleClassicDescription, writeFields};
    return {qint16(protocol == GroupProtocol::Share ? 1 : 0),
            qint16(protocol == GroupProtocol::Streams ? 0 : 1), 0, writeFields};
}

DescriptionsReply decodeDescriptions(GroupProtocol protocol, const QStringList &groups,
                                     const RawReply &reply)
{
    const bool isClassic = describeKeyFor(protocol) == ReadKey::DescribeGroups;
    qint64 room = WatchLimits().partitions;
    QHash<QString, GroupDescription> told;
    WireReader in(reply.body,
                  encodingOf(reply.version, isClassic ? flexibleClassicDescription : 0));
    in.skip(!isClassic || reply.version >= 1 ? sizeof(qint32) : 0); // The throttle time.
    in.eachStruct([&] {
        const Status status = statusOfCode(in.number<qint16>());
        in.skipStrings(isClassic ? 0 : 1); // The error's words.
        GroupDescription &group = told[groupNameOf(in.string())] = {status};
        if (isClassic)
            readClassicGroup(in, reply.version, group);
        else
            readNewerGroup(in, protocol, reply.version, room, group);
        for (Member &member : group.members)
            std::ranges::sort(member.assignment, std::less());
    });
    in.endStruct();
    return DescriptionsReply::of(statusOf(reply, in), reply.at, groups, std::move(told));
}

std::optional<Assignment> decodeAssignment(QByteArrayView bytes)
{
    Assignment partitions;
    if (bytes.isEmpty())
        return partitions;
    WireReader in(bytes, Encoding::Fixed);
    in.skip(sizeof(qint16)); // Every version begins alike.
    in.each([&] {
        const QString topic = in.string();
        in.each([&] { partitions.push_back({topic, in.number<qint32>()}); });
    });
    partitions.squeeze();
    return in.isBroken() ? std::nullopt : std::optional(partitions);
}

} // namespace lagwarden::kafka
