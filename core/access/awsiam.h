// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"
#include "core/base/instant.h"

#include <optional>

/// Tokens for Amazon MSK's IAM login, which are URLs presigned with Signature Version 4.
namespace lagwarden::aws {

struct Credentials
{
    QString keyId;
    QString secret;
    QString sessionToken;
    std::optional<Millis> expiry; ///< UTC.
};

/// A GET whose only signed header is its host.
struct Request
{
    QString host;
    QString path;
    std::map<QString, QString> query;
    QString region;
    QString service;
    QByteArray payloadHash;
    Millis lifetime{};
};

QString presign(const Request &request, const Credentials &credentials, Millis now);

struct Token
{
    QByteArray value;
    Millis expiry{};
};

Token mskToken(const QString &region, const Credentials &credentials, Millis now);

/// Takes the region from the settings, or else the brokers' names, or else the environment.
Result<QString> regionOf(const Access &access, const QStringList &servers);

/// Uses the environment's credentials, unless a profile or a role is named or there are none. Then
/// it asks the aws command, and keeps the answer for a minute. It blocks, and is safe on any
/// thread.
Result<Credentials> credentialsOf(const Access &access);

} // namespace lagwarden::aws
