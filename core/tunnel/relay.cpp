// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tunnel/relay.h"

#include <QTcpSocket>

namespace lagwarden {
namespace {

/// With no more than this waiting on each side, a slow reader slows the sender.
constexpr qint64 relayBufferBytes = 256'000;

/// Asks for no login and then, as RFC 1928 has it, for a host by its name, which the bastion
/// looks up.
QByteArray socksRequest(const QString &address)
{
    const QByteArray host =
        address.section(u':', 0, -2).remove(u'[').remove(u']').toUtf8().left(255);
    const quint16 port = address.section(u':', -1).toUShort();
    return QByteArray::fromHex("050100"
                               "05010003")
           + char(host.size()) + host + char(port >> 8) + char(port & 0xff);
}

void passBytes(QTcpSocket *from, QTcpSocket *to)
{
    if (from->isOpen() && to->state() == QAbstractSocket::ConnectedState
        && to->bytesToWrite() < relayBufferBytes)
        to->write(from->readAll());
}

} // namespace

Relay::Relay(QTcpSocket *client, QString address, QObject *parent)
    : QObject(parent)
    , m_address(std::move(address))
    , m_client(client)
{
    client->setParent(this);
    client->setReadBufferSize(relayBufferBytes);
    client->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(client, &QTcpSocket::disconnected, this, &QObject::deleteLater);
}

void Relay::start(std::unique_ptr<QTcpSocket> proxy)
{
    m_proxy = proxy.release();
    m_proxy->setParent(this);
    m_proxy->setReadBufferSize(relayBufferBytes);
    m_proxy->write(socksRequest(m_address));
    const auto passRequests = [this] {
        if (m_proxyBytesLeft == 0)
            passBytes(m_client, m_proxy);
    };
    connect(m_client, &QTcpSocket::readyRead, this, passRequests);
    connect(m_proxy, &QTcpSocket::bytesWritten, this, passRequests);
    connect(m_proxy, &QTcpSocket::readyRead, this, &Relay::passReplies);
    connect(m_client, &QTcpSocket::bytesWritten, this, &Relay::passReplies);
    connect(m_proxy, &QTcpSocket::disconnected, this, [this] {
        passReplies();
        if (!m_isAnswered)
            emit closedUnanswered();
        if (m_client->state() == QAbstractSocket::ConnectedState)
            m_client->write(m_proxy->readAll());
        m_client->disconnectFromHost();
    });
}

void Relay::passReplies()
{
    if (m_proxyBytesLeft > 0) {
        m_proxyBytesLeft -= m_proxy->read(m_proxyBytesLeft).size();
        if (m_proxyBytesLeft > 0)
            return;
        passBytes(m_client, m_proxy);
    }
    if (m_proxy->bytesAvailable() > 0 && !std::exchange(m_isAnswered, true))
        emit answered();
    passBytes(m_proxy, m_client);
}

} // namespace lagwarden
