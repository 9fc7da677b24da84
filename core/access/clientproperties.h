// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"

namespace lagwarden {

/// Builds librdkafka's settings: only those that the protocol and login use, with key stores turned
/// into PEM in memory. A store that cannot be read is a failure, never a reason to trust less.
Result<ClientProperties> propertiesFor(const Access &access);

} // namespace lagwarden
