// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arrivals/endcurve.h"

#include "core/arrivals/partitionarrivals.h"

#include <cmath>

namespace lagwarden {
namespace {

/// A log whose next record comes within this time is being written to.
constexpr Millis briefPause = 3s;
constexpr Millis finestStep = 5s;

struct Question
{
    TracedTopic *topic;
    Millis time;
};

/// Returns times from `to` back to `from`, ever further apart, and no more than `max` of them.
std::vector<Millis> firstTimes(Millis from, Millis to, qint64 max)
{
    const Millis widest = std::max<Millis>(1min, (to - from) / 60);
    for (int stretch = 1;; stretch *= 2) {
        std::vector<Millis> times;
        for (Millis back = 0ms; back < to - from;
             back += stretch * std::clamp<Millis>(back / 8, 8s, widest))
            times.push_back(to - back);
        times.push_back(from);
        if (std::ssize(times) <= std::max<qint64>(max, 6))
            return times;
    }
}

EndCurve::Point pointOf(const TracedTopic &topic, const LogExtent &log, Millis asked,
                        const TimeReply &reply)
{
    if (!reply.first || reply.first->offset >= log.end.offset)
        return {log.end.offset, log.end.time, log.start == log.end.offset && log.start > 0};
    const Mark first = *reply.first;
    const bool mayCompact = topic.config.compacts || topic.config.fault != Fault::None;
    return {first.offset, std::max(asked, first.time),
            (first.offset <= log.start && log.start > 0)
                || (mayCompact && first.time - asked > briefPause)};
}

/// Gives each reply to `take(topic, index of the log, time, reply)`, and returns their number.
qint64 askAll(ClusterInspector &inspector, const std::vector<Question> &questions,
              const std::stop_token &stop, const auto &take)
{
    std::vector<TimeQuery> queries;
    for (const auto &[topic, time] : questions) {
        for (const LogExtent &log : topic->logs)
            queries.push_back({log.partition, log.leader, time});
    }
    if (queries.empty())
        return 0;
    const std::vector<TimeReply> replies = inspector.lookUp(queries, stop);
    for (auto reply = replies.begin(); const auto &[topic, time] : questions) {
        for (size_t index = 0; index < topic->logs.size(); ++index, ++reply) {
            if (reply->fault == Fault::None)
                take(*topic, index, time, *reply);
        }
    }
    return std::ssize(queries);
}

void takePoint(TracedTopic &topic, size_t index, Millis time, const TimeReply &reply)
{
    topic.curves[index].points[time] = pointOf(topic, topic.logs[index], time, reply);
}

/// One record from the future answers every later look-up, and with no stamps none is answered.
void checkStamps(TracedTopic &topic, size_t index, Millis time, const TimeReply &reply)
{
    const LogExtent &log = topic.logs[index];
    if (time > log.end.time)
        topic.hasWrongStamps |= reply.first && reply.first->offset < log.end.offset;
    else if (log.end.offset - log.start > 1)
        topic.hasWrongStamps |=
            !reply.first || !PartitionArrivals::isPlausible(reply.first->time, log.end.time + 1min);
}

/// Adds the middle of each stretch whose rate is clearly not that of a neighbour.
void questionChanges(TracedTopic &topic, Millis to, std::vector<Question> &questions)
{
    std::map<Millis, std::pair<double, size_t>> totals;
    for (const EndCurve &curve : topic.curves) {
        for (const auto &[time, point] : curve.points) {
            totals[time].first += double(point.offset);
            ++totals[time].second;
        }
    }
    std::erase_if(totals, [&](const auto &total) {
        return total.second.second < topic.curves.size() || total.first > to;
    });
    std::vector<RateSpan> spans;
    for (auto next = totals.begin(); next != totals.end() && std::next(next) != totals.end();) {
        const auto &[from, total] = *next++;
        spans.push_back({from, next->first,
                         (next->second.first - total.first) / toSeconds(next->first - from)});
    }
    for (size_t i = 0; i < spans.size(); ++i) {
        const RateSpan &span = spans[i];
        const auto differsFrom = [&span](const RateSpan &other) {
            const double seconds = toSeconds(std::min(span.to - span.from, other.to - other.from));
            const double higher = std::max(span.rate, other.rate);
            const double chance = 3 * std::sqrt(higher / seconds);
            return std::abs(span.rate - other.rate) > std::max(0.12 * higher, chance);
        };
        if (span.rate > 0 && span.to - span.from > finestStep
            && ((i > 0 && differsFrom(spans[i - 1]))
                || (i + 1 < spans.size() && differsFrom(spans[i + 1]))))
            questions.push_back({&topic, span.from + (span.to - span.from) / 2});
    }
}

} // namespace

std::optional<qint64> EndCurve::at(Millis time, const CommitAt &commitAt) const
{
    const std::optional<qint64> commit = commitAt(time);
    const auto next = points.upper_bound(time);
    if (next == points.begin() || next == points.end())
        return std::nullopt;
    const auto &[askedAt, before] = *std::prev(next);
    const auto &[nextAskedAt, after] = *next;
    const bool isFlat = time <= before.nextAt || after.offset <= before.offset;
    if (const Point &decisive = isFlat ? before : after; decisive.isUpperBound)
        return commit >= decisive.offset ? commit : std::nullopt;
    qint64 end = isFlat ? before.offset : before.offset + 1;
    // Between two pauses the records may have come in a late burst. A straight line would then
    // show a backlog that never was.
    const bool liesBetweenPauses = before.nextAt - askedAt > briefPause
                                   && after.nextAt - nextAskedAt > briefPause
                                   && nextAskedAt - askedAt > 2 * finestStep;
    if (!isFlat && !liesBetweenPauses)
        end += qint64(double(after.offset - end) * toSeconds(time - before.nextAt)
                      / toSeconds(nextAskedAt - before.nextAt));
    // So would a burst on a steady trickle. A group that was caught up at both look-ups, and is
    // committing now, is taken to be caught up between them.
    constexpr Millis commitDelay = 6s;
    const std::optional<qint64> soon = commitAt(time + commitDelay);
    if (soon < end && nextAskedAt - askedAt <= 2min && commitAt(time - 2 * commitDelay) < soon
        && commitAt(askedAt + commitDelay) >= before.offset
        && commitAt(nextAskedAt + commitDelay) >= after.offset)
        end = soon.value_or(end);
    return std::max(end, commit.value_or(0));
}

void traceEnds(ClusterInspector &inspector, std::map<QString, TracedTopic> &topics, Millis from,
               Millis to, qint64 &lookUps, QDeadlineTimer deadline, const std::stop_token &stop)
{
    constexpr int maxRounds = 4;
    constexpr qint64 maxTimesInRound = 40;
    qint64 partitions = 0;
    std::vector<Question> questions;
    for (auto &[name, topic] : topics) {
        topic.curves.resize(topic.logs.size());
        partitions += std::ssize(topic.logs);
        if (!topic.logs.empty())
            questions.insert(questions.end(),
                             {{&topic, 0ms}, {&topic, topic.logs.front().end.time + 5s}});
    }
    lookUps -= askAll(inspector, questions, stop, checkStamps);

    questions.clear();
    for (auto &[name, topic] : topics) {
        for (size_t index = 0; index < topic.logs.size() && !topic.hasWrongStamps; ++index) {
            const Mark end = topic.logs[index].end;
            topic.curves[index].points[end.time + 1ms] = {end.offset, end.time + 1ms};
        }
    }
    for (const Millis time :
         firstTimes(from, to, lookUps * 2 / 3 / std::max<qint64>(partitions, 1))) {
        for (auto &[name, topic] : topics) {
            if (!topic.hasWrongStamps)
                questions.push_back({&topic, time});
        }
    }
    lookUps -= askAll(inspector, questions, stop, takePoint);

    for (int round = 0; round < maxRounds && !deadline.hasExpired(); ++round) {
        questions.clear();
        for (auto &[name, topic] : topics)
            questionChanges(topic, to, questions);
        // What is newest matters most, and later rounds must have something left.
        std::ranges::stable_sort(questions, std::greater(), &Question::time);
        qint64 room = std::min(lookUps / (maxRounds - round), maxTimesInRound * partitions);
        std::erase_if(questions, [&room](const Question &question) {
            return (room -= std::ssize(question.topic->logs)) < 0;
        });
        lookUps -= askAll(inspector, questions, stop, takePoint);
    }
}

} // namespace lagwarden
