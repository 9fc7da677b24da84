// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/secrets.h"

#include "core/access/keychain.h"
#include "core/base/home.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace lagwarden {
namespace {

/// Lists where the schema registry's secrets are sent.
QStringList registryAddresses(const Profile &profile)
{
    QStringList addresses{profile.access.value(registryUrlKey),
                          profile.access.value(u"bearer.auth.issuer.endpoint.url"_s)};
    addresses.removeAll(QString());
    return addresses;
}

/// Names the keychain entry after where the secrets are sent, so that a namesake cannot get them.
QString entryOf(const Profile &profile)
{
    const Access &access = profile.access;
    QStringList parts = profile.bootstrapServers;
    parts << access.value(u"security.protocol"_s)
          << access.value(u"sasl.oauthbearer.token.endpoint.url"_s)
          << access.value(u"sasl.username"_s);
    for (const auto &[from, to] : access.addresses)
        parts << from << to;
    if (std::ranges::any_of(access.secrets, isRegistryKey, &ClientProperties::value_type::first))
        parts << registryAddresses(profile);
    return profile.name + u' '
           + QString::fromLatin1(
               QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256)
                   .toHex()
                   .left(32));
}

ClientProperties &rememberedFor(const Profile &profile)
{
    static std::map<QString, ClientProperties> remembered;
    return remembered[settingsDirectory() + entryOf(profile)];
}

std::map<QString, QJsonObject> &keychainCopies()
{
    static std::map<QString, QJsonObject> copies;
    return copies;
}

bool isSameLogin(const Profile &one, const Profile &other)
{
    const auto agree = [&](const QString &name) {
        return one.access.value(name) == other.access.value(name);
    };
    return std::ranges::find_first_of(one.bootstrapServers, other.bootstrapServers)
               != one.bootstrapServers.end()
           && agree(u"security.protocol"_s) && agree(u"sasl.username"_s)
           && agree(u"sasl.oauthbearer.token.endpoint.url"_s);
}

bool usesKeychain(const Profile &profile)
{
    return std::ranges::any_of(profile.access.secrets, [](const auto &entry) {
        return entry.second == secretsource::keychain;
    });
}

} // namespace

Prompts &prompts()
{
    static Prompts current;
    return current;
}

Profile withKnownSecrets(Profile profile)
{
    const ClientProperties &remembered = rememberedFor(profile);
    for (const auto &[name, source] : profile.access.secrets) {
        const QString variable = secretsource::variableIn(source);
        const QString secret = !variable.isEmpty()
                                   ? qEnvironmentVariable(variable.toLocal8Bit().constData())
                               : remembered.contains(name) ? remembered.at(name)
                                                           : QString();
        if (!secret.isEmpty())
            profile.access.settings.try_emplace(name, secret);
    }
    return profile;
}

Profile withSecrets(Profile profile)
{
    profile = withKnownSecrets(std::move(profile));
    ClientProperties &remembered = rememberedFor(profile);
    std::optional<QJsonObject> stored;
    bool mayAsk = true;
    for (const auto &[name, source] : profile.access.secrets) {
        if (profile.access.settings.contains(name) || !secretsource::variableIn(source).isEmpty())
            continue;
        if (source == secretsource::keychain && !stored) {
            const Result<QString> text = keychain::read(entryOf(profile));
            stored = QJsonDocument::fromJson(text ? text->toUtf8() : QByteArray()).object();
            keychainCopies()[entryOf(profile)] = *stored;
        }
        QString secret = stored.value_or(QJsonObject()).value(name).toString();
        if (secret.isEmpty() && mayAsk)
            secret = prompts().ask(profile.name, findAccessKey(name)->allowed).value_or(QString());
        mayAsk = mayAsk && !secret.isEmpty();
        if (!secret.isEmpty())
            remembered[name] = profile.access.settings[name] = secret;
    }
    return profile;
}

Profile withSecretsOf(const Profile &former, Profile edited)
{
    const bool keepsLogin = isSameLogin(former, edited);
    const bool keepsRegistry = registryAddresses(former) == registryAddresses(edited);
    const auto isDropped = [&](const auto &entry) {
        if ((entry.first.startsWith(u"sasl.") && !keepsLogin)
            || (entry.first.contains(u".auth.") && !keepsRegistry))
            return true;
        const auto now = edited.access.secrets.find(entry.first);
        return now == edited.access.secrets.end() || edited.access.settings.contains(entry.first)
               || !secretsource::variableIn(now->second).isEmpty()
               || !secretsource::variableIn(entry.second).isEmpty();
    };
    // The keychain's entry is named after all of the secrets, so those that go are only marked.
    Profile asked = former;
    for (const auto &entry : former.access.secrets) {
        if (isDropped(entry))
            asked.access.settings[entry.first];
    }
    asked = withSecrets(asked);
    for (const auto &entry : former.access.secrets) {
        if (!isDropped(entry) && asked.access.settings.contains(entry.first))
            edited.access.settings[entry.first] = asked.access.value(entry.first);
    }
    return edited;
}

void forgetSecrets(const Profile &profile)
{
    rememberedFor(profile).clear();
}

Result<> keepSecrets(const Profile &profile)
{
    QJsonObject stored;
    for (const auto &[name, source] : profile.access.secrets) {
        if (!profile.access.settings.contains(name))
            continue;
        rememberedFor(profile)[name] = profile.access.value(name);
        if (source == secretsource::keychain)
            stored[name] = profile.access.value(name);
    }
    const QString entry = entryOf(profile);
    if (stored.isEmpty() || stored == keychainCopies()[entry])
        return {};
    Result<> written = keychain::write(
        entry, QString::fromUtf8(QJsonDocument(stored).toJson(QJsonDocument::Compact)));
    if (written)
        keychainCopies()[entry] = stored;
    return written;
}

void dropSecrets(const Profile &profile, const Profile &successor)
{
    const bool isComplete =
        std::ranges::all_of(successor.access.secrets, [&successor](const auto &entry) {
            return entry.second != secretsource::keychain
                   || successor.access.settings.contains(entry.first);
        });
    if (!usesKeychain(profile) || !isComplete
        || (usesKeychain(successor) && entryOf(successor) == entryOf(profile)))
        return;
    keychain::remove(entryOf(profile));
    keychainCopies().erase(entryOf(profile));
}

} // namespace lagwarden
