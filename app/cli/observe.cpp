// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/observe.h"

#include "core/base/duration.h"
#include "core/base/text.h"

#include <QCommandLineParser>

#include <thread>

namespace lagwarden::cli {

void addObserveOption(QCommandLineParser &parser, const QString &help)
{
    parser.addOption({u"observe"_s, help, u"DURATION"_s});
}

Result<Millis> chosenSpan(const QCommandLineParser &parser)
{
    return parser.isSet(u"observe"_s) ? parseDuration(parser.value(u"observe"_s)) : 0ms;
}

Poller pollerFor(const QCommandLineParser &parser, const Target &target,
                 std::unique_ptr<ClusterReader> reader, Millis span, bool findsAges, NotesUse notes,
                 bool findsCauses)
{
    Millis interval = target.profile.interval;
    // A commit is timed to within one poll, so a short watch needs quick polls for a true rate.
    if (!parser.isSet(u"interval"_s) && !parser.isSet(u"profile"_s))
        interval = std::min(std::max<Millis>(span / 30, 500ms), interval);

    ProbeOptions probing = probingOf(target);
    probing.findsAges = findsAges;
    probing.rebuildsPast = probing.rebuildsPast && findsAges;
    probing.findsCauses = findsAges && findsCauses;
    if (!findsAges)
        probing.schemas.reset();
    probing.isHurried = true;
    return {std::move(reader), interval, probing,
            target.traits().outlivesProgram() ? notes : NotesUse::None};
}

AssessmentPtr observe(const QCommandLineParser &parser, const Target &target,
                      const SweepScope &sweepScope, Millis span, bool findsAges)
{
    Poller poller = pollerFor(parser, target, makeReader(target), span, findsAges);
    return observe(poller, sweepScope, span);
}

AssessmentPtr observe(Poller &poller, const SweepScope &sweepScope, Millis span)
{
    while (poller.pollPast(sweepScope)) {
    }
    AssessmentPtr latest = poller.poll(sweepScope);
    if (latest->failure)
        return latest;
    const Millis end = latest->at.steady + span;
    while (latest->at.steady < end) {
        std::this_thread::sleep_for(
            std::min(Poller::restAfter(*latest), end - Instant::now().steady));
        poller.setHurried(Instant::now().steady >= end);
        latest = poller.poll(sweepScope);
    }
    const AssessmentPtr withPast = poller.awaitPast(sweepScope);
    return withPast ? withPast : latest;
}

} // namespace lagwarden::cli
