// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"

namespace lagwarden {

enum class Rendering { Text, Json, Hex };

/// Picks hex unless it is UTF-8 without control characters, and JSON if it begins with { or [.
Rendering bestRendering(const Record::Bytes &bytes);

/// Turns a key or value into text. It says where that was cut, and why it is not JSON if asked for.
QString render(const Record::Bytes &bytes, Rendering rendering);

QString preview(const Record::Bytes &bytes);

} // namespace lagwarden
