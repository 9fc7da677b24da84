// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/connection/consumerswitch.h"

#include "core/base/text.h"

namespace lagwarden {

ChangeReport applySwitch(RemedyPlan plan, Approval approval, bool consents, WritePath &path)
{
    plan.partOf = approval.fingerprint;
    approval.answers[Question::Command] = consents ? u"yes"_s : QString();
    return applyRemedy(plan, approval, path);
}

ConsumerSwitch::ConsumerSwitch(ResetSession &session, RemedyPlan::Kind kind)
    : QObject(&session)
    , m_session(session)
    , m_kind(kind)
{
    load();
}

void ConsumerSwitch::load()
{
    m_session.connection().remedies().ask(
        [kind = m_kind, group = m_session.group()](WritePath &path, const std::stop_token &stop) {
            const Result<RemedyPlan> plan =
                Cure::of(kind).plan({path, {{u"group"_s, group}}, {}, stop});
            return std::pair(plan, plan && proposalOf(*plan).questions.contains(Question::Command));
        },
        this,
        [this](const auto &answer) {
            const auto &[plan, needsConsent] = answer;
            m_isRunning = false;
            m_needsConsent = needsConsent;
            m_plan = plan ? std::optional(*plan) : std::nullopt;
            if (!plan && !m_notice)
                m_notice = {Severity::Normal, plan.failure().what, plan.failure().next};
            emit changed();
        });
}

void ConsumerSwitch::run(bool consents)
{
    if (!canRun())
        return;
    m_isRunning = true;
    m_notice = {Severity::Normal, Tr::tr("Running the command…")};
    m_session.connection().remedies().ask(
        [plan = *m_plan, approval = *m_session.lastFullApproval(), consents](
            WritePath &path, const auto &) { return applySwitch(plan, approval, consents, path); },
        this,
        [this](const ChangeReport &report) {
            if (report.outcome() == Outcome::Refused)
                m_notice = {Severity::Critical, Tr::tr("The command was not run."),
                            notPassing(report.guards).front().detail};
            else if (report.outcome() == Outcome::Applied)
                m_notice = {Severity::Normal, Tr::tr("The command succeeded.")};
            else
                m_notice = {Severity::Critical, noticeOn(report.entry).next,
                            report.entry.events.back().aside};
            load(); // A plan is used once.
        });
    emit changed();
}

} // namespace lagwarden
