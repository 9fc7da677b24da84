// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/keystore.h"

#include "core/base/owned.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QtEndian>

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>
#include <openssl/provider.h>

namespace lagwarden {
namespace {

constexpr qsizetype sha1Size = 20;

void startOpenSsl()
{
    // A thread frees its share of OpenSSL just after Qt counts it as ended, and OpenSSL's cleanup
    // at exit would race with that. Only the first call of OpenSSL can turn the cleanup off.
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
    // A later Qt's QCryptographicHash loads and unloads the default provider. Unless OpenSSL has by
    // then loaded it for itself, the program is left with no ciphers, for key stores or for TLS.
    OSSL_PROVIDER_available(nullptr, "default");
}
Q_COREAPP_STARTUP_FUNCTION(startOpenSsl)

QByteArray sha1(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

QByteArray pemOf(const char *label, const QByteArray &der)
{
    const QByteArray text = der.toBase64();
    QByteArray pem = QByteArray("-----BEGIN ") + label + "-----\n";
    for (qsizetype at = 0; at < text.size(); at += 64)
        pem += text.mid(at, 64) + '\n';
    return pem + "-----END " + label + "-----\n";
}

template<typename T>
QByteArray derOf(int (*encode)(const T *, unsigned char **), const T *object)
{
    QByteArray der(std::max(0, object ? encode(object, nullptr) : 0), 0);
    if (auto *end = reinterpret_cast<unsigned char *>(der.data()); !der.isEmpty())
        encode(object, &end);
    return der;
}

template<typename T>
T *fromDer(T *(*decode)(T **, const unsigned char **, long), const QByteArray &der)
{
    const auto *bytes = reinterpret_cast<const unsigned char *>(der.constData());
    return decode(nullptr, &bytes, long(der.size()));
}

Failure wrongStorePassword()
{
    return {Tr::tr("Its password is wrong or missing, or the file is damaged.")};
}

/// Reads a JKS file's fields. Past the end it gives zeros, and sets `isShort`.
struct JksCursor
{
    QByteArrayView rest;
    bool isShort = false;

    QByteArray bytes(qint64 count)
    {
        isShort = isShort || count > rest.size();
        return isShort ? QByteArray()
                       : std::exchange(rest, rest.sliced(count)).first(count).toByteArray();
    }
    template<typename T>
    T number()
    {
        const QByteArray digits = bytes(sizeof(T));
        return isShort ? 0 : qFromBigEndian<T>(digits.constData());
    }
    QByteArray certificate(quint32 version)
    {
        if (version == 2)
            bytes(number<quint16>()); // Its type.
        return pemOf("CERTIFICATE", bytes(number<quint32>()));
    }
};

/// Sun's own cipher: a salt, the key under a stream of chained SHA-1 digests, and a check.
Result<QByteArray> unprotectJksKey(const QByteArray &der, const QByteArray &password)
{
    const Owned<X509_SIG, X509_SIG_free> info(fromDer(d2i_X509_SIG, der));
    const ASN1_OCTET_STRING *octets = nullptr;
    if (info)
        X509_SIG_get0(info.get(), nullptr, &octets);
    if (!octets || ASN1_STRING_length(octets) <= 2 * sha1Size)
        return Failure{Tr::tr("Its key is damaged.")};
    const QByteArray sealed(reinterpret_cast<const char *>(ASN1_STRING_get0_data(octets)),
                            ASN1_STRING_length(octets));
    QByteArray key = sealed.mid(sha1Size).chopped(sha1Size);
    QByteArray stream = sealed.left(sha1Size);
    for (qsizetype at = 0; at < key.size(); ++at) {
        if (at % sha1Size == 0)
            stream = sha1(password + stream);
        key[at] = char(key[at] ^ stream[at % sha1Size]);
    }
    if (sha1(password + key) != sealed.right(sha1Size))
        return Failure{Tr::tr("The password of its key is wrong or missing.")};
    return pemOf("PRIVATE KEY", key);
}

Result<KeyStore> parseJks(const QByteArray &content, const QString &password,
                          const std::optional<QString> &keyPassword)
{
    const auto wide = [](const QString &text) -> QByteArray {
        return QStringEncoder(QStringEncoder::Utf16BE)(text);
    };
    JksCursor cursor{content};
    cursor.number<quint32>();
    const auto version = cursor.number<quint32>();
    KeyStore store;
    QByteArray sealedKey;
    for (auto entries = cursor.number<quint32>(); entries > 0 && !cursor.isShort; --entries) {
        const bool hasKey = cursor.number<quint32>() == 1;
        cursor.bytes(cursor.number<quint16>() + 8); // Its alias and date.
        const QByteArray sealed = hasKey ? cursor.bytes(cursor.number<quint32>()) : QByteArray();
        const bool isFirstKey = hasKey && sealedKey.isEmpty();
        const quint32 count = hasKey ? cursor.number<quint32>() : 1;
        for (quint32 place = 0; place < count && !cursor.isShort; ++place) {
            const QByteArray certificate = cursor.certificate(version);
            store.trusted += place == 0 ? certificate : QByteArray();
            store.chain += isFirstKey ? certificate : QByteArray();
        }
        if (isFirstKey)
            sealedKey = sealed;
    }
    const QByteArray signedPart = content.chopped(cursor.rest.size());
    const QByteArray check = cursor.bytes(sha1Size);
    if (cursor.isShort || version < 1 || version > 2)
        return Failure{Tr::tr("It is cut short or damaged.")};
    // As in Java, a truststore can be read without its password.
    if (!password.isEmpty() && sha1(wide(password) + "Mighty Aphrodite" + signedPart) != check)
        return wrongStorePassword();
    if (!keyPassword || sealedKey.isEmpty())
        return store;
    const Result<QByteArray> key = unprotectJksKey(sealedKey, wide(*keyPassword));
    if (!key)
        return key.failure();
    store.key = *key;
    return store;
}

Result<KeyStore> parsePkcs12(PKCS12 *file, QByteArray password)
{
    // Java takes any password for a store that has no check of one, while OpenSSL insists on the
    // check. So one is added, and the password then still decrypts whatever is encrypted.
    if (PKCS12_mac_present(file) != 1)
        PKCS12_set_mac(file, password.constData(), -1, nullptr, 0, 1, nullptr);
    else if (PKCS12_verify_mac(file, "", 0) == 1 || PKCS12_verify_mac(file, nullptr, 0) == 1)
        password.clear();
    EVP_PKEY *key = nullptr;
    X509 *own = nullptr;
    STACK_OF(X509) *others = nullptr;
    const auto parse = [&] {
        return PKCS12_parse(file, password.constData(), &key, &own, &others) == 1;
    };

    if (!parse()) {
        // Java 8's keytool encrypts certificates with RC2, which our builds of OpenSSL have built
        // in.
        static const Owned<OSSL_PROVIDER, OSSL_PROVIDER_unload> legacy(
            OSSL_PROVIDER_try_load(nullptr, "legacy", 1));
        if (!parse())
            return wrongStorePassword();
    }

    KeyStore store;
    if (own)
        store.chain = pemOf("CERTIFICATE", derOf(i2d_X509, own));
    for (int index = 0; index < sk_X509_num(others); ++index)
        store.chain += pemOf("CERTIFICATE", derOf(i2d_X509, sk_X509_value(others, index)));
    store.trusted = store.chain;
    if (const Owned<PKCS8_PRIV_KEY_INFO, PKCS8_PRIV_KEY_INFO_free> plain(key ? EVP_PKEY2PKCS8(key)
                                                                             : nullptr);
        plain)
        store.key = pemOf("PRIVATE KEY", derOf(i2d_PKCS8_PRIV_KEY_INFO, plain.get()));
    EVP_PKEY_free(key);
    X509_free(own);
    sk_X509_pop_free(others, X509_free);
    return store;
}

} // namespace

Result<KeyStore> parseKeyStore(const QByteArray &content, const QString &password,
                               const std::optional<QString> &keyPassword)
{
    // librdkafka would report what is left in this thread's queue.
    const auto forgetErrors = qScopeGuard(ERR_clear_error);
    if (content.startsWith("\xfe\xed\xfe\xed"))
        return parseJks(content, password, keyPassword);
    if (content.startsWith("\xce\xce\xce\xce"))
        return Failure{Tr::tr("JCEKS stores cannot be read."),
                       Tr::tr("Convert it: keytool -importkeystore -deststoretype PKCS12")};
    if (const Owned<PKCS12, PKCS12_free> file(fromDer(d2i_PKCS12, content)); file)
        return parsePkcs12(file.get(), password.toUtf8());
    if (const Owned<X509, X509_free> certificate(fromDer(d2i_X509, content)); certificate)
        return KeyStore{.trusted = pemOf("CERTIFICATE", derOf(i2d_X509, certificate.get()))};
    return Failure{Tr::tr("It is not a PEM, PKCS12 or JKS file.")};
}

} // namespace lagwarden
