// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/registryimport.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QUrl>

namespace lagwarden {
namespace {

const QString userInfoKey = u"basic.auth.user.info"_s;

/// Confluent's clients take most settings with or without a prefix, and Java has its own for PEM.
ClientProperties withUsualNames(const ClientProperties &values)
{
    static const QRegularExpression prefix(uR"(^schema\.registry\.(?=(basic|bearer)\.auth\.))"_s);
    ClientProperties renamed;
    for (const auto &[name, value] : values) {
        if (!value.isEmpty() || name.endsWith(u".algorithm"))
            renamed[QString(name)
                        .remove(prefix)
                        .replace(u"truststore.certificates"_s, u"ca.pem"_s)
                        .replace(u"keystore.certificate.chain"_s, u"certificate.pem"_s)
                        .replace(u"keystore.key"_s, u"key.pem"_s)] = value;
    }
    return renamed;
}

QString takeValue(ClientProperties &values, const QString &name)
{
    const auto entry = values.extract(name);
    return entry ? entry.mapped() : QString();
}

/// Takes the logins out of the addresses, and keeps those addresses that share the first one's.
QString takeLoginFrom(QString &urls)
{
    static const QRegularExpression separator(uR"([,;\s]+(?=\w+://))"_s);
    static const QRegularExpression login(uR"((?:(?<=://)|\A(?!.*://))(.*)@)"_s);
    QStringList kept;
    const QString first = login.match(urls.split(separator).constFirst()).captured(1);
    for (QString &url : urls.split(separator)) {
        if (const QString own = login.match(url).captured(1); own.isEmpty() || own == first)
            kept << url.remove(login);
    }
    urls = kept.join(u',');
    return QUrl::fromPercentEncoding(first.toUtf8());
}

/// Moves a login that is written into the address, or borrowed from the brokers', to its own keys.
/// Where the file names the source of its login, no other is kept.
void settleLogin(ClientProperties &values, const Access &brokers)
{
    const QString basic = takeValue(values, u"basic.auth.credentials.source"_s).toUpper();
    const QString bearer = takeValue(values, u"bearer.auth.credentials.source"_s).toUpper();
    const auto url = values.find(registryUrlKey);
    if (const QString login = url == values.end() ? QString() : takeLoginFrom(url->second);
        !login.isEmpty() && (basic == u"URL" || !values.contains(userInfoKey)))
        values[userInfoKey] = login;
    if (basic == u"SASL_INHERIT" && brokers.has(u"sasl.password"_s))
        values[userInfoKey] =
            brokers.value(u"sasl.username"_s) + u':' + brokers.value(u"sasl.password"_s);
    if (bearer.isEmpty() && !basic.isEmpty() && values.contains(userInfoKey))
        std::erase_if(values, [](const auto &entry) { return entry.first.startsWith(u"bearer."); });
    if (bearer == u"STATIC_TOKEN")
        values.erase(u"bearer.auth.issuer.endpoint.url"_s);
    if (bearer != u"SASL_OAUTHBEARER_INHERIT")
        return;
    for (const auto &[own, theirs] : {std::pair(u"issuer.endpoint.url"_s, u"token.endpoint.url"_s),
                                      {u"client.id"_s, u"client.id"_s},
                                      {u"client.secret"_s, u"client.secret"_s},
                                      {u"scope"_s, u"scope"_s}}) {
        if (const QString value = brokers.value(u"sasl.oauthbearer."_s + theirs); !value.isEmpty())
            values.try_emplace(u"bearer.auth."_s + own, value);
    }
}

} // namespace

bool holdsPlaceholder(const QString &value)
{
    static const QRegularExpression provider(
        uR"(\$\{[\w.-]{1,40}:[^}]{0,500}\}|\A\$\{[\w.-]+\}\z)"_s);
    return provider.match(value).hasMatch();
}

RegistryImport importRegistry(ClientProperties values, Access &access)
{
    values = withUsualNames(values);
    settleLogin(values, access);
    RegistryImport rest;
    for (const auto &[name, value] : values) {
        const AccessKey *key = findAccessKey(name);
        if (!key) {
            rest.ignored << name;
            continue;
        }
        const Result<QString> checked =
            holdsPlaceholder(value)
                ? Failure{Tr::tr("It is a placeholder that Kafka would not fill in.")}
                : checkAccessValue(*key, value);
        if (checked && checked->startsWith(u'"') && checked->endsWith(u'"'))
            rest.remarks.push_back({Tr::tr("%1: The quotes count as part of the value.").arg(name),
                                    Tr::tr("Remove them if they are not.")});
        if (checked)
            access.settings[name] = *checked;
        else
            rest.remarks.push_back({u"%1: %2"_s.arg(name, checked.failure().what),
                                    Tr::tr("It is left out, so records may not be decoded.")});
    }
    for (const Failure &caution : cautionsOnRegistry(access))
        rest.remarks.push_back(caution);
    return rest;
}

} // namespace lagwarden
