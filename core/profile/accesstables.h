// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"
#include "core/profile/tomlvalues.h"

/// These read and write the tables `[client]`, `[secrets]` and `[addresses]` of a profile's file.
namespace lagwarden {

bool isAccessTable(const QString &name);
Result<> readAccessTable(Access &access, const QString &name, const toml::node &node,
                         const QString &origin);
/// Never writes a secret's value. A secret without a source will be asked for.
void writeAccessTables(std::ostream &stream, const Access &access);

} // namespace lagwarden
