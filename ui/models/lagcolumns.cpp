// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/models/lagcolumns.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {
namespace {

using Row = const LagRow &;

template<typename T>
QVariant valueOf(const std::optional<T> &value)
{
    return value ? QVariant(*value) : QVariant();
}

Column offsetColumn(const QString &title, std::optional<qint64> PartitionLag::*field)
{
    return {title, Column::Number, [field](Row row) {
                const std::optional<qint64> &value = row.partition->*field;
                return TableCell{.value = valueOf(value),
                                 .note = value ? QString() : wordFor(*row.partition)};
            }};
}

Column rateColumn(const QString &title, Rate PartitionLag::*field)
{
    return {title, Column::Number, [field](Row row) {
                const Rate &rate = row.partition->*field;
                return TableCell{.value = valueOf(rate.perSecond),
                                 .text = rate.perSecond ? QString() : rateText(rate)};
            }};
}

TableCell statusCell(Row row)
{
    const PartitionLag &partition = *row.partition;
    TableCell cell{.value = wordFor(partition)};
    if (partition.topicLeft)
        cell.note = Tr::tr("No member reads this topic any more, so it is not in the totals.");
    else if (partition.status == PartitionStatus::Expired
             || partition.status == PartitionStatus::OutOfRange)
        cell.marker = Severity::Critical;
    else if (partition.isStopped && partition.status == PartitionStatus::Lagging)
        cell = {.value = Tr::tr("Stopped"), .marker = Severity::Critical};
    else if (partition.isStopped || (partition.added && partition.atMost > 0))
        cell.marker = Severity::Warning;
    else if (!partition.backlog && partition.atMost != 0)
        cell.marker = Severity::Unknown;
    return cell;
}

TableCell backlogCell(Row row)
{
    const PartitionLag &partition = *row.partition;
    if (partition.atMost) {
        return {.text = u"≤ "_s + formatExact(*partition.atMost),
                .note = Tr::tr("No commit. This is all that the partition holds.")};
    }
    return {.value = valueOf(partition.backlog),
            .note = partition.backlog ? QString() : wordFor(partition)};
}

/// An age is exported in seconds.
TableCell ageCell(const std::optional<Millis> &age, const QString &text, const QString &note)
{
    return {.value = age ? QVariant(qint64(*age / 1s)) : QVariant(), .text = text, .note = note};
}

TableCell replicasCell(Row row)
{
    const PartitionLag &partition = *row.partition;
    if (partition.replicas == 0)
        return {};
    return {.value = Tr::tr("%1 of %2", "replicas").arg(partition.inSync).arg(partition.replicas),
            .marker = partition.inSync < partition.replicas ? std::optional(Severity::Warning)
                                                            : std::nullopt};
}

const Member *ownerOf(Row row)
{
    return row.partition->member ? &row.group->members.at(*row.partition->member).member : nullptr;
}

template<typename T>
TableCell sumCell(const Sum<T> &sum, const QString &exact)
{
    if (!sum.value())
        return {.text = sumText(sum)};
    if (sum.complete())
        return {.value = sum.sum};
    return {
        .value = sum.sum, .text = u"≥ "_s + exact, .note = Tr::tr("Some partitions are unknown.")};
}

/// The count of known partitions is what tells a partial total from a whole one in an export.
std::vector<Column> withTotals(std::vector<Column> before, const std::vector<Column> &after = {})
{
    before.insert(
        before.end(),
        {
            {Tr::tr("Backlog"), Column::Number,
             [](Row row) {
                 return sumCell(row.totals->backlog, formatExact(row.totals->backlog.sum));
             }},
            {Tr::tr("Oldest unread"), Column::Number,
             [](Row row) {
                 return ageCell(row.totals->age(), unreadText(*row.totals),
                                doubtText(row.totals->oldest));
             }},
            {Tr::tr("In/s"), Column::Number,
             [](Row row) { return sumCell(row.totals->in, formatRate(row.totals->in.sum)); }},
            {Tr::tr("Out/s"), Column::Number,
             [](Row row) { return sumCell(row.totals->out, formatRate(row.totals->out.sum)); }},
            {Tr::tr("Partitions", "count"), Column::Number,
             [](Row row) { return TableCell{qint64(row.totals->backlog.expected)}; }},
            {Tr::tr("Known"), Column::Number,
             [](Row row) { return TableCell{qint64(row.totals->backlog.known)}; }},
        });
    before.insert(before.end(), after.begin(), after.end());
    return before;
}

} // namespace

