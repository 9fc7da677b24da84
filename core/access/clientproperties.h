// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"

namespace lagwarden {

/// Builds the settings for librdkafka and the token server: only those that the protocol and login
/// use, with key stores turned into PEM in memory. A store that cannot be read is a failure, never
/// a reason to trust less.
Result<ClientProperties> propertiesFor(const Access &access);
/// Gives the schema registry's TLS settings in the same form, without their prefix. It fails if any
/// of the registry's secrets is not known.
Result<ClientProperties> registryPropertiesFor(const Access &access);

} // namespace lagwarden
