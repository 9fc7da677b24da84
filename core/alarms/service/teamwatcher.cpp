// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/service/teamwatcher.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <ranges>

namespace lagwarden {

using namespace Qt::StringLiterals;

namespace {

const QString watcherStateKind = u"watcher"_s;

QJsonObject teamWebhookJson(const TeamWebhook &webhook)
{
    QJsonObject pages;
    for (const auto &[group, page] : webhook.pages | std::views::take(TeamWatcher::maxListed))
        pages[group] = QJsonObject{{u"page"_s, page.page},
                                   {u"reach"_s, codeOf(page.reach)},
                                   {u"cause"_s, page.cause},
                                   {u"shared_cause"_s, page.sharedCause},
                                   {u"delivered"_s, page.isDelivered},
                                   {u"acknowledged"_s, page.isAcknowledged},
                                   {u"changed_at"_s, qint64(page.changedAt.count())}};
    return {{u"working"_s, webhook.isWorking}, {u"pages"_s, pages}};
}

TeamWebhook teamWebhookFrom(const QJsonValue &json)
{
    // A page's key can become part of a pager's address.
    static const QRegularExpression pageKey(uR"(\A[a-z0-9_-]{1,100}\z)"_s);
    TeamWebhook webhook{json[u"working"].toBool()};
    const QJsonObject pages = json[u"pages"].toObject();
    for (auto named = pages.begin(); named != pages.end(); ++named) {
        const QJsonValue page = *named;
        const QString key = page[u"page"].toString();
        const Result<AlarmLevel> reach = parseAlarmLevel(page[u"reach"].toString());
        webhook.pages[named.key()] = {pageKey.match(key).hasMatch() ? key : QString(),
                                      reach ? *reach : AlarmLevel::None,
                                      page[u"cause"].toString(),
                                      page[u"shared_cause"].toString(),
                                      page[u"delivered"].toBool(),
                                      page[u"acknowledged"].toBool(),
                                      teamTime(page[u"changed_at"])};
    }
    return webhook;
}

} // namespace

/// Each computer has an id of its own for a cluster finding, so only its code is compared.
TeamPage TeamPage::of(const AlarmMessage &trigger)
{
    return {.page = trigger.page.contains(u'\n') ? QString() : trigger.page,
            .reach = trigger.reach,
            .cause = trigger.text(u"cause"),
            .sharedCause = trigger.sharedPage().isEmpty()
                               ? QString()
                               : trigger.text(u"cluster_finding") + u' ' + trigger.text(u"owner"),
            .isAcknowledged = !trigger.text(u"acknowledged_by").isEmpty()};
}

TeamState TeamWatcher::state() const
{
    QJsonObject body = watcherJson(watcher);
    body.remove(u"seen_at");
    QJsonObject listedAlarms;
    for (auto [group, alarm] : alarms | std::views::take(maxListed)) {
        alarm.toldText.clear();
        listedAlarms[group] = alarmJson(alarm);
    }
    QJsonObject listedWebhooks;
    for (const auto &[destination, webhook] : webhooks)
        listedWebhooks[destination] = teamWebhookJson(webhook);
    body[u"cluster"] = cluster;
    body[u"cluster_id"] = clusterId;
    body[u"alarms"] = listedAlarms;
    body[u"vouches_for"] = QJsonArray::fromStringList(vouchesFor.mid(0, maxListed));
    body[u"webhooks"] = listedWebhooks;
    return {watcherStateKind, watcher.id, body};
}

const Alarm *standingIn(const Alarms &alarms, const QString &group)
{
    const auto found = alarms.find(group);
    return found != alarms.end() && found->second.stands() ? &found->second : nullptr;
}

std::vector<TeamWatcher> watchersIn(const std::vector<TeamState> &states)
{
    std::vector<TeamWatcher> watchers;
    for (const auto &[kind, id, body, isOwn, seenAt] : states) {
        if (kind != watcherStateKind)
            continue;
        TeamWatcher watcher{.watcher = watcherFromJson(id, body),
                            .cluster = body[u"cluster"].toString(),
                            .clusterId = body[u"cluster_id"].toString(),
                            .vouchesFor = body[u"vouches_for"].toVariant().toStringList(),
                            .isOwn = isOwn};
        watcher.watcher.since = teamTime(body[u"since"]);
        watcher.watcher.seenAt = seenAt;
        const QJsonObject alarms = body[u"alarms"].toObject();
        for (auto alarm = alarms.begin(); alarm != alarms.end(); ++alarm)
            watcher.alarms[alarm.key()] = alarmFromJson(alarm.key(), alarm->toObject());
        const QJsonObject webhooks = body[u"webhooks"].toObject();
        for (auto webhook = webhooks.begin(); webhook != webhooks.end(); ++webhook)
            watcher.webhooks[webhook.key()] = teamWebhookFrom(*webhook);
        watchers.push_back(std::move(watcher));
    }
    return watchers;
}

} // namespace lagwarden
