// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/terms.h"

#include "core/base/duration.h"
#include "core/base/text.h"
#include "core/runbook/consumercommand.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

/// Unlike isSet(), it may be asked of an option that the command does not have.
bool isGiven(const QCommandLineParser &parser, const QString &option)
{
    return parser.optionNames().contains(option);
}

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
          Question::SecondLane, Question::KeysMove, Question::Downstream})
        approval.answers[question] = Tr::tr("see the reason");
    if (isGiven(parser, u"allow-checkpointed"_s))
        approval.answers[Question::Checkpointed] = u"yes"_s;
    if (isGiven(parser, u"allow-nearest"_s))
        approval.answers[Question::Inexact] = u"yes"_s;
    return approval;
}

} // namespace

bool Terms::allows(const QString &consent) const
{
    return allowedCommands.contains(consentCode(consent), Qt::CaseInsensitive);
}

void addRemedyTermsOptions(QCommandLineParser &parser)
{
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
}

void addTermsOptions(QCommandLineParser &parser)
{
    addRemedyTermsOptions(parser);
    parser.addOptions({
        {u"run-commands"_s,
         Tr::tr(
             "Stop the consumers first, and start them afterwards, with the runbook's commands.")},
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

Result<Terms> chosenTerms(const QCommandLineParser &parser, bool hasSavedPlan)
{
    Terms terms{.executes = parser.isSet(u"execute"_s),
                .wait = isGiven(parser, u"run-commands"_s) ? 2min : 0min,
                .watch = 2s,
                .allowedCommands = parser.values(u"allow-command"_s)};
    if (terms.executes && parser.isSet(u"dry-run"_s))
        return Failure{Tr::tr("Give --dry-run or --execute, not both.")};
    if (isGiven(parser, u"export"_s) && parser.isSet(u"json"_s))
        return Failure{Tr::tr("Give --export or --json, not both.")};

    Millis quietTime{};
    for (const auto &[option, span] :
         {std::pair(u"quiet-for"_s, &quietTime), std::pair(u"wait"_s, &terms.wait),
          std::pair(u"watch"_s, &terms.watch)}) {
        const Result<Millis> given =
            isGiven(parser, option) ? parseDuration(parser.value(option)) : *span;
        if (!given)
            return given.failure();
        *span = *given;
    }
    if (isGiven(parser, u"quiet-for"_s))
        terms.quietTime = quietTime;
    if (!terms.executes)
        return terms;

    const Result<Approval> approval = chosenApproval(parser, hasSavedPlan);
    if (!approval)
        return approval.failure();
    terms.approval = *approval;
    return terms;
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

} // namespace lagwarden::cli
