// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QThread>

#include <atomic>
#include <functional>

class QTcpServer;
class QTcpSocket;

namespace lagwarden::testing {

/// Serves a loopback port from a thread of its own, so that a test may block.
class LoopbackServer
{
    Q_DISABLE_COPY_MOVE(LoopbackServer)

public:
    explicit LoopbackServer(const std::function<void(QTcpSocket *)> &serve);
    ~LoopbackServer();

    QString address() const;
    int connections() const { return m_connections; }

private:
    QThread m_thread;
    quint16 m_port = 0;
    std::atomic<int> m_connections = 0;
};

/// Passes bytes both ways, as `ssh -L` and `kubectl port-forward` do.
LoopbackServer forwardTo(const QString &address);

/// An OIDC token endpoint for the client `dashboard`. Its tokens are unsigned, which Kafka's
/// default validator takes until they expire.
struct TokenServer
{
    explicit TokenServer(int lifetimeSeconds, const QString &scope = "kafka",
                         const QString &audience = {});
    QString url() const { return "http://" + server.address() + "/token"; }

    std::atomic<int> issued = 0;
    LoopbackServer server;
};

} // namespace lagwarden::testing
