// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/doctor/doctor.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/profile/secrets.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace lagwarden::cli {
namespace {

QJsonObject stepJson(const CheckStep &step)
{
    return {{u"step"_s, step.step},
            {u"outcome"_s, std::array{u"passed"_s, u"warned"_s, u"failed"_s}.at(step.outcome)},
            {u"cause"_s, orNull(step.cause)},
            {u"what"_s, step.what},
            {u"next"_s, orNull(step.next)}};
}

QString stepLines(const CheckStep &step)
{
    const QString outcome =
        std::array{Tr::tr("ok"), Tr::tr("warning"), Tr::tr("FAILED")}.at(step.outcome);
    const QString start = outcome.leftJustified(9) + wordForStep(step.step).leftJustified(10);
    QString lines = start + printable(step.what) + u'\n';
    if (!step.next.isEmpty())
        lines += QString(start.size(), u' ') + printable(step.next) + u'\n';
    return lines;
}

} // namespace

ExitCode runDoctor(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr(
        "doctor: check a connection step by step, and the rights on all groups and each --group."));
    addClusterOptions(parser);
    addJsonOption(parser);
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;
    Result<Target> target = chosenTarget(parser);
    if (!target)
        return fail(BadUsage, target.failure());
    if (!target->traits().hasBrokers())
        return fail(BadUsage, {Tr::tr("A drill has no connection to check.")});
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups)
        return fail(BadUsage, groups.failure());
    target->profile.groups << *groups;

    QJsonArray steps;
    bool hasFailed = false;
    checkConnection(withSecrets(target->profile), [&](const CheckStep &step) {
        hasFailed = hasFailed || step.outcome == CheckStep::Failed;
        steps.append(stepJson(step));
        if (!wantsJson(parser))
            print(stepLines(step));
    });
    if (wantsJson(parser))
        print(QJsonObject{{u"ok"_s, !hasFailed}, {u"steps"_s, steps}});
    return hasFailed ? Failed : Done;
}

} // namespace lagwarden::cli
