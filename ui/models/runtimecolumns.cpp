// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/models/runtimecolumns.h"

#include "core/assessment/runtime.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {
namespace {

BrokerDetail detailOf(const LagRow &row)
{
    const auto found = row.source->brokerDetails.find(row.broker->id);
    return found == row.source->brokerDetails.end() ? BrokerDetail() : found->second;
}

Column diskColumn(const QString &title, Column::Kind kind,
                  const std::function<TableCell(const Disk &)> &cell)
{
    return {title, kind, [cell](const LagRow &row) {
                TableCell made = row.disk ? cell(*row.disk) : TableCell();
                if (made.value.isNull())
                    made.note = diskLackText(detailOf(row));
                return made;
            }};
}

Column bytesColumn(const QString &title, std::optional<qint64> Disk::*field)
{
    return diskColumn(title, Column::Number, [field](const Disk &disk) {
        return disk.*field ? TableCell{*(disk.*field), formatBytes(double(*(disk.*field)))}
                           : TableCell();
    });
}

Column leadsColumn(const QString &title, int Leadership::*field)
{
    return {title, Column::Number, [field](const LagRow &row) {
                const std::optional<Leadership> leads = detailOf(row).leads;
                return leads ? TableCell{*leads.*field} : TableCell();
            }};
}

TableCell brokerStatusCell(const LagRow &row)
{
    if (!row.broker->answering)
        return {.value = Tr::tr("No answer"), .marker = Severity::Unknown};
    if (row.disk && row.disk->isOffline)
        return {.value = Tr::tr("Disk offline"), .marker = Severity::Critical};
    if (row.disk && row.disk->severity != Severity::Normal)
        return {.value = Tr::tr("Disk filling"), .marker = row.disk->severity};
    return {.value = Tr::tr("Answering"), .marker = Severity::Normal};
}

TableCell fullInCell(const Disk &disk)
{
    return {disk.fullIn ? QVariant(qint64(*disk.fullIn / 1s)) : QVariant(), fullInText(disk),
            disk.isEarly ? Tr::tr("Growth is only an estimate for the first 12 min, until "
                                  "retention has been seen to delete data.")
                         : QString()};
}

TableCell textCell(const QString &text)
{
    return text.isEmpty() ? TableCell() : TableCell{text};
}

} // namespace

std::vector<Column> brokerColumns()
{
    return {{Tr::tr("Broker"), Column::Number,
             [](const LagRow &row) { return TableCell{row.broker->id}; }},
            {Tr::tr("Status"), Column::Text, brokerStatusCell},
            bytesColumn(Tr::tr("Disk size"), &Disk::totalBytes),
            bytesColumn(Tr::tr("Free"), &Disk::usableBytes),
            diskColumn(Tr::tr("Growth"), Column::Number,
                       [](const Disk &disk) {
                           return TableCell{disk.growth ? QVariant(std::round(*disk.growth * 3600))
                                                        : QVariant(),
                                            diskGrowthText(disk)};
                       }),
            diskColumn(Tr::tr("Full in"), Column::Number, fullInCell),
            leadsColumn(Tr::tr("Leaders"), &Leadership::partitions),
            leadsColumn(Tr::tr("Under-replicated"), &Leadership::underReplicated),
            diskColumn(Tr::tr("Largest topics"), Column::Text,
                       [](const Disk &disk) {
                           return disk.largestTopics.empty()
                                      ? TableCell()
                                      : TableCell{largestTopicsText(disk, 5),
                                                  largestTopicsText(disk, 2),
                                                  largestTopicsText(disk, 5)};
                       }),
            bytesColumn(Tr::tr("Kafka's logs"), &Disk::kafkaBytes),
            diskColumn(Tr::tr("Log directory"), Column::Text,
                       [](const Disk &disk) { return TableCell{disk.path}; }),
            {Tr::tr("Address"), Column::Text,
             [](const LagRow &row) { return TableCell{row.broker->address}; }},
            {Tr::tr("Rack"), Column::Text,
             [](const LagRow &row) { return textCell(row.broker->rack); }}};
}

