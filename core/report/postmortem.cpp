// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/report/postmortem.h"

#include "core/assessment/wording.h"
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/incident/checkliststate.h"
#include "core/report/graphs.h"
#include "core/report/judgement.h"

#include <algorithm>
#include <ranges>

namespace lagwarden {
namespace {

using enum Document::Block::Kind;
using Peak = GroupAccount::Peak;

constexpr size_t maxGraphed = 6;
constexpr size_t maxTimelineRows = 2000;

QString wholeText(double count)
{
    return formatExact(std::llround(std::min(count, 1e18)));
}

/// Gives a duration to the second, where the window's figures are coarse.
QString spanText(Millis span)
{
    const QString coarse = formatDuration(span);
    return span < 2min || span >= 1h || span % 1min < 1s
               ? coarse
               : Tr::tr("%1 %2 s").arg(coarse).arg(span % 1min / 1s);
}

class Writer
{
public:
    explicit Writer(const Postmortem &postmortem)
        : m_postmortem(postmortem)
        , m_account(postmortem.account)
        , m_incident(postmortem.account.incident)
    {}

    Document write()
    {
        m_out.add(Title, Tr::tr("Postmortem: %1").arg(m_incident.title));
        if (!m_incident.place.traits.hasBrokers())
            m_out.add(Blank, Tr::tr("This was a drill, on a simulated cluster."));
        writeSummary();
        writeSymptoms();
        writeCauses();
        writeWhatWasDone();
        writeTimeline();
        writeFollowUps();
        return m_out;
    }

private:
    QString clock(Millis time) const
    {
        return formatLocal(time,
                           isSameDay(time, m_incident.start) ? u"HH:mm:ss"_s : u"d MMM HH:mm:ss"_s);
    }

    QString peakText(const std::optional<Peak> &peak, QString (*spell)(double)) const
    {
        if (!peak)
            return Tr::tr("Not measured");
        return (peak->isPartial ? Tr::tr("At least %1, at %2") : Tr::tr("%1, at %2"))
            .arg(spell(peak->value), clock(peak->at));
    }

    static QString delayText(double seconds) { return spanText(fromSeconds(seconds)); }

    QString worstText(std::optional<Peak> GroupAccount::*figure, QString (*spell)(double)) const
    {
        if (m_postmortem.told.empty())
            return peakText(std::nullopt, spell);
        const GroupAccount &worst =
            *std::ranges::max_element(m_postmortem.told, {}, [figure](const GroupAccount &group) {
                return group.*figure ? (group.*figure)->value : -1;
            });
        return peakText(worst.*figure, spell)
               + (m_postmortem.told.size() > 1 ? Tr::tr(", in %1").arg(printable(worst.group))
                                               : QString());
    }

    static QString affectedText(const GroupAccount &group)
    {
        if (!group.affected)
            return Tr::tr("Not measured");
        if (group.latePartitions == 0)
            return Tr::tr("None seen to be late");
        if (group.latePartitions == group.partitions)
            return group.isAffectedPartial ? Tr::tr("At least %1").arg(wholeText(*group.affected))
                                           : wholeText(*group.affected);
        return (group.isAffectedPartial ? Tr::tr("About %1 or more, on %2 of %3 partitions")
                                        : Tr::tr("About %1, on %2 of %3 partitions"))
            .arg(formatCount(*group.affected), formatExact(group.latePartitions),
                 formatExact(group.partitions));
    }

    void writeField(const QString &name, bool isSection)
    {
        const JudgementField &field =
            *std::ranges::find(judgementFields(), name, &JudgementField::name);
        m_out.add(isSection ? Heading : Subheading, field.title);
        const QString written = m_incident.fields[name].toString().trimmed();
        if (written.isEmpty())
            m_out.add(Blank, Tr::tr("To fill in: %1").arg(field.prompt));
        for (const QString &paragraph : written.split(u"\n\n"_s, Qt::SkipEmptyParts))
            m_out.add(Paragraph, paragraph);
    }

