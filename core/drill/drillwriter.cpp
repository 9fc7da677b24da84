// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillwriter.h"

#include "core/base/text.h"

namespace lagwarden::drill {

std::map<TopicPartition, WriteReply>
DrillWriter::writeCommits(const WritePermit &, const QString &group, const Group &,
                          const std::map<TopicPartition, Commit> &commits)
{
    const std::scoped_lock lock(m_run->mutex);
    SimulatedGroup &simulated = m_run->cluster.groupOrNew(group);
    std::map<TopicPartition, WriteReply> replies;
    for (const auto &[id, commit] : commits) {
        if (simulated.hasMembers()) {
            replies[id] = {WriteReply::Refused, Tr::tr("a consumer has joined the group")};
            continue;
        }
        simulated.overwrite(id, commit);
        replies[id] = {WriteReply::Stored};
    }
    return replies;
}

std::vector<DeliveryResult> DrillWriter::produce(const WritePermit &,
                                                 const std::vector<Message> &messages)
{
    const std::scoped_lock lock(m_run->mutex);
    std::vector<DeliveryResult> deliveries;
    for (const auto &[to, record] : messages) {
        if (m_run->cluster.reachableLog(to))
            deliveries.push_back({{WriteReply::Stored}, m_run->cluster.store(to, record)});
        else
            deliveries.push_back({{WriteReply::Refused, Tr::tr("its leader does not answer")}});
    }
    return deliveries;
}

WriteReply DrillWriter::growTopic(const WritePermit &, const QString &topic, int total)
{
    const std::scoped_lock lock(m_run->mutex);
    m_run->cluster.grow(topic, total);
    return {WriteReply::Stored};
}

WriteReply DrillWriter::configureTopic(const WritePermit &, const QString &topic,
                                       const TopicSettings &settings)
{
    const std::scoped_lock lock(m_run->mutex);
    for (const auto &[name, value] : settings)
        m_run->cluster.configure(topic, name, value);
    return {WriteReply::Stored};
}

WriteReply DrillWriter::setProducerQuotas(const WritePermit &, int, const QuotaSettings &settings)
{
    const std::scoped_lock lock(m_run->mutex);
    for (const auto &[entity, rate] : settings) {
        if (rate)
            m_run->cluster.quotas.producers[entity] = *rate;
        else
            m_run->cluster.quotas.producers.erase(entity);
    }
    return {WriteReply::Stored};
}

WriteReply DrillWriter::fenceProducer(const WritePermit &permit, const Transaction &transaction)
{
    return transaction.kind == Transaction::Hanging ? WriteReply{WriteReply::Stored}
                                                    : abortTransaction(permit, transaction);
}

WriteReply DrillWriter::abortTransaction(const WritePermit &, const Transaction &transaction)
{
    const std::scoped_lock lock(m_run->mutex);
    m_run->cluster.setTransactionOpen(transaction.partition, false);
    return {WriteReply::Stored};
}

void DrillWriter::rehearseScale(const QString &group, int members)
{
    const std::scoped_lock lock(m_run->mutex);
    m_run->cluster.setMembers(group, members);
}

void DrillWriter::rehearseConsumers(const QString &group, bool running)
{
    const std::scoped_lock lock(m_run->mutex);
    m_run->cluster.setRunning(group, running);
}

} // namespace lagwarden::drill
