// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

#include <QStringList>

namespace lagwarden {

/// In the order of the group list.
enum class Severity { Critical, Warning, Unknown, Normal };

enum class AlarmLevel { None, Notice, Warning, Critical, Emergency };

/// In the order in which a group's findings are given.
enum class FindingCode {
    DataLoss,
    OffsetJump,
    OutOfRange,
    BrokerTrouble,
    RebalanceStorm,
    NoConsumers,
    Unassigned,
    UnreadTopic,
    NeverCommitted,
    CommitsStopped,
    OpenTransaction,
    Stalled,
    StuckPartition,
    HotPartition,
    SlowMember,
    ConsumerSlowdown,
    ProducerSurge,
    PartitionLimit,
    FallingBehind,
    RetentionRisk,
    CommitsExpiring,
    Recovering,
    Measuring,
    Healthy,
};
constexpr size_t findingCodeCount = size_t(FindingCode::Healthy) + 1;

struct Finding
{
    FindingCode code = FindingCode::Measuring;
    QString summary;
    QString evidence;
    std::vector<TopicPartition> partitions;
    QStringList members; ///< Member ids.
    Severity severity = Severity::Normal;
    bool awaitsAcknowledgement = false; ///< It is over, and stays until someone has seen it.
    qint64 offsets = 0;                 ///< That were lost, or jumped over.
    Millis age{};                       ///< Since the last of those was.
};

/// Stable, for scripts.
QString codeOf(FindingCode code);
std::optional<FindingCode> findingCodeOf(const QString &code);
QString wordFor(FindingCode code);
/// For the partitions of a finding that singles out a few; empty for the other findings.
QString partitionTagFor(FindingCode code);
QString nextStepFor(FindingCode code);
Severity severityOf(FindingCode code);
Severity severityOf(AlarmLevel level);

} // namespace lagwarden
