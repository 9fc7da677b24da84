// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/doctor/reach.h"

#include "core/base/text.h"

#include <QNetworkProxy>
#include <QTcpSocket>

#include <future>

namespace lagwarden {
namespace {

constexpr int reachPatience = 5000;

bool connectTo(QTcpSocket &socket, const QString &route)
{
    socket.setProxy(QNetworkProxy::NoProxy); // librdkafka uses none.
    socket.connectToHost(route.section(u':', 0, -2).remove(u'[').remove(u']'),
                         route.section(u':', -1).toUShort());
    return socket.waitForConnected(reachPatience);
}

/// ssh takes every connection, and closes it a moment later if the bastion cannot open it.
std::optional<CheckStep> reachThroughBastion(const QString &address, const Access &access)
{
    const Result<QString> route = access.routeOf(address);
    if (QTcpSocket socket; route && connectTo(socket, *route))
        socket.waitForDisconnected(1000);
    const std::optional<Failure> problem =
        route ? access.tunnelProblem({address}) : route.failure();
    if (!problem)
        return std::nullopt;
    return CheckStep{*problem, u"tcp"_s, CheckStep::Failed, u"ssh"_s};
}

std::optional<CheckStep> reachOne(const QString &address, const Access &access)
{
    if (!access.ssh.isEmpty())
        return reachThroughBastion(address, access);
    const QString route = access.mapped(address);
    const QString where =
        route == address ? address : Tr::tr("%1 (by way of %2)").arg(address, route);
    QTcpSocket socket;
    if (connectTo(socket, route))
        return std::nullopt;
    if (socket.error() == QAbstractSocket::HostNotFoundError)
        return CheckStep{{Tr::tr("The host of %1 is not known.").arg(where),
                          Tr::tr("Check the spelling, and that your VPN is up.")},
                         u"name"_s,
                         CheckStep::Failed,
                         u"unknown-host"_s};
    if (socket.error() == QAbstractSocket::ConnectionRefusedError)
        return CheckStep{{Tr::tr("Nothing listens at %1.").arg(where),
                          route == address ? Tr::tr("Check the port, and that Kafka is running.")
                                           : Tr::tr("Check that the tunnel is up.")},
                         u"tcp"_s,
                         CheckStep::Failed,
                         u"refused"_s};
    return CheckStep{{Tr::tr("No connection to %1: %2.").arg(where, socket.errorString()),
                      Tr::tr("Check your VPN, and any firewall or security group.")},
                     u"tcp"_s,
                     CheckStep::Failed,
                     u"no-answer"_s};
}

} // namespace

std::vector<std::optional<CheckStep>> reach(const QStringList &addresses, const Access &access)
{
    std::vector<std::future<std::optional<CheckStep>>> tries;
    for (const QString &address : addresses)
        tries.push_back(std::async(std::launch::async, reachOne, address, access));
    std::vector<std::optional<CheckStep>> failures;
    std::ranges::transform(tries, std::back_inserter(failures),
                           [](auto &one) { return one.get(); });
    return failures;
}

Speech speechOf(const QString &address, const Access &access)
{
    // Its size, ApiVersions version 0, a correlation id, and no client id.
    const QByteArray request = QByteArray::fromHex("0000000a"
                                                   "00120000"
                                                   "4c574452"
                                                   "ffff");
    QTcpSocket socket;
    if (const Result<QString> route = access.routeOf(address); !route || !connectTo(socket, *route))
        return Speech::None;
    socket.write(request);
    while (socket.bytesAvailable() < 8 && socket.waitForReadyRead(reachPatience)) {
    }
    const QByteArray reply = socket.read(8);
    if (reply.mid(4) == request.mid(8, 4))
        return Speech::Kafka;
    if (reply.startsWith("\x15\x03")) // An alert.
        return Speech::Tls;
    return reply.isEmpty() ? Speech::None : Speech::Other;
}

} // namespace lagwarden
