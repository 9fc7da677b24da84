// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QObject>

#include <memory>

class QTcpSocket;

namespace lagwarden {

/// Carries one connection from a client in this program, through a SOCKS 5 proxy, to an address.
/// It deletes itself when either end closes.
class Relay : public QObject
{
    Q_OBJECT

public:
    /// What the client sends waits until start() is called.
    Relay(QTcpSocket *client, QString address, QObject *parent);

    const QString &address() const { return m_address; }
    bool isStarted() const { return m_proxy != nullptr; }
    void start(std::unique_ptr<QTcpSocket> proxy);

signals:
    void answered();
    /// The far end closed before it sent anything, as it does when the bastion cannot connect.
    void closedUnanswered();

private:
    void passReplies();

    QString m_address;
    QTcpSocket *m_client;
    QTcpSocket *m_proxy = nullptr;
    qint64 m_proxyBytesLeft = 12; ///< The proxy's own two replies come before the address's.
    bool m_isAnswered = false;
};

} // namespace lagwarden
