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

} // namespace

void rank(std::vector<GroupLag> &groups, const AlarmLevels &alarms)
{
    for (GroupLag &group : groups) {
        const auto alarm = alarms.find(group.name);
        group.alarm = alarm == alarms.end() ? AlarmLevel::None : alarm->second;
    }
    std::ranges::sort(groups, {}, [](const GroupLag &group) {
        return std::tuple(rankOf(group), group.condition != Condition::DataLost,
                          -backlogToRankBy(group), QStringView(group.name));
    });
}

Totals totalsOf(const std::vector<const GroupLag *> &groups, bool listingComplete)
{
    Totals totals;
    QSet<QString> counted;
    for (const GroupLag *group : groups) {
        const QString *topic = nullptr;
        bool isFirstReader = false;
        for (const PartitionLag &row : group->partitions) {
            if (row.topicLeft)
                continue;
            if (!topic || !topic->isSharedWith(row.id.topic)) {
                topic = &row.id.topic;
                isFirstReader = !counted.contains(*topic);
                counted.insert(*topic);
            }
            totals.add(row, isFirstReader);
        }
        const bool isUnreadable = group->fault != Fault::None && group->fault != Fault::NotFound
                                  && group->protocol != GroupProtocol::Workers;
        if (group->partitions.empty() && isUnreadable)
            totals.add({});
        totals.backlog.hasHiddenParts = totals.backlog.hasHiddenParts || group->mayHideCommits;
    }
    if (!listingComplete)
        totals.add({}); // Stands for the groups that a silent broker may have.
    return totals;
}

} // namespace lagwarden
