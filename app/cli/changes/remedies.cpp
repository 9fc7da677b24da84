// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/remedyrun.h"
#include "app/cli/commands.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"
#include "core/remedy/scaling/autoscaler.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace lagwarden::cli {
namespace {

QCommandLineOption optionFor(const Wish &wish)
{
    constexpr std::array values{"NAME",     "TOPIC", "N",    "N", "DURATION",
                                "DURATION", "SIZE",  "TEXT", "",  "LIST"};
    return {wish.name,
            wish.hint.isEmpty() ? wish.label + u'.'
                                : Tr::tr("%1. If not given: %2.").arg(wish.label, wish.hint),
            QLatin1StringView(values.at(wish.type))};
}

/// It needs neither the cluster nor an approval: switching off must always work.
ExitCode switchOff(const QCommandLineParser &parser)
{
    AuditLog audit;
    const Result<std::vector<AuditEntry>> entries = audit.entries();
    if (!entries)
        return fail(Failed, entries.failure());
    QJsonArray ended;
    for (const AuditEntry &entry : *entries) {
        if (!isArmed(entry)
            || (parser.isSet(u"group"_s) && !parser.values(u"group"_s).contains(entry.subject)))
            continue;
        if (const Result<> logged = audit.append(entry.id, endingEvent(Ending::ByOperator));
            !logged)
            return fail(Failed, logged.failure());
        ended.append(entry.id);
        if (!wantsJson(parser))
            print(Tr::tr("Auto-scaling of %1 is off.").arg(printable(entry.subject)) + u'\n');
    }
    if (wantsJson(parser))
        print(QJsonObject{{u"switched_off"_s, ended}});
    else if (ended.isEmpty())
        print(Tr::tr("No such auto-scaling is armed on this computer.") + u'\n');
    return Done;
}

Result<RemedyPlan> savedRemedy(const QCommandLineParser &parser, RemedyPlan::Kind kind,
                               const TypedWishes &typed)
{
    Result<RemedyPlan> plan = loadRemedyPlan(parser.value(u"plan"_s));
    if (!plan)
        return plan;
    if (plan->kind != kind || plan->isUndo)
        return Failure{Tr::tr("That plan was not saved by this command.")};
    const auto repeatsSubject = [&plan](const auto &wish) {
        return wish.first == (plan->isOfTopic() ? u"topic" : u"group")
               && wish.second == plan->subject;
    };
    if (!std::ranges::all_of(typed, repeatsSubject))
        return Failure{Tr::tr("A saved plan has all that is needed."),
                       Tr::tr("Give --plan without the options that it was made from.")};
    return plan;
}

ExitCode runRemedy(RemedyPlan::Kind kind, const QStringList &arguments, const QString &description)
{
    const std::vector<Wish> wishes = Cure::of(kind).wishes();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("%1: %2 A dry run unless given --execute.").arg(codeOf(kind), description));
    addClusterOptions(parser);
    addJsonOption(parser);
    for (const Wish &wish : wishes) {
        if (wish.type != Wish::Group)
            parser.addOption(optionFor(wish));
    }
    if (kind == RemedyPlan::AutoScale)
        parser.addOption(
            {u"off"_s,
             Tr::tr("Switch off all auto-scaling on this computer, or that of --group.")});
    addObserveOption(parser,
                     Tr::tr("First measure the group this long: 30s where its rates are needed."));
    addRemedyTermsOptions(parser);
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;
    if (kind == RemedyPlan::AutoScale && parser.isSet(u"off"_s))
        return switchOff(parser);

    const Result<ChangeOptions> options = chosenChangeOptions(parser);
    if (!options)
        return fail(BadUsage, options.failure());
    if (parser.isSet(u"group"_s) && std::ranges::count(wishes, Wish::Group, &Wish::type) == 0)
        return fail(BadUsage,
                    {Tr::tr("This changes a topic for all its groups, and takes no --group.")});
    TypedWishes typed;
    for (const Wish &wish : wishes) {
        if (!parser.isSet(wish.name))
            continue;
        typed[wish.name] = wish.type == Wish::Flag ? u"yes"_s : parser.value(wish.name);
        if (typed[wish.name].isEmpty())
            return fail(BadUsage, {Tr::tr("--%1 is empty.").arg(wish.name)});
    }
    if (parser.isSet(u"plan"_s)) {
        const Result<RemedyPlan> plan = savedRemedy(parser, kind, typed);
        return plan ? RemedyRun(parser, *options).run(*plan) : fail(BadUsage, plan.failure());
    }
    if (kind == RemedyPlan::Retention && typed.size() < 2)
        return fail(BadUsage, {Tr::tr("Give --topic, with --keep, --keep-bytes or both.")});
    const Result<QJsonObject> asked = readWishes(wishes, typed, true);
    return asked ? RemedyRun(parser, *options).run(kind, *asked) : fail(BadUsage, asked.failure());
}

} // namespace

ExitCode runReplay(const QStringList &arguments)
{
    return runRemedy(RemedyPlan::Replay, arguments,
                     Tr::tr("send quarantined records to a topic, as they were."));
}

ExitCode runScale(const QStringList &arguments)
{
    return runRemedy(
        RemedyPlan::Scale, arguments,
        Tr::tr("advise on a group's consumers, and scale them with its runbook's command."));
}

ExitCode runAutoScale(const QStringList &arguments)
{
    return runRemedy(RemedyPlan::AutoScale, arguments,
                     Tr::tr("scale a group out and back in, for a limited time."));
}

ExitCode runAddPartitions(const QStringList &arguments)
{
    return runRemedy(RemedyPlan::AddPartitions, arguments, Tr::tr("grow a topic, for good."));
}

ExitCode runRetention(const QStringList &arguments)
{
    return runRemedy(RemedyPlan::Retention, arguments,
                     Tr::tr("keep a topic's records longer, until that is undone."));
}

ExitCode runThrottle(const QStringList &arguments)
{
    return runRemedy(
        RemedyPlan::Throttle, arguments,
        Tr::tr("work out a quota for producers, and put on record that you have set it."));
}

} // namespace lagwarden::cli
