// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/grouplog.h"

namespace lagwarden {

/// Who a group's members were at earlier times, from its log and a poll of the present.
class PastMembers
{
public:
    /// `log` and `topics`, which are the group's own, must outlive this.
    PastMembers(const Group &present, const GroupLog &log, const std::map<QString, Topic> &topics);

    /// Sets the group's members, state and generation. Times must rise from call to call.
    void fill(Group &group, Millis utc);

private:
    void recallEarlierMembers(const Group &present);
    void apply(const MemberChange &change);
    std::optional<Assignment> assignmentIn(const MemberChange &change, const Member &member) const;

    const GroupLog &m_log;
    const std::map<QString, Topic> &m_topics;
    size_t m_next = 0;
    bool m_isListKnown = false;
    std::map<QString, Member> m_members;
    std::set<QString> m_unplaced; ///< The members whose partitions are not known.
    std::vector<Member> m_committers;
};

} // namespace lagwarden
