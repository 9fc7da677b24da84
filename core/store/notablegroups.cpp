// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/notablegroups.h"

namespace lagwarden {

std::vector<bool> NotableGroups::choose(const Assessment &assessment, qint64 maxStored)
{
    const Millis now = assessment.at.utc;
    qint64 partitions = 0;
    for (const GroupLag &group : assessment.groups) {
        partitions += std::ssize(group.partitions);
        if (group.trouble() || group.alarm != AlarmLevel::None)
            noteFinding(group.name, now);
        if (group.isNamed)
            noteRead(group.name);
    }
    for (auto entry = m_groups.begin(); entry != m_groups.end();) {
        if (std::exchange(entry->isJustRead, false))
            entry->readAt = now;
        const bool isOld = std::max(entry->readAt, entry->troubledAt) < now - 1h;
        entry = isOld ? m_groups.erase(entry) : std::next(entry);
    }

    std::vector<bool> isStored(assessment.groups.size(), partitions <= maxStored);
    if (partitions <= maxStored)
        return isStored;
    // What is on screen now is always stored. The others come worst first.
    qint64 room = maxStored;
    for (size_t index = 0; const GroupLag &group : assessment.groups) {
        const auto reasons = m_groups.constFind(group.name);
        if (reasons != m_groups.constEnd() && (room > 0 || reasons->readAt >= now - 1min)) {
            isStored[index] = true;
            room -= std::ssize(group.partitions);
        }
        ++index;
    }
    return isStored;
}

} // namespace lagwarden
