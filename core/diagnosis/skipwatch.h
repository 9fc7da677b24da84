// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/diagnosis/situation.h"

namespace lagwarden {

/// Notices offsets that a group never read, deleted or leapt over, and notes them until they are
/// acknowledged: a consumer that resets itself leaves no other trace. It notices rewinds too.
class SkipWatch
{
public:
    void note(const GroupLag &group, Instant at, const GroupPast &past, GroupNotes &notes);
    /// Keeps each reader's pace, for the next poll to be compared with.
    void noteReaders(const Situation &situation);
    /// Excuses leaps to these offsets, which were asked for, even leaps already noticed.
    void setIntended(Offsets offsets);
    /// The steady time of the latest leap, intended or not.
    std::optional<Millis> leaptAt() const { return m_leaptAt; }

    const std::optional<Rewind> &rewind() const { return m_rewind; }
    bool readsWithoutMembers() const { return m_movesWhileEmpty >= 3; }

private:
    void excuseIntendedLeaps(std::optional<Skip> &jumped) const;
    void noteRewind(const GroupLag &group, const std::map<TopicPartition, Skip::Range> &back,
                    Millis now);

    struct Seen
    {
        TopicPartition id;
        qint64 next = 0;
        qint64 end = 0;
        Millis waited{};
        bool wasStopped = false;
        qint64 committed = 0;
        std::optional<double> readerRate; ///< Set when its reader was under backlog.
    };

    Seen &seenAt(const TopicPartition &id);

    std::vector<Seen> m_seen; ///< In the order of the group's rows.
    std::optional<Instant> m_seenAt;
    Offsets m_intended;
    std::optional<Millis> m_leaptAt;
    std::optional<Rewind> m_rewind;
    bool m_wasEmpty = false;
    int m_movesWhileEmpty = 0;
};

} // namespace lagwarden
