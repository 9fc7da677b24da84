// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

/// Puts an assessment into words, the same in the window and on the command line.
namespace lagwarden {

inline const QString unknownMark = QStringLiteral("–");

/// Stable codes for scripts.
QString codeOf(PartitionStatus status);
QString codeOf(Condition condition);
QString codeOf(Fault fault);

QString wordFor(Condition condition);
QString wordFor(const GroupLag &group);
QString wordFor(const PartitionLag &partition);
/// Gives the state, or `Active, no members` for a group that commits without joining.
QString stateText(const GroupLag &group);
/// Prefers the static id or client id, which people recognise, to the generated member id.
QString memberName(const Member &member);
/// Gives `P7`, with the topic in front where the group has several.
QString partitionName(const GroupLag &group, const TopicPartition &partition);
QString partitionsText(const GroupLag &group, const std::vector<TopicPartition> &partitions);
/// Gives `≥ ` for a sum that lacks parts, `≤ ` for an upper bound, `≈ ` for both, or nothing.
template<typename T>
QString boundMark(const Sum<T> &sum)
{
    if (sum.complete())
        return sum.isUpperBound ? QStringLiteral("≤ ") : QString();
    return sum.isUpperBound ? QStringLiteral("≈ ") : QStringLiteral("≥ ");
}
QString sumText(const Sum<qint64> &sum);
QString sumText(const Sum<double> &sum);
QString rateText(const Rate &rate);
QString coverageText(const Sum<qint64> &sum);
QString ageText(Millis age);
/// Gives `14 min`, `≈ 14 min` for an estimate, `≥` where some partitions have no age, or a dash.
QString unreadText(const Age &age);
QString unreadText(const Totals &totals);
QString doubtText(const Age &age);
/// Gives the likely cause of commits that stay one offset short of the end, or "" if none does.
QString oneShortText(const GroupLag &group);
/// Gives `02:14:05 UTC`, with the day in front once that could be mistaken.
QString momentText(Millis utc, Millis now, const QString &pattern = QStringLiteral("HH:mm:ss"));
/// Gives `since 02:14:05 UTC (3 min)`, or `since about …` for an estimate.
QString sinceText(const Finding &finding, Millis now);
QString drainText(const GroupLag &group);
QString lossText(const GroupLag &group);
QString growthText(double growth);

/// Gives `orders:7`, as Apache's tools take it.
QString nameOf(const TopicPartition &id);

QString namesOf(const std::vector<TopicPartition> &partitions);

QString partitionCountText(qsizetype count);

QString recordCountText(qint64 count);

} // namespace lagwarden
