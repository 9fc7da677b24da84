// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/verdicthold.h"

#include <algorithm>

namespace lagwarden {

namespace {

constexpr Millis showAfter = 6s;
constexpr Millis dropAfter = 10s;
constexpr Millis dropUnmeasuredAfter = 30s;

bool isLatched(FindingCode code)
{
    return kindOf(code).is(FindingKind::Latched);
}

/// A finding keeps the beginning that it was first given. An estimate can still get earlier.
void keepOnset(Finding &finding, const Finding &before, Millis now)
{
    if (!finding.since) {
        finding.since = before.since.value_or(now);
        finding.isSinceEstimate = true;
    } else if (before.since && isLatched(finding.code)) {
        finding.since = std::min(finding.since, before.since);
    } else if (before.since && finding.code != FindingCode::Rewind) {
        finding.since =
            before.isSinceEstimate ? std::min(finding.since, before.since) : before.since;
        finding.isSinceEstimate = before.isSinceEstimate;
    }
}

} // namespace

void VerdictHold::keepOnsets(const VerdictHold &watched)
{
    if (!m_firstJudgedAt || watched.m_judgedAt < m_firstJudgedAt)
        return;
    for (const auto &[code, since] : watched.m_onsets) {
        Held &held = m_held[code];
        if (!held.isShown || held.finding.isSinceEstimate) {
            held.finding.since = since;
            held.finding.isSinceEstimate = false;
        }
    }
}

void VerdictHold::noteOnsets(Millis utc)
{
    m_firstJudgedAt = m_firstJudgedAt.value_or(utc);
    m_judgedAt = utc;
    m_onsets.clear();
    for (const auto &[code, held] : m_held) {
        if (held.isShown && !held.finding.isSinceEstimate && held.finding.since)
            m_onsets[code] = *held.finding.since;
    }
}

std::vector<Finding> VerdictHold::pass(std::vector<Finding> found, Instant now, bool lacksASpeed)
{
    using enum FindingCode;
    const Millis at = now.steady;
    const bool isMeasuring = found.back().code == Measuring;
    const bool isUnproven = lacksASpeed && found.front().code == Healthy;
    for (Finding &finding : found) {
        Held &held = m_held.try_emplace(finding.code, Held{.since = at}).first->second;
        const FindingKind &kind = kindOf(finding.code);
        held.isShown = held.isShown || !m_hasJudged || kind.is(FindingKind::Latched)
                       || kind.is(FindingKind::ShownAtOnce) || kind.is(FindingKind::Calm)
                       || at - held.since >= showAfter;
        held.lastFound = at;
        keepOnset(finding, held.finding, now.utc);
        held.finding = std::move(finding);
    }
    m_hasJudged = m_hasJudged || !(isMeasuring || isUnproven);
    if (!isMeasuring)
        noteOnsets(now.utc);

    const auto isTrouble = [](const auto &entry) {
        return !kindOf(entry.first).is(FindingKind::Calm) && entry.second.isShown;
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
                return kindOf(other.code).is(FindingKind::NotRecovering);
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
