// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/catchuptracking.h"
#include "app/cli/changes/changerunner.h"
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/ending.h"
#include "core/remedy/scaling/arming.h"
#include "core/remedy/session/remedies.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace lagwarden::cli {
namespace {

QCommandLineOption optionFor(const Parameter &parameter)
{
    static const std::map<Parameter::Type, QString> valueNames{
        {Parameter::Topic, u"TOPIC"_s},
        {Parameter::Whole, u"N"_s},
        {Parameter::Count, u"N"_s},
        {Parameter::Span, u"DURATION"_s},
        {Parameter::KeepTime, u"DURATION"_s},
        {Parameter::KeepSize, u"SIZE"_s},
        {Parameter::Text, u"TEXT"_s},
        {Parameter::Size, u"SIZE"_s},
        {Parameter::Partition, u"TOPIC:PARTITION"_s},
        {Parameter::Flag, {}}};
    return {parameter.name,
            parameter.fallback.isEmpty()
                ? parameter.label + u'.'
                : Tr::tr("%1. If not given: %2.").arg(parameter.label, parameter.fallback),
            parameter.valueName.isEmpty() ? valueNames.at(parameter.type) : parameter.valueName};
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
            || !(parser.isSet(u"group"_s) ? parser.values(u"group"_s).contains(entry.subject)
                                          : entry.isOwn))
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

Result<TypedArguments> typedArguments(const QCommandLineParser &parser, const Remedy &remedy)
{
    if (parser.isSet(u"group"_s)
        && std::ranges::count(remedy.parameters, Parameter::Group, &Parameter::type) == 0)
        return Failure{Tr::tr("This is not a change to one group, and takes no --group.")};
    TypedArguments typed;
    for (const Parameter &parameter : remedy.parameters) {
        if (!parser.isSet(parameter.name))
            continue;
        const QStringList values = parameter.type == Parameter::Flag
                                       ? QStringList{u"yes"_s}
                                       : parser.values(parameter.name);
        if (values.contains(QString()) && parameter.type != Parameter::Group)
            return Failure{Tr::tr("--%1 is empty.").arg(parameter.name)};
        typed[parameter.name] = values.front().isEmpty() ? groupNameOf({}) : values.join(u'\n');
    }
    return typed;
}

Result<ChangePtr> savedChange(const QString &path, const Remedy &remedy,
                              const TypedArguments &typed)
{
    Result<ChangePtr> change = loadChange(path);
    if (!change)
        return change;
    const Proposal proposal = (*change)->proposal();
    if (proposal.remedy != remedy.code || (proposal.kind == u"undo" && !remedy.stopsConsumers))
        return Failure{Tr::tr("That plan was not saved by this command.")};

    for (const auto &[name, value] : typed) {
        if (name != proposal.subjectKey())
            return Failure{Tr::tr("A saved plan has all that is needed."),
                           Tr::tr("Give --plan without the options that it was made from.")};
        if (value != proposal.subject && groupNameOf(value) != proposal.subject)
            return Failure{Tr::tr("The plan is for %1.").arg(printable(proposal.subject))};
    }
    return change;
}

ExitCode runSaved(const QCommandLineParser &parser, const ChangeOptions &options,
                  const Remedy &remedy, const Result<ChangePtr> &saved)
{
    if (!saved)
        return fail(BadUsage, saved.failure());
    return withRunner(parser, options, remedy, [&saved](ChangeRunner &runner) {
        const Proposal proposal = (*saved)->proposal();
        if (const Result<> connected = runner.connect(proposal.group()); !connected)
            return fail(Failed, connected.failure());
        runner.observe(false);
        runner.session().adopt(*saved);
        return runner.proceed();
    });
}

} // namespace

ExitCode runRemedy(const Remedy &remedy, const QStringList &commandLine)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("%1: %2 A dry run unless given --execute.").arg(remedy.code, remedy.description));
    QStringList repeatable;
    for (const Parameter &parameter : remedy.parameters) {
        if (parameter.type != Parameter::Group) // It is among the options that choose a cluster.
            parser.addOption(optionFor(parameter));
        if (parameter.type == Parameter::Texts)
            repeatable << parameter.name;
    }
    addChangeOptions(parser, remedy.stopsConsumers);
    // These three options of the command line make no change, and so are no remedy's parameters.
    QCommandLineOption apacheVerb(u"reset-offsets"_s); // So that Apache's arguments can be pasted.
    apacheVerb.setFlags(QCommandLineOption::HiddenFromHelp);
    if (remedy.code == u"reset")
        parser.addOption(apacheVerb);
    if (remedy.code == u"auto-scale")
        parser.addOption(
            {u"off"_s,
             Tr::tr("Switch off all auto-scaling on this computer, or that of --group.")});
    if (remedy.code == u"split")
        parser.addOption({u"track"_s,
                          Tr::tr("Show how far the catch-up group of a split has come. With "
                                 "--wait, until it is done."),
                          u"ID"_s});
    if (const std::optional<ExitCode> code = parseArguments(parser, commandLine))
        return *code;
    if (isGiven(parser, u"off"_s))
        return switchOff(parser);
    if (isGiven(parser, u"track"_s))
        return trackCatchUp(parser);

    const Result<ChangeOptions> options = chosenChangeOptions(parser, repeatable);
    const Result<TypedArguments> typed =
        options ? typedArguments(parser, remedy) : options.failure();
    if (!typed)
        return fail(BadUsage, typed.failure());
    if (parser.isSet(u"plan"_s))
        return runSaved(parser, *options, remedy,
                        savedChange(parser.value(u"plan"_s), remedy, *typed));
    const Result<Arguments> arguments = Arguments::read(remedy.parameters, *typed, true);
    const Result<ChangeRequest> request =
        arguments ? remedy.request(*arguments, options->target.profile) : arguments.failure();
    if (!request)
        return fail(BadUsage, request.failure());
    return withRunner(parser, *options, remedy, [&](ChangeRunner &runner) {
        if (const Result<> connected = runner.connect(request->group); !connected)
            return fail(Failed, connected.failure());
        // The effect of a change shows only against the rate before it.
        runner.observe(remedy.needsRates && (remedy.needsRates(*arguments) || options->watchAfter));
        runner.session().preview(request, *arguments);
        return runner.proceed(arguments->has(u"last-commits"_s));
    });
}

} // namespace lagwarden::cli
