// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/sampler.h"

#include "core/assessment/runtime.h"
#include "core/assessment/wording.h"
#include "core/base/text.h"

#include <QJsonArray>

#include <span>

namespace lagwarden {
namespace {

constexpr Millis shortestGapTold = 5s;
constexpr size_t maxPartitionsNamed = 8;

QJsonObject findingValues(const Finding &finding)
{
    QJsonArray partitions;
    for (const TopicPartition &id :
         std::span(finding.partitions)
             .first(std::min(maxPartitionsNamed, finding.partitions.size())))
        partitions.append(QJsonArray{id.topic, id.partition});
    return {{u"code"_s, codeOf(finding.code)},
            {u"critical"_s, finding.severity == Severity::Critical},
            {u"partitions"_s, partitions},
            {u"count"_s, qint64(finding.partitions.size())},
            {u"offsets"_s, finding.offsets},
            {u"since"_s, finding.since && !finding.isSinceEstimate ? qint64(finding.since->count())
                                                                   : QJsonValue()}};
}

QJsonObject findingsValues(const GroupLag &group)
{
    QJsonArray findings;
    for (const Finding &finding : group.findings) {
        if (!kindOf(finding.code).is(FindingKind::Calm))
            findings.append(findingValues(finding));
    }
    QJsonObject values{{u"findings"_s, findings},
                       {u"topics"_s, qint64(group.topics.size())},
                       {u"partitions"_s, group.totals.backlog.expected}};
    if (group.totals.backlog.complete())
        values[u"backlog"] = group.totals.backlog.sum;
    if (group.totals.in.complete() && group.totals.out.complete()) {
        values[u"in"] = group.totals.in.sum;
        values[u"out"] = group.totals.out.sum;
    }
    return values;
}

size_t membersHash(const GroupLag &group)
{
    size_t hash = group.assignmentHash();
    for (const MemberLag &entry : group.members)
        hash += qHash(entry.member.id);
    return hash;
}

} // namespace

Sampler::Poll Sampler::take(const Assessment &assessment, const std::vector<bool> &isSampled)
{
    // A sample holds since the one before it, unless polls were missed: then the gap stays open.
    const Millis end = assessment.at.utc;
    const Millis sinceLast = end - m_end.value_or(end);
    const bool follows =
        m_pace && sinceLast > 0ms && sinceLast <= 2 * *m_pace + assessment.sweepDuration;
    Poll poll{end - (follows ? sinceLast : assessment.pace), {.upTo = end}};
    Events &events = poll.excerpt.events;
    if (m_end && poll.begin - *m_end >= shortestGapTold)
        events.push_back({end, events::gap, {}, {{u"from"_s, qint64(m_end->count())}}});

    // Each day restates what holds, so that it outlives the pruning of the event that began it.
    const bool restates = m_end && *m_end / 24h != end / 24h;
    for (size_t index = 0; const GroupLag &group : assessment.groups) {
        if (isSampled.empty() || isSampled[index++])
            poll.excerpt.samples.push_back(
                {group.name, poll.begin, end, frameOf(group), groupSampleOf(group)});
        Seen &seen = m_groups[group.name];
        seen.topics.note(group, end, events);
        noteRollouts(group, end, seen, events);
        noteMembers(group, end, restates, seen, events);
        // What a first look finds, the group's past may yet overturn.
        if (!assessment.awaitsPast || (group.trouble() && !group.trouble()->isSinceEstimate))
            noteFindings(group, end, restates, seen, events);
    }
    if (m_groups.size() > std::ssize(assessment.groups))
        m_groups.removeIf([&](const decltype(m_groups)::iterator &entry) {
            return !assessment.find(entry.key());
        });
    m_end = end;
    m_pace = assessment.pace;
    return poll;
}

void Sampler::noteMembers(const GroupLag &group, Millis at, bool restates, Seen &seen,
                          Events &events)
{
    constexpr qsizetype maxHostsNamed = 8;
    const bool isSettled =
        group.fault == Fault::None && group.membersKnown
        && (group.state == GroupState::Stable || group.state == GroupState::Empty);
    if (group.fault == Fault::None && !group.membersKnown)
        seen.lackedMembers = true;
    const size_t hash = isSettled ? membersHash(group) : 0;
    if (!isSettled || (!restates && seen.assignment == hash))
        return;
    // A rebuilt past learns who the members are from the first rebalance in it.
    const bool rebalanced =
        seen.assignment ? seen.assignment != hash : seen.lackedMembers && group.generation;
    QJsonObject values{{u"members"_s, qint64(group.members.size())}, {u"rebalanced"_s, rebalanced}};
    QStringList hosts;
    for (const MemberLag &entry : group.members)
        hosts << entry.member.host;
    hosts.removeDuplicates();
    hosts.removeAll(QString());
    hosts.sort();
    QStringList added;
    std::ranges::set_difference(hosts, seen.hosts, std::back_inserter(added));
    if (!seen.hosts.isEmpty() && !added.isEmpty())
        values[u"new_hosts"] = QJsonArray::fromStringList(added.mid(0, maxHostsNamed));
    if (!hosts.isEmpty())
        seen.hosts = hosts;
    events.push_back({at, events::members, group.name, values});
    seen.assignment = hash;
}

/// The mark goes where the rollout began, which may be long before it was found.
void Sampler::noteRollouts(const GroupLag &group, Millis at, Seen &seen, Events &events)
{
    if (!group.pods)
        return;
    for (const auto &[workload, revision, image, began] : group.pods->rollouts) {
        if (began && began <= at && seen.rollouts.emplace(workload.text(), revision).second)
            events.push_back(
                {*began,
                 events::deploy,
                 group.name,
                 {{u"text"_s,
                   u"%1 #%2, %3"_s.arg(workload.text(), QString::number(revision), image)}}});
    }
}

void Sampler::noteFindings(const GroupLag &group, Millis at, bool restates, Seen &seen,
                           Events &events)
{
    // While a group is measured or cannot be read, what was last found of it stands.
    if (group.findings.empty() || group.findings.front().code == FindingCode::Measuring)
        return;
    std::vector<FindingCode> codes;
    codes.reserve(group.findings.size());
    qint64 offsets = 0;
    for (const Finding &finding : group.findings) {
        codes.push_back(finding.code);
        offsets += finding.offsets;
    }
    const auto tell = [&](const QJsonObject &values) {
        events.push_back({at, events::findings, group.name, values});
        seen.toldAt = at;
        seen.untold.reset();
    };
    // A count that grows is told once a minute, and as it last stood.
    const bool hasChanged = std::exchange(seen.findings, codes) != codes;
    if (seen.untold && (hasChanged || at - seen.toldAt >= 1min))
        tell(*seen.untold);
    if (hasChanged || restates)
        tell(findingsValues(group));
    else if (offsets != seen.offsets)
        seen.untold = findingsValues(group);
    seen.offsets = offsets;
}

} // namespace lagwarden
