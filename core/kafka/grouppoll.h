// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterreader.h"
#include "core/cluster/watchlist.h"
#include "core/kafka/brokerqueues.h"
#include "core/kafka/groupbatches.h"

#include <unordered_map>

namespace lagwarden::kafka {

/// The group half of a sweep, and what is remembered of groups between sweeps.
class GroupPoll
{
public:
    using Names = std::set<QString>;

    /// Marks every group unread. A listed group that fails `filter` is left out, unless named.
    void beginSweep(const SweepScope &sweepScope,
                    const std::function<bool(const QString &)> &filter);
    void list(BrokerQueues &queues, int broker);
    /// Asks for the commits of these groups, and for the members of those that are due.
    void read(BrokerQueues &queues, const Names &names);
    /// Returns the topics on which a group has just lost all its commits. Describe them next.
    Names topicsInDoubt() const;
    /// Drops the commits on topicsInDoubt(), unless it is an ACL on the topic that hides them.
    void settleDoubts(const std::map<QString, Topic> &topics);
    /// Forgets deleted groups. With `hidesTopics`, ACLs keep some topics out of sight.
    void endSweep(bool hidesTopics);

    /// Drops the groups that are past the limits. True when there were any.
    bool narrow(const std::map<QString, Topic> &topics);
    int leftOut() const { return m_watchList.leftOut(); }

    void markAllNotFound();

    /// Whether there are groups to read, and no broker has ever acted as the coordinator of any.
    bool lacksCoordinators() const { return !m_groups.empty() && !m_mayHaveCoordinator; }
    Names names() const;
    Names takeMoved() { return std::exchange(m_moved, {}); }
    const std::map<QString, Group> &groups() const { return m_groups; }
    bool hasListed(int broker) const { return m_listedBrokers.contains(broker); }

private:
    struct Notes
    {
        bool listed = false;
        std::optional<GroupState> listedState;
        quint64 describedIn = 0; ///< A sweep's number; 0 when a description is needed now.
        int failedFetches = 0;   ///< These two count calls in a row, and include one under way.
        int failedDescriptions = 0;
        bool isUnsupported = false;
        bool deniesTopics = false; ///< Its description was refused for a topic that it reads.
    };

    bool covers(const QString &name) const;
    bool isAwaited(const QString &name) const;
    void takeListing(int broker, const ListingReply &reply);
    void fetchCommits(BrokerQueues &queues, const GroupBatches::Call &call);
    bool takeCommits(const QString &name, int broker, GroupCommits &&reply, Instant at);
    void addDescription(GroupBatches &batches, const QString &name);
    void describe(BrokerQueues &queues, const GroupBatches &batches);
    void describeAsConsumerGroups(BrokerQueues &queues, int broker, const QStringList &names);
    void takeDescription(const QString &name, GroupProtocol askedAs, GroupDescription &&told);
    Names dueForDescription(const Names &names) const;

    SweepScope m_sweepScope;
    std::function<bool(const QString &)> m_filter;
    std::map<QString, Group> m_groups;
    std::unordered_map<QString, Notes> m_notes;
    WatchList m_watchList;
    std::set<int> m_listedBrokers;
    Names m_moved;
    std::map<QString, Names> m_inDoubt; ///< Maps a group to its topicsInDoubt().
    quint64 m_sweep = 0;
    bool m_mayHaveCoordinator = false;
};

} // namespace lagwarden::kafka
