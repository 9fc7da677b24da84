// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/profile/secrets.h"

#include "core/access/keychain.h"
#include "core/base/home.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace lagwarden {
namespace {

QStringList registryAddresses(const Profile &profile)
{
    return {profile.access.value(registryUrlKey),
            profile.access.value(u"bearer.auth.issuer.endpoint.url"_s)};
}

/// Names a secret's keychain entry after where it is sent, so that a namesake cannot get it. The
/// brokers' secrets share one entry, and the schema registry's another.
QString entryOf(const Profile &profile, const QString &secret)
{
    const Access &access = profile.access;
    QStringList parts = profile.bootstrapServers;
    parts << access.value(u"security.protocol"_s)
          << access.value(u"sasl.oauthbearer.token.endpoint.url"_s)
          << access.value(u"sasl.username"_s);
    for (const auto &[from, to] : access.addresses)
        parts << from << to;
    if (isRegistryKey(secret))
        parts = registryAddresses(profile);
    if (!access.ssh.isEmpty())
        parts << access.ssh;
    return profile.name + u' '
           + QString::fromLatin1(
               QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256)
                   .toHex()
                   .left(32));
}

ClientProperties &rememberedFor(const Profile &profile, const QString &secret)
{
    static std::map<QString, ClientProperties> remembered;
    return remembered[settingsDirectory() + entryOf(profile, secret)];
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

std::set<QString> keychainEntriesOf(const Profile &profile)
{
    std::set<QString> entries;
    for (const auto &[name, source] : profile.access.secrets) {
        if (source == secretsource::keychain)
            entries.insert(entryOf(profile, name));
    }
    return entries;
}

/// Reads or asks for either the registry's secrets or the brokers'. A cancel ends the asking.
void learnSecrets(Profile &profile, bool areRegistrys)
{
    std::optional<QJsonObject> stored;
    bool mayAsk = true;
    for (const auto &[name, source] : profile.access.secrets) {
        if (isRegistryKey(name) != areRegistrys || profile.access.settings.contains(name)
            || !secretsource::variableIn(source).isEmpty())
            continue;
        if (source == secretsource::keychain && !stored) {
            const Result<QString> text = keychain::read(entryOf(profile, name));
            stored = QJsonDocument::fromJson(text ? text->toUtf8() : QByteArray()).object();
            keychainCopies()[entryOf(profile, name)] = *stored;
        }
        QString secret = stored.value_or(QJsonObject()).value(name).toString();
        if (secret.isEmpty() && mayAsk)
            secret = prompts().ask(profile.name, findAccessKey(name)->allowed).value_or(QString());
        mayAsk = mayAsk && !secret.isEmpty();
        if (!secret.isEmpty())
            rememberedFor(profile, name)[name] = profile.access.settings[name] = secret;
    }
}

} // namespace

Prompts &prompts()
{
    static Prompts current;
    return current;
}

Profile withKnownSecrets(Profile profile)
{
    for (const auto &[name, source] : profile.access.secrets) {
        const ClientProperties &remembered = rememberedFor(profile, name);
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
    learnSecrets(profile, false);
    if (profile.readsRecords)
        learnSecrets(profile, true);
    return profile;
}

Profile withSecretsOf(Profile former, Profile edited)
{
    const bool keepsLogin = isSameLogin(former, edited);
    const bool keepsRegistry = registryAddresses(former) == registryAddresses(edited);
    std::erase_if(former.access.secrets, [&](const auto &entry) {
        if ((entry.first.startsWith(u"sasl.") && !keepsLogin)
            || (entry.first.contains(u".auth.") && !keepsRegistry))
            return true;
        const auto now = edited.access.secrets.find(entry.first);
        return now == edited.access.secrets.end() || edited.access.settings.contains(entry.first)
               || !secretsource::variableIn(now->second).isEmpty()
               || !secretsource::variableIn(entry.second).isEmpty();
    });
    former = withSecrets(former);
    for (const auto &[name, source] : former.access.secrets) {
        if (former.access.settings.contains(name))
            edited.access.settings[name] = former.access.value(name);
    }
    return edited;
}

void forgetSecrets(const Profile &profile)
{
    for (const auto &[name, source] : profile.access.secrets)
        rememberedFor(profile, name).clear();
}

Result<> keepSecrets(const Profile &profile)
{
    std::map<QString, QJsonObject> entries;
    for (const auto &[name, source] : profile.access.secrets) {
        if (!profile.access.settings.contains(name))
            continue;
        rememberedFor(profile, name)[name] = profile.access.value(name);
        if (source == secretsource::keychain)
            entries[entryOf(profile, name)][name] = profile.access.value(name);
    }
    for (const auto &[entry, stored] : entries) {
        if (stored == keychainCopies()[entry])
            continue;
        if (Result<> written = keychain::write(
                entry, QString::fromUtf8(QJsonDocument(stored).toJson(QJsonDocument::Compact)));
            !written)
            return written;
        keychainCopies()[entry] = stored;
    }
    return {};
}

void dropSecrets(const Profile &profile, const Profile &successor)
{
    const bool isComplete =
        std::ranges::all_of(successor.access.secrets, [&successor](const auto &entry) {
            return entry.second != secretsource::keychain
                   || successor.access.settings.contains(entry.first);
        });
    for (const QString &entry : keychainEntriesOf(profile)) {
        if (!isComplete || keychainEntriesOf(successor).contains(entry))
            continue;
        keychain::remove(entry);
        keychainCopies().erase(entry);
    }
}

} // namespace lagwarden
