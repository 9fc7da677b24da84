// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <span>

namespace lagwarden {

/// Has the processor load all of an array at once. Between two polls a large cluster's state leaves
/// the cache, and waiting for each line in turn would take longer than the work on it.
void prefetch([[maybe_unused]] const auto &array)
{
#ifdef __GNUC__
    constexpr size_t lineBytes = 64;
    const std::span bytes = std::as_bytes(std::span(array));
    for (size_t at = 0; at < bytes.size(); at += lineBytes)
        __builtin_prefetch(&bytes[at]);
#endif
}

} // namespace lagwarden
