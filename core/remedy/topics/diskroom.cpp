// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/topics/diskroom.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/writepath.h"

#include <QDeadlineTimer>

#include <thread>

namespace lagwarden {
namespace {

/// A disk that lasts this long is left to the alarm on disks, as a stopped group has no forecast.
constexpr Millis diskHorizon = 7 * 24h;

std::optional<Millis> timeToFill(const LogDir &dir, const ExtraDisk &extra)
{
    // Each replica grows at its rate until it reaches the new limit.
    std::vector<std::pair<double, double>> ends; // The seconds until then, and the rate.
    double rate = 0;
    for (const auto &[id, bytes] : dir.replicas) {
        if (const auto growth = extra.partitions.find(id); growth != extra.partitions.end()) {
            const auto [perSecond, upTo] = growth->second;
            ends.emplace_back(std::max(0.0, upTo - double(bytes)) / perSecond, perSecond);
            rate += perSecond;
        }
    }
    std::ranges::sort(ends);
    auto room = double(*dir.usableBytes);
    double time = 0;
    for (const auto &[end, perSecond] : ends) {
        if (end > time && rate * (end - time) >= room)
            return fromSeconds(time + room / rate);
        room -= rate * (end - time);
        time = end;
        rate -= perSecond;
    }
    return std::nullopt;
}

/// One group's place on the topic at one moment.
struct ReadingPlace
{
    double time = 0;
    double read = 0;
    double written = 0;
};

ReadingPlace placeIn(const TopicState &state, const QString &group)
{
    ReadingPlace place{toSeconds(state.snapshot.at.steady)};
    for (int number = 0; number < state.partitionCount(); ++number) {
        if (const std::optional<qint64> position = state.positionOf(group, number)) {
            place.read += double(*position);
            place.written += double(state.topic().partitions[number].end->offset);
        }
    }
    return place;
}

/// Only the moments just after a commit compare, as the backlog climbs between them.
std::optional<Millis> watchDrain(const TopicState &state, const QString &group,
                                 const PlanContext &context)
{
    std::vector<ReadingPlace> commits;
    ReadingPlace last = placeIn(state, group);
    for (const QDeadlineTimer end(context.path.inspector().answersAtOnce() ? 0s : 12s);
         !end.hasExpired() && !context.stop.stop_requested();) {
        std::this_thread::sleep_for(250ms);
        const TopicState now{state.name,
                             context.path.inspector().examine(group, {state.name}, context.stop)};
        if (!checkGroupReadable(now.snapshot, group) || !checkTopic(now.snapshot, now.name))
            return std::nullopt;
        if (const ReadingPlace place = placeIn(now, group);
            std::exchange(last, place).read != place.read)
            commits.push_back(place);
    }
    if (commits.size() < 2)
        return std::nullopt;
    const double span = commits.back().time - commits.front().time;
    const double in = (commits.back().written - commits.front().written) / span;
    const double out = (commits.back().read - commits.front().read) / span;
    const double backlog = commits.back().written - commits.back().read;
    return backlog <= 10 * in ? 0ms
           : out > in         ? std::optional(fromSeconds(backlog / (out - in)))
                              : std::nullopt;
}

} // namespace

std::optional<DiskRoom> tightestDisk(const ExtraDisk &extra)
{
    std::vector<DiskRoom> rooms;
    for (const BrokerLogDirs &broker : extra.dirs) {
        for (const LogDir &dir : broker.dirs) {
            if (dir.usableBytes && !dir.replicas.empty())
                rooms.push_back(
                    {broker.broker, dir.path, *dir.usableBytes, timeToFill(dir, extra)});
        }
    }
    if (rooms.empty())
        return std::nullopt;
    return std::ranges::min(rooms, {}, [](const DiskRoom &room) {
        return std::pair(room.fullIn.value_or(Millis::max()), room.usableBytes);
    });
}

LastToDrain lastToDrain(const TopicState &state, const PlanContext &context)
{
    LastToDrain last{{}, 0ms};
    const auto note = [&last](const QString &group, std::optional<Millis> in) {
        if (last.in && in.value_or(Millis::max()) > *last.in)
            last = {group, in};
    };
    std::multimap<double, QString, std::greater<>> unmeasured;
    for (const QString &group : state.readers()) {
        const ReadingPlace place = placeIn(state, group);
        const GroupLag *seen = context.fresh ? context.fresh->find(group) : nullptr;
        const Group &now = state.snapshot.groups.at(group);
        if (place.read >= place.written || (seen && seen->finding(FindingCode::Healthy)))
            continue;
        if (seen && seen->drain.drains.has_value())
            note(group, *seen->drain.drains ? std::optional(seen->drain.latest) : std::nullopt);
        else if (now.members && now.members->empty() && !now.neverJoined)
            note(group, std::nullopt);
        else
            unmeasured.emplace(place.written - place.read, group);
    }
    // Each takes seconds, so only the two with the largest backlog are watched.
    for (int watched = 0; const auto &[backlog, group] : unmeasured) {
        if (last.in && watched++ < 2)
            note(group, watchDrain(state, group, context));
    }
    return last;
}

bool needsDrainTime(const std::optional<DiskRoom> &room)
{
    return room && room->fullIn && *room->fullIn < diskHorizon;
}

Guard diskGuard(const std::optional<DiskRoom> &room, const LastToDrain &last)
{
    const Guard guard{u"disk"_s, Tr::tr("No disk fills first")};
    if (!room)
        return guard.with(Guard::Pass, Tr::tr("Not known: the disks cannot be read"));
    if (!room->fullIn)
        return guard.with(Guard::Pass, Tr::tr("It fits on every disk"));
    const QString fills = Tr::tr("Broker %1 would be full in about %2.")
                              .arg(QString::number(room->broker), formatDuration(*room->fullIn));
    if (!needsDrainTime(room) || (last.in && *last.in < *room->fullIn))
        return guard.with(Guard::Pass, fills);
    const QString group = shortened(last.group, 80);
    return guard.with(
        Guard::Fail,
        fills + u' '
            + (group.isEmpty() ? Tr::tr("Preview again.")
               : last.in
                   ? Tr::tr("Group %1 needs %2 to catch up. Extend it by less, or make room first.")
                         .arg(group, formatDuration(*last.in))
                   : Tr::tr("Group %1 is not catching up. Extend it by less, or make room first.")
                         .arg(group)));
}

} // namespace lagwarden
