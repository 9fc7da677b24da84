// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/connection/remedysession.h"

#include "core/base/text.h"
#include "core/connection/incidentfeed.h"
#include "core/remedy/quarantine/replay.h"

namespace lagwarden {

struct RemedySession::Checked
{
    Result<RemedyPlan> plan;
    TeamFilesPtr team = std::make_shared<const TeamFiles>(TeamFiles::load());
    Proposal proposal;
    WritePolicy policy;
    Guards guards;

    static Checked of(Result<RemedyPlan> plan, WritePath &path, const std::stop_token &stop)
    {
        Checked checked{std::move(plan)};
        if (checked.plan) {
            checked.proposal = proposalOf(*checked.plan);
            checked.policy = path.policyFor(checked.proposal);
            checked.guards = guardsOf(*checked.plan, path, stop) + Guards{path.storageGuard()};
        }
        return checked;
    }
};

RemedySession::RemedySession(ClusterConnection &connection, RemedyPlan::Kind kind)
    : ChangeSession(connection)
    , m_kind(kind)
{
    connect(&connection, &ClusterConnection::updated, this, &ChangeSession::changed);
    connect(&m_timer, &QTimer::timeout, this, &RemedySession::checkAgain);
    m_timer.start(5s); // A check of a topic reads every group.
}

RemedySession::~RemedySession()
{
    m_stop.request_stop();
}

void RemedySession::preview(const QJsonObject &asked)
{
    m_asked = asked;
    draft([kind = m_kind](const Planning &planning) { return Cure::of(kind).plan(planning); });
}

void RemedySession::followUp(const AuditEntry &entry, bool undoes)
{
    draft([entry, undoes](const Planning &planning) {
        return planFollowUp(entry, undoes, planning);
    });
}

void RemedySession::adopt(const RemedyPlan &saved)
{
    draft([saved](const Planning &) { return saved; });
}

void RemedySession::reject(const Failure &failure)
{
    m_asked = {};
    m_plan.reset();
    beginDraft();
    m_isPlanning = false;
    m_planFailure = failure;
    emit changed();
}

void RemedySession::draft(const Planner &planner)
{
    m_plan.reset();
    beginDraft();
    m_plannedOn = m_connection.latest();
    const AssessmentPtr fresh =
        freshAssessment(m_connection) ? m_connection.lastAnswered() : nullptr;
    m_connection.remedies().ask(
        [planner, asked = m_asked, fresh](WritePath &path, const std::stop_token &stop) {
            return Checked::of(planner({path, asked, fresh, stop}), path, stop);
        },
        this,
        [this, number = m_draftNumber](const Checked &checked) {
            if (number == m_draftNumber)
                take(checked);
        });
}

void RemedySession::checkAgain()
{
    if (!m_plan || m_report || isApplying() || std::exchange(m_isChecking, true))
        return;
    m_connection.remedies().ask(
        [plan = *m_plan](WritePath &path, const std::stop_token &stop) {
            return Checked::of(plan, path, stop);
        },
        this,
        [this, number = m_draftNumber](const Checked &checked) {
            m_isChecking = false;
            if (number == m_draftNumber && !m_report && !isApplying())
                take(checked);
        });
}

void RemedySession::take(const Checked &checked)
{
    m_isPlanning = false;
    m_team = checked.team;
    if (checked.plan) {
        m_plan = *checked.plan;
        m_proposal = checked.proposal;
        m_policy = checked.policy;
        m_guards = checked.guards;
    } else {
        m_planFailure = checked.plan.failure();
    }
    setArmed(m_isArmed);
}

Guards RemedySession::approvalGuards() const
{
    return m_plan ? lagwarden::approvalGuards(m_proposal, approval(), m_policy) : Guards();
}

Guards RemedySession::allGuards() const
{
    return m_plan ? m_guards + approvalGuards() : Guards();
}

std::optional<ScalingAdvice> RemedySession::advice() const
{
    if ((m_kind != RemedyPlan::Scale && m_kind != RemedyPlan::AutoScale)
        || !m_asked.contains(u"group"))
        return std::nullopt;
    const QString name = m_asked[u"group"].toString();
    const Assessment *fresh = freshAssessment(m_connection);
    const GroupLag *group = fresh ? fresh->find(name) : nullptr;
    if (!group)
        return ScalingAdvice{ScalingAdvice::Unknown,
                             Tr::tr("No advice: there is no fresh data on this group.")};
    return adviseScaling(
        *group,
        ScalingPolicy::of(m_asked, m_team->runbookFor(m_connection.target().profile.name, name)));
}

bool RemedySession::isOutdated() const
{
    if (m_isPlanning || m_asked.isEmpty() || m_plannedOn == m_connection.latest()
        || !Cure::of(m_kind).needsRates(m_asked))
        return false;
    return !m_plan
           || (m_kind == RemedyPlan::Scale && advice()->next != m_plan->terms[u"to"].toInt());
}

bool RemedySession::canBeStopped() const
{
    return m_report ? lagwarden::isArmed(entry()) : isApplying() && m_kind == RemedyPlan::Replay;
}

void RemedySession::stop()
{
    m_stop.request_stop();
    if (m_report && canBeStopped())
        m_connection.scaling().switchOff();
}

const AuditEntry &RemedySession::entry() const
{
    const AuditEntry *logged = loggedEntry();
    return logged && logged->result() ? *logged : m_report->entry;
}

void RemedySession::apply()
{
    if (!m_plan || !beginApplying())
        return;
    const auto job = [plan = *m_plan, given = approval(),
                      stop = m_stop.get_token()](WritePath &path, const auto &...) {
        return applyRemedy(plan, given, path, stop);
    };
    const auto done = [this](const ChangeReport &report) { takeReport(report); };
    if (m_kind == RemedyPlan::Replay)
        m_connection.remedies().askAside(job, this, done);
    else
        m_connection.remedies().ask(job, this, done);
}

void RemedySession::takeReport(const ChangeReport &report)
{
    m_stop = {};
    if (report.outcome() == Outcome::Applied && m_kind == RemedyPlan::Scale)
        m_connection.scaling().watch(*m_plan, report.entry.id);
    if (report.outcome() == Outcome::Applied && m_kind == RemedyPlan::AutoScale)
        m_connection.scaling().arm(*m_plan, report.entry.id, approval());
    endApplying(report);
    emit changed();
}

qint64 RemedySession::recordsSent() const
{
    return std::ranges::count(recordsOf(*m_plan, m_connection.remedies().quarantined()),
                              Quarantined::Replayed, &Quarantined::state);
}

Notice RemedySession::effect() const
{
    if (const std::optional<Notice> scaling = m_connection.scaling().noticeOn(entry()))
        return *scaling;
    Notice notice = noticeOn(entry());
    const Assessment *fresh = freshAssessment(m_connection);
    if (const QString seen = fresh ? Cure::of(m_kind).effect(*m_plan, *fresh) : QString();
        !seen.isEmpty())
        notice.next += u'\n' + seen;
    return notice;
}

} // namespace lagwarden
