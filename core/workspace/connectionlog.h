// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

namespace lagwarden {

class ConnectionList;

/// Logs when a cluster is opened or closed, and when its brokers stop or start answering. It is
/// given no setting, secret or record to write.
void logConnections(ConnectionList &connections);

/// Keeps only Lagwarden's own words of a failure. What follows a colon is another program's, such
/// as a token server's reply, and that or a URL's query could hold a secret in any encoding.
QString loggedCause(const Failure &failure);

} // namespace lagwarden
