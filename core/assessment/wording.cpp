// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"

#include <array>

namespace lagwarden {
namespace {

struct ConditionWords
{
    const char *code;
    const char *word;
};

// In the order of Condition.
constexpr std::array<ConditionWords, size_t(Condition::Idle) + 1> conditionWords{{
    {"data-lost", QT_TRANSLATE_NOOP("Lagwarden", "Data lost")},
    {"out-of-range", QT_TRANSLATE_NOOP("Lagwarden", "Out of range")},
    {"growing", QT_TRANSLATE_NOOP("Lagwarden", "Growing")},
    {"no-members", QT_TRANSLATE_NOOP("Lagwarden", "No members")},
    {"behind", QT_TRANSLATE_NOOP("Lagwarden", "Behind")},
    {"draining", QT_TRANSLATE_NOOP("Lagwarden", "Draining")},
    {"stale", QT_TRANSLATE_NOOP("Lagwarden", "Stale")},
    {"partial", QT_TRANSLATE_NOOP("Lagwarden", "Partly known")},
    {"denied", QT_TRANSLATE_NOOP("Lagwarden", "No access")},
    {"not-found", QT_TRANSLATE_NOOP("Lagwarden", "Not found")},
    {"unsupported", QT_TRANSLATE_NOOP("Lagwarden", "Unsupported")},
    {"no-commits", QT_TRANSLATE_NOOP("Lagwarden", "No commits")},
    {"measuring", QT_TRANSLATE_NOOP("Lagwarden", "Measuring")},
    {"keeping-up", QT_TRANSLATE_NOOP("Lagwarden", "Keeping up")},
    {"idle", QT_TRANSLATE_NOOP("Lagwarden", "Idle")},
}};

template<typename T>
QString partialText(const Sum<T> &sum, QString (*format)(double))
{
    if (sum.isMeasuring())
        return Tr::tr("measuring");
    if (!sum.value())
        return unknownMark;
    return boundMark(sum) + format(double(sum.sum));
}

} // namespace

QString codeOf(PartitionStatus status)
{
    constexpr std::array codes{"caught-up",    "lagging",          "no-commit",
                               "markers-only", "open-transaction", "expired",
                               "out-of-range", "unreachable",      "denied"};
    static_assert(codes.size() == size_t(PartitionStatus::Denied) + 1);
    return QString::fromLatin1(codes.at(size_t(status)));
}

QString codeOf(Condition condition)
{
    return QString::fromLatin1(conditionWords.at(size_t(condition)).code);
}

QString codeOf(Fault fault)
{
    constexpr std::array codes{"",       "unreachable", "no-leader",
                               "denied", "not-found",   "unsupported"};
    static_assert(codes.size() == size_t(Fault::Unsupported) + 1);
    return QString::fromLatin1(codes.at(size_t(fault)));
}

QString wordFor(Condition condition)
{
    return Tr::tr(conditionWords.at(size_t(condition)).word);
}

QString wordFor(const GroupLag &group)
{
    const Finding *trouble = group.trouble();
    if (trouble && trouble->code == FindingCode::CommitsExpiring && trouble->awaitsAcknowledgement)
        return Tr::tr("Commits gone");
    // Its colour is the alarm's, which words of calm would contradict.
    if (group.alarm != AlarmLevel::None && group.finding(FindingCode::Healthy))
        return Tr::tr("Alarm stands");
    return trouble ? wordFor(trouble->code) : wordFor(group.condition);
}

QString wordFor(const PartitionLag &partition)
{
    if (partition.topicLeft && partition.fault == Fault::None)
        return Tr::tr("Topic left");
    if (partition.isCommitGone && partition.fault == Fault::None)
        return Tr::tr("Commit gone");
    switch (partition.status) {
    case PartitionStatus::CaughtUp:
        return Tr::tr("Caught up");
    case PartitionStatus::Lagging:
        return Tr::tr("Lagging");
    case PartitionStatus::NoCommit:
        return partition.added ? Tr::tr("New, no commit") : Tr::tr("No commit");
    case PartitionStatus::MarkersOnly:
        return Tr::tr("Markers only");
    case PartitionStatus::OpenTransaction:
        return Tr::tr("Open transaction");
    case PartitionStatus::Expired:
        return Tr::tr("Expired");
    case PartitionStatus::OutOfRange:
        return Tr::tr("Out of range");
    case PartitionStatus::Denied:
        return Tr::tr("No access");
    case PartitionStatus::Unreachable:
        break;
    }
    if (partition.fault == Fault::NoLeader)
        return Tr::tr("No leader");
    return partition.fault == Fault::NotFound ? Tr::tr("Deleted") : Tr::tr("No answer");
}

QString stateText(const GroupLag &group)
{
    return group.activeWithoutMembers() ? Tr::tr("Active, no members") : stateName(group.state);
}

QString memberName(const Member &member)
{
    if (!member.instanceId.isEmpty())
        return printable(member.instanceId);
    return printable(member.clientId.isEmpty() ? member.id : member.clientId);
}

QString partitionName(const GroupLag &group, const TopicPartition &partition)
{
    const QString number = Tr::tr("P%1").arg(partition.partition);
    return group.topics.size() > 1 ? partition.topic + u' ' + number : number;
}

QString partitionsText(const GroupLag &group, const std::vector<TopicPartition> &partitions)
{
    QStringList names;
    for (const TopicPartition &partition : partitions)
        names << partitionName(group, partition);
    return listText(names);
}

QString sumText(const Sum<qint64> &sum)
{
    return partialText(sum, formatCount);
}

QString sumText(const Sum<double> &sum)
{
    return partialText(sum, formatRate);
}

QString rateText(const Rate &rate)
{
    if (rate.perSecond)
        return formatRate(*rate.perSecond);
    return rate.measuring ? Tr::tr("measuring") : unknownMark;
}

QString coverageText(const Sum<qint64> &sum)
{
    return (sum.hasHiddenParts ? Tr::tr("%1 of at least %2") : Tr::tr("%1 of %2"))
        .arg(formatExact(sum.known), formatExact(sum.expected));
}

QString ageText(Millis age)
{
    return Tr::tr("%1 old").arg(formatDuration(age));
}

QString unreadText(const Age &age)
{
    if (!age.value)
        return unknownMark;
    return (age.isEstimate() && *age.value >= 10s ? u"≈ "_s : QString())
           + formatDuration(*age.value);
}

QString unreadText(const Totals &totals)
{
    if (!totals.age())
        return unknownMark;
    return totals.undated > 0 ? u"≥ "_s + formatDuration(*totals.age()) : unreadText(totals.oldest);
}

QString doubtText(const Age &age)
{
    switch (age.doubt) {
    case Age::Doubt::None:
        return {};
    case Age::Doubt::NotRead:
        return age.value ? Tr::tr("estimate; record not read") : Tr::tr("record not read");
    case Age::Doubt::NoTimestamp:
        return age.value ? Tr::tr("estimate; no timestamp") : Tr::tr("record has no timestamp");
    case Age::Doubt::WrongTimestamp:
        return age.value ? Tr::tr("estimate; wrong timestamp") : Tr::tr("timestamp is wrong");
    case Age::Doubt::MayBeRead:
        return Tr::tr("probably read already");
    case Age::Doubt::Held:
        break;
    }
    return Tr::tr("held by a transaction");
}

QString oneShortText(const GroupLag &group)
{
    std::vector<TopicPartition> partitions;
    for (const PartitionLag &row : group.partitions) {
        const bool isExpired = row.isLostOneInDoubt && row.status == PartitionStatus::Expired;
        if (!row.topicLeft && (isExpired || row.age.doubt == Age::Doubt::MayBeRead))
            partitions.push_back(row.id);
    }
    if (partitions.empty())
        return {};
    return Tr::tr("The commit on %1 is one offset short. The consumer probably commits its last "
                  "record's offset rather than the next, or that offset is a transaction's marker.")
        .arg(partitionsText(group, partitions));
}

QString momentText(Millis utc, Millis now, const QString &pattern)
{
    return formatZoned(utc, now - utc < 12h ? pattern : u"d MMM HH:mm"_s);
}

QString sinceText(const Finding &finding, Millis now)
{
    const Millis since = std::min(finding.since.value_or(now), now);
    return (finding.isSinceEstimate ? Tr::tr("since about %1 (%2)") : Tr::tr("since %1 (%2)"))
        .arg(momentText(since, now), formatDuration(now - since));
}

QString drainText(const GroupLag &group)
{
    const Drain &drain = group.drain;
    if (!drain.drains && !group.finding(FindingCode::Measuring)
        && (group.totals.oldest.doubt == Age::Doubt::MayBeRead
            || std::ranges::any_of(group.partitions, &PartitionLag::isPaused)))
        return unknownMark;
    if (!drain.drains)
        return group.finding(FindingCode::Measuring) || group.totals.backlog.complete()
                   ? Tr::tr("measuring")
                   : unknownMark;
    if (!*drain.drains)
        return Tr::tr("not draining");
    return drain.expected == 0ms ? Tr::tr("caught up")
                                 : Tr::tr("about %1").arg(formatDuration(drain.expected));
}

QString lossText(const GroupLag &group)
{
    const Loss &loss = group.loss;
    if (loss.atThisRate == 0ms)
        return Tr::tr("now", "at any moment");
    if (loss.atThisRate)
        return (loss.isEstimate ? u"≈ "_s : QString()) + formatDuration(*loss.atThisRate);
    if (loss.basis == Loss::Basis::KeptForEver)
        return Tr::tr("never");
    return loss.basis != Loss::Basis::Unknown && !loss.isPartial && group.drain.drains
               ? Tr::tr("none ahead")
               : unknownMark;
}

QString growthText(double growth)
{
    return Tr::tr("%1%2/s").arg(growth < 0 ? u"−"_s : u"+"_s, formatRate(std::abs(growth)));
}

QString nameOf(const TopicPartition &id)
{
    return id.topic + u':' + QString::number(id.partition);
}

QString namesOf(const std::vector<TopicPartition> &partitions)
{
    QStringList names;
    for (const TopicPartition &id : partitions)
        names << nameOf(id);
    return listText(names);
}

QString partitionCountText(qsizetype count)
{
    return Tr::tr("%Ln partitions", nullptr, int(count));
}

QString recordCountText(qint64 count)
{
    return Tr::tr("%1 records", nullptr, pluralOf(count)).arg(formatExact(count));
}

} // namespace lagwarden
