// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/remedyrun.h"
#include "app/cli/changes/resetrun.h"
#include "app/cli/commands.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"
#include "core/remedy/planfile.h"
#include "core/remedy/recovery.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

/// Which partitions were written must be known first.
Result<AuditEntry> settledEntry(const AuditEntry &entry, const Target &target)
{
    if (!entry.isUnsettled())
        return entry;
    WritePath path(*makeReader(target), target.profile, target.drill);
    const Result<bool> settled = settle(entry, path);
    if (!settled)
        return settled.failure();
    if (!*settled)
        return Failure{
            Tr::tr("Change %1 is still under way, or its cluster cannot be read.").arg(entry.id)};
    return path.audit().find(entry.id);
}

ExitCode followUpRemedy(const QCommandLineParser &parser, const ChangeOptions &options,
                        const AuditEntry &entry, bool undoes)
{
    if (!parser.isSet(u"plan"_s))
        return RemedyRun(parser, options).followUp(entry, undoes);
    const Result<RemedyPlan> plan = loadRemedyPlan(parser.value(u"plan"_s));
    if (!plan)
        return fail(BadUsage, plan.failure());
    if (plan->follows != entry.id || plan->isUndo != undoes)
        return fail(
            BadUsage,
            {Tr::tr("That plan was not saved by this command for change %1.").arg(entry.id)});
    return RemedyRun(parser, options).run(*plan);
}

ExitCode followUp(const QStringList &arguments, ResetTarget::Mode mode, const QString &description)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(description);
    parser.addPositionalArgument(u"ID"_s, Tr::tr("The change, as audit lists it."));
    addClusterOptions(parser);
    addJsonOption(parser);
    addObserveOption(parser,
                     Tr::tr("First watch this long, to time a replay and notice rare commits."));
    addTermsOptions(parser);
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments, 1))
        return *code;
    if (parser.positionalArguments().isEmpty())
        return fail(BadUsage, {Tr::tr("Give the id of a change."),
                               Tr::tr("lagwarden-cli audit lists them.")});
    if (const Result<> once = checkGivenOnce(parser); !once)
        return fail(BadUsage, once.failure());
    if (const Result<Millis> span = chosenSpan(parser); !span)
        return fail(BadUsage, span.failure());
    const Result<Terms> terms = chosenTerms(parser, parser.isSet(u"plan"_s));
    if (!terms)
        return fail(BadUsage, terms.failure());

    Result<AuditEntry> entry = AuditLog().find(parser.positionalArguments().constFirst());
    if (!entry)
        return fail(Failed, entry.failure());
    if (parser.isSet(u"group"_s) && parser.value(u"group"_s) != entry->subject)
        return fail(
            BadUsage,
            {Tr::tr("Change %1 was to group %2.").arg(entry->id, printable(entry->subject))});
    const Result<Target> target = namesCluster(parser) ? chosenTarget(parser) : targetOf(*entry);
    if (!target)
        return fail(BadUsage, target.failure());
    if (entry = settledEntry(*entry, *target); !entry)
        return fail(Failed, entry.failure());

    if (!entry->movesOffsets())
        return followUpRemedy(parser, {*target, *terms}, *entry, mode == ResetTarget::Undo);

    const Result<std::vector<AuditEntry>> log = AuditLog().entries();
    if (!log)
        return fail(Failed, log.failure());
    const Result<ResetRequest> request = followUpRequest(*entry, mode, *log);
    if (!request)
        return fail(Refused, request.failure());

    ResetRun run(parser, *target, *terms, entry->subject);
    if (!parser.isSet(u"plan"_s))
        return run.run(*request);
    const Result<ResetPlan> plan = loadPlan(parser.value(u"plan"_s));
    if (!plan)
        return fail(BadUsage, plan.failure());
    if (plan->target.mode != mode || plan->target.source != request->target.source
        || plan->group != entry->subject)
        return fail(
            BadUsage,
            {Tr::tr("That plan was not saved by this command for change %1.").arg(entry->id)});
    return run.run(*plan);
}

} // namespace

ExitCode runUndo(const QStringList &arguments)
{
    return followUp(
        arguments, ResetTarget::Undo,
        Tr::tr("undo: put back what a change wrote. A dry run unless given --execute."));
}

ExitCode runFinish(const QStringList &arguments)
{
    return followUp(arguments, ResetTarget::Finish,
                    Tr::tr("finish: write the offsets, or replay the records, that a change did "
                           "not. A dry run unless given --execute."));
}

} // namespace lagwarden::cli
