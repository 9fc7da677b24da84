// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/floodlimit.h"
#include "core/alarms/receivers/receiver.h"

#include <set>

namespace lagwarden {

/// What one webhook has been told of one alarm, and what it has still to be told.
struct OutboxEntry
{
    struct Waiting
    {
        qint64 number = 0; ///< It rises with each message, and so gives their order.
        AlarmMessage message;
    };

    QString scope;                        ///< Says whose alarm it is, such as a cluster's.
    std::optional<AlarmMessage> standing; ///< The latest trigger, until the alarm ends.
    std::vector<Waiting> waiting;
    /// The pages that may have reached the receiver and are not resolved, each by its labels alone.
    AlarmMessages open;
    QStringList summaries; ///< The keys of the flood summaries that told of it.
    int strikes = 0;       ///< Each failure that may be this message's own puts it further back.
    bool isRefused = false;
    Millis changedAt{};

    void markOpen(const AlarmMessage &trigger);
};

/// How sending to one webhook goes. All processes share it, so its times are UTC.
struct OutboxState
{
    QString kind;
    QString destination; ///< A short hash by which a webhook is recognised after a rename.
    qint64 lastNumber = 0;
    Millis claimedUntil{}; ///< A process is sending, and nobody else may until then.
    Millis backOffUntil{};
    Millis askedToWaitUntil{};
    Millis refusedUntil{}; ///< One refused message is tried again at this time.
    std::vector<Millis> triedAt;
    FloodLimit floods;
    QString unsentSummary; ///< The key of a summary that was tried, and will be tried again.
    int failedTries = 0;   ///< They are in a row, and may pass.
    Millis failingSince{};
    Failure lastFailure;
    Failure lastRefusal;
    std::optional<Millis> alarmSince; ///< Since when its failing has been an alarm itself.
};

/// One try, and the waiting messages that it would settle.
struct Sending
{
    AlarmMessage message;
    std::map<QString, qint64> settles; ///< Each message's number, by its alarm's key.
    std::optional<FloodLimit::Way> countsAs;
};

/// One webhook's undelivered messages. A newer message on an alarm supersedes what it outdates, so
/// an outage leaves only what brings the receiver to the true state. It reads no clock itself.
class Outbox
{
public:
    static constexpr size_t maxAlarms = 10'000;
    static constexpr Millis alarmsAfter = 10min;
    inline static const QString drillScope = u"drill "_s; ///< A drill's scope begins with this.
    inline static const QString deliveryScope = u"delivery"_s; ///< The alarms about other webhooks.

    std::map<QString, OutboxEntry> entries; ///< By the alarm's key.
    OutboxState state;
    /// The keys of the entries that the file lacks. The empty key stands for `state`.
    std::set<QString> unstored;

    /// Takes over the changes of `own` that never reached the file from which this one was read.
    void adoptUnstored(const Outbox &own);
    /// Starts afresh if the webhook has become one of another kind.
    void setWebhook(const QString &kind, const QString &destination);
    /// Takes everything over from the outbox that the webhook had under its former name.
    void succeed(Outbox &former);
    /// Whether the webhook knows of this alarm, or is about to.
    bool stands(const QString &key) const;
    /// Whether it knows of this very alarm, at this level or a higher one.
    bool knowsOf(const AlarmMessage &trigger) const;
    /// The highest level at which it has been told of each AlarmMessage::sharedPage().
    std::map<QString, AlarmLevel> sharedPages() const;
    /// From now on, this alarm's page tells of no others.
    void unshare(const QString &key);
    /// After a new address or key, tells again of the standing alarms that the webhook wants, and
    /// forgets the rest. The ends that wait still go, since it may be the same receiver.
    void readdress(Receiver::Style style, const Webhook &webhook, Millis now);
    void add(Receiver::Style style, const QString &scope, AlarmMessage message, Millis now);

    /// Records a trigger that another computer has delivered, unless this alarm has an entry.
    void adopt(Receiver::Style style, const QString &scope, AlarmMessage trigger, Millis now);
    /// Drops entries and tells the webhook nothing.
    void forgetIf(const std::function<bool(const OutboxEntry &)> &isMeant);
    /// Claims the next message, if one is due. The claim must be stored before it is sent. With
    /// nothing else to send, it takes `repeat`.
    std::optional<Sending> take(const Receiver &receiver, Millis now,
                                const std::optional<AlarmMessage> &repeat = {});
    void finish(const Sending &sending, const Delivery &delivery, Millis now);

    /// Cuts the pauses short, as when the webhook's settings have changed.
    void retryNow();
    /// Lets a flood's summary out without waiting for its minute.
    void hurry();
    void giveUpRefused();
    /// Drops what nobody will want any more. An outbox whose webhook is gone is kept for a week.
    void prune(bool hasWebhook, Millis now);

    qsizetype depth() const;
    qsizetype refused() const;
    /// Says why messages wait. Its words stay the same for as long as the reason does.
    std::optional<Failure> problem(const QString &name) const;
    std::optional<AlarmMessage> alarm(const QString &name) const;

private:
    inline static const QString summaryScope = u"summary"_s;

    OutboxEntry &change(const QString &key);
    void eraseIfDone(const QString &key);
    void enqueue(OutboxEntry &entry, const AlarmMessage &message);
    void endOtherPages(OutboxEntry &entry, const AlarmMessage &cause);
    void endSummaries(Receiver::Style style, Millis now);
    std::optional<Sending> choose(Receiver::Style style, Millis now);
    Sending sendSingly(const QString &key, std::optional<FloodLimit::Way> countsAs = {});
    Sending sendTogether(const QStringList &keys, Millis now);
    void noteFailure(const Sending &sending, const Delivery &delivery, Millis now);
    void updateAlarm(Millis now);
};

using Outboxes = std::map<QString, Outbox>; ///< By the webhook's name.

} // namespace lagwarden
