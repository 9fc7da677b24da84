// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/remedyrun.h"

#include "app/cli/changes/following.h"
#include "app/cli/changes/outcomes.h"
#include "app/cli/changes/planviews.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/text.h"
#include "core/remedy/auditviews.h"
#include "core/remedy/scaling/advice.h"
#include "core/runbook/teamfiles.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

constexpr Millis usualObservation = 30s;

} // namespace

RemedyRun::RemedyRun(const QCommandLineParser &parser, const ChangeOptions &options)
    : RemedyRun(parser, options, makeReader(options.target))
{}

RemedyRun::RemedyRun(const QCommandLineParser &parser, const ChangeOptions &options,
                     std::unique_ptr<ClusterReader> reader)
    : m_parser(parser)
    , m_options(options)
    , m_path(*reader, options.target.profile, options.target.drill)
    , m_poller(pollerFor(parser, options.target, std::move(reader), usualObservation, false))
{}

ExitCode RemedyRun::run(RemedyPlan::Kind kind, const QJsonObject &asked)
{
    const Cure &cure = Cure::of(kind);
    const QString group = kind == RemedyPlan::Replay ? QString() : asked[u"group"].toString();
    // The effect of scaling shows only against the rate before it.
    const bool wantsRates = cure.needsRates(asked) || m_parser.isSet(u"watch"_s);
    const Millis span = m_parser.isSet(u"observe"_s)                ? *chosenSpan(m_parser)
                        : wantsRates && !m_options.target.isDrill() ? usualObservation
                                                                    : 0ms;
    m_observed = observe(m_poller, Attention::on(group), 0ms);
    if (const std::optional<Failure> missing = m_observed->failure || group.isEmpty()
                                                   ? m_observed->failure
                                                   : missingGroup(*m_observed, {group}))
        return fail(Failed, *missing);
    remark(TeamFiles::load().problems());
    reportInterrupted(m_path, m_observed->clusterId);
    if (!group.isEmpty() && span > 0ms) {
        remark(Tr::tr("Measuring for %1…").arg(formatDuration(span)));
        m_observed = observe(m_poller, Attention::on(group), span);
    }
    if (kind == RemedyPlan::Scale || kind == RemedyPlan::AutoScale)
        adviseOn(asked);
    const Result<RemedyPlan> plan =
        cure.plan({m_path, asked, m_observed->failure ? nullptr : m_observed});
    // Advice to leave things as they are is an answer, not a refusal.
    if (!plan && !m_options.terms.executes && kind == RemedyPlan::Scale && !asked.contains(u"to")) {
        if (wantsJson(m_parser))
            print(QJsonObject{
                {u"dry_run"_s, true}, {u"advice"_s, m_advice}, {u"terms"_s, QJsonValue()}});
        else
            print(m_advice[u"text"].toString() + u'\n');
        return m_advice[u"to"].isNull() ? Done : fail(Done, plan.failure());
    }
    return proceed(plan);
}

void RemedyRun::adviseOn(const QJsonObject &asked)
{
    const QString name = asked[u"group"].toString();
    const GroupLag *group = m_observed->find(name);
    const TeamFiles team = TeamFiles::load();
    const ScalingAdvice advice =
        group ? adviseScaling(
                    *group, ScalingPolicy::of(asked, team.runbookFor(m_path.profile().name, name)))
              : ScalingAdvice();
    constexpr std::array codes{"out", "in", "hold", "will-not-help", "unknown"};
    m_advice = {{u"code"_s, QLatin1StringView(codes.at(advice.kind))},
                {u"text"_s, advice.text},
                {u"to"_s, advice.next > 0 ? advice.next : QJsonValue()}};
}

ExitCode RemedyRun::run(const RemedyPlan &saved)
{
    return proceed(saved);
}

ExitCode RemedyRun::followUp(const AuditEntry &entry, bool undoes)
{
    return proceed(planFollowUp(entry, undoes, {m_path}));
}

