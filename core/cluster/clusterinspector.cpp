// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cluster/clusterinspector.h"

namespace lagwarden {

Record cutTo(const Record &record, qsizetype keptBytes)
{
    constexpr size_t maxHeaders = 100;
    const auto cut = [keptBytes](QByteArray &bytes) {
        bytes = QByteArray(bytes.constData(), std::min(bytes.size(), keptBytes));
    };
    Record copy = record;
    cut(copy.key.kept);
    cut(copy.value.kept);
    if (keptBytes != RecordQuery::whole)
        copy.headers.resize(std::min(copy.headers.size(), maxHeaders));
    for (auto &[name, value] : copy.headers) {
        cut(name);
        cut(value.kept);
    }
    return copy;
}

std::vector<BrokerLogDirs> ClusterInspector::logDirs(const LogDirQuery &query,
                                                     const std::stop_token &)
{
    std::vector<BrokerLogDirs> answers;
    answers.reserve(query.brokers.size());
    for (const int broker : query.brokers)
        answers.push_back({broker, Fault::Unsupported});
    return answers;
}

void ClusterInspector::scan(Scan &scan, const std::stop_token &stop)
{
    constexpr qint64 pageLength = 200;
    for (ScanRange &range : scan.ranges) {
        while (range.isOpen() && scan.bytes < scan.maxBytes && !stop.stop_requested()) {
            const RecordsReply reply =
                read({range.partition, range.next,
                      int(std::min(pageLength, range.end - range.next)), RecordQuery::whole},
                     stop);
            for (const Record &record : reply.records) {
                range.next = std::min(range.end, record.offset + 1);
                scan.bytes += record.size;
                if (record.offset < range.end && !scan.take(range, record))
                    return;
            }
            range.fault = reply.fault;
            range.isHeld = reply.endsAt && *reply.endsAt < range.end;
            range.next = std::clamp(reply.endsAt.value_or(0), range.next, range.end);
            scan.tick();
        }
    }
}

} // namespace lagwarden
