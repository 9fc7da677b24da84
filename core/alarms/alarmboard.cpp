// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/alarmboard.h"

#include "core/alarms/sharedalarms.h"
#include "core/base/prefetch.h"

namespace lagwarden {

AlarmLevel AlarmBoard::Clocks::advance(AlarmLevel standing, const Gauge &gauge, Millis hold,
                                       Millis now)
{
    int level = int(standing);
    for (int tier = 1; tier <= alarmTierCount; ++tier) {
        std::optional<Millis> &overSince = over.at(tier - 1);
        std::optional<Millis> &underSince = under.at(tier - 1);
        if (int(gauge.over) >= tier) {
            overSince = overSince.value_or(now);
            if (now - *overSince >= gauge.raisesAfter.value_or(hold))
                level = std::max(level, tier);
        } else if (gauge.isKnown) {
            overSince.reset();
        }
        if (gauge.isKnown && int(gauge.holds) < tier)
            underSince = underSince.value_or(now);
        else
            underSince.reset();
    }
    while (level > 0 && under.at(level - 1) && now - *under.at(level - 1) >= hold)
        --level;
    return AlarmLevel(level);
}

/// A topic that loses its last reader leaves the group's totals, which is no recovery unless a
/// person has seen the alarm or dismissed the topic.
bool AlarmBoard::Watch::hasDroppedBacklog(const GroupLag &group, const Alarm *alarm)
{
    if (!alarm || !alarm->stands() || alarm->acknowledgedBy) {
        topicsBehind.clear();
        return false;
    }
    for (const TopicLag &topic : group.topics) {
        if (topic.isDismissed)
            topicsBehind.erase(topic.name);
    }
    bool hasDropped = false;
    for (const PartitionLag &row : group.partitions) {
        if (row.backlog > 0 && !row.topicLeft)
            topicsBehind.insert(row.id.topic);
        else if (row.backlog > 0)
            hasDropped = hasDropped || topicsBehind.contains(row.id.topic);
    }
    return hasDropped;
}

void AlarmBoard::setRules(const AlarmRulesPtr &rules)
{
    if (std::exchange(m_rules, rules) == rules)
        return;
    for (auto &[group, watch] : m_watches)
        watch.rule = nullptr;
}

AlarmBoard::Watch &AlarmBoard::watchOf(const QString &group)
{
    Watch &watch = m_watches[group];
    if (!watch.rule)
        watch.rule = group.isEmpty() ? &m_rules->defaults() : &m_rules->ruleFor(group);
    return watch;
}

const Gauge *AlarmBoard::worstGauge(const Alarm &alarm) const
{
    const auto watch = m_watches.find(alarm.group);
    if (!alarm.stands() || watch == m_watches.end())
        return nullptr;
    const auto gauge = watch->second.raised.find(alarm.cause());
    return gauge == watch->second.raised.end() ? nullptr : &gauge->second;
}

std::optional<AlarmReading> AlarmBoard::readingOf(const Alarm &alarm) const
{
    const Gauge *gauge = worstGauge(alarm);
    return gauge ? gauge->readingAt(alarm.cause(), alarm.level()) : std::nullopt;
}

bool AlarmBoard::isConfirmed(const Alarm &alarm) const
{
    const Gauge *gauge = worstGauge(alarm);
    // The cluster's own alarm has no hold time, so the first answer would have cleared it.
    return alarm.group.isEmpty() || (gauge && gauge->holds >= alarm.level());
}

void AlarmBoard::judge(const Assessment &assessment, const RunbookOf &runbookOf)
{
    for (auto &[group, watch] : m_watches)
        watch.raised.clear();
    if (assessment.failure)
        return;
    const Instant at = assessment.at;
    // Nothing is known to have held while nobody saw it.
    if (m_answeredAt && elapsed(*m_answeredAt, at) > std::max<Millis>(5 * m_pace, 30s)) {
        for (auto &[group, watch] : m_watches) {
            watch.clocks.clear();
            watch.goneSince.reset();
        }
    }
    m_answeredAt = at;
    m_pace = assessment.pace;
    const Causes before = alarms.contains({}) && !alarms.at({}).causes.contains(AlarmCause::Contact)
                              ? alarms.at({}).causes
                              : m_clusterCauses;
    m_clusterCauses = alarmNow(assessment).causes;
    // After a restart, or while a broker is silent, it is not yet known whether a disk still fills.
    if (before.contains(AlarmCause::Disk) && !assessment.knowsDisks)
        m_clusterCauses[AlarmCause::Disk] =
            std::max(m_clusterCauses[AlarmCause::Disk], before.at(AlarmCause::Disk));
    settle({}, m_clusterCauses, at.utc);

    m_muted.clear();
    m_sharedCauses = sharedCauseIds(assessment, alarms);
    QSet<QString> listed;
    listed.reserve(std::ssize(assessment.groups));
    for (const GroupLag &group : assessment.groups) {
        if (group.fault == Fault::NotFound)
            continue;
        listed.insert(group.name);
        judgeGroup(group, runbookOf(group.name), at);
    }
    judgeUnlisted(listed, assessment);
}

void AlarmBoard::judgeGroup(const GroupLag &group, const Runbook *runbook, Instant at)
{
    Watch &watch = watchOf(group.name);
    const AlarmRule &rule = *watch.rule;
    watch.goneSince.reset();
    if (rule.isMuted) {
        watch.clocks.clear();
        m_muted.insert(group.name);
        settle(group.name, {}, at.utc, AlarmChange::Muted);
        return;
    }
    prefetch(group.partitions);
    Gauges gauges = readGauges(group, rule, runbook);
    watch.trends.read(group, rule, at.steady, gauges);

    const auto known = alarms.find(group.name);
    Causes before = known == alarms.end() ? Causes() : known->second.causes;
    const bool isHidden =
        watch.hasDroppedBacklog(group, known == alarms.end() ? nullptr : &known->second);
    Causes causes;
    for (auto &[cause, gauge] : gauges) {
        gauge.isKnown = gauge.isKnown && !isHidden;
        if (gauge.isKnown && gauge.over == AlarmLevel::None && !before.contains(cause)) {
            watch.clocks.erase(cause);
            continue;
        }
        const AlarmLevel level = watch.clocks[cause].advance(
            before[cause], gauge, rule.span(AlarmSetting::Hold).value_or(0ms), at.steady);
        if (level != AlarmLevel::None) {
            causes[cause] = level;
            watch.raised[cause] = gauge;
        }
    }
    settle(group.name, causes, at.utc);
}

void AlarmBoard::judgeUnlisted(const QSet<QString> &listed, const Assessment &assessment)
{
    std::erase_if(m_watches, [&](const auto &entry) {
        return !listed.contains(entry.first) && !alarms.contains(entry.first);
    });
    QStringList gone;
    for (const auto &[group, alarm] : alarms) {
        if (group.isEmpty() || listed.contains(group))
            continue;
        Watch &watch = watchOf(group);
        // A coordinator that is still loading lists none of its groups.
        const Millis patience =
            std::max<Millis>(1min, watch.rule->span(AlarmSetting::Hold).value_or(0ms));
        if (!assessment.listingComplete || !watch.goneSince)
            watch.goneSince = assessment.at.steady;
        if (assessment.at.steady - *watch.goneSince >= patience)
            gone << group;
    }
    for (const QString &group : std::as_const(gone))
        settle(group, {}, assessment.at.utc, AlarmChange::Gone);
}

void AlarmBoard::settle(const QString &group, const Causes &causes, Millis now,
                        AlarmChange::Ending ending)
{
    if ((causes.empty() && !alarms.contains(group)) || !judges(group))
        return;
    Alarm &alarm = alarms[group];
    alarm.group = group;
    if (causes.empty()) {
        alarm.reading.reset();
        if (alarm.stands())
            m_news.push_back({AlarmChange::Cleared, alarm, now, {}, ending});
        alarm = {.group = group, .shelvedUntil = alarm.shelvedUntil};
        if (!alarm.shelvedUntil)
            alarms.erase(group);
        return;
    }
    const AlarmLevel before = alarm.level();
    // The cluster has one alarm, and whoever has seen or shelved a disk's has not seen a loss of
    // contact, nor the reverse.
    const bool hadDisk = alarm.stands() && alarm.cause() == AlarmCause::Disk;
    alarm.causes = causes;
    const bool isOtherMatter = before != AlarmLevel::None && alarm.level() >= before
                               && hadDisk != (alarm.cause() == AlarmCause::Disk);
    if (isOtherMatter && hadDisk)
        alarm.shelvedUntil.reset();
    if (before == AlarmLevel::None)
        alarm.since = now;
    // A loss of data always pages by itself, and so does a group that gets worse alone.
    const auto shared = m_sharedCauses.find(group);
    const bool isLoss = causes.contains(AlarmCause::Lost) || causes.contains(AlarmCause::Expiry)
                        || causes.contains(AlarmCause::Commits);
    if (!isLoss && shared != m_sharedCauses.end())
        alarm.sharedCause = shared->second;
    else if (isLoss || alarm.level() > before)
        alarm.sharedCause.clear();
    if (alarm.level() > before || isOtherMatter) {
        // Getting worse does not put a first escalation off.
        if (before < AlarmLevel::Warning || alarm.acknowledgedBy || alarm.escalations > 0)
            alarm.unheededSince = now;
        alarm.acknowledgedBy = before == AlarmLevel::None ? acknowledgerOf(alarm) : std::nullopt;
        alarm.escalations = 0;
        tell(before == AlarmLevel::None ? AlarmChange::Raised : AlarmChange::Worsened, alarm, now);
    } else if (alarm.level() < before) {
        tell(AlarmChange::Eased, alarm, now);
    }
}

void AlarmBoard::tell(AlarmChange::Kind kind, Alarm &alarm, Millis now, const QString &who)
{
    if (kind != AlarmChange::Acknowledged && kind != AlarmChange::Shelved)
        alarm.reading = readingOf(alarm);
    AlarmChange &news = m_news.emplace_back(AlarmChange{kind, alarm, now, who});
    if (news.isAnnounced() && alarm.wantsAttention()) {
        alarm.told = std::max(alarm.told, alarm.level());
        alarm.toldAt = now;
        if (kind != AlarmChange::Escalated || alarm.pagedAt == 0ms)
            alarm.pagedAt = std::max(now, alarm.pagedAt + 1ms);
        news.alarm = alarm;
    }
}

void AlarmBoard::tick(Instant now)
{
    // After a sleep, the cluster has had no chance to answer.
    if (!m_tickedAt || elapsed(*m_tickedAt, now) > std::max<Millis>(3 * m_pace, 30s))
        m_awakeSince = now.steady;
    m_tickedAt = now;

    const Millis silentSince =
        std::max(m_awakeSince, m_answeredAt ? m_answeredAt->steady + m_pace : m_awakeSince);
    if (!m_answeredAt && alarms.contains({}) && alarms.at({}).causes.contains(AlarmCause::Disk))
        m_clusterCauses[AlarmCause::Disk] = alarms.at({}).causes.at(AlarmCause::Disk);
    const std::optional<Millis> patience = m_rules->defaults().span(AlarmSetting::ContactAfter);
    if (!patience)
        settle({}, m_clusterCauses, now.utc, AlarmChange::Muted);
    else if (now.steady - silentSince > *patience)
        settle({}, {{AlarmCause::Contact, AlarmLevel::Critical}}, now.utc);

    QStringList due;
    for (auto &[group, alarm] : alarms) {
        if (!judges(group))
            continue;
        if (alarm.shelvedUntil && *alarm.shelvedUntil <= now.utc)
            due << group;
        else
            escalate(alarm, now);
    }
    for (const QString &group : std::as_const(due))
        obey({AlarmAction::Unshelve, group}, now.utc);
}

void AlarmBoard::escalate(Alarm &alarm, Instant now)
{
    const std::optional<Millis> after =
        watchOf(alarm.group).rule->span(AlarmSetting::EscalateAfter);
    if (!after || !alarm.wantsAttention() || alarm.level() < AlarmLevel::Warning
        || alarm.escalations >= Alarm::maxEscalations || now.utc - alarm.unheededSince < *after)
        return;
    // One from an earlier run first gets the time to clear.
    if (now.steady - m_awakeSince < std::min<Millis>(*after, 2min))
        return;
    ++alarm.escalations;
    alarm.unheededSince = now.utc;
    alarm.hasEscalated = true;
    tell(AlarmChange::Escalated, alarm, now.utc);
}

void AlarmBoard::obey(const AlarmAction &order, Millis now)
{
    const auto found = alarms.find(order.group);
    if (found == alarms.end())
        return;
    Alarm &alarm = found->second;
    if (order.kind == AlarmAction::Acknowledge && alarm.stands() && !alarm.acknowledgedBy) {
        alarm.acknowledgedBy = order.who;
        tell(AlarmChange::Acknowledged, alarm, now, order.who);
    } else if (order.kind == AlarmAction::Shelve && order.until > now) {
        alarm.shelvedUntil = order.until;
        tell(AlarmChange::Shelved, alarm, now, order.who);
    } else if (order.kind == AlarmAction::Unshelve && alarm.shelvedUntil) {
        alarm.shelvedUntil.reset();
        alarm.unheededSince = now;
        alarm.acknowledgedBy.reset();
        alarm.escalations = 0;
        tell(AlarmChange::Unshelved, alarm, now, order.who);
        if (!alarm.stands())
            alarms.erase(found);
    }
}

} // namespace lagwarden
