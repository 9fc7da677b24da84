// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/schemas/registry.h"

#include "core/access/httpstls.h"
#include "core/access/oauth.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/tunnel/tunnel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lagwarden {
namespace {

constexpr HttpLimits registryLimits{Registry::patience, 2 * SchemaText::maxBytes};
constexpr QLatin1StringView apicurioRoot("/apis/");

QString inPath(const QString &name)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(name));
}

std::optional<RecordFormat> formatNamed(const QString &name)
{
    const qsizetype index = QStringList{u"AVRO"_s, u"PROTOBUF"_s, u"JSON"_s}.indexOf(name);
    return index < 0 ? std::nullopt
                     : std::optional(std::array{RecordFormat::Avro, RecordFormat::Protobuf,
                                                RecordFormat::JsonSchema}
                                         .at(index));
}

/// Apicurio does not always say what kind of schema it gives.
RecordFormat formatLike(const QByteArray &text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text);
    if (json.isNull() && !text.trimmed().startsWith('"'))
        return RecordFormat::Protobuf;
    return json[u"$schema"].isString() || json[u"properties"].isObject()
                   || json[u"type"] == u"object"_s
               ? RecordFormat::JsonSchema
               : RecordFormat::Avro;
}

Failure notARegistry()
{
    return {Tr::tr("What answers at the schema registry's address is not a registry."),
            Tr::tr("Check the address and its path.")};
}

Failure refusalIn(const HttpReply &reply)
{
    if (reply.status == 0)
        return {
            Tr::tr("The schema registry cannot be reached: %1.").arg(shortened(reply.error, 200))};
    if (reply.status == 401 || reply.status == 403)
        return {Tr::tr("The schema registry refuses access (HTTP %1).").arg(reply.status),
                Tr::tr("Check its login, and the right to read schemas.")};
    if (reply.isCut)
        return {Tr::tr("The schema is larger than %1.").arg(formatBytes(SchemaText::maxBytes))};
    return reply.status == 404
               ? notARegistry()
               : Failure{Tr::tr("The schema registry answers with HTTP %1.").arg(reply.status)};
}

} // namespace

Registry::Registry(Access access)
    : m_access(std::move(access))
    , m_urls(m_access.value(registryUrlKey).split(u',', Qt::SkipEmptyParts))
{}

Result<QByteArray> Registry::token(const std::stop_token &stop)
{
    const QString issuer = m_access.value(u"bearer.auth.issuer.endpoint.url"_s);
    if (issuer.isEmpty())
        return m_access.value(u"bearer.auth.token"_s).toUtf8();
    if (Instant::now().steady < m_tokenEnds)
        return m_token;
    oauth::Client client{issuer, m_access.value(u"bearer.auth.client.id"_s),
                         m_access.value(u"bearer.auth.client.secret"_s),
                         m_access.value(u"bearer.auth.scope"_s)};
    // As for Confluent's clients, the registry's authorities may vouch for the token server too.
    if (const Result<QSslConfiguration> own = registryTls(m_access))
        client.authorities = QSslConfiguration::systemCaCertificates() + own->caCertificates();
    const Result<oauth::Token> fresh = oauth::fetchToken(client, patience, stop);
    if (!fresh)
        return Failure{
            Tr::tr("No token for the schema registry could be had: %1.").arg(fresh.failure().what)};
    m_token = fresh->value;
    m_tokenEnds = Instant::now().steady + fresh->lifetime * 4 / 5;
    return m_token;
}

