// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/sealing.h"

#include "core/access/keychain.h"
#include "core/base/instant.h"
#include "core/base/owned.h"
#include "core/base/text.h"

#include <QRandomGenerator>
#include <QThread>
#include <QUuid>

#include <openssl/evp.h>

#include <future>

namespace lagwarden {
namespace {

constexpr int sealingKeyBytes = 32;
constexpr int nonceBytes = 12;
constexpr int tagBytes = 16;

Result<QString> onMainThread(const std::function<Result<QString>()> &ask)
{
    if (QThread::currentThread() == QCoreApplication::instance()->thread())
        return ask();
    const auto answer = std::make_shared<std::promise<Result<QString>>>();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [=] { answer->set_value(ask()); });
    std::future<Result<QString>> future = answer->get_future();
    if (future.wait_for(70s) != std::future_status::ready) // Past the keychain's own limit.
        return Failure{Tr::tr("The system's keychain does not answer.")};
    return future.get();
}

QByteArray randomBytes(qsizetype count)
{
    QByteArray bytes(count, 0);
    std::ranges::generate(bytes, [] { return char(QRandomGenerator::system()->generate()); });
    return bytes;
}

/// Encrypts and gives the tag, or decrypts and checks it.
std::optional<QByteArray> runGcm(bool encrypts, const QByteArray &key, const QByteArray &nonce,
                                 QByteArray bytes, QByteArray &tag)
{
    const auto raw = [](const QByteArray &any) {
        return reinterpret_cast<const unsigned char *>(any.constData());
    };
    const Owned<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> context(EVP_CIPHER_CTX_new());
    auto *data = reinterpret_cast<unsigned char *>(bytes.data());
    int size = 0;
    const bool isDone =
        EVP_CipherInit_ex(context.get(), EVP_aes_256_gcm(), nullptr, raw(key), raw(nonce), encrypts)
            > 0
        && EVP_CipherUpdate(context.get(), data, &size, data, int(bytes.size())) > 0
        && (encrypts
            || EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_AEAD_SET_TAG, tagBytes, tag.data()) > 0)
        && EVP_CipherFinal_ex(context.get(), data + size, &size) > 0
        && (!encrypts
            || EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_AEAD_GET_TAG, tagBytes, tag.data()) > 0);
    return isDone ? std::optional(bytes) : std::nullopt;
}

} // namespace

Result<> SealingKey::checkKeychain()
{
    const Result<QString> kept = onMainThread([]() -> Result<QString> {
        const QString entry = u"quarantine-trial"_s;
        if (const Result<> written = keychain::write(entry, entry); !written)
            return written.failure();
        Result<QString> read = keychain::read(entry);
        keychain::remove(entry);
        return read;
    });
    return kept ? Result<>() : kept.failure();
}

Result<SealingKey> SealingKey::load(const QString &name)
{
    const Result<QString> text = onMainThread([name] { return keychain::read(name); });
    if (!text)
        return text.failure();
    SealingKey key;
    key.m_name = name;
    key.m_bytes = QByteArray::fromHex(text->toLatin1());
    if (key.m_bytes.size() != sealingKeyBytes)
        return Failure{Tr::tr("The keychain's entry %1 is not a key.").arg(name)};
    return key;
}

Result<SealingKey> SealingKey::create()
{
    const QString name = u"quarantine-key-"_s + QUuid::createUuid().toString(QUuid::Id128);
    const Result<QString> written = onMainThread([name]() -> Result<QString> {
        const Result<> stored =
            keychain::write(name, QString::fromLatin1(randomBytes(sealingKeyBytes).toHex()));
        return stored ? Result(name) : stored.failure();
    });
    return written ? load(name) : written.failure(); // Only a key that can be read back is used.
}

Result<QByteArray> SealingKey::seal(const QByteArray &plain) const
{
    const QByteArray nonce = randomBytes(nonceBytes);
    QByteArray tag(tagBytes, 0);
    const std::optional<QByteArray> sealed = runGcm(true, m_bytes, nonce, plain, tag);
    if (!sealed)
        return Failure{Tr::tr("OpenSSL could not encrypt the record.")};
    return QByteArray(nonce + *sealed + tag);
}

std::optional<QByteArray> SealingKey::unseal(const QByteArray &sealed) const
{
    if (sealed.size() < nonceBytes + tagBytes)
        return std::nullopt;
    QByteArray tag = sealed.last(tagBytes);
    return runGcm(false, m_bytes, sealed.first(nonceBytes),
                  sealed.sliced(nonceBytes).chopped(tagBytes), tag);
}

} // namespace lagwarden
