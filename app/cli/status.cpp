// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "app/cli/statusviews.h"
#include "core/alarms/gauges.h"
#include "core/alarms/rulesfile.h"
#include "core/analysis/notices.h"
#include "core/base/text.h"
#include "core/connection/clusteroptions.h"
#include "core/runbook/teamfiles.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace lagwarden::cli {
namespace {

const QString usualOption = u"or-usual"_s;

const QString checkOption = u"check"_s;
const QString levelOption = u"check-from"_s;

std::vector<Alarm> alarmsNow(const Target &target, const Assessment &assessment,
                             const AlarmRules &rules, AlarmLevel from)
{
    const TeamFiles team = TeamFiles::load();
    remark(team.problems());
    std::vector<Alarm> alarms;
    for (const GroupLag &group : assessment.groups) {
        Alarm alarm = alarmNow(group, rules.ruleFor(group.name),
                               team.runbookFor(target.profile.name, group.name));
        if (alarm.level() >= from)
            alarms.push_back(std::move(alarm));
    }
    std::ranges::stable_sort(alarms, std::greater(), &Alarm::level);
    return alarms;
}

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
        {checkOption, Tr::tr("Exit with 5 if a group is past an alarm's threshold.")},
        {levelOption, Tr::tr("The same, from this level: notice, warning, critical or emergency."),
         u"LEVEL"_s},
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

    const bool checks = parser.isSet(checkOption) || parser.isSet(levelOption);
    const Result<AlarmLevel> from =
        parser.isSet(levelOption) ? parseAlarmLevel(parser.value(levelOption)) : AlarmLevel::Notice;
    if (!from)
        return fail(BadUsage, from.failure());
    const Result<AlarmRules> rules = checks ? loadAlarmRules() : AlarmRules();
    if (!rules)
        return fail(BadUsage, rules.failure());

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
    const std::vector<Alarm> alarms =
        checks ? alarmsNow(target, *assessment, *rules, *from) : std::vector<Alarm>();
    QJsonArray listed;
    QString lines;
    for (const Alarm &alarm : alarms) {
        listed.append(QJsonObject{{u"group"_s, alarm.group},
                                  {u"level"_s, codeOf(alarm.level())},
                                  {u"causes"_s, alarmJson(alarm).value(u"causes")}});
        lines += u"%1: %2\n"_s.arg(subjectOf(alarm), newsText({AlarmNews::Raised, alarm}));
    }
    if (wantsJson(parser)) {
        QJsonObject json = statusJson(target, *assessment);
        if (checks)
            json[u"alarms"] = listed;
        print(json);
    } else {
        print(statusTable(target, *assessment, !groups->isEmpty()));
        if (checks)
            print(
                u'\n'
                + (alarms.empty() ? Tr::tr("No group is known to be past a threshold.\n") : lines));
    }
    return alarms.empty() ? Done : Alarmed;
}

} // namespace lagwarden::cli
