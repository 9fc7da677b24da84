// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/offsetchange.h"

#include "core/base/text.h"
#include "core/change/writepath.h"
#include "core/monitor/pastcommits.h"
#include "core/remedy/offsets/cautions.h"
#include "core/remedy/offsets/followup.h"
#include "core/remedy/offsets/offsetfile.h"
#include "core/remedy/offsets/readback.h"
#include "core/remedy/offsets/resetplanfile.h"
#include "core/remedy/offsets/resetwording.h"
#include "core/runbook/teamfiles.h"
#include "core/store/notesfile.h"

#include <thread>

#include <ranges>

namespace lagwarden {
namespace {

/// __consumer_offsets is exact where it is whole. The history is up to some minutes early.
std::optional<Position> bestPosition(const ResetRequest &request, const PlanContext &context)
{
    const std::optional<LoggedPosition> logged =
        context.path.profile().readsRecords
            ? readLoggedPosition(context.path.inspector(), request.group, request.target.time,
                                 context.stop)
            : std::nullopt;
    const bool isStored =
        context.position && request.target.time - context.position->at <= positions::reach;
    // The log does not tell of commits that have since been deleted.
    const auto hasAllStored = [&] {
        return std::ranges::includes(logged->position.offsets | std::views::keys,
                                     context.position->offsets | std::views::keys, std::less());
    };
    return logged && (!isStored || (logged->isComplete && hasAllStored())) ? logged->position
                                                                           : context.position;
}

/// Fills in the targets that come from what is on record.
Result<> giveStored(ResetRequest &request, const PlanContext &context)
{
    if (request.target.mode == ResetTarget::PastPosition)
        return request.givePosition(bestPosition(request, context));
    if (request.target.mode != ResetTarget::LastCommits || !request.given.empty())
        return {};
    const Snapshot cluster = context.path.inspector().examine({}, {}, context.stop);
    if (cluster.failure)
        return *cluster.failure;
    ClusterNotes notes;
    const Result<> read = NotesFile().read(cluster.clusterId, notes, Instant::now());
    return read ? request.giveLastCommits(notes[request.group].commits) : read;
}

Result<ChangePtr> planOffsets(ResetRequest request, const Prerequisite *prerequisite,
                              const PlanContext &context)
{
    if (const Result<> given = giveStored(request, context); !given)
        return given.failure();
    ClusterInspector &inspector = context.path.inspector();
    if (const GroupLag *seen = context.fresh ? context.fresh->find(request.group) : nullptr;
        seen && request.target.mode == ResetTarget::Skip)
        request.target.time = stuckSince(*seen, request.scope, context.fresh->at.utc);
    Result<Preview> preview =
        previewOf(request, inspector.examine(request.group, request.topics(), context.stop),
                  context.path, prerequisite, context.stop);
    if (!preview)
        return preview.failure();
    if (context.path.profile().readsRecords)
        findLandings(preview->plan, inspector, context.stop);
    return changeOf(OffsetChange(std::move(*preview), prerequisite));
}

} // namespace

Result<Preview> previewOf(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                          const Prerequisite *prerequisite, const std::stop_token &stop)
{
    request.readsRecords = path.profile().readsRecords;
    Result<Preview> preview = prerequisite ? prerequisite->plan(request, snapshot, path, stop)
                                           : planReset(request, snapshot, path.inspector(), stop);
    if (!preview)
        return preview;
    ResetPlan &plan = preview->plan;
    if (prerequisite) {
        const TeamFiles team = TeamFiles::load();
        const Runbook *runbook = team.runbookFor(path.profile().name, request.group);
        plan.orderMatters = runbook && runbook->orderMatters;
    }
    if (snapshot.groups.at(request.group).neverJoined && !plan.isCheckpointed
        && !request.target.isFollowUp()) {
        if (const std::optional<Notice> sign =
                signOfCheckpoints(readUnjoinedCommits(plan.clusterId, plan.group, path, stop))) {
            plan.isCheckpointed = true;
            preview->remarks.push_back(*sign);
        }
    }
    return preview;
}

ChangeRequest requestFor(const ResetRequest &request, const Prerequisite *prerequisite)
{
    const bool isFromHistory = request.target.mode == ResetTarget::PastPosition;
    return {request.group, std::bind_front(planOffsets, request, prerequisite),
            isFromHistory ? std::optional(request.target.time) : std::nullopt};
}

OffsetChange::OffsetChange(Preview preview, const Prerequisite *prerequisite)
    : m_plan(std::move(preview.plan))
    , m_remarks(std::move(preview.remarks))
    , m_prerequisite(prerequisite)
    , m_watch(m_plan.group)
{
    if (!prerequisite && (m_plan.isSkip() || m_plan.isSplit()))
        qFatal("A skip or a split would pass over records that nothing keeps.");
}

Result<ChangePtr> OffsetChange::load(const QJsonObject &json, const QString &origin,
                                     const Prerequisite *prerequisite)
{
    Result<ResetPlan> plan = planFromJson(json, origin);
    return plan ? changeOf(OffsetChange({std::move(*plan)}, prerequisite)) : plan.failure();
}

std::shared_ptr<OffsetChange> OffsetChange::asSeenBy(const GroupWatch &watch, Millis quietTime,
                                                     bool commitsUnjoined) const
{
    auto seen = std::make_shared<OffsetChange>(*this);
    seen->m_watch = watch;
    seen->m_quietTime = quietTime;
    seen->m_plan.reread(watch.latest());
    seen->m_plan.isCheckpointed = m_plan.isCheckpointed || commitsUnjoined
                                  || watch.commitsUnjoined()
                                  || isNamedLikeCheckpointed(m_plan.group);
    return seen;
}

std::shared_ptr<OffsetChange> OffsetChange::withTurnsAccepted() const
{
    auto accepted = std::make_shared<OffsetChange>(*this);
    accepted->m_plan.acceptTurns();
    return accepted;
}

Guards OffsetChange::readingGuards() const
{
    return planGuards(m_plan, m_watch.latest())
           + (m_prerequisite ? m_prerequisite->guardsOn(m_plan) : Guards());
}

Proposal OffsetChange::proposal() const
{
    const ResetTarget &target = m_plan.target;
    const QString remedy = m_plan.isSkip() ? u"skip"_s : m_plan.isSplit() ? u"split"_s : u"reset"_s;
    Proposal proposal{.remedy = remedy,
                      .kind = target.mode == ResetTarget::Undo ? u"undo"_s : remedy,
                      .clusterId = m_plan.clusterId,
                      .subject = m_plan.group,
                      .fingerprint = m_plan.fingerprint(),
                      .identity = m_plan.identity(),
                      .follows = target.isFollowUp() ? target.source : QString(),
                      .plannedAt = m_plan.plannedAt};
    // By the approved directions, so that the questions hold still while commits move.
    for (const Move &move : m_plan.moves) {
        if (move.to.offset > move.start
            && (move.approved == Direction::Skip
                || (move.approved == Direction::First && target.mode != ResetTarget::LastCommits)))
            proposal.questions.insert({Question::SkipAgreedBy, Question::SkipMadeGood});
        if (move.approved == Direction::Rewind)
            proposal.questions.insert(Question::Idempotent);
    }
    if (m_plan.isSkip())
        proposal.questions = {Question::SkipAgreedBy};
    if (m_plan.isSplit())
        proposal.questions = {Question::Idempotent, Question::CatchUpGroup};
    if (m_plan.protocol == GroupProtocol::Share)
        proposal.questions.insert(Question::Idempotent);
    if (m_plan.isCheckpointed)
        proposal.questions.insert(Question::Checkpointed);
    if (m_plan.isInexact())
        proposal.questions.insert(Question::Inexact);
    return proposal;
}

PlanSummary OffsetChange::summary() const
{
    return {.title = titleText(m_plan.target),
            .action = actText(m_plan),
            .cautions = cautionsFor(m_plan, m_watch.latest(), m_remarks)};
}

QJsonObject OffsetChange::json() const
{
    QJsonObject json = planJson(m_plan);
    json[u"quiet_s"] = toSeconds(m_quietTime);
    return json;
}

Change::Backup OffsetChange::backup() const
{
    Offsets before;
    for (const Move &move : m_plan.moves) {
        if (move.isWritten() && move.from.offset)
            before[move.id] = *move.from.offset;
    }
    return {spellOffsets(before), u"csv"_s};
}

Guards OffsetChange::check(WritePath &path, const std::stop_token &stop) const
{
    return m_prerequisite ? Guards{m_prerequisite->check(m_plan, path, stop)} : Guards();
}

/// The group is read last, so that little time passes between that reading and the write.
Change::Checked OffsetChange::checkBeforeWrite(WritePath &path, const std::stop_token &stop) const
{
    const Guards ofPrerequisite = check(path, stop);
    GroupWatch watch = m_watch;
    watch.note(path.inspector().examine(m_plan.group, m_plan.topics(), stop));
    const std::shared_ptr<OffsetChange> seen = asSeenBy(watch, m_quietTime);
    return {seen, seen->readingGuards() + ofPrerequisite + stopGuards(watch, m_quietTime)};
}

/// Making it takes time, and it is made for the commits as they were when that began.
Result<> OffsetChange::makePrerequisite(const WriteJob &job) const
{
    if (Result<> made = m_prerequisite->make(m_plan, job); !made)
        return made;
    GroupWatch watch = m_watch;
    watch.note(job.path.inspector().examine(m_plan.group, m_plan.topics(), {}));
    const auto holdsStill = [&](const Move &move) {
        return readableCommit(watch.latest(), m_plan.group, move.id) == move.from;
    };
    if (!watch.isEmpty() || !std::ranges::all_of(m_plan.moves, holdsStill))
        return Failure{Tr::tr("the group moved, or could not be read, meanwhile")};
    return {};
}

AuditEvent OffsetChange::write(const WriteJob &job) const
{
    if (!m_prerequisite)
        return moveOffsets(job);
    const Result<> made = makePrerequisite(job);
    PartitionResults unsent;
    for (const Move &move : m_plan.moves) {
        if (!made && move.isWritten())
            unsent[move.id] = {PartitionResult::NotWritten, move.from.offset,
                               made.failure().text()};
    }
    AuditEvent event = made ? moveOffsets(job) : judgeResults(unsent);
    if (event.outcome == Outcome::NotApplied)
        m_prerequisite->withdraw(m_plan, job);
    return event;
}

std::optional<AuditEvent> OffsetChange::judge(const AuditEntry &entry, WritePath &path,
                                              const std::stop_token &stop) const
{
    return judgeInterrupted(m_plan, resultsOf(entry),
                            path.inspector().examine(m_plan.group, m_plan.topics(), stop));
}

Result<ChangePtr> OffsetChange::followUp(const AuditEntry &entry, FollowUpKind kind,
                                         const PlanContext &context) const
{
    const Result<std::vector<AuditEntry>> log = context.path.audit().entries();
    const Result<ResetRequest> request =
        log ? followUpRequest(
                  entry, kind == FollowUpKind::Undo ? ResetTarget::Undo : ResetTarget::Finish, *log)
            : log.failure();
    return request ? planOffsets(*request, nullptr, context) : request.failure();
}

AuditEvent OffsetChange::moveOffsets(const WriteJob &job) const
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