    void writeSummary()
    {
        GroupAccount sum;
        QStringList names;
        bool isMeasured = false;
        for (const GroupAccount &group : m_postmortem.told) {
            names << printable(group.group);
            if (group.affected)
                sum.affected = sum.affected.value_or(0) + *group.affected;
            sum.isAffectedPartial =
                sum.isAffectedPartial || !group.affected || group.isAffectedPartial;
            sum.latePartitions += group.latePartitions;
            sum.partitions += group.partitions;
            sum.lost += group.lost;
            sum.jumped += group.jumped;
            sum.lostBefore += group.lostBefore;
            sum.jumpedBefore += group.jumpedBefore;
            sum.resets.skipped += group.resets.skipped;
            sum.resets.replayed += group.resets.replayed;
            sum.resets.isExact = sum.resets.isExact && group.resets.isExact;
            isMeasured = isMeasured || group.watched > 0ms;
        }
        const auto seen = [isMeasured](double offsets, double before) {
            const QString during =
                offsets > 0 ? Tr::tr("At least %1 offsets", nullptr, pluralOf(qint64(offsets)))
                                  .arg(wholeText(offsets))
                : isMeasured ? Tr::tr("None seen")
                             : Tr::tr("Not measured");
            return before > 0 ? Tr::tr("%1; %2 before the start").arg(during, wholeText(before))
                              : during;
        };
        const auto reset = [&sum](qint64 records) {
            return records == 0         ? Tr::tr("None")
                   : sum.resets.isExact ? formatExact(records)
                                        : Tr::tr("Up to %1").arg(formatExact(records));
        };
        const auto moment = [](Millis time) { return formatDateTime(time / 1s * 1s); };

        std::vector<QStringList> rows{{Tr::tr("Cluster"), placeText(m_incident.place)},
                                      {Tr::tr("Groups"), names.join(u", "_s)}};
        if (!m_incident.isRecording()) {
            rows.push_back({Tr::tr("Severity"), severityText(m_incident.severity)});
            rows.push_back({Tr::tr("Commander"),
                            m_incident.commander.isEmpty() ? unknownMark : m_incident.commander});
        }
        rows.insert(
            rows.end(),
            {{Tr::tr("Start"), moment(m_incident.start)},
             {Tr::tr("End"), m_incident.isOpen()
                                 ? Tr::tr("Not ended; measured until %1").arg(moment(m_account.end))
                                 : moment(m_account.end)},
             {Tr::tr("Duration"), spanText(m_account.end / 1s * 1s - m_incident.start / 1s * 1s)},
             {Tr::tr("Records affected"), affectedText(sum)},
             {Tr::tr("Peak backlog"), worstText(&GroupAccount::backlog, wholeText)},
             {Tr::tr("Longest delay"), worstText(&GroupAccount::delay, delayText)},
             {Tr::tr("Expired unread"), seen(sum.lost, sum.lostBefore)},
             {Tr::tr("Jumped over"), seen(sum.jumped, sum.jumpedBefore)}});
        if (!m_incident.isRecording()) {
            rows.push_back({Tr::tr("Skipped by resets"), reset(sum.resets.skipped)});
            rows.push_back({Tr::tr("Replayed by resets"), reset(sum.resets.replayed)});
        }
        m_out.add(Heading, Tr::tr("Summary"));
        m_out.add(Facts, rows);
        m_out.add(Remark,
                  Tr::tr("Times are in %1. Records affected are those waiting at the start or "
                         "written until the end, on partitions that were over 30 s and two commits "
                         "late at some time. They are counted as offsets, and once for each group. "
                         "Offsets cannot show records that consumers processed twice.")
                      .arg(zoneTitle()));
        if (const qsizetype others = std::ssize(m_account.groups) - std::ssize(m_postmortem.told))
            m_out.add(Remark, Tr::tr("Other groups in the recording: %1.").arg(others));
        writeField(impactField, false);
    }

    std::vector<QStringList> symptomsOf(const GroupAccount &group) const
    {
        const auto rates = [](std::optional<double> mean, const std::optional<Peak> &peak) {
            if (!peak)
                return Tr::tr("Not measured");
            return mean ? Tr::tr("%1/s on average, %2/s at most")
                              .arg(formatRate(*mean), formatRate(peak->value))
                        : Tr::tr("%1/s at most").arg(formatRate(peak->value));
        };
        QString peak = peakText(group.backlog, wholeText);
        if (group.finalBacklog)
            peak = Tr::tr("%1; %2 at the end").arg(peak, wholeText(*group.finalBacklog));
        QString delay = peakText(group.delay, delayText);
        const auto found = m_incident.runbooks.find(group.group);
        const QJsonObject runbook =
            found == m_incident.runbooks.end() ? QJsonObject() : found->second;
        if (runbook.contains(u"delay_sla_s"))
            delay = Tr::tr("%1; the SLA is %2")
                        .arg(delay, delayText(runbook[u"delay_sla_s"].toDouble()));

        std::vector<QStringList> rows{
            {Tr::tr("Peak backlog"), peak},
            {Tr::tr("Oldest unread"), delay},
            {Tr::tr("In"), rates(group.meanIn, group.in)},
            {Tr::tr("Out"), rates(group.meanOut, group.out)},
            {Tr::tr("Members"),
             !group.maxMembers ? Tr::tr("Not measured")
             : group.fewestMembers == group.maxMembers
                 ? wholeText(*group.maxMembers)
                 : Tr::tr("%1 to %2")
                       .arg(wholeText(*group.fewestMembers), wholeText(*group.maxMembers))}};
        if (m_postmortem.told.size() > 1)
            rows.push_back({Tr::tr("Records affected"), affectedText(group)});
        for (const auto &[key, label] : {std::pair(u"business_owner"_s, Tr::tr("Business owner")),
                                         {u"technical_owner"_s, Tr::tr("Technical owner")}}) {
            if (!runbook[key].toString().isEmpty())
                rows.push_back({label, runbook[key].toString()});
        }
        return rows;
    }

