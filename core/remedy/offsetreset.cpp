// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsetreset.h"

#include "core/base/text.h"
#include "core/remedy/offsetfile.h"
#include "core/remedy/planfile.h"
#include "core/remedy/readback.h"

#include <thread>

namespace lagwarden {

Proposal proposalOf(const ResetPlan &plan)
{
    const ResetTarget::Mode mode = plan.target.mode;
    Proposal proposal{.kind = mode == ResetTarget::Undo ? u"undo"_s : u"reset"_s,
                      .clusterId = plan.clusterId,
                      .subject = plan.group,
                      .fingerprint = plan.fingerprint(),
                      .identity = plan.identity(),
                      .follows = mode >= ResetTarget::Undo ? plan.target.source : QString()};
    // By the approved directions, so that the questions hold still while commits move.
    for (const Move &move : plan.moves) {
        if (move.to.offset > move.start
            && (move.approved == Direction::Skip || move.approved == Direction::First))
            proposal.questions.insert({Question::SkipAgreedBy, Question::SkipMadeGood});
        if (move.approved == Direction::Replay)
            proposal.questions.insert(Question::Idempotent);
    }
    if (plan.isCheckpointed)
        proposal.questions.insert(Question::Checkpointed);
    if (plan.isInexact())
        proposal.questions.insert(Question::Inexact);
    return proposal;
}

OffsetReset::OffsetReset(ResetPlan plan, GroupWatch watch, Millis quietTime)
    : m_plan(std::move(plan))
    , m_watch(std::move(watch))
    , m_quietTime(quietTime)
{}

Guards OffsetReset::check(ClusterInspector &inspector, const std::stop_token &stop)
{
    m_watch.note(inspector.examine(m_plan.group, m_plan.topics(), stop));
    m_plan = asItStands(m_plan, m_watch);
    return planGuards(m_plan, m_watch) + stopGuards(m_watch, m_quietTime);
}

Proposal OffsetReset::proposal() const
{
    Proposal proposal = proposalOf(m_plan);
    proposal.plan = planJson(m_plan);
    proposal.plan[u"quiet_s"] = toSeconds(m_quietTime);
    return proposal;
}

QByteArray OffsetReset::backup() const
{
    Offsets before;
    for (const Move &move : m_plan.moves) {
        if (move.isWritten() && move.from.offset)
            before[move.id] = *move.from.offset;
    }
    return spellOffsets(before);
}

QString OffsetReset::backupSuffix() const
{
    return u"csv"_s;
}

AuditEvent OffsetReset::write(const WritePermit &permit, ClusterWriter &writer,
                              ClusterInspector &inspector)
{
    std::map<TopicPartition, Commit> commits;
    for (const Move &move : m_plan.moves) {
        if (move.isWritten() && (move.to.offset || move.from.offset))
            commits[move.id] = move.to;
    }
    const auto replies =
        writer.writeCommits(permit, m_plan.group, *m_watch.group()->coordinator, commits);

    // Not to be cut short: the outcome is owed even to someone who is quitting.
    const auto readBack = [&] {
        return judgeWrite(m_plan, replies, inspector.examine(m_plan.group, m_plan.topics(), {}));
    };
    AuditEvent event = readBack();
    if (event.outcome == Outcome::Unknown) { // A coordinator that was moving has settled by then.
        std::this_thread::sleep_for(2s);
        event = readBack();
    }
    return event;
}

} // namespace lagwarden
