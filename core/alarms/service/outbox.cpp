// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/service/outbox.h"

#include "core/base/format.h"

namespace lagwarden {
namespace {

/// Makes `message` one about the page that `trigger` opened.
AlarmMessage aboutPage(const AlarmMessage &trigger, AlarmMessage message = {})
{
    static const QStringList labels =
        u"key cluster group owner level severity drill since"_s.split(u' ');
    for (const QString &label : labels)
        message.fields[label] = trigger.fields[label];
    message.page = trigger.page;
    return message;
}

QString pageAt(Receiver::Style style, const AlarmMessage &message)
{
    if (style == Receiver::Labelled)
        return QStringList{message.text(u"level"), message.text(u"owner"), message.text(u"cluster")}
            .join(u'\n');
    return style == Receiver::Pager ? message.page : message.key();
}

} // namespace

void OutboxEntry::markOpen(const AlarmMessage &trigger)
{
    if (std::ranges::count(open, trigger.page, &AlarmMessage::page) == 0)
        open.push_back(aboutPage(trigger));
}

OutboxEntry &Outbox::change(const QString &key)
{
    unstored.insert({key, u""_s});
    return entries[key];
}

void Outbox::eraseIfDone(const QString &key)
{
    OutboxEntry &entry = change(key);
    entry.isRefused = entry.isRefused && !entry.waiting.empty();
    if (!entry.standing && entry.waiting.empty())
        entries.erase(key);
}

void Outbox::adoptUnstored(const Outbox &own)
{
    unstored = own.unstored;
    for (const QString &key : own.unstored) {
        if (key.isEmpty()) {
            const qint64 lastNumber = std::max(state.lastNumber, own.state.lastNumber);
            state = own.state;
            state.lastNumber = lastNumber;
        } else if (const auto entry = own.entries.find(key); entry == own.entries.end()) {
            entries.erase(key);
        } else {
            // A page that only the file knows of must still be resolved in the end.
            const OutboxEntry stored = std::exchange(entries[key], entry->second);
            for (const AlarmMessage &page : stored.open)
                entries[key].markOpen(page);
        }
    }
}

void Outbox::setWebhook(const QString &kind, const QString &destination)
{
    if (state.kind == kind && state.destination == destination)
        return;
    if (state.kind != kind) {
        for (const auto &[key, entry] : std::exchange(entries, {}))
            unstored.insert(key);
        state = {.kind = kind, .lastNumber = state.lastNumber};
    }
    state.destination = destination;
    unstored.insert(u""_s);
}

void Outbox::succeed(Outbox &former)
{
    state = former.state;
    for (const auto &[key, entry] : former.entries)
        change(key) = entry;
    unstored.insert(u""_s);
    former.setWebhook({}, {});
}

bool Outbox::stands(const QString &key) const
{
    const auto entry = entries.find(key);
    return entry != entries.end() && entry->second.standing;
}

bool Outbox::knowsOf(const AlarmMessage &trigger) const
{
    const auto entry = entries.find(trigger.key());
    if (entry == entries.end())
        return false;
    const std::optional<AlarmMessage> &standing = entry->second.standing;
    return standing && standing->text(u"since") == trigger.text(u"since")
           && standing->reach >= trigger.reach;
}

std::map<QString, AlarmLevel> Outbox::sharedPages() const
{
    std::map<QString, AlarmLevel> pages;
    for (const auto &[key, entry] : entries) {
        if (const QString page = entry.standing ? entry.standing->sharedPage() : QString();
            !page.isEmpty())
            pages[page] = std::max(pages[page], entry.standing->reach);
    }
    return pages;
}

void Outbox::unshare(const QString &key)
{
    if (stands(key) && !entries.at(key).standing->sharedPage().isEmpty())
        change(key).standing->fields[u"cluster_finding_id"] = QJsonValue();
}

void Outbox::readdress(Receiver::Style style, const Webhook &webhook, Millis now)
{
    for (const auto &[key, entry] : std::map(entries)) {
        if (!entry.standing || entry.scope == summaryScope)
            continue;
        if (!webhook.wants(*entry.standing)) {
            unstored.insert({key, u""_s});
            entries.erase(key);
        } else if (entry.standing->text(u"acknowledged_by").isEmpty()) {
            add(style, entry.scope, *entry.standing, now);
        }
    }
    updateAlarm(now);
}

void Outbox::enqueue(OutboxEntry &entry, const AlarmMessage &message)
{
    entry.waiting.push_back({++state.lastNumber, message});
}

void Outbox::endOtherPages(OutboxEntry &entry, const AlarmMessage &cause)
{
    for (const AlarmMessage &page : entry.open) {
        if (entry.standing && entry.standing->page == page.page)
            continue;
        AlarmMessage end = aboutPage(page, cause);
        end.fields[u"action"] = u"resolve"_s;
        enqueue(entry, end);
    }
}

void Outbox::add(Receiver::Style style, const QString &scope, AlarmMessage message, Millis now)
{
    // An alarm that finds no room has no entry, and so is offered again.
    if (entries.size() >= maxAlarms && !entries.contains(message.key()))
        return;
    const bool keepsPages = style == Receiver::Pager || style == Receiver::Labelled;
    const bool isNew = !entries.contains(message.key());
    OutboxEntry &entry = change(message.key());
    entry.scope = scope;
    entry.changedAt = now;
    message.page = pageAt(style, message);
    // Its trigger was sent before there was an outbox, perhaps under its own key.
    if (isNew && !message.isTrigger() && !keepsPages)
        entry.markOpen(message);
    if (message.isTrigger()) {
        // Under the same key, a pager that was acknowledged wakes nobody until it is resolved.
        const bool keepsEnd = style == Receiver::Generic && !entry.open.empty();
        std::erase_if(entry.waiting,
                      [keepsEnd](const auto &one) { return !keepsEnd || !one.message.isEnd(); });
        entry.standing = message;
        enqueue(entry, message);
    } else if (message.isEnd()) {
        entry.waiting.clear();
        entry.standing.reset();
        entry.summaries.clear();
        if (!keepsPages)
            enqueue(entry, message);
    } else {
        std::erase_if(entry.waiting, [](const auto &one) {
            return !one.message.isTrigger() && !one.message.isEnd();
        });
        if (entry.standing)
            entry.standing->fields[u"acknowledged_by"] = message.text(u"acknowledged_by");
        enqueue(entry,
                keepsPages && entry.standing ? aboutPage(*entry.standing, message) : message);
    }
    // The new page is opened first, so that there is never none.
    if (keepsPages && (message.isTrigger() || message.isEnd()))
        endOtherPages(entry, message);
    // The refusal may have been of the earlier message alone, so this one is tried at once.
    if (entry.isRefused) {
        entry.strikes = 0;
        state.refusedUntil = {};
    }
    eraseIfDone(message.key());
    if (state.alarmSince)
        updateAlarm(now);
}

void Outbox::adopt(Receiver::Style style, const QString &scope, AlarmMessage trigger, Millis now)
{
    trigger.page = pageAt(style, trigger);
    if (entries.size() >= maxAlarms || entries.contains(trigger.key()) || trigger.page.isEmpty())
        return;
    OutboxEntry &entry = change(trigger.key());
    entry = {.scope = scope, .standing = trigger, .changedAt = now};
    entry.markOpen(trigger);
}

void Outbox::forgetIf(const std::function<bool(const OutboxEntry &)> &isMeant)
{
    std::erase_if(entries, [&](const auto &keyed) {
        const bool isDropped = isMeant(keyed.second);
        if (isDropped)
            unstored.insert({keyed.first, u""_s});
        return isDropped;
    });
}

void Outbox::updateAlarm(Millis now)
{
    // A few tries must have failed, since a laptop that wakes has no network at first.
    const bool isDown = state.failedTries > 0
                        && (state.alarmSince
                            || (state.failedTries >= 5 && now - state.failingSince >= alarmsAfter));
    // Two webhooks that refuse each other's alarm must not keep both standing.
    const bool isAlarm = isDown || std::ranges::any_of(entries, [](const auto &keyed) {
                             return keyed.second.isRefused && keyed.second.scope != deliveryScope;
                         });
    state.alarmSince = isAlarm ? std::optional(state.alarmSince.value_or(now)) : std::nullopt;
}

void Outbox::giveUpRefused()
{
    QStringList keys;
    for (const auto &[key, entry] : entries) {
        if (entry.isRefused)
            keys << key;
    }
    for (const QString &key : std::as_const(keys)) {
        change(key).waiting.clear();
        eraseIfDone(key);
        state.alarmSince.reset();
    }
}

void Outbox::prune(bool hasWebhook, Millis now)
{
    const size_t before = entries.size();
    forgetIf([&](const OutboxEntry &entry) {
        const Millis age = now - entry.changedAt;
        const bool owesEnd = !entry.standing && !entry.open.empty();
        return (!hasWebhook && age > 7 * 24h)
               || (entry.scope.startsWith(drillScope) && !owesEnd && age > 2h)
               || (entry.isRefused && !entry.standing && age > 24h);
    });
    if (entries.size() < before)
        updateAlarm(now);
}

qsizetype Outbox::depth() const
{
    qsizetype count = 0;
    for (const auto &[key, entry] : entries)
        count += std::ssize(entry.waiting);
    return count;
}

qsizetype Outbox::refused() const
{
    qsizetype count = 0;
    for (const auto &[key, entry] : entries)
        count += entry.isRefused ? std::ssize(entry.waiting) : 0;
    return count;
}

std::optional<Failure> Outbox::problem(const QString &name) const
{
    const QString shown = shortened(name, 100);
    if (state.failedTries > 0 && !entries.empty())
        return Failure{Tr::tr("Webhook \"%1\" is failing, and its messages wait.").arg(shown),
                       state.lastFailure.text()};
    if (refused() > 0)
        return Failure{Tr::tr("Webhook \"%1\" refuses its messages.").arg(shown),
                       state.lastRefusal.text()};
    if (entries.size() >= maxAlarms)
        return Failure{Tr::tr("Webhook \"%1\" has %2 alarms, and further ones wait for room.")
                           .arg(shown, formatExact(maxAlarms))};
    return std::nullopt;
}

std::optional<AlarmMessage> Outbox::alarm(const QString &name) const
{
    const std::optional<Failure> failing = state.alarmSince ? problem(name) : std::nullopt;
    if (!failing || !state.alarmSince)
        return std::nullopt;
    const AlarmMessage *worst = nullptr;
    const auto weight = [](const AlarmMessage &one) {
        return std::tuple(!one.isDrill(), one.text(u"cause") != u"delivery", one.isTrigger(),
                          one.reach);
    };
    for (const auto &[key, entry] : entries) {
        if (!entry.waiting.empty()
            && (!worst || weight(entry.waiting.front().message) > weight(*worst)))
            worst = &entry.waiting.front().message;
    }
    return deliveryMessage(name, *failing, worst, *state.alarmSince);
}

} // namespace lagwarden
