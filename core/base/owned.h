// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <memory>

namespace lagwarden {

template<auto Release>
struct Releaser
{
    void operator()(auto *handle) const { Release(handle); }
};

/// A unique_ptr for a C library's object, which is freed with that library's `Release` function.
template<typename T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

} // namespace lagwarden
