// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>
#include <QTcpServer>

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

        QJsonObject json() const;
    };

    HookServer();

    QString url() const;
    /// One text field of each post, with spaces between.
    QString all(const QString &field) const;

    std::vector<Post> posts;
    std::deque<QByteArray> answers; ///< Status and headers of the next replies; then 200.
    bool isSilent = false;

private:
    QTcpServer m_server;
};

} // namespace lagwarden::testing
