// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/schemas/decoder.h"

namespace lagwarden {

struct KeyCount
{
    Record::Bytes key;
    int records = 0;
    bool isHot = false;
    Decoded decoded;
};

struct KeySample
{
    Fault fault = Fault::None;
    int records = 0;
    int distinctKeys = 0;
    std::vector<KeyCount> commonest; ///< The most frequent key comes first.
};

/// Counts the keys of at most 5,000 records, in five runs spread from one offset up to another.
KeySample sampleKeys(ClusterInspector &inspector, Decoder &decoder, const TopicPartition &partition,
                     qint64 from, qint64 to, const std::stop_token &stop);

} // namespace lagwarden
