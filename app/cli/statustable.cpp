// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/output.h"
#include "app/cli/statusviews.h"
#include "core/assessment/notices.h"
#include "core/assessment/runtime.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden::cli {
namespace {

QString exact(const std::optional<qint64> &value)
{
    return value ? formatExact(*value) : unknownMark;
}

QString backlogText(const Sum<qint64> &backlog)
{
    if (!backlog.value())
        return unknownMark;
    const QString text = boundMark(backlog) + formatExact(backlog.sum);
    return backlog.complete() ? text : u"%1 (%2)"_s.arg(text, coverageText(backlog));
}

QString groupsTable(const Assessment &assessment)
{
    std::vector<QStringList> rows{
        {Tr::tr("GROUP"), Tr::tr("STATE"), Tr::tr("MEMBERS"), Tr::tr("BACKLOG"), Tr::tr("OLDEST"),
         Tr::tr("IN/S"), Tr::tr("OUT/S"), Tr::tr("DRAIN"), Tr::tr("DATA LOSS"), Tr::tr("VERDICT")}};
    for (const GroupLag &group : assessment.groups) {
        rows.push_back({printable(group.name), stateText(group),
                        group.membersKnown ? QString::number(group.members.size()) : unknownMark,
                        backlogText(group.totals.backlog), unreadText(group.totals),
                        sumText(group.totals.in), sumText(group.totals.out), drainText(group),
                        lossText(group), wordFor(group)});
    }
    return layOut(rows, u"llrrrrrrrl");
}

QString partitionsTable(const GroupLag &group)
{
    std::vector<QStringList> rows{{Tr::tr("TOPIC"), Tr::tr("PARTITION"), Tr::tr("START"),
                                   Tr::tr("COMMITTED"), Tr::tr("END"), Tr::tr("LAG"),
                                   Tr::tr("BACKLOG"), Tr::tr("OLDEST"), Tr::tr("IN/S"),
                                   Tr::tr("OUT/S"), Tr::tr("STATUS"), Tr::tr("OWNER")}};
    for (const PartitionLag &row : group.partitions) {
        rows.push_back(
            {row.id.topic, QString::number(row.id.partition), exact(row.start),
             exact(row.committed), exact(row.end), exact(row.lag), exact(row.backlog),
             unreadText(row.age), rateText(row.in), rateText(row.out), wordFor(row),
             row.member ? memberName(group.members.at(*row.member).member) : unknownMark});
    }
    return layOut(rows, u"lrrrrrrrrrll");
}

QString tasksTable(const Connector &connector)
{
    std::vector<QStringList> rows{
        {Tr::tr("TASK"), Tr::tr("STATE"), Tr::tr("WORKER"), Tr::tr("ROOT CAUSE")}};
    for (const ConnectTask &task : connector.tasks)
        rows.push_back({taskName(task.number), task.state, task.worker, rootCauseOf(task.trace)});
    return layOut(rows, u"llll");
}

QString podsTable(const GroupPods &pods)
{
    constexpr int shownLines = 10;
    std::vector<QStringList> rows{{Tr::tr("POD"), Tr::tr("MEMBERS"), Tr::tr("STATE"),
                                   Tr::tr("RESTARTS"), Tr::tr("LAST EXIT"), Tr::tr("IMAGE")}};
    QString notes;
    for (const auto &[pod, members, log] : pods.pods) {
        rows.push_back({pod.space + u'/' + pod.name, QString::number(members.size()), pod.state,
                        formatExact(pod.restarts), exitText(pod), pod.image});
        const QString lines =
            log ? log->section(u'\n', -std::min<qsizetype>(shownLines, log->count(u'\n') + 1))
                : log.failure().text();
        if (!lines.isEmpty())
            notes += u'\n' + Tr::tr("The log of %1:").arg(pod.name)
                     + QString(lines).prepend(u'\n').replace(u'\n', u"\n  "_s) + u'\n';
    }
    if (!pods.ambiguous.empty())
        notes += ambiguityText(pods) + u'\n';
    return layOut(rows, u"lrlrll") + notes;
}

QString membersTable(const GroupLag &group)
{
    std::vector<QStringList> rows{{Tr::tr("MEMBER"), Tr::tr("HOST"), Tr::tr("PARTITIONS"),
                                   Tr::tr("BACKLOG"), Tr::tr("IN/S"), Tr::tr("OUT/S")}};
    for (const auto &[member, totals] : group.members) {
        rows.push_back({memberName(member), printable(member.host),
                        QString::number(member.assignment.size()), backlogText(totals.backlog),
                        sumText(totals.in), sumText(totals.out)});
    }
    return layOut(rows, u"llrrrr");
}

} // namespace

QString statusHeading(const Target &target, const Assessment &assessment)
{
    QString text =
        Tr::tr("%1 at %2 UTC")
            .arg(displayName(target), formatUtc(assessment.at.utc, u"yyyy-MM-dd HH:mm:ss"_s))
        + u"\n\n"_s;

    for (const ClusterFinding &shared : assessment.findings)
        text += Tr::tr("%1. %2").arg(shared.summary, shared.evidence) + u"\n\n"_s;
    return text;
}

QString statusTable(const Target &target, const Assessment &assessment, bool inDetail)
{
    QString text = statusHeading(target, assessment);
    if (assessment.groups.empty())
        return text + Tr::tr("No consumer groups are listed. Name one with --group.") + u'\n';
    text += groupsTable(assessment);
    QString notes;
    for (const GroupLag &group : assessment.groups) {
        if (inDetail && !group.partitions.empty())
            text += u'\n' + printable(group.name) + u'\n' + partitionsTable(group);
        if (inDetail && !group.members.empty())
            text += u'\n' + membersTable(group);
        if (inDetail && group.connector)
            text += u'\n' + tasksTable(*group.connector);
        if (inDetail && group.pods)
            text += u'\n' + podsTable(*group.pods);
        for (const Finding &finding : group.findings) {
            if (!kindOf(finding.code).is(FindingKind::Calm))
                notes += Tr::tr("%1, %2: %3.\n  %4\n  Next: %5\n")
                             .arg(printable(group.name), sinceText(finding, assessment.at.utc),
                                  finding.summary, finding.evidence, nextStepFor(finding.code));
        }
        if (group.finding(FindingCode::Healthy) && !oneShortText(group).isEmpty())
            notes += u"%1: %2\n"_s.arg(printable(group.name), oneShortText(group));
        if (inDetail && group.loss.ifStopped)
            notes += Tr::tr("%1: if it stopped now, data could be lost in %2.\n")
                         .arg(printable(group.name), formatDuration(*group.loss.ifStopped));
        for (const Notice &notice : noticesFor(group))
            notes += u"%1: %2 %3\n"_s.arg(printable(group.name), notice.what, notice.next);
    }
    if (assessment.totals.out.isMeasuring())
        notes += Tr::tr("Rates and trends need a few commits: watch for longer with --observe 30s.")
                 + u'\n';
    return notes.isEmpty() ? text : text + u'\n' + notes;
}

} // namespace lagwarden::cli
