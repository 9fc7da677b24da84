// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/changeoptions.h"

#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "core/base/duration.h"
#include "core/base/text.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

Result<> readSecondPerson(const QCommandLineParser &parser, bool hasSavedPlan, Approval &approval)
{
    if (parser.isSet(u"solo"_s) == parser.isSet(u"approval"_s))
        return Failure{Tr::tr("--execute needs either --approval REVIEWER:CODE or --solo.")};
    approval.check = parser.isSet(u"solo"_s) ? Approval::Solo : Approval::ByCode;
    if (approval.check == Approval::Solo)
        return {};
    if (!hasSavedPlan)
        return Failure{Tr::tr("--approval needs --plan."),
                       Tr::tr("Save one with --save-plan, and have it reviewed.")};
    approval.reviewer = parser.value(u"approval"_s).section(u':', 0, -2);
    approval.code = parser.value(u"approval"_s).section(u':', -1);
    if (approval.reviewer.trimmed().isEmpty() || approval.code.trimmed().isEmpty())
        return Failure{Tr::tr("Write --approval as REVIEWER:CODE.")};
    return {};
}

Result<Approval> chosenApproval(const QCommandLineParser &parser, bool hasSavedPlan)
{
    Approval approval{.unlocked = true,
                      .operatorName =
                          parser.isSet(u"operator"_s) ? parser.value(u"operator"_s) : loginName(),
                      .reason = parser.value(u"reason"_s),
                      .typedName = parser.value(u"confirm"_s)};
    if (approval.typedName.isEmpty())
        approval.typedName = groupNameOf({});
    if (!parser.isSet(u"confirm"_s))
        return Failure{Tr::tr(
            "--execute needs --confirm, with the name of the group or topic that is changed.")};
    if (approval.reason.trimmed().isEmpty())
        return Failure{Tr::tr("--execute needs --reason.")};
    if (const Result<> read = readSecondPerson(parser, hasSavedPlan, approval); !read)
        return read.failure();
    for (const Question question :
         {Question::SkipAgreedBy, Question::SkipMadeGood, Question::Idempotent,
          Question::CatchUpGroup, Question::KeysMove, Question::Downstream})
        approval.answers[question] = Tr::tr("see the reason");
    if (isGiven(parser, u"allow-checkpointed"_s))
        approval.answers[Question::Checkpointed] = u"yes"_s;
    if (isGiven(parser, u"allow-nearest"_s))
        approval.answers[Question::Inexact] = u"yes"_s;
    return approval;
}

Result<> checkGivenOnce(const QCommandLineParser &parser, const QStringList &repeatable)
{
    const QStringList names = parser.optionNames();
    for (const QString &name : names) {
        if (names.count(name) > 1 && !repeatable.contains(name)
            && !QStringList{u"b"_s, u"bootstrap-server"_s, u"allow-command"_s}.contains(name))
            return Failure{Tr::tr("--%1 is given more than once.").arg(name)};
    }
    return {};
}

} // namespace

void addChangeOptions(QCommandLineParser &parser, bool stopsConsumers)
{
    addClusterOptions(parser);
    addJsonOption(parser);
    addObserveOption(
        parser, stopsConsumers
                    ? Tr::tr("First watch this long, to time a replay and notice rare commits.")
                    : Tr::tr("First measure the group this long: 30s where its rates are needed."));
    parser.addOptions({
        {u"dry-run"_s, Tr::tr("Only show what would be done. This is the default.")},
        {u"execute"_s, Tr::tr("Write. Needs --confirm, --reason, and --approval or --solo.")},
        {u"confirm"_s, Tr::tr("The name of the group or topic that is changed, typed again."),
         u"NAME"_s},
        {u"reason"_s, Tr::tr("Why, who agreed to a skip, and that a replay is safe."), u"TEXT"_s},
        {u"save-plan"_s, Tr::tr("Save the exact plan, for a reviewer."), u"FILE"_s},
        {u"plan"_s, Tr::tr("Use a saved plan."), u"FILE"_s},
        {u"approval"_s, Tr::tr("The reviewer of --plan, and the code that they got."),
         u"REVIEWER:CODE"_s},
        {u"solo"_s, Tr::tr("Go without a reviewer, where the profile allows it.")},
        {u"operator"_s, Tr::tr("Your name for the audit log, if not your login."), u"NAME"_s},
        {u"allow-command"_s,
         Tr::tr(
             "Consent to a runbook's command, by the code that a dry run gives. May be repeated."),
         u"CODE"_s},
        {u"watch"_s,
         Tr::tr(
             "Afterwards, watch the effect this long: after a change to offsets, 2s if not given."),
         u"DURATION"_s},
    });
    if (!stopsConsumers)
        return;
    parser.addOptions({
        {u"run-commands"_s, Tr::tr("Stop the consumers first, and start them afterwards: with the "
                                   "runbook's commands, or else through Connect or Kubernetes.")},
        {u"quiet-for"_s,
         Tr::tr("How long commits must stand still: 10s, or more if they are known to be rare."),
         u"DURATION"_s},
        {u"wait"_s, Tr::tr("Wait this long for the consumers to stop, instead of refusing."),
         u"DURATION"_s},
        {u"allow-checkpointed"_s,
         Tr::tr("Go on though the group looks like a Flink or Spark job.")},
        {u"allow-nearest"_s,
         Tr::tr("Let an undo go to the nearest offsets that retention has left.")},
        {u"export"_s, Tr::tr("Print the targets as Apache's CSV.")},
    });
}

bool isGiven(const QCommandLineParser &parser, const QString &option)
{
    return parser.optionNames().contains(option);
}

Result<ChangeOptions> chosenChangeOptions(const QCommandLineParser &parser,
                                          const QStringList &repeatable,
                                          const std::optional<Target> &otherwise)
{
    const Result<> once = checkGivenOnce(parser, repeatable);
    const Result<Target> target = once ? chosenTarget(parser, otherwise) : once.failure();
    if (!target)
        return target.failure();
    ChangeOptions options{.target = *target,
                          .executes = parser.isSet(u"execute"_s),
                          .runsCommands = isGiven(parser, u"run-commands"_s),
                          .allowedCommands = parser.values(u"allow-command"_s),
                          .exportsCsv = isGiven(parser, u"export"_s),
                          .wantsJson = wantsJson(parser),
                          .savePlanAs = parser.value(u"save-plan"_s),
                          .hasCommandConfig = parser.isSet(u"command-config"_s)};
    if (options.executes && parser.isSet(u"dry-run"_s))
        return Failure{Tr::tr("Give --dry-run or --execute, not both.")};
    if (options.exportsCsv && options.wantsJson)
        return Failure{Tr::tr("Give --export or --json, not both.")};
    if (parser.isSet(u"save-plan"_s) && options.savePlanAs.isEmpty())
        return Failure{Tr::tr("--%1 is empty.").arg(u"save-plan")};
    for (const auto &[option, span] : {std::pair(u"observe"_s, &options.observeBefore),
                                       {u"quiet-for"_s, &options.quietTime},
                                       {u"wait"_s, &options.waitForStop},
                                       {u"watch"_s, &options.watchAfter}}) {
        if (!isGiven(parser, option))
            continue;
        const Result<Millis> given = parseDuration(parser.value(option));
        if (!given)
            return given.failure();
        *span = *given;
    }
    const Result<Approval> approval =
        options.executes ? chosenApproval(parser, parser.isSet(u"plan"_s)) : Approval();
    if (!approval)
        return approval.failure();
    options.approval = *approval;
    return options;
}

} // namespace lagwarden::cli
