// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/cluster/kubernetesapi.h"

namespace lagwarden {

/// A group's members, as they were at one moment.
struct MembersSeen
{
    std::vector<Member> members;
    /// In UTC. It is set if they have left since, and a younger pod may have one's address.
    std::optional<Millis> at;
    /// What they were known to run in. A rollout may since have replaced every pod.
    std::set<WorkloadName> workloads;
};

/// Reads who a group's last members were from __consumer_offsets, within a small budget. That finds
/// the pods of a group whose members all crashed before anyone watched.
MembersSeen lastMembersOf(const QString &group, ClusterInspector &inspector,
                          const std::stop_token &stop);

struct PodMatch
{
    std::map<QString, const Pod *> byMember; ///< The key is the member's id.
    std::set<QString> ambiguous;             ///< More than one pod fits each of these members.
    std::set<WorkloadName> workloads;
    bool isByNameAlone = false; ///< Some member's address is not that of its pod.
    /// The members' pods and all others of their workloads, as a pod that crashes is no member.
    std::vector<const Pod *> pods;
};

/// Finds members' pods by address or by instance id. The pods must outlive it.
class PodIndex
{
public:
    explicit PodIndex(const std::vector<Pod> &pods);

    PodMatch match(const MembersSeen &seen) const;

private:
    std::set<const Pod *> candidatesFor(const Member &member) const;

    std::map<QString, std::set<const Pod *>> m_byAddress;
    std::map<QString, std::set<const Pod *>> m_byName;
    std::map<WorkloadName, std::vector<const Pod *>> m_byOwner;
};

} // namespace lagwarden