    void writeSymptoms()
    {
        m_out.add(Heading, Tr::tr("Symptoms"));
        for (const GroupAccount &group : m_postmortem.told) {
            m_out.add(Subheading, printable(group.group));
            if (const auto graph = m_postmortem.graphs.find(group.group);
                graph != m_postmortem.graphs.end()) {
                m_out.blocks.push_back({Figure,
                                        Tr::tr("Graphs of %1").arg(printable(group.group)),
                                        {},
                                        graph->second});
                m_out.add(Remark,
                          Tr::tr("Numbers refer to the timeline. A hatch means no data, and a "
                                 "solid upright line is the start."));
            }
            m_out.add(Facts, symptomsOf(group));
            if (const Millis missed = m_account.end - m_incident.start - group.watched;
                missed >= 5s)
                m_out.add(Remark,
                          Tr::tr("It was not watched for %1, so the true peaks may be higher.")
                              .arg(spanText(missed)));
            if (group.isThinned)
                m_out.add(Remark,
                          Tr::tr("The earliest part comes from thinned history: its peaks are "
                                 "right, their times are coarse, and averages leave it out."));
        }
    }

    void writeCauses()
    {
        writeField(directCauseField, true);
        const bool hasSeveral = m_postmortem.told.size() > 1;
        const auto named = [hasSeveral](const GroupAccount &group, const QString &text) {
            return hasSeveral ? Tr::tr("%1: %2").arg(printable(group.group), text) : text;
        };
        std::vector<QStringList> findings{{Tr::tr("Finding"), Tr::tr("From"), Tr::tr("For")}};
        std::vector<QStringList> deploys{{Tr::tr("Deploy"), Tr::tr("Throughput"),
                                          Tr::tr("Time per record"), Tr::tr("Release check")}};
        for (const GroupAccount &group : m_postmortem.told) {
            for (const GroupAccount::Spell &spell : group.spells)
                findings.push_back(
                    {named(group, spell.title), clock(spell.from), spanText(spell.length)});
            for (const auto &[event, report] : group.deploys) {
                const auto change = [&report](const auto &spell) {
                    return u"%1 → %2"_s.arg(spell(report.before), spell(report.after));
                };
                deploys.push_back(
                    {named(group, clock(event.at) + u' ' + event.values[u"text"].toString()),
                     change(throughputText), change(timePerRecordText), verdictText(report)});
            }
        }
        m_out.add(Subheading, Tr::tr("What the offsets showed"));
        if (findings.size() > 1)
            m_out.add(Table, findings);
        else
            m_out.add(Paragraph, Tr::tr("No finding was made."));
        if (deploys.size() > 1)
            m_out.add(Table, deploys);
        writeField(rootCauseField, true);
    }

    void writeWhatWasDone()
    {
        std::multimap<Millis, QStringList> done;
        for (const TimelineEntry &entry : m_postmortem.timeline) {
            if (entry.kind == TimelineEntry::Change || entry.kind == TimelineEntry::Deploy)
                done.emplace(entry.at, QStringList{clock(entry.at), entry.text, entry.who});
        }
        QStringList unanswered;
        for (const Step &step : steer(m_incident, nullptr, nullptr).steps) {
            const std::optional<Event> &answer = step.state.answer;
            if (!answer && step.item.phase == Phase::Recover && !step.isFolded
                && step.item.opens != Destination::Postmortem)
                unanswered << step.item.title;
            if (!answer || answer->code != events::confirmed || step.item.phase == Phase::Assess)
                continue;
            QStringList text{step.item.title};
            for (const Event &note : step.state.notes)
                text << note.values[u"text"].toString();
            done.emplace(answer->at,
                         QStringList{clock(answer->at), text.join(Tr::tr(". ")), answer->who});
        }
        m_out.add(Heading, Tr::tr("What was done"));
        std::vector<QStringList> rows{{Tr::tr("Time"), Tr::tr("Step"), Tr::tr("By")}};
        std::ranges::copy(done | std::views::values, std::back_inserter(rows));
        if (done.empty())
            m_out.add(Paragraph, Tr::tr("No step was recorded."));
        else
            m_out.add(Table, rows);
        if (!unanswered.isEmpty())
            m_out.add(Blank, Tr::tr("Not confirmed: %1.").arg(unanswered.join(Tr::tr("; "))));
        writeField(compensationField, false);
    }

