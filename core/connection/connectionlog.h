// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace lagwarden {

class ConnectionList;

/// Logs when a cluster is opened or closed, and when its brokers stop or start answering. It is
/// given no setting, secret or record to write.
void logConnections(ConnectionList &connections);

} // namespace lagwarden
