// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/following.h"

#include "app/cli/output.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/auditviews.h"
#include "core/remedy/quarantine/replay.h"
#include "core/remedy/resetwording.h"
#include "core/remedy/scaling/autoscaler.h"

#include <QDeadlineTimer>
#include <QLockFile>

#include <condition_variable>
#include <mutex>

namespace lagwarden::cli {
namespace {

void tellAt(const QString &text)
{
    remark(formatUtc(Instant::now().utc) + u"  "_s + text);
}

void logEvent(const QString &id, const AuditEvent &event, AuditEntry &entry, WritePath &path)
{
    if (id == entry.id)
        entry.events.push_back(event);
    if (const Result<> logged = path.audit().append(id, event); !logged)
        remark(logged.failure().text());
}

} // namespace

std::jthread tellReplayProgress(const RemedyPlan &replay)
{
    return std::jthread([replay](const std::stop_token &stop) {
        AuditLog audit;
        Quarantine quarantine;
        std::mutex mutex;
        std::condition_variable_any never;
        for (std::unique_lock lock(mutex);
             !never.wait_for(lock, stop, 2s, [&stop] { return stop.stop_requested(); });) {
            const Result<std::vector<AuditEntry>> entries = quarantine.withUnloggedSkips(audit);
            if (const Result<QuarantineList> list =
                    entries ? quarantine.list(*entries) : entries.failure()) {
                const auto sent = std::ranges::count(recordsOf(replay, *list),
                                                     Quarantined::Replayed, &Quarantined::state);
                remark(Tr::tr("Sent: %1 of %2.")
                           .arg(formatExact(sent),
                                recordCountText(replay.terms[u"count"].toInteger())));
            }
        }
    });
}

ExitCode watchScaling(const RemedyPlan &scale, Millis span, AuditEntry &entry, Poller &poller,
                      WritePath &path)
{
    ScaleWatch watch(scale, entry.id, std::min<Millis>(30s, span / 3));
    QString told;
    for (const QDeadlineTimer end(span);
         !end.hasExpired() && !Interruption::hasCome() && watch.state() < ScaleWatch::Undone;) {
        const AssessmentPtr seen = poller.poll(Attention::on(scale.subject));
        const GroupLag *group = seen->failure ? nullptr : seen->find(scale.subject);
        if (const std::optional<AuditEvent> verdict =
                group ? watch.note(*group, seen->at.steady) : std::nullopt)
            logEvent(entry.id, *verdict, entry, path);
        const Notice notice = watch.notice();
        if (const QString text = u"%1. %2"_s.arg(notice.what, notice.next);
            std::exchange(told, text) != text)
            tellAt(text);
        Interruption::rest(Poller::restAfter(*seen));
    }
    return watch.state() >= ScaleWatch::Undone || watch.state() == ScaleWatch::Joining ? Unsure
                                                                                       : Done;
}

ExitCode runAutoScaling(const RemedyPlan &arming, const Approval &approval, AuditEntry &entry,
                        Poller &poller, WritePath &path, const Interruption &interruption)
{
    const std::unique_ptr<QLockFile> held = AutoScaler::lock(arming.clusterId, arming.subject);
    if (!held) {
        logEvent(entry.id, endingEvent(Ending::StepFailed), entry, path);
        return Unsure;
    }
    remark(Tr::tr("Armed as change %1. Ctrl-C switches it off.").arg(entry.id));
    AutoScaler scaler(arming, entry.id);
    const auto log = [&](const AutoScaler::Orders &orders) {
        for (const auto &[id, event] : orders.log) {
            logEvent(id, event, entry, path);
            if (id != entry.id)
                tellAt(detailText(event.detail));
        }
    };
    for (QString told; !scaler.ending();) {
        const AssessmentPtr seen = poller.poll(Attention::on(arming.subject));
        if (const Result<AuditEntry> logged = path.audit().find(entry.id);
            logged && logged->ending()) {
            entry = *logged;
            return Done;
        }
        if (Interruption::hasCome()) {
            logEvent(entry.id, endingEvent(Ending::ByOperator), entry, path);
            return Done;
        }
        const AutoScaler::Orders orders = scaler.decide(*seen);
        log(orders);
        // The figures in its advice change with every poll.
        if (const QString gist = scaler.status().left(20);
            !scaler.status().isEmpty() && std::exchange(told, gist) != gist)
            tellAt(scaler.status());
        if (orders.step)
            log(scaler.noteStep(*orders.step,
                                applyRemedy(*orders.step, approval, path, interruption.token())));
        if (orders.step && scaler.ending())
            tellAt(scaler.status());
        if (!scaler.ending())
            Interruption::rest(Poller::restAfter(*seen));
    }
    return scaler.ending() <= Ending::Expired ? Done : Unsure;
}

} // namespace lagwarden::cli
