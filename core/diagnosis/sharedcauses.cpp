// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/sharedcauses.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

#include <span>

#include <cmath>

namespace lagwarden {
namespace {

struct Affected
{
    const GroupLag *group;
    const Finding *finding;
};
using Together = std::span<const Affected>;

/// Returns what `valuesOf` gives for every one of the groups.
std::set<QString> commonTo(Together groups, const auto &valuesOf)
{
    std::set<QString> common = valuesOf(groups.front());
    for (const Affected &other : groups.subspan(1)) {
        const std::set<QString> its = valuesOf(other);
        std::erase_if(common, [&its](const QString &value) { return !its.contains(value); });
    }
    return common;
}

std::set<QString> affectedTopics(const Affected &one)
{
    std::set<QString> topics;
    for (const TopicPartition &id : one.finding->partitions)
        topics.insert(id.topic);
    return topics;
}

std::set<QString> ifAlone(const std::set<QString> &values)
{
    return values.size() == 1 ? values : std::set<QString>();
}

std::set<QString> affectedHost(const Affected &one)
{
    std::set<QString> hosts;
    for (const MemberLag &entry : one.group->members) {
        if (one.finding->members.contains(entry.member.id))
            hosts.insert(printable(entry.member.host));
    }
    return ifAlone(hosts);
}

std::set<QString> affectedLeader(const Affected &one)
{
    std::set<QString> leaders;
    for (const PartitionLag &row : one.group->partitions) {
        if (row.leader && std::ranges::binary_search(one.finding->partitions, row.id, std::less()))
            leaders.insert(QString::number(*row.leader));
    }
    return ifAlone(leaders);
}

std::set<QString> affectedCoordinator(const Affected &one)
{
    const std::optional<int> broker = one.group->coordinator;
    return broker ? std::set{QString::number(*broker)} : std::set<QString>();
}

/// What the whole cluster has in common, such as its only broker, explains nothing.
QString sharedText(Together groups, const Assessment &cluster)
{
    const auto names = [](const std::set<QString> &values) {
        return listText({values.begin(), values.end()});
    };
    if (const std::set<QString> topics = commonTo(groups, affectedTopics); !topics.empty())
        return Tr::tr("All read %1.").arg(names(topics));
    const std::set<QString> hosts = commonTo(groups, affectedHost);
    const auto runsElsewhere = [&hosts](const GroupLag &group) {
        return std::ranges::any_of(group.members, [&hosts](const MemberLag &entry) {
            return !hosts.contains(printable(entry.member.host));
        });
    };
    if (!hosts.empty() && std::ranges::any_of(cluster.groups, runsElsewhere))
        return Tr::tr("The affected members all run on %1.").arg(names(hosts));
    if (cluster.brokers.size() > 1) {
        if (const std::set<QString> leaders = commonTo(groups, affectedLeader); !leaders.empty())
            return Tr::tr("Broker %1 leads all the affected partitions.").arg(names(leaders));
        if (const std::set<QString> broker = commonTo(groups, affectedCoordinator); !broker.empty())
            return Tr::tr("Broker %1 is the coordinator of all.").arg(names(broker));
    }
    return Tr::tr("All began within %1, so look for something that they all depend on.")
        .arg(formatDuration(
            std::max<Millis>(1s, *groups.back().finding->since - *groups.front().finding->since)));
}

bool hasUsualInput(const Affected &one)
{
    return std::ranges::all_of(one.group->topics, [](const TopicLag &topic) {
        const double usual = topic.baseline ? topic.baseline->rate : topic.inflow.usualRate;
        return topic.left || std::abs(topic.totals.in.sum - usual) <= 0.25 * usual;
    });
}

QString slowdownText(Together groups, const QString &since, const QString &count)
{
    std::vector<double> shares;
    for (const Affected &one : groups) {
        if (one.finding->speedShare)
            shares.push_back(*one.finding->speedShare);
    }
    std::ranges::sort(shares);
    QString text;
    if (shares.size() == groups.size())
        text =
            Tr::tr("Since %1, %2 groups read at %3% of their usual speed")
                .arg(since, count, QString::number(std::lround(100 * shares[shares.size() / 2])));
    else if (std::ranges::all_of(groups, [](const Affected &one) {
                 return one.finding->severity == Severity::Critical;
             }))
        text = Tr::tr("Since %1, %2 groups have stopped reading").arg(since, count);
    else
        text = Tr::tr("Since %1, %2 groups have slowed down or stopped").arg(since, count);
    return std::ranges::all_of(groups, hasUsualInput) ? Tr::tr("%1; input is unchanged").arg(text)
                                                      : text;
}

struct SharedKind
{
    const char *code;
    std::vector<FindingCode> findings;
    QString (*summary)(Together groups, const QString &since, const QString &count);
};

/// One sick database stops some consumers and slows others, so those two count together.
std::vector<SharedKind> sharedKinds()
{
    using enum FindingCode;
    return {
        {"broker-trouble",
         {CoordinatorTrouble, BrokerTrouble},
         [](Together, const QString &since, const QString &count) {
             return Tr::tr("Since %1, broker trouble holds back %2 groups").arg(since, count);
         }},
        {"shared-slowdown",
         {PollTimeoutLoop, NoConsumers, CommitsStopped, Stalled, SlowMember, ConsumerSlowdown},
         slowdownText},
        {"shared-surge",
         {ProducerSurge},
         [](Together, const QString &since, const QString &count) {
             return Tr::tr("Since %1, more arrives than %2 groups can read").arg(since, count);
         }},
        {"producer-stopped",
         {ProducerStopped},
         [](Together, const QString &since, const QString &count) {
             return Tr::tr("Since %1, nothing arrives for %2 groups").arg(since, count);
         }},
    };
}

/// A few groups may fail together by chance, and more in a large cluster. That does not hold where
/// they share a topic or a broker's fault.
bool isShared(Together groups, const Assessment &cluster)
{
    return groups.size() >= 3 + cluster.groups.size() / 1000
           || (groups.size() >= 2
               && (!commonTo(groups, affectedTopics).empty()
                   || groups.front().finding->code == FindingCode::BrokerTrouble
                   || groups.front().finding->code == FindingCode::CoordinatorTrouble));
}

ClusterFinding sharedFinding(const SharedKind &kind, Together groups, const Assessment &cluster)
{
    // The middle one, as a group that commits rarely is dated early.
    const Millis since = *groups[(groups.size() - 1) / 2].finding->since;
    ClusterFinding shared{.code = QString::fromLatin1(kind.code), .since = since};
    QStringList names;
    for (const auto &[group, finding] : groups) {
        shared.groups << group->name;
        shared.severity = std::min(shared.severity, finding->severity);
    }
    shared.groups.sort();
    for (const QString &group : std::as_const(shared.groups))
        names << shortened(group, 60);
    shared.summary = kind.summary(groups, momentText(since, cluster.at.utc, u"HH:mm"_s),
                                  formatExact(std::ssize(groups)));
    shared.evidence =
        Tr::tr("They are %1.").arg(listText(names)) + u' ' + sharedText(groups, cluster);
    return shared;
}

} // namespace

std::vector<ClusterFinding> findSharedCauses(const Assessment &cluster)
{
    static const std::vector<SharedKind> kinds = sharedKinds();
    std::vector<std::vector<Affected>> byKind(kinds.size());
    for (const GroupLag &group : cluster.groups) {
        const Finding *verdict = group.trouble();
        // A near expiry goes ahead of its cause. A failed task or pod, or a quota, goes ahead of
        // what it does to the group, and that is what groups have in common.
        constexpr std::array goAhead{FindingCode::RetentionRisk, FindingCode::TaskFailed,
                                     FindingCode::MemberRestarting, FindingCode::Throttled};
        while (verdict && verdict != &group.findings.back()
               && std::ranges::count(goAhead, verdict->code) > 0)
            ++verdict;
        for (size_t index = 0; verdict && index < kinds.size(); ++index) {
            // Groups that were long dead at launch would all seem to have stopped together.
            if (std::ranges::count(kinds[index].findings, verdict->code) > 0
                && (!verdict->isSinceEstimate || &kinds[index] == &kinds.front()))
                byKind[index].push_back({&group, verdict});
        }
    }
    std::vector<ClusterFinding> found;
    for (size_t index = 0; index < kinds.size(); ++index) {
        std::vector<Affected> &all = byKind[index];
        std::ranges::stable_sort(all, {}, [](const Affected &one) { return one.finding->since; });
        for (auto first = all.begin(); first != all.end();) {
            const auto last = std::find_if(first, all.end(), [&first](const Affected &one) {
                return *one.finding->since - *first->finding->since
                       > 1min + std::min<Millis>(1min, first->group->commitInterval.value_or(0ms));
            });
            const Together groups(first, last);
            const bool hasOneCause = isShared(groups, cluster);
            if (hasOneCause)
                found.push_back(sharedFinding(kinds[index], groups, cluster));
            first = hasOneCause ? last : first + 1;
        }
    }
    std::ranges::stable_sort(found, {}, [](const ClusterFinding &shared) {
        return std::pair(shared.severity, -shared.groups.size());
    });
    return found;
}

} // namespace lagwarden
