// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/access/access.h"

#include "core/base/text.h"
#include "core/tunnel/tunnel.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>

namespace lagwarden {
namespace {

/// Java's continuation lines lose the breaks that OpenSSL needs.
Result<QString> rebuiltPem(const QString &text)
{
    static const QRegularExpression block(
        uR"(-----BEGIN ([A-Z0-9 ]{1,40})-----([^-]*+)-----END \1-----)"_s);
    QString pem;
    for (const QRegularExpressionMatch &match : block.globalMatch(text)) {
        const QString body = match.captured(2).simplified().remove(u' ');
        pem += u"-----BEGIN %1-----\n"_s.arg(match.captured(1));
        for (qsizetype at = 0; at < body.size(); at += 64)
            pem += body.mid(at, 64) + u'\n';
        pem += u"-----END %1-----\n"_s.arg(match.captured(1));
    }
    if (pem.isEmpty())
        return Failure{Tr::tr("It is not in PEM format.")};
    return pem;
}

Result<QString> choiceOf(const AccessKey &key, QString value)
{
    const QStringList choices = key.allowed.split(u' ');
    const qsizetype choice = QStringList(key.allowed.toLower().split(u' '))
                                 .indexOf(value.remove(u'"').remove(u'\'').trimmed().toLower());
    if (choice < 0)
        return Failure{Tr::tr("It must be one of %1.").arg(choices.join(u", "_s))};
    return choices[choice];
}

Result<QString> tokenUrlOf(const QString &value)
{
    const QUrl url(value, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty()
        || (url.scheme() != u"https" && url.scheme() != u"http"))
        return Failure{
            Tr::tr("It must be an https:// or http:// address, with no password in it.")};
    return value;
}

Result<QString> urlListOf(const QString &value)
{
    static const QRegularExpression separator(uR"([,;\s]+)"_s);
    static const QRegularExpression padding(uR"(^["']|/*["']?$)"_s);
    QStringList urls = value.split(separator, Qt::SkipEmptyParts);
    for (QString &url : urls) {
        url.remove(padding);
        if (!url.contains(u"://"))
            url.prepend(u"http://"_s);
        if (Result<QString> valid = tokenUrlOf(url.contains(u'@') ? QString() : url); !valid)
            return valid;
    }
    return urls.join(u',');
}

bool isClearText(const QUrl &url)
{
    return url.scheme() == u"http" && url.host() != u"localhost"
           && !QHostAddress(url.host()).isLoopback();
}

} // namespace

bool isRegistryKey(const QString &name)
{
    return name.startsWith(u"schema.registry.") || name.startsWith(u"basic.auth.")
           || name.startsWith(u"bearer.auth.");
}

