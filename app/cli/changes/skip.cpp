// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/changeoptions.h"
#include "app/cli/changes/lanetracking.h"
#include "app/cli/changes/resetrun.h"
#include "app/cli/commands.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"
#include "core/remedy/offsetfile.h"
#include "core/remedy/planfile.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

using OwnOptions = QList<QCommandLineOption>;
using ReadRequest = Result<> (*)(const QCommandLineParser &, const Profile &, ResetRequest &);

void addOffsetOptions(QCommandLineParser &parser, const OwnOptions &own)
{
    addClusterOptions(parser);
    addJsonOption(parser);
    parser.addOptions(own);
    addObserveOption(
        parser, Tr::tr("First watch this long, to notice rare commits and a stuck partition."));
    addTermsOptions(parser);
}

ExitCode runWithProvision(const QCommandLineParser &parser, ResetTarget::Mode mode,
                          const OwnOptions &own, ReadRequest read)
{
    const Result<ChangeOptions> options = chosenChangeOptions(parser);
    if (!options)
        return fail(BadUsage, options.failure());
    const auto &[target, terms] = *options;
    if (parser.isSet(u"plan"_s)) {
        const Result<ResetPlan> plan = loadPlan(parser.value(u"plan"_s));
        if (!plan)
            return fail(BadUsage, plan.failure());
        if (plan->target.mode != mode
            || (parser.isSet(u"group"_s) && parser.value(u"group"_s) != plan->group))
            return fail(BadUsage,
                        {Tr::tr("That plan was not saved by this command for this group.")});
        if (std::ranges::any_of(
                own, [&parser](const QCommandLineOption &option) { return parser.isSet(option); }))
            return fail(BadUsage,
                        {Tr::tr("A saved plan has all that is needed."),
                         Tr::tr("Give --plan without the options that it was made from.")});
        return ResetRun(parser, target, terms, plan->group).run(*plan);
    }
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups || groups->size() != 1)
        return fail(BadUsage,
                    groups ? Failure{Tr::tr("Name one group with --group.")} : groups.failure());
    ResetRequest request{.group = groups->front(), .target = {mode}};
    if (const Result<> filled = read(parser, target.profile, request); !filled)
        return fail(BadUsage, filled.failure());
    return ResetRun(parser, target, terms, request.group).run(request);
}

Result<> readSkip(const QCommandLineParser &parser, const Profile &profile, ResetRequest &request)
{
    if (Result<> added = parser.isSet(u"topic"_s)
                             ? addToScope(request.scope, parser.value(u"topic"_s))
                             : Result<>();
        !added)
        return added;
    if (request.scope.topics.size() != 1 || request.scope.topics.begin()->second.size() != 1)
        return Failure{Tr::tr("Name one partition, as --topic TOPIC:PARTITION.")};
    const Result<qint64> offset =
        parser.isSet(u"offset"_s) ? parseOffset(parser.value(u"offset"_s)) : -1;
    if (!offset)
        return offset.failure();
    if (parser.isSet(u"offset"_s) && *offset < 0)
        return Failure{Tr::tr("--offset cannot be negative.")};
    request.target.number = *offset;
    request.target.source = parser.value(u"dead-letter"_s).trimmed();
    if (parser.isSet(u"dead-letter"_s) && !isTopicName(request.target.source))
        return Failure{
            Tr::tr("\"%1\" is not a topic's name.").arg(shortened(request.target.source, 60))};
    request.target.keepsLocally = !parser.isSet(u"no-local"_s)
                                  && (profile.keepsLocalCopies || request.target.source.isEmpty());
    return {};
}

Result<> readSplit(const QCommandLineParser &parser, const Profile &, ResetRequest &request)
{
    request.target.source =
        parser.isSet(u"new-group"_s) ? parser.value(u"new-group"_s) : request.group + u"-backlog"_s;
    return checkGroupName(request.target.source);
}

} // namespace

ExitCode runSkip(const QStringList &arguments)
{
    const OwnOptions own{
        {u"topic"_s, Tr::tr("The stuck partition."), u"TOPIC:PARTITION"_s},
        {u"offset"_s,
         Tr::tr("The bad record, from the consumer's log. By default the one at the commit."),
         u"N"_s},
        {u"dead-letter"_s, Tr::tr("Also keep the records in this topic, which must exist."),
         u"TOPIC"_s},
        {u"no-local"_s, Tr::tr("Keep no record's content on this computer.")}};
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("skip: quarantine the records from the commit through a bad one, and move past "
               "them. A dry run unless given --execute."));
    addOffsetOptions(parser, own);
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;
    return runWithProvision(parser, ResetTarget::Skip, own, readSkip);
}

ExitCode runSplit(const QStringList &arguments)
{
    const OwnOptions own{{u"new-group"_s,
                          Tr::tr("The second lane. By default the group's name and -backlog."),
                          u"NAME"_s}};
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("split: give a new group the backlog, and move the group to live records. A dry run "
               "unless given --execute."));
    addOffsetOptions(parser, own);
    parser.addOption(
        {u"track"_s,
         Tr::tr("Show how far the second lane of a split has come. With --wait, until it is done."),
         u"ID"_s});
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;
    return parser.isSet(u"track"_s) ? trackLane(parser)
                                    : runWithProvision(parser, ResetTarget::Split, own, readSplit);
}

} // namespace lagwarden::cli
