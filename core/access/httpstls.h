// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"

#include <QSslConfiguration>

namespace lagwarden {

/// Returns the authorities in the setting `PREFIX.pem`, or in the file or folder `PREFIX.location`.
/// The properties are those that propertiesFor() gives, in which no key store is left.
Result<QList<QSslCertificate>> authoritiesIn(const ClientProperties &properties,
                                             const QString &prefix);

/// Builds the schema registry's TLS. Authorities that are named take the place of the system's.
Result<QSslConfiguration> registryTls(const Access &access);

} // namespace lagwarden
