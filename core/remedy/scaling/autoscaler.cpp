// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/autoscaler.h"

#include "core/analysis/ratemeter.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/remedy/scaling/scalecures.h"
#include "core/runbook/consumercommand.h"

#include <QFile>
#include <QLockFile>

namespace lagwarden {

AutoScaler::AutoScaler(RemedyPlan arming, QString changeId)
    : m_arming(std::move(arming))
    , m_changeId(std::move(changeId))
    , m_policy(ScalingPolicy::of(m_arming.terms))
{}

std::unique_ptr<QLockFile> AutoScaler::lock(const QString &clusterId, const QString &group)
{
    return WritePath::lock(u"auto-scaling "_s + clusterId, group);
}

bool AutoScaler::isRunning(const QString &clusterId, const QString &group)
{
    return QFile::exists(dataDirectory()) && !lock(clusterId, group);
}

void AutoScaler::end(Ending ending, Orders &orders)
{
    m_ending = ending;
    orders.log.emplace_back(m_changeId, endingEvent(ending));
    m_status = endingText(orders.log.back().second.detail);
}

bool AutoScaler::isCoolingDown(const GroupLag &group, Millis steady, Orders &orders)
{
    if (!m_watch)
        return false;
    if (const std::optional<AuditEvent> verdict = m_watch->note(group, steady)) {
        orders.log.emplace_back(m_watch->changeId(), *verdict);
        m_measuredAt = steady;
        // For a minute, the group's own rates still have the time before the step in them.
        if (m_watch->wasAtFullSpeed())
            m_consumerRate = *m_watch->throughput() / m_watch->to();
        if (m_watch->state() == ScaleWatch::FallsBehind)
            m_policy.least = m_watch->from();
    }
    const std::map<ScaleWatch::State, Ending> endings{
        {ScaleWatch::NoGain, Ending::NoGain},
        {ScaleWatch::Undone, Ending::Undone},
        {ScaleWatch::NeverArrived, Ending::NeverArrived}};
    if (endings.contains(m_watch->state())) {
        end(endings.at(m_watch->state()), orders);
        return true;
    }
    if (m_watch->state() > ScaleWatch::Measuring && std::ssize(group.members) == m_watch->to())
        return false;
    m_status = Tr::tr("Cooling down after the step to %1.").arg(m_watch->to());
    return true;
}

AutoScaler::Orders AutoScaler::decide(const Assessment &assessment)
{
    if (!m_armedAt)
        m_armedAt = m_lastPoll = assessment.at;
    // The command line does not poll while a step's command runs.
    const Millis gap = elapsed(std::exchange(m_lastPoll, assessment.at), assessment.at)
                       - (std::exchange(m_hasJustStepped, false) ? longestCommand : 0ms);
    const GroupLag *group = assessment.failure ? nullptr : assessment.find(m_arming.subject);
    Orders orders;
    if (m_ending)
        return orders;
    if (elapsed(*m_armedAt, assessment.at)
        >= fromSeconds(m_arming.terms.value(u"for_s").toDouble()))
        end(Ending::Expired, orders);
    else if (!group || group->fault != Fault::None
             || gap > std::max<Millis>(3 * assessment.pace, 15s))
        end(Ending::Stale, orders);
    return m_ending || m_isStepping ? orders : decideOn(*group, assessment.at.steady);
}

AutoScaler::Orders AutoScaler::decideOn(const GroupLag &group, Millis steady)
{
    Orders orders;
    // Someone else may be stopping or starting them.
    if (std::exchange(m_members, group.members.size()).value_or(group.members.size())
        != group.members.size())
        m_nextCheck = steady + m_policy.coolDown;
    const auto backlog = double(group.totals.backlog.sum);
    if (backlog < m_policy.inBelow)
        m_drainBy.reset();
    else if (backlog > m_policy.outAbove && !m_drainBy)
        m_drainBy = steady + m_policy.drainWithin;
    if (isCoolingDown(group, steady, orders) || steady < m_nextCheck)
        return orders;

    if (!group.capacity.isLowerBound && (!m_watch || steady - m_measuredAt > rateWindow))
        m_consumerRate = group.capacity.perMember;
    const ScalingMemory memory{
        m_drainBy ? std::optional(std::max(*m_drainBy - steady, m_policy.checkEvery))
                  : std::nullopt,
        m_watch ? m_consumerRate : std::nullopt};
    const ScalingAdvice advice = adviseScaling(group, m_policy, memory);
    m_status = advice.text;
    if (advice.kind != ScalingAdvice::Out) {
        m_wantedSince.reset();
    } else if (!isSeenToRead(group, steady)) {
        m_status = Tr::tr("Making sure that the consumers are reading, before any are added.");
        return orders;
    }
    if (advice.kind != ScalingAdvice::Unknown)
        m_nextCheck = steady + m_policy.checkEvery;
    m_isStepping = advice.kind == ScalingAdvice::Out || advice.kind == ScalingAdvice::In;
    if (m_isStepping)
        orders.step = stepTo(advice.next, group, steady);
    return orders;
}

/// A stall looks like a surge until its finding comes, which takes several commits.
bool AutoScaler::isSeenToRead(const GroupLag &group, Millis steady)
{
    const Millis commits = group.commitInterval.value_or(5s);
    m_wantedSince = m_wantedSince.value_or(steady);
    return steady - *m_wantedSince >= 4 * commits && group.stillFor < 2 * commits;
}

RemedyPlan AutoScaler::stepTo(int members, const GroupLag &group, Millis steady) const
{
    RemedyPlan step = planScaleStep(m_arming, m_changeId, group, members);
    if (m_watch && m_watch->throughput() && steady - m_measuredAt < rateWindow)
        step.seen[u"consume_rate"] = m_watch->wasAtFullSpeed()
                                         ? *m_watch->throughput()
                                         : std::max(*m_watch->throughput(), group.totals.out.sum);
    return step;
}

AutoScaler::Orders AutoScaler::noteStep(const RemedyPlan &step, const ChangeReport &report)
{
    Orders orders;
    m_isStepping = false;
    m_hasJustStepped = true;
    if (report.outcome() == Outcome::Applied) {
        m_watch.emplace(step, report.entry.id, m_policy.coolDown);
        return orders;
    }
    const Guards open = notPassing(report.guards);
    if (m_ending
        || std::ranges::count(open, u"armed"_s, &Guard::code)
               > 0) { // Its end is on record already.
        m_ending = m_ending.value_or(Ending::ByOperator);
    } else if (report.outcome() != Outcome::Refused || worstOf(open) == Guard::Fail
               || open.front().code == u"answered") {
        end(Ending::StepFailed, orders);
        m_status +=
            Tr::tr(": ") + (open.empty() ? noticeOn(report.entry).next : open.front().detail);
    }
    return orders;
}

Result<int> switchOffAutoScaling(const QString &clusterId, const QString &group, WritePath &path)
{
    const Result<std::vector<AuditEntry>> changes = path.changesOn(clusterId);
    if (!changes)
        return changes.failure();
    int armed = 0;
    for (const AuditEntry &entry : *changes) {
        if (!isArmed(entry) || entry.subject != group)
            continue;
        if (const Result<> logged = path.audit().append(entry.id, endingEvent(Ending::ByOperator));
            !logged)
            return logged.failure();
        ++armed;
    }
    return armed;
}

Result<bool> endIfAbandoned(const AuditEntry &entry, WritePath &path)
{
    // Its program takes the lock just after it has logged the arming.
    if (Instant::now().utc - entry.result()->at < 5s
        || AutoScaler::isRunning(entry.clusterId, entry.subject))
        return false;
    const Result<AuditEntry> latest = path.audit().find(entry.id);
    if (!latest)
        return latest.failure();
    const Result<> logged = isArmed(*latest)
                                ? path.audit().append(entry.id, endingEvent(Ending::ProgramEnded))
                                : Result<>();
    return logged ? Result(true) : logged.failure();
}

} // namespace lagwarden