std::vector<Column> partitionColumns()
{
    return {
        {Tr::tr("Topic"), Column::Text, [](Row row) { return TableCell{row.partition->id.topic}; }},
        {Tr::tr("Partition"), Column::Number,
         [](Row row) { return TableCell{row.partition->id.partition}; }},
        {Tr::tr("Status"), Column::Text, statusCell},
        {Tr::tr("Backlog"), Column::Number, backlogCell},
        {Tr::tr("Oldest unread"), Column::Number,
         [](Row row) {
             const Age &age = row.partition->age;
             return ageCell(age.value, unreadText(age), doubtText(age));
         }},
        rateColumn(Tr::tr("In/s"), &PartitionLag::in),
        rateColumn(Tr::tr("Out/s"), &PartitionLag::out),
        {Tr::tr("Owner", "consumer"), Column::Text,
         [](Row row) {
             return ownerOf(row) ? TableCell{.value = memberName(*ownerOf(row)),
                                             .note = printable(ownerOf(row)->id)}
                                 : TableCell();
         }},
        offsetColumn(Tr::tr("Committed"), &PartitionLag::committed),
        offsetColumn(Tr::tr("End", "offset"), &PartitionLag::end),
        offsetColumn(Tr::tr("Lag"), &PartitionLag::lag),
        offsetColumn(Tr::tr("Lost"), &PartitionLag::lost),
        offsetColumn(Tr::tr("Start", "offset"), &PartitionLag::start),
        offsetColumn(Tr::tr("Last stable"), &PartitionLag::stable),
        {Tr::tr("Leader"), Column::Number,
         [](Row row) { return TableCell{valueOf(row.partition->leader)}; }},
        {Tr::tr("In sync"), Column::Text, replicasCell},
        {Tr::tr("Host"), Column::Text,
         [](Row row) { return ownerOf(row) ? TableCell{ownerOf(row)->host} : TableCell(); }},
    };
}

std::vector<Column> memberColumns()
{
    const auto assignment = [](Row row) {
        QStringList names;
        for (const TopicPartition &partition : row.member->member.assignment)
            names << partitionName(*row.group, partition);
        return names.isEmpty() ? TableCell() : TableCell{names.join(u", "_s)};
    };
    return withTotals({{Tr::tr("Member"), Column::Text,
                        [](Row row) { return TableCell{memberName(row.member->member)}; }},
                       {Tr::tr("Host"), Column::Text,
                        [](Row row) { return TableCell{row.member->member.host}; }}},
                      {{Tr::tr("Assignment"), Column::Text, assignment},
                       {Tr::tr("Member id"), Column::Text,
                        [](Row row) { return TableCell{row.member->member.id}; }}});
}

std::vector<Column> topicColumns()
{
    return withTotals(
        {{Tr::tr("Topic"), Column::Text, [](Row row) { return TableCell{row.topic->name}; }}},
        {{Tr::tr("Retention"), Column::Number,
          [](Row row) {
              const std::optional<Millis> &retention = row.topic->retention;
              return ageCell(retention, retention ? formatDuration(*retention) : unknownMark, {});
          }},
         {Tr::tr("In the group's totals"), Column::Text, [](Row row) {
              return TableCell{row.topic->left ? Tr::tr("No: no member reads it any more")
                                               : Tr::tr("Yes")};
          }}});
}

std::vector<Column> groupColumns()
{
    return withTotals(
        {{Tr::tr("Group"), Column::Text, [](Row row) { return TableCell{row.group->name}; }},
         {Tr::tr("Verdict"), Column::Text,
          [](Row row) {
              return TableCell{.value = wordFor(*row.group), .marker = row.group->severity()};
          }}},
        {{Tr::tr("Time to drain"), Column::Number,
          [](Row row) {
              const Drain &drain = row.group->drain;
              return ageCell(drain.drains == true ? std::optional(drain.expected) : std::nullopt,
                             drainText(*row.group), {});
          }},
         {Tr::tr("Time to data loss"), Column::Number,
          [](Row row) { return ageCell(row.group->loss.atThisRate, lossText(*row.group), {}); }},
         {Tr::tr("Members"), Column::Number,
          [](Row row) {
              return row.group->membersKnown ? TableCell{qint64(row.group->members.size())}
                                             : TableCell();
          }},
         {Tr::tr("State"), Column::Text,
          [](Row row) { return TableCell{stateText(*row.group)}; }}});
}

QString rowKeyOf(const TopicPartition &partition)
{
    return partition.topic + u'/' + QString::number(partition.partition);
}

std::vector<LagRow> partitionRows(const AssessmentPtr &source, const GroupLag &group)
{
    std::vector<LagRow> rows;
    rows.reserve(group.partitions.size());
    for (const PartitionLag &partition : group.partitions)
        rows.push_back({.ownKey = rowKeyOf(partition.id),
                        .source = source,
                        .group = &group,
                        .partition = &partition});
    return rows;
}

std::vector<LagRow> memberRows(const AssessmentPtr &source, const GroupLag &group)
{
    std::vector<LagRow> rows;
    rows.reserve(group.members.size());
    for (const MemberLag &entry : group.members)
        rows.push_back({.ownKey = entry.member.id,
                        .source = source,
                        .group = &group,
                        .member = &entry,
                        .totals = &entry.totals});
    return rows;
}

std::vector<LagRow> topicRows(const AssessmentPtr &source, const GroupLag &group)
{
    std::vector<LagRow> rows;
    rows.reserve(group.topics.size());
    for (const TopicLag &topic : group.topics)
        rows.push_back({.ownKey = topic.name,
                        .source = source,
                        .group = &group,
                        .topic = &topic,
                        .totals = &topic.totals});
    return rows;
}

std::vector<LagRow> groupRows(const AssessmentPtr &source, const QString &filter)
{
    const std::vector<size_t> matching = source->search.matching(filter);
    std::vector<LagRow> rows;
    rows.reserve(matching.size());
    for (const size_t index : matching) {
        const GroupLag &group = source->groups[index];
        rows.push_back({.source = source, .group = &group, .totals = &group.totals});
    }
    return rows;
}

} // namespace lagwarden
