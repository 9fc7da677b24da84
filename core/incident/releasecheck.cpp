// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/releasecheck.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

#include <algorithm>

namespace lagwarden {
namespace {

constexpr Millis stretchLength = 10min;
/// Rates are averages, which take this long to forget the old release and the rebalance.
constexpr Millis settlingTime = 90s;
constexpr double minSeconds = 30;
constexpr double maxSlowing = 1.2;
constexpr double minThroughput = 0.85;

std::optional<double> ratioOf(std::optional<double> after, std::optional<double> before)
{
    return after && before > 0 ? std::optional(*after / *before) : std::nullopt;
}

// A bound can settle the question too: what is slower at full speed than it once was at ease is
// slower.
bool hasSlowed(const ReleaseCheck::Report &report)
{
    return report.after.isTimeFull
           && ratioOf(report.after.secondsPerRecord, report.before.secondsPerRecord) > maxSlowing;
}

bool hasFallen(const ReleaseCheck::Report &report)
{
    return report.after.isThroughputFull
           && ratioOf(report.after.throughput, report.before.throughput).value_or(1)
                  < minThroughput;
}

bool hasHeld(const ReleaseCheck::Report &report)
{
    const ReleaseCheck::Side &before = report.before;
    const ReleaseCheck::Side &after = report.after;
    const bool holdsThroughput =
        before.isThroughputFull
        && ratioOf(after.throughput, before.throughput).value_or(1) >= minThroughput;
    const bool holdsTime =
        before.isTimeFull
        && ratioOf(after.secondsPerRecord, before.secondsPerRecord).value_or(qInf()) <= maxSlowing;
    return before.isTimeFull ? holdsTime && (holdsThroughput || !after.isThroughputFull)
                             : holdsThroughput;
}

QString percentText(double ratio)
{
    return formatExact(std::llround(std::abs(std::min(ratio, 1e6) - 1) * 100));
}

} // namespace

void ReleaseCheck::Mean::add(double value, double weight)
{
    sum += value * weight;
    seconds += weight;
}

std::optional<double> ReleaseCheck::Mean::value() const
{
    return seconds >= minSeconds ? std::optional(sum / seconds) : std::nullopt;
}

ReleaseCheck::Side ReleaseCheck::Stretch::side() const
{
    Side side{.members = members,
              .isThroughputFull = fullThroughput.value().has_value(),
              .isTimeFull = fullPerMember.value().has_value()};
    side.throughput = (side.isThroughputFull ? fullThroughput : throughput).value();
    if (const std::optional<double> rate = (side.isTimeFull ? fullPerMember : perMember).value();
        rate > 0)
        side.secondsPerRecord = 1 / *rate;
    return side;
}

ReleaseCheck::ReleaseCheck(Millis deploy, const std::vector<Millis> &allDeploys)
    : m_deploy(deploy)
    , m_from(deploy - stretchLength)
    , m_to(deploy + settlingTime + stretchLength)
{
    for (const Millis other : allDeploys) {
        if (other < deploy)
            m_from = std::clamp(other + settlingTime, m_from, deploy);
        else if (other > deploy)
            m_to = std::min(m_to, other);
    }
}

void ReleaseCheck::add(const Sample &sample)
{
    const Cell &total = sample.frame.total;
    if (!sample.groupSample || std::isnan(total.out) || total.isPartial(Metric::Out))
        return;
    // The peak of half a minute is close to a rate that is itself an average. A longer one is not.
    if (sample.isThinned && sample.end - sample.begin > 45s)
        return;
    const GroupSample &groupSample = *sample.groupSample;
    const Millis settled =
        m_deploy + std::max(settlingTime, fromSeconds(3 * groupSample.commitInterval.value_or(0)));
    const bool isBefore = sample.begin >= m_from && sample.end <= m_deploy;
    if (!isBefore && (sample.begin < settled || sample.end > m_to))
        return;

    Stretch &stretch = (isBefore ? m_before : m_after).at(groupSample.members == 0 ? 0 : 1);
    const double weight = toSeconds(sample.end - sample.begin);
    stretch.members = groupSample.members;
    stretch.throughput.add(total.out, weight);
    if (groupSample.isSaturated)
        stretch.fullThroughput.add(total.out, weight);
    if (const double working =
            std::min(groupSample.members.value_or(0), double(sample.frame.rows.size()));
        working > 0)
        stretch.perMember.add(total.out / working, weight);
    if (groupSample.perMember)
        stretch.fullPerMember.add(*groupSample.perMember, weight);
}

ReleaseCheck::Report ReleaseCheck::report(Millis now) const
{
    // A pause between two sets of consumers says nothing of the speed of either.
    const auto sideOf = [](const std::array<Stretch, 2> &stretches) {
        return stretches.at(stretches[1].throughput.seconds > 0 ? 1 : 0).side();
    };
    Report report{.before = sideOf(m_before), .after = sideOf(m_after), .isFinal = now > m_to};
    if (!report.before.throughput)
        report.verdict = NoData;
    else if (!report.after.throughput)
        report.verdict = report.isFinal ? NoData : Measuring;
    else if (hasSlowed(report) || hasFallen(report))
        report.verdict = Regression;
    else
        report.verdict = hasHeld(report) ? NoRegression : TooLittleBacklog;
    return report;
}

QString verdictText(const ReleaseCheck::Report &report)
{
    const ReleaseCheck::Side &before = report.before;
    const ReleaseCheck::Side &after = report.after;
    switch (report.verdict) {
    case ReleaseCheck::NoData:
        return before.throughput ? Tr::tr("Cannot tell: too little was measured after it.")
                                 : Tr::tr("Cannot tell: too few samples are kept from before it.");
    case ReleaseCheck::Measuring:
        return Tr::tr("Measuring: the rates need about two minutes to settle.");
    case ReleaseCheck::TooLittleBacklog:
        return Tr::tr("Too little backlog to tell. Consumers show their full speed only when they "
                      "are behind.");
    case ReleaseCheck::NoRegression:
        return Tr::tr("No regression.");
    case ReleaseCheck::Regression:
        break;
    }
    QStringList parts;
    if (hasSlowed(report))
        parts << (before.isTimeFull ? Tr::tr("time per record up %1%")
                                    : Tr::tr("time per record up at least %1%"))
                     .arg(percentText(*after.secondsPerRecord / *before.secondsPerRecord));
    if (hasFallen(report))
        parts << Tr::tr("throughput down %1%")
                     .arg(percentText(*after.throughput / *before.throughput));
    return Tr::tr("Regression: %1.").arg(parts.join(u", "_s));
}

QString throughputText(const ReleaseCheck::Side &side)
{
    if (!side.throughput)
        return unknownMark;
    return (side.isThroughputFull ? Tr::tr("%1/s") : Tr::tr("≥ %1/s"))
        .arg(formatRate(*side.throughput));
}

QString timePerRecordText(const ReleaseCheck::Side &side)
{
    if (!side.secondsPerRecord)
        return unknownMark;
    const double milliseconds = *side.secondsPerRecord * 1000;
    return (side.isTimeFull ? Tr::tr("%1 ms") : Tr::tr("≤ %1 ms"))
        .arg(milliseconds < 1 ? QString::number(milliseconds, 'g', 2) : formatRate(milliseconds));
}

QString membersText(const ReleaseCheck::Side &side)
{
    return side.members ? formatExact(qint64(*side.members)) : unknownMark;
}

} // namespace lagwarden