const std::vector<AccessKey> &accessKeys()
{
    using enum AccessKey::Kind;
    static const std::vector<AccessKey> keys{
        {u"security.protocol"_s, Choice, u"plaintext ssl sasl_plaintext sasl_ssl"_s},
        {u"sasl.mechanism"_s, Choice, u"PLAIN SCRAM-SHA-256 SCRAM-SHA-512 OAUTHBEARER GSSAPI"_s},
        {u"sasl.username"_s},
        {u"sasl.password"_s, Secret, Tr::tr("Password")},
        {u"sasl.oauthbearer.method"_s, Choice, u"oidc"_s},
        {u"sasl.oauthbearer.token.endpoint.url"_s, Url},
        {u"sasl.oauthbearer.client.id"_s},
        {u"sasl.oauthbearer.client.secret"_s, Secret, Tr::tr("Client secret")},
        {u"sasl.oauthbearer.scope"_s},
        {u"sasl.oauthbearer.audience"_s},
        {u"sasl.oauthbearer.sub.claim.name"_s},
        {u"sasl.oauthbearer.extensions"_s},
        {u"https.ca.location"_s, Path},
        {u"https.ca.pem"_s, Pem},
        {u"https.truststore.password"_s, Secret, Tr::tr("Token server's truststore password"),
         true},
        {u"sasl.kerberos.service.name"_s, Pattern, uR"([\w.-]+)"_s},
        // librdkafka pastes these two into a shell command, where they stand in single quotes.
        {u"sasl.kerberos.principal"_s, Pattern, uR"(\w[\w.@/$-]*)"_s},
        {u"sasl.kerberos.keytab"_s, Path, uR"([^'%\x00-\x1f]+)"_s},
        {u"aws.iam"_s, Choice, u"true"_s, true},
        {u"aws.profile"_s, Pattern, uR"(\w[\w.@+=,-]*)"_s, true},
        {u"aws.region"_s, Pattern, uR"([a-z]+(-[a-z]+)+-\d+)"_s, true},
        {u"aws.role.arn"_s, Pattern, uR"(arn:[\w-]+:iam::\d+:role/[\w+=,.@/-]+)"_s, true},
        {u"aws.role.session.name"_s, Pattern, uR"([\w+=,.@-]{2,64})"_s, true},
        {u"aws.role.external.id"_s, Pattern, uR"((?!fileb?://|https?://)[\w+=,.@:/-]+)"_s, true},
        {u"aws.sts.region"_s, Pattern, uR"([a-z]+(-[a-z]+)+-\d+)"_s, true},
        {u"ssl.ca.location"_s, Path},
        {u"ssl.ca.pem"_s, Pem},
        {u"ssl.truststore.location"_s, Path, {}, true},
        {u"ssl.truststore.password"_s, Secret, Tr::tr("Truststore password"), true},
        {u"ssl.crl.location"_s, Path},
        {u"ssl.keystore.location"_s, Path},
        {u"ssl.keystore.password"_s, Secret, Tr::tr("Keystore password")},
        {u"ssl.certificate.location"_s, Path},
        {u"ssl.certificate.pem"_s, Pem},
        {u"ssl.key.location"_s, Path},
        {u"ssl.key.pem"_s, Secret, Tr::tr("Private key")},
        {u"ssl.key.password"_s, Secret, Tr::tr("Key password")},
        {u"ssl.endpoint.identification.algorithm"_s, Choice, u"https none"_s},
        {u"enable.ssl.certificate.verification"_s, Choice, u"true false"_s},
        {u"client.id"_s},
        {u"client.rack"_s},
        {u"client.dns.lookup"_s, Choice,
         u"use_all_dns_ips resolve_canonical_bootstrap_servers_only"_s},
        {u"broker.address.family"_s, Choice, u"any v4 v6"_s},
        {u"metadata.max.age.ms"_s, Whole, u"1000 86400000"_s},
        {u"connections.max.idle.ms"_s, Whole, u"0 2147483647"_s},
        {u"socket.timeout.ms"_s, Whole, u"1000 300000"_s},
        {registryUrlKey, Urls, {}, true},
        {u"basic.auth.user.info"_s, Secret, Tr::tr("Schema registry's user:password"), true},
        {u"bearer.auth.token"_s, Secret, Tr::tr("Schema registry's token"), true},
        {u"bearer.auth.issuer.endpoint.url"_s, Url, {}, true},
        {u"bearer.auth.client.id"_s, Text, {}, true},
        {u"bearer.auth.client.secret"_s, Secret, Tr::tr("Schema registry's client secret"), true},
        {u"bearer.auth.scope"_s, Text, {}, true},
        {u"bearer.auth.logical.cluster"_s, Pattern, uR"([\w.-]+)"_s, true},
        {u"bearer.auth.identity.pool.id"_s, Pattern, uR"([\w.,-]+)"_s, true},
        {u"schema.registry.ssl.ca.location"_s, Path, {}, true},
        {u"schema.registry.ssl.ca.pem"_s, Pem, {}, true},
        {u"schema.registry.ssl.truststore.location"_s, Path, {}, true},
        {u"schema.registry.ssl.truststore.password"_s, Secret,
         Tr::tr("Schema registry's truststore password"), true},
        {u"schema.registry.ssl.keystore.location"_s, Path, {}, true},
        {u"schema.registry.ssl.keystore.password"_s, Secret,
         Tr::tr("Schema registry's keystore password"), true},
        {u"schema.registry.ssl.certificate.location"_s, Path, {}, true},
        {u"schema.registry.ssl.certificate.pem"_s, Pem, {}, true},
        {u"schema.registry.ssl.key.location"_s, Path, {}, true},
        {u"schema.registry.ssl.key.pem"_s, Secret, Tr::tr("Schema registry's private key"), true},
        {u"schema.registry.ssl.key.password"_s, Secret, Tr::tr("Schema registry's key password"),
         true},
    };
    return keys;
}

const AccessKey *findAccessKey(const QString &name)
{
    const auto key = std::ranges::find(accessKeys(), name, &AccessKey::name);
    return key == accessKeys().end() ? nullptr : &*key;
}

Result<QString> checkAccessValue(const AccessKey &key, const QString &value)
{
    if (value.contains(QChar::Null))
        return Failure{Tr::tr("It holds a zero byte.")};
    if (key.name.endsWith(u".pem"))
        return rebuiltPem(value);
    if (key.kind == AccessKey::Choice)
        return choiceOf(key, value);
    if (key.kind == AccessKey::Url)
        return tokenUrlOf(value);
    if (key.kind == AccessKey::Urls)
        return urlListOf(value);
    if (key.kind == AccessKey::Whole) {
        bool isNumber = false;
        const qint64 number = value.toLongLong(&isNumber);
        if (!isNumber)
            return Failure{Tr::tr("It must be a whole number.")};
        return QString::number(std::clamp(number, key.allowed.section(u' ', 0, 0).toLongLong(),
                                          key.allowed.section(u' ', 1).toLongLong()));
    }
    if (key.kind != AccessKey::Secret && !key.allowed.isEmpty()
        && !QRegularExpression(QRegularExpression::anchoredPattern(key.allowed))
                .match(value)
                .hasMatch())
        return Failure{Tr::tr("It has characters that are not allowed there.")};
    return value;
}

QString secretsource::variableIn(const QString &source)
{
    static const QRegularExpression variable(uR"(\A\$\{(\w+)\}\z)"_s);
    return variable.match(source).captured(1);
}

