// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wall/walltext.h"

#include "core/assessment/notices.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"

namespace lagwarden {
namespace {

constexpr size_t maxWallRows = 8;

QString sentence(const QString &text)
{
    return text.isEmpty() || text.endsWith(Tr::tr(".")) ? text : text + Tr::tr(".");
}

WallLine livenessOf(const WallCluster &cluster)
{
    if (!cluster.assessment)
        return {cluster.failure ? Tr::tr("Not connected") : Tr::tr("Connecting…"),
                {},
                Severity::Unknown};
    if (cluster.staleFor)
        return {Tr::tr("Stale, %1").arg(ageText(*cluster.staleFor)), {}, Severity::Unknown};
    if (cluster.isPaused)
        return {Tr::tr("Paused"), {}, Severity::Unknown};
    return {
        Tr::tr("Live, %1 ago").arg(formatDuration(elapsed(cluster.assessment->at, cluster.now)))};
}

WallLine chipOf(const WallScene &scene, size_t index)
{
    const WallCluster &cluster = scene.clusters[index];
    const QString name = displayName(cluster.target);
    if (!cluster.isLive())
        return {name, livenessOf(cluster).text, Severity::Unknown};
    Severity worst =
        scene.shown && scene.shown->cluster == index ? scene.shown->severity : Severity::Normal;
    if (const auto first = std::ranges::find(scene.others, index, &WallGroup::cluster);
        first != scene.others.end())
        worst = std::min(worst, first->severity);
    return {name,
            cluster.troubled > 0    ? Tr::tr("%1 in trouble").arg(cluster.troubled)
            : cluster.unknown > 0   ? Tr::tr("%1 unknown").arg(cluster.unknown)
            : cluster.measuring > 0 ? Tr::tr("measuring")
                                    : Tr::tr("healthy"),
            worst};
}

WallLine alarmsLine(const WallScene &scene)
{
    if (scene.unacknowledged > 0)
        return {Tr::tr("%1 unacknowledged").arg(formatExact(scene.unacknowledged)),
                {},
                severityOf(scene.worstUnacknowledged)};
    return scene.alarmsProblem ? WallLine{Tr::tr("Check the alarms' set-up"), {}, Severity::Warning}
                               : WallLine();
}

WallLine groupVerdict(const WallGroup &entry)
{
    const GroupLag &group = *entry.group;
    WallLine line{
        sentence(group.findings.empty() ? wordFor(group) : group.findings.front().summary),
        {},
        entry.severity};
    if (!group.trouble() && entry.alarm) {
        line.text = alarmChangeText({AlarmChange::Raised, *entry.alarm});
    } else if (group.trouble() && notableGrowth(group)) {
        const double growth = *group.totals.growth();
        line.detail =
            (growth > 0 ? Tr::tr("Growing by %1 records/s.") : Tr::tr("Falling by %1 records/s."))
                .arg(formatRate(std::abs(growth)));
    }
    return line;
}

/// What the window says under its figures, and in its notices.
QStringList doubtsOn(const GroupLag &group)
{
    QStringList doubts;
    for (const Notice &notice : noticesFor(group))
        doubts << notice.what;
    if (const Age &age = group.totals.oldest; group.totals.backlog.sum > 0
                                              && age.doubt != Age::Doubt::None
                                              && (age.doubt != Age::Doubt::NotRead || !age.value))
        doubts << Tr::tr("Age: %1.").arg(doubtText(age));
    if (group.loss.isPartial)
        doubts << Tr::tr("Loss may come sooner.");
    return doubts;
}

void wordGroup(WallText &text, const WallCluster &cluster, const WallGroup &entry)
{
    const Summary summary = summarise(*cluster.assessment, *entry.group, cluster.staleFor);
    text.title = summary.title;
    text.verdict = groupVerdict(entry);
    text.figures = summary.figures;
    text.figures.erase(text.figures.begin() + 2); // The rates have a graph.
    text.figures.front().label = Tr::tr("Backlog, records");
    text.isStale = summary.isStale;
    text.doubts = doubtsOn(*entry.group);
    if (const std::optional<LastKnown> &known = entry.group->lastKnown)
        text.verdict = {
            Tr::tr("No fresh data for %1.").arg(formatDuration(elapsed(known->at, cluster.now))),
            Tr::tr("Its brokers do not answer."), Severity::Unknown};
}

void wordCluster(WallText &text, const WallScene &scene, const WallCluster &cluster)
{
    const Assessment &assessment = *cluster.assessment;
    std::vector<const GroupLag *> unmuted;
    for (const WallGroup &entry : scene.others) {
        if (entry.cluster == scene.cluster)
            unmuted.push_back(entry.group);
    }
    const Totals totals = totalsOf(unmuted, assessment.listingComplete);
    const qsizetype answering = std::ranges::count(assessment.brokers, true, &Broker::answering);
    text.figures = {{Tr::tr("Backlog, all groups"), sumText(totals.backlog)},
                    {Tr::tr("Oldest unread"), unreadText(totals)},
                    {Tr::tr("Read per second"), sumText(totals.out)},
                    {Tr::tr("Brokers answering"),
                     cluster.staleFor
                         ? unknownMark
                         : Tr::tr("%1 of %2").arg(answering).arg(assessment.brokers.size())}};

    const qsizetype groups = std::ssize(assessment.groups) - cluster.muted;
    const QString all = Tr::tr("%Ln groups", nullptr, int(groups));
    const std::optional<Notice> notice = noticeFor(assessment);
    text.verdict.detail =
        cluster.muted > 0 ? Tr::tr("%1 muted.").arg(formatExact(cluster.muted)) : QString();
    if (cluster.troubled > 0) {
        text.title = Tr::tr("%1 of %2 in trouble").arg(formatExact(cluster.troubled), all);
        text.verdict.severity = chipOf(scene, scene.cluster).severity;
    } else if (cluster.unknown > 0 || notice) {
        text.title = Tr::tr("Not everything can be read");
        text.verdict.text =
            notice ? notice->what
                   : Tr::tr("%1 of %2 not fully known.").arg(formatExact(cluster.unknown), all);
        text.verdict.severity = Severity::Unknown;
    } else if (groups == 0) {
        text.title = Tr::tr("No groups to watch");
        text.verdict.text = Tr::tr("They appear here once a consumer starts.");
    } else if (cluster.measuring > 0) {
        text.title = Tr::tr("No trouble found so far");
        text.verdict.text =
            Tr::tr("Still measuring %1 of %2.").arg(formatExact(cluster.measuring), all);
    } else {
        text.title = Tr::tr("All healthy");
        text.verdict.text = Tr::tr("%1 keeping up.").arg(all);
        text.isCalm = !cluster.staleFor;
    }
}

WallRow rowOf(const WallScene &scene, const WallGroup &entry)
{
    const WallCluster &cluster = scene.clusters.at(entry.cluster);
    const GroupLag &group = *entry.group;
    WallRow row{{printable(group.name), wordFor(group), entry.severity},
                group.lastKnown ? formatCount(double(group.lastKnown->backlog))
                                : sumText(group.totals.backlog),
                group.sparkline};
    if (!group.trouble() && entry.alarm)
        row.detail = Tr::tr("%1 alarm").arg(wordFor(entry.alarm->level()));
    if (cluster.staleFor || group.lastKnown) {
        row.severity = Severity::Unknown;
        row.detail =
            Tr::tr("Stale, %1")
                .arg(ageText(elapsed(group.lastKnown ? group.lastKnown->at : cluster.assessment->at,
                                     cluster.now)));
    }
    if (entry.cluster != scene.cluster)
        row.detail += u" · "_s + displayName(cluster.target);
    return row;
}

QString rotationOf(const WallScene &scene)
{
    return scene.isPinned    ? Tr::tr("Pinned")
           : scene.turns > 1 ? Tr::tr("%1 of %2").arg(scene.turn).arg(scene.turns)
                             : QString();
}

} // namespace

WallText wallTextFor(const WallScene &scene)
{
    if (scene.clusters.empty()) {
        return {.clock = formatLocal(Instant::now().utc),
                .zone = offsetName(Instant::now().utc),
                .title = Tr::tr("No cluster is open"),
                .verdict = {Tr::tr("Connect to one in the main window."), {}, Severity::Unknown}};
    }
    const WallCluster &cluster = scene.clusters.at(scene.cluster);
    const Target &target = cluster.target;
    WallText text{.cluster = printable(target.profile.name),
                  .badge = target.traits().badge(target.profile.environment).left(14).toUpper(),
                  .liveness = livenessOf(cluster),
                  .alarms = alarmsLine(scene),
                  .clock = formatLocal(cluster.now.utc),
                  .zone = offsetName(cluster.now.utc),
                  .rotation = rotationOf(scene)};
    for (size_t index = 0; index < scene.clusters.size(); ++index) {
        text.isAnyStale =
            text.isAnyStale || scene.clusters[index].staleFor || scene.clusters[index].failure;
        if (scene.clusters.size() > 1)
            text.clusters.push_back(chipOf(scene, index));
    }

    if (scene.shown)
        wordGroup(text, cluster, *scene.shown);
    else if (cluster.assessment)
        wordCluster(text, scene, cluster);
    if (!cluster.isLive()) {
        text.isStale = cluster.staleFor || cluster.failure;
        const QString why =
            cluster.failure ? cluster.failure->what : Tr::tr("The cluster is slow to answer.");
        if (!scene.shown)
            text.title = Tr::tr("No contact with %1").arg(text.cluster);
        if (cluster.staleFor)
            text.verdict = {Tr::tr("No fresh data for %1.").arg(formatDuration(*cluster.staleFor)),
                            why, Severity::Unknown};
        else if (cluster.failure)
            text.verdict = {why, {}, Severity::Unknown};
        else
            text.title = Tr::tr("Connecting to %1…").arg(text.cluster);
    }

    for (size_t index = 0; index < std::min(scene.others.size(), maxWallRows); ++index)
        text.rows.push_back(rowOf(scene, scene.others[index]));
    // People in the room must not assume that an alarm has paged someone, or that no tick is new.
    for (const std::optional<Failure> &problem : {scene.alarmsProblem, scene.teamProblem}) {
        if (problem)
            text.events.push_back(
                {printable(problem->what.left(200)), Tr::tr("Now"), Severity::Warning});
    }
    for (const QString &doubt : text.doubts.mid(0, 2))
        text.events.push_back({printable(doubt.left(200)), Tr::tr("Now"), Severity::Unknown});
    for (const TimelineEntry &entry : scene.events) {
        const bool isElsewhere =
            !entry.group.isEmpty() && (!scene.shown || entry.group != scene.shown->group->name);
        text.events.push_back(
            {(isElsewhere ? shortened(entry.group, 40) + Tr::tr(": ") : QString())
                 + (entry.who.isEmpty() ? QString() : shortened(entry.who, 30) + Tr::tr(": "))
                 + printable(entry.text.simplified().left(200)),
             formatLocal(entry.at, cluster.now.utc - entry.at < 20h ? u"HH:mm"_s : u"d MMM"_s),
             entry.severity});
    }
    return text;
}

WallLine remainderLine(const WallScene &scene, size_t listed)
{
    if (scene.others.size() <= listed)
        return {};
    const auto rest = std::span(scene.others).subspan(listed);
    const qsizetype troubled = std::ranges::count_if(
        rest, [](const WallGroup &entry) { return entry.severity <= Severity::Warning; });
    const qsizetype unknown = std::ranges::count_if(rest, [&scene](const WallGroup &entry) {
        return entry.severity == Severity::Unknown || !scene.clusters[entry.cluster].isLive();
    });
    const QString more = formatExact(std::ssize(rest));
    if (troubled > 0)
        return {Tr::tr("+%1 more, %2 in trouble").arg(more, formatExact(troubled)),
                {},
                rest.front().severity};
    if (unknown > 0)
        return {
            Tr::tr("+%1 more, %2 unknown").arg(more, formatExact(unknown)), {}, Severity::Unknown};
    const bool isMeasuring = std::ranges::any_of(rest, [](const WallGroup &entry) {
        return entry.group->condition == Condition::Measuring;
    });
    return {(isMeasuring ? Tr::tr("+%1 more, no trouble so far") : Tr::tr("+%1 more, all healthy"))
                .arg(more)};
}

QString WallText::spoken() const
{
    QStringList parts{cluster, liveness.text, alarms.text, title, verdict.text, verdict.detail};
    for (const Figure &figure : figures)
        parts << figure.label + u' ' + figure.value;
    parts << doubts;
    for (const WallLine &line : clusters)
        parts << line.text + Tr::tr(": ") + line.detail;
    parts.removeAll(QString());
    return parts.join(u'\n');
}

} // namespace lagwarden
