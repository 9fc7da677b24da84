// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsetreset.h"

#include "core/base/text.h"
#include "core/remedy/cautions.h"
#include "core/remedy/lanes.h"
#include "core/remedy/offsetfile.h"
#include "core/remedy/planfile.h"
#include "core/remedy/quarantine/skipcopy.h"
#include "core/remedy/quarantine/skipplan.h"
#include "core/remedy/readback.h"
#include "core/runbook/teamfiles.h"

#include <thread>

namespace lagwarden {

namespace {

void lookForCheckpoints(Preview &preview, WritePath &path, const std::stop_token &stop)
{
    constexpr qint64 onePartition = 1;
    ResetPlan &plan = preview.plan;
    qint64 byteBudget = path.profile().readsRecords ? onePartition : 0;
    const std::optional<CommitLog> log = path.inspector().commitLog({plan.group}, byteBudget, stop);
    const Result<std::vector<AuditEntry>> changes = path.changesOn(plan.clusterId);
    if (const std::optional<Notice> sign =
            signOfCheckpoints(plan.group, log.value_or(CommitLog{0ms}),
                              changes ? *changes : std::vector<AuditEntry>())) {
        plan.isCheckpointed = true;
        preview.remarks.push_back(*sign);
    }
}

} // namespace

Proposal proposalOf(const ResetPlan &plan)
{
    const ResetTarget::Mode mode = plan.target.mode;
    Proposal proposal{.kind = mode == ResetTarget::Undo ? u"undo"_s
                              : plan.isSkip()           ? u"skip"_s
                              : plan.isSplit()          ? u"split"_s
                                                        : u"reset"_s,
                      .clusterId = plan.clusterId,
                      .subject = plan.group,
                      .fingerprint = plan.fingerprint(),
                      .identity = plan.identity(),
                      .follows = mode >= ResetTarget::Undo ? plan.target.source : QString()};
    // By the approved directions, so that the questions hold still while commits move.
    for (const Move &move : plan.moves) {
        if (move.to.offset > move.start
            && (move.approved == Direction::Skip
                || (move.approved == Direction::First && mode != ResetTarget::LastCommits)))
            proposal.questions.insert({Question::SkipAgreedBy, Question::SkipMadeGood});
        if (move.approved == Direction::Replay)
            proposal.questions.insert(Question::Idempotent);
    }
    if (plan.isSkip())
        proposal.questions = {Question::SkipAgreedBy};
    if (plan.isSplit())
        proposal.questions = {Question::Idempotent, Question::SecondLane};
    if (plan.protocol == GroupProtocol::Share)
        proposal.questions.insert(Question::Idempotent);
    if (plan.isCheckpointed)
        proposal.questions.insert(Question::Checkpointed);
    if (plan.isInexact())
        proposal.questions.insert(Question::Inexact);
    return proposal;
}

Result<Preview> previewOf(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                          bool findsLandings, const std::stop_token &stop)
{
    const ResetTarget::Mode mode = request.target.mode;
    request.readsRecords = path.profile().readsRecords;
    Result<Preview> preview = mode == ResetTarget::Skip ? planSkip(request, snapshot, path, stop)
                              : mode == ResetTarget::Split
                                  ? planSplit(request, snapshot, path, stop)
                                  : planReset(request, snapshot, path.inspector(), stop);
    if (!preview)
        return preview;
    if (mode == ResetTarget::Skip || mode == ResetTarget::Split) {
        const TeamFiles team = TeamFiles::load();
        const Runbook *runbook = team.runbookFor(path.profile().name, request.group);
        preview->plan.orderMatters = runbook && runbook->orderMatters;
    }
    if (snapshot.groups.at(request.group).neverJoined && !preview->plan.isCheckpointed
        && mode != ResetTarget::Undo && mode != ResetTarget::Finish)
        lookForCheckpoints(*preview, path, stop);
    if (findsLandings && path.profile().readsRecords)
        findLandings(preview->plan, path.inspector(), stop);
    return preview;
}

std::unique_ptr<Provision> provisionFor(const ResetPlan &plan)
{
    if (plan.isSkip())
        return std::make_unique<SkipCopy>();
    return plan.isSplit() ? std::make_unique<SecondLane>() : nullptr;
}

OffsetReset::OffsetReset(ResetPlan plan, GroupWatch watch, Millis quietTime)
    : m_plan(std::move(plan))
    , m_watch(std::move(watch))
    , m_quietTime(quietTime)
    , m_provision(provisionFor(m_plan))
{}

Guards OffsetReset::check(WritePath &path, const std::stop_token &stop)
{
    const Guards provided = m_provision ? Guards{m_provision->check(m_plan, path, stop)} : Guards();
    m_watch.note(path.inspector().examine(m_plan.group, m_plan.topics(), stop));
    m_plan = asItStands(m_plan, m_watch);
    return planGuards(m_plan, m_watch) + provided + stopGuards(m_watch, m_quietTime);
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

/// A provision takes time, and is made for the commits as they were when it began.
Result<> OffsetReset::provide(const WriteJob &job)
{
    if (Result<> made = m_provision->make(m_plan, job); !made)
        return made;
    m_watch.note(job.path.inspector().examine(m_plan.group, m_plan.topics(), {}));
    const auto holdsStill = [this](const Move &move) {
        return readableCommit(m_watch.latest(), m_plan.group, move.id) == move.from;
    };
    if (!m_watch.isEmpty() || !std::ranges::all_of(m_plan.moves, holdsStill))
        return Failure{Tr::tr("the group moved, or could not be read, meanwhile")};
    return {};
}

AuditEvent OffsetReset::write(const WriteJob &job)
{
    if (!m_provision)
        return moveOffsets(job);
    const Result<> provided = provide(job);
    Fates unsent;
    for (const Move &move : m_plan.moves) {
        if (!provided && move.isWritten())
            unsent[move.id] = {Fate::NotWritten, move.from.offset, provided.failure().text()};
    }
    AuditEvent event = provided ? moveOffsets(job) : judgeFates(unsent);
    if (event.outcome == Outcome::NotApplied)
        m_provision->withdraw(m_plan, job);
    return event;
}

AuditEvent OffsetReset::moveOffsets(const WriteJob &job)
{
    ClusterInspector &inspector = job.path.inspector();
    std::map<TopicPartition, Commit> commits;
    for (const Move &move : m_plan.moves) {
        // Even a start that stays would cost a share group what it has acknowledged past it.
        const bool isShare = m_watch.group()->protocol == GroupProtocol::Share;
        if (move.isWritten()
            && (isShare ? move.to.offset != move.from.offset : move.to.offset || move.from.offset))
            commits[move.id] = move.to;
    }
    const auto replies =
        job.writer.writeCommits(job.permit, m_plan.group, *m_watch.group(), commits);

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
