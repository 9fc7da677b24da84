// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/groupwatch.h"

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/cautions.h"
#include "core/remedy/quarantine/skipplan.h"
#include "core/remedy/resetplanner.h"
#include "core/remedy/resetwording.h"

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
    return guard.with(Guard::Wait, countOf(names.size(), Tr::tr("1 member must stop:"),
                                           Tr::tr("%1 members must stop:"))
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

Millis Habits::quietTime() const
{
    const Millis rare = commitsUnjoined ? commitInterval.value_or(0ms) * 3 / 2 : 0ms;
    return std::max<Millis>(leastQuiet, std::chrono::ceil<std::chrono::seconds>(rare));
}

void Habits::learnFrom(const Runbook *runbook)
{
    if (runbook && runbook->keepsOwnOffsets())
        *this = {true, std::max(commitInterval, runbook->commitInterval)};
}

const Group *GroupWatch::group() const
{
    if (!m_latest || !checkGroupReadable(*m_latest, m_name, true))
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
    m_mostMembers = std::max(m_mostMembers, members);
    if (members > 0 && members == m_mostMembers)
        m_downSince.reset();
    else if (members < m_mostMembers && !m_downSince)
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

Millis GroupWatch::quietTime(const Habits &earlier) const
{
    // One commit shows that something runs, but not how often it commits.
    const Millis seen =
        m_movesWhileEmpty == 1 ? 1min : Habits{commitsUnjoined(), m_longestGap}.quietTime();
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

ResetPlan asItStands(ResetPlan plan, const GroupWatch &watch)
{
    if (watch.hasReading())
        plan.reread(watch.latest());
    plan.isCheckpointed =
        plan.isCheckpointed || watch.commitsUnjoined() || isNamedLikeCheckpointed(plan.group);
    return plan;
}

Guards planGuards(const ResetPlan &plan, const GroupWatch &watch)
{
    const Snapshot &now = watch.latest();
    Guards guards{identityGuard(plan, now), rangeGuard(plan, now), directionGuard(plan, now)};
    if (plan.isSkip())
        guards.push_back(suspectGuard(plan));
    return guards;
}

Guards stopGuards(const GroupWatch &watch, Millis quietTime)
{
    return {emptyGuard(watch), quietGuard(watch, quietTime)};
}

} // namespace lagwarden
