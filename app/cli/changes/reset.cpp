// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/changeoptions.h"
#include "app/cli/changes/resetrun.h"
#include "app/cli/commands.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "core/base/datetime.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"
#include "core/remedy/offsetfile.h"
#include "core/remedy/planfile.h"
#include "core/remedy/resetwording.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

struct ModeOption
{
    QCommandLineOption option;
    ResetTarget::Mode mode;
};

std::vector<ModeOption> modeOptions()
{
    using enum ResetTarget::Mode;
    return {
        {{u"to-earliest"_s, Tr::tr("To the start of the log.")}, Earliest},
        {{u"to-latest"_s, Tr::tr("To the end of the log.")}, Latest},
        {{u"to-offset"_s, Tr::tr("To this offset on every partition."), u"N"_s}, Offset},
        {{u"shift-by"_s, Tr::tr("Forward by N offsets, or back by -N."), u"N"_s}, Shift},
        {{u"to-current"_s, Tr::tr("To the commit, or the end where there is none.")}, Current},
        {{u"to-datetime"_s,
          Tr::tr("To the first record from this time on; UTC unless it names a zone."), u"TIME"_s},
         Time},
        {{u"by-duration"_s, Tr::tr("The same, for this long ago."), u"DURATION"_s}, Time},
        {{u"as-of"_s, Tr::tr("To where the group stood at this time, from the window's history."),
          u"TIME"_s},
         PastPosition},
        {{u"last-commits"_s,
          Tr::tr("To the commits that it had before they expired or were deleted.")},
         LastCommits},
        {{u"from-file"_s, Tr::tr("To the offsets in a CSV file."), u"FILE"_s}, File},
        {{u"from-group"_s, Tr::tr("To another group's offsets."), u"NAME"_s}, OtherGroup},
    };
}

std::vector<ModeOption> givenModes(const QCommandLineParser &parser)
{
    std::vector<ModeOption> modes = modeOptions();
    std::erase_if(modes, [&parser](const ModeOption &mode) { return !parser.isSet(mode.option); });
    return modes;
}

Result<> readOffsetFile(const QString &path, ResetRequest &request)
{
    if (Result<> given = request.giveFile(path); !given)
        return given;
    // Apache's tool ignores --topic here, and would write these too.
    for (const auto &[id, commit] : request.given) {
        if (!request.scope.topics.empty() && !request.scope.covers(id))
            return Failure{Tr::tr("The file has %1, which --topic does not name.").arg(nameOf(id)),
                           Tr::tr("Drop --topic, or delete that row.")};
    }
    request.scope = {};
    return {};
}

Result<> readModeValue(const ModeOption &mode, const QString &value, ResetRequest &request)
{
    ResetTarget &target = request.target;
    if (mode.mode == ResetTarget::File)
        return readOffsetFile(value, request);
    if (mode.mode == ResetTarget::OtherGroup)
        return checkGroupName(target.source = value);
    if (mode.option.valueName() == u"N") {
        const Result<qint64> number = parseOffset(value);
        if (!number)
            return number.failure();
        target.number = *number;
    } else if (!mode.option.valueName().isEmpty()) {
        const bool isAgo = mode.option.valueName() == u"DURATION";
        const Result<Millis> time = isAgo ? parseDuration(value) : parseDateTime(value);
        if (!time)
            return time.failure();
        target.time = isAgo ? Instant::now().utc - *time : *time;
    }
    return {};
}

Result<ResetRequest> chosenRequest(const QCommandLineParser &parser)
{
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups)
        return groups.failure();
    if (groups->size() != 1)
        return Failure{Tr::tr("Name one group with --group.")};
    const std::vector<ModeOption> modes = givenModes(parser);
    if (modes.size() != 1)
        return Failure{Tr::tr("Give one target, such as --to-latest or --to-datetime."),
                       Tr::tr("See --help.")};

    const ModeOption &mode = modes.front();
    ResetRequest request{
        .group = groups->front(),
        .scope = {parser.isSet(u"all-topics"_s)},
        .target = {.mode = mode.mode, .rewindOnly = parser.isSet(u"rewind-only"_s)}};
    for (const QString &topic : parser.values(u"topic"_s)) {
        if (const Result<> added = addToScope(request.scope, topic); !added)
            return added.failure();
    }
    if (request.scope.allCommitted && !request.scope.topics.empty())
        return Failure{Tr::tr("Give --topic or --all-topics, not both.")};
    if (mode.mode == ResetTarget::LastCommits) // It has no commit for --all-topics to go by.
        request.scope.allCommitted = false;
    else if (request.scope.isEmpty() && mode.mode != ResetTarget::File)
        return Failure{Tr::tr("Give the scope: --topic or --all-topics.")};
    const QString value = mode.option.valueName().isEmpty() ? QString() : parser.value(mode.option);
    if (const Result<> read = readModeValue(mode, value, request); !read)
        return read.failure();
    return request;
}

Result<ResetPlan> chosenPlan(const QCommandLineParser &parser)
{
    if (!givenModes(parser).empty() || parser.isSet(u"topic"_s) || parser.isSet(u"all-topics"_s)
        || parser.isSet(u"rewind-only"_s))
        return Failure{Tr::tr("A saved plan has its own scope and targets."),
                       Tr::tr("Give --plan without them.")};
    Result<ResetPlan> plan = loadPlan(parser.value(u"plan"_s));
    if (plan && (plan->isSkip() || plan->isSplit()))
        return Failure{Tr::tr("That is the plan of a %1.").arg(purposeText(plan->target))};
    if (plan && parser.isSet(u"group"_s) && parser.value(u"group"_s) != plan->group
        && parser.value(u"group"_s) != groupIdOf(plan->group))
        return Failure{Tr::tr("The plan is for group %1.").arg(printable(plan->group))};
    return plan;
}

} // namespace

ExitCode runReset(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("reset: move a group's offsets. A dry run unless given --execute."));
    addClusterOptions(parser);
    addJsonOption(parser);
    QCommandLineOption apacheVerb(u"reset-offsets"_s); // So that Apache's arguments can be pasted.
    apacheVerb.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOptions({
        apacheVerb,
        {u"topic"_s, Tr::tr("A topic, or some of its partitions. May be repeated."),
         u"TOPIC[:0,1]"_s},
        {u"all-topics"_s, Tr::tr("Every partition on which the group has a commit.")},
    });
    for (const ModeOption &mode : modeOptions())
        parser.addOption(mode.option);
    parser.addOption(
        {u"rewind-only"_s, Tr::tr("Leave alone the partitions that would not go back.")});
    addObserveOption(parser,
                     Tr::tr("First watch this long, to time a replay and notice rare commits."));
    addTermsOptions(parser);
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;

    const Result<ChangeOptions> options = chosenChangeOptions(parser, {u"topic"_s});
    if (!options)
        return fail(BadUsage, options.failure());
    const auto &[target, terms] = *options;

    if (parser.isSet(u"plan"_s)) {
        const Result<ResetPlan> plan = chosenPlan(parser);
        return plan ? ResetRun(parser, target, terms, plan->group).run(*plan)
                    : fail(BadUsage, plan.failure());
    }
    const Result<ResetRequest> request = chosenRequest(parser);
    return request ? ResetRun(parser, target, terms, request->group).run(*request)
                   : fail(BadUsage, request.failure());
}

} // namespace lagwarden::cli
