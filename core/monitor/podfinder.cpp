// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/podfinder.h"

#include "core/base/text.h"

namespace lagwarden {
namespace {

GroupPods podsOf(const PodMatch &match, const PodList &list, Millis now)
{
    GroupPods found{.ambiguous = match.ambiguous};
    std::map<const Pod *, QStringList> members;
    for (const auto &[member, pod] : match.byMember)
        members[pod] << member;
    for (const Pod *pod : match.pods)
        found.pods.push_back({*pod, members[pod]});
    std::ranges::sort(found.pods, {}, [now](const GroupPod &one) {
        return std::tuple(!one.pod.isCrashLooping(), !restartsLately(one.pod, now), one.pod.name);
    });
    std::ranges::copy_if(
        list.rollouts, std::back_inserter(found.rollouts), [&](const Rollout &rollout) {
            return match.workloads.contains(rollout.workload) && rollout.at > now - 24h;
        });
    return found;
}

} // namespace

PodFinder::PodFinder(const ClusterReader &reader, std::shared_ptr<KubernetesApi> kubernetes,
                     bool readsRecords, std::stop_token stop)
    : m_inspector(reader.makeInspector())
    , m_kubernetes(std::move(kubernetes))
    , m_readsRecords(readsRecords)
    , m_stop(std::move(stop))
{}

MembersSeen PodFinder::membersOf(const Wanted &wanted, Millis now, int &searchesLeft)
{
    if (!wanted.members.empty()) {
        m_lastMembers[wanted.group] = {wanted.members, now};
        return {wanted.members};
    }
    MembersSeen &last = m_lastMembers[wanted.group];
    if (last.members.empty() && last.at < now - 10min && wanted.isTroubled && m_readsRecords
        && searchesLeft-- > 0) {
        last = lastMembersOf(wanted.group, *m_inspector, m_stop);
        last.at = last.at.value_or(now); // A search that finds nobody is tried again later.
    }
    return last;
}

/// A rollback is dated only if it is seen to happen, between two readings.
void PodFinder::dateRollbacks(std::vector<Rollout> &rollouts, Millis now)
{
    std::map<WorkloadName, qint64> latest;
    for (Rollout &one : rollouts) {
        const std::pair key(one.workload, one.revision);
        latest[one.workload] = std::max(latest[one.workload], one.revision);
        if (!one.at && m_revisions.contains(one.workload)
            && one.revision > m_revisions.at(one.workload))
            m_rollbacks[key] = now;
        if (m_rollbacks.contains(key))
            one.at = m_rollbacks.at(key);
    }
    m_revisions = std::move(latest);
    std::erase_if(m_rollbacks, [now](const auto &entry) { return now - entry.second > 24h; });
}

void PodFinder::addLogs(GroupPods &pods, Millis now, int &readsLeft)
{
    for (GroupPod &one : pods.pods) {
        const std::pair run(one.pod.uid, one.pod.restarts);
        if (!restartsLately(one.pod, now))
            continue;
        if (!m_readsRecords)
            one.log = Failure{Tr::tr(
                "A log may quote records, and this cluster's profile forbids reading those.")};
        else if (m_logs.contains(run))
            one.log = m_logs.at(run);
        else if (readsLeft-- > 0)
            one.log = m_kubernetes->log(one.pod, m_stop);
        if (one.log && !one.log->isEmpty())
            m_logs[run] = *one.log = printableLines(*one.log);
    }
}

PodFinder::Answer PodFinder::read(const std::vector<Wanted> &wanted, Millis now)
{
    Result<PodList> list = m_kubernetes->pods(m_stop);
    if (!list)
        return {.lack = list.failure(), .hasFailed = true};
    dateRollbacks(list->rollouts, now);
    const PodIndex index(list->pods);
    Answer answer{.lack = list->lack};
    int searchesLeft = 2;
    int readsLeft = 3;
    std::set<QString> groups;
    for (const Wanted &one : wanted) {
        groups.insert(one.group);
        const PodMatch match = index.match(membersOf(one, now, searchesLeft));
        m_lastMembers[one.group].workloads = match.workloads;
        if (match.pods.empty() && match.ambiguous.empty())
            continue;
        GroupPods pods = podsOf(match, *list, now);
        pods.context = m_kubernetes->context();
        addLogs(pods, now, readsLeft);
        answer.groups[one.group] = std::make_shared<const GroupPods>(std::move(pods));
    }
    std::set<std::pair<QString, int>> runs;
    for (const Pod &pod : list->pods)
        runs.emplace(pod.uid, pod.restarts);
    std::erase_if(m_logs, [&runs](const auto &entry) { return !runs.contains(entry.first); });
    std::erase_if(m_lastMembers,
                  [&groups](const auto &entry) { return !groups.contains(entry.first); });
    return answer;
}

void PodFinder::ask(const Assessment &assessment, const QString &focus, const InquiryPace &pace)
{
    const auto isUrgent = [&](const GroupLag &group) {
        const auto known = m_answer.groups.find(group.name);
        const auto restarts = [&pace](const GroupPod &one) {
            return restartsLately(one.pod, pace.now.utc);
        };
        return group.trouble()
               || (known != m_answer.groups.end()
                   && (group.name == focus || std::ranges::any_of(known->second->pods, restarts)));
    };
    if (!m_inquiry.isDue(pace, 15s)
        || (!m_inquiry.isDue(pace, 2min) && std::ranges::none_of(assessment.groups, isUrgent)))
        return;
    std::vector<Wanted> wanted;
    wanted.reserve(assessment.groups.size());
    for (const GroupLag &group : assessment.groups) {
        Wanted &one = wanted.emplace_back(
            Wanted{group.name, {}, group.trouble() || group.isNamed || group.name == focus});
        for (const MemberLag &entry : group.members)
            one.members.push_back(entry.member);
    }
    // The budgets go to the group on screen first, and then to those in trouble.
    std::ranges::stable_sort(wanted, {}, [&focus](const Wanted &one) {
        return std::pair(one.group != focus, !one.isTroubled);
    });
    m_inquiry.ask(pace, 8s, [this, wanted = std::move(wanted), now = pace.now.utc] {
        return read(wanted, now);
    });
}

void PodFinder::deliver(Assessment &assessment, const InquiryPace &pace)
{
    if (std::optional<Answer> answer = m_inquiry.take(pace); answer && answer->hasFailed) {
        m_answer.lack = answer->lack;
        m_answer.hasFailed = true;
    } else if (answer) {
        m_answer = std::move(*answer);
        m_answeredAt = pace.now.utc;
    }
    if (m_answer.hasFailed && pace.now.utc - m_answeredAt > lastAnswerLasts)
        m_answer.groups.clear();
    if (m_answer.lack || m_inquiry.isOverdue())
        assessment.lacks.push_back(
            m_answer.lack.value_or(Failure{Tr::tr("Kubernetes is slow to answer.")}));
    for (GroupLag &group : assessment.groups) {
        if (const auto found = m_answer.groups.find(group.name); found != m_answer.groups.end())
            group.pods = found->second;
    }
}

} // namespace lagwarden
