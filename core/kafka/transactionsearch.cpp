// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/transactionsearch.h"

#include "core/base/text.h"
#include "core/kafka/commitlog.h"
#include "core/kafka/topicmessages.h"
#include "core/kafka/transactionmessages.h"

#include <QUuid>

#include <algorithm>
#include <ranges>

namespace lagwarden::kafka {
namespace {

const QString transactionLog = u"__transaction_state"_s;

Failure producersFailure(Status status)
{
    if (status == Status::Denied)
        return {Tr::tr("Naming its producer needs Read on the topic.")};
    if (status == Status::Unsupported)
        return {Tr::tr("Naming its producer needs Kafka 3.0 or later.")};
    return {Tr::tr("The partition's leader has not said who its producers are.")};
}

/// Gives the earliest transaction that is open on each partition.
Transactions askLeaders(const std::map<TopicPartition, int> &leaders, const AskBrokers &ask)
{
    std::map<int, std::set<TopicPartition>> byLeader;
    for (const auto &[id, leader] : leaders)
        byLeader[leader].insert(id);
    std::vector<BrokerCall> calls;
    calls.reserve(byLeader.size());
    for (const auto &[leader, partitions] : byLeader)
        calls.push_back({leader, ReadKey::DescribeProducers, producersRequest(partitions)});
    Transactions found;
    for (size_t index = 0; const RawReply &raw : ask(calls)) {
        const int leader = calls[index++].broker;
        ValueReply<OpenByPartition> reply = decodeProducers(raw);
        for (const TopicPartition &id : byLeader.at(leader)) {
            const auto &[status, open] = reply.value[id];
            if (reply.status != Status::Ok || status != Status::Ok) {
                found[id] = producersFailure(reply.status == Status::Ok ? status : reply.status);
                continue;
            }
            std::optional<Transaction> &first = *found[id];
            if (open.empty())
                continue;
            first = std::ranges::min(open, {}, &Transaction::firstOffset);
            first->leader = leader;
            first->laterOnes = int(open.size()) - 1;
        }
    }
    return found;
}

std::map<QString, TransactionState> statesOf(const std::map<int, QStringList> &byCoordinator,
                                             const AskBrokers &ask)
{
    std::vector<BrokerCall> calls;
    calls.reserve(byCoordinator.size());
    for (const auto &[broker, ids] : byCoordinator)
        calls.push_back({broker, ReadKey::DescribeTransactions, describeTransactionsRequest(ids)});
    std::map<QString, TransactionState> states;
    for (const RawReply &raw : ask(calls)) {
        if (auto reply = decodeTransactionStates(raw); reply.status == Status::Ok)
            states.merge(reply.value);
    }
    return states;
}

/// The leaders of the transaction log's partitions, in order. They are the coordinators.
Result<std::vector<int>> coordinatorsBy(int broker, const AskBrokers &ask)
{
    const TopicsReply reply = decodeTopics(
        ask({{broker, ReadKey::Metadata, topicsRequest(QStringList{transactionLog}, false)}})
            .front());
    const Fault fault = reply.faultOf(transactionLog);
    if (fault == Fault::Denied)
        return Failure{Tr::tr("To tell needs Describe on the topic __transaction_state.")};
    std::vector<int> leaders;
    if (fault == Fault::NotFound)
        return leaders;
    if (fault != Fault::None)
        return Failure{Tr::tr("The coordinators are not known.")};
    for (const PartitionLog &log : reply.topics.front().topic.partitions)
        leaders.push_back(log.leader.value_or(-1));
    return leaders;
}

/// ACLs are bound to names and prefixes. So every transactional id is treated as one of those names
/// is, or as one with a new ending, or as one that is wholly new. A broker checks the right before
/// it looks whether the id exists.
Result<> checkNoIdIsHidden(int broker, const AskBrokers &ask)
{
    const auto acls =
        decodeAclNames(ask({{broker, ReadKey::DescribeAcls, transactionAclsRequest()}}).front());
    if (acls.status != Status::Ok)
        return Failure{acls.status == Status::Denied
                           ? Tr::tr("To tell needs Describe on the cluster.")
                           : Tr::tr("The ACLs on transactional ids cannot be read.")};
    const QString unused = QUuid::createUuid().toString();
    QStringList ids{unused};
    for (const QString &name : acls.value) {
        // The wildcard is no prefix, and Kafka does not apply it to an id that begins with a star.
        if (name != u"*")
            ids << name << name + unused;
    }
    ids.removeDuplicates();
    const std::map<QString, TransactionState> states = statesOf({{broker, ids}}, ask);
    const auto isDenied = [](const auto &entry) { return entry.second.status == Status::Denied; };
    if (std::ssize(states) != ids.size() || std::ranges::any_of(states, isDenied))
        return Failure{Tr::tr("To tell needs Describe on every transactional id.")};
    return {};
}

/// A new leader of the transaction log lists nothing, with no error, until it has taken up its
/// duty. Asked about an id in that partition, it does say whether it is the coordinator yet.
bool areAllOnDuty(const std::vector<int> &coordinators, const AskBrokers &ask)
{
    const QString stem = QUuid::createUuid().toString();
    std::set<int> covered;
    std::map<int, QStringList> ids;
    for (int number = 0; covered.size() < coordinators.size(); ++number) {
        const QString id = stem + QString::number(number);
        // Transactional ids are spread over their log as groups are over theirs.
        const int partition = offsetsPartitionOf(id, int(coordinators.size()));
        if (covered.insert(partition).second)
            ids[coordinators[partition]] << id;
    }
    if (ids.contains(-1)) // A partition has no leader.
        return false;
    const std::map<QString, TransactionState> states = statesOf(ids, ask);
    return std::ranges::count(states | std::views::values, Status::NotFound,
                              &TransactionState::status)
           == std::ssize(coordinators);
}

struct Listing
{
    std::map<qint64, std::pair<int, QString>> owners; ///< By producer: its coordinator and id.
    Result<> isWhole;                                 ///< No other producer is known to any.

