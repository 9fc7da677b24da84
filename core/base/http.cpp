// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/http.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/proxy.h"
#include "core/base/text.h"

#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

#include <thread>

namespace lagwarden {
namespace {

class EnvironmentProxies : public QNetworkProxyFactory
{
public:
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &query) override
    {
        const Result<QNetworkProxy> proxy = proxyFor(query.url());
        return proxy && proxy->type() != QNetworkProxy::DefaultProxy ? QList{*proxy}
                                                                     : systemProxyForQuery(query);
    }
};

/// A date counts from the server's own time, since the two clocks may differ.
std::optional<Millis> retryAfterIn(const QNetworkReply &reply)
{
    const auto dateIn = [&reply](const char *header) {
        return QDateTime::fromString(
            QString::fromLatin1(reply.rawHeader(header)).replace(u"GMT"_s, u"+0000"_s),
            Qt::RFC2822Date);
    };
    const QDateTime now =
        dateIn("Date").isValid() ? dateIn("Date") : QDateTime::currentDateTimeUtc();
    const Millis wait = dateIn("Retry-After").isValid()
                            ? Millis(now.msecsTo(dateIn("Retry-After")))
                            : reply.rawHeader("Retry-After").toInt() * 1s;
    return wait > 0ms ? std::optional(wait) : std::nullopt;
}

/// Java trusts an intermediate authority by itself, while OpenSSL also asks for its root.
void trustIntermediates(QNetworkReply *reply, const QList<QSslError> &errors)
{
    const QList<QSslCertificate> trusted = reply->request().sslConfiguration().caCertificates();
    if (std::ranges::all_of(errors, [&trusted](const QSslError &error) {
            return error.error() == QSslError::UnableToGetIssuerCertificate
                   && trusted.contains(error.certificate());
        }))
        reply->ignoreSslErrors(errors);
}

void sendRequest(QNetworkAccessManager &network, QNetworkRequest request,
                 const std::optional<QByteArray> &body, HttpLimits limits, QObject *context,
                 const std::function<void(const HttpReply &)> &done,
                 const QByteArray &verb = "POST")
{
    if (const Result<QNetworkProxy> proxy = proxyFor(request.url()); !proxy) {
        QTimer::singleShot(0, context, [done, proxy] { done({.error = proxy.failure().what}); });
        return;
    }
    if (!network.proxyFactory())
        network.setProxyFactory(new EnvironmentProxies);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    request.setHeader(QNetworkRequest::UserAgentHeader, u"Lagwarden"_s);
    request.setDecompressedSafetyCheckThreshold(limits.bytes);
    QNetworkReply *reply = !body           ? network.get(request)
                           : verb == "PUT" ? network.put(request, *body)
                                           : network.post(request, *body);
    const auto answer = std::make_shared<HttpReply>();

    QObject::connect(reply, &QNetworkReply::sslErrors, reply,
                     std::bind_front(trustIntermediates, reply));
    QTimer::singleShot(limits.time, reply, [reply, answer, limits] {
        answer->error = Tr::tr("No answer within %1").arg(formatDuration(limits.time));
        reply->abort();
    });
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply, answer, limits] {
        answer->body += reply->readAll();
        if (answer->body.size() > limits.bytes && !std::exchange(answer->isCut, true))
            reply->abort();
    });
    QObject::connect(reply, &QNetworkReply::finished, reply, &QObject::deleteLater);
    QObject::connect(reply, &QNetworkReply::finished, context, [reply, answer, done] {
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (answer->isCut || status >= 300 || reply->error() == QNetworkReply::NoError)
            answer->status = status;
        else if (answer->error.isEmpty())
            answer->error = reply->error() == QNetworkReply::HostNotFoundError
                                ? Tr::tr("Its host name is not known")
                                : reply->errorString().replace(reply->url().toString(), u"…"_s);
        if (reply->error() == QNetworkReply::RemoteHostClosedError)
            answer->maxRequests = 3;
        for (const auto &[name, value] : reply->rawHeaderPairs())
            answer->headers[name.toLower()] = value;
        answer->retryAfter = retryAfterIn(*reply);
        done(*answer);
    });
}

} // namespace

Result<> trustAuthorities(QNetworkRequest &request, const QString &caFile)
{
    if (caFile.isEmpty())
        return {};
    const QString path = QDir(settingsDirectory()).absoluteFilePath(expandHome(caFile));
    const Result<QByteArray> pem = readFile(path, 4'000'000);
    if (!pem)
        return pem.failure();
    const QList<QSslCertificate> authorities = QSslCertificate::fromData(*pem);
    if (authorities.isEmpty())
        return Failure{
            Tr::tr("%1 holds no certificate in PEM form.").arg(QDir::toNativeSeparators(path))};
    QSslConfiguration tls = request.sslConfiguration();
    tls.setCaCertificates(QSslConfiguration::systemCaCertificates() + authorities);
    request.setSslConfiguration(tls);
    return {};
}

void httpPost(QNetworkAccessManager &network, const QNetworkRequest &request,
              const QByteArray &body, HttpLimits limits, QObject *context,
              const std::function<void(const HttpReply &)> &done)
{
    sendRequest(network, request, body, limits, context, done);
}

HttpReply httpWait(const QNetworkRequest &request, const std::optional<QByteArray> &body,
                   HttpLimits limits, const std::stop_token &stop, const QByteArray &verb)
{
    HttpReply answer{.error = Tr::tr("It was stopped")};
    std::thread([&] {
        QEventLoop loop;
        QNetworkAccessManager network;
        QTimer wake;
        QObject::connect(&wake, &QTimer::timeout, &loop, [&] {
            if (stop.stop_requested())
                loop.quit();
        });
        wake.start(20ms);
        sendRequest(
            network, request, body, limits, &wake,
            [&](const HttpReply &reply) {
                answer = reply;
                loop.quit();
            },
            verb);
        loop.exec();
    }).join();
    return answer;
}

} // namespace lagwarden
