// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/grouppoll.h"

#include "core/kafka/groupmessages.h"

#include <algorithm>

namespace lagwarden::kafka {
namespace {

// A description can be far larger than a group's commits, so unchanged groups take turns.
constexpr size_t minDescribedPerSweep = 12;
constexpr size_t sweepsToDescribeAll = 10;

constexpr qsizetype fetchedPerCall = 250;
constexpr qsizetype describedPerCall = 100;

/// A commit that moves on a partition with no known owner shows that the member list is stale.
bool movesOutsideAssignment(const Group &group, const Commits &fresh)
{
    if (!group.members || group.members->empty())
        return false;
    std::vector<bool> isOwned(fresh.size() + 1);
    for (const Member &member : *group.members) {
        for (const TopicPartition &id : member.assignment)
            isOwned[size_t(fresh.find(id) - fresh.begin())] = true;
    }
    for (size_t index = 0; const auto &[id, commit] : fresh) {
        if (isOwned[index++])
            continue;
        const auto before = group.commits.find(id);
        if (before == group.commits.end() || before->second.offset != commit.offset)
            return true;
    }
    return false;
}

auto commitsOn(const Commits &commits, const QString &topic)
{
    return std::ranges::equal_range(
        commits, topic, {}, [](const auto &entry) -> const QString & { return entry.first.topic; });
}

/// Whether the same partitions have the same commits, and the same lag if it is a share group.
bool isUnchanged(const Commits &before, const Commits &fresh)
{
    return std::ranges::equal(before, fresh, [](const auto &one, const auto &other) {
        return one == other && one.second.shareLag == other.second.shareLag;
    });
}

void askForMembers(BrokerQueues &queues, const GroupBatches::Call &call,
                   const AdminClient::Done<DescriptionsReply> &take)
{
    queues.call<DescriptionsReply>(
        call.broker,
        [call](AdminClient &client, const auto &done) {
            client.describeGroups(call.broker, call.groups, call.protocol, done);
        },
        take, call.size);
}

bool isSetback(Status status)
{
    return status == Status::NoAnswer || status == Status::Failed;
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
        notes.listed = m_mayHaveCoordinator = true;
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
    std::map<int, qsizetype> maxGroups;
    GroupBatches fetches;
    GroupBatches descriptions;
    for (const QString &name : names) {
        Group &group = m_groups.at(name);
        Notes &notes = m_notes.at(name);
        group.fault = Fault::Unreachable;
        const auto fetchFrom = [&](int broker) {
            qsizetype &max = maxGroups[broker];
            if (max == 0)
                max = queues.client().fetchesSeveralGroups(broker) ? fetchedPerCall : 1;
            const bool isShare = group.protocol == GroupProtocol::Share;
            fetches.add(name, group, broker, isShare ? group.protocol : GroupProtocol::Classic,
                        notes.failedFetches, max);
        };
        if (notes.listed
            || (group.coordinator && std::ranges::count(answering, *group.coordinator) > 0)) {
            fetchFrom(*group.coordinator);
            ++notes.failedFetches;
        } else if (!group.coordinator || queues.allAnswering()) {
            // Only its coordinator answers for a group, so asking all finds one that none lists.
            std::ranges::for_each(answering, fetchFrom);
        }
        if (due.contains(name))
            addDescription(descriptions, name);
    }
    for (const GroupBatches::Call &call : fetches.calls())
        fetchCommits(queues, call);
    describe(queues, descriptions);
}

void GroupPoll::fetchCommits(BrokerQueues &queues, const GroupBatches::Call &call)
{
    const auto take = [this, &queues, call](CommitsReply &&reply) {
        GroupBatches stale;
        for (size_t index = 0; const QString &name : call.groups) {
            if (takeCommits(name, call.broker, std::move(reply.groups[index++]), reply.at))
                addDescription(stale, name);
        }
        describe(queues, stale);
    };
    queues.call<CommitsReply>(
        call.broker,
        [call](AdminClient &client, const auto &done) {
            client.fetchCommits(call.broker, call.groups, call.protocol, done);
        },
        take, call.size);
}

/// Returns true when the group's members have to be asked for.
bool GroupPoll::takeCommits(const QString &name, int broker, GroupCommits &&reply, Instant at)
{
    Group &group = m_groups.at(name);
    Notes &notes = m_notes.at(name);
    if (!isSetback(reply.status))
        notes.failedFetches = 0;
    if (reply.status == Status::Moved) {
        if (group.coordinator == broker) {
            m_moved.insert(name);
            if (!notes.listed)
                group.coordinator.reset();
        }
        return false;
    }
    m_mayHaveCoordinator = m_mayHaveCoordinator || reply.status != Status::NoAnswer;
    if (reply.status == Status::Denied || reply.status == Status::Unsupported)
        group.fault = faultOf(reply.status);
    if (reply.status != Status::Ok && reply.status != Status::NotFound)
        return false;
    group.coordinator = broker;
    group.fault = Fault::None;
    group.commitsAt = at;
    if (isUnchanged(group.commits, reply.commits))
        return !notes.listed;
    const bool needsMembers = !notes.listed
                              || (notes.describedIn != 0 && notes.describedIn != m_sweep
                                  && movesOutsideAssignment(group, reply.commits));
    QList<Commits::value_type> doubted;
    for (auto next = group.commits.begin(); next != group.commits.end();) {
        const QString &topic = next->first.topic;
        const auto before = commitsOn(group.commits, topic);
        next = before.end();
        if (!commitsOn(reply.commits, topic).empty())
            continue;
        m_inDoubt[name].insert(topic);
        for (const auto &[id, commit] : before)
            doubted.emplace_back(id, Commit{.fault = Fault::Denied});
    }
    group.commits = std::move(reply.commits);
    if (!doubted.empty())
        group.commits = Commits(doubted + QList(group.commits.begin(), group.commits.end()));
    return needsMembers;
}

void GroupPoll::addDescription(GroupBatches &batches, const QString &name)
{
    const Group &group = m_groups.at(name);
    Notes &notes = m_notes.at(name);
    notes.describedIn = 0;
    batches.add(name, group, *group.coordinator, group.protocol, notes.failedDescriptions++,
                describedPerCall);
}

void GroupPoll::describe(BrokerQueues &queues, const GroupBatches &batches)
{
    for (const GroupBatches::Call &call : batches.calls()) {
        askForMembers(queues, call, [this, &queues, call](DescriptionsReply &&reply) {
            QStringList dead;
            for (size_t index = 0; const QString &name : call.groups) {
                GroupDescription &told = reply.groups[index++];
                if (told.state == GroupState::Dead && call.protocol != GroupProtocol::Consumer)
                    dead << name;
                takeDescription(name, call.protocol, std::move(told));
            }
            if (!dead.isEmpty())
                describeAsConsumerGroups(queues, call.broker, dead);
        });
    }
}

/// Dead is also what DescribeGroups says of a live KIP-848 group, whose type no listing has told.
void GroupPoll::describeAsConsumerGroups(BrokerQueues &queues, int broker, const QStringList &names)
{
    askForMembers(queues, {broker, GroupProtocol::Consumer, names},
                  [this, names](DescriptionsReply &&reply) {
                      for (size_t index = 0; const QString &name : names) {
                          GroupDescription &told = reply.groups[index++];
                          if (told.status
                              != Status::Unsupported) // A broker that has no such groups says that.
                              takeDescription(name, GroupProtocol::Consumer, std::move(told));
                      }
                  });
}

void GroupPoll::takeDescription(const QString &name, GroupProtocol askedAs, GroupDescription &&told)
{
    Group &group = m_groups.at(name);
    Notes &notes = m_notes.at(name);
    if (!isSetback(told.status))
        notes.failedDescriptions = 0;
    notes.deniesTopics = told.status == Status::Denied;
    if (told.status == Status::Ok && told.state != GroupState::Dead) {
        group.state = told.state;
        if (!notes.listed)
            group.protocol = describeKeyFor(askedAs) == ReadKey::DescribeGroups
                                 ? GroupProtocol::Classic
                                 : askedAs;
        group.members = std::move(told.members);
        notes.describedIn = m_sweep;
        return;
    }
    group.members.reset();
    if (!notes.listed) {
        group.state = GroupState::Unknown;
        notes.listedState.reset();
    }
    if (told.status == Status::Unsupported)
        notes.isUnsupported = true;
    else if (!notes.listed && group.commits.empty() && group.fault == Fault::None
             && faultOf(told.status) == Fault::Unreachable)
        group.fault = Fault::Unreachable;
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
        m_groups.at(name).commits.eraseIf([&topics, &doubted = doubted](const auto &entry) {
            const QString &topic = entry.first.topic;
            return doubted.contains(topic)
                   && (!topics.contains(topic) || topics.at(topic).fault != Fault::Denied);
        });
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
