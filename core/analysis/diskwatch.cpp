// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/diskwatch.h"

#include <algorithm>

namespace lagwarden {
namespace {

/// It covers log.retention.check.interval.ms and file.delete.delay.ms at their defaults.
constexpr Millis retentionRound = 6min;
constexpr Millis imminent = 5min;

bool hasSleptBetween(Instant from, Instant to)
{
    return std::chrono::abs((to.utc - from.utc) - (to.steady - from.steady)) > 30s;
}

void takeSizes(Disk &disk, const LogDir &dir)
{
    constexpr size_t maxTopics = 5;
    std::map<QString, qint64> topics;
    disk.kafkaBytes = 0;
    for (const auto &[id, bytes] : dir.replicas) {
        topics[id.topic] += bytes;
        *disk.kafkaBytes += bytes;
    }
    disk.largestTopics.resize(std::min(maxTopics, topics.size()));
    std::ranges::partial_sort_copy(
        topics, disk.largestTopics,
        [](const auto &one, const auto &other) { return one.second > other.second; });
    if (dir.isOffline)
        disk.kafkaBytes.reset();
}

/// `slack` widens the thresholds, so that a disk near one does not go in and out of trouble.
Severity severityAt(const Disk &disk, bool mayForecast, double slack)
{
    const double free = disk.freeShare().value_or(1);
    const double left = toSeconds(mayForecast && disk.fullIn ? *disk.fullIn : Millis::max());
    if (free < 0.02 * slack || left < toSeconds(disk.isEarly ? imminent : 1h) * slack)
        return Severity::Critical;
    return free < 0.05 * slack || (!disk.isEarly && left < toSeconds(4h) * slack)
               ? Severity::Warning
               : Severity::Normal;
}

} // namespace

void DiskWatch::Followed::add(const LogDir &dir, Instant at)
{
    const bool hasSlept = !samples.empty() && hasSleptBetween(samples.back().at, at);
    // Some file systems report a size that wavers, which is not that of a new disk.
    const auto total = double(dir.totalBytes.value_or(0));
    if (hasSlept || !dir.usableBytes
        || std::abs(total - double(disk.totalBytes.value_or(0))) > total / 50)
        samples.clear();
    disk.path = dir.path;
    disk.isOffline = dir.isOffline;
    disk.totalBytes = dir.totalBytes;
    disk.usableBytes = dir.usableBytes;
    if (dir.usableBytes)
        samples.push_back({at, *dir.usableBytes});
    while (samples.size() > 2 && at.steady - samples[1].at.steady >= 3 * retentionRound)
        samples.pop_front();
    measure();
    judge(at.utc);
    if (disk.severity != Severity::Normal)
        troubledAt = at.steady;
}

void DiskWatch::Followed::measure()
{
    disk.growth.reset();
    disk.fullIn.reset();
    disk.isEarly = true;
    if (samples.empty() || samples.back().at.steady - samples.front().at.steady < 2s)
        return;
    const Sample &last = samples.back();
    const auto firstFrom = [this](Millis steady) {
        return std::ranges::lower_bound(samples, steady, {},
                                        [](const Sample &one) { return one.at.steady; });
    };
    const auto take = [&](const Sample &from, const Sample &to, bool isEarly) {
        const double growth =
            double(from.usable - to.usable) / toSeconds(to.at.steady - from.at.steady);
        const auto fullIn =
            growth > 0 ? std::optional(fromSeconds(double(last.usable) / growth)) : std::nullopt;
        if (!disk.growth
            || (fullIn && *fullIn < std::min(imminent, disk.fullIn.value_or(imminent))))
            std::tie(disk.growth, disk.fullIn, disk.isEarly) = std::tuple(growth, fullIn, isEarly);
    };
    const Millis begin = samples.front().at.steady;
    if (last.at.steady - begin < 2 * retentionRound)
        take(samples.front(), last, true);
    else
        take(*std::ranges::max_element(samples.begin(), firstFrom(begin + retentionRound), {},
                                       &Sample::usable),
             *std::ranges::max_element(firstFrom(last.at.steady - retentionRound), samples.end(),
                                       {}, &Sample::usable),
             false);
    // A sudden rush can fill it before retention next runs.
    if (const auto recent = firstFrom(last.at.steady - 1min);
        last.at.steady - recent->at.steady >= 25s)
        take(*recent, last, true);
}

void DiskWatch::Followed::judge(Millis utc)
{
    const bool mayForecast =
        !samples.empty() && samples.back().at.steady - samples.front().at.steady >= 25s;
    if (disk.severity == Severity::Normal)
        disk.troubledSince = utc;
    disk.severity = std::min(severityAt(disk, mayForecast, 1),
                             std::max(disk.severity, severityAt(disk, mayForecast, 1.5)));
}

void DiskWatch::note(const std::vector<BrokerLogDirs> &reading, bool hasAllSizes, Instant at)
{
    if (!m_since || hasSleptBetween(*m_since, at))
        m_since = at;
    for (const auto &[id, fault, dirs] : reading) {
        OfBroker &broker = m_brokers[id];
        broker.fault = fault;
        if (fault != Fault::None)
            continue;
        std::erase_if(broker.dirs, [&dirs](const auto &entry) {
            return std::ranges::count(dirs, entry.first, &LogDir::path) == 0;
        });
        for (const LogDir &dir : dirs) {
            broker.dirs[dir.path].add(dir, at);
            if (hasAllSizes)
                takeSizes(broker.dirs[dir.path].disk, dir);
        }
    }
}

void DiskWatch::noteLeaders(const std::map<int, Leadership> &led)
{
    m_led = led;
}

BrokerDetails DiskWatch::details(const std::vector<Broker> &brokers) const
{
    BrokerDetails all;
    for (const Broker &broker : brokers) {
        BrokerDetail &detail = all[broker.id];
        if (m_led)
            detail.leads = m_led->contains(broker.id) ? m_led->at(broker.id) : Leadership();
        const auto known = m_brokers.find(broker.id);
        if (!broker.answering || known == m_brokers.end())
            continue;
        detail.fault = known->second.fault;
        for (const auto &[path, followed] : known->second.dirs) {
            if (detail.fault == Fault::None)
                detail.disks.push_back(followed.disk);
        }
    }
    return all;
}

bool DiskWatch::isSettled(const std::vector<Broker> &brokers, Instant now) const
{
    if (!m_since || hasSleptBetween(*m_since, now)
        || now.steady - m_since->steady < 2 * retentionRound + 1min)
        return false;
    // A broker whose disk has filled stops, and is soon no longer listed.
    for (const auto &[id, broker] : m_brokers) {
        const auto listed = std::ranges::find(brokers, id, &Broker::id);
        const bool isSeen =
            listed != brokers.end() && listed->answering && broker.fault == Fault::None;
        for (const auto &[path, followed] : broker.dirs) {
            if ((!isSeen || followed.disk.isOffline) && followed.troubledAt > now.steady - 30min)
                return false;
        }
    }
    return true;
}

bool sizeFollowsOffsets(bool compacts, const QMap<QString, QString> &overrides)
{
    return !compacts && overrides.value(QStringLiteral("remote.storage.enable")) != u"true";
}

std::optional<double> bytesPerOffset(std::optional<qint64> logBytes, std::optional<qint64> start,
                                     std::optional<qint64> end, std::optional<double> plainSize)
{
    constexpr double maxFraming = 80; // A batch's header and a record's own.
    if (logBytes <= 0 || !start || end <= start)
        return std::nullopt;
    const double each = double(*logBytes) / double(*end - *start);
    const bool isCredible = *start == 0 || !plainSize || each <= 2 * (*plainSize + maxFraming);
    return isCredible ? std::optional(each) : std::nullopt;
}

} // namespace lagwarden
