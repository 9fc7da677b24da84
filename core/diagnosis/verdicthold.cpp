// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/verdicthold.h"

#include <algorithm>

namespace lagwarden {

namespace {

constexpr Millis showAfter = 6s;
constexpr Millis dropAfter = 10s;
constexpr Millis dropUnmeasuredAfter = 30s;

/// These are facts that stay by themselves, and go when they are acknowledged.
bool isLatched(FindingCode code)
{
    return code <= FindingCode::OffsetJump;
}

} // namespace

std::vector<Finding> VerdictHold::pass(std::vector<Finding> found, Millis at)
{
    using enum FindingCode;
    const bool isMeasuring = found.back().code == Measuring;
    for (Finding &finding : found) {
        Held &held = m_held.try_emplace(finding.code, Held{.since = at}).first->second;
        // A first commit, or one on a topic that has no reader, has been waited for already.
        held.isShown = held.isShown || !m_hasJudged || isLatched(finding.code)
                       || finding.code == NeverCommitted || finding.code == UnreadTopic
                       || finding.code >= Measuring || at - held.since >= showAfter;
        held.lastFound = at;
        held.finding = std::move(finding);
    }
    m_hasJudged = m_hasJudged || !isMeasuring;

    const auto isTrouble = [](const auto &entry) {
        return entry.first < Measuring && entry.second.isShown;
    };
    const auto isOver = [&](const auto &entry) {
        const Millis absent = at - entry.second.lastFound;
        if (!entry.second.isShown || isLatched(entry.first) || entry.first == Measuring)
            return absent > 0ms;
        return absent >= (isMeasuring && entry.first != Healthy ? dropUnmeasuredAfter : dropAfter);
    };
    // The last verdict stands until there is another.
    const bool hasAnother = std::ranges::any_of(
        m_held, [&](const auto &entry) { return entry.second.isShown && !isOver(entry); });
    std::erase_if(m_held, [&](const auto &entry) {
        return isOver(entry) && (hasAnother || !entry.second.isShown || isLatched(entry.first));
    });

    std::vector<Finding> shown;
    for (const auto &entry : m_held) {
        const bool isContradicted =
            entry.first == Recovering && std::ranges::any_of(shown, [](const Finding &other) {
                return other.code >= NoConsumers && other.code <= FallingBehind;
            });
        if (isTrouble(entry) && !isContradicted)
            shown.push_back(entry.second.finding);
    }
    if (!shown.empty()) {
        if (m_held.contains(Healthy) && m_held.at(Healthy).lastFound < at)
            m_held.erase(Healthy);
        return shown;
    }
    if (m_held.contains(Healthy) || m_held.contains(Measuring))
        return {m_held.at(m_held.contains(Healthy) ? Healthy : Measuring).finding};
    // An acknowledged finding has gone, and what follows it need not wait.
    m_held.begin()->second.isShown = true;
    return {m_held.begin()->second.finding};
}

} // namespace lagwarden
