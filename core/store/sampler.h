// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/sample.h"
#include "core/store/topicchanges.h"

#include <QHash>

namespace lagwarden {

/// Turns each assessment into what is stored of it: a sample for each group, and an event for each
/// change of findings, members or topics, and for each rollout.
class Sampler
{
public:
    struct Poll
    {
        Millis begin{};
        Excerpt excerpt; ///< Its `upTo` is the poll's time.
    };

    /// Says where the stored samples end, so that a restart leaves a gap on the timeline.
    void resumeAfter(std::optional<Millis> end) { m_end = end; }
    bool hasBegun() const { return m_pace.has_value(); }

    /// With `isSampled`, only the groups that it marks get a sample. All get their events.
    Poll take(const Assessment &assessment, const std::vector<bool> &isSampled = {});

private:
    struct Seen
    {
        std::vector<FindingCode> findings;
        std::optional<size_t> assignment; ///< A hash of who reads what.
        QStringList hosts;                ///< Where its members last ran.
        bool lackedMembers = false;       ///< They were unknown at the last poll.
        TopicChanges topics;
        std::set<std::pair<QString, qint64>> rollouts; ///< Each is a workload and its revision.
        qint64 offsets = 0;                            ///< Counts offsets lost or jumped over.
        Millis toldAt{};
        std::optional<QJsonObject> untold; ///< The findings with a count that has since grown.
    };

    static void noteMembers(const GroupLag &group, Millis at, bool restates, Seen &seen,
                            Events &events);
    static void noteRollouts(const GroupLag &group, Millis at, Seen &seen, Events &events);
    static void noteFindings(const GroupLag &group, Millis at, bool restates, Seen &seen,
                             Events &events);

    std::optional<Millis> m_end;
    std::optional<Millis> m_pace;
    QHash<QString, Seen> m_groups;
};

} // namespace lagwarden
