// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmmessage.h"

#include <QNetworkRequest>

namespace lagwarden {

/// Where alarms are posted. Its address, headers and body may hold secrets, so messages give only
/// its name.
struct Webhook
{
    enum Kind { Json, Slack, Template };

    QString name;
    Kind kind = Json;
    QString url;         ///< `${NAME}` in it or in a header stands for an environment variable.
    QStringList headers; ///< Each `Name: value`.
    QString body;        ///< JSON with `{{field}}`s, for a Template.
    AlarmLevel from = AlarmLevel::Warning;
    bool onlyEscalated = false;
    bool takesDrills = false;

    bool wants(const AlarmMessage &message) const;
    Result<QNetworkRequest> request() const;
    Result<QByteArray> bodyFor(const AlarmMessage &message) const;

    bool operator==(const Webhook &) const = default;
};

using Webhooks = std::vector<Webhook>;

/// A variable that is not set is no mistake here, as it may be set for a `watch`.
Result<> checkWebhooks(const Webhooks &webhooks);

} // namespace lagwarden
