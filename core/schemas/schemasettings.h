// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profile.h"

namespace lagwarden {

/// Where a cluster's schemas come from.
struct SchemaSettings
{
    Access access; ///< It has the registry's address and login, with the secrets.
    SchemaFiles files;
};

} // namespace lagwarden
