// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/ratelimiter.h"
#include "core/alarms/webhook.h"

#include <QTimer>

class QNetworkAccessManager;

namespace lagwarden {

struct Delivery
{
    std::optional<Failure> failure;
    bool mayRetry = false;
    std::optional<Millis> retryAfter;
};

void deliver(QNetworkAccessManager &network, const Webhook &webhook, const AlarmMessage &message,
             QObject *context, const std::function<void(const Delivery &)> &done);

/// Sends one webhook's messages in order, one at a time, and with a bounded number of tries.
class WebhookSender : public QObject
{
    Q_OBJECT

public:
    static constexpr size_t maxWaiting = 100;

    /// There is one try more than there are pauses.
    WebhookSender(QNetworkAccessManager &network, Webhook webhook,
                  std::vector<Millis> pauses = {2s, 10s, 30s, 2min});

    const Webhook &webhook() const { return m_webhook; }
    /// What is waiting goes to the new address.
    void setWebhook(const Webhook &webhook);
    /// Queues the messages that the webhook wants. Call it each second, even with none.
    void offer(const AlarmMessages &messages, Millis now);
    /// Sends what a flood has held back, and cuts short the pause before a try.
    void flush();

    size_t waiting() const { return m_queue.size(); }
    /// Tells of a failing try or, until forgive(), of the messages that were given up.
    std::optional<Failure> problem() const;
    bool hasMissed() const { return m_lost > 0; }
    void forgive() { m_lost = 0; }

signals:
    void changed();

private:
    void enqueue(const AlarmMessages &messages);
    void sendNext();
    void take(const Delivery &delivery);

    QNetworkAccessManager &m_network;
    Webhook m_webhook;
    std::vector<Millis> m_pauses;
    QTimer m_pause;
    RateLimiter m_limiter;
    std::deque<AlarmMessage> m_queue; ///< The first is under way.
    size_t m_failedTries = 0;
    Failure m_lastFailure;
    qsizetype m_lost = 0;
};

} // namespace lagwarden
