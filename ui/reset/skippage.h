// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/clusterconnection.h"
#include "ui/wizard/steppage.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace lagwarden {

class RecordView;

/// The wizard's page for picking the bad record to skip, and where to keep a copy of it.
class SkipPage : public StepPage
{
public:
    /// Without a partition, it starts on the one that is stuck or furthest behind.
    SkipPage(ChangeSession &session, ClusterConnection &connection, const GroupLag &group,
             const std::optional<TopicPartition> &partition);

    Heading heading() const override;
    QString note() const override;
    bool isComplete() const override { return bool(request()); }
    bool goOn() override;

private:
    Result<ResetRequest> request() const;
    void layOut();
    const PartitionLag *chosenRow() const;
    void read(std::optional<qint64> around);
    void take(const RecordsReply &reply);
    void takeOffset();
    void showStatus();

    ClusterConnection &m_connection;
    QString m_group;
    std::vector<TopicPartition> m_listed;
    int m_readNumber = 0;
    QString m_shown;
    QComboBox *m_partitions;
    QLineEdit *m_offset;
    QLabel *m_status;
    RecordView *m_records;
    QCheckBox *m_local;
    QLineEdit *m_deadLetters;
};

} // namespace lagwarden
