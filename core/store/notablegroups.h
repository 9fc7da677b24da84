// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

#include <QHash>

namespace lagwarden {

/// The groups whose history matters most: those that have had a finding or an alarm within the last
/// hour, or that someone has named or looked at. They are the last to lose their detail.
class NotableGroups
{
public:
    /// Says that someone reads the group's history. That counts from the next poll.
    void noteRead(const QString &group) { m_groups[group].isJustRead = true; }
    void noteFinding(const QString &group, Millis utc) { m_groups[group].troubledAt = utc; }

    /// Notes a poll, and says for each of its groups whether its partitions are to be stored. On a
    /// cluster with more than `maxStored`, only notable groups are, and of those only that many.
    std::vector<bool> choose(const Assessment &assessment, qint64 maxStored);
    QStringList names() const { return m_groups.keys(); }

private:
    struct Reasons
    {
        std::optional<Millis> readAt;
        std::optional<Millis> troubledAt;
        bool isJustRead = false;
    };

    QHash<QString, Reasons> m_groups;
};

} // namespace lagwarden
