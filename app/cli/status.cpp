// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "app/cli/statusviews.h"
#include "core/analysis/notices.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

const QString usualOption = u"or-usual"_s;

} // namespace

ExitCode runStatus(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("status: lag, forecasts and findings of all consumer "
                                            "groups, or in detail of each --group."));
    addClusterOptions(parser);
    addJsonOption(parser);
    addObserveOption(parser, Tr::tr("Keep polling this long, which gives rates and trends."));
    parser.addOptions({
        {usualOption, Tr::tr("With no cluster named, read the one that the window would open.")},
        {u"no-age"_s, Tr::tr("Read offsets only: no ages, and no time to data loss.")},
    });
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;

    const Result<Target> chosen = chosenTarget(
        parser, parser.isSet(usualOption) ? std::optional(usualTarget()) : std::nullopt);
    if (!chosen)
        return fail(BadUsage, chosen.failure());
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups)
        return fail(BadUsage, groups.failure());
    const Result<Millis> span = chosenSpan(parser);
    if (!span)
        return fail(BadUsage, span.failure());

    const Target &target = *chosen;
    const QStringList &named = groups->isEmpty() ? target.profile.groups : *groups;
    const AssessmentPtr assessment = observe(
        parser, target, {.named = {named.begin(), named.end()}, .onlyNamed = !groups->isEmpty()},
        *span, !parser.isSet(u"no-age"_s));
    if (assessment->failure)
        return fail(Failed, *assessment->failure);
    if (const std::optional<Failure> missing = missingGroup(*assessment, *groups))
        return fail(Failed, *missing);

    if (const std::optional<Notice> notice = noticeFor(*assessment))
        remark(notice->what + u' ' + notice->next);
    if (wantsJson(parser))
        print(statusJson(target, *assessment));
    else
        print(statusTable(target, *assessment, !groups->isEmpty()));
    return Done;
}

} // namespace lagwarden::cli
