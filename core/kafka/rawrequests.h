// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterwriter.h"

#include <deque>
#include <mutex>

struct rd_kafka_s;

namespace lagwarden::kafka {

/// The requests that may be sent without a permit, by Kafka's numbers.
enum class ReadKey : qint16 {
    ListGroups = 16,
    ConsumerGroupDescribe = 69,
    ShareGroupDescribe = 77,
    StreamsGroupDescribe = 89,
    DescribeShareGroupOffsets = 90,
};

enum class WriteKey : qint16 { AlterShareGroupOffsets = 91 };

struct RawRequest
{
    qint16 oldestVersion = 0;
    qint16 newestVersion = 0;
    qint16 firstFlexibleVersion = 0;
    std::function<QByteArray(int version)> body;
};

struct RawReply
{
    enum Outcome { Answered, NoAnswer, Unsupported };
    Outcome outcome = NoAnswer;
    int version = 0;
    QByteArray body;
};

/// Requests that librdkafka has no call for, on the connections of one of its handles. It must
/// outlive that handle, whose threads report to it. Otherwise it is for use on one thread.
class RawRequests
{
public:
    using Done = std::function<void(const RawReply &)>;

    explicit RawRequests(Millis timeout)
        : m_timeout(timeout)
    {}

    void read(int broker, ReadKey key, RawRequest request, Done done);
    void write(const WritePermit &permit, int broker, WriteKey key, RawRequest request, Done done);

    /// Sends the calls whose broker is connected, and hands over one reply. False if there is none.
    bool serve(rd_kafka_s *handle);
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
    bool trySending(rd_kafka_s *handle, Call &call);
    static void finish(const char *bytes, size_t size, void *opaque);

    Millis m_timeout;
    std::map<Call *, std::unique_ptr<Call>> m_calls;
    std::vector<Call *> m_unsent;
    std::mutex m_mutex;
    std::deque<Call *> m_finished; ///< Guarded by the mutex.
};

} // namespace lagwarden::kafka
