// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"

#include <QHash>

namespace lagwarden::kafka {

/// Gathers some groups' logs from one partition of __consumer_offsets, which is read from its end
/// backwards, so that a budget that runs out costs only the oldest part.
class GroupLogScan
{
    Q_DISABLE_COPY_MOVE(GroupLogScan)

public:
    GroupLogScan(const QStringList &groups, int partition, int partitions);
    ~GroupLogScan() = default;

    /// Takes the records that come just before those taken so far.
    void takeEarlier(const std::vector<Record> &records);
    std::map<QString, GroupLog> finish();

    bool isCutShort = false;

private:
    struct Key
    {
        qint64 laterOffset = 0; ///< That of the next record with this key.
        GroupLog *log = nullptr;
    };

    void take(const Record &record);

    int m_partition;
    int m_partitions;
    std::map<QString, GroupLog> m_logs;
    QHash<QByteArray, Key> m_keys;
    std::optional<Mark> m_oldest;
    std::vector<Mark> m_afterHoles; ///< Each is a record that follows missing offsets.
    /// The earliest record whose key an earlier one has too. Compaction has not come so far.
    qint64 m_firstRepeat = INT64_MAX;
    bool m_hasMisplacedGroup = false;
};

} // namespace lagwarden::kafka
