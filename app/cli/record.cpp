// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/interruption.h"
#include "core/assessment/notices.h"
#include "core/base/count.h"
#include "core/base/datetime.h"
#include "core/base/duration.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/incident/recorder.h"
#include "core/monitor/poller.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>
#include <QDir>

namespace lagwarden::cli {
namespace {

struct Take
{
    Target target;
    QString path;
    IncidentDetails details;
    std::optional<Millis> span;
    double speed = 1;
};

Result<Take> takeFrom(const QCommandLineParser &parser)
{
    const Result<Target> target = chosenTarget(parser);
    if (!target)
        return target.failure();
    const Result<QStringList> groups = chosenGroups(parser);
    if (!groups)
        return groups.failure();
    Take take{
        *target, parser.value(u"out"_s), {.title = parser.value(u"title"_s), .groups = *groups}};
    take.details.groups.removeDuplicates();
    if (take.path.isEmpty())
        return Failure{Tr::tr("Give the file to write: --out FILE.")};
    if (take.details.title.isEmpty())
        take.details.title = Tr::tr("Recording of %1").arg(displayName(*target));
    if (parser.isSet(u"for"_s)) {
        const Result<Millis> span = parseDuration(parser.value(u"for"_s));
        if (!span)
            return span.failure();
        take.span = *span;
    }
    if (parser.isSet(u"speed"_s)) {
        const Result<double> speed = parseCount(parser.value(u"speed"_s));
        if (!target->traits().hasOwnClock() || !speed || *speed < 1 || *speed > 10'000)
            return Failure{Tr::tr("--speed goes with --drill, and is a number from 1 to 10,000.")};
        take.speed = *speed;
    }
    return take;
}

class Recording
{
public:
    explicit Recording(Take take)
        : m_take(std::move(take))
        , m_poller(makeReader(m_take.target), m_take.target.profile.interval,
                   {.readsRecords = m_take.target.profile.readsRecords})
    {
        const QStringList &chosen = m_take.details.groups;
        const QStringList &named = chosen.isEmpty() ? m_take.target.profile.groups : chosen;
        m_sweepScope = {.named = {named.begin(), named.end()}, .onlyNamed = !chosen.isEmpty()};
    }

    /// Makes no file unless the cluster answers.
    Result<> begin()
    {
        std::vector<AssessmentPtr> first;
        while (AssessmentPtr past = m_poller.pollPast(m_sweepScope))
            first.push_back(std::move(past));
        const AssessmentPtr latest =
            first.emplace_back(m_poller.poll(m_sweepScope, m_interruption.token()));
        if (latest->failure)
            return *latest->failure;
        if (const std::optional<Failure> missing = missingGroup(*latest, m_take.details.groups))
            return *missing;
        m_latest = latest;
        m_take.details.start = latest->at.utc;
        m_began = latest->at;
        const Target &target = m_take.target;
        Result<std::unique_ptr<Recorder>> recorder = Recorder::create(
            m_take.path, m_take.details, {target.profile.name, latest->clusterId, target.traits()});
        if (!recorder)
            return recorder.failure();
        m_recorder = std::move(*recorder);
        m_poller.reader().setSpeed(m_take.speed);
        return m_recorder->add(first);
    }

    /// Through outages, until the time is up or it is told to stop.
    Result<> goOn()
    {
        while (timeLeft() > 0ms && !Interruption::hasCome()) {
            std::vector<AssessmentPtr> polls = pollMissed();
            if (polls.empty()) {
                const Millis rest = std::min(Poller::restAfter(*m_latest), timeLeft());
                Interruption::rest(fromSeconds(toSeconds(rest) / m_take.speed));
                polls = pollMissed();
            }
            if (polls.empty() && !Interruption::hasCome()) {
                const AssessmentPtr latest = m_poller.poll(m_sweepScope, m_interruption.token());
                if (!Interruption::hasCome()) // A sweep that was cut short is no reading.
                    polls.push_back(note(latest));
            }
            const Result<> added = m_recorder->add(polls);
            if (std::exchange(m_isWriting, bool(added)) != bool(added))
                remark(added ? Tr::tr("The file is being written again.")
                             : Tr::tr("%1 Recording goes on in memory.").arg(added.failure().what));
        }
        return m_recorder->finish(end());
    }

    Millis start() const { return m_take.details.start; }
    Millis end() const
    {
        return std::clamp(m_latest->at.utc, start(),
                          start() + m_take.span.value_or(100 * 365 * 24h));
    }
    qsizetype groups() const { return std::ssize(m_latest->groups); }

private:
    Millis timeLeft() const
    {
        return m_take.span ? *m_take.span - elapsed(m_began, m_latest->at) : Millis::max();
    }

    /// Makes up the polls that were missed while a drill ran faster than real time.
    std::vector<AssessmentPtr> pollMissed()
    {
        constexpr size_t maxAtOnce = 100;
        std::vector<AssessmentPtr> polls;
        while (polls.size() < maxAtOnce && timeLeft() > 0ms) {
            const AssessmentPtr past = m_poller.pollPast(m_sweepScope);
            if (!past)
                break;
            polls.push_back(note(past));
        }
        return polls;
    }

    AssessmentPtr note(const AssessmentPtr &assessment)
    {
        if (assessment->failure && !m_latest->failure)
            remark(Tr::tr("%1 Recording goes on.").arg(assessment->failure->what));
        else if (!assessment->failure && m_latest->failure)
            remark(Tr::tr("The cluster answers again."));
        return m_latest = assessment;
    }

    Take m_take;
    Interruption m_interruption;
    Poller m_poller;
    SweepScope m_sweepScope;
    AssessmentPtr m_latest;
    Instant m_began;
    bool m_isWriting = true;
    std::unique_ptr<Recorder> m_recorder;
};

} // namespace

ExitCode runRecord(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("record: write all groups, or each --group, to a file that the window replays."));
    addClusterOptions(parser);
    addJsonOption(parser);
    parser.addOptions({
        {u"out"_s, Tr::tr("The recording to create, such as night.lwi."), u"FILE"_s},
        {u"for"_s, Tr::tr("Stop after this long, rather than at Ctrl-C."), u"DURATION"_s},
        {u"speed"_s, Tr::tr("Run a drill this many times faster."), u"N"_s},
        {u"title"_s, Tr::tr("Heads its postmortem."), u"TEXT"_s},
    });
    if (const std::optional<ExitCode> code = parseArguments(parser, arguments))
        return *code;
    const Result<Take> take = takeFrom(parser);
    if (!take)
        return fail(BadUsage, take.failure());
    const QString name = QDir::toNativeSeparators(take->path);
    if (QFile::exists(take->path))
        return fail(Failed, {Tr::tr("%1 exists already, and has not been changed.").arg(name),
                             Tr::tr("Choose another name, or remove it.")});

    Recording recording(*take);
    if (const Result<> begun = recording.begin(); !begun)
        return fail(Failed, begun.failure());
    remark(Tr::tr("Recording to %1. Ctrl-C ends it.").arg(name));
    if (const Result<> ended = recording.goOn(); !ended)
        return fail(Failed,
                    {ended.failure().what, Tr::tr("The file has what was written before that.")});

    const Millis length = recording.end() - recording.start();
    if (wantsJson(parser))
        print(QJsonObject{{u"file"_s, name},
                          {u"start"_s, spellDateTime(recording.start())},
                          {u"end"_s, spellDateTime(recording.end())},
                          {u"duration_s"_s, toSeconds(length)},
                          {u"groups"_s, recording.groups()}});
    else
        print(Tr::tr("Recorded %1 to %2.\n").arg(formatDuration(length), name));
    return Done;
}

} // namespace lagwarden::cli
