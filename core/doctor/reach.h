// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/doctor/checkstep.h"
#include "core/profile/profile.h"

/// Probes an address with a bare socket. These calls block for a few seconds at most, apart from
/// the system's resolver, and send no secret.
namespace lagwarden {

/// Tries all addresses at once, and gives for each the step that fails, if any: `name` or `tcp`.
std::vector<std::optional<CheckStep>> reach(const QStringList &addresses, const Access &access);

enum class Speech { Kafka, Tls, Other, None };

/// Tells which protocol the address speaks, by its answer to a plaintext ApiVersions request.
Speech speechOf(const QString &address, const Access &access);

} // namespace lagwarden
