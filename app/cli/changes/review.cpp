// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/changerunner.h"
#include "app/cli/changes/planviews.h"
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/session/remedies.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

ExitCode review(ChangeRunner &runner, const ChangePtr &saved, const QString &reviewer,
                const ChangeOptions &options)
{
    ChangeSession &session = runner.session();
    if (const Result<> connected =
            runner.connect(session.remedy().stopsConsumers ? saved->proposal().subject : QString());
        !connected)
        return fail(Failed, connected.failure());
    session.adopt(saved);
    runner.awaitPlanning();
    if (!session.canAdvance())
        return fail(Refused,
                    {guardLines(session.planGuards()) + Tr::tr("This plan cannot be approved.")});

    // The preview still tells of the partitions that have changed direction since it was saved.
    const std::vector<Notice> cautions = session.previewed()->summary().cautions;
    const QString code = reviewCode(session.proposal().fingerprint, reviewer);
    QJsonObject json = dryRunJson(*session.change());
    json[u"cautions"] = cautionsJson(cautions);
    json[u"reviewer"] = reviewer;
    json[u"code"] = code;
    if (options.wantsJson)
        print(json);
    else
        print(displayName(options.target) + u'\n' + planText(*session.change()) + u'\n'
              + cautionLines(cautions)
              + Tr::tr("If you agree with this plan, read back your name and this code:")
              + u"\n\n  "_s + printable(reviewer) + u':' + code + u'\n');
    return Done;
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
    const Result<ChangePtr> saved =
        target ? loadChange(parser.positionalArguments().constFirst()) : target.failure();
    if (!saved)
        return fail(BadUsage, saved.failure());
    const ChangeOptions options{.target = *target, .wantsJson = wantsJson(parser)};
    return withRunner(
        parser, options, *findRemedy((*saved)->proposal().remedy),
        [&](ChangeRunner &runner) { return review(runner, *saved, reviewer, options); }, true);
}

} // namespace lagwarden::cli
