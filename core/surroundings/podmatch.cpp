// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/surroundings/podmatch.h"

#include "core/base/text.h"

#include <QHostAddress>
#include <QRegularExpression>

#include <algorithm>

namespace lagwarden {
namespace {

/// Kafka writes `/10.1.2.3` or `name/10.1.2.3`, and spells IPv6 in full where Kubernetes does not.
QString plainAddress(const QString &host)
{
    return QHostAddress(host.section(u'/', -1).remove(u'[').remove(u']').section(u'%', 0, 0))
        .toString();
}

std::set<const Pod *> podsAt(const std::map<QString, std::set<const Pod *>> &index,
                             const QString &key)
{
    const auto found = index.find(key);
    return found == index.end() ? std::set<const Pod *>() : found->second;
}

} // namespace

MembersSeen lastMembersOf(const QString &group, ClusterInspector &inspector,
                          const std::stop_token &stop)
{
    qint64 byteBudget = 2'000'000;
    const GroupLog log =
        inspector.groupLogs({{group}, Instant::now().utc - 1h, 5s}, byteBudget, stop).front();
    MembersSeen last;
    for (const MemberChange &change : log.memberChanges) {
        if (!change.members.empty() && !change.members.front().host.isEmpty())
            last = {change.members, change.at};
    }
    return last;
}

PodIndex::PodIndex(const std::vector<Pod> &pods)
{
    for (const Pod &pod : pods) {
        for (const QString &address : pod.addresses)
            m_byAddress[plainAddress(address)].insert(&pod);
        m_byName[pod.name].insert(&pod);
        m_byOwner[pod.owner].push_back(&pod);
    }
    m_byAddress.erase(QString());
}

std::set<const Pod *> PodIndex::candidatesFor(const Member &member) const
{
    // Spring and Kafka Streams add a number to the instance id for each thread.
    static const QRegularExpression threadNumber(uR"(-\d+\z)"_s);
    std::set<const Pod *> named = podsAt(m_byName, member.instanceId);
    named.merge(podsAt(m_byName, QString(member.instanceId).remove(threadNumber)));
    std::set<const Pod *> addressed = podsAt(m_byAddress, plainAddress(member.host));
    std::set<const Pod *> both;
    std::ranges::set_intersection(named, addressed, std::inserter(both, both.end()));
    if (!both.empty())
        return both;
    named.merge(addressed);
    return named;
}

PodMatch PodIndex::match(const MembersSeen &seen) const
{
    PodMatch found{.workloads = seen.workloads};
    std::set<const Pod *> pods;
    for (const Member &member : seen.members) {
        std::set<const Pod *> fitting = candidatesFor(member);
        std::erase_if(fitting,
                      [&seen](const Pod *pod) { return seen.at && pod->createdAt > *seen.at; });
        if (fitting.size() > 1)
            found.ambiguous.insert(member.id);
        if (fitting.size() != 1)
            continue;
        const Pod *pod = *fitting.begin();
        pods.insert(pod);
        if (!seen.at)
            found.byMember[member.id] = pod;
        found.isByNameAlone |= !podsAt(m_byAddress, plainAddress(member.host)).contains(pod);
        if (!pod->owner.kind.isEmpty())
            found.workloads.insert(pod->owner);
    }
    for (const WorkloadName &workload : found.workloads) {
        if (const auto owned = m_byOwner.find(workload); owned != m_byOwner.end())
            pods.insert(owned->second.begin(), owned->second.end());
    }
    found.pods.assign(pods.begin(), pods.end());
    return found;
}

} // namespace lagwarden
