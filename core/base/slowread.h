// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <future>
#include <optional>
#include <thread>

namespace lagwarden {

/// Repeats a reading that may not return for minutes, as on a share whose server is away, without
/// holding up the thread that wants it.
template<typename T>
class SlowRead
{
public:
    /// Starts `read` and waits a little for it, longer the first time. While an earlier one is
    /// still under way, it only looks whether that has ended. `read` may outlive this object.
    template<typename Read>
    std::optional<T> take(Read read)
    {
        Millis patience{};
        if (!m_answer.valid()) {
            std::packaged_task<T()> task(std::move(read));
            m_answer = task.get_future();
            std::thread(std::move(task)).detach();
            patience = std::exchange(m_patience, 2s);
        }
        if (m_answer.wait_for(patience) != std::future_status::ready)
            return std::nullopt;
        return m_answer.get();
    }

private:
    std::future<T> m_answer;
    Millis m_patience = 10s;
};

} // namespace lagwarden
