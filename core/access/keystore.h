// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <optional>

namespace lagwarden {

/// What a JKS or PKCS12 file holds, as PEM.
struct KeyStore
{
    QByteArray key;     ///< The first private key, unencrypted. Empty when there is none.
    QByteArray chain;   ///< The key's certificate chain, leaf first.
    QByteArray trusted; ///< What Java trusts when the file is a truststore.
};

/// Tells the type by content, as the stated one is often wrong. With no `keyPassword` the key is
/// left unread.
Result<KeyStore> parseKeyStore(const QByteArray &content, const QString &password,
                               const std::optional<QString> &keyPassword);

} // namespace lagwarden
