// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/access/access.h"

#include <memory>

namespace lagwarden {

/// Kerberos has one ticket cache for a process, and so one identity at a time. A keytab's tickets
/// go to a private cache, so that the user's own are left alone.
struct KerberosIdentity;

/// Fails while another identity is held. Safe on any thread.
Result<std::shared_ptr<KerberosIdentity>> holdKerberosIdentity(const Access &access);

} // namespace lagwarden