    /// False if a broker has not answered.
    bool add(const std::set<int> &brokers, const std::set<qint64> &producers, const AskBrokers &ask)
    {
        std::vector<BrokerCall> calls;
        calls.reserve(brokers.size());
        for (const int broker : brokers)
            calls.push_back(
                {broker, ReadKey::ListTransactions, listTransactionsRequest(producers)});
        bool haveAllAnswered = true;
        for (size_t index = 0; const RawReply &raw : ask(calls)) {
            const int broker = calls[index++].broker;
            const auto [status, ids] = decodeTransactionList(raw);
            haveAllAnswered = haveAllAnswered && status == Status::Ok;
            for (const auto &[producer, id] : ids) {
                if (status == Status::Ok && producers.contains(producer))
                    owners[producer] = {broker, id};
            }
        }
        return haveAllAnswered;
    }
};

Listing listOwners(const std::vector<int> &brokers, const std::vector<Transaction *> &open,
                   const AskBrokers &ask)
{
    std::set<qint64> producers;
    for (const Transaction *one : open)
        producers.insert(one->producerId);
    Listing listing;
    listing.add({brokers.begin(), brokers.end()}, producers, ask);
    if (listing.owners.size() == producers.size())
        return listing;

    // That none knows a producer takes a listing during which every coordinator stays on duty.
    const int anyBroker = open.front()->leader;
    const Result<std::vector<int>> coordinators = coordinatorsBy(anyBroker, ask);
    listing.isWhole = coordinators ? checkNoIdIsHidden(anyBroker, ask) : coordinators.failure();
    if (listing.isWhole
        && (!areAllOnDuty(*coordinators, ask)
            || !listing.add({coordinators->begin(), coordinators->end()}, producers, ask)
            || !areAllOnDuty(*coordinators, ask)))
        listing.isWhole = Failure{Tr::tr("A coordinator is away, loading or moving.")};
    return listing;
}

void takeState(Transaction &open, const TransactionState &known)
{
    if (known.status != Status::Ok || known.producerId != open.producerId) {
        open.doubt = Tr::tr("Its coordinator has not said what state it is in.");
        return;
    }
    open.timeout = known.timeout;
    open.mayGoOn = known.producerEpoch <= open.producerEpoch;
    for (const TopicPartition &id : known.partitions)
        open.topics << id.topic;
    open.topics.removeDuplicates();
    const bool includesIt = known.partitions.contains(open.partition);
    // A coordinator strikes a partition off as its marker is written, and lists it again if it
    // has to start over. So nothing is concluded from a transaction that is ending.
    if (known.state.startsWith(u"Prepare"))
        open.kind = Transaction::Ending;
    else
        open.kind = includesIt ? Transaction::Slow : Transaction::Hanging;
    if (includesIt && known.startedAt > 0ms)
        open.since = known.startedAt;
}

void askCoordinators(const std::vector<int> &brokers, const std::vector<Transaction *> &open,
                     const AskBrokers &ask)
{
    const Listing listing = listOwners(brokers, open, ask);
    std::map<int, QStringList> byCoordinator;
    for (const auto &[producer, owner] : listing.owners)
        byCoordinator[owner.first] << owner.second;
    std::map<QString, TransactionState> states = statesOf(byCoordinator, ask);
    for (Transaction *one : open) {
        if (const auto owner = listing.owners.find(one->producerId);
            owner != listing.owners.end()) {
            std::tie(one->coordinator, one->transactionalId) = owner->second;
            takeState(*one, states[one->transactionalId]);
        } else if (listing.isWhole) {
            one->kind = Transaction::Hanging;
        } else {
            one->doubt = listing.isWhole.failure().what;
        }
    }
}

} // namespace

Transactions findTransactions(const TransactionQuery &query, const AskBrokers &ask)
{
    Transactions found = askLeaders(query.leaders, ask);
    std::vector<Transaction *> open;
    for (auto &[id, one] : found) {
        if (one && *one)
            open.push_back(&**one);
    }
    if (open.empty())
        return found;
    askCoordinators(query.brokers, open, ask);

    // One that ended between the leader's answer and the coordinator's only seems to hang.
    std::map<TopicPartition, int> suspected;
    for (const Transaction *one : open) {
        if (one->kind == Transaction::Hanging)
            suspected[one->partition] = one->leader;
    }
    for (auto &[id, again] : askLeaders(suspected, ask)) {
        const Transaction &first = **found.at(id);
        if (again && *again && (*again)->firstOffset == first.firstOffset
            && (*again)->producerEpoch == first.producerEpoch)
            continue;
        if (again && *again)
            (*again)->doubt = Tr::tr("It changed while it was being read.");
        found.at(id) = again;
    }
    return found;
}

} // namespace lagwarden::kafka
