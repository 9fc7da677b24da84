// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/oauth.h"

#include "core/access/httpstls.h"
#include "core/base/format.h"
#include "core/base/http.h"
#include "core/base/text.h"

#include <QJsonDocument>

namespace lagwarden::oauth {
namespace {

/// A server says how long a token lives in its reply, in the token, or in both.
Millis lifetimeOf(const QJsonObject &reply, const QJsonObject &claims)
{
    constexpr double longest = 30 * 24 * 3600;
    std::vector<double> seconds;
    if (const double told = reply[u"expires_in"].toVariant().toDouble(); told > 0)
        seconds.push_back(told);
    if (const double left = claims[u"exp"].toDouble() - double(Instant::now().utc / 1ms) / 1000;
        left > 0)
        seconds.push_back(left);
    return seconds.empty() ? 1min
                           : Millis(qint64(1000 * std::min(longest, std::ranges::min(seconds))));
}

} // namespace

Result<Client> brokersClient(const ClientProperties &properties)
{
    const auto authorities = authoritiesIn(properties, u"https.ca"_s);
    if (!authorities)
        return authorities.failure();
    const auto setting = [loaded = Access{properties}](const QString &name) {
        return loaded.value(u"sasl.oauthbearer."_s + name);
    };
    return Client{setting(u"token.endpoint.url"_s), setting(u"client.id"_s),
                  setting(u"client.secret"_s),      setting(u"scope"_s),
                  setting(u"audience"_s),           *authorities};
}

Result<Token> fetchToken(const Client &client, Millis patience, const std::stop_token &stop)
{
    QNetworkRequest request{QUrl(client.url)};
    if (!client.authorities.isEmpty()) {
        QSslConfiguration tls = request.sslConfiguration();
        tls.setCaCertificates(client.authorities);
        request.setSslConfiguration(tls);
    }
    request.setRawHeader("Accept", "application/json");
    request.setRawHeader("Authorization",
                         "Basic " + (client.id + u':' + client.secret).toUtf8().toBase64());
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/x-www-form-urlencoded"_s);
    QByteArray form = "grant_type=client_credentials";
    // Kafka's clients send a scope as it is, so users' files may have it encoded already.
    if (!client.scope.isEmpty())
        form += "&scope=" + QUrl::toPercentEncoding(client.scope, "%+");
    if (!client.audience.isEmpty())
        form += "&audience=" + QUrl::toPercentEncoding(client.audience);

    const HttpReply reply = httpWait(request, form, {patience, 1'000'000}, stop);
    if (reply.status == 0)
        return Failure{shortened(reply.error, 200)};
    const QJsonObject json = QJsonDocument::fromJson(reply.body).object();
    const QByteArray token = json[u"access_token"].toString().toUtf8();
    if (token.isEmpty())
        return Failure{
            u"HTTP %1 %2"_s
                .arg(QString::number(reply.status), shortened(json[u"error"].toString(), 60))
                .trimmed()};
    const QJsonObject claims =
        QJsonDocument::fromJson(
            QByteArray::fromBase64(token.split('.').value(1), QByteArray::Base64UrlEncoding))
            .object();
    return Token{token, lifetimeOf(json, claims), claims};
}

} // namespace lagwarden::oauth
