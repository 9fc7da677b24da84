// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/ranking.h"

#include <QSet>

#include <algorithm>
#include <span>

namespace lagwarden {
namespace {

/// Calm groups go by their recent peak, or the ripple between commits would shuffle them each poll.
double backlogToRankBy(const GroupLag &group)
{
    constexpr size_t recent = 8;
    double backlog = double(group.lastKnown ? group.lastKnown->backlog : group.totals.backlog.sum);
    if (group.severity() == Severity::Normal) {
        for (const float value :
             std::span(group.sparkline).last(std::min(recent, group.sparkline.size())))
            backlog = std::fmax(backlog, value);
    }
    return backlog;
}

/// Of a dismissed topic, only the partitions that a member still reads count.
Sum<double> arrivalsStillRead(const GroupLag &group, const TopicLag &topic)
{
    Sum<double> arrivals;
    for (const PartitionLag &row : group.partitions) {
        if (row.id.topic == topic.name && !row.topicLeft)
            arrivals.add(row.in.perSecond, row.in.measuring);
    }
    return arrivals;
}

} // namespace

void rank(Assessment &assessment, const AlarmLevels &alarms)
{
    // Groups are large, so their keys are sorted and each group is moved once.
    std::vector<GroupLag> &groups = assessment.groups;
    const std::vector<int> byName = assessment.orderByName();
    std::vector<std::tuple<std::pair<Severity, int>, bool, double, size_t>> keys;
    keys.reserve(groups.size());
    for (const int index : byName) {
        GroupLag &group = groups[size_t(index)];
        const auto alarm = alarms.find(group.name);
        group.alarm = alarm == alarms.end() ? AlarmLevel::None : alarm->second;
        keys.emplace_back(rankOf(group), group.condition != Condition::DataLost,
                          -backlogToRankBy(group), keys.size());
    }
    std::ranges::sort(keys);
    std::vector<GroupLag> ranked;
    ranked.reserve(groups.size());
    assessment.byName.resize(groups.size());
    for (const auto &key : keys) {
        const size_t placeByName = std::get<size_t>(key);
        assessment.byName[placeByName] = int(ranked.size());
        ranked.push_back(std::move(groups[size_t(byName[placeByName])]));
    }
    groups = std::move(ranked);
    assessment.search = {};
    for (const GroupLag &group : groups) {
        assessment.search.addEntry(group.name);
        for (const TopicLag &topic : group.topics)
            assessment.search.addAlias(topic.name);
    }
}

Totals totalsOf(const std::vector<const GroupLag *> &groups, bool listingComplete)
{
    Totals totals;
    Sum<double> arrivals;
    QSet<QStringView> counted;
    counted.reserve(std::ssize(groups));
    for (const GroupLag *group : groups) {
        totals.merge(group->totals);
        for (const TopicLag &topic : group->topics) {
            if (topic.left || counted.contains(topic.name))
                continue;
            counted.insert(topic.name);
            arrivals.merge(topic.isDismissed ? arrivalsStillRead(*group, topic) : topic.totals.in);
        }
    }
    totals.in = arrivals;
    for (const GroupLag *group : groups) {
        const bool isUnreadable = group->fault != Fault::None && group->fault != Fault::NotFound
                                  && group->protocol != GroupProtocol::Workers;
        if (group->partitions.empty() && isUnreadable)
            totals.add({});
    }
    if (!listingComplete)
        totals.add({}); // Stands for the groups that a silent broker may have.
    return totals;
}

} // namespace lagwarden
