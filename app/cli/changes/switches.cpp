// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/switches.h"

#include "app/cli/changes/planviews.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/connection/consumerswitch.h"
#include "core/runbook/consumercommand.h"

namespace lagwarden::cli {

Result<Switches> Switches::load(const QString &group, WritePath &path)
{
    Switches switches;
    for (const auto &[kind, plan] : {std::pair(RemedyPlan::StopConsumers, &switches.m_stop),
                                     {RemedyPlan::StartConsumers, &switches.m_start}}) {
        const Result<RemedyPlan> made = Cure::of(kind).plan({path, {{u"group"_s, group}}});
        if (!made)
            return made.failure();
        *plan = *made;
    }
    return switches;
}

QString Switches::lines() const
{
    return u'\n' + briefLines(m_stop) + u'\n' + briefLines(m_start);
}

QJsonArray Switches::json() const
{
    return {briefJson(m_stop), briefJson(m_start)};
}

Guard Switches::consentGuard(const Terms &terms) const
{
    const Guard guard{u"consent"_s, Tr::tr("Commands allowed")};
    for (const RemedyPlan *plan : {&m_stop, &m_start}) {
        if (proposalOf(*plan).questions.contains(Question::Command)
            && !terms.allows(plan->terms[u"consent"].toString()))
            return guard.with(
                Guard::Fail,
                Tr::tr("Read both in a dry run, which gives the codes for --allow-command."));
    }
    return guard.with(Guard::Pass, {});
}

ChangeReport Switches::run(const RemedyPlan &plan, const Terms &terms, WritePath &path)
{
    remark(briefOf(plan).title + u'…');
    ChangeReport report =
        applySwitch(plan, terms.approval, terms.allows(plan.terms[u"consent"].toString()), path);
    if (report.outcome() == Outcome::Refused)
        remark(guardLines(notPassing(report.guards)).trimmed());
    else if (report.outcome() != Outcome::Applied)
        remark((noticeOn(report.entry).next + u'\n' + report.entry.events.back().aside).trimmed());
    return report;
}

} // namespace lagwarden::cli
