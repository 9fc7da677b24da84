// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"

#include <QNetworkRequest>

#include <stop_token>

class QNetworkAccessManager;

namespace lagwarden {

struct HttpReply
{
    int status = 0; ///< 0 when no whole reply came, and `error` says why.
    QString error;  ///< It holds no part of the URL, which may be a secret.
    QByteArray body;
    QHash<QByteArray, QByteArray> headers; ///< Their names are in lower case.
    bool isCut = false;                    ///< The body was longer than HttpLimits::bytes.
    std::optional<Millis> retryAfter;
    int maxRequests = 1; ///< Qt sends a request again by itself if the connection is closed on it.
};

struct HttpLimits
{
    Millis time{};
    qint64 bytes = 0;
};

/// Has the request trust the authorities in a PEM file as well as the system's. A relative path
/// starts among the settings, and an empty one changes nothing.
Result<> trustAuthorities(QNetworkRequest &request, const QString &caFile);

/// Posts without blocking, through the proxy that the environment names. It follows no redirect,
/// which would take the headers elsewhere. `done` is not called once `context` is gone.
void httpPost(QNetworkAccessManager &network, const QNetworkRequest &request,
              const QByteArray &body, HttpLimits limits, QObject *context,
              const std::function<void(const HttpReply &)> &done);

/// Works like httpPost(), or gets the page if there is no body, and waits for the reply. A body
/// goes with `verb`. It runs none of the calling thread's events meanwhile.
HttpReply httpWait(const QNetworkRequest &request, const std::optional<QByteArray> &body,
                   HttpLimits limits, const std::stop_token &stop, const QByteArray &verb = "POST");

} // namespace lagwarden
