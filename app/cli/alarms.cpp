// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/access/keychain.h"
#include "core/alarms/receivers/receivers.h"
#include "core/alarms/receivers/webhookfile.h"
#include "core/base/datetime.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/change/approval.h"
#include "core/workspace/alarmfeed.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>
#include <QEventLoop>
#include <QJsonArray>
#include <QNetworkAccessManager>

namespace lagwarden::cli {
namespace {

QJsonObject listedJson(const Alarm &alarm)
{
    const auto timeOf = [](std::optional<Millis> time) {
        return time ? QJsonValue(spellDateTime(*time)) : QJsonValue();
    };
    const std::optional<AlarmReading> reading = alarm.worstReading();
    return {{u"group"_s, alarm.group},
            {u"level"_s, codeOf(alarm.level())},
            {u"causes"_s, alarmJson(alarm).value(u"causes")},
            {u"since"_s, timeOf(alarm.stands() ? std::optional(alarm.since) : std::nullopt)},
            {u"acknowledged_by"_s,
             alarm.acknowledgedBy ? QJsonValue(*alarm.acknowledgedBy) : QJsonValue()},
            {u"shelved_until"_s, timeOf(alarm.shelvedUntil)},
            {u"escalations"_s, alarm.escalations},
            {u"value"_s, reading ? QJsonValue(reading->value) : QJsonValue()},
            {u"threshold"_s, reading ? QJsonValue(reading->threshold) : QJsonValue()},
            {u"told_at"_s, timeOf(alarm.toldAt > 0ms ? std::optional(alarm.toldAt) : std::nullopt)},
            {u"text"_s, orNull(alarm.toldText)}};
}

QJsonArray webhooksJson(const AlarmHealth &health)
{
    QJsonArray webhooks;
    for (const WebhookHealth &webhook : health.webhooks)
        webhooks.append(QJsonObject{{u"name"_s, webhook.name},
                                    {u"waiting"_s, webhook.waiting},
                                    {u"refused"_s, webhook.refused}});
    return webhooks;
}

void printAlarms(const std::vector<Alarm> &alarms, const AlarmHealth &health, bool asJson)
{
    QString details;
    QJsonArray listed;
    std::vector<QStringList> rows{
        {Tr::tr("GROUP"), Tr::tr("LEVEL"), Tr::tr("SINCE, UTC"), Tr::tr("STATE"), Tr::tr("CAUSE")}};
    for (const Alarm &alarm : alarms) {
        listed.append(listedJson(alarm));
        rows.push_back({subjectOf(alarm), wordFor(alarm.level()),
                        alarm.stands() ? formatUtc(alarm.since, u"yyyy-MM-dd HH:mm"_s) : QString(),
                        stateText(alarm, Instant::now().utc), causeText(alarm)});
        if (!alarm.toldText.isEmpty())
            details += u'\n'
                       + Tr::tr("%1, as announced at %2 UTC:")
                             .arg(subjectOf(alarm), formatUtc(alarm.toldAt, u"yyyy-MM-dd HH:mm"_s))
                       + QString(u'\n' + alarm.toldText).replace(u'\n', u"\n    "_s) + u'\n';
    }
    if (asJson)
        print(QJsonObject{{u"alarms"_s, listed}, {u"webhooks"_s, webhooksJson(health)}});
    else
        print(alarms.empty() ? Tr::tr("No alarm is on record.\n")
                             : layOut(rows, u"lllll") + details);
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
        service.finishSending(5s);
    }
    for (const Failure &problem : service.problems())
        remark(problem.text());
    if (!service.health().isStoring)
        return Failed;
    printAlarms(chosen(), service.health(), asJson);
    return Done;
}

ExitCode testWebhook(const QString &name)
{
    const Result<Webhooks> webhooks = loadWebhooks();
    if (!webhooks)
        return fail(BadUsage, webhooks.failure());
    const auto found = std::ranges::find(*webhooks, name, &Webhook::name);
    if (found == webhooks->end())
        return fail(
            BadUsage,
            {Tr::tr("There is no webhook \"%1\" in %2.").arg(printable(name), webhooksPath())});
    const Result<Webhook> usable = usableWebhook(*found, keychain::read);
    if (!usable)
        return fail(BadUsage, usable.failure());
    QNetworkAccessManager network;
    QEventLoop wait;
    Delivery outcome;
    deliverTest(network, *usable, &wait, [&](const Delivery &delivery) {
        outcome = delivery;
        wait.quit();
    });
    wait.exec();
    if (outcome.failure)
        return fail(Failed, {Tr::tr("Not delivered. %1").arg(outcome.failure->text())});
    remark(Tr::tr("Delivered: the server accepted it."));
    return Done;
}

} // namespace

ExitCode runAlarms(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("alarms: list, acknowledge or shelve the alarms that a window or watch on this "
               "computer, or in the team, has raised: all, or those of each --group. It connects "
               "to no cluster."));
    addClusterOptions(parser);
    addJsonOption(parser);
    parser.addOptions(
        {{u"acknowledge"_s, Tr::tr("Silence them, and record who did.")},
         {u"shelve"_s, Tr::tr("Silence them for this long, even if they worsen."), u"DURATION"_s},
         {u"unshelve"_s, Tr::tr("Take them off the shelf.")},
         {u"test-webhook"_s, Tr::tr("Send a test to this webhook, and do nothing else."),
          u"NAME"_s}});
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;
    if (parser.isSet(u"test-webhook"_s))
        return testWebhook(parser.value(u"test-webhook"_s));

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
