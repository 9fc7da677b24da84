// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/brokermessages.h"

#include "core/base/text.h"

#include <bit>

namespace lagwarden::kafka {
namespace {

constexpr qint16 flexibleLogDirs = 2;
constexpr qint16 flexibleQuotas = 1;
constexpr QLatin1StringView producerRateKey("producer_byte_rate");

/// Gives nothing for an entity of another kind, such as an IP address.
std::optional<QuotaEntity> readEntity(WireReader &in)
{
    using Part = QuotaEntity::Part;
    QuotaEntity entity;
    bool isOfClients = true;
    in.eachStruct([&] {
        const QString type = in.string();
        const std::optional<QString> name = in.nullableString();
        isOfClients = isOfClients && (type == u"user" || type == u"client-id");
        (type == u"user" ? entity.user : entity.client) =
            name ? Part::named(*name) : Part{Part::Default};
    });
    return isOfClients ? std::optional(entity) : std::nullopt;
}

void writeEntity(WireWriter &out, const QuotaEntity &entity)
{
    using Part = QuotaEntity::Part;
    std::vector parts{std::pair(u"user"_s, entity.user), std::pair(u"client-id"_s, entity.client)};
    std::erase_if(parts, [](const auto &part) { return part.second.kind == Part::Absent; });
    out.array(std::ssize(parts));
    for (const auto &[type, part] : parts) {
        out.string(type);
        (part.kind == Part::Named ? out.string(part.name) : out.nullString()).endStruct();
    }
}

} // namespace

void writePartitions(WireWriter &out, const std::set<TopicPartition> &partitions)
{
    std::map<QString, std::vector<qint32>> topics;
    for (const TopicPartition &id : partitions)
        topics[id.topic].push_back(id.partition);
    out.array(std::ssize(topics));
    for (const auto &[topic, numbers] : topics) {
        out.string(topic).array(std::ssize(numbers));
        for (const qint32 number : numbers)
            out.number(number);
        out.endStruct();
    }
}

RawRequest logDirsRequest(const std::optional<std::set<TopicPartition>> &partitions)
{
    return {0, 4, flexibleLogDirs, [partitions](WireWriter &out, int) {
                if (partitions)
                    writePartitions(out, *partitions);
                else
                    out.array(-1);
            }};
}

ValueReply<std::vector<LogDir>> decodeLogDirs(const RawReply &reply)
{
    WireReader in(reply.body, encodingOf(reply.version, flexibleLogDirs));
    in.skip(sizeof(qint32)); // The throttle time.
    const int error = reply.version >= 3 ? in.number<qint16>() : 0;
    const auto readSize = [&] {
        const qint64 bytes = reply.version >= 4 ? in.number<qint64>() : -1;
        return bytes < 0 ? std::nullopt : std::optional(bytes);
    };
    std::vector<LogDir> dirs;
    in.eachStruct([&] {
        LogDir &dir = dirs.emplace_back();
        dir.isOffline = in.number<qint16>() != 0;
        dir.path = in.string();
        in.eachStruct([&] {
            const QString topic = in.string();
            in.eachStruct([&] {
                const auto number = in.number<qint32>();
                // The cap keeps a sum of very many from overflowing.
                dir.replicas[{topic, number}] =
                    std::clamp<qint64>(in.number<qint64>(), 0, qint64(1) << 46);
                in.skip(sizeof(qint64) + 1); // How far it trails, and whether it is being moved.
            });
        });
        dir.totalBytes = readSize();
        dir.usableBytes = readSize();
    });
    const Status status = statusOf(reply, in, error);
    // Before version 3 a refusal is an empty list, and every broker has a directory.
    return {status == Status::Ok && dirs.empty() ? Status::Denied : status, std::move(dirs)};
}

RawRequest quotasRequest()
{
    // With no filter, and not strictly, every entity matches.
    return {0, 1, flexibleQuotas, [](WireWriter &out, int) { out.array(0).flag(false); }};
}

ValueReply<Quotas> decodeQuotas(const RawReply &reply)
{
    WireReader in(reply.body, encodingOf(reply.version, flexibleQuotas));
    in.skip(sizeof(qint32));
    const auto error = in.number<qint16>();
    in.skipStrings(1);
    Quotas quotas;
    in.eachStruct([&] {
        const std::optional<QuotaEntity> entity = readEntity(in);
        in.eachStruct([&] {
            const QString key = in.string();
            const auto value = std::bit_cast<double>(in.number<qint64>());
            if (entity && key == producerRateKey)
                quotas.producers[*entity] = value;
            else if (entity && key == u"consumer_byte_rate")
                quotas.consumers[*entity] = value;
        });
    });
    return {statusOf(reply, in, error), std::move(quotas)};
}

RawRequest alterQuotasRequest(const QuotaSettings &settings)
{
    return {0, 1, flexibleQuotas, [settings](WireWriter &out, int) {
                out.array(std::ssize(settings));
                for (const auto &[entity, rate] : settings) {
                    writeEntity(out, entity);
                    out.array(1).string(producerRateKey);
                    out.number(std::bit_cast<qint64>(rate.value_or(0))).flag(!rate);
                    out.endStruct().endStruct();
                }
                out.flag(false); // It is not only to be validated.
            }};
}

WriteAnswer decodeQuotaWrites(const RawReply &reply)
{
    WireReader in(reply.body, encodingOf(reply.version, flexibleQuotas));
    in.skip(sizeof(qint32));
    WriteAnswer answer;
    in.eachStruct([&] {
        const auto error = in.number<qint16>();
        const QString message = in.string();
        readEntity(in);
        if (answer.error == 0)
            answer = {.error = error, .message = message};
    });
    answer.status = statusOf(reply, in, answer.error);
    return answer;
}

} // namespace lagwarden::kafka
