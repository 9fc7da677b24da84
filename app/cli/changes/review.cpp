// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/planviews.h"
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"
#include "core/remedy/approval.h"
#include "core/remedy/cautions.h"
#include "core/remedy/groupwatch.h"
#include "core/remedy/planfile.h"
#include "core/remedy/resetplanner.h"

#include <QCommandLineParser>

namespace lagwarden::cli {

namespace {

ExitCode giveCode(const QCommandLineParser &parser, const Guards &guards,
                  const QByteArray &fingerprint, QJsonObject json, const QString &text)
{
    if (worstOf(guards) != Guard::Pass)
        return fail(Refused, {guardLines(guards) + Tr::tr("This plan cannot be approved.")});
    const QString reviewer = parser.value(u"reviewer"_s).simplified();
    const QString code = reviewCode(fingerprint, reviewer);
    json[u"reviewer"] = reviewer;
    json[u"code"] = code;
    if (wantsJson(parser))
        print(json);
    else
        print(text + Tr::tr("If you agree with this plan, read back your name and this code:")
              + u"\n\n  "_s + printable(reviewer) + u':' + code + u'\n');
    return Done;
}

ExitCode reviewRemedy(const QCommandLineParser &parser, const Target &target,
                      const Result<RemedyPlan> &plan)
{
    if (!plan)
        return fail(BadUsage, plan.failure());
    WritePath path(*makeReader(target), target.profile, target.drill);
    return giveCode(parser, reviewGuardsOf(guardsOf(*plan, path, {})), plan->fingerprint(),
                    briefJson(*plan), displayName(target) + u'\n' + briefLines(*plan) + u'\n');
}

} // namespace

ExitCode runReview(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr(
        "review: show a saved plan against the live cluster, and give the code that approves it."));
    parser.addPositionalArgument(u"PLAN"_s, Tr::tr("A file from --save-plan, or from the wizard."));
    addClusterOptions(parser);
    addJsonOption(parser);
    parser.addOption({u"reviewer"_s, Tr::tr("Your name, which the code is bound to."), u"NAME"_s});
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments, 1))
        return *code;
    const QString reviewer = parser.value(u"reviewer"_s).simplified();
    if (parser.positionalArguments().isEmpty() || reviewer.isEmpty())
        return fail(BadUsage, {Tr::tr("Give the plan's file, and your name with --reviewer.")});
    const Result<Target> target = chosenTarget(parser);
    if (!target)
        return fail(BadUsage, target.failure());
    const QString file = parser.positionalArguments().constFirst();
    const Result<QJsonObject> content = readPlanFile(file);
    if (content && content->contains(u"remedy"))
        return reviewRemedy(parser, *target, remedyFromJson(*content, file));
    const Result<ResetPlan> saved = content ? planFromJson(*content, file) : content.failure();
    if (!saved)
        return fail(BadUsage, saved.failure());

    const std::unique_ptr<ClusterInspector> inspector = makeReader(*target)->makeInspector();
    GroupWatch watch(saved->group);
    watch.note(inspector->examine(saved->group, saved->topics(), {}));
    if (watch.latest().failure)
        return fail(Failed, *watch.latest().failure);
    ResetPlan plan = asItStands(*saved, watch);
    const std::vector<Notice> cautions = cautionsFor(plan, watch.latest());
    plan.acceptTurns();
    QJsonObject json = planJson(plan);
    json[u"cautions"] = cautionsJson(cautions);
    return giveCode(parser, planGuards(plan, watch), plan.fingerprint(), json,
                    displayName(*target) + u'\n' + planTable(plan) + u'\n'
                        + cautionLines(cautions));
}

} // namespace lagwarden::cli
