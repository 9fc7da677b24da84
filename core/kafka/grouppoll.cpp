// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/grouppoll.h"

#include <algorithm>

namespace lagwarden::kafka {
namespace {

// Describing a classic group takes two requests, so unchanged groups take turns.
constexpr size_t minDescribedPerSweep = 12;
constexpr size_t sweepsToDescribeAll = 10;

/// A commit that moves on a partition with no known owner shows that the member list is stale.
bool movesOutsideAssignment(const Group &group, const std::map<TopicPartition, Commit> &fresh)
{
    if (!group.members || group.members->empty())
        return false;
    std::set<TopicPartition> owned;
    for (const Member &member : *group.members)
        owned.insert(member.assignment.begin(), member.assignment.end());
    return std::ranges::any_of(fresh, [&](const auto &entry) {
        if (owned.contains(entry.first))
            return false;
        const auto before = group.commits.find(entry.first);
        return before == group.commits.end() || before->second.offset != entry.second.offset;
    });
}

auto commitsOn(const std::map<TopicPartition, Commit> &commits, const QString &topic)
{
    return std::ranges::subrange(commits.lower_bound({topic, 0}),
                                 commits.upper_bound({topic, INT_MAX}));
}

QStringList topicsMissingFrom(const std::map<TopicPartition, Commit> &fresh,
                              const std::map<TopicPartition, Commit> &before)
{
    QStringList missing;
    for (auto first = before.begin(); first != before.end();
         first = before.upper_bound({first->first.topic, INT_MAX})) {
        if (commitsOn(fresh, first->first.topic).empty())
            missing << first->first.topic;
    }
    return missing;
}

} // namespace

void GroupPoll::beginSweep(const SweepScope &sweepScope,
                           const std::function<bool(const QString &)> &filter)
{
    ++m_sweep;
    m_filter = filter;
    m_sweepScope = sweepScope;
    m_watchList.beginSweep();
    m_listedBrokers.clear();
    m_moved.clear();
    std::erase_if(m_groups, [this](const auto &entry) { return !covers(entry.first); });
    for (const QString &name : sweepScope.named)
        m_groups.try_emplace(name);
    for (const auto &[name, topics] : sweepScope.expected) {
        if (covers(name))
            m_groups.try_emplace(name);
    }
    std::erase_if(m_notes, [this](const auto &entry) { return !m_groups.contains(entry.first); });
    for (auto &[name, group] : m_groups) {
        group.fault = Fault::Unreachable;
        m_notes[name].listed = false;
    }
}

void GroupPoll::list(BrokerQueues &queues, int broker)
{
    queues.call<ListingReply>(
        broker,
        [broker](AdminClient &client, const auto &done) { client.listGroups(broker, done); },
        [this, broker](const ListingReply &reply) { takeListing(broker, reply); });
}

void GroupPoll::takeListing(int broker, const ListingReply &reply)
{
    if (reply.status == Status::Ok)
        m_listedBrokers.insert(broker);
    for (const ListingReply::Entry &entry : reply.groups) {
        if (!covers(entry.name)
            || (entry.protocol == GroupProtocol::Workers
                && !m_sweepScope.named.contains(entry.name)))
            continue;
        Group &group = m_groups[entry.name];
        Notes &notes = m_notes[entry.name];
        group.coordinator = broker;
        notes.listed = true;
        group.neverJoined = entry.neverJoined;
        const bool isNewKind = std::exchange(group.protocol, entry.protocol) != entry.protocol;
        notes.isUnsupported =
            entry.protocol == GroupProtocol::Workers || entry.protocol == GroupProtocol::Other;
        if (std::exchange(notes.listedState, entry.state) != entry.state || isNewKind) {
            notes.describedIn = 0;
            group.state = entry.state;
            group.members.reset();
        }
        if (entry.state == GroupState::Empty) {
            group.state = GroupState::Empty;
            group.members.emplace();
        }
    }
}

bool GroupPoll::covers(const QString &name) const
{
    return m_sweepScope.named.contains(name) || (m_sweepScope.covers(name) && m_filter(name));
}

/// Whether a group stays in the sweep although the cluster does not have it.
bool GroupPoll::isAwaited(const QString &name) const
{
    return m_sweepScope.named.contains(name) || m_sweepScope.expected.contains(name);
}

bool GroupPoll::narrow(const std::map<QString, Topic> &topics)
{
    const Names excess = m_watchList.excess(m_groups, topics, m_sweepScope);
    for (const QString &name : excess) {
        m_groups.erase(name);
        m_notes.erase(name);
        m_moved.erase(name);
        m_inDoubt.erase(name);
    }
    return !excess.empty();
}

void GroupPoll::markAllNotFound()
{
    for (auto &[name, group] : m_groups)
        group.fault = Fault::NotFound;
}

bool GroupPoll::anyListed() const
{
    return std::ranges::any_of(m_notes, [](const auto &entry) { return entry.second.listed; });
}

GroupPoll::Names GroupPoll::names() const
{
    Names names;
    for (const auto &[name, group] : m_groups)
        names.insert(names.end(), name);
    return names;
}

GroupPoll::Names GroupPoll::dueForDescription(const Names &names) const
{
    Names due;
    std::vector<std::pair<quint64, QString>> waiting;
    for (const QString &name : names) {
        const Notes &notes = m_notes.at(name);
        const GroupState state = m_groups.at(name).state;
        if (!notes.listed || notes.listedState == GroupState::Empty || notes.isUnsupported)
            continue;
        if (notes.describedIn == 0 || state != GroupState::Stable || name == m_sweepScope.focus)
            due.insert(name);
        else
            waiting.emplace_back(notes.describedIn, name);
    }
    const size_t turns = std::max(minDescribedPerSweep, waiting.size() / sweepsToDescribeAll);
    std::ranges::sort(waiting);
    waiting.resize(std::min(turns, waiting.size()));
    for (const auto &[sweep, name] : waiting)
        due.insert(name);
    return due;
}

void GroupPoll::read(BrokerQueues &queues, const Names &names)
{
    const Names due = dueForDescription(names);
    const std::vector<int> answering = queues.answering();
    for (const QString &name : names) {
        Group &group = m_groups.at(name);
        group.fault = Fault::Unreachable;
        if (m_notes.at(name).listed) {
            fetchCommits(queues, name, *group.coordinator);
            if (due.contains(name))
                describe(queues, name);
        } else if (group.coordinator
                   && std::ranges::find(answering, *group.coordinator) != answering.end()) {
            fetchCommits(queues, name, *group.coordinator);
        } else if (!group.coordinator || queues.allAnswering()) {
            // Only its coordinator answers for a group, so asking all finds one that none lists.
            for (const int broker : answering)
                fetchCommits(queues, name, broker);
        }
    }
}

void GroupPoll::fetchCommits(BrokerQueues &queues, const QString &name, int broker)
{
    queues.call<CommitsReply>(
        broker,
        [broker, name, protocol = m_groups.at(name).protocol](AdminClient &client,
                                                              const auto &done) {
            client.fetchCommits(broker, name, protocol, done);
        },
        [this, &queues, name, broker](CommitsReply &&reply) {
            takeCommits(queues, name, broker, std::move(reply));
        });
}

void GroupPoll::takeCommits(BrokerQueues &queues, const QString &name, int broker,
                            CommitsReply &&reply)
{
    Group &group = m_groups.at(name);
    const Notes &notes = m_notes.at(name);
    if (reply.status == Status::Unsupported)
        group.fault = Fault::Unsupported;
    if (reply.status == Status::Moved) {
        if (group.coordinator == broker) {
            m_moved.insert(name);
            if (!notes.listed)
                group.coordinator.reset();
        }
        return;
    }
    if (reply.status != Status::Ok && reply.status != Status::NotFound) {
        if (reply.status == Status::Denied)
            group.fault = Fault::Denied;
        return;
    }
    group.coordinator = broker;
    const bool needsMembers = !notes.listed
                              || (notes.describedIn != 0 && notes.describedIn != m_sweep
                                  && movesOutsideAssignment(group, reply.commits));
    group.fault = Fault::None;
    for (const QString &topic : topicsMissingFrom(reply.commits, group.commits)) {
        m_inDoubt[name].insert(topic);
        for (const auto &[id, commit] : commitsOn(group.commits, topic))
            reply.commits[id] = {.fault = Fault::Denied};
    }
    group.commits = std::move(reply.commits);
    group.commitsAt = Instant::now();
    if (needsMembers)
        describe(queues, name);
}

void GroupPoll::describe(BrokerQueues &queues, const QString &name)
{
    const int broker = *m_groups.at(name).coordinator;
    m_notes.at(name).describedIn = 0;
    queues.call<DescriptionReply>(
        broker,
        [broker, name, protocol = m_groups.at(name).protocol](AdminClient &client,
                                                              const auto &done) {
            client.describeGroup(broker, name, protocol, done);
        },
        [this, name](DescriptionReply &&reply) {
            Group &group = m_groups.at(name);
            Notes &notes = m_notes.at(name);
            notes.deniesTopics = reply.status == Status::Denied;
            if (reply.status == Status::Ok && reply.state != GroupState::Dead) {
                group.state = reply.state;
                if (!notes.listed)
                    group.protocol = reply.protocol;
                group.members = std::move(reply.members);
                notes.describedIn = m_sweep;
                return;
            }
            // Dead is also what brokers say of a live group whose type the call cannot describe.
            group.members.reset();
            if (!notes.listed) {
                group.state = GroupState::Unknown;
                notes.listedState.reset();
            }
            if (reply.status == Status::Unsupported)
                notes.isUnsupported = true;
            else if (!notes.listed && group.commits.empty() && group.fault == Fault::None
                     && faultOf(reply.status) == Fault::Unreachable)
                group.fault = Fault::Unreachable;
        });
}

GroupPoll::Names GroupPoll::topicsInDoubt() const
{
    Names all;
    for (const auto &[name, topics] : m_inDoubt)
        all.insert(topics.begin(), topics.end());
    return all;
}

void GroupPoll::settleDoubts(const std::map<QString, Topic> &topics)
{
    for (const auto &[name, doubted] : std::exchange(m_inDoubt, {})) {
        std::map<TopicPartition, Commit> &commits = m_groups.at(name).commits;
        for (const QString &topic : doubted) {
            const auto gone = commitsOn(commits, topic);
            if (!topics.contains(topic) || topics.at(topic).fault != Fault::Denied)
                commits.erase(gone.begin(), gone.end());
        }
    }
}

void GroupPoll::endSweep(bool hidesTopics)
{
    for (auto &[name, group] : m_groups) {
        const Notes &notes = m_notes.at(name);
        group.isNamed = m_sweepScope.named.contains(name);
        group.isOnlyExpected = !notes.listed && !group.isNamed;
        // Members' assignments name their topics, whether or not we may describe those.
        const bool hasMembers = group.members && !group.members->empty();
        group.mayHideCommits = !hasMembers && (hidesTopics || notes.deniesTopics);
        if (group.fault != Fault::None || !group.commits.empty())
            continue;
        if (notes.isUnsupported && (notes.listed || group.protocol == GroupProtocol::Unknown))
            group.fault = Fault::Unsupported;
        else if (!notes.listed && !group.members)
            group.fault = Fault::NotFound;
    }
    std::erase_if(m_groups, [this](const auto &entry) {
        const Fault fault = entry.second.fault;
        return (fault == Fault::NotFound || fault == Fault::Unsupported)
               && !m_notes.at(entry.first).listed && !isAwaited(entry.first);
    });
}

} // namespace lagwarden::kafka
