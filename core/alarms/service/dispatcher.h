// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/receivers/receivers.h"
#include "core/alarms/service/alarmhealth.h"
#include "core/alarms/service/alarmstore.h"
#include "core/alarms/service/teamwatcher.h"

#include <QObject>

namespace lagwarden {

/// Puts messages into the outboxes of the webhooks that want them, and sends what is due. Any
/// process may send any stored message, but only one at a time sends to a webhook.
class Dispatcher : public QObject
{
    Q_OBJECT

public:
    using KeychainCopies = std::map<QString, Result<QString>>;

    Dispatcher(AlarmStore &store, QObject *parent);

    bool isUnattended = false; ///< Only `watch` calls heartbeats, or a window would hide its death.

    void setWebhooks(const Webhooks &webhooks);
    void addKeychainEntries(const KeychainCopies &entries);
    bool isEmpty() const { return m_hooks.empty(); }
    bool canUseAll() const;

    /// Says whether another computer opens this page at this destination, so that this one need
    /// not.
    std::function<bool(const QString &scope, const QString &destination,
                       const AlarmMessage &trigger)>
        isLeftToTeam = [](const QString &, const QString &, const AlarmMessage &) { return false; };

    // These five are for use within a change of the store.

    void post(const QString &scope, const AlarmChange &change, const AlarmMessage &message);
    /// Makes up for changes that a webhook never got, as when it was added later. It sends `missed`
    /// to those that know nothing of them, and ends every alarm whose key is not in `standing`.
    void reconcile(const QString &scope, const AlarmMessages &missed,
                   const std::set<QString> &standing);

    /// Takes over a page that another computer has delivered, to follow it up and to end it.
    void adopt(const QString &scope, const QString &destination, const TeamPage &page,
               AlarmMessage trigger);
    /// Lets go of the pages that another computer has taken over, and may have ended since.
    void handOver(const QString &scope, const std::set<TakenPage> &taken);
    TeamWebhooks pagesOf(const QString &scope);

    /// Sends what is due. Standing alerts are repeated only for the scopes that are `watched`.
    void send(const std::set<QString> &watched);
    /// Resolves the pages of a scope whose alarms are gone for good, as a closed drill's are.
    void endPages(const QString &scope);
    /// Calls the heartbeats that are due.
    void beat(bool isDrill);
    void changeOutboxes(void (Outbox::*change)());
    void describe(AlarmHealth &health) const;

signals:
    void changed();

private:
    struct Hook
    {
        Webhook written;
        Receiver receiver;
        QString destination;
        Result<Webhook> usable;
        /// Two people's files can read the same and name different pagers, so the team compares
        /// this hash, which is taken once the secrets are filled in. It is empty until then.
        QString teamDestination;
        bool isNew = true; ///< Nothing has been tried with these settings.
        Millis repeatAt{}; ///< The time of the next heartbeat or repeat, by the steady clock.
        std::optional<Failure> beatFailure;

        bool takesAlarms() const { return receiver.style != Receiver::Heartbeat; }
    };

    void fillSecrets();
    Outbox &outboxOf(const Hook &hook);
    void endAllBut(const Hook &hook, const QString &scope, const std::set<QString> &standing);
    void postDeliveryAlarms();
    std::optional<AlarmMessage> repeatFor(const Hook &hook);
    void start(const Hook &hook, const Sending &sending);
    QNetworkAccessManager &network();

    AlarmStore &m_store;
    std::map<QString, Hook> m_hooks;
    KeychainCopies m_keychain;
    Millis m_filledAt{};
    std::set<QString> m_watched;
    std::set<QString> m_busy; ///< The webhooks with a request under way.
    QNetworkAccessManager *m_network = nullptr;
};

} // namespace lagwarden
