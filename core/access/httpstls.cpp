// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/httpstls.h"

#include "core/access/clientproperties.h"
#include "core/base/home.h"
#include "core/base/owned.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QSslKey>

#include <openssl/pem.h>

namespace lagwarden {
namespace {

/// `name` is a setting without its `.pem` or `.location`.
Result<QByteArray> pemIn(const Access &loaded, const QString &name)
{
    const QString path = loaded.value(name + u".location"_s);
    return loaded.has(name + u".pem"_s) || !QFileInfo(path).isFile()
               ? loaded.value(name + u".pem"_s).toLatin1()
               : readFile(path, 4'000'000);
}

/// Qt must be told a key's algorithm, and outside Linux it cannot decrypt most keys.
QSslKey privateKeyIn(const QByteArray &pem, QByteArray password)
{
    const Owned<BIO, BIO_free> input(BIO_new_mem_buf(pem.constData(), int(pem.size())));
    const Owned<EVP_PKEY, EVP_PKEY_free> key(
        PEM_read_bio_PrivateKey(input.get(), nullptr, nullptr, password.append('\0').data()));
    const Owned<BIO, BIO_free> output(BIO_new(BIO_s_mem()));
    if (!key
        || !PEM_write_bio_PrivateKey_traditional(output.get(), key.get(), nullptr, nullptr, 0,
                                                 nullptr, nullptr))
        return {};
    char *plain = nullptr;
    const long size = BIO_get_mem_data(output.get(), &plain);
    return {QByteArray(plain, size), EVP_PKEY_is_a(key.get(), "EC") ? QSsl::Ec : QSsl::Rsa};
}

} // namespace

Result<QList<QSslCertificate>> authoritiesIn(const ClientProperties &properties,
                                             const QString &prefix)
{
    const Access loaded{properties};
    const QString place = loaded.value(prefix + u".location"_s);
    const Result<QByteArray> pem = pemIn(loaded, prefix);
    if (!pem)
        return pem.failure();
    const QList<QSslCertificate> found =
        QFileInfo(place).isDir()
            ? QSslCertificate::fromPath(place + u"/*"_s, QSsl::Pem,
                                        QSslCertificate::PatternSyntax::Wildcard)
            : QSslCertificate::fromData(*pem);
    // An empty list would stand for the system's authorities, which is not what was asked for.
    if (found.isEmpty() && (!pem->isEmpty() || !(place.isEmpty() || place == u"probe")))
        return Failure{Tr::tr("%1 holds no certificate in PEM form.")
                           .arg(place.isEmpty() ? prefix + u".pem"_s : place)};
    return found;
}

Result<QSslConfiguration> registryTls(const Access &access)
{
    const Result<ClientProperties> properties = registryPropertiesFor(access);
    if (!properties)
        return properties.failure();
    const Access loaded{*properties};
    const Result<QList<QSslCertificate>> authorities = authoritiesIn(*properties, u"ssl.ca"_s);
    const Result<QByteArray> chain =
        authorities ? pemIn(loaded, u"ssl.certificate"_s) : authorities.failure();
    const Result<QByteArray> key = chain ? pemIn(loaded, u"ssl.key"_s) : chain;
    if (!key)
        return key.failure();
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    if (!authorities->isEmpty())
        tls.setCaCertificates(*authorities);
    if (chain->isEmpty())
        return tls;
    tls.setLocalCertificateChain(QSslCertificate::fromData(*chain));
    tls.setPrivateKey(privateKeyIn(*key, loaded.value(u"ssl.key.password"_s).toUtf8()));
    if (tls.privateKey().isNull())
        return Failure{Tr::tr("The private key for the schema registry cannot be read."),
                       Tr::tr("Check its file and its password.")};
    return tls;
}

} // namespace lagwarden
