// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/turns.h"

#include <cmath>

namespace lagwarden {

Turns::Turns(const GroupLag &group, const Rows &waiting, Millis patience)
    : m_group(group)
{
    const Millis interval = m_group.commitInterval.value_or(0ms);
    std::map<int, Rows> behind;
    for (const PartitionLag *row : waiting) {
        const double usual = row->in.perSecond.value_or(0) * toSeconds(interval + 8s);
        const bool isBehind = double(row->progress.trough) > std::max(smallBacklog, usual);
        if (isBehind && row->committed && row->progress.unmovedFor < patience)
            m_busyMembers.insert(row->member);

        if (row->member && isBehind)
            behind[*row->member].push_back(row);
    }
    for (const auto &[member, rows] : behind) {
        const auto takesTurns = [patience](const PartitionLag *row) {
            return row->progress.moves >= 3 && row->progress.unmovedFor < patience;
        };
        if (rows.size() < 2 || !std::ranges::all_of(rows, takesTurns))
            continue;
        for (const PartitionLag *row : rows) {
            qint64 &turn = m_seenTurns[row->id.topic];
            turn = std::max(
                {turn, row->progress.passedBy, row->progress.maxPassedBy, qint64(smallBacklog)});
        }
    }
    for (const PartitionLag *row : waiting) {
        if (row->member)
            m_maxRoundByMember[*row->member] += maxOffsetsPerTurn(*row);
    }
}

double Turns::maxOffsetsPerTurn(const PartitionLag &row) const
{
    // Clients fetch 1 MiB of a partition by default, and may have two such fetches in hand.
    constexpr double maxTurnBytes = 2 * 1024 * 1024;
    constexpr double margin = 4;
    constexpr double unknownTurn = 1e12;
    if (row.progress.moves == 0)
        return 0;
    const TopicLag &topic =
        *std::ranges::lower_bound(m_group.topics, row.id.topic, {}, &TopicLag::name);
    const double turn = topic.storedSize && !topic.compacts
                            ? std::ceil(maxTurnBytes / *topic.storedSize)
                            : unknownTurn;
    const auto seen = m_seenTurns.find(topic.name);
    return seen == m_seenTurns.end() ? turn : std::min(turn, margin * double(seen->second));
}

bool Turns::isPassedOver(const PartitionLag &row) const
{
    if (!row.member || row.progress.passedBy <= 2 * row.progress.maxPassedBy)
        return false;
    const double others = m_maxRoundByMember.at(*row.member) - maxOffsetsPerTurn(row);
    return others > 0 && double(row.progress.passedBy) > others;
}

} // namespace lagwarden
