// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/webhooksender.h"

#include "core/base/format.h"
#include "core/base/http.h"
#include "core/base/text.h"

namespace lagwarden {
namespace {

Delivery deliveryOf(const HttpReply &reply)
{
    if (reply.status / 100 == 2)
        return {};
    if (reply.status == 0)
        return {Failure{reply.error + u'.'}, true};
    // Slack answers with a code such as no_service. A page of text may repeat the address.
    static const QRegularExpression code(uR"(\A[a-z]+(_[a-z]+)+\z)"_s);
    const QString said = QString::fromUtf8(reply.body.left(60)).trimmed();
    const QString status =
        QString::number(reply.status) + (code.match(said).hasMatch() ? u' ' + said : QString());
    const bool isPassing = reply.status >= 500 || reply.status == 408 || reply.status == 429;
    return {Failure{Tr::tr("The server answered HTTP %1.").arg(status),
                    isPassing ? QString()
                    : reply.status < 400
                        ? Tr::tr("Redirects are not followed: give the final address.")
                        : Tr::tr("Check its address, headers and body.")},
            isPassing, reply.retryAfter};
}

} // namespace

void deliver(QNetworkAccessManager &network, const Webhook &webhook, const AlarmMessage &message,
             QObject *context, const std::function<void(const Delivery &)> &done)
{
    const Result<QNetworkRequest> request = webhook.request();
    const Result<QByteArray> body = request ? webhook.bodyFor(message) : request.failure();
    if (!body) {
        QTimer::singleShot(0, context, [done, failure = body.failure()] { done({failure}); });
        return;
    }
    httpPost(network, *request, *body, {10s, 64'000}, context,
             [done](const HttpReply &reply) { done(deliveryOf(reply)); });
}

WebhookSender::WebhookSender(QNetworkAccessManager &network, Webhook webhook,
                             std::vector<Millis> pauses)
    : m_network(network)
    , m_webhook(std::move(webhook))
    , m_pauses(std::move(pauses))
{
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    m_pause.callOnTimeout(this, &WebhookSender::sendNext);
}

void WebhookSender::setWebhook(const Webhook &webhook)
{
    m_webhook = webhook;
}

void WebhookSender::offer(const AlarmMessages &messages, Millis now)
{
    AlarmMessages wanted;
    std::ranges::copy_if(messages, std::back_inserter(wanted),
                         [this](const AlarmMessage &message) { return m_webhook.wants(message); });
    enqueue(m_limiter.pass(wanted, now));
}

void WebhookSender::flush()
{
    if (m_pause.isActive())
        m_pause.start(0ms);
    enqueue(m_limiter.flush());
}

void WebhookSender::enqueue(const AlarmMessages &messages)
{
    const bool wasIdle = m_queue.empty();
    for (const AlarmMessage &message : messages) {
        if (m_queue.size() == maxWaiting) {
            m_queue.erase(m_queue.begin() + 1);
            ++m_lost;
        }
        m_queue.push_back(message);
    }
    if (wasIdle)
        sendNext();
}

void WebhookSender::sendNext()
{
    if (!m_queue.empty())
        deliver(m_network, m_webhook, m_queue.front(), this,
                [this](const Delivery &delivery) { take(delivery); });
}

void WebhookSender::take(const Delivery &delivery)
{
    if (delivery.failure)
        m_lastFailure = *delivery.failure;
    if (delivery.mayRetry && m_failedTries < m_pauses.size()) {
        const Millis asked = std::min<Millis>(delivery.retryAfter.value_or(0ms), 5min);
        m_pause.start(std::max(m_pauses[m_failedTries++], asked));
    } else {
        m_lost += delivery.failure ? 1 : 0;
        m_failedTries = 0;
        m_queue.pop_front();
        sendNext();
    }
    emit changed();
}

std::optional<Failure> WebhookSender::problem() const
{
    const QString name = printable(m_webhook.name);
    if (m_lost > 0) {
        return Failure{Tr::tr("Webhook \"%1\" missed %2.")
                           .arg(name, Tr::tr("%Ln messages", nullptr, int(m_lost))),
                       m_lastFailure.text()};
    }
    if (m_failedTries > 0) {
        return Failure{
            Tr::tr("Webhook \"%1\" failed on try %2 of %3.")
                .arg(name, QString::number(m_failedTries), QString::number(m_pauses.size() + 1)),
            m_lastFailure.text()};
    }
    return std::nullopt;
}

} // namespace lagwarden
