// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arrivals/timesearch.h"

#include "core/arrivals/partitionarrivals.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace lagwarden {

namespace {

struct Search
{
    Sought sought;
    Bracket bracket{std::nullopt, sought.log.end};
    bool failed = false;

    Millis ageOf(Millis time) const { return sought.log.end.time - time; }
    Millis width() const { return bracket.after->time - bracket.before->time; }

    bool isWithin(int parts) const
    {
        return bracket.before
               && width() <= std::max<Millis>(1s, ageOf(bracket.before->time) / parts);
    }

    std::vector<Millis> nextTimes() const
    {
        if (failed || isWithin(20))
            return {};
        if (!bracket.before)
            return {0ms};
        // Steady traffic ends the search at the first two; the third halves it whatever the
        // traffic.
        const Millis guess = bracket.interpolate(sought.offset);
        const Millis margin = std::max<Millis>(400ms, ageOf(guess) / 50);
        const double middle = std::sqrt(double(ageOf(bracket.before->time).count())
                                        * double((ageOf(bracket.after->time) + 500ms).count()));
        std::vector times{guess - margin, guess + margin,
                          sought.log.end.time - Millis(qint64(middle))};
        std::erase_if(times, [this](Millis time) {
            return time <= bracket.before->time || time >= bracket.after->time;
        });
        return times;
    }

    void take(Millis asked, const TimeReply &reply)
    {
        const Mark found = reply.first.value_or(Mark{sought.log.end.offset, asked});
        const bool isFirst = !bracket.before;
        const bool implausible = !PartitionArrivals::isPlausible(found.time, sought.log.end.time);
        if (reply.fault != Fault::None
            || (implausible && (isFirst || found.offset <= sought.offset))) {
            failed = true;
        } else if (found.offset == sought.offset || (isFirst && found.offset > sought.offset)) {
            bracket = {Mark{sought.offset, found.time}, Mark{sought.offset + 1, found.time}};
        } else {
            bracket.narrow(sought.offset,
                           {found.offset, found.offset > sought.offset ? asked : found.time});
            failed = failed || width() < -1s;
        }
    }
};

/// Returns the times to look up, newest first: 5 s apart lately, 10 min at the far end.
std::vector<Millis> timesBefore(Millis until)
{
    std::vector<Millis> times;
    for (Millis back = 0ms; back <= 3h; back += std::clamp<Millis>(back / 4, 5s, 10min))
        times.push_back(until - back);
    return times;
}

constexpr int hoursOfPauses = 26; // A daily job may come a little late.

/// Takes the replies for one hour ago, two hours ago, and so on.
void takeHours(Pauses &pauses, std::span<const TimeReply> replies)
{
    const TopicConfig &config = pauses.config;
    std::map<int, Millis> byHour;
    for (int hour = 1; const TimeReply &reply : replies) {
        // The time before the first record that is left may have had records that are gone.
        const bool isKept = config.fault == Fault::None && !config.retentionBytes
                            && hour * 1h < config.retention.value_or(Millis::max());
        if (reply.first && reply.first->offset > (isKept ? 0 : pauses.log.start))
            byHour[hour] = reply.first->time - (pauses.log.end.time - hour * 1h);
        ++hour;
    }
    pauses.flowedYesterday = std::ranges::all_of(std::array{23, 24, 25}, [&byHour](int hour) {
        return byHour.contains(hour) && byHour.at(hour) < 2min;
    });
    // The hour in which a night ends has the rest of that night.
    const auto isOfNight = [&byHour](int hour) {
        return byHour.contains(hour) && byHour.at(hour) >= Pauses::night;
    };
    for (const auto &[hour, pause] : byHour) {
        if (!pauses.flowedYesterday || !(isOfNight(hour) || isOfNight(hour + 1)))
            pauses.longest = std::max(pauses.longest, pause);
    }
    pauses.fellSilent = pauses.fellSilent && pauses.longest < Pauses::night;
}

} // namespace

std::vector<std::optional<Millis>> bracketStamps(ClusterInspector &inspector,
                                                 const std::vector<Sought> &sought,
                                                 const std::stop_token &stop)
{
    constexpr int maxRounds = 10;
    std::vector<Search> searches;
    searches.reserve(sought.size());
    for (const Sought &one : sought)
        searches.push_back({one});

    for (int round = 0; round < maxRounds && !stop.stop_requested(); ++round) {
        std::vector<TimeQuery> queries;
        std::vector<Search *> askers;
        for (Search &search : searches) {
            for (const Millis time : search.nextTimes()) {
                queries.push_back({search.sought.log.partition, search.sought.log.leader, time});
                askers.push_back(&search);
            }
        }
        if (queries.empty())
            break;
        const std::vector<TimeReply> replies = inspector.lookUp(queries, stop);
        for (size_t i = 0; i < replies.size(); ++i)
            askers[i]->take(queries[i].time, replies[i]);
    }

    std::vector<std::optional<Millis>> stamps;
    stamps.reserve(searches.size());
    for (const Search &search : searches) {
        const bool found = !search.failed && search.isWithin(4);
        stamps.push_back(found ? std::optional(search.bracket.interpolate(search.sought.offset))
                               : std::nullopt);
    }
    return stamps;
}

