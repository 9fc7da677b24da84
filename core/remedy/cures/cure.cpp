// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/cures/cure.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/cures/throttle.h"
#include "core/remedy/cures/topiccures.h"
#include "core/remedy/groupwatch.h"
#include "core/remedy/quarantine/replay.h"
#include "core/remedy/scaling/scalecures.h"
#include "core/runbook/consumercommand.h"

namespace lagwarden {
namespace {

class RemedyChange final : public Change
{
public:
    explicit RemedyChange(RemedyPlan plan)
        : m_plan(std::move(plan))
    {}

    Guards check(WritePath &path, const std::stop_token &stop) override
    {
        return guardsOf(m_plan, path, stop);
    }
    Proposal proposal() const override { return proposalOf(m_plan); }
    QByteArray backup() const override { return spellPlan(m_plan); } // It has what was before.
    QString backupSuffix() const override { return u"json"_s; }

    AuditEvent write(const WriteJob &job) override
    {
        if (job.entry.answers.contains(codeOf(Question::Command)))
            giveConsent(m_plan.terms.value(u"consent").toString());
        return Cure::of(m_plan.kind).write(m_plan, job);
    }

private:
    RemedyPlan m_plan;
};

} // namespace

const Cure &Cure::of(RemedyPlan::Kind kind)
{
    static const ReplayCure replay;
    static const ScaleCure scale;
    static const AutoScaleCure autoScale;
    static const SwitchCure stop(RemedyPlan::StopConsumers);
    static const SwitchCure start(RemedyPlan::StartConsumers);
    static const AddPartitionsCure addPartitions;
    static const RetentionCure retention;
    static const ThrottleCure throttle;
    return *std::array<const Cure *, 8>{&replay, &scale,         &autoScale, &stop,
                                        &start,  &addPartitions, &retention, &throttle}
                .at(kind);
}

Result<RemedyPlan> Cure::followUp(const RemedyPlan &, const Planning &) const
{
    return Failure{Tr::tr("A change of this kind cannot be undone or finished.")};
}

std::optional<AuditEvent> Cure::judge(const RemedyPlan &, const AuditEntry &, WritePath &) const
{
    return AuditEvent{Outcome::NotApplied};
}

Brief briefOf(const RemedyPlan &plan)
{
    Brief brief = Cure::of(plan.kind).brief(plan);
    std::ranges::stable_sort(brief.cautions, {}, &Notice::severity);
    return brief;
}

Proposal proposalOf(const RemedyPlan &plan)
{
    Proposal proposal{.kind = plan.isUndo ? u"undo"_s : codeOf(plan.kind),
                      .clusterId = plan.clusterId,
                      .subject = plan.subject,
                      .fingerprint = plan.fingerprint(),
                      .identity = plan.identity(),
                      .questions = briefOf(plan).questions,
                      .follows = plan.follows,
                      .plan = planJson(plan),
                      .groups = plan.groups};
    if (const QString consent = plan.terms[u"consent"].toString();
        !consent.isEmpty() && !hasConsent(consent))
        proposal.questions.insert(Question::Command);
    return proposal;
}

Guards guardsOf(const RemedyPlan &plan, WritePath &path, const std::stop_token &stop)
{
    const Guard age{u"recent"_s, Tr::tr("Plan is recent")};
    const bool isOld = Instant::now().utc - plan.plannedAt > planLifetime;
    return Cure::of(plan.kind).check(plan, path, stop)
           + Guards{isOld ? age.with(Guard::Fail, Tr::tr("It is over %1 old. Preview again.")
                                                      .arg(formatDuration(planLifetime)))
                          : age.with(Guard::Pass,
                                     Tr::tr("Made at %1 UTC").arg(formatUtc(plan.plannedAt)))};
}

Guards reviewGuardsOf(Guards guards)
{
    std::erase_if(guards, [](const Guard &guard) {
        return QStringList{u"owed"_s, u"command"_s, u"limits"_s, u"backup"_s}.contains(guard.code);
    });
    return guards;
}

ChangeReport applyRemedy(const RemedyPlan &plan, const Approval &approval, WritePath &path,
                         const std::stop_token &stop)
{
    RemedyChange change(plan);
    return path.apply(change, approval, stop);
}

Result<RemedyPlan> planFollowUp(const AuditEntry &entry, bool undoes, const Planning &planning)
{
    const Result<RemedyPlan> done = remedyFromJson(entry.plan, Tr::tr("Change %1").arg(entry.id));
    if (!done)
        return done.failure();
    if (undoes ? !entry.mayBeUndone() : !entry.mayBeFinished()) {
        return Failure{(!undoes          ? Tr::tr("Change %1 has nothing to finish.")
                        : entry.isUndone ? Tr::tr("Change %1 has been undone already.")
                        : done->isUndoable()
                            ? Tr::tr("Change %1 wrote nothing, so there is nothing to undo.")
                            : Tr::tr("Change %1 is of a kind that cannot be undone."))
                           .arg(entry.id)};
    }
    Result<RemedyPlan> plan = Cure::of(done->kind).followUp(*done, planning);
    if (plan && plan->clusterId != done->clusterId)
        return Failure{Tr::tr("Change %1 was made on another cluster.").arg(entry.id)};
    if (plan) {
        plan->follows = entry.id;
        plan->isUndo = undoes;
    }
    return plan;
}

Notice noticeOn(const AuditEntry &entry)
{
    const Result<RemedyPlan> plan = remedyFromJson(entry.plan, entry.id);
    const QString cause = entry.result() ? entry.result()->detail[u"cause"].toString() : QString();
    switch (entry.outcome()) {
    case Outcome::Applied:
        return {Severity::Normal, Tr::tr("Applied"), plan ? briefOf(*plan).afterwards : QString()};
    case Outcome::NotApplied:
        return {Severity::Critical, Tr::tr("Nothing was changed"), cause};
    case Outcome::Partial:
        return {Severity::Warning, Tr::tr("Only partly applied"), cause};
    case Outcome::Overwritten:
        return {Severity::Critical, Tr::tr("Something has undone it"), cause};
    default:
        return {Severity::Critical, Tr::tr("The outcome is unknown"), cause};
    }
}

AuditEvent eventFor(Outcome outcome, const QString &cause)
{
    return {outcome, {{u"cause"_s, cause}}};
}

} // namespace lagwarden
