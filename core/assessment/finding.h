// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/findingtable.h"
#include "core/cluster/snapshot.h"

#include <QStringList>

namespace lagwarden {

enum class AlarmLevel { None, Notice, Warning, Critical, Emergency };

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

/// Its row of the table, and that row's place.
const FindingKind &kindOf(FindingCode code);
int rankOf(FindingCode code);
QStringList remediesOf(FindingCode code);
/// The name that scripts and files know it by.
QString codeOf(FindingCode code);
std::optional<FindingCode> findingCodeOf(const QString &code);
QString wordFor(FindingCode code);
/// For the partitions of a finding that singles out a few; empty for the other findings.
QString partitionTagFor(FindingCode code);
QString nextStepFor(FindingCode code);
Severity severityOf(FindingCode code);
Severity severityOf(AlarmLevel level);

} // namespace lagwarden
