// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QString>

#include <vector>

/// The syntax of the files that Kafka's clients read. No message here repeats a value.
namespace lagwarden {

struct ClientLine
{
    QString key;
    QString value;
    int number = 0; ///< Where it begins, from 1.
};
using ClientLines = std::vector<ClientLine>;

/// Java's properties, with values trimmed as Kafka trims them.
Result<ClientLines> parseJavaProperties(const QString &text);
/// kcat.conf, where a backslash is an ordinary character.
Result<ClientLines> parseKcatConfig(const QString &text);

struct JaasLogin
{
    QString module;
    std::vector<std::pair<QString, QString>> options;
};

/// The value of `sasl.jaas.config`.
Result<JaasLogin> parseJaas(const QString &text);

} // namespace lagwarden
