// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/changerunner.h"
#include "app/cli/commands.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/session/remedies.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

/// Whether the plan is that of this follow-up. One that finishes goes back to the first try.
bool isPlanFor(const Proposal &proposal, const AuditEntry &entry, FollowUpKind kind)
{
    return proposal.subject == entry.subject
           && (proposal.kind == u"undo") == (kind == FollowUpKind::Undo)
           && (proposal.follows == entry.id
               || (entry.finishesAnother() && proposal.follows == entry.follows));
}

ExitCode runFollowUp(ChangeRunner &runner, const AuditEntry &asked, FollowUpKind kind,
                     const ChangePtr &saved)
{
    const Result<ChangePtr> done =
        asked.movesOffsets() ? Failure() : changeFromJson(asked.plan, asked.id);

    if (const Result<> connected =
            runner.connect(done ? (*done)->proposal().group() : asked.subject);
        !connected)
        return fail(Failed, connected.failure());
    // Connecting has settled it, if it was interrupted: which partitions were written must be
    // known.
    const AuditEntry *settled = runner.session().service().find(asked.id);
    if (!settled || settled->isUnsettled())
        return fail(
            Failed,
            {Tr::tr("Change %1 is still under way, or its cluster cannot be read.").arg(asked.id)});
    const AuditEntry entry = *settled;
    if (const Result<> allowed = checkFollowUp(entry, kind); !allowed && saved)
        return fail(Refused, allowed.failure());
    runner.observe(false);
    runner.session().followUp(entry, kind, saved);
    return runner.proceed();
}

ExitCode followUp(const QStringList &arguments, FollowUpKind kind, const QString &description)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(description);
    parser.addPositionalArgument(u"ID"_s, Tr::tr("The change, as audit lists it."));
    addChangeOptions(parser, true);
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments, 1))
        return *code;
    if (parser.positionalArguments().isEmpty())
        return fail(BadUsage, {Tr::tr("Give the id of a change."),
                               Tr::tr("lagwarden-cli audit lists them.")});
    const Result<AuditEntry> entry = AuditLog().find(parser.positionalArguments().constFirst());
    const Result<Target> usual = entry && !namesCluster(parser) ? targetOf(*entry) : Target();
    Result<ChangeOptions> options =
        usual ? chosenChangeOptions(parser, {}, *usual) : usual.failure();
    if (!options)
        return fail(BadUsage, options.failure());
    if (!entry)
        return fail(Failed, entry.failure());
    if (parser.isSet(u"group"_s) && parser.value(u"group"_s) != entry->subject)
        return fail(
            BadUsage,
            {Tr::tr("Change %1 was to group %2.").arg(entry->id, printable(entry->subject))});
    const Remedy *remedy = followUpRemedyOf(*entry);
    if (!remedy)
        return fail(Refused,
                    changeFromJson(entry->plan, Tr::tr("Change %1").arg(entry->id)).failure());
    options->runsCommands = options->runsCommands && remedy->stopsConsumers;

    const Result<ChangePtr> saved =
        parser.isSet(u"plan"_s) ? loadChange(parser.value(u"plan"_s)) : ChangePtr();
    if (!saved)
        return fail(BadUsage, saved.failure());
    if (*saved && !isPlanFor((*saved)->proposal(), *entry, kind))
        return fail(
            BadUsage,
            {Tr::tr("That plan was not saved by this command for change %1.").arg(entry->id)});
    return withRunner(parser, *options, *remedy, [&](ChangeRunner &runner) {
        return runFollowUp(runner, *entry, kind, *saved);
    });
}

} // namespace

ExitCode runUndo(const QStringList &arguments)
{
    return followUp(
        arguments, FollowUpKind::Undo,
        Tr::tr("undo: put back what a change wrote. A dry run unless given --execute."));
}

ExitCode runFinish(const QStringList &arguments)
{
    return followUp(
        arguments, FollowUpKind::Finish,
        Tr::tr("finish: write the offsets, replay the records or start the consumers that a "
               "change did not. A dry run unless given --execute."));
}

} // namespace lagwarden::cli