std::vector<LagRow> brokerRows(const AssessmentPtr &source)
{
    std::vector<LagRow> rows;
    for (const Broker &broker : source->brokers) {
        const QString id = QString::number(broker.id);
        const auto detail = source->brokerDetails.find(broker.id);
        if (detail == source->brokerDetails.end() || detail->second.disks.empty()) {
            rows.push_back({.ownKey = id, .source = source, .broker = &broker});
            continue;
        }
        for (const Disk &disk : detail->second.disks)
            rows.push_back({.ownKey = id + u' ' + disk.path,
                            .source = source,
                            .broker = &broker,
                            .disk = &disk});
    }
    return rows;
}

std::vector<Column> taskColumns()
{
    return {{Tr::tr("Task"), Column::Text,
             [](const LagRow &row) { return TableCell{taskName(row.task->number)}; }},
            {Tr::tr("State"), Column::Text,
             [](const LagRow &row) {
                 return TableCell{.value = row.task->state,
                                  .marker = row.task->hasFailed()   ? Severity::Critical
                                            : row.task->isRunning() ? Severity::Normal
                                                                    : Severity::Warning};
             }},
            {Tr::tr("Worker"), Column::Text,
             [](const LagRow &row) { return textCell(row.task->worker); }},
            {Tr::tr("Root cause"), Column::Text,
             [](const LagRow &row) { return textCell(rootCauseOf(row.task->trace)); }}};
}

std::vector<LagRow> taskRows(const AssessmentPtr &source, const GroupLag &group)
{
    std::vector<LagRow> rows;
    rows.reserve(group.connector->tasks.size());
    for (const ConnectTask &task : group.connector->tasks)
        rows.push_back({.ownKey = QString::number(task.number),
                        .source = source,
                        .group = &group,
                        .task = &task});
    return rows;
}

std::vector<Column> podColumns()
{
    const auto stateCell = [](const LagRow &row) {
        const Pod &pod = row.pod->pod;
        const bool isWell = pod.isReady && !restartsLately(pod, row.source->at.utc);
        return TableCell{.value = pod.state,
                         .marker = pod.isCrashLooping() ? Severity::Critical
                                   : isWell             ? Severity::Normal
                                                        : Severity::Warning};
    };
    const auto membersCell = [](const LagRow &row) {
        QStringList names;
        for (const MemberLag &entry : row.group->members) {
            if (row.pod->members.contains(entry.member.id))
                names << memberName(entry.member);
        }
        return textCell(names.join(u", "_s));
    };
    return {{Tr::tr("Pod"), Column::Text,
             [](const LagRow &row) { return TableCell{row.pod->pod.name}; }},
            {Tr::tr("State"), Column::Text, stateCell},
            {Tr::tr("Restarts"), Column::Number,
             [](const LagRow &row) { return TableCell{row.pod->pod.restarts}; }},
            {Tr::tr("Last exit"), Column::Text,
             [](const LagRow &row) { return textCell(exitText(row.pod->pod)); }},
            {Tr::tr("Members"), Column::Text, membersCell},
            {Tr::tr("Image"), Column::Text,
             [](const LagRow &row) { return textCell(row.pod->pod.image); }},
            {Tr::tr("Namespace"), Column::Text,
             [](const LagRow &row) { return TableCell{row.pod->pod.space}; }},
            {Tr::tr("Owned by"), Column::Text,
             [](const LagRow &row) { return textCell(row.pod->pod.owner.text().trimmed()); }}};
}

std::vector<LagRow> podRows(const AssessmentPtr &source, const GroupLag &group)
{
    std::vector<LagRow> rows;
    rows.reserve(group.pods->pods.size());
    for (const GroupPod &one : group.pods->pods)
        rows.push_back({.ownKey = one.pod.space + u'/' + one.pod.name,
                        .source = source,
                        .group = &group,
                        .pod = &one});
    return rows;
}

} // namespace lagwarden