    void writeTimeline()
    {
        const TimelineEntries &timeline = m_postmortem.timeline;
        std::vector<QStringList> rows{
            {Tr::tr("Time"), Tr::tr("No."), Tr::tr("Event"), Tr::tr("By")}};
        for (size_t row = 0; row < std::min(timeline.size(), maxTimelineRows); ++row) {
            const TimelineEntry &entry = timeline[row];
            const int number = m_postmortem.markNumbers.at(row);
            const bool namesGroup = m_postmortem.told.size() > 1 && !entry.group.isEmpty();
            rows.push_back(
                {clock(entry.at), number > 0 ? QString::number(number) : QString(),
                 namesGroup ? Tr::tr("%1: %2").arg(printable(entry.group), entry.text) : entry.text,
                 entry.who});
        }
        m_out.add(Heading, Tr::tr("Timeline"));
        m_out.add(Table, rows);
        if (timeline.size() > maxTimelineRows)
            m_out.add(Remark, Tr::tr("Later events, which the replay shows: %1.")
                                  .arg(timeline.size() - maxTimelineRows));
    }

    void writeFollowUps()
    {
        std::vector<QStringList> rows{
            {Tr::tr("Action"), Tr::tr("Owner"), Tr::tr("Date"), Tr::tr("State")}};
        const auto orDash = [](const QString &text) { return text.isEmpty() ? unknownMark : text; };
        for (const FollowUp &followUp : followUpsOf(m_account))
            rows.push_back({followUp.action, orDash(followUp.owner), orDash(followUp.date),
                            wordFor(followUp.state)});
        m_out.add(Heading, Tr::tr("Actions"));
        if (rows.size() > 1)
            m_out.add(Table, rows);
        else
            m_out.add(Paragraph, Tr::tr("None."));
    }

    const Postmortem &m_postmortem;
    const Account &m_account;
    const Incident &m_incident;
    Document m_out;
};

std::vector<GroupAccount> groupsToTell(const Account &account)
{
    size_t count = account.groups.size();
    if (account.incident.isRecording()) {
        const auto troubled = size_t(std::ranges::count_if(
            account.groups, [](const GroupAccount &group) { return !group.spells.empty(); }));
        count = std::min({count, troubled > 0 ? troubled : 3, size_t(IncidentDetails::maxGroups)});
    }
    return {account.groups.begin(), account.groups.begin() + qsizetype(count)};
}

} // namespace

Result<Postmortem> draftPostmortem(const QString &path, bool withGraphs)
{
    const auto file = IncidentFile::open(path, Database::Access::ReadOnly);
    if (!file)
        return file.failure();
    Result<Account> account = accountOf(**file);
    if (!account)
        return account.failure();
    Postmortem postmortem{.account = std::move(*account)};
    postmortem.told = groupsToTell(postmortem.account);

    postmortem.timeline = timelineOf(postmortem.account.incident.journal);
    std::erase_if(postmortem.timeline, [&postmortem](const TimelineEntry &entry) {
        return entry.who.isEmpty() && !entry.group.isEmpty()
               && std::ranges::count(postmortem.told, entry.group, &GroupAccount::group) == 0;
    });
    for (int marked = 0; const TimelineEntry &entry : postmortem.timeline) {
        const bool isMarked = entry.kind != TimelineEntry::Checklist
                              && entry.kind != TimelineEntry::Gap
                              && entry.kind != TimelineEntry::Status;
        postmortem.markNumbers.push_back(isMarked ? ++marked : 0);
    }

    for (const GroupAccount &group :
         postmortem.told | std::views::take(withGraphs ? maxGraphed : 0)) {
        std::vector<GraphMark> marks;
        for (size_t row = 0; const TimelineEntry &entry : postmortem.timeline) {
            const int number = postmortem.markNumbers.at(row++);
            if (number > 0 && (entry.group.isEmpty() || entry.group == group.group))
                marks.push_back({entry.at, number});
        }
        const Result<QImage> image = drawGraphs(**file, postmortem.account, group.group, marks);
        if (!image)
            return image.failure();
        postmortem.graphs[group.group] = *image;
    }
    return postmortem;
}

Document documentOf(const Postmortem &postmortem)
{
    return Writer(postmortem).write();
}

} // namespace lagwarden
