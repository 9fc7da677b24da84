// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/schemas/standinregistry.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QtEndian>

#include <future>

namespace lagwarden::testing {
namespace {

HookServer::Answer jsonAnswer(const QJsonObject &json, const QByteArray &status = "200 OK")
{
    return {status + "\r\nContent-Type: application/json", QJsonDocument(json).toJson()};
}

} // namespace

QByteArray framed(int id, const QByteArray &payload)
{
    QByteArray frame(5, 0);
    qToBigEndian(id, frame.data() + 1);
    return frame + payload;
}

StandInRegistry::StandInRegistry(HookServer::Security security)
{
    std::promise<QString> url;
    std::future<QString> known = url.get_future();
    m_thread.reset(QThread::create([this, security, promise = std::move(url)]() mutable {
        HookServer server(security);
        server.respond = std::bind_front(&StandInRegistry::answer, this);
        promise.set_value(server.origin());
        QEventLoop().exec();
    }));
    m_thread->start();
    m_url = known.get();
}

StandInRegistry::~StandInRegistry()
{
    while (!m_thread->wait(20))
        m_thread->quit();
}

int StandInRegistry::add(const QString &subject, const QString &schema, const QString &type,
                         const QJsonArray &references)
{
    const std::scoped_lock lock(m_mutex);
    if (const QJsonObject known = find("schema", schema); known["subject"] == subject)
        return known["id"].toInt();
    const int id = int(m_schemas.size()) + 1;
    QJsonObject entry{{"id", id},
                      {"subject", subject},
                      {"version", 1},
                      {"schema", schema},
                      {"references", references},
                      {"guid", QString("abcdef00-0000-4000-8000-%1").arg(id, 12, 10, QChar('0'))}};
    if (type != "AVRO")
        entry["schemaType"] = type;
    m_schemas.push_back(entry);
    return id;
}

void StandInRegistry::demand(const QByteArray &authorization)
{
    const std::scoped_lock lock(m_mutex);
    m_authorization = "authorization: " + authorization.toLower();
}

void StandInRegistry::failWith(const QByteArray &status)
{
    const std::scoped_lock lock(m_mutex);
    m_failure = status;
}

QByteArrayList StandInRegistry::requests()
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

QJsonObject StandInRegistry::find(const QString &key, const QString &value) const
{
    const auto found = std::ranges::find(m_schemas, value, [&key](const QJsonObject &entry) {
        return entry[key].toVariant().toString();
    });
    return found == m_schemas.end() ? QJsonObject() : *found;
}

HookServer::Answer StandInRegistry::answerAsApicurio(const HookServer::Post &request,
                                                     const QStringList &path)
{
    if (request.head.startsWith("post")) {
        const QString text = request.json()["content"].toString(QString::fromUtf8(request.body));
        const QString type = text.startsWith('{') ? "AVRO" : "PROTOBUF";
        const int id = add(type, text, type);
        return jsonAnswer({{"id", type},
                           {"globalId", id},
                           {"contentId", 1000 + id},
                           {"version", "1"},
                           {"type", type}});
    }
    const QJsonObject found =
        path.value(0) == "groups"
            ? find("subject", path.value(3))
            : find("id", QString::number(path.value(2).toInt()
                                         - (path.value(1) == "contentIds" ? 1000 : 0)));
    if (found.isEmpty())
        return jsonAnswer({{"error_code", 404}, {"name", "ArtifactNotFoundException"}},
                          "404 Not Found");
    return {"200 OK", path.contains("references")
                          ? QJsonDocument(found["references"].toArray()).toJson()
                          : found["schema"].toString().toUtf8()};
}

HookServer::Answer StandInRegistry::answer(const HookServer::Post &request)
{
    const std::scoped_lock lock(m_mutex);
    m_requests << request.head;
    QStringList path;
    for (const QString &part :
         request.target.path(QUrl::FullyEncoded).split('/', Qt::SkipEmptyParts))
        path << QUrl::fromPercentEncoding(part.toUtf8());
    if (path.value(0) == "token")
        return jsonAnswer({{"access_token", "issued"}, {"expires_in", 3600}});
    if (!m_failure.isEmpty())
        return {m_failure, "<html>"};
    if (!request.head.contains(m_authorization))
        return jsonAnswer({{"error_code", 401}}, "401 Unauthorized");
    if (path.value(0) == "apis")
        return answerAsApicurio(request, path.mid(3));
    if (path.value(0) != "subjects" && path.value(0) != "schemas")
        return jsonAnswer({{"error_code", 404}, {"message", "HTTP 404 Not Found"}},
                          "404 Not Found");
    const QJsonObject given = request.json();
    const QJsonObject found =
        request.head.startsWith("post")
            ? find("id", QString::number(add(path.value(1), given["schema"].toString(),
                                             given["schemaType"].toString("AVRO"),
                                             given["references"].toArray())))
        : path.value(0) == "subjects" ? find("subject", path.value(1))
                                      : find(path.value(1).chopped(1), path.value(2));
    return found.isEmpty() ? jsonAnswer({{"error_code", 40403}}, "404 Not Found")
                           : jsonAnswer(found);
}

} // namespace lagwarden::testing
