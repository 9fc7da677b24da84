// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/topics/topicplan.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/writepath.h"

namespace lagwarden {

AuditEvent TopicAlteration::write(const WriteJob &job) const
{
    const WriteReply reply = send(job);
    if (reply.answer == WriteReply::Refused)
        return eventFor(Outcome::NotApplied, Tr::tr("The broker refused: %1").arg(reply.cause));
    if (reply.answer == WriteReply::Silent)
        job.writer.disconnect(); // The request may still be queued.
    if (comesTrue(5s, [&] {
            const Result<TopicState> now = TopicState::read(subject, job.path.inspector(), {});
            return now && compare(*now) == Outcome::Applied;
        }))
        return {Outcome::Applied};
    return eventFor(Outcome::Unknown,
                    reply.cause.isEmpty()
                        ? Tr::tr("The broker accepted it, but it was not read back.")
                        : reply.cause);
}

std::optional<AuditEvent> TopicAlteration::judge(const AuditEntry &, WritePath &path,
                                                 const std::stop_token &stop) const
{
    const Snapshot topics = path.inspector().examine({}, {subject}, stop);
    if (topics.failure || topics.clusterId != clusterId)
        return std::nullopt;
    if (topics.topics.at(subject).fault == Fault::NotFound)
        return eventFor(Outcome::Unknown, Tr::tr("The topic is gone."));
    const Result<TopicState> now = TopicState::read(subject, path.inspector(), stop);
    if (!now || now->config.fault == Fault::Unreachable)
        return std::nullopt;
    return AuditEvent{compare(*now)};
}

void TopicPlan::setTopic(const TopicState &state)
{
    clusterId = state.snapshot.clusterId;
    subject = state.name;
    topicId = state.topic().id;
    groups = state.readers();
}

Guard TopicPlan::sameTopicGuard(const Result<TopicState> &now) const
{
    const Guard guard{u"identity"_s, Tr::tr("Same cluster and topic")};
    if (!now)
        return guard.with(Guard::Wait, now.failure().what);
    if (now->snapshot.clusterId != clusterId)
        return guard.with(Guard::Fail,
                          Tr::tr("The plan is for another cluster, %1.").arg(printable(clusterId)));
    if (now->topic().id != topicId)
        return guard.with(Guard::Fail,
                          Tr::tr("Topic %1 has been recreated since the preview.").arg(subject));
    for (const QString &group : now->readers()) {
        if (!groups.contains(group))
            return guard.with(Guard::Fail,
                              Tr::tr("Group %1 has begun to read it since the preview.")
                                  .arg(shortened(group, 80)));
    }
    return guard.with(Guard::Pass, subject);
}

} // namespace lagwarden
