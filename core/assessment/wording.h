// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

/// How an assessment is put, the same in the window and on the command line.
namespace lagwarden {

inline const QString unknownMark = QStringLiteral("–");

/// Stable codes for scripts.
QString codeOf(PartitionStatus status);
QString codeOf(Condition condition);
QString codeOf(Fault fault);

QString wordFor(Condition condition);
/// The verdict in a word or two, or else the condition.
QString wordFor(const GroupLag &group);
QString wordFor(const PartitionLag &partition);
/// The state, or `Active, no members` for a group that commits without joining.
QString stateText(const GroupLag &group);
/// The static id or client id, which people recognise, rather than the generated member id.
QString memberName(const Member &member);
/// `P7`, with the topic in front where the group has several.
QString partitionName(const GroupLag &group, const TopicPartition &partition);
QString partitionsText(const GroupLag &group, const std::vector<TopicPartition> &partitions);
/// `≥ ` for a sum that lacks parts, `≤ ` for an upper bound, `≈ ` for both, or nothing.
template<typename T>
QString boundMark(const Sum<T> &sum)
{
    if (sum.complete())
        return sum.isUpperBound ? QStringLiteral("≤ ") : QString();
    return sum.isUpperBound ? QStringLiteral("≈ ") : QStringLiteral("≥ ");
}
/// `1.2 M`, `≥ 1.2 M`, `measuring` or a dash.
QString sumText(const Sum<qint64> &sum);
QString sumText(const Sum<double> &sum);
QString rateText(const Rate &rate);
/// `46 of 48`.
QString coverageText(const Sum<qint64> &sum);
/// `48 s old`.
QString ageText(Millis age);
/// `14 min`, `≈ 14 min` for an estimate, or a dash.
QString unreadText(const Age &age);
/// The same, with `≥` where some partitions have no age.
QString unreadText(const Totals &totals);
/// Why an age is missing or an estimate.
QString doubtText(const Age &age);
/// The likely cause of commits that stay one offset short. Empty where none does.
QString oneShortText(const GroupLag &group);
/// `about 20 min`, `not draining`, `caught up`, `measuring` or a dash.
QString drainText(const GroupLag &group);
/// `2 h 10 min`, `now`, `never`, `none ahead` or a dash.
QString lossText(const GroupLag &group);
/// `+140/s`.
QString growthText(double growth);

/// `orders:7`, as Apache's tools take it.
QString nameOf(const TopicPartition &id);

QString namesOf(const std::vector<TopicPartition> &partitions);

QString partitionCountText(qsizetype count);

QString recordCountText(qint64 count);

} // namespace lagwarden
