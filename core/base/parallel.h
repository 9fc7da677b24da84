// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>
#include <functional>

namespace lagwarden {

/// Calls `work` once with each index below `count`, and returns when all are done. A few hundred or
/// more are shared among the processor's cores.
void forEachInParallel(size_t count, const std::function<void(size_t)> &work);

} // namespace lagwarden
