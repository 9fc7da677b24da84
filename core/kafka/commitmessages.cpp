// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/commitmessages.h"

#include "core/base/text.h"
#include "core/kafka/adminreplies.h"

namespace lagwarden::kafka {
namespace {

constexpr qint16 flexibleOffsetFetch = 6;

Commit readFetchedCommit(WireReader &in, int version)
{
    const auto offset = in.number<qint64>();
    const qint32 leaderEpoch = version >= 5 ? in.number<qint32>() : -1;
    const QByteArrayView metadata = in.rawString();
    Commit commit{.fault = faultOf(statusOfCode(in.number<qint16>()))};
    if (commit.fault == Fault::None && offset >= 0) {
        commit.offset = offset;
        commit.leaderEpoch = leaderEpoch;
        if (!metadata.isEmpty())
            commit.metadata = metadata.toByteArray();
    }
    return commit;
}

Commit readShareStart(WireReader &in, int version)
{
    const auto start = in.number<qint64>();
    in.skip(sizeof(qint32)); // The leader's epoch, which a reset cannot write.
    const qint64 lag = version >= 1 ? in.number<qint64>() : -1;
    Commit commit{.fault = faultOf(statusOfCode(in.number<qint16>()))};
    in.skipStrings(1); // The error's words.
    if (commit.fault == Fault::None && start >= 0) {
        commit.offset = start;
        if (lag >= 0)
            commit.shareLag = lag;
    }
    return commit;
}

/// Both replies have a group's topics, and then its error code.
GroupCommits readGroupCommits(WireReader &in, int version, bool isShare)
{
    QList<Commits::value_type> commits;
    in.eachStruct([&] {
        const QString topic = in.string();
        if (isShare)
            in.uuid();
        in.eachStruct([&] {
            const auto partition = in.number<qint32>();
            Commit commit = isShare ? readShareStart(in, version) : readFetchedCommit(in, version);
            if (partition >= 0)
                commits.emplace_back(TopicPartition{topic, partition}, std::move(commit));
        });
    });
    return {statusOfCode(in.number<qint16>()), Commits(std::move(commits))};
}

void askForAllTopics(WireWriter &out, const QStringList &groups)
{
    out.array(groups.size());
    for (const QString &group : groups)
        out.string(groupIdOf(group)).array(-1).endStruct();
}

} // namespace

RawRequest commitsRequest(const QStringList &groups)
{
    return {groups.size() == 1 ? qint16(2) : batchedOffsetFetch, batchedOffsetFetch,
            flexibleOffsetFetch, [groups](WireWriter &out, int version) {
                if (version >= batchedOffsetFetch)
                    askForAllTopics(out, groups);
                else
                    out.string(groupIdOf(groups.front())).array(-1);
                if (version >= 7)
                    out.flag(false); // A commit in an open transaction is not waited for.
            }};
}

CommitsReply decodeCommits(const QStringList &groups, const RawReply &reply)
{
    QHash<QString, GroupCommits> told;
    WireReader in(reply.body, encodingOf(reply.version, flexibleOffsetFetch));
    in.skip(reply.version >= 3 ? sizeof(qint32) : 0); // The throttle time.
    if (reply.version >= batchedOffsetFetch) {
        in.eachStruct([&] {
            const QString name = groupNameOf(in.string());
            told[name] = readGroupCommits(in, reply.version, false);
        });
    } else {
        told[groups.front()] = readGroupCommits(in, reply.version, false);
    }
    in.endStruct();
    return CommitsReply::of(statusOf(reply, in), reply.at, groups, std::move(told));
}

RawRequest shareOffsetsRequest(const QStringList &groups)
{
    return {0, 1, 0, [groups](WireWriter &out, int) { askForAllTopics(out, groups); }};
}

CommitsReply decodeShareOffsets(const QStringList &groups, const RawReply &reply)
{
    QHash<QString, GroupCommits> told;
    WireReader in(reply.body, Encoding::Flexible);
    in.skip(sizeof(qint32)); // The throttle time.
    in.eachStruct([&] {
        const QString name = groupNameOf(in.string());
        told[name] = readGroupCommits(in, reply.version, true);
        in.skipStrings(1); // The error's words.
    });
    in.endStruct();
    return CommitsReply::of(statusOf(reply, in), reply.at, groups, std::move(told));
}

RawRequest alterShareOffsetsRequest(const QString &group, const CommitList &commits)
{
    std::map<QString, std::map<int, qint64>> topics;
    for (const auto &[id, commit] : commits)
        topics[id.topic][id.partition] = commit.offset.value_or(-1);
    return {0, 0, 0, [group, topics](WireWriter &out, int) {
                out.string(groupIdOf(group)).array(std::ssize(topics));
                for (const auto &[topic, offsets] : topics) {
                    out.string(topic).array(std::ssize(offsets));
                    for (const auto &[partition, offset] : offsets)
                        out.number<qint32>(partition).number<qint64>(offset).endStruct();
                    out.endStruct();
                }
            }};
}

WritesReply decodeShareWrites(const RawReply &reply)
{
    if (reply.outcome == RawReply::Unsupported)
        return {{WriteReply::Refused, Tr::tr("the broker cannot reset share groups")}};
    WireReader in(reply.body, Encoding::Flexible);
    in.skip(sizeof(qint32)); // The throttle time.
    const auto error = in.number<qint16>();
    in.skipStrings(1); // The error's words.
    WritesReply writes;
    in.eachStruct([&] {
        const QString topic = in.string();
        in.uuid();
        in.eachStruct([&] {
            const auto partition = in.number<qint32>();
            writes.partitions[{topic, partition}] = writeReplyOfCode(in.number<qint16>());
            in.skipStrings(1); // The error's words.
        });
    });
    in.endStruct();
    if (in.isBroken())
        return {};
    return error != 0 ? WritesReply{writeReplyOfCode(error)} : writes;
}

} // namespace lagwarden::kafka
