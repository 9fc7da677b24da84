// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/surroundings/connectclient.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/tunnel/tunnel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkRequest>
#include <QRegularExpression>

namespace lagwarden {
namespace {

Failure notConnect()
{
    return {Tr::tr("What answers at the address of Kafka Connect is not its REST API."),
            Tr::tr("Check the address. It needs Connect 2.3 or later.")};
}

QString pathOfConnector(const QString &name)
{
    return u"/connectors/"_s + QString::fromLatin1(QUrl::toPercentEncoding(name));
}

/// A driver's exception often quotes the address that it could not open, with the login in it.
QString withoutLogins(QString trace)
{
    static const QRegularExpression setting(
        uR"(((?:password|passwd|pwd|secret|token|api[._-]?key)\w{0,20}"?\s{0,3}[=:]\s{0,3})("[^"\n]*"|'[^'\n]*'|[^\s&;,]+))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression userInfo(uR"((://[^\s/:@]{0,200}:)[^\s/]{1,200}(?=@))"_s);
    return trace.replace(setting, u"\\1***"_s).replace(userInfo, u"\\1***"_s);
}

ConnectTask taskIn(const QJsonValue &json, int number)
{
    // The root cause is at the end, so a very long trace loses its middle.
    constexpr qsizetype keptAtEachEnd = 32'000;
    QString trace = json[u"trace"].toString();
    if (trace.size() > 2 * keptAtEachEnd)
        trace = trace.first(keptAtEachEnd) + u"\n…\n"_s + trace.last(keptAtEachEnd);
    return {number, shortened(json[u"state"].toString(), 40),
            shortened(json[u"worker_id"].toString(), 200), withoutLogins(trace)};
}

Result<Connector> connectorIn(const QJsonValue &status)
{
    if (!status[u"connector"][u"state"].isString() || !status[u"tasks"].isArray())
        return notConnect();
    Connector connector{status[u"name"].toString(),
                        status[u"type"] != u"source"_s,
                        {taskIn(status[u"connector"], ConnectTask::ofConnector)}};
    for (const QJsonValue task : status[u"tasks"].toArray())
        connector.tasks.push_back(taskIn(task, std::max(0, task[u"id"].toInt())));
    std::ranges::stable_sort(connector.tasks, {}, &ConnectTask::number);
    return connector;
}

} // namespace

Result<HttpReply> ConnectClient::call(const QByteArray &verb, const QString &path,
                                      const std::stop_token &stop) const
{
    QNetworkRequest request(QUrl(m_source.url + path));
    request.setRawHeader("Accept", "application/json");
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    if (const QString &variable = m_source.authorizationVariable; !variable.isEmpty()) {
        const QByteArray header = qgetenv(variable.toLocal8Bit().constData()).simplified();
        if (header.isEmpty())
            return Failure{Tr::tr("The variable that connect_authorization_env names is not set.")};
        request.setRawHeader("Authorization", header);
    }
    if (const Result<> trusted = trustAuthorities(request, m_source.caFile); !trusted)
        return trusted.failure();
    return tunnel::through(m_source.ssh, request, [&](const QNetworkRequest &routed) {
        return httpWait(routed, verb == "GET" ? std::nullopt : std::optional(QByteArray()),
                        m_limits, stop, verb);
    });
}

Failure ConnectClient::failureOf(const HttpReply &reply) const
{
    if (reply.status == 0)
        return {Tr::tr("Kafka Connect cannot be reached: %1.").arg(shortened(reply.error, 200))};
    if (reply.isCut)
        return {Tr::tr("The answer from Kafka Connect is over %1.")
                    .arg(formatBytes(double(m_limits.bytes)))};
    if (reply.status == 401 || reply.status == 403)
        return {Tr::tr("Kafka Connect refuses access (HTTP %1).").arg(reply.status),
                Tr::tr("Name a variable with the Authorization header in the profile's "
                       "connect_authorization_env.")};
    const QString message =
        QJsonDocument::fromJson(reply.body).object().value(u"message").toString();
    if (message.isEmpty())
        return {Tr::tr("The address of Kafka Connect answers with HTTP %1.").arg(reply.status)};
    return {
        Tr::tr("Kafka Connect answers: %1 (HTTP %2).")
            .arg(shortened(withoutLogins(message.left(1000)), 200), QString::number(reply.status))};
}

Result<QJsonObject> ConnectClient::get(const QString &path, const std::stop_token &stop) const
{
    const Result<HttpReply> reply = call("GET", path, stop);
    if (!reply)
        return reply.failure();
    if (reply->status != 200 || reply->isCut)
        return failureOf(*reply);
    const QJsonDocument json = QJsonDocument::fromJson(reply->body);
    if (!json.isObject())
        return notConnect();
    return json.object();
}

Result<QString> ConnectClient::clusterId(const std::stop_token &stop)
{
    const Result<QJsonObject> root = get(u"/"_s, stop);
    if (!root)
        return root.failure();
    const QJsonValue id = root->value(u"kafka_cluster_id");
    if (!id.isString())
        return notConnect();
    return id.toString();
}

Result<std::map<QString, Connector>> ConnectClient::connectors(const std::stop_token &stop)
{
    const Result<QJsonObject> all = get(u"/connectors?expand=status"_s, stop);
    if (!all)
        return all.failure();
    std::map<QString, Connector> found;
    for (const QJsonValue entry : *all) {
        const Result<Connector> one = connectorIn(entry[u"status"]);
        if (!one)
            return one.failure();
        found[one->name] = *one;
    }
    return found;
}

Result<Connector> ConnectClient::connector(const QString &name, const std::stop_token &stop)
{
    const Result<QJsonObject> status = get(pathOfConnector(name) + u"/status"_s, stop);
    return status ? connectorIn(*status) : status.failure();
}

/// A worker that answers with a server error may have passed the request on to the leader.
WriteReply ConnectClient::writeReplyOf(const Result<HttpReply> &reply) const
{
    if (!reply)
        return {WriteReply::Refused, reply.failure().text()};
    if (reply->status / 100 == 2)
        return {WriteReply::Stored};
    return {reply->status == 0 || reply->status >= 500 ? WriteReply::Silent : WriteReply::Refused,
            failureOf(*reply).text()};
}

WriteReply ConnectClient::restart(const WritePermit &, const QString &connector, int task)
{
    const QString part = task == ConnectTask::ofConnector ? QString() : u"/tasks/%1"_s.arg(task);
    return writeReplyOf(call("POST", pathOfConnector(connector) + part + u"/restart"_s, {}));
}

WriteReply ConnectClient::setState(const WritePermit &, const QString &connector, TargetState state)
{
    const std::array actions{u"/stop"_s, u"/pause"_s, u"/resume"_s};
    const Result<HttpReply> reply =
        call("PUT", pathOfConnector(connector) + actions.at(size_t(state)), {});
    WriteReply answer = writeReplyOf(reply);
    if (reply && reply->status == 404 && state == TargetState::Stopped)
        answer.cause += u' '
                        + Tr::tr("Stopping needs Connect 3.5 or later. A paused connector stays in "
                                 "its group, so that will not do.");
    return answer;
}

} // namespace lagwarden
