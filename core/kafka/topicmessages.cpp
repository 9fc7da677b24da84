// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/topicmessages.h"

#include "core/base/text.h"

#include <algorithm>
#include <span>

namespace lagwarden::kafka {
namespace {

constexpr qint16 flexibleMetadata = 9;
constexpr qint16 flexibleListOffsets = 6;
constexpr qint16 flexibleConfigs = 4;

enum ResourceType : qint8 { TopicResource = 2, BrokerResource = 4 };
constexpr QLatin1StringView offsetsRetentionSetting("offsets.retention.minutes");

/// Brokers list partitions in any order. One that is missing stays without a leader.
std::vector<PartitionLog> readPartitions(WireReader &in, int version)
{
    std::vector<std::pair<qint32, PartitionLog>> told;
    in.eachStruct([&] {
        in.skip(sizeof(qint16)); // An error here is about replicas, or repeats that none leads.
        auto &[number, log] = told.emplace_back(in.number<qint32>(), PartitionLog());
        if (const auto leader = in.number<qint32>(); leader >= 0)
            log.leader = leader;
        in.skip(version >= 7 ? sizeof(qint32) : 0); // The leader's epoch.
        log.replicas = in.skipNumbers();
        log.inSync = in.skipNumbers();
        if (version >= 5)
            in.skipNumbers(); // The replicas that are offline.
    });
    std::vector<PartitionLog> partitions(told.size());
    for (const auto &[number, log] : told) {
        if (size_t(number) < partitions.size())
            partitions[size_t(number)] = log;
    }
    return partitions;
}

struct Setting
{
    QLatin1StringView name;
    QByteArrayView value;
    bool isOwn = false;
};
using Settings = std::vector<Setting>;

Settings readSettings(WireReader &in, int version)
{
    constexpr qint8 setOnTheTopic = 1;
    Settings settings;
    in.eachStruct([&] {
        const QByteArrayView name = in.rawString();
        const QByteArrayView value = in.rawString();
        in.skip(1); // Whether it is read-only.
        settings.push_back({QLatin1StringView(name), value, in.number<qint8>() == setOnTheTopic});
        in.skip(1);         // Whether it is secret.
        in.eachStruct([&] { // Its synonyms.
            in.skipStrings(2);
            in.skip(1);
        });
        if (version >= 3) { // Its type and its documentation.
            in.skip(1);
            in.skipStrings(1);
        }
    });
    return settings;
}

QByteArrayView valueIn(const Settings &settings, QLatin1StringView name)
{
    const auto found = std::ranges::find(settings, name, &Setting::name);
    return found == settings.end() ? QByteArrayView() : found->value;
}

std::optional<qint64> numberIn(const Settings &settings, QLatin1StringView name)
{
    const QByteArrayView value = valueIn(settings, name);
    return value.isEmpty() ? std::nullopt : std::optional(value.toLongLong());
}

TopicConfig configOf(Fault fault, const Settings &settings)
{
    constexpr Millis century = 100 * 366 * 24h; // People write Long.MAX_VALUE for "for ever".
    TopicConfig config{fault};
    for (const auto &[name, value, isOwn] : settings) {
        if (isOwn)
            config.overrides[name] = QString::fromUtf8(value);
        if (!value.isEmpty() && (name == retentionMsSetting || name == retentionBytesSetting))
            config.settings[name] = {value.toLongLong(), isOwn};
    }
    const QByteArrayView policy = valueIn(settings, "cleanup.policy"_L1);
    config.deletes = policy.contains("delete");
    config.compacts = policy.contains("compact");
    config.minInSync = int(numberIn(settings, "min.insync.replicas"_L1).value_or(0));
    config.segmentBytes = numberIn(settings, "segment.bytes"_L1).value_or(0);

    const std::optional<qint64> time = numberIn(settings, retentionMsSetting);
    const std::optional<qint64> bytes = numberIn(settings, retentionBytesSetting);
    if (config.fault == Fault::None && !time)
        config.fault = Fault::Unsupported; // Not every service that speaks the protocol tells.
    if (config.deletes && time >= 0 && Millis(*time) < century)
        config.retention = Millis(*time);
    if (config.deletes && bytes >= 0)
        config.retentionBytes = bytes;

    const qint64 tombstones = numberIn(settings, "delete.retention.ms"_L1).value_or(-1);
    const qint64 uncompacted = numberIn(settings, "min.compaction.lag.ms"_L1).value_or(0);
    if (config.compacts && std::min(tombstones, uncompacted) >= 0
        && Millis(std::max(tombstones, uncompacted)) < century)
        config.tombstoneRetention = Millis(tombstones + uncompacted);
    return config;
}

/// With no `key`, it asks for every setting.
RawRequest configsRequest(ResourceType type, const QStringList &names, QLatin1StringView key)
{
    return {1, 4, flexibleConfigs, [=](WireWriter &out, int version) {
                out.array(names.size());
                for (const QString &name : names) {
                    out.number<qint8>(type).string(name).array(key.isEmpty() ? -1 : 1);
                    if (!key.isEmpty())
                        out.string(key);
                    out.endStruct();
                }
                out.flag(false); // Synonyms.
                if (version >= 3)
                    out.flag(false); // Documentation.
            }};
}

} // namespace

/// Before version 4, of Kafka 1.0, a broker may create the topics that it is asked about.
RawRequest topicsRequest(const std::optional<QStringList> &topics, bool withRights)
{
    return {4, 12, flexibleMetadata, [=](WireWriter &out, int version) {
                out.array(topics ? topics->size() : -1);
                for (const QString &topic : topics.value_or(QStringList())) {
                    if (version >= 10)
                        out.number<qint64>(0).number<qint64>(0); // No id.
                    out.string(topic).endStruct();
                }
                out.flag(false); // Create nothing.
                if (version >= 8 && version <= 10)
                    out.flag(false); // Our rights on the cluster.
                if (version >= 8)
                    out.flag(withRights);
            }};
}

TopicsReply decodeTopics(const RawReply &reply)
{
    const int version = reply.version;
    WireReader in(reply.body, encodingOf(version, flexibleMetadata));
    in.skip(sizeof(qint32)); // The throttle time.
    in.eachStruct([&] {      // Each broker's id, host, port and rack.
        for (int pair = 0; pair < 2; ++pair) {
            in.skip(sizeof(qint32));
            in.skipStrings(1);
        }
    });
    in.skipStrings(1);       // The cluster's id.
    in.skip(sizeof(qint32)); // The controller.
    std::vector<TopicsReply::Entry> topics;
    in.eachStruct([&] {
        const Fault fault = faultOf(statusOfCode(in.number<qint16>()));
        TopicsReply::Entry &entry =
            topics.emplace_back(TopicsReply::Entry{in.string(), {.fault = fault}});
        const QString id = version >= 10 ? in.uuid() : QString();
        in.skip(1); // Whether it is internal.
        std::vector<PartitionLog> partitions = readPartitions(in, version);
        if (fault == Fault::None)
            entry.topic = {id, fault, std::move(partitions)};
        if (version >= 8)
            entry.rights = {in.number<qint32>()};
    });
    in.skip(version >= 8 && version <= 10 ? sizeof(qint32) : 0); // Our rights on the cluster.
    in.endStruct();
    const Status status = statusOf(reply, in);
    return status == Status::Ok ? TopicsReply{status, std::move(topics)} : TopicsReply{status};
}

RawRequest offsetsRequest(const QList<OffsetQuery> &queries, Isolation isolation)
{
    return {2, 7, flexibleListOffsets, [=](WireWriter &out, int version) {
                std::vector<std::span<const OffsetQuery>> topics;
                for (const OffsetQuery &query : queries) {
                    if (topics.empty()
                        || !topics.back().front().partition.hasTopicOf(query.partition))
                        topics.emplace_back(&query, 1);
                    else
                        topics.back() = {topics.back().data(), topics.back().size() + 1};
                }
                out.number<qint32>(-1); // We are no replica.
                out.flag(isolation == Isolation::ReadCommitted).array(std::ssize(topics));
                for (const std::span<const OffsetQuery> topic : topics) {
                    out.string(topic.front().partition.topic).array(std::ssize(topic));
                    for (const auto &[id, time] : topic) {
                        out.number<qint32>(id.partition);
                        if (version >= 4)
                            out.number<qint32>(-1); // Whichever epoch the leader has.
                        out.number<qint64>(time.count()).endStruct();
                    }
                    out.endStruct();
                }
            }};
}

OffsetsReply decodeOffsets(const RawReply &reply)
{
    WireReader in(reply.body, encodingOf(reply.version, flexibleListOffsets));
    in.skip(sizeof(qint32)); // The throttle time.
    std::vector<OffsetsReply::Entry> offsets;
    in.eachStruct([&] {
        const QString topic = in.string();
        in.eachStruct([&] {
            const auto partition = in.number<qint32>();
            const Status status = statusOfCode(in.number<qint16>());
            const Millis time(in.number<qint64>());
            offsets.push_back({{topic, partition}, status, {in.number<qint64>(), time}});
            in.skip(reply.version >= 4 ? sizeof(qint32) : 0); // The leader's epoch.
        });
    });
    in.endStruct();
    const Status status = statusOf(reply, in);
    return status == Status::Ok ? OffsetsReply{status, reply.at, std::move(offsets)}
                                : OffsetsReply{status};
}

RawRequest topicConfigsRequest(const QStringList &topics)
{
    return configsRequest(TopicResource, topics, {});
}

RawRequest offsetsRetentionRequest(int broker)
{
    return configsRequest(BrokerResource, {QString::number(broker)}, offsetsRetentionSetting);
}

ConfigsReply decodeConfigs(const RawReply &reply)
{
    WireReader in(reply.body, encodingOf(reply.version, flexibleConfigs));
    in.skip(sizeof(qint32)); // The throttle time.
    ConfigsReply configs;
    in.eachStruct([&] {
        const Fault fault = faultOf(statusOfCode(in.number<qint16>()));
        in.skipStrings(1); // The error's words.
        const bool isTopic = in.number<qint8>() == TopicResource;
        const QString name = in.string();
        const Settings settings = readSettings(in, reply.version);
        if (isTopic)
            configs.topics[name] = configOf(fault, settings);
        else if (const int minutes = valueIn(settings, offsetsRetentionSetting).toInt();
                 minutes > 0)
            configs.offsetsRetention = std::chrono::minutes(minutes);
    });
    in.endStruct();
    const Status status = statusOf(reply, in);
    return status == Status::Ok ? configs : ConfigsReply{status};
}

} // namespace lagwarden::kafka
