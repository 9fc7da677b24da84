// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/webhook.h"

namespace lagwarden {

/// Webhooks are stored as `webhooks.toml` among this user's settings, never in the team's folder.
QString webhooksPath();
Result<Webhooks> loadWebhooks();
/// Only its owner can read the file.
Result<> saveWebhooks(const Webhooks &webhooks);

} // namespace lagwarden