std::optional<RebuiltRates> rebuildRates(ClusterInspector &inspector,
                                         const std::vector<LogExtent> &logs, Millis until,
                                         const std::stop_token &stop)
{
    const std::vector<Millis> times = timesBefore(until);
    std::vector<TimeQuery> queries;
    for (const LogExtent &log : logs) {
        for (const Millis time : times)
            queries.push_back({log.partition, log.leader, time});
    }
    const std::vector<TimeReply> replies = inspector.lookUp(queries, stop);
    if (std::ranges::any_of(replies,
                            [](const TimeReply &reply) { return reply.fault != Fault::None; }))
        return std::nullopt;

    RebuiltRates rebuilt;
    std::vector<qint64> totals(times.size());
    size_t known = times.size();
    for (auto reply = replies.begin(); const LogExtent &log : logs) {
        std::vector<Mark> &marks = rebuilt.marks.emplace_back();
        for (size_t i = 0; i < times.size(); ++i, ++reply) {
            const qint64 offset =
                reply->first ? std::min(reply->first->offset, log.end.offset) : log.end.offset;
            if (log.start < log.end.offset) // An emptied log cannot show that the topic was in use.
                totals[i] += offset;
            const bool misstamped =
                reply->first
                && !PartitionArrivals::isPlausible(reply->first->time, log.end.time + 1min);
            // Before the first record that is left, deleted ones may have arrived.
            if (misstamped || (offset <= log.start && log.start > 0 && log.start < log.end.offset))
                known = std::min(known, i);
            // Of the times before a log's very first record, the latest is enough.
            else if (offset > log.start
                     || (offset == 0 && !marks.empty() && marks.back().offset > 0))
                marks.push_back({offset, times[i]});
        }
    }
    for (size_t i = known; i-- > 1;) {
        if (totals[i] > 0)
            rebuilt.spans.push_back(
                {times[i], times[i - 1],
                 double(totals[i - 1] - totals[i]) / toSeconds(times[i - 1] - times[i])});
    }
    return rebuilt;
}

void findPauses(ClusterInspector &inspector, std::vector<Pauses> &logs, const std::stop_token &stop)
{
    std::vector<Pauses *> asked;
    asked.reserve(logs.size());
    for (Pauses &one : logs)
        asked.push_back(&one);
    const auto ask = [&](const auto &timesFor) {
        std::vector<TimeQuery> queries;
        for (const Pauses *one : asked) {
            for (const Millis time : timesFor(*one))
                queries.push_back({one->log.partition, one->log.leader, time});
        }
        return queries.empty() ? std::vector<TimeReply>() : inspector.lookUp(queries, stop);
    };
    const std::vector<TimeReply> recent = ask([](const Pauses &one) {
        return std::array{one.log.end.time - 12s, one.log.end.time - 1h};
    });
    std::map<const Pauses *, Mark> firstOfTheHour;
    for (size_t i = 0; i < logs.size(); ++i) {
        if (recent[2 * i].fault == Fault::None && !recent[2 * i].first && recent[2 * i + 1].first)
            firstOfTheHour[&logs[i]] = *recent[2 * i + 1].first;
    }
    std::erase_if(asked, [&](const Pauses *one) { return !firstOfTheHour.contains(one); });
    // It must have had more than one burst, and be silent for far longer than between its records.
    const std::vector<TimeReply> closer = ask([&](const Pauses &one) {
        const Mark first = firstOfTheHour[&one];
        const Mark end = one.log.end;
        const Millis gap = (end.time - first.time) / std::max<qint64>(1, end.offset - first.offset);
        return std::array{first.time + 25s, end.time - std::max<Millis>(12s, 8 * gap)};
    });
    for (size_t i = 0; i < asked.size(); ++i)
        asked[i]->fellSilent = closer[2 * i].first && !closer[2 * i + 1].first;

    asked.clear();
    for (Pauses &one : logs) {
        if (one.looksBack || one.fellSilent)
            asked.push_back(&one);
    }
    const std::vector<TimeReply> earlier = ask([](const Pauses &one) {
        std::vector<Millis> times;
        for (int hour = 1; hour <= hoursOfPauses; ++hour)
            times.push_back(one.log.end.time - hour * 1h);
        return times;
    });
    for (size_t i = 0; i < asked.size(); ++i)
        takeHours(*asked[i], std::span(earlier).subspan(i * hoursOfPauses, hoursOfPauses));
}

} // namespace lagwarden
