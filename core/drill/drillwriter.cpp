// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillwriter.h"

#include "core/base/text.h"

namespace lagwarden::drill {

std::map<TopicPartition, WriteReply>
DrillWriter::writeCommits(const WritePermit &, const QString &group, const Group &,
                          const std::map<TopicPartition, Commit> &commits)
{
    const std::scoped_lock lock(m_stage->mutex);
    SimulatedGroup &simulated = m_stage->cluster.groupOrNew(group);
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

std::vector<Receipt> DrillWriter::produce(const WritePermit &, const std::vector<Parcel> &parcels)
{
    const std::scoped_lock lock(m_stage->mutex);
    std::vector<Receipt> receipts;
    for (const auto &[to, record] : parcels) {
        if (m_stage->cluster.reachableLog(to))
            receipts.push_back({{WriteReply::Stored}, m_stage->cluster.store(to, record)});
        else
            receipts.push_back({{WriteReply::Refused, Tr::tr("its leader does not answer")}});
    }
    return receipts;
}

WriteReply DrillWriter::growTopic(const WritePermit &, const QString &topic, int total)
{
    const std::scoped_lock lock(m_stage->mutex);
    m_stage->cluster.grow(topic, total);
    return {WriteReply::Stored};
}

WriteReply DrillWriter::configureTopic(const WritePermit &, const QString &topic,
                                       const TopicSettings &settings)
{
    const std::scoped_lock lock(m_stage->mutex);
    for (const auto &[name, value] : settings)
        m_stage->cluster.configure(topic, name, value);
    return {WriteReply::Stored};
}

void DrillWriter::rehearseQuota(const QString &topic, std::optional<double> rate)
{
    const std::scoped_lock lock(m_stage->mutex);
    m_stage->cluster.setQuota(topic, rate);
}

void DrillWriter::rehearseScale(const QString &group, int members)
{
    const std::scoped_lock lock(m_stage->mutex);
    m_stage->cluster.setMembers(group, members);
}

void DrillWriter::rehearseConsumers(const QString &group, bool running)
{
    const std::scoped_lock lock(m_stage->mutex);
    m_stage->cluster.setRunning(group, running);
}

} // namespace lagwarden::drill
