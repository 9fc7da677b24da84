// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/secure/brokerproxy.h"

#include "tests/support/assessing.h"

#include <QTcpSocket>
#include <QTimer>
#include <QtEndian>

#include <deque>

namespace lagwarden::testing {

/// One client's connection.
class BrokerProxy::Link : public QObject
{
public:
    Link(BrokerProxy &proxy, QTcpSocket *client, quint16 brokerPort)
        : QObject(client->parent())
        , m_proxy(proxy)
        , m_client(client)
    {
        client->setParent(this);
        auto *broker = new QTcpSocket(this);
        connect(broker, &QTcpSocket::connected, this, [this, client, broker] {
            for (QTcpSocket *socket : {client, broker})
                socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            m_isConnected = true;
            deliver();
        });
        for (const auto &ends : {std::pair(client, broker), std::pair(broker, client)}) {
            connect(ends.first, &QTcpSocket::readyRead, this,
                    [this, ends] { take(ends.first->readAll(), ends.second); });
            connect(ends.first, &QTcpSocket::errorOccurred, this, [this, ends] {
                m_hasEnded = m_hasEnded || ends.first == m_client || !isDead();
            });
        }
        broker->connectToHost(QHostAddress::LocalHost, brokerPort);
        m_timer.setTimerType(Qt::PreciseTimer);
        connect(&m_timer, &QTimer::timeout, this, &Link::deliver);
        deliver();
    }

private:
    struct Packet
    {
        Millis due;
        QByteArray bytes;
        QTcpSocket *to;
    };

    bool isDead() const { return m_silences != m_proxy.m_silences; }

    void take(QByteArray bytes, QTcpSocket *to)
    {
        if (isDead())
            return;
        if (to != m_client)
            countRequests(bytes);
        else
            m_proxy.note(bytes, false);
        if (to == m_client && !std::exchange(m_hasAnswered, true))
            lowerVersions(bytes);
        m_packets.push_back({Instant::now().steady + m_proxy.m_oneWay.load(), bytes, to});
        deliver();
    }

    void countRequests(const QByteArray &bytes)
    {
        for (m_uncounted += bytes; m_uncounted.size() >= 4; ++m_proxy.m_requests) {
            const qsizetype size = 4 + qFromBigEndian<qint32>(m_uncounted.constData());
            if (m_uncounted.size() < size)
                return;
            m_proxy.note(m_uncounted.first(size), true);
            m_uncounted.remove(0, size);
        }
    }

    /// A connection's first reply is ApiVersions v3: a key, two versions and a tag for each
    /// request.
    void lowerVersions(QByteArray &reply) const
    {
        constexpr qsizetype first = 11;
        constexpr qsizetype each = 7;
        if (m_proxy.m_newestVersions.empty())
            return;
        const qsizetype end = first + each * (reply.at(first - 1) - 1);
        if (end <= first || end > reply.size())
            qFatal("The broker's versions cannot be read.");
        for (qsizetype at = first; at < end; at += each) {
            const auto newest = m_proxy.m_newestVersions.find(qFromBigEndian<qint16>(&reply[at]));
            if (newest != m_proxy.m_newestVersions.end())
                qToBigEndian(qint16(newest->second), &reply[at + 4]);
        }
    }

    void deliver()
    {
        if (m_hasEnded || m_drops != m_proxy.m_drops)
            deleteLater();
        const Millis now = Instant::now().steady;
        const bool isOpen = m_isConnected && !m_proxy.m_isSilent && !isDead();
        for (; isOpen && !m_packets.empty() && m_packets.front().due <= now; m_packets.pop_front())
            m_packets.front().to->write(m_packets.front().bytes);
        m_timer.start(isOpen && !m_packets.empty() ? std::min(m_packets.front().due - now, 50ms)
                                                   : 50ms);
    }

    BrokerProxy &m_proxy;
    QTcpSocket *m_client;
    int m_drops = m_proxy.m_drops;
    int m_silences = m_proxy.m_silences;
    bool m_isConnected = false;
    bool m_hasEnded = false;
    bool m_hasAnswered = false;
    QByteArray m_uncounted;
    std::deque<Packet> m_packets;
    QTimer m_timer;
};

BrokerProxy::BrokerProxy(const QString &bootstrap, std::map<int, int> newestVersions)
    : m_target(targetAt(bootstrap))
    , m_newestVersions(std::move(newestVersions))
{
    for (const QString &broker : bootstrap.split(',')) {
        const quint16 port = broker.section(':', -1).toUShort();
        m_servers.emplace_back([this, port](QTcpSocket *client) { new Link(*this, client, port); });
        m_target.profile.access.addresses[broker] = m_servers.back().address();
    }
}

std::vector<int> BrokerProxy::Traffic::versionsOf(int key) const
{
    std::vector<int> versions;
    for (const QByteArray &request : requests) {
        if (request.size() >= 8 && qFromBigEndian<qint16>(request.begin() + 4) == key)
            versions.push_back(qFromBigEndian<qint16>(request.begin() + 6));
    }
    return versions;
}

BrokerProxy::Traffic BrokerProxy::record(const std::function<void()> &job)
{
    std::unique_lock lock(m_mutex);
    m_traffic = Traffic();
    lock.unlock();
    job();
    lock.lock();
    return *std::exchange(m_traffic, std::nullopt);
}

void BrokerProxy::note(const QByteArray &bytes, bool isRequest)
{
    const std::scoped_lock lock(m_mutex);
    if (m_traffic && isRequest)
        m_traffic->requests << bytes;
    else if (m_traffic)
        m_traffic->replies += bytes;
}

} // namespace lagwarden::testing
