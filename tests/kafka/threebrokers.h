// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/assessing.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"

#include <algorithm>

namespace lagwarden::testing {

/// Three brokers, and groups on all of them, each 10 behind on every partition of one topic.
class ThreeBrokers
{
public:
    static constexpr int partitions = 6;

    ThreeBrokers(int groups, const QStringList &properties = {})
        : cluster(3, properties)
    {
        KafkaAdmin admin(cluster.bootstrap());
        const auto stage = [&admin](const QString &topic, int replicas,
                                    const QStringList &readers) {
            admin.setPartitions(topic, partitions, replicas);
            admin.appendToEach(topic, 50);
            std::map<TopicPartition, qint64> offsets;
            for (int partition = 0; partition < partitions; ++partition)
                offsets[{topic, partition}] = 40;
            for (const QString &group : readers)
                admin.commit(group, offsets);
        };
        for (int group = 0; group < groups; ++group)
            m_groups << QString("group-%1").arg(group);
        stage("replicated", 3, m_groups);
        stage("single", 1, {"fragile"});
    }

    /// Whether every group on the replicated topic is read in full.
    bool allRead(const Assessment &now) const
    {
        return std::ranges::all_of(m_groups, [&now](const QString &name) {
            return now.find(name) && now.find(name)->totals.backlog.complete();
        });
    }

    /// A number may be missing while brokers fail, but never wrong.
    static bool nothingWrong(const Assessment &now)
    {
        return std::ranges::all_of(now.groups, [](const GroupLag &group) {
            return group.condition != Condition::NoCommits
                   && std::ranges::all_of(group.partitions, [](const PartitionLag &row) {
                          return row.status == PartitionStatus::Unreachable ? !row.backlog
                                                                            : row.backlog == 10;
                      });
        });
    }

    KafkaCluster cluster;

private:
    QStringList m_groups;
};

} // namespace lagwarden::testing
