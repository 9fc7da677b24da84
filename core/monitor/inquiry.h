// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <future>
#include <optional>
#include <utility>

namespace lagwarden {

/// How one poll goes about its inquiries.
struct InquiryPace
{
    Instant now;
    bool isHurried = false; ///< No later poll will use the answers, so they are waited for.
    bool isAtOnce = false;  ///< A drill's answers need no thread.
};

/// When an answer fails, the last good one stands for this long, so that the verdict holds still.
constexpr Millis lastAnswerLasts = 5min;

/// A question that is asked again and again, one at a time and on a thread of its own, so that a
/// slow answer holds up no poll. It rests ten times as long as it took.
template<typename Answer>
class Inquiry
{
public:
    bool isDue(const InquiryPace &pace, Millis rest) const
    {
        return !m_running.valid()
               && (!m_askedAt
                   || elapsed(*m_askedAt, pace.now)
                          >= (pace.isHurried
                                  ? 2s
                                  : std::max(rest, std::min<Millis>(10 * m_took, 10min))));
    }

    void ask(const InquiryPace &pace, Millis patience, std::function<Answer()> question)
    {
        m_askedAt = pace.now;
        m_deadline = std::chrono::steady_clock::now() + patience;
        m_running = std::async(pace.isAtOnce ? std::launch::deferred : std::launch::async,
                               [question = std::move(question), isTimed = !pace.isAtOnce] {
                                   const Millis began = Instant::now().steady;
                                   Answer answer = question();
                                   return std::pair(std::move(answer),
                                                    isTimed ? Instant::now().steady - began : 0ms);
                               });
    }

    /// Gives each answer once. A hurried poll waits for it, until the patience has run out.
    std::optional<Answer> take(const InquiryPace &pace)
    {
        if (!m_running.valid()
            || m_running.wait_until(pace.isHurried ? m_deadline : std::chrono::steady_clock::now())
                   == std::future_status::timeout)
            return std::nullopt;
        auto [answer, took] = m_running.get();
        m_took = took;
        return std::move(answer);
    }

    bool isOverdue() const
    {
        return m_running.valid() && std::chrono::steady_clock::now() >= m_deadline;
    }
    Instant askedAt() const { return m_askedAt.value_or(Instant()); }

private:
    std::optional<Instant> m_askedAt;
    std::chrono::steady_clock::time_point m_deadline;
    Millis m_took{};
    std::future<std::pair<Answer, Millis>> m_running;
};

} // namespace lagwarden
