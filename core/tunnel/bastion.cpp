// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/tunnel/bastion.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/tunnel/relay.h"
#include "core/tunnel/sshprocess.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

namespace lagwarden {

Bastion::Bastion(QString destination, QString askpass, QObject *parent)
    : QObject(parent)
    , m_destination(std::move(destination))
    , m_askpass(std::move(askpass))
{
    // A test of the connection and the watch that follows it then share one login.
    m_idle.setInterval(1min);
    m_idle.callOnTimeout(this, &Bastion::closeIfIdle);
}

void Bastion::logIn()
{
    m_idle.start();
    if (m_ssh || !m_nextTry.hasExpired())
        return;
    m_steadyAt = QDeadlineTimer::Forever;
    m_ssh = new SshProcess(m_destination, m_askpass, this);
    connect(m_ssh, &SshProcess::ended, this, &Bastion::noteEnd, Qt::QueuedConnection);
    connect(m_ssh, &SshProcess::ready, this, [this] {
        m_failure.reset();
        m_steadyAt = QDeadlineTimer(1min);
        for (Relay *relay : findChildren<Relay *>())
            carry(relay);
    });
}

void Bastion::forgetFailure()
{
    m_nextTry = {};
    m_failure.reset();
    m_failuresInARow = 0;
    m_refusals.clear();
}

bool Bastion::isLoggingIn() const
{
    return m_ssh && !m_ssh->isReady();
}

Result<quint16> Bastion::portFor(const QString &address)
{
    constexpr size_t maxPorts = 1000;
    logIn();
    if (!m_ssh)
        return *m_failure;
    if (const auto known = m_ports.find(address); known != m_ports.end())
        return known->second->serverPort();
    if (m_ports.size() >= maxPorts)
        return Failure{Tr::tr("A tunnel carries at most %1 addresses.").arg(formatExact(maxPorts))};
    auto server = std::make_unique<QTcpServer>(this);
    server->setProxy(QNetworkProxy::NoProxy);
    if (!server->listen(QHostAddress::LocalHost))
        return Failure{Tr::tr("There is no port for the tunnel: %1.").arg(server->errorString())};
    connect(server.get(), &QTcpServer::newConnection, this, [this, port = server.get(), address] {
        while (QTcpSocket *client = port->nextPendingConnection())
            carry(new Relay(client, address, this));
    });
    return (m_ports[address] = server.release())->serverPort();
}

void Bastion::carry(Relay *relay)
{
    if (isLoggingIn() || relay->isStarted())
        return;
    std::unique_ptr<QTcpSocket> proxy = m_ssh ? m_ssh->connectToProxy() : nullptr;
    if (!proxy)
        return relay->deleteLater();
    const QString address = relay->address();
    connect(relay, &Relay::answered, this, [this, address] { m_refusals.erase(address); });
    connect(relay, &Relay::closedUnanswered, this, [this, address] {
        m_refusals.erase(address);
        if (const std::optional<QString> why = m_ssh ? m_ssh->takeRefusal() : std::nullopt)
            m_refusals[address] = *why;
    });
    relay->start(std::move(proxy));
}

/// A refused login waits much longer, since bastions lock out those who keep trying.
void Bastion::noteEnd(const Failure &why, bool isRefused)
{
    if (!m_ssh)
        return;
    if (m_steadyAt.hasExpired())
        m_failuresInARow = 0;
    // A bastion that takes each login and then drops it may send a push for every one.
    const int maxDoublings = m_steadyAt.isForever() ? 4 : 8;
    const int factor = 1 << std::min(m_failuresInARow++, maxDoublings);
    m_nextTry = QDeadlineTimer(factor * Millis(isRefused ? 60s : 1s));
    m_failure = why;
    std::exchange(m_ssh, nullptr)->deleteLater();
    for (Relay *relay : findChildren<Relay *>())
        relay->deleteLater();
}

void Bastion::closeIfIdle()
{
    if (findChild<Relay *>())
        return;
    m_idle.stop();
    delete std::exchange(m_ssh, nullptr);
    for (const auto &[address, server] : std::exchange(m_ports, {}))
        delete server;
}

std::optional<Failure> Bastion::problem(const QStringList &addresses) const
{
    if (m_failure)
        return m_failure;
    if (isLoggingIn())
        return Failure{Tr::tr("ssh has not logged in to %1 yet.").arg(m_destination),
                       Tr::tr("It may be waiting for a passphrase or a second factor.")};
    for (const QString &address : addresses) {
        const auto refusal = m_refusals.find(address);
        if (refusal == m_refusals.end())
            continue;
        return Failure{
            Tr::tr("%1 cannot connect to %2: %3.")
                .arg(m_destination, shortened(address, 100), shortened(refusal->second, 100)),
            refusal->second.contains(u"prohibited")
                ? Tr::tr("Its sshd must allow this, with AllowTcpForwarding and PermitOpen.")
                : Tr::tr("Give the address as the bastion knows it.")};
    }
    return std::nullopt;
}

} // namespace lagwarden
