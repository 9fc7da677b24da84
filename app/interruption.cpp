// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/interruption.h"

#include <atomic>
#include <csignal>

namespace lagwarden {
namespace {

std::atomic<bool> isInterrupted = false;

void noteInterruption(int number)
{
    std::signal(number, noteInterruption); // Windows forgets it, and a second Ctrl+C would kill.
    isInterrupted = true;
}

} // namespace

Interruption::Interruption()
    : m_relay([this](const std::stop_token &done) {
        while (!done.stop_requested() && !isInterrupted)
            std::this_thread::sleep_for(50ms);
        m_stop.request_stop();
    })
{
    std::signal(SIGINT, noteInterruption);
    std::signal(SIGTERM, noteInterruption);
#ifdef SIGHUP
    if (std::signal(SIGHUP, noteInterruption) == SIG_IGN) // As under nohup.
        std::signal(SIGHUP, SIG_IGN);
    // Ctrl-C also ends the `tee` that reads our output, and the next line would then kill us.
    std::signal(SIGPIPE, SIG_IGN);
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

} // namespace lagwarden
