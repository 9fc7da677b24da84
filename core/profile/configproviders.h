// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"
#include "core/access/clientsyntax.h"

#include <QDir>

#include <optional>

namespace lagwarden {

/// Fills in `${file:PATH:KEY}`, `${dir:PATH:FILE}` and `${env:NAME}`, as Kafka's three config
/// providers do. A file may give them other names under `config.providers`.
class ConfigProviders
{
public:
    ConfigProviders() = default;
    /// A relative path starts in `folder`. Nothing is read from providers that have no folder.
    ConfigProviders(const ClientLines &lines, const QDir &folder);

    /// A failure never repeats a value.
    Result<QString> fill(const QString &value);
    /// The files and variables that have been read, for the operator to see before connecting.
    const QStringList &sources() const { return m_sources; }

private:
    Result<QString> lookUp(const QString &provider, QString path, const QString &key);
    Result<QString> fromVariable(const QString &provider, const QString &name);
    Result<QString> fromFile(const QString &path, const QString &key);
    QString setting(const QString &provider, const QString &name) const;

    std::optional<QDir> m_folder;
    ClientProperties m_settings;
    std::map<QString, Result<ClientLines>> m_files;
    QStringList m_sources;
};

} // namespace lagwarden
