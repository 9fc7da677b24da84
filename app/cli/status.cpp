// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/changeviews.h"
#include "app/cli/commands.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "app/cli/statusviews.h"
#include "core/alarms/gauges.h"
#include "core/alarms/rulesfile.h"
#include "core/analysis/unreadwatch.h"
#include "core/assessment/notices.h"
#include "core/base/text.h"
#include "core/runbook/teamfiles.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>
#include <QJsonArray>

#include <thread>

namespace lagwarden::cli {
namespace {

const QString usualOption = u"or-usual"_s;

const QString checkOption = u"check"_s;
const QString levelOption = u"check-from"_s;

std::vector<Alarm> alarmsNow(const Target &target, const Assessment &assessment,
                             const AlarmRules &rules, const TeamFiles &team)
{
    std::vector<Alarm> alarms{alarmNow(assessment)};
    for (const GroupLag &group : assessment.groups)
        alarms.push_back(alarmNow(group, rules.ruleFor(group.name),
                                  team.runbookFor(target.profile.name, group.name)));
    std::erase_if(alarms, std::not_fn(&Alarm::stands));
    return alarms;
}

/// One poll cannot see records arrive. That is what shows up a slow producer's clock behind an old
/// stamp, and a listener that has died behind a topic without an owner.
bool isInDoubt(const Assessment &assessment, const std::vector<Alarm> &alarms)
{
    constexpr Millis oneCommit = 6s;
    constexpr Millis arrivalsShowWithin = 2s;
    const auto restsOnStamps = [&](const Alarm &alarm) {
        const GroupLag *group = assessment.find(alarm.group);
        return std::ranges::all_of(alarm.causes,
                                   [](const auto &entry) {
                                       return entry.first == AlarmCause::Age
                                              || entry.first == AlarmCause::Sla
                                              || entry.first == AlarmCause::Expiry;
                                   })
               && assessment.watchedFor < (group->members.empty() ? arrivalsShowWithin : oneCommit);
    };
    return std::ranges::any_of(alarms, restsOnStamps)
           || std::ranges::any_of(assessment.groups, [&](const GroupLag &group) {
                  return mayHideUnread(group, assessment.watchedFor);
              });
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
    Result<AlarmRules> rules = loadAlarmRules();
    if (!rules && !checks) // They then only order the groups.
        rules = AlarmRules();
    if (!rules)
        return fail(BadUsage, rules.failure());

    const Target &target = *chosen;
    const QStringList &named = groups->isEmpty() ? target.profile.groups : *groups;
    const SweepScope sweepScope{.named = {named.begin(), named.end()},
                                .onlyNamed = !groups->isEmpty()};
    const TeamFiles team = TeamFiles::load();
    Poller poller = pollerFor(parser, target, makeReader(target), *span, !parser.isSet(u"no-age"_s),
                              NotesUse::Read, true);
    AssessmentPtr latest = observe(poller, sweepScope, *span);
    while (checks && !latest->failure
           && isInDoubt(*latest, alarmsNow(target, *latest, *rules, team))) {
        std::this_thread::sleep_for(std::min<Millis>(Poller::restAfter(*latest), 1s));
        latest = poller.poll(sweepScope);
    }
    if (latest->failure)
        return fail(Failed, *latest->failure);
    if (const std::optional<Failure> missing = missingGroup(*latest, *groups))
        return fail(Failed, *missing);
    if (const std::optional<Notice> notice = noticeFor(*latest))
        remark(notice->what + u' ' + notice->next);
    if (latest->notesProblem)
        remark(latest->notesProblem->text());
    remark(latest->lacks);
    QStringList lacks;
    for (const auto &[group, problem] : latest->pastProblems)
        lacks << problem.text();
    lacks.removeDuplicates();
    for (const QString &text : std::as_const(lacks))
        remark(text);
    if (checks)
        remark(team.problems());
    remarkStoppedConsumers(*latest);

    std::vector<Alarm> alarms = alarmsNow(target, *latest, *rules, team);
    Assessment assessment = *latest;
    rank(assessment, levelsOf(alarms));
    sortAlarms(alarms, &assessment);
    std::erase_if(alarms, [&](const Alarm &alarm) { return !checks || alarm.level() < *from; });
    QJsonArray listed;
    QString lines;
    for (const Alarm &alarm : alarms) {
        listed.append(QJsonObject{{u"group"_s, alarm.group},
                                  {u"level"_s, codeOf(alarm.level())},
                                  {u"causes"_s, alarmJson(alarm).value(u"causes")}});
        lines += u"%1: %2\n"_s.arg(subjectOf(alarm), alarmChangeText({AlarmChange::Raised, alarm}));
    }
    if (wantsJson(parser)) {
        QJsonObject json = statusJson(target, assessment);
        if (checks)
            json[u"alarms"] = listed;
        print(json);
    } else {
        print(statusTable(target, assessment, !groups->isEmpty()));
        if (checks)
            print(
                u'\n'
                + (alarms.empty() ? Tr::tr("No group is known to be past a threshold.\n") : lines));
    }
    return alarms.empty() ? Done : Alarmed;
}

} // namespace lagwarden::cli
