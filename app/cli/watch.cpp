// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/interruption.h"
#include "core/access/clientproperties.h"
#include "core/access/keychain.h"
#include "core/alarms/receivers/receivers.h"
#include "core/alarms/receivers/webhookfile.h"
#include "core/alarms/rulesfile.h"
#include "core/assessment/notices.h"
#include "core/base/datetime.h"
#include "core/base/duration.h"
#include "core/base/text.h"
#include "core/metrics/metricsserver.h"
#include "core/profile/secrets.h"
#include "core/workspace/clusteroptions.h"
#include "core/workspace/connectionlist.h"

#include <QCommandLineParser>

namespace lagwarden::cli {
namespace {

/// Nobody may be there to read a complaint later, so a mistake stops it from starting.
Result<> checkAlarmFiles()
{
    if (const Result<AlarmRules> rules = loadAlarmRules(); !rules)
        return rules.failure();
    const Result<Webhooks> webhooks = loadWebhooks();
    if (!webhooks)
        return webhooks.failure();
    for (const Webhook &webhook : *webhooks) {
        if (const Result<Webhook> usable = usableWebhook(webhook, keychain::read); !usable)
            return usable.failure();
    }
    if (webhooks->empty())
        remark(Tr::tr("No webhook is set up, so alarms are only printed here."));
    return {};
}

void printMessages(const AlarmMessages &messages, bool asJson)
{
    for (const AlarmMessage &message : messages) {
        if (asJson)
            print(message.fields);
        else
            print(u"%1  %2\n"_s.arg(message.text(u"at"),
                                    message.text(u"text").replace(u'\n', u"\n    "_s)));
    }
}

/// A mistyped name would be watched in silence for ever.
std::optional<Failure> missingEverywhere(const ConnectionList &connections,
                                         const QStringList &groups)
{
    for (const QString &group : groups) {
        const auto missingOn = [&group](const auto &connection) {
            return missingGroup(*connection->lastAnswered(), {group});
        };
        if (std::ranges::all_of(connections.all(),
                                [&](const auto &one) { return missingOn(one).has_value(); }))
            return missingOn(connections.all().front());
    }
    return std::nullopt;
}

/// Prints each problem once, when it appears.
class Complaints
{
public:
    explicit Complaints(ConnectionList &connections)
        : m_connections(connections)
    {}

