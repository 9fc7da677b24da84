// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"
#include "core/base/instant.h"

#include <QJsonObject>
#include <QSslCertificate>

#include <stop_token>

/// Logs in to a token server with OAuth's client credentials, for the brokers and the registry.
namespace lagwarden::oauth {

struct Client
{
    QString url;
    QString id;
    QString secret;
    QString scope;
    QString audience;
    QList<QSslCertificate> authorities; ///< With none, the system's are trusted.
};

struct Token
{
    QByteArray value;
    Millis lifetime{};
    QJsonObject claims; ///< Empty for a token that is not a JWT.
};

/// Takes the brokers' client from what propertiesFor() gives.
Result<Client> brokersClient(const ClientProperties &properties);

/// Blocks for up to `patience`. A failure's text has no full stop, and is part of a sentence.
Result<Token> fetchToken(const Client &client, Millis patience, const std::stop_token &stop);

} // namespace lagwarden::oauth
