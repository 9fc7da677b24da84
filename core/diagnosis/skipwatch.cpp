// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/skipwatch.h"

#include "core/analysis/lag.h"
#include "core/base/prefetch.h"
#include <algorithm>
#include <span>

namespace lagwarden {

namespace {

/// A reader passes the offsets that compaction has emptied at any speed.
bool isCompacted(const GroupLag &group, const PartitionLag &row)
{
    return std::ranges::lower_bound(group.topics, row.id.topic, {}, &TopicLag::name)->compacts;
}

/// Only a reader that was at full speed shows how fast it can be. Any other may have had
/// capacity to spare, or may have been repaired.
bool couldNotHaveRead(qint64 records, Millis time, const std::optional<double> &rate,
                      bool wasAtFullSpeed, std::optional<double> bestRate)
{
    constexpr double margin = 25;
    constexpr double fastReader = 100'000;
    const double limit = rate && wasAtFullSpeed
                             ? margin * *rate
                             : std::max(fastReader, margin * bestRate.value_or(0));
    return records >= 1000 && double(records) > limit * toSeconds(time);
}

} // namespace

void SkipWatch::note(const GroupLag &group, Instant at, const GroupPast &past, GroupNotes &notes)
{
    if (group.fault != Fault::None)
        return;
    prefetch(m_seen);
    const Millis gap = m_seenAt ? elapsed(*m_seenAt, at) : 0ms;
    const bool isEmpty = group.membersKnown && group.members.empty();
    // In a longer gap a consumer may have come, read and gone.
    const bool nobodyRead = isEmpty && m_wasEmpty && !past.readsWithoutMembers && gap <= 10s;
    bool moved = false;
    std::map<TopicPartition, Skip::Range> back;
    QVarLengthArray<Seen, 64> seenNow;
    auto before = m_seen.begin();
    for (const PartitionLag &row : group.partitions) {
        if (!row.backlog || !row.committed || row.topicLeft)
            continue;
        // Streams purges these up to its commit, which a sweep can read a moment too early.
        if (row.status == PartitionStatus::Expired && !row.isLostOneInDoubt
            && !isRepartitionTopic(row.id.topic))
            extend(notes.expired, row.id, {nextUnread(row) - *row.lost, nextUnread(row)}, at);
        Seen &seen =
            seenNow.emplace_back(Seen{row.id, nextUnread(row), nextUnread(row) + readable(row)});
        seen.committed = *row.committed;

        while (before != m_seen.end() && before->id < row.id)
            ++before;
        if (before == m_seen.end() || before->id != row.id)
            continue;
        const Seen &was = *before++;
        // A commit that now lies beyond the end was on a log that has been cut back or recreated.
        if (*row.committed < was.committed && was.committed <= *row.end)
            back[row.id] = {*row.committed, was.committed};
        if (*row.committed <= was.next) {
            seen.waited = readable(row) > 0 ? was.waited + gap : 0ms;
            continue;
        }
        moved = true;
        // What arrived since the last poll may have been read at any speed.
        const qint64 passed = std::min(*row.committed, was.end) - was.next;
        const Millis time = std::max(gap + was.waited, group.commitInterval.value_or(0ms));
        // A rate that was only ever seen under backlog may be a sick one. A repaired reader then
        // speeds up, but does not clear everything at a stroke.
        const bool wasAtFullSpeed = was.readerRate >= 0.85 * past.bestRate.value_or(0)
                                    && (past.sawItKeepUp || *row.committed >= was.end);
        // A reader that retention overtakes resets itself, and may commit again before the next
        // poll.
        const qint64 deleted = row.start.value_or(0) - was.next;
        const bool wasOvertaken = was.readerRate
                                      ? double(deleted) > 3 * *was.readerRate * toSeconds(time)
                                      : deleted > 0 && was.wasStopped;
        if (wasOvertaken && !isRepartitionTopic(row.id.topic))
            extend(notes.expired, row.id, {was.next, *row.start}, at);
        else if (nobodyRead ? passed > 0
                            : !isCompacted(group, row)
                                  && couldNotHaveRead(passed, time, was.readerRate, wasAtFullSpeed,
                                                      past.bestRate))
            extend(notes.jumped, row.id, {was.next, *row.committed}, at);
    }

    if (!isEmpty)
        m_movesWhileEmpty = 0;
    else if (m_wasEmpty && moved && ++m_movesWhileEmpty == 3 && !past.readsWithoutMembers)
        notes.jumped
            .reset(); // They were not resets: it has stopped joining, and reads as Flink does.
    if (notes.jumped)
        m_leaptAt = notes.jumped->at.steady;
    excuseIntendedLeaps(notes.jumped);
    noteRewind(group, back, at.utc);
    m_wasEmpty = isEmpty;
    m_seen.assign(std::move_iterator(seenNow.begin()), std::move_iterator(seenNow.end()));
    m_seenAt = at;
}

void SkipWatch::noteRewind(const GroupLag &group, const std::map<TopicPartition, Skip::Range> &back,
                           Millis now)
{
    constexpr Millis shownAfterwards = 5min;
    // Around a rebalance a late commit can undo the last few seconds.
    double excess = -smallBacklog;
    for (const PartitionLag &row :
         back.empty() ? std::span<const PartitionLag>() : group.partitions) {
        if (const auto range = back.find(row.id); range != back.end())
            excess +=
                double(range->second.to - range->second.from) - row.in.perSecond.value_or(0) * 10;
    }
    if (excess > 0 && group.protocol != GroupProtocol::Share) {
        if (!m_rewind || m_rewind->doneAt)
            m_rewind = {.at = now};
        for (const auto &[id, range] : back) {
            Skip::Range &known = m_rewind->ranges.try_emplace(id, range).first->second;
            known = {std::min(known.from, range.from), std::max(known.to, range.to)};
        }
    }
    if (!m_rewind)
        return;
    std::erase_if(m_rewind->ranges, [this](const auto &entry) {
        const auto target = m_intended.find(entry.first);
        return target != m_intended.end() && target->second <= entry.second.from;
    });
    const bool isRereading = std::ranges::any_of(group.partitions, [&](const PartitionLag &row) {
        const auto range = m_rewind->ranges.find(row.id);
        return range != m_rewind->ranges.end() && !row.topicLeft && row.backlog != 0
               && row.committed < range->second.to;
    });
    if (!isRereading && !m_rewind->doneAt)
        m_rewind->doneAt = now;
    if (m_rewind->ranges.empty() || now - m_rewind->doneAt.value_or(now) > shownAfterwards)
        m_rewind.reset();
}

void SkipWatch::setIntended(Offsets offsets)
{
    if (offsets != m_intended && !offsets.empty() && !readsWithoutMembers())
        m_movesWhileEmpty = 0; // Several resets in a row are not a job that commits.
    m_intended = std::move(offsets);
}

void SkipWatch::excuseIntendedLeaps(std::optional<Skip> &jumped) const
{
    if (!jumped)
        return;
    std::erase_if(jumped->ranges, [this](const auto &entry) {
        const auto target = m_intended.find(entry.first);
        // Consumers that were restarted before the next poll have read on from the target.
        return target != m_intended.end() && entry.second.from < target->second
               && target->second <= entry.second.to;
    });
    if (jumped->ranges.empty())
        jumped.reset();
}

/// The partition must have been noted in this poll.
SkipWatch::Seen &SkipWatch::seenAt(const TopicPartition &id)
{
    const auto seen = std::ranges::lower_bound(m_seen, id, std::less(), &Seen::id);
    return m_seen.at(size_t(seen - m_seen.begin()));
}

void SkipWatch::noteReaders(const Situation &situation)
{
    for (const PartitionLag *row : situation.stopped) {
        if (row->committed)
            seenAt(row->id).wasStopped = !situation.past.readsWithoutMembers;
    }
    for (const Reader *reader : situation.readersWhere(&Reader::isBehind)) {
        if (reader->out == 0)
            continue;
        for (const PartitionLag *row : reader->rows) {
            if (row->committed)
                seenAt(row->id).readerRate = reader->out;
        }
    }
}

} // namespace lagwarden
