// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/parallel.h"

#include <QThread>

#include <atomic>
#include <thread>
#include <vector>

namespace lagwarden {

void forEachInParallel(size_t count, const std::function<void(size_t)> &work)
{
    constexpr size_t minPerThread = 200; // With fewer, starting a thread costs more than it saves.
    constexpr size_t maxThreads = 8;
    constexpr size_t chunk = 32;
    std::atomic<size_t> next = 0;
    const auto takeChunks = [&] {
        for (size_t first = next.fetch_add(chunk); first < count; first = next.fetch_add(chunk)) {
            for (size_t index = first; index < std::min(count, first + chunk); ++index)
                work(index);
        }
    };
    static const auto cores = size_t(QThread::idealThreadCount());
    // On Windows a new thread does not inherit the priority that yieldToWindow() has set.
    const auto help = [&, priority = QThread::currentThread()->priority()] {
        if (priority != QThread::InheritPriority)
            QThread::currentThread()->setPriority(priority);
        takeChunks();
    };
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min({count / minPerThread, cores, maxThreads}))
        helpers.emplace_back(help);
    takeChunks();
}

} // namespace lagwarden