QString Access::value(const QString &name) const
{
    const auto found = settings.find(name);
    return found == settings.end() ? QString() : found->second;
}

bool Access::usesTls() const
{
    return value(u"security.protocol"_s).endsWith(u"ssl");
}

bool Access::skipsTlsChecks() const
{
    return usesTls()
           && (value(u"enable.ssl.certificate.verification"_s) == u"false"
               || value(u"ssl.endpoint.identification.algorithm"_s) == u"none");
}

QString Access::mechanism() const
{
    if (!value(u"security.protocol"_s).startsWith(u"sasl"))
        return {};
    return has(u"sasl.mechanism"_s) ? value(u"sasl.mechanism"_s) : u"GSSAPI"_s;
}

bool Access::usesPassword() const
{
    return mechanism() == u"PLAIN" || mechanism().startsWith(u"SCRAM");
}

bool Access::usesAwsIam() const
{
    return mechanism() == u"OAUTHBEARER" && has(u"aws.iam"_s);
}

QString Access::mapped(const QString &address) const
{
    const auto found = addresses.find(address.toLower());
    return found == addresses.end() ? address : found->second;
}

Result<QString> Access::routeOf(const QString &address) const
{
    return ssh.isEmpty() ? mapped(address) : tunnel::forward(ssh, mapped(address));
}

std::optional<Failure> Access::tunnelProblem(QStringList brokers) const
{
    for (QString &address : brokers)
        address = mapped(address);
    return tunnel::problem(ssh, brokers);
}

QString Access::redacted(QString text) const
{
    for (const auto &[name, secret] : settings) {
        if (const AccessKey *key = findAccessKey(name);
            key && key->kind == AccessKey::Secret && secret.size() >= 4)
            text.replace(secret, u"***"_s);
    }
    return text;
}

std::vector<Failure> mistakesIn(const Access &access)
{
    std::vector<Failure> mistakes;
    for (const auto &[name, value] : access.settings) {
        const AccessKey *key = findAccessKey(name);
        if (const Result<QString> checked =
                key ? checkAccessValue(*key, value) : Failure{Tr::tr("It is not a known setting.")};
            !checked)
            mistakes.push_back({u"%1: %2"_s.arg(name, checked.failure().what)});
    }
    const QString mechanism = access.mechanism();
    QStringList needed;
    if (access.usesPassword())
        needed = {u"sasl.username"_s, u"sasl.password"_s};
    else if (mechanism == u"OAUTHBEARER" && !access.usesAwsIam())
        needed = {u"sasl.oauthbearer.token.endpoint.url"_s, u"sasl.oauthbearer.client.id"_s,
                  u"sasl.oauthbearer.client.secret"_s};
    else if (mechanism == u"GSSAPI" && access.has(u"sasl.kerberos.keytab"_s))
        needed = {u"sasl.kerberos.principal"_s};
    needed.removeIf([&access](const QString &name) { return access.has(name); });
    if (!needed.isEmpty())
        mistakes.push_back(
            {Tr::tr("The login by %1 lacks %2.").arg(mechanism, needed.join(u", "_s))});
    if (access.usesAwsIam() && !access.usesTls())
        mistakes.push_back({Tr::tr("AWS MSK IAM needs TLS.")});
    return mistakes;
}

std::vector<Failure> cautionsOn(const Access &access)
{
    std::vector<Failure> cautions;
    if (access.usesTls() && access.value(u"enable.ssl.certificate.verification"_s) == u"false")
        cautions.push_back({Tr::tr("The brokers' certificates are not checked."),
                            Tr::tr("Anyone on the network could pose as the brokers. Give their "
                                   "CA's certificate, and turn the check back on.")});
    else if (access.skipsTlsChecks())
        cautions.push_back(
            {Tr::tr("The brokers' host names are not checked."),
             Tr::tr("Anyone with a certificate from that CA could pose as the brokers. A bastion "
                    "or the address map works with the check on.")});
    const QString mechanism = access.mechanism();
    if (!access.usesTls() && (mechanism == u"PLAIN" || mechanism == u"OAUTHBEARER"))
        cautions.push_back({Tr::tr("The password or token is sent unencrypted.")});
    if (mechanism == u"OAUTHBEARER"
        && isClearText(QUrl(access.value(u"sasl.oauthbearer.token.endpoint.url"_s))))
        cautions.push_back({Tr::tr("The client secret is sent unencrypted to the token server.")});
    return cautions;
}

std::vector<Failure> cautionsOnRegistry(const Access &access)
{
    const QStringList urls = access.value(registryUrlKey).split(u',')
                             << access.value(u"bearer.auth.issuer.endpoint.url"_s);
    const bool logsIn = access.has(u"basic.auth.user.info"_s) || access.has(u"bearer.auth.token"_s)
                        || access.has(u"bearer.auth.client.secret"_s);
    if (logsIn
        && std::ranges::any_of(urls, [](const QString &url) { return isClearText(QUrl(url)); }))
        return {{Tr::tr("The schema registry's password or token is sent unencrypted.")}};
    return {};
}

} // namespace lagwarden
