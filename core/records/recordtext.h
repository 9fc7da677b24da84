// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"

namespace lagwarden {

enum class Rendering { Text, Json, Hex };

/// JSON where it begins so, text where it is UTF-8 without control characters, and hex otherwise.
Rendering bestRendering(const Record::Bytes &bytes);

/// Says where the bytes were cut, and why they are not JSON when that was asked for.
QString render(const Record::Bytes &bytes, Rendering rendering);

/// One short line.
QString preview(const Record::Bytes &bytes);

} // namespace lagwarden
