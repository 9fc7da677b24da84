// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillwriter.h"

#include "core/base/text.h"

namespace lagwarden::drill {

std::map<TopicPartition, WriteReply>
DrillWriter::writeCommits(const WritePermit &, const QString &group, int,
                          const std::map<TopicPartition, Commit> &commits)
{
    const std::scoped_lock lock(m_stage->mutex);
    SimulatedGroup &simulated = m_stage->cluster.group(group);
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

void DrillWriter::rehearseConsumers(const QString &group, bool running)
{
    const std::scoped_lock lock(m_stage->mutex);
    m_stage->cluster.setRunning(group, running);
}

} // namespace lagwarden::drill
