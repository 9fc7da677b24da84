// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profile.h"

namespace lagwarden {

// Command lines that are shown for someone to run. Lagwarden itself gives none to a shell.

/// The words, quoted for a POSIX shell.
QString shellLine(QStringList words);

/// One of Apache's tools, with the options that lead it to the cluster.
QStringList apacheTool(const QString &tool, const Profile &cluster);

} // namespace lagwarden
