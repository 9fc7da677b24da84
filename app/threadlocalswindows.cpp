// SPDX-License-Identifier: GPL-3.0-or-later
// When a thread ends, MinGW destroys its thread_local objects and frees their memory, in the order
// in which each of the two steps was first needed. Unless destroying comes first, it reads freed
// memory. That is GCC's bug 80816.
#include <cxxabi.h>
#include <windows.h>

namespace {

void NTAPI needDestructorsFirst(PVOID, DWORD reason, PVOID)
{
    if (reason == DLL_PROCESS_ATTACH)
        abi::__cxa_thread_atexit([](void *) {}, nullptr, nullptr);
}

// Windows calls these in the order of their sections' names. A constructor would run too late.
[[gnu::used, gnu::section(".CRT$XLAB")]] const PIMAGE_TLS_CALLBACK atStart = needDestructorsFirst;

} // namespace
