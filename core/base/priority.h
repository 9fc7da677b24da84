// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace lagwarden {

/// Lowers the calling thread's priority, so that the window goes first when every core is busy.
void yieldToWindow();

} // namespace lagwarden
