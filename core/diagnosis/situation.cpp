// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/situation.h"

#include "core/analysis/groupmeter.h"
#include "core/analysis/lag.h"

#include <algorithm>

namespace lagwarden {

namespace {

constexpr double smallBacklog = 50;
constexpr qint64 tinyBacklog = 10;
constexpr Millis leastPatience = 15s;
constexpr Millis longWait = 5min;

Millis patienceFor(Millis commitInterval, Millis pace)
{
    return std::max({leastPatience, commitInterval * 5 / 2, 3 * pace});
}

/// A single offset is as likely a transaction's marker as a record.
bool isTiny(const Rows &rows)
{
    qint64 total = 0;
    for (const PartitionLag *row : rows)
        total += readable(*row) > 1 ? readable(*row) : 0;
    return total <= tinyBacklog;
}

Millis oldestOf(const Rows &rows)
{
    Millis oldest{};
    for (const PartitionLag *row : rows)
        oldest = std::max({oldest, row->age.value.value_or(0ms), row->progress.unmovedFor});
    return oldest;
}

bool isOverdue(const PartitionLag &row, const Situation &situation, Millis pace)
{
    const GroupLag &group = situation.group;
    const Millis unmoved = row.progress.unmovedFor;
    if (group.commitInterval)
        return unmoved >= std::max(situation.patience,
                                   patienceFor(row.progress.commitInterval.value_or(0ms), pace));

    // No commit has been seen, so only the defaults of common clients say what is too long:
    // 5 s plain, 30 s in Streams, 60 s in Connect, and checkpoints of up to a quarter of an hour.
    const Millis waited = oldestOf({&row});
    if (group.members.empty() && situation.past.readsWithoutMembers)
        return unmoved >= 15min || (unmoved >= 1min && waited >= 30min);
    return unmoved >= situation.patience
           && waited >= (group.name.startsWith(u"connect-") ? 90s : 45s);
}

/// Members that commit rarely do so each at its own time. Members that hang do so together.
bool mayCommitRarely(const Situation &situation)
{
    std::map<std::optional<int>, Rows> owned;
    for (const PartitionLag *row : situation.waiting)
        owned[row->member].push_back(row);
    Millis least = Millis::max();
    Millis most{};
    for (const auto &[member, rows] : owned) {
        least = std::min(least, oldestOf(rows));
        most = std::max(most, oldestOf(rows));
    }
    return !situation.group.commitInterval && most < 15min && least < most * 4 / 5 - 5s;
}

bool isHeld(const PartitionLag &row)
{
    // Unread, the last transaction's marker still counts as one offset to read.
    return row.held > 0 && readable(row) <= 1
           && row.progress.heldFor >= std::max<Millis>(20s, row.progress.longestHold * 5 / 2);
}

/// Under backlog a consumer reads its partitions in turns, and a turn can be long.
Rows stuckAmong(const Rows &overdue, const Situation &situation)
{
    const GroupLag &group = situation.group;
    const Millis interval = group.commitInterval.value_or(0ms);
    std::set<std::optional<int>> busy;
    for (const PartitionLag *row : situation.waiting) {
        const double usual = row->in.perSecond.value_or(0) * toSeconds(interval + 8s);
        const bool movedLately = row->progress.unmovedFor < situation.patience;
        if (movedLately && double(row->progress.trough) > std::max(smallBacklog, usual))
            busy.insert(row->member);
    }
    Rows stuck;
    for (const PartitionLag *row : overdue) {
        // Members stop, and start again, up to one commit interval apart.
        const Millis othersMovedFor =
            std::min(row->progress.unmovedFor - group.stillFor, situation.past.movingFor);
        const bool mayBeWaitingItsTurn =
            busy.contains(row->member) || readable(*row) <= tinyBacklog;
        if (readable(*row) > 1 && othersMovedFor >= situation.patience / 2
            && (!mayBeWaitingItsTurn || row->progress.unmovedFor >= longWait))
            stuck.push_back(row);
    }
    return isTiny(stuck) ? Rows() : stuck;
}

Lane::Course courseOf(const Lane &lane, const Situation &situation, Millis pace)
{
    using enum Lane::Course;
    const Millis interval = situation.group.commitInterval.value_or(0ms);
    const bool isLate = lane.backlog > tinyBacklog && !isTiny(lane.rows)
                        && oldestOf(lane.rows) >= longWait + 3 * interval;
    const auto exceeds = [&](Millis worth) {
        return isLate || lane.backlog > std::max(smallBacklog, lane.in * toSeconds(pace + worth));
    };
    // A commit is seen up to a poll late, and may itself trail the reading.
    const Millis ripple = 3s + interval / 10;
    if (!exceeds(ripple) || isTiny(lane.rows))
        return Calm;
    if (lane.span == 0ms)
        return Measuring;
    const double growth = lane.in - lane.out;
    if (growth > lane.error)
        return Growing;
    if (growth < -lane.error)
        return situation.past.wasBehind || exceeds(interval + 6s) ? Draining : Calm;
    if (!exceeds(interval + (situation.past.wasBehind ? 10s : 30s)))
        return Calm;
    return lane.span < 24s ? Measuring : Level;
}

Lane laneOf(std::optional<int> member, Rows rows, const Situation &situation, Millis pace)
{
    Lane lane{.member = member, .rows = std::move(rows)};
    double untraced = 0;
    double weights = 0;
    double spans = 0;
    double ages = 0;
    for (const PartitionLag *row : lane.rows) {
        const Progress &progress = row->progress;
        const bool isRecent = progress.troughAge < situation.patience;
        const bool isTraced = progress.trend && isRecent;
        const double backlog = double(isRecent ? progress.trough : readable(*row));
        lane.backlog += backlog;
        lane.in += isTraced ? progress.trend->in : row->in.perSecond.value_or(0);
        if (isTraced) {
            const double weight = progress.trend->out + 1e-3;
            lane.out += progress.trend->out;
            weights += weight;
            spans += weight * toSeconds(progress.trend->span);
            ages += weight * toSeconds(progress.troughAge);
        } else if (progress.unmovedFor < situation.patience || !situation.group.commitInterval) {
            lane.out += row->in.perSecond.value_or(0);
            untraced += backlog;
        }
    }
    if (weights > 0 && untraced <= lane.backlog / 10) {
        lane.span = fromSeconds(spans / weights);
        lane.backlogAge = fromSeconds(ages / weights);
        lane.error = rateError(lane.span, pace) * std::max(lane.in, lane.out);
    }
    lane.course = courseOf(lane, situation, pace);
    return lane;
}

/// Where nobody is known to own the partitions, each is taken to have a reader of its own, unless
/// they are seen to take turns.
void sortIntoLanes(Situation &situation, const Rows &rows, Millis pace)
{
    std::map<std::optional<int>, Rows> owned;
    for (const PartitionLag *row : rows)
        owned[row->member].push_back(row);
    const auto waitsItsTurn = [](const PartitionLag *row) {
        const std::optional<Trend> &trend = row->progress.trend;
        return readable(*row) > smallBacklog
               && row->progress.unmovedFor
                      >= std::max<Millis>(4s, 2 * row->progress.commitInterval.value_or(0ms))
               && (!trend || row->progress.troughAge < row->progress.unmovedFor);
    };
    for (auto &[member, its] : owned) {
        if (member || std::ranges::any_of(its, waitsItsTurn)) {
            situation.lanes.push_back(laneOf(member, std::move(its), situation, pace));
            continue;
        }
        for (const PartitionLag *row : its)
            situation.lanes.push_back(laneOf({}, {row}, situation, pace));
    }
}

} // namespace

qint64 Skip::offsets() const
{
    qint64 sum = 0;
    for (const auto &[partition, range] : ranges)
        sum += range.to - range.from;
    return sum;
}

std::vector<const Lane *> Situation::lanesWhere(bool (Lane::*test)() const) const
{
    std::vector<const Lane *> found;
    for (const Lane &lane : lanes) {
        if ((lane.*test)())
            found.push_back(&lane);
    }
    return found;
}

bool Situation::isMeasuring() const
{
    const qsizetype measuring = std::ranges::count(lanes, Lane::Course::Measuring, &Lane::course);
    return measuring > std::ssize(lanesWhere(&Lane::isBehind)) / 4;
}

Situation situationOf(const GroupLag &group, const Recollection &past, Millis pace)
{
    Situation situation{.group = group,
                        .past = past,
                        .patience = patienceFor(group.commitInterval.value_or(0ms), pace)};
    Rows counted;
    Rows overdue;
    for (const PartitionLag &row : group.partitions) {
        if (row.topicLeft || !row.backlog)
            continue;
        (isHeld(row) ? situation.held : counted).push_back(&row);
        if (readable(row) > 0)
            situation.waiting.push_back(&row);
        if (readable(row) > 0 && isOverdue(row, situation, pace))
            overdue.push_back(&row);
    }

    const bool membersHaveGone =
        group.membersKnown && group.members.empty() && !past.readsWithoutMembers;
    const bool holdsARecord = std::ranges::any_of(situation.waiting, [](const PartitionLag *row) {
        return readable(*row) > 1 || row->age.doubt != Age::Doubt::NotRead;
    });
    situation.isStill = membersHaveGone ? holdsARecord
                                        : group.stillFor >= situation.patience && !isTiny(overdue)
                                              && !mayCommitRarely(situation);
    if (situation.isStill) {
        situation.stopped = situation.waiting;
        return situation;
    }
    situation.stopped = stuckAmong(overdue, situation);
    Rows moving;
    std::ranges::set_difference(counted, situation.stopped, std::back_inserter(moving));
    sortIntoLanes(situation, moving, pace);
    return situation;
}

} // namespace lagwarden
