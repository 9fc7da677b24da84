// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/service/teampaging.h"

namespace lagwarden {

namespace {

const TeamWebhook *webhookOf(const TeamWatcher &watcher, const QString &destination)
{
    const auto found = watcher.webhooks.find(destination);
    return found == watcher.webhooks.end() ? nullptr : &found->second;
}

/// A page that somebody has acknowledged wakes nobody for an alarm that is still unacknowledged.
bool tellsOf(const TeamWebhook &webhook, const QString &group, const TeamPage &wanted)
{
    const auto isEnough = [&](const TeamPage &page) {
        return page.reach >= wanted.reach && !page.isAcknowledged
               && (page.isDelivered || webhook.isWorking);
    };
    // The cluster has one alarm, for matters as far apart as a full disk and lost contact.
    if (const auto own = webhook.pages.find(group); own != webhook.pages.end())
        return isEnough(own->second) && (!group.isEmpty() || own->second.cause == wanted.cause);
    return !wanted.sharedCause.isEmpty()
           && std::ranges::any_of(webhook.pages, [&](const auto &named) {
                  return named.second.sharedCause == wanted.sharedCause && isEnough(named.second);
              });
}

} // namespace

bool TeamPaging::goesFirst(const TeamWatcher &other, const Key &key) const
{
    const TeamWebhook *webhook = webhookOf(other, key.first);
    return webhook && webhook->isWorking && other.sees(key.second)
           && !isJudgeOf(key.second, m_self, {other.watcher});
}

std::vector<TeamPaging::Orphan>
TeamPaging::meet(const AlarmWatcher &self, std::vector<TeamWatcher> others, const Alarms &alarms)
{
    // After a sleep, a page that was remembered may have been ended long ago.
    if (std::chrono::abs(self.seenAt - std::exchange(m_self, self).seenAt) > TeamState::quietAfter)
        m_left.clear();
    m_others = std::move(others);
    std::erase_if(m_waits,
                  [&](const auto &wait) { return !standingIn(alarms, wait.first.second); });

    std::map<Key, Left> before = std::exchange(m_left, {});
    for (const TeamWatcher &other : m_others) {
        for (const auto &[destination, webhook] : other.webhooks) {
            for (const auto &[group, page] : webhook.pages) {
                const Key key(destination, group);
                if (!page.isDelivered || !other.sees(group))
                    continue;
                // One that has cleared here is ended only if its sender has had no chance to.
                const auto known = before.find(key);
                if (const Alarm *alarm = standingIn(alarms, group)) {
                    if (!group.isEmpty() || page.cause == codeOf(alarm->cause()))
                        m_left[key] = {other.watcher.id, *alarm, page, self.seenAt};
                } else if (known != before.end() && other.watcher.seenAt <= known->second.stoodAt) {
                    m_left.insert(*known);
                }
            }
        }
    }

    std::vector<Orphan> orphans;
    for (auto &[key, left] : before) {
        const QString &group = key.second;
        // A watcher that is still there has ended its page itself.
        const bool hasEnded =
            std::ranges::any_of(m_others, [&, &id = left.watcher](const auto &other) {
                return other.watcher.id == id && other.sees(group);
            });
        if (!m_left.contains(key) && !hasEnded && self.covers(group)
            && (group.isEmpty() || self.hasContact)
            && std::ranges::none_of(m_others, [this, &its = key](const TeamWatcher &other) {
                   return goesFirst(other, its);
               }))
            orphans.push_back({key.first,
                               standingIn(alarms, group) ? *standingIn(alarms, group) : left.alarm,
                               left.page});
    }
    return orphans;
}

bool TeamPaging::leavesToOthers(const QString &destination, const AlarmMessage &trigger, Millis now)
{
    const QString group = trigger.text(u"group");
    const Key key(destination, group);
    const TeamPage wanted = TeamPage::of(trigger);
    Wait &wait = m_waits[key];
    if (wait.page != trigger.page)
        wait = {trigger.page, now};
    bool isOthersTurn = false;
    for (const TeamWatcher &other : m_others) {
        const TeamWebhook *webhook = webhookOf(other, destination);
        if (!webhook || !other.sees(group))
            continue;
        // A laptop that has lost its network says nothing of a cluster that another still watches.
        const bool isStillWatched = wanted.cause == codeOf(AlarmCause::Contact)
                                    && other.watcher.hasContact && other.watcher.only.isEmpty()
                                    && webhook->isWorking;
        if (isStillWatched || tellsOf(*webhook, group, wanted)) {
            wait = {trigger.page, now, other.watcher.id};
            return true;
        }
        // Whoever has the page will tell of its worsening, and may have ended it a moment early.
        const bool isItsPage = webhook->pages.contains(group) || wait.coveredBy == other.watcher.id;
        isOthersTurn = isOthersTurn || goesFirst(other, key) || (isItsPage && webhook->isWorking);
    }
    return isOthersTurn && now - wait.since < patience;
}

} // namespace lagwarden
