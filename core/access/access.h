// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <map>
#include <optional>

namespace lagwarden {

using ClientProperties = std::map<QString, QString>;

/// A client setting that a profile or an imported file may give. No other reaches librdkafka.
struct AccessKey
{
    enum Kind { Text, Secret, Path, Pem, Choice, Whole, Url, Urls, Pattern };

    QString name;
    Kind kind = Text;
    QString allowed; ///< The choices, `MIN MAX` or the pattern, by kind. A secret has its label.
    bool isOurs = false; ///< Lagwarden handles it itself; librdkafka does not know it.
};

inline constexpr QLatin1StringView registryUrlKey("schema.registry.url");
/// Whether the setting is for the schema registry, and so of no concern to the brokers.
bool isRegistryKey(const QString &name);

const std::vector<AccessKey> &accessKeys();
const AccessKey *findAccessKey(const QString &name);
/// Returns the value as librdkafka spells it. A failure never repeats the value.
Result<QString> checkAccessValue(const AccessKey &key, const QString &value);

/// Where a secret comes from, if not from an environment variable, which is spelt `${NAME}`.
namespace secretsource {
inline constexpr QLatin1StringView keychain("keychain");
inline constexpr QLatin1StringView ask("ask");
/// Returns the NAME in `${NAME}`, or an empty string for any other text.
QString variableIn(const QString &source);
} // namespace secretsource

/// How to get through to a cluster and log in.
struct Access
{
    ClientProperties settings;            ///< These include the secrets that are known so far.
    std::map<QString, QString> secrets;   ///< Maps a secret's setting to its source, not its value.
    std::map<QString, QString> addresses; ///< Maps a lower-case `host:port` to a tunnel's.
    QString ssh; ///< The bastion that the brokers and the registry are behind, if any.

    QString value(const QString &name) const;
    bool has(const QString &name) const
    {
        return settings.contains(name) || secrets.contains(name);
    }
    bool usesTls() const;
    bool skipsTlsChecks() const;
    /// Returns the SASL mechanism, or an empty string when there is no login.
    QString mechanism() const;
    bool usesPassword() const;
    bool usesAwsIam() const;
    /// Returns what the address map has for this `host:port`, or else the same address.
    QString mapped(const QString &address) const;
    /// Returns where to connect for this `host:port`: by the address map, and then the bastion.
    Result<QString> routeOf(const QString &address) const;
    /// Says what keeps the bastion, if there is one, from carrying a connection to one of these.
    std::optional<Failure> tunnelProblem(QStringList brokers) const;
    QString redacted(QString text) const;

    bool operator==(const Access &) const = default;
};

/// Lists what keeps the settings from being used, as far as can be told without reading a file.
std::vector<Failure> mistakesIn(const Access &access);
std::vector<Failure> cautionsOn(const Access &access);
std::vector<Failure> cautionsOnRegistry(const Access &access);

} // namespace lagwarden
