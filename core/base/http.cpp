// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/http.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace lagwarden {

void httpPost(QNetworkAccessManager &network, QNetworkRequest request, const QByteArray &body,
              HttpLimits limits, QObject *context,
              const std::function<void(const HttpReply &)> &done)
{
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    request.setHeader(QNetworkRequest::UserAgentHeader, u"Lagwarden"_s);
    request.setDecompressedSafetyCheckThreshold(limits.bytes);
    QNetworkReply *reply = network.post(request, body);
    const auto answer = std::make_shared<HttpReply>();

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
            answer->error =
                reply->errorString().replace(reply->url().toString(), reply->url().host());
        if (const int seconds = reply->rawHeader("Retry-After").toInt(); seconds > 0)
            answer->retryAfter = seconds * 1s;
        done(*answer);
    });
}

} // namespace lagwarden
