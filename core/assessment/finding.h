// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/findingtable.h"
#include "core/records/suspect.h"

#include <QStringList>

namespace lagwarden {

enum class AlarmLevel { None, Notice, Warning, Critical, Emergency };

/// One thing that the diagnosis has found about a group, with the evidence for it.
struct Finding
{
    FindingCode code = FindingCode::Measuring;
    QString summary;
    QString evidence;
    std::vector<TopicPartition> partitions;
    QStringList members; ///< These are member ids, not client ids.
    Severity severity = Severity::Normal;
    bool awaitsAcknowledgement = false; ///< It is over, and stays until someone has seen it.
    qint64 offsets = 0;                 ///< How many offsets were lost or jumped over.
    Millis age{};                       ///< The time since offsets were last lost or jumped over.
    std::optional<Millis> since;        ///< When it began, in UTC. Every published finding has it.
    bool isSinceEstimate = false;       ///< Its beginning was neither watched nor rebuilt.
    bool isRebuilt = false;             ///< It was over before watching began, and pages nobody.
    bool isBesideLag = false;           ///< It does not mean that the group is behind.
    std::optional<double> speedShare;   ///< For a slowdown, the present speed over the usual one.
    /// What follows the commits of its partitions. The one with the likeliest suspect comes first.
    std::vector<SuspectReport> reports;
    QString logLine; ///< The last of a pod's log. It is shown, and never copied, stored or sent.
};

/// A cause that several groups share, or a trouble of the brokers that has reached none yet.
struct ClusterFinding
{
    static constexpr QLatin1StringView diskFilling{"disk-filling"};

    QString code;
    QString summary;
    QString evidence;
    Severity severity = Severity::Warning;
    Millis since{};     ///< UTC.
    QStringList groups; ///< They are sorted.
};

/// These look a code up in the table of findings. The lowest rank is the most important.
const FindingKind &kindOf(FindingCode code);
int rankOf(FindingCode code);
QStringList remediesOf(FindingCode code);
QString codeOf(FindingCode code);
std::optional<FindingCode> findingCodeOf(const QString &code);
QString wordFor(FindingCode code);
/// Returns the tag for the partitions that a finding singles out, or "" if it singles out none.
QString partitionTagFor(FindingCode code);
QString nextStepFor(FindingCode code);
Severity severityOf(FindingCode code);
Severity severityOf(AlarmLevel level);

} // namespace lagwarden
