// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/timetargets.h"

#include "core/assessment/wording.h"
#include "core/base/text.h"

namespace lagwarden {
namespace {

constexpr int sampleLength = 20;
constexpr Millis clockSkew = 1min;

constexpr int maxScanned = 50'000;

/// The first record from `from` on that is stamped from `time` on, but not in the future. Past the
/// first `maxScanned` it halves the range by the middle stamp of a few records.
Result<std::optional<Mark>> searchByReading(const Move &move, qint64 from, Millis time, Millis now,
                                            ClusterInspector &inspector,
                                            const std::stop_token &stop)
{
    const auto readFrom = [&](qint64 offset, int count) -> Result<std::vector<Mark>> {
        const RecordsReply reply = inspector.read({move.id, offset, count}, stop);
        if (reply.fault != Fault::None || (std::ssize(reply.records) < count && !reply.endsAt))
            return Failure();
        std::vector<Mark> marks;
        for (const Record &record : reply.records) {
            if (record.timestamp && *record.timestamp <= now + clockSkew)
                marks.push_back({record.offset, *record.timestamp});
        }
        return marks;
    };
    constexpr int runLength = 2000;
    const auto isLateEnough = [time](Mark mark) { return mark.time >= time; };
    for (const qint64 limit = from + maxScanned; from < limit; from += runLength) {
        if (from >= move.end)
            return std::optional<Mark>();
        const Result<std::vector<Mark>> run = readFrom(from, runLength);
        if (!run)
            return run.failure();
        if (const auto found = std::ranges::find_if(*run, isLateEnough); found != run->end())
            return std::optional(*found);
    }
    qint64 to = move.end;
    while (to - from > sampleLength) {
        const qint64 middle = from + (to - from) / 2;
        Result<std::vector<Mark>> sample = readFrom(middle, 3);
        if (!sample)
            return sample.failure();
        std::ranges::sort(*sample, {}, &Mark::time);
        // In doubt it goes back, which replays records rather than skips them.
        const bool isEarly = !sample->empty() && (*sample)[sample->size() / 2].time < time;
        (isEarly ? from : to) = middle;
    }
    const Result<std::vector<Mark>> rest = readFrom(from, 2 * sampleLength);
    if (!rest)
        return rest.failure();
    const auto found = std::ranges::find_if(*rest, isLateEnough);
    if (found != rest->end())
        return std::optional(*found);
    return to == move.end && !rest->empty() ? Result(std::optional<Mark>()) : Failure();
}

/// Whether the records that follow it are all stamped well before the time asked for.
bool isOutlier(const RecordsReply &run, Millis time)
{
    return run.records.size() == sampleLength
           && std::all_of(run.records.begin() + 1, run.records.end(), [time](const Record &record) {
                  return record.timestamp && *record.timestamp < time - clockSkew;
              });
}

} // namespace

Result<std::vector<Notice>> aimAtTime(std::vector<Move> &moves, Millis time,
                                      const Snapshot &snapshot, ClusterInspector &inspector,
                                      bool readsRecords, const std::stop_token &stop)
{
    std::vector<TimeQuery> queries;
    queries.reserve(moves.size());
    for (const Move &move : moves)
        queries.push_back({move.id, *readableLog(snapshot, move.id)->leader, time});
    std::vector<TimeReply> replies = inspector.lookUp(queries, stop);

    const Millis now = snapshot.at.utc;
    std::vector<TopicPartition> corrected;
    std::vector<TopicPartition> sampled;
    std::vector<RecordQuery> doubted;
    for (size_t i = 0; Move & move : moves) {
        TimeReply &reply = replies[i++];
        if (reply.fault != Fault::None)
            return Failure{
                Tr::tr("The leader of %1 did not look the time up.").arg(nameOf(move.id)),
                Tr::tr("Try again.")};
        if (reply.first && reply.first->time > std::max(now, time) + clockSkew && time <= now) {
            const Result<std::optional<Mark>> found =
                readsRecords
                    ? searchByReading(move, reply.first->offset, time, now, inspector, stop)
                    : Failure();
            if (!found)
                return Failure{
                    Tr::tr("A record of %1 is stamped in the future, so the broker cannot find "
                           "that time.")
                        .arg(nameOf(move.id)),
                    Tr::tr("Reading the records did not find it either. Give an offset instead.")};
            if ((*found ? (*found)->offset : move.end) - reply.first->offset > maxScanned)
                sampled.push_back(move.id);
            reply.first = *found;
            corrected.push_back(move.id);
        } else if (reply.first && reply.first->time > time + clockSkew && readsRecords) {
            doubted.push_back({move.id, reply.first->offset, sampleLength});
        }
        move.nothingThatLate = !reply.first;
        move.to = {reply.first ? reply.first->offset : move.end};
        if (reply.first) {
            move.landing = reply.first->time;
            move.end = std::max(move.end, reply.first->offset + 1); // It was read a moment earlier.
        }
    }

    std::vector<TopicPartition> implausible;
    qint64 byteBudget = 16'000'000;
    if (!doubted.empty()) {
        for (size_t i = 0; const RecordsReply &run : inspector.peek(doubted, byteBudget, stop)) {
            if (isOutlier(run, time))
                implausible.push_back(doubted[i].partition);
            ++i;
        }
    }
    std::vector<Notice> cautions;
    if (!implausible.empty())
        cautions.push_back({Severity::Critical,
                            Tr::tr("The target is implausible on %1.").arg(namesOf(implausible)),
                            Tr::tr("The records after it are stamped well before that time, and "
                                   "would be replayed too. Give an offset instead.")});
    if (!sampled.empty())
        cautions.push_back(
            {Severity::Critical,
             Tr::tr("The target on %1 was found from samples.").arg(namesOf(sampled)),
             Tr::tr("Where timestamps are out of order, earlier records may be that late too. "
                    "Check where it lands.")});
    if (!corrected.empty())
        cautions.push_back(
            {Severity::Warning,
             Tr::tr("A record of %1 is stamped in the future.").arg(namesOf(corrected)),
             Tr::tr("The broker's answer there was implausible, so the target was "
                    "found by reading. Apache's tool would go further back.")});
    return cautions;
}

} // namespace lagwarden
