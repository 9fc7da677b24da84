// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/situation.h"

#include "core/analysis/groupmeter.h"
#include "core/diagnosis/turns.h"

#include <algorithm>

namespace lagwarden {

namespace {

constexpr qint64 tinyBacklog = 10;
constexpr Millis minPatience = 15s;
constexpr Millis longWait = 5min;

/// Members commit by a timer, and are late by at most a restart. Checkpoints vary more.
Millis patienceFor(const GroupLag &group, Millis commitInterval, Millis pace)
{
    Millis patience = commitInterval * 5 / 2;
    if (!group.members.empty())
        patience = std::min(patience, std::max(commitInterval + 50s, commitInterval * 7 / 4));
    return std::max({minPatience, patience, 3 * pace});
}

/// Whether Lagwarden has read the first unread offset, and found a record still to be consumed.
bool holdsRecord(const PartitionLag &row)
{
    return readable(row) > 0 && !row.mayBeRead && row.age.doubt != Age::Doubt::NotRead;
}

/// A few offsets that have not been read are as likely transactions' markers as records.
bool isTiny(const Rows &rows)
{
    qint64 total = 0;
    for (const PartitionLag *row : rows) {
        if (holdsRecord(*row))
            return false;
        total += readable(*row) > 1 ? readable(*row) : 0;
    }
    return total <= tinyBacklog;
}

/// A slow member commits more rarely than the rest of its group.
Millis patienceFor(const PartitionLag &row, const Situation &situation)
{
    return std::max(
        situation.patience,
        patienceFor(situation.group, row.progress.commitInterval.value_or(0ms), situation.pace));
}

bool isOverdue(const PartitionLag &row, const Situation &situation)
{
    const GroupLag &group = situation.group;
    const Millis unmoved = row.progress.unmovedFor;
    if (situation.isRestarting && row.progress.passedBy == 0)
        return false; // Its member may still be on its first batch.
    if (group.commitInterval)
        return unmoved >= patienceFor(row, situation);

    // No commit has been seen, so only the defaults of common clients say what is too long.
    // Checkpoints can be a quarter of an hour apart.
    const Millis waited = oldestOf({&row});
    if (group.members.empty() && situation.past.readsWithoutMembers)
        return unmoved >= 15min || (unmoved >= 1min && waited >= 30min);
    return unmoved >= situation.patience && waited >= longestUsualWait(group);
}

/// Members that commit rarely do so each at its own time. Members that hang do so together.
bool mayCommitRarely(const Situation &situation)
{
    std::map<std::optional<int>, Rows> owned;
    for (const PartitionLag *row : situation.waiting)
        owned[row->member].push_back(row);
    Millis min = Millis::max();
    Millis max{};
    for (const auto &[member, rows] : owned) {
        min = std::min(min, oldestOf(rows));
        max = std::max(max, oldestOf(rows));
    }
    return !situation.group.commitInterval && max < 15min && min < max * 4 / 5 - 5s;
}

bool isHeld(const PartitionLag &row)
{
    // Unread, the last transaction's marker still counts as one offset to read.
    return row.held > 0 && readable(row) <= 1
           && row.progress.heldFor >= std::max<Millis>(20s, row.progress.longestHold * 5 / 2);
}

/// A slow member can take very long over one fetch of small records.
bool hasWaitedTooLong(const PartitionLag &row)
{
    constexpr qint64 recordsInFetch = 10'000;
    const qint64 passedBy = row.progress.passedBy;
    return row.progress.unmovedFor
           >= (passedBy > 0 && passedBy < recordsInFetch ? 6 : 1) * longWait;
}

Rows stuckAmong(const Rows &overdue, const Situation &situation, const Turns &turns)
{
    const GroupLag &group = situation.group;
    Rows stuck;
    for (const PartitionLag *row : overdue) {
        // Members stop, and start again, up to one commit interval apart.
        const Millis othersMovedFor =
            std::min(row->progress.unmovedFor - group.stillFor, situation.past.movingFor);
        const bool mayBeWaitingItsTurn = (turns.isReaderBusy(*row) && !turns.isPassedOver(*row))
                                         || (readable(*row) <= tinyBacklog && !holdsRecord(*row));
        if ((readable(*row) > 1 || holdsRecord(*row)) && othersMovedFor >= situation.patience / 2
            && (!mayBeWaitingItsTurn || hasWaitedTooLong(*row)))
            stuck.push_back(row);
    }
    return isTiny(stuck) ? Rows() : stuck;
}

/// Whether no member has the row and its commit stands still, or its member has never committed it.
bool isLeftUnread(const PartitionLag &row, const Situation &situation, const Turns &turns)
{
    if (situation.past.loop && row.ownership == Ownership::Unassigned)
        return false; // Its owner has just left, once again.
    // Between the two rounds of a cooperative rebalance the group is stable, and some have no
    // owner.
    if (row.ownership == Ownership::Unassigned && row.committed
        && row.age.value.value_or(minPatience) < minPatience)
        return false;
    if (row.ownership == Ownership::Unassigned || row.ownership == Ownership::Unsubscribed)
        return !row.mayBeRead
               && (row.progress.moves == 0 || row.progress.unmovedFor >= situation.patience);
    return !row.committed && row.ownership == Ownership::Assigned
           && (!turns.isReaderBusy(row) || turns.isPassedOver(row)
               || row.progress.unmovedFor >= longWait);
}

/// Whether it has waited for longer than the group's commits, or its own turns, have taken before.
bool isPaused(const PartitionLag &row, const Reader &reader, const Situation &situation)
{
    const GroupLag &group = situation.group;
    const Progress &progress = row.progress;
    if (!row.committed)
        return true;
    if (group.commitInterval) {
        const Millis interval =
            std::max(*group.commitInterval, progress.commitInterval.value_or(0ms));
        const Millis usual = reader.isBehind() ? std::max<Millis>(7s, interval * 3 / 2)
                                               : patienceFor(group, interval, 0ms);
        return progress.unmovedFor >= std::max(usual, progress.longestWait * 3 / 2);
    }
    // No commit has been seen, so the record's age is all there is to go by.
    const std::optional<Millis> &retention =
        std::ranges::lower_bound(group.topics, row.id.topic, {}, &TopicLag::name)->retention;
    const Millis usual = situation.past.readsWithoutMembers ? 15min : longestUsualWait(group);
    return reader.state == Reader::State::Calm && holdsRecord(row)
           && oldestOf({&row}) >= std::min(usual, retention.value_or(Millis::max()) / 4);
}

void findPauses(Situation &situation)
{
    const GroupLag &group = situation.group;
    for (const Reader &reader : situation.readers) {
        for (const PartitionLag *row : reader.rows) {
            if (readable(*row) <= 1 && !holdsRecord(*row))
                continue;
            if (isPaused(*row, reader, situation))
                situation.paused.push_back(row);
            else if (!group.commitInterval && (group.members.empty() || oldestOf({row}) >= 10s))
                situation.isUnproven = true;
        }
    }
}

Reader::State stateOf(const Reader &reader, const Situation &situation)
{
    using enum Reader::State;
    const Millis interval = situation.group.commitInterval.value_or(0ms);
    const bool isLate = reader.backlog > tinyBacklog && !isTiny(reader.rows)
                        && oldestOf(reader.rows) >= longWait + 3 * interval;
    const auto exceeds = [&](Millis worth) {
        return isLate
               || reader.backlog
                      > std::max(smallBacklog, reader.in * toSeconds(situation.pace + worth));
    };
    // A commit is seen up to a poll late, and may itself trail the reading.
    const Millis ripple = 3s + interval / 10;
    if (!exceeds(ripple) || isTiny(reader.rows))
        return Calm;
    if (reader.span == 0ms)
        return Measuring;
    const double growth = reader.in - reader.out;
    if (growth > reader.error)
        return Growing;
    if (growth < -reader.error)
        return situation.past.wasBehind || exceeds(interval + 6s) ? Draining : Calm;
    if (!exceeds(interval + (situation.past.wasBehind ? 10s : 30s)))
        return Calm;
    return reader.span < 24s ? Measuring : Level;
}

Reader readerOf(std::optional<int> member, Rows rows, const Situation &situation)
{
    Reader reader{.member = member, .rows = std::move(rows)};
    double untraced = 0;
    double weights = 0;
    double spans = 0;
    double ages = 0;
    for (const PartitionLag *row : reader.rows) {
        const Progress &progress = row->progress;
        const Millis patience = patienceFor(*row, situation);
        const bool isRecent = progress.troughAge < patience;
        const bool isTraced = progress.trend && isRecent;
        const double backlog = double(isRecent ? progress.trough : readable(*row));
        reader.backlog += backlog;
        reader.in += isTraced ? progress.trend->in : row->in.perSecond.value_or(0);
        if (isTraced) {
            const double weight = progress.trend->out + 1e-3;
            reader.out += progress.trend->out;
            weights += weight;
            spans += weight * toSeconds(progress.trend->span);
            ages += weight * toSeconds(progress.troughAge);
        } else if (row->committed
                   && (progress.unmovedFor < patience || !situation.group.commitInterval)) {
            reader.out += row->in.perSecond.value_or(0);
            untraced += backlog;
        }
    }
    if (weights > 0 && untraced <= reader.backlog / 10) {
        reader.span = fromSeconds(spans / weights);
        reader.backlogAge = fromSeconds(ages / weights);
        reader.error = rateError(reader.span, situation.pace) * std::max(reader.in, reader.out);
    }
    reader.state = stateOf(reader, situation);
    return reader;
}

/// Where nobody is known to own the partitions, each is taken to have a reader of its own, unless
/// they are seen to take turns.
void sortByReader(Situation &situation, const Rows &rows)
{
    const std::vector<MemberLag> &members = situation.group.members;
    std::vector<Rows> owned(members.size() + 1); // The first has the rows without an owner.
    for (size_t index = 0; const MemberLag &entry : members)
        owned[++index].reserve(size_t(entry.member.assignment.size()));
    for (const PartitionLag *row : rows)
        owned.at(row->member.value_or(-1) + 1).push_back(row);
    situation.readers.reserve(members.size());
    const auto waitsItsTurn = [](const PartitionLag *row) {
        const std::optional<Trend> &trend = row->progress.trend;
        return readable(*row) > smallBacklog
               && row->progress.unmovedFor
                      >= std::max<Millis>(4s, 2 * row->progress.commitInterval.value_or(0ms))
               && (!trend || row->progress.troughAge < row->progress.unmovedFor);
    };
    for (Rows &its : owned) {
        if (its.empty())
            continue;
        const std::optional<int> member = its.front()->member;
        if (member || std::ranges::any_of(its, waitsItsTurn)) {
            situation.readers.push_back(readerOf(member, std::move(its), situation));
            continue;
        }
        for (const PartitionLag *row : its)
            situation.readers.push_back(readerOf({}, {row}, situation));
    }
}

} // namespace

Millis oldestOf(const Rows &rows)
{
    Millis oldest{};
    for (const PartitionLag *row : rows)
        oldest = std::max({oldest, row->age.value.value_or(0ms), row->progress.unmovedFor});
    return oldest;
}

std::vector<const Reader *> Situation::readersWhere(bool (Reader::*test)() const) const
{
    std::vector<const Reader *> found;
    for (const Reader &reader : readers) {
        if ((reader.*test)())
            found.push_back(&reader);
    }
    return found;
}

double Situation::speedUnits() const
{
    double units = 0;
    for (const Reader &reader : readers)
        units += reader.speedUnits();
    return units;
}

bool Situation::isMeasuring() const
{
    const qsizetype measuring =
        std::ranges::count(readers, Reader::State::Measuring, &Reader::state);
    const qsizetype behind = std::ssize(readersWhere(&Reader::isBehind));
    return measuring > behind / 4 || (behind == 0 && (isUnproven || !paused.empty()));
}

bool Situation::lacksASpeed() const
{
    return std::ranges::any_of(readers, [](const Reader &reader) {
        return reader.span == 0ms && reader.backlog > smallBacklog;
    });
}

Totals Situation::presentTotals() const
{
    Totals present = group.totals;
    for (const Reader &reader : readers) {
        if (reader.span == 0ms)
            continue;
        present.in.sum += reader.in;
        present.out.sum += reader.out;
        for (const PartitionLag *row : reader.rows) {
            present.in.sum -= row->in.perSecond.value_or(0);
            present.out.sum -= row->out.perSecond.value_or(0);
        }
    }
    const auto grows = [](const Totals &totals) { return totals.in.sum > totals.out.sum; };
    return grows(present) == grows(group.totals) ? group.totals : present;
}

Situation situationOf(const GroupLag &group, const GroupPast &past, Millis pace)
{
    Situation situation{.group = group,
                        .past = past,
                        .pace = pace,
                        .patience = patienceFor(group, group.commitInterval.value_or(0ms), pace)};
    situation.isRestarting =
        !past.loop && past.churn.sinceReturn
        && *past.churn.sinceReturn < std::max(situation.patience, longestUsualWait(group));
    Rows counted;
    counted.reserve(group.partitions.size());
    situation.waiting.reserve(group.partitions.size());
    for (const PartitionLag &row : group.partitions) {
        if (row.topicLeft || !row.backlog)
            continue;
        (isHeld(row) ? situation.held : counted).push_back(&row);
        if (readable(row) > 0)
            situation.waiting.push_back(&row);
    }
    // Only a row that lacks a commit or is overdue asks about turns, and most groups have none.
    const bool hasDoubts = std::ranges::any_of(situation.waiting, [&](const PartitionLag *row) {
        return !row->committed || isOverdue(*row, situation);
    });
    const Turns turns(group, hasDoubts ? situation.waiting : Rows(), situation.patience);
    Rows overdue;
    std::erase_if(situation.waiting, [&](const PartitionLag *row) {
        if (isLeftUnread(*row, situation, turns))
            situation.unread.push_back(row);
        else if (row->committed && isOverdue(*row, situation))
            overdue.push_back(row);
        return !situation.unread.empty() && situation.unread.back() == row;
    });

    const bool membersHaveGone =
        group.membersKnown && group.members.empty() && !past.readsWithoutMembers;
    const bool holdsARecord = std::ranges::any_of(situation.waiting, [](const PartitionLag *row) {
        return readable(*row) > 1 || holdsRecord(*row);
    });
    situation.isStill = membersHaveGone ? holdsARecord
                                        : group.stillFor >= situation.patience && !isTiny(overdue)
                                              && !mayCommitRarely(situation);
    if (situation.isStill) {
        situation.stopped = situation.waiting;
        return situation;
    }
    std::ranges::set_union(stuckAmong(overdue, situation, turns),
                           past.loop ? past.loop->rows : Rows(),
                           std::back_inserter(situation.stopped));
    std::erase_if(counted, [&situation](const PartitionLag *row) {
        return std::ranges::binary_search(situation.stopped, row)
               || std::ranges::binary_search(situation.unread, row);
    });
    sortByReader(situation, counted);
    findPauses(situation);
    return situation;
}

} // namespace lagwarden
