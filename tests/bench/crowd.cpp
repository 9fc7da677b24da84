// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/bench/crowd.h"

#include "tests/bench/figures.h"
#include "tests/support/kafkaadmin.h"

#include <QDataStream>
#include <QTcpSocket>
#include <QtEndian>

#include <latch>

namespace lagwarden::bench {
namespace {

constexpr int recordsAtFirst = 20;

/// Kafka's STRING. Its BYTES are as QDataStream writes a QByteArray.
struct WireString
{
    QByteArray text;

    friend QDataStream &operator<<(QDataStream &out, const WireString &string)
    {
        (out << qint16(string.text.size()))
            .writeRawData(string.text.data(), int(string.text.size()));
        return out;
    }
    friend QDataStream &operator>>(QDataStream &in, WireString &string)
    {
        qint16 size = 0;
        in >> size;
        string.text = in.device()->read(std::max<qint16>(size, 0));
        return in;
    }
};

QByteArray encoded(const auto &...fields)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    (out << ... << fields);
    return bytes;
}

/// One group's only member. It is static, so that joining again replaces it.
class CrowdMember
{
public:
    CrowdMember(QTcpSocket &socket, int number, int topic)
        : m_socket(&socket)
        , m_group{Crowd::groupName(number).toUtf8()}
        , m_topic{topicOf(topic).toUtf8()}
    {}

    static QString topicOf(int number) { return QString("topic-%1").arg(number); }

    void join()
    {
        constexpr int sessionMs = 1'800'000;
        const WireString instance{"only"};
        const QByteArray subscription = encoded(qint16(0), 1, m_topic, -1);
        QDataStream joined(
            call(11, 5,
                 encoded(m_group, sessionMs, 60'000, WireString(), instance, WireString{"consumer"},
                         1, WireString{"range"}, subscription)));
        int throttle = 0;
        qint16 error = 0;
        WireString skipped;
        joined >> throttle >> error >> m_generation >> skipped >> skipped >> m_member;
        if (error != 0)
            qFatal("Joining %s failed with error %d.", m_group.text.data(), error);

        QByteArray assignment = encoded(qint16(0), 1, m_topic, Crowd::partitionsEach);
        for (int partition = 0; partition < Crowd::partitionsEach; ++partition)
            assignment += encoded(partition);
        assignment += encoded(-1);
        call(14, 3, encoded(m_group, m_generation, m_member, instance, 1, m_member, assignment));
    }

    void commit(qint64 offset)
    {
        QByteArray body =
            encoded(m_group, m_generation, m_member, qint64(-1), 1, m_topic, Crowd::partitionsEach);
        for (int partition = 0; partition < Crowd::partitionsEach; ++partition)
            body += encoded(partition, offset, WireString());
        if (!call(8, 3, body).endsWith(encoded(qint16(0))))
            qFatal("A commit of %s failed.", m_group.text.data());
    }

private:
    QByteArray call(qint16 api, qint16 version, const QByteArray &body)
    {
        m_socket->write(encoded(QByteArray(encoded(api, version, 1, WireString{"crowd"}) + body)));
        QByteArray reply;
        while (reply.size() < 4 || reply.size() < 4 + qFromBigEndian<qint32>(reply.constData())) {
            if (!m_socket->waitForReadyRead(60'000))
                qFatal("The broker did not answer %s.", m_group.text.data());
            reply += m_socket->readAll();
        }
        return reply.mid(8);
    }

    QTcpSocket *m_socket;
    WireString m_group;
    WireString m_topic;
    WireString m_member;
    int m_generation = -1; ///< Until it joins, it commits as no member.
};

/// Writes to every partition of a topic alike, so that one number is the end of them all.
class CrowdProducer
{
public:
    explicit CrowdProducer(const QString &broker)
        : m_handle(testing::openKafka(RD_KAFKA_PRODUCER, broker,
                                      {{"linger.ms", "20"}, {"enable.idempotence", "true"}}))
    {}

    /// The least of the partitions' ends, which differ if an earlier crowd was ended in mid-write.
    qint64 end(const QString &topic)
    {
        int64_t least = INT64_MAX;
        for (int partition = 0; partition < Crowd::partitionsEach && least > 0; ++partition) {
            int64_t start = 0;
            int64_t end = 0;
            if (rd_kafka_query_watermark_offsets(m_handle.get(), qPrintable(topic), partition,
                                                 &start, &end, 60'000))
                qFatal("The end of %s cannot be read.", qPrintable(topic));
            least = std::min(least, end);
        }
        return least;
    }

    void append(const QString &topic, int recordsEach)
    {
        const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> handle(
            rd_kafka_topic_new(m_handle.get(), qPrintable(topic), nullptr));
        QByteArray value(100, 'x');
        for (int record = 0; record < recordsEach * Crowd::partitionsEach; ++record)
            rd_kafka_produce(handle.get(), record % Crowd::partitionsEach, RD_KAFKA_MSG_F_COPY,
                             value.data(), value.size(), nullptr, 0, nullptr);
        if (rd_kafka_flush(m_handle.get(), 60'000))
            qFatal("Could not write to %s.", qPrintable(topic));
    }

private:
    testing::KafkaHandle m_handle;
};

void runCrowd(const QString &broker, int groups, std::latch &staged, const std::stop_token &stop)
{
    QStringList topics;
    for (int number = 0; number < groups; ++number)
        topics << CrowdMember::topicOf(number);
    testing::KafkaAdmin admin(broker);
    // Makes the offsets topic, which would otherwise wait behind all the others.
    admin.setPartitions(topics.front(), Crowd::partitionsEach);
    admin.commit("first", {{{topics.front(), 0}, 0}});
    admin.deleteGroup("first");
    admin.createAll(topics, Crowd::partitionsEach);

    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, broker.section(':', -1).toUShort());
    CrowdProducer producer(broker);
    std::vector<CrowdMember> members;
    std::vector<qint64> ends;
    const int busy = groups / 10;
    for (int number = 0; number < groups; ++number) {
        ends.push_back(producer.end(topics[number]));
        if (ends.back() == 0)
            producer.append(topics[number], int(ends.back() = recordsAtFirst));
        members.emplace_back(socket, number, number).join();
        const bool isStalled = number >= busy && number < busy + groups / 20;
        members.back().commit(isStalled ? 5 : ends.back());
    }
    staged.count_down();

    auto due = std::chrono::steady_clock::now();
    for (int turn = 0; !stop.stop_requested(); turn = (turn + 1) % busy) {
        producer.append(topics[turn], 10);
        members[turn].commit(std::exchange(ends[turn], ends[turn] + 10));
        std::this_thread::sleep_until(due += Millis(5s) / busy);
    }
}

} // namespace

Crowd::Crowd(const QString &broker, int groups)
{
    say(QString("Staging %1 groups and %2 partitions on real Kafka")
            .arg(groups)
            .arg(groups * partitionsEach));
    std::latch staged(1);
    m_thread = std::jthread(
        [=, &staged](const std::stop_token &stop) { runCrowd(broker, groups, staged, stop); });
    staged.wait();
}

void Crowd::addGroupsWithoutMembers(const QString &broker, int first, int last, int topics)
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, broker.section(':', -1).toUShort());
    for (int number = first; number < last; ++number) {
        for (const int topic : {number, number + 1})
            CrowdMember(socket, number, topic % topics).commit(recordsAtFirst);
    }
}

} // namespace lagwarden::bench
