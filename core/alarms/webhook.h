// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmmessage.h"
#include "core/base/text.h"

#include <QNetworkRequest>

namespace lagwarden {

struct Webhook;

/// A kind of service that takes alarms. The webhooks file and the dialog offer every one of them.
struct Receiver
{
    QString code; ///< The `kind` in webhooks.toml.
    QString label;
    Result<QByteArray> (*bodyFor)(const Webhook &, const AlarmMessage &) = nullptr;
    bool takesBody = false; ///< Whether the user writes the body, as a template.
};

std::vector<Receiver> allReceivers();
Result<Receiver> findReceiver(const QString &code);

/// Where alarms are posted. Its address, headers and body may hold secrets, so messages give only
/// its name.
struct Webhook
{
    QString name;
    QString kind = u"json"_s; ///< The code of its Receiver.
    QString url;         ///< `${NAME}` in it or in a header stands for an environment variable.
    QStringList headers; ///< Each has the form `Name: value`.
    QString body;        ///< JSON with `{{field}}`s, where the receiver takes one.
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
