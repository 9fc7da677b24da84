// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/groupwatch.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/change.h"
#include "core/remedy/offsets/resetwording.h"

namespace lagwarden {
namespace {

std::vector<TopicPartition> movedBetween(const Group &before, const Group &after)
{
    std::set<TopicPartition> moved;
    for (const auto &[one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const auto &[id, commit] : one->commits) {
            const auto found = other->commits.find(id);
            if (found == other->commits.end() || found->second != commit)
                moved.insert(id);
        }
    }
    return {moved.begin(), moved.end()};
}

Guard identityGuard(const ResetPlan &plan, const Snapshot &now)
{
    const Guard guard{u"identity"_s, Tr::tr("Same cluster and topics")};
    if (now.failure)
        return guard.with(Guard::Wait, now.failure->what);
    if (now.clusterId != plan.clusterId)
        return guard.with(
            Guard::Fail,
            Tr::tr("The plan is for another cluster, %1.").arg(printable(plan.clusterId)));
    if (const Result<> readable =
            checkGroupReadable(now, plan.group, plan.target.mayRecreateGroup());
        !readable) {
        const bool mayReturn = now.groups.at(plan.group).fault == Fault::Unreachable;
        return guard.with(mayReturn ? Guard::Wait : Guard::Fail, readable.failure().what);
    }
    for (const Move &move : plan.moves) {
        const QString &name = move.id.topic;
        const auto topic = now.topics.find(name);
        if (topic == now.topics.end()
            || (topic->second.fault != Fault::None && topic->second.fault != Fault::NotFound))
            return guard.with(Guard::Wait, Tr::tr("Topic %1 cannot be read.").arg(name));
        if (isRecreated(plan, move, now))
            return guard.with(
                Guard::Fail,
                Tr::tr("Topic %1 has been deleted or recreated since the preview.").arg(name));
    }
    return guard.with(Guard::Pass, plan.topicIds.begin()->second.isEmpty()
                                       ? Tr::tr("No topic ids here, but no log has shrunk")
                                       : Tr::tr("Nothing has been recreated"));
}

Guard rangeGuard(const ResetPlan &plan, const Snapshot &now)
{
    const Guard guard{u"in-log"_s, Tr::tr("Targets inside the log")};
    const auto unreadable = plan.partitionsWhere([&](const Move &move) {
        return !readableLog(now, move.id) || !readableCommit(now, plan.group, move.id);
    });
    if (!unreadable.empty())
        return guard.with(Guard::Wait,
                          Tr::tr("No leader answers for %1.").arg(namesOf(unreadable)));
    const auto outside = plan.partitionsWhere([](const Move &move) {
        return move.isWritten() && move.to.offset && !move.keptOutside
               && (move.to.offset < move.start || move.to.offset > move.end);
    });
    if (!outside.empty())
        return guard.with(Guard::Fail,
                          Tr::tr("The log no longer holds the target on %1. Preview again.")
                              .arg(namesOf(outside)));
    return guard.with(Guard::Pass, partitionCountText(std::ssize(plan.moves)));
}

Guard directionGuard(const ResetPlan &plan, const Snapshot &now)
{
    const Guard guard{u"as-planned"_s, Tr::tr("Still as planned")};
    if (now.at.utc - plan.plannedAt > planLifetime)
        return guard.with(
            Guard::Fail,
            Tr::tr("The plan is over %1 old. Preview again.").arg(formatDuration(planLifetime)));
    const auto turned = std::ranges::find_if(plan.moves, &Move::hasTurned);
    if (turned == plan.moves.end())
        return guard.with(Guard::Pass, Tr::tr("No partition has changed direction"));
    return guard.with(
        Guard::Fail, Tr::tr("The commits have moved on %1: \"%2\" has become \"%3\". Review again.")
                         .arg(namesOf(plan.partitionsWhere(&Move::hasTurned)),
                              wordFor(turned->approved), wordFor(turned->direction)));
}

Guard emptyGuard(const GroupWatch &watch)
{
    const Guard guard{u"empty"_s, Tr::tr("Group is empty")};
    const Group *group = watch.group();
    if (watch.isEmpty())
        return guard.with(Guard::Pass, Tr::tr("No members"));
    if (!group || group->members->empty())
        return guard.with(Guard::Wait, Tr::tr("Its state is unknown."));
    QStringList names;
    for (const Member &member : *group->members)
        names
            << Tr::tr("%1 on %2").arg(memberName(member), printable(member.host.section(u'/', -1)));
    names.sort();
    return guard.with(Guard::Wait, Tr::tr("%Ln members must stop:", nullptr, int(names.size()))
                                       + u' ' + listText(names) + Tr::tr("."));
}

Guard quietGuard(const GroupWatch &watch, Millis quietTime)
{
    const Guard guard{u"quiet"_s, Tr::tr("Commits not moving")};
    if (!watch.isEmpty())
        return guard.with(Guard::Wait, Tr::tr("Timed once the group is empty."));
    if (watch.quietFor() >= quietTime && !watch.hasJustMoved())
        return guard.with(Guard::Pass,
                          Tr::tr("Still for %1").arg(formatDuration(watch.quietFor())));
    const QString progress = Tr::tr("Still for %1 of %2.")
                                 .arg(formatDuration(watch.quietFor()), formatDuration(quietTime));
    return guard.with(
        Guard::Wait,
        watch.lastMoved().empty()
            ? progress
            : Tr::tr("%1 They last moved on %2.").arg(progress, namesOf(watch.lastMoved())));
}

} // namespace

Millis quietTimeFor(std::optional<Millis> commitInterval)
{
    if (!commitInterval)
        return 1min;
    return std::max<Millis>(CommitHabits::minQuiet,
                            std::chrono::ceil<std::chrono::seconds>(*commitInterval * 3 / 2));
}

void CommitHabits::noteUnjoined(std::optional<Millis> commitInterval)
{
    commitsUnjoined = true;
    waitAtLeast(quietTimeFor(commitInterval));
}

void CommitHabits::learnFrom(const Runbook *runbook)
{
    if (runbook && runbook->keepsOwnOffsets())
        noteUnjoined(runbook->commitInterval);
}

const Group *GroupWatch::group() const
{
    if (!checkGroupReadable(*m_latest, m_name, true))
        return nullptr;
    const Group &seen = m_latest->groups.at(m_name);
    return seen.members && seen.coordinator ? &seen : nullptr;
}

bool GroupWatch::isEmpty() const
{
    return group() && group()->state == GroupState::Empty && group()->members->empty();
}

void GroupWatch::note(Snapshot snapshot)
{
    // A group that does not exist has no members. The identity guard says whether it may be made.
    if (const auto gone = snapshot.groups.find(m_name);
        gone != snapshot.groups.end() && gone->second.fault == Fault::NotFound) {
        gone->second.state = GroupState::Empty;
        gone->second.members.emplace();
    }
    m_latest = std::make_shared<const Snapshot>(std::move(snapshot));
    const Group *now = group();
    if (!now) {
        m_quietSince.reset();
        return;
    }
    const Group *before = m_lastReadable ? &m_lastReadable->groups.at(m_name) : nullptr;
    std::vector<TopicPartition> moved =
        before ? movedBetween(*before, *now) : std::vector<TopicPartition>();
    if (!isEmpty())
        m_quietSince.reset();
    else if (!m_quietSince || !moved.empty())
        m_quietSince = m_latest->at.steady;

    const size_t members = now->members->size();
    m_maxMembers = std::max(m_maxMembers, members);
    if (members > 0 && members == m_maxMembers)
        m_downSince.reset();
    else if (members < m_maxMembers && !m_downSince)
        m_downSince = m_latest->at;
    m_hasJustMoved = !moved.empty();
    if (m_hasJustMoved && members == 0 && before->members->empty()) {
        if (++m_movesWhileEmpty > 1) {
            m_longestGap = std::max(m_longestGap, m_latest->at.steady - m_movedAt);
            m_downSince = m_latest->at;
        }
        m_movedAt = m_latest->at.steady;
    }

    if (!moved.empty())
        m_lastMoved = std::move(moved);
    m_lastReadable = m_latest;
}

Millis GroupWatch::quietTime(const CommitHabits &earlier) const
{
    // One commit shows that something runs, but not how often it commits.
    const Millis seen =
        m_movesWhileEmpty == 0
            ? 0ms
            : quietTimeFor(commitsUnjoined() ? std::optional(m_longestGap) : std::nullopt);
    return std::max(seen, earlier.quietTime());
}

Millis GroupWatch::quietFor() const
{
    // Up to when the commits were read, which a slow broker can make long before the sweep's end.
    return m_quietSince ? std::max(0ms, group()->commitsAt.steady - *m_quietSince) : 0ms;
}

std::optional<Millis> GroupWatch::downtime() const
{
    return m_downSince ? std::optional(elapsed(*m_downSince, m_latest->at)) : std::nullopt;
}

Guards planGuards(const ResetPlan &plan, const Snapshot &now)
{
    return {identityGuard(plan, now), rangeGuard(plan, now), directionGuard(plan, now)};
}

Guards stopGuards(const GroupWatch &watch, Millis quietTime)
{
    return {emptyGuard(watch), quietGuard(watch, quietTime)};
}

} // namespace lagwarden
