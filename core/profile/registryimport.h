// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"

namespace lagwarden {

/// Whether a value is left for a config provider or a template to fill in.
bool holdsPlaceholder(const QString &value);

struct RegistryImport
{
    QStringList ignored;
    std::vector<Failure> remarks; ///< Lag needs no registry, so none of them blocks the file.
};

/// Adds the schema registry's settings from a client file's values, by lower-case key, to an access
/// that has the brokers' login already.
RegistryImport importRegistry(ClientProperties values, Access &access);

} // namespace lagwarden
