// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"

#include <QSslConfiguration>

namespace lagwarden {

/// Loads the authorities and the client certificate that the `schema.registry.ssl.*` settings name.
Result<QSslConfiguration> registryTls(const Access &access);

} // namespace lagwarden
