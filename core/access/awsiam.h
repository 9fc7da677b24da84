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

/// As set, or from the brokers' names, or from the environment.
Result<QString> regionOf(const Access &access, const QStringList &servers);

/// The environment's, unless a profile is named or it has none: then from
/// `aws configure export-credentials`, kept until near their end. Blocks; safe on any thread.
Result<Credentials> credentialsOf(const QString &profile);

} // namespace lagwarden::aws
