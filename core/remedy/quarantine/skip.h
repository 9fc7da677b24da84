// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/offsets/prerequisite.h"

namespace lagwarden {

/// What makes a reset a skip: all that it passes over is kept first, in the dead-letter topic and
/// then on this computer.
const Prerequisite &skipCopy();

} // namespace lagwarden
