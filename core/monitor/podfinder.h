// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/assessment/runtime.h"
#include "core/cluster/clusterreader.h"
#include "core/monitor/inquiry.h"
#include "core/surroundings/podmatch.h"

namespace lagwarden {

/// Finds the pods of each group. Members are matched only with a list of pods that was read just
/// after them, since a pod's address soon passes to another.
class PodFinder
{
public:
    PodFinder(const ClusterReader &reader, std::shared_ptr<KubernetesApi> kubernetes,
              bool readsRecords, std::stop_token stop);

    void ask(const Assessment &assessment, const QString &focus, const InquiryPace &pace);
    /// Gives the groups their pods, as they were last read.
    void deliver(Assessment &assessment, const InquiryPace &pace);

private:
    struct Wanted
    {
        QString group;
        std::vector<Member> members;
        bool isTroubled = false;
    };
    struct Answer
    {
        std::map<QString, std::shared_ptr<const GroupPods>> groups;
        std::optional<Failure> lack;
        bool hasFailed = false;
    };

    void dateRollbacks(std::vector<Rollout> &rollouts, Millis now);
    Answer read(const std::vector<Wanted> &wanted, Millis now);
    MembersSeen membersOf(const Wanted &wanted, Millis now, int &searchesLeft);
    void addLogs(GroupPods &pods, Millis now, int &readsLeft);

    std::unique_ptr<ClusterInspector> m_inspector;
    std::shared_ptr<KubernetesApi> m_kubernetes;
    bool m_readsRecords;
    std::stop_token m_stop;
    /// These four belong to the inquiry's thread. A log is kept by its pod's id and restarts.
    std::map<QString, MembersSeen> m_lastMembers;
    std::map<std::pair<QString, int>, QString> m_logs;
    std::map<WorkloadName, qint64> m_revisions; ///< The latest of each at the last reading.
    std::map<std::pair<WorkloadName, qint64>, Millis> m_rollbacks;
    Answer m_answer;
    Millis m_answeredAt{};
    Inquiry<Answer> m_inquiry; ///< It comes last, so that it ends before what it uses.
};

} // namespace lagwarden