Result<QNetworkRequest> Registry::request(const std::stop_token &stop)
{
    const Result<QSslConfiguration> tls = registryTls(m_access);
    const Result<QByteArray> bearer = tls ? token(stop) : tls.failure();
    if (!bearer)
        return bearer.failure();
    QNetworkRequest asking;
    asking.setSslConfiguration(*tls);
    asking.setRawHeader("Accept", "application/vnd.schemaregistry.v1+json, application/json, */*");
    if (!bearer->isEmpty())
        asking.setRawHeader("Authorization", "Bearer " + bearer->simplified());
    else if (const QString login = m_access.value(u"basic.auth.user.info"_s); !login.isEmpty())
        asking.setRawHeader("Authorization", "Basic " + login.toUtf8().toBase64());
    for (const auto &[header, key] :
         {std::pair("target-sr-cluster", u"bearer.auth.logical.cluster"_s),
          {"Confluent-Identity-Pool-Id", u"bearer.auth.identity.pool.id"_s}}) {
        if (m_access.has(key))
            asking.setRawHeader(header, m_access.value(key).toUtf8());
    }
    return asking;
}

/// A path of Apicurio's own API begins at the server's root, and any other at the given address.
Registry::Found Registry::get(const QString &path, const std::stop_token &stop)
{
    m_isOut = true;
    Result<QNetworkRequest> asking = request(stop);
    if (!asking)
        return asking.failure();
    HttpReply reply;
    for (qsizetype tried = 0; tried < m_urls.size(); ++tried) {
        const QString url = m_urls.constFirst();
        asking->setUrl(
            QUrl((path.startsWith(apicurioRoot) ? url.left(url.lastIndexOf(apicurioRoot)) : url)
                 + path));
        reply = tunnel::through(m_access.ssh, *asking, [&stop](const QNetworkRequest &routed) {
            return httpWait(routed, std::nullopt, registryLimits, stop);
        });
        if (reply.status != 0 && reply.status < 500)
            break;
        m_urls.move(0, m_urls.size() - 1);
    }
    // A proxy's or a wrong path's 404 says nothing about the schema.
    const QJsonDocument json =
        reply.status == 404 ? QJsonDocument::fromJson(reply.body) : QJsonDocument();
    const bool isUnknown = json[u"error_code"].toInt() / 100 == 404
                           || (json[u"name"].toString().endsWith(u"NotFoundException")
                               && json[u"name"] != u"NotFoundException"_s);
    m_isOut = !isUnknown && reply.status != 200 && reply.status != 403;
    if (isUnknown)
        return std::optional<HttpReply>();
    return reply.status == 200 && !reply.isCut ? Found(reply) : refusalIn(reply);
}

/// Apicurio numbers a schema in two ways, and its Confluent-compatible API takes the content's id.
/// Four bytes are by default a global id from its version 2, and a content id from version 3.
QString Registry::pathOf(const SchemaId &id) const
{
    const QString &url = m_urls.front();
    const bool isOwnApi = url.contains(u"/apis/registry/");
    if (id.kind == SchemaId::Guid)
        return u"/schemas/guids/"_s + id.text();
    if (!isOwnApi && (id.kind != SchemaId::Global || !url.contains(apicurioRoot)))
        return u"/schemas/ids/"_s + id.text();
    const bool isThird = url.endsWith(u"/v3");
    const bool isGlobal = id.kind == SchemaId::Global || (id.kind == SchemaId::Short && !isThird);
    return u"/apis/registry/%1/ids/%2/%3"_s.arg(
        isThird ? u"v3"_s : u"v2"_s, isGlobal ? u"globalIds"_s : u"contentIds"_s, id.text());
}

Result<std::optional<Registry::Entry>> Registry::apicurioEntryAt(const QString &path,
                                                                 const std::stop_token &stop)
{
    const QString api = path.section(u'/', 0, 3);
    const bool isVersion = path.startsWith(api + u"/groups/"_s);
    const Found content = get(isVersion && api.endsWith(u'3') ? path + u"/content"_s : path, stop);
    const Found references = content && *content ? get(path + u"/references"_s, stop) : content;
    if (!references)
        return references.failure();
    if (!*content)
        return std::optional<Entry>();
    m_isOut = !*references || !QJsonDocument::fromJson((*references)->body).isArray();
    if (m_isOut)
        return notARegistry();
    const HttpReply &reply = **content;
    Entry entry{formatNamed(QString::fromLatin1(reply.headers["x-registry-artifacttype"]))
                    .value_or(formatLike(reply.body)),
                reply.body};
    for (const QJsonValue reference : QJsonDocument::fromJson((*references)->body).array()) {
        entry.references.emplace_back(reference[u"name"].toString(),
                                      api
                                          + u"/groups/%1/artifacts/%2/versions/%3"_s.arg(
                                              inPath(reference[u"groupId"].toString(u"default"_s)),
                                              inPath(reference[u"artifactId"].toString()),
                                              inPath(reference[u"version"].toString())));
    }
    return std::optional(entry);
}

