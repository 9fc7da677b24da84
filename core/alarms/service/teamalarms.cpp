// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/service/teamalarms.h"

#include <QJsonArray>

#include <ranges>

namespace lagwarden {

using namespace Qt::StringLiterals;

namespace {

const QString alarmRecordKind = u"alarm"_s;
const QString takeoverRecordKind = u"takeover"_s;
const QStringList actionCodes{u"acknowledge"_s, u"shelve"_s, u"unshelve"_s};

/// It changes whenever an alarm is raised or worsens, which is when an acknowledgement lapses.
QString episodeOf(const Alarm &alarm)
{
    return u"%1-%2"_s.arg(alarm.since.count()).arg(alarm.pagedAt.count());
}

} // namespace

void TeamAlarms::read(TeamStore &store, const AlarmPlace &place, const QString &clusterId)
{
    m_others = watchersIn(store.states());
    // A command that connects to nothing learns the cluster's id from a watcher.
    QString id = clusterId.isEmpty() ? m_clusterId : clusterId;
    for (const bool isOwn : {true, false}) {
        for (const TeamWatcher &watcher : m_others) {
            if (id.isEmpty() && watcher.isOwn == isOwn && watcher.cluster == place.key())
                id = watcher.clusterId;
        }
    }
    if (!store.isOn() || m_computer != store.computer() || m_clusterId != id) {
        m_cursor = 0;
        m_orders.clear();
    }
    m_computer = store.computer();
    m_name = place.key();
    m_clusterId = id;
    m_hasAnswered = !clusterId.isEmpty();
    const auto isHere = [this](const QString &name, const QString &itsId) {
        return itsId.isEmpty() || m_clusterId.isEmpty() ? name == m_name : itsId == m_clusterId;
    };
    std::erase_if(m_others, [&isHere](const TeamWatcher &other) {
        return other.isOwn || !isHere(other.cluster, other.clusterId);
    });
    if (!store.isOn())
        return;

    const Millis now = Instant::now().utc;
    for (const TeamRecord &record : store.read({alarmRecordKind, takeoverRecordKind}, m_cursor,
                                               now - AlarmAction::maxShelveTime - 24h)) {
        const QJsonObject &body = record.body;
        if (record.kind == takeoverRecordKind)
            m_taken.emplace(body[u"destination"].toString(), record.subject,
                            teamTime(body[u"changed_at"]));
        const qsizetype kind = actionCodes.indexOf(body[u"action"].toString());
        const Result<AlarmLevel> level = parseAlarmLevel(body[u"level"].toString());
        const Millis until = teamTime(body[u"until"]);
        if (kind >= 0 && until <= now + AlarmAction::maxShelveTime + 24h
            && isHere(body[u"cluster"].toString(), body[u"cluster_id"].toString()))
            m_orders[record.subject][{record.at, record.id}] = {
                {AlarmAction::Kind(kind), record.subject, body[u"who"].toString(), until},
                level ? *level : AlarmLevel::None,
                body[u"episodes"].toVariant().toStringList(),
                body[u"cluster_id"].toString()};
    }
}

Alarms TeamAlarms::othersAlarms(const Alarms &own, Millis now) const
{
    AlarmBoard board;
    for (const TeamWatcher &other : m_others) {
        for (const auto &[group, alarm] : other.alarms) {
            if (alarm.stands() && !standingIn(own, group) && other.sees(group))
                board.alarms.try_emplace(group, alarm);
        }
    }
    apply(board, now);
    std::erase_if(board.alarms, [](const auto &named) { return !named.second.stands(); });
    return board.alarms;
}

Result<> TeamAlarms::record(TeamStore &store, const std::vector<AlarmAction> &orders,
                            const Alarms &own)
{
    TeamRecords records;
    for (const AlarmAction &order : orders) {
        const Alarm *seen = standingIn(own, order.group);
        QJsonArray episodes;
        if (seen)
            episodes.append(episodeOf(*seen));
        for (const TeamWatcher &other : m_others) {
            const Alarm *alarm = standingIn(other.alarms, order.group);
            seen = seen || !other.sees(order.group) ? seen : alarm;
            if (alarm && seen && (!order.group.isEmpty() || alarm->cause() == seen->cause()))
                episodes.append(episodeOf(*alarm));
        }
        const Orders &known = m_orders[order.group];
        records.push_back({alarmRecordKind,
                           order.group,
                           orderAfter(known.empty() ? 0ms : known.rbegin()->first.first),
                           {{u"cluster"_s, m_name},
                            {u"cluster_id"_s, m_clusterId},
                            {u"action"_s, actionCodes.at(order.kind)},
                            {u"who"_s, order.who},
                            {u"until"_s, qint64(order.until.count())},
                            {u"level"_s, codeOf(seen ? seen->level() : AlarmLevel::None)},
                            {u"episodes"_s, episodes}}});
    }
    return store.add(records);
}

/// The latest order to shelve or unshelve stands.
void TeamAlarms::applyShelving(AlarmBoard &board, const QString &group, const Orders &orders,
                               Millis now) const
{
    const auto latest = std::find_if(orders.rbegin(), orders.rend(), [](const auto &placed) {
        return placed.second.action.kind != AlarmAction::Acknowledge;
    });
    if (latest == orders.rend())
        return;
    const AlarmAction &action = latest->second.action;
    const auto alarm = board.alarms.find(group);
    const Millis until =
        alarm == board.alarms.end() ? 0ms : alarm->second.shelvedUntil.value_or(0ms);
    if (action.kind == AlarmAction::Unshelve || action.until <= now) {
        if (until > 0ms && until != action.until)
            board.obey({AlarmAction::Unshelve, group,
                        action.kind == AlarmAction::Unshelve ? action.who : QString()},
                       now);
        return;
    }
    // Only a group's shelf covers alarms that are yet to come: a laptop's lost contact must not
    // hide a later outage. Two clusters can have one name, so that also takes the cluster's id.
    const Order &order = latest->second;
    const Alarm *standing = standingIn(board.alarms, group);
    const bool isMeant = (!group.isEmpty() && m_hasAnswered && order.clusterId == m_clusterId)
                         || (standing && order.episodes.contains(episodeOf(*standing)));
    if (isMeant && until != action.until) {
        board.alarms[group].group = group;
        board.obey(action, now);
    }
}

void TeamAlarms::apply(AlarmBoard &board, Millis now) const
{
    for (const auto &[group, orders] : m_orders) {
        applyShelving(board, group, orders, now);
        const Alarm *alarm = standingIn(board.alarms, group);
        if (!alarm)
            continue;
        const auto first = std::ranges::find_if(orders, [alarm](const auto &placed) {
            const Order &order = placed.second;
            return order.action.kind == AlarmAction::Acknowledge && order.level >= alarm->level()
                   && order.episodes.contains(episodeOf(*alarm));
        });
        if (first != orders.end()) {
            board.obey(first->second.action, now);
            // Of two people who acknowledged at once, the same one is named everywhere.
            board.alarms.at(group).acknowledgedBy = first->second.action.who;
        } else if (const std::optional<QString> who = acknowledgerOf(*alarm)) {
            board.obey({AlarmAction::Acknowledge, group, *who}, now);
        }
    }
}

std::optional<QString> TeamAlarms::acknowledgerOf(const Alarm &alarm) const
{
    const auto orders = m_orders.find(alarm.group);
    if (orders == m_orders.end() || orders->second.empty()
        || orders->second.rbegin()->second.action.kind != AlarmAction::Acknowledge)
        return std::nullopt;
    for (const TeamWatcher &other : m_others) {
        const Alarm *its = standingIn(other.alarms, alarm.group);
        // The end of a shelf takes an acknowledgement away, and must not get it back from another.
        if (its && its->acknowledgedBy && !its->shelvedUntil && its->level() >= alarm.level()
            && other.watcher.hasContact && other.vouchesFor.contains(alarm.group)
            && (!alarm.group.isEmpty() || its->cause() == alarm.cause()))
            return its->acknowledgedBy;
    }
    return std::nullopt;
}

void TeamAlarms::takeOver(TeamStore &store, const TakenPage &page) const
{
    const auto &[destination, group, changedAt] = page;
    // TeamExchange tells of a store that does not work.
    std::ignore = store.add({{takeoverRecordKind,
                              group,
                              Instant::now().utc,
                              {{u"cluster_id"_s, m_clusterId},
                               {u"destination"_s, destination},
                               {u"changed_at"_s, qint64(changedAt.count())}}}});
}

void TeamAlarms::announce(TeamStore &store, TeamWatcher self)
{
    // An alarm that was acknowledged before a laptop slept may be another one by now.
    const Instant now = Instant::now();
    const bool hadBreak = !m_contactAt || elapsed(*m_contactAt, now) > 1min;
    if (self.watcher.hasContact)
        m_contactAt = now;
    const std::set<QString> before = std::exchange(m_carriedOver, {});
    for (const auto &[group, alarm] : self.alarms) {
        if (alarm.acknowledgedBy && (hadBreak || before.contains(group)))
            m_carriedOver.insert(group);
        else if (alarm.acknowledgedBy)
            self.vouchesFor << group;
    }
    if (!store.isOn())
        return;
    self.cluster = m_name;
    self.clusterId = m_clusterId;
    // It lapses unless this thread keeps it up, so a watcher that hangs is taken over from.
    const TeamState state = self.state();
    if (std::exchange(m_announced, state) != state
        || now.steady - m_announcedAt >= TeamState::repeatsEvery) {
        store.setState(state, TeamState::KeptBy::Caller);
        m_announcedAt = now.steady;
    }
}

} // namespace lagwarden
