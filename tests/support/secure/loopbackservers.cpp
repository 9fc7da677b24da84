// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/secure/loopbackservers.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>

namespace lagwarden::testing {
namespace {

QByteArray unsignedToken(int lifetimeSeconds, const QString &scope)
{
    const auto part = [](const QJsonObject &json) {
        return QJsonDocument(json)
            .toJson(QJsonDocument::Compact)
            .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    };
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    return part({{"alg", "none"}}) + '.'
           + part(
               {{"sub", "admin"}, {"scope", scope}, {"iat", now}, {"exp", now + lifetimeSeconds}})
           + '.';
}

} // namespace

LoopbackServer::LoopbackServer(const std::function<void(QTcpSocket *)> &serve)
{
    auto *server = new QTcpServer;
    if (!server->listen(QHostAddress::LocalHost))
        qFatal("No port on loopback is free.");
    m_port = server->serverPort();
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server, serve] {
        while (QTcpSocket *socket = server->nextPendingConnection()) {
            ++m_connections;
            serve(socket);
        }
    });
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    server->moveToThread(&m_thread);
    m_thread.start();
}

LoopbackServer::~LoopbackServer()
{
    m_thread.quit();
    m_thread.wait();
}

QString LoopbackServer::address() const
{
    return QString("127.0.0.1:%1").arg(m_port);
}

LoopbackServer forwardTo(const QString &address)
{
    return LoopbackServer([address](QTcpSocket *near) {
        auto *far = new QTcpSocket(near->parent());
        far->connectToHost(QHostAddress::LocalHost, address.section(':', -1).toUShort());
        for (const auto &[from, to] : {std::pair(near, far), std::pair(far, near)}) {
            QObject::connect(from, &QTcpSocket::readyRead, to,
                             [source = from, sink = to] { sink->write(source->readAll()); });
            QObject::connect(from, &QTcpSocket::disconnected, to, &QTcpSocket::disconnectFromHost);
        }
    });
}

TokenServer::TokenServer(int lifetimeSeconds, const QString &scope, const QString &audience)
    : server([this, lifetimeSeconds, scope, audience](QTcpSocket *socket) {
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [=, this] {
            const QByteArray request = socket->peek(socket->bytesAvailable());
            if (!request.contains("grant_type=client_credentials"))
                return;
            socket->readAll();
            const bool isKnown =
                request.contains("Basic " + QByteArray("dashboard:client-secret-74").toBase64())
                && (audience.isEmpty()
                    || request.endsWith("&audience=" + QUrl::toPercentEncoding(audience)));
            const QByteArray body =
                isKnown ? R"({"access_token":")" + unsignedToken(lifetimeSeconds, scope) + "\"}"
                        : QByteArray(R"({"error":"invalid_client"})");
            issued += isKnown ? 1 : 0;
            socket->write(
                QByteArray("HTTP/1.1 ") + (isKnown ? "200 OK" : "401 Unauthorized")
                + "\r\nContent-Type: application/json\r\nConnection: close\r\nContent-Length: "
                + QByteArray::number(body.size()) + "\r\n\r\n" + body);
            socket->disconnectFromHost();
        });
    })
{}

} // namespace lagwarden::testing
