// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/causefinder.h"

#include "core/base/text.h"
#include "core/diagnosis/causes.h"

namespace lagwarden {
namespace {

constexpr Millis causePatience = 8s;

QString connectorBehind(const GroupLag &group)
{
    return connectorNameOf(
        group.name, group.members.empty() ? QString() : group.members.front().member.clientId);
}

} // namespace

CauseFinder::CauseFinder(const ClusterReader &reader, const Surroundings &surroundings,
                         bool readsRecords)
    : m_transactionInspector(reader.makeInspector())
    , m_quotaInspector(reader.makeInspector())
    , m_connect(surroundings.connect)
    , m_readsRecords(readsRecords)
    , m_disks(reader, m_stop.get_token())
{
    if (surroundings.kubernetes)
        m_pods.emplace(reader, surroundings.kubernetes, readsRecords, m_stop.get_token());
}

void CauseFinder::beforeDiagnosis(Assessment &assessment, ClusterArrivals &arrivals,
                                  const SweepScope &sweepScope, bool isHurried)
{
    m_disks.follow(assessment, arrivals, sweepScope.showsBrokers,
                   {assessment.at, isHurried, m_disks.answersAtOnce()});
}

void CauseFinder::askTransactions(const Assessment &assessment, const InquiryPace &pace)
{
    constexpr size_t maxPartitions = 64;
    if (!m_transactionInquiry.isDue(pace, 10s))
        return;
    TransactionQuery query{.brokers = answeringIds(assessment.brokers)};
    Offsets stable;
    // Those that hold a group up come first. A transaction of a few seconds is no news.
    for (const bool wantsStopped : {true, false}) {
        for (const GroupLag &group : assessment.groups) {
            if (wantsStopped && !group.finding(FindingCode::OpenTransaction))
                continue;
            for (const PartitionLag &row : group.partitions) {
                if (row.held == 0 || !row.leader || stable.size() == maxPartitions
                    || (wantsStopped ? !row.isStopped
                                     : !pace.isHurried && row.progress.heldFor < 10s))
                    continue;
                query.leaders[row.id] = *row.leader;
                stable[row.id] = *row.stable;
            }
        }
    }
    m_transactionInquiry.ask(stable.empty() ? InquiryPace{pace.now, false, true} : pace,
                             causePatience, [this, query, stable] {
                                 return TransactionsRead{
                                     stable, stable.empty() ? Transactions()
                                                            : m_transactionInspector->transactions(
                                                                  query, m_stop.get_token())};
                             });
}

void CauseFinder::giveTransactions(GroupLag &group, Millis now) const
{
    if (m_transactions.answers.empty())
        return;
    for (const PartitionLag &row : group.partitions) {
        const auto answer =
            row.held > 0 ? m_transactions.answers.find(row.id) : m_transactions.answers.end();
        if (answer != m_transactions.answers.end() && answer->second && *answer->second
            && m_transactions.stable.at(row.id) == row.stable
            && (*answer->second)->firstOffset <= row.stable)
            group.transactions[row.id] = **answer->second;
    }
    explainTransactions(group, m_transactions.answers, now);
}

void CauseFinder::askQuotas(const Assessment &assessment, const InquiryPace &pace)
{
    constexpr size_t maxSized = 5000;
    if (!m_quotaInquiry.isDue(pace, 30s))
        return;
    LogDirQuery query{answeringIds(assessment.brokers), std::set<TopicPartition>()};
    for (const GroupLag &group : assessment.groups) {
        if (!mayBeThrottled(group))
            continue;
        for (const PartitionLag &row : group.partitions) {
            if (query.partitions->size() < maxSized)
                query.partitions->insert(row.id);
        }
    }
    if (query.partitions->empty() || query.brokers.empty())
        return;
    m_quotaInquiry.ask(pace, causePatience, [this, query, stop = m_stop.get_token()] {
        const Result<Quotas> quotas = m_quotaInspector->quotas(query.brokers.front(), stop);
        if (!quotas)
            return QuotasRead{quotas.failure()};
        return !quotas->consumers.empty()
                   ? QuotasRead{quotas->consumers, m_quotaInspector->logDirs(query, stop)}
                   : QuotasRead();
    });
}

void CauseFinder::takeQuotas(Assessment &assessment, const InquiryPace &pace)
{
    const std::optional<QuotasRead> read = m_quotaInquiry.take(pace);
    if (read)
        m_quotaLack = read->quotas ? std::nullopt : std::optional(read->quotas.failure());
    if (m_quotaLack && std::ranges::any_of(assessment.groups, mayBeThrottled))
        assessment.lacks.push_back(*m_quotaLack);
    if (!read || !read->quotas)
        return;
    m_quotas = *read->quotas;
    m_sizes.clear();
    for (const GroupLag &group : assessment.groups) {
        if (m_quotas.empty() || !mayBeThrottled(group))
            continue;
        for (const PartitionLag &row : group.partitions) {
            const TopicLag &topic =
                *std::ranges::lower_bound(group.topics, row.id.topic, {}, &TopicLag::name);
            const std::optional<double> each =
                bytesPerOffset(replicaBytes(read->sizes, row.leader, row.id), row.start, row.end,
                               topic.recordSize);
            if (each
                && sizeFollowsOffsets(topic.compacts,
                                      topic.overrides.value_or(QMap<QString, QString>())))
                m_sizes[row.id] = *each;
        }
    }
}

void CauseFinder::askConnect(const Assessment &assessment, const QString &focus,
                             const InquiryPace &pace)
{
    if (!m_connect || !m_connectInquiry.isDue(pace, 5s))
        return;
    std::optional<Millis> rest;
    for (const GroupLag &group : assessment.groups) {
        if (connectorBehind(group).isEmpty())
            continue;
        const bool isUrgent = group.trouble() || group.name == focus
                              || m_added.contains({group.name, FindingCode::TaskFailed});
        rest = std::min<Millis>(rest.value_or(30s), isUrgent ? 5s : 30s);
    }
    if (!rest)
        m_connectLack.reset();
    if (!rest || !m_connectInquiry.isDue(pace, *rest))
        return;
    m_connectInquiry.ask(
        pace, causePatience,
        [this, clusterId = assessment.clusterId, stop = m_stop.get_token()]() -> Connectors {
            const Result<> serves = checkServes(*m_connect, clusterId, stop);
            Result<std::map<QString, Connector>> all =
                serves ? m_connect->connectors(stop) : serves.failure();
            if (!all)
                return all.failure();
            Connectors sinks;
            for (auto &[name, connector] : *all) {
                for (ConnectTask &task : connector.tasks) {
                    if (!m_readsRecords) // An exception's message may quote a record.
                        task.trace =
                            rootCauseOf(task.trace).section(u':', 0, 0).section(u' ', 0, 0);
                }
                if (connector.isSink)
                    (*sinks)[name] = std::make_shared<const Connector>(std::move(connector));
            }
            return sinks;
        });
}

void CauseFinder::giveConnectors(Assessment &assessment, const InquiryPace &pace)
{
    if (std::optional<Connectors> read = m_connectInquiry.take(pace); read && *read) {
        m_connectors = std::move(**read);
        m_connectorsAt = pace.now.utc;
        m_connectLack.reset();
    } else if (read) {
        m_connectLack = read->failure();
    }
    if (m_connectLack || m_connectInquiry.isOverdue())
        assessment.lacks.push_back(
            m_connectLack.value_or(Failure{Tr::tr("Kafka Connect is slow to answer.")}));
    if (m_connectLack && pace.now.utc - m_connectorsAt > lastAnswerLasts)
        m_connectors.clear();
    if (m_connectors.empty())
        return;
    for (GroupLag &group : assessment.groups) {
        if (const auto found = m_connectors.find(connectorBehind(group));
            found != m_connectors.end())
            group.connector = found->second;
    }
}

void CauseFinder::add(GroupLag &group, FindingCode code, std::optional<Finding> found, Millis now)
{
    const std::pair key(group.name, code);
    if (found) {
        Added &added = m_added.try_emplace(key, Added{.firstFoundAt = now}).first->second;
        added.finding = std::move(*found);
        added.lastFoundAt = now;
    }
    // A throttled group's rate wavers, so that finding outlasts a few polls that miss it.
    const auto added = m_added.find(key);
    if (added != m_added.end()
        && (added->second.lastFoundAt == now || code == FindingCode::Throttled))
        addCause(group, added->second.finding, added->second.firstFoundAt);
}

void CauseFinder::afterDiagnosis(Assessment &assessment, const SweepScope &sweepScope,
                                 bool isHurried)
{
    const InquiryPace pace{assessment.at, isHurried, m_disks.answersAtOnce()};
    askTransactions(assessment, pace);
    askQuotas(assessment, pace);
    askConnect(assessment, sweepScope.focus, pace);
    if (m_pods) {
        m_pods->ask(assessment, sweepScope.focus, pace);
        m_pods->deliver(assessment, pace);
    }
    if (std::optional<TransactionsRead> read = m_transactionInquiry.take(pace))
        m_transactions = std::move(*read);
    takeQuotas(assessment, pace);
    giveConnectors(assessment, pace);

    const Millis now = assessment.at.utc;
    std::erase_if(m_added, [now](const auto &entry) {
        return std::chrono::abs(now - entry.second.lastFoundAt) > 30s;
    });
    for (GroupLag &group : assessment.groups) {
        if (group.fault != Fault::None)
            continue;
        giveTransactions(group, now);
        if (!m_quotas.empty() && mayBeThrottled(group))
            add(group, FindingCode::Throttled, findThrottling(group, m_quotas, m_sizes), now);
        if (group.pods)
            add(group, FindingCode::MemberRestarting, findRestartingMembers(group, now), now);
        if (group.connector)
            add(group, FindingCode::TaskFailed, findFailedTasks(group), now);
    }
}

} // namespace lagwarden
