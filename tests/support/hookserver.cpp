// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/hookserver.h"

#include "tests/support/kafkacluster.h"
#include "tests/support/secure/pki.h"
#include "tests/support/storage.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSslKey>
#include <QSslServer>
#include <QTcpSocket>

namespace lagwarden::testing {

QJsonObject HookServer::Post::json() const
{
    return QJsonDocument::fromJson(body).object();
}

HookServer::HookServer(Security security)
{
    if (security != Plain) {
        const QByteArray pem = contentOf(pkiFile("broker.pem"));
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificateChain(QSslCertificate::fromData(pem));
        tls.setPrivateKey(QSslKey(pem, QSsl::Ec));
        tls.setCaCertificates(QSslCertificate::fromPath(pkiFile("ca.crt")));
        tls.setPeerVerifyMode(security == MutualTls ? QSslSocket::VerifyPeer
                                                    : QSslSocket::VerifyNone);
        auto server = std::make_unique<QSslServer>();
        server->setSslConfiguration(tls);
        m_server = std::move(server);
    } else {
        m_server = std::make_unique<QTcpServer>();
    }
    // The port is outside the range that clients are given, so it is still free after an outage.
    m_origin =
        QString("%1://127.0.0.1:%2").arg(security == Plain ? "http" : "https").arg(freePorts());
    setDown(false);
    QObject::connect(
        m_server.get(), &QTcpServer::pendingConnectionAvailable, m_server.get(), [this] {
            QTcpSocket *socket = m_server->nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket,
                             [this, socket] { serve(socket); });
            QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        });
}

void HookServer::setDown(bool isDown)
{
    if (isDown)
        m_server->close();
    else if (!m_server->isListening()
             && !m_server->listen(QHostAddress::LocalHost, quint16(QUrl(m_origin).port())))
        qFatal("The port on loopback is not free.");
}

void HookServer::serve(QTcpSocket *socket)
{
    static const QRegularExpression length("content-length: (\\d+)");
    const QByteArray sent = socket->peek(socket->bytesAvailable());
    const qsizetype split = sent.indexOf("\r\n\r\n");
    const Post post{sent.left(split).toLower(), sent.mid(split + 4),
                    QUrl::fromEncoded(sent.split(' ').value(1))};
    if (split < 0 || post.body.size() < length.match(post.head).captured(1).toInt())
        return;
    socket->readAll();
    posts.push_back(post);
    if (isSilent)
        return;
    if (answers.empty())
        answers.push_back(respond(post));
    if (const Answer &answer = answers.front(); !answer.status.isEmpty())
        socket->write("HTTP/1.1 " + answer.status
                      + "\r\nContent-Length: " + QByteArray::number(answer.body.size())
                      + "\r\nConnection: close\r\n\r\n" + answer.body);
    answers.pop_front();
    socket->disconnectFromHost();
}

QString HookServer::all(const QString &field) const
{
    QStringList values;
    for (const Post &post : posts)
        values << post.json()[field].toString();
    return values.join(' ');
}

} // namespace lagwarden::testing
