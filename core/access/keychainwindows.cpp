// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/keychain.h"

#ifdef Q_OS_WIN

#include "core/base/owned.h"
#include "core/base/text.h"

#include <windows.h>

#include <wincred.h>

namespace lagwarden::keychain {
namespace {

/// A credential holds 2,560 bytes, which is less than a private key, so an entry has parts.
/// The last is the first that is not full.
constexpr qsizetype partBytes = CRED_MAX_CREDENTIAL_BLOB_SIZE;

std::wstring partName(const QString &entry, qsizetype part)
{
    return u"Lagwarden/%1/%2"_s.arg(entry, QString::number(part)).toStdWString();
}

Failure lastFailure()
{
    return {Tr::tr("The system's keychain cannot be used: %1").arg(qt_error_string())};
}

} // namespace

Result<QString> read(const QString &entry)
{
    QByteArray bytes;
    for (qsizetype part = 0; bytes.size() == part * partBytes; ++part) {
        CREDENTIALW *found = nullptr;
        if (!CredReadW(partName(entry, part).c_str(), CRED_TYPE_GENERIC, 0, &found))
            return lastFailure();
        const Owned<CREDENTIALW, CredFree> credential(found);
        bytes.append(reinterpret_cast<const char *>(found->CredentialBlob),
                     found->CredentialBlobSize);
    }
    return QString::fromUtf8(bytes);
}

Result<> write(const QString &entry, const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    qsizetype part = 0;
    for (; part * partBytes <= bytes.size(); ++part) {
        QByteArray blob = bytes.mid(part * partBytes, partBytes);
        std::wstring name = partName(entry, part);
        CREDENTIALW credential{.Type = CRED_TYPE_GENERIC,
                               .TargetName = name.data(),
                               .CredentialBlobSize = DWORD(blob.size()),
                               .CredentialBlob = reinterpret_cast<BYTE *>(blob.data()),
                               .Persist = CRED_PERSIST_LOCAL_MACHINE};
        if (!CredWriteW(&credential, 0))
            return lastFailure();
    }
    while (CredDeleteW(partName(entry, part).c_str(), CRED_TYPE_GENERIC, 0))
        ++part;
    return {};
}

void remove(const QString &entry)
{
    for (qsizetype part = 0; CredDeleteW(partName(entry, part).c_str(), CRED_TYPE_GENERIC, 0);)
        ++part;
}

} // namespace lagwarden::keychain

#endif
