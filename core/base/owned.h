// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <memory>

namespace lagwarden {

template<auto Release>
struct Releaser
{
    void operator()(auto *handle) const { Release(handle); }
};

/// Something that a C library has made, and its function that frees it.
template<typename T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

} // namespace lagwarden
