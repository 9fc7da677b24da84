// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/lossforecast.h"

#include "core/analysis/lag.h"

#include <algorithm>

namespace lagwarden {

namespace {

/// One partition's rates if nothing changes, erring towards an early loss.
struct Flow
{
    double in = 0;
    double out = 0;
};

struct Deadline
{
    Loss::Basis basis = Loss::Basis::Unknown;
    std::optional<Millis> atThisRate;
    std::optional<Millis> ifStopped;
    double shareUsed = 0;
    bool isEstimate = false;
};

/// Gives flows only to partitions that are behind. Those of one reader take turns, so each gets its
/// share of the reader's speed.
std::map<const PartitionLag *, Flow> flowsOf(const Situation &situation)
{
    constexpr double margin = 0.97;
    std::map<const PartitionLag *, Flow> flows;
    for (const Rows *rows :
         {&situation.stopped, &situation.held, &situation.unread, &situation.paused}) {
        for (const PartitionLag *row : *rows)
            flows[row] = {row->in.perSecond.value_or(0), 0};
    }
    for (const Reader *reader : situation.readersWhere(&Reader::isBehind)) {
        for (const PartitionLag *row : reader->rows) {
            const std::optional<Trend> &trend = row->progress.trend;
            if (row->isPaused
                || double(row->progress.trough) * double(10 * reader->rows.size())
                       < reader->backlog)
                continue;
            const double out =
                trend && row->progress.troughAge < situation.patience ? trend->out : 0;
            const double share = reader->out * double(row->progress.trough) / reader->backlog;
            const bool takesTurns = row->progress.unmovedFor > row->progress.troughAge || out == 0;
            flows[row] = {row->in.perSecond.value_or(0),
                          margin * (takesTurns ? std::max(out, share) : out)};
        }
    }
    return flows;
}

/// Forecasts when the reader meets records that are older than `retention`.
Deadline byAge(const PartitionLag &row, const TopicArrivals &topic, const Flow *flow,
               const Situation &situation, Loss::Basis basis, std::optional<Millis> retention)
{
    const bool isRead = topic.config->fault == Fault::None;
    if (!retention)
        return {isRead ? Loss::Basis::KeptForEver : Loss::Basis::Unknown};
    const Millis now = situation.past.now;
    const bool isDone = row.status == PartitionStatus::MarkersOnly || row.mayBeRead;
    const qint64 from = isDone ? *row.end : nextUnread(row);
    // What a transaction holds is dated as if it could be read: retention does not wait for it.
    const qint64 end = readable(row) > 0 && !isDone ? from + readable(row) : *row.end;
    const PartitionArrivals &log = topic.partitions.at(row.id.partition);
    const std::optional<PartitionArrivals::Dating> dating = log.datingOf(from, end, now);
    if (!dating)
        return {};

    const Millis age = std::max(0ms, now - dating->first.time);
    Deadline deadline{.basis = basis,
                      .ifStopped = std::max(0ms, *retention - age),
                      .shareUsed = toSeconds(age) / toSeconds(std::max(*retention, 1ms)),
                      .isEstimate = !isRead};
    if (flow) {
        // The commit trails the reader by up to one interval, and a restart goes back to it.
        const Millis trail =
            std::max(0ms, situation.group.commitInterval.value_or(0ms) - row.progress.troughAge);
        deadline.atThisRate =
            timeUntilExpiry(log.stampsFrom(*dating), now,
                            *retention - (flow->out > 0 ? trail : 0ms), flow->in, flow->out);
        if (deadline.atThisRate)
            deadline.atThisRate = std::max(deadline.atThisRate, deadline.ifStopped);
    }
    return deadline;
}

Deadline bySize(const PartitionLag &row, const TopicArrivals &topic, const Flow *flow)
{
    const TopicConfig &config = *topic.config;
    if (config.fault != Fault::None || !config.retentionBytes)
        return {Loss::Basis::KeptForEver};
    // A log keeps at least retention.bytes, and a deletion leaves less than one segment more.
    const auto bytes = double(*config.retentionBytes);
    const std::optional<qint64> minKept = topic.partitions.at(row.id.partition).minKept();
    const std::optional<double> size = topic.trueSizes.contains(row.id.partition)
                                           ? topic.trueSizes.at(row.id.partition)
                                           : topic.storedSize;
    std::optional<double> kept;
    if (size)
        kept = bytes / *size;
    else if (minKept)
        kept = double(*minKept) * bytes / (bytes + double(config.segmentBytes));
    if (!kept)
        return {};

    const double room = std::max(0.0, *kept - double(*row.backlog));
    const auto timeAt = [room](double growth) {
        return room == 0    ? 0ms
               : growth > 0 ? std::optional(fromSeconds(room / growth))
                            : std::nullopt;
    };
    return {Loss::Basis::Size, flow ? timeAt(flow->in - flow->out) : std::nullopt,
            timeAt(row.in.perSecond.value_or(0)), double(*row.backlog) / std::max(*kept, 1.0),
            !size};
}

} // namespace

std::optional<Millis> timeUntilExpiry(const std::vector<Mark> &stamps, Millis now, Millis retention,
                                      double in, double out)
{
    // The age of the record being read is linear between stamps.
    const double limit = toSeconds(retention);
    double time = 0;
    double age = toSeconds(now - stamps.front().time);
    if (age >= limit || out <= 0)
        return fromSeconds(std::max(0.0, limit - age));
    for (const Mark &stamp : stamps) {
        const double reached = double(stamp.offset - stamps.front().offset) / out;
        const double ageThen = reached + toSeconds(now - stamp.time);
        if (ageThen >= limit)
            return fromSeconds(time + (reached - time) * (limit - age) / (ageThen - age));
        time = reached;
        age = ageThen;
    }
    if (in <= out)
        return std::nullopt;
    return fromSeconds(time + (limit - age) / (1 - out / in));
}

Loss forecastLoss(const Situation &situation, const ClusterArrivals &arrivals)
{
    const std::map<const PartitionLag *, Flow> flows = flowsOf(situation);
    const auto urgency = [](const auto &any) {
        return std::pair(any.atThisRate.value_or(Millis::max()), -any.shareUsed);
    };
    Loss loss;
    bool hasUnknown = false;
    const PartitionLag *previous = nullptr;
    const TopicArrivals *known = nullptr;
    for (const PartitionLag &row : situation.group.partitions) {
        if (row.topicLeft || !row.backlog)
            continue;
        if (!previous || !previous->id.hasTopicOf(row.id))
            known = arrivals.topic(row.id.topic);
        previous = &row;
        const TopicArrivals &topic = *known;
        if (!topic.config
            || (topic.config->fault != Fault::None && isRepartitionTopic(row.id.topic))) {
            hasUnknown = true;
            continue;
        }
        const auto found = flows.find(&row);
        const Flow *flow = found == flows.end() ? nullptr : &found->second;
        const TopicConfig &config = *topic.config;
        const std::optional<Millis> retention =
            config.fault == Fault::None ? config.retention : topic.estimatedRetention();
        for (Deadline deadline : {byAge(row, topic, flow, situation, Loss::Basis::Time, retention),
                                  byAge(row, topic, flow, situation, Loss::Basis::Tombstones,
                                        config.tombstoneRetention),
                                  bySize(row, topic, flow)}) {
            // A partition that is waiting its turn does not wait beyond the drain.
            if (const Drain &drain = situation.group.drain;
                drain.drains == true && deadline.atThisRate > drain.latest)
                deadline.atThisRate.reset();
            hasUnknown = hasUnknown || (deadline.basis == Loss::Basis::Unknown && *row.backlog > 0);
            if (deadline.basis <= Loss::Basis::KeptForEver) {
                if (deadline.basis > loss.basis && topic.config->fault == Fault::None
                    && !topic.config->retentionBytes)
                    loss.basis = deadline.basis;
                continue;
            }
            if (deadline.ifStopped)
                loss.ifStopped =
                    std::min(loss.ifStopped.value_or(Millis::max()), *deadline.ifStopped);
            if (loss.basis <= Loss::Basis::KeptForEver || urgency(deadline) < urgency(loss))
                loss = {deadline.basis,      deadline.atThisRate, loss.ifStopped,
                        deadline.isEstimate, deadline.shareUsed,  row.id};
        }
    }
    loss.isPartial = hasUnknown;
    if (hasUnknown && loss.basis == Loss::Basis::KeptForEver)
        loss.basis = Loss::Basis::Unknown;
    return loss;
}

} // namespace lagwarden