    void tell()
    {
        QStringList now;
        for (const Failure &problem : m_connections.alarms().problems())
            now << problem.text();
        for (const Failure &problem : m_connections.incidentService().team()->problems())
            now << problem.text();
        for (const Failure &problem : m_connections.teamService().status().problems())
            now << problem.text();
        for (const auto &connection : m_connections.all()) {
            const AssessmentPtr &latest = connection->latest();
            const QString name = displayName(connection->target());
            if (latest && latest->failure)
                now << u"%1: %2"_s.arg(name, latest->failure->text());
            else if (latest && latest->notesProblem)
                now << u"%1: %2"_s.arg(name, latest->notesProblem->text());
            else if (latest && latest->groupsLeftOut > 0)
                now << Tr::tr("%1 is too large to watch whole, and some groups raise no alarms. "
                              "Give its profile a filter.")
                           .arg(name);
        }
        for (const QString &problem : std::as_const(now)) {
            if (!m_told.contains(problem))
                remark(spellDateTime(Instant::now().utc) + u"  "_s + problem);
        }
        m_told = now;
    }

private:
    ConnectionList &m_connections;
    QStringList m_told;
};

MetricsSource metricsOf(ConnectionList &connections, const QStringList &groups)
{
    const AlarmHealth &health = connections.alarms().health();
    MetricsSource source{{}, groups, health.webhooks, health.isStoring};
    for (const auto &connection : connections.all()) {
        const AssessmentPtr &latest = connection->latest();
        const AssessmentPtr &answered = connection->lastAnswered();
        source.clusters.push_back(
            {displayName(connection->target()),
             latest && latest->isCurrent(connection->now().utc) ? latest : nullptr,
             answered ? std::optional(answered->at.utc) : std::nullopt,
             levelsOf(connections.alarmsOn(*connection))});
    }
    return source;
}

ExitCode watchUntilStopped(const std::vector<Target> &targets, const QStringList &groups,
                           std::optional<Millis> span,
                           const std::optional<ListenAddress> &metricsAt, bool asJson)
{
    const Interruption interruption;
    std::unique_ptr<MetricsServer> metrics;
    if (metricsAt) {
        metrics = std::make_unique<MetricsServer>();
        const Result<QString> url = metrics->listen(*metricsAt);
        if (!url)
            return fail(Failed, url.failure());
        remark(Tr::tr("Metrics are at %1").arg(*url));
    }
    ConnectionList connections;
    AlarmService &alarms = connections.alarms();
    alarms.watchUnattended(groups);
    QObject::connect(&alarms, &AlarmService::happened, &alarms,
                     [asJson](const AlarmPlace &, const auto &, const AlarmMessages &messages) {
                         printMessages(messages, asJson);
                     });
    QObject::connect(&alarms, &AlarmService::deliveryChanged, &alarms,
                     [asJson](const AlarmMessages &messages) { printMessages(messages, asJson); });
    QStringList names;
    for (Target target : targets) {
        target.profile.groups << groups;
        connections.open(target);
        names << displayName(target);
    }
    remark(Tr::tr("Watching %1. Ctrl-C ends it.").arg(names.join(u", "_s)));

    Complaints complaints(connections);
    ExitCode code = Done;
    const Instant began = Instant::now();
    bool hasCheckedGroups = false;
    QTimer timer;
    timer.callOnTimeout([&] {
        complaints.tell();
        if (metrics)
            metrics->publish(metricsOf(connections, groups));
        const bool haveAllAnswered =
            std::ranges::all_of(connections.all(), [](const auto &connection) {
                return bool(connection->lastAnswered());
            });
        if (haveAllAnswered && !std::exchange(hasCheckedGroups, true)) {
            if (const std::optional<Failure> missing = missingEverywhere(connections, groups))
                code = fail(Failed, *missing);
        }
        if (code != Done || Interruption::hasCome()
            || (span && elapsed(began, Instant::now()) >= *span))
            QCoreApplication::quit();
    });
    timer.start(100ms);
    QCoreApplication::exec();
    timer.stop();

    const qsizetype unsent = alarms.finishSending(5s);
    complaints.tell();
    if (unsent > 0)
        return fail(Failed, {Tr::tr("Messages that were not delivered: %1.").arg(unsent),
                             alarms.health().isStoring
                                 ? Tr::tr("They are kept, and the next watch or window sends them.")
                                 : QString()});
    return code;
}

} // namespace

ExitCode runWatch(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("watch: run the alarms and their webhooks with no display, on all groups or each "
               "--group. --profile can be repeated."));
    addClusterOptions(parser);
    parser.addOptions(
        {{u"json"_s, Tr::tr("Print one JSON object on a line for each change.")},
         {u"for"_s, Tr::tr("Stop after this long, rather than at Ctrl-C."), u"DURATION"_s},
         {u"metrics"_s, Tr::tr("Serve Prometheus metrics at /metrics. A bare port is on loopback."),
          u"[HOST:]PORT"_s}});
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;

    const Result<std::vector<Target>> targets = chosenTargets(parser);
    if (!targets)
        return fail(BadUsage, targets.failure());
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups)
        return fail(BadUsage, groups.failure());
    const Result<Millis> span =
        parser.isSet(u"for"_s) ? parseDuration(parser.value(u"for"_s)) : 0ms;
    if (!span)
        return fail(BadUsage, span.failure());
    std::optional<ListenAddress> metricsAt;
    if (parser.isSet(u"metrics"_s)) {
        const Result<ListenAddress> address = parseListenAddress(parser.value(u"metrics"_s));
        if (!address)
            return fail(BadUsage, address.failure());
        metricsAt = *address;
    }
    if (const Result<> sound = checkAlarmFiles(); !sound)
        return fail(BadUsage, sound.failure());
    for (const Target &target : *targets) {
        if (const Result<ClientProperties> usable =
                propertiesFor(withSecrets(target.profile).access);
            !usable)
            return fail(BadUsage, {u"%1: %2"_s.arg(displayName(target), usable.failure().text())});
    }

    return leave(watchUntilStopped(*targets, *groups,
                                   parser.isSet(u"for"_s) ? std::optional(*span) : std::nullopt,
                                   metricsAt, wantsJson(parser)));
}

} // namespace lagwarden::cli
