// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/connection/resetsession.h"

#include "core/remedy/cautions.h"
#include "core/runbook/teamfiles.h"

namespace lagwarden {

struct ResetSession::Draft
{
    Snapshot snapshot;
    Result<Preview> preview;
    Guard storage;
};

ResetSession::ResetSession(ClusterConnection &connection, QString group)
    : ChangeSession(connection)
    , m_group(std::move(group))
    , m_watch(m_group)
{
    connect(&connection, &ClusterConnection::updated, this, &ResetSession::learnFromDashboard);
    connect(&connection.remedies(), &Remedies::auditChanged, this, &ResetSession::takeAudit);
    connection.history().readPosition(
        m_group, connection.now().utc, this, [this](const std::optional<Position> &last) {
            if (last && last->commitsUnjoined)
                m_habits = {true, std::max(last->commitInterval, m_habits.commitInterval)};
        });
    // Before the first reading, which comes by the same thread and which a plan needs.
    connection.remedies().ask([](WritePath &, const auto &) { return TeamFiles::load(); }, this,
                              [this](const TeamFiles &team) {
                                  const Profile &profile = m_connection.target().profile;
                                  m_policy = team.policyFor(profile, m_group);
                                  m_habits.learnFrom(team.runbookFor(profile.name, m_group));
                              });
    learnFromDashboard();
    connect(&m_timer, &QTimer::timeout, this, &ResetSession::read);
    m_timer.start(1s);
    read();
}

void ResetSession::learnFromDashboard()
{
    const AssessmentPtr &assessment = m_connection.lastAnswered();
    const GroupLag *seen = assessment ? assessment->find(m_group) : nullptr;
    if (!seen)
        return;
    if (seen->commitsUnjoined)
        m_habits = {true, std::max(seen->commitInterval, m_habits.commitInterval)};
    // Not once they have begun to leave: the same number will be started again.
    if (seen->capacity.perMember && seen->state == GroupState::Stable && !m_watch.downtime())
        m_lastRunning = assessment;
}

const GroupLag *ResetSession::lastRunning() const
{
    return m_lastRunning ? m_lastRunning->find(m_group) : nullptr;
}

void ResetSession::addTopic(const QString &topic)
{
    m_topics.insert(topic);
    read();
}

void ResetSession::read()
{
    if (m_isReading || m_isPlanning || isApplying())
        return;
    m_isReading = true;
    const bool retriesStorage = m_plan && m_storage.state != Guard::Pass;
    m_connection.remedies().ask(
        [group = m_group, topics = m_topics, retriesStorage](WritePath &path,
                                                             const std::stop_token &stop) {
            return std::pair(path.inspector().examine(group, topics, stop),
                             retriesStorage ? std::optional(path.storageGuard()) : std::nullopt);
        },
        this,
        [this](const auto &answer) {
            m_isReading = false;
            m_storage = answer.second.value_or(m_storage);
            if (!isApplying()) // It was read before the write.
                take(answer.first);
        });
}

void ResetSession::take(const Snapshot &snapshot)
{
    m_watch.note(snapshot);
    if (m_resumption) {
        if (const std::optional<AuditEvent> overwrite = m_resumption->note(snapshot))
            m_connection.remedies().log(m_report->entry.id, *overwrite);
    } else if (m_plan) {
        m_plan->isCheckpointed = m_plan->isCheckpointed || m_habits.commitsUnjoined;
        m_plan = asItStands(std::move(*m_plan), m_watch);
        setArmed(m_isArmed);
        return;
    }
    emit changed();
}

void ResetSession::startOver()
{
    m_previewed.reset();
    m_plan.reset();
    beginDraft();
}

void ResetSession::preview(ResetRequest request)
{
    startOver();
    request.group = m_group;
    request.isCheckpointed = request.isCheckpointed || m_habits.commitsUnjoined;
    if (request.target.mode != ResetTarget::PastPosition) {
        makePlan(request);
        return;
    }
    m_connection.history().readPosition(
        m_group, request.target.time, this,
        [this, request, number = m_draftNumber](const std::optional<Position> &position) {
            if (number != m_draftNumber)
                return;
            ResetRequest filled = request;
            if (const Result<> given = filled.givePosition(position); given) {
                makePlan(filled);
            } else {
                m_isPlanning = false;
                m_planFailure = given.failure();
                emit changed();
            }
        });
}

void ResetSession::makePlan(const ResetRequest &request)
{
    m_topics.merge(request.topics());
    m_connection.remedies().ask(
        [request, topics = m_topics](WritePath &path, const std::stop_token &stop) {
            Draft draft{path.inspector().examine(request.group, topics, stop)};
            draft.preview = previewOf(request, draft.snapshot, path, true, stop);
            draft.storage = path.storageGuard();
            return draft;
        },
        this,
        [this, number = m_draftNumber](const Draft &draft) {
            if (number == m_draftNumber)
                takeDraft(draft);
        });
}

void ResetSession::adopt(const ResetPlan &saved)
{
    startOver();
    m_topics.merge(saved.topics());
    m_connection.remedies().ask(
        [saved](WritePath &path, const std::stop_token &stop) {
            return Draft{path.inspector().examine(saved.group, saved.topics(), stop),
                         Preview{saved}, path.storageGuard()};
        },
        this,
        [this, number = m_draftNumber](const Draft &draft) {
            if (number == m_draftNumber)
                takeDraft(draft);
        });
}

void ResetSession::takeDraft(const Draft &draft)
{
    m_isPlanning = false;
    m_storage = draft.storage;
    m_watch.note(draft.snapshot);
    if (draft.preview) {
        m_plan = m_previewed = asItStands(draft.preview->plan, m_watch);
        m_remarks = draft.preview->remarks;
        m_topics.merge(m_plan->topics());
    } else {
        m_planFailure = draft.preview.failure();
    }
    emit changed();
}

std::vector<Notice> ResetSession::cautions() const
{
    return m_plan ? cautionsFor(*m_plan, m_watch.latest(), m_remarks) : std::vector<Notice>();
}

bool ResetSession::acceptTurns()
{
    if (!m_plan || isApplying() || m_report
        || std::ranges::none_of(m_plan->moves, &Move::hasTurned))
        return false;
    m_plan->acceptTurns();
    m_previewed = m_plan;
    m_isArmed = false;
    return true;
}

Millis ResetSession::quietTime() const
{
    return m_quietTime.value_or(m_watch.quietTime(m_habits));
}

void ResetSession::setQuietTime(Millis time)
{
    m_quietTime = std::max(time, Habits::leastQuiet);
    emit changed();
}

Guards ResetSession::planGuards() const
{
    return m_plan ? lagwarden::planGuards(*m_plan, m_watch) + Guards{m_storage} : Guards();
}

Guards ResetSession::approvalGuards() const
{
    return m_plan ? lagwarden::approvalGuards(proposalOf(*m_plan), approval(), m_policy) : Guards();
}

Guards ResetSession::stopGuards() const
{
    return lagwarden::stopGuards(m_watch, quietTime());
}

Guards ResetSession::allGuards() const
{
    return m_plan ? planGuards() + stopGuards() + approvalGuards() : Guards();
}

void ResetSession::apply()
{
    if (!m_plan || !beginApplying())
        return;
    m_connection.remedies().intend(m_group, m_plan->targets(), Instant::now().utc);
    m_connection.remedies().ask(
        [plan = *m_plan, watch = m_watch, quiet = quietTime(),
         given = approval()](WritePath &path, const std::stop_token &stop) {
            OffsetReset reset(plan, watch, quiet);
            const ChangeReport report = path.apply(reset, given, stop);
            return std::pair(report, reset.plan());
        },
        this, [this](const auto &answer) { takeReport(answer.first, answer.second); });
}

void ResetSession::takeReport(const ChangeReport &report, const ResetPlan &plan)
{
    m_plan = plan;
    if (report.outcome() != Outcome::Refused)
        m_resumption.emplace(plan, fatesOf(report.entry));
    endApplying(report);
    emit changed();
}

/// An outcome that was unknown becomes known once the cluster answers again.
void ResetSession::takeAudit()
{
    if (!m_report || !m_report->entry.isUnsettled())
        return;
    const AuditEntry *entry = loggedEntry();
    if (!entry || entry->isUnsettled())
        return;
    m_report->entry = *entry;
    m_resumption.emplace(*m_plan, fatesOf(*entry));
    emit changed();
}

void ResetSession::rehearseConsumers(bool running)
{
    m_connection.remedies().ask(
        [group = m_group, running](WritePath &path, const auto &) {
            path.rehearseConsumers(group, running);
            return true;
        },
        this, [this](bool) { read(); });
}

} // namespace lagwarden
