// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>
#include <QTcpServer>
#include <QUrl>

#include <deque>

namespace lagwarden::testing {

/// An HTTP server on loopback that keeps what is posted to it.
class HookServer
{
public:
    struct Post
    {
        QByteArray head; ///< In lower case.
        QByteArray body;
        QUrl target;

        QJsonObject json() const;
    };
    struct Answer
    {
        QByteArray status; ///< Headers may follow it. With no status, the connection is dropped.
        QByteArray body;
    };
    enum Security { Plain, Tls, MutualTls };

    /// With TLS, its certificate comes from pkiFile("ca.crt"), as a client's then must.
    explicit HookServer(Security security = Plain);

    QString origin() const { return m_origin; }
    QString url() const { return m_origin + "/hooks/SECRET"; }
    /// One text field of each post, with spaces between.
    QString all(const QString &field) const;
    /// While it is down, connections are refused.
    void setDown(bool isDown);

    std::vector<Post> posts;
    std::deque<Answer> answers; ///< The next replies. After them, `respond` decides.
    std::function<Answer(const Post &)> respond = [](const Post &) { return Answer{"200 OK"}; };
    bool isSilent = false;

private:
    void serve(QTcpSocket *socket);

    std::unique_ptr<QTcpServer> m_server;
    QString m_origin;
};

} // namespace lagwarden::testing
