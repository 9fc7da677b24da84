// SPDX-License-Identifier: GPL-3.0-or-later
// The part of KafkaInspector that asks about disks, leaders, quotas and transactions.
#include "core/base/text.h"
#include "core/kafka/brokermessages.h"
#include "core/kafka/kafkainspector.h"

namespace lagwarden::kafka {

std::vector<RawReply> KafkaInspector::ask(const std::vector<BrokerCall> &calls,
                                          const std::stop_token &stop)
{
    std::vector<RawReply> replies(calls.size());
    std::vector<Call> sends;
    sends.reserve(calls.size());
    for (size_t index = 0; index < calls.size(); ++index) {
        sends.emplace_back([&, index](const std::function<void()> &done) {
            const auto &[broker, key, request] = calls[index];
            m_admin->read(broker, key, request, [&replies, index, done](const RawReply &reply) {
                replies[index] = reply;
                done();
            });
        });
    }
    run(sends, stop);
    return replies;
}

std::vector<BrokerLogDirs> KafkaInspector::logDirs(const LogDirQuery &query,
                                                   const std::stop_token &stop)
{
    std::vector<BrokerCall> calls;
    calls.reserve(query.brokers.size());
    for (const int broker : query.brokers)
        calls.push_back({broker, ReadKey::DescribeLogDirs, logDirsRequest(query.partitions)});
    std::vector<BrokerLogDirs> answers;
    for (const RawReply &raw : ask(calls, stop)) {
        auto [status, dirs] = decodeLogDirs(raw);
        answers.push_back({query.brokers[answers.size()], faultOf(status),
                           status == Status::Ok ? std::move(dirs) : std::vector<LogDir>()});
    }
    return answers;
}

std::optional<std::map<int, Leadership>> KafkaInspector::leaderships(int broker,
                                                                     const std::stop_token &stop)
{
    const TopicsReply reply = decodeTopics(
        ask({{broker, ReadKey::Metadata, topicsRequest(std::nullopt, false)}}, stop).front());
    if (reply.status != Status::Ok)
        return std::nullopt;
    std::map<int, Leadership> led;
    for (const TopicsReply::Entry &entry : reply.topics) {
        for (const PartitionLog &log : entry.topic.partitions) {
            if (log.leader)
                led[*log.leader].add(log);
        }
    }
    return led;
}

Result<Quotas> KafkaInspector::quotas(int broker, const std::stop_token &stop)
{
    const auto [status, quotas] =
        decodeQuotas(ask({{broker, ReadKey::DescribeClientQuotas, quotasRequest()}}, stop).front());
    if (status == Status::Ok)
        return quotas;
    return Failure{Tr::tr("The quotas cannot be read."),
                   status == Status::Denied ? Tr::tr("It needs DescribeConfigs on the cluster.")
                   : status == Status::Unsupported
                       ? Tr::tr("This cluster does not offer them. Kafka does from 2.6 on.")
                       : Tr::tr("Broker %1 did not answer.").arg(broker)};
}

Transactions KafkaInspector::transactions(const TransactionQuery &query,
                                          const std::stop_token &stop)
{
    return findTransactions(query,
                            [&](const std::vector<BrokerCall> &calls) { return ask(calls, stop); });
}

} // namespace lagwarden::kafka
