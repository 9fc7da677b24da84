// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/datetime.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/approval.h"
#include "core/workspace/alarmfeed.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace lagwarden::cli {
namespace {

QJsonObject listedJson(const Alarm &alarm)
{
    const auto timeOf = [](std::optional<Millis> time) {
        return time ? QJsonValue(spellDateTime(*time)) : QJsonValue();
    };
    return {{u"group"_s, alarm.group},
            {u"level"_s, codeOf(alarm.level())},
            {u"causes"_s, alarmJson(alarm).value(u"causes")},
            {u"since"_s, timeOf(alarm.stands() ? std::optional(alarm.since) : std::nullopt)},
            {u"acknowledged_by"_s,
             alarm.acknowledgedBy ? QJsonValue(*alarm.acknowledgedBy) : QJsonValue()},
            {u"shelved_until"_s, timeOf(alarm.shelvedUntil)},
            {u"escalations"_s, alarm.escalations}};
}

void printAlarms(const std::vector<Alarm> &alarms, bool asJson)
{
    QJsonArray listed;
    std::vector<QStringList> rows{
        {Tr::tr("GROUP"), Tr::tr("LEVEL"), Tr::tr("SINCE, UTC"), Tr::tr("STATE"), Tr::tr("CAUSE")}};
    for (const Alarm &alarm : alarms) {
        listed.append(listedJson(alarm));
        rows.push_back({subjectOf(alarm), wordFor(alarm.level()),
                        alarm.stands() ? formatUtc(alarm.since, u"yyyy-MM-dd HH:mm"_s) : QString(),
                        stateText(alarm, Instant::now().utc),
                        alarm.stands() ? wordFor(alarm.cause()) : QString()});
    }
    if (asJson)
        print(QJsonObject{{u"alarms"_s, listed}});
    else
        print(alarms.empty() ? Tr::tr("No alarm is on record.\n") : layOut(rows, u"lllll"));
}

Result<std::optional<AlarmAction>> chosenOrder(const QCommandLineParser &parser)
{
    std::vector<AlarmAction> orders;
    if (parser.isSet(u"acknowledge"_s))
        orders.push_back({AlarmAction::Acknowledge});
    if (parser.isSet(u"unshelve"_s))
        orders.push_back({AlarmAction::Unshelve});
    if (parser.isSet(u"shelve"_s)) {
        const Result<Millis> span = parseDuration(parser.value(u"shelve"_s));
        if (!span)
            return span.failure();
        if (*span < 1s || *span > AlarmAction::maxShelveTime)
            return Failure{Tr::tr("An alarm can be shelved for at most 30 days.")};
        orders.push_back({.kind = AlarmAction::Shelve, .until = Instant::now().utc + *span});
    }
    if (orders.size() > 1)
        return Failure{Tr::tr("Give one of --acknowledge, --shelve and --unshelve.")};
    return orders.empty() ? std::optional<AlarmAction>() : orders.front();
}

/// Returns once the service has carried the orders out.
void carryOut(AlarmService &service, const AlarmPlace &place,
              const std::vector<AlarmAction> &orders)
{
    service.obey(place, orders, Instant::now().utc);
    while (service.waiting() > 0)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

ExitCode workAlarms(const AlarmPlace &place, const QStringList &groups,
                    const std::optional<AlarmAction> &order, bool asJson)
{
    AlarmService service;
    service.open(place);
    carryOut(service, place, {});
    const auto chosen = [&] {
        std::vector<Alarm> alarms = service.alarms(place);
        std::erase_if(alarms, [&groups](const Alarm &alarm) {
            return !groups.isEmpty() && !groups.contains(alarm.group);
        });
        return alarms;
    };
    if (order) {
        for (const QString &group : groups) {
            if (std::ranges::count(chosen(), group, &Alarm::group) == 0)
                return fail(Failed,
                            {Tr::tr("\"%1\" has no alarm on record.").arg(printable(group))});
        }
        std::vector<AlarmAction> orders;
        for (const Alarm &alarm : chosen())
            orders.push_back({order->kind, alarm.group, operatorName(), order->until});
        carryOut(service, place, orders);
    }
    service.finishSending(5s);
    for (const Failure &problem : service.problems())
        remark(problem.text());
    if (!service.isStoring())
        return Failed;
    printAlarms(chosen(), asJson);
    return Done;
}

} // namespace

ExitCode runAlarms(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("alarms: list, acknowledge or shelve the alarms that a window or watch on this "
               "computer has raised: all, or those of each --group. It connects to no cluster."));
    addClusterOptions(parser);
    addJsonOption(parser);
    parser.addOptions(
        {{u"acknowledge"_s, Tr::tr("Silence them, and record who did.")},
         {u"shelve"_s, Tr::tr("Silence them for this long, even if they worsen."), u"DURATION"_s},
         {u"unshelve"_s, Tr::tr("Take them off the shelf.")}});
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;

    const Result<Target> target = chosenTarget(parser);
    if (!target)
        return fail(BadUsage, target.failure());
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups)
        return fail(BadUsage, groups.failure());
    const Result<std::optional<AlarmAction>> order = chosenOrder(parser);
    if (!order)
        return fail(BadUsage, order.failure());
    return leave(workAlarms(alarmPlaceOf(*target), *groups, *order, wantsJson(parser)));
}

} // namespace lagwarden::cli
