// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <map>

namespace lagwarden {

using ClientProperties = std::map<QString, QString>;

/// A client setting that a profile or an imported file may give. No other reaches librdkafka.
struct AccessKey
{
    enum Kind { Text, Secret, Path, Pem, Choice, Whole, Url, Pattern };

    QString name;
    Kind kind = Text;
    QString allowed;     ///< The choices, the least and most, or the pattern. A secret's label.
    bool isOurs = false; ///< librdkafka does not know it.
};

const std::vector<AccessKey> &accessKeys();
/// Null for any other setting.
const AccessKey *findAccessKey(const QString &name);
/// As librdkafka spells it. The message never repeats the value.
Result<QString> checkAccessValue(const AccessKey &key, const QString &value);

/// Where a secret comes from, if not from an environment variable, which is spelt `${NAME}`.
namespace secretsource {
inline constexpr QLatin1StringView keychain("keychain");
inline constexpr QLatin1StringView ask("ask");
/// Empty for any other text.
QString variableIn(const QString &source);
} // namespace secretsource

/// How to get through to a cluster and log in.
struct Access
{
    ClientProperties settings;            ///< With the secrets that are known so far.
    std::map<QString, QString> secrets;   ///< The source of each, by setting.
    std::map<QString, QString> addresses; ///< From a lower-case `host:port` to a tunnel's.

    QString value(const QString &name) const;
    bool has(const QString &name) const
    {
        return settings.contains(name) || secrets.contains(name);
    }
    bool usesTls() const;
    /// Whether the check of the brokers' certificates or names is turned off.
    bool skipsTlsChecks() const;
    /// Empty when there is no login.
    QString mechanism() const;
    bool usesPassword() const;
    bool usesAwsIam() const;
    /// Where a connection to this `host:port` really goes.
    QString routeOf(const QString &address) const;
    /// The text, without any of the secrets.
    QString redacted(QString text) const;

    bool operator==(const Access &) const = default;
};

/// What keeps it from being used, as far as can be told without reading a file.
std::vector<Failure> mistakesIn(const Access &access);
/// What is unsafe about it.
std::vector<Failure> cautionsOn(const Access &access);

} // namespace lagwarden
