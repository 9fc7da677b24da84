// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/receivers/services.h"
#include "core/base/datetime.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lagwarden {
namespace {

/// Without an end, an alert would lapse after Alertmanager's resolve_timeout and read as cured.
constexpr Millis alertLifetime = 1h;

QJsonObject alertOf(const AlarmMessage &message, Millis now)
{
    const auto someOf = [&message](const QString &fields) {
        QJsonObject some;
        for (const QString &field : fields.split(u' ')) {
            if (!message.text(field).isEmpty())
                some[field] = message.text(field);
        }
        return some;
    };
    QJsonObject labels = someOf(u"cluster group owner severity level"_s);
    labels[u"alertname"] = u"Lagwarden"_s;
    labels[u"alarm"] = message.key();
    if (message.isDrill())
        labels[u"drill"] = u"true"_s;
    QJsonObject annotations =
        someOf(u"cause finding cluster_finding runbook_url acknowledged_by"_s);
    annotations[u"summary"] = withoutMentions(message.headline());
    annotations[u"description"] = withoutMentions(message.text(u"text"));

    // An alert that ends before it starts is refused, and a drill's clock may run ahead.
    const Result<Millis> since = parseDateTime(message.text(u"since"));
    const Millis start = since ? std::min(*since, now) : now;
    // An end that is still ahead by Alertmanager's clock would lose to the later one sent before.
    const Millis end = message.isEnd() ? std::max<Millis>(start, now - 5min) : now + alertLifetime;
    return {{u"labels"_s, labels},
            {u"annotations"_s, annotations},
            {u"startsAt"_s, spellDateTime(start)},
            {u"endsAt"_s, spellDateTime(end)}};
}

Result<Post> alertmanagerPost(const Webhook &, const QUrl &url, const AlarmMessage &message,
                              Millis now)
{
    // A repeat of the standing alerts has them all in `alarms`.
    QJsonArray alerts;
    const QJsonArray all = message.fields[u"alarms"].toArray(QJsonArray{message.fields});
    for (const QJsonValue fields : all)
        alerts.append(alertOf({fields.toObject()}, now));
    return Post{endpointAt(url, u"/api/v2/alerts"_s),
                QJsonDocument(alerts).toJson(QJsonDocument::Compact)};
}

} // namespace

Receiver alertmanagerReceiver()
{
    return {.code = u"alertmanager"_s,
            .label = u"Alertmanager"_s,
            .style = Receiver::Labelled,
            .help = Tr::tr("Give its address, such as http://alertmanager:9093. For a cluster of "
                           "them, add one webhook for each."),
            .takesHeaders = true,
            .postFor = alertmanagerPost};
}

} // namespace lagwarden
