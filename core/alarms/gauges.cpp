// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/gauges.h"

#include <algorithm>

namespace lagwarden {
namespace {

/// Between rare commits, lag and age climb although the records have been read.
Millis commitAllowance(const GroupLag &group, const Runbook *runbook)
{
    constexpr Millis usualCheckpoint = 10min;
    std::optional<Millis> interval =
        runbook && runbook->commitInterval ? runbook->commitInterval : group.commitInterval;
    if (!interval && (group.neverJoined || group.commitsUnjoined))
        interval = usualCheckpoint;
    return interval >= 20s ? *interval : 0ms;
}

double beyondAllowance(qint64 backlog, std::optional<double> in, std::optional<Millis> age,
                       Millis allowance)
{
    const double rate = in.value_or(age > 0ms ? double(backlog) / toSeconds(*age) : 0);
    return double(backlog) - rate * toSeconds(allowance);
}

bool countsFor(const PartitionLag &row)
{
    return !row.topicLeft && (row.status != PartitionStatus::NoCommit || row.presumed);
}

/// A partition with no commit may stay so for ever, and must not keep an alarm standing.
bool isReadWhole(const GroupLag &group)
{
    return group.fault == Fault::None
           && std::ranges::all_of(group.partitions, [](const PartitionLag &row) {
                  return !countsFor(row) || row.backlog || row.fault == Fault::NotFound;
              });
}

bool isDenied(const GroupLag &group)
{
    return group.fault == Fault::Denied
           || std::ranges::count(group.partitions, Fault::Denied, &PartitionLag::fault) > 0;
}

bool isDatedWhole(const GroupLag &group)
{
    return isReadWhole(group)
           && std::ranges::none_of(group.partitions, [](const PartitionLag &row) {
                  return countsFor(row) && row.backlog > 0 && !row.age.isKnown();
              });
}

double clearingShare(const AlarmRule &rule)
{
    return *rule.value(AlarmSetting::ClearBelow) / 100;
}

void compareWith(Gauge &gauge, double value, double threshold, AlarmLevel level,
                 const AlarmRule &rule)
{
    gauge.thresholds.at(size_t(level) - 1) = threshold;
    if (value > threshold)
        gauge.over = level;
    if (value > threshold * clearingShare(rule))
        gauge.holds = level;
}

Gauge switchGauge(AlarmLevel level, bool isOver, bool holds, bool isKnown)
{
    return {isOver ? level : AlarmLevel::None, isOver || holds ? level : AlarmLevel::None, isKnown};
}

bool isFallingBehind(const GroupLag &group)
{
    return group.trouble() && group.totals.growth() > 0 && !group.totals.isSteady();
}

bool isNotGaining(const GroupLag &group)
{
    return group.trouble() && group.drain.drains != true;
}

bool hasTrend(const GroupLag &group)
{
    return isReadWhole(group)
           && (group.totals.backlog.sum == 0 || !group.finding(FindingCode::Measuring));
}

/// What the group could read with as many consumers as it may have.
std::optional<double> fullCapacity(const GroupLag &group, const Runbook &runbook)
{
    std::optional<double> each = runbook.consumerRate;
    if (!each && !group.capacity.isLowerBound)
        each = group.capacity.perMember;
    if (!each)
        return std::nullopt;
    const int partitions = group.totals.backlog.expected;
    const double capacity = *each * std::min(partitions, runbook.maxConsumers.value_or(partitions));
    return std::min(capacity, runbook.downstreamLimit.value_or(capacity));
}

Gauge tolerableGauge(const GroupLag &group, const AlarmRule &rule, const Runbook &runbook,
                     double backlog)
{
    const std::optional<double> capacity = fullCapacity(group, runbook);
    const std::optional<double> in = group.totals.in.value();
    Gauge gauge{.isKnown = hasTrend(group) && (!group.trouble() || (capacity && in))};
    if (!group.trouble() || !capacity || !in)
        return gauge;
    compareWith(gauge, backlog,
                *rule.value(AlarmSetting::RecoveryTarget) * std::max(0.0, *capacity - *in),
                AlarmLevel::Critical, rule);
    gauge.value = double(group.totals.backlog.sum);
    // With no capacity to spare any backlog is too much, but a burst is given its time.
    if (*capacity <= *in)
        gauge.raisesAfter = rule.span(AlarmSetting::GrowingFor);
    return gauge;
}

Gauge expiryGauge(const GroupLag &group, const AlarmRule &rule)
{
    const double within = *rule.value(AlarmSetting::ExpiryWithin);
    const double left = toSeconds(group.loss.forAlarms.value_or(Millis::max()));
    const bool isForecast = group.loss.basis != Loss::Basis::Unknown && !group.loss.isPartial;
    Gauge gauge =
        switchGauge(AlarmLevel::Emergency, left <= within, left * clearingShare(rule) <= within,
                    hasTrend(group) && (isForecast || !group.trouble()));
    gauge.thresholds.fill(within);
    if (group.loss.forAlarms)
        gauge.value = left;
    return gauge;
}

/// The finding waits for a person, and a `watch` has none, so the alarm lasts for a set time.
Gauge lostGauge(const GroupLag &group, Millis period)
{
    const bool isRecent = std::ranges::any_of(group.findings, [period](const Finding &finding) {
        return finding.offsets > 0 && !finding.isRebuilt
               && (finding.age <= period || !finding.awaitsAcknowledgement);
    });
    Gauge gauge = switchGauge(AlarmLevel::Emergency, isRecent, false, isReadWhole(group));
    gauge.raisesAfter = 0ms;
    return gauge;
}

Gauge unreadGauge(const GroupLag &group)
{
    const bool hasNeverCommitted = group.finding(FindingCode::NeverCommitted);
    Gauge gauge = switchGauge(AlarmLevel::Critical,
                              hasNeverCommitted || group.finding(FindingCode::UnreadTopic)
                                  || group.finding(FindingCode::Unassigned),
                              false, isReadWhole(group));
    if (hasNeverCommitted) // The finding has waited for the commit already.
        gauge.raisesAfter = 0ms;
    return gauge;
}

Gauge goneCommitsGauge(const GroupLag &group)
{
    Gauge gauge = switchGauge(group.wasDeleted ? AlarmLevel::Warning : AlarmLevel::Emergency,
                              std::ranges::any_of(group.partitions, &PartitionLag::isCommitGone),
                              false, group.fault == Fault::None);
    gauge.raisesAfter = 0ms;
    return gauge;
}

/// People are told the figures that they see elsewhere, with no allowance for rare commits.
void addValues(Gauges &gauges, const GroupLag &group)
{
    const auto set = [&gauges](AlarmCause cause, double value) {
        if (const auto gauge = gauges.find(cause);
            gauge != gauges.end()
            && (gauge->second.isKnown || gauge->second.over != AlarmLevel::None))
            gauge->second.value = value;
    };
    qint64 worst = 0;
    for (const PartitionLag &row : group.partitions)
        worst = std::max(worst, countsFor(row) ? row.backlog.value_or(0) : 0);
    set(AlarmCause::Partition, double(worst));
    set(AlarmCause::Backlog, double(group.totals.backlog.sum));
    for (const AlarmCause cause : {AlarmCause::Age, AlarmCause::Sla})
        set(cause, toSeconds(group.totals.certainAge));
}

} // namespace

std::optional<AlarmReading> Gauge::readingAt(AlarmCause cause, AlarmLevel level) const
{
    return value ? std::optional(AlarmReading{cause, *value, thresholds.at(size_t(level) - 1)})
                 : std::nullopt;
}

Gauges readGauges(const GroupLag &group, const AlarmRule &rule, const Runbook *runbook)
{
    // Nobody is to read for a group that was deleted, so its growing backlog must not page anyone.
    if (group.wasDeleted)
        return {{AlarmCause::Commits, goneCommitsGauge(group)}};
    const Totals &totals = group.totals;
    const Millis allowance = commitAllowance(group, runbook);
    const double age = toSeconds(totals.certainAge - allowance);
    const double backlog =
        beyondAllowance(totals.backlog.sum, totals.in.value(), totals.age(), allowance);
    double worst = 0;
    for (const PartitionLag &row : group.partitions) {
        if (countsFor(row) && row.backlog)
            worst = std::max(
                worst, beyondAllowance(*row.backlog, row.in.perSecond, row.age.value, allowance));
    }

    Gauges gauges;
    const auto addTiers = [&](AlarmCause cause, AlarmSetting first, double value, bool isKnown) {
        for (int tier = 0; tier < alarmTierCount; ++tier) {
            if (const std::optional<double> threshold = rule.value(first, tier)) {
                gauges[cause].isKnown = isKnown;
                compareWith(gauges[cause], value, *threshold, AlarmLevel(tier + 1), rule);
            }
        }
    };
    const bool isRead = isReadWhole(group);
    const bool isDated = isDatedWhole(group);
    addTiers(AlarmCause::Age, AlarmSetting::Age, age, isDated);
    addTiers(AlarmCause::Backlog, AlarmSetting::Backlog, backlog, isRead);
    addTiers(AlarmCause::Partition, AlarmSetting::Partition, worst, isRead);

    if (const auto sla =
            runbook && runbook->delaySla ? runbook->delaySla : rule.span(AlarmSetting::Sla))
        compareWith(gauges[AlarmCause::Sla] = {.isKnown = isDated}, age, toSeconds(*sla),
                    AlarmLevel::Critical, rule);
    if (rule.value(AlarmSetting::RecoveryTarget))
        gauges[AlarmCause::Tolerable] =
            tolerableGauge(group, rule, runbook ? *runbook : Runbook(), backlog);
    if (rule.value(AlarmSetting::ExpiryWithin))
        gauges[AlarmCause::Expiry] = expiryGauge(group, rule);
    if (const std::optional<Millis> patience = rule.span(AlarmSetting::ContactAfter)) {
        Gauge &unreadable = gauges[AlarmCause::Unreadable] = switchGauge(
            AlarmLevel::Warning, !isRead && group.fault != Fault::Unsupported, false, true);
        unreadable.raisesAfter = patience;
    }
    if (const std::optional<Millis> period = rule.span(AlarmSetting::LostFor))
        gauges[AlarmCause::Lost] = lostGauge(group, *period);
    gauges[AlarmCause::Unread] = unreadGauge(group);
    gauges[AlarmCause::Commits] = goneCommitsGauge(group);
    addValues(gauges, group);
    return gauges;
}

/// Five rates in a row, each lower, that end a fifth below where they began. A group that keeps up
/// reads less only because less arrives.
bool TrendGauges::keepsSlowing(const GroupLag &group, Millis period, Millis now)
{
    constexpr size_t needed = 5;
    const Sum<double> &out = group.totals.out;
    if (!isFallingBehind(group) || !out.value()) {
        m_rates.clear();
        return false;
    }
    if (m_rates.empty() || now - m_rates.back().first >= period / (needed - 1)) {
        if (!m_rates.empty() && out.sum > 0.98 * m_rates.back().second)
            m_rates.clear();
        if (m_rates.size() == needed)
            m_rates.erase(m_rates.begin());
        m_rates.emplace_back(now, out.sum);
    }
    return m_rates.size() == needed && m_rates.back().second < 0.8 * m_rates.front().second;
}

void TrendGauges::read(const GroupLag &group, const AlarmRule &rule, Millis now, Gauges &gauges)
{
    if (const std::optional<Millis> period = rule.span(AlarmSetting::SlowingFor))
        gauges[AlarmCause::Slowing] =
            switchGauge(AlarmLevel::Notice, keepsSlowing(group, *period, now), isNotGaining(group),
                        hasTrend(group));
    if (const std::optional<Millis> period = rule.span(AlarmSetting::GrowingFor)) {
        Gauge &growing = gauges[AlarmCause::Growing] = switchGauge(
            AlarmLevel::Warning, isFallingBehind(group), isNotGaining(group), hasTrend(group));
        growing.raisesAfter = period;
    }

    // Rights that were never given are no news.
    m_wasRead = m_wasRead || isReadWhole(group);
    if (const auto unreadable = gauges.find(AlarmCause::Unreadable);
        unreadable != gauges.end() && !m_wasRead && !group.isNamed && isDenied(group))
        unreadable->second.over = AlarmLevel::None;
}

Alarm alarmNow(const Assessment &cluster)
{
    Alarm alarm;
    if (cluster.groupsLeftOut > 0)
        alarm.causes[AlarmCause::Limits] = AlarmLevel::Warning;
    if (const ClusterFinding *disks = cluster.diskFinding())
        alarm.causes[AlarmCause::Disk] =
            disks->severity == Severity::Critical ? AlarmLevel::Critical : AlarmLevel::Warning;
    return alarm;
}

Alarm alarmNow(const GroupLag &group, const AlarmRule &rule, const Runbook *runbook)
{
    Alarm alarm{.group = group.name};
    const Gauges gauges = rule.isMuted ? Gauges() : readGauges(group, rule, runbook);
    for (const auto &[cause, gauge] : gauges) {
        if (gauge.over != AlarmLevel::None)
            alarm.causes[cause] = gauge.over;
    }
    if (alarm.stands())
        alarm.reading = gauges.at(alarm.cause()).readingAt(alarm.cause(), alarm.level());
    return alarm;
}

} // namespace lagwarden
