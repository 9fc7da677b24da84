// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/grouplogscan.h"

#include "core/kafka/commitlog.h"
#include "core/kafka/grouprecord.h"

#include <ranges>

namespace lagwarden::kafka {

GroupLogScan::GroupLogScan(const QStringList &groups, int partition, int partitions)
    : m_partition(partition)
    , m_partitions(partitions)
{
    for (const QString &group : groups)
        m_logs.try_emplace(group);
}

void GroupLogScan::takeEarlier(const std::vector<Record> &records)
{
    for (const Record &record : records | std::views::reverse) {
        if (m_oldest && record.offset + 1 < m_oldest->offset)
            m_afterHoles.push_back(*m_oldest);
        m_oldest = {record.offset, record.timestamp.value_or(0ms)};
        take(record);
    }
}

void GroupLogScan::take(const Record &record)
{
    auto key = m_keys.find(record.key.kept);
    if (key == m_keys.end()) {
        const std::optional<QString> group = groupInKey(record.key.kept);
        const auto log = group ? m_logs.find(*group) : m_logs.end();
        m_hasMisplacedGroup |= group && offsetsPartitionOf(*group, m_partitions) != m_partition;
        key = m_keys.insert(record.key.kept, {.log = log == m_logs.end() ? nullptr : &log->second});
    } else {
        m_firstRepeat = std::min(m_firstRepeat, key->laterOffset);
    }
    key->laterOffset = record.offset;
    GroupLog *log = key->log;
    if (!log)
        return;
    GroupRecord decoded = decodeGroupRecord(record);
    if (const auto *commit = std::get_if<LoggedCommit>(&decoded))
        log->commits[commit->partition].push_back(commit->mark);
    else if (auto *change = std::get_if<MemberChange>(&decoded))
        log->memberChanges.push_back(std::move(*change));
    if (std::holds_alternative<UnreadableRecord>(decoded)) {
        key->log = nullptr; // What came before it under this key no longer holds.
        log->wholeFrom = std::max(log->wholeFrom, m_oldest->time + 1ms);
    }
}

/// Transactions leave holes too. But compaction keeps one record of each key, so no hole after the
/// first repeated key is its work, and any hole before that may be.
std::map<QString, GroupLog> GroupLogScan::finish()
{
    const auto hole = std::ranges::find_if(
        m_afterHoles, [this](const Mark &after) { return after.offset <= m_firstRepeat; });
    for (auto &[group, log] : m_logs) {
        if (!m_oldest || m_hasMisplacedGroup) {
            log = {Fault::Unsupported};
            continue;
        }
        log.fault = Fault::None;
        log.isCutShort = isCutShort;
        log.isWhole = hole == m_afterHoles.end() && m_oldest->offset == 0 && log.wholeFrom == 0ms;
        if (!log.isWhole)
            log.wholeFrom =
                std::max(log.wholeFrom, hole == m_afterHoles.end() ? m_oldest->time : hole->time);
        std::ranges::reverse(log.memberChanges);
        for (auto &[partition, marks] : log.commits)
            std::ranges::reverse(marks);
    }
    return std::move(m_logs);
}

} // namespace lagwarden::kafka
