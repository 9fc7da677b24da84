// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/records/keysample.h"

#include <algorithm>

namespace lagwarden {

KeySample sampleKeys(ClusterInspector &inspector, Decoder &decoder, const TopicPartition &partition,
                     qint64 from, qint64 to, const std::stop_token &stop)
{
    constexpr int runs = 5;
    constexpr int runLength = 1000;
    constexpr qsizetype keyBytes = 512;
    constexpr size_t maxListed = 50;

    KeySample sample;
    std::map<std::pair<QByteArray, std::optional<qint64>>, int> counts;
    std::map<QByteArray, Decoded> decoded;
    qint64 next = from;
    for (int run = 0; run < runs && !stop.stop_requested(); ++run) {
        next = std::max(next, from + (to - from) / runs * run);
        if (next >= to)
            break;
        const RecordsReply reply = inspector.read({partition, next, runLength, keyBytes}, stop);
        sample.fault = reply.fault;
        // Retention may have taken the first run since the last poll.
        if (reply.fault != Fault::None && reply.fault != Fault::NotFound)
            break;
        for (const Record &record : reply.records) {
            if (++counts[{record.key.kept, record.key.size}] == 1 && record.key.size)
                decoded[record.key.kept] = decoder.decode(partition.topic, record, RecordPart::Key);
            ++sample.records;
            next = record.offset + 1;
        }
    }
    if (sample.records > 0)
        sample.fault = Fault::None;

    sample.distinctKeys = int(counts.size());
    for (const auto &[key, records] : counts) {
        // A record without a key may go to any partition, so it makes none hot.
        const bool standsOut = records * 2 > sample.records
                               || (records * 10 >= sample.records
                                   && records * sample.distinctKeys >= 3 * sample.records);
        sample.commonest.push_back({{key.first, key.second},
                                    records,
                                    key.second && records >= 10 && standsOut,
                                    key.second ? decoded[key.first] : Decoded()});
    }
    std::ranges::stable_sort(sample.commonest, std::greater(), &KeyCount::records);
    sample.commonest.resize(std::min(sample.commonest.size(), maxListed));
    return sample;
}

} // namespace lagwarden
