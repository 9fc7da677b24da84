// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/awsiam.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageAuthenticationCode>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

#include <mutex>

namespace lagwarden::aws {
namespace {

QByteArray sha256Hex(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// A value is joined to its option, so that none can be taken for an option itself.
QStringList argumentsFor(const Access &access)
{
    const bool hasRole = access.has(u"aws.role.arn"_s);
    QStringList arguments = (hasRole ? u"sts assume-role --output json"_s
                                     : u"configure export-credentials --format process"_s)
                                .split(u' ');
    if (access.has(u"aws.profile"_s))
        arguments << u"--profile"_s << access.value(u"aws.profile"_s);
    if (!hasRole)
        return arguments;
    Access named = access;
    named.settings.try_emplace(u"aws.role.session.name"_s, u"lagwarden"_s);
    for (const auto &[option, key] : {std::pair(u"--role-arn="_s, u"aws.role.arn"_s),
                                      {u"--role-session-name="_s, u"aws.role.session.name"_s},
                                      {u"--external-id="_s, u"aws.role.external.id"_s},
                                      {u"--region="_s, u"aws.sts.region"_s}}) {
        if (named.has(key))
            arguments << option + named.value(key);
    }
    return arguments;
}

Result<Credentials> askAwsCommand(const QStringList &arguments)
{
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(u"aws"_s, arguments);
    if (!process.waitForStarted())
        return Failure{
            Tr::tr("There are no AWS credentials, and the aws command cannot be started."),
            Tr::tr(
                "Install AWS CLI 2.9 or later, or set AWS_ACCESS_KEY_ID and name no AWS profile.")};
    process.waitForFinished(20'000);
    const QJsonObject reply = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
    const QJsonObject json = reply[u"Credentials"].toObject(reply); // Only a role's are nested.
    Credentials credentials{json[u"AccessKeyId"].toString(), json[u"SecretAccessKey"].toString(),
                            json[u"SessionToken"].toString()};
    if (credentials.keyId.isEmpty() || credentials.secret.isEmpty())
        return Failure{
            Tr::tr("The aws command gave no credentials: %1")
                .arg(
                    shortened(QString::fromUtf8(process.readAllStandardError()).simplified(), 300)),
            Tr::tr("Log in again, as with aws sso login.")};
    if (const QDateTime end = QDateTime::fromString(json[u"Expiration"].toString(), Qt::ISODate);
        end.isValid())
        credentials.expiry = Millis(end.toMSecsSinceEpoch());
    return credentials;
}

} // namespace

QString presign(const Request &request, const Credentials &credentials, Millis now)
{
    const QString time = formatUtc(now, u"yyyyMMdd'T'HHmmss'Z'"_s);
    const QStringList scope{time.left(8), request.region, request.service, u"aws4_request"_s};
    std::map<QString, QString> query = request.query;
    query.insert({{u"X-Amz-Algorithm"_s, u"AWS4-HMAC-SHA256"_s},
                  {u"X-Amz-Credential"_s, credentials.keyId + u'/' + scope.join(u'/')},
                  {u"X-Amz-Date"_s, time},
                  {u"X-Amz-Expires"_s, QString::number(request.lifetime / 1s)},
                  {u"X-Amz-SignedHeaders"_s, u"host"_s}});
    if (!credentials.sessionToken.isEmpty())
        query[u"X-Amz-Security-Token"_s] = credentials.sessionToken;
    QByteArrayList pairs;
    for (const auto &[name, value] : query)
        pairs << QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value);

    const QByteArray canonical =
        QByteArrayList{
            "GET",  request.path.toUtf8(), pairs.join('&'), "host:" + request.host.toUtf8(), "",
            "host", request.payloadHash}
            .join('\n');
    const QStringList toSign{u"AWS4-HMAC-SHA256"_s, time, scope.join(u'/'),
                             QString::fromLatin1(sha256Hex(canonical))};
    QByteArray signature = "AWS4" + credentials.secret.toUtf8();
    for (const QString &part : scope + QStringList{toSign.join(u'\n')})
        signature =
            QMessageAuthenticationCode::hash(part.toUtf8(), signature, QCryptographicHash::Sha256);
    pairs << "X-Amz-Signature=" + signature.toHex();
    return u"https://"_s + request.host + request.path + u'?'
           + QString::fromLatin1(pairs.join('&'));
}

Token mskToken(const QString &region, const Credentials &credentials, Millis now)
{
    constexpr Millis lifetime = 15min;
    const QString url = presign({u"kafka.%1.amazonaws.com"_s.arg(region),
                                 u"/"_s,
                                 {{u"Action"_s, u"kafka-cluster:Connect"_s}},
                                 region,
                                 u"kafka-cluster"_s,
                                 sha256Hex({}),
                                 lifetime},
                                credentials, now);
    return {(url.toUtf8() + "&User-Agent=lagwarden")
                .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals),
            std::min(now + lifetime, credentials.expiry.value_or(Millis::max()))};
}

Result<QString> regionOf(const Access &access, const QStringList &servers)
{
    static const QRegularExpression host(
        uR"(\.kafka(?:-serverless)?\.([a-z]+(?:-[a-z]+)+-\d+)\.)"_s);
    for (const QString &region :
         {access.value(u"aws.region"_s), host.match(servers.value(0).toLower()).captured(1),
          qEnvironmentVariable("AWS_REGION"), qEnvironmentVariable("AWS_DEFAULT_REGION")}) {
        if (!region.isEmpty())
            return region;
    }
    return Failure{Tr::tr("The brokers' names do not say which AWS region they are in."),
                   Tr::tr("Give it in the profile, or in AWS_REGION.")};
}

Result<Credentials> credentialsOf(const Access &access)
{
    const Credentials inherited{qEnvironmentVariable("AWS_ACCESS_KEY_ID"),
                                qEnvironmentVariable("AWS_SECRET_ACCESS_KEY"),
                                qEnvironmentVariable("AWS_SESSION_TOKEN")};
    if (!access.has(u"aws.profile"_s) && !access.has(u"aws.role.arn"_s)
        && !inherited.keyId.isEmpty() && !inherited.secret.isEmpty())
        return inherited;

    // A cluster has several handles, and the command takes a second or more.
    static std::mutex mutex;
    static std::map<QStringList, std::pair<Credentials, Millis>> kept;
    const std::scoped_lock lock(mutex);
    const Millis now = Instant::now().utc;
    const QStringList arguments = argumentsFor(access);
    if (const auto found = kept.find(arguments); found != kept.end() && now < found->second.second)
        return found->second.first;
    Result<Credentials> fresh = askAwsCommand(arguments);
    if (fresh)
        kept[arguments] = {
            *fresh, std::min<Millis>(now + 1min, fresh->expiry.value_or(Millis::max()) - 5min)};
    return fresh;
}

} // namespace lagwarden::aws
