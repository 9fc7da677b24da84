// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/pastmembers.h"

#include "core/base/text.h"

#include <span>

namespace lagwarden {
namespace {

/// A group's last rebalance may be days back, and out of reach. But a member commits all its
/// partitions in one request, so the times of the commits show which ones shared a member.
std::vector<Member> committersBefore(const GroupLog &log, Millis until)
{
    constexpr size_t compared = 20;
    std::vector<Member> committers;
    std::vector<std::vector<Millis>> timesByCommitter;
    for (const auto &[id, marks] : log.commits) {
        const std::span earlier(marks.begin(),
                                std::ranges::lower_bound(marks, until, {}, &Mark::time));
        std::vector<Millis> times;
        for (const Mark &mark : earlier.last(std::min(compared, earlier.size())))
            times.push_back(mark.time);
        if (times.empty())
            continue;
        const auto same = std::ranges::find_if(timesByCommitter, [&times](const auto &others) {
            const auto shared = size_t(std::ranges::count_if(times, [&others](Millis time) {
                return std::ranges::binary_search(others, time);
            }));
            return shared * 5 >= std::min(times.size(), others.size()) * 3;
        });
        const auto index = size_t(same - timesByCommitter.begin());
        if (index == committers.size()) {
            committers.push_back({.id = u"committer-%1"_s.arg(index + 1)});
            timesByCommitter.push_back(times);
        }
        committers[index].assignment.push_back(id);
    }
    return committers;
}

} // namespace

PastMembers::PastMembers(const Group &present, const GroupLog &log,
                         const std::map<QString, Topic> &topics)
    : m_log(log)
    , m_topics(topics)
{
    const std::vector<MemberChange> &changes = log.memberChanges;
    const bool isSettled =
        present.state == GroupState::Stable || present.state == GroupState::Empty;
    if (log.isWhole)
        m_isListKnown = true;
    else if (present.members
             && (changes.empty() ? isSettled : changes.front().kind != MemberChange::Generation))
        recallEarlierMembers(present);
    m_committers = committersBefore(log, changes.empty() ? Millis::max() : changes.front().at);
    for (Member &committer : m_committers)
        committer.assignment.removeIf(
            [&topics](const TopicPartition &id) { return !topics.contains(id.topic); });
}

/// A member with no record has been as it is now. One whose first assignment here is not its
/// first of all was there before, with partitions that are not known.
void PastMembers::recallEarlierMembers(const Group &present)
{
    m_isListKnown = true;
    for (const Member &member : *present.members)
        m_members[member.id] = member;
    std::set<QString> seen;
    for (const MemberChange &change : m_log.memberChanges) {
        for (const Member &member : change.members) {
            // Kafka writes the record of a joining also when a member changes its subscription.
            if (change.kind == MemberChange::Joined || !seen.insert(member.id).second)
                continue;
            if (change.isFirstAssignment || change.kind == MemberChange::Generation) {
                m_members.erase(member.id);
            } else {
                m_members[member.id].id = member.id;
                m_unplaced.insert(member.id);
            }
        }
    }
}

/// Which topics a subtopology reads is logged only when it changes, so tasks can be placed only
/// where there is one subtopology.
std::optional<Assignment> PastMembers::assignmentIn(const MemberChange &change,
                                                    const Member &member) const
{
    Assignment partitions;
    for (const auto &[source, number] : member.assignment) {
        if (change.kind == MemberChange::AssignedTasks && source != u"0")
            return std::nullopt;
        for (const auto &[name, topic] : m_topics) {
            if (change.kind == MemberChange::AssignedTasks
                || source == (change.kind == MemberChange::Assigned ? topic.id : name))
                partitions.push_back({name, number});
        }
    }
    return partitions;
}

void PastMembers::apply(const MemberChange &change)
{
    if (change.kind == MemberChange::Generation) {
        m_members.clear();
        m_unplaced.clear();
        m_isListKnown = true;
    }
    for (const Member &logged : change.members) {
        Member &member = m_members[logged.id];
        if (change.kind == MemberChange::Generation || change.kind == MemberChange::Joined) {
            Assignment kept = std::move(member.assignment);
            member = logged;
            member.assignment = std::move(kept);
        }
        member.id = logged.id;
        if (change.kind == MemberChange::Joined)
            continue;
        if (const auto assignment = assignmentIn(change, logged)) {
            member.assignment = *assignment;
            m_unplaced.erase(logged.id);
        } else {
            m_unplaced.insert(logged.id);
        }
        if (change.kind == MemberChange::Left)
            m_members.erase(logged.id);
    }
}

void PastMembers::fill(Group &group, Millis utc)
{
    // The newer protocols move partitions over a few heartbeats, each with a record of its own.
    constexpr Millis reconciling = 10s;
    const std::vector<MemberChange> &changes = m_log.memberChanges;
    for (; m_next < changes.size() && changes[m_next].at <= utc; ++m_next)
        apply(changes[m_next]);
    if (!m_isListKnown || !m_unplaced.empty()) {
        group.committers = m_committers;
        return;
    }
    group.members.emplace();
    for (const auto &[id, member] : m_members)
        group.members->push_back(member);
    group.state = m_members.empty() ? GroupState::Empty : GroupState::Stable;
    if (m_next == 0)
        return;
    const MemberChange &last = changes[m_next - 1];
    group.generation = last.generation;
    if (last.kind != MemberChange::Generation && !m_members.empty() && utc - last.at < reconciling)
        group.state = GroupState::Reconciling;
}

} // namespace lagwarden
