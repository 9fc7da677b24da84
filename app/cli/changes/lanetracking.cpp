// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/lanetracking.h"

#include "app/cli/changes/changeoptions.h"
#include "app/cli/interruption.h"
#include "app/cli/observe.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/remedy/lanes.h"
#include "core/remedy/planfile.h"

#include <QCommandLineParser>
#include <QDeadlineTimer>

namespace lagwarden::cli {

ExitCode trackLane(const QCommandLineParser &parser)
{
    const Result<AuditEntry> entry = AuditLog().find(parser.value(u"track"_s));
    if (!entry)
        return fail(Failed, entry.failure());
    const Result<ResetPlan> split = planFromJson(entry->plan, entry->id);
    if (!split || !split->isSplit() || entry->outcome() == Outcome::NotApplied)
        return fail(BadUsage,
                    {Tr::tr("Change %1 is not a split that was applied.").arg(entry->id)});
    const Result<Target> usual = targetOf(*entry);
    const Result<ChangeOptions> options =
        usual ? chosenChangeOptions(parser, {}, *usual) : usual.failure();
    if (!options)
        return fail(BadUsage, options.failure());

    const QString &lane = split->target.source;
    const Interruption interruption;
    const QDeadlineTimer patience(options->terms.wait);
    Poller poller = pollerFor(parser, options->target, makeReader(options->target), 30s, true);
    AssessmentPtr seen = observe(poller, Attention::on(lane), *chosenSpan(parser));
    const auto progressNow = [&] {
        return progressOf(*split, !seen->failure && seen->clusterId == split->clusterId
                                      ? seen->find(lane)
                                      : nullptr);
    };
    for (Millis toldAt{}; progressNow().state != LaneProgress::Done && !patience.hasExpired()
                          && !Interruption::hasCome();) {
        if (seen->at.steady - toldAt >= 10s) {
            const Notice notice = noticeOn(*split, progressNow());
            remark(notice.what + u' ' + notice.next);
            toldAt = seen->at.steady;
        }
        Interruption::rest(Poller::restAfter(*seen));
        seen = poller.poll(Attention::on(lane));
    }

    const LaneProgress progress = progressNow();
    const Notice notice = noticeOn(*split, progress);
    if (progress.state == LaneProgress::Unreadable)
        return fail(Failed, seen->failure.value_or(Failure{notice.what, notice.next}));
    if (wantsJson(parser)) {
        print(QJsonObject{
            {u"id"_s, entry->id},
            {u"group"_s, split->group},
            {u"lane"_s, lane},
            {u"done"_s, progress.state == LaneProgress::Done},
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
