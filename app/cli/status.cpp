// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/statusviews.h"
#include "core/analysis/notices.h"
#include "core/base/duration.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"
#include "core/monitor/poller.h"

#include <QCommandLineParser>
#include <QTextStream>

#include <thread>

namespace lagwarden::cli {
namespace {

const QString observeOption = u"observe"_s;
const QString usualOption = u"or-usual"_s;

/// The last sweep falls at the end of the span, so that the rates cover all of it.
AssessmentPtr observe(const Target &target, const Attention &attention, Millis span, bool findsAges)
{
    Poller poller(
        makeReader(target), target.profile.interval,
        {.findsAges = findsAges, .readsRecords = target.profile.readsRecords, .isHurried = true});
    while (poller.pollPast(attention)) {
    }
    AssessmentPtr latest = poller.poll(attention);
    if (latest->failure)
        return latest;
    const Millis end = latest->at.steady + span;
    while (latest->at.steady < end) {
        std::this_thread::sleep_for(
            std::min(Poller::restAfter(*latest), end - Instant::now().steady));
        poller.setHurried(Instant::now().steady >= end);
        latest = poller.poll(attention);
    }
    return latest;
}

/// Why a group that was asked for by name has no reading at all.
std::optional<Failure> missingGroup(const Assessment &assessment, const QStringList &names)
{
    for (const QString &name : names) {
        const GroupLag &group = *assessment.find(name);
        if (group.fault == Fault::NotFound || group.fault == Fault::Unsupported) {
            const Notice notice = noticesFor(group).front();
            return Failure{notice.what, notice.next};
        }
    }
    return std::nullopt;
}

} // namespace

ExitCode runStatus(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("status: lag, forecasts and findings of all consumer "
                                            "groups, or in detail of each --group."));
    addClusterOptions(parser);
    addJsonOption(parser);
    parser.addOptions({
        {observeOption, Tr::tr("Keep polling this long, which gives rates and trends."),
         u"DURATION"_s},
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
    const Result<Millis> span =
        parser.isSet(observeOption) ? parseDuration(parser.value(observeOption)) : 0ms;
    if (!span)
        return fail(BadUsage, span.failure());

    Target target = *chosen;
    // A commit is timed to within one poll, so a short watch needs quick polls for a true rate.
    if (!parser.isSet(u"interval"_s) && !parser.isSet(u"profile"_s))
        target.profile.interval =
            std::min(std::max<Millis>(*span / 30, 500ms), target.profile.interval);
    const QStringList &named = groups->isEmpty() ? target.profile.groups : *groups;
    const AssessmentPtr assessment =
        observe(target, {.named = {named.begin(), named.end()}, .onlyNamed = !groups->isEmpty()},
                *span, !parser.isSet(u"no-age"_s));
    if (assessment->failure)
        return fail(Failed, *assessment->failure);
    if (const std::optional<Failure> missing = missingGroup(*assessment, *groups))
        return fail(Failed, *missing);

    if (const std::optional<Notice> notice = noticeFor(*assessment))
        QTextStream(stderr) << notice->what << ' ' << notice->next << '\n';
    if (wantsJson(parser))
        print(statusJson(target, *assessment));
    else
        print(statusTable(target, *assessment, !groups->isEmpty()));
    return Done;
}

} // namespace lagwarden::cli
