// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/home.h"
#include "core/base/result.h"

#include <QStringList>

// Its classes differ with this setting, so it must not follow the flags of whoever includes it.
#define TOML_EXCEPTIONS 0
#include <toml++/toml.h>

/// Reading the TOML files that people write, with a mistake told by file and line.
namespace lagwarden::tomlvalues {

/// The file must give a `version` of at most `latest`. `origin` names it in messages.
Result<toml::table> parseToml(const QByteArray &toml, const QString &origin, int latest,
                              Secrets secrets = Secrets::None);
Failure located(const QString &origin, const toml::source_region &region, Failure failure);

Result<QString> textOf(const toml::node &node);
Result<QString> numberOrTextOf(const toml::node &node);
/// Reads a single string as a list of one.
Result<QStringList> listOf(const toml::node &node);
Result<bool> flagOf(const toml::node &node);

toml::array arrayOf(const QStringList &list);

/// Writes one setting at a time, because a whole table would sort its keys.
template<typename T>
void writeSetting(std::ostream &stream, std::string_view key, T value)
{
    stream << toml::table{{key, std::move(value)}} << '\n';
}

template<typename Field, typename T>
Result<> assign(Field &field, const Result<T> &value)
{
    if (!value)
        return value.failure();
    field = *value;
    return {};
}

} // namespace lagwarden::tomlvalues