Result<std::optional<Registry::Entry>> Registry::entryAt(const QString &path,
                                                         const std::stop_token &stop)
{
    if (path.startsWith(apicurioRoot))
        return apicurioEntryAt(path, stop);
    Found found = get(path, stop);
    // Old records may refer to a version that has since been deleted, which the registry still has.
    if (found && !*found && path.startsWith(u"/subjects/"))
        found = get(path + u"?deleted=true"_s, stop);
    if (!found)
        return found.failure();
    if (!*found)
        return std::optional<Entry>();
    const QJsonDocument json = QJsonDocument::fromJson((*found)->body);
    const QString type = json[u"schemaType"].toString(u"AVRO"_s);
    m_isOut = !json[u"schema"].isString();
    if (m_isOut)
        return notARegistry();
    if (!formatNamed(type))
        return Failure{Tr::tr("Schemas of type %1 are not supported.").arg(shortened(type, 40))};
    Entry entry{*formatNamed(type), json[u"schema"].toString().toUtf8()};
    for (const QJsonValue reference : json[u"references"].toArray()) {
        entry.references.emplace_back(
            reference[u"name"].toString(),
            u"/subjects/%1/versions/%2"_s.arg(inPath(reference[u"subject"].toString()),
                                              QString::number(reference[u"version"].toInt(-1))));
    }
    return std::optional(entry);
}

Result<> Registry::addParts(const QString &name, const Entry &entry, SchemaText &schema,
                            std::set<QString> &seen, const std::stop_token &stop)
{
    for (const auto &[referred, path] : entry.references) {
        if (!seen.insert(referred).second)
            continue;
        if (seen.size() >= SchemaText::maxParts)
            return Failure{
                Tr::tr("The schema refers to more than %1 others.").arg(SchemaText::maxParts)};
        const Result<std::optional<Entry>> other = entryAt(path, stop);
        if (!other)
            return other.failure();
        if (!*other)
            return Failure{Tr::tr("The schema refers to %1, which the registry does not have.")
                               .arg(shortened(referred, 100))};
        if (Result<> added = addParts(referred, **other, schema, seen, stop); !added)
            return added;
    }
    return schema.add(name, entry.text);
}

Result<std::optional<SchemaText>> Registry::fetch(const SchemaId &id, const std::stop_token &stop)
{
    const Result<std::optional<Entry>> entry = entryAt(pathOf(id), stop);
    if (!entry)
        return entry.failure();
    if (!*entry)
        return std::optional<SchemaText>();
    SchemaText schema{(*entry)->format};
    std::set<QString> seen;
    if (const Result<> added = addParts(u"schema "_s + id.text(), **entry, schema, seen, stop);
        !added)
        return added.failure();
    return std::optional(schema);
}

/// Asks what decoding will ask, since rights to list subjects are granted apart. A login that may
/// read only some subjects is refused most ids.
Result<> Registry::test(const std::stop_token &stop)
{
    const Result<std::optional<Entry>> entry = entryAt(pathOf({SchemaId::Short, 1}), stop);
    if (entry)
        return {};
    const Found subjects = m_isOut || m_urls.front().contains(u"/apis/registry/")
                               ? Failure()
                               : get(u"/subjects?limit=1"_s, stop);
    return subjects && *subjects && QJsonDocument::fromJson((*subjects)->body).isArray()
               ? Result<>()
               : entry.failure();
}

} // namespace lagwarden
