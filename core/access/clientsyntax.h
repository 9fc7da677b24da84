// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QString>

#include <vector>

/// Parsers for the files that Kafka's clients read. No failure repeats a value: it may be a secret.
namespace lagwarden {

struct ClientLine
{
    QString key;
    QString value;
    int number = 0; ///< The line on which the entry begins, counted from 1.
};
using ClientLines = std::vector<ClientLine>;

/// Reads a file of at most 1 MB. Java's format is in Latin-1, but editors save UTF-8, so as in
/// Java's own PropertyResourceBundle, only a file that is not valid UTF-8 is taken for Latin-1.
Result<QString> readPropertiesFile(const QString &path);

/// Trims the values, as Kafka does.
Result<ClientLines> parseJavaProperties(const QString &text);
/// In kcat.conf, unlike Java's properties, a backslash is an ordinary character.
Result<ClientLines> parseKcatConfig(const QString &text);

struct JaasLogin
{
    QString module;
    std::vector<std::pair<QString, QString>> options;
};

Result<JaasLogin> parseJaas(const QString &text);

} // namespace lagwarden
