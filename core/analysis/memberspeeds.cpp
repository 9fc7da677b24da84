// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/memberspeeds.h"

#include "core/analysis/lag.h"

#include <algorithm>

namespace lagwarden {
namespace {

constexpr size_t commitsPerMember = 10;
constexpr double defaultMaxPollRecords = 500;

struct MemberProgress
{
    double backlog = 0;
    double out = 0;
    Millis commitInterval{};
    bool isTraced = true;
    double correction = 1;
};

std::vector<MemberProgress> progressByMember(const GroupLag &group)
{
    std::vector<MemberProgress> members(group.members.size());
    for (const PartitionLag &row : group.partitions) {
        if (!row.member)
            continue;
        MemberProgress &member = members.at(*row.member);
        const Progress &progress = row.progress;
        member.backlog += double(readable(row));
        member.isTraced = member.isTraced && progress.trend;
        if (!progress.trend)
            continue;
        member.out += progress.trend->out;
        member.commitInterval =
            std::max(member.commitInterval, progress.commitInterval.value_or(0ms));
    }
    return members;
}

} // namespace

/// Of the lines with no point below them, the closest is the highest at the points' mean time.
std::optional<double> MemberSpeeds::slopeUnder(const Points &points, Millis commitInterval)
{
    if (points.size() < 3)
        return std::nullopt;
    Millis sumOfTimes{};
    for (const Point &point : points)
        sumOfTimes += point.at - points.front().at;
    const Millis mean = points.front().at + sumOfTimes / std::ssize(points);
    double slope = 0;
    double lowest = std::numeric_limits<double>::max();
    for (const Point &from : points) {
        for (const Point &to : points) {
            if (from.at > mean || to.at <= mean)
                continue;
            const double speed = double(to.read - from.read) / toSeconds(to.at - from.at);
            const double height = double(from.read) + speed * toSeconds(mean - from.at);
            if (height < lowest) {
                lowest = height;
                slope = speed;
            }
        }
    }
    // A fifth more, since each commit is seen up to a poll late.
    const double batch = 1.2 * std::min(defaultMaxPollRecords, slope * toSeconds(commitInterval));
    const auto isNear = [&](const Point &point) {
        return double(point.read) <= lowest + slope * toSeconds(point.at - mean) + batch;
    };
    return std::ranges::all_of(points, isNear) ? std::optional(slope) : std::nullopt;
}

void MemberSpeeds::correctTrends(GroupLag &group, const std::map<QString, CommitRhythm> &rhythms,
                                 Millis at)
{
    std::map<QString, Points> former = std::exchange(m_points, {});
    const bool wasWatching = std::exchange(m_seenAt, at) >= at - 15s;
    if (group.protocol != GroupProtocol::Consumer)
        return;
    std::vector<MemberProgress> members = progressByMember(group);
    for (size_t i = 0; i < members.size(); ++i) {
        MemberProgress &member = members[i];
        const QString &id = group.members[i].member.id;
        const auto rhythm = rhythms.find(id);
        if (rhythm == rhythms.end())
            continue;
        const bool isNew = !m_points.insert(former.extract(id)).inserted;
        Points &points = m_points[id];
        if (member.backlog <= smallBacklog) {
            points.clear();
        } else if (isNew && wasWatching) {
            points.push_back({at, 0});
        } else if (const qint64 advance = rhythm->second.advanceAt(at); advance > 0) {
            // A new member's first commit has no trend either, but follows no standstill.
            if (!member.isTraced && points.size() > 1)
                points.clear();
            if (points.size() == commitsPerMember)
                points.erase(points.begin());
            points.push_back({at, points.empty() ? 0 : points.back().read + advance});
        }
        const std::optional<double> speed = slopeUnder(points, member.commitInterval);
        if (speed && member.isTraced && member.out > 0)
            member.correction = *speed / member.out;
    }
    for (PartitionLag &row : group.partitions) {
        if (row.member && row.progress.trend)
            row.progress.trend->out *= members.at(*row.member).correction;
    }
}

} // namespace lagwarden
