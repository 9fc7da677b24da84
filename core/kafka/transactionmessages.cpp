// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/transactionmessages.h"

#include "core/kafka/brokermessages.h"

namespace lagwarden::kafka {
namespace {

constexpr qint16 flexibleAcls = 2;
constexpr qint16 flexibleInitProducerId = 2;
constexpr qint16 flexibleMarkers = 1;

std::vector<Transaction> readOpenTransactions(WireReader &in, const TopicPartition &id)
{
    std::vector<Transaction> open;
    in.eachStruct([&] {
        Transaction one{.partition = id};
        one.producerId = in.number<qint64>();
        one.producerEpoch = in.number<qint32>();
        in.skip(sizeof(qint32)); // Its last sequence number.
        if (const Millis stamp(in.number<qint64>()); stamp > 0ms && stamp < 500 * 365 * 24h)
            one.since = stamp;
        // It is -1 until the producer's first marker.
        one.coordinatorEpoch = std::max(0, in.number<qint32>());
        one.firstOffset = in.number<qint64>();
        if (one.firstOffset >= 0)
            open.push_back(one);
    });
    return open;
}

} // namespace

RawRequest producersRequest(const std::set<TopicPartition> &partitions)
{
    return {0, 0, 0, [partitions](WireWriter &out, int) { writePartitions(out, partitions); }};
}

ValueReply<OpenByPartition> decodeProducers(const RawReply &reply)
{
    WireReader in(reply.body, Encoding::Flexible);
    in.skip(sizeof(qint32)); // The throttle time.
    OpenByPartition partitions;
    in.eachStruct([&] {
        const QString topic = in.string();
        in.eachStruct([&] {
            const TopicPartition id{topic, in.number<qint32>()};
            const Status status = statusOfCode(in.number<qint16>());
            in.skipStrings(1);
            partitions[id] = {status, readOpenTransactions(in, id)};
        });
    });
    return {statusOf(reply, in), std::move(partitions)};
}

RawRequest listTransactionsRequest(const std::set<qint64> &producerIds)
{
    return {0, 0, 0, [producerIds](WireWriter &out, int) {
                out.array(0).array(std::ssize(producerIds)); // In any state.
                for (const qint64 id : producerIds)
                    out.number(id);
            }};
}

ValueReply<std::map<qint64, QString>> decodeTransactionList(const RawReply &reply)
{
    WireReader in(reply.body, Encoding::Flexible);
    in.skip(sizeof(qint32));
    const auto error = in.number<qint16>();
    in.each([&] { in.skipStrings(1); }); // The states of the filter that it does not know.
    std::map<qint64, QString> ids;
    in.eachStruct([&] {
        const QString id = in.string();
        ids[in.number<qint64>()] = id;
        in.skipStrings(1);
    });
    return {statusOf(reply, in, error), std::move(ids)};
}

RawRequest describeTransactionsRequest(const QStringList &transactionalIds)
{
    return {0, 0, 0, [transactionalIds](WireWriter &out, int) {
                out.array(transactionalIds.size());
                for (const QString &id : transactionalIds)
                    out.string(id);
            }};
}

ValueReply<std::map<QString, TransactionState>> decodeTransactionStates(const RawReply &reply)
{
    WireReader in(reply.body, Encoding::Flexible);
    in.skip(sizeof(qint32));
    std::map<QString, TransactionState> states;
    in.eachStruct([&] {
        constexpr int idNotFound = 105;
        const auto error = in.number<qint16>();
        TransactionState &one = states[in.string()];
        one.status = error == idNotFound ? Status::NotFound : statusOfCode(error);
        one.state = in.string();
        one.timeout = Millis(in.number<qint32>());
        one.startedAt = std::clamp<Millis>(Millis(in.number<qint64>()), 0ms, 500 * 365 * 24h);
        one.producerId = in.number<qint64>();
        one.producerEpoch = in.number<qint16>();
        in.eachStruct([&] {
            const QString topic = in.string();
            in.each([&] { one.partitions.insert({topic, in.number<qint32>()}); });
        });
    });
    return {statusOf(reply, in), std::move(states)};
}

RawRequest transactionAclsRequest()
{
    return {1, 3, flexibleAcls, [](WireWriter &out, int) {
                constexpr qint8 transactionalId = 5;
                constexpr qint8 any = 1;
                // Any name and kind of pattern, and any principal, host, operation and permission.
                out.number(transactionalId).nullString().number(any);
                out.nullString().nullString().number(any).number(any);
            }};
}

ValueReply<QStringList> decodeAclNames(const RawReply &reply)
{
    constexpr int securityDisabled = 54;
    WireReader in(reply.body, encodingOf(reply.version, flexibleAcls));
    in.skip(sizeof(qint32));
    const auto error = in.number<qint16>();
    in.skipStrings(1);
    QStringList names;
    in.eachStruct([&] {
        in.skip(1); // The type of resource.
        names << in.string();
        in.skip(1); // The kind of pattern.
        in.eachStruct([&] {
            in.skipStrings(2);
            in.skip(2);
        });
    });
    return {statusOf(reply, in, error == securityDisabled ? 0 : error), names};
}

RawRequest fenceRequest(const Transaction &transaction)
{
    return {0, 4, flexibleInitProducerId, [transaction](WireWriter &out, int version) {
                // The broker has accepted this timeout before, so it is within its limit.
                out.string(transaction.transactionalId).number(qint32(transaction.timeout.count()));
                if (version >= 3) // As a new producer does, it names no earlier id or epoch.
                    out.number<qint64>(-1).number<qint16>(-1);
            }};
}

WriteAnswer decodeFence(const RawReply &reply)
{
    WireReader in(reply.body, encodingOf(reply.version, flexibleInitProducerId));
    in.skip(sizeof(qint32));
    const auto error = in.number<qint16>();
    return {statusOf(reply, in, error), error};
}

RawRequest abortMarkerRequest(const Transaction &transaction)
{
    return {0, 1, flexibleMarkers, [transaction](WireWriter &out, int) {
                out.array(1).number(transaction.producerId);
                out.number(qint16(transaction.producerEpoch)).flag(false); // It is not a commit.
                writePartitions(out, {transaction.partition});
                out.number<qint32>(transaction.coordinatorEpoch).endStruct();
            }};
}

WriteAnswer decodeMarker(const RawReply &reply)
{
    WireReader in(reply.body, encodingOf(reply.version, flexibleMarkers));
    int error = -1; // Kafka's code for an unknown error stands if no partition is named.
    in.eachStruct([&] {
        in.skip(sizeof(qint64));
        in.eachStruct([&] {
            in.skipStrings(1);
            in.eachStruct([&] {
                in.skip(sizeof(qint32));
                error = in.number<qint16>();
            });
        });
    });
    return {statusOf(reply, in, error), error};
}

} // namespace lagwarden::kafka
