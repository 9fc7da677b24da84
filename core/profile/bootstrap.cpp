// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/bootstrap.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace lagwarden {
namespace {

constexpr qsizetype maxServers = 200;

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
    // As in Kafka's own clients, a listener's name does not choose the protocol.
    if (scheme.startsWith(u"http"))
        return Failure{Tr::tr("A broker is not reached by %1.").arg(match.captured(1)), example};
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
    if (entries.size() > maxServers) {
        return Failure{Tr::tr("More than %1 bootstrap servers are given.").arg(maxServers),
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

Result<std::map<QString, QString>> parseAddressMap(const QString &text)
{
    static const QRegularExpression separator(uR"([\s=>→]+)"_s);
    const QStringList lines =
        QString(text).replace(u"->"_s, u"="_s).replace(u',', u'\n').split(u'\n');
    if (lines.size() > 5 * maxServers)
        return Failure{Tr::tr("The address map has over %1 lines.").arg(5 * maxServers)};
    std::map<QString, QString> routes;
    for (const QString &line : lines) {
        const QStringList ends = line.split(separator, Qt::SkipEmptyParts);
        if (ends.isEmpty())
            continue;
        if (ends.size() != 2)
            return Failure{Tr::tr("\"%1\" is not a line of an address map.")
                               .arg(shortened(line.trimmed(), 80)),
                           Tr::tr("Write it as kafka-0.internal:9093 = localhost:19093.")};
        const Result<QString> from = parseAddress(ends[0]);
        const Result<QString> to =
            from ? parseAddress(ends[1].toInt() > 0 ? u"127.0.0.1:"_s + ends[1] : ends[1]) : from;
        if (!to)
            return to.failure();
        if (!routes.emplace(from->toLower(), *to).second)
            return Failure{Tr::tr("The address map has %1 twice.").arg(*from)};
    }
    return routes;
}

} // namespace lagwarden
