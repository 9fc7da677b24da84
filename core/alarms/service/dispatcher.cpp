// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/service/dispatcher.h"

#include "core/base/format.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QNetworkAccessManager>
#include <QTimer>

namespace lagwarden {
namespace {

/// Alertmanager keeps its alerts in memory, so a repeat also restores them after its restart.
constexpr Millis repeatEvery = 30s;

/// Whether a webhook that knows of an alarm should hear of this change to it.
bool followsUp(const Receiver &receiver, const AlarmChange &change)
{
    return change.isAnnounced()
           || (change.kind == AlarmChange::Shelved && receiver.style == Receiver::Pager)
           || (change.kind == AlarmChange::Eased && receiver.style == Receiver::Labelled
               && !change.alarm.shelvedUntil);
}

/// Whether another alarm's page has told of this one. Alertmanager does its own grouping.
bool isCovered(const Receiver &receiver, const AlarmMessage &trigger,
               const std::map<QString, AlarmLevel> &sharedPages)
{
    const auto page = sharedPages.find(trigger.sharedPage());
    return receiver.style != Receiver::Labelled && page != sharedPages.end()
           && page->second >= trigger.reach;
}

/// Eight digits tell twenty webhooks apart, and are too few to give a secret away.
QString destinationOf(const Webhook &webhook)
{
    const QString parts = QStringList{webhook.kind, webhook.url, webhook.key}.join(u'\n');
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.toUtf8(), QCryptographicHash::Sha256).toHex().left(8));
}

} // namespace

Dispatcher::Dispatcher(AlarmStore &store, QObject *parent)
    : QObject(parent)
    , m_store(store)
{}

QNetworkAccessManager &Dispatcher::network()
{
    if (!m_network)
        m_network = new QNetworkAccessManager(this);
    return *m_network;
}

void Dispatcher::setWebhooks(const Webhooks &webhooks)
{
    std::map<QString, Hook> before = std::exchange(m_hooks, {});
    for (const Webhook &webhook : webhooks) {
        const bool isSame = before[webhook.name].written == webhook;
        m_hooks[webhook.name] =
            isSame ? before[webhook.name]
                   : Hook{webhook, *findReceiver(webhook.kind), destinationOf(webhook)};
    }
    fillSecrets();
}

void Dispatcher::addKeychainEntries(const KeychainCopies &entries)
{
    for (const auto &[entry, secret] : entries)
        m_keychain[entry] = secret;
    fillSecrets();
}

void Dispatcher::fillSecrets()
{
    m_filledAt = Instant::now().steady;
    for (auto &[name, hook] : m_hooks) {
        hook.isNew = hook.isNew || !hook.usable;
        hook.usable = usableWebhook(hook.written, [this](const QString &entry) {
            return m_keychain.contains(entry)
                       ? m_keychain.at(entry)
                       : Failure{Tr::tr("The system's keychain has not answered yet.")};
        });
        hook.teamDestination = hook.usable ? destinationOf(*hook.usable) : QString();
    }
}

bool Dispatcher::canUseAll() const
{
    return std::ranges::all_of(m_hooks, [](const auto &named) {
        return named.second.usable || !named.second.takesAlarms();
    });
}

Outbox &Dispatcher::outboxOf(const Hook &hook)
{
    Outbox &outbox = m_store.outboxes[hook.written.name];
    for (auto &[name, other] : m_store.outboxes) {
        if (outbox.state.kind.isEmpty() && other.state.destination == hook.destination
            && !m_hooks.contains(name))
            outbox.succeed(other);
    }
    const bool hasMoved = outbox.state.destination != hook.destination;
    outbox.setWebhook(hook.written.kind, hook.destination);
    if (hasMoved)
        outbox.readdress(hook.receiver.style, hook.written, Instant::now().utc);
    return outbox;
}

void Dispatcher::post(const QString &scope, const AlarmChange &change, const AlarmMessage &message)
{
    for (const auto &[name, hook] : m_hooks) {
        if (!hook.takesAlarms())
            continue;
        Outbox &outbox = outboxOf(hook);
        // No outbox knows of an alarm that was announced before there was one.
        const bool isOpening =
            message.isTrigger() || (change.alarm.pagedAt == 0ms && !hook.receiver.keepsPages());
        if (change.kind == AlarmChange::Shelved)
            outbox.unshare(message.key());
        // Whether the page must stay open for other groups is left to reconcile().
        if (message.leavesPeers && hook.receiver.style != Receiver::Labelled)
            continue;
        if (outbox.stands(message.key())
                ? followsUp(hook.receiver, change)
                : change.isAnnounced() && isOpening && hook.written.wants(message)
                      && (message.sharedPage().isEmpty()
                          || hook.receiver.style == Receiver::Labelled
                          || !isCovered(hook.receiver, message, outbox.sharedPages()))
                      && !isLeftToTeam(scope, hook.teamDestination, message))
            outbox.add(hook.receiver.style, scope, message, Instant::now().utc);
    }
}

