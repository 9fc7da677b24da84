// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/autoscaler.h"

#include "core/analysis/ratemeter.h"
#include "core/base/text.h"
#include "core/remedy/scaling/commandplan.h"

#include <QLockFile>

namespace lagwarden {

AutoScaler::AutoScaler(AutoScalePlan arming, QString changeId)
    : m_arming(std::move(arming))
    , m_changeId(std::move(changeId))
    , m_policy(m_arming.policy)
{}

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
            m_policy.min = m_watch->from();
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
    const Millis gap = elapsed(std::exchange(m_lastPoll, assessment.at), assessment.at);
    const GroupLag *group = assessment.failure ? nullptr : assessment.find(m_arming.subject);
    Orders orders;
    if (m_ending)
        return orders;
    if (elapsed(*m_armedAt, assessment.at) >= m_arming.armedFor)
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
        orders.step = std::make_shared<ScalePlan>(stepTo(advice.next, group, steady));
    return orders;
}

/// A stall looks like a surge until its finding comes, which takes several commits.
bool AutoScaler::isSeenToRead(const GroupLag &group, Millis steady)
{
    const Millis commits = group.commitInterval.value_or(5s);
    m_wantedSince = m_wantedSince.value_or(steady);
    return steady - *m_wantedSince >= 4 * commits && group.stillFor < 2 * commits;
}

ScalePlan AutoScaler::stepTo(int members, const GroupLag &group, Millis steady) const
{
    ScalePlan step;
    step.setGroup(m_arming.subject, m_arming.clusterId);
    step.command = m_arming.command;
    step.consent = m_arming.consent;
    step.membersPerReplica = m_policy.perReplica;
    step.from = int(group.members.size());
    step.to = members;
    step.armedBy = m_changeId;
    step.partOf = m_arming.proposal().fingerprint;
    step.estimate(group);
    if (m_watch && m_watch->throughput() && steady - m_measuredAt < rateWindow)
        step.consumeRate = m_watch->wasAtFullSpeed()
                               ? *m_watch->throughput()
                               : std::max(*m_watch->throughput(), group.totals.out.sum);
    return step;
}

AutoScaler::Orders AutoScaler::noteStep(const ScalePlan &step, const ChangeReport &report)
{
    Orders orders;
    m_isStepping = false;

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
        m_status += Tr::tr(": ") + (open.empty() ? causeOf(report.entry) : open.front().detail);
    }
    return orders;
}

} // namespace lagwarden
