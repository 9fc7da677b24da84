// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/bootstrap.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace lagwarden {
namespace {

constexpr qsizetype mostServers = 200;

Result<QString> parseAddress(const QString &entry)
{
    static const QRegularExpression address(
        uR"(^(?:(\w+)://)?([\w.-]{1,253}|\[[0-9A-Fa-f:.]+(?:%\w+)?\])(?::(\d+))?/?$)"_s);
    const QString example = Tr::tr("Write host:port, such as kafka-1:9092 or [::1]:9092.");
    const QRegularExpressionMatch match = address.match(entry);
    bool isBarePort = false; // As in "kafka: 9092"; resolvers would take it for an IPv4 address.
    entry.toUInt(&isBarePort);
    if (!match.hasMatch() || isBarePort)
        return Failure{Tr::tr("\"%1\" is not a broker address.").arg(printable(entry.left(80))),
                       example};

    const QString scheme = match.captured(1).toLower();
    if (!scheme.isEmpty() && scheme != u"plaintext" && scheme != u"kafka" && scheme != u"tcp") {
        return Failure{Tr::tr("Cannot connect with %1.").arg(match.captured(1)),
                       Tr::tr("Lagwarden connects to plaintext Kafka listeners only.")};
    }
    const int port = match.hasCaptured(3) ? match.captured(3).toInt() : 9092;
    if (port < 1 || port > 65535)
        return Failure{Tr::tr("%1 is not a port number.").arg(match.captured(3).left(20)), example};
    return u"%1:%2"_s.arg(match.captured(2), QString::number(port));
}

} // namespace

Result<QStringList> parseBootstrapServers(const QString &text)
{
    static const QRegularExpression pastedKey(uR"(^\s*bootstrap\.servers\s*[=:])"_s);
    static const QRegularExpression separators(uR"([\s,;"']+)"_s);
    if (text.contains(u'@')) { // Not echoed: it may hold a password.
        return Failure{Tr::tr("A broker address cannot hold a user name or password."),
                       Tr::tr("Give only host:port.")};
    }
    const QStringList entries =
        QString(text).remove(pastedKey).split(separators, Qt::SkipEmptyParts);
    if (entries.isEmpty())
        return Failure{Tr::tr("No broker address is given."),
                       Tr::tr("Give at least one host:port.")};
    if (entries.size() > mostServers) {
        return Failure{Tr::tr("More than %1 bootstrap servers are given.").arg(mostServers),
                       Tr::tr("A few are enough; the rest are found through them.")};
    }
    QStringList servers;
    for (const QString &entry : entries) {
        const Result<QString> server = parseAddress(entry);
        if (!server)
            return server.failure();
        servers << *server;
    }
    servers.removeDuplicates();
    return servers;
}

} // namespace lagwarden
