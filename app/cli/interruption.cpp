// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>

namespace lagwarden::cli {
namespace {

std::atomic<bool> isInterrupted = false;

} // namespace

Interruption::Interruption()
    : m_relay([this](const std::stop_token &done) {
        while (!done.stop_requested() && !isInterrupted)
            std::this_thread::sleep_for(50ms);
        m_stop.request_stop();
    })
{
    const auto note = [](int) { isInterrupted = true; };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
#ifdef SIGHUP
    if (std::signal(SIGHUP, note) == SIG_IGN) // As under nohup.
        std::signal(SIGHUP, SIG_IGN);
#endif
}

bool Interruption::hasCome()
{
    return isInterrupted;
}

void Interruption::rest(Millis span)
{
    for (const Millis end = Instant::now().steady + span;
         !isInterrupted && Instant::now().steady < end;)
        std::this_thread::sleep_for(std::min<Millis>(50ms, end - Instant::now().steady));
}

} // namespace lagwarden::cli
