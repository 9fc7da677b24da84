// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/hookserver.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpSocket>

namespace lagwarden::testing {

QJsonObject HookServer::Post::json() const
{
    return QJsonDocument::fromJson(body).object();
}

HookServer::HookServer()
{
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("No port on loopback is free.");
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        QTcpSocket *socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
            static const QRegularExpression length("content-length: (\\d+)");
            const QByteArray sent = socket->peek(socket->bytesAvailable());
            const qsizetype split = sent.indexOf("\r\n\r\n");
            const Post post{sent.left(split).toLower(), sent.mid(split + 4)};
            if (split < 0 || post.body.size() < length.match(post.head).captured(1).toInt())
                return;
            socket->readAll();
            posts.push_back(post);
            if (isSilent)
                return;
            if (answers.empty())
                answers.emplace_back("200 OK");
            socket->write("HTTP/1.1 " + answers.front()
                          + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
            answers.pop_front();
            socket->disconnectFromHost();
        });
    });
}

QString HookServer::url() const
{
    return QString("http://127.0.0.1:%1/hooks/SECRET").arg(m_server.serverPort());
}

QString HookServer::all(const QString &field) const
{
    QStringList values;
    for (const Post &post : posts)
        values << post.json()[field].toString();
    return values.join(' ');
}

} // namespace lagwarden::testing
