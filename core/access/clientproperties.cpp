// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/clientproperties.h"

#include "core/access/keystore.h"
#include "core/base/home.h"
#include "core/base/text.h"

#include <QDir>
#include <QFileInfo>

namespace lagwarden {
namespace {

QString takeProperty(ClientProperties &properties, const QString &name)
{
    const auto entry = properties.extract(name);
    return entry ? entry.mapped() : QString();
}

Failure aboutFile(const QString &path, const Failure &failure)
{
    return {u"%1: %2"_s.arg(QDir::toNativeSeparators(path), failure.what), failure.next};
}

/// Returns nothing for a PEM file, which librdkafka reads itself.
Result<std::optional<KeyStore>> readStore(const QString &path, const QString &password,
                                          const std::optional<QString> &keyPassword)
{
    const Result<QByteArray> content = readFile(path, 10'000'000);
    if (!content)
        return content.failure();
    if (content->contains("-----BEGIN "))
        return std::optional<KeyStore>();
    const Result<KeyStore> store = parseKeyStore(*content, password, keyPassword);
    if (!store)
        return aboutFile(path, store.failure());
    return std::optional(*store);
}

/// `prefix` is `ssl` for the brokers, and `https` for the token server.
Result<> loadTrust(ClientProperties &properties, const QString &prefix)
{
    const QString password = takeProperty(properties, prefix + u".truststore.password"_s);
    QString path = takeProperty(properties, prefix + u".ca.location"_s);
    if (const QString store = takeProperty(properties, prefix + u".truststore.location"_s);
        !store.isEmpty())
        path = store;
    if (path.isEmpty())
        return {};
    const auto store = QFileInfo(path).isFile() ? readStore(path, password, std::nullopt)
                                                : std::optional<KeyStore>();
    if (!store)
        return store.failure();
    if (!*store)
        properties[prefix + u".ca.location"_s] = path;
    else if ((*store)->trusted.isEmpty())
        return aboutFile(path, {Tr::tr("It holds no certificate.")});
    else
        properties[prefix + u".ca.pem"_s] += QString::fromLatin1((*store)->trusted);
    return {};
}

Result<> loadIdentity(ClientProperties &properties)
{
    const QString password = takeProperty(properties, u"ssl.keystore.password"_s);
    QString path = takeProperty(properties, u"ssl.certificate.location"_s);
    if (const QString store = takeProperty(properties, u"ssl.keystore.location"_s);
        !store.isEmpty())
        path = store;
    if (path.isEmpty())
        return {};
    const auto keyPassword = properties.find(u"ssl.key.password"_s);
    const auto store =
        readStore(path, password, keyPassword == properties.end() ? password : keyPassword->second);
    if (!store)
        return store.failure();
    if (!*store) {
        properties[u"ssl.certificate.location"_s] = path;
        if (!properties.contains(u"ssl.key.pem"_s))
            properties.try_emplace(u"ssl.key.location"_s, path);
        return {};
    }
    if ((*store)->key.isEmpty())
        return aboutFile(path,
                         {Tr::tr("It holds no private key."), Tr::tr("It may be the truststore.")});
    properties[u"ssl.certificate.pem"_s] = QString::fromLatin1((*store)->chain);
    properties[u"ssl.key.pem"_s] = QString::fromLatin1((*store)->key);
    return {};
}

bool isUsed(const QString &name, const Access &access)
{
    const QString mechanism = access.mechanism();
    if (name.startsWith(u"aws.") || isRegistryKey(name))
        return false;
    // These are about looking names up here, which the bastion does instead.
    if (name == u"client.dns.lookup" || name == u"broker.address.family")
        return access.ssh.isEmpty();
    if (name.contains(u"ssl."))
        return access.usesTls();
    if (name.startsWith(u"sasl.oauthbearer.") || name.startsWith(u"https."))
        return mechanism == u"OAUTHBEARER" && !access.usesAwsIam();
    if (name.startsWith(u"sasl.kerberos."))
        return mechanism == u"GSSAPI";
    return !name.startsWith(u"sasl.") || !mechanism.isEmpty();
}

Failure unknownSecret(const QString &name, const QString &source)
{
    const QString variable = secretsource::variableIn(source);
    return {Tr::tr("The secret %1 is not known.").arg(name),
            variable.isEmpty() ? Tr::tr("Enter it under Cluster > Connect or, for scripts, name an "
                                        "environment variable for it in the profile.")
                               : Tr::tr("The environment variable %1 is not set.").arg(variable)};
}

} // namespace

Result<ClientProperties> propertiesFor(const Access &access)
{
    if (const std::vector<Failure> mistakes = mistakesIn(access); !mistakes.empty())
        return mistakes.front();
    ClientProperties properties;
    for (const AccessKey &key : accessKeys()) {
        if (!access.has(key.name) || !isUsed(key.name, access))
            continue;
        if (!access.settings.contains(key.name))
            return unknownSecret(key.name, access.secrets.at(key.name));
        const bool isPath = key.kind == AccessKey::Path;
        const Result<QString> value = checkAccessValue(
            key, isPath ? expandHome(access.value(key.name)) : access.value(key.name));
        if (!value)
            return aboutFile(key.name, value.failure());
        const bool mayBeFolder = key.name.endsWith(u".ca.location");
        if (isPath && !QFileInfo(*value).isFile()
            && !(mayBeFolder && (*value == u"probe" || QFileInfo(*value).isDir())))
            return aboutFile(*value, {Tr::tr("There is no such file."),
                                      Tr::tr("It is given as %1.").arg(key.name)});
        properties[key.name] = *value;
    }
    for (const Result<> &loaded : {loadTrust(properties, u"ssl"_s),
                                   loadTrust(properties, u"https"_s), loadIdentity(properties)}) {
        if (!loaded)
            return loaded.failure();
    }
#ifndef Q_OS_WIN // There, librdkafka takes the system's authorities by itself.
    // Our own OpenSSL does not know where this system keeps its authorities.
    if (!properties.contains(u"ssl.ca.pem"_s) && qEnvironmentVariableIsEmpty("SSL_CERT_FILE")
        && qEnvironmentVariableIsEmpty("SSL_CERT_DIR"))
        properties.try_emplace(u"ssl.ca.location"_s, u"probe"_s);
#endif
#ifndef Q_OS_WIN // There, the logged-on user's tickets are used.
    if (access.mechanism() == u"GSSAPI") {
        // With no keytab, the user's own ticket is used and no command runs.
        const bool hasKeytab = properties.contains(u"sasl.kerberos.keytab"_s);
        properties[u"sasl.kerberos.min.time.before.relogin"_s] = hasKeytab ? u"300000"_s : u"0"_s;
        properties[u"sasl.kerberos.kinit.cmd"_s] =
            u"kinit -k -t '%{sasl.kerberos.keytab}' '%{sasl.kerberos.principal}' </dev/null"_s;
    }
#endif
    return properties;
}

Result<ClientProperties> registryPropertiesFor(const Access &access)
{
    constexpr QLatin1StringView prefix("schema.registry.");
    for (const auto &[name, source] : access.secrets) {
        if (isRegistryKey(name) && !access.settings.contains(name))
            return unknownSecret(name, source);
    }
    Access tls{{{u"security.protocol"_s, u"ssl"_s}}};
    for (const auto &[name, value] : access.settings) {
        if (name.startsWith(prefix + u"ssl."_s))
            tls.settings[name.sliced(prefix.size())] = value;
    }
    return propertiesFor(tls);
}

} // namespace lagwarden
