// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/changesession.h"

#include "core/base/text.h"
#include "core/change/readings.h"
#include "core/remedy/offsets/cautions.h"
#include "core/remedy/session/remedies.h"

namespace lagwarden {

// This file has the reading and the planning. changesteps.cpp has the approval, the steps and the
// write.

/// What one job on the write path's thread has found.
struct ChangeSession::Reading
{
    struct Check
    {
        Guards guards;
        WritePolicy policy;
        TeamFilesPtr team;
    };

    std::optional<Result<ChangePtr>> planned; ///< Set if the job has made a plan.
    std::optional<Snapshot> group;
    std::optional<Check> check;
    std::optional<ConsumerControl::Commands> commands;

    /// `watched` is empty for no group, and `change` is null when no check is due.
    void read(const QString &watched, std::set<QString> topics, const ChangePtr &change,
              Purpose purpose, WritePath &path, const std::stop_token &stop)
    {
        if (change) {
            const Proposal proposal = change->proposal();
            check = {change->check(path, stop)
                         + (purpose == Purpose::Apply ? path.recordGuards(proposal) : Guards()),
                     path.policyFor(proposal),
                     std::make_shared<const TeamFiles>(TeamFiles::load())};
        }
        if (watched.isEmpty())
            return;
        if (const auto *offsets = dynamic_cast<const OffsetChange *>(change.get()))
            topics.merge(offsets->plan().topics());
        group = path.inspector().examine(watched, topics, stop);
        if (check)
            commands = ConsumerControl::load(watched, *group, path, stop);
    }
};

ChangeSession::ChangeSession(ChangeService &service, ScalingService &scaling, const Remedy &remedy,
                             Purpose purpose, QObject *parent)
    : QObject(parent)
    , m_service(service)
    , m_scaling(scaling)
    , m_remedy(remedy)
    , m_purpose(purpose)
    , m_policy(service.profile().writes)
{
    connect(&service, &ChangeService::polled, this, &ChangeSession::notePoll);
    connect(&service, &ChangeService::auditChanged, this, &ChangeSession::takeAudit);
    connect(&service, &ChangeService::closeRequested, this, &ChangeSession::close);
    connect(&m_consumers, &ConsumerControl::changed, this, [this] {
        restartIfClosed();
        readAgain();
        emit changed();
    });
    connect(this, &ChangeSession::changed, this, &ChangeSession::keepTeamTold);
    connect(&m_timer, &QTimer::timeout, this, &ChangeSession::readAgain);
    m_timer.start(1s);
    m_service.ask(
        [](WritePath &, const auto &) { return TeamFiles::load(); }, this,
        [this](const TeamFiles &team) { m_team = std::make_shared<const TeamFiles>(team); });
}

void ChangeSession::watchGroup(const QString &group)
{
    if (!m_remedy.stopsConsumers || group == m_watch.name() || m_consumers.mayHaveStopped())
        return;
    startOver();
    m_watch = GroupWatch(group);
    m_topics.clear();
    m_habits = {};
    m_chosenQuietTime.reset();
    m_lastRunning.reset();
    m_consumers.reset();
    m_hasAskedToStop = false;
    m_service.readPosition(group, std::nullopt, this,
                           [this, group](const std::optional<Position> &last) {
                               if (group == m_watch.name() && last && last->commitsUnjoined)
                                   m_habits.noteUnjoined(last->commitInterval);
                           });
    // The plan comes by the same thread, so nothing can be written before this has been read.
    m_service.ask(
        [group, willWrite = m_purpose == Purpose::Apply](WritePath &path,
                                                         const std::stop_token &stop) {
            const Snapshot first = path.inspector().examine(group, {}, stop);
            const bool mayBeJob =
                willWrite && checkGroupReadable(first, group) && first.groups.at(group).neverJoined;
            return std::pair(first, mayBeJob
                                        ? readUnjoinedCommits(first.clusterId, group, path, stop)
                                              .quietTime(first.at.utc)
                                        : 0ms);
        },
        this,
        [this, group](const std::pair<Snapshot, Millis> &answer) {
            if (group != m_watch.name())
                return;
            m_habits.waitAtLeast(answer.second);
            take({.group = answer.first});
        });
    notePoll();
}

void ChangeSession::addTopic(const QString &topic)
{
    m_topics.insert(topic);
    readAgain();
}

const GroupLag *ChangeSession::lastRunning() const
{
    return m_lastRunning ? m_lastRunning->find(m_watch.name()) : nullptr;
}

void ChangeSession::overrideQuietTime(Millis time)
{
    m_chosenQuietTime = time;
    emit changed();
}

void ChangeSession::notePoll()
{
    const AssessmentPtr fresh = m_service.fresh();
    if (const GroupLag *seen = fresh ? fresh->find(m_watch.name()) : nullptr) {
        if (seen->commitsUnjoined)
            m_habits.noteUnjoined(seen->commitInterval);
        // Not once they have begun to leave: the same number will be started again.
        if (seen->capacity.perMember && seen->state == GroupState::Stable && !m_watch.downtime())
            m_lastRunning = fresh;
    }
    emit changed();
}

void ChangeSession::startOver()
{
    ++m_draftNumber;
    if (m_report && !m_watch.name().isEmpty()) // Our own write is not the commit of a job.
        m_watch = GroupWatch(m_watch.name());
    m_change.reset();
    m_previewed.reset();
    m_proposal = {};
    m_planFailure.reset();
    m_setback.reset();
    m_refusal.clear();
    m_report.reset();
    m_resumption.reset();
    m_progress = std::make_shared<WriteProgress>();
    m_step = Plan;
    m_isPlanning = m_isArmed = m_isClosed = m_hasTriedRestart = false;
    setApproval({});
}

void ChangeSession::preview(const Result<ChangeRequest> &request,
                            const std::optional<Arguments> &arguments)
{
    if (m_isApplying)
        return;
    m_request = request;
    m_arguments = arguments;
    if (request)
        watchGroup(request->group);
    previewAgain();
}

void ChangeSession::previewTyped(const TypedArguments &typed)
{
    if (const Result<Arguments> arguments = Arguments::read(m_remedy.parameters, typed, false))
        preview(m_remedy.request(*arguments, m_service.profile()), *arguments);
    else
        preview(arguments.failure());
}

void ChangeSession::adopt(const ChangePtr &saved)
{
    preview(
        ChangeRequest{saved->proposal().subject, [saved](const PlanContext &) { return saved; }});
}

void ChangeSession::followUp(const AuditEntry &entry, FollowUpKind kind, const ChangePtr &saved)
{
    const auto plan = [entry, kind, saved](const PlanContext &context) -> Result<ChangePtr> {
        if (saved)
            return saved;
        // For offsets the planner looks at every try at the change, and says more exactly why not.
        if (const Result<> allowed = checkFollowUp(entry, kind); !allowed && !entry.movesOffsets())
            return allowed.failure();
        const Result<ChangePtr> done =
            changeFromJson(entry.plan, Tr::tr("Change %1").arg(entry.id));
        return done ? (*done)->followUp(entry, kind, context) : done;
    };
    m_isFollowUp = true;
    preview(ChangeRequest{entry.subject, plan});
    m_hasAskedToStop = m_remedy.stopsConsumers;
}

void ChangeSession::previewAgain()
{
    if (m_isApplying)
        return;
    startOver();
    m_plannedOn = m_service.fresh();
    m_advisedNumber = advice().value_or(Advice()).number;
    m_isPlanning = bool(m_request);
    if (!m_request)
        m_planFailure = m_request.failure();
    else if (!m_request->positionAt)
        makePlan(*m_request, {});
    else
        m_service.readPosition(
            m_request->group, m_request->positionAt, this,
            [this, number = m_draftNumber](const std::optional<Position> &position) {
                if (number == m_draftNumber)
                    makePlan(*m_request, position);
            });
    emit changed();
}

void ChangeSession::makePlan(const ChangeRequest &request, const std::optional<Position> &position)
{
    m_service.ask(
        [request, position, fresh = m_plannedOn, group = m_watch.name(), topics = m_topics,
         purpose = m_purpose](WritePath &path, const std::stop_token &stop) {
            const Result<ChangePtr> planned = request.plan({path, fresh, stop, position});
            Reading reading{planned};
            reading.read(group, topics, planned ? *planned : nullptr, purpose, path, stop);
            return reading;
        },
        this,
        [this, number = m_draftNumber](const Reading &reading) {
            if (number == m_draftNumber)
                take(reading);
        });
}

void ChangeSession::readAgain()
{
    if (m_isApplying && m_remedy.mayTakeHours)
        emit changed(); // Its progress has moved.
    // A check can read every group of the cluster, so it comes less often than a reading of one.
    const bool isCheckDue =
        m_change && !m_report && !m_isClosed && Instant::now().steady - m_checkedAt >= 5s;
    if (m_isReading || m_isPlanning || m_isApplying || (!isCheckDue && m_watch.name().isEmpty()))
        return;
    m_isReading = true;
    m_service.ask(
        [group = m_watch.name(), topics = m_topics, change = isCheckDue ? m_change : nullptr,
         purpose = m_purpose,
         mayStart = m_step == Verify](WritePath &path, const std::stop_token &stop) {
            Reading reading;
            reading.read(group, topics, change, purpose, path, stop);
            if (mayStart && reading.group) // The operator may be mending a start that has failed.
                reading.commands = ConsumerControl::load(group, *reading.group, path, stop);
            return reading;
        },
        this,
        [this, number = m_draftNumber](const Reading &reading) {
            m_isReading = false;
            if (number == m_draftNumber && !m_isApplying) // Otherwise it was read before the write.
                take(reading);
        });
}

void ChangeSession::take(const Reading &reading)
{
    if (reading.planned) {
        m_isPlanning = false;
        if (*reading.planned)
            m_change = **reading.planned;
        else
            m_planFailure = reading.planned->failure();
    }
    if (reading.check) {
        m_checkedAt = Instant::now().steady;
        m_guards = reading.check->guards;
        m_policy = reading.check->policy;
        m_team = reading.check->team;
    }
    // A reading that failed must not take the start command away from stopped consumers.
    if (reading.commands
        && (!m_consumers.mayHaveStopped() || memberCount(m_watch.name(), *reading.group)))
        m_consumers.setCommands(*reading.commands);
    if (reading.group) {
        m_watch.note(*reading.group);
        m_habits.learnFrom(m_team->runbookFor(m_service.profile().name, m_watch.name()));
        if (const auto overwrite =
                m_resumption ? m_resumption->note(*reading.group) : std::nullopt) {
            m_report->entry.events.push_back(*overwrite);
            m_service.log(m_report->entry.id, *overwrite);
        }
    }
    if (m_change && !m_report) {
        setChange(offsets() ? offsets()->asSeenBy(m_watch, quietTime(), m_habits.commitsUnjoined)
                            : m_change);
        if (reading.planned)
            m_previewed = m_change;
        if (reading.planned && offsets())
            m_topics.merge(offsets()->plan().topics());
        sendBackIfUnapproved();
    }
    setArmed(m_isArmed);
}

void ChangeSession::setChange(ChangePtr change)
{
    m_change = std::move(change);
    m_proposal = m_change->proposal();
}

std::optional<Advice> ChangeSession::advice() const
{
    if (!m_remedy.advise || !m_arguments)
        return std::nullopt;
    const QString name = m_arguments->text(u"group"_s);
    const AssessmentPtr fresh = m_service.fresh();
    const GroupLag *group = fresh ? fresh->find(name) : nullptr;
    if (!group)
        return Advice{u"unknown"_s, Tr::tr("No advice: there is no fresh data on this group.")};
    return m_remedy.advise(*m_arguments, *group,
                           m_team->runbookFor(m_service.profile().name, name));
}

bool ChangeSession::isOutdated() const
{
    if (m_step != Plan || m_isPlanning || !m_arguments || m_plannedOn == m_service.fresh()
        || !m_remedy.needsRates || !m_remedy.needsRates(*m_arguments))
        return false;
    const Advice now = advice().value_or(Advice());
    return !m_change || (now.decidesPlan && now.number != m_advisedNumber);
}

} // namespace lagwarden
