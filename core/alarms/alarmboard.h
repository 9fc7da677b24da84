// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/gauges.h"

#include <set>

#include <QSet>

namespace lagwarden {

using AlarmRulesPtr = std::shared_ptr<const AlarmRules>;

struct AlarmAction
{
    enum Kind { Acknowledge, Shelve, Unshelve };
    static constexpr Millis maxShelveTime = 30 * 24h;

    Kind kind = Acknowledge;
    QString group;
    QString who;
    Millis until{};
};

/// One cluster's alarms, and the timers that raise and clear them. It reads no clock itself.
class AlarmBoard
{
public:
    using RunbookOf = std::function<const Runbook *(const QString &group)>;

    /// These are the only state that outlives a restart.
    Alarms alarms;

    void setRules(const AlarmRulesPtr &rules);
    /// Picks the groups to judge. The others' alarms stay as they are, though their timers run on.
    std::function<bool(const QString &group)> judges = [](const QString &) { return true; };

    /// Says who has acknowledged elsewhere an alarm that is being raised, which is then not
    /// announced.
    std::function<std::optional<QString>(const Alarm &)> acknowledgerOf = [](const Alarm &) {
        return std::optional<QString>();
    };
    void judge(const Assessment &assessment, const RunbookOf &runbookOf);
    /// Handles what comes of time alone: lost contact, escalation, and the end of shelving.
    void tick(Instant now);
    void obey(const AlarmAction &order, Millis now);

    /// The alarm's value at the last poll. Its own `reading` is from its last change.
    std::optional<AlarmReading> readingOf(const Alarm &alarm) const;
    /// Whether the last poll bore the alarm out. One from an earlier run may be about to clear.
    bool isConfirmed(const Alarm &alarm) const;

    std::vector<AlarmChange> takeNews() { return std::exchange(m_news, {}); }
    const std::set<QString> &muted() const { return m_muted; }

private:
    /// Since when a gauge has been over each tier, and under its clearing level.
    struct Clocks
    {
        std::array<std::optional<Millis>, alarmTierCount> over;
        std::array<std::optional<Millis>, alarmTierCount> under;

        AlarmLevel advance(AlarmLevel standing, const Gauge &gauge, Millis hold, Millis now);
    };
    struct Watch
    {
        const AlarmRule *rule = nullptr;
        std::map<AlarmCause, Clocks> clocks;
        Gauges raised; ///< The last poll's gauges of the causes that stand.
        TrendGauges trends;
        std::optional<Millis> goneSince;
        std::set<QString> topicsBehind; ///< They had a backlog while the alarm stood.

        bool hasDroppedBacklog(const GroupLag &group, const Alarm *alarm);
    };
    using Causes = std::map<AlarmCause, AlarmLevel>;

    Watch &watchOf(const QString &group);
    const Gauge *worstGauge(const Alarm &alarm) const;
    void judgeGroup(const GroupLag &group, const Runbook *runbook, Instant at);
    void judgeUnlisted(const QSet<QString> &listed, const Assessment &assessment);
    void settle(const QString &group, const Causes &causes, Millis now,
                AlarmChange::Ending ending = AlarmChange::Recovered);
    void tell(AlarmChange::Kind kind, Alarm &alarm, Millis now, const QString &who = {});
    void escalate(Alarm &alarm, Instant now);

    AlarmRulesPtr m_rules = std::make_shared<const AlarmRules>();

    std::unordered_map<QString, Watch> m_watches;
    std::set<QString> m_muted;
    std::map<QString, QString> m_sharedCauses;
    Causes m_clusterCauses; ///< These are as of the cluster's last answer.
    std::vector<AlarmChange> m_news;
    std::optional<Instant> m_answeredAt;
    Millis m_pace{};
    std::optional<Instant> m_tickedAt;
    Millis m_awakeSince{};
};

} // namespace lagwarden
