// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/topics/keyplacement.h"

#include "core/change/writepath.h"

namespace lagwarden {

KeyPlacement KeyPlacement::sample(const TopicState &state, WritePath &path,
                                  const std::stop_token &stop)
{
    constexpr int runLength = 500;
    constexpr qsizetype keyBytes = 1024;
    constexpr size_t maxRuns = 8;
    KeyPlacement sample;
    std::vector<RecordQuery> filled;
    for (int number = 0; number < state.partitionCount(); ++number) {
        const TopicPartition id{state.name, number};
        const PartitionLog *log = readableLog(state.snapshot, id);
        sample.isReadable = sample.isReadable && log;
        if (log && log->start->offset < log->end->offset)
            filled.push_back({id, std::max(log->start->offset, log->end->offset - runLength),
                              runLength, keyBytes});
    }
    const size_t runs = std::min(maxRuns, filled.size());
    for (size_t run = 0; run < runs; ++run) {
        const RecordQuery &query = filled[run * filled.size() / runs];
        const RecordsReply reply =
            path.profile().readsRecords ? path.inspector().read(query, stop) : RecordsReply();
        sample.isReadable = sample.isReadable && reply.fault == Fault::None;
        for (const Record &record : reply.records) {
            ++sample.records;
            if (record.key.size > 0 && record.key.size <= keyBytes)
                sample.keys.emplace(record.key.kept, query.partition.partition);
        }
    }
    return sample;
}

double KeyPlacement::shareInPlace(Partitioner partitioner, int partitions) const
{
    const auto isInPlace = [&](const auto &placed) {
        return partitionFor(partitioner, placed.first, partitions) == placed.second;
    };
    return keys.empty() ? 1 : double(std::ranges::count_if(keys, isInPlace)) / double(keys.size());
}

std::vector<Partitioner> KeyPlacement::fitting(int partitions) const
{
    std::vector<Partitioner> found;
    std::ranges::copy_if(allPartitioners, std::back_inserter(found),
                         [&](Partitioner one) { return shareInPlace(one, partitions) >= 0.99; });
    return found;
}

} // namespace lagwarden
