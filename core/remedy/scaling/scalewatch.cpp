// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/scalewatch.h"

#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {
namespace {

const QStringList effectCodes{u"joining"_s,      u"measuring"_s, u"rose"_s,
                              u"measured"_s,     u"keeps-up"_s,  u"no-gain"_s,
                              u"falls-behind"_s, u"undone"_s,    u"never-arrived"_s};

/// Fits by least squares, which evens out the steps that commits make.
template<typename Point>
double slopeOf(const std::vector<Point> &points, double Point::*value)
{
    double meanTime = 0;
    for (const Point &point : points)
        meanTime += point.time / double(points.size());
    double rise = 0;
    double run = 0;
    for (const Point &point : points) {
        rise += (point.time - meanTime) * (point.*value - points.front().*value);
        run += (point.time - meanTime) * (point.time - meanTime);
    }
    return rise / run;
}

} // namespace

ScaleWatch::ScaleWatch(const ScalePlan &scale, QString changeId, Millis measureFor)
    : m_changeId(std::move(changeId))
    , m_from(scale.from)
    , m_to(scale.to)
    , m_before(scale.consumeRate)
    , m_measureFor(measureFor)
    , m_members(m_from)
{}

std::optional<AuditEvent> ScaleWatch::note(const GroupLag &group, Millis steady)
{
    if (m_state >= Undone || group.fault != Fault::None || !group.membersKnown)
        return std::nullopt;
    const State before = std::exchange(m_state, follow(group, steady));
    if (m_state == before || m_state <= Measuring)
        return std::nullopt;
    return AuditEvent{m_state == Undone ? Outcome::Overwritten : Outcome::Applied, detail()};
}

ScaleWatch::State ScaleWatch::follow(const GroupLag &group, Millis steady)
{
    m_members = int(group.members.size());
    m_began = m_began.value_or(steady);
    m_hasMoved = m_hasMoved || m_members != m_from;
    // A member that restarts is back sooner than this.
    const bool isAway = m_state == Joining ? m_hasMoved && m_members == m_from && m_from != m_to
                                           : m_members != m_to;
    m_awaySince = isAway ? m_awaySince.value_or(steady) : std::optional<Millis>();
    if (m_awaySince && steady - *m_awaySince >= std::min<Millis>(30s, m_measureFor))
        return Undone;
    if (m_state > Measuring)
        return m_state;
    if (m_members != m_to || group.state != GroupState::Stable) {
        m_points.clear();
        m_arrivedAt = steady;
        return m_state == Joining && steady - *m_began > longestJoin ? NeverArrived : m_state;
    }
    if (m_state == Joining)
        m_arrivedAt = steady;
    return measure(group, steady);
}

ScaleWatch::State ScaleWatch::measure(const GroupLag &group, Millis steady)
{
    const Millis commits = group.commitInterval.value_or(5s);
    if (steady - m_arrivedAt < commits) // Not every member has made its first commit.
        return Measuring;
    Point point{toSeconds(steady - m_arrivedAt)};
    for (const PartitionLag &row : group.partitions) {
        if (row.fault != Fault::None)
            return Measuring;
        point.committed += double(row.committed.value_or(0));
        point.end += double(row.committed ? row.end.value_or(0) : 0);
    }
    m_points.push_back(point);
    // What a member that keeps up has left is no more than two commits' worth.
    const auto hasCaughtUp = [commits](const MemberLag &member) {
        return double(member.totals.backlog.sum)
               <= member.totals.in.sum * toSeconds(2 * commits + 1s);
    };
    const auto caughtUp = std::ranges::count_if(group.members, [&](const MemberLag &member) {
        return !member.member.assignment.empty() && hasCaughtUp(member);
    });
    m_wasAtFullSpeed = m_wasAtFullSpeed && std::ranges::none_of(group.members, hasCaughtUp);
    if (m_points.size() < 3 || steady - m_arrivedAt < std::max(m_measureFor, 5 * commits))
        return Measuring;

    m_after = std::max(0.0, slopeOf(m_points, &Point::committed));
    const bool isAhead = *m_after >= 0.95 * slopeOf(m_points, &Point::end);
    if (m_to < m_from)
        return isAhead ? KeepsUp : FallsBehind;
    if (!m_before || m_from == 0)
        return Measured;
    // A quarter of what the new members should bring, and more than noise.
    const double enough = *m_before * (1 + std::max(0.02, 0.25 * (m_to - m_from) / m_from));
    if (*m_after > enough)
        return Rose;
    return isAhead && caughtUp * 2 >= m_members ? KeepsUp : NoGain;
}

QJsonObject ScaleWatch::detail() const
{
    return {{u"effect"_s, effectCodes.at(m_state)},
            {u"members"_s, m_members},
            {u"wanted"_s, m_to},
            {u"rate_before"_s, m_before ? std::round(*m_before) : QJsonValue()},
            {u"rate_after"_s, m_after ? std::round(*m_after) : QJsonValue()}};
}

Notice ScaleWatch::notice() const
{
    return *scalingEffect(detail());
}

std::optional<Notice> scalingEffect(const QJsonObject &detail)
{
    const qsizetype state = effectCodes.indexOf(detail[u"effect"].toString());
    if (state < 0)
        return std::nullopt;
    const QString members =
        Tr::tr("Members: %1 of %2.")
            .arg(formatExact(detail[u"members"].toInt()), formatExact(detail[u"wanted"].toInt()));
    const QString after = formatRate(detail[u"rate_after"].toDouble());
    const QString reads = Tr::tr("The group reads %1/s.").arg(after);
    const QString change = Tr::tr("It went from %1/s to %2/s.")
                               .arg(formatRate(detail[u"rate_before"].toDouble()), after);
    const QString controllers = Tr::tr("KEDA, an HPA or Argo CD will undo a plain kubectl scale. "
                                       "Change their own settings instead.");
    return std::array<Notice, 9>{
        {
            {Severity::Normal, Tr::tr("Waiting for the members"), members},
            {Severity::Normal, Tr::tr("The members are there"),
             Tr::tr("Measuring their throughput.")},
            {Severity::Normal, Tr::tr("Throughput rose"), change},
            {Severity::Normal, Tr::tr("The members are there"),
             reads + u' ' + Tr::tr("There is no earlier rate to compare.")},
            {Severity::Normal, Tr::tr("The group keeps up"), reads},
            {Severity::Warning, Tr::tr("Throughput did not rise"),
             change + u' ' + Tr::tr("The bottleneck lies elsewhere: look downstream.")},
            {Severity::Warning, Tr::tr("The group now falls behind"), reads},
            {Severity::Critical, Tr::tr("Something undid the change"),
             members + u' ' + controllers},
            {Severity::Critical, Tr::tr("The members never came"), members + u' ' + controllers},
        }}
        .at(size_t(state));
}

} // namespace lagwarden