void Dispatcher::endAllBut(const Hook &hook, const QString &scope,
                           const std::set<QString> &standing)
{
    const Millis now = Instant::now().utc;
    Outbox &outbox = outboxOf(hook);
    AlarmMessages ends;
    for (const auto &[key, entry] : outbox.entries) {
        if (entry.scope == scope && entry.standing && !standing.contains(key)
            && !standing.contains(entry.standing->sharedPage()))
            ends.push_back(endMessage(*entry.standing, now));
    }
    for (const AlarmMessage &end : ends)
        outbox.add(hook.receiver.style, scope, end, now);
}

void Dispatcher::reconcile(const QString &scope, const AlarmMessages &missed,
                           const std::set<QString> &standing)
{
    for (const auto &[name, hook] : m_hooks) {
        if (!hook.takesAlarms())
            continue;
        Outbox &outbox = outboxOf(hook);
        std::map<QString, AlarmLevel> sharedPages = outbox.sharedPages();
        std::set<QString> kept = standing;
        std::vector<const AlarmMessage *> due;
        for (const AlarmMessage &message : missed) {
            if (outbox.knowsOf(message) || message.key() == deliveryKey(name)
                || !hook.written.wants(message))
                continue;
            const QString page = message.sharedPage();
            if (!outbox.stands(message.key()) && isCovered(hook.receiver, message, sharedPages)) {
                kept.insert(page);
                continue;
            }
            if (!outbox.stands(message.key()) && isLeftToTeam(scope, hook.teamDestination, message))
                continue;
            due.push_back(&message);
            if (!page.isEmpty())
                sharedPages[page] = std::max(sharedPages[page], message.reach);
        }
        endAllBut(hook, scope, kept);
        for (const AlarmMessage *message : due)
            outbox.add(hook.receiver.style, scope, *message, Instant::now().utc);
    }
}

void Dispatcher::adopt(const QString &scope, const QString &destination, const TeamPage &page,
                       AlarmMessage trigger)
{
    trigger.reach = page.reach;
    trigger.page = page.page;
    for (const auto &[name, hook] : m_hooks) {
        if (hook.teamDestination == destination && hook.takesAlarms() && hook.usable)
            outboxOf(hook).adopt(hook.receiver.style, scope, trigger, Instant::now().utc);
    }
}

void Dispatcher::handOver(const QString &scope, const std::set<TakenPage> &taken)
{
    for (const auto &[name, hook] : m_hooks) {
        if (taken.empty() || !hook.takesAlarms())
            continue;
        outboxOf(hook).forgetIf([&, &destination = hook.teamDestination](const OutboxEntry &entry) {
            return entry.scope == scope && entry.standing && entry.waiting.empty()
                   && taken.contains(
                       {destination, entry.standing->text(u"group"), entry.changedAt});
        });
    }
}

TeamWebhooks Dispatcher::pagesOf(const QString &scope)
{
    TeamWebhooks webhooks;
    for (const auto &[name, hook] : m_hooks) {
        if (!hook.takesAlarms() || !hook.usable)
            continue;
        const Outbox &outbox = outboxOf(hook);
        TeamWebhook &told = webhooks[hook.teamDestination];
        told.isWorking = !outbox.problem(name);
        for (const auto &[key, entry] : outbox.entries) {
            if (entry.scope != scope || !entry.standing)
                continue;
            TeamPage &page = told.pages[entry.standing->text(u"group")];
            page = TeamPage::of(*entry.standing);
            page.changedAt = entry.changedAt;
            page.isDelivered = std::ranges::none_of(
                entry.waiting, [](const auto &one) { return one.message.isTrigger(); });
        }
    }
    return webhooks;
}

void Dispatcher::endPages(const QString &scope)
{
    if (m_hooks.empty())
        return;
    m_store.change([&] {
        for (const auto &[name, hook] : m_hooks) {
            if (hook.receiver.keepsPages())
                endAllBut(hook, scope, {});
        }
    });
}

void Dispatcher::postDeliveryAlarms()
{
    AlarmMessages alarms;
    std::set<QString> keys;
    for (const auto &[name, hook] : m_hooks) {
        if (const std::optional<AlarmMessage> alarm = outboxOf(hook).alarm(name)) {
            alarms.push_back(*alarm);
            keys.insert(alarm->key());
        }
    }
    reconcile(Outbox::deliveryScope, alarms, keys);
}

