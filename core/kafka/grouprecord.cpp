// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/grouprecord.h"

#include "core/kafka/groupmessages.h"

namespace lagwarden::kafka {
namespace {

/// A key begins with one of Kafka's numbers for its kinds of record.
enum RecordType : qint16 {
    LegacyOffsetCommit = 0,
    OffsetCommit = 1,
    GroupMetadata = 2,
    ConsumerMember = 5,
    ConsumerAssignment = 8,
    StreamsMember = 19,
    StreamsAssignment = 22,
    LastKnownType = 23,
};

/// Commits and classic groups share these two. The records of the newer protocols have only
/// version 0, which is flexible.
constexpr qint16 firstFlexibleValue = 4;
constexpr qint16 lastKnownValue = 4;

Mark readCommit(WireReader &in, int version)
{
    Mark mark{in.number<qint64>()};
    if (version >= 3)
        in.skip(sizeof(qint32)); // The leader's epoch.
    in.string();                 // The consumer's metadata.
    mark.time = Millis(in.number<qint64>());
    return mark;
}

void readGeneration(WireReader &in, int version, MemberChange &change)
{
    in.string(); // The protocol's type.
    change.generation = in.number<qint32>();
    in.string(); // The assignor.
    in.string(); // The leader.
    if (version >= 2)
        in.skip(sizeof(qint64));
    in.eachStruct([&] {
        Member &member = change.members.emplace_back(Member{.id = in.string()});
        if (version >= 3)
            member.instanceId = in.string();
        member.clientId = in.string();
        member.host = in.string();
        if (version >= 1) // Consumers send max.poll.interval.ms as their rebalance timeout.
            member.pollInterval = Millis(in.number<qint32>());
        in.skip(sizeof(qint32)); // The session timeout.
        in.bytes();              // The subscription.
        member.assignment = decodeAssignment(in.bytes()).value_or(Assignment());
    });
}

void readMemberMetadata(WireReader &in, RecordType type, Member &member)
{
    member.instanceId = in.string();
    in.string(); // The rack.
    member.clientId = in.string();
    member.host = in.string();
    if (type == ConsumerMember) {
        in.each([&] { in.string(); }); // The subscription, by name and by pattern.
        in.string();
    }
    member.pollInterval = Millis(in.number<qint32>());
}

void readCurrentAssignment(WireReader &in, RecordType type, MemberChange &change)
{
    Member &member = change.members.front();
    in.skip(sizeof(qint32));                             // The member's epoch.
    change.isFirstAssignment = in.number<qint32>() <= 0; // Its previous epoch.
    in.skip(sizeof(qint8));                              // Its state.
    in.eachStruct([&] {
        const QString source = type == ConsumerAssignment ? in.uuid() : in.string();
        in.each([&] { member.assignment.push_back({source, in.number<qint32>()}); });
    });
}

/// Splits a value into its version and a reader of the rest.
std::pair<int, WireReader> openValue(const Record &record, int firstFlexible)
{
    WireReader head(record.value.kept, Encoding::Fixed);
    const auto version = head.number<qint16>();
    return {
        head.isBroken() ? -1 : version,
        WireReader(head.rest(), version >= firstFlexible ? Encoding::Flexible : Encoding::Fixed)};
}

GroupRecord commitIn(WireReader &key, const Record &record)
{
    LoggedCommit commit{{key.string(), key.number<qint32>()},
                        {GroupLog::deleted, *record.timestamp}};
    if (!record.value.size)
        return commit;
    auto [version, in] = openValue(record, firstFlexibleValue);
    const Mark mark = readCommit(in, version);
    if (in.isBroken() || version < 0 || version > lastKnownValue)
        return UnreadableRecord();
    commit.mark.offset = std::max(mark.offset, GroupLog::deleted);
    // The value's time is the same for all of one request, but very old clients could choose it.
    if (mark.time > commit.mark.time - 1min && mark.time <= commit.mark.time)
        commit.mark.time = mark.time;
    return commit;
}

GroupRecord generationIn(const Record &record)
{
    MemberChange change{*record.timestamp};
    if (!record.value.size)
        return change;
    auto [version, in] = openValue(record, firstFlexibleValue);
    readGeneration(in, version, change);
    if (in.isBroken() || version < 0 || version > lastKnownValue)
        return UnreadableRecord();
    return change;
}

GroupRecord memberChangeIn(WireReader &key, RecordType type, const Record &record)
{
    MemberChange change{*record.timestamp, MemberChange::Left, {Member{.id = key.string()}}};
    if (!record.value.size)
        return change;
    auto [version, in] = openValue(record, 0);
    if (type == ConsumerMember || type == StreamsMember) {
        change.kind = MemberChange::Joined;
        readMemberMetadata(in, type, change.members.front());
    } else {
        change.kind =
            type == ConsumerAssignment ? MemberChange::Assigned : MemberChange::AssignedTasks;
        readCurrentAssignment(in, type, change);
    }
    if (in.isBroken() || version != 0)
        return UnreadableRecord();
    return change;
}

} // namespace

std::optional<QString> groupInKey(QByteArrayView key)
{
    WireReader in(key, Encoding::Fixed);
    const auto type = in.number<qint16>();
    const QString id = in.string();
    return in.isBroken() || type < 0 || type > LastKnownType ? std::nullopt
                                                             : std::optional(groupNameOf(id));
}

GroupRecord decodeGroupRecord(const Record &record)
{
    WireReader key(record.key.kept, Encoding::Fixed);
    const auto type = RecordType(key.number<qint16>());
    key.string();
    if (!record.timestamp)
        return UnreadableRecord();
    GroupRecord decoded;
    if (type == LegacyOffsetCommit || type == OffsetCommit)
        decoded = commitIn(key, record);
    else if (type == GroupMetadata)
        decoded = generationIn(record);
    else if (type == ConsumerMember || type == ConsumerAssignment || type == StreamsMember
             || type == StreamsAssignment)
        decoded = memberChangeIn(key, type, record);
    return key.isBroken() ? UnreadableRecord() : decoded;
}

} // namespace lagwarden::kafka
