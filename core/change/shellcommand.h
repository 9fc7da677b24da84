// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profile.h"

namespace lagwarden {

// Builds command lines that are shown for someone to run. Lagwarden gives none to a shell.

QString shellLine(QStringList words);

/// Starts the command line of an Apache Kafka tool, with the options that connect it to the
/// cluster.
QStringList apacheTool(const QString &tool, const Profile &cluster);

} // namespace lagwarden
