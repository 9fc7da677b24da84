// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <optional>

namespace lagwarden {

/// A key for AES-256-GCM that lies in the system's keychain. These calls are for any thread; the
/// keychain itself is asked on the main one, which must be running its event loop.
class SealingKey
{
public:
    /// Tests that there is a keychain that keeps what it is given, and leaves nothing in it.
    static Result<> checkKeychain();
    static Result<SealingKey> load(const QString &name);
    /// Gives each key a new name, so that an old key is never lost to a briefly locked keychain.
    static Result<SealingKey> create();

    const QString &name() const { return m_name; }
    /// Returns a nonce, the encrypted bytes and a tag, in that order.
    Result<QByteArray> seal(const QByteArray &plain) const;
    /// Returns nothing if the bytes were changed, or sealed with another key.
    std::optional<QByteArray> unseal(const QByteArray &sealed) const;

private:
    QString m_name;
    QByteArray m_bytes;
};

} // namespace lagwarden