ExitCode RemedyRun::proceed(const Result<RemedyPlan> &plan)
{
    if (!plan)
        return fail(Refused, {plan.failure().text(), Tr::tr("Nothing was written.")});
    m_plan = *plan;
    if (m_parser.isSet(u"save-plan"_s)) {
        if (const Result<> saved = writeFile(m_parser.value(u"save-plan"_s), spellPlan(m_plan));
            !saved)
            return fail(Failed, saved.failure());
    }
    if (m_options.terms.executes)
        return execute();
    const Guards guards = guardsOf(m_plan, m_path, {});
    emitResult(briefJson(m_plan), guards, u'\n' + guardLines(guards));
    remark(Tr::tr("This was a dry run: nothing was written."));
    return Done;
}

void RemedyRun::emitResult(QJsonObject json, const Guards &guards, const QString &text) const
{
    if (wantsJson(m_parser)) {
        json[u"dry_run"] = !m_options.terms.executes;
        json[u"drill"] = m_options.target.isDrill() ? m_options.target.drill : QJsonValue();
        json[u"guards"] = guardsJson(guards);
        json[u"cautions"] = cautionsJson(briefOf(m_plan).cautions);
        if (!m_advice.isEmpty())
            json[u"advice"] = m_advice;
        print(json);
        return;
    }
    const bool hasAdvice = !m_advice.isEmpty() && m_advice[u"code"] != u"unknown"_s;
    print(displayName(m_options.target) + u'\n'
          + (hasAdvice ? Tr::tr("Advice: %1").arg(m_advice[u"text"].toString()) + u"\n\n"_s
                       : QString())
          + briefLines(m_plan) + text);
}

ExitCode RemedyRun::execute()
{
    Approval approval = m_options.terms.approval;
    approval.fingerprint = m_plan.fingerprint();
    if (m_options.terms.allows(m_plan.terms.value(u"consent").toString()))
        approval.answers[Question::Command] = u"yes"_s;
    const Interruption interruption;
    ChangeReport report = [&] {
        const std::jthread telling =
            m_plan.kind == RemedyPlan::Replay ? tellReplayProgress(m_plan) : std::jthread();
        return applyRemedy(m_plan, approval, m_path, interruption.token());
    }();
    if (report.outcome() == Outcome::Refused) {
        QJsonObject json = briefJson(m_plan);
        json[u"outcome"] = codeOf(Outcome::Refused);
        emitResult(json, report.guards, {});
        return fail(Refused, {guardLines(notPassing(report.guards))
                              + Tr::tr("Refused: nothing was written.")});
    }

    AuditEntry &entry = report.entry;
    if (const QString output = entry.events.back().aside; !output.isEmpty())
        remark(output);
    if (report.unlogged)
        remark(Tr::tr("The outcome is not in the audit log. %1").arg(report.unlogged->text()));
    ExitCode code = exitCodeOf(report.outcome());
    if (code == Done && m_plan.kind == RemedyPlan::AutoScale)
        code = runAutoScaling(m_plan, approval, entry, m_poller, m_path, interruption);
    else if (code == Done && m_plan.kind == RemedyPlan::Scale && m_parser.isSet(u"watch"_s))
        code = watchScaling(m_plan, m_options.terms.watch, entry, m_poller, m_path);

    const Notice notice = noticeOn(entry);
    const QString detail = entry.result() ? detailText(entry.events.back().detail) : QString();
    emitResult(auditJson(entry), report.guards,
               u'\n'
                   + Tr::tr("Change %1: %2. %3")
                         .arg(entry.id, notice.what, detail.isEmpty() ? notice.next : detail)
                   + u'\n');
    if (entry.mayBeUndone())
        remark(Tr::tr("To take it back: lagwarden-cli undo %1").arg(entry.id));
    if (entry.mayBeFinished())
        remark(Tr::tr("To send the rest: lagwarden-cli finish %1").arg(entry.id));
    return code;
}

} // namespace lagwarden::cli