std::optional<AlarmMessage> Dispatcher::repeatFor(const Hook &hook)
{
    if (hook.receiver.style != Receiver::Labelled || Instant::now().steady < hook.repeatAt)
        return std::nullopt;
    QJsonArray alerts;
    for (const auto &[key, entry] : outboxOf(hook).entries) {
        if (entry.standing && entry.waiting.empty()
            && (entry.scope == Outbox::deliveryScope || m_watched.contains(entry.scope)))
            alerts.append(entry.standing->fields);
    }
    return alerts.isEmpty() ? std::nullopt : std::optional(AlarmMessage{{{u"alarms"_s, alerts}}});
}

void Dispatcher::send(const std::set<QString> &watched)
{
    m_watched = watched;
    if (m_hooks.empty())
        return;
    if (!canUseAll() && Instant::now().steady - m_filledAt >= 30s)
        fillSecrets(); // A CA file may have appeared.
    std::map<QString, Sending> due;
    m_store.change([&] {
        const Millis now = Instant::now().utc;
        for (auto &[name, outbox] : m_store.outboxes)
            outbox.prune(m_hooks.contains(name), now);
        postDeliveryAlarms();
        for (auto &[name, hook] : m_hooks) {
            // A window leaves a webhook that it cannot use to a watch, for which that is a failure.
            if (!hook.takesAlarms() || (!hook.usable && !isUnattended) || m_busy.contains(name))
                continue;
            if (hook.usable && std::exchange(hook.isNew, false))
                outboxOf(hook).retryNow();
            if (const std::optional<Sending> sending =
                    outboxOf(hook).take(hook.receiver, now, repeatFor(hook)))
                due[name] = *sending;
        }
    });
    for (const auto &[name, sending] : due)
        start(m_hooks.at(name), sending);
}

void Dispatcher::start(const Hook &hook, const Sending &sending)
{
    const QString name = hook.written.name;
    if (!hook.usable) {
        m_store.change([&] {
            outboxOf(hook).finish(sending, {hook.usable.failure(), true}, Instant::now().utc);
        });
        return;
    }
    m_busy.insert(name);
    deliver(network(), *hook.usable, withDelayNoted(sending.message, Instant::now().utc), this,
            [this, name, sending, gap = hook.receiver.minGap](const Delivery &delivery) {
                m_busy.erase(name);
                m_store.change(
                    [&] { m_store.outboxes[name].finish(sending, delivery, Instant::now().utc); });
                if (sending.settles.empty() && !delivery.failure && m_hooks.contains(name))
                    m_hooks.at(name).repeatAt = Instant::now().steady + repeatEvery;
                QTimer::singleShot(gap + 2ms, Qt::PreciseTimer, this, [this] { send(m_watched); });
                emit changed();
            });
}

void Dispatcher::beat(bool isDrill)
{
    const Millis now = Instant::now().steady;
    for (auto &[name, hook] : m_hooks) {
        if (hook.takesAlarms() || !hook.usable || now < hook.repeatAt || m_busy.contains(name)
            || (isDrill && !hook.written.takesDrills))
            continue;
        hook.repeatAt = now + hook.written.every;
        m_busy.insert(name);
        deliver(network(), *hook.usable, {}, this, [this, called = name](const Delivery &delivery) {
            m_busy.erase(called);
            if (m_hooks.contains(called))
                m_hooks.at(called).beatFailure = delivery.failure;
            emit changed();
        });
    }
}

void Dispatcher::changeOutboxes(void (Outbox::*change)())
{
    if (m_hooks.empty())
        return;
    m_store.change([&] {
        for (const auto &[name, hook] : m_hooks)
            (outboxOf(hook).*change)();
    });
}

void Dispatcher::describe(AlarmHealth &health) const
{
    static const Outbox none;
    for (const auto &[name, hook] : m_hooks) {
        const Outbox &outbox = m_store.outboxes.contains(name) ? m_store.outboxes.at(name) : none;
        std::optional<Failure> problem = hook.usable ? outbox.problem(name) : hook.usable.failure();
        if (hook.beatFailure)
            problem = {Tr::tr("Heartbeat \"%1\" is failing.").arg(shortened(name, 100)),
                       hook.beatFailure->text()};
        // A window need not have the secrets of a heartbeat, which it never calls.
        if (problem && (hook.takesAlarms() || hook.usable || isUnattended))
            health.problems.push_back(*problem);
        if (const std::optional<AlarmMessage> alarm = outbox.alarm(name))
            health.deliveryAlarms.push_back(*alarm);
        health.webhooks.push_back(
            {name, outbox.depth(), outbox.refused(), bool(problem), bool(hook.usable)});
        for (const QString &entry :
             hook.usable ? QStringList() : keychainEntriesOf({hook.written})) {
            if (!m_keychain.contains(entry) || !m_keychain.at(entry))
                health.missingEntries << entry;
        }
    }
}

} // namespace lagwarden
