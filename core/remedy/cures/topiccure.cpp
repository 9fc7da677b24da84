// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/text.h"
#include "core/remedy/cures/topiccures.h"

#include <QDeadlineTimer>

#include <thread>

namespace lagwarden {

AuditEvent TopicCure::write(const RemedyPlan &plan, const WriteJob &job) const
{
    const WriteReply reply = send(plan, job);
    if (reply.answer == WriteReply::Refused)
        return eventFor(Outcome::NotApplied, Tr::tr("The broker refused: %1").arg(reply.cause));
    if (reply.answer == WriteReply::Silent)
        job.writer.disconnect(); // The request may still be queued.
    for (const QDeadlineTimer patience(5s); !patience.hasExpired();
         std::this_thread::sleep_for(200ms)) {
        const Result<TopicState> now = TopicState::read(plan.subject, job.path.inspector(), {});
        if (now && compare(plan, *now) == Outcome::Applied)
            return {Outcome::Applied};
    }
    return eventFor(Outcome::Unknown,
                    reply.cause.isEmpty()
                        ? Tr::tr("The broker accepted it, but it was not read back.")
                        : reply.cause);
}

std::optional<AuditEvent> TopicCure::judge(const RemedyPlan &plan, const AuditEntry &,
                                           WritePath &path) const
{
    const Snapshot topics = path.inspector().examine({}, {plan.subject}, {});
    if (topics.failure || topics.clusterId != plan.clusterId)
        return std::nullopt;
    if (topics.topics.at(plan.subject).fault == Fault::NotFound)
        return eventFor(Outcome::Unknown, Tr::tr("The topic is gone."));
    const Result<TopicState> now = TopicState::read(plan.subject, path.inspector(), {});
    if (!now || now->config.fault == Fault::Unreachable)
        return std::nullopt;
    return AuditEvent{compare(plan, *now)};
}

} // namespace lagwarden
