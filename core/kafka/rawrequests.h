// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterwriter.h"
#include "core/kafka/wire.h"

#include <deque>
#include <mutex>

struct rd_kafka_s;

namespace lagwarden::kafka {

/// The requests that may be sent without a permit, by Kafka's numbers.
enum class ReadKey : qint16 {
    ListOffsets = 2,
    Metadata = 3,
    OffsetFetch = 9,
    DescribeGroups = 15,
    ListGroups = 16,
    DescribeAcls = 29,
    DescribeConfigs = 32,
    DescribeLogDirs = 35,
    DescribeClientQuotas = 48,
    DescribeProducers = 61,
    DescribeTransactions = 65,
    ListTransactions = 66,
    ConsumerGroupDescribe = 69,
    ShareGroupDescribe = 77,
    StreamsGroupDescribe = 89,
    DescribeShareGroupOffsets = 90,
};

enum class WriteKey : qint16 {
    InitProducerId = 22,
    WriteTxnMarkers = 27,
    AlterClientQuotas = 49,
    AlterShareGroupOffsets = 91,
};

struct RawRequest
{
    qint16 oldestVersion = 0;
    qint16 newestVersion = 0;
    qint16 firstFlexibleVersion = 0;
    std::function<void(WireWriter &out, int version)> writeFields;

    QByteArray body(int version) const;
};

struct RawReply
{
    enum Outcome { Answered, NoAnswer, Unsupported };
    Outcome outcome = NoAnswer;
    int version = 0;
    QByteArray body;
    Instant at; ///< When it arrived.
};

/// Sends our own requests on the connections of a librdkafka handle, to each broker in the order
/// given. It must outlive that handle, whose threads report to it. Otherwise it is for one thread.
class RawRequests
{
public:
    using Done = std::function<void(const RawReply &)>;

    explicit RawRequests(Millis timeout)
        : m_timeout(timeout)
    {}

    void attach(rd_kafka_s *handle) { m_handle = handle; }
    /// Whether the broker has this version of a request. It is empty while that is not connected.
    std::optional<bool> offers(int broker, ReadKey key, qint16 version) const;

    void read(int broker, ReadKey key, RawRequest request, Done done);
    void write(const WritePermit &permit, int broker, WriteKey key, RawRequest request, Done done);

    /// Sends the calls whose broker is connected, and hands over one reply. False if there is none.
    bool serve();
    /// Keep polls short while this is true, since nothing wakes a poll when a broker connects.
    bool awaitsConnection() const { return !m_unsent.empty(); }

private:
    struct Call
    {
        RawRequests *owner;
        int broker;
        qint16 key;
        RawRequest request;
        Done done;
        Millis deadline;
        RawReply reply;
    };

    void add(int broker, qint16 key, RawRequest request, Done done);
    void sendWaiting(int broker);
    bool trySending(Call &call);
    static void finish(const char *bytes, size_t size, void *opaque);

    rd_kafka_s *m_handle = nullptr;
    Millis m_timeout;
    std::map<Call *, std::unique_ptr<Call>> m_calls;
    std::map<int, std::deque<Call *>> m_unsent; ///< By broker.
    std::mutex m_mutex;
    std::deque<Call *> m_finished; ///< Guarded by the mutex.
};

} // namespace lagwarden::kafka
