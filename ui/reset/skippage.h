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
    /// Without a partition, it starts on the one that has a suspect, is stuck or is furthest
    /// behind. Without an offset, it starts on the suspect.
    SkipPage(ChangeSession &session, ClusterConnection &connection, const GroupLag &group,
             const std::optional<TopicPartition> &partition, std::optional<qint64> offset);

    Heading heading() const override;
    QString note() const override;
    bool isComplete() const override { return bool(request()); }
    bool goOn() override;

private:
    Result<ResetRequest> request() const;
    void layOut();
    const PartitionLag *chosenRow() const;
    const SuspectReport *report() const;
    void startAt(std::optional<qint64> offset);
    void read(std::optional<qint64> around);
    void take(const RecordPage &page);
    void takeOffset();
    void showStatus();

    ClusterConnection &m_connection;
    QString m_group;
    std::vector<TopicPartition> m_listed;
    bool m_awaitsSuspect =
        false; ///< No offset has been chosen, so one that is found may be filled in.
    QString m_shown;
    QComboBox *m_partitions;
    QLineEdit *m_offset;
    QLabel *m_status;
    RecordView *m_records;
    QCheckBox *m_local;
    QLineEdit *m_deadLetters;
};

} // namespace lagwarden
