// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/doctor/checkstep.h"
#include "core/profile/profile.h"

/// What can be learnt of an address with a bare socket. It blocks for a few seconds at most, the
/// system's resolver aside, and sends no secret.
namespace lagwarden {

/// For each address at once, the step at which it fails: `name` or `tcp`.
std::vector<std::optional<CheckStep>> reach(const QStringList &addresses, const Access &access);

enum class Speech { Kafka, Tls, Other, None };

/// How it answers a plaintext request for its API versions.
Speech speechOf(const QString &address, const Access &access);

} // namespace lagwarden
