// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/catchuptracking.h"

#include "app/cli/changes/changeoptions.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "app/interruption.h"
#include "core/base/text.h"
#include "core/remedy/offsets/resetplanfile.h"
#include "core/remedy/offsets/split.h"
#include "core/workspace/clusteroptions.h"

#include <QCommandLineParser>
#include <QDeadlineTimer>

namespace lagwarden::cli {

ExitCode trackCatchUp(const QCommandLineParser &parser)
{
    const Result<AuditEntry> entry = AuditLog().find(parser.value(u"track"_s));
    if (!entry)
        return fail(Failed, entry.failure());
    const Result<ResetPlan> split = planFromJson(entry->plan, entry->id);
    if (!split || !split->isSplit() || entry->outcome() == Outcome::NotApplied)
        return fail(BadUsage,
                    {Tr::tr("Change %1 is not a split that was applied.").arg(entry->id)});
    const Result<Target> usual = namesCluster(parser) ? Target() : targetOf(*entry);
    const Result<ChangeOptions> options =
        usual ? chosenChangeOptions(parser, {}, *usual) : usual.failure();
    if (!options)
        return fail(BadUsage, options.failure());

    const QString &catchUp = split->target.source;
    const Interruption interruption;
    const QDeadlineTimer patience(options->waitForStop.value_or(0ms));
    Poller poller = pollerFor(parser, options->target, makeReader(options->target), 30s, true);
    AssessmentPtr seen =
        observe(poller, SweepScope::on(catchUp), options->observeBefore.value_or(0ms));
    const auto progressNow = [&] {
        return progressOf(*split, !seen->failure && seen->clusterId == split->clusterId
                                      ? seen->find(catchUp)
                                      : nullptr);
    };
    for (Millis toldAt{}; progressNow().state != CatchUpProgress::Done && !patience.hasExpired()
                          && !Interruption::hasCome();) {
        if (seen->at.steady - toldAt >= 10s) {
            const Notice notice = noticeOn(*split, progressNow());
            remark(notice.what + u' ' + notice.next);
            toldAt = seen->at.steady;
        }
        Interruption::rest(Poller::restAfter(*seen));
        seen = poller.poll(SweepScope::on(catchUp));
    }

    const CatchUpProgress progress = progressNow();
    const Notice notice = noticeOn(*split, progress);
    if (progress.state == CatchUpProgress::Unreadable)
        return fail(Failed, seen->failure.value_or(Failure{notice.what, notice.next}));
    if (wantsJson(parser)) {
        print(QJsonObject{
            {u"id"_s, entry->id},
            {u"group"_s, split->group},
            {u"lane"_s, catchUp},
            {u"done"_s, progress.state == CatchUpProgress::Done},
            {u"running"_s, progress.isRunning},
            {u"handed_over"_s, progress.handedOver},
            {u"left"_s, progress.left},
            {u"lost"_s, progress.lost},
            {u"in_doubt"_s, progress.isInDoubt},
            {u"beyond"_s, progress.beyond},
            {u"time_left_s"_s, progress.timeLeft ? toSeconds(*progress.timeLeft) : QJsonValue()}});
    } else {
        print(notice.what + u'\n' + notice.next + u'\n');
    }
    return Done;
}

} // namespace lagwarden::cli
