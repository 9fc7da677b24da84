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
    /// Whether there is a keychain that keeps what it is given. It leaves nothing there.
    static Result<> checkKeychain();
    static Result<SealingKey> load(const QString &name);
    /// Each has a new name, so that a keychain that is locked for the moment never costs an old
    /// one.
    static Result<SealingKey> create();

    const QString &name() const { return m_name; }
    /// A nonce, the encrypted bytes and a tag.
    Result<QByteArray> seal(const QByteArray &plain) const;
    /// Nothing when they were changed, or sealed with another key.
    std::optional<QByteArray> unseal(const QByteArray &sealed) const;

private:
    QString m_name;
    QByteArray m_bytes;
};

} // namespace lagwarden
